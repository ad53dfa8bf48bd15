"""Players written in YAML, under `playtest.policies`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct

from ...formulas.functions import members
from ...formulas.syntax import Formula
from ...formulas.values import equal, number, truth
from ...runtime.choices import Choice, at_random
from .offers import Frame, likeness
from .plan import Pick, Ranking, words_in
from .points import Point
from .state import State
from .view import View

if TYPE_CHECKING:
    from .run import Run

Rows: TypeAlias = tuple[tuple[Any, Formula], ...]
"""Options, each with the condition on which it is taken."""
Preference: TypeAlias = Rows | Ranking | Formula
_Narrowing: TypeAlias = Callable[[State, Frame, Sequence[Any]], Sequence[Any]]


class WrittenPolicy(Struct, frozen=True, eq=False):
    """For each choice, its preferences narrow the legal options in turn.

    One that would leave none is skipped.
    """

    preferences: Mapping[Pick, tuple[Preference, ...]]

    @property
    def formulas(self) -> list[Formula]:
        return [formula for each in self.preferences.values() for one in each for formula in formulas_of(one)]

    @property
    def names(self) -> frozenset[str]:
        """All that it reads."""
        return frozenset(name for formula in self.formulas for name in words_in(formula))

    def preferred(self, run: Run) -> Sequence[Any]:
        """The options that it would take at the choice where the run stands. They are equally likely."""
        point, options = run.point, run.options
        assert point is not None
        if (narrowings := point.policies.get(self)) is None:
            narrowings = [_narrowing(one, point) for one in self.preferences.get(run.offer.pick, ())]
            point.policies[self] = narrowings
        for narrow in narrowings:
            if len(options) > 1:
                options = narrow(run.state, run.frame, options) or options
        return options

    def pick(self, run: Run, random: Random) -> Any:
        options = self.preferred(run)
        return options[int(random.random() * len(options)) if len(options) > 1 else 0]

    def __call__(self, choice: Choice[Any], random: Random) -> Any:
        """It has nothing to say to a rule in Python."""
        return (
            self.pick(choice.view._run, random)
            if isinstance(choice.view, View)
            else at_random(choice, random)
        )


def formulas_of(preference: Preference) -> list[Formula]:
    if isinstance(preference, tuple):
        return [condition for _, condition in preference]
    return [preference.score if isinstance(preference, Ranking) else preference]


def _narrowing(preference: Preference, point: Point) -> _Narrowing:
    assert point.compile is not None
    assert point.offer is not None
    compiled, words = [point.compile(formula) for formula in formulas_of(preference)], point.offer.pick.words

    def ranked(state: State, frame: Frame, options: Sequence[Any]) -> Sequence[Any]:
        assert isinstance(preference, Ranking)
        scores = [number(compiled[0](state, (*frame, one)), state.book.deck) for one in options]
        best = max(scores) if preference.sign > 0 else min(scores)
        return [option for option, score in zip(options, scores, strict=True) if score == best]

    def named(state: State, frame: Frame, options: Sequence[Any]) -> Sequence[Any]:
        wanted = compiled[0](state, (*frame, options[0]))
        return [option for option in options if _is_option(wanted, option, state)]

    def first_true(state: State, frame: Frame, options: Sequence[Any]) -> Sequence[Any]:
        for label, holds in rows:
            if words:
                found = [label] if label in options else []
            else:
                found = [option for option in options if _is_option(label, option, state)]
            if found and ((value := holds(state, (*frame, found[0]))) is True or truth(value)):
                return found
        return ()

    if not isinstance(preference, tuple):
        return ranked if isinstance(preference, Ranking) else named
    # The loader has checked each label against the words, where the options are words.
    labels = [
        next((word for word in words if str(word).lower() == str(label).lower()), label)
        for label, _ in preference
    ]
    rows = list(zip(labels, compiled, strict=True))
    return first_true


def _is_option(wanted: Any, option: Any, state: State) -> bool:
    ours, theirs = members(wanted), members(option)
    if wanted == "nothing" or not ours or not theirs:
        return not theirs and (wanted == "nothing" or not ours)
    if len(ours) == len(theirs) == 1:
        return equal(ours[0], theirs[0], state.book.deck)
    return sorted(map(likeness, ours)) == sorted(map(likeness, theirs))
