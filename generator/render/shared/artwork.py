"""A picture from a file, of any kind, and how it is turned into shapes or pixels for one size and colour."""

from __future__ import annotations

import math
from enum import Enum, auto
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ....engine.source.places import Text
from ...common import limits
from ...common.colours import channels, tinted
from ...common.drawing import CURRENT_COLOUR, Drawing, SvgDocument
from ...common.lengths import INCH
from ...common.problems import Problem, Severity
from ...load.bitmaps import BitmapFile, opened_image, upright_srgb
from ...load.pictures import read_image

if TYPE_CHECKING:
    from PIL.Image import Image

HOME_DPI = 150
"""A picture with fewer dots to the inch than this looks blurred from a home printer."""
_SVG_DPI, _SVG_LEAST_DPI = 600, 300
_LARGE = 6 * INCH  # a drawing longer than this is seen from further off
_SAVING_INK = 0.5  # of a picture's strength
_BLACK, _NEUTRAL = 64, 24  # the lightest that counts as black, and how far its channels may differ
_SAME_COLOUR = 24  # how far pixels may differ in each channel, and still count as one colour
_WARNINGS_SHOWN = 3

Pixels = tuple[int, int]


class Recolour(Enum):
    """When a picture is printed in the colour of the text around it, instead of in its own."""

    NEVER = auto()
    IF_BLACK = auto()
    IF_ONE_COLOUR = auto()


class Artwork(Struct, frozen=True, eq=False, dict=True):
    content: Drawing | SvgDocument | BitmapFile
    recolour: Recolour = Recolour.NEVER
    faded: bool = False
    """Whether it prints at half strength, to save ink."""
    problems: list[Problem] = []
    """The warnings that drawing it has given so far."""

    @classmethod
    def read(cls, path: Path, name: Text, *, faded: bool = False) -> Artwork:
        """`name` is how the game names the file."""
        return cls(read_image(path, name), faded=faded)

    @property
    def width(self) -> float:
        """In millimetres for an SVG, and in pixels for any other picture. So is `height`."""
        return self.content.width

    @property
    def height(self) -> float:
        return self.content.height

    @cached_property
    def as_icon(self) -> Artwork:
        return replace(self, recolour=Recolour.IF_BLACK)

    @cached_property
    def as_coloured_icon(self) -> Artwork:
        """For an icon that has been given a colour of its own."""
        return replace(self, recolour=Recolour.IF_ONE_COLOUR)

    @cached_property
    def drawing(self) -> Drawing | None:
        """Its shapes, if it is made of them. If not, it is drawn by `pixels`."""
        if not isinstance(drawing := self.content, Drawing):
            return None
        paints = {paint for shape in drawing.shapes for paint in (shape.fill, shape.stroke) if paint}
        if len(paints) == 1 and CURRENT_COLOUR not in paints and self._takes_colour(channels(paints.pop())):
            shapes = [
                replace(s, fill=s.fill and CURRENT_COLOUR, stroke=s.stroke and CURRENT_COLOUR)
                for s in drawing.shapes
            ]
        elif self.faded:
            shapes = [replace(shape, fill=_faded(shape.fill)) for shape in drawing.shapes]
        else:
            return drawing
        return replace(drawing, shapes=tuple(shapes))

    @cached_property
    def uses_colour(self) -> bool:
        """Whether the colour of the text around it can make any difference to it."""
        if isinstance(self.content, SvgDocument) and CURRENT_COLOUR in self.content.markup:
            return True
        return self.recolour is not Recolour.NEVER or isinstance(self.content, Drawing)

    def pixel_size(self, width: float, height: float) -> Pixels:
        """How many pixels to make, for a print of this size in points. Sizes that are close share one."""
        if isinstance(self.content, BitmapFile):
            return self.content.width, self.content.height
        longest = max(width, height)
        has_filter = isinstance(self.content, SvgDocument) and "<filter" in self.content.markup
        finest = _SVG_LEAST_DPI if has_filter else _SVG_DPI  # a filter takes long over each pixel
        wanted = max(min(longest, _LARGE) * finest, longest * _SVG_LEAST_DPI) / INCH
        scale = 2 ** (math.ceil(3 * math.log2(max(wanted, 128))) / 3) / max(self.width, self.height)
        most = limits.SVG_FILTERED_PIXELS if has_filter else limits.SVG_PIXELS
        scale = min(scale, math.sqrt(most / (self.width * self.height)))
        return max(1, round(self.width * scale)), max(1, round(self.height * scale))

    def pixels(self, size: Pixels, colour: str) -> Image:
        """In sRGB. `size` comes from `pixel_size`, and `colour` is that of the text around it."""
        return _pixels(self, size, colour)

    def _takes_colour(self, own: tuple[int, ...]) -> bool:
        is_black = max(own) <= _BLACK and max(own) - min(own) <= _NEUTRAL
        return self.recolour is Recolour.IF_ONE_COLOUR or (self.recolour is Recolour.IF_BLACK and is_black)


@lru_cache(maxsize=1)  # a picture's edges are asked for straight after the picture itself
def _pixels(artwork: Artwork, size: Pixels, colour: str) -> Image:
    from PIL import Image

    if isinstance(content := artwork.content, BitmapFile):
        with opened_image(content.data, content.name, content.name) as opened:
            image = upright_srgb(opened)
    else:
        from .svg_pixels import svg_pixels

        assert isinstance(content, SvgDocument), "a drawing is painted from its shapes"
        image, problems = svg_pixels(content, size, colour)
        artwork.problems.extend(problem for problem in problems if problem not in artwork.problems)
    own = _only_colour(image) if artwork.recolour is not Recolour.NEVER else None
    if own and artwork._takes_colour(own):
        recoloured = Image.new("RGBA", image.size, colour)
        recoloured.putalpha(image.getchannel("A"))
        return recoloured
    if artwork.faded:
        levels = [round(255 - (255 - level) * _SAVING_INK) for level in range(256)]
        return image.point([n for band in image.getbands() for n in (range(256) if band == "A" else levels)])
    return image


def _only_colour(image: Image) -> tuple[int, ...] | None:
    """The colour of a picture that is one colour on a transparent ground."""
    if image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255:
        return None
    counts = image.histogram(image.getchannel("A").point(lambda alpha: 255 * (alpha > 64)))
    used = [[level for level in range(256) if counts[256 * band + level]] for band in range(3)]
    if not used[0] or any(levels[-1] - levels[0] > _SAME_COLOUR for levels in used):
        return None
    return tuple(levels[0] for levels in used)


def _faded(colour: str | None) -> str | None:
    return tinted(colour, _SAVING_INK) if colour and colour != CURRENT_COLOUR else colour


class CoarsePictures:
    """Gathers the pictures that are printed larger than their pixels allow."""

    def __init__(self, least_dpi: int = HOME_DPI) -> None:
        self._least_dpi = least_dpi
        self._lowest: dict[BitmapFile, float] = {}

    def note(self, picture: object, width: float) -> None:
        """`width` is what the whole picture is printed at, in points."""
        if isinstance(picture, BitmapFile) and width > 0:
            dpi = picture.width * INCH / width
            if dpi < self._lowest.get(picture, self._least_dpi * 0.97):
                self._lowest[picture] = dpi

    def clear(self) -> None:
        self._lowest.clear()

    @property
    def warnings(self) -> list[Problem]:
        """One for each of the coarsest few. The last of them also counts the rest."""
        worst = sorted(self._lowest.items(), key=lambda pair: pair[1])
        warnings = []
        for number, (file, dpi) in enumerate(worst[:_WARNINGS_SHOWN], 1):
            message = f'"{file.name}" prints at {dpi:.0f} dpi, and under {self._least_dpi} dpi looks blurred'
            if number == _WARNINGS_SHOWN < len(worst):
                others = [str(other.name) for other, _ in worst[number:]]
                message += f"; {len(others)} more are too coarse: {', '.join(others[:12])}"
            wanted = " × ".join(f"{round(side * 300 / dpi):,}" for side in (file.width, file.height))
            hint = (
                f"it has {file.width:,} × {file.height:,} pixels; for 300 dpi at this size it needs {wanted}"
            )
            warnings.append(Problem(message, file.name.place, hint, Severity.WARNING))
        return warnings
