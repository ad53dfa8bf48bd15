"""`rulepress simulate`."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.runtime.trace import written
from ...engine.source.entries import Entry, entry_of, read_list, read_number
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .common import AllowPython, AsJson, Given, Jobs, Set, givens, open_game, pairs, show_json, show_problems

if TYPE_CHECKING:
    from ..load.game import Game
    from ..load.setups import Trial
    from ..model.scenarios import Setup
    from ..playtest.answers import Answer

_LONGEST_SWEEP = 50


def _option(metavar: str, help: str, name: str | None = None) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(*filter(None, [name]), metavar=metavar, help=help)
    return option


def simulate(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="A folder or a bundled game.")] = None,
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Runs for each setup.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same results.")] = 1,
    jobs: Jobs = None,
    listing: Annotated[
        bool, typer.Option("--list", help="List the scenarios, questions and players.")
    ] = False,
    scenario: Annotated[str | None, _option("NAME", "The scenario; the game's first unless given.")] = None,
    rule: Annotated[str | None, _option("NAME", "Sample one rule instead of a scenario.")] = None,
    questions: Annotated[
        list[str] | None, _option("NAME|all", "Answer one of the game's questions.", "--question")
    ] = None,
    given: Given = None,
    players: Annotated[
        list[str] | None, _option("[SIDE=]POLICY", "How everyone, or one side, plays.")
    ] = None,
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
    pdf: Annotated[Path | None, _option("FILE", "Also write a report with charts.")] = None,
    paper: Annotated[str, _option("letter|a4", "The report's paper.")] = "letter",
    allow_python: AllowPython = False,
) -> None:
    """Play whole games many times, and report what happens."""
    from ..common.progress import showing_progress
    from ..common.workers import cores
    from ..playtest import forms
    from ..playtest.questions import Simulator

    loaded = open_game(game, allow_python, settings)
    if listing:
        return _list(loaded)
    simulator = Simulator(
        loaded, runs, seed, jobs or cores(), _setup(given, players), _scatter(loaded, scatter, rings)
    )
    variants = _variants(loaded, compare, sweep)
    if questions and (variants or scenario or rule or replay is not None):
        raise RuleError(
            "--question cannot be combined with --scenario, --rule, --compare, --sweep or --replay",
            hint="to ask it under a house rule, use --set",
        )
    trials = {} if questions else _trials(loaded, scenario, rule)
    if replay is not None:
        return _replay(loaded, simulator.adapt(next(iter(trials.values()))), seed, replay, variants)
    asked = list(loaded.content.playtest.questions) if questions == ["all"] else questions or []
    with showing_progress():
        answers = [simulator.summary(title, trial, variants) for title, trial in trials.items()]
        answers += map(simulator.answer, asked)
    if not answers:
        raise RuleError("this game has no questions", hint="add them under `playtest`")
    if as_json:
        show_json(forms.as_json(answers, loaded.name, seed))
    else:
        print(forms.as_csv(answers) if as_csv else "\n\n".join(map(forms.as_text, answers)) + "\n", end="")
    if pdf:
        _write_report(loaded, answers, seed, paper, pdf)
    return None


def _trials(game: Game, scenario: str | None, rule: str | None) -> dict[str, Trial]:
    """A game without scenarios has each of its rules sampled."""
    from ..load.setups import bare_trial, scenarios_of, trial_of

    sampled = {} if game.content.scenarios else scenarios_of(game)
    if rule is not None and rule not in sampled:
        return {rule: bare_trial(game, Text(rule))}
    names: list[str | None] = [scenario or rule] if scenario or rule or not sampled else [*sampled]
    return dict(trial_of(game, name) for name in names)


def _setup(given: list[str] | None, players: list[str] | None) -> Setup:
    from ..model.scenarios import Setup

    policies = {side: policy for side, _, policy in (words.rpartition("=") for words in players or ())}
    return Setup.read(entry_of({"given": givens(given), "players": policies}))


def _variants(game: Game, compare: list[str] | None, sweep: str | None) -> dict[str, Setup]:
    from ..model.scenarios import Setup

    if compare and sweep:
        raise RuleError("use --compare or --sweep, not both")
    tries: list[dict[str, Entry]] = [{}, pairs("--compare", compare)] if compare else []
    for name, values in pairs("--sweep", [sweep] if sweep else []).items():
        tries = [{name: value} for value in _sweep_values(values)]
    labels = [", ".join(f"{name} = {written(value)}" for name, value in tried.items()) for tried in tries]
    return {
        label or game.word("as written"): Setup.read(entry_of({"set": tried}))
        for label, tried in zip(labels, tries, strict=True)
    }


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
    from ...engine.simulation.batch import AT_RANDOM
    from ..load.setups import scenarios_of

    groups: dict[str, Collection[str]] = {
        "Scenarios (--scenario)": scenarios_of(game),
        "Questions (--question)": game.content.playtest.questions,
        "Players (--players)": [AT_RANDOM, *game.book.policies],
    }
    for heading, names in groups.items():
        print(heading, *(f"  {name}" for name in names or ["none"]), sep="\n")


def _replay(game: Game, trial: Trial, seed: int, run: int, variants: dict[str, Setup]) -> None:
    from ..text.narrate import narrate_in_full

    if variants:
        raise RuleError(
            "--replay cannot be combined with --compare or --sweep", hint="choose one value with --set"
        )
    game, batch = trial.batch(game, seed)
    print(*narrate_in_full(batch.play(game.book, run), game.book.rule(trial.rule), trial.rule), sep="\n")


def _write_report(game: Game, answers: list[Answer], seed: int, paper: str, path: Path) -> None:
    from ..check.report import Report
    from ..common.settings import Settings
    from ..render.documents.files import report_pdf
    from ..render.shared.kit import Kit
    from ..write.folder import write_file

    report = report_pdf(Kit(game, Report(), Settings(paper=paper)), answers, seed)
    show_problems(report.notices)
    write_file(path, report.data or b"")
