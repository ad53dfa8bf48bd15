"""Words as glyphs. Each is shaped and measured once, in thousandths of the font size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter

import uharfbuzz as hb
from msgspec import Struct
from msgspec.structs import replace

from ....engine.source.places import Text
from ..shared.artwork import Artwork
from ..shared.emoji import split_at_emoji
from ..shared.fonts import BOLD, FontFile, Fonts, is_invisible
from ..shared.icons import SUIT_ICONS, bundled_icon
from ..shared.typeface import EM, Typeface
from .art import PictureCache
from .line_breaks import SPACES

_FEATURES = {"lnum": True, "liga": False}
_ICONS = SUIT_ICONS | dict(zip("♤♡♢♧❤", [*SUIT_ICONS.values(), "hearts"], strict=True))
_ICON_HEIGHT, _EMOJI_HEIGHT, _ICON_BEARING = 780, 950, 50
_VIRAMA = 9
_CLUSTER, _RISE = attrgetter("cluster"), attrgetter("y_offset")
_INNER_SPACE = re.compile(r"[ \t\r\u3000]+")


class Lettering(Struct, frozen=True):
    """The look that is asked for, for a run of text."""

    role: str
    bold: bool
    italic: bool
    tracking: int
    colour: str = ""
    """As `#rrggbb`. Empty for the colour of the box's text."""
    underlined: bool = False
    level: int = 0
    """From `direction.levels_of`: odd for text that runs right to left."""


class GlyphStyle(Struct, frozen=True):
    """How glyphs are drawn. A family without an italic is slanted, and one without a bold is thickened."""

    face: Typeface
    slanted: bool
    thickened: bool
    lettering: Lettering
    rise: int = 0


class InlinePicture(Struct, frozen=True):
    """An icon or an emoji in a line of text."""

    name: str
    picture: Artwork
    height: int


class Word(Struct, frozen=True):
    """A word, or as much of one as has one style of glyph, with the space after it."""

    text: str
    pen: GlyphStyle
    glyphs: str
    """The inside of a PDF `TJ` array."""
    width: int
    space: int = 0
    """How much of the width is not counted at the end of a line."""
    breaks: bool = False
    """Whether a line may end after it."""
    icon: InlinePicture | None = None


class WordCache(dict[str, tuple[Word, ...]]):
    """The pieces of text met so far in one lettering, each as its words. A line may end after the last."""

    def __init__(self, shaper: TextShaper, lettering: Lettering) -> None:
        self._shaper, self._lettering = shaper, lettering
        self._role, self._bold, self._italic = lettering.role, lettering.bold, lettering.italic
        self.pen = self._pen(shaper.fonts.file(self._role, self._bold, self._italic))
        self._keyboard = frozenset(filter(self.pen.face.file.has, map(chr, range(ord("!"), ord("~") + 1))))
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        if lettering.level % 2:
            self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._space = cache(lambda face: self._glyphs(" ", replace(self.pen, face=face))[0])

    def __missing__(self, text: str) -> tuple[Word, ...]:
        letters = text.rstrip(SPACES)
        is_plain = self._keyboard.issuperset(letters)
        words = self._glyphs(letters, self.pen) if is_plain else list(self._shape(letters))
        last = words.pop() if words else Word("", self.pen, "", 0)
        shown, glyphs, width = last.text, last.glyphs, last.width
        unseen = self._lettering.tracking if letters else 0
        if text[len(letters) :].strip("\u200b"):
            space = self._space(last.pen.face)
            shown, glyphs, width = shown + " ", glyphs + space.glyphs, width + space.width
            unseen += space.width
        found = self[text] = (*words, Word(shown, last.pen, glyphs, width, unseen, True, last.icon))
        return found

    def icon(self, name: str, picture: Artwork, height: int = _ICON_HEIGHT) -> Word:
        width = round(height * picture.width / picture.height) + 2 * _ICON_BEARING
        return Word("", self.pen, f"{-width} ", width, icon=InlinePicture(name, picture, height))

    def _shape(self, text: str) -> Iterator[Word]:
        for letters, emoji in split_at_emoji(_INNER_SPACE.sub(" ", unicodedata.normalize("NFC", text))):
            if emoji and letters not in _ICONS:
                yield self.icon(letters, emoji, _EMOJI_HEIGHT)
                continue
            for source, run in groupby(clusters(letters), self._source):
                if isinstance(source, FontFile):
                    yield from self._glyphs("".join(run), self._pen(source))
                else:
                    yield from (self.icon(source, bundled_icon(source)) for _ in run)

    def _source(self, cluster: str) -> FontFile | str:
        """The font that a letter comes from, or the icon that stands for it."""
        if cluster[0] in _ICONS:
            return _ICONS[cluster[0]]
        if self.pen.face.file.has(cluster):
            return self.pen.face.file
        at = self._shaper.place_of(cluster)
        return self._shaper.fonts.file_for(cluster, self._role, self._bold, self._italic, at)

    def _pen(self, file: FontFile) -> GlyphStyle:
        # A display face is heavy enough as it is, whatever weight it claims.
        is_light = file.weight < BOLD - 100 and self._role != "display"
        slanted, thickened = self._italic and not file.italic, self._bold and is_light
        return GlyphStyle(self._shaper.typeface(file), slanted, thickened, self._lettering)

    def _glyphs(self, letters: str, pen: GlyphStyle) -> list[Word]:
        """One word, unless the font raises or lowers an accent. Several are given in reading order."""
        face, tracking, step = pen.face, self._lettering.tracking, -1 if self._lettering.level % 2 else 1
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(letters)
        buffer.guess_segment_properties()
        buffer.direction = "ltr" if step > 0 else "rtl"
        hb.shape(face.file.shaper, buffer, _FEATURES)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        if step < 0:
            infos, positions = infos[::-1], positions[::-1]
        starts = [*map(_CLUSTER, infos), len(letters)]
        coded = [
            face.code(info.codepoint, letters[start:end], at.x_advance, at.x_offset, tracking)
            for info, at, start, end in zip(infos, positions, starts, starts[1:], strict=False)
        ]
        if coded and not any(map(_RISE, positions)):
            return [_word(letters, pen, coded[::step])]
        words, start = [], 0
        for rise, run in groupby(positions, _RISE):
            end = start + len(list(run))
            raised = replace(pen, rise=round(rise * face.scale))
            words.append(_word(letters[starts[start] : starts[end]], raised, coded[start:end][::step]))
            start = end
        return words


class TextShaper:
    """Keeps every word and typeface that one painter has used."""

    def __init__(self, fonts: Fonts, art: PictureCache) -> None:
        self.fonts, self.art = fonts, art
        self.text = Text()
        """The text being set, for messages."""
        self._caches: dict[Lettering, WordCache] = {}
        self._typefaces: dict[FontFile, Typeface] = {}

    def place_of(self, letters: str) -> Text:
        """Where they stand in the text being set."""
        start = self.text.find(letters)
        return self.text.cut(start, start + len(letters)) if start >= 0 else self.text

    def words_in(self, lettering: Lettering) -> WordCache:
        if (words := self._caches.get(lettering)) is None:
            words = self._caches[lettering] = WordCache(self, lettering)
        return words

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
    assert word.icon is not None
    dip = max(0, word.icon.height - word.pen.face.capital_height) / 2
    width = word.width - word.space - 2 * _ICON_BEARING
    return _ICON_BEARING * size / EM, -dip * size / EM, width * size / EM, word.icon.height * size / EM
