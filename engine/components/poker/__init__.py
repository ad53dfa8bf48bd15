"""Poker hands from any number of cards and decks, with Jokers fully wild."""

from .ladder import NO_HAND, USUAL, Hand, Ladder
from .shapes import SHAPES, Aces, hand_named, shape_named

__all__ = ["NO_HAND", "SHAPES", "USUAL", "Aces", "Hand", "Ladder", "hand_named", "shape_named"]
