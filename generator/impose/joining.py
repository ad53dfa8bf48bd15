"""Several PDFs as one, with their bookmarks, links and form fields."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf


def page_sizes(data: bytes) -> list[tuple[float, float]]:
    with pikepdf.open(BytesIO(data)) as pdf:
        return [(box.width, box.height) for box in (pikepdf.Rectangle(page.mediabox) for page in pdf.pages)]


def join(cover: bytes, parts: Sequence[tuple[str, bytes]]) -> bytes:
    """`cover` gives the title, language and print settings. Each part's bookmarks go under its title."""
    file = BytesIO()
    with ExitStack() as stack:
        whole = stack.enter_context(pikepdf.open(BytesIO(cover)))
        for title, data in parts:
            first = len(whole.pages)
            with whole.open_outline() as outline:
                before = len(outline.root)
            whole.add_pages_from(stack.enter_context(pikepdf.open(BytesIO(data))))
            with whole.open_outline() as outline:
                heading = pikepdf.OutlineItem(title, first)
                heading.children += outline.root[before:]
                heading.is_closed = True
                outline.root[before:] = [heading]
        for page in whole.pages:
            # A tree of tags that covered only some pages would hide the rest from a screen reader.
            if "/StructParents" in page.obj:
                del page.obj["/StructParents"]
        whole.Root.PageMode = pikepdf.Name.UseOutlines
        whole.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()
