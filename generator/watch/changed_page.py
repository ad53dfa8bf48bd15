"""Finds the page of a PDF that an edit changed, so that the preview can show it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from io import BytesIO

import pikepdf

_MOST_RENUMBERED = 8
"""So many pages of contents and cross-references are looked past."""

PageContents = frozenset[int]
"""Hashes of the streams that draw a page."""


def contents_of(pdf: bytes) -> list[PageContents]:
    with pikepdf.open(BytesIO(pdf), inherit_page_attributes=False) as opened:
        contents = [page.obj.get("/Contents") for page in opened.pages]
        streams = [[each] if isinstance(each, pikepdf.Stream) else each or () for each in contents]
        return [frozenset(hash(stream.read_raw_bytes()) for stream in some) for some in streams]


def changed_page(
    old: Sequence[PageContents], new: Sequence[PageContents], texts: Callable[[int], tuple[str, str]]
) -> int | None:
    """The first page with something new on it, counted from 0. None if no page changed, or if all did.

    `texts` gives a page's old and new text. A page on which only figures changed is passed over if another
    has new words, since an edit that adds a page also changes the numbers in the contents.
    """
    seen = frozenset[int]().union(*old)
    changed = [number for number, streams in enumerate(new) if not streams <= seen]
    if len(changed) in (0, len(new)):
        return None

    def has_new_words(number: int) -> bool:
        return number >= len(old) or len({re.sub(r"[\d\W]", "", text) for text in texts(number)}) > 1

    return (
        changed[0]
        if len(changed) == 1
        else next(filter(has_new_words, changed[:_MOST_RENUMBERED]), changed[0])
    )
