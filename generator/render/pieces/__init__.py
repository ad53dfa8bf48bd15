"""Paints layouts: cards, character sheets, mats and tokens alike."""

from .painter import Painter
from .rows import PieceRow

__all__ = ["Painter", "PieceRow"]
