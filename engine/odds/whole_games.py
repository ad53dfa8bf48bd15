"""The odds of a whole game: exact from its `GameChain`, or else estimated from a seeded sample of games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from math import lcm
from random import Random
from typing import Any

from ..components.decks import AlreadyDrawn
from ..procedures.game import GameRule, Run, WrittenPolicy
from ..procedures.game.layout import TABLE
from ..procedures.game.scripted import Scripts, scripts_in
from ..runtime.choices import at_random
from ..runtime.given import Given
from ..source import limits
from ..source.entries import YES_AND_NO
from ..source.errors import Unscripted
from .distribution import Distribution, TooHard
from .game_chain import GameChain, outcome_of_game, work_of_cards
from .question import FEWEST_RUNS, SEED, OddsQuery, check_names
from .unseen_cards import ways_to_name_a_card


class WholeGameOdds:
    def __init__(self, question: OddsQuery, rule: GameRule) -> None:
        self._question = question
        self._first, self._scripts = _start(question, rule)
        sides = self._first.sides or (TABLE,)
        self._players = {side: (question.players or question.book.players)(side) for side in sides}
        names = [name for name in rule.names_at_the_end if len(sides) == 1 or name not in rule.layout.side]
        names += [f"{side}.{name}" for side in sides for name in rule.layout.side]
        names += [*sides, *rule.plan.named_sides, *YES_AND_NO]
        check_names(question.of, dict.fromkeys(names), question.book)

    def exact(self) -> Distribution:
        """Raises `TooHard` if the states are too many, or a player is more than a list of preferences."""
        if not all(p is at_random or isinstance(p, WrittenPolicy) for p in self._players.values()):
            raise TooHard
        if not _are_choices(self._scripts, self._first.rule):
            raise TooHard
        # One game shows most faults of the question, long before the search would reach an ending.
        outcome_of_game(self._play(Random(SEED)), self._question.of)
        chain = GameChain(self._question, self._first, self._scripts, self._players)
        try:
            chances = chain.endings()
        except Unscripted:
            raise TooHard from None
        finally:
            self._question.total_work.add(chain.work)
        total = lcm(*(chance.denominator for chance in chances.values()))
        return Distribution({value: int(p * total) for value, p in chances.items() if p}, total)

    def sample(self) -> Mapping[Any, int]:
        """How often each outcome came up. Long games make for fewer of them."""
        random, counts, work = Random(SEED), Counter[Any](), 0
        for number in range(1, limits.GAMES_IN_AN_ESTIMATE + 1):
            try:
                run = self._play(random)
                counts[outcome_of_game(run, self._question.of)] += 1
                work += run.passes * (1 + work_of_cards(run) // 2)
            except AlreadyDrawn:
                # A game that deals a card which the script draws later is not one of those asked about.
                if not counts and number >= FEWEST_RUNS:
                    raise
            if number % FEWEST_RUNS == 0 and work > limits.WORK_IN_ESTIMATED_GAMES:
                break
        self._question.total_work.done += work
        return counts

    def _play(self, random: Random) -> Run:
        run = self._first.copy()
        while ways := list(ways_to_name_a_card(run)):
            run = random.choices([way for _, way in ways], [float(chance) for chance, _ in ways])[0]
        scripts = {key: script.copy() for key, script in self._scripts.items()}
        run.follow(scripts, self._question.given, random, self._players.get)
        return run


def _start(question: OddsQuery, rule: GameRule) -> tuple[Run, Scripts]:
    """The run from which the question goes on, and the scripts that it has still to follow.

    Scripted dice and cards are played first, as an example plays them, unless they leave a gap.
    """
    if not question.earlier:
        given = Given(question.given, question.book.characters)
        first = rule.start(given)
        written = scripts_in(given, first.state.seating)
        scripts = {key: script.copy() for key, script in written.items()}
        for script in written.values():
            script.clear()
        given.finish()
        if _are_choices(scripts, rule):
            return first, scripts
    try:
        scene = question.scene(None)
        scene.play(question.rule, question.given)
    except Unscripted:
        if question.earlier:
            raise
        return first, scripts
    return scene.state["run"].copy(), {}


def _are_choices(scripts: Scripts, rule: GameRule) -> bool:
    return {name for _, name in scripts} <= {pick.name for pick in rule.plan.picks}
