"""From scenarios and cases to the batches that play them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from ...engine.formulas.parser import parse
from ...engine.formulas.syntax import Attribute, Formula, Name
from ...engine.procedures.game import GameRule
from ...engine.procedures.rule import StepRule
from ...engine.runtime.given import Given
from ...engine.simulation.batch import (
    AT_RANDOM,
    CLEVER,
    EVERYONE,
    USUAL_EFFORT,
    Batch,
    Measure,
    Tally,
    policy_named,
)
from ...engine.source.entries import Entry, Fields, data_of, read_fields, read_text, read_word
from ...engine.source.errors import RuleError
from ...engine.source.normalise import name_of
from ...engine.source.places import Text, as_text
from ..common.problems import GameError
from ..model.examples import Example
from ..model.scenarios import Case, Question, Scenario, Setup, laid_over
from .game import Game
from .plugins import plugin_failure


class Trial(Struct, frozen=True):
    """One way to play a game: all that decides what its runs will be."""

    rule: str
    given: Fields = field(default_factory=Fields)
    changed: Mapping[str, Entry] = {}
    players: Mapping[str, str] = {}
    not_sides: tuple[str, ...] = ()
    """The givens that look like a side and are none, such as the one that holds the zones."""
    effort: int = USUAL_EFFORT
    """The games that the clever player tries out for each choice."""

    def under(self, setup: Setup) -> Trial:
        players = dict(self.players)
        if isinstance(setup.players, Fields):
            players |= {side: read_text(policy) for side, policy in setup.players.items()}
        elif setup.players is not None:
            players = {EVERYONE: read_text(setup.players)}
        return replace(self.trying(setup.set_), given=laid_over(self.given, setup.given), players=players)

    def trying(self, values: Mapping[Any, Entry]) -> Trial:
        return replace(self, changed={**self.changed, **values})

    @property
    def key(self) -> str:
        """Equal for trials that would play alike, which then share their runs."""
        return repr(
            (
                self.rule,
                data_of(self.given),
                data_of(Fields(self.changed.items())),
                sorted(self.players.items()),
            )
        )

    @property
    def sides(self) -> list[str]:
        return Given(self.given).sides(besides=self.not_sides)

    def starting_with(self, side: str) -> Trial:
        """The same sides in the same order round the table, with `side` in the first seat."""
        sides = self.sides
        seat = sides.index(read_word(as_text(side), sides, "side"))
        keys = [*(key for key in self.given if key not in sides), *sides[seat:], *sides[:seat]]
        given = Fields([(key, self.given[key]) for key in keys], self.given.place)
        return replace(self, given=given) if seat else self

    def seated(self, first: str | None, effort: int | None) -> Trial:
        """With whichever of the two the command line gives."""
        return replace(self.starting_with(first) if first else self, effort=effort or self.effort)

    def player_of(self, side: str) -> str:
        return self.players.get(side) or self.players.get(EVERYONE, AT_RANDOM)

    def allows_clever(self, game: Game) -> bool:
        return isinstance(game.book.rule(self.rule), GameRule) and CLEVER not in game.book.policies

    def batch(self, game: Game, seed: int, measures: tuple[Measure, ...] = ()) -> tuple[Game, Batch]:
        """Each trial has runs of its own, so that two of them can be compared as independent samples."""
        game = game.trying(self.changed)
        game.book.rule(self.rule)
        for side, name in self.players.items():
            policy_named(name, game.book)
            if side != EVERYONE:
                read_word(as_text(side), self.sides, "side")
        tried = replace(self, changed=game.changed)
        own_seed = f"{seed}:{crc32(tried.key.encode())}"
        goals = goals_of(game, self)[1]
        return game, Batch(self.rule, self.given, self.players, own_seed, measures, self.effort, goals)


def scenarios_of(game: Game) -> Mapping[str, Scenario]:
    """A game without any has one for each rule, with the inputs of the rule's first example.

    Its whole games come first, from the last one up, since a rule can play only those above it.
    """
    if game.content.scenarios:
        return {str(name): scenario for name, scenario in game.content.scenarios.items()}
    found: dict[str, Scenario] = {}
    for name, rule in game.book.rules.items():
        examples = [
            e for e in game.content.every_example() if name_of(e.rule or "") == name and not e.refused
        ]
        example = next(iter(examples), None)
        if isinstance(rule, StepRule) and (
            example or not (rule.plan.contest or None in rule.plan.shared.given.values())
        ):
            found[name.replace("_", " ")] = Scenario.read(
                Fields([("rule", Text(name)), ("given", inputs_of(example, rule) if example else Fields())])
            )
        elif isinstance(rule, GameRule) and (given := _seating_of(example, rule)) is not None:
            scenario = Scenario.read(Fields([("rule", Text(name)), ("given", given)]))
            found = {name.replace("_", " "): scenario} | found
    return found


def _seating_of(example: Example | None, rule: GameRule) -> Fields | None:
    """The example's sides, with only the givens that a game cannot start without or never changes."""
    plan = rule.plan
    needed = {name for own in (plan.table, plan.each_side) for name in own.without_defaults}
    if example is None:
        sides = [(Text(side), Fields()) for side in ("First", "Second") if plan.needs_sides]
        return None if needed else Fields(sides)
    given = laid_over(example.given, example.beats[0].given) if example.beats else example.given
    names = Given(given).sides(besides=rule.layout.table_names + plan.script_names)

    def inputs(written: Fields) -> list[tuple[str, Entry]]:
        pairs = [(name_of(key), key, entry) for key, entry in written.items()]
        return [
            (key, entry) for name, key, entry in pairs if name in (*needed, "like") or rule.is_input(name)
        ]

    return Fields([*inputs(given), *((side, Fields(inputs(read_fields(given[side])))) for side in names)])


def inputs_of(example: Example, rule: StepRule) -> Fields:
    """An example's givens without its scripts."""
    return _inputs(laid_over(example.given, example.beats[0].given) if example.beats else example.given, rule)


def _inputs(given: Fields, rule: StepRule) -> Fields:
    kept: list[tuple[str, Entry]] = []
    for key, entry in given.items():
        if rule.is_input(name_of(key)) or key == "like":
            kept.append((key, entry))
        elif (
            rule.plan.contest
            and (isinstance(entry, Fields) or entry == "")
            and name_of(key) not in rule.plan.step_names
        ):
            kept.append((key, _inputs(read_fields(entry), rule)))
    return Fields(kept, given.place)


def trial_of(game: Game, name: str | None = None) -> tuple[str, Trial]:
    """A scenario by name; the first is the default."""
    scenarios = scenarios_of(game)
    if not scenarios:
        hint = "add `scenarios`, or name a rule with --rule and its inputs with --given"
        raise RuleError("this game has nothing to simulate", hint=hint)
    chosen = next(iter(scenarios)) if name is None else read_word(as_text(name), scenarios, "scenario")
    scenario = scenarios[chosen]
    bare = bare_trial(game, scenario.rule)
    return chosen, replace(bare, not_sides=(*bare.not_sides, scenario.map or "")).under(scenario)


def bare_trial(game: Game, rule: str) -> Trial:
    players = {EVERYONE: game.content.playtest.players or AT_RANDOM}
    return Trial(rule, players=players, not_sides=game.book.rule(rule).not_sides)


def measure_of(cases: list[Case], trial: Trial, names: Mapping[str, Any]) -> Measure:
    """The last case to give each part decides it."""
    parts = [
        next((words for case in reversed(cases) if (words := getattr(case, part))), None)
        for part in ("measure", "per", "among")
    ]
    formula, per, among = (words and parse(words, trial.sides) for words in parts)
    if not formula:
        raise RuleError('"measure" is missing here', cases[0], 'for instance, measure: winner == "Heron"')
    return Measure(formula, per or None, among or None, names)


def usual_measures(game: Game, trial: Trial) -> dict[str, Measure]:
    """What a summary reports: the game's own `measures`, or else the rule's winner and result."""
    rule, stated = game.book.rule(trial.rule), game.content.playtest.measures
    if stated and any(trial.rule == scenario.rule for scenario in game.content.scenarios.values()):
        return {label: measure_of([case], trial, {}) for label, case in stated.items()}
    is_contest = isinstance(rule, StepRule) and rule.plan.contest is not None
    names = dict.fromkeys(
        rule.usual_measures if isinstance(rule, GameRule) else ["winner"] * is_contest + [rule.result]
    )
    return {name.replace("_", " "): Measure(Name(Text(name), name)) for name in names}


def goals_of(game: Game, trial: Trial) -> tuple[str, dict[str, Formula]]:
    """In a whole game with no winner or no sides, the label of the measure to play for, and each side's form.

    It is the first that belongs to a side, such as `Ann.winnings`; or else the first that is not a length.
    """
    rule, sides = game.book.rule(trial.rule), trial.sides
    if not isinstance(rule, GameRule) or (rule.plan.procedure.has_winner and sides):
        return "", {}
    formulas = {label: measure.formula for label, measure in usual_measures(game, trial).items()}
    for label, one in formulas.items():
        if isinstance(one, Attribute) and isinstance(one.owner, Name) and str(one.owner) in sides:
            return label, {side: Attribute(one.text, Name(Text(side), side), one.name) for side in sides}
    for label, one in formulas.items():
        if str(one) not in ("winner", "turns", "rounds"):
            return label, dict.fromkeys(sides or [""], one)
    return "", {}


def cells_of(
    game: Game, question: Question, adapt: Callable[[Trial], Trial] = lambda trial: trial
) -> tuple[tuple[str, ...], dict[str, list[tuple[Trial, Measure]]]]:
    """A question's column headings, and what each cell of each row measures. Nothing is played.

    A cell uses the question's settings, then its row's, then its column's. `adapt` changes each
    scenario before those apply.
    """
    blank = Case.read(Fields())
    each = dict.fromkeys(game.book.table(question.for_each).rows, blank) if question.for_each else {}
    rows = {str(label): case for label, case in question.rows.items()} or each or {"": blank}
    columns = question.columns or {Text(): blank}

    def cell(label: str, cases: list[Case]) -> tuple[Trial, Measure]:
        scenario = next((case.scenario for case in reversed(cases) if case.scenario), None)
        trial = adapt(trial_of(game, scenario)[1])
        for case in cases:
            trial = trial.under(case)
        return trial, measure_of(cases, trial, {"row": label})

    cells = {
        label: [cell(label, [question, row, c]) for c in columns.values()] for label, row in rows.items()
    }
    return tuple(columns), cells


def tally_runs(game: Game, batch: Batch, runs: range) -> list[Tally]:
    with reporting_plugin_failures():
        return batch.tally(game.book, runs)


@contextmanager
def reporting_plugin_failures() -> Iterator[None]:
    """Reports an exception in a plug-in at the plug-in's own line."""
    try:
        yield
    except (RuleError, GameError):
        raise
    except Exception as error:
        raise plugin_failure(error, None) from error
