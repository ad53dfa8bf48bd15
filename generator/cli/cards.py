"""`rulepress cards` and `rulepress calibrate`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...engine.source.entries import Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common.settings import Settings
from .common import AllowPython, AsJson, counted, open_game, show_json, show_problems
from .printing import BackOffset, Backs, Margin, Paper, flag_text, settings_of, taking_settings
from .table_options import (
    Encoding,
    Header,
    HiddenRows,
    Quantity,
    Separator,
    SheetName,
    Totals,
    set_keys,
    table_option,
)

Out = Annotated[
    Path | None, typer.Option(metavar="PDF", help="The file to write; one in build/ unless given.")
]


@taking_settings
def cards(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, JSON or YAML file, or a workbook.")],
    sheet: SheetName = None,
    out: Out = None,
    size: Annotated[str | None, typer.Option(metavar="poker|...", help="Or a size such as 63x88mm.")] = None,
    layout: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A layout, or its YAML file.")
    ] = None,
    back: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="`back`, a layout or a picture.")
    ] = None,
    quantity: Quantity = None,
    column: Annotated[
        list[str] | None, table_option("PART=COLUMN", "Put a column on the card, as in text=Notes.")
    ] = None,
    header: Header = None,
    encoding: Encoding = None,
    separator: Separator = None,
    totals: Totals = None,
    hidden_rows: HiddenRows = None,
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

    written = set_keys(sheet=sheet, size=size, layout=layout, back=back, quantity=quantity, header=header)
    written |= set_keys(encoding=encoding, separator=separator, totals=totals, hidden_rows=hidden_rows)
    written |= {"columns": _columns(column)} if column else {}
    deck = loose_deck(file, written, open_game(game, allow_python) if game else None)
    with showing_progress():
        made = print_deck(deck, _pdf(out, file.stem), settings, named=out is not None)
    show_problems(made.notices)
    if as_json:
        chose: dict[str, list[str]] = {}
        for role, columns in made.told:
            chose.setdefault(role, []).append(columns)
        counts = {"cards": made.cards, "designs": made.designs, "pages": made.pages}
        show_json(counts | {"files": list(map(str, made.files)), "chose": chose})
        return
    for role, columns in made.told:
        print(f"{role}: {''.join(c if c.isprintable() else ' ' for c in columns)}")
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


def _columns(options: list[str]) -> Fields:
    """What followed each --column, as the `columns` of a set."""
    parts: dict[Text, list[Text]] = {}
    for option in options:
        written, equals = flag_text("--column", option), option.find("=")
        if equals < 0:
            raise RuleError("expected a part of the card and a column", written, "as in text=Notes")
        parts.setdefault(written.cut(0, equals).trimmed(), []).append(written.cut(equals + 1).trimmed())
    return Fields(((part, Items.at(names, part.place)) for part, names in parts.items()), written.place)


def _pdf(out: Path | None, stem: str) -> Path:
    if out is None or out.is_dir():
        return (out or Path("build")) / f"{stem}.pdf"
    if out.suffix.lower() != ".pdf":
        raise RuleError(f'--out names a PDF, and "{out}" does not end in .pdf')
    return out
