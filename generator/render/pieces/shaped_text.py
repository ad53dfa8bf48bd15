"""Turns the spans of a text into words that know where a line may end, and which way they run."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, chain, pairwise

from msgspec import Struct
from msgspec.structs import replace

from ..shared.artwork import Artwork
from ..shared.direction import RIGHT_TO_LEFT, levels_of, starts_right_to_left
from ..shared.typeface import EM
from .line_breaks import SPACES, unbreakable_pieces
from .markup import BULLET, Span
from .shaping import Lettering, TextShaper, Word
from .styles import Style

_ICON_AS_LETTER = "x"  # an icon keeps to the letters and digits beside it
_ICON_AS_NEUTRAL = "\ufffc"  # and it runs the way of the text around it
_SPACE_RUN = re.compile(f"[{SPACES}]+")
_BULLET_INDENT = 800  # thousandths of the font size


class Paragraph(Struct, frozen=True):
    words: list[Word]
    """In reading order."""
    indent: int = 0
    """Of every line but the first. It is the width of the bullet, if there is one."""
    is_right_to_left: bool = False
    has_right_to_left: bool = False
    """Whether any of its words runs that way."""


class TextInWords:
    """Shapes the texts that have one style and one set of icons."""

    def __init__(self, style: Style, shaper: TextShaper, icons: Mapping[str, Artwork]) -> None:
        self._style, self._shaper, self._icons = style, shaper, icons
        self._tracking = round(style.letter_spacing / style.font_size * EM)
        self.plain = shaper.words_in(Lettering(style.font, style.bold, style.italic, self._tracking))

    def paragraphs(self, spans: list[Span]) -> Iterator[Paragraph]:
        line: list[Span] = []
        for span in spans:
            if span.text == "\n":
                yield self._paragraph(line)
                line = []
            else:
                is_raised = self._style.capitals and not span.is_icon
                line.append(replace(span, text=span.text.upper()) if is_raised else span)
        yield self._paragraph(line)

    def _paragraph(self, spans: list[Span]) -> Paragraph:
        first = spans[0].text.lstrip() if spans else ""
        if not (first.startswith(BULLET) and first[1:].lstrip()[:1] != BULLET):
            return self._without_bullet(spans)
        rest = self._without_bullet([replace(spans[0], text=first[1:].lstrip()), *spans[1:]])
        is_right_to_left = rest.is_right_to_left
        bullet = self._shaper.words_in(self._lettering(spans[0], int(is_right_to_left)))[BULLET][0]
        gap = max(_BULLET_INDENT - bullet.width, EM // 4)
        glyphs = f"{-gap} {bullet.glyphs}" if is_right_to_left else f"{bullet.glyphs}{-gap} "
        bullet = replace(bullet, glyphs=glyphs, width=bullet.width + gap, space=0, breaks=False)
        return Paragraph([bullet, *rest.words], bullet.width, is_right_to_left, rest.has_right_to_left)

    def _without_bullet(self, spans: list[Span]) -> Paragraph:
        text = _joined(spans, _ICON_AS_LETTER)
        pieces, has_two_ways = unbreakable_pieces(text), not text.isascii() and RIGHT_TO_LEFT.search(text)
        if len(spans) == 1 and spans[0] == Span(text) and not has_two_ways:
            return Paragraph(list(chain.from_iterable(map(self.plain.__getitem__, pieces))))
        ends = list(accumulate(map(len, pieces)))
        if has_two_ways:
            return self._in_two_directions(spans, set(ends))
        words: list[Word] = []
        start = 0
        for span in spans:
            end = start + (1 if span.is_icon else len(span.text))
            if end == start:
                continue
            # The pieces that the span touches, with the first and the last cut down to its part of them.
            first, last = bisect_right(ends, start), bisect_left(ends, end)
            own = pieces[first : last + 1]
            own[0] = text[start : ends[first]]
            own[-1] = text[max(start, ends[last] - len(pieces[last])) : end]
            words += self._words(span, own, 0)
            if words[-1].breaks != (ends[last] == end):
                words[-1] = replace(words[-1], breaks=ends[last] == end)
            start = end
        return Paragraph(words)

    def _in_two_directions(self, spans: list[Span], breaks: set[int]) -> Paragraph:
        text = _joined(spans, _ICON_AS_NEUTRAL)
        starts = list(accumulate((1 if span.is_icon else len(span.text) for span in spans), initial=0))
        cuts, levels = {*breaks, *starts}, levels_of(text)
        # A space is a word of its own here, since it may be drawn on either side of its neighbours.
        cuts.update(at for at in range(1, len(text)) if levels[at] != levels[at - 1])
        cuts.update(chain.from_iterable(found.span() for found in _SPACE_RUN.finditer(text)))
        words: list[Word] = []
        index = -1
        for start, end in pairwise(sorted(cuts)):
            while starts[index + 1] <= start:
                index += 1
            words += self._words(spans[index], [text[start:end]], levels[start])
            if words[-1].breaks != (end in breaks):
                words[-1] = replace(words[-1], breaks=end in breaks)
        return Paragraph(words, 0, starts_right_to_left(text), True)

    def _words(self, span: Span, pieces: list[str], level: int) -> Iterable[Word]:
        cache = self._shaper.words_in(self._lettering(span, level))
        if not span.is_icon:
            return chain.from_iterable(map(cache.__getitem__, pieces))
        icon = self._icons[span.text]
        return (cache.icon(span.text, icon.as_coloured_icon if span.colour else icon),)

    def _lettering(self, span: Span, level: int) -> Lettering:
        style = self._style
        colour = span.colour and self._shaper.art.palette.for_text(self._shaper.place_of(span.colour))
        tracking = 0 if level % 2 else self._tracking  # Arabic letters must stay joined
        bold, italic = style.bold or span.bold, style.italic != span.italic
        return Lettering(style.font, bold, italic, tracking, colour, span.underlined, level)


def _joined(spans: list[Span], icon: str) -> str:
    return "".join([icon if span.is_icon else span.text for span in spans])
