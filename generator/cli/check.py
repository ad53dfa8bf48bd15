"""`rulepress check`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from ...engine.source.entries import read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common.problems import Problems, printable
from .common import All, AllowPython, AsJson, Games, Set, Strict, chosen_games, counted, open_game
from .formats import FORMATS

if TYPE_CHECKING:
    from ..check.report import Report
    from ..load.game import Game
    from ..write.corrections import CorrectedFile

# A claim may be borne out by a later one, so putting one right can settle what another means.
_ROUNDS_OF_FIXES = 4


def check(
    games: Games = None,
    every: All = False,
    form: Annotated[str, typer.Option("--format", metavar="|".join(FORMATS), help="How to report.")] = "text",
    as_json: AsJson = False,
    strict: Strict = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Show stale claims as the engine would put them.")
    ] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Rewrite stale claims in the game's files.")] = False,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Check every worked example against the rules."""
    from ..check.report import Report
    from ..pipeline.checking import check_in_full

    form = "json" if as_json else read_word(Text(form), FORMATS, "format")
    if fix and settings:
        hint = "write the value in the game first, or look with --diff"
        raise RuleError("--fix with --set would make the text untrue of the game as written", hint=hint)
    aside = sys.stdout if form == "text" else sys.stderr
    reports: list[tuple[str, Report]] = []
    diffs: list[CorrectedFile] = []
    for name in chosen_games(games, every):
        problems = Problems()
        with problems.gather():
            reopen = partial(open_game, name, allow_python, settings)
            game = reopen()
            report = check_in_full(game, strict=strict, on_two_cores=not (fix or diff))
            diffs += _corrected(game, report) if diff else []
            reports.append((game.name, _fix(game, report, reopen, strict, aside) if fix else report))
        if problems:
            reports.append((name or Path.cwd().name, Report(tuple(problems))))
    FORMATS[form](reports)
    for file in diffs:
        print("", printable(file.diff().replace("\r\n", "\n")), sep="\n", end="", file=aside)
    raise typer.Exit(max(report.exit_status for _, report in reports))


def _corrected(game: Game, report: Report) -> list[CorrectedFile]:
    from ..check.corrections import corrections
    from ..write.corrections import corrected_files

    return corrected_files(corrections(game, report))


def _fix(game: Game, report: Report, reopen: Callable[[], Game], strict: bool, out: TextIO) -> Report:
    """Returns what is left to put right by hand."""
    from ..pipeline.checking import check_in_full
    from ..write.corrections import save_all

    fixed: dict[str, int] = {}
    for _ in range(_ROUNDS_OF_FIXES):
        if not (files := _corrected(game, report)):
            break
        save_all(files)
        for file in files:
            fixed[file.name] = fixed.get(file.name, 0) + len(file.corrections)
        game = reopen()
        report = check_in_full(game, strict=strict)
    for name, count in fixed.items():
        print(f"{name}: fixed {counted(count, 'claim')}; read the words around them again", file=out)
    if not report.ok:
        print("These need your hand:\n", file=out)
    return report
