"""Turns the type of a model's field into the function that reads it from an entry."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar, Union, cast, get_args, get_origin

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.places import Text, as_text
from ..common.problems import GameError, Problem

T = TypeVar("T")

Reader: TypeAlias = Callable[[Any], Any]
"""Gives the value of an entry. Raises `RuleError` for one problem, or `GameError` for several."""


class ReadBy(NamedTuple):
    """In an `Annotated` type: the function that reads the entry, and what an editor may offer for it."""

    read: Callable[[Entry], Any]
    json_schema: dict[str, Any]

    def __hash__(self) -> int:
        return hash(self.read)


class ReshapedBy(NamedTuple):
    """In an `Annotated` type: turns a short form into the full one, before the entry is read."""

    reshape: Callable[[Entry], Any]


class Frozen(dict[Text, T]):
    """A dict that cannot change, and unlike a mapping proxy can be sent to another process."""

    def _refuse(self, *_: object, **__: object) -> Any:
        raise TypeError("a loaded game cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (dict(self),)


def reader_of(kind: Any) -> Reader:
    """For an `Annotated` type, an optional one, a tuple, a mapping, or a class that has a `read` method."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        inner, *marks = arguments
        read = own.read if (own := own_reader(kind)) else reader_of(inner)
        for mark in marks:
            if isinstance(mark, ReshapedBy):
                read = partial(_read_reshaped, mark.reshape, read)
        return read
    if origin in (Union, UnionType):
        return reader_of(arguments[0])
    if origin is tuple:
        return partial(_read_items, reader_of(arguments[0]))
    if origin is Mapping:
        return partial(_read_named, reader_of(arguments[1]))
    return cast(Reader, kind.read)


def own_reader(kind: Any) -> ReadBy | None:
    return next((mark for mark in get_args(kind) if isinstance(mark, ReadBy)), None)


def read_each(parts: Iterable[tuple[Reader, Entry]], problems: list[Problem]) -> list[Any]:
    """Reads every entry with its reader. Raises `GameError` with `problems` and all that it finds itself."""
    values = []
    for read, entry in parts:
        try:
            values.append(read(entry))
        except RuleError as error:
            problems.append(Problem.of(error, at=entry))
        except GameError as error:
            problems += error.problems
    if problems:
        raise GameError(problems)
    return values


def _read_reshaped(reshape: Callable[[Entry], Any], read: Reader, entry: Entry) -> Any:
    full = reshape(entry)
    return None if full is None else read(full)


def _read_items(read: Reader, items: Items) -> tuple[Any, ...]:
    return tuple(read_each(((read, item) for item in items), []))


def _read_named(read: Reader, named: Fields) -> Frozen[Any]:
    values = read_each(((read, entry) for entry in named.values()), [])
    return Frozen(zip(map(as_text, named), values, strict=True))
