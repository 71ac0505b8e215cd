from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import FILE, file_argument, json_option, verb_named
from rules.games import GAMES, load_game
from rules.refusal import Refused
from sessions.events import Dice
from sessions.reading.viewers import THE_GM
from sessions.recording.starting import start, start_from


@verb_named("new")
@file_argument
@click.option("--rules", type=click.Choice(list(GAMES), False))
@click.option("--from", "old", type=FILE, metavar="OLD")
@click.option("--title", default="")
@click.option("--dice", type=click.Choice([dice.value for dice in Dice], False))
@click.option("--house", multiple=True, metavar="KEY=VALUE")
@json_option
def verb(
    ui: Ui,
    file: Path,
    rules: str | None,
    old: Path | None,
    title: str,
    dice: str | None,
    house: list[str],
    as_json: bool,
) -> None:
    if old:
        view = ui.open(old, THE_GM)
        if rules not in (None, view.opened.rules):
            raise Refused("other-rules", rules=view.opened.rules)
        rules, dice = view.opened.rules, dice or view.opened.dice
        receipt = start_from(file, view, title=title, dice=dice, house=house)
    elif rules:
        ui.use(game=load_game(rules))
        dice = dice or Dice.SEALED
        receipt = start(file, rules, title=title, dice=dice, house=house)
    else:
        raise Refused("needs-rules", games=list(GAMES))
    if as_json:
        ui.json({"rules": rules, "dice": dice, "receipt": str(receipt)})
        return
    ui.say("new.started", path=file, rules=rules, dice=dice)
    ui.say("receipt", receipt=receipt)
    ui.say("new.next", path=file, sealed=dice == Dice.SEALED)
