"""Pieces of several sizes on shared pages, so placed that every cut can run straight across."""

from __future__ import annotations

from collections.abc import Sequence

from ..common.paper import SLACK, PageArea


def pack(
    sizes: Sequence[tuple[float, float]], room: PageArea, gap: float = 0
) -> list[list[tuple[int, PageArea]]]:
    """For each page, the index and box of each piece on it. Every piece must fit in `room`.

    Large pieces go first. Each takes the top left of the first free space that holds it, and
    leaves what is beside it and what is below it free.
    """
    whole = PageArea(room.x, room.y - gap, room.width + gap, room.height + gap)
    pages: list[list[tuple[int, PageArea]]] = []
    free: list[list[PageArea]] = []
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
        pages[page].append((index, PageArea(space.x, space.top - height, width, height)))
        first_open = page
    return pages


def _holds(space: PageArea, width: float, height: float) -> bool:
    return width <= space.width + SLACK and height <= space.height + SLACK


def _take(free: list[PageArea], width: float, height: float) -> PageArea:
    space = min((s for s in free if _holds(s, width, height)), key=lambda s: (-round(s.top, 2), s.x))
    free.remove(space)
    beside = PageArea(space.x + width, space.top - height, space.width - width, height)
    below = PageArea(space.x, space.y, space.width, space.height - height)
    free += [box for box in (beside, below) if min(box.width, box.height) > SLACK]
    return space
