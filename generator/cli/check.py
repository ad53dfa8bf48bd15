"""`rulepress check`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.entries import read_word
from ...engine.places import Text
from ..problems import Problems, Severity
from .common import All, AllowPython, AsJson, Games, Set, Strict, chosen_games, counted, open_game, show_json

if TYPE_CHECKING:
    from ..check.report import Report

FORMATS = ("text", "json")


def check(
    games: Games = None,
    every: All = False,
    form: Annotated[str, typer.Option("--format", metavar="|".join(FORMATS), help="How to report.")] = "text",
    as_json: AsJson = False,
    strict: Strict = False,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Check every worked example against the rules."""
    from ..check.report import Report
    from ..check.report import check as check_game

    form = "json" if as_json else read_word(Text(form), FORMATS, "format")
    reports: list[tuple[str, Report]] = []
    for name in chosen_games(games, every):
        problems = Problems()
        with problems.gather():
            game = open_game(name, allow_python, settings)
            reports.append((game.name, check_game(game, strict=strict)))
        if problems:
            reports.append((name or ".", Report(tuple(problems))))
    (_as_json if form == "json" else _as_text)(reports)
    raise typer.Exit(max(report.exit_status for _, report in reports))


def _as_json(reports: list[tuple[str, Report]]) -> None:
    show_json(
        {
            "examples": sum(report.examples for _, report in reports),
            "claims": sum(report.claims for _, report in reports),
            "problems": [problem.as_json() for _, report in reports for problem in report.problems],
        }
    )


def _as_text(reports: list[tuple[str, Report]]) -> None:
    for name, report in reports:
        for problem in report.problems:
            print(problem, end="\n\n")
        errors = sum(bool(problem.severity.exit_status) for problem in report.problems)
        warnings = sum(problem.severity is Severity.WARNING for problem in report.problems)
        found = [counted(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
        checked = [counted(report.examples, "example"), counted(report.claims, "claim")]
        parts = found if errors and not report.told else [*checked, *(found or ["all correct"])]
        print(f"{name}: {', '.join(parts)}")
