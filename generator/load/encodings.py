"""Turns the bytes of a text file into text."""

from __future__ import annotations

import codecs
from typing import NamedTuple

import chardetng_py
import webencodings

from ...engine.source.errors import RuleError

_BYTE_ORDER_MARK = "\ufeff"
_BYTES_SAMPLED = 200


class DecodedText(NamedTuple):
    text: str
    encoding: str
    """A name that `str.encode` takes."""
    mark: bytes
    """The byte-order mark that the file starts with, if any."""
    guess: str
    """The encoding's usual name if it was guessed. Empty for Unicode, and for one that was stated."""


def decode(data: bytes, stated: str | None = None, errors: str = "strict") -> DecodedText:
    """A byte-order mark wins over the `stated` encoding. With neither, Firefox's detector chooses."""
    name = stated or _unmarked_utf16(data) or chardetng_py.detect(data, allow_utf8=True)
    text, used = webencodings.decode(data, _encoding_called(name), errors)
    encoding = used.codec_info.name
    mark = _BYTE_ORDER_MARK.encode(encoding, "ignore")
    is_sure = stated or used.name.startswith("utf")
    return DecodedText(text, encoding, mark if data.startswith(mark) else b"", "" if is_sure else name)


def _unmarked_utf16(data: bytes) -> str | None:
    """The detector never chooses UTF-16. In such text, most characters have a zero for one of their bytes."""
    halves = {"utf-16le": data[1:_BYTES_SAMPLED:2], "utf-16be": data[:_BYTES_SAMPLED:2]}
    return next((name for name, high in halves.items() if high.count(0) * 2 > len(high)), None)


def _encoding_called(name: str) -> webencodings.Encoding:
    """By the name that browsers use, or else by Python's, which has the DOS and Mac code pages too."""
    if found := webencodings.lookup(name):
        return found
    try:
        b"a".decode(name, "replace")  # unlike codecs.lookup, this refuses codecs that are not for text
    except (LookupError, ValueError):
        hint = "some common ones are utf-8, windows-1252, windows-1250, windows-1251, macintosh and shift_jis"
        raise RuleError(f'unknown encoding "{name}"', name, hint) from None
    return webencodings.Encoding(name.lower(), codecs.lookup(name))
