"""Words around true numbers that say, untruly, which is larger, or how a value changed."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.runtime.trace import written
from .agreement.facts import Certainty
from .agreement.numbers import BOUNDS
from .agreement.working import Working
from .findings import JudgedClaim, Objection
from .implied import is_supposed
from .moments import follows, values_of
from .nouns import noun_objection, value_named
from .story import ToldText
from .thresholds import threshold_objection
from .timeline import name_claimed
from .wording.pieces import PAUSES, Form, Sort, is_denied, of_sort, sort_at, stems_of

_WORDS_AFTER_A_BOUND = 5


def doubt_comparisons(findings: Sequence[JudgedClaim], story: ToldText) -> None:
    for earlier, finding in zip([None, *findings], findings, strict=False):
        if finding.objection is None and finding.agreeing:
            finding.objection = threshold_objection(finding, story)
        if finding.objection is None and _amount(finding, story) is not None:
            finding.objection = (
                _of_direction(finding, story)
                or _of_difference(finding, story)
                or noun_objection(finding, story)
                or _of_named_value(finding, story)
                or (_of_bound(earlier, finding, story) if earlier else None)
            )


def _amount(finding: JudgedClaim, story: ToldText) -> float | None:
    value = finding.agreeing[-1].value if finding.agreeing else None
    return None if value is None or isinstance(value, bool) else Working(value, story.terms.book.deck).amount


def _of_direction(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`drops to 10` is untrue of a value that was 3. A place in a race may well rise to first."""
    values = values_of(finding.readings) if finding.readings else []
    if len(values) != 2 or not values[0].is_start or any(type(one.value) is not int for one in values):
        return None
    start, end = (one.value for one in values)
    key = f"going {'up' if end < start else 'down'} {'to' if finding.is_last else 'from'}"
    is_place = any(piece.form is Form.ORDINAL for piece in story.within(story.range_of(finding.claim)))
    is_inside = story.terms.vocabulary.phrases(key).within(
        stems_of(story.within(story.range_of(finding.claim)))
    )
    if is_place or not (is_inside or follows(finding, story, key)):
        return None
    message = f"{values[0].formula} goes the other way, from {written(start)} to {written(end)}"
    return Objection(message, "", Certainty.DOUBTFUL_WORDING)


def _of_difference(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`falls by [2]` and `loses [2]` tell a change, where the claim is of the value that is left."""
    if not any(follows(finding, story, key) for key in ("changing by", "gaining", "giving up")):
        return None
    values = values_of(finding.readings) if finding.readings else []
    if len(values) != 2 or not values[0].is_start or any(type(one.value) is not int for one in values):
        return None
    (start, end), formula = (one.value for one in values), values[0].formula
    if name_claimed(formula) is None or abs(end - start) == abs(finding.agreeing[-1].value):
        return None
    message = f"these words tell a change, but {formula} changes by {abs(end - start)}"
    return Objection(message, f"it goes from {written(start)} to {written(end)}", Certainty.DOUBTFUL_WORDING)


def _of_named_value(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`[9]. That is over her skill`, where the skill is not claimed but only named."""
    pieces, vocabulary, reading = story.pieces, story.terms.vocabulary, finding.agreeing[-1]
    end = story.range_of(finding.claim).stop
    # `[10] for damage. That is…` is still about the 10.
    start = index = next((n for n in range(end, end + 3) if sort_at(pieces, n) is Sort.STOP), end)
    small = vocabulary["being"] | vocabulary["who"] | vocabulary["before a comparison"]
    while index < len(pieces) and (pieces[index].sort in (*PAUSES, Sort.NOT) or pieces[index].text in small):
        index += 1
    is_linked = any(piece.text in vocabulary["being"] for piece in pieces[start:index])
    if not is_linked or sort_at(pieces, index) is not Sort.BOUND or pieces[index].value not in BOUNDS:
        return None
    is_alone = sort_at(pieces, index + 3) in (None, *PAUSES, Sort.AND)
    if index + 2 >= len(pieces) or not is_alone or not story.claimed.isdisjoint(range(end, index + 3)):
        return None
    stretch = reading.scope.stretch
    name = value_named(pieces[index + 2], story, stretch) if pieces[index + 1].is_filler else None
    if name is None or is_supposed(pieces, index, vocabulary):
        return None
    ours, deck = _amount(finding, story), story.terms.book.deck
    theirs = [Working(note.value, deck).amount for _, note in stretch.every_note() if note.name == name]
    holds, is_turned = BOUNDS[pieces[index].value], is_denied(pieces, index)
    if ours is None or any(one is None or holds(ours, one) != is_turned for one in theirs):
        return None
    words = story.text.cut(pieces[index].start, pieces[index].end)
    message = f'"{words}" does not agree with {finding.words} against {name}, which is {written(theirs[-1])}'
    return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)


def _of_bound(first: JudgedClaim, second: JudgedClaim, story: ToldText) -> Objection | None:
    """`[15], which is under her [12]`. In `[3] over her [12]`, the first number is a difference."""
    start, end = story.range_of(first.claim).stop, story.range_of(second.claim).start
    between, vocabulary = story.pieces[start:end], story.terms.vocabulary
    bounds, ours, theirs = of_sort(between, Sort.BOUND), _amount(first, story), _amount(second, story)
    if len(bounds) != 1 or bounds[0].value not in BOUNDS or ours is None or theirs is None:
        return None
    index = between.index(bounds[0])
    is_linked = any(p.sort is Sort.COMMA or p.text in vocabulary["being"] for p in between[:index])
    small = vocabulary["being"] | vocabulary["who"] | vocabulary["before a comparison"]
    is_plain = all(p.sort in (Sort.COMMA, Sort.NOT) or p.text in small for p in between[:index]) and all(
        p.is_filler or p.sort is Sort.SIDE for p in between[index + 1 :]
    )
    if not is_linked or not is_plain or is_supposed(story.pieces, end, vocabulary):
        return None
    if len(between) - index > _WORDS_AFTER_A_BOUND or BOUNDS[bounds[0].value](ours, theirs) != is_denied(
        between, index
    ):
        return None
    words = story.text.cut(bounds[0].start, bounds[0].end)
    message = f'"{words}" does not agree with {first.words} against {second.words}'
    return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)
