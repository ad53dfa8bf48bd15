"""`rulepress build`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from ...engine.source.entries import read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common.problems import Problems, exit_status
from ..common.settings import Settings
from .common import (
    All,
    AllowPython,
    Games,
    Jobs,
    Set,
    Strict,
    chosen_games,
    counted,
    open_game,
    show_problems,
)
from .printing import taking_settings

if TYPE_CHECKING:
    from ..pipeline.build import Built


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
    screen: Annotated[bool, typer.Option("--screen", help="Also make the reference a GM's screen.")] = False,
    print_on_demand: Annotated[
        bool, typer.Option("--print-on-demand", help="Also make a book's interior and cover, with bleed.")
    ] = False,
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
    jobs: Jobs = None,
    allow_python: AllowPython = False,
) -> None:
    """Check a game, then write its print-and-play kit."""
    from ..common.progress import showing_progress
    from ..common.workers import cores
    from ..load.files import recording_inputs
    from ..load.folders import find_game
    from ..pipeline.build import Built, build_kits
    from ..pipeline.freshness import KitFreshness
    from ..pipeline.outputs import OUTPUTS

    settings = replace(settings, draft=draft, booklet=booklet, screen=screen, print_on_demand=print_on_demand)
    settings = replace(settings, silhouette_size=silhouette_size, silhouette_style=silhouette_style)
    only = [read_word(Text(name), [output.name for output in OUTPUTS], "file") for name in files or ()]
    problems, by_kit, due = Problems(), dict[Path, KitFreshness](), []
    with recording_inputs() as read:
        for name in chosen_games(games, every):
            with problems.gather():
                freshness = KitFreshness(find_game(name), out, settings, values, allow_python)
                first = by_kit.setdefault(freshness.kit, freshness)
                if first.game != freshness.game:
                    raise RuleError(
                        f"two games would be written to {freshness.kit}", hint="rename one's folder"
                    )
                if first is freshness and not only and (current := freshness.current_files()):
                    _report(Built(freshness.kit, current))
                elif first is freshness:
                    due.append(open_game(name, allow_python, values))
        show_problems(problems)
        with showing_progress():
            kits = build_kits(
                due, out, settings, strict=strict, only=only, jobs=jobs or cores(), shows_progress=True
            )
    for game, kit in zip(due, kits, strict=True):
        if kit.files and not (kit.problems or only or settings.changed):
            by_kit[kit.folder].record(read | game.plugin_files)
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
