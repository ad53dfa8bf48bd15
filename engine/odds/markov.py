"""Where a Markov chain ends, as exact fractions, even if it has loops.

A whole game whose players are fixed is such a chain: its states are the positions at which a die is
rolled or a card is drawn, and what happens next depends on nothing but the position. This module knows
nothing about games. It is given a function that lists what can follow a state.

1. **Find the states.** Starting from the first, follow every branch, breadth first. A state that has
   been seen before is not followed again, so a loop becomes an edge that points back.

2. **Put them in order.** States that can all reach one another form a *component* (Kosaraju's
   algorithm). No edge leads back to an earlier component, so the chance of reaching each one is known
   by the time that its turn comes.

3. **Solve each component.** The expected number of visits to a state is the chance that comes in from
   outside, plus the visits to each other state times the chance of the edge from there. These equations
   are solved by removing one state at a time: an edge into it and an edge out of it become one edge,
   and an edge from it to itself, of chance p, multiplies its visits by 1 / (1 - p). The visits times the
   edges that leave the component then give what comes in to later ones. Chance that enters a component
   with no way out never ends.

A chain can have infinitely many states, as when the question is how many turns a game takes. So each time
that the number of states doubles, the chain is solved in floating point, which is cheap. Once almost no
chance reaches the states that have not been followed, the search stops, and that chance is unresolved.
If the fractions grow too long to finish, the floating-point answer is used, rounded down by far more
than its error, and the rounding counts as unresolved too.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from ..source import limits
from .distribution import TooHard, Work

State = TypeVar("State")
Number = TypeVar("Number", Fraction, float)

_FIRST_CHECK = 2_000
"""A chain with fewer states than this is followed to its end, so that nothing is left unresolved."""
_BITS_IN_A_UNIT_OF_WORK = 800
_WORK_OF_AN_EDGE = 8
_ROUNDING_DOWN = 1 - 1e-11


class End(Struct, frozen=True):
    """Stands in place of a state at which the chain stops."""

    outcome: Hashable


class Endings(NamedTuple):
    """With the chance of the states that were not followed, these add up to 1."""

    outcomes: Mapping[Any, Fraction]
    never: Fraction
    """The chance of going round for ever."""


class MarkovChain(Generic[State]):
    """`following` gives what can follow a state, with its chance. States with one `key` are one state."""

    def __init__(
        self,
        following: Callable[[State], Iterable[tuple[Fraction, State | End]]],
        key: Callable[[State], Hashable],
        work: Work,
    ) -> None:
        self._following, self._key, self._work = following, key, work
        self._numbers: dict[Hashable, int] = {}
        self._edges: list[dict[int, Fraction]] = []
        """By a state's number, the chance of each state that can come next."""
        self._ends: dict[int, Hashable] = {}
        self._waiting: deque[tuple[int, State]] = deque()

    def endings(self, first: State | End) -> Endings:
        """Raises `TooHard` once the work passes its limit."""
        self._number_of(first)
        next_check = _FIRST_CHECK
        while self._waiting:
            self._follow(*self._waiting.popleft())
            if len(self._edges) >= next_check:
                next_check *= 2
                roughly, _ = self._flow_in_floats()
                if sum(roughly[number] for number, _ in self._waiting) < limits.UNRESOLVED_CHANCE / 2:
                    break
        fractions = Work()
        try:
            arriving, never = _flow(self._edges, Fraction(1), fractions)
        except TooHard:
            roughly, roughly_never = self._flow_in_floats()
            *arriving, never = (Fraction(chance * _ROUNDING_DOWN) for chance in (*roughly, roughly_never))
        self._work.done += fractions.done
        return Endings({outcome: arriving[n] for n, outcome in self._ends.items()}, never)

    def _number_of(self, state: State | End) -> int:
        number = self._numbers.setdefault(
            state if isinstance(state, End) else self._key(state), len(self._edges)
        )
        if number == len(self._edges):
            self._edges.append({})
            if isinstance(state, End):
                self._ends[number] = state.outcome
            else:
                self._waiting.append((number, state))
        return number

    def _follow(self, number: int, state: State) -> None:
        edges = self._edges[number]
        for chance, after in self._following(state):
            self._work.charge(_WORK_OF_AN_EDGE)
            target = self._number_of(after)
            edges[target] = edges[target] + chance if target in edges else chance

    def _flow_in_floats(self) -> tuple[list[float], float]:
        edges = [{target: float(chance) for target, chance in own.items()} for own in self._edges]
        return _flow(edges, 1.0, self._work)


def _flow(edges: Sequence[Mapping[int, Number]], one: Number, work: Work) -> tuple[list[Number], Number]:
    """The chance of arriving at each state that has no edges, and of never arriving at any."""
    never = one - one
    arriving: list[Number] = [one] + [never] * (len(edges) - 1)
    for component in _components(edges):
        inside = set(component)
        exits = [(a, b, chance) for a in component for b, chance in edges[a].items() if b not in inside]
        if exits:
            visits = _visits(component, edges, arriving, work)
            for source, target, chance in exits:
                arriving[target] += visits[source] * chance
                work.charge(_cost(arriving[target]))
        elif edges[component[0]]:
            never = sum((arriving[state] for state in component), never)
    return arriving, never


def _visits(
    component: Sequence[int], edges: Sequence[Mapping[int, Number]], arriving: Sequence[Number], work: Work
) -> dict[int, Number]:
    """The expected number of visits to each state of a component that has a way out."""
    visits = {state: arriving[state] for state in component}
    into: dict[int, dict[int, Number]] = {state: {} for state in component}
    out_of = {state: {target for target in edges[state] if target in into} for state in component}
    for source in component:
        for target in out_of[source]:
            into[target][source] = edges[source][target]
    for state in component:
        sources = into[state]
        if state in sources:
            leaving = 1 - sources.pop(state)
            if not leaving:
                raise TooHard  # Only floating point can round the way out down to nothing.
            visits[state] /= leaving
            into[state] = sources = {source: chance / leaving for source, chance in sources.items()}
        targets = out_of.pop(state) - {state}
        for target in targets:
            onward = into[target].pop(state)
            visits[target] += visits[state] * onward
            for source, chance in sources.items():
                into[target][source] = into[target].get(source, 0) + chance * onward
                work.charge(_cost(into[target][source]))
        for source in sources:
            out_of[source] = (out_of[source] | targets) - {state}
    # Each state's equation now names only states that were removed after it.
    for state in reversed(component):
        for source, chance in into[state].items():
            visits[state] += visits[source] * chance
            work.charge(_cost(visits[state]))
    return visits


def _cost(number: Fraction | float) -> int:
    """The work of a multiplication and an addition that gave this number."""
    if isinstance(number, float):
        return 2
    return 4 + (number.denominator.bit_length() // _BITS_IN_A_UNIT_OF_WORK + 1) ** 2


def _components(edges: Sequence[Mapping[int, object]]) -> Iterator[list[int]]:
    """The groups of states that can all reach one another. No edge leads to an earlier group."""
    sources = defaultdict(list)
    for source, targets in enumerate(edges):
        for target in targets:
            sources[target].append(source)
    placed: set[int] = set()
    for state in reversed(_finishing_order(0, edges.__getitem__, set())):
        if state not in placed:
            yield _finishing_order(state, sources.__getitem__, placed)


def _finishing_order(first: int, neighbours: Callable[[int], Iterable[int]], seen: set[int]) -> list[int]:
    """The states that a depth-first search newly reaches, each after all those that it leads on to."""
    seen.add(first)
    finished, path = [], [(first, iter(neighbours(first)))]
    while path:
        following = next((state for state in path[-1][1] if state not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(neighbours(following))))
    return finished
