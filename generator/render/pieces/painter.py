"""Paints one piece at a time on a ReportLab canvas."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ....engine.runtime.rulebook import Rulebook
from ....engine.source.errors import ErrorKind, RuleError
from ....engine.source.places import Text
from ...common.colours import brightness
from ...common.lengths import INCH, Size
from ...common.outlines import PieceShape, outline_of, path_of
from ...common.paper import Rect
from ...common.problems import Problem, notice
from ...load.files import find, note_input, recording_inputs
from ...load.layouts import Layouts, inside, is_built_in
from ...load.pictures import read_image
from ...load.rows.columns import is_picture
from ...load.theme import fill_word, load_theme, load_words
from ...model.boxes import Box
from ...model.shapes import RECTANGLE
from ..shared.artwork import HOME_DPI
from ..shared.fonts import Fonts
from ..shared.text_pictures import TextPictures
from .art import PictureCache
from .box_layout import BoxLayout, sides
from .box_plans import FIELDS
from .contents import BoxContents, words_of
from .markup import spans_of
from .names import Record, game_names
from .resolved_boxes import BoxResolver, ResolvedBox
from .rows import PieceRow
from .shaping import TextShaper
from .styles import WHITE, Palette
from .templates import BoxScope

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ...load.game import Game
    from .piece import PieceDrawer
    from .surface import Surface

SAFE_MARGIN = INCH / 8
_SQUARE_CORNERS = "square_corners"
_DARK_TEXT_FROM = 0.6
_CLIP_SLACK = 0.1  # keeps a border that lies on the edge whole
_BLEED_LINE, _TRIM_LINE, _SAFE_LINE = "#0078d4", "#e6007e", "#009e49"


class Painter:
    """Make one for each PDF, or for each process that paints part of one. Lengths are in points."""

    def __init__(
        self,
        game: Game | None = None,
        *,
        proof: bool = False,
        save_ink: bool = False,
        least_dpi: int = HOME_DPI,
    ) -> None:
        """Without a game, it has the default theme and the built-in layouts.

        A picture that prints at under `least_dpi` gets a warning.
        """
        theme, words = (game.theme, game.words) if game else (load_theme(), load_words())
        self._proof = proof
        self._book = game.book if game else Rulebook()
        self._unread: list[RuleError] | None = [] if game and game.is_loose_deck else None
        self._layouts = Layouts(game.content.layouts if game else {})
        self._fonts, self._palette = Fonts(theme.fonts), Palette(theme.colours, save_ink)
        art = self._art = PictureCache(self._palette, least_dpi)
        self._resolver, self._contents = (
            BoxResolver(self._layouts, TextPictures(game, art.files)),
            BoxContents(TextShaper(self._fonts, art), art),
        )
        self._surfaces: dict[Canvas, tuple[Surface, Callable[..., PieceDrawer]]] = {}
        self._inspected: set[ResolvedBox] = set()
        self._files: dict[Box, set[Path]] = {}
        about = {key: (game and getattr(game.content, key)) or "" for key in ("title", "subtitle", "credit")}
        self._names = game_names(
            self._book,
            {
                "game": about,
                "ornaments": theme.ornaments,
                "ornament": theme.ornament_icons,
                "words": words,
                "word": partial(fill_word, words),
                "readable_on": self._readable_on,
                "is_picture": partial(_names_art, game),
                _SQUARE_CORNERS: True,
            },
        )

    @property
    def notices(self) -> list[Problem]:
        return [*self._fonts.notices, *self._art.problems, *map(_as_typed, (self._unread or [])[:1])]

    def size(self, layout: str) -> Size | None:
        """None for a layout that fills whatever it is put on, as a sheet's does."""
        return self._layouts.size(layout)

    def has_fields(self, layout: str) -> bool:
        """Fields belong to a page: such a layout cannot be painted into a form and placed later."""
        return any(key in box.settings for box in inside(self._layouts.find(layout)) for key in FIELDS)

    def paint(
        self,
        canvas: Canvas,
        layout: str,
        row: PieceRow,
        size: Size,
        bleed: float = 0,
        field_prefix: str = "",
        shape: PieceShape | None = None,
    ) -> None:
        """The piece's lower left corner, as trimmed, is at the canvas's origin.

        Nothing is drawn beyond `bleed` around it. A sheet's `size` is the paper less its margins.
        `shape` is what the piece is cut out as, in place of the layout's own shape.
        Raises `RuleError`.
        """
        surface, new_piece = self._surfaces.get(canvas) or self._start_on(canvas)
        box, trim, cells = self._layouts.find(layout), Rect(0, 0, *size), self._record(row)
        piece = new_piece(row, trim, bleed, field_prefix)
        surface.write(f"q {trim.grown(bleed)} W n")
        scope = BoxScope(cells, cells.by_name, self._names)
        if shape and shape != RECTANGLE:
            if self._names[_SQUARE_CORNERS] is True:  # unless the game has a value of that name
                scope = scope.with_names({_SQUARE_CORNERS: False} | cells.by_name)
            surface.write(f"{path_of(outline_of(shape, size, bleed + _CLIP_SLACK))} W n")
        try:
            for part in self._resolver.resolve(box, scope):
                piece.draw_whole(part, trim.inset(*sides(part, "margin", *size)), shape)
        except RuleError as error:
            if error.kind is ErrorKind.MISSING_FONT:
                raise  # it is the same for every row, and so is reported once
            raise _for_row(error, row, box) from None
        finally:
            surface.write("Q")
        self._note_files(box)
        if self._proof:
            _draw_proof_lines(surface, size, bleed, shape)

    def _start_on(self, canvas: Canvas) -> tuple[Surface, Callable[..., PieceDrawer]]:
        # These import ReportLab, which `check` does not need.
        from .piece import PieceDrawer
        from .surface import Surface

        surface = Surface(canvas, self._palette.theme["red"], self._art.coarse)
        shared = self._palette, self._contents, BoxLayout(self._contents)
        self._surfaces[canvas] = surface, partial(PieceDrawer, surface, {}, *shared)
        return self._surfaces[canvas]

    def inspect(self, layout: str, row: PieceRow) -> None:
        """Raises the `RuleError` that painting would, unless that is for want of room or of a glyph."""
        box, cells = self._layouts.find(layout), self._record(row)
        try:
            for part in self._resolver.resolve(box, BoxScope(cells, cells.by_name, self._names)):
                self._open_what_it_names(part)
        except RuleError as error:
            raise _for_row(error, row, box) from None

    def _open_what_it_names(self, part: ResolvedBox) -> None:
        if part in self._inspected:
            return
        for colour in (part.settings.get("fill"), part.settings.get("border"), part.style.colour):
            self._palette.find(colour)
        if part.kind in ("text", *FIELDS):
            self._contents.font(part)
            for span in spans_of(words_of(part), part.icons):
                self._palette.find(span.colour)
                if span.is_icon:
                    part.icons[span.text]
        elif part.kind:
            self._contents.picture(part)
        for inner in (*part.captions, *part.boxes, *part.arranged):
            self._open_what_it_names(inner)
        if part.is_fixed:
            self._inspected.add(part)

    def _record(self, row: PieceRow) -> Record:
        return Record(row.cells, self._book, unread=self._unread)

    def _readable_on(self, fill: str) -> str:
        """The theme's colour for text on a fill."""
        return "ink" if brightness(self._palette.find(fill) or WHITE) > _DARK_TEXT_FROM else "paper"

    def _note_files(self, layout: Box) -> None:
        """What is read once for a whole deck is still an input of each piece in it."""
        if layout not in self._files:
            names = [name for box in inside(layout) for name in _files_named(box)]
            with recording_inputs() as self._files[layout]:
                for name in names:
                    with suppress(RuleError):  # if the box is ever drawn, that reports it
                        find(name)
        for path in self._files[layout] | self._fonts.own_paths:
            note_input(path)


def _for_row(error: RuleError, row: PieceRow, layout: Box) -> RuleError:
    message = error.message if row.name in error.message else f"{error.message}, for {row.name}"
    # A designer cannot edit a built-in layout, so the row is the place to look.
    place = (row.place if is_built_in(error.place) else None) or error.place or row.place or layout
    return RuleError(message, place, error.hint)


def _as_typed(error: RuleError) -> Problem:
    message = "these braces, and any others that Rulepress cannot work out, are printed as typed"
    return notice(
        message, error.place, "; ".join(filter(None, (f"as a formula: {error.message}", error.hint)))
    )


def _files_named(box: Box) -> list[Text]:
    written = [box.settings.get("picture"), box.settings.get("icon"), *box.icons.values()]
    return [name for name in written if isinstance(name, Text) and "." in name]


def _names_art(game: Game | None, cell: object) -> bool:
    """In a format that does not require art, a picture that cannot be read counts as none."""
    if not isinstance(cell, str) or not is_picture(cell):
        return False
    if game is None or game.format_at(cell).requires_art:
        return True
    try:
        read_image(find(cell), cell)
    except RuleError:
        return False
    return True


def _draw_proof_lines(surface: Surface, size: Size, bleed: float, shape: PieceShape | None) -> None:
    lines = [(bleed, _BLEED_LINE, 0)] * bool(bleed) + [(0, _TRIM_LINE, 0), (-SAFE_MARGIN, _SAFE_LINE, 2)]
    for beyond, colour, dashes in lines:
        surface.shape(path_of(outline_of(shape, size, beyond)), None, colour, 0.5, dashes)
