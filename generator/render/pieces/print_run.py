"""Prints a list of designs as one PDF.

One process paints it all: even at 20,000 cards, joining parts costs what a second core saves.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from ...common.problems import Problem, Problems, in_order
from ...common.progress import track
from ...common.settings import Settings
from ...impose.pages import SINGLE, Imposition, plan_pages
from ...load.files import note_input
from ...load.game import Game
from ...model.pieces import LONG_EDGE, SHORT_EDGE
from ...text.designs import Design
from .changes import DesignDigests
from .printer import Printer, PrintJob, chosen

CARDS = "cards"


class PrintedFile(Struct, frozen=True):
    data: bytes | None
    """None if there was nothing to print."""
    pages: int = 0
    notices: tuple[Problem, ...] = ()


def print_designs(
    game: Game, designs: Sequence[Design], settings: Settings, name: str = CARDS, *, whole: bool = True
) -> PrintedFile:
    """`name` is `cards`, `sheets`, `table` or `tuck box`. A `whole` deck stores digests for --changed."""
    how = Imposition(
        paper=settings.page,
        bleed=chosen(game, settings, "bleed", 0.0),
        gap=chosen(game, settings, "gap", None),
        backs=chosen(game, settings, "backs", LONG_EDGE),
        back_offset=settings.back_offset,
        tile=settings.tile,
    )
    job = PrintJob(game, settings, name, how, plan_pages(designs, how, packed=name != CARDS))
    if not job.pages:
        return PrintedFile(None)
    printer = Printer(job)
    for number in track(range(len(job.pages)), "Painting pages"):
        printer.print(number)
    problems = Problems(in_order([*printer.problems, *printer.painter.notices]))
    problems.stop_on_errors()
    for path in set().union(*printer.inputs.values()):
        note_input(path)
    ends = list(accumulate(page.count for page in job.pages))
    paired = [end for end, page in zip(ends, job.pages, strict=True) if page.side != SINGLE]
    facts: dict[str, object] = {
        "backs": how.backs,
        "paired": paired[:1] + paired[-1:],
        "sheets": len(paired) // 2,
        "tiled": any(page.poster for page in job.pages),
    }
    if whole and name == CARDS:
        facts["designs"] = DesignDigests(game).entries(designs, printer.inputs)
    printer.document.remember(facts)
    if how.backs in (LONG_EDGE, SHORT_EDGE) and paired[:1] == [1] and paired[-1] >= ends[-1] - 1:
        printer.document.print_on_both_sides(long_edge=how.backs == LONG_EDGE)
    return PrintedFile(printer.document.finish(), ends[-1], tuple(problems))
