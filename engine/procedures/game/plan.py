"""A whole game once parsed and checked. The rules and card effects that it plays are written out in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from msgspec import Struct

from ...components.printed import PrintedCard
from ...formulas.syntax import Formula
from ...runtime.trace import NOBODY
from ...source.entries import YES_AND_NO
from ...source.places import Place
from ..plan import Line, OnTie

ME, EVERYONE, OTHERS, TURNS, ROUNDS, TEAM = "me", "everyone", "others", "turns", "rounds", "team"
VERDICT = ("winner", "loser", "tie")
SET_UP = "set_up"
"""An example that gives `set up: no` starts with the first turn."""
PLAIN_WORDS: Mapping[str, Any] = {**YES_AND_NO, NOBODY: NOBODY}
"""What a formula can write without quotes, unless the game has a value of that name."""
ROLL, DRAW, SHUFFLE = "roll", "draw", "shuffle"
"""The names under which an example scripts the chance that is not in a step."""


class Facing(Enum):
    FACE_UP = "face up"
    FACE_DOWN = "face down"
    PRIVATE = "private"


class Pile(Struct, frozen=True):
    name: str
    facing: Facing
    is_ordered: bool = False
    """It has a top and a bottom. From any other pile, cards are drawn at random."""
    refill: str = ""
    """The pile that is shuffled into this one when a draw finds too few cards."""
    refill_keeps_top: bool = False
    """The top card of that pile stays where it is."""
    bag: str | None = None
    """The bag whose cards it starts with. The playing cards are the bag with an empty name."""
    sets: int = 1
    """How many whole sets the bag holds. The pile starts with one of them."""


@dataclass
class Holdings:
    """What the table has, or what each side has."""

    given: dict[str, Formula | None] = field(default_factory=dict)
    """Each given, with its default if it has one."""
    piles: dict[str, Pile] = field(default_factory=dict)
    kept: dict[str, None] = field(default_factory=dict)
    """Values that the game sets and no example gives: secret choices, and the steps of each side."""
    hidden: set[str] = field(default_factory=set)
    """The givens that hold dice which only their side sees."""

    @property
    def names(self) -> list[str]:
        return [*self.given, *self.piles, *self.kept]

    @property
    def without_defaults(self) -> list[str]:
        """The givens that a game cannot start without."""
        return [
            name for name, default in self.given.items() if not default and name not in (TEAM, *self.hidden)
        ]


class Ranking(Struct, frozen=True):
    """`highest x` or `lowest x`."""

    score: Formula
    sign: int
    """1 if the highest comes first, and -1 if the lowest does."""


class Who(Struct, frozen=True):
    sides: Formula | None = None
    """The sides themselves, or with `goes_round` the first of them."""
    goes_round: bool = False
    ranking: Ranking | None = None
    takes_all: bool = False
    """All sides in the order of `ranking`, and not only those at the top."""

    @property
    def formulas(self) -> list[Formula]:
        return [formula for formula in (self.sides, self.ranking and self.ranking.score) if formula]


class Pick(Struct, frozen=True, eq=False):
    """One name under `choose`: a word, a number, one thing from `source`, or several."""

    name: str
    place: Place | None
    words: tuple[Any, ...] = ()
    source: Formula | None = None
    least: Formula | None = None
    most: Formula | None = None
    """With a `source`, these bound how many are picked. Without one, they bound the number picked."""

    @property
    def is_several(self) -> bool:
        return self.source is not None and self.least is not None


class Verb(Enum):
    MOVE = "move"
    MOVE_UNDER = "move under"
    SHOW = "show"
    SHUFFLE = "shuffle"
    PASS_ON = "on"
    PASS_BACK = "back"


class Move(Struct, frozen=True):
    verb: Verb
    cards: Formula | None
    to: Formula
    """A pile; or for `show`, sides. To pass, it is the name of a pile that each side has."""

    @property
    def passes(self) -> bool:
        return self.verb in (Verb.PASS_ON, Verb.PASS_BACK)


class Assignment(Struct, frozen=True):
    """One line under `changes`."""

    owner: Formula | None
    name: str
    formula: Formula


class Played(Struct, frozen=True):
    """`play: a rule`."""

    procedure: Procedure
    given: Mapping[str, Formula]
    between: Formula | None
    results: Mapping[str, str]
    """Each name that the caller gains, with the rule's own name for that step."""
    returned: tuple[Assignment, ...]
    """For each passed given that it changes, the caller's given that takes the new value."""


class Effects(Struct, frozen=True):
    """`play: card.column`."""

    card: Formula
    parts: Mapping[PrintedCard, tuple[GamePart, ...] | None]
    """By face. None stands for an effect that would play effects too deeply."""


class GamePart(Struct, frozen=True, eq=False):
    place: Place | None = None
    who: Who | None = None
    each: tuple[str, Formula] | None = None
    when: Formula | None = None
    while_: Formula | None = None
    choices: tuple[Pick, ...] = ()
    is_secret: bool = False
    refuses: tuple[Line, ...] = ()
    steps: Mapping[str, Formula] = {}
    calls: Mapping[str, Played] = {}
    """For each step that plays a rule, that rule. The step's formula then reads one of its results."""
    moves: tuple[Move, ...] = ()
    changes: tuple[Assignment, ...] = ()
    says: tuple[Line, ...] | None = None
    """None leaves it to the engine to say what happens."""
    play: tuple[GamePart, ...] | Played | Effects = ()
    until: Formula | None = None

    @property
    def words(self) -> str:
        """Its first line, for a report."""
        return self.place.whole_line.strip().removeprefix("- ") if self.place else ""

    @property
    def names(self) -> list[str]:
        """Those that it gives to the parts after it."""
        results = [name for played in self.played for name in played.results]
        chosen = [] if self.is_secret else [pick.name for pick in self.choices]
        return [] if self.who or self.each else [*dict.fromkeys((*chosen, *self.steps, *results))]

    @property
    def played(self) -> list[Played]:
        """The rules that its steps and its `play` name."""
        return [*self.calls.values(), *([self.play] if isinstance(self.play, Played) else ())]

    @property
    def inner(self) -> list[GamePart]:
        of_rules = [part for played in self.played for part in played.procedure.outer_parts]
        if isinstance(self.play, Effects):
            return [*of_rules, *(part for parts in self.play.parts.values() for part in parts or ())]
        return of_rules if isinstance(self.play, Played) else [*of_rules, *self.play]

    def walk(self) -> Iterator[GamePart]:
        yield self
        for part in self.inner:
            yield from part.walk()

    @property
    def formulas(self) -> list[Formula]:
        """Its own, but for its sentences and changes."""
        found = [self.each and self.each[1], self.when, self.while_, self.until, *self.steps.values()]
        found += self.who.formulas if self.who else ()
        found += [formula for pick in self.choices for formula in (pick.source, pick.least, pick.most)]
        found += [reason.condition for reason in self.refuses]
        found += [formula for move in self.moves for formula in (move.cards, move.to)]
        found += [change.owner for change in self.changes]
        for play in self.played:
            found += [*play.given.values(), play.between, *play.procedure.formulas]
            found += [*play.procedure.then.values(), *(change.owner for change in play.returned)]
        if isinstance(self.play, Effects):
            found.append(self.play.card)
        return [formula for formula in found if formula]


class Procedure(Struct, frozen=True):
    """One rule's parts, in the order in which they are played."""

    opening: GamePart
    """The rule's own `steps`."""
    refuses: tuple[Line, ...]
    set_up: tuple[GamePart, ...]
    play: tuple[GamePart, ...]
    turn: tuple[GamePart, ...]
    turn_order: Who | None
    ends_when: Formula | None
    last_round_when: Formula | None
    out_when: Formula | None
    at_the_end: tuple[GamePart, ...]
    side_steps: Mapping[str, Formula]
    side_says: tuple[Line, ...]
    winner: Formula | None
    """A winner that is named outright."""
    rankings: tuple[Ranking, ...]
    """What wins, and then what breaks a tie."""
    on_tie: OnTie
    then: Mapping[str, Formula]
    closing: GamePart
    """The rule's own `changes` and `says`."""

    @property
    def has_winner(self) -> bool:
        return bool(self.winner or self.rankings or self.out_when)

    @property
    def is_one_roll(self) -> bool:
        """It has no parts, so each beat of an example plays it afresh, as it would a plain rule."""
        return not (self.set_up or self.play or self.turn or self.at_the_end)

    @property
    def outer_parts(self) -> list[GamePart]:
        return [self.opening, *self.set_up, *self.play, *self.turn, *self.at_the_end, self.closing]

    @property
    def formulas(self) -> list[Formula]:
        """Its own, but for its sentences and `then` steps."""
        found = [self.ends_when, self.last_round_when, self.out_when, self.winner, *self.side_steps.values()]
        found += [reason.condition for reason in self.refuses]
        found += [ranking.score for ranking in self.rankings]
        found += self.turn_order.formulas if self.turn_order else ()
        return [formula for formula in found if formula]


class GamePlan(Struct, frozen=True, dict=True):
    table: Holdings
    each_side: Holdings
    needs_sides: bool
    procedure: Procedure
    named_sides: frozenset[str] = frozenset()
    """The names of characters and of scenarios' sides, which a formula may use for those sides."""
    hidden_formulas: frozenset[Formula] = frozenset()
    """Those of the steps and passed givens that read a card or a die which some side cannot see."""

    @cached_property
    def every_part(self) -> list[GamePart]:
        return [part for outer in self.procedure.outer_parts for part in outer.walk()]

    @property
    def parts(self) -> list[GamePart]:
        """Those that the designer wrote as parts. One in a rule that is played twice comes twice."""
        return [part for part in self.every_part if part.place]

    @cached_property
    def procedures(self) -> list[Procedure]:
        return [self.procedure, *(play.procedure for part in self.every_part for play in part.played)]

    @cached_property
    def changes(self) -> list[Assignment]:
        played = [play for part in self.every_part for play in part.played]
        own = [change for part in self.every_part for change in part.changes]
        return own + [change for play in played for change in play.returned]

    @cached_property
    def formulas(self) -> list[Formula]:
        """All that steer the game: not its sentences, its changes or its last `then` steps."""
        return [*self.procedure.formulas, *(formula for part in self.every_part for formula in part.formulas)]

    @property
    def step_formulas(self) -> list[Formula]:
        own = [
            formula
            for rule in self.procedures
            for steps in (rule.side_steps, rule.then)
            for formula in steps.values()
        ]
        return [*(formula for part in self.every_part for formula in part.steps.values()), *own]

    @cached_property
    def picks(self) -> list[Pick]:
        return [pick for part in self.every_part for pick in part.choices]

    @cached_property
    def step_names(self) -> list[str]:
        own = [name for rule in self.procedures for name in (*rule.side_steps, *rule.then)]
        return [*dict.fromkeys([*(name for part in self.every_part for name in part.steps), *own])]

    @cached_property
    def script_names(self) -> list[str]:
        """All that an example can script."""
        return [*dict.fromkeys([*(pick.name for pick in self.picks), *self.step_names, ROLL, DRAW, SHUFFLE])]

    def names_that_matter(self, wanted: frozenset[str]) -> set[str]:
        """The names on which the course of the game, its winner or any of `wanted` can depend."""
        matter = {EVERYONE, TEAM, *wanted, *(name for one in self.formulas for name in words_in(one))}
        matter |= {pile.refill for own in (self.table, self.each_side) for pile in own.piles.values()}
        sources = [*((change.name, change.formula) for change in self.changes), *self.procedure.then.items()]
        while more := {word for name, one in sources if name in matter for word in words_in(one)} - matter:
            matter |= more
        return matter


def words_in(formula: Formula) -> set[str]:
    """Its names, with those that follow a dot."""
    return {name for node in formula.walk() if (name := getattr(node, "name", None))}
