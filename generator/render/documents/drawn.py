"""Pictures that paint themselves on WeasyPrint's page, which reads SVG slowly and only in part."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from typing import Any

from PIL import Image

from ...common.colours import channels
from ...common.drawing import CURRENT_COLOUR, Drawing, PaintedPath, in_painting_order
from ...load.bitmaps import BitmapFile, portable_bitmap
from ..shared.artwork import Artwork, CoarsePictures, Pixels, Recolour

_PIXELS_IN_A_MILLIMETRE = 96 / 25.4
_POINTS_IN_A_PIXEL = 0.75
_CAPS, _JOINS = {"butt": 0, "round": 1, "square": 2}, {"miter": 0, "round": 1, "bevel": 2}


class DrawingImage:
    """Has the methods of WeasyPrint's own images."""

    def __init__(self, drawing: Drawing, ink: str) -> None:
        self._drawing, self._ink = drawing, ink

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self._drawing.width, self._drawing.height
        return width * _PIXELS_IN_A_MILLIMETRE, height * _PIXELS_IN_A_MILLIMETRE, width / height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        drawing = self._drawing
        scale = min(width / drawing.width, height / drawing.height)
        left, top = (width - drawing.width * scale) / 2, (height - drawing.height * scale) / 2
        stream.transform(a=scale, d=scale, e=left, f=top)
        stream.stream.append(f"0 0 {drawing.width:.3f} {drawing.height:.3f} re W n".encode())
        for shape in in_painting_order(drawing.shapes):
            with stream.stacked():
                if shape.fill_opacity < 1:
                    stream.set_alpha(shape.fill_opacity)
                if shape.stroke_opacity < 1:
                    stream.set_alpha(shape.stroke_opacity, stroke=True)
                stream.stream.append("\n".join(self._operators(shape)).encode())

    def _operators(self, shape: PaintedPath) -> Iterator[str]:
        if shape.fill:
            yield f"{self._rgb(shape.fill)} rg"
        if shape.stroke:
            yield f"{self._rgb(shape.stroke)} RG {shape.stroke_width:.3f} w"
            yield f"{_CAPS[shape.line_cap]} J {_JOINS[shape.line_join]} j {shape.mitre_limit:.3f} M"
            yield f"[{' '.join(f'{dash:.3f}' for dash in shape.dashes)}] {shape.dash_phase:.3f} d"
        for subpath in shape.subpaths:
            yield f"{subpath.start[0]:.3f} {subpath.start[1]:.3f} m"
            for points in subpath.segments:
                yield " ".join([f"{x:.3f} {y:.3f}" for x, y in points]) + (" l" if len(points) == 1 else " c")
            yield from ["h"] * subpath.closed
        star = "*" * (shape.fill_rule == "evenodd")
        yield "S" if not shape.fill else f"B{star}" if shape.stroke else f"f{star}"

    def _rgb(self, colour: str) -> str:
        levels = channels(self._ink if colour == CURRENT_COLOUR else colour)
        return " ".join(f"{level / 255:.3f}" for level in levels)


class PixelImage:
    """A picture that is printed as pixels. Those of an SVG are made once its printed size is known."""

    def __init__(self, artwork: Artwork, ink: str, coarse: CoarsePictures) -> None:
        self._artwork, self._ink, self._coarse = artwork, ink, coarse
        self._images: dict[Pixels, Any] = {}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        art = self._artwork
        scale = 1 / resolution if isinstance(art.content, BitmapFile) else _PIXELS_IN_A_MILLIMETRE
        return art.width * scale, art.height * scale, art.width / art.height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        from weasyprint.images import RasterImage

        if min(width, height) <= 0:
            return
        self._coarse.note(self._artwork.content, width * _POINTS_IN_A_PIXEL)
        size = self._artwork.pixel_size(width * _POINTS_IN_A_PIXEL, height * _POINTS_IN_A_PIXEL)
        if size not in self._images:
            data = self._file(size)
            self._images[size] = RasterImage(Image.open(BytesIO(data)), sha256(data).hexdigest()[:32], data)
        self._images[size].draw(stream, width, height, style)

    def _file(self, size: Pixels) -> bytes:
        """A PNG or a JPEG, in sRGB."""
        art = self._artwork
        if isinstance(file := art.content, BitmapFile) and art.recolour is Recolour.NEVER:
            return portable_bitmap(file.data, file.name, file.name)[1]
        art.pixels(size, self._ink).save(png := BytesIO(), "PNG", compress_level=3, icc_profile=None)
        return png.getvalue()
