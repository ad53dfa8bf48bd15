"""The odds of a whole game whose players are fixed.

Such a game is a Markov chain (see `markov`). Its states are the positions at which a die is rolled, a card is
drawn, or a player takes one of several options at random. Two positions are one state if they agree in all
that the rest of the game, its players or the question can still read. Where the states are too many, a seeded
sample of games gives an estimate.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from random import Random
from typing import Any, NamedTuple

from ..formulas.evaluate import evaluate
from ..formulas.syntax import Name
from ..procedures.game import GameRule, Run, Stop, WrittenPolicy
from ..procedures.game.layout import TABLE
from ..procedures.game.plan import YES_AND_NO, GamePlan, words_in
from ..procedures.game.scripted import scripts_in
from ..procedures.game.state import GameMoment
from ..runtime.chance import Seeded
from ..runtime.choices import at_random
from ..runtime.given import Given
from ..runtime.scene import Scene
from ..source import limits
from ..source.errors import Unscripted
from .distribution import Distribution, TooHard, Work
from .markov import End, MarkovChain
from .question import FEWEST_RUNS, SEED, OddsQuery, check_names, outcome_of
from .unseen_cards import ways_to_name_a_card

CALLED_OFF = "called off"
"""The outcome of a game that does not end."""
_WORK_OF_A_STOP = 8
_CARDS_IN_A_UNIT_OF_WORK = 2


class _Position(NamedTuple):
    run: Run
    choices_used: Mapping[tuple[str, str], int]
    """By side and name, how many of the scripted choices have been made."""


class WholeGameOdds:
    def __init__(self, question: OddsQuery, rule: GameRule) -> None:
        self._question, self._rule = question, rule
        self._given = Given(question.given, question.book.characters)
        self._first = rule.start(self._given, remembers=False)
        self._scripts = scripts_in(self._given, self._first.state.seating)
        self._given.finish()
        sides = self._first.sides or (TABLE,)
        self._players = {side: (question.players or question.book.players)(side) for side in sides}
        self._only_side = sides[0] if len(sides) == 1 else TABLE
        self._check_names()
        written = [player for player in self._players.values() if isinstance(player, WrittenPolicy)]
        self._keep = frozenset(words_in(question.of)).union(*(player.names for player in written))
        self._ranked = [rule.layout.side[name] for name in _only_ranked(rule.plan, self._keep)]
        self._work = Work(question.most_work)

    def exact(self) -> Distribution:
        """Raises `TooHard` if the states are too many, or a player is more than a list of preferences."""
        if not all(p is at_random or isinstance(p, WrittenPolicy) for p in self._players.values()):
            raise TooHard
        try:
            first = self._settled(_Position(self._start(), {}))
            endings = MarkovChain(self._following, self._key, self._work).endings(first)
        except Unscripted:
            raise TooHard from None
        finally:
            self._question.total_work.add(self._work)
        chances = Counter(endings.outcomes)
        chances.update({CALLED_OFF: endings.never})  # type: ignore[arg-type]
        total = lcm(*(chance.denominator for chance in chances.values()))
        return Distribution(
            {value: int(chance * total) for value, chance in chances.items() if chance}, total
        )

    def sample(self) -> Mapping[Any, int]:
        """How often each outcome came up. Long games make for fewer of them."""
        play, random, counts, work = self._sampler(), Random(SEED), Counter[Any](), 0
        for number in range(1, limits.RUNS_IN_AN_ESTIMATE + 1):
            run = play(random)
            counts[self._outcome(run)] += 1
            work += run.passes
            if number % FEWEST_RUNS == 0 and work > limits.WORK_IN_AN_ESTIMATE:
                break
        self._question.total_work.done += work
        return counts

    def _check_names(self) -> None:
        rule, sides = self._rule, self._first.sides
        names = [name for name in rule.names_at_the_end if self._only_side or name not in rule.layout.side]
        names += [f"{side}.{name}" for side in sides for name in rule.layout.side]
        names += [*sides, *rule.plan.named_sides, *YES_AND_NO]
        check_names(self._question.of, dict.fromkeys(names), self._question.book)

    def _outcome(self, run: Run) -> Hashable:
        if run.stalled:
            return CALLED_OFF
        moment = GameMoment(run.state, run.results, self._only_side)
        outcome: Hashable = outcome_of(evaluate(self._question.of, moment))
        return outcome

    # Where the game starts

    @property
    def _scripts_only_choices(self) -> bool:
        choices = {pick.name for pick in self._rule.plan.picks}
        return not self._question.earlier and all(name in choices for _, name in self._scripts)

    def _start(self) -> Run:
        """Where the scripts of dice and cards run out. Raises `Unscripted` if they leave a gap."""
        if self._scripts_only_choices:
            return self._first.copy()
        scene = self._question.scene(None)
        scene.play(self._question.rule, self._question.given)
        run: Run = scene.state["run"].copy()
        return run

    def _sampler(self) -> Callable[[Random], Run]:
        def from_the_beginning(random: Random) -> Run:
            chance = Seeded(str(random.random()))
            scene = Scene(self._question.book, chance, self._players.__getitem__, narrated=False)
            scene.play(self._question.rule, self._given)
            run: Run = scene.state["run"]
            return run

        if not self._question.earlier:
            return from_the_beginning
        start = self._start()

        def from_the_script(random: Random) -> Run:
            run = start.copy()
            while ways := list(ways_to_name_a_card(run)):
                run = random.choices([way for _, way in ways], [float(chance) for chance, _ in ways])[0]
            return run.play_out(random, self._players.get)

        return from_the_script

    # The chain

    def _key(self, position: _Position) -> Hashable:
        run = position.run
        return run.key(self._keep), frozenset(position.choices_used.items()), tuple(run.state.unseen)

    def _following(self, position: _Position) -> Iterator[tuple[Fraction, _Position | End]]:
        for chance, run in self._branches(position.run):
            run.passes_left = limits.PASSES_IN_A_GAME
            yield chance, self._settled(_Position(run, position.choices_used))

    def _branches(self, run: Run) -> Iterator[tuple[Fraction, Run]]:
        if run.state.unseen:
            yield from ways_to_name_a_card(run)
        elif run.point and run.point.offer:
            options = self._options(run)
            for option in options:
                (branch := run.copy()).choose(option)
                yield Fraction(1, len(options)), branch
        else:
            for outcome, chance in run.outcomes():
                (branch := run.copy()).resolve(outcome)
                yield chance, branch

    def _settled(self, position: _Position) -> _Position | End:
        """Plays on for as long as only one thing can happen."""
        run, used = position
        passes_before = run.passes
        while not run.state.unseen:
            self._work.charge(_WORK_OF_A_STOP + len(run.state.where) // _CARDS_IN_A_UNIT_OF_WORK)
            if run.advance() is not Stop.CHOICE:
                break
            if script := self._script_for(run, used):
                run.choose(run.read_option(self._scripts[script][used.get(script, 0)]))
                used = {**used, script: used.get(script, 0) + 1}
            elif len(options := self._options(run)) == 1:
                run.choose(options[0])
            else:
                break
        self._work.charge(run.passes - passes_before)
        if run.is_over and not run.state.unseen:
            return End(self._outcome(run))
        if not run.is_setting_up:
            self._keep_only_ranks(run)
        return _Position(run, used)

    def _script_for(self, run: Run, used: Mapping[tuple[str, str], int]) -> tuple[str, str] | None:
        """The script that has an entry left for the choice at which the run stands."""
        if not self._scripts or not self._scripts_only_choices:
            return None
        scripts = ((run.side, run.choice), (TABLE, run.choice))
        return next((one for one in scripts if used.get(one, 0) < len(self._scripts.get(one, ()))), None)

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


def _only_ranked(plan: GamePlan, keep: frozenset[str]) -> list[str]:
    """The givens that decide nothing but the turn order once the game is set up, as initiative often does.

    Only their order then matters, so the 400 ways in which two d20 can fall make three states.
    """
    procedure = plan.procedure
    ranking = procedure.turn_order and procedure.turn_order.ranking
    if not ranking or not isinstance(ranking.score, Name) or ranking.score.name not in plan.each_side.given:
        return []
    in_set_up = {id(change) for outer in procedure.set_up for part in outer.walk() for change in part.changes}
    later = [change for change in plan.changes if id(change) not in in_set_up]
    formulas = [*plan.formulas, *procedure.then.values(), *(change.formula for change in later)]
    names = [name for formula in formulas for name in words_in(formula)]
    names += [*keep, *(change.name for change in later)]
    return [ranking.score.name] if names.count(ranking.score.name) == 1 else []
