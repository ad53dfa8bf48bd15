"""Pictures from a game's folder, and pictures of cards and dice. Each is read once."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded
from ....engine.source.places import Text, place_of
from ...common.colours import tinted
from ...common.drawing import CURRENT_COLOUR, Drawing
from ...load.files import find, note_input, read_bytes, read_named
from ...load.pictures import opened_image, pictured_cards, pictured_dice
from ...load.svg import read_svg
from ...model.clocks import read_clock
from ..shared.bitmap import Bitmap
from ..shared.clocks import clock_picture
from ..shared.icons import icon, icon_names
from .styles import Palette

if TYPE_CHECKING:
    from PIL.Image import Image

_SAVING_INK = 0.5  # of a picture's strength
_ORIENTATION = 0x0112


class PictureCache:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._icons: dict[str, Drawing] = {}
        self._paths: dict[tuple[str, str], Path] = {}
        self._by_path: dict[Path, Drawing | Bitmap] = {}
        self._made: dict[tuple[str, str], Drawing] = {}

    def icon(self, name: str) -> Drawing:
        if name not in self._icons:
            self._icons[name] = icon(name)
        return self._icons[name]

    def own_icon(self, file: Text) -> Drawing:
        drawing = self.picture(file)
        if isinstance(drawing, Bitmap):
            raise RuleError("an icon must be an SVG file", file, "a box's `picture` can show a PNG or a JPEG")
        return drawing

    def picture(self, name: Text) -> Drawing | Bitmap:
        place = place_of(name)
        key = str(name), place.file if place else ""
        path = self._paths.get(key) or self._paths.setdefault(key, find(name).resolve())
        note_input(path)
        if path not in self._by_path:
            self._by_path[path] = self._read(name, path)
        return self._by_path[path]

    def pieces(self, kind: str, text: Text) -> Drawing:
        """A row of `cards` or `dice`."""
        from ..shared.pictures import card_picture, die_picture, side_by_side

        if (kind, text) not in self._made:
            colours = self._palette.theme
            if kind == "dice":
                row = [die_picture(die, face, colours, dimmed=dim) for die, face, dim in pictured_dice(text)]
            else:
                row = [card_picture(card, colours) for card in pictured_cards(text)]
            self._made[kind, text] = side_by_side(row)
        return self._made[kind, text]

    def clock(self, text: Text) -> Drawing:
        if ("clock", text) not in self._made:
            self._made["clock", text] = clock_picture(*read_clock(text), self._palette.theme, weight=0.5)
        return self._made["clock", text]

    def _read(self, name: Text, path: Path) -> Drawing | Bitmap:
        if path.suffix.lower() != ".svg":
            return _read_bitmap(read_bytes(path, name), name, self._palette.save_ink)
        drawing = read_svg(read_named(name))
        if not self._palette.save_ink:
            return drawing
        shapes = (replace(shape, fill=_faded(shape.fill)) for shape in drawing.shapes)
        return replace(drawing, shapes=tuple(shapes))


class Icons(Mapping[str, Drawing]):
    """The icons that a box can name: the bundled ones, and its layout's own."""

    def __init__(self, art: PictureCache, own: Mapping[str, Text]) -> None:
        self._art, self.own = art, own

    def __contains__(self, name: object) -> bool:
        return str(name).replace("_", " ") in self.own or name in icon_names()

    def __getitem__(self, name: str) -> Drawing:
        if folded(name) in self.own:
            return self._art.own_icon(self.own[folded(name)])
        if folded(name) not in icon_names():
            raise RuleError(f'unknown icon "{name}"', name, did_you_mean(name, self))
        return self._art.icon(folded(name))

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.own, *icon_names()]))

    def __len__(self) -> int:
        return len({*self.own, *icon_names()})


def _faded(colour: str | None) -> str | None:
    return tinted(colour, _SAVING_INK) if colour and colour != CURRENT_COLOUR else colour


def _read_bitmap(data: bytes, name: Text, save_ink: bool) -> Bitmap:
    from PIL import ImageFile, ImageOps

    # Importing WeasyPrint tells Pillow, for the whole process, to pass pictures that are cut short.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    with opened_image(data, name, name) as image:
        image.load()
        is_jpeg, is_upright = image.format != "PNG", image.getexif().get(_ORIENTATION, 1) == 1
        if is_jpeg and is_upright and image.mode in ("RGB", "L") and not save_ink:
            return Bitmap(image.width, image.height, image.mode == "L", True, data)
        return _packed(ImageOps.exif_transpose(image) or image, is_jpeg, save_ink)


def _packed(image: Image, is_jpeg: bool, save_ink: bool) -> Bitmap:
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    opacity = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if (alpha := image.getchannel("A")).getextrema() != (255, 255):
            opacity = zlib.compress(alpha.tobytes())
    is_grey = image.mode in ("1", "L")
    image = image.convert("L" if is_grey else "RGB")
    if save_ink:
        image = image.point(lambda level: round(255 - (255 - level) * _SAVING_INK))
    if is_jpeg:
        image.save(packed := BytesIO(), "JPEG", quality=92)
    data = packed.getvalue() if is_jpeg else zlib.compress(image.tobytes(), 3)
    return Bitmap(image.width, image.height, is_grey, is_jpeg, data, opacity)
