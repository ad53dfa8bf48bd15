"""Where things go on paper, before anything is drawn."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.engine.source.errors import RuleError
from rulepress.generator.common.lengths import CARD_SIZES
from rulepress.generator.common.paper import INCH, MM, read_paper
from rulepress.generator.impose.booklet import booklet_order
from rulepress.generator.impose.grid import plan_grid
from rulepress.generator.impose.packing import pack
from rulepress.generator.impose.poster import OVERLAP, plan_poster

LETTER = read_paper("letter")
quickly = settings(max_examples=40, derandomize=True, deadline=None)


def is_within(box, room):
    room = room.grown(0.02)
    return room.x <= box.x and box.right <= room.right and room.y <= box.y and box.top <= room.top


def are_apart(a, b, gap):
    return max(a.x - b.right, b.x - a.right, a.y - b.top, b.y - a.top) >= gap - 0.02


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("US Letter", (612, 792)),
        ("A4", (595.28, 841.89)),
        ("280 x 200 mm", (566.93, 793.7)),
        ("4x6in", (288, 432)),
    ],
)
def test_papers(written, size):
    assert read_paper(written).size == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize(("written", "margin"), [("foolscap", 18), ("200x280", 18), ("a5", 70 * MM)])
def test_unusable_papers(written, margin):
    with pytest.raises(RuleError):
        read_paper(written, margin)


@pytest.mark.parametrize(
    ("size", "paper", "how", "count"),
    [
        ("poker", LETTER, {}, 9),
        ("poker", read_paper("a4"), {}, 9),
        ("poker", read_paper("letter", 7 * MM), {}, 8),
        ("poker", LETTER, {"bleed": INCH / 8}, 6),
        ("poker", LETTER, {"fold": True}, 4),
        ("tarot", read_paper("a4"), {}, 4),
        ("mini", LETTER, {}, 18),
    ],
)
def test_cards_to_a_page(size, paper, how, count):
    assert len(plan_grid(*CARD_SIZES[size], paper, **how).boxes) == count


@quickly
@given(st.floats(60, 400), st.floats(60, 400), st.floats(0, 9), st.floats(0, 9), st.booleans())
def test_a_grid_keeps_its_margins_and_gaps(width, height, bleed, gap, fold):
    grid = plan_grid(width, height, LETTER, bleed=bleed, gap=gap, fold=fold)
    assert all(is_within(box.grown(bleed), grid.paper.printable) for box in grid.boxes)
    assert all(are_apart(a, b, gap + 2 * bleed) for a, b in combinations(grid.boxes, 2))


@quickly
@given(st.lists(st.tuples(st.integers(20, 500), st.integers(20, 500)), max_size=12), st.integers(0, 6))
def test_packing_places_each_piece_once_and_none_on_another(kinds, gap):
    sizes = kinds * 3
    pages = pack(sizes, LETTER.printable, gap)
    assert sorted(index for page in pages for index, _ in page) == list(range(len(sizes)))
    for page in pages:
        assert all(box.size == sizes[index] and is_within(box, LETTER.printable) for index, box in page)
        assert all(are_apart(a, b, gap) for (_, a), (_, b) in combinations(page, 2))


def test_small_pieces_fill_the_room_beside_and_below_large_ones():
    assert len(pack([(72, 72)] * 40 + [(360, 360)], LETTER.printable)) == 1


@quickly
@given(st.floats(100, 3000), st.floats(100, 3000))
def test_a_poster_covers_its_piece_with_overlaps(width, height):
    poster = plan_poster(width, height, LETTER)
    parts = {(tile.row, tile.column): tile.part for tile in poster.tiles}
    first, last = parts[1, 1], parts[poster.rows, poster.columns]
    assert (first.x, first.top, last.right, last.y) == pytest.approx((0, height, width, 0), abs=1e-6)
    for (row, column), part in parts.items():
        assert poster.paper.holds(part.width, part.height)
        assert column == 1 or parts[row, column - 1].right - part.x == pytest.approx(OVERLAP)
        assert row == 1 or part.top - parts[row - 1, column].y == pytest.approx(OVERLAP)


@pytest.mark.parametrize("pages", [1, 4, 6, 13])
def test_a_folded_booklet_reads_in_order(pages):
    sides = booklet_order(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inward = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outward = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert inward + outward == [*range(pages), *[None] * (-pages % 4)]
