"""What an example's text says outside its claims, where nothing would check it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from ...engine.components.cards import CARD_WORDS
from ...engine.components.dice_notation import DICE_IN_PROSE
from ...engine.source.normalise import folded, plain
from ...engine.source.places import Text
from ..common.problems import Problem, Severity
from ..text.claims import FORMULA, NARRATION, Claim, Kind
from .agreement import Finder, blank_out, mentions
from .numbers import FROM_TWO_UP
from .verdicts import Verdict

_LIST_NUMBER = re.compile(r"^[ \t]*\d+[.)](?=[ \t])", re.MULTILINE)
_QUANTITY = re.compile(rf"{DICE_IN_PROSE}!?|\d+(?:[.,]\d+)*[^\s\0,.;:!?)*_]*")
_SENTENCE_END = re.compile(r"[.!?][\"'*_)]*\s|\n\s*\n|\n\s*[-*] ")
_BEFORE_A_LABEL = "in|on|at|of|for|by|to|and|see|from|after|before|until|during"
_CLAIM_IT = "claim it, as in [12](total); or if it is only colour, write [{}](flavour)"


@dataclass(frozen=True)
class Vocabulary:
    names: Collection[str]
    """Sides, characters and rows: whatever is in a name is only a name."""
    outcomes: Collection[str]
    labels: Collection[str]
    """Words such as Turn, which a number may follow."""


def unclaimed(text: Text, claims: list[Claim], vocabulary: Vocabulary) -> Iterator[Problem]:
    rest = _outside(text, claims)
    labels = "|".join(map(re.escape, vocabulary.labels)) or "(?!)"
    outcomes = {folded(outcome) for outcome in vocabulary.outcomes}
    names = [n for n in vocabulary.names if n in text and folded(n) not in outcomes]
    rest = _without(rest, mentions(rest, names))
    # "Turn 2" and "in round 2" are labels, but "this turn 12 wounds" is not.
    label = rf"(?:\b(?=(?-i:[A-Z]))|\b(?:{_BEFORE_A_LABEL})\s+)(?:{labels})\s+(?:\d+|{FROM_TWO_UP.pattern})"
    rest = _without(rest, re.finditer(label, rest, re.IGNORECASE))
    searches: list[tuple[Finder, Severity]] = [
        (_unmistakable_cards, Severity.WRONG),
        (_QUANTITY.finditer, Severity.WRONG),
        (partial(mentions, names=vocabulary.outcomes, any_case=True), Severity.WARNING),
        (FROM_TWO_UP.finditer, Severity.WARNING),
    ]
    for find, severity in searches:
        found = list(find(rest))
        for one in found:
            words = text.cut(*one.span())
            shown = " ".join(words.split())
            message = f'"{shown}" is outside any claim, so nothing checks it'
            yield Problem(message, words.place, _CLAIM_IT.format(shown), severity)
        rest = _without(rest, found)


def misattributed(text: Text, verdicts: Iterable[Verdict], sides: Collection[str]) -> Iterator[Problem]:
    """Claims about one side, in a sentence that names only another."""
    verdicts = list(verdicts)
    targets = [(v.claim.start + len(v.claim.words) + 2, v.claim.end) for v in verdicts]
    shown = blank_out(plain(text), targets)
    unbroken = _without(shown, mentions(shown, sides))  # Dr. Voss
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(unbroken)), len(shown) + 1]
    for verdict in verdicts:
        index = bisect_right(ends, verdict.claim.start)
        named = {
            folded(found[0]): found[0] for found in mentions(shown[ends[index - 1] : ends[index]], sides)
        }
        if verdict.sides and named and not any(folded(side) in named for side in verdict.sides):
            about, others = " and ".join(sorted(verdict.sides)), " and ".join(named.values())
            message = f"this claim is about {about}, but its sentence names only {others}"
            yield Problem(message, verdict.claim.place, f"name {about} in the sentence", Severity.WARNING)


def narration(text: Text, claims: list[Claim]) -> list[Text]:
    """All that is exempt from checking, for the audit to list."""
    lines = [text.cut(*line.span()).trimmed() for line in NARRATION.finditer(text)]
    return [*lines, *(claim.words for claim in claims if claim.kind is Kind.FLAVOUR)]


def _outside(text: Text, claims: list[Claim]) -> str:
    """A link's target is Markdown's, but its words are read like any others."""
    spans = [(c.start + (len(c.words) + 1 if _is_link(text, c) else 0), c.end) for c in claims]
    rest = blank_out(plain(text), spans)
    for pattern in (NARRATION, FORMULA, _LIST_NUMBER):
        rest = _without(rest, pattern.finditer(rest))
    return rest


def _is_link(text: Text, claim: Claim) -> bool:
    return claim.kind is Kind.LINK and text[claim.start - 1 : claim.start] != "!"


def _without(text: str, found: Iterable[re.Match[str]]) -> str:
    return blank_out(text, [one.span() for one in found])


def _unmistakable_cards(text: str) -> Iterator[re.Match[str]]:
    """`As`, `ah` and `Joker` are words too."""
    for found in CARD_WORDS.finditer(text):
        card = found[0]
        if not card.isalpha() or (len(card) == 2 and card.isupper() and card not in ("AS", "AD", "AH")):
            yield found
