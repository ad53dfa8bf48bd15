"""One game in progress. It can stop at a choice or a roll, be copied and compared, and go on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from itertools import chain, repeat
from operator import length_hint
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

from ...components.cards import Cards
from ...formulas.evaluate import evaluate
from ...formulas.functions import members
from ...formulas.syntax import Formula
from ...formulas.values import number
from ...runtime.choices import Choice, Policy, at_random
from ...runtime.trace import NOBODY, Sentence, Side, Trace
from ...source import limits
from ...source.entries import entry_of
from .layout import ASIDE_SLOT, EVERYONE_SLOT, ROUNDS_SLOT, TABLE, TURNS_SLOT, is_dealt
from .luck import Luck, Outcomes
from .offers import Frame, Offer, OfFrame
from .plan import GamePart
from .points import CalledOff, Kinds, Mode, Paused, Point, Variant
from .policies import WrittenPolicy
from .scripted import ScriptedLuck, Scripts, as_script, objection_to, read_option
from .staging import Stated, arrange
from .state import GameMoment, State
from .story import Story
from .view import View
from .workings import StepWorking

if TYPE_CHECKING:
    from .rule import GameRule

Players: TypeAlias = Callable[[str], Policy | None]
_NO_LAST_TURN = 2**29


class Stop(Enum):
    CHOICE = auto()
    CHANCE = auto()
    END = auto()


@dataclass
class Counts:
    """What happened in the runs that were given it."""

    reached: Counter[GamePart] = field(default_factory=Counter)
    """The passes that each part began."""
    no_move: Counter[GamePart] = field(default_factory=Counter)
    """The times that a part's choice had no legal option."""
    choices: list[tuple[str, str, Sequence[Any], Any]] = field(default_factory=list)
    """The side, the choice's name, its legal options and the one taken."""
    moved: list[tuple[str, Cards, str]] = field(default_factory=list)
    """The pile's owner, or else the acting side; the cards; and the name of the pile that they went to."""
    on_turn: Callable[[Run, str], None] | None = None
    """Called after each turn, with the side that took it."""
    on_offer: Callable[[Offer, Frame], None] | None = None
    """Called as each choice comes up, whether or not it has a legal option."""


class Run:
    """`GameRule.start` makes one. The compiled function calls `ask`, `end_set_up` and `finish`."""

    story: Story | None = None
    counts: Counts | None = None
    point: Point | None = None
    """Where it has stopped, with the `frame` of its variables there."""
    frame: Frame = ()
    options: Sequence[Any] = ()
    """The legal options, at a choice."""
    is_answered = False
    outcomes_told: tuple[Any, ...] = ()
    """The chance that the action at this point has had so far."""
    is_setting_up = True
    is_over = False
    stalled = False
    """It was called off, because it passed the limit on passes."""
    results: Mapping[str, Any] = {}
    """At the end: `winner`, `loser`, `tie` and the `then` steps."""
    workings: Mapping[int, StepWorking] = {}
    """By index in the frame. Only those at the `hidden` indexes of the point are up to date."""
    passes_left = limits.PASSES_IN_A_GAME
    last_turn = _NO_LAST_TURN
    _outcomes: Outcomes | None = None
    _luck: Luck | None = None

    def __init__(self, rule: GameRule, state: State, stated: Stated | None, kinds: Kinds) -> None:
        self.rule, self.state, self.stated = rule, state, stated
        self.kinds = kinds
        self.trace = Trace()
        self.record: dict[tuple[str, str], list[Any]] = {}
        """In a narrated run, by side and name, the script that would play it again."""

    def copy(self) -> Run:
        """The copy is neither narrated nor counted."""
        copy = object.__new__(Run)
        copy.__dict__.update(self.__dict__, story=None, counts=None, _luck=None, trace=Trace(), record={})
        copy.state = self.state.copy()
        copy.stated = self.stated.copy(copy.state) if self.stated else None
        return copy

    # Playing

    def advance(self, random: Random | None = None, players: Players | None = None) -> Stop:
        """Plays until it needs chance and has no `random`, or reaches a choice for which it has no player."""
        seated = {side: players and players(side) for side in self.sides or (TABLE,)}
        return self._play(Luck(self, random, seated))

    def play_out(self, random: Random, players: Players | None = None, turns: int | None = None) -> Run:
        """Plays to the end, or to the first choice after `turns` more turns have begun and ended.

        A side without a player plays at random.
        """
        self.last_turn = _NO_LAST_TURN if turns is None else self.turns + turns
        self.follow({}, None, random, players)
        self.last_turn = _NO_LAST_TURN
        return self

    def follow(self, scripts: Scripts, at: object, random: Random | None, players: Players | None) -> Stop:
        """Plays by the scripts that were written `at`. With `random` it then plays on to the end."""
        seated = {side: (players and players(side)) or at_random for side in self.sides or (TABLE,)}
        if self.state.knowledge and random and not self.story:
            is_watched = any(p is not at_random and type(p) is not WrittenPolicy for p in seated.values())
            self.state.knowledge = self.state.knowledge if is_watched else None
        if scripts or not random:
            return self._play(ScriptedLuck(self, random, seated, scripts, at))
        return self._play(Luck(self, random, seated))

    def _play(self, luck: Luck) -> Stop:
        if self.is_over:
            return Stop.END
        point = self.point
        is_plain = luck.random and type(luck) is Luck and not self.stated and (point is None or point.offer)
        mode = Mode.TRACED if self.story else Mode.FAST if is_plain else Mode.STEPPED
        program = self.rule.program(
            Variant(mode, self.counts is not None, None if self.story else self.kinds)
        )
        # To enter the function again begins a pass of each loop around the point.
        budget = repeat(None, self.passes_left + (point.loops if point else 0))
        at = point.number + self.is_answered if point else 0
        self._luck, self._outcomes, self.outcomes_told, self.is_answered = luck, None, (), False
        players = list(luck.players.values())
        is_random = mode is Mode.FAST and not self.counts and players.count(at_random) == len(players)
        try:
            program(
                self, self.state, luck, luck.random and luck.random.random, budget, at, self.frame, is_random
            )
        except Paused:
            return Stop.CHOICE if self.point and self.point.offer else Stop.CHANCE
        except CalledOff:
            self.stalled = self.trace.stalled = True
            self.finish({"winner": NOBODY, "loser": NOBODY, "tie": False})
            if self.story:
                self.story.called_off()
        finally:
            self.passes_left, self._luck = length_hint(budget), None
        return Stop.END

    def end_set_up(self) -> None:
        self.is_setting_up = False
        if stated := self.stated:
            self.stated = None
            arrange(self.state, stated.piles, bool(self._luck and self._luck.random))
        if self.story:
            self.story.note_dealt(stated.piles if stated else ())
            self.story.picture_piles(stated.piles if stated else ())

    def unstated(self, owners: Sequence[str], name: str) -> Sequence[str]:
        """Those owners whose given `set up` may replace."""
        return [owner for owner in owners if not self.stated or (owner, name) not in self.stated.values]

    def working(self, formula: OfFrame, frame: Frame, earlier: Sequence[int]) -> StepWorking:
        rows = {owner: row[:] for owner, row in self.state.rows.items()}
        return StepWorking(formula, rows, frame, self.workings_at(earlier))

    def workings_at(self, indexes: Sequence[int]) -> dict[int, StepWorking]:
        return {index: self.workings[index] for index in indexes if index in self.workings}

    def keep_working(self, index: int, working: StepWorking | None) -> None:
        """In a new mapping, since copies of the run share the old one."""
        if working:
            self.workings = {**self.workings, index: working}
        elif index in self.workings:
            self.workings = {n: other for n, other in self.workings.items() if n != index}

    def finish(self, results: Mapping[str, Any]) -> None:
        self.results, self.is_over, self.point, self.frame = results, True, None, ()

    def values(self) -> dict[tuple[str, str], Any]:
        """By owner and name: the state, and at the end the results."""
        state = self.state
        found = dict(zip(state.seating.names, chain.from_iterable(state.rows.values()), strict=True))
        del found[TABLE, state.layout.table_names[ASIDE_SLOT]]
        for name, value in self.results.items():
            found[TABLE, name] = value
        return found

    # At a choice

    @property
    def offer(self) -> Offer:
        assert self.point is not None and self.point.offer is not None, "the run is not at a choice"
        return self.point.offer

    @property
    def choice(self) -> str:
        return self.offer.pick.name

    @property
    def side(self) -> str:
        """The acting side, or an empty string."""
        return "" if self.point is None or self.point.reach.me is None else self.frame[self.point.reach.me]

    def refusals(self) -> list[tuple[Any, Sentence]]:
        """Each option that is not legal, with its reason."""
        options = self.offer.options(self.state, self.frame)
        reasons = (objection_to(self.offer, self.state, (*self.frame, option)) for option in options)
        return [(option, reason) for option, reason in zip(options, reasons, strict=True) if reason]

    def read_option(self, written: Any) -> Any:
        """Raises `Refused`, with the reason, for one that is not legal."""
        return read_option(self.offer, self.state, self.frame, entry_of(written))

    def choose(self, option: Any) -> None:
        """Takes one of `options`. `advance` goes on from there."""
        self._took(option)
        self.frame, self.is_answered = (*self.frame, option), True

    def ask(self, point: Point, frame: Frame, options: Sequence[Any]) -> Any:
        assert self._luck is not None
        self.point, self.frame, self.options = point, frame, options
        if self.state.knowledge and self.side and point.offer and point.offer.source:
            # Whoever chooses among cards looks at them.
            cards = members(point.offer.source(self.state, frame))
            self.state.knowledge.show(self.side, [card.number for card in cards if is_dealt(card)])
        if self.state.table[TURNS_SLOT] > self.last_turn:
            raise Paused
        option = self._luck.answer()
        if self.story or self.counts:
            self._took(option)
        return option

    def ask_player(self, player: Policy, random: Random) -> Any:
        options = self.options
        if player is at_random:
            return options[int(random.random() * len(options))]
        if type(player) is WrittenPolicy:
            return player.pick(self, random)
        pick = self.offer.pick
        choice = Choice(pick.name, self.side, lambda: options, self.read_option, self.view(self.side))
        choice.write, choice.is_list = lambda option: as_script(option, pick), pick.is_several
        return player(choice, random)

    def _took(self, option: Any) -> None:
        if self.counts:
            self.counts.choices.append((self.side, self.choice, self.options, option))
        if self.story and self.point:
            self.story.chose(self.offer.pick, self.side, option, self.point.secret is not None)

    # At a roll or a draw

    def pause_for(self, outcomes: Outcomes, told: tuple[Any, ...], before: State) -> None:
        self._outcomes, self.outcomes_told, self.state = outcomes, told, before
        if self.stated:
            self.stated.state = before

    def outcomes(self) -> Iterator[tuple[Any, Fraction]]:
        """Each thing that can come up, with its chance. There may be a great many."""
        assert self._outcomes is not None, "the run is not waiting for chance"
        return self._outcomes()

    def resolve(self, outcome: Any) -> None:
        """Takes one of `outcomes`. `advance` goes on from there."""
        self.outcomes_told, self._outcomes = (*self.outcomes_told, outcome), None

    # Reading

    def key(self, keep: Iterable[str] = ()) -> tuple[Any, ...]:
        """Equal for two runs that will go on alike, and end alike in the names of `keep`.

        `keep` must hold the names that a policy or a question reads. The key leaves out who has seen which
        card.
        """
        keep, state, point = frozenset(keep), self.state, self.point
        table, side = self.rule.slots_that_matter(keep)
        key_of = state.key_of
        held = [key_of(row[slot]) for owner, row in state.rows.items() for slot in (side if owner else table)]
        if point is None:
            return (
                self.is_over,
                *held,
                *(key_of(v) for name, v in self.results.items() if name in (*keep, "winner")),
            )
        kept = (index for name, index in point.reach.names.items() if name in keep)
        live = [*point.live, *kept, *[-1] * self.is_answered]
        return (
            point.number + self.is_answered,
            *held,
            *(key_of(self.frame[n]) for n in live),
            key_of(self.outcomes_told),
        )

    def value_of(self, formula: Formula) -> Any:
        """In the state as it stands; at the end, with the results."""
        point = self.point
        moment = (
            GameMoment.at(self.state, point.reach, self.frame)
            if point
            else GameMoment(self.state, self.results)
        )
        return evaluate(formula, moment)

    def view(self, side: str) -> View:
        return View(self, side)

    def team_of(self, side: str) -> Side:
        return self.state.team_of(side)

    def standings(self) -> dict[Side, int | float]:
        """Each side still in, with its score by the rule's `winner`.

        Higher is better. Without one, all score 0.
        """
        procedure, state = self.state.layout.plan.procedure, self.state
        if not procedure.rankings or procedure.rankings[0].score.names() & set(procedure.opening.steps):
            return dict.fromkeys(state.table[EVERYONE_SLOT], 0)
        score, sign = procedure.rankings[0].score, procedure.rankings[0].sign
        sides = state.table[EVERYONE_SLOT]
        return {
            side: sign * number(evaluate(score, GameMoment(state, {}, side)), state.book.deck)
            for side in sides
        }

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.state.seating.sides

    @property
    def winner(self) -> Side:
        """The team that won, or `NOBODY`."""
        winner: Side = self.results.get("winner", NOBODY)
        return winner

    @property
    def passes(self) -> int:
        """How many it has used, as of its last stop."""
        return limits.PASSES_IN_A_GAME - self.passes_left

    @property
    def turns(self) -> int:
        return int(self.state.table[TURNS_SLOT])

    @property
    def rounds(self) -> int:
        return int(self.state.table[ROUNDS_SLOT])
