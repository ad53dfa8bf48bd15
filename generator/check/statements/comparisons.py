"""Finds what a statement compares, whether by a verb such as `beats` or by a word such as `under`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..findings import JudgedClaim
from .account import Account
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .words import ProseWord

_VERBS = {
    Act.LEAD: Degree.AHEAD,
    Act.TRAIL: Degree.BEHIND,
    Act.EXCEED: Degree.MORE,
    Act.UNDERCUT: Degree.LESS,
    Act.BEAT: Degree.BETTER,
    Act.LOSE_TO: Degree.WORSE,
    Act.MATCH: Degree.EQUAL,
    Act.REACH: Degree.ENOUGH,
}


class Comparison(NamedTuple):
    """`left` is `degree` than `right`. Either may be left unsaid."""

    left: Thing | None
    degree: Degree
    right: Thing | None
    words: Sequence[ProseWord]
    is_denied: bool
    margin: Thing | None
    """The 3 of `3 more` and `leads by 3`."""
    noun: Sequence[ProseWord] = ()
    """What they are compared in: the `coins` of `has more coins`."""
    is_by_verb: bool = False

    @property
    def gap(self) -> float | None:
        return None if self.margin is None or self.margin.amount is None else abs(self.margin.amount)

    @property
    def condition(self) -> JudgedClaim | None:
        """The claimed condition in whose brackets the comparing word stands."""
        claim = next((word.claim for word in self.words if word.degree or self.is_by_verb), None)
        return claim if claim and claim.agreeing and claim.agreeing[-1].value is True else None

    def holds(self, left: float, right: float) -> bool:
        """Whether it may be said of two numbers, of which the higher is the better."""
        degree = self.degree
        if left != right:
            return ((left - right) * degree.sign > 0) != self.is_denied
        # Some rules let a tie beat a target, and sides may share a place.
        is_either = (
            degree in (Degree.BETTER, Degree.WORSE, Degree.TOO_MUCH, Degree.TOO_LITTLE) or degree.is_extreme
        )
        is_either = is_either or degree is Degree.ENOUGH or degree is Degree.WITHIN
        return is_either or (degree is Degree.EQUAL) != self.is_denied


def comparisons_in(account: Account, statement: Statement) -> Iterator[Comparison]:
    things, by = statement.things, statement.linked(account.vocabulary["by an amount"])
    if by and by.name and account.other_score(statement, by):
        by = None  # `beats him by 8 to 5` tells the scores, and no margin.
    degree = next((degree for act, degree in _VERBS.items() if statement.means(act)), None)
    if degree is Degree.EQUAL and statement.is_denied:
        degree = Degree.ENOUGH  # What cannot match a number is less than it.
    other = next(iter(statement.objects), None)
    if degree and statement.verb.words and (other or degree.is_of_standing):
        words = [*statement.verb.words, *(other.words if other else ())]
        yield Comparison(statement.subject, degree, other, words, statement.is_denied, by, is_by_verb=True)
    for index, thing in enumerate(things):
        # `safe enough` and `her best heart` compare nothing.
        is_of_noun = bool(thing.label) and (thing.comparing is Degree.ENOUGH or bool(thing.owning_pronoun))
        if thing.degree is None or thing.comparing is None or is_of_noun:
            continue
        other = next((one for one in things[index + 1 : index + 2] if one.is_compared), None)
        if thing.comparing is Degree.WITHIN and other and other.words[0] is other.number:
            continue  # `within 4 of her skill`
        moved = [one for one in statement.objects[:index] if one.side and statement.means(Act.BRING)]
        if not statement.verb.words:  # `with Otter in last place`
            moved += [
                one
                for one in things[index - 1 : index]
                if one.side and one.link in account.vocabulary["by means of"]
            ]
        is_denied = any(word.is_denied for word in thing.words) or account.is_nobody(thing)
        is_margin = thing.number is not None and thing.number.start < thing.degree.start
        yield Comparison(
            moved[-1] if moved else statement.subject,  # `that puts him ahead`
            thing.comparing,
            other,
            [*thing.words, *(other.words if other else ())],
            is_denied != statement.is_denied,
            thing if is_margin else by,
            thing.nouns,
        )
