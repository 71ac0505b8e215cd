"""Events to JSON and back, strictly. A row's body is a list of `[wire name, fields]` pairs."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, ClassVar, Generic, Protocol, TypeVar, get_args, get_origin

import attrs
import orjson
from cattrs import Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

Hook = Callable[[Any, Any], Any]


class Named(Protocol):
    wire: ClassVar[str]


E = TypeVar("E", bound=Named)


class Unreadable(Exception):
    """The bytes are not a list of known, well-formed events."""


def _exactly(kind: type) -> Hook:
    """cattrs would turn "false" into True and 5.9 into 5."""

    def check(value: Any, _: Any) -> Any:
        if type(value) is not kind:
            raise TypeError(f"{value!r} is not {kind.__name__}")
        return value

    return check


def _is_a(container: type) -> Callable[[Any], bool]:
    return lambda kind: container in (get_origin(kind),)


def _converter() -> Converter:
    converter = Converter(detailed_validation=False)

    def tuple_hook(kind: Any) -> Hook:
        item, check_list = get_args(kind)[0], _exactly(list)
        hook = converter.get_structure_hook(item)
        return lambda values, _: tuple([hook(value, item) for value in check_list(values, None)])

    def union_hook(kind: Any) -> Hook:
        """Picks the member by the value's own JSON type, and converts nothing."""
        plain = {member for member in get_args(kind) if get_origin(member) is None}
        sequence = next((member for member in get_args(kind) if get_origin(member) is tuple), None)
        otherwise = tuple_hook(sequence) if sequence else _exactly(get_args(kind)[0])
        return lambda value, _: value if type(value) in plain else otherwise(value, None)

    for kind in (bool, int, str):
        converter.register_structure_hook(kind, _exactly(kind))
    converter.register_structure_hook_factory(_is_a(dict), lambda _: _exactly(dict))
    converter.register_structure_hook_factory(_is_a(tuple), tuple_hook)
    converter.register_structure_hook_factory(lambda kind: isinstance(kind, type(int | str)), union_hook)
    converter.register_structure_hook_factory(
        attrs.has, lambda kind: make_dict_structure_fn(kind, converter, _cattrs_forbid_extra_keys=True)
    )
    # orjson writes everything but attrs classes as it is.
    converter.register_unstructure_hook_func(lambda kind: not _holds_attrs(kind), identity)
    converter.register_unstructure_hook_factory(
        attrs.has, lambda kind: make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True)
    )
    return converter


def _holds_attrs(kind: Any) -> bool:
    return any(map(_holds_attrs, get_args(kind))) or (isinstance(kind, type) and attrs.has(kind))


class _OnFirstUse(dict[Any, Any]):
    """cattrs takes about a millisecond to make a hook, and most commands need only a few."""

    def __init__(self, make: Callable[[Any], Any]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> Any:
        self[key] = made = self._make(key)
        return made


class Codec(Generic[E]):
    def __init__(self, classes: Iterable[type[E]]) -> None:
        converter = _converter()
        self.classes: Mapping[str, type[E]] = {kind.wire: kind for kind in classes}
        self._readers = _OnFirstUse(lambda wire: converter.get_structure_hook(self.classes[wire]))
        self._writers = _OnFirstUse(converter.get_unstructure_hook)

    def fields(self, event: E) -> dict[str, Any]:
        """The event's fields, without those at their defaults."""
        fields: dict[str, Any] = self._writers[type(event)](event)
        return fields

    def encode(self, events: Iterable[E]) -> bytes:
        writers = self._writers
        return orjson.dumps([(event.wire, writers[type(event)](event)) for event in events])

    def decode(self, body: bytes, only: Container[str] | None = None) -> list[E]:
        """The events in `body`, or only those with the given wire names."""
        readers = self._readers
        try:
            return [readers[wire](fields) for wire, fields in orjson.loads(body) if only is None or wire in only]
        except Exception as error:
            raise Unreadable(repr(error)) from error
