"""The content model as a JSON Schema, for an editor's completion.

It accepts all that the loader does, and so requires nothing: house rules and included files hold only parts.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, get_args, get_origin

from ...engine.source.entries import YES_OR_NO, Entry, entry_of
from ...engine.source.errors import RuleError
from ..model.content import Content
from ..model.examples import Example
from ..model.readers import own_reader
from ..model.rules import Option
from ..model.schema import Model, key_of
from ..model.sections import Section

Schema: TypeAlias = dict[str, Any]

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
    definitions: dict[str, Schema] = {}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Rulepress game"}
    schema = head | _of_model(Content, definitions) | {"$defs": definitions}
    return (json.dumps(schema, indent=1, ensure_ascii=False) + "\n").encode()


def _of_type(kind: Any, definitions: dict[str, Schema]) -> Schema:
    """Each model that the type holds is added to `definitions`, and referred to by its name."""
    origin, arguments = get_origin(kind), get_args(kind)
    if own := own_reader(kind):
        return own.json_schema
    if origin is tuple:
        item = _loosely(_of_type(arguments[0], definitions))
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is Mapping:
        value = _loosely(_of_type(arguments[1], definitions))
        return {"type": "object", "additionalProperties": _or(value, _BLANK, _DROPPED)}
    if origin:  # It is optional, or has a short form.
        return _of_type(arguments[0], definitions)
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = {}  # A model may hold others of its own kind.
        definitions[kind.__name__] = _of_model(kind, definitions)
    return {"$ref": f"#/$defs/{kind.__name__}"}


def _of_model(model: type[Model], definitions: dict[str, Schema]) -> Schema:
    keys = {}
    for name, kind in model.field_types().items():
        described = {"description": words} if (words := model.fields[name].description) else {}
        keys[key_of(name)] = _or(_loosely(_of_type(kind, definitions) | described), _BLANK)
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


def _short_forms(model: type[Model]) -> list[Schema]:
    """Asks the model which shapes it expands."""
    forms: list[Schema] = [_WORDS] if model in (Section, Option) or _expands(model, "words") else []
    forms += [{"type": "array"}] if _expands(model, ["words"]) else []
    forms += [{"type": "object", "maxProperties": 1}] if _expands(model, {"any name": "words"}) else []
    return forms


def _expands(model: type[Model], sample: Any) -> bool:
    entry: Entry = entry_of(sample)
    try:
        return model.expand(entry) is not entry
    except RuleError:
        return False


def _loosely(schema: Schema) -> Schema:
    """An editor offers the listed words, but any letter case will do, and a number needs no quotes."""
    if "anyOf" in schema and any("enum" in way for way in schema["anyOf"]):
        return schema | {"anyOf": [_loosely(way) for way in schema["anyOf"]]}
    if "enum" not in schema:
        return schema
    words = list(YES_OR_NO) if True in schema["enum"] else schema["enum"]
    numbers = [int(word) for word in words if word.isdecimal()]
    listed = schema | {"enum": [*schema["enum"], *numbers]}
    return _or(listed, {"type": "string", "pattern": _however_typed(words)})


def _or(schema: Schema, *others: Schema) -> Schema:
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
