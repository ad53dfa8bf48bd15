"""The folder of an export to Tabletop Simulator: its pictures, their addresses, and the saved object."""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

from PIL import Image

from ....engine.source.entries import read_text
from ....engine.source.errors import RuleError
from ...common.problems import Problems, notice
from ...common.settings import Settings
from ...load.rows import read_sheet
from ...load.rows.columns import pick
from ..shared.kit import Rendered
from .raster import png_of

SavedObject = dict[str, Any]
_DIGEST_LENGTH = 8


class TabletopFiles:
    """Collects one export. Its pictures are looked for in `folder`, unless they are hosted somewhere."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self.notices = Problems()
        self._folder, self._settings = folder, settings
        self._base = (settings.tts_url or folder.absolute().as_uri()).rstrip("/")
        self._hosted = _read_addresses(Path(settings.tts_addresses)) if settings.tts_addresses else {}
        self._pictures: dict[str, bytes] = {}

    def add_picture(self, stem: str, picture: Image.Image) -> str:
        """Returns its address. The simulator never fetches an address twice, so the name has a digest."""
        name = f"{stem}-{sha256(picture.tobytes()).hexdigest()[:_DIGEST_LENGTH]}.png"
        self._pictures[name] = png_of(picture)
        return self._hosted.get(name) or f"{self._base}/{name}"

    def finish(self, stem: str, title: str, objects: list[SavedObject]) -> Rendered:
        if self._settings.tts_addresses and (missing := [n for n in self._pictures if n not in self._hosted]):
            message = f"{self._settings.tts_addresses} has no address for {', '.join(missing)}"
            self.notices.append(notice(message, hint="upload each, and add its name and address as a row"))
        saved = json.dumps({"SaveName": title, "ObjectStates": objects}, indent=1).encode()
        files = self._pictures | {f"{stem}.json": saved}
        extras = {f"{self._folder.name}/{name}": data for name, data in files.items()}
        return Rendered(None, tuple(dict.fromkeys(self.notices)), extras)


def transform(x: float, z: float, scale: float, *, face_down: bool = False) -> dict[str, float]:
    """Where a flat object lies on the table, and how large it is. Its thickness is not scaled."""
    where = {
        "posX": round(x, 2),
        "posY": 1,
        "posZ": round(z, 2),
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 * face_down,
    }
    return where | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _read_addresses(path: Path) -> dict[str, str]:
    table = read_sheet(path)
    file, address = pick(table.columns, ("file", "name")), pick(table.columns, ("address", "url"))
    if not (file and address):
        raise RuleError('a table of addresses needs the columns "file" and "address"', table.columns[0])
    return {read_text(row[file]): read_text(row[address]) for row in table.rows if row[address]}
