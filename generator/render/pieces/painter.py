"""Paints one piece at a time on a ReportLab canvas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...load.layouts import Layouts, Size
from ...problems import Problem
from .rows import Row

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ...load.game import Game


class Painter:
    """Make one for each PDF, or for each process that paints part of one. Lengths are in points."""

    def __init__(self, game: Game | None = None, *, proof: bool = False, save_ink: bool = False) -> None:
        """Without a game, it has the default theme and the built-in layouts."""
        self._layouts = Layouts(game.content.layouts if game else {})
        self.notices: list[Problem] = []

    def size(self, layout: str) -> Size | None:
        """None for a layout that fills whatever it is put on, as a sheet's does."""
        return self._layouts.size(layout)

    def has_fields(self, layout: str) -> bool:
        """Fields belong to a page: such a layout cannot be painted into a form and placed later."""
        raise NotImplementedError

    def paint(
        self, canvas: Canvas, layout: str, row: Row, size: Size, bleed: float = 0, field_prefix: str = ""
    ) -> None:
        """The piece's lower left corner, as trimmed, is at the canvas's origin.

        Nothing is drawn beyond `bleed` around it. A sheet's `size` is the paper less its margins.
        Raises `RuleError`.
        """
        raise NotImplementedError
