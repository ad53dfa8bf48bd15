"""A whole game whose players are fixed, as a Markov chain (see `markov`).

Its states are the positions at which a die is rolled, a card is drawn, or a player takes one of several
options at random. Two positions are one state if they agree in all that the rest of the game, its players or
the question can still read.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..formulas.evaluate import evaluate
from ..formulas.syntax import Formula
from ..procedures.game import Run, Stop, WrittenPolicy
from ..procedures.game.layout import TABLE
from ..procedures.game.plan import words_in
from ..procedures.game.scripted import Scripts
from ..procedures.game.state import GameMoment
from ..runtime.choices import Policy
from ..source import limits
from .distribution import TooHard, Work
from .fewer_states import counter_asked_about, givens_only_ranked
from .markov import End, MarkovChain
from .question import OddsQuery, outcome_of
from .result import CALLED_OFF
from .unseen_cards import ways_to_name_a_card

_WORK_OF_A_STOP = 8
_CARDS_IN_A_UNIT_OF_WORK = 2
_OUTCOMES_TRIED, _LEAST_THAT_THEY_COVER = 1000, 1e-6
"""A deal whose first outcomes are so small a share of all is given up at once."""


def outcome_of_game(run: Run, of: Formula) -> Hashable:
    """In a game of one side, a bare name may be that side's."""
    if run.stalled:
        return CALLED_OFF
    moment = GameMoment(run.state, run.results, run.sides[0] if len(run.sides) == 1 else TABLE)
    outcome: Hashable = outcome_of(evaluate(of, moment))
    return outcome


def work_of_cards(run: Run) -> int:
    return len(run.state.where) // _CARDS_IN_A_UNIT_OF_WORK


class _Position(NamedTuple):
    run: Run
    choices_used: Mapping[tuple[str, str], int]
    """By side and name, how many of the scripted choices have been made."""
    key: Hashable


class GameChain:
    """`scripts` are of choices alone, and `players` are written policies or play at random."""

    def __init__(
        self, question: OddsQuery, first: Run, scripts: Scripts, players: Mapping[str, Policy]
    ) -> None:
        self.work = Work(question.most_work)
        self._of, self._first, self._scripts, self._players = question.of, first, scripts, players
        rule, of = first.rule, question.of
        read = {name for p in self._players.values() if isinstance(p, WrittenPolicy) for name in p.names}
        self._ranked = [rule.layout.side[name] for name in givens_only_ranked(rule.plan, read | words_in(of))]
        counter = counter_asked_about(rule.plan, of, read)
        self._counter = None if counter is None else rule.layout.table[counter]
        self._keep = frozenset(read if counter else read | words_in(of))
        self._steps: dict[Hashable, list[tuple[Fraction, _Position | End, int]]] = {}

    def endings(self) -> dict[Any, Fraction]:
        run = self._first.copy()
        run.state.knowledge = None
        first = self._settled(run, {})
        if self._counter is None or isinstance(first, End):
            endings = MarkovChain(self._following, lambda position: position.key, self.work).endings(first)
        else:
            chain = MarkovChain(self._following_with_count, lambda state: (state[0].key, state[1]), self.work)
            endings = chain.endings((first, self._count(first)))
        return {**endings.outcomes, CALLED_OFF: endings.outcomes.get(CALLED_OFF, 0) + endings.never}

    def _following(self, position: _Position) -> Iterator[tuple[Fraction, _Position | End]]:
        for chance, run in self._branches(position.run):
            run.passes_left = limits.PASSES_IN_A_GAME
            yield chance, self._settled(run, position.choices_used)

    def _following_with_count(
        self, state: tuple[_Position, int]
    ) -> Iterator[tuple[Fraction, tuple[_Position, int] | End]]:
        """What follows a position is played once, and used again for every count at which it is reached."""
        position, count = state
        if position.key not in self._steps:
            alike: dict[Hashable, tuple[Fraction, _Position | End, int]] = {}
            for chance, after in self._following(position):
                gain = self._count(after) - self._count(position)
                key = after if isinstance(after, End) else after.key, gain
                alike[key] = chance + (alike[key][0] if key in alike else 0), after, gain
            self._steps[position.key] = list(alike.values())
        for chance, after, gain in self._steps[position.key]:
            if isinstance(after, End):
                yield chance, after if after.outcome == CALLED_OFF else End(count + gain)
            else:
                yield chance, (after, count + gain)

    def _count(self, state: _Position | End) -> Any:
        if isinstance(state, End):
            return 0 if state.outcome == CALLED_OFF else state.outcome
        return state.run.state.table[self._counter or 0]

    def _branches(self, run: Run) -> Iterator[tuple[Fraction, Run]]:
        if run.state.unseen:
            yield from ways_to_name_a_card(run)
        elif run.point and run.point.offer:
            options = self._options(run)
            for option in options:
                (branch := run.copy()).choose(option)
                yield Fraction(1, len(options)), branch
        else:
            covered = 0.0
            for number, (outcome, chance) in enumerate(run.outcomes()):
                if number == _OUTCOMES_TRIED and covered < _LEAST_THAT_THEY_COVER:
                    raise TooHard
                covered += float(chance)
                (branch := run.copy()).resolve(outcome)
                yield chance, branch

    def _settled(self, run: Run, used: Mapping[tuple[str, str], int]) -> _Position | End:
        """Plays on for as long as only one thing can happen."""
        passes_before = run.passes
        self.work.charge(_WORK_OF_A_STOP + work_of_cards(run))
        while not run.state.unseen and run.advance() is Stop.CHOICE:
            self.work.charge(_WORK_OF_A_STOP + work_of_cards(run))
            scripts = ((run.side, run.choice), (TABLE, run.choice))
            if script := next((s for s in scripts if used.get(s, 0) < len(self._scripts.get(s, ()))), None):
                run.choose(run.read_option(self._scripts[script][used.get(script, 0)]))
                used = {**used, script: used.get(script, 0) + 1}
            elif len(options := self._options(run)) == 1:
                run.choose(options[0])
            else:
                break
        self.work.charge(run.passes - passes_before)
        if run.is_over and not run.state.unseen:
            return End(outcome_of_game(run, self._of))
        if not run.is_setting_up:
            self._keep_only_ranks(run)
        unseen = tuple((n, group, run.state.where[n]) for n, group in run.state.unseen.items())
        return _Position(run, used, (run.key(self._keep), frozenset(used.items()), unseen))

    def _options(self, run: Run) -> Sequence[Any]:
        player = self._players[run.side]
        return player.preferred(run) if isinstance(player, WrittenPolicy) else run.options

    def _keep_only_ranks(self, run: Run) -> None:
        rows = [run.state.rows[side] for side in run.sides]
        for slot in self._ranked:
            if all(type(row[slot]) is int for row in rows):
                in_order = sorted({row[slot] for row in rows})
                for row in rows:
                    row[slot] = in_order.index(row[slot])
