"""Evening out what keyboards and word processors do to the things people type."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

# One character for one, so that places in the text survive.
_INVISIBLES = "\ufe0e\ufe0f\u200b"
_PLAIN = dict(zip(f"−–‑‘’“”\u00a0\u202f\u2009×♤♡♢♧❤{_INVISIBLES}", "---''\"\"   *♠♥♦♣♥   ", strict=True))
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")
_INVISIBLE = re.compile(f"[{_INVISIBLES}]")


def plain(words: str) -> str:
    """Straight quotes, a plain minus and plain spaces. The length does not change."""
    return str(words) if words.isascii() else _NOT_PLAIN.sub(lambda found: _PLAIN[found[0]], str(words))


@lru_cache(maxsize=16_384)
def folded(words: str) -> str:
    """A form for comparing words, blind to case, spacing and underscores."""
    if not words.isascii():
        words = plain(unicodedata.normalize("NFC", _INVISIBLE.sub("", words)))
    return " ".join(words.replace("_", " ").casefold().split())


def name_of(key: str) -> str:
    """The name by which a formula knows a key: `quick draw` is `quick_draw`."""
    return "_".join(plain(key).split())
