"""The base of the content model: frozen classes, filled from located entries.

Declare fields with the types here. A key is its field's name with spaces for underscores.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_type_hints

from ...engine.source import entries
from ...engine.source.entries import Entry, Fields
from ...engine.source.errors import ErrorKind, RuleError, did_you_mean, nearest
from ...engine.source.normalise import folded
from ...engine.source.places import Place, Text, place_of
from ..common import limits
from ..common.problems import GameError, Problem
from .readers import ReadBy, Reader, ReshapedBy, read_each, reader_of

T = TypeVar("T")


def one_of(*words: str) -> ReadBy:
    """For `Annotated[str, one_of("left", "right")]`: a word in any case, with "did you mean"."""
    return ReadBy(lambda entry: entries.read_word(entry, words), {"enum": list(words)})


Words = Annotated[Text, ReadBy(entries.read_text, {"type": ["string", "number", "boolean"]})]
Whole = Annotated[int, ReadBy(entries.read_number, {"type": "integer"})]
Number = Annotated[float, ReadBy(entries.read_decimal, {"type": "number"})]
Flag = Annotated[bool, ReadBy(entries.read_flag, {"enum": [True, False, "yes", "no"]})]
Anything = Annotated[Entry, ReadBy(lambda entry: entry, {})]
AnyFields = Annotated[Fields, ReadBy(entries.read_fields, {"type": "object"})]
Many = Annotated[tuple[T, ...], ReshapedBy(entries.read_list)]
"""A list; one item alone will do."""


def _read_named(entry: Entry) -> Fields:
    named = entries.read_fields(entry)
    if len(named) > limits.NAMED_THINGS:
        raise RuleError(f"this passes the limit of {limits.NAMED_THINGS:,} names", named)
    return named


Named = Annotated[Mapping[Words, T], ReshapedBy(_read_named)]
"""Things under names of the designer's choosing."""


_REQUIRED = object()


class Field(NamedTuple):
    default: Any = _REQUIRED
    description: str = ""
    """What an editor shows beside the key."""

    @property
    def is_required(self) -> bool:
        return self.default is _REQUIRED


def field(default: Any = _REQUIRED, *, description: str) -> Any:
    """Stands in place of a field's default, to give it a description too."""
    return Field(default, description)


def key_of(field_name: str) -> str:
    return field_name.rstrip("_").replace("_", " ")


class Model:
    """`read` makes one from what a designer wrote. The constructor takes finished values, and checks none.

    An instance holds only the fields that were set. The others are found on its class, as their defaults.
    """

    fields: ClassVar[Mapping[str, Field]] = {}
    _names: ClassVar[Mapping[str, str]] = {}
    """The name of each field, under its folded key."""
    _written = Fields()

    def __init_subclass__(cls) -> None:
        fields = {
            name: one for base in reversed(cls.__mro__) for name, one in vars(base).get("fields", {}).items()
        }
        for name, annotation in cls.__annotations__.items():
            if not annotation.startswith("ClassVar"):
                declared = vars(cls).get(name, _REQUIRED)
                fields[name] = declared if isinstance(declared, Field) else Field(declared)
                if isinstance(declared, Field) and declared.is_required:
                    delattr(cls, name)
                elif isinstance(declared, Field):
                    setattr(cls, name, declared.default)
        cls.fields = fields
        cls._names = {folded(key_of(name)): name for name in fields}

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)

    def __setattr__(self, name: str, value: object) -> None:
        raise ValueError(f"cannot set {name}: a loaded game is frozen")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and type(other) is type(self) and other._values() == self._values()

    def __repr__(self) -> str:
        listed = ", ".join(f"{name}={value!r}" for name, value in self._values().items())
        return f"{type(self).__name__}({listed})"

    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.fields}

    @property
    def fields_set(self) -> list[str]:
        """The names of the fields that were given a value."""
        return [name for name in vars(self) if name in self.fields]

    def replace(self, **values: Any) -> Self:
        """A copy with these fields changed, which keeps the place of the original."""
        changed = copy(self)
        vars(changed).update(values)
        return changed

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        """Override to accept a short form."""
        return entry

    def review(self) -> None:
        """Override to raise `RuleError` for fields that do not go together."""

    @property
    def place(self) -> Place | None:
        return self._written.place

    def place_of(self, key: str) -> Place | None:
        """Where a field's value was written; or the whole, if it was left out."""
        return place_of(self._written.find(key)) or self.place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        """Raises `GameError` with every problem in the entry."""
        try:
            written = entries.read_fields(cls.expand(entry))
            given, problems = cls._entries_by_field(written)
            readers = cls._readers()
            values = read_each(((readers[name], value) for name, value in given.items()), problems)
            model = cls(_written=written, **dict(zip(given, values, strict=True)))
            model.review()
        except RuleError as error:
            raise GameError([Problem.of(error, at=entry)]) from None
        return model

    @classmethod
    def field_types(cls) -> dict[str, Any]:
        types = get_type_hints(cls, include_extras=True)
        return {name: types[name] for name in cls.fields}

    @classmethod
    @cache
    def _readers(cls) -> dict[str, Reader]:
        return {name: reader_of(kind) for name, kind in cls.field_types().items()}

    @classmethod
    def _entries_by_field(cls, written: Fields) -> tuple[dict[str, Entry], list[Problem]]:
        """Each entry under its field's name, and a problem for each unknown, repeated or missing key."""
        given: dict[str, Entry] = {}
        problems = []
        for key, value in written.items():
            if (name := cls._names.get(folded(key))) is None:
                problems.append(_unknown_key(key, value, map(key_of, cls.fields)))
            elif name in given:
                problems.append(Problem(f'duplicate key "{key}"', place_of(key)))
            elif not isinstance(value, Text) or value or value.style or cls.fields[name].is_required:
                given[name] = value
        required = (key_of(name) for name, one in cls.fields.items() if one.is_required and name not in given)
        for key in required:
            if not any(f'mean "{key}"' in problem.hint for problem in problems):
                problems.append(Problem(f'"{key}" is missing here', written.place))
        return given, problems


def _unknown_key(key: str, value: Entry, keys: Iterable[str]) -> Problem:
    message, known = f'unknown key "{key}"', list(keys)
    if value == "" and " " in key:
        return Problem(
            message, place_of(key), "if a comma before it is part of a text, put that text in quotes"
        )
    meant = nearest(key, known)
    kind = ErrorKind.MISSPELT_KEY if meant else ErrorKind.OTHER
    return Problem(message, place_of(key), did_you_mean(key, known), kind=kind, about=meant)
