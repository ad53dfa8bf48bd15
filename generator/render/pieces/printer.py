"""Paints designs on the pages that were planned for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from ...common.lengths import Size
from ...common.outlines import Outline, outline_of, path_of
from ...common.paper import SLACK, Rect
from ...common.problems import Problems
from ...common.settings import VENDOR_DPI, Settings
from ...impose import marks
from ...impose.grid import PageSlot
from ...impose.pages import BACKS, FRONTS, SINGLE, Imposition, Page, PlacedFace
from ...impose.poster import Poster, Tile
from ...load.files import recording_inputs
from ...load.game import Game
from ...model.pieces import BY_HAND
from ...text.designs import Face
from ..pdf.opening import open_document
from ..pdf.posters import print_poster
from ..shared.artwork import HOME_DPI
from . import Painter, PieceRow

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

T = TypeVar("T")
TUCK_BOX = "tuck box"


def chosen(game: Game, settings: Settings, name: str, default: T) -> T:
    """A setting from the command line, or else from the game's `printing`."""
    values = getattr(settings, name), getattr(game.content.printing, name, None)
    return next((value for value in values if value is not None), default)


def painter_for(game: Game, settings: Settings) -> Painter:
    least_dpi = VENDOR_DPI if settings.png and not settings.png.isdigit() else HOME_DPI
    save_ink = chosen(game, settings, "save_ink", False)
    return Painter(game, proof=settings.proof, save_ink=save_ink, least_dpi=least_dpi)


def paint_face(
    painter: Painter, canvas: Canvas, face: Face, size: Size, bleed: float, fields: str = ""
) -> None:
    painter.paint(
        canvas, face.layout, PieceRow(face.cells, face.name, face.place), size, bleed, fields, face.shape
    )
    for role, area, upside_down in face.net.panels if face.net else ():
        canvas.saveState()
        # A panel bleeds only at the outer edges of the net, so that it never covers its neighbour.
        canvas.addLiteral(
            f"{path_of(outline_of(face.shape, size, bleed))} W n {_bled_panel(area, size, bleed)} W n"
        )
        _move_to(canvas, PageSlot(area, upside_down))
        paint_face(painter, canvas, face.panels[role], area.size, bleed, fields)
        canvas.restoreState()


def _bled_panel(area: Rect, net: Size, bleed: float) -> Rect:
    margins = net.height - area.top, net.width - area.right, area.y, area.x
    return area.inset(*(-bleed if margin < SLACK else 0 for margin in margins))


def _move_to(canvas: Canvas, slot: PageSlot) -> None:
    """Puts the origin at the lower left corner of the piece in the slot."""
    if slot.upside_down:
        canvas.transform(-1, 0, 0, -1, slot.box.right, slot.box.top)
    else:
        canvas.translate(slot.box.x, slot.box.y)


def _cut_line(placed: PlacedFace) -> Outline:
    """The outline of a piece, where it lies on its page."""
    box = placed.slot.box
    outline = outline_of(placed.face.shape, box.size)
    if placed.slot.upside_down:
        return tuple((box.right - x, box.top - y) for x, y in outline)
    return tuple((box.x + x, box.y + y) for x, y in outline)


class PrintJob(Struct, frozen=True, dict=True):
    """The planned pages of one PDF, with the game and settings to paint them by."""

    game: Game
    settings: Settings
    name: str
    """`cards`, `sheets`, `table` or `tuck box`."""
    how: Imposition
    pages: Sequence[Page]

    @cached_property
    def sheets(self) -> int:
        return max(page.sheet for page in self.pages)

    @cached_property
    def bookmarks(self) -> list[list[str]]:
        """For each page. A piece with pages to itself has one, and so has each set of small pieces."""
        seen: set[object] = set()
        bookmarks = []
        for page in self.pages:
            titles = self._titles_on(page)
            bookmarks.append([title for key, title in titles.items() if key not in seen])
            seen.update(titles)
        return bookmarks

    def _titles_on(self, page: Page) -> dict[object, str]:
        designs = [placed.design for placed in page.placed]
        if page.side == BACKS:
            return {BACKS: self.game.word("pieces backs").capitalize()} if self.how.backs == BY_HAND else {}
        if page.sheet:
            return {id(design.of): design.of.title or "" for design in designs}
        plain = self.game.word("pieces blank" if designs[0].of.blank else f"pieces {self.name}")
        return {designs[0]: designs[0].title or designs[0].of.title or plain}


class Printer:
    """Paints a job's pages into one document."""

    def __init__(self, job: PrintJob) -> None:
        self.job = job
        self.document = open_document(job.game, job.settings, job.game.word(f"pieces {job.name}"))
        self.painter = painter_for(job.game, job.settings)
        self.problems = Problems()
        self.inputs: dict[Face, set[Path]] = {}
        """The files that each face was painted from."""
        self._uses = Counter(placed.face for page in job.pages for placed in page.placed)
        self._forms: dict[Face, str] = {}

    def print(self, number: int) -> None:
        page, bookmarks = self.job.pages[number], self.job.bookmarks[number]
        fields = f"{self.job.name} {number + 1}"
        if page.poster:
            label = partial(self._tile_label, page.placed[0].design.title, page.poster)
            draw = partial(self._place, placed=page.placed[0], bleed=0, fields=fields)
            print_poster(self.document, page.poster, draw, label, "".join(bookmarks))
            return
        with self.document.page(page.paper, *bookmarks) as canvas:
            for placed in page.placed:
                self._place(canvas, placed, self.job.how.bleed if page.sheet else 0, fields)
            if page.sheet:
                self._mark(canvas, page)

    def _place(self, canvas: Canvas, placed: PlacedFace, bleed: float, fields: str) -> None:
        face, box = placed.face, placed.slot.box
        size = box.size
        if face not in self._forms and self._is_reusable(face):
            self._forms[face] = f"face{len(self._forms)}"
            with self.document.form(self._forms[face], Rect(0, 0, *size).grown(bleed + 1)):
                self._paint(canvas, face, size, bleed, fields)
        canvas.saveState()
        _move_to(canvas, placed.slot)
        if face in self._forms:
            canvas.doForm(self._forms[face])
        else:
            self._paint(canvas, face, size, bleed, fields)
        if face.net:
            marks.net_lines(canvas, face.net, self.document.font, self.job.game.word("pieces glue"))
        canvas.restoreState()

    def _is_reusable(self, face: Face) -> bool:
        """Whether to paint the face once and place it many times. A face with form fields cannot be."""
        if self._uses[face] == 1 or face.size is None:
            return False
        return not any(self.painter.has_fields(each.layout) for each in (face, *face.panels.values()))

    def _paint(self, canvas: Canvas, face: Face, size: Size, bleed: float, fields: str) -> None:
        with self.problems.gather(face.place), recording_inputs() as inputs:
            paint_face(self.painter, canvas, face, size, bleed, fields)
            if inputs:
                self.inputs[face] = inputs

    def _mark(self, canvas: Canvas, page: Page) -> None:
        job, bleed = self.job, self.job.how.bleed
        fronts = [placed for placed in page.placed if placed.face is placed.design.front]
        has_guides = chosen(job.game, job.settings, "guides", True)
        if fronts and has_guides:
            if page.is_grid:
                crosses = chosen(job.game, job.settings, "crosses", False)
                marks.cut_guides(canvas, page.paper, [p.slot.box for p in fronts], bleed, crosses=crosses)
            else:
                marks.cut_lines(canvas, [_cut_line(placed) for placed in fronts if not placed.face.net])
        if page.fold:
            marks.fold_line(canvas, page.fold)
        taken = [placed.slot.box.grown(bleed) for placed in page.placed]
        marks.edge_caption(canvas, self.document.font, page.paper, self._caption(page), taken)

    def _caption(self, page: Page) -> str:
        game = self.job.game
        parts = [game.title, game.word("pieces sheet number", number=page.sheet, count=self.job.sheets)]
        if page.side in (FRONTS, BACKS):
            parts.append(game.word(f"pieces {page.side}"))
        if page.side != SINGLE:
            parts.append(game.word(f"pieces {self.job.how.backs}"))
        if any(placed.face.net for placed in page.placed):
            parts.append(game.word(f"pieces {TUCK_BOX if self.job.name == TUCK_BOX else 'standee'} advice"))
        return " · ".join(filter(self.document.can_set, parts))

    def _tile_label(self, title: str, poster: Poster, tile: Tile) -> str:
        game = self.job.game
        place = {"row": tile.row, "rows": poster.rows, "column": tile.column, "columns": poster.columns}
        title = next((words for words in (title, game.title) if words and self.document.can_set(words)), "")
        return game.word("pieces tile", title=title, **place)
