"""Judging the claims of one text, in story order."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ...engine.formulas.evaluate import to_pass_on
from ...engine.formulas.parser import parse
from ...engine.formulas.syntax import Attribute, Formula
from ...engine.formulas.validate import review
from ...engine.formulas.values import truth
from ...engine.runtime.rule import Rule
from ...engine.runtime.trace import written
from ...engine.source.errors import ErrorKind, RuleError, Unscripted
from ...engine.source.places import Text, place_of
from ..common import limits
from ..common.problems import Problem, Severity
from ..text.claims import Claim, Kind
from ..text.prose import fill
from .agreement import disagreement, mentions
from .amounts import adds_up, counts
from .chances import restate
from .sentences import slips, tokens
from .spelling import Spelling
from .timeline import Moment, NotYet, Said, Timeline

if TYPE_CHECKING:
    from ...engine.odds import Odds

_ORDER_HINT = "claims are read in story order: tell things in the order in which they happen"


@dataclass(frozen=True)
class Verdict:
    claim: Claim
    problem: Problem | None = None
    correction: str | None = None
    """The claim's words as the engine would put them, where it can."""
    sides: frozenset[str] = frozenset()
    """Whom it is about."""
    is_result: bool = True
    """False if it only repeats an input."""
    is_unscripted: bool = False


@dataclass
class Judge:
    """`cursor` is the moment of the last claim that held: the next must hold then or later."""

    spelling: Spelling
    timeline: Timeline
    odds: Callable[[Formula], Odds]
    rule: Rule | None = None
    outcomes: Collection[str] = ()
    stopped: Unscripted | None = None
    """Why the run did not finish, if it did not."""
    cursor: int = 0

    def verdicts(self, claims: list[Claim]) -> Iterator[Verdict]:
        checked = [claim for claim in claims if claim.is_checked]
        if len(checked) > limits.CLAIMS_IN_A_TEXT:
            message = f"this text passes the limit of {limits.CLAIMS_IN_A_TEXT:,} claims"
            raise RuleError(message, checked[limits.CLAIMS_IN_A_TEXT], "split it")
        for n, claim in enumerate(checked):
            try:
                words = self._filled(claim.words)
                if claim.kind is Kind.SENTENCE:
                    yield self._sentence(claim, words)
                elif claim.kind is Kind.CHANCE:
                    yield self._chance(claim, words)
                else:
                    yield self._formula(claim, words, checked[n:])
            except Unscripted as error:
                hint = "script it under `given`, or claim its chance: [58%](chance: …)"
                verdict = _wrong(claim, f"this claim rests on something unscripted: {error.message}", hint)
                yield replace(verdict, is_unscripted=True)
            except RuleError as error:
                yield Verdict(claim, Problem.of(error, at=claim))

    def _filled(self, words: Text) -> Text:
        return Text.at(fill(words, self.spelling.book), words.place) if "{{" in words else words

    def _parse(self, claim: Claim) -> Formula:
        book, timeline = self.spelling.book, self.timeline
        formula = parse(claim.formula, [*timeline.sides, *book.characters])
        labels: Mapping[str, Collection[str]] = self.rule.labels if self.rule else {}
        names = {name: labels.get(name) for name in (*timeline.notes, *timeline.sides, *book.characters)}
        names |= {
            role: [*timeline.sides, "nobody"]
            for role in ("winner", "loser")
            if role in names and role not in labels
        }
        for error in review(formula, book, names, names):
            if self.stopped is None or error.kind is not ErrorKind.UNKNOWN_NAME:
                raise error
            if claim.kind is not Kind.CHANCE:
                raise self.stopped
        return formula

    def _chance(self, claim: Claim, words: Text) -> Verdict:
        odds = self.odds(self._parse(claim))
        if not odds.exact:
            raise RuleError("this chance could only be estimated", claim.formula, "script more of the run")
        if not all(isinstance(outcome, bool | str) for outcome in odds.outcomes):
            raise RuleError(
                "a chance needs a condition", claim.formula, "compare it with something: total >= 8"
            )
        chance = sum((share for outcome, share in odds.outcomes.items() if truth(outcome)), Fraction())
        # Explosions are cut off, so a chance such as 62.5% is known only to lie in a hair's breadth.
        forms = [restate(words, bound) for bound in (chance + Fraction(odds.unresolved), chance)]
        if odds.unresolved and "%" not in words:
            forms.insert(0, restate(words, chance.limit_denominator(10_000)))
        if words == forms[0]:
            return Verdict(claim)
        return _wrong(claim, f"the text says {words}, the rules say {forms[0]}", correction=forms[0])

    def _formula(self, claim: Claim, words: Text, from_here: list[Claim]) -> Verdict:
        formula, seen = self._parse(claim), list[tuple[Any, Moment]]()
        stray = None
        for value, moment in self._readings(formula, self.cursor):
            seen.append((value, moment))
            if value is True:
                stray = disagreement(words, formula, moment, self.outcomes)
            if (value is True and stray is None) or self._is_spelt(words, value, formula):
                self.cursor = moment.moment
                sides = frozenset(side for _, side, _ in moment.read if side)
                is_result = any(
                    not (first and self.rule and self.rule.is_input(n)) for n, _, first in moment.read
                )
                return Verdict(claim, sides=sides, is_result=is_result)
        if stray is not None:
            hint = "name the same side first in both, and only what the condition bears out"
            return _wrong(claim, f'"{stray}" does not agree with the condition {formula}', hint, at=stray)
        if not seen:
            raise self.stopped or RuleError(f"{formula} has no value at this point", formula, _ORDER_HINT)
        # Of several claims on one changing value, the last is about its last value.
        alike = sum(other.formula == claim.formula for other in from_here)
        value, moment = seen[max(0, len(seen) - alike)]
        if value is False:
            return _wrong(claim, f"the rules say otherwise: {formula} is not so", _state_of(moment))
        right = self.spelling.respell(words, value)
        earlier = any(self._is_spelt(words, value, formula) for value, _ in self._readings(formula, 0))
        hint = (
            _ORDER_HINT if earlier else _jack_hint(words, lambda other: self._is_spelt(other, value, formula))
        )
        if not hint and isinstance(value, str) and not mentions(words, self.outcomes, any_case=True):
            hint = "if that is your word for it, list it under the game's `synonyms`"
        elif not hint and len(words.split()) > len(right.split()):
            hint = "keep the brackets around the value alone"
        return _wrong(claim, f"the text says {words}, the rules say {right}", hint, right)

    def _is_spelt(self, words: str, value: Any, formula: Formula) -> bool:
        spelling, timeline = self.spelling, self.timeline
        return not isinstance(value, bool) and (
            spelling.spells(words, value)
            or counts(words, value, formula, spelling, [*timeline.sides, *self.outcomes])
            or adds_up(words, value, timeline, spelling)
        )

    def _readings(self, formula: Formula, start: int) -> Iterator[tuple[Any, Moment]]:
        """The formula's value at each moment from `start` on at which it has one."""
        names = formula.names() | {node.name for node in formula.walk() if isinstance(node, Attribute)}
        failure, any_read = None, False
        for index in self.timeline.moments(names, start):
            moment = Moment(self.spelling.book, self.timeline, index)
            try:
                value = to_pass_on(formula, moment)
            except NotYet:
                continue
            except RuleError as error:
                failure = error
                continue
            any_read = True
            yield value, moment
        if failure and (not any_read or isinstance(failure, Unscripted)) and start == self.cursor:
            raise failure

    def _sentence(self, claim: Claim, words: Text) -> Verdict:
        standing = [said for said in self.timeline.said if said.end > self.cursor]
        near = []
        for said in standing:
            found = slips(words, said.sentence, self.spelling)
            if found == ():
                self.cursor = max(self.cursor, said.start)
                return Verdict(claim, sides=frozenset(filter(None, [said.sentence.side])))
            near.append((found, said))
        if self._is_said(words, self.timeline.said):
            return _wrong(claim, f'the rules do say "{words}", but earlier than this', _ORDER_HINT)
        if self.stopped and not any(found and len(found) == 1 for found, _ in near):
            raise self.stopped
        if not near:
            return _wrong(claim, "the rule says nothing here", "to claim a value, name it: [12](total)")
        found, said = max(near, key=lambda pair: _likeness(words, pair[1]) + bool(pair[0]) / 4)
        right = str(said.sentence)
        hint = _jack_hint(words, lambda other: self._is_said(Text(other), standing))
        if not found or len(found) > 2:
            verdict = _wrong(claim, f'the rules never say "{words}"', hint or f'the nearest is "{right}"')
            return replace(verdict, correction=right) if found or _likeness(words, said) >= 0.5 else verdict
        slip = found[0]
        message = (
            f"the text says {slip.words}, the rules say {self.spelling.respell(slip.words, slip.slot.value)}"
        )
        return _wrong(claim, message, hint or f'the whole sentence is "{right}"', right, slip.words)

    def _is_said(self, words: Text, among: list[Said]) -> bool:
        return any(slips(words, said.sentence, self.spelling) == () for said in among)


def _wrong(
    claim: Claim, message: str, hint: str = "", correction: str | None = None, at: object = None
) -> Verdict:
    problem = Problem(" ".join(message.split()), place_of(at) or claim.place, hint, Severity.WRONG)
    return Verdict(claim, problem, correction)


def _likeness(words: str, said: Said) -> float:
    """A plural counts as its singular: "1 wound" is near to "2 wounds"."""
    stems = ([token.removesuffix("s") for token in tokens(text)] for text in (words, str(said.sentence)))
    return SequenceMatcher(None, next(stems), next(stems)).ratio()


def _jack_hint(words: str, holds: Callable[[str], bool]) -> str:
    joker = re.sub(r"\bJ\b", "Joker", words)
    return "J is a Jack; this would hold if it were written Joker" if joker != words and holds(joker) else ""


def _state_of(moment: Moment) -> str:
    timeline = moment.timeline
    return ", ".join(
        f"{side}{'.' * bool(side)}{name} is {written(timeline.value(name, side, moment.moment)[0])}"
        for name, side, _ in dict.fromkeys(moment.read)
    )
