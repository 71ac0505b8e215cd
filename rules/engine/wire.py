"""Between typed values and JSON, strictly. What has been read here has its declared type, whatever the file held."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from operator import methodcaller
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import attrs
import orjson
from cattrs import Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from rules.engine.lazy import OnFirstUse
from rules.engine.values import Facts, Record, Value, freeze

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]  # cattrs gives a hook the JSON and a type, and neither has a type of its own.

# What a hook raises for JSON that does not fit. They are caught around hooks, and nowhere else.
MISFITS = (TypeError, ValueError, LookupError, AttributeError)

_CONVERTER = Converter(detailed_validation=False)


class Unreadable(Exception):
    """It is not anything that tosslog writes."""


def _exactly(kind: type) -> Hook:
    """cattrs would turn "false" into True and 5.9 into 5."""

    def check(value: object, _: object) -> object:
        if type(value) is kind or (kind is str and isinstance(value, str)):
            return value
        raise TypeError(f"{value!r} is not {kind.__name__}")

    return check


def _items(value: object) -> list[object] | tuple[object, ...]:
    if isinstance(value, (list, tuple)):
        return value
    raise TypeError(f"{value!r} is not a list")


def _tuple_hook(kind: type) -> Hook:
    named = getattr(kind, "_make", None)
    kinds = tuple(kind.__annotations__.values()) if named else get_args(kind)
    if ... in kinds:
        item, plain = hook_for(kinds[0]), {kinds[0]} & {int, str}

        def read_all(values: object, _: object) -> tuple[object, ...]:
            if type(values) is list and plain.issuperset(map(type, values)):
                return tuple(values)
            return tuple([item(value, None) for value in _items(values)])

        return read_all
    hooks, make = list(map(hook_for, kinds)), named or tuple
    return lambda values, _: make([hook(value, None) for hook, value in zip(hooks, _items(values), strict=True)])


def _union_hook(kind: type) -> Hook:
    """Takes the first member that the value fits. A fixed word is tried before free text."""
    plain = {member for member in get_args(kind) if member in (bool, int, str, NoneType)}
    others = sorted((member for member in get_args(kind) if member not in plain), key=lambda one: not _is_enum(one))
    hooks = list(map(hook_for, others))

    def pick(value: object, _: object) -> object:
        if type(value) in plain or (str in plain and isinstance(value, str)):
            return value
        for hook in hooks:
            try:
                return hook(value, None)
            except MISFITS:
                continue
        raise TypeError(f"{value!r} is not {kind}")

    return pick


def _is_enum(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, StrEnum)


def _word_hook(kind: type[str]) -> Hook:
    """For an enum, or a kind of str whose constructor checks its shape."""
    make: Callable[[str], str] = {word.value: word for word in kind}.__getitem__ if issubclass(kind, StrEnum) else kind
    check = _exactly(str)
    return lambda value, _: make(check(value, None))


def _facts(value: object, _: object) -> Value:
    if type(value) not in (dict, MappingProxyType):
        raise TypeError(f"{value!r} is not an object")
    return freeze(value)


def _wire_name(field: "attrs.Attribute[object]") -> str:
    return str(field.metadata.get("wire", field.name))


def record_hook(kind: type, *read_already: str) -> Hook:
    """The fields named are taken as they are, for a caller that knows their types better."""
    overrides: dict[str, Any] = {
        field.name: override(
            rename=_wire_name(field),
            struct_hook=(lambda value, _: value) if field.name in read_already else hook_for(field.type),
        )
        for field in attrs.fields(kind)
    }
    structure: Hook = make_dict_structure_fn(kind, _CONVERTER, **overrides)
    names = set(map(_wire_name, attrs.fields(kind)))

    def read(fields: object, _: object) -> object:
        if type(fields) is dict and names.issuperset(fields):
            return structure(fields, None)
        if type(fields) is kind:
            return fields
        raise TypeError(f"{fields!r} is not {kind.__name__}")

    return read


def _is_generic(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


def _is_subclass(base: type) -> Callable[[object], bool]:
    return lambda kind: isinstance(kind, type) and issubclass(kind, base)


for _kind in (bool, int, str):
    _CONVERTER.register_structure_hook(_kind, _exactly(_kind))
_CONVERTER.register_structure_hook_factory(
    lambda kind: _is_generic(tuple)(kind) or _is_subclass(tuple)(kind), _tuple_hook
)
_CONVERTER.register_structure_hook_factory(_is_generic(UnionType, Union), _union_hook)
_CONVERTER.register_structure_hook_factory(_is_subclass(Record), lambda kind: record_hook(kind))
_CONVERTER.register_structure_hook_func(_is_generic(Mapping), _facts)
_CONVERTER.register_structure_hook_func(lambda kind: kind is Value, lambda value, _: freeze(value))
# orjson writes whatever is inside a record, and asks `_plain` about what it does not know.
_CONVERTER.register_unstructure_hook_func(lambda _: True, identity)
_CONVERTER.register_unstructure_hook_func(_is_generic(Mapping), methodcaller("copy"))


def hook_for(kind: Any) -> Hook:
    if get_origin(kind) is Annotated:
        return hook_for(get_args(kind)[0])
    if kind is not str and _is_subclass(str)(kind):  # cattrs would give it the hook of str.
        return _word_hook(kind)
    hook: Hook = _CONVERTER.get_structure_hook(kind)
    return hook


def _writer(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, Record):
        renames: dict[str, Any] = {field.name: override(rename=_wire_name(field)) for field in attrs.fields(kind)}
        return make_dict_unstructure_fn(kind, _CONVERTER, _cattrs_omit_if_default=True, **renames)
    return MappingProxyType.copy if kind is MappingProxyType else tuple


WRITERS = OnFirstUse(_writer)


def fields_of(record: Record) -> Facts:
    """By their names in the file, without those at their defaults."""
    fields: Facts = WRITERS[type(record)](record)
    return fields


def _plain(value: object) -> object:
    return WRITERS[type(value)](value)


def to_json(value: object) -> bytes:
    return orjson.dumps(value, _plain)
