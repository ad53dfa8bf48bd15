"""Everything that a page refers to by address. Nothing else can be fetched, from the disk or elsewhere."""

from __future__ import annotations

import io
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, UnidentifiedImageError

from ....engine.source.errors import RuleError
from ...common.drawing import Drawing
from ...load.files import inside, note_input, read_bytes
from ...load.pictures import read_image
from ...model.theme import Theme
from ..shared.fonts import SUFFIXES
from ..shared.icons import icon
from ..shared.vector import inline_svg
from .drawn import DrawingImage

BASE = "http://game.invalid/"
"""Only something for relative addresses to start from. It is never contacted."""
_SVG, _OTHER = "image/svg+xml", "application/octet-stream"


class Assets:
    def __init__(self, folders: Sequence[Path], theme: Theme) -> None:
        self._folders = folders
        self._colours = {str(name): colour for name, colour in theme.colours.items()}
        self._kept: dict[str, tuple[bytes, str]] = {}
        self.drawn: dict[str, DrawingImage] = {}
        """By their whole address: the drawings, ready to paint without being fetched."""
        self.pixels = 0
        """Of all the photographs and the like that were added."""

    def add(self, thing: Drawing | str | bytes) -> str:
        """The address of a drawing, an SVG's text or a file's bytes. Equal things share one."""
        data, kind = self._packed(thing)
        address = f"~{sha256(data).hexdigest()[:24]}"
        if isinstance(thing, bytes) and address not in self._kept:
            self.pixels += _pixels_in(thing)
        self._kept[address] = data, kind
        if isinstance(thing, Drawing):
            self.drawn[BASE + address] = DrawingImage(thing, self._colours["ink"])
        return address

    def fetch(self, url: str) -> tuple[bytes, str]:
        """The bytes and their media type."""
        if not url.startswith(BASE):
            raise RuleError(f"a template or stylesheet asks for {url[:80]}, outside the game's folder")
        name = unquote(url.removeprefix(BASE))
        if name in self._kept:
            return self._kept[name]
        if name.startswith("icon/"):
            drawing, _, colour = name.removeprefix("icon/").partition("/")
            ink = self._colours.get(colour, self._colours["ink"])
            return inline_svg(icon(drawing), colour=ink).encode(), _SVG
        path = self._find(name)
        return self._packed(read_bytes(path) if path.suffix.lower() in SUFFIXES else read_image(path))

    def _find(self, name: str) -> Path:
        for folder in self._folders if "\0" not in name else ():
            if inside(path := folder / name, folder):
                note_input(path)
                if len(path.name) < 200 and path.is_file():
                    return path
        hint = "name it from the game's folder, as in url(art/paper.png)"
        raise RuleError(f'a template or stylesheet asks for "{name}", which the game lacks', hint=hint)

    def _packed(self, thing: Drawing | str | bytes) -> tuple[bytes, str]:
        if isinstance(thing, Drawing):
            thing = inline_svg(thing, colour=self._colours["ink"])
        return (thing.encode(), _SVG) if isinstance(thing, str) else (thing, _OTHER)


def _pixels_in(data: bytes) -> int:
    try:
        with Image.open(io.BytesIO(data)) as picture:
            return picture.width * picture.height
    except UnidentifiedImageError:  # a font
        return 0
