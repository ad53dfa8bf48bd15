"""The order of play in a beat of a whole game, which may span many turns.

There a name takes many values, and a text tells only some of them. Each claim is given the first moment
that fits it and comes after what has been told so far. Those moments then bear out or contradict the text.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property

from ...engine.runtime.trace import STEP, written
from .agreement.facts import Certainty
from .findings import JudgedClaim, Objection
from .readings import Reading
from .story import ToldText
from .timeline import Stretch
from .wording.pieces import stems_of


class OrderOfPlay:
    """Claims are known by their index among `findings`."""

    def __init__(self, findings: Sequence[JudgedClaim], story: ToldText, stretch: Stretch) -> None:
        self.findings, self.story, self.stretch = findings, story, stretch
        self.moments: dict[int, int] = {}
        """When each claimed sentence was said, and when each claimed result came about."""
        self.readings: dict[int, Reading] = {}
        for index, finding in enumerate(findings):
            reached = max(self.moments.values(), default=-1)
            if times := [match.said.moment for match in finding.matches]:
                untold = [time for time in times if time not in self.moments.values()] or times
                self.moments[index] = next((time for time in untold if time > reached), untold[-1])
            elif standing := [one for one in finding.agreeing if not one.is_replaced]:
                fitting = [one for one in standing if one.end > reached] or standing[-1:]
                is_step = _is_of_a_step(fitting[0])
                reading = next(
                    (one for one in fitting if is_step and one not in self.readings.values()), None
                )
                self.readings[index] = reading = reading or fitting[0]
                if not reading.is_start:
                    self.moments[index] = reading.moment

    def bears_out(self, index: int) -> bool:
        """Whether a value from the middle of the beat is told in its place."""
        reading = self.readings.get(index)
        if reading is None or reading.is_start or self._says("final value", index):
            return False
        later = [moment for n, moment in self.moments.items() if n > index and moment > reading.moment]
        if _is_of_a_step(reading):
            told = [
                one.moment for n, one in self.readings.items() if n < index and one.names == reading.names
            ]
            return max(told, default=-1) <= reading.moment and bool(later or told)
        is_overtaken = any(moment >= reading.end for n, moment in self.moments.items() if n < index)
        reached = max((moment for n, moment in self.moments.items() if n < index), default=-1)
        coming = range(reached, self._part_around(reading.end).stop + 1)
        return not is_overtaken and any(moment in coming for moment in later)

    def objection(self, index: int) -> Objection | None:
        """To a claim that is true of the beat, but not at the point where the text has it."""
        before = max((n for n in self.moments if n < index), default=None)
        if before is None or index not in self.moments:
            return None
        finding, reading = self.findings[index], self.readings.get(index)
        if reading and not _is_of_a_step(reading):
            return self._told_too_soon(index, before)
        if self._is_told_twice(index, before):
            hint = "the turn that it tells has been told already"
            return Objection(f'"{finding.words}" happens earlier than this', hint, Certainty.DOUBTFUL_WORDING)
        previous = self.readings.get(before)
        is_alike = previous.names == reading.names if previous and reading else not previous and not reading
        if (
            not is_alike
            or self.moments[index] > self.moments[before]
            or not self._says("later", index, before)
        ):
            return None
        when = "only once" if self.moments[index] == self.moments[before] else "earlier than this"
        hint = "tell it in the order in which it happens"
        return Objection(f'"{finding.words}" happens {when}', hint, Certainty.DOUBTFUL_WORDING)

    def _is_told_twice(self, index: int, before: int) -> bool:
        """Whether the text goes back to a roll or a choice that it has told, after telling a later one."""
        steps = {n: bisect_right(self._steps, moment) for n, moment in self.moments.items() if n <= index}
        others = {side for n in steps if steps[n] > steps[index] for side in self.findings[n].sides}
        is_other_turn = steps[before] > steps[index] and bool(others - self.findings[index].sides)
        is_told = any(n < before and steps[n] == steps[index] for n in steps)
        return is_other_turn and is_told and self._sentence_of(before) != self._sentence_of(index)

    def _told_too_soon(self, index: int, before: int) -> Objection | None:
        """Between two events, a name has a value that it had between them."""
        finding, moments = self.findings[index], self.moments
        events = (n for n in moments if n not in self.readings or _is_of_a_step(self.readings[n]))
        after = min((n for n in events if n > index), default=None)
        if after is None or not moments[before] < min(moments[after], moments[index]):
            return None
        # A part makes its changes and then says its sentence, so `4. Then he takes 6` is told too soon.
        is_apart = self._sentence_of(before) == self._sentence_of(index) != self._sentence_of(after)
        next_event = self._part_around(moments[after]).start if is_apart else moments[after] + 1
        assert finding.readings is not None
        then = next((one for one in finding.readings.found if one.end >= next_event), None)
        if moments[index] < next_event or then is None or then.is_start or then in finding.agreeing:
            return None
        if self._says("final value", index):
            return None
        message = f"the text says {finding.words}, but at this point {then.formula} is {written(then.value)}"
        return Objection(message, "tell it in the order in which it happens", Certainty.DOUBTFUL_WORDING)

    def _part_around(self, moment: int) -> range:
        """The moments between two steps. The changes and sentences there happen together."""
        after = bisect_left(self._steps, moment)
        start = self._steps[after - 1] + 1 if after else self.stretch.start
        return range(start, self._steps[after] if after < len(self._steps) else self.stretch.end)

    @cached_property
    def _steps(self) -> list[int]:
        return sorted(noted.moment for noted in self.stretch.every_note() if noted.note.kind == STEP)

    def _sentence_of(self, index: int) -> range:
        return self.story.sentence_at(self.story.range_of(self.findings[index].claim).start)

    def _says(self, key: str, index: int, since: int | None = None) -> bool:
        """Whether such words come in a claim's sentence before it, or else since an earlier claim."""
        story, own = self.story, self.story.range_of(self.findings[index].claim)
        start = story.sentence_at(own.start).start
        start = start if since is None else story.range_of(self.findings[since].claim).stop
        return story.terms.vocabulary.phrases(key).within(stems_of(story.pieces[start : own.stop]))


def _is_of_a_step(reading: Reading) -> bool:
    """A roll or a choice is an event. A score is a state, which lasts until it changes."""
    return bool(reading.notes) and all(noted.note.kind == STEP for noted in reading.notes)
