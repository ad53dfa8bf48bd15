"""What holds for any text of a game: its `{{ formulas }}` are filled in, and its sums are right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from ...engine.errors import RuleError
from ...engine.formulas.evaluate import to_pass_on
from ...engine.formulas.parser import parse
from ...engine.formulas.review import review
from ...engine.formulas.scope import Scope
from ...engine.formulas.syntax import Formula
from ...engine.places import Text, as_text
from ...engine.rulebook import Rulebook
from ...engine.trace import written
from ...engine.typed import plain
from ..problems import Problem, Severity
from .claims import FORMULA, find_claims, without_brackets

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_SUM = re.compile(
    rf"(?<![\w.,/^)])(?P<terms>(?:(?<![\w)] )-)?{_NUMBER}(?:\s{{0,3}}[-+*]\s{{0,3}}{_NUMBER}){{1,200}}+)"
    rf"\s*=\s*\**(?P<total>-?{_NUMBER})(?![\w%/]|[.,]\d|\s*[-+*] ?\d)"
)
_RUNS_ON = re.compile(r"[\w)♠♥♦♣!%] ?[-+*/] ?$")


def formula_of(words: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> Formula:
    """A formula over the game's values and `names`, parsed and checked."""
    formula = parse(words, book.characters)
    for error in review(formula, book, dict.fromkeys([*book.characters, *(names or {})])):
        raise error
    return formula


def scope_of(book: Rulebook, names: Mapping[str, Any] | None = None) -> Scope:
    return Scope(book, {**{name: name for name in book.characters}, **(names or {})})


def value_of(words: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> Any:
    """Dice come back unrolled, so that `{{ damage }}` prints as `2d6+1`."""
    return to_pass_on(formula_of(words, book, names), scope_of(book, names))


def fill(text: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> str:
    """A text with each `{{ formula }}` worked out."""
    if "{{" not in text:
        return str(text)
    whole = as_text(text)
    if (opened := whole.rfind("{{")) > whole.rfind("}}"):
        raise RuleError("these braces are never closed", whole.cut(opened, opened + 2), "end them with }}")

    def worked_out(found: re.Match[str]) -> str:
        value = value_of(whole.cut(*found.span(1)), book, names)
        if not isinstance(value, str) or "{{" not in value:
            return written(value)
        # Words from a table or a value may hold formulas of their own.
        inner = as_text(value)
        return FORMULA.sub(lambda own: written(value_of(inner.cut(*own.span(1)), book, names)), inner)

    return FORMULA.sub(worked_out, whole)


def markdown_of(text: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> str:
    """A rule's prose as it prints: filled in, and without the brackets of its claims."""
    if "[" not in text:
        return fill(text, book, names)
    whole = as_text(text)
    return without_brackets(
        whole, find_claims(whole, in_example=False), lambda piece: fill(piece, book, names)
    )


def wrong_sums(text: Text, shown: str) -> Iterator[Problem]:
    """`shown` is the text as it prints."""
    readable, after = plain(shown), 0
    for found in _SUM.finditer(readable) if "=" in shown else ():
        if _RUNS_ON.search(readable[max(0, found.start() - 4) : found.start()]):
            continue
        total = _add_up(found["terms"])
        if total != Fraction(found["total"].replace(",", "")):
            # Formulas before the total have changed its offset, so look for it in the text as written.
            stated = re.compile(rf"=\s*\**({re.escape(found['total'])})(?!\d)")
            start = max(after, plain(text).find(found[0], after))
            spot = stated.search(plain(text), start)
            place, after = (text.cut(*spot.span(1)), spot.end()) if spot else (text, after)
            right = written(int(total) if total.denominator == 1 else float(total))
            message = f"the text says {found['total']}, but {' '.join(found['terms'].split())} is {right}"
            yield Problem(message, place.place, severity=Severity.WRONG)


def _add_up(terms: str) -> Fraction:
    total = Fraction()
    for sign, product in re.findall(r"([-+]?)([^-+]+)", re.sub(r"[\s,]", "", terms)):
        value = Fraction(-1 if sign == "-" else 1)
        for factor in product.split("*"):
            value *= Fraction(factor[:100])
        total += value
    return total
