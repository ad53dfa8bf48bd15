"""From a formula's words to its tree."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..components.dice import check_count
from ..components.dice_notation import is_dice, read_dice
from ..runtime.trace import Side
from ..source import limits
from ..source.errors import RuleError
from ..source.normalise import name_of, plain
from ..source.places import Text, as_text
from .grammar import END, KEYWORDS, FormulaToken, NestedTooDeeply, ParseTree, UnexpectedToken, parse_tree
from .syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation

_CONSTANTS = {"true": True, "false": False, "otherwise": True}
_RESERVED = {*KEYWORDS, *_CONSTANTS}
_OPERATORS = {"≤": "<=", "≥": ">=", "≠": "!="}
_HINTS = {
    "=": "compare with ==",
    "/": "divide with //, which rounds down",
    "&": "write `and`",
    "|": "write `or`",
    '"': "close the quote",
    "<": "join two comparisons with `and`",
    ">": "join two comparisons with `and`",
}


def parse(words: str, sides: Iterable[str] = ()) -> Formula:
    """`sides` are names to be taken whole before a dot, though they hold spaces or digits."""
    text = as_text(words)
    if len(text) > limits.FORMULA_LENGTH:
        raise RuleError(f"this formula passes the limit of {limits.FORMULA_LENGTH:,} characters", text)
    readable = plain(text)
    for side in sorted((plain(side) for side in sides if not side.isidentifier()), key=len, reverse=True):
        readable = re.sub(rf"(?<![\w\"']){re.escape(side)}(?=\.\w)", "_" * len(side), readable)
    try:
        return _build(parse_tree(readable), text, 0)
    except UnexpectedToken as error:
        raise _explain(error.token, text) from None
    except NestedTooDeeply as error:
        raise _too_deep(text.cut(error.token.start)) from None


def check_name(key: str) -> str:
    """The name by which formulas will know a value, step or table."""
    name = name_of(key)
    if not name.isidentifier() or not name.strip("_") or name in _RESERVED or is_dice(name):
        hint = "use letters, digits and spaces, start with a letter, and avoid dice and words such as `if`"
        raise RuleError(f'a formula could not use "{key}" as a name', key, hint)
    return name


def _is_cut_at_a_comma(text: Text) -> bool:
    place = text.place
    return (
        not text.style and place is not None and place.source.text.startswith(",", place.start + place.length)
    )


def _explain(token: FormulaToken, text: Text) -> RuleError:
    if not text.strip():
        return RuleError("a formula is missing here", text)
    if token.kind == END:
        hint = "close the bracket" if text.count("(") > text.count(")") else ""
        if hint and _is_cut_at_a_comma(text):
            hint = "inside [ ] or { }, a comma ends the formula: put all of it in quotes, or on its own line"
        return RuleError("this formula stops too soon", text, hint)
    found = text.cut(token.start, token.end)
    hint = _HINTS.get(plain(found)[0], "")
    if token.kind == "NAME":
        hint = 'put words in quotes, as in "rough landing"; in a name, write _ for a space'
    return RuleError(f'"{found}" makes no sense at this point in the formula', found, hint)


def _too_deep(text: Text) -> RuleError:
    return RuleError(f"this formula is nested deeper than the limit of {limits.FORMULA_DEPTH}", text)


def _build(tree: ParseTree, whole: Text, depth: int) -> Formula:
    text = whole.cut(tree.start, tree.end)
    if depth > limits.FORMULA_DEPTH:
        raise _too_deep(text)
    parts = [part if isinstance(part, str) else _build(part, whole, depth + 1) for part in tree.parts]
    try:
        return _node(tree.kind, text, parts)
    except RuleError as error:
        raise RuleError(error.message, text, error.hint) from None


def _node(kind: str, text: Text, parts: list[Any]) -> Formula:
    yes, no = Literal(text, True), Literal(text, False)
    match kind, parts:
        case "number", [digits]:
            return Literal(text, float(digits) if "." in digits else _whole(digits))
        case "string", _:
            return Literal(text, text.cut(1, -1))
        case "dice", [words]:
            return _dice(text, words)
        case "name", [name] if not name.strip("_"):
            return Literal(text, Side(text))
        case "name", [name]:
            return Literal(text, _CONSTANTS[name]) if name in _CONSTANTS else Name(text, name)
        case "exploding", [name]:
            return Call(text, "exploding", (Name(text.cut(0, len(name)), name),))
        case "call", [function, *arguments]:
            return Call(text, function, tuple(arguments))
        case "list", _:
            return Call(text, "list", tuple(parts))
        case "attribute", [owner, name]:
            return Attribute(text, owner, name)
        case "operation", [left, operator, right]:
            return Operation(text, _OPERATORS.get(operator, operator), left, right)
        case "signed", [sign, operand]:
            return Operation(text, sign, Literal(text, 0), operand)
        case "conditional", [then, condition, otherwise]:
            return Cases(text, ((condition, then), (yes, otherwise)))
        case "either", [left, right]:
            return Cases(text, ((left, yes), (right, yes), (yes, no)))
        case "both", [left, right]:
            return Cases(text, ((left, Cases(text, ((right, yes), (yes, no)))), (yes, no)))
        case "denial", [operand]:
            return Cases(text, ((operand, no), (yes, yes)))
    (grouped,) = parts
    assert isinstance(grouped, Formula)
    return grouped


def _whole(digits: str | int) -> int:
    if int(digits) > limits.LARGEST_NUMBER:
        raise RuleError(f"this number passes the limit of {limits.LARGEST_NUMBER:,}")
    return int(digits)


def _dice(text: Text, words: str) -> Formula:
    written = read_dice(words, text)
    assert written is not None
    dice = Dice(text, check_count(_whole(written.number)), written.die)
    if written.kept is None:
        return dice
    function = "keep_highest" if written.keeps_highest else "keep_lowest"
    return Call(text, function, (dice, Literal(text, _whole(written.kept))))
