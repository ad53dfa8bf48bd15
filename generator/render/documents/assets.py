"""Everything that a page refers to by address. Nothing else can be fetched, from the disk or elsewhere."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ....engine.source.errors import RuleError
from ....engine.source.places import Source
from ...common.drawing import Drawing, SvgDocument
from ...common.problems import Problem
from ...load.bitmaps import BitmapFile
from ...load.files import inside, note_input, read_bytes, shown
from ...load.pictures import read_image
from ...model.theme import Theme
from ..shared.artwork import Artwork, CoarsePictures
from ..shared.fonts import SUFFIXES
from ..shared.icons import icon
from ..shared.vector import inline_svg
from .drawn import DrawingImage, PixelImage

if TYPE_CHECKING:
    from .typesetting.imported import ImportedPage

BASE = "http://game.invalid/"
"""Only something for relative addresses to start from. It is never contacted."""
_SVG, _OTHER = "image/svg+xml", "application/octet-stream"
_PIXELS_OF_A_PAGE = 9_000_000  # at 300 dpi

Picture = Artwork | Drawing | SvgDocument | BitmapFile


class Assets:
    def __init__(self, folders: Sequence[Path], theme: Theme) -> None:
        self._folders = folders
        self._colours = {str(name): colour for name, colour in theme.colours.items()}
        self._kept: dict[str, tuple[bytes, str]] = {}
        self._artworks: list[Artwork] = []
        self._coarse = CoarsePictures()
        self.drawn: dict[str, DrawingImage | PixelImage | ImportedPage] = {}
        """By their whole address: the pictures, ready to paint without being fetched."""
        self.pixels = 0
        """Of all the photographs and the like that were added."""

    def add(self, thing: Picture | str | bytes, colour: str | None = None) -> str:
        """The address of a picture, an SVG's text or a font's bytes. Equal things share one.

        `colour` is for the parts of a picture that take the colour of the text. It is the ink's unless given.
        """
        ink = colour or self._colours["ink"]
        data, kind = _packed(thing, ink)
        tint = f"{thing.recolour} {ink}" if isinstance(thing, Artwork) else ""
        address = f"~{sha256(data + tint.encode()).hexdigest()[:24]}"
        self._kept[address] = data, kind
        if not isinstance(thing, str | bytes):
            self._keep_picture(BASE + address, thing, ink)
        return address

    def add_page(self, digest: str, page: ImportedPage) -> str:
        """The address of a page of another PDF. `digest` must change whenever the page does."""
        self.drawn[f"{BASE}~{digest}"] = page
        return f"~{digest}"

    def take_warnings(self) -> list[Problem]:
        """Those about the pictures that have been painted since the last call."""
        warnings = [*self._coarse.warnings, *(p for artwork in self._artworks for p in artwork.problems)]
        self._coarse.clear()
        for artwork in self._artworks:
            artwork.problems.clear()
        return warnings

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
        if path.suffix.lower() in SUFFIXES:
            return read_bytes(path), _OTHER
        root = next(folder for folder in self._folders if inside(path, folder))
        picture = read_image(path, Source(shown(path), "", str(root.absolute())).at())
        self._keep_picture(url, picture, self._colours["ink"])
        return _packed(picture, self._colours["ink"])

    def _keep_picture(self, url: str, picture: Picture, ink: str) -> None:
        if url in self.drawn:
            return
        artwork = picture if isinstance(picture, Artwork) else Artwork(picture)
        if artwork.drawing:
            self.drawn[url] = DrawingImage(artwork.drawing, ink)
            return
        self.drawn[url] = PixelImage(artwork, ink, self._coarse)
        self._artworks.append(artwork)
        is_bitmap = isinstance(artwork.content, BitmapFile)
        self.pixels += int(artwork.width * artwork.height) if is_bitmap else _PIXELS_OF_A_PAGE

    def _find(self, name: str) -> Path:
        for folder in self._folders if "\0" not in name else ():
            if inside(path := folder / name, folder):
                note_input(path)
                if len(path.name) < 200 and path.is_file():
                    return path
        hint = "name it from the game's folder, as in url(art/paper.png)"
        raise RuleError(f'a template or stylesheet asks for "{name}", which the game lacks', hint=hint)


def _packed(thing: Picture | str | bytes, ink: str) -> tuple[bytes, str]:
    """Its bytes and their media type."""
    if isinstance(thing, Artwork):
        thing = thing.drawing or thing.content
    if isinstance(thing, Drawing):
        return inline_svg(thing, colour=ink).encode(), _SVG
    if isinstance(thing, SvgDocument):
        return thing.as_svg(colour=ink).encode(), _SVG
    if isinstance(thing, BitmapFile):
        return thing.data, _OTHER
    return (thing.encode(), _SVG) if isinstance(thing, str) else (thing, _OTHER)
