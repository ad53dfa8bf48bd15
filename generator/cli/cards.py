"""`rulepress cards` and `rulepress calibrate`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...engine.source.errors import RuleError
from ..common.settings import Settings
from .common import AllowPython, AsJson, counted, open_game, show_json, show_problems
from .printing import BackOffset, Backs, Margin, Paper, flag_text, settings_of, taking_settings

Out = Annotated[
    Path | None, typer.Option(metavar="PDF", help="The file to write; one in build/ unless given.")
]


@taking_settings
def cards(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, JSON or YAML file, or a workbook.")],
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet of a workbook.")] = None,
    out: Out = None,
    size: Annotated[str | None, typer.Option(metavar="poker|...", help="Or a size such as 63x88mm.")] = None,
    layout: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A layout, or its YAML file.")
    ] = None,
    back: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="`back`, a layout or a picture.")
    ] = None,
    quantity: Annotated[str | None, typer.Option(metavar="COLUMN", help="How many of each, or none.")] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Use its look and values.")
    ] = None,
    as_json: AsJson = False,
    allow_python: AllowPython = False,
) -> None:
    """Print a deck straight from a table."""
    from ..common.progress import showing_progress
    from ..load.loose_deck import loose_deck
    from ..pipeline.loose_deck import print_deck

    keys = {"sheet": sheet, "size": size, "layout": layout, "back": back, "quantity": quantity}
    written = {key: flag_text(f"--{key}", value) for key, value in keys.items() if value is not None}
    deck = loose_deck(file, written, open_game(game, allow_python) if game else None)
    with showing_progress():
        made = print_deck(deck, _pdf(out, file.stem), settings, named=out is not None)
    show_problems(made.notices)
    if as_json:
        chose: dict[str, list[str]] = {}
        for role, column in made.told:
            chose.setdefault(role, []).append(column)
        counts = {"cards": made.cards, "designs": made.designs, "pages": made.pages}
        show_json(counts | {"files": list(map(str, made.files)), "chose": chose})
        return
    for role, column in made.told:
        print(f"{role}: {''.join(c if c.isprintable() else ' ' for c in column)}")
    print(
        f"{counted(made.cards, 'card')} of {counted(made.designs, 'design')} on {counted(made.pages, 'page')}"
    )
    for path in made.files:
        print(path)


def calibrate(
    out: Out = None,
    paper: Paper = "letter",
    margin: Margin = None,
    backs: Backs = None,
    back_offset: BackOffset = None,
) -> None:
    """Print a sheet that measures how far a printer's backs drift."""
    from ..render.pieces.calibration import calibration_sheet
    from ..write.folder import write_file

    settings = settings_of(paper, margin, backs=backs, back_offset=back_offset)
    write_file(path := _pdf(out, "calibration"), calibration_sheet(settings))
    print(path)


def _pdf(out: Path | None, stem: str) -> Path:
    if out is None or out.is_dir():
        return (out or Path("build")) / f"{stem}.pdf"
    if out.suffix.lower() != ".pdf":
        raise RuleError(f'--out names a PDF, and "{out}" does not end in .pdf')
    return out
