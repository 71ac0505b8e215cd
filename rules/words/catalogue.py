"""The wording of one part of the program: a flat JSON file for each language, in a `locales` folder beside its code."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import attrs
import orjson

ENGLISH = "en"


@cache
def _read(file: Path) -> Mapping[str, str]:
    entries: dict[str, str] = orjson.loads(file.read_text("utf-8-sig")) if file.exists() else {}
    return {key: text for key, text in entries.items() if text or file.stem == ENGLISH}


@attrs.frozen
class Catalogue:
    """Entries of a later folder take the place of an earlier one's. One left out or empty is said in English."""

    folders: tuple[Path, ...] = ()

    def extended(self, module_file: str) -> "Catalogue":
        """With the `locales` folder that lies beside this module."""
        return Catalogue((*self.folders, Path(module_file).with_name("locales")))

    @cache  # noqa: B019 - there is one catalogue for each game, kept until the program ends.
    def entries(self, language: str) -> Mapping[str, str]:
        merged: dict[str, str] = {}
        for folder in self.folders:
            for name in dict.fromkeys((ENGLISH, language)):
                merged |= _read(folder / f"{name}.json")
        return merged


COMMON = Catalogue((Path(__file__).parent.with_name("locales"),))
LANGUAGES = tuple(
    sorted((file.stem for file in COMMON.folders[0].glob("*.json")), key=lambda name: (name != ENGLISH, name))
)
