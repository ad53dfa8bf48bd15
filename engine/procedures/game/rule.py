"""A whole game as a rule: what an example, a simulation and the odds all play."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any

from ...components.dice import Die
from ...formulas.lowering import KnownType
from ...formulas.syntax import Formula
from ...runtime.given import Given
from ...runtime.rule import Rule
from ...runtime.scene import Scene
from ...source import limits
from ...source.errors import RuleError
from .compiler import compile_game
from .layout import ASIDE, TABLE, Layout, Seating
from .plan import TURNS, VERDICT, GamePlan
from .points import Kinds, Variant
from .run import Counts, Run
from .scripted import Scripts, scripts_in
from .staging import Stated, first_state, restate
from .state import State
from .story import Story

if TYPE_CHECKING:
    from ...runtime.rulebook import Rulebook


class GameRule(Rule):
    def __init__(self, book: Rulebook, plan: GamePlan, labels: Mapping[str, Collection[str]]) -> None:
        super().__init__(book)
        self.plan, self.layout, self._labels = plan, Layout(plan, book), labels
        self.inputs = tuple(plan.table.given)
        procedure = plan.procedure
        steps = procedure.opening.steps if procedure.is_one_roll and not procedure.has_winner else ()
        self.result = ["winner", *steps, *procedure.then][-1]
        self.policy_formulas: list[Formula] = []
        """Those of the game's written policies. The loader adds them, before anything is compiled."""
        self._programs: dict[Variant, Callable[..., None]] = {}
        self._matter: dict[frozenset[str], tuple[list[int], list[int]]] = {}
        self._scripts_nothing: Given | None = None
        self._last_start: tuple[Given, State, Stated, Kinds] | None = None

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return self._labels

    def is_input(self, name: str) -> bool:
        """A given that the game changes, and a pile, are results too."""
        is_given = name in self.plan.table.given or name in self.plan.each_side.given
        return is_given and all(change.name != name for change in self.plan.changes)

    @property
    def names_at_the_end(self) -> list[str]:
        """What a question about a finished game can name, besides its sides."""
        procedure = self.plan.procedure
        return [*self.layout.table, *self.layout.side, *VERDICT, *procedure.opening.steps, *procedure.then]

    @property
    def usual_measures(self) -> list[str]:
        """What a simulation reports of a game that states no measures."""
        procedure = self.plan.procedure
        names = ["winner"] * procedure.has_winner + [*procedure.then]
        if procedure.is_one_roll and procedure.opening.steps:
            return names or [self.result]
        return names + [TURNS] * (any(rule.turn for rule in self.plan.procedures) or not names)

    def sides_in(self, given: Mapping[str, Any]) -> list[str]:
        return Given(given).sides(besides=[*self.layout.table_names, *self.plan.script_names])

    def start(
        self,
        given: Mapping[str, Any] | Given | None = None,
        *,
        narrated: bool = False,
        counts: Counts | None = None,
        remembers: bool = True,
    ) -> Run:
        """A run that has not begun. Without `remembers` it is quicker, but no side has a view of it."""
        read = given if isinstance(given, Given) else Given(given, self.book.characters)
        if self._last_start is None or self._last_start[0] is not read:
            state, stated = first_state(self.layout, read)
            self._last_start = read, state, stated, self.kinds_in(state)
        _, state, stated, kinds = self._last_start
        state = state.copy()
        run = Run(self, state, stated.copy(state) if stated else None, kinds)
        run.counts = counts
        if not remembers:
            state.knowledge = None
        if narrated:
            run.story = Story(run, run.trace, run.record)
            run.story.begin_beat()
        if read is not given:
            scripts_in(read, state.seating)
            read.finish()
        return run

    def play(self, scene: Scene) -> None:
        """Plays one beat. It goes on from the last beat of this rule, if the scene has had one."""
        run: Run | None = scene.state.get("run")
        if run is None or run.rule is not self:
            run = scene.state["run"] = self.start(scene.given, counts=scene.state.get("counts"))
            run.trace, run.record = scene.trace, scene.record
            run.story = Story(run, scene.trace, scene.record) if scene.narrated else None
        else:
            restate(run.state, scene.given)
            run.kinds = self.kinds_in(run.state)
            if run.is_over and self.plan.procedure.is_one_roll:
                run.is_over = False
        given, seating = scene.given, run.state.seating
        if run.story:
            run.story.begin_beat()
            waiting = run.stated.piles if run.stated else ()
            spots = [spot for spot in seating.spots if spot != ASIDE and spot not in waiting]
            run.story.picture_piles(
                s for s in spots if given.stated(self.layout.pile(s).name, s[0]) is not None
            )
        random = scene.random
        if random is None and scene.chance:
            random = scene.chance.sample(lambda random: random)
        try:
            run.follow(self._scripts(given, seating), given.written, random, scene.players)
        finally:
            if run.story and run.is_setting_up:
                run.story.note_dealt()
            scene.trace.latest.update(run.values())
        if run.stalled and random is None:
            hint = f"it passes the limit of {limits.PASSES_IN_A_GAME:,} turns and other passes"
            hint += f": {run.story.why_endless()}" if run.story else ""
            raise RuleError("this game is called off, because it does not end", given.written, hint)

    def _scripts(self, given: Given, seating: Seating) -> Scripts:
        """Every run of a simulation has the same `given`, which seldom scripts anything."""
        if given is self._scripts_nothing:
            return {}
        if not (scripts := scripts_in(given, seating)):
            self._scripts_nothing = given
        return scripts

    def program(self, variant: Variant) -> Callable[..., None]:
        if (program := self._programs.get(variant)) is None:
            program = self._programs[variant] = compile_game(self.layout, variant, self.policy_formulas)
        return program

    def kinds_in(self, state: State) -> Kinds:
        """What the compiler may assume of each slot, until a change could make it something else."""
        sides = [row for owner, row in state.rows.items() if owner != TABLE]
        return (
            tuple(_kind_of([value]) for value in state.table),
            tuple(_kind_of([row[slot] for row in sides]) for slot in range(len(self.layout.side_names))),
        )

    def slots_that_matter(self, keep: frozenset[str]) -> tuple[list[int], list[int]]:
        """Of the table, and of a side. A bag always matters, since a called rule may draw from it."""
        if keep not in self._matter:
            names = self.plan.names_that_matter(keep) | {
                p.name for p in self.layout.piles if p.bag is not None
            }
            table, side = (
                [slot for name, slot in own.items() if name in names]
                for own in (self.layout.table, self.layout.side)
            )
            self._matter[keep] = table, side
        return self._matter[keep]


def _kind_of(values: list[Any]) -> KnownType:
    types = set(map(type, values))
    if types == {int} or types == {bool}:
        return KnownType.NUMBER if int in types else KnownType.FLAG
    return KnownType.ANY if any(isinstance(value, Die | Formula) for value in values) else KnownType.ROLLED
