"""What an event can hold. None of it can be changed."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, NewType, Self, TypeAlias, TypedDict, TypeVar, dataclass_transform

import attrs


class _Options(TypedDict):
    eq: bool
    repr: bool
    slots: bool


# attrs compiles each method at every start, so our many small classes share Record's instead.
LEAN = _Options(eq=False, repr=False, slots=False)


class Record:
    """The base of every frozen attrs class that is stored."""

    __attrs_attrs__: ClassVar[tuple["attrs.Attribute[object]", ...]]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def but(self, **fields: "Value") -> Self:
        """attrs.evolve, which mypy does not allow on a class made by `record`."""
        return type(self)(**self.__dict__ | fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__dict__})"


R = TypeVar("R", bound=Record)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(attrs.field,))
def record(cls: type[R]) -> type[R]:
    return attrs.frozen(cls, kw_only=True, **LEAN)


if TYPE_CHECKING:
    Value: TypeAlias = "bool | int | str | Record | tuple[Value, ...] | Mapping[str, Value] | None"
else:
    Value = NewType("Value", object)  # cattrs finds a hook by identity, which a recursive alias lacks.

Facts: TypeAlias = Mapping[str, Value]
NO_FACTS: Facts = MappingProxyType({})

_ALREADY_FROZEN = frozenset({bool, int, str, type(None)})


def freeze(value: object) -> Value:
    """JSON as a Value. Raises TypeError for what is none, such as a fraction."""
    if type(value) is dict:
        if not _ALREADY_FROZEN.issuperset(map(type, value.values())):
            value = {key: item if type(item) in _ALREADY_FROZEN else freeze(item) for key, item in value.items()}
        return MappingProxyType(value)
    if value is None or isinstance(value, (int, str, Record, MappingProxyType)):
        return value
    if isinstance(value, (list, tuple)):
        return tuple(map(freeze, value))
    raise TypeError(f"{value!r} is no value")


def strings_in(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [string for item in value for string in strings_in(item)]
    return [value] if isinstance(value, str) else []
