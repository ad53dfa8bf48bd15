"""The chip toss: what a disc touches when it lands on a printed figure.

Everything is in millimetres on the printed sheet: x to the right of the figure's centre line as
the thrower sees it, and y up from the ground.
"""

from .cover import CoverCard
from .figures import Layer, Overlay, Point, Silhouette
from .silhouettes import Silhouettes
from .target import Target, Toss

__all__ = [
    "CoverCard",
    "Layer",
    "Overlay",
    "Point",
    "Silhouette",
    "Silhouettes",
    "Target",
    "Toss",
]
