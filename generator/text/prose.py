"""What holds for any text of a game: its `{{ formulas }}` are filled in, and its sums are right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ...engine.formulas.evaluate import to_pass_on
from ...engine.formulas.parser import parse
from ...engine.formulas.scope import Scope
from ...engine.formulas.syntax import Formula
from ...engine.formulas.validate import review
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.source.errors import RuleError
from ...engine.source.limits import LARGEST_NUMBER
from ...engine.source.normalise import plain
from ...engine.source.places import Place, Text, as_text, has_formulas, place_of
from ..common import limits
from ..common.problems import Problem, Severity
from .claim_log import ClaimingText, log_claims
from .claims import FORMULA, Claim, ClaimKind, find_claims, without_brackets

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,18})?"
_SUM = re.compile(
    rf"(?<![\w.,/^)])(?P<terms>(?:(?<![\w)] )-)?{_NUMBER}(?:\s{{0,3}}[-+*]\s{{0,3}}{_NUMBER}){{1,200}}+)"
    rf"\s*=\s*\**(?P<total>-?{_NUMBER})(?![\w%/]|[.,]\d|\s*[-+*] ?\d)"
)
_RANGE = re.compile(r"(\d+)-(\d+)")
_RUNS_ON = re.compile(r"[\w)♠♥♦♣!%] ?[-+*/] ?$")


def formula_of(words: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> Formula:
    """A formula over the game's values and `names`, parsed and checked."""
    formula = _parsed(words, place_of(words), tuple(book.characters))
    for error in review(formula, book, dict.fromkeys([*book.characters, *(names or {})])):
        raise error
    return formula


@lru_cache(maxsize=4096)
def _parsed(words: str, _place: Place | None, sides: tuple[str, ...]) -> Formula:
    """A text that is filled in for every row or square gives the same formula, which is compiled once."""
    return parse(words, sides)


def scope_of(book: Rulebook, names: Mapping[str, Any] | None = None) -> Scope:
    return Scope(book, {**{name: name for name in book.characters}, **(names or {})})


def value_of(words: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> Any:
    """Dice come back unrolled, so that `{{ damage }}` prints as `2d6+1`."""
    return to_pass_on(formula_of(words, book, names), scope_of(book, names))


def fill(text: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> str:
    """A text with each `{{ formula }}` worked out."""
    if "{{" not in text or not has_formulas(text):
        return str(text)
    whole = as_text(text)
    added = 0

    def filled(outer: Text, *, is_fetched: bool = False) -> str:
        def worked_out(found: re.Match[str]) -> str:
            nonlocal added
            value = value_of(outer.cut(*found.span(1)), book, names)
            words = written(value, conjunction=book.conjunction)
            if (added := added + len(words)) > limits.FILLED_CHARACTERS:
                most = f"{limits.FILLED_CHARACTERS:,} characters"
                raise RuleError(f"what is filled in here passes the limit of {most}", whole.cut(0, 1))
            # Words from a table or a value may hold formulas of their own.
            has_its_own = not is_fetched and isinstance(value, str) and "{{" in value
            return filled(as_text(value), is_fetched=True) if has_its_own else words

        if (opened := outer.rfind("{{")) > outer.rfind("}}"):
            raise RuleError(
                "these braces are never closed", outer.cut(opened, opened + 2), "end them with }}"
            )
        return FORMULA.sub(worked_out, outer)

    return filled(whole)


def markdown_of(text: str, book: Rulebook, names: Mapping[str, Any] | None = None) -> str:
    """A rule's prose as it prints: filled in, and without the brackets of its claims."""
    if "[" not in text:
        return fill(text, book, names)
    whole = as_text(text)
    claims = find_claims(whole, in_example=False)
    if any(claim.is_checked for claim in claims):
        log_claims(ClaimingText(whole, names or {}))
    return without_brackets(whole, claims, lambda piece: fill(piece, book, names))


def without_claims(text: Text, book: Rulebook, names: Mapping[str, Any]) -> Text:
    """A cell or a layout's text without the brackets of its claims. Any `{{ }}` is left to fill in.

    Card text has brackets of its own, as in `[Attack](melee)`. Those that name nothing stay as typed.
    """
    try:
        claims = find_claims(text, in_example=False)
    except RuleError:
        return text
    as_typed = [claim for claim in claims if claim.is_checked and not _can_be_judged(claim, book, names)]
    if any(claim.is_checked for claim in claims):
        log_claims(ClaimingText(text, names, frozenset(claim.start for claim in as_typed)))
    stripped = [claim for claim in claims if claim not in as_typed and claim.kind is not ClaimKind.LINK]
    return Text.at(without_brackets(text, stripped, str), text.place) if stripped else text


def _can_be_judged(claim: Claim, book: Rulebook, names: Mapping[str, Any]) -> bool:
    try:
        formula = formula_of(claim.formula, book, names)
    except RuleError:
        return claim.kind is ClaimKind.CHANCE
    return claim.kind is ClaimKind.CHANCE or bool(formula.names())


def wrong_sums(text: Text, shown: str) -> Iterator[Problem]:
    """`shown` is the text as it prints."""
    readable, typed, after = plain(shown), plain(text), 0
    for found in _SUM.finditer(readable) if "=" in shown else ():
        if _RUNS_ON.search(readable[max(0, found.start() - 4) : found.start()]):
            continue
        if _is_a_range(found):
            continue
        total = _add_up(found["terms"])
        if total != Fraction(found["total"].replace(",", "")):
            # Formulas before the total have changed its offset, so look for it in the text as written.
            stated = re.compile(rf"=\s*\**({re.escape(found['total'])})(?!\d)")
            start = max(after, typed.find(found[0], after))
            spot = stated.search(typed, start)
            place, after = (text.cut(*spot.span(1)), spot.end()) if spot else (text, after)
            is_whole = total.denominator == 1 or abs(total) > LARGEST_NUMBER
            right = written(round(total) if is_whole else float(total))
            message = f"the text says {found['total']}, but {' '.join(found['terms'].split())} is {right}"
            # A book without rules asked for no check, and is not held up by one.
            yield Problem(
                message, place.place, severity=Severity.WRONG if has_formulas(text) else Severity.WARNING
            )


def _is_a_range(found: re.Match[str]) -> bool:
    """`1-2 = 1 wound` and `91-00 = 5 gems` give a result for a range of rolls. A subtraction has spaces."""
    ends = _RANGE.fullmatch(found["terms"])
    return ends is not None and (ends[2] == "00" or int(ends[1]) < int(ends[2]))


def _add_up(terms: str) -> Fraction:
    total = Fraction()
    for sign, product in re.findall(r"([-+]?)([^-+]+)", re.sub(r"[\s,]", "", terms)):
        value = Fraction(-1 if sign == "-" else 1)
        for factor in product.split("*"):
            value *= Fraction(factor)
        total += value
    return total
