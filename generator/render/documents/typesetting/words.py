"""Breaks and draws lines of plain text from words that are each shaped once.

WeasyPrint has Pango shape every line about four times, and then reads the result glyph by glyph. A book
repeats most of its words, so `WordShaper` keeps each word's width and drawing operators, and a line is
a sum of words. Whatever is not plain (letter spacing, underlines, right-to-left text, a word that might
break inside) is left to WeasyPrint's own functions.

A word's shape depends only on the word and its style, so what is kept never changes a result.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import copy
from types import SimpleNamespace
from typing import Any, NamedTuple

from msgspec import Struct
from weasyprint.draw.text import draw_first_line
from weasyprint.matrix import Matrix
from weasyprint.pdf.fonts import Font
from weasyprint.text import line_break
from weasyprint.text.fonts import get_pango_font_key

_PLAIN_WORD = re.compile(r"[!-~¡-¬®-˿Ͱ-ҁ‐-‧‰-⁞₠-⃀™←-⋿■-◿]*")
"""Left-to-right characters that take no part in how their neighbours are shaped."""
_UNBREAKABLE_WORD = re.compile(r"""[“‘("\[]*[^\W_]+(?:['’][^\W_]+)*[.,;:!?”’)"\]]*""")
_OPENING_MARKS = tuple("([{«“‘\"'¿¡„‚—")
"""Unicode forbids some line breaks after these, even when a space follows."""
_MOST_WORDS_IN_A_LINE = 80
_MOST_WORDS_KEPT = 200_000


class GlyphUse(NamedTuple):
    """A glyph that the PDF must embed."""

    font: Any
    """WeasyPrint's `Font`, which `WordShaper` keeps and nobody changes."""
    glyph: int
    width: int
    text: str


class ShapedWord(Struct, frozen=True, eq=False):
    """Lengths are in CSS pixels."""

    width: float
    ascent: float
    descent: float
    runs: tuple[tuple[str, float, str], ...]
    """For each font in turn: its name in the PDF, its size, and the operand of a `TJ` operator."""
    glyphs: tuple[GlyphUse, ...]


class ShapedLine(NamedTuple):
    """Stands in for WeasyPrint's `Layout` of one line of a text box."""

    text: str
    words: list[ShapedWord]
    space: ShapedWord
    first_line_direction: int = 0


class WordShaper:
    """Belongs to one `FontConfiguration`, and lives as long as it does."""

    def __init__(self) -> None:
        self._words: dict[str, dict[str, ShapedWord | None]] = {}
        self._fonts: dict[object, tuple[Any, float]] = {}

    def first_line(
        self, text: str, style: Any, context: Any, width: float | None, justification: float, **options: bool
    ) -> tuple[Any, int, int | None, float, float, float]:
        """Replaces WeasyPrint's `split_first_line`, and returns what that does."""
        line = None if justification else self._plain_first_line(text, style, width, **options)
        return line or line_break.split_first_line(text, style, context, width, justification, **options)

    def _plain_first_line(
        self, text: str, style: Any, room: float | None, is_line_start: bool = True, minimum: bool = False
    ) -> tuple[Any, int, int | None, float, float, float] | None:
        known = self._words_in(style)
        if known is None or not text or (space := self.word(" ", style)) is None:
            return None
        room = None if style["white_space"] == "nowrap" else room
        gap = space.width + style["word_spacing"]
        pieces, width, is_broken = text.split(" ", _MOST_WORDS_IN_A_LINE), -gap, False
        words: list[ShapedWord] = []
        for piece in pieces:
            if (word := known.get(piece) or self.word(piece, style)) is None:
                return None
            if room is not None and piece and width + gap + word.width > room:
                if not _UNBREAKABLE_WORD.fullmatch(piece):
                    return None
                if words:
                    is_broken = True
                    break
                if is_line_start and (not minimum or style["overflow_wrap"] == "anywhere"):
                    return None  # the word is wider than the line, and may have to be cut
            words.append(word)
            width += gap + word.width
        line = " ".join(pieces[: len(words)])
        if is_broken and line.endswith((" ", *_OPENING_MARKS)):
            return None
        length = len(line.encode())
        ascent = max(space.ascent, *[word.ascent for word in words])
        height = ascent + max(space.descent, *[word.descent for word in words])
        return (
            ShapedLine(line, words, space),
            length,
            length + 1 if is_broken else None,
            width,
            height,
            ascent,
        )

    def _words_in(self, style: Any) -> dict[str, ShapedWord | None] | None:
        """The words shaped so far in this style, or None if the style is not plain."""
        try:
            known: dict[str, ShapedWord | None] | None = style.shaped_words
        except AttributeError:
            key = line_break._font_style_cache_key(style) + f"{style['font_size']} {style['font_kerning']}"
            known = style.shaped_words = self._words.setdefault(key, {}) if _is_plain(style) else None
        return known

    def word(self, text: str, style: Any) -> ShapedWord | None:
        """None unless both the word and the style are plain."""
        known = self._words_in(style)
        if known is None:
            return None
        if text not in known:
            if len(known) > _MOST_WORDS_KEPT:
                known.clear()
            known[text] = self._shape(text, style) if text == " " or _PLAIN_WORD.fullmatch(text) else None
        return known[text]

    def _shape(self, text: str, style: Any) -> ShapedWord | None:
        if not text:
            return ShapedWord(0, 0, 0, (), ())
        if not hasattr(style, "word_layout"):
            unspaced = style.copy()
            unspaced["word_spacing"] = 0
            style.word_layout = line_break.Layout(unspaced)
        layout, recorder = style.word_layout, _WordRecorder(self)
        layout.set_text(text)
        width, height = line_break.line_size(layout.get_first_line()[0], style)
        ascent = line_break.pango.pango_layout_get_baseline(layout.layout) * line_break.FROM_UNITS
        # WeasyPrint draws nothing for a box whose text is blank, so the box claims to hold a letter.
        box = SimpleNamespace(text="x", style=style, pango_layout=layout, baseline=ascent)
        emojis = draw_first_line(recorder, box, "clip", "none", _NOWHERE)
        if emojis or recorder.is_unusual or any(used.missing for used, _ in recorder.fonts):
            return None
        glyphs = [
            GlyphUse(font, glyph, used.widths[glyph], characters)
            for used, font in recorder.fonts
            for glyph, characters in used.to_unicode.items()
        ]
        return ShapedWord(width, ascent, height - ascent, tuple(recorder.runs), tuple(glyphs))

    def font(self, pango_font: Any) -> tuple[Any, float]:
        """WeasyPrint's `Font` for one of Pango's, and its size. It records no glyphs: see `blank_copy`."""
        key, description, size = get_pango_font_key(pango_font)
        if (key, size) not in self._fonts:
            font = Font(pango_font, description, size)
            for other, _ in self._fonts.values():
                if other.hash == font.hash:
                    font.file_content = other.file_content  # one copy serves every size
            self._fonts[key, size] = font, size
        return self._fonts[key, size]


def blank_copy(font: Any) -> Any:
    """A copy of a `Font` in which WeasyPrint can record the glyphs that it draws."""
    used = copy(font)
    used.widths, used.to_unicode, used.missing, used.variations = {}, {}, {}, dict(font.variations)
    return used


def text_operators(words: Iterable[ShapedWord], space: ShapedWord | None = None, spacing: float = 0) -> str:
    """PDF operators that draw the words, with `space` and `spacing` more pixels between them."""
    operators: list[str] = []
    font, between = None, ()  # type: tuple[str, float] | None, tuple[tuple[str, float, str], ...]
    spaces = [
        (name, size, f"{glyphs}{-spacing * 1000 / size:.0f}" if spacing else glyphs)
        for name, size, glyphs in (space.runs if space else ())
    ]
    for word in words:
        for name, size, glyphs in (*between, *word.runs):
            if font != (name, size):
                operators.append(f"{'] TJ ' * bool(font)}/{name} {size:.4f} Tf [")
                font = name, size
            operators.append(glyphs)
        between = tuple(spaces)
    return "".join(operators).replace("><", "") + "] TJ" * bool(font)


_NOWHERE = Matrix()


class _WordRecorder:
    """Takes the place of a PDF stream while WeasyPrint draws one word."""

    ink_rect, logical_rect = line_break.ffi.new("PangoRectangle *"), line_break.ffi.new("PangoRectangle *")

    def __init__(self, shaper: WordShaper) -> None:
        self._shaper, self._font = shaper, ("", 0.0)
        self.fonts: list[tuple[Any, Any]] = []
        """Each as the copy that records this word's glyphs, and the original."""
        self.runs: list[tuple[str, float, str]] = []
        self.is_unusual = False

    def add_font(self, pango_font: Any) -> tuple[Any, float]:
        font, size = self._shaper.font(pango_font)
        self.fonts.append((blank_copy(font), font))
        self.is_unusual |= font.bitmap
        return self.fonts[-1][0], size

    def set_font_size(self, name: str, size: float) -> None:
        self._font = name, size

    def show_text(self, glyphs: str) -> None:
        # Adjustments of zero are dropped, and a space keeps one at the end apart from the next number.
        glyphs = glyphs.replace(">0<", "").removesuffix("0" if glyphs.endswith(">0") else "")
        self.runs.append((*self._font, glyphs if glyphs.endswith(">") else f"{glyphs} "))

    def set_text_matrix(self, *_: float) -> None:
        pass

    def set_text_rise(self, _: float) -> None:
        self.is_unusual = True


def _is_plain(style: Any) -> bool:
    return bool(
        style["white_space"] in ("normal", "nowrap")
        and style["letter_spacing"] in ("normal", 0)
        and style["text_decoration_line"] == "none"
        and style["hyphens"] != "auto"
        and (style["direction"], style["word_break"]) == ("ltr", "normal")
        and style["font_size"] > 1
    )
