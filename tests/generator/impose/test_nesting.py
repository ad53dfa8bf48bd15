"""Nests and nets, held to Shapely's geometry."""

from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import affinity

from rulepress.engine.source.entries import entry_of
from rulepress.generator.common.lengths import MM, Size
from rulepress.generator.common.nets import tuck_box_net
from rulepress.generator.common.outlines import fitted_size, outline_of
from rulepress.generator.impose.nesting import nest
from rulepress.generator.model.shapes import read_shape

ROOM = Size(576, 756)
NAMES = ["hexagon", "pointy hexagon", "triangle", "diamond", "pentagon", "octagon", "7 sides", "circle"]
OWN = [["0 0", "1 0", "1 1", "2 1", "2 2", "0 2"], ["0 0", "3 0", "5 1", "2 1"], ["0 0", "0 1", "3 1"]]


def nested(written, side, bleed=0, gap=0):
    shape = read_shape(entry_of(written))
    size = fitted_size(shape, Size(side, side))
    piece, centre = shapely.Polygon(outline_of(shape, size)), (size.width / 2, size.height / 2)
    return [
        affinity.translate(affinity.rotate(piece, 180 * slot.upside_down, centre), slot.box.x, slot.box.y)
        for slot in nest(shape, size, ROOM, bleed, gap)
    ]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.sampled_from(NAMES + OWN), st.floats(110, 500), st.floats(0, 9), st.floats(0, 9))
def test_nested_pieces_stay_in_their_room_and_apart(shape, side, bleed, gap):
    pieces = nested(shape, side, bleed, gap)
    assert pieces and shapely.box(0, -ROOM.height, ROOM.width, 0).buffer(0.02).contains(pieces).all()
    for a, b in combinations(pieces, 2):
        assert a.distance(b) >= gap + 2 * bleed - 0.02 and a.intersection(b).area < 0.01


@pytest.mark.parametrize("shape", ["hexagon", "pointy hexagon", "triangle", "diamond"])
def test_shapes_that_tile_leave_no_holes(shape):
    pieces = nested(shape, 72)
    joined = shapely.union_all([piece.buffer(0.01) for piece in pieces])
    assert joined.geom_type == "Polygon" and not joined.interiors
    assert joined.area > 0.75 * ROOM.width * ROOM.height


def test_a_regular_polygon_has_equal_sides_and_grows_evenly():
    shape = read_shape(entry_of("pentagon"))
    size = fitted_size(shape, Size(100, 100))
    piece = shapely.Polygon(outline_of(shape, size))
    sides = [
        shapely.LineString(pair).length
        for pair in zip(piece.exterior.coords, piece.exterior.coords[1:], strict=False)
    ]
    assert sides == pytest.approx([100 / 1.618034] * 5)
    grown = shapely.Polygon(outline_of(shape, size, 9))
    assert grown.symmetric_difference(piece.buffer(9, join_style="mitre")).area < 1e-6


@pytest.mark.parametrize("inside", [(65, 90, 19), (46, 65, 6), (72, 122, 27), (30, 30, 80)])
def test_a_tuck_box_is_one_piece_that_its_folds_part_into_walls_lids_and_flaps(inside):
    width, height, depth = (side * MM for side in inside)
    net = tuck_box_net(width, height, depth)
    whole = shapely.Polygon(outline_of(net.shape, net.size))
    assert whole.is_valid
    parts = whole.difference(shapely.union_all([shapely.LineString(f).buffer(0.01) for f in net.folds])).geoms
    sizes = [(part.bounds[2] - part.bounds[0], part.bounds[3] - part.bounds[1]) for part in parts]
    # Four walls, two lids, two tuck flaps, four dust flaps and the glue flap.
    assert len(sizes) == 13
    for panel in ((width, height), (depth, height), (width, depth)):
        assert sum(size == pytest.approx(panel, abs=0.05) for size in sizes) >= 2
