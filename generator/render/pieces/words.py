"""Words as glyphs. Each is shaped and measured once, in thousandths of the font size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from ....engine.errors import RuleError
from ...drawing import Drawing
from ..fonts import BOLD, FontFile, Fonts, is_invisible
from ..icons import SUIT_ICONS
from .art import Art

EM = 1000
_FEATURES = {"lnum": True, "liga": False}
_ICONS = SUIT_ICONS | dict(zip("♤♡♢♧❤", [*SUIT_ICONS.values(), "hearts"], strict=True))
_ICON_HEIGHT, _ICON_BEARING = 780, 50
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_VIRAMA = 9
_IDEOGRAPH = "\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff"
_SPACES = " \t\r\u200b\u3000"
BREAKABLE = re.compile(
    rf"[{_IDEOGRAPH}][、。，！？）」』ー\u3099\u309a]*[{_SPACES}]*"
    rf"|[^{_SPACES}{_IDEOGRAPH}]+?(?:[{_SPACES}]+|$|(?=[{_IDEOGRAPH}])|(?<=\w[-–/])(?=[^\W\d])|(?<=—))"
    rf"|[{_SPACES}]+"
)
"""Up to each place where a line may end."""
_BREAKS_AFTER = re.compile(rf"(?:[{_SPACES}{_IDEOGRAPH}—、。，！？）」』]|\w[-–/])$")


class Typeface:
    """A font file, and which of its glyphs are in use, with the text that each stands for."""

    def __init__(self, file: FontFile) -> None:
        self.file = file
        self.glyphs: dict[int, str] = {}
        self.scale: float = EM / file.face.upem
        capitals = file.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.capital_height: float = capitals * self.scale

    def advance(self, glyph: int) -> int:
        return round(float(self.file.shaper.get_glyph_h_advance(glyph)) * self.scale)


class Pen(NamedTuple):
    """How glyphs are put down. A family without an italic is slanted, and one without a bold thickened."""

    face: Typeface
    slanted: bool
    thickened: bool
    rise: int = 0


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or as much of one as takes one pen, with the space after it."""

    text: str
    pen: Pen
    glyphs: str
    """The inside of a PDF `TJ` array."""
    width: int
    space: int = 0
    """How much of the width is not counted at the end of a line."""
    breaks: bool = False
    """Whether a line may end after it."""
    icon: tuple[str, Drawing] | None = None


class Lexicon(dict[str, tuple[Word, ...]]):
    """The words met so far in one font and style."""

    def __init__(self, case: TypeCase, role: str, bold: bool, italic: bool, tracking: int) -> None:
        self._case, self._role, self._tracking = case, role, tracking
        self._bold, self._italic = bold, italic
        self.pen = self._pen(case.fonts.file(role, bold, italic))

    def __missing__(self, text: str) -> tuple[Word, ...]:
        letters = unicodedata.normalize("NFC", text.rstrip(_SPACES))
        words = list(self._shape(letters))
        is_spaced = bool(text[len(text.rstrip(_SPACES)) :].strip("\u200b"))
        last = words.pop() if words else Word("", self.pen, "", 0)
        glyphs, width = last.glyphs, last.width
        if is_spaced:
            space = next(self._glyphs(" ", last.pen.face.file))
            glyphs, width = glyphs + space.glyphs, width + space.width
        unseen = width - last.width + self._tracking * bool(letters)
        breaks = bool(_BREAKS_AFTER.search(text))
        words.append(Word(last.text + " " * is_spaced, last.pen, glyphs, width, unseen, breaks, last.icon))
        self[text] = tuple(words)
        return self[text]

    def icon(self, name: str, drawing: Drawing) -> Word:
        width = round(_ICON_HEIGHT * drawing.width / drawing.height) + 2 * _ICON_BEARING
        return Word("", self.pen, f"{-width} ", width, icon=(name, drawing))

    def _shape(self, letters: str) -> Iterator[Word]:
        own = self.pen.face.file
        if letters.isascii() and letters.isprintable() and own.has(letters):
            yield from self._glyphs(letters, own)
            return
        _refuse_right_to_left(letters)
        for source, run in groupby(clusters(letters), self._source):
            if isinstance(source, FontFile):
                yield from self._glyphs("".join(run), source)
            else:
                yield from (self.icon(source, self._case.art.icon(source)) for _ in run)

    def _source(self, cluster: str) -> FontFile | str:
        """The font that a letter comes from, or the icon that stands for it."""
        if cluster[0] in _ICONS:
            return _ICONS[cluster[0]]
        return self._case.fonts.file_for(cluster, self._role, self._bold, self._italic, self._case.at)

    def _pen(self, file: FontFile) -> Pen:
        is_light = file.weight < BOLD - 100
        return Pen(self._case.typeface(file), self._italic and not file.italic, self._bold and is_light)

    def _glyphs(self, letters: str, file: FontFile) -> Iterator[Word]:
        if not letters:
            return
        pen, buffer = self._pen(file), hb.Buffer()
        face = pen.face
        buffer.add_codepoints([ord(letter) for letter in letters])
        buffer.guess_segment_properties()
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(file.shaper, buffer, _FEATURES)
        infos = buffer.glyph_infos
        ends = [*(info.cluster for info in infos[1:]), len(letters)]
        placed = zip(infos, ends, buffer.glyph_positions or (), strict=True)
        for rise, run in groupby(placed, lambda each: round(each[2].y_offset * face.scale)):
            codes, text, width = [], "", 0
            for info, end, position in run:
                glyph, stands_for = info.codepoint, letters[info.cluster : end]
                face.glyphs[glyph] = face.glyphs.get(glyph) or stands_for.replace("\u00a0", " ")
                advance = round(position.x_advance * face.scale) + self._tracking * bool(position.x_advance)
                shift = round(position.x_offset * face.scale)
                back = face.advance(glyph) + shift - advance
                codes.append(f"{-shift or ''}<{glyph:04x}>{f'{back} ' if back else ''}")
                text, width = text + stands_for, width + advance
            yield Word(text, pen._replace(rise=rise), "".join(codes).replace("><", ""), width)


class TypeCase:
    """Every lexicon and typeface that one painter has used."""

    def __init__(self, fonts: Fonts, art: Art) -> None:
        self.fonts, self.art = fonts, art
        self.at: object = None
        """The text being set, for messages."""
        self._lexicons: dict[tuple[str, bool, bool, int], Lexicon] = {}
        self._typefaces: dict[FontFile, Typeface] = {}

    def lexicon(self, role: str, bold: bool, italic: bool, tracking: int) -> Lexicon:
        key = role, bold, italic, tracking
        if key not in self._lexicons:
            self._lexicons[key] = Lexicon(self, *key)
        return self._lexicons[key]

    def typeface(self, file: FontFile) -> Typeface:
        if file not in self._typefaces:
            self._typefaces[file] = Typeface(file)
        return self._typefaces[file]


def clusters(letters: str) -> list[str]:
    """Each letter with its accents, and with any letter that it is joined to."""
    found: list[str] = []
    for letter in letters:
        is_mark = unicodedata.category(letter)[0] == "M" or (is_invisible(letter) and not letter.isspace())
        if found and (is_mark or unicodedata.combining(found[-1][-1]) == _VIRAMA):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def icon_box(word: Word, size: float) -> tuple[float, float, float, float]:
    """From the word's place on the baseline. Like a round capital, an icon dips a little below it."""
    dip = max(0, _ICON_HEIGHT - word.pen.face.capital_height) / 2
    width = word.width - word.space - 2 * _ICON_BEARING
    return _ICON_BEARING * size / EM, -dip * size / EM, width * size / EM, _ICON_HEIGHT * size / EM


def _refuse_right_to_left(letters: str) -> None:
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in letters):
        hint = "draw those words in an SVG or a PNG, and place it as a picture"
        raise RuleError(f'"{letters[:30]}" runs right to left, which a layout cannot set', hint=hint)
