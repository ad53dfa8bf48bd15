"""`rulepress build`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.entries import read_word
from ...engine.errors import RuleError
from ...engine.places import Text
from ..problems import Problems, exit_status
from ..settings import Settings
from .common import All, AllowPython, Games, Set, Strict, chosen_games, counted, open_game, show_problems
from .printing import taking_settings

if TYPE_CHECKING:
    from ..press import Built


@taking_settings
def build(
    settings: Settings,
    games: Games = None,
    every: All = False,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Each kit goes in a folder in this one.")] = Path(
        "build"
    ),
    draft: Annotated[bool, typer.Option("--draft", help="Print despite wrong claims, watermarked.")] = False,
    booklet: Annotated[bool, typer.Option("--booklet", help="Also make the rules a folded booklet.")] = False,
    silhouette_size: Annotated[
        str | None, typer.Option(metavar="small|large", help="The size of the silhouettes and overlays.")
    ] = None,
    silhouette_style: Annotated[
        str | None, typer.Option(metavar="outline|solid", help="Light on ink, or filled in.")
    ] = None,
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
    from ..progress import showing_progress
    from ..render.outputs import OUTPUTS
    from ..workers import cores

    settings = replace(settings, draft=draft, booklet=booklet)
    settings = replace(settings, silhouette_size=silhouette_size, silhouette_style=silhouette_style)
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
    with showing_progress():
        kits = build_kits(
            list(loaded.values()), out, settings, strict=strict, only=only, jobs=jobs or cores()
        )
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
