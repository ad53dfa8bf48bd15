"""kit.pdf, which holds every file behind a page on how to make it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ...engine.source.entries import entry_of
from ..common.lengths import INCH, Size
from ..common.paper import Paper, name_of_paper
from ..common.problems import Problem
from ..common.settings import Settings
from ..impose import marks
from ..impose.joining import join, page_sizes
from ..load.game import Game
from ..model.pieces import BY_HAND
from ..text.prose import markdown_of
from .pdf.document import recall
from .pdf.opening import open_document
from .pieces import PieceRow
from .pieces.printer import painter_for
from .shared.kit import Kit, Rendered

_COVER = "kit"
_DRAWN_FOR = Size(559, 756)
_RULER_AT = 33.0
"""The layout keeps the foot of the page clear for it."""
_CUT_OUT = ("cards.pdf", "table.pdf", "tuck-box.pdf", "silhouettes.pdf", "overlays.pdf")


def whole_kit(kit: Kit) -> Rendered:
    game = kit.game
    files = {name: data for name, data in kit.files.items() if f"kit {name}" in game.words}
    if not files:
        return Rendered(None)
    cells = {
        "title": game.title,
        "subtitle": markdown_of(game.content.subtitle or "", game.book),
        "credit": markdown_of(game.content.credit or "", game.book),
        "parts": list(_parts(game, kit.settings.page, files)),
        "steps": list(_steps(game, kit.settings.page, any(name in files for name in _CUT_OUT))),
    }
    cover, notices = _cover(game, replace(kit.settings, proof=False), cells)
    return Rendered(join(cover, [(game.word(f"kit {name}"), data) for name, data in files.items()]), notices)


def _cover(game: Game, settings: Settings, cells: Mapping[str, object]) -> tuple[bytes, tuple[Problem, ...]]:
    """The layout is scaled to the paper, but the ruler never is."""
    painter, document = painter_for(game, settings), open_document(game, settings, game.word("kit heading"))
    row = PieceRow({key: entry_of(cell, game.content.title.place) for key, cell in cells.items()}, "kit.pdf")
    room = settings.page.printable
    scale = min(room.width / _DRAWN_FOR.width, room.height / _DRAWN_FOR.height)
    with document.page(settings.page, game.word("kit making")) as canvas:
        length = min(room.width * 0.6, 4 * INCH)
        middle = room.y + _RULER_AT * scale
        marks.ruler(
            canvas, document.font, room.x + (room.width - length) / 2, middle - marks.RULER_HEIGHT / 2, length
        )
        canvas.transform(scale, 0, 0, scale, room.x, room.y)
        painter.paint(canvas, _COVER, row, Size(room.width / scale, room.height / scale))
    return document.finish(), tuple(painter.notices)


def _parts(game: Game, paper: Paper, files: dict[str, bytes]) -> Iterator[dict[str, str]]:
    first = 2
    for name, data in files.items():
        sizes, facts = page_sizes(data), recall(data)
        notes = [game.word(f"kit {name} advice")]
        if paired := facts.get("paired"):
            pages = _pages(game, first - 1 + paired[0], first - 1 + paired[1])
            backs = _pages(game, first - 1 + paired[1] + 1 - facts["sheets"], first - 1 + paired[1])
            notes.append(
                game.word(f"kit {facts['backs']}", pages=backs if facts["backs"] == BY_HAND else pages)
            )
        if facts.get("tiled"):
            notes.append(game.word("kit tiled"))
        if others := sorted({name_of_paper(*size) for size in sizes} - {name_of_paper(*paper.size)}):
            notes.append(game.word("kit other paper", paper=", ".join(others)))
        pages = _pages(game, first, first + len(sizes) - 1)
        yield {"title": game.word(f"kit {name}"), "pages": pages, "advice": " ".join(notes)}
        first += len(sizes)


def _pages(game: Game, first: int, last: int) -> str:
    return (
        game.word("kit page", page=first) if first == last else game.word("kit pages", first=first, last=last)
    )


def _steps(game: Game, paper: Paper, cuts: bool) -> Iterator[dict[str, str]]:
    for step in ("print", "cut", "laminate") if cuts else ("print", "laminate"):
        yield {"title": game.word(f"kit {step}"), "text": game.word(f"kit {step} advice", paper=paper.name)}
