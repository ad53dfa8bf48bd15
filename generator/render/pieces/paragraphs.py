"""Breaks text into lines, and shrinks it until it fits."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain
from operator import sub

from msgspec import Struct
from msgspec.structs import replace

from ..shared.artwork import Artwork
from ..shared.typeface import EM
from .markup import Span
from .shaped_text import Paragraph, TextInWords
from .shaping import TextShaper, Word, clusters
from .styles import Style

_STEP = 0.25  # points between the sizes that are tried
_TIGHTEST = 1.05  # the line spacing of text at its smallest
_BLANK_LINE = 0.5  # of a line
_LONG_WORD = 25  # letters: a shorter word is never broken, as that would look like a misprint
_LARGER_SIZES = 3
_FULLEST = 0.8  # of its box, for text that is enlarged
BALANCED_LINES = 3
_SLACK = 0.01
ALIGNMENTS = {
    "left": 0,
    "justify": 0,
    "auto": 0,
    "top": 0,
    "centre": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
}
"""How much of the spare room goes before."""


class TextLine(Struct, frozen=True):
    start: int
    end: int
    """Its words are `words[start:end]`."""
    width: int
    """With its indent."""
    is_last: bool
    """Whether it is the last line of its paragraph."""
    indent: int = 0
    is_right_to_left: bool = False


class FittedText(Struct, frozen=True):
    """A text as it will be printed."""

    words: list[Word]
    lines: list[TextLine]
    size: float
    leading: float
    height: float
    has_bullets: bool = False
    has_right_to_left: bool = False

    def baselines(self, capital_height: float) -> Iterator[tuple[TextLine, float]]:
        """Each line with words, and how far down it stands. Capitals are centred in their line."""
        top = (self.leading + capital_height * self.size / EM) / 2
        for line in self.lines:
            if line.end > line.start:
                yield line, top
            top += self.leading * (1 if line.end > line.start else _BLANK_LINE)


class Paragraphs:
    """A text, shaped and ready to be broken to any width."""

    def __init__(
        self, spans: list[Span], style: Style, shaper: TextShaper, icons: Mapping[str, Artwork]
    ) -> None:
        self.style, self._shaper = style, shaper
        in_words = TextInWords(style, shaper, icons)
        self.capital_height = in_words.plain.pen.face.capital_height
        self._take(paragraphs := list(in_words.paragraphs(spans)))
        self._has_bullets = any(paragraph.indent for paragraph in paragraphs)
        self._has_right_to_left = any(paragraph.has_right_to_left for paragraph in paragraphs)

    @property
    def natural_width(self) -> float:
        lines = self._lines(math.inf) or []
        return max(line.width for line in lines) * self.style.font_size / EM + _SLACK

    def natural_height(self, width: float, most_lines: int | None) -> float:
        setting = self.fit(width, math.inf, most_lines)
        return setting.height if setting else self.style.font_size * self.style.line_spacing

    def fit(
        self, width: float, height: float, most_lines: int | None = None, leading: float = 0
    ) -> FittedText | None:
        """At the largest size that fits, if any does. `leading` holds the lines a fixed distance apart."""

        def attempt(steps: int) -> FittedText | None:
            setting = self._set(width, steps, leading)
            fits = setting and setting.height <= height + _SLACK
            return setting if setting and fits and len(setting.lines) <= (most_lines or math.inf) else None

        if setting := attempt(0):
            return setting
        last = math.ceil(max(0, self.style.font_size - self.style.smallest) / _STEP)
        steps = bisect_left(range(last + 1), True, key=lambda steps: attempt(steps) is not None)
        if steps <= last:
            return attempt(steps)
        if not self._break_long_words(width * EM / min(self.style.font_size, self.style.smallest)):
            return None
        self.style = self.style._replace(font_size=min(self.style.font_size, self.style.smallest))
        return self.fit(width, height, most_lines, leading)

    def enlarged(
        self, setting: FittedText, width: float, height: float, largest: float, most_lines: int | None
    ) -> FittedText:
        """A text with room to spare, at the largest of a few sizes that still leaves space around it."""
        for step in range(_LARGER_SIZES, 0, -1):
            size = setting.size + (largest - setting.size) * step / _LARGER_SIZES
            growth = size / setting.size
            # The height grows at least in proportion, so most long texts need not be broken again.
            if growth > 1 and setting.height * growth <= height * _FULLEST:
                lines = self._lines((width + _SLACK) * EM / size) or []
                pitch = setting.leading * growth
                needed = pitch * sum(1 if line.end > line.start else _BLANK_LINE for line in lines)
                if 0 < needed <= height * _FULLEST and len(lines) <= (most_lines or math.inf):
                    return replace(setting, lines=lines, size=size, leading=pitch, height=needed)
        return setting

    def balanced(self, setting: FittedText) -> FittedText:
        """Breaks a text of two or three lines again, so that its lines are of about the same length."""
        count = len(setting.lines)
        if not 1 < count <= BALANCED_LINES or len(self._paragraphs) > 1 or setting.has_bullets:
            return setting
        rooms = range(self._edges[-1] // count, max(line.width for line in setting.lines), EM // 2)
        at = bisect_left(rooms, True, key=lambda room: len(self._lines(room) or ()) == count)
        return replace(setting, lines=self._lines(rooms[at]) or []) if at < len(rooms) else setting

    def _take(self, paragraphs: list[Paragraph]) -> None:
        self._paragraphs = paragraphs
        self._words = words = list(chain.from_iterable(paragraph.words for paragraph in paragraphs))
        self._edges = [0, *accumulate([word.width for word in words])]
        self._inked = list(map(sub, self._edges[1:], [word.space for word in words]))
        self._settings: dict[tuple[float, int, float], FittedText | None] = {}

    def _set(self, width: float, steps: int, leading: float) -> FittedText | None:
        key, style = (round(width, 3), steps, leading), self.style
        if key not in self._settings:
            size, spacing = style.font_size, style.line_spacing
            if steps:
                size = max(style.smallest, size - steps * _STEP)
                shrunk = (style.font_size - size) / (style.font_size - style.smallest)
                spacing -= max(0, spacing - _TIGHTEST) * shrunk**2
            lines = self._lines((width + _SLACK) * EM / size)
            pitch = leading or size * spacing
            height = pitch * sum([1 if line.end > line.start else _BLANK_LINE for line in lines or ()])
            facts = self._has_bullets, self._has_right_to_left
            self._settings[key] = (
                FittedText(self._words, lines, size, pitch, height, *facts) if lines else None
            )
        return self._settings[key]

    def _lines(self, room: float) -> list[TextLine] | None:
        """The lines when none may be wider than `room`. None if a single word is wider."""
        words, edges, inked = self._words, self._edges, self._inked
        lines, start = [], 0
        for paragraph in self._paragraphs:
            last, indent = start + len(paragraph.words), 0
            while start < last and words[start].text == " " and not words[start].icon:
                start += 1
            if start == last:
                lines.append(TextLine(start, start, 0, True))
            while start < last:
                end = bisect_right(inked, edges[start] + room - indent, start, last)
                while start < end < last and not words[end - 1].breaks:
                    end -= 1
                if end == start:
                    return None
                width = indent + inked[end - 1] - edges[start]
                lines.append(TextLine(start, end, width, end == last, indent, paragraph.is_right_to_left))
                start, indent = end, paragraph.indent
        return lines

    def _break_long_words(self, room: float) -> bool:
        """Lets a line end anywhere in a long word that no line could hold. Says whether there was one."""
        before = self._words
        self._take(
            [replace(p, words=list(self._loosened(p.words, room - p.indent))) for p in self._paragraphs]
        )
        return self._words != before

    def _loosened(self, words: list[Word], room: float) -> Iterator[Word]:
        """The words, with each long one that is wider than `room` cut into its letters."""
        start = 0
        for end, word in enumerate(words, 1):
            if word.breaks or end == len(words):
                whole, start = words[start:end], end
                letters = sum(len(part.text) or 1 for part in whole)
                is_long = sum(part.width for part in whole) - word.space > room and letters >= _LONG_WORD
                yield from chain.from_iterable(map(self._letters, whole)) if is_long else whole

    def _letters(self, word: Word) -> list[Word]:
        if word.icon or word.pen.rise or len(letters := clusters(word.text)) < 2:
            return [replace(word, breaks=True)]
        cache = self._shaper.words_in(word.pen.lettering)
        return [part for letter in letters for part in cache[letter]]
