"""From designs to one finished PDF. A very long run is painted in parts, on every core."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

from ..impose.pages import SINGLE, Imposition, plan_pages
from ..load.designs import Design
from ..load.files import note_input
from ..load.game import Game
from ..load.pieces import LONG_EDGE, SHORT_EDGE
from ..problems import Problem, Problems
from ..progress import track
from ..settings import Settings
from ..workers import can_fork, cores, workers
from .changes import Ledger
from .printer import Job, Printer, chosen

CARDS = "cards"
SPLIT_FROM = 5000
"""With fewer designs than this, joining the parts costs what a second core saves."""
_PARTS = 4
"""However many cores there are, so that every machine writes the same bytes."""

_jobs: dict[int, Job] = {}
"""A forked worker finds its job here."""


@dataclass(frozen=True)
class Printed:
    data: bytes | None
    """None if there was nothing to print."""
    pages: int = 0
    notices: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class _Part:
    data: bytes
    problems: list[Problem]
    inputs: dict[int, set[Path]]
    """By the `id` of each face, which a fork shares with its parent."""


def print_designs(
    game: Game, designs: Sequence[Design], settings: Settings, name: str = CARDS, *, whole: bool = True
) -> Printed:
    """`name` is `cards`, `sheets` or `table`. Only a `whole` deck is one to compare later builds with."""
    how = Imposition(
        paper=settings.page,
        bleed=chosen(game, settings, "bleed", 0.0),
        gap=chosen(game, settings, "gap", None),
        backs=chosen(game, settings, "backs", LONG_EDGE),
        back_offset=settings.back_offset,
        tile=settings.tile,
    )
    job = Job(game, settings, name, how, plan_pages(designs, how, packed=name != CARDS))
    if not job.pages:
        return Printed(None)
    first, rest = _paint(job, min(_PARTS, len(job.pages)) if len(designs) >= SPLIT_FROM else 1)
    found = [
        *first.problems,
        *first.painter.notices,
        *(problem for part in rest for problem in part.problems),
    ]
    problems = Problems({str(problem): problem for problem in found}.values())
    problems.stop_on_errors()
    inputs = {id(face): paths for face, paths in first.inputs.items()}
    for part in rest:
        inputs |= part.inputs
    for path in set().union(*inputs.values()):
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
        facts["designs"] = Ledger(game).entries(designs, inputs)
    first.document.remember(facts)
    if how.backs in (LONG_EDGE, SHORT_EDGE) and paired[:1] == [1] and paired[-1] >= ends[-1] - 1:
        first.document.print_on_both_sides(long_edge=how.backs == LONG_EDGE)
    data = first.document.finish()
    if rest:
        from ..impose.joining import append

        data = append(data, [part.data for part in rest])
    return Printed(data, ends[-1], tuple(problems))


def _paint(job: Job, parts: int) -> tuple[Printer, list[_Part]]:
    """The first part is painted here and left open, since it carries what is known of the whole."""
    own, *others = (range(*ends) for ends in pairwise(len(job.pages) * n // parts for n in range(parts + 1)))
    _jobs[id(job)] = job
    try:
        with workers(len(others) if can_fork() and cores() > 1 else 1) as pool:
            futures = [pool.submit(_paint_part, id(job), numbers) for numbers in others]
            first = _painted(job, own)
            return first, [future.result() for future in futures]
    finally:
        del _jobs[id(job)]


def _painted(job: Job, numbers: range) -> Printer:
    printer = Printer(job, numbers)
    for number in track(numbers, "Painting pages"):
        printer.print(number)
    return printer


def _paint_part(job: int, numbers: range) -> _Part:
    printer = _painted(_jobs[job], numbers)
    inputs = {id(face): paths for face, paths in printer.inputs.items()}
    data = b"" if printer.problems else printer.document.finish()
    return _Part(data, [*printer.problems, *printer.painter.notices], inputs)
