"""Paints faces as pictures of an exact size in pixels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from msgspec.structs import replace
from PIL import Image, ImageDraw

from ....engine.source.errors import RuleError
from ...common import limits
from ...common.lengths import Size
from ...common.outlines import outline_of
from ...common.paper import Paper
from ...common.problems import Problems
from ...common.progress import track
from ...common.settings import Settings
from ...common.workers import cores
from ...load.game import Game
from ...model.shapes import RECTANGLE
from ...text.designs import TABLE_KINDS, Design, Face, designs_of
from ..pdf.opening import open_document
from ..pieces.printer import paint_face, painter_for

_MASK_PIXELS = 4096  # along its longer side, so that a small piece's edge is smooth


class PictureRequest(NamedTuple):
    face: Face
    pixels: tuple[int, int]
    """Of the whole picture, with its bleed, before it is turned."""
    bleed: tuple[float, float] = (0, 0)
    """At the left and right, and at the top and bottom."""
    turn: int = 0
    """Degrees clockwise."""
    is_cut_out: bool = False
    """Whether what lies outside a shaped piece and its bleed is transparent."""


def size_of(face: Face) -> Size:
    assert face.size is not None, "a card has a size, and table_designs gives one to each mat"
    return face.size


def bleed_to_a_square(size: Size) -> tuple[float, float]:
    """At the left and right, and at the top and bottom."""
    return (max(size) - size.width) / 2, (max(size) - size.height) / 2


def faces_of(designs: Sequence[Design]) -> tuple[list[Face], list[Face]]:
    """The fronts, and each distinct back."""
    return [d.front for d in designs], list(dict.fromkeys(d.back for d in designs if d.back))


def table_designs(game: Game, settings: Settings) -> list[Design]:
    """The mats, tokens and standees. One that fills a page gets the size that it has on the paper."""
    designs = []
    for design in designs_of(game, *TABLE_KINDS).designs:
        if design.front.size is None:
            paper = settings.page.turned() if design.of.orientation == "landscape" else settings.page
            size = Size(paper.printable.width, paper.printable.height)
            back = design.back and replace(design.back, size=size)
            design = replace(design, front=replace(design.front, size=size), back=back)
        designs.append(design)
    return designs


def rasterise(
    game: Game, settings: Settings, requests: Sequence[PictureRequest], notices: Problems
) -> Iterator[Image.Image]:
    """A picture for each request. `notices` gains the painter's, such as a warning of coarse art."""
    document, painter, problems = open_document(game, settings, ""), painter_for(game, settings), Problems()
    for number, request in enumerate(track(requests, "Painting pieces")):
        face, (width, height), (across, up) = request.face, request.pixels, request.bleed
        if width * height > limits.EXPORTED_PIXELS or min(width, height) < 1:
            most = f"from 1 to the limit of {limits.EXPORTED_PIXELS:,}"
            raise RuleError(
                f"{face.name} would be {width} × {height} pixels; a picture has {most}", face.place
            )
        size = size_of(face)
        # A point to a pixel, so that no rounding can add a row of white.
        with document.page(Paper("", width, height)) as canvas, problems.gather(face.place):
            canvas.scale(width / (size.width + 2 * across), height / (size.height + 2 * up))
            canvas.translate(across, up)
            paint_face(painter, canvas, face, size, max(across, up), f"{number}-")
    problems.stop_on_errors()
    notices += painter.notices
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        pdf.init_forms()
        for number, request in enumerate(track(requests, "Making pictures")):
            page = pdf[number]
            picture = page.render(scale=1).to_pil().convert("RGB")
            page.close()
            if request.is_cut_out and request.face.shape not in (None, RECTANGLE):
                picture.putalpha(_mask(request))
            yield picture.rotate(-request.turn, expand=True) if request.turn else picture


def _mask(request: PictureRequest) -> Image.Image:
    size, (across, up) = size_of(request.face), request.bleed
    times = max(1, min(4, _MASK_PIXELS // max(request.pixels)))
    width, height = (side * times for side in request.pixels)
    corners = [
        ((x + across) / (size.width + 2 * across) * width, (1 - (y + up) / (size.height + 2 * up)) * height)
        for x, y in outline_of(request.face.shape, size, max(across, up))
    ]
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).polygon(corners, fill=255)
    return mask.reduce(times)


def png_of(picture: Image.Image, dpi: int | None = None) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return file.getvalue()


def pngs_of(pictures: Iterable[Image.Image], dpis: Iterable[int]) -> list[bytes]:
    """Compressing takes longer than painting, and Pillow lets other threads run while it does."""
    futures: list[Future[bytes]] = []
    with ThreadPoolExecutor(threads := cores()) as pool:
        for picture, dpi in zip(pictures, dpis, strict=True):
            futures.append(pool.submit(png_of, picture, dpi))
            if len(futures) > threads:
                futures[-1 - threads].result()  # or pictures would pile up in memory
    return [future.result() for future in futures]
