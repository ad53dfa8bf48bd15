"""Words as glyphs. Each is shaped and measured once, in thousandths of the font size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...common.drawing import Drawing
from ..shared.fonts import BOLD, FontFile, Fonts, is_invisible
from ..shared.icons import SUIT_ICONS
from ..shared.typeface import EM, Typeface
from .art import PictureCache

_FEATURES = {"lnum": True, "liga": False}
_ICONS = SUIT_ICONS | dict(zip("♤♡♢♧❤", [*SUIT_ICONS.values(), "hearts"], strict=True))
_ICON_HEIGHT, _ICON_BEARING = 780, 50
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_VIRAMA = 9
_DROP_INVISIBLES = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_RISE = attrgetter("y_offset")
_IDEOGRAPH = "\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff"
_SPACES = " \t\r\u200b\u3000"
_BREAKABLE = re.compile(
    rf"[{_IDEOGRAPH}][、。，！？）」』ー\u3099\u309a]*[{_SPACES}]*"
    rf"|[^{_SPACES}{_IDEOGRAPH}]+?(?:[{_SPACES}]+|$|(?=[{_IDEOGRAPH}])|(?<=\w[-–/])(?=[^\W\d])|(?<=—))"
    rf"|[{_SPACES}]+"
)
_SPACED = re.compile(r"[^ ]+ *| +")
_MORE_THAN_SPACES = re.compile(r"[^ -,.0-~]")
_BREAKS_AFTER = re.compile(rf"(?:[{_IDEOGRAPH}—、。，！？）」』]|\w[-–/])$")


class GlyphStyle(NamedTuple):
    """How glyphs are put down. A family without an italic is slanted, and one without a bold thickened."""

    face: Typeface
    slanted: bool
    thickened: bool
    rise: int = 0


class Word(NamedTuple):
    """A word, or as much of one as takes one pen, with the space after it."""

    text: str
    pen: GlyphStyle
    glyphs: str
    """The inside of a PDF `TJ` array."""
    width: int
    space: int = 0
    """How much of the width is not counted at the end of a line."""
    breaks: bool = False
    """Whether a line may end after it."""
    icon: tuple[str, Drawing] | None = None


class WordCache(dict[str, tuple[Word, ...]]):
    """The words met so far in one font and style."""

    def __init__(self, case: TextShaper, role: str, bold: bool, italic: bool, tracking: int) -> None:
        self._case, self._role, self._tracking = case, role, tracking
        self._bold, self._italic = bold, italic
        self.pen = self._pen(case.fonts.file(role, bold, italic))
        self._keyboard = frozenset(filter(self.pen.face.file.has, map(chr, range(ord("!"), ord("~") + 1))))
        self._space = cache(lambda face: self._glyphs(" ", GlyphStyle(face, False, False))[0])

    def __missing__(self, text: str) -> tuple[Word, ...]:
        letters = text.rstrip(_SPACES)
        is_plain = self._keyboard.issuperset(letters)
        words = self._glyphs(letters, self.pen) if is_plain else list(self._shape(letters))
        shown, pen, glyphs, width, *_, icon = words.pop() if words else Word("", self.pen, "", 0)
        unseen = self._tracking * bool(letters)
        if text[len(letters) :].strip("\u200b"):
            space = self._space(pen.face)
            shown, glyphs, width = shown + " ", glyphs + space.glyphs, width + space.width
            unseen += space.width
        breaks = len(letters) < len(text) or bool(_BREAKS_AFTER.search(text[-2:]))
        self[text] = (*words, Word(shown, pen, glyphs, width, unseen, breaks, icon))
        return self[text]

    def words(self, text: str) -> Iterator[Word]:
        """Cut at each place where a line may end."""
        pieces = (_BREAKABLE if _MORE_THAN_SPACES.search(text) else _SPACED).findall(text)
        return chain.from_iterable(map(self.__getitem__, pieces))

    def icon(self, name: str, drawing: Drawing) -> Word:
        width = round(_ICON_HEIGHT * drawing.width / drawing.height) + 2 * _ICON_BEARING
        return Word("", self.pen, f"{-width} ", width, icon=(name, drawing))

    def _shape(self, letters: str) -> Iterator[Word]:
        _refuse_right_to_left(letters, self._case)
        for source, run in groupby(clusters(unicodedata.normalize("NFC", letters)), self._source):
            if isinstance(source, FontFile):
                yield from self._glyphs("".join(run), self._pen(source))
            else:
                yield from (self.icon(source, self._case.art.icon(source)) for _ in run)

    def _source(self, cluster: str) -> FontFile | str:
        """The font that a letter comes from, or the icon that stands for it."""
        if cluster[0] in _ICONS:
            return _ICONS[cluster[0]]
        if self.pen.face.file.has(cluster):
            return self.pen.face.file
        at = self._case.place_of(cluster)
        return self._case.fonts.file_for(cluster, self._role, self._bold, self._italic, at)

    def _pen(self, file: FontFile) -> GlyphStyle:
        # A display face is heavy enough as it is, whatever weight it claims.
        is_light = file.weight < BOLD - 100 and self._role != "display"
        return GlyphStyle(
            self._case.typeface(file), self._italic and not file.italic, self._bold and is_light
        )

    def _glyphs(self, letters: str, pen: GlyphStyle) -> list[Word]:
        """One word, unless the font raises or lowers an accent."""
        face, buffer = pen.face, hb.Buffer()
        buffer.add_str(letters)
        buffer.guess_segment_properties()
        buffer.flags = _DROP_INVISIBLES
        hb.shape(face.file.shaper, buffer, _FEATURES)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        starts = [info.cluster for info in infos] + [len(letters)]
        coded = [
            face.code(info.codepoint, letters[start:end], at.x_advance, at.x_offset, self._tracking)
            for info, at, start, end in zip(infos, positions, starts, starts[1:], strict=False)
        ]
        if coded and not any(map(_RISE, positions)):
            return [_word(letters, pen, coded)]
        words, start = [], 0
        for rise, run in groupby(positions, _RISE):
            end = start + len(list(run))
            raised = pen._replace(rise=round(rise * face.scale))
            words.append(_word(letters[starts[start] : starts[end]], raised, coded[start:end]))
            start = end
        return words


class TextShaper:
    """Every lexicon and typeface that one painter has used."""

    def __init__(self, fonts: Fonts, art: PictureCache) -> None:
        self.fonts, self.art = fonts, art
        self.text = Text()
        """The text being set, for messages."""
        self._lexicons: dict[tuple[str, bool, bool, int], WordCache] = {}
        self._typefaces: dict[FontFile, Typeface] = {}

    def place_of(self, letters: str) -> Text:
        """Where they stand in the text being set."""
        start = self.text.find(letters)
        return self.text.cut(start, start + len(letters)) if start >= 0 else self.text

    def lexicon(self, role: str, bold: bool, italic: bool, tracking: int) -> WordCache:
        key = role, bold, italic, tracking
        if key not in self._lexicons:
            self._lexicons[key] = WordCache(self, *key)
        return self._lexicons[key]

    def typeface(self, file: FontFile) -> Typeface:
        if file not in self._typefaces:
            self._typefaces[file] = Typeface(file)
        return self._typefaces[file]


def _word(text: str, pen: GlyphStyle, coded: list[tuple[str, int]]) -> Word:
    codes, widths = zip(*coded, strict=True)
    return Word(text, pen, "".join(codes).replace("><", ""), sum(widths))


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


def _refuse_right_to_left(letters: str, case: TextShaper) -> None:
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in letters):
        hint = "draw those words in an SVG or a PNG, and place it as a picture"
        raise RuleError(
            f'"{letters[:30]}" runs right to left, which a layout cannot set', case.place_of(letters), hint
        )
