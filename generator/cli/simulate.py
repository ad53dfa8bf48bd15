"""`rulepress simulate`."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.runtime.trace import written
from ...engine.source.entries import Entry, read_list, read_number
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .common import AllowPython, AsJson, Given, Jobs, Set, open_game, pairs, show_problems
from .results_output import ResultsOutput
from .setup_options import Effort, First, OneGame, OneScenario, Players, setup_of

if TYPE_CHECKING:
    from ..load.game import Game
    from ..load.setups import Trial

_LONGEST_SWEEP = 50
_USUAL_RUNS, _USUAL_BUDGET = 1000, 45


def _option(metavar: str, help: str, name: str | None = None) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(*filter(None, [name]), metavar=metavar, help=help)
    return option


def simulate(
    game: OneGame = None,
    report: Annotated[
        bool, typer.Option("--report", help="Report on fairness, length, choices and strong or dead cards.")
    ] = False,
    budget: Annotated[
        int | None, typer.Option(min=1, metavar="SECONDS", help=f"The most for a report; {_USUAL_BUDGET}.")
    ] = None,
    runs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=f"Runs for each setup; {_USUAL_RUNS}.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same results.")] = 1,
    jobs: Jobs = None,
    listing: Annotated[
        bool, typer.Option("--list", help="List the scenarios, questions and players.")
    ] = False,
    scenario: OneScenario = None,
    rule: Annotated[str | None, _option("NAME", "Sample one rule instead of a scenario.")] = None,
    questions: Annotated[
        list[str] | None, _option("NAME|all", "Answer one of the game's questions.", "--question")
    ] = None,
    given: Given = None,
    players: Players = None,
    effort: Effort = None,
    first: First = None,
    settings: Set = None,
    compare: Annotated[
        list[str] | None, _option("NAME=VALUE", "Play a house rule beside the rule as written.")
    ] = None,
    sweep: Annotated[
        str | None, _option("NAME=A,B,C", "Play each of several values; 2..6 is a range.")
    ] = None,
    scatter: Annotated[
        int | None, typer.Option(min=0, metavar="MM", help="Your table's own scatter for a tossed chip.")
    ] = None,
    rings: Annotated[str | None, _option("A,B,C", "The same, as counts from the practice target.")] = None,
    replay: Annotated[int | None, _option("RUN", "Tell one run from start to finish.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    pdf: Annotated[Path | None, _option("FILE", "Also write a PDF with charts.")] = None,
    paper: Annotated[str, _option("letter|a4", "The report's paper.")] = "letter",
    allow_python: AllowPython = False,
) -> None:
    """Play whole games many times, and report what happens."""
    from ..common.progress import showing_progress
    from ..common.workers import cores
    from ..playtest.questions import Simulator

    loaded = open_game(game, allow_python, settings)
    if listing:
        return _list(loaded)
    setup, scatter = setup_of(given, players, settings), _scatter(loaded, scatter, rings)
    simulator = Simulator(
        loaded, runs or _USUAL_RUNS, seed, jobs or cores(), setup, scatter, first=first, effort=effort
    )
    variants, output = _variants(loaded, compare, sweep), ResultsOutput(as_json, as_csv, pdf, paper)
    if questions and (variants or scenario or rule or replay is not None):
        raise RuleError(
            "--question cannot be combined with --scenario, --rule, --compare, --sweep or --replay",
            hint="to ask it under a house rule, use --set",
        )
    if report and (questions or first or replay is not None):
        raise RuleError("--report cannot be combined with --question, --first or --replay")
    if budget and not report:
        raise RuleError("--budget is for --report", hint="--runs sets the length of any other simulation")
    trials = {} if questions else _trials(loaded, scenario, rule, every=report)
    if replay is not None:
        return _replay(loaded, simulator.adapt(next(iter(trials.values()))), seed, replay, variants)
    if report:
        from ..playtest.report.compose import balance_report
        from ..playtest.report.sampling import Allowance
        from ..playtest.report.studies import subjects_of

        repeated = {"--given": given, "--players": players, "--set": settings}
        words = [word for flag, values in repeated.items() for one in values or () for word in (flag, one)]
        words += ["--seed", str(seed)] * (seed != 1) + ["--scatter", str(scatter)] * (scatter is not None)
        command = ["simulate", *filter(None, [game]), *words, *["--allow-python"] * allow_python]
        subjects = subjects_of(simulator, trials, variants, command, "--rule" if rule else "--scenario")
        with showing_progress():
            allowed = Allowance(seed, budget or _USUAL_BUDGET, runs, effort, simulator.jobs)
            found = balance_report(loaded, subjects, allowed)
        return output.show_report(loaded, found)
    asked = list(loaded.content.playtest.questions) if questions == ["all"] else questions or []
    with showing_progress():
        answers = [simulator.summary(title, trial, variants) for title, trial in trials.items()]
        answers += map(simulator.answer, asked)
    if not answers:
        raise RuleError("this game has no questions", hint="add them under `playtest`")
    return output.show_answers(loaded, answers, seed)


def _trials(game: Game, scenario: str | None, rule: str | None, *, every: bool) -> dict[str, Trial]:
    """The one that is named; or else the first, or `every` one. Without scenarios, each rule is sampled."""
    from ..load.setups import bare_trial, scenarios_of, trial_of

    sampled = {} if game.content.scenarios else scenarios_of(game)
    if rule is not None and rule not in sampled:
        return {rule: bare_trial(game, Text(rule))}
    unnamed = [*scenarios_of(game)] if every or sampled else []
    names: list[str | None] = [scenario or rule] if scenario or rule or not unnamed else [*unnamed]
    return dict(trial_of(game, name) for name in names)


def _variants(game: Game, compare: list[str] | None, sweep: str | None) -> dict[str, dict[str, Entry]]:
    """The values that each column tries, under its heading."""
    if compare and sweep:
        raise RuleError("use --compare or --sweep, not both")
    tries: list[dict[str, Entry]] = [{}, pairs("--compare", compare)] if compare else []
    for name, values in pairs("--sweep", [sweep] if sweep else []).items():
        tries = [{name: value} for value in _sweep_values(values)]
    labels = [", ".join(f"{name} = {written(value)}" for name, value in tried.items()) for tried in tries]
    return {label or game.word("as written"): tried for label, tried in zip(labels, tries, strict=True)}


def _sweep_values(values: Entry) -> list[Entry]:
    found: list[Entry] = list(read_list(values))
    if isinstance(values, Text) and (span := re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})", values)):
        found = [Text(n) for n in range(int(span[1]), int(span[2]) + 1)[: _LONGEST_SWEEP + 1]]
    elif isinstance(values, Text):
        found = [values.cut(*piece.span()).trimmed() for piece in re.finditer("[^,]+", values)]
    if not 2 <= len(found) <= _LONGEST_SWEEP:
        raise RuleError(f"a sweep takes from 2 to {_LONGEST_SWEEP} values", values, "write 2,4,6 or 2..6")
    return found


def _scatter(game: Game, scatter: int | None, rings: str | None) -> int | None:
    if scatter is None and rings is None:
        return None
    figures = game.book.silhouettes
    if figures is None or not game.content.playtest.scatter:
        raise RuleError("nothing is tossed in this game", hint="name the given for it under `playtest`")
    if rings is not None:
        from ...engine.simulation.tosses import scatter_from_rings
        from ..common.problems import notice

        scatter = scatter_from_rings(figures.rings, [read_number(Text(count)) for count in rings.split(",")])
        show_problems([notice(f"these counts come from a scatter of about {scatter} mm")])
    return scatter


def _list(game: Game) -> None:
    from ...engine.simulation.batch import players_of
    from ..load.setups import scenarios_of

    groups: dict[str, Collection[str]] = {
        "Scenarios (--scenario)": scenarios_of(game),
        "Questions (--question)": game.content.playtest.questions,
        "Players (--players)": players_of(game.book),
    }
    for heading, names in groups.items():
        print(heading, *(f"  {name}" for name in names or ["none"]), sep="\n")


def _replay(game: Game, trial: Trial, seed: int, run: int, variants: Collection[str]) -> None:
    from ..text.narrate import narrate_in_full, shortened

    if variants:
        raise RuleError(
            "--replay cannot be combined with --compare or --sweep", hint="choose one value with --set"
        )
    game, batch = trial.batch(game, seed)
    trace = batch.play(game.book, run)
    lines = narrate_in_full(trace, game.book.rule(trial.rule), trial.rule)
    print(*(shortened(lines, game) if trace.stalled else lines), sep="\n")
