"""Writes PDF operators and objects straight into a ReportLab canvas, which is much quicker than its calls."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from ...common.paper import Rect
from ..shared.bitmap import Bitmap
from ..shared.typeface import Typeface
from .document import stored_form
from .embedding import EmbeddedFont


class RawCanvas:
    """A canvas, with the means to store forms, fonts and bitmaps in its document and to place them."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas: Any = canvas
        self.document = canvas._doc  # type: ignore[attr-defined]

    def write(self, operators: str) -> None:
        self.canvas._code.append(operators)

    @contextmanager
    def form(self, bounds: Rect, **entries: object) -> Iterator[str]:
        """Stores what the block draws, under the name that it yields."""
        name = self._new_name()
        with stored_form(self.canvas, name, bounds, **entries):
            yield name

    def place(self, form: str, x: float = 0, y: float = 0, across: float = 1, up: float = 1) -> None:
        if (x, y, across, up) == (0, 0, 1, 1):
            self.write(f"/FormXob.{form} Do")
        else:
            self.write(f"q {across:.5f} 0 0 {up:.5f} {x:.2f} {y:.2f} cm /FormXob.{form} Do Q")
        self.canvas._formsinuse.append(form)

    def embed_font(self, face: Typeface) -> str:
        """Returns the name by which text operators select the font."""
        name = f"T{len(self.document.delayedFonts)}"
        self.document.delayedFonts.append(EmbeddedFont(face, name))
        return name

    def store_bitmap(self, picture: Bitmap) -> str:
        """Returns a name for `place`. The picture is one point square until it is stretched."""
        name = self._new_name()
        image = _image(picture, picture.data, picture.is_grey, picture.is_jpeg)
        if picture.opacity:
            image.dictionary["SMask"] = _image(picture, picture.opacity, True, False)
        self.document.Reference(image, self.document.getXObjectName(name))
        return name

    def _new_name(self) -> str:
        """Unique in the document, whoever else paints on it."""
        return (
            f"P{len(self.document.delayedFonts)}x{self.document.objectcounter}x{len(self.canvas._codeStack)}"
        )


def _image(picture: Bitmap, data: bytes, is_grey: bool, is_jpeg: bool) -> PDFStream:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if is_grey else "/DeviceRGB",
        "Filter": "/DCTDecode" if is_jpeg else "/FlateDecode",
    }
    return PDFStream(PDFDictionary(entries), data)
