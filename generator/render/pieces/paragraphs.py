"""Breaks text into lines, and shrinks it until it fits."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain
from operator import attrgetter, sub
from typing import NamedTuple

from ...common.drawing import Drawing
from ..shared.typeface import EM
from .markup import Span
from .shaping import TextShaper, Word, WordCache, clusters
from .styles import Style

_STEP = 0.25  # points between the sizes that are tried
_TIGHTEST = 1.05  # the line spacing of text at its smallest
_BLANK_LINE = 0.5  # of a line
_LONG_WORD = 25  # letters: a shorter word is never broken, as that would look like a misprint
BALANCED_LINES = 3
_SLACK = 0.01
_WIDTH, _SPACE = attrgetter("width"), attrgetter("space")


class TextLine(NamedTuple):
    start: int
    end: int
    """Its words are `words[start:end]`."""
    width: int
    is_last: bool
    """Whether it is the last line of its paragraph."""


class FittedText(NamedTuple):
    """A text as it will be printed."""

    words: list[Word]
    lines: list[TextLine]
    size: float
    leading: float

    height: float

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
        self, spans: list[Span], style: Style, case: TextShaper, icons: Mapping[str, Drawing]
    ) -> None:
        self.style = style
        tracking = round(style.letter_spacing / style.font_size * EM)
        self._plain = case.lexicon(style.font, style.bold, style.italic, tracking)
        self.capital_height = self._plain.pen.face.capital_height
        self._runs: list[tuple[int, WordCache]] = []
        words: list[Word] = []
        self._ends: list[int] = []
        for text, bold, italic, is_icon in spans:
            if is_icon:
                words.append(self._plain.icon(text, icons[text]))
            elif text == "\n":
                self._ends.append(len(words))
            else:
                lexicon = case.lexicon(style.font, style.bold or bold, style.italic != italic, tracking)
                self._runs.append((len(words), lexicon))
                words += lexicon.words(text.upper() if style.capitals else text)
        self._ends.append(len(words))
        self._take(words)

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

    def balanced(self, setting: FittedText) -> FittedText:
        """Breaks a text of two or three lines again, so that its lines are of about the same length."""
        count = len(setting.lines)
        if not 1 < count <= BALANCED_LINES or len(self._ends) > 1:
            return setting
        rooms = range(self._edges[-1] // count, max(line.width for line in setting.lines), EM // 2)
        at = bisect_left(rooms, True, key=lambda room: len(self._lines(room) or ()) == count)
        return setting._replace(lines=self._lines(rooms[at]) or []) if at < len(rooms) else setting

    def _take(self, words: list[Word]) -> None:
        self._words = words
        self._edges = [0, *accumulate(map(_WIDTH, words))]
        self._inked = list(map(sub, self._edges[1:], map(_SPACE, words)))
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
            self._settings[key] = FittedText(self._words, lines, size, pitch, height) if lines else None
        return self._settings[key]

    def _lines(self, room: float) -> list[TextLine] | None:
        """The lines when none may be wider than `room`. None if a single word is wider."""
        words, edges, inked = self._words, self._edges, self._inked
        lines, start = [], 0
        for last in self._ends:
            while start < last and words[start].text == " " and not words[start].icon:
                start += 1
            if start == last:
                lines.append(TextLine(start, start, 0, True))
            while start < last:
                end = bisect_right(inked, edges[start] + room, start, last)
                while start < end < last and not words[end - 1].breaks:
                    end -= 1
                if end == start:
                    return None
                lines.append(TextLine(start, end, inked[end - 1] - edges[start], end == last))
                start = end
        return lines

    def _break_long_words(self, room: float) -> bool:
        """Lets a line end anywhere in a long word that no line could hold. Says whether there was one."""
        long = set[int]()
        start, ends = 0, set(self._ends)
        for end, word in enumerate(self._words, 1):
            if word.breaks or end in ends:
                letters = sum(len(part.text) or 1 for part in self._words[start:end])
                if self._inked[end - 1] - self._edges[start] > room and letters >= _LONG_WORD:
                    long.update(range(start, end))
                start = end
        pieces = [self._letters(n) if n in long else [word] for n, word in enumerate(self._words)]
        starts = [0, *accumulate(map(len, pieces))]
        self._ends = [starts[end] for end in self._ends]
        self._runs = [(starts[start], lexicon) for start, lexicon in self._runs]
        self._take(list(chain.from_iterable(pieces)))
        return bool(long)

    def _letters(self, index: int) -> list[Word]:
        word = self._words[index]
        if word.icon or word.pen.rise or not word.text:
            return [word._replace(breaks=True)]
        lexicon = self._runs[bisect_right(self._runs, index, key=lambda run: run[0]) - 1][1]
        letters = (lexicon[letter] for letter in clusters(word.text))
        return [part._replace(breaks=part is parts[-1]) for parts in letters for part in parts]
