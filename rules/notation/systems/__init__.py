"""Games that have dice commands of their own. Each is one module here, named in `SystemId`, that defines `SYSTEM`."""

from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from rules.engine.house import HouseRule
from rules.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from rules.notation.systems.system import System


class SystemId(StrEnum):
    """The values are BCDice's, and the names are the modules'."""

    NONE = "DiceBot"
    CTHULHU = "Cthulhu"
    CTHULHU_7TH = "Cthulhu7th"
    DOUBLE_CROSS = "DoubleCross"
    SHINOBIGAMI = "ShinobiGami"
    EMOKLORE = "Emoklore"


BCDICE = HouseRule("bcdice", Vocabulary("value", tuple(SystemId)))
WITH_COMMANDS = tuple(SystemId)[1:]


@cache
def load_system(system: SystemId) -> "System":
    loaded: System = import_module(f"{__name__}.{system.name.lower()}").SYSTEM
    return loaded
