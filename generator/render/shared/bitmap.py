"""A picture made of pixels, ready to store in a PDF."""

from __future__ import annotations

import zlib
from io import BytesIO
from typing import TYPE_CHECKING

from msgspec import Struct

from ...load.bitmaps import JPEG_QUALITY, BitmapFile
from .artwork import Artwork, Pixels

if TYPE_CHECKING:
    from PIL.Image import Image


class Bitmap(Struct, frozen=True, eq=False):
    """A picture's pixels, packed as PDF wants them."""

    width: int
    height: int
    is_grey: bool
    is_jpeg: bool
    data: bytes
    opacity: bytes | None = None


def bitmap_of(artwork: Artwork, size: Pixels, colour: str) -> Bitmap:
    """A JPEG that needs no change is stored as it is, and so loses no quality."""
    file = artwork.content if isinstance(artwork.content, BitmapFile) else None
    image = artwork.pixels(size, colour)  # also finds any damage in the file
    if file and file.is_plain_jpeg and not artwork.faded:
        return Bitmap(file.width, file.height, image.mode == "L", True, file.data)
    return packed(image, as_jpeg=bool(file and file.is_photograph))


def packed(image: Image, *, as_jpeg: bool = False) -> Bitmap:
    """`image` is in the mode L, RGB or RGBA."""
    opacity = None
    if image.mode == "RGBA":
        if (alpha := image.getchannel("A")).getextrema() != (255, 255):
            opacity = zlib.compress(alpha.tobytes(), 3)
        image = image.convert("RGB")
    if as_jpeg:
        image.save(file := BytesIO(), "JPEG", quality=JPEG_QUALITY, icc_profile=None)
    data = file.getvalue() if as_jpeg else zlib.compress(image.tobytes(), 3)
    return Bitmap(image.width, image.height, image.mode == "L", as_jpeg, data, opacity)
