"""Several PDFs as one, with their bookmarks, links and form fields."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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
            first, part = len(whole.pages), stack.enter_context(pikepdf.open(BytesIO(data)))
            heading = pikepdf.OutlineItem(title, first)
            heading.is_closed = True
            with part.open_outline() as own:
                bookmarks = list(own.root)
                own.root.clear()  # or newer versions of pikepdf would copy them too
            whole.add_pages_from(part)
            pages = {page.obj.objgen: whole.pages[first + n] for n, page in enumerate(part.pages)}
            heading.children += [_moved(bookmark, pages) for bookmark in bookmarks]
            with whole.open_outline() as outline:
                outline.root.append(heading)
        for page in whole.pages:
            # A tree of tags that covered only some pages would hide the rest from a screen reader.
            if "/StructParents" in page.obj:
                del page.obj["/StructParents"]
        whole.Root.PageMode = pikepdf.Name.UseOutlines
        whole.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def _moved(
    bookmark: pikepdf.OutlineItem, pages: Mapping[tuple[int, int], pikepdf.Page]
) -> pikepdf.OutlineItem:
    """A copy that leads to the copy of its page. Our own PDFs give each bookmark its page directly."""
    assert isinstance(bookmark.destination, pikepdf.Array)
    page, *view = bookmark.destination
    copy = pikepdf.OutlineItem(bookmark.title, pikepdf.Array([pages[page.objgen].obj, *view]))
    copy.is_closed = bookmark.is_closed
    copy.children += [_moved(child, pages) for child in bookmark.children]
    return copy
