"""One moment: a claim of a value that later changes is right only if its text bears that out."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.formulas.syntax import Name
from ...engine.runtime.trace import written
from .agreement.facts import Certainty
from .findings import JudgedClaim, Objection
from .readings import Reading, Readings
from .story import ToldText
from .timeline import BEFORE, Said, Stretch
from .turns import OrderOfPlay
from .wording.pieces import Form, Sort, of_sort, stems_of

_WORDS_BEFORE_A_VALUE = 5


def doubt_moments(findings: Sequence[JudgedClaim], story: ToldText, stretch: Stretch) -> None:
    """Sets the objection of each claim that is true only of a moment that its text does not suggest."""
    order = _Order(findings, story, stretch)
    for index, finding in enumerate(findings):
        if finding.objection is None and finding.agreeing:
            finding.objection = order.of_value(index)
        elif finding.objection is None and finding.matches:
            finding.objection = order.of_sentence(index)
        if finding.objection is None and order.of_play:
            finding.objection = order.of_play.objection(index)


def values_of(readings: Readings) -> list[Reading]:
    """One reading for each value that the beat sees in turn."""
    found: list[Reading] = []
    for reading in readings.found:
        if not reading.is_replaced and not (found and found[-1].value == reading.value):
            found.append(reading)
    return found


def follows(finding: JudgedClaim, story: ToldText, key: str) -> bool:
    """Whether a claim comes straight after one of the vocabulary's phrases."""
    own = story.range_of(finding.claim)
    before = [p for p in story.pieces[max(0, own.start - 4) : own.start] if p.form is not Form.ARTICLE]
    return story.terms.vocabulary.phrases(key).ends(stems_of(before))


def says_starting(finding: JudgedClaim, story: ToldText) -> bool:
    """`starts with 7`, `down from 7`, `7 to begin with`."""
    after = stems_of(story.pieces[story.range_of(finding.claim).stop :][:3])
    is_said_after = story.terms.vocabulary.phrases("after a starting value").length_at(after)
    return bool(is_said_after) or follows(finding, story, "starting value")


def says_new(finding: JudgedClaim, story: ToldText, *, is_early: bool = True) -> bool:
    """`leaving him 3`, `drops to 3`. Before any result, `is down to 3` may be how the beat starts."""
    own, vocabulary = story.range_of(finding.claim), story.terms.vocabulary
    clause, before = story.clause_at(own.start), list[str]()
    for index in reversed(range(max(clause.start, own.start - _WORDS_BEFORE_A_VALUE), own.start)):
        if index in story.claimed and story.pieces[index].sort is not Sort.SIDE:
            break
        before[:0] = story.pieces[index].stems
    if vocabulary.phrases("changing from").ends(before):
        return False
    is_state = len(before) <= 2 or any(vocabulary.stem(word) in before for word in vocabulary["being"])
    is_reached = not (is_early and is_state) and vocabulary.phrases("value reached").within(before)
    return is_reached or vocabulary.phrases("new value").within(before)


class _Order:
    def __init__(self, findings: Sequence[JudgedClaim], story: ToldText, stretch: Stretch) -> None:
        self.findings, self.story, self.stretch = findings, story, stretch
        self.said: dict[int, Said] = {}
        """For each claimed sentence, by its index, the time that it means."""
        self.out_of_order: set[int] = set()
        reached: dict[tuple[str, str], int] = {}
        for index, finding in enumerate(findings):
            if not finding.matches:
                continue
            times = [match.said for match in finding.matches]
            later = [said for said in times if said.moment > reached.get(_kind_of(said), -1)]
            again = [said for said in times if said.moment == reached.get(_kind_of(said))]
            if not later and self._is_repeated(again):
                again = []
            self.said[index] = said = (later or again or times)[0]
            self.out_of_order |= set() if later or again else {index}
            reached[_kind_of(said)] = max(said.moment, reached.get(_kind_of(said), -1))
        self.of_play = OrderOfPlay(findings, story, stretch) if stretch.has_turns else None
        self.first_result = next((n for n, one in enumerate(findings) if _is_result(one)), len(findings))

    def _is_repeated(self, again: Sequence[Said]) -> bool:
        """Whether a sentence is told again, after another, while one like it is left untold."""
        told = list(self.said.values())
        alike = [one for one in self.stretch.said if again and _kind_of(one) == _kind_of(again[0])]
        return any(one not in told for one in alike) and told[-1] not in again

    def of_value(self, index: int) -> Objection | None:
        finding = self.findings[index]
        assert finding.readings is not None
        formula, values, last = finding.readings.formula, values_of(finding.readings), finding.readings.last
        if str(formula).startswith(f"{BEFORE}(") and isinstance(formula, Name):
            return self._of_start(index)
        if finding.is_last:
            is_start = any(reading.is_start for reading in finding.agreeing)
            if is_start or not values or not values[0].is_start or not self._tells_start(index):
                return None
            message = f"these words tell what {formula} was at first, which is {_shown(values[0])}"
            hint = f"write [{_shown(values[0])}]({BEFORE}({formula}))"
            is_sure = says_starting(finding, self.story)
            return Objection(
                message, hint, Certainty.DOUBTFUL_CLAIM if is_sure else Certainty.DOUBTFUL_WORDING
            )
        standing = [reading for reading in finding.agreeing if not reading.is_replaced]
        if any(self._is_borne_out(reading, index) for reading in standing):
            return None
        meant = (standing or finding.agreeing)[0]
        ends = f"ends this beat as {_shown(last)}" if last else "then changes, by a roll that is not scripted"
        when = "in an earlier beat" if meant.is_replaced else "at first" if meant.is_start else "earlier"
        to_mean_last = f"to mean the last value, write {_shown(last)}; " if last else ""
        if isinstance(meant.value, bool):
            message = f"{formula} is {_shown(meant)} {when}, but {ends}"
            to_mean_last = "to mean the end of the beat, reword it; "
        else:
            message = f"the text says {finding.words}, which {formula} is {when}, but it {ends}"
        way = "claim the last value after it, or end the beat there"
        if meant.is_start or meant.is_replaced:
            way = f"write [{finding.words}]({BEFORE}({formula}))"
        return Objection(message, f"{to_mean_last}to mean the earlier one, {way}", Certainty.DOUBTFUL_CLAIM)

    def _of_start(self, index: int) -> Objection | None:
        """`does [4](damage), leaving [7](before(health))` asks for the wrong value."""
        finding, story = self.findings[index], self.story
        sentence = story.sentence_at(story.range_of(finding.claim).start)
        results = (one for one in self.findings[:index] if _is_result(one))
        if says_new(finding, story) and any(story.range_of(one.claim).start in sentence for one in results):
            message = f"these words tell a new value, but {finding.claim.formula} is the one at first"
            return Objection(message, f"leave out `{BEFORE}`", Certainty.DOUBTFUL_WORDING)
        return None

    def _tells_start(self, index: int) -> bool:
        """`has 7 when the blow lands` does, and so does the first of two claims around a result."""
        finding, story = self.findings[index], self.story
        if says_starting(finding, story) or follows(finding, story, "changing from"):
            return True
        if index > self.first_result or says_new(finding, story, is_early=False):
            return False
        clause = story.within(story.clause_at(story.range_of(finding.claim).start))
        results = [n for n, one in enumerate(self.findings) if n > index and _is_result(one)]
        again = [n for n in results if self.findings[n].claim.formula == finding.claim.formula]
        return (
            any(piece.text in story.terms.vocabulary["already"] for piece in clause)
            or (follows(finding, story, "holding") and self._leads_to_result(index, "before a result"))
            or bool(again and again[0] > results[0] and not self.of_play)
        )

    def _follows_a_cause(self, index: int) -> bool:
        """`has 7 after taking [4]` does, and so does `after the blow he has 7` if no result is claimed."""
        story, start = self.story, self.story.range_of(self.findings[index].claim).start
        before = story.pieces[story.sentence_at(start).start : start]
        has_cause = any(piece.text in story.terms.vocabulary["after a cause"] for piece in before)
        is_alone = self.first_result == len(self.findings)
        # `She strikes again, and now he has 7.`
        clause = story.clause_at(start)
        is_now = any(piece.text in story.terms.vocabulary["now"] for piece in story.within(clause))
        is_at_end = clause.start > 0 and clause.stop == len(story.pieces)
        return ((has_cause or (is_now and is_at_end)) and is_alone) or self._leads_to_result(
            index, "after a cause"
        )

    def _leads_to_result(self, index: int, key: str) -> bool:
        """Whether such a word comes between a claim and the next, which is a result in the same sentence."""
        story, after = self.story, self.findings[index + 1 : index + 2]
        if not after or not _is_result(after[0]):
            return False
        start, end = story.range_of(self.findings[index].claim).stop, story.range_of(after[0].claim).start
        between = story.pieces[start:end]
        is_joined = not of_sort(between, Sort.STOP, Sort.AND)
        return is_joined and any(piece.text in story.terms.vocabulary[key] for piece in between)

    def _is_borne_out(self, reading: Reading, index: int) -> bool:
        finding, later = self.findings[index], self.findings[index + 1 :]
        is_early = index <= self.first_result
        is_retold = any(one.is_last and reading.names <= one.agreeing[-1].names for one in later)
        # `The ambush leaves her 3` may set the scene, if the text goes on to the last value.
        is_new = says_new(finding, self.story, is_early=is_early) and not (is_early and is_retold)
        if reading.is_start and (is_new or self._follows_a_cause(index)):
            return False
        if self.of_play and self.of_play.bears_out(index):
            return True
        if (reading.is_start and is_early) or reading.is_as_a_step_saw_it:
            return True
        if is_retold:
            return not self._is_overtaken(reading, index)
        after = [said for n, said in self.said.items() if n > index]
        if any(reading.moment <= said.moment < reading.end for said in after):
            return True
        # Between two claimed sentences, it may be the value that the first of them left.
        before = [said for n, said in self.said.items() if n < index][-1:]
        if any(reading.moment <= said.moment < reading.end for said in before) and not reading.is_start:
            return any(said.moment >= reading.end for said in after)
        return self._is_played_again(reading.moment, index)

    def _is_overtaken(self, reading: Reading, index: int) -> bool:
        """Whether the text has already told a later value of it that is not the last."""
        earlier = (one for one in self.findings[:index] if one.agreeing and not one.is_last)
        alike = (one for one in earlier if one.agreeing[0].names == reading.names)
        return any(one.agreeing[0].moment > reading.moment for one in alike)

    def _is_played_again(self, moment: int, index: int) -> bool:
        """A tied round is borne out if the text tells of the tie, and then of what came after."""
        restart = next((one for one in self.stretch.restarts if one > moment), None)
        if restart is None:
            return False
        for finding in self.findings[index + 1 :]:
            moments = [reading.moment for reading in finding.agreeing] or [
                m.said.moment for m in finding.matches
            ]
            if moments and min(moments) > restart:
                return self._tells_of_the_tie(
                    self.findings[index], finding, is_first=restart == self.stretch.restarts[0]
                )
        return False

    def _tells_of_the_tie(self, tied: JudgedClaim, later: JudgedClaim, *, is_first: bool) -> bool:
        """`On the reroll she has 7` does not tell the first round."""
        story, phrases = self.story, self.story.terms.vocabulary.phrases
        own, end = story.range_of(tied.claim).start, story.range_of(later.claim).stop
        start = story.sentence_at(own).start
        words, after = stems_of(story.pieces[start:end]), stems_of(story.pieces[own:end])
        return phrases("tied").within(words) or phrases("played again").within(after if is_first else words)

    def of_sentence(self, index: int) -> Objection | None:
        finding, said = self.findings[index], self.said[index]
        message = f'the rules do say "{finding.words}", but earlier than this'
        if index in self.out_of_order:
            return Objection(message, "tell it in the order in which it happens", Certainty.DOUBTFUL_CLAIM)
        anew = [
            one for one in self.stretch.said if one.moment > said.moment and _kind_of(one) == _kind_of(said)
        ]
        is_void = bool(anew) and any(said.moment < one < anew[0].moment for one in self.stretch.restarts)
        if not is_void or anew[-1] in (match.said for match in finding.matches):
            return None
        is_retold = any(n > index and other in anew for n, other in self.said.items())
        is_told_on = any(
            n > index and one.is_last and one.sides & finding.sides for n, one in enumerate(self.findings)
        )
        is_left_tied = all(max(_moments(one), default=0) < anew[0].moment for one in self.findings)
        restart = next(one for one in self.stretch.restarts if one > said.moment)
        if any(min(_moments(one), default=0) > restart for one in self.findings[:index]):
            return Objection(message, f'the last round has "{anew[-1].sentence}"', Certainty.DOUBTFUL_CLAIM)
        if is_retold or is_told_on or is_left_tied or self._is_played_again(said.moment, index):
            return None
        hint = f'that round is played again; the last one is "{anew[-1].sentence}"'
        return Objection(message, hint, Certainty.DOUBTFUL_CLAIM)


def _moments(finding: JudgedClaim) -> list[int]:
    return [reading.moment for reading in finding.agreeing[:1]] + [m.said.moment for m in finding.matches[:1]]


def _kind_of(said: Said) -> tuple[str, str]:
    return said.sentence.template, said.sentence.side


def _is_result(finding: JudgedClaim) -> bool:
    return bool(finding.matches) or (
        bool(finding.agreeing) and all(reading.is_result_of_beat for reading in finding.agreeing)
    )


def _shown(reading: Reading) -> str:
    return (
        ("true" if reading.value else "false") if isinstance(reading.value, bool) else written(reading.value)
    )
