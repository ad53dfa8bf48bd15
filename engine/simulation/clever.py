"""The clever player: it plays any whole game, from its own side's view alone.

It is determinised Monte Carlo. For each trial it deals the unseen cards afresh, and plays every option out on
that same deal with the same luck, turn for turn. So two options differ by what they do and hardly by chance,
and a few dozen trials tell them apart. The options that are behind are dropped as it goes (sequential
halving). Where nothing is hidden or random and few positions are left, `endgame` solves the game first.

Nothing here reads the real game: `View.deal` is its only source of positions.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from ..procedures.game import Run, View
from ..runtime.choices import Choice
from ..source.errors import RuleError
from .endgame import best_options, chance_of_winning
from .scores import Goals, goal_of, is_scored_during_play, team_scores
from .work import Search

_STRETCHES = (1, 2, 3, 5)
"""In rounds, after a first round that is played turn by turn. A game that has a score is then cut short,
because what happens later adds more noise than knowledge."""
_EVEN_STEPS = (0.6180339887, 0.4142135624, 0.7320508076)
"""From one trial to the next, the first few random numbers step round the unit interval by these. So the die
that an option is about to roll shows each face about equally often, even in a few trials."""
_PASSES_IN_A_TRIAL = 1_000
_PASSES_IN_A_GAME = 15_000
"""For each unit of effort. Past it the player moves at random, so that an endless game is soon called off."""
_POSITIONS_SOLVED = 10
"""For each unit of effort."""
_WEIGHT_OF_THE_LEAD, _WEIGHT_OF_HASTE = 0.5, 0.1
_TRIALS_AT_ONCE, _CLEAR_LEAD = 13, 3
"""The last two options are compared after so many trials, and one wins by so many standard errors."""
_TRIALS_THAT_AGREE = 2
"""Options that end alike so many times, or in a tenth of the effort if that is more, count as equal."""


class Outcome(NamedTuple):
    """How one trial went for the player."""

    win: float
    lead: float
    """Its score less its best rival's: after two rounds, added to the same at the end."""
    passes: int


class Clever:
    """A policy. Make one for each game, since it counts its work."""

    def __init__(self, effort: int, goals: Goals | None = None) -> None:
        self.effort = effort
        """How many games it tries out for a choice."""
        self.goals = goals or {}
        self.search = Search()

    def __call__(self, choice: Choice[Any], random: Random) -> Any:
        legal, view = choice.legal(), choice.view
        if not isinstance(view, View):
            raise RuleError('"clever" plays only whole games that are written in YAML', hint='try "random"')
        # One draw, whatever it then tries out, so that the game's own luck does not depend on its effort.
        own = Random(random.random())
        if len(legal) == 1 or self.search.passes > _PASSES_IN_A_GAME * self.effort:
            return legal[int(own.random() * len(legal))]
        candidates, positions = best_options(view, own, _POSITIONS_SOLVED * self.effort)
        self.search.positions += positions
        candidates = candidates or list(range(len(legal)))
        # In a random order, so that equal options are taken equally often.
        return legal[self._best(view, own.sample(candidates, min(len(candidates), 2 * self.effort)), own)]

    def _best(self, view: View, candidates: list[int], random: Random) -> int:
        """Each halving gets an equal share of the effort, and keeps what the earlier ones found."""
        outcomes: dict[int, list[Outcome]] = {index: [] for index in candidates}
        firsts = [random.random() for _ in _EVEN_STEPS]
        for _ in range(halvings := ceil(log2(len(candidates)))):
            for trial in range(1, max(1, self.effort // (halvings * len(outcomes))) + 1):
                deal, seed = view.deal(random), random.getrandbits(48)
                firsts = [(first + step) % 1 for first, step in zip(firsts, _EVEN_STEPS, strict=True)]
                self.search.deals += 1
                for index, found in outcomes.items():
                    found.append(self._try(deal, index, firsts, seed))
                if _are_alike(list(outcomes.values()), max(_TRIALS_THAT_AGREE, self.effort // 10)):
                    return next(iter(outcomes))
                is_time_to_compare = len(outcomes) == 2 and trial % _TRIALS_AT_ONCE == 0
                if is_time_to_compare and _is_clear(*_scores(outcomes).values()):
                    break
            means = {index: fmean(scores) for index, scores in _scores(outcomes).items()}
            kept = sorted(means, key=means.__getitem__, reverse=True)[: ceil(len(means) / 2)]
            outcomes = {index: outcomes[index] for index in kept}
        return next(iter(outcomes))

    def _try(self, deal: Run, index: int, firsts: Sequence[float], seed: int) -> Outcome:
        run, side = deal.copy(), deal.side
        run.passes_left = passes = min(run.passes_left, _PASSES_IN_A_TRIAL)
        run.choose(run.options[index])
        random = _random_after(firsts, seed)
        sides, early_lead = max(1, len(run.sides)), None
        # A new seed after each stretch keeps the luck paired when one option has used more dice than another.
        for stretch, turns in enumerate([0, *[1] * sides, *(rounds * sides for rounds in _STRETCHES)], 1):
            if run.play_out(random, turns=turns).is_over:
                break
            random = Random(seed + stretch)
            if stretch == sides + 2 and side not in self.goals:
                early_lead = self._lead(run, side)
        if not is_scored_during_play(run.rule):
            run.play_out(random)
        self.search.passes += (used := passes - run.passes_left)
        lead = self._lead(run, side)
        return Outcome(
            chance_of_winning(run, side), lead + (lead if early_lead is None else early_lead), used
        )

    def _lead(self, run: Run, side: str) -> float:
        if side in self.goals or not side:
            return goal_of(run, side, self.goals) or 0
        scores = team_scores(run)
        return scores.pop(run.team_of(side), min([0, *scores.values()])) - max(scores.values(), default=0)


def _random_after(firsts: Sequence[float], seed: int) -> Random:
    """A generator whose `random` gives `firsts`, and then its own numbers."""
    random = Random(seed)
    random.__dict__["random"] = chain(firsts, iter(random.random, None)).__next__
    return random


def _scores(outcomes: Mapping[int, Sequence[Outcome]]) -> dict[int, list[float]]:
    """A win, a large lead and a quick win or a slow loss, on one scale whatever the game's own units."""
    every = [outcome for found in outcomes.values() for outcome in found]
    lead = _WEIGHT_OF_THE_LEAD / (_deviation([outcome.lead for outcome in every]) or 1)
    longest = max(outcome.passes for outcome in every) or 1
    return {
        index: [
            one.win + lead * one.lead + _WEIGHT_OF_HASTE * (1 - 2 * one.win) * one.passes / longest
            for one in found
        ]
        for index, found in outcomes.items()
    }


def _are_alike(outcomes: Sequence[Sequence[Outcome]], trials: int) -> bool:
    return len(outcomes[0]) == trials and all(found == outcomes[0] for found in outcomes)


def _deviation(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sqrt(fmean([(value - mean) ** 2 for value in values]))


def _is_clear(first: Sequence[float], second: Sequence[float]) -> bool:
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    return abs(fmean(gaps)) * sqrt(len(gaps) - 1) > _CLEAR_LEAD * _deviation(gaps)
