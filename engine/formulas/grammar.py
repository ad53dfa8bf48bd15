"""The grammar of formulas, as a parser by precedence climbing. The tests compare it with one made by Lark.

From the loosest binding to the tightest:

    a if b else c       which groups from the right
    a or b
    a and b
    not a
    a == b, a in b      and the other comparisons, which cannot be chained
    a + b, a - b
    a * b, a // b
    -a, +a
    a.name
    2, 2d6, "words", name, name!, name(a, b), [a, b], (a)
"""

from __future__ import annotations

import re
from functools import lru_cache

from msgspec import Struct

from ..components.dice_notation import DICE
from ..source import limits

KEYWORDS = frozenset(("if", "else", "and", "or", "not", "in"))
END = "END"

_TOKEN = re.compile(
    rf"(?P<DICE>{DICE}(?!\w))"
    r"|(?P<NUMBER>[0-9]+(?:\.[0-9]+)?)"
    r"""|(?P<STRING>"[^"]*"|'[^']*')"""
    r"|(?P<NAME>[^\W\d]\w*)"
    r"|(?P<COMPARE>[=!<>]=|[<>≤≥≠])"
    r"|//|\S"
)
_CHOICE, _EITHER, _BOTH, _DENIAL, _COMPARISON, _SUM, _PRODUCT, _SIGNED = range(8)
_INFIXES = {
    "if": (_CHOICE, "conditional"),
    "or": (_EITHER, "either"),
    "and": (_BOTH, "both"),
    "in": (_COMPARISON, "operation"),
    "COMPARE": (_COMPARISON, "operation"),
    "+": (_SUM, "operation"),
    "-": (_SUM, "operation"),
    "*": (_PRODUCT, "operation"),
    "//": (_PRODUCT, "operation"),
}
"""For each kind of token, how tightly it binds and the kind of tree that it makes."""
_LITERALS = {"NUMBER": "number", "DICE": "dice", "STRING": "string"}


class FormulaToken(Struct, frozen=True):
    kind: str
    """A group's name in `_TOKEN`, or `END`. A keyword or any other mark is its own kind."""
    words: str
    start: int
    end: int


class ParseTree(Struct, frozen=True):
    """It has no place in a file, so formulas with the same words can share it."""

    kind: str
    start: int
    end: int
    parts: tuple[ParseTree | str, ...]


class UnexpectedToken(Exception):
    def __init__(self, token: FormulaToken) -> None:
        self.token = token


class NestedTooDeeply(Exception):
    def __init__(self, token: FormulaToken) -> None:
        self.token = token


@lru_cache(maxsize=4096)
def parse_tree(words: str) -> ParseTree:
    """Raises `UnexpectedToken` or `NestedTooDeeply`."""
    parser = _FormulaParser(words)
    tree = parser.formula(_CHOICE, 0)
    parser.need(END)
    return tree


class _FormulaParser:
    def __init__(self, words: str) -> None:
        tokens = [
            FormulaToken(
                found[0] if found[0] in KEYWORDS else found.lastgroup or found[0], found[0], *found.span()
            )
            for found in _TOKEN.finditer(words)
        ]
        self._ahead = [FormulaToken(END, "", len(words), len(words)), *reversed(tokens)]

    def formula(self, loosest: int, depth: int) -> ParseTree:
        """As much as is joined by operators that bind no more loosely than `loosest`."""
        if depth > limits.FORMULA_DEPTH:
            raise NestedTooDeeply(self._ahead[-1])
        left, tightest = self._operand(loosest, depth), _PRODUCT
        if left.kind == "denial":
            tightest = _BOTH
        while (infix := _INFIXES.get(self._ahead[-1].kind)) and loosest <= infix[0] <= tightest:
            (level, kind), operator = infix, self._ahead.pop()
            right = self.formula(level + 1, depth + 1)
            parts: tuple[ParseTree | str, ...] = left, right
            if kind == "operation":
                parts = left, operator.words, right
            elif kind == "conditional":
                self.need("else")
                parts = *parts, (right := self.formula(_CHOICE, depth + 1))
            left = ParseTree(kind, left.start, right.end, parts)
            tightest = level - 1 if level in (_CHOICE, _COMPARISON) else level
        return left

    def need(self, kind: str) -> FormulaToken:
        if not (token := self._take(kind)):
            raise UnexpectedToken(self._ahead[-1])
        return token

    def _take(self, kind: str) -> FormulaToken | None:
        return self._ahead.pop() if self._ahead[-1].kind == kind else None

    def _operand(self, loosest: int, depth: int) -> ParseTree:
        first = self._ahead.pop()
        if first.kind == "not" and loosest <= _DENIAL:
            inner = self.formula(_DENIAL, depth + 1)
            return ParseTree("denial", first.start, inner.end, (inner,))
        if first.kind in ("+", "-"):
            inner = self.formula(_SIGNED, depth + 1)
            return ParseTree("signed", first.start, inner.end, (first.words, inner))
        atom = self._atom(first, depth)
        while self._take("."):
            name = self.need("NAME")
            atom = ParseTree("attribute", first.start, name.end, (atom, name.words))
        return atom

    def _atom(self, first: FormulaToken, depth: int) -> ParseTree:
        if first.kind in _LITERALS:
            return ParseTree(_LITERALS[first.kind], first.start, first.end, (first.words,))
        if first.kind == "(":
            inner = self.formula(_CHOICE, depth + 1)
            return ParseTree("group", first.start, self.need(")").end, (inner,))
        if first.kind == "[":
            items, end = self._items("]", depth)
            return ParseTree("list", first.start, end, tuple(items))
        if first.kind != "NAME":
            raise UnexpectedToken(first)
        if self._take("("):
            arguments, end = self._items(")", depth)
            return ParseTree("call", first.start, end, (first.words, *arguments))
        if mark := self._take("!"):
            return ParseTree("exploding", first.start, mark.end, (first.words,))
        return ParseTree("name", first.start, first.end, (first.words,))

    def _items(self, closing: str, depth: int) -> tuple[list[ParseTree], int]:
        """Formulas with commas between them, and where the closing bracket ends."""
        items = [] if self._ahead[-1].kind == closing else [self.formula(_CHOICE, depth + 1)]
        while self._take(","):
            items.append(self.formula(_CHOICE, depth + 1))
        return items, self.need(closing).end
