"""A font file as one document uses it: its measurements, and the glyphs that have been set in it."""

from __future__ import annotations

from functools import cache

import uharfbuzz as hb

from ....engine.source.errors import RuleError
from .fonts import FontFile

EM = 1000


class Typeface:
    """A font file, and which of its glyphs are in use, with the text that each stands for."""

    def __init__(self, file: FontFile) -> None:
        self.file = file
        self.glyphs: dict[int, str] = {}
        self.scale: float = EM / file.face.upem
        capitals = file.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.capital_height: float = capitals * self.scale
        self.code = cache(self._code)

    def advance(self, glyph: int) -> int:
        return round(float(self.file.shaper.get_glyph_h_advance(glyph)) * self.scale)

    def _code(self, glyph: int, text: str, advance: int, offset: int, tracking: int) -> tuple[str, int]:
        """A glyph as the shaper placed it: its part of a `TJ` array, and its width."""
        if not glyph:
            raise RuleError(f"the font {self.file.family} cannot draw {text!a}")
        self.glyphs[glyph] = self.glyphs.get(glyph) or text.replace("\u00a0", " ")
        width, shift = round(advance * self.scale) + tracking * bool(advance), round(offset * self.scale)
        back = self.advance(glyph) + shift - width
        return f"{-shift or ''}<{glyph:04x}>{f'{back} ' if back else ''}", width
