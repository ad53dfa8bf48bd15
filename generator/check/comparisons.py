"""Words around true numbers that say, untruly, which is larger, or how a value changed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...engine.formulas.syntax import Operation
from ...engine.formulas.values import ORDER
from ...engine.runtime.trace import written
from .agreement.facts import Certainty
from .agreement.flags import echoes_of
from .agreement.numbers import BOUNDS
from .agreement.working import Working
from .findings import JudgedClaim, Objection
from .moments import follows, values_of
from .nouns import noun_objection, value_named
from .story import ToldText
from .thresholds import threshold_objection
from .timeline import name_claimed
from .wording.pieces import PAUSES, Form, Piece, Sort, is_denied, sort_at, stems_of
from .wording.supposing import is_supposed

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
                or _of_what_it_does(finding, story)
                or (_of_pair(earlier, finding, story) if earlier else None)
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
    verbs = "raising" if end < start else "lowering"
    is_done_to_it = finding.is_last and (
        _follows_verb_and_name(finding, story, verbs, "arrows")
        or _follows_verb_and_owner(finding, story, verbs)
    )
    if is_place or not (is_inside or is_done_to_it or follows(finding, story, key)):
        return None
    message = f"{values[0].formula} goes the other way, from {written(start)} to {written(end)}"
    return Objection(message, "", Certainty.DOUBTFUL_WORDING)


def _follows_verb_and_name(finding: JudgedClaim, story: ToldText, verbs: str, link: str) -> bool:
    """Whether a claim of `guard` comes after words such as `reducing her Guard by`."""
    start, vocabulary = story.range_of(finding.claim).start, story.terms.vocabulary
    if not start or story.pieces[start - 1].text not in vocabulary[link]:
        return False
    owners = vocabulary.determiners
    before = stems_of(
        piece
        for piece, after in pairwise(story.pieces[story.clause_at(start).start : start])
        if piece.text not in owners and Sort.POSSESSIVE not in (piece.sort, after.sort)
    )
    name = [vocabulary.stem(word) for word in (name_claimed(finding.agreeing[-1].formula) or "").split("_")]
    return before[-len(name) :] == name and vocabulary.phrases(verbs).ends(before[: -len(name)])


def _follows_verb_and_owner(finding: JudgedClaim, story: ToldText, verbs: str) -> bool:
    """`reducing the orc to [6] health` and `raising him to [6] health`."""
    own, vocabulary = story.range_of(finding.claim), story.terms.vocabulary
    before = story.pieces[story.clause_at(own.start).start : own.start]
    if (
        len(before) < 3
        or before[-1].text not in vocabulary["arrows"]
        or _after_unit(finding, story) == own.stop
    ):
        return False
    is_named = before[-2].sort is Sort.SIDE or before[-2].text in vocabulary.pronouns
    has_article = before[-3].text in vocabulary.articles
    verb = before[: -3 if has_article else -2]
    return (is_named or has_article) and vocabulary.phrases(verbs).ends(stems_of(verb))


def _of_difference(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`falls by [2]` and `loses [2]` tell a change, where the claim is of the value that is left."""
    after = stems_of(story.pieces[_after_unit(finding, story) :][:2])
    if not (
        any(follows(finding, story, key) for key in ("changing by", "gaining", "giving up"))
        or any(
            _follows_verb_and_name(finding, story, verbs, "by an amount") for verbs in ("raising", "lowering")
        )
        or story.terms.vocabulary.phrases("after a change").length_at(after)
    ):
        return None
    values = values_of(finding.readings) if finding.readings else []
    if len(values) != 2 or not values[0].is_start or any(type(one.value) is not int for one in values):
        return None
    (start, end), formula = (one.value for one in values), values[0].formula
    if name_claimed(formula) is None or abs(end - start) == abs(finding.agreeing[-1].value):
        return None
    message = f"these words tell a change, but {formula} changes by {abs(end - start)}"
    return Objection(message, f"it goes from {written(start)} to {written(end)}", Certainty.DOUBTFUL_WORDING)


def _after_unit(finding: JudgedClaim, story: ToldText) -> int:
    """The index after a claim, and after its own name if that comes next, as in `[3](hits) hits`."""
    end, name = story.range_of(finding.claim).stop, name_claimed(finding.agreeing[-1].formula)
    is_unit = name and stems_of(story.pieces[end : end + 1]) == [story.terms.vocabulary.stem(name)]
    return end + bool(is_unit and end not in story.claimed)


def _of_what_it_does(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`her [18](attack) misses the gnoll`, if the rule has `hit: attack >= defence`."""
    reading, own, vocabulary = finding.agreeing[-1], story.range_of(finding.claim), story.terms.vocabulary
    stretch, after = reading.scope.stretch, story.pieces[own.stop : own.stop + 2]
    owners = vocabulary.determiners
    has_object = len(after) == 2 and (after[1].text in owners or after[1].text in vocabulary.pronouns)
    is_last_word = bool(after) and sort_at(after, 1) in (None, *PAUSES, Sort.AND)
    if not (has_object or is_last_word) or own.stop in story.claimed:
        return None
    before = story.pieces[story.clause_at(own.start).start : own.start]
    is_subject = (
        not before or before[-1].sort is Sort.POSSESSIVE or before[-1].text in owners | vocabulary["of"]
    )
    if not is_subject or _after_unit(finding, story) > own.stop or not finding.is_last:
        return None
    for _, note in stretch.every_note():
        test, value = note.formula, stretch.flags.get(note.name)
        if value is None or not isinstance(test, Operation) or test.operator not in ORDER:
            continue
        is_tested = name_claimed(test.left) == (name_claimed(reading.formula) or "")
        echo = next(echoes_of(note.name, after[:1], story.terms), None) if is_tested else None
        if echo and echo.says_yes != value and not is_supposed(story.pieces, own.stop, vocabulary):
            words = story.text.cut(after[0].start, after[0].end)
            message = f'"{words}" does not agree with the step {note.name}, which is {written(value)}'
            return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)
    return None


def _of_named_value(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """`[9]. That is over her skill`, where the skill is not claimed but only named."""
    pieces, vocabulary, reading = story.pieces, story.terms.vocabulary, finding.agreeing[-1]
    end = story.range_of(finding.claim).stop
    # `[10] for damage. That is…` is still about the 10.
    start = index = next((n for n in range(end, end + 3) if sort_at(pieces, n) is Sort.STOP), end)
    small = vocabulary.comparison_links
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
    theirs = [Working(note.value, deck).amount for note in stretch.notes_named(name)]
    holds, is_turned = BOUNDS[pieces[index].value], is_denied(pieces, index)
    if ours is None or any(one is None or holds(ours, one) != is_turned for one in theirs):
        return None
    words = story.text.cut(pieces[index].start, pieces[index].end)
    message = f'"{words}" does not agree with {finding.words} against {name}, which is {written(theirs[-1])}'
    return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)


def _of_pair(first: JudgedClaim, second: JudgedClaim, story: ToldText) -> Objection | None:
    """The words between two claimed numbers, if they compare them untruly."""
    ours, theirs = _amount(first, story), _amount(second, story)
    if ours is None or theirs is None:
        return None
    start, end = _after_unit(first, story), story.range_of(second.claim).start
    between, vocabulary = _with_within_as_bound(story.pieces[start:end], story), story.terms.vocabulary
    if len(between) == 1 and between[0].text in vocabulary["arrows"]:
        return _of_from_and_to(first, second, theirs - ours, story)
    index = next((n for n, piece in enumerate(between) if _is_comparing(piece, story)), None)
    if index is None or len(between) - index > _WORDS_AFTER_A_BOUND:
        return None
    word, lead_in = between[index], between[:index]
    if not all(piece.is_filler or piece.sort is Sort.SIDE for piece in between[index + 1 :]):
        return None
    if word.sort is Sort.BOUND:
        holds = BOUNDS[word.value](ours, theirs) if _is_about_first(lead_in, first, second, story) else None
    else:
        if len(lead_in) > 1 and lead_in[0].sort is Sort.COMMA and lead_in[1].text in vocabulary["who"]:
            lead_in = lead_in[1:]
        is_subject = all(p.sort is Sort.NOT or p.text in vocabulary["before a verb"] for p in lead_in)
        is_to_be_reached = is_subject and ours != theirs and ">=" in _operators(first, second)
        holds = ours > theirs if is_to_be_reached else None
    if holds != is_denied(between, index) or is_supposed(story.pieces, end, vocabulary):
        return None
    words = story.text.cut(word.start, word.end)
    message = f'"{words}" does not agree with {first.words} against {second.words}'
    return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)


def _with_within_as_bound(pieces: Sequence[Piece], story: ToldText) -> list[Piece]:
    """`within her 12` means at most 12, but `within 2 of it` does not."""
    vocabulary, found = story.terms.vocabulary, list(pieces)
    for index, (piece, after) in enumerate(pairwise(pieces)):
        if piece.text in vocabulary["within"] and after.text in vocabulary["possessive pronouns"]:
            found[index] = replace(piece, sort=Sort.BOUND, value="<=")
    return found


def _is_comparing(piece: Piece, story: ToldText) -> bool:
    if piece.sort is Sort.BOUND:
        return piece.value in BOUNDS
    return story.terms.vocabulary.phrases("reaching").ends(piece.stems)


def _is_about_first(
    lead_in: Sequence[Piece], first: JudgedClaim, second: JudgedClaim, story: ToldText
) -> bool:
    """It is in `[15], which is under her [12]`. In `[3] over her [12]`, the first number is a difference."""
    vocabulary, words = (
        story.terms.vocabulary,
        [piece.text for piece in lead_in if piece.sort is not Sort.NOT],
    )
    if not vocabulary["before a bound"].isdisjoint(words):  # `[7] falls short of [9]`
        return all(word in vocabulary["before a bound"] | vocabulary["before a verb"] for word in words)
    small = vocabulary.comparison_links
    others = [p for p in lead_in if p.sort not in (Sort.COMMA, Sort.NOT) and p.text not in small]
    if not others:
        return any(piece.sort is Sort.COMMA or piece.text in vocabulary["being"] for piece in lead_in)
    # In `[12]. Since that is under her [7]`, the rule shows what `that` stands for.
    is_joined = all(p.sort is Sort.STOP or p.text in vocabulary["clause words"] for p in others)
    is_referred_to = not vocabulary["the last number"].isdisjoint(words)
    return is_joined and is_referred_to and bool(_operators(first, second) or _operators(second, first))


def _operators(left: JudgedClaim, right: JudgedClaim) -> set[str]:
    """How the run's formulas compare the two names that are claimed, in this order."""
    names = [name_claimed(one.agreeing[-1].formula) for one in (left, right)]
    formulas = {note.formula for _, note in left.agreeing[-1].scope.stretch.every_note() if note.formula}
    nodes = (node for formula in formulas for node in formula.walk() if isinstance(node, Operation))
    return {
        node.operator
        for node in nodes
        if node.operator in ORDER and all(names) and [name_claimed(part) for part in node.parts] == names
    }


def _of_from_and_to(
    first: JudgedClaim, second: JudgedClaim, rise: float, story: ToldText
) -> Objection | None:
    """`rises from [40] to [35]`. A place in a race may well rise to first."""
    is_place = any(piece.form is Form.ORDINAL for piece in story.within(story.range_of(second.claim)))
    way, verbs = ("up", "raising") if rise < 0 else ("down", "lowering")
    is_said = follows(first, story, f"going {way} from") or _follows_verb_and_name(
        first, story, verbs, "changing from"
    )
    if not rise or is_place or not is_said:
        return None
    message = f"{second.claim.formula} goes the other way, from {first.words} to {second.words}"
    return Objection(message, "", Certainty.DOUBTFUL_WORDING)
