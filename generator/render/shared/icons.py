"""Icons by name: those that come with Rulepress, and a game's own."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Self

from ....engine.components.cards import SYMBOLS
from ....engine.source.entries import read_word
from ....engine.source.errors import RuleError, did_you_mean, nearest
from ....engine.source.normalise import folded
from ....engine.source.places import Source, Text, as_text, place_of
from ...common import limits
from ...common.drawing import Drawing
from ...common.problems import Problem, notice
from ...load.files import TEMPLATES, find, inside, note_input, read_source, recording_inputs, shown
from ...load.rows.columns import is_picture
from ...load.svg import read_svg
from ...model.icons import ICON_FOLDER, USUAL_ICON_FOLDER
from .artwork import Artwork

SUIT_ICONS = {symbol: suit.lower() for suit, symbol in SYMBOLS.items()}
"""The icon that stands in for each of ♠♥♦♣."""
RED_ICONS = ("hearts", "diamonds")
"""These take the theme's red. They are outlines, so they differ from the black suits in greyscale too."""
_FACE_OR_CLOCK = r"(?i:\d{0,3}d(?:\d{1,4}|f|%)=[-+]?\d{1,4}|clock \d{1,4}(?:(?:/| of )\d{1,4})?)"
ICON_NAME = rf"(?:{_FACE_OR_CLOCK}|(?=\d{{0,9}}-?[^\W\d])\w[\w-]{{0,60}})"
ICON_MARK = re.compile(f":({ICON_NAME}):")
"""A picture's name in a text, as in `:skull:` or `:d6=4:`. The minutes of `1:30:45` are not one."""


@cache
def icon_names() -> tuple[str, ...]:
    """Those of the bundled icons."""
    return tuple(sorted(path.stem for path in (TEMPLATES / "icons").glob("*.svg")))


def icon(name: str) -> Drawing:
    """A bundled icon. It is drawn in the colour of the text around it."""
    return _read_icon(read_word(as_text(name), icon_names(), "icon"))


@cache
def _read_icon(name: str) -> Drawing:
    return read_svg(read_source(TEMPLATES / "icons" / f"{name}.svg", TEMPLATES))


@cache
def bundled_icon(name: str) -> Artwork:
    return Artwork(icon(name))


class PictureFiles:
    """The picture files of one document. Each is read once, however it is named."""

    def __init__(self, *, faded: bool = False) -> None:
        self._faded = faded
        self._paths: dict[tuple[str, str], Path] = {}
        self._read: dict[Path, tuple[Artwork, set[Path]]] = {}

    def __getitem__(self, name: Text) -> Artwork:
        place = place_of(name)
        key = str(name), place.file if place else ""
        path = self._paths.get(key) or self._paths.setdefault(key, find(name).resolve())
        if path not in self._read:
            with recording_inputs() as inputs:
                self._read[path] = Artwork.read(path, name, faded=self._faded), inputs
        artwork, inputs = self._read[path]
        for each in inputs:
            note_input(each)
        return artwork

    @property
    def problems(self) -> list[Problem]:
        return [problem for artwork, _ in self._read.values() for problem in artwork.problems]


class IconSet(Mapping[str, Artwork]):
    """The icons that a text can name. Case, hyphens, underscores and spaces in a name make no difference.

    A name is looked for in the layout's `icons`, then the game's, then among the bundled icons, and last in
    the folder `icons` beside the game.
    """

    def __init__(
        self, files: PictureFiles, folders: Iterable[Path] = (), own: Iterable[Mapping[Text, Text]] = ()
    ) -> None:
        """`own` holds the values of `icons` keys, the strongest last."""
        self.files, self._folders, self._own = files, tuple(folders), tuple(own)
        self._searched: list[Path] = []

    def with_icons(self, own: Mapping[Text, Text]) -> Self:
        more = copy(self)
        more._own = (*self._own, own)
        vars(more).pop("_stated", None)
        return more

    def __contains__(self, name: object) -> bool:
        key = _key(str(name))
        found = key in self._stated or key in icon_names() or key in self._usual
        for folder in self._searched:  # a file that is added to one can change what a name means
            note_input(folder)
        return found

    def __getitem__(self, name: str) -> Artwork:
        if name not in self:
            raise RuleError(f'unknown icon "{name}"', name, did_you_mean(name, self))
        key = _key(name)
        if key in self._stated or key not in icon_names():
            return self.files[self._stated.get(key) or self._usual[key]].as_icon
        return bundled_icon(key)

    def __iter__(self) -> Iterator[str]:
        return (key.replace(" ", "-") for key in dict.fromkeys([*self._stated, *icon_names(), *self._usual]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def near_miss(self, name: str, at: object) -> Problem | None:
        """The notice for a `:name:` that is no icon but is nearly one, or whose file a bundled icon hides."""
        if name not in self:
            near, message = nearest(name, self), f'there is no icon "{name}", so it prints as typed'
            return notice(message, at, f'did you mean ":{near}:"?') if near else None
        if (key := _key(name)) in icon_names() and key in self._usual and key not in self._stated:
            key_to_add = f"`icons: {USUAL_ICON_FOLDER}`"
            hint = f"to use your own, rename the file, or add {key_to_add} to the game or the layout"
            return notice(f'":{name}:" prints the built-in icon, and not {self._usual[key]}', at, hint)
        return None

    @cached_property
    def _stated(self) -> dict[str, Text]:
        files: dict[str, Text] = {}
        for icons in self._own:
            if folder := icons.get(ICON_FOLDER):
                files |= self._files_in(folder, _find_folder(folder))
            files |= {_key(name): file for name, file in icons.items() if name != ICON_FOLDER}
        return files

    @cached_property
    def _usual(self) -> dict[str, Text]:
        files: dict[str, Text] = {}
        for root in self._folders:
            if inside(folder := root / USUAL_ICON_FOLDER, root):
                place = Source(shown(folder), "", str(root.absolute())).at()
                files = self._files_in(Text.at(USUAL_ICON_FOLDER, place), folder) | files
        return files

    def _files_in(self, name: Text, folder: Path) -> dict[str, Text]:
        """The pictures in and below the folder. Of two with one name, the higher wins, and then an SVG."""
        paths: list[Path] = []
        self._searched.append(folder)
        for parent, _, files in os.walk(folder):
            self._searched.append(Path(parent))
            paths += [Path(parent, file) for file in files if is_picture(file) and file[0] != "."]
            if len(paths) + len(self._searched) > limits.ICON_FILES:
                raise RuleError(f'"{name}" passes the limit of {limits.ICON_FILES:,} icons', name)
        paths.sort(key=lambda path: (len(path.parts), path.suffix.lower() != ".svg", path), reverse=True)
        return {
            _key(p.stem): Text.at(f"{name}/{p.relative_to(folder).as_posix()}", name.place) for p in paths
        }


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return folded(name.replace("-", " "))


def _find_folder(name: Text) -> Path:
    assert name.place is not None
    root = Path(name.place.source.root)
    for folder in (Path(name.place.file).parent, root):
        path = folder / name.strip().replace("\\", "/")
        if "\0" not in name and inside(path, root) and os.path.isdir(path):  # noqa: PTH112 (long names raise)
            return path
    hint = "`icons` names a folder inside the game's, or gives each icon a file, as in {coin: art/coin.svg}"
    raise RuleError(f'the game has no folder "{name}"', name, hint)
