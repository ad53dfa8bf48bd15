"""Selects the cards for --only and --changed.

The PDF of a whole deck stores a digest of each design and of the pictures on it, so the last PDF is the only
record that is needed.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ....engine.source.entries import Entry, Fields, Items
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded, name_of
from ...load.files import inside
from ...load.game import Game
from ...load.layouts import Layouts
from ...load.layouts import inside as boxes_in
from ...model.boxes import Box
from ...text.designs import Design, Face, words_in, words_used
from ...write.manifest import digest_of_file
from .resolved_boxes import CAPTIONS

_RANGE = re.compile(r"(\d{1,9})(?: ?- ?(\d{1,9}))?")
_NAMED_IN_FORMULAS = ("values", "options", "tables", "characters", "rules")


def named_designs(designs: Sequence[Design], names: Iterable[str]) -> list[Design]:
    """Each name is a card's title, a set's title, a number or a range such as `3-7`; or a list of them."""
    by_title: dict[str, list[Design]] = {}
    for design in designs:
        for title in filter(None, (design.title, design.of.title)):
            by_title.setdefault(folded(title), []).append(design)
    wanted: set[Design] = set()
    for written in names:
        for name in [written] if folded(written) in by_title else written.split(","):
            if folded(name) in by_title:
                wanted.update(by_title[folded(name)])
            elif found := _RANGE.fullmatch(folded(name)):
                first, last = int(found[1]), int(found[2] or found[1])
                if not 1 <= first <= last <= len(designs):
                    raise RuleError(f"there is no card {name.strip()}: they run from 1 to {len(designs)}")
                wanted.update(designs[first - 1 : last])
            else:
                hint = did_you_mean(name, (design.title for design in designs if design.title))
                raise RuleError(f'no card or set is called "{name.strip()}"', hint=hint)
    return [design for design in designs if design in wanted]


class DesignDigests:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._layouts = Layouts(game.content.layouts)
        self._named = {
            name_of(name).casefold(): repr(_plain(game.changed.get(name, entry)))
            + str(game.book.values.get(name_of(name)))
            for key in _NAMED_IN_FORMULAS
            if isinstance(group := game.written.find(key), Fields)
            for name, entry in group.items()
        }
        self._file = cache(self._digest_of)
        self._look = cache(self._look_of)

    def entries(self, designs: Sequence[Design], inputs: Mapping[Face, set[Path]]) -> list[list[Any]]:
        """For each design: its digest, its copies and its files."""
        own = cache(self._own_name)
        entries = []
        for design in designs:
            paths = [path for face in (design.front, design.back) if face for path in inputs.get(face, ())]
            names = sorted(filter(None, map(own, paths)))
            entries.append([self._digest(design), design.copies, {name: self._file(name) for name in names}])
        return entries

    def changed(self, designs: Sequence[Design], earlier: Iterable[Any]) -> list[Design]:
        """What is new or different; and of a design that is now wanted more often, the extra copies."""
        printed = Counter[str]()
        for entry in earlier:
            match entry:
                case [str(digest), int(copies), dict(files)]:
                    if all(self._file(name) == known for name, known in files.items()):
                        printed[digest] += copies
        due = []
        for design in designs:
            digest = self._digest(design)
            if design.copies > printed[digest]:
                due.append(replace(design, copies=design.copies - printed[digest]))
            printed[digest] = max(0, printed[digest] - design.copies)
        return due

    def _digest(self, design: Design) -> str:
        faces = [self._describe(face) for face in (design.front, design.back) if face]
        return sha256(repr(faces).encode(errors="replace")).hexdigest()[:16]

    def _describe(self, face: Face) -> object:
        layout = self._layouts.find(face.layout)
        used = words_used(layout, face.cells)
        cells = sorted((key, _plain(cell)) for key, cell in face.cells.items() if key in used and cell != "")
        return self._look(layout), face.size, face.shape, cells, self._reached(used)

    def _reached(self, words: set[str]) -> list[tuple[str, str]]:
        """The values, tables and rules that some words name, and those that they name in turn."""
        if not self._named:
            return []
        reached: dict[str, str] = {}
        due = [*(words & self._named.keys()), *(() if words.isdisjoint(_NAMED_IN_FORMULAS) else self._named)]
        while due:
            if (name := due.pop()) not in reached:
                reached[name] = self._named[name]
                due += self._named.keys() & words_in(reached[name])
        return sorted(reached.items())

    def _look_of(self, layout: Box) -> str:
        boxes = [
            (box.settings, box.condition, box.repeat, box.names, box.defaults, box.icons, box.arrangement)
            for part in (layout, *map(self._layouts.find, CAPTIONS))
            for box in boxes_in(part)
        ]
        about = self._game.title if "game" in words_used(layout, {}) else ""
        icons = [self._game.content.icons] * bool(self._game.content.icons)
        return sha256(repr((boxes, self._game.theme, about, *icons)).encode(errors="replace")).hexdigest()

    def _own_name(self, path: Path) -> str:
        """The path within the game's folder, so that the PDF is the same on every computer."""
        if path.is_dir():
            return ""  # a new file in a folder of icons or fonts changes no card that has been printed
        folder = next((folder for folder in self._game.folders if inside(path, folder)), None)
        return path.resolve().relative_to(folder.resolve()).as_posix() if folder else ""

    def _digest_of(self, name: str) -> str:
        paths = [
            folder / name
            for folder in self._game.folders
            if "\0" not in name and inside(folder / name, folder)
        ]
        return "".join(digest_of_file(path)[:16] for path in paths)


def _plain(entry: Entry) -> object:
    if isinstance(entry, Fields):
        return [(str(key), _plain(inner)) for key, inner in entry.items()]
    return [_plain(item) for item in entry] if isinstance(entry, Items) else str(entry)
