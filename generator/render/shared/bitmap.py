"""A picture made of pixels, ready to store in a PDF."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture's pixels, packed as PDF wants them."""

    width: int
    height: int
    is_grey: bool
    is_jpeg: bool
    data: bytes
    opacity: bytes | None = None
