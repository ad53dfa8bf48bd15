"""A drawing that paints itself on WeasyPrint's page, which is much quicker than reading it back from SVG."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...common.colours import channels
from ...common.drawing import CURRENT_COLOUR, Drawing, Shape

_PIXELS_IN_A_MILLIMETRE = 96 / 25.4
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
        stream.stream.append(f"0 0 {drawing.width:.3f} {drawing.height:.3f} re W n 4 M".encode())
        for shape in drawing.shapes:
            if not (shape.subpaths and (shape.fill or shape.stroke)):
                continue
            with stream.stacked():
                if shape.fill_opacity < 1:
                    stream.set_alpha(shape.fill_opacity)
                if shape.stroke_opacity < 1:
                    stream.set_alpha(shape.stroke_opacity, stroke=True)
                stream.stream.append("\n".join(self._operators(shape)).encode())

    def _operators(self, shape: Shape) -> Iterator[str]:
        if shape.fill:
            yield f"{self._rgb(shape.fill)} rg"
        if shape.stroke:
            yield f"{self._rgb(shape.stroke)} RG {shape.stroke_width:.3f} w"
            yield f"{_CAPS[shape.line_cap]} J {_JOINS[shape.line_join]} j"
            yield f"[{' '.join(f'{dash:.3f}' for dash in shape.dashes)}] 0 d"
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
