"""The content model as a JSON Schema, for an editor's completion.

It accepts all that the loader does, and so requires nothing: house rules and included files hold only parts.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from ...engine.source.entries import YES_OR_NO, Entry, entry_of
from ...engine.source.errors import RuleError
from ..model.content import Content
from ..model.examples import Example
from ..model.rules import Option
from ..model.schema import Model
from ..model.sections import Section

SCHEMA_FILE = "game.schema.json"

_WORDS = {"type": ["string", "number", "boolean"]}
_BLANK = {"type": "null"}
_DROPPED = {"type": "object", "required": ["drop"]}
_DROP = {"description": "In house rules, `yes` removes the original.", "enum": [True, False, "yes", "no"]}
# These keys are read before the model is filled, so it does not know them.
_READ_EARLIER: dict[type[Model], dict[str, Any]] = {
    Section: {
        "file": {"description": "A Markdown file that holds the text.", **_WORDS},
        "after": {"description": "In house rules, the section that this one follows.", **_WORDS},
        "drop": _DROP,
    },
    Example: {"drop": _DROP},
}


def schema_bytes() -> bytes:
    schema = Content.model_json_schema(schema_generator=_Forgiving)
    head = {"$schema": _Forgiving.schema_dialect, "title": "A Rulepress game"}
    return (json.dumps(head | schema | head, indent=1, ensure_ascii=False) + "\n").encode()


class _Forgiving(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        item = _loosely(self.generate_inner(schema["items_schema"][0]))
        return {"anyOf": [{"type": "array", "items": item}, item]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        value = self.generate_inner(schema.get("values_schema") or core_schema.any_schema())
        return {"type": "object", "additionalProperties": _or(_loosely(value), _BLANK, _DROPPED)}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, whole = schema["cls"], super().model_schema(schema)
        keys = {key: _or(_loosely(inner), _BLANK) for key, inner in whole["properties"].items()}
        keys |= _READ_EARLIER.get(model, {})
        if model is Option:
            keys["choices"] = _or(keys["choices"], {"type": "array"})
        if model is Content:
            keys = {key: _or(inner, _DROPPED) for key, inner in keys.items()}
        full = {
            "type": "object",
            "properties": keys,
            "patternProperties": {_however_typed(keys): {}},
            "additionalProperties": False,
        }
        return _or(full, *_short_forms(model))

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def _short_forms(model: type[Model]) -> list[JsonSchemaValue]:
    """Asks the model which shapes it expands."""
    forms: list[JsonSchemaValue] = [_WORDS] if model in (Section, Option) or _expands(model, "words") else []
    forms += [{"type": "array"}] if _expands(model, ["words"]) else []
    forms += [{"type": "object", "maxProperties": 1}] if _expands(model, {"any name": "words"}) else []
    return forms


def _expands(model: type[Model], sample: Any) -> bool:
    entry: Entry = entry_of(sample)
    try:
        return model.expand(entry) is not entry
    except RuleError:
        return False


def _loosely(schema: JsonSchemaValue) -> JsonSchemaValue:
    """An editor offers the listed words, but any letter case will do, and a number needs no quotes."""
    if "anyOf" in schema and any("enum" in way for way in schema["anyOf"]):
        return schema | {"anyOf": [_loosely(way) for way in schema["anyOf"]]}
    if "enum" not in schema:
        return schema
    words = list(YES_OR_NO) if True in schema["enum"] else schema["enum"]
    numbers = [int(word) for word in words if word.isdecimal()]
    listed = schema | {"enum": [*schema["enum"], *numbers]}
    return _or(listed, {"type": "string", "pattern": _however_typed(words)})


def _or(schema: JsonSchemaValue, *others: JsonSchemaValue) -> JsonSchemaValue:
    rest = {key: value for key, value in schema.items() if key != "description"}
    if not rest or not others:
        return schema
    ways = rest["anyOf"] if list(rest) == ["anyOf"] else [rest]
    described = {key: value for key, value in schema.items() if key == "description"}
    return described | {"anyOf": [*ways, *others]}


def _however_typed(words: Iterable[str]) -> str:
    def spelt(word: str) -> str:
        return re.sub(r"[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word.lower()).replace(" ", "[ _]")

    return f"^({'|'.join(map(spelt, words))})$"
