"""Assigns each piece to a page and a position on it. Nothing is drawn here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...engine.source.errors import RuleError
from ..common import limits
from ..common.lengths import millimetres
from ..common.paper import MM, SLACK, PageArea, Paper
from ..model.pieces import BY_HAND, FOLD, LONG_EDGE, NO_BACKS, SHORT_EDGE
from ..text.designs import Design, Face
from .grid import PageSlot, behind, flips_sideways, is_upright, plan_grid, rooms
from .marks import EDGE_CAPTION_HEIGHT, Line
from .packing import pack
from .poster import Poster, plan_poster

FRONTS, BACKS, BOTH, SINGLE = "fronts", "backs", "both", "single"
_PACKED_GAP = 2 * MM


@dataclass(frozen=True, kw_only=True)
class Imposition:
    paper: Paper
    bleed: float = 0
    gap: float | None = None
    """Unless given, cards share their cuts and packed pieces stand a little apart."""
    backs: str = LONG_EDGE
    back_offset: tuple[float, float] = (0, 0)
    tile: bool = False


@dataclass(frozen=True)
class PlacedFace:
    design: Design
    face: Face
    slot: PageSlot


@dataclass(frozen=True)
class Page:
    paper: Paper
    placed: tuple[PlacedFace, ...] = field(repr=False)
    side: str = SINGLE
    sheet: int = 0
    """Which sheet of paper it is on, from 1; or 0 for a piece that fills the page."""
    is_grid: bool = False
    fold: Line | None = None
    poster: Poster | None = None
    """If it stands for all the pages of one tiled piece."""

    @property
    def count(self) -> int:
        return len(self.poster.tiles) if self.poster else 1


def plan_pages(designs: Sequence[Design], how: Imposition, *, packed: bool = False) -> list[Page]:
    """Pieces that fill a page come first, then posters, then those to cut out.

    Pieces of one size make a grid; with `packed`, different sizes share their pages.
    """
    if how.backs == NO_BACKS:
        designs = [replace(design, back=None) for design in designs]
    whole: list[Page] = []
    posters: list[Page] = []
    by_size: dict[tuple[float, float], list[Design]] = {}
    for design in designs:
        size, faces = design.front.size, [face for face in (design.front, design.back) if face]
        if size is None:
            paper = how.paper.turned() if design.of.orientation == "landscape" else how.paper
            whole += [
                Page(paper, (PlacedFace(design, f, PageSlot(paper.printable)),)) for f in faces
            ] * design.copies
        elif size in by_size or _fits(size, how):
            by_size.setdefault(size, []).extend([design] * design.copies)
        elif how.tile or design.of.tile:
            poster, slot = plan_poster(*size, how.paper), PageSlot(PageArea(0, 0, *size))
            posters += [
                Page(poster.paper, (PlacedFace(design, f, slot),), poster=poster) for f in faces
            ] * design.copies
        else:
            raise _too_large(design, how)
    fronts = _packed(by_size, how) if packed else []
    fronts += [page for size, pieces in by_size.items() for page in _gridded(size, pieces, how)]
    pages = [*whole, *posters, *_backed(fronts, how)]
    if (count := sum(page.count for page in pages)) > limits.PAGES:
        raise RuleError(f"{count:,} pages are over the limit of {limits.PAGES:,}", designs[0].of)
    return pages


def _fits(size: tuple[float, float], how: Imposition) -> bool:
    width, height = (side + 2 * how.bleed for side in size)
    return how.paper.holds(width, height) or how.paper.holds(height, width)


def _too_large(design: Design, how: Imposition) -> RuleError:
    face, room = design.front, how.paper.printable
    assert face.size is not None
    size = millimetres(*face.size) + (" and its bleed" if how.bleed else "")
    message = f"{face.name} is {size}, but {how.paper.name} paper has room for {millimetres(*room[2:])}"
    hint = "tile it over several sheets with --tile, or `tile: yes` in its set; or choose a larger --paper"
    return RuleError(message, face.place, hint)


def _folds(pieces: Sequence[Design], how: Imposition) -> bool:
    return how.backs == FOLD and any(design.back for design in pieces)


def _gridded(size: tuple[float, float], pieces: Sequence[Design], how: Imposition) -> Iterator[Page]:
    if how.backs == FOLD:
        # Half a page would be wasted beside a long run of pieces that have no backs.
        runs = [list(run) for _, run in groupby(pieces, key=lambda design: id(design.of))]
        groups = [[d for run in runs if _folds(run, how) == folds for d in run] for folds in (True, False)]
    else:
        groups = [list(pieces)]
    for group in filter(None, groups):
        grid = plan_grid(*size, how.paper, bleed=how.bleed, gap=how.gap or 0, fold=_folds(group, how))
        if not grid.boxes:
            message = f"{group[0].front.name} is too large to share {how.paper.name} paper with its back"
            raise RuleError(
                message, group[0].front.place, "print its back on the other side, not across a fold"
            )
        for start in range(0, len(group), len(grid.boxes)):
            on_page = zip(group[start : start + len(grid.boxes)], grid.boxes, strict=False)
            placed = tuple(PlacedFace(design, design.front, PageSlot(box)) for design, box in on_page)
            yield Page(grid.paper, placed, is_grid=True, fold=grid.fold)


def _packed(by_size: dict[tuple[float, float], list[Design]], how: Imposition) -> list[Page]:
    """Takes from `by_size` the pieces that pack best, and leaves the rest to make grids of their own."""
    fold = any(_folds(pieces, how) for pieces in by_size.values())
    gap = (_PACKED_GAP if how.gap is None else how.gap) + 2 * how.bleed
    tries = []
    for paper in (how.paper, how.paper.turned()):
        for whole, line in rooms(paper, fold):
            room = whole.grown(-how.bleed)
            room = room._replace(
                y=room.y + EDGE_CAPTION_HEIGHT + 2, height=room.height - EDGE_CAPTION_HEIGHT - 2
            )
            taken = [s for s in by_size if s[0] <= room.width + SLACK and s[1] <= room.height + SLACK]
            pieces = [(size, design) for size in taken for design in by_size[size]]
            pages = [
                Page(paper, _centred([(pieces[n][1], box) for n, box in page], room), fold=line)
                for page in pack([size for size, _ in pieces], room, gap)
            ]
            left = sum(len(list(_gridded(s, by_size[s], how))) for s in by_size if s not in taken)
            tries.append((len(pages) + left, taken, pages))
    count, taken, pages = min(tries, key=lambda attempt: attempt[0])
    if sum(len(list(_gridded(size, by_size[size], how))) for size in by_size) < count:
        return []
    for size in taken:
        del by_size[size]
    return pages


def _centred(boxes: Sequence[tuple[Design, PageArea]], room: PageArea) -> tuple[PlacedFace, ...]:
    shift = (room.right - max(box.right for _, box in boxes)) / 2
    return tuple(
        PlacedFace(design, design.front, PageSlot(box._replace(x=box.x + shift))) for design, box in boxes
    )


def _backed(fronts: Sequence[Page], how: Imposition) -> list[Page]:
    """Sheets with no backs go last, so that the run which needs both sides holds no blank page."""
    has_backs = [any(placed.design.back for placed in page.placed) for page in fronts]
    plain = [replace(page, fold=None) for page, backed in zip(fronts, has_backs, strict=True) if not backed]
    backed = [page for page, backed in zip(fronts, has_backs, strict=True) if backed]
    numbered = [replace(page, sheet=number) for number, page in enumerate([*backed, *plain], 1)]
    return _with_backs(numbered[: len(backed)], numbered[len(backed) :], how)


def _with_backs(backed: Sequence[Page], plain: Sequence[Page], how: Imposition) -> list[Page]:
    if how.backs == FOLD:
        return [*(replace(p, placed=p.placed + _backs(p, how), side=BOTH) for p in backed), *plain]
    fronts = [replace(page, side=FRONTS) for page in backed]
    backs = [replace(page, placed=_backs(page, how), side=BACKS) for page in backed]
    if how.backs == BY_HAND:
        return [*fronts, *plain, *backs]
    return [*(page for pair in zip(fronts, backs, strict=True) for page in pair), *plain]


def _backs(page: Page, how: Imposition) -> tuple[PlacedFace, ...]:
    if page.fold:
        sideways, offset = is_upright(page.fold), (0.0, 0.0)
    else:
        sideways, offset = flips_sideways(page.paper, how.backs != SHORT_EDGE), how.back_offset
    return tuple(
        PlacedFace(front.design, front.design.back, behind(front.slot.box, page.paper, sideways, offset))
        for front in page.placed
        if front.design.back
    )
