"""Paints designs on the pages that were planned for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..impose import marks
from ..impose.document import Document
from ..impose.pages import BACKS, BOTH, FRONTS, Imposition, Page, Placed, plan_pages
from ..impose.paper import Box
from ..impose.poster import Poster, Tile, print_poster
from ..load.designs import Design, Face
from ..load.files import recording_inputs
from ..load.game import Game
from ..load.layouts import Layouts
from ..load.lengths import Size
from ..load.pieces import BY_HAND, LONG_EDGE, SHORT_EDGE, Printing
from ..problems import Problem, Problems
from ..progress import track
from ..settings import Settings
from .changes import Ledger
from .pages import open_document
from .pieces import Painter, Row

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

T = TypeVar("T")

CARDS = "cards"


@dataclass(frozen=True)
class Printed:
    data: bytes | None
    """None if there was nothing to print."""
    pages: int = 0
    notices: tuple[Problem, ...] = ()


def chosen(game: Game, settings: Settings, name: str, default: T) -> T:
    """A setting from the command line, or else from the game's `printing`."""
    values = getattr(settings, name), getattr(game.content.printing or Printing(), name)
    return next((value for value in values if value is not None), default)


def painter_for(game: Game, settings: Settings) -> Painter:
    return Painter(game, proof=settings.proof, save_ink=chosen(game, settings, "save_ink", False))


def paint_face(
    painter: Painter, canvas: Canvas, face: Face, size: Size, bleed: float, fields: str = ""
) -> None:
    painter.paint(canvas, face.layout, Row(face.cells, face.name, face.place), size, bleed, fields)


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
    pages = plan_pages(designs, how, packed=name != CARDS)
    if not pages:
        return Printed(None)
    printer = _Printer(game, settings, name, how, pages)
    for page in track(pages, "Painting pages"):
        printer.print(page)
    printer.problems.stop_on_errors()
    document, paired = printer.document, printer.paired
    facts: dict[str, object] = {
        "backs": how.backs,
        "paired": paired[:1] + paired[-1:],
        "sheets": len(paired) // 2,
    }
    if whole and name == CARDS:
        facts["designs"] = Ledger(game).entries(designs, printer.inputs)
    document.remember(facts)
    if how.backs in (LONG_EDGE, SHORT_EDGE) and paired[:1] == [1] and paired[-1] >= document.pages - 1:
        document.print_on_both_sides(long_edge=how.backs == LONG_EDGE)
    return Printed(document.finish(), document.pages, tuple(printer.painter.notices))


class _Printer:
    def __init__(
        self, game: Game, settings: Settings, name: str, how: Imposition, pages: Sequence[Page]
    ) -> None:
        self.game, self.name, self.how = game, name, how
        self.document: Document = open_document(game, settings, game.word(f"pieces {name}"))
        self.painter = painter_for(game, settings)
        self.layouts = Layouts(game.content.layouts)
        self.guides = chosen(game, settings, "guides", True)
        self.sheets = max(page.sheet for page in pages)
        self.uses = Counter(placed.face for page in pages for placed in page.placed)
        self.forms: dict[Face, str] = {}
        self.inputs: dict[Face, set[Path]] = {}
        self.bookmarked: set[object] = set()
        self.paired: list[int] = []
        """The pages that print with another behind them, or fold."""
        self.painted = 0
        self.problems = Problems()

    def print(self, page: Page) -> None:
        if page.poster:
            placed = page.placed[0]
            label = partial(self._tile_label, placed.design.title, page.poster)
            draw = partial(self._place, placed=placed, bleed=0)
            print_poster(self.document, page.poster, draw, label, "".join(self._bookmarks(page)))
            return
        with self.document.page(page.paper, *self._bookmarks(page)) as canvas:
            for placed in page.placed:
                self._place(canvas, placed, self.how.bleed if page.sheet else 0)
            if page.sheet:
                self._mark(canvas, page)
        if page.side in (FRONTS, BACKS, BOTH):
            self.paired.append(self.document.pages)

    def _place(self, canvas: Canvas, placed: Placed, bleed: float) -> None:
        face, box = placed.face, placed.slot.box
        size = Size(box.width, box.height)
        # Fields belong to a page, and each copy needs fields of its own.
        if (
            face not in self.forms
            and self.uses[face] > 1
            and face.size
            and not self.painter.has_fields(face.layout)
        ):
            self.forms[face] = f"face{len(self.forms)}"
            with self.document.form(self.forms[face], Box(0, 0, *size).grown(bleed + 1)):
                self._paint(canvas, face, size, bleed)
        canvas.saveState()
        if placed.slot.upside_down:
            canvas.transform(-1, 0, 0, -1, box.right, box.top)
        else:
            canvas.translate(box.x, box.y)
        if face in self.forms:
            canvas.doForm(self.forms[face])
        else:
            self._paint(canvas, face, size, bleed)
        canvas.restoreState()

    def _paint(self, canvas: Canvas, face: Face, size: Size, bleed: float) -> None:
        self.painted += 1
        with self.problems.gather(face.place), recording_inputs() as inputs:
            paint_face(self.painter, canvas, face, size, bleed, f"{self.name} {self.painted}")
            if inputs:
                self.inputs[face] = inputs

    def _mark(self, canvas: Canvas, page: Page) -> None:
        fronts = [placed for placed in page.placed if placed.face is placed.design.front]
        if self.guides and fronts and page.is_grid:
            marks.cut_guides(canvas, page.paper, [placed.slot.box for placed in fronts], self.how.bleed)
        elif self.guides:
            square = [placed.slot.box for placed in fronts if not self._is_round(placed.face)]
            marks.corner_crosses(canvas, page.paper, square)
        if page.fold:
            marks.fold_line(canvas, page.fold)
        word = self.game.word
        parts = [self.game.title, word("pieces sheet number", number=page.sheet, count=self.sheets)]
        if page.side in (FRONTS, BACKS):
            parts.append(word(f"pieces {page.side}"))
        if page.side in (FRONTS, BACKS, BOTH):
            parts.append(word(f"pieces {self.how.backs}"))
        taken = [placed.slot.box.grown(self.how.bleed) for placed in page.placed]
        marks.slug(
            canvas, self.document.font, page.paper, " · ".join(filter(self.document.can_set, parts)), taken
        )

    def _is_round(self, face: Face) -> bool:
        return self.layouts.find(face.layout).settings.get("shape") in ("circle", "ellipse")

    def _bookmarks(self, page: Page) -> list[str]:
        """One for each piece that has pages to itself, and one where each set of small pieces starts."""
        if page.side == BACKS:
            is_apart = self.how.backs == BY_HAND
            return self._unmarked({BACKS: self.game.word("pieces backs").capitalize()} if is_apart else {})
        designs = [placed.design for placed in page.placed]
        if page.sheet:
            return self._unmarked({id(design.of): design.of.title or "" for design in designs})
        plain = self.game.word("pieces blank" if designs[0].of.blank else f"pieces {self.name}")
        return self._unmarked({designs[0]: designs[0].title or designs[0].of.title or plain})

    def _unmarked(self, titles: dict[object, str]) -> list[str]:
        new = [title for key, title in titles.items() if key not in self.bookmarked]
        self.bookmarked.update(titles)
        return new

    def _tile_label(self, title: str, poster: Poster, tile: Tile) -> str:
        place = {"row": tile.row, "rows": poster.rows, "column": tile.column, "columns": poster.columns}
        titles = (title, self.game.title, self.game.word(f"pieces {self.name}"))
        title = next((words for words in titles if words and self.document.can_set(words)), "")
        return self.game.word("pieces tile", title=title, **place)
