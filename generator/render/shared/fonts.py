"""Finds the font files for a theme's roles, and a fallback font for a character that they lack."""

from __future__ import annotations

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path

import fontpkg
import uharfbuzz as hb
from msgspec import Struct
from msgspec.structs import replace

from ....engine.source.entries import Entry, Fields, read_list, read_text, read_word
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded
from ....engine.source.places import Text, as_text, place_of
from ...common.problems import Problem, notice
from ...load.files import find, inside, note_input, read_bytes
from .missing_fonts import described, missing_font

REGULAR, BOLD = 400, 700
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_STYLES = ("regular", "bold", "italic", "bold italic")
_NORMAL_WIDTH = 100


class FontFile(Struct, frozen=True, dict=True):
    """One face. For a variable font, `weight` is the one to set it to."""

    path: Path
    family: str
    weight: int = REGULAR
    italic: bool = False
    index: int = 0
    """Which face, in a collection."""
    variable: bool = False

    @cached_property
    def face(self) -> hb.Face:
        note_input(self.path)
        return _open_face(self.path, self.index)

    @cached_property
    def shaper(self) -> hb.Font:
        font = hb.Font(self.face)
        if self.variable:
            font.set_variations({"wght": self.weight})
        return font

    def has(self, characters: str) -> bool:
        """Whether its character map covers them all."""
        return all(self.shaper.get_nominal_glyph(ord(c)) or is_invisible(c) for c in characters)


def is_invisible(character: str) -> bool:
    """Joiners, selectors and the like, which need no glyph."""
    return character.isspace() or "\ufe00" <= character <= "\ufe0f" or unicodedata.category(character) == "Cf"


class Fonts:
    """A theme's fonts. A `role` may also be a family's name or a font file's."""

    def __init__(self, roles: Mapping[Text, Entry]) -> None:
        self._roles = {folded(role): entry for role, entry in roles.items()}
        self._families: dict[str, tuple[FontFile, ...]] = {}
        self._chosen: dict[tuple[str, bool, bool], FontFile] = {}
        self._borrowed: dict[str, None] = {}
        self._in_folders: dict[str, list[FontFile]] = {}
        self._missing: dict[str, RuleError] = {}
        """The first error for each script. It is raised again for the rest, so that it is reported once."""
        self.notices: list[Problem] = []
        self.own_paths: set[Path] = set()
        """The game's own font files that have been asked for."""

    def family(self, role: str) -> tuple[FontFile, ...]:
        """Every weight and style that the role has."""
        if role not in self._families:
            self._families[role] = self._read_family(self._roles.get(folded(role), as_text(role)))
        return self._families[role]

    def file(self, role: str, bold: bool = False, italic: bool = False) -> FontFile:
        """The family's closest face. It may not be bold or italic: see its `weight` and `italic`."""
        key = role, bold, italic
        if key not in self._chosen:
            self._chosen[key] = _nearest(self.family(role), bold, italic)
        return self._chosen[key]

    def file_for(
        self, characters: str, role: str, bold: bool = False, italic: bool = False, at: object = None
    ) -> FontFile:
        """A font for a letter and its accents.

        It is the role's, another of the theme's, one in the game's folder, or one that is installed.
        """
        for each in (role, *reversed(self._roles)):
            if (file := self.file(each, bold, italic)).has(characters):
                return file
        own = [file for file in self._folder_fonts(at) if file.has(characters)]
        able = own or [file for file in (*installed_fonts(), *packaged_fonts()) if file.has(characters)]
        lacked = next(c for c in characters if not self.file(role, bold, italic).has(c))
        if not able:
            error = missing_font(lacked, at)
            raise self._missing.setdefault(error.about, error)
        families = [file.family for file in able]
        family = next((name for name in self._borrowed if name in families), families[0])
        if not own and family not in self._borrowed:
            message = f"the theme's fonts lack {described(lacked)}, so it comes from {family}, installed here"
            hint = "to print the same on every computer, copy a font that has it into the game's folder"
            self.notices.append(notice(message, at, hint))
        self._borrowed[family] = None
        file = _nearest([file for file in able if file.family == family], bold, italic)
        note_input(file.path)
        return file

    def _folder_fonts(self, at: object) -> list[FontFile]:
        place = place_of(at)
        if (root := place.source.root if place else "") not in self._in_folders:
            self._in_folders[root] = list(fonts_in_game(root))
            self.own_paths.update(file.path for file in self._in_folders[root])
        return self._in_folders[root]

    def _read_family(self, entry: Entry) -> tuple[FontFile, ...]:
        if isinstance(entry, Fields) and entry:
            styled = [
                (read_word(as_text(key), _STYLES, "style"), read_text(name)) for key, name in entry.items()
            ]
            return tuple(
                replace(
                    self._own_files(name)[0], weight=BOLD if "bold" in s else REGULAR, italic="italic" in s
                )
                for s, name in styled
            )
        names = [read_text(name) for name in read_list(entry)]
        if not names:
            raise RuleError("name a font family or a font file here", entry)
        return tuple(file for name in names for file in self._files_named(name))

    def _own_files(self, name: Text) -> list[FontFile]:
        path = find(name)
        read_bytes(path, name)  # holds it to the size limit
        self.own_paths.add(path)
        if files := list(faces_in(path)):
            return files
        raise RuleError(
            f'"{name}" is not a font that can be printed', name, "use a TrueType or OpenType font"
        )

    def _files_named(self, name: Text) -> list[FontFile]:
        if name.lower().strip().endswith(SUFFIXES):
            return self._own_files(name)
        if files := packaged_family(name):
            return files
        if files := [file for file in installed_fonts() if folded(file.family) == folded(name)]:
            return files
        known = [*self._roles, *(family.name for family in fontpkg.families().values())]
        hint = f"{did_you_mean(name, known)} Or copy its file into the game's folder, and name that"
        raise RuleError(f'there is no font "{name}"', name, hint)


def packaged_family(name: str) -> list[FontFile]:
    return [file for file in packaged_fonts() if folded(file.family) == folded(name)]


@cache
def packaged_fonts() -> tuple[FontFile, ...]:
    """Those that came with Rulepress, or from any other `fontpkg-` package."""
    return tuple(
        FontFile(Path(str(f.path)), family.name, f.weight or REGULAR, f.style == "italic", 0, f.variable)
        for family in fontpkg.families().values()
        for f in family.files
    )


def fonts_in_game(root: str) -> Iterator[FontFile]:
    """Those in the game's folder, and in the folder `fonts` inside it."""
    for folder in (Path(root), Path(root, "fonts")) if root else ():
        note_input(folder)  # so that a font which is added later is noticed
        for path in sorted(folder.glob("*.*")):
            if path.suffix.lower() in SUFFIXES and inside(path, Path(root)) and path.is_file():
                note_input(path)
                yield from faces_in(path)


@cache
def installed_fonts() -> tuple[FontFile, ...]:
    """This computer's fonts with outlines, in an order that does not vary."""
    paths = {path for folder in _font_folders() for path in folder.rglob("*")}
    usable = sorted(path for path in paths if path.suffix.lower() in SUFFIXES[:4] and path.is_file())
    files = (file for path in usable if os.access(path, os.R_OK) for file in faces_in(path))
    return tuple(sorted(files, key=lambda file: (_is_poor_for_text(file), file.family)))


def _is_poor_for_text(file: FontFile) -> bool:
    """Whether it is condensed, monospaced or for mathematics. Such fonts are tried last.

    So is the Hong Kong member of a CJK family, which would sort first, and which centres its punctuation.
    """
    narrow = hb.Font(_open_face(file.path, file.index)).get_style_value(hb.StyleTag.WIDTH) != _NORMAL_WIDTH
    return narrow or any(word in file.family for word in ("Math", "Mono", " HK"))


def _font_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        return [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts")]
    return [*shared, home / ".fonts", home / ".local/share/fonts"]


def faces_in(path: Path) -> Iterator[FontFile]:
    for index in range(_open_face(path, 0).count):
        face = _open_face(path, index)
        family = face.get_name(16) or face.get_name(1) or path.stem
        # Colour fonts keep pictures where their outlines would be, and LastResort has only placeholders.
        is_coloured = face.has_color_png or face.has_color_paint or face.has_color_layers
        if is_coloured or "LastResort" in family or not {"glyf", "CFF "} & set(face.table_tags):
            continue
        font = hb.Font(face)
        weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
        italic = bool(
            font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        variable = any(axis.tag == "wght" for axis in face.axis_infos)
        yield FontFile(path, family, weight, italic, index, variable)


def _open_face(path: Path, index: int) -> hb.Face:
    if path.suffix.lower().startswith(".woff"):
        return hb.Face(_unpacked(read_bytes(path)), index)
    return hb.Face(hb.Blob.from_file_path(str(path)) if path.stat().st_size else b"", index)


@lru_cache(maxsize=8)
def _unpacked(web_font: bytes) -> bytes:
    """A WOFF font as a plain TrueType or OpenType one. Empty if the file is damaged."""
    from fontTools.ttLib import TTFont

    unpacked = BytesIO()
    try:
        font = TTFont(BytesIO(web_font), recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked)
    except Exception:  # fontTools raises whatever its parsers meet
        return b""
    return unpacked.getvalue()


def _nearest(files: Iterable[FontFile], bold: bool, italic: bool) -> FontFile:
    weight = BOLD if bold else REGULAR
    file = min(files, key=lambda f: (f.italic != italic, 0 if f.variable else abs(f.weight - weight)))
    return replace(file, weight=weight) if file.variable else file
