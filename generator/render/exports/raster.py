"""Faces as pictures of an exact size in pixels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from PIL import Image

from ....engine.source.errors import RuleError
from ...common import limits
from ...common.lengths import Size
from ...common.paper import Paper
from ...common.problems import Problems
from ...common.progress import track
from ...common.settings import Settings
from ...common.workers import cores
from ...load.game import Game
from ...text.designs import Design, Face
from ..pdf.opening import open_document
from ..pieces.printer import paint_face, painter_for


class PictureRequest(NamedTuple):
    face: Face
    pixels: tuple[int, int]
    """Of the whole picture, bleed and all."""
    bleed: float = 0


def size_of(face: Face) -> Size:
    assert face.size is not None, "a card always has a size"
    return face.size


def faces_of(designs: Sequence[Design]) -> tuple[list[Face], list[Face]]:
    """The fronts, and each distinct back."""
    return [d.front for d in designs], list(dict.fromkeys(d.back for d in designs if d.back))


def rasterise(game: Game, settings: Settings, shots: Sequence[PictureRequest]) -> Iterator[Image.Image]:
    document, painter, problems = open_document(game, settings, ""), painter_for(game, settings), Problems()
    for number, (face, (width, height), bleed) in enumerate(track(shots, "Painting cards")):
        if width * height > limits.EXPORTED_PIXELS or min(width, height) < 1:
            most = f"from 1 to the limit of {limits.EXPORTED_PIXELS:,}"
            raise RuleError(
                f"{face.name} would be {width} × {height} pixels; a picture has {most}", face.place
            )
        size = size_of(face)
        # A point to a pixel, so that no rounding can add a row of white.
        with document.page(Paper("", width, height)) as canvas, problems.gather(face.place):
            canvas.scale(width / (size.width + 2 * bleed), height / (size.height + 2 * bleed))
            canvas.translate(bleed, bleed)
            paint_face(painter, canvas, face, size, bleed, f"{number}-")
    problems.stop_on_errors()
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        pdf.init_forms()
        for number in track(range(len(shots)), "Making pictures"):
            page = pdf[number]
            yield page.render(scale=1).to_pil().convert("RGB")
            page.close()


def png_of(picture: Image.Image, dpi: int | None = None) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return file.getvalue()


def pngs_of(pictures: Iterable[Image.Image], dpi: int) -> list[bytes]:
    """Compressing takes longer than painting, and Pillow lets other threads run while it does."""
    futures: list[Future[bytes]] = []
    with ThreadPoolExecutor(threads := cores()) as pool:
        for picture in pictures:
            futures.append(pool.submit(png_of, picture, dpi))
            if len(futures) > threads:
                futures[-1 - threads].result()  # or pictures would pile up in memory
    return [future.result() for future in futures]
