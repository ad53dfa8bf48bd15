"""What is learnt about each claim of a text."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from ...engine.source.errors import ErrorKind
from ...engine.source.places import Text, place_of
from ..common.problems import Problem, Severity
from ..model.formats import Format
from ..text.claims import Claim
from .agreement.facts import Certainty
from .agreement.sentences import Match
from .readings import Reading, Readings
from .wording.writing import Edit


class Objection(NamedTuple):
    message: str
    hint: str = ""
    certainty: Certainty | Severity = Certainty.FALSE
    """A severity is the same in every format."""
    at: object = None

    def as_problem(self, form: Format, at: object = None) -> Problem:
        doubts: dict[object, Severity] = {
            Certainty.DOUBTFUL_CLAIM: form.doubtful_claim,
            Certainty.DOUBTFUL_WORDING: form.doubtful_wording,
        }
        severity = self.certainty if isinstance(self.certainty, Severity) else form.false_claim
        kind = ErrorKind.FORMAT if self.certainty in doubts else ErrorKind.OTHER
        place, severity = place_of(self.at) or place_of(at), doubts.get(self.certainty, severity)
        return Problem(" ".join(self.message.split()), place, self.hint, severity, kind)


class ChanceOf(NamedTuple):
    """What a condition such as `not hit` or `winner == "Heron"` asks about."""

    step: str
    word: str
    """The step's own name if it is a yes or a no, or else the word that it is compared with."""
    happens: bool


@dataclass(eq=False)
class JudgedClaim:
    """One claim while its text is being judged."""

    claim: Claim
    words: Text
    """With any `{{ }}` filled in."""
    objection: Objection | None = None
    readings: Readings | None = None
    agreeing: list[Reading] = field(default_factory=list)
    """The readings that its words state."""
    matches: list[Match] = field(default_factory=list)
    """For a sentence: each time that the rule said it."""
    chance_of: ChanceOf | None = None
    """For a chance: what it is the chance of, if that is one step."""
    correction: str | None = None
    is_unscripted: bool = False
    extent: tuple[int, int] | None = None
    """The text that it accounts for, if that goes beyond its brackets."""

    @property
    def sides(self) -> frozenset[str]:
        """Whom it is about."""
        if self.matches:
            return frozenset(filter(None, (match.said.sentence.side for match in self.matches)))
        return self.agreeing[-1].sides if self.agreeing else frozenset()

    @property
    def is_last(self) -> bool:
        return self.readings is not None and self.readings.last in self.agreeing


class Verdict(Struct, frozen=True):
    claim: Claim
    problem: Problem | None = None
    correction: str | None = None
    """The claim's words put right, if there is exactly one way."""
    is_result: bool = True
    """False if it only repeats an input."""
    is_unscripted: bool = False
    other_edits: tuple[tuple[Text, Edit], ...] = ()
    """What the correction changes in the text around the brackets: a plural or an article."""
