"""Finds what would stop a game's pieces from printing, apart from want of room or of a glyph."""

from __future__ import annotations

from collections.abc import Iterable

from ...common.problems import Problems
from ...load.game import Game
from ...text.designs import Face
from .painter import Painter
from .rows import PieceRow


def inspect_faces(game: Game, faces: Iterable[Face]) -> Problems:
    """Fills in each face's layout and opens its pictures, but measures and draws nothing."""
    problems, painter = Problems(), Painter(game)
    for face in faces:
        with problems.gather(face):
            painter.inspect(face.layout, PieceRow(face.cells, face.name, face.place))
    return problems
