import math
import pickle
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from rulepress.engine.source.errors import RuleError
from rulepress.engine.toss import Layer, Overlay, Silhouette, Silhouettes

CHIP = 20


def box(left, bottom, right, top):
    return ((left, bottom), (right, bottom), (right, top), (left, top))


def table(*layers, overlay=(), parts=("head", "body")):
    return Silhouettes(
        parts=parts,
        sizes={"small": 100, "large": 200},
        chip=CHIP,
        card=(60, 90),
        poses={"standing": Silhouette("standing", 100, layers)},
        overlays={"wall": Overlay("wall", 100, overlay)},
    )


HEAD = Layer((box(-10, 80, 10, 100),), "head")
BODY = Layer((box(-30, 0, 30, 80),), "body")
TABLE = table(BODY, HEAD, overlay=(Layer((box(-50, 0, 50, 60),)),))


@pytest.mark.parametrize(
    ("x", "y", "parts"),
    [
        (0, 40, ("body",)),
        (0, 85, ("head", "body")),
        (39.9, 40, ("body",)),
        (40.1, 40, ()),
        (37, -7, ("body",)),  # a disc, not a square: 9.9 mm from the corner
        (38, -8, ()),
    ],
)
def test_a_chip_touches_whatever_its_disc_overlaps(x, y, parts):
    assert TABLE.target().toss(x, y).parts == parts


def test_the_figure_grows_with_the_size_and_the_chip_does_not():
    large = TABLE.target(size="Large")
    assert (large.toss(69.9, 40).parts, large.toss(70.1, 40).parts) == (("body",), ())


@pytest.mark.parametrize(
    ("y", "parts", "on_scenery"), [(30, (), True), (55, ("body",), True), (72, ("head", "body"), False)]
)
def test_scenery_hides_only_what_it_covers(y, parts, on_scenery):
    toss = TABLE.target(overlay="wall").toss(0, y)
    assert (toss.parts, toss.on_scenery) == (parts, on_scenery)


def test_a_shape_hides_what_was_drawn_under_it():
    horse = Layer((box(-40, 0, 40, 40),))
    target = table(BODY, Layer((box(-30, 50, 30, 80),), "head"), horse).target()
    assert [target.toss(0, y).parts for y in (20, 35, 65)] == [(), ("body",), ("head",)]
    assert not target.toss(0, 20).on_scenery


@pytest.mark.parametrize(
    ("even_odd", "turn", "hole"), [(True, 1, True), (False, 1, False), (False, -1, True)]
)
def test_holes_follow_the_fill_rule(even_odd, turn, hole):
    ring = Layer((box(-40, 0, 40, 80), box(-20, 20, 20, 60)[::turn]), "body", even_odd)
    assert table(ring).target().toss(0, 40).parts == (() if hole else ("body",))


def test_an_outline_may_cross_itself():
    bow_tie = Layer((((-50, 0), (50, 100), (50, 0), (-50, 100)),), "body")
    target = table(bow_tie).target()
    assert [bool(target.toss(x, y).parts) for x, y in ((-40, 50), (40, 50), (0, 95))] == [True, True, False]


def test_the_aim_is_on_what_shows_of_a_part():
    assert TABLE.target().aim("head") == pytest.approx((0, 90))
    assert TABLE.target(overlay="wall").aim("body") == pytest.approx((0, 70))
    ring = table(Layer((box(-40, 0, 40, 80), box(-20, 20, 20, 60)), "body", True)).target()
    x, y = ring.aim("body")
    assert 20 < max(abs(x), abs(y - 40)) < 40


def test_a_hidden_part_is_not_exposed_and_the_aim_moves_to_what_is():
    target = table(BODY, HEAD, overlay=(Layer((box(-50, 0, 50, 80),)),)).target(overlay="wall")
    assert target.exposed == ("head",)
    assert target.aim("body") == target.aim() == target.aim("head")


def test_an_unknown_name_gets_a_hint():
    with pytest.raises(RuleError, match='no pose called "standin"') as caught:
        TABLE.target("standin")
    assert "standing" in caught.value.hint


def test_a_toss_can_be_sent_to_another_process():
    toss = TABLE.target(overlay="wall").toss(0, 72, TABLE.cover_card(0, 0))
    copy = pickle.loads(pickle.dumps(toss))
    assert copy == toss == copy.target.toss(0, 72, copy.cover)


def gap(ring, x, y):
    """By brute force: how far a point is from a polygon, or 0 inside it."""
    inside, nearest = False, math.inf
    for (ax, ay), (bx, by) in pairwise((*ring, ring[0])):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
        along = min(1, max(0, along))
        nearest = min(nearest, math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y))
    return 0 if inside else nearest


@pytest.mark.parametrize("seed", range(8))
def test_tosses_at_ragged_shapes_agree_with_brute_force(seed):
    chance = random.Random(seed)
    ring = tuple((chance.uniform(-60, 60), chance.uniform(0, 100)) for _ in range(9))
    target = table(Layer((ring,), "body", even_odd=True)).target()
    x, y = np.random.default_rng(seed).uniform((-80, -20), (80, 120), (400, 2)).T
    batch, _ = target.toss_many(x, y)
    assert 0 < batch[:, 1].sum() < len(x)
    for at_x, at_y, touched in zip(x, y, batch, strict=True):
        assert target.toss(at_x, at_y).parts == ("body",) * int(touched[1])
        if abs((distance := gap(ring, at_x, at_y)) - CHIP / 2) > 0.1:
            assert touched[1] == (distance < CHIP / 2)


@pytest.mark.parametrize("angle", [0, 17, 90, 135, -60])
def test_a_cover_card_agrees_with_shapely_at_any_angle(angle):
    card = TABLE.cover_card(12, 40, angle)
    shape = shapely.affinity.rotate(shapely.box(-18, -5, 42, 85), angle)
    assert shapely.Polygon(card.corners).symmetric_difference(shape).area < 1e-6
    x, y = np.random.default_rng(1).uniform((-70, -40), (90, 120), (500, 2)).T
    expected = (shapely.distance(shape, shapely.points(x, y)) <= CHIP / 2).tolist()
    assert card.stops(x, y, CHIP).tolist() == expected
    assert [TABLE.target().toss(*at, card).on_cover for at in zip(x, y, strict=True)] == expected
