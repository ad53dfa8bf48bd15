"""Holds a comparison of sides to the run: who is ahead, who has more, and who is in which place."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ....engine.formulas.syntax import Operation
from ..timeline import name_claimed
from .account import Account, Doubt
from .comparisons import Comparison
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .run import Standing


def is_between_sides(said: Comparison) -> bool:
    left, right = said.left, said.right
    is_superlative = right is None and said.margin is None and bool(said.noun)  # `her 4 is the lower score`
    is_left_a_side = left is not None and (is_superlative or not left.number) and bool(_side_of(left))
    is_of_one_side = said.condition is not None and len(said.condition.sides) < 2
    is_of_own_number = right is not None and bool(right.number) and _side_of(left) == _side_of(right)
    is_against_a_side = right is None or bool(_side_of(right))
    return is_left_a_side and is_against_a_side and not (is_of_one_side or is_of_own_number)


def _side_of(thing: Thing | None) -> str:
    return (thing.side or thing.owner or thing.claimed_side) if thing else ""


def doubt_standing(account: Account, statement: Statement, said: Comparison) -> Iterator[Doubt]:
    """It is doubted only if it is untrue in everything that the sides may be compared in."""
    side, other = _side_of(said.left), _side_of(said.right)
    is_past_lead = statement.verb.is_earlier and not statement.means(Act.BEAT)
    if side == other or said.condition or is_past_lead or statement.means(Act.NEED):
        return
    found = _Measure(account, statement, said).standings()
    standings = [one for one in found if {side, other} - {""} <= one.numbers.keys()]
    if standings and not any(_holds(said, one, side, other) for one in standings):
        yield account.doubt([*statement.words[:1], *said.words], str(standings[-1]))


def _holds(said: Comparison, standing: Standing, side: str, other: str) -> bool:
    others = [other] if other else standing.numbers.keys() - {side}
    is_against_all = (said.degree.is_extreme or said.degree is Degree.AHEAD) != said.is_denied
    results = (said.holds(standing.merit_of(side), standing.merit_of(one)) for one in others)
    return all(results) if is_against_all else any(results)


def place_told(account: Account, statement: Statement) -> int | None:
    """`Otter comes second` and `Otter is last`. `Otter is first` may be the order of play."""
    is_placed = statement.means(Act.BE, Act.FINISH) or statement.follows is not None
    if not (statement.side and statement.things and is_placed) or statement.is_denied:
        return None
    thing, vocabulary = statement.things[0], account.vocabulary
    words = [word.text for word in thing.words if word.text not in vocabulary["places"]]
    if len(words) != 1 or any(one.link in vocabulary["before an infinitive"] for one in statement.things):
        return None
    places = vocabulary.ordinals | dict.fromkeys(vocabulary["last place"], len(account.terms.sides))
    place = places.get(words[0])
    is_turn = place == 1 and not statement.means(Act.FINISH) and len(thing.words) == 1
    return None if is_turn else place


def doubt_place(account: Account, statement: Statement) -> Iterator[Doubt]:
    place, side = place_told(account, statement), statement.side
    standings = account.run.scores_since(account.moment_of(statement)) if place else []
    if standings and not any(place in _places(one, side) for one in standings):
        yield account.doubt(statement.words, f"{side} is in place {_places(standings[-1], side)[0]}")


def _places(standing: Standing, side: str) -> range:
    """Sides that are level share several."""
    own, merits = standing.merit_of(side), list(map(standing.merit_of, standing.numbers))
    return range(sum(one > own for one in merits) + 1, sum(one >= own for one in merits) + 1)


def _name_of_margin(margin: Thing | None) -> str:
    """`coins`, for `[3](Heron.coins - Otter.coins) ahead`."""
    formula = margin.reading.formula if margin and margin.reading else None
    is_gap = isinstance(formula, Operation) and formula.operator == "-"
    names = {name_claimed(part) for part in formula.parts} if formula and is_gap else set()
    return (names.pop() or "") if len(names) == 1 else ""


class _Measure:
    """Finds what the sides may be compared in."""

    def __init__(self, account: Account, statement: Statement, said: Comparison) -> None:
        self.account, self.statement, self.said, self.run = account, statement, said, account.run
        self.side, self.other = _side_of(said.left), _side_of(said.right)
        self.moment = -1 if account.looks_back(statement) else account.moment_of(statement)

    def standings(self) -> list[Standing]:
        said, run = self.said, self.run
        name = self._name_said()
        if told := self._told_beside(name):
            return [told]
        if name:
            return self._of_name(name)
        if said.left and said.left.label and said.degree.is_preposition and not said.degree.is_of_standing:
            return []  # `his Jug tips the bath over by 1`
        if said.margin and not said.right and said.degree is Degree.MORE and not self.statement.means(Act.BE):
            return []  # `takes 2 more`
        if said.gap is not None:
            totals = (name for name in run.stretch.notes if run.is_of_each_side(name) and run.is_total(name))
            standings = [*self._scores(), *(one for name in totals for one in self._of_name(name))]
            return [one for one in standings if self._has_gap(one)]
        if self._leads_a_card():
            return []
        names, is_for_both = self._names_claimed()
        claimed = [one for name in names for one in self._of_name(name)]
        if not self._is_of_the_score() or (is_for_both and not said.degree.is_of_merit):
            return claimed
        if not said.degree.is_of_standing or not run.is_one_roll:
            scores = self._scores()
            is_settled = scores or (is_for_both and not run.merit_of_score)
            return [*claimed, *scores] if is_settled else []
        # A contest may be one round of a race, whose leader is told by a total or by nothing at all.
        changed = {change.name for change in run.changes}
        if not all(map(run.is_of_each_side, changed)):
            return []
        return [*claimed, *(one for name in changed for one in self._of_name(name)), *self._scores()]

    def _told_beside(self, name: str) -> Standing | None:
        """The numbers of `leads with 5 to Otter's 7`, which tell the moment that is meant."""
        things = self.statement.things
        for first, second in pairwise(things):
            sides = first.claimed_side, second.claimed_side
            is_a_pair = first.name == second.name and second.link in self.account.vocabulary["between scores"]
            if not (is_a_pair and self.side in sides and all(sides) and len(set(sides)) == 2):
                continue
            merit = self.run.merit_of(first.name) if name in ("", first.name) else 0
            if merit and self.said.degree.is_of_standing and self.other in ("", *sides):
                return Standing({one.claimed_side: one.amount or 0 for one in (first, second)}, merit)
        return None

    def _name_said(self) -> str:
        """The value that a noun names (`more coins`), or a verb (`bids more`), or the other side's number."""
        said, run = self.said, self.run
        respect = self.statement.linked(self.account.vocabulary["in respect of"])  # `ahead on coins`
        score = self.statement.linked(self.account.vocabulary["by means of"])  # `ahead with 4 points`
        names = (
            said.left.name if said.left else "",
            _name_of_margin(said.margin),
            run.name_in(said.noun),
            run.name_in(respect.label, is_whole=True) if respect and not respect.number else "",
            run.name_in(said.left.label, is_whole=True) if said.left else "",
            said.right.name if said.right else "",
            score.name if score and said.degree.is_of_standing and run.merit_of(score.name) else "",
            *(run.name_within(word) for word in (*self.statement.verb.words[-1:], *said.noun[-1:])),
        )
        return next((name for name in names if run.is_of_each_side(name)), "")

    def _leads_a_card(self) -> bool:
        """`leads with the King` and `leads to the next trick`."""
        things = self.statement.things if self.statement.means(Act.LEAD) else []
        is_card = any(thing.reading and type(thing.reading.value) is not int for thing in things)
        return is_card or any(
            thing.link in self.account.vocabulary["arrows"] and not thing.number for thing in things
        )

    def _is_of_the_score(self) -> bool:
        """`has the better horse` and `Otter's horse is faster` are not. In a whole game, only a lead is."""
        said, account, run = self.said, self.account, self.run
        nouns = [*said.noun, *(word for one in (said.left, said.right) if one for word in one.label)]
        if nouns and not account.has(nouns[-1:], "score nouns"):
            return False
        if run.stretch.has_turns and run.winners is None:
            return said.degree.is_of_standing or (
                bool(nouns) and not said.is_by_verb and run.merit_of_score > 0
            )
        is_by_size = account.has(said.words, "score words") or said.is_by_verb or bool(nouns)
        return (
            said.degree.is_of_merit
            or said.degree is Degree.TOO_MUCH
            or (is_by_size and run.merit_of_score > 0)
        )

    def _names_claimed(self) -> tuple[list[str], bool]:
        """The values that the sentence claims for these sides, and whether it claims them for both."""
        said, numbers = self.said, self.account.numbers_in_sentence(self.statement)
        if said.noun and not (
            self.statement.means(Act.HAVE) or said.degree.is_extreme or self._is_of_the_score()
        ):
            return [], False  # `is the smaller power`
        own = (
            one.name for one in numbers if one.claimed_side and one.claimed_side in (self.side, self.other)
        )
        names = [name for name in dict.fromkeys(own) if self.run.is_of_each_side(name)]
        both = [name for name in names if len({one.claimed_side for one in numbers if one.name == name}) > 1]
        is_pointed = said.degree.is_extreme or said.right is not None or self._is_of_the_score()
        return (both if not is_pointed or (both and said.right) else names), bool(both)

    def _has_gap(self, standing: Standing) -> bool:
        numbers = standing.numbers
        others = (
            number for side, number in numbers.items() if side != self.side and self.other in ("", side)
        )
        return self.side in numbers and any(abs(numbers[self.side] - one) == self.said.gap for one in others)

    def _scores(self) -> list[Standing]:
        """Where no score ranks the sides, a winner is still above a loser."""
        winners = self.run.winners or set()
        by_result = Standing({side: side in winners for side in self.account.terms.sides})
        is_settled = bool(self.other and winners & {self.side, self.other})
        return self.run.scores_since(self.moment) or [by_result] * is_settled

    def _of_name(self, name: str) -> list[Standing]:
        run = self.run
        # A running total is told as it stands, but a given or a roll may be told at any time.
        found = run.standings_in(name, self.moment if run.is_total(name) else -1)
        if self.account.has(self.said.words, "speeds") and run.is_a_duration(name):
            return [one._replace(sign=-1) for one in found]
        merit = run.merit_of(name) or (-1 if run.is_harmful(name) else 1)
        return [one._replace(sign=merit) for one in found] if self.said.degree.is_of_merit else found
