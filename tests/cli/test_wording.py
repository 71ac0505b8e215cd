"""No key without words, no words without a translation, and no command without help."""

import ast
import json
import re
import shlex
import shutil

import pytest

from cli.main import VERBS
from cli.verbs import serve
from rules.games import GAMES, load_game
from rules.grammar.line import Line
from rules.words.catalogue import LANGUAGES
from sessions.telling.layout import columns, width, wrap
from sessions.telling.wording import catalogue
from tests.chat_logs import classic_page
from tests.support import AKI, ROOT, spawn

JAPANESE = re.compile("[ぁ-んァ-ン一-龥、（［]")


def keys_used(folders, prefixes):
    """The literal first arguments of the calls named in `prefixes`, each with its prefix."""
    for path in (path for folder in folders for path in ROOT.glob(folder)):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in prefixes and call.args:
                first = call.args[0]
                for option in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(option, ast.Constant) and isinstance(option.value, str):
                        yield prefixes[name] + option.value


@pytest.mark.parametrize("rules", GAMES)
def test_every_key_has_words(rules):
    game = load_game(rules)
    folders = ["cli/**/*.py", "ledger/*.py", "sessions/**/*.py", "rules/[!g]*/*.py", "rules/grammar/*.py"]
    calls = {"Refused": "error.", "FileProblem": "error.", "note": "step.", "Vocabulary": "what.", "unknown": "what."}
    calls |= dict.fromkeys(("words", "_words", "say", "fill", "raw"), "")
    used = set(keys_used([*folders, f"rules/games/{GAMES[rules]}/*.py"], calls))
    used |= {f"do.{name}" for name in game.commands if name not in ("answer", "amend")}
    used |= {f"{kind}.{key}" for key in game.questions for kind in ("ask", "question")}
    assert len(used) > 200
    assert used - catalogue(game).entries("en").keys() == set()


@pytest.mark.parametrize("rules", GAMES)
def test_every_entry_is_translated_with_the_same_facts(rules):
    def facts(template):
        return set(re.findall(r"\{([a-z_]+)[:}]", template))

    words = catalogue(load_game(rules))
    for key, english in words.entries("en").items():
        japanese = words.entries("ja")[key]
        assert facts(english) == facts(japanese), key
        prose = re.search("[A-Za-z]{3}", re.sub(r"\{.*?\}", "", english))
        language_free = key.endswith((".usage", ".example")) or key == "language"
        assert not prose or language_free or JAPANESE.search(japanese), key


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_has_help_with_an_example(tosslog, verb, language):
    shown = tosslog(verb, "--help", "--lang", language).out
    assert f"\n  tosslog {verb}" in shown
    assert ("Options:" in shown) == (language == "en")
    assert f"\n  {verb} " in tosslog("--help").out


SHEETS = {
    "coin": "power=3 speed=4 toughness=10 mind=8 fixed=rook",
    "3d6": "DX=11 HP=12 sword=14 剣=14",
    "step": "ego=3 empathy=2 knack=2 agility=3 senses=1 specialties=oratory,雄弁 xp=5 penalty=1",
    "free": "HP=10/12 SAN=50",
}
# What has to have happened for an example to make sense.
BEFORE = {
    "escape": ["restrain {aki} force {wolf} force --faces HT"],
    "release": ["restrain {aki} force {wolf} force --faces HT"],
    "part": ["set {aki} fate=enthralled:{wolf}"],
    "enter": ["leave {wolf}"],
    "next": ["order {aki} {wolf}"],
    "redo": ["undo"],
    "amend": ["roll GM 2d6"],
    "respond": ["check {aki} DX --faces 3,3,3"],
    "answer": ["roll GM 2d6 --faces 3"],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", GAMES)
def test_every_table_command_has_help_whose_examples_run(start, tosslog, rules, language):
    words = catalogue(load_game(rules)).entries(language)
    aki, wolf, foes = ("アキ", "狼", "敵") if language == "ja" else ("Aki", "Wolf", "foes")
    for name in load_game(rules).commands:
        cast = [f"character {aki} {SHEETS[rules]}", f"character {wolf} {SHEETS[rules]} side={foes}"]
        game, example = start(rules, *cast * (name != "character")), words[f"help.{name}.example"]
        game(*(line.format(aki=aki, wolf=wolf) for line in BEFORE.get(name, ())), defaults=name != "answer")
        shown = tosslog("record", game.path, "--lang", language, name, "--help").out
        assert f"\n  {name} " in tosslog("record", game.path, "--help").out
        for line in example.splitlines():
            assert line in shown and game.recorder.grammar.command(Line(line)).name == name
            assert language == "en" or not re.search("--[a-z]", line)
            game(line)
        has_nothing_to_set = {"always": not game.view.game.questions, "house": not game.view.game.house}.get(name)
        assert bool(example) != bool(has_nothing_to_set)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_of_the_verbs_run(tosslog, tmp_path, language):
    words = catalogue(None).entries(language)
    tosslog("demo", "--keep", "played.tosslog", "--lang", language)
    (tmp_path / "room.html").write_text(classic_page([("main", "KP", "Hello")]), "utf-8")
    for verb in VERBS:
        for session in ("game", "week1", "week2"):
            (tmp_path / f"{session}.tosslog").unlink(missing_ok=True)
            if verb != "new":
                tosslog("new", f"{session}.tosslog", "--from", "played.tosslog")
                tosslog(
                    "record", f"{session}.tosslog", stdin="set foes toughness=9\nset 敵 toughness=9\n" * 12, status=None
                )
        for line in words[f"verb.{verb}.example"].splitlines():
            if verb == "serve":  # It would listen on the network, and not end.
                assert serve.verb.make_context(verb, shlex.split(line)[2:]).params["lan"]
                continue
            # The receipt in the example is nobody's, which the audit rightly finds.
            tosslog(*shlex.split(line)[1:], status=int("--receipt" in line))


@pytest.mark.parametrize(
    ("environment", "options", "japanese"),
    [
        ({"LANG": "ja_JP.UTF-8"}, [], True),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, [], False),
        ({"LANG": "ja_JP.UTF-8", "TOSSLOG_LANG": "en"}, [], False),
        ({"LANG": "Japanese_Japan.932"}, [], True),
        ({"TOSSLOG_LANG": "en"}, ["--lang", "ja"], True),
    ],
)
def test_the_language_follows_the_locale_under_the_variable_and_the_option(
    start, tosslog, monkeypatch, environment, options, japanese
):
    for name in ("TOSSLOG_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert ("強度" in tosslog("state", start("coin", AKI).path, *options).out) == japanese


def test_columns_line_up_with_wide_characters():
    assert {width(line) for line in columns([["アキ", "1"], ["Bo", "22"], ["ｱ", "3"]], right=(1,))} == {8}


def test_wrapping_keeps_words_whole_and_japanese_within_the_width():
    assert wrap("one two three", 8) == ["one two", "three"]
    assert wrap("あいうえ、おかき", 8) == ["あいう", "え、おか", "き"]


def test_a_third_language_is_only_catalogues_and_falls_back_on_english(start, tmp_path):
    program = tmp_path / "program"
    for package in ("cli", "ledger", "rules", "sessions"):
        shutil.copytree(ROOT / package, program / package)
    korean = {
        "rules": {"language": "Korean", "name.command.set": "변경"},
        "rules/games/coin": {"name.key.toughness": "강도"},
        "sessions/telling": {"help.options": "옵션", "help.example": ""},
    }
    for folder, entries in korean.items():
        (program / folder / "locales/ko.json").write_text(json.dumps(entries), "utf-8")
    path = start("coin", AKI).path

    def shown(*arguments):
        out, err = spawn(*arguments, "--lang", "ko", cwd=program).communicate()
        assert not err
        return out

    assert "강도 10 → 4" in shown("record", path, "변경 Aki 강도=4")
    assert re.search("옵션:.*Example:", shown("state", "--help"), re.DOTALL)
