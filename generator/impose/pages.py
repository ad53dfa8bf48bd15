"""Assigns each piece to a page and a position on it. Nothing is drawn here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...engine.source.errors import RuleError
from ..common import limits
from ..common.lengths import Size, millimetres
from ..common.outlines import PieceShape, PolygonShape
from ..common.paper import MM, SLACK, Paper, Rect
from ..model.pieces import BY_HAND, FOLD, LONG_EDGE, NO_BACKS, SHORT_EDGE
from ..model.shapes import RECTANGLE
from ..text.designs import Design, Face
from .grid import PageSlot, behind, flips_sideways, is_upright, plan_grid, rooms
from .marks import EDGE_CAPTION_HEIGHT, Line
from .nesting import nest
from .packing import pack
from .poster import Poster, plan_poster

FRONTS, BACKS, BOTH, SINGLE = "fronts", "backs", "both", "single"
_PACKED_GAP = 2 * MM


class Imposition(Struct, frozen=True, kw_only=True):
    paper: Paper
    bleed: float = 0
    gap: float | None = None
    """Unless given, cards share their cuts and packed pieces stand a little apart."""
    backs: str = LONG_EDGE
    back_offset: tuple[float, float] = (0, 0)
    tile: bool = False


class PlacedFace(Struct, frozen=True):
    design: Design
    face: Face
    slot: PageSlot


class Page(Struct, frozen=True):
    paper: Paper
    placed: tuple[PlacedFace, ...]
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


class _Footprint(NamedTuple):
    """What pieces must have in common to share a grid or a nest."""

    size: Size
    shape: PieceShape | None
    """None for a rectangle, and for a net."""


class _Block(NamedTuple):
    """One piece, or a nest of them, to be packed as a rectangle. Slots are from its top left corner."""

    size: Size
    placed: tuple[PlacedFace, ...]


def plan_pages(designs: Sequence[Design], how: Imposition, *, packed: bool = False) -> list[Page]:
    """Pieces of one size and shape make a grid or a nest; with `packed`, different ones share their pages.

    Pieces that fill a page come first, then posters, then those to cut out. But whatever is printed on
    both sides goes before all the rest, so that each back follows its front from page 1 on.
    """
    two_sided: list[Page] = []
    whole: list[Page] = []
    posters: list[Page] = []
    groups: dict[_Footprint, list[Design]] = {}
    is_duplex = how.backs in (LONG_EDGE, SHORT_EDGE)
    for design in designs:
        if design.flat or (design.back and how.backs == NO_BACKS):
            design = replace(design, front=design.flat or design.front, back=None)
        size, faces = design.front.size, [face for face in (design.front, design.back) if face]
        if size is None:
            paper = how.paper.turned() if design.of.orientation == "landscape" else how.paper
            pages = [Page(paper, (PlacedFace(design, f, PageSlot(paper.printable)),)) for f in faces]
            (two_sided if design.back and is_duplex else whole).extend(pages * design.copies)
            continue
        shape = None if design.front.net or design.front.shape == RECTANGLE else design.front.shape
        if (footprint := _Footprint(size, shape)) in groups or _fits(size, how):
            groups.setdefault(footprint, []).extend([design] * design.copies)
        elif how.tile or design.of.tile:
            poster, slot = plan_poster(*size, how.paper), PageSlot(Rect(0, 0, *size))
            pages = [Page(poster.paper, (PlacedFace(design, f, slot),), poster=poster) for f in faces]
            posters += pages * design.copies
        else:
            raise _too_large(design, how)
    fronts = _packed(groups, how) if packed else []
    fronts += [page for footprint, pieces in groups.items() for page in _gridded(footprint, pieces, how)]
    sheets = _backed(fronts, how)
    if is_duplex and sheets and sheets[0].side == FRONTS:
        pages = [*two_sided, *sheets, *whole, *posters]
    else:
        pages = [*two_sided, *whole, *posters, *sheets]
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
    message = f"{face.name} is {size}, but {how.paper.name} paper has room for {millimetres(*room.size)}"
    hint = "tile it over several sheets with --tile, or `tile: yes` in its set; or choose a larger --paper"
    return RuleError(message, face.place, hint)


def _folds(pieces: Sequence[Design], how: Imposition) -> bool:
    return how.backs == FOLD and any(design.back for design in pieces)


def _gridded(footprint: _Footprint, pieces: Sequence[Design], how: Imposition) -> Iterator[Page]:
    if how.backs == FOLD:
        # Half a page would be wasted beside a long run of pieces that have no backs.
        runs = [list(run) for _, run in groupby(pieces, key=lambda design: id(design.of))]
        groups = [[d for run in runs if _folds(run, how) == folds for d in run] for folds in (True, False)]
    else:
        groups = [list(pieces)]
    for group in filter(None, groups):
        paper, slots, fold = _fullest_page(footprint, how, _folds(group, how))
        if not slots:
            message = f"{group[0].front.name} is too large to share {how.paper.name} paper with its back"
            raise RuleError(
                message, group[0].front.place, "print its back on the other side, not across a fold"
            )
        is_grid = not (footprint.shape or any(design.front.net for design in group))
        for placed in _dealt(group, slots):
            yield Page(paper, placed, is_grid=is_grid, fold=fold)


def _fullest_page(
    footprint: _Footprint, how: Imposition, folds: bool
) -> tuple[Paper, Sequence[PageSlot], Line | None]:
    size, shape = footprint
    if shape is None:
        grid = plan_grid(*size, how.paper, bleed=how.bleed, gap=how.gap or 0, fold=folds)
        return grid.paper, [PageSlot(box) for box in grid.boxes], grid.fold
    nests = []
    for paper in (how.paper, how.paper.turned()):
        for whole, line in rooms(paper, folds):
            room = whole.grown(-how.bleed)
            slots = nest(shape, size, Size(room.width, room.height), how.bleed, how.gap or 0)
            width, height = _size_of(slots)
            x, y = room.x + (room.width - width) / 2, room.top - (room.height - height) / 2
            nests.append((paper, [slot.moved(x, y) for slot in slots], line))
    return max(nests, key=lambda each: len(each[1]))


def _dealt(pieces: Sequence[Design], slots: Sequence[PageSlot]) -> Iterator[tuple[PlacedFace, ...]]:
    """Fills the slots with the pieces, as many times as it takes."""
    for start in range(0, len(pieces), len(slots)):
        pairs = zip(pieces[start : start + len(slots)], slots, strict=False)
        yield tuple(PlacedFace(design, design.front, slot) for design, slot in pairs)


def _size_of(slots: Sequence[PageSlot]) -> Size:
    """The room that slots take, which are given from a top left corner at (0, 0)."""
    return Size(max((s.box.right for s in slots), default=0), max((-s.box.y for s in slots), default=0))


def _packed(groups: dict[_Footprint, list[Design]], how: Imposition) -> list[Page]:
    """Takes from `groups` the pieces that pack best, and leaves the rest to fill pages of their own."""
    fold = any(_folds(pieces, how) for pieces in groups.values())
    gap = _PACKED_GAP if how.gap is None else how.gap
    alone = {footprint: len(list(_gridded(footprint, pieces, how))) for footprint, pieces in groups.items()}
    tries = []
    for paper in (how.paper, how.paper.turned()):
        for whole, line in rooms(paper, fold):
            room, foot = whole.grown(-how.bleed), EDGE_CAPTION_HEIGHT + 2
            room = replace(room, y=room.y + foot, height=room.height - foot)
            taken = [
                f for f in groups if f.size[0] <= room.width + SLACK and f.size[1] <= room.height + SLACK
            ]
            blocks = [block for f in taken for block in _blocks(f, groups[f], room, how.bleed, gap)]
            pages = [
                Page(paper, _centred([(blocks[n], box) for n, box in page], room), fold=line)
                for page in pack([block.size for block in blocks], room, gap + 2 * how.bleed)
            ]
            tries.append((len(pages) + sum(alone[f] for f in groups if f not in taken), taken, pages))
    count, taken, pages = min(tries, key=lambda attempt: attempt[0])
    if sum(alone.values()) < count:
        return []
    for footprint in taken:
        del groups[footprint]
    return pages


def _blocks(
    footprint: _Footprint, pieces: Sequence[Design], room: Rect, bleed: float, gap: float
) -> Iterator[_Block]:
    size, shape = footprint
    slots: Sequence[PageSlot] = [PageSlot(Rect(0, -size.height, *size))]
    if isinstance(shape, PolygonShape):
        slots = nest(shape, size, Size(room.width, room.height), bleed, gap)
    for placed in _dealt(pieces, slots):
        yield _Block(_size_of([each.slot for each in placed]), placed)


def _centred(blocks: Sequence[tuple[_Block, Rect]], room: Rect) -> tuple[PlacedFace, ...]:
    shift = (room.right - max(box.right for _, box in blocks)) / 2
    return tuple(
        replace(placed, slot=placed.slot.moved(box.x + shift, box.top))
        for block, box in blocks
        for placed in block.placed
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
        PlacedFace(front.design, front.design.back, behind(front.slot, page.paper, sideways, offset))
        for front in page.placed
        if front.design.back
    )
