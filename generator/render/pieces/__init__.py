"""Paints layouts: cards, character sheets, mats and tokens alike."""

from .painter import Painter
from .rows import Row

__all__ = ["Painter", "Row"]
