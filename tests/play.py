"""Seeded random play of each game, for the property tests and the benchmarks."""

import random

from rules.games.coin.tags import EFFECTS
from rules.games.coin.words import PEACEFUL_FIELDS, Field
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.dice.derivation import seal_of
from sessions.dice.seeds import SeedStore, seed_folder
from sessions.events import Sealed

GAMES = ("coin", "3d6", "step")
NAMES = ("Aki", "Ben", "ミオ", "Wolf", "Orc", "鬼")
ALL_FIELDS = list(Field)
ATTACK_FIELDS = [field for field in ALL_FIELDS if field not in PEACEFUL_FIELDS]
TALK = ("Who's there?", "ここは通さないぞ。", "Hold the door, I have an idea.", "静かに。何か聞こえる。")


class SeededStore(SeedStore):
    """Makes the same seeds each time, and keeps them where the program looks for them."""

    def __init__(self, seed):
        super().__init__()
        self._random = random.Random(seed)

    def new_seal(self):
        seeds = [self._random.randbytes(32), self._random.randbytes(32)]
        sealed = Sealed(*map(seal_of, seeds))
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / sealed.public).write_bytes(b"".join(seeds))
        return sealed


def forget_dealing():
    """As someone would who copied the seed folder too, so that a copy of a session deals the same faces again."""
    for mark in seed_folder().glob("*.dealt"):
        mark.unlink()


def _slot(slot):
    return [name for name, tag in EFFECTS.items() if tag.slot == slot and not tag.names_someone and not tag.blocks]


def cast(game, rng):
    for index, name in enumerate(NAMES):
        n, side = rng.randint, "party" if index < 3 else "foes"
        if game == "coin":
            numbers = f"power={n(1, 6)} speed={n(1, 5)} toughness={n(6, 14)} mind={n(6, 14)} weapon={n(0, 2)}"
            fixed = ",".join(rng.sample(_slot("fixed"), 3))
            yield f"character {name} {numbers} armour={n(0, 1)} targets={n(1, 2)} side={side} fixed={fixed}"
        elif game == "3d6":
            yield f"character {name} ST={n(8, 20)} DX={n(8, 16)} hp=500 sword={n(9, 25)}:physical-cinematic"
        else:
            levels = f"ego={n(0, 5)} empathy={n(0, 4)} knack={n(1, 7)} body={n(2, 60)}"
            yield f"character {name} {levels} specialties=swim,talk xp={n(5, 20)} side={side}"
    if game == "3d6":
        yield "table critical 3-10=double 11-18=stun"
    if game == "step":
        yield "house xp=after"


def _coin(rng, state, a, b, last):
    pick, sheet = rng.choice, state.sheets[a]
    turn = state.board.turns().acting
    if turn and rng.random() < 0.9:
        a, b = turn[0], a if b == turn[0] else b
        sheet = state.sheets[a]
    if not (sheet.toughness and sheet.mind) or rng.random() < 0.02:
        return f"set {pick((a, b))} toughness=12 mind=12"
    if sheet.held_by:
        return f"escape {a} {pick(ALL_FIELDS)} {sheet.held_by} {pick(ALL_FIELDS)}"
    tag = pick([*_slot("variable"), f"resonance:{b}", "none"])
    weapon = pick(ATTACK_FIELDS) + pick(("", "", "", f"+{pick(ATTACK_FIELDS)}"))
    forms = {
        f"attack {a} {weapon} {b}{pick(('', '', '', ' ' + pick(NAMES)))}": 30,
        "next": 20,
        f"do {a} {pick(ALL_FIELDS)}{pick(('', '', ' --hard'))}": 12,
        f"tag {a} {tag}": 6,
        f"heal {a} {pick(('psychology', 'first-aid'))} {b}": 5,
        f"surprise {a} {weapon} {b}": 3,
        f"combine {a} {pick(ALL_FIELDS)} {pick(ALL_FIELDS)}": 3,
        f"{pick(('oppose', 'restrain'))} {a} {pick(ALL_FIELDS)} {b} {pick(ALL_FIELDS)}": 5,
        f"retag {pick((a, 'GM'))} {b} {tag}": 3,
        f"mental {b}": 3,
        f"set {b} toughness=12 mind=12 fate={pick(('none', 'none', 'hollow', 'enthralled:' + a))}": 4,
        pick((f"part {a}", f"release {a}", f"leave {b}", f"enter {a}", f"enter {b}", f"enter {pick(NAMES)}")): 3,
        pick(("scene battle", f"scene battle --group {a},{b}", "scene action The road")): 2,
        f"always {b} {pick(('react=dodge', 'react=counter', 'react=ask', 'assist=on-fail', 'assist=ask'))}": 1,
        "house " + pick(("last-toss=free", "last-toss=counts", "damage-cap=last", "damage-cap=first")): 0.5,
    }
    return rng.choices(list(forms), list(forms.values()))[0]


def _three_d6(rng, state, a, b, last):
    def trait():
        return rng.choice(("ST", "DX", "sword", "12")) + rng.choice(("", "", "+2", "-3"))

    forms = {
        f"check {a} {trait()}{rng.choice(('', '', '', ' --move vault:1'))}": 8,
        f"respond {a} {trait()} --to {max(last - rng.randint(0, 2), 1)}": 5,
        f"oppose {a} {trait()} {b} {trait()}": 4,
        f"contest {a} {trait()} {b} {trait()}": 2,
        f"effect {a} damage {rng.choice(('2D', '1D6+2', '3D-4'))} --lose {b}:hp": 4,
        f"set {b} hp=500": 0.5,
    }
    return rng.choices(list(forms), list(forms.values()))[0]


def _step(rng, state, a, b, last):
    def ability():
        return rng.choice(("ego", "knack", "body")) + rng.choice(("", "", "+1", "-2"))

    aid = rng.choice(("", "", " --with swim", " --water waist", " --xp 1"))
    forms = {
        f"check {a} {ability()} {rng.choice(('easy', 'average', 'hard', '7', '55'))}{aid}": 10,
        f"oppose {a} {ability()} {b} {ability()}{aid}": 5,
        f"crowd {a} {rng.randint(0, 5)}": 2,
        f"psych {a} {rng.randint(-3, 5)}": 3,
        rng.choice((f"offset {a} 1", f"recover {a}", f"set {a} xp=9")): 3,
    }
    return rng.choices(list(forms), list(forms.values()))[0]


def propose(game, rng, state, last, *, corrections=True):
    """A command that is usually legal."""
    a, b = rng.sample(NAMES, 2)
    own = {"coin": _coin, "3d6": _three_d6, "step": _step}[game](rng, state, a, b, last)
    forms = {own: 80, f"say {a} {rng.choice(TALK)}": 12, f"roll {a} {rng.choice(('2d6+1>=8', '4b6>=4', '1d100'))}": 2}
    if game != "coin":
        forms["scene The road"] = 1
    if corrections:
        forms |= {"undo": 1.5, f"amend {own}": 1.5, f"{own} --secret": 1.5, f"cut {a} wind": 0.2}
        earlier = max(last - rng.randint(1, 8), len(NAMES) + 1)
        forms |= {f"amend {earlier} {own}": 0.5, f"undo {earlier}": 0.3, "redo": 2} if corrections == "all" else {}
        forms[f"ruling {max(last, 1)} It stands."] = 0.3
    return rng.choices(list(forms), list(forms.values()))[0]


def random_play(game, rng, recorder, record, *, corrections=True):
    """Records for ever, answering each question at random, and yields each accepted line with what it recorded."""
    lines = cast(game, rng)
    while True:
        waiting = recorder.view.waiting()
        if waiting and rng.random() > 0.03 * bool(corrections):
            question = waiting.question
            line = f"answer {rng.choice((question.default, rng.choice(question.options)))}"
        else:
            line = next(lines, None) or propose(
                game, rng, recorder.state(), recorder.view.last, corrections=corrections
            )
        if line.startswith(("undo", "amend")) and recorder.view.standing(recorder.view.last) <= len(NAMES):
            continue
        try:
            yield line, record(Line(line))
        except Refused:
            continue
