"""Reads an SVG file: as shapes if our reader understands all of it, or else as a document for resvg."""

import dataclasses
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from msgspec.structs import replace

from ....engine.source.errors import RuleError
from ....engine.source.places import Source, Text
from ...common.drawing import Drawing, SvgDocument
from ...common.limits import SVG_NESTING
from ...common.problems import Problem, Severity
from ..bitmaps import is_bitmap, portable_bitmap
from .elements import SvgError
from .measures import MM_PER_PIXEL, has_size
from .reader import ShapeReader
from .standalone import StandaloneSvg
from .svg_file import ParsedSvg


def read_svg(source: Source) -> Drawing:
    """Every visible element as a shape. Those that our reader cannot draw are marked `unread`.

    `source` comes from `files.read_named` or `files.read_source`. Raises `RuleError`.
    """
    with _placed(source):
        return _read(source.text)[1].drawing


def read_svg_picture(source: Source) -> Drawing | SvgDocument:
    """The whole picture: its shapes if none is unread, and otherwise a document for the library."""
    with _placed(source):
        reader = _read(source.text)[1]
    if reader.not_printed or any(shape.unread for shape in reader.drawing.shapes):
        return read_svg_document(source)
    return reader.drawing


def read_svg_document(source: Source, only: Collection[int] | None = None, nesting: int = 0) -> SvgDocument:
    """The file for the library to draw. `only` lists the `PaintedPath.element`s to draw, if not all."""
    with _placed(source):
        svg, reader = _read(source.text)
        document = StandaloneSvg(svg, source, partial(_embedded, source, nesting)).document(only)
    hint = "to print it as a browser shows it, export the drawing as a PNG"
    warnings = (
        Problem(f"{what} is left out of this drawing", source.at(line), hint, Severity.WARNING)
        for what, line in reader.not_printed.items()
    )
    return replace(document, warnings=tuple(warnings))


@lru_cache(maxsize=64)
def _read(text: str) -> tuple[ParsedSvg, ShapeReader]:
    svg = ParsedSvg(text)
    reader = ShapeReader(svg)
    if not has_size(svg.root):
        points = [
            point for shape in reader.drawing.shapes for path in shape.subpaths for point in path.points()
        ]
        width, height = (max([0.0, *(point[axis] for point in points)]) / MM_PER_PIXEL for axis in (0, 1))
        svg.page = max(svg.page[0], width), max(svg.page[1], height)
        reader = ShapeReader(svg)
    return svg, reader


@contextmanager
def _placed(source: Source) -> Iterator[None]:
    try:
        yield
    except SvgError as error:
        raise RuleError(error.message, source.at(error.line or 1), error.hint or "") from None


def _embedded(outer: Source, nesting: int, data: bytes, name: Text) -> tuple[str, bytes]:
    """A picture inside a drawing, held to the same rules as any other picture."""
    if is_bitmap(data):
        return portable_bitmap(data, name, name, in_svg=True)
    if nesting >= SVG_NESTING:
        raise RuleError(f"drawings are linked inside one another more than {SVG_NESTING} deep", name)
    try:
        inner = read_svg_document(
            dataclasses.replace(outer, text=data.decode("utf-8-sig", "replace")), None, nesting + 1
        )
    except RuleError as error:
        raise RuleError(
            error.message if nesting else f"in {name}: {error.message}", name, error.hint
        ) from None
    return "image/svg+xml", inner.as_svg().encode()
