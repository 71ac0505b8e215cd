"""How a typed sheet or board is stored: as flat entries, each a key and a value."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self, get_args, get_origin

import attrs

from rules.engine.lazy import OnFirstUse
from rules.engine.values import Value
from rules.engine.wire import MISFITS, Hook, Unreadable, hook_for


class Group(NamedTuple):
    """Marks a dict whose keys the table makes up. Each is stored as an entry of its own, after this prefix."""

    prefix: str
    lasting: bool = True  # Whether it is carried over to the next session.


class Place(NamedTuple):
    attribute: str
    read: Hook
    empty: object  # The value that is stored as no entry at all. A required field has none.
    group: Group | None = None


class Layout(NamedTuple):
    fields: Mapping[str, Place]  # By key.
    keys: Mapping[str, str]  # By attribute.
    groups: Mapping[str, Place]  # By attribute.
    by_prefix: tuple[tuple[str, Place], ...]  # Longest first.

    def find(self, key: str) -> tuple[Place, str]:
        """Where an entry goes, with its name in its group."""
        if place := self.fields.get(key):
            return place, key
        for prefix, place in self.by_prefix:
            if key.startswith(prefix):
                return place, key.removeprefix(prefix)
        raise Unreadable(f"no entry is called {key!r}")


def _layout(kind: type["Entries"]) -> Layout:
    fields, groups = {}, []
    for field in attrs.fields(kind):
        if get_origin(field.type) is Annotated:
            mapping, group = get_args(field.type)
            groups.append((group.prefix, Place(field.name, hook_for(get_args(mapping)[1]), None, group)))
        else:
            fields[field.metadata.get("key", field.name)] = Place(field.name, hook_for(field.type), field.default)
    keys = {place.attribute: key for key, place in fields.items()}
    return Layout(fields, keys, {place.attribute: place for _, place in groups}, tuple(sorted(groups, reverse=True)))


LAYOUTS = OnFirstUse(_layout)


@attrs.define(slots=False)
class Entries:
    """Mutable, so that folding is quick. A rule changes one only through its table, which records the change."""

    @classmethod
    def read_entry(cls, key: str, value: object) -> Value:
        """Raises Unreadable unless the key is known and the value is of its type."""
        place = LAYOUTS[cls].find(key)[0]
        if value is None and place.empty is not attrs.NOTHING:
            return None
        try:
            entry: Value = place.read(value, None)
        except MISFITS as error:
            raise Unreadable(f"{key} cannot be {value!r}") from error
        return entry

    @classmethod
    def from_entries(cls, entries: Mapping[str, object]) -> Self:
        layout = LAYOUTS[cls]
        required = {key: place for key, place in layout.fields.items() if place.empty is attrs.NOTHING}
        made = cls(**{key: cls.read_entry(key, entries.get(key)) for key in required})
        for key, value in entries.items():
            if key not in required:
                made.put(key, cls.read_entry(key, value))
        return made

    def entries(self) -> dict[str, Value]:
        layout, values = LAYOUTS[type(self)], self.__dict__
        entries = {
            key: value for key, place in layout.fields.items() if (value := values[place.attribute]) is not place.empty
        }
        for attribute, place in layout.groups.items():
            if values[attribute]:
                assert place.group
                entries |= {place.group.prefix + name: held for name, held in values[attribute].items()}
        return entries

    def get(self, key: str) -> Value:
        place, name = LAYOUTS[type(self)].find(key)
        value: Value = self.__dict__[place.attribute].get(name) if place.group else self.__dict__[place.attribute]
        return None if value is place.empty else value

    def put(self, key: str, value: Value) -> None:
        layout = LAYOUTS[type(self)]
        if place := layout.fields.get(key):
            setattr(self, place.attribute, place.empty if value is None else value)
            return
        place, name = layout.find(key)
        if value is None:
            self.__dict__[place.attribute].pop(name, None)
        else:
            self.__dict__[place.attribute][name] = value

    def differences(self, other: Self) -> list[str]:
        """The keys of the entries that the two do not share."""
        layout, mine, theirs = LAYOUTS[type(self)], self.__dict__, other.__dict__
        keys = [key for attribute, key in layout.keys.items() if mine[attribute] != theirs[attribute]]
        for prefix, place in layout.by_prefix:
            old, new = mine[place.attribute], theirs[place.attribute]
            if old != new:
                keys += [prefix + name for name in old | new if old.get(name) != new.get(name)]
        return keys

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = values = self.__dict__.copy()
        for attribute in LAYOUTS[type(self)].groups:
            values[attribute] = values[attribute].copy()
        return twin
