"""Judging the claims of one text."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.formulas.syntax import Attribute, Call, Dice, Formula
from ...engine.formulas.values import truth
from ...engine.runtime.trace import written
from ...engine.source.errors import RuleError, Unscripted
from ...engine.source.normalise import name_of, plain
from ...engine.source.places import Text
from ..common import limits
from ..common.problems import Severity
from ..text.claims import Claim, ClaimKind, find_claims
from ..text.links import is_page_name
from ..text.prose import fill
from .agreement.chances import can_be_restated, restate
from .agreement.conditions import without_not
from .agreement.facts import Certainty, Facts, Fault
from .agreement.respelling import as_said, could_be_meant, respelled
from .agreement.terms import Terms
from .agreement.values import fault_in
from .events import event_of, opposite_event
from .findings import JudgedClaim, Objection, Verdict
from .moments import doubt_moments, says_new, says_starting, values_of
from .neighbours import denial_at_end, neighbours_of, outcome_across, tells_one_face
from .readings import Reading, Readings, parse_claim, readings_of
from .sentence_claims import jack_hint, judge_sentence
from .sides import doubt_sides
from .statements.account import Account
from .statements.judging import doubts_in
from .statements.rankings import doubt_rankings
from .story import ToldText, span_of_words
from .thresholds import threshold_objection
from .timeline import Stretch, state_of
from .wording.pieces import Sort
from .wording.writing import Edit, agreeing_article, agreeing_noun, edited

if TYPE_CHECKING:
    from ...engine.odds import Odds


class JudgedText(NamedTuple):
    story: ToldText
    claims: list[JudgedClaim]
    objections: list[Objection]
    """To statements that hold no claim."""


@dataclass(frozen=True, eq=False)
class Judge:
    """Holds texts to one beat of a run. Outside an example, the stretch is empty."""

    terms: Terms
    stretch: Stretch
    odds: Callable[[Formula], Odds]
    stopped: Unscripted | None = None
    """Why the run did not finish, if it did not."""
    named_before: Sequence[str] = ()
    """The sides of the last sentence of the beat before."""
    names: Mapping[str, Any] = field(default_factory=dict)
    """What else a formula may name, such as the columns of a card's row."""
    in_example: bool = True
    names_at_the_end: Sequence[str] = ()
    """Those of a whole game, such as `winner`. A chance may name them while the game goes on."""
    _known: dict[str, Readings] = field(default_factory=dict, init=False)

    def findings(self, text: Text) -> JudgedText:
        claims = find_claims(text, in_example=self.in_example)
        checked = [claim for claim in claims if claim.is_checked and not self._names_a_page(claim)]
        if len(checked) > limits.CLAIMS_IN_A_TEXT:
            message = f"this text passes the limit of {limits.CLAIMS_IN_A_TEXT:,} claims"
            raise RuleError(message, checked[limits.CLAIMS_IN_A_TEXT], "split it")
        story = ToldText(text, claims, self.terms, self.named_before)
        found = [self._finding(claim, story) for claim in checked]
        doubt_sides(found, story)
        account = Account(story, found, self.stretch) if self.in_example or found else None
        if account:
            doubt_rankings(account)
        doubt_moments(found, story, self.stretch)
        for finding in (one for one in found if one.objection is None and one.agreeing):
            finding.objection = threshold_objection(finding, story)
        unattached = []
        for objection, doubted in doubts_in(account) if account else ():
            for finding in doubted:
                finding.objection = objection
            unattached += [objection] * (not doubted)
        return JudgedText(story, found, unattached)

    def _names_a_page(self, claim: Claim) -> bool:
        """Such a link prints as its words, as a claim does, so only the judging must tell them apart."""
        if claim.kind is not ClaimKind.FORMULA or self.in_example or self.stretch.end:
            return False
        book = self.terms.book
        names = [*book.values, *self.names, *map(name_of, (*book.tables, *book.characters))]
        return is_page_name(claim.words, claim.formula, names)

    def verdicts(self, text: Text, findings: Sequence[JudgedClaim] | None = None) -> list[Verdict]:
        findings = self.findings(text).claims if findings is None else findings
        form, edits = self.terms.game.format_at(text), self._sure_corrections(text, findings)
        return [
            Verdict(
                one.claim,
                one.objection and one.objection.as_problem(form, one.claim),
                one.correction if one in edits else None,
                not one.agreeing or one.agreeing[-1].is_result,
                one.is_unscripted,
                tuple((text, edit) for edit in edits.get(one, ())[1:]),
            )
            for one in findings
        ]

    def _sure_corrections(
        self, text: Text, findings: Sequence[JudgedClaim]
    ) -> dict[JudgedClaim, Sequence[Edit]]:
        """Those that leave no doubt about their claims once they are all made."""
        edits = {
            one: self._edits_for(one, one.correction, text) for one in findings if one.correction is not None
        }
        if not edits:
            return {}
        try:
            after = self.findings(Text(edited(text, [edit for own in edits.values() for edit in own]))).claims
        except RuleError:
            return {}
        pairs = zip(findings, after, strict=True) if len(after) == len(findings) else ()
        return {old: edits[old] for old, new in pairs if old in edits and new.objection is None}

    def _edits_for(self, finding: JudgedClaim, right: str, text: Text) -> list[Edit]:
        claim, vocabulary = finding.claim, self.terms.vocabulary
        edits = [
            Edit(*span_of_words(claim, text), right),
            *agreeing_article(text, claim.start, right, vocabulary),
        ]
        old, new = (self.terms.lexicon.read(words)[-1:] for words in (finding.words, right))
        if (
            old
            and new
            and old[0].is_firm_number
            and new[0].sort is Sort.NUMBER
            and new[0].form is old[0].form
        ):
            is_counting = old[0].text[-1].isdigit() or old[0].text in vocabulary.cardinals
            if is_counting and (abs(old[0].value) == 1) != (abs(new[0].value) == 1):
                edits += agreeing_noun(text, claim.end, new[0].value, vocabulary)
        return edits

    def _finding(self, claim: Claim, story: ToldText) -> JudgedClaim:
        finding = JudgedClaim(claim, claim.words)
        try:
            if "{{" in claim.words:
                finding.words = Text.at(fill(claim.words, self.terms.book, self.names), claim.place)
            if claim.kind is ClaimKind.SENTENCE:
                judge_sentence(finding, self.terms, self.stretch, self.stopped)
                self._doubt_denied_sentence(finding, story)
            elif claim.kind is ClaimKind.CHANCE:
                self._chance(finding, story)
            else:
                self._value(finding, story)
        except Unscripted as error:
            hint = "script it under `given`, or claim its chance: [58%](chance: …)"
            finding.objection = Objection(f"this claim rests on something unscripted: {error.message}", hint)
            finding.is_unscripted = True
        except RuleError as error:
            finding.objection = Objection(error.message, error.hint, Severity.UNUSABLE, error.place)
        return finding

    def _doubt_denied_sentence(self, finding: JudgedClaim, story: ToldText) -> None:
        start = story.range_of(finding.claim).start
        nearly = [
            p.text
            for p in story.pieces[max(0, start - 1) : start]
            if p.text in self.terms.vocabulary["nearly"]
        ]
        denial = "".join(nearly) or denial_at_end(plain(story.text[: finding.claim.start]), self.terms)
        if finding.matches and denial:
            message = f'the rules do say "{finding.words}", but the text has "{denial.strip()}" before it'
            finding.objection = Objection(message, "", Certainty.DOUBTFUL_WORDING)

    def _parse(self, claim: Claim) -> tuple[Formula, dict[str, Formula]]:
        names = [*self.names, *(self.names_at_the_end if claim.kind is ClaimKind.CHANCE else ())]
        return parse_claim(claim, self.terms, self.stretch, names, self.stopped)

    def _chance(self, finding: JudgedClaim, story: ToldText) -> None:
        claim, words = finding.claim, finding.words
        condition, earlier = self._parse(claim)
        if earlier:
            raise RuleError("a chance cannot use `before`", claim.formula, "write the number itself")
        odds, finding.chance_of = self.odds(condition), event_of(condition)
        if not odds.exact:
            raise RuleError("this chance could only be estimated", claim.formula, "script more of the run")
        if not all(isinstance(outcome, bool | str) for outcome in odds.outcomes):
            raise RuleError(
                "a chance needs a condition", claim.formula, "compare it with something: total >= 8"
            )
        chance = sum((share for outcome, share in odds.finished.items() if truth(outcome)), Fraction())
        before, after = neighbours_of(claim, story.text, None, self.terms)
        stated = Text.at(words + after, words.place) if after else words
        # Explosions are cut off, so the chance is known only to lie in a very narrow range.
        if odds.unresolved:
            chance = chance + Fraction(odds.unresolved) if "%" in stated else chance.limit_denominator(10_000)
        if (right := restate(stated, chance, self.terms.lexicon)) != stated:
            finding.objection = Objection(f"the text says {stated}, the rules say {right}")
            if can_be_restated(stated, self.terms.lexicon):
                finding.correction = right.removesuffix(after)
        elif before and restate(whole := Text(before + stated), chance, self.terms.lexicon) != whole:
            hint = "the words just outside the brackets are part of the value"
            message = f"the text says {whole}, the rules say {stated}"
            finding.objection = Objection(message, hint, Certainty.DOUBTFUL_WORDING)
        elif chance * 2 != 1:
            finding.objection = opposite_event(finding, condition, story)

    def _readings(self, claim: Claim) -> Readings:
        # Only a formula that gave no error is kept, since an error points at one place.
        if (readings := self._known.get(claim.formula)) is None:
            readings = readings_of(*self._parse(claim), self.terms.book, self.stretch, self.names)
            if readings.failure is None:
                self._known[claim.formula] = readings
        return readings

    def _value(self, finding: JudgedClaim, story: ToldText) -> None:
        claim, words = finding.claim, finding.words
        finding.readings = readings = self._readings(claim)
        if not readings.found:
            raise (
                readings.failure
                or self.stopped
                or RuleError(f"{claim.formula} has no value here", claim.formula)
            )
        neighbours = neighbours_of(claim, story.text, readings.found[-1].value, self.terms)
        finding.extent = claim.start - len(neighbours.before), claim.end + len(neighbours.after)
        whole = neighbours.around(words)
        finding.agreeing = [one for one in readings.found if fault_in(whole, self._facts(one)) is None]
        finding.agreeing = finding.agreeing or [
            one for one in readings.found[-1:] if tells_one_face(claim, words, one.value, story)
        ]
        if finding.agreeing:
            if not _reads_something(readings.formula):
                hint = "name the value that it stands for; or if it is only colour, write (flavour)"
                message = f"({claim.formula}) reads nothing from the rules, so this checks nothing"
                finding.objection = Objection(message, hint, Certainty.DOUBTFUL_WORDING)
            elif other := outcome_across(claim, story, finding.agreeing[-1].value):
                message = f"the text says {other}, the rules say {finding.agreeing[-1].value}"
                hint = "the words just outside the brackets are part of the value"
                finding.objection = Objection(message, hint, Certainty.DOUBTFUL_CLAIM)
            return
        faults = [(fault_in(words, self._facts(one)), one) for one in readings.found]
        if alone := [one for fault, one in faults if fault is None]:
            hint = "the words just outside the brackets are part of the value"
            shown = " ".join(whole.split()) + ")" * (whole.count("(") - whole.count(")"))
            message = f"the text says {shown}, the rules say {self._with_grade(alone[-1].value)}"
            finding.objection = Objection(message, hint, Certainty.DOUBTFUL_CLAIM)
        elif readings.last is None and readings.failure:
            raise readings.failure
        else:
            self._object(finding, [(fault, one) for fault, one in faults if fault], story)

    def _with_grade(self, value: Any) -> str:
        grades = self.terms.grades_of(value) if type(value) is int else []
        return f"{written(value)} ({grades[0]})" if grades else written(value)

    def _facts(self, reading: Reading) -> Facts:
        return Facts(self.terms, reading.value, reading.scope, reading.formula)

    def _object(self, finding: JudgedClaim, faults: list[tuple[Fault, Reading]], story: ToldText) -> None:
        assert finding.readings is not None
        words, values = finding.words, values_of(finding.readings) or [faults[-1][1]]
        fault, reading = min(reversed(faults), key=lambda pair: (pair[0].certainty, not pair[0].reason))
        at = words.cut(fault.piece.start, fault.piece.end) if fault.piece and fault.reason else None
        if at is not None:
            finding.objection = Objection(
                f'"{at}" {fault.reason}', fault.hint or state_of(reading.notes), fault.certainty, at
            )
            return
        meant = self._meant(finding, values, story)
        if isinstance(reading.value, bool):
            condition, is_negated = without_not(reading.formula)
            message = (
                f"the rules say otherwise: {condition} is {'so' if reading.value != is_negated else 'not so'}"
            )
            finding.objection = Objection(message, state_of(reading.notes), fault.certainty)
        else:
            said = list(
                dict.fromkeys(as_said(words, self._facts(one)) for one in ([meant] if meant else values))
            )
            hint = jack_hint(words, lambda other: fault_in(other, self._facts(reading)) is None) or fault.hint
            if len(said) > 1:
                hint = f"{reading.formula} changes in this beat, so choose the value that you mean"
            message = f"the text says {words}, the rules say {', then '.join(said)}"
            finding.objection = Objection(message, hint, fault.certainty)
        # Changing one of two names in a sentence would leave the other wrong.
        sides = story.sides_in(story.sentence_at(story.range_of(finding.claim).start))
        if meant and meant.value not in sides and not could_be_meant(words, self._facts(meant)):
            finding.correction = respelled(words, self._facts(meant))

    def _meant(self, finding: JudgedClaim, values: list[Reading], story: ToldText) -> Reading | None:
        """The value that wrong words were meant to state, if there can be no doubt of that."""
        if len(values) == 1:
            return values[0]
        if values[0].is_start and says_starting(finding, story):
            return values[0]
        return values[1] if len(values) == 2 and values[0].is_start and says_new(finding, story) else None


def _reads_something(formula: Formula) -> bool:
    return bool(formula.names()) or any(isinstance(node, Attribute | Call | Dice) for node in formula.walk())
