"""`rulepress build`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.entries import read_word
from ...engine.errors import RuleError
from ...engine.places import Text
from ..problems import Problems, exit_status
from ..settings import Settings
from .common import All, AllowPython, Games, Set, Strict, chosen_games, counted, open_game, show_problems

if TYPE_CHECKING:
    from ..press import Built


def build(
    games: Games = None,
    every: All = False,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Each kit goes in a folder in this one.")] = Path(
        "build"
    ),
    paper: Annotated[str, typer.Option(metavar="letter|a4", help="The paper to print on.")] = "letter",
    draft: Annotated[bool, typer.Option("--draft", help="Print despite wrong claims, watermarked.")] = False,
    files: Annotated[
        list[str] | None,
        typer.Option("--file", metavar="NAME", help="Build only this file, such as cards.pdf."),
    ] = None,
    strict: Strict = False,
    values: Set = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes to use; one a core.")
    ] = None,
    allow_python: AllowPython = False,
) -> None:
    """Check a game, then write its print-and-play kit."""
    from ..press import build_kits
    from ..render.outputs import OUTPUTS
    from ..workers import cores

    settings = Settings(paper=paper, draft=draft)
    only = [read_word(Text(name), [output.name for output in OUTPUTS], "file") for name in files or ()]
    problems, loaded = Problems(), {}
    for name in chosen_games(games, every):
        with problems.gather():
            game = open_game(name, allow_python, values)
            if loaded.setdefault(game.name, game).folder != game.folder:
                raise RuleError(
                    f"two games would be written to {out / game.name}", hint="rename one's folder"
                )
    show_problems(problems)
    kits = build_kits(list(loaded.values()), out, settings, strict=strict, only=only, jobs=jobs or cores())
    for kit in kits:
        _report(kit)
    raise typer.Exit(max([exit_status(problems), *(kit.exit_status for kit in kits)]))


def _report(kit: Built) -> None:
    show_problems(kit.problems)
    if not kit.files:
        advice = "; --draft prints it as it is" if kit.exit_status == 1 else ""
        print(f"{kit.folder.name}: nothing written{advice}")
        return
    inner = [file for file in kit.files if file.parent != kit.folder]
    for file in kit.files:
        if file.parent == kit.folder:
            print(file if file in kit.fresh else f"{file} (unchanged)")
    for folder in dict.fromkeys(file.parent for file in inner):
        print(f"{folder}: {counted(sum(file.parent == folder for file in inner), 'file')}")
