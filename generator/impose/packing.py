"""Pieces of several sizes on shared pages, so placed that every cut can run straight across."""

from __future__ import annotations

from collections.abc import Sequence

from ..common.paper import SLACK, Rect


def pack(sizes: Sequence[tuple[float, float]], room: Rect, gap: float = 0) -> list[list[tuple[int, Rect]]]:
    """For each page, the index and box of each piece on it. Every piece must fit in `room`.

    Large pieces go first. Each takes the top left of the first free space that holds it, and
    leaves what is beside it and what is below it free.
    """
    whole = Rect(room.x, room.y - gap, room.width + gap, room.height + gap)
    pages: list[list[tuple[int, Rect]]] = []
    free: list[list[Rect]] = []
    first_open, last_size = 0, None
    for index in sorted(range(len(sizes)), key=lambda n: (-sizes[n][1], -sizes[n][0])):
        width, height = size = sizes[index]
        # A page that had no room for one piece has none for the next of the same size.
        page, last_size = first_open if size == last_size else 0, size
        while page < len(pages) and not any(_holds(space, width + gap, height + gap) for space in free[page]):
            page += 1
        if page == len(pages):
            pages.append([])
            free.append([whole])
        space = _take(free[page], width + gap, height + gap)
        pages[page].append((index, Rect(space.x, space.top - height, width, height)))
        first_open = page
    return pages


def _holds(space: Rect, width: float, height: float) -> bool:
    return width <= space.width + SLACK and height <= space.height + SLACK


def _take(free: list[Rect], width: float, height: float) -> Rect:
    space = min((s for s in free if _holds(s, width, height)), key=lambda s: (-round(s.top, 2), s.x))
    free.remove(space)
    beside = Rect(space.x + width, space.top - height, space.width - width, height)
    below = Rect(space.x, space.y, space.width, space.height - height)
    free += [box for box in (beside, below) if min(box.width, box.height) > SLACK]
    return space
