"""The base of the content model: frozen pydantic models, filled from located entries.

Declare fields with the types here. A key is its field's name with spaces for underscores.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self, TypeVar

import pydantic
from pydantic import BeforeValidator, ConfigDict, PrivateAttr
from pydantic_core import ErrorDetails, PydanticCustomError, core_schema

from ...engine.source import entries
from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import ErrorKind, RuleError, did_you_mean, nearest
from ...engine.source.normalise import folded
from ...engine.source.places import Place, Text, place_of
from ..common import limits
from ..common.problems import GameError, Problem

T = TypeVar("T")


def _located(read: Callable[[Any], T]) -> Callable[[Any], T]:
    """Carries a `RuleError` through pydantic, which then goes on to the other fields."""

    def validate(entry: Any) -> T:
        try:
            return read(entry)
        except RuleError as error:
            raise PydanticCustomError("located", "", {"problem": Problem.of(error, at=entry)}) from None

    return validate


class _Reading:
    """Like pydantic's `PlainValidator`, which also prepares to serialise the value, and so starts slowly."""

    def __init__(self, read: Callable[[Any], Any], json_schema: dict[str, Any]) -> None:
        self._read, self._json_schema = read, json_schema

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return dict(self._json_schema)


def reading(read: Callable[[Any], Any], json_schema: dict[str, Any]) -> _Reading:
    """Makes a field type of a function from an entry to a value, which may raise `RuleError`."""
    return _Reading(_located(lambda entry: read(entries.entry_of(entry))), json_schema)


def reshaping(reshape: Callable[[Any], Any]) -> BeforeValidator:
    """Lets a field be written in a short form: `reshape` turns the entry into the full one."""
    return BeforeValidator(_located(lambda entry: reshape(entries.entry_of(entry))))


def one_of(*words: str) -> _Reading:
    """For `Annotated[str, one_of("left", "right")]`: a word in any case, with "did you mean"."""
    return reading(lambda entry: entries.read_word(entry, words), {"enum": list(words)})


Words = Annotated[Text, reading(entries.read_text, {"type": ["string", "number", "boolean"]})]
Whole = Annotated[int, reading(entries.read_number, {"type": "integer"})]
Number = Annotated[float, reading(entries.read_decimal, {"type": "number"})]
Flag = Annotated[bool, reading(entries.read_flag, {"enum": [True, False, "yes", "no"]})]
Anything = Annotated[Entry, reading(lambda entry: entry, {})]
AnyFields = Annotated[Fields, reading(entries.read_fields, {"type": "object"})]
Many = Annotated[tuple[T, ...], reshaping(entries.read_list)]
"""A list; one item alone will do."""


class Frozen(dict[Text, T]):
    """A dict that cannot change, and unlike a mapping proxy can be sent to another process."""

    def _refuse(self, *_: object, **__: object) -> Any:
        raise TypeError("a loaded game cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (dict(self),)


def _read_named(entry: Entry) -> Fields:
    named = entries.read_fields(entry)
    if len(named) > limits.NAMED_THINGS:
        raise RuleError(f"this passes the limit of {limits.NAMED_THINGS:,} names", named)
    return named


Named = Annotated[Mapping[Words, T], reshaping(_read_named), pydantic.AfterValidator(Frozen)]
"""Things under names of the designer's choosing."""


class Model(pydantic.BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", " "),
        use_attribute_docstrings=False,
    )

    _written: Fields = PrivateAttr(default_factory=Fields)

    @pydantic.model_validator(mode="wrap")
    @classmethod
    def _from_entry(cls, entry: Any, validate: pydantic.ValidatorFunctionWrapHandler) -> Self:
        if isinstance(entry, cls):
            return entry
        written = _located(lambda e: entries.read_fields(cls.expand(entries.entry_of(e))))(entry)
        keys = {folded(field.alias or name): field.alias for name, field in cls.model_fields.items()}
        given: dict[str, Any] = {}
        for key, value in written.items():
            alias = keys.get(folded(key))
            if alias is None or alias in given:
                twice = Problem(f'duplicate key "{key}"', place_of(key))
                unknown = _unknown_key(key, value, keys)
                given[f"?{key}"] = twice if alias else unknown
            elif value != "" or value.style or cls._is_required(alias):
                given[alias] = value
        model: Self = validate(given)
        model._written = written
        _located(lambda _: model.review())(written)
        return model

    @classmethod
    def _is_required(cls, alias: str) -> bool:
        return any(field.alias == alias and field.is_required() for field in cls.model_fields.values())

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
    def defaults(cls) -> Self:
        """For a model that needs no key."""
        return cls.read(Fields())

    @classmethod
    def read(cls, entry: Entry) -> Self:
        """Raises `GameError` with every problem in the entry."""
        try:
            return cls.model_validate(entry)
        except pydantic.ValidationError as error:
            raise GameError(_problems(error.errors(), entry)) from None


def _problems(errors: list[ErrorDetails], root: Entry) -> list[Problem]:
    problems = []
    for error in errors:
        if error["type"] == "located":
            problem = error["ctx"]["problem"]
        elif error["type"] == "extra_forbidden":
            problem = error["input"]
        elif error["type"] == "missing":
            key = error["loc"][-1]
            strays = [stray for stray in error["input"].values() if isinstance(stray, Problem)]
            if any(f'mean "{key}"' in stray.hint for stray in strays):
                continue
            problem = Problem(f'"{key}" is missing here')
        else:
            problem = Problem(error["msg"].removeprefix("Value error, "), place_of(error["input"]))
        problems.append(
            problem if problem.place else Problem(problem.message, _walk(root, error), problem.hint)
        )
    return problems


def _walk(entry: Entry, error: ErrorDetails) -> Place | None:
    """The place of the deepest entry on an error's path."""
    for step in error["loc"]:
        if isinstance(entry, Fields) and (inner := entry.find(str(step))) is not None:
            entry = inner
        elif isinstance(entry, Items) and isinstance(step, int) and step < len(entry):
            entry = entry[step]
    return entry.place


def _unknown_key(key: str, value: Entry, keys: Mapping[str, str | None]) -> Problem:
    message, known = f'unknown key "{key}"', list(filter(None, keys.values()))
    if value == "" and " " in key:
        return Problem(
            message, place_of(key), "if a comma before it is part of a text, put that text in quotes"
        )
    meant = nearest(key, known)
    kind = ErrorKind.MISSPELT_KEY if meant else ErrorKind.OTHER
    return Problem(message, place_of(key), did_you_mean(key, known), kind=kind, about=meant)
