"""The options of a choice, and the one test of whether an option is legal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias

from msgspec import Struct

from ...components.cards import Cards
from ...components.dice import Pool
from ...formulas.functions import members
from ...formulas.values import whole
from ...runtime.trace import Sentence
from ...source import limits
from ...source.errors import RuleError
from ..plan import Line
from .layout import NOTHING, is_dealt
from .plan import Pick
from .state import GameMoment, NamesInScope, State

Frame: TypeAlias = tuple[Any, ...]
"""The variables of the compiled function at one point: the acting side, steps, choices and loop counters."""
OfFrame: TypeAlias = Callable[[State, Frame], Any]
"""A formula compiled for one point. For an option or a side, that is the frame's last item."""

_NOTHING_FOLLOWS = Line("there is nothing to choose after that", {})


class Offer(Struct, frozen=True, eq=False):
    """One name under `choose`, compiled."""

    pick: Pick
    source: OfFrame | None
    least: OfFrame | None
    most: OfFrame | None
    refuses: OfFrame | None
    """Gives the first reason that holds, or None."""
    reach: NamesInScope
    """With the option."""
    following: Offer | None
    """The next name of the same `choose`. An option is legal only if some option of that one is, after it."""

    def options(self, state: State, frame: Frame) -> Sequence[Any]:
        """Legal or not."""
        if self.least is None:
            return _one_of_each(members(self.source(state, frame))) if self.source else self.pick.words
        deck = state.book.deck
        least = whole(self.least(state, frame), deck)
        found: Iterator[Any]
        if self.source is None:
            assert self.most is not None
            found = iter(range(least, whole(self.most(state, frame), deck) + 1))
        else:
            group = self.source(state, frame)
            found = _handfuls(group, least, whole(self.most(state, frame), deck) if self.most else None)
        options = list(islice(found, limits.OPTIONS_IN_A_CHOICE + 1))
        if len(options) > limits.OPTIONS_IN_A_CHOICE:
            message = f"this choice passes the limit of {limits.OPTIONS_IN_A_CHOICE:,} options"
            raise RuleError(message, self.pick, "choose fewer at a time, in a part that repeats")
        return options

    def objection(self, state: State, frame: Frame) -> tuple[Offer, Line, Frame] | None:
        """Why the option at the end of `frame` is illegal, if it is."""
        if self.refuses and (reason := self.refuses(state, frame)):
            return self, reason, frame
        if self.following is None:
            return None
        first = None
        for option in self.following.options(state, frame):
            if (found := self.following.objection(state, (*frame, option))) is None:
                return None
            first = first or found
        return first or (self, _NOTHING_FOLLOWS, frame)

    def legal(self, state: State, frame: Frame) -> Sequence[Any]:
        options = self.options(state, frame)
        if not (test := self.objection if self.following else self.refuses):
            return options
        return [option for option in options if not test(state, (*frame, option))]


def reason_for(objection: tuple[Offer, Line, Frame], state: State) -> Sentence:
    offer, line, frame = objection
    moment = GameMoment.at(state, offer.reach, frame)
    return line.sentence(moment, moment.me)


def likeness(member: Any) -> Any:
    """Like cards are one option, and so are dice that show the same."""
    if is_dealt(member):
        return (member.like,)
    return repr(member) if isinstance(member, dict) else member


def _one_of_each(things: Sequence[Any]) -> Sequence[Any]:
    found: dict[Any, Any] = {}
    for thing in things:
        found.setdefault(likeness(thing), thing)
    return list(found.values())


def _handfuls(group: Any, least: int, most: int | None) -> Iterator[Any]:
    """Each different way to take from `least` to `most` of a pile, a pool or a list, fewest first."""
    things = members(group)
    things = sorted(things) if isinstance(group, Pool) else things
    for size in range(max(least, 0), min(len(things), len(things) if most is None else most) + 1):
        for taken in selections(things, size):
            if isinstance(group, Pool):
                yield Pool(group.die, tuple((score,) for score in taken))
            else:
                yield Cards(taken) if isinstance(group, Cards) or not taken else taken


def selections(things: Sequence[Any], size: int) -> Iterator[tuple[Any, ...]]:
    """Each different selection of `size` things, once. Of like things it takes the first."""
    kinds = list(Counter(map(likeness, things)))
    order = {kind: n for n, kind in enumerate(kinds)}
    row = sorted(things, key=lambda thing: order[likeness(thing)])
    marks = [order[likeness(thing)] for thing in row]
    taken = list(range(size))
    while True:
        yield tuple([row[n] for n in taken]) if size else NOTHING
        # Move on the last position that can reach a different kind, and put those after it right behind.
        for position in reversed(range(size)):
            ahead = range(taken[position] + 1, len(row) - (size - position) + 1)
            if (n := next((n for n in ahead if marks[n] != marks[taken[position]]), None)) is not None:
                taken[position:] = range(n, n + size - position)
                break
        else:
            return
