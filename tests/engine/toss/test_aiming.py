"""The grid of chances, against chips tossed one at a time."""

from collections import Counter
from random import Random

import pytest
from gunfighting import book_with

from rulepress.engine.simulation.tosses import FACES, hits_on

VITAL = ("head", "torso")
RULES = {"victim_chooses": True, "scenery_stops": True}


def tossed(target, aim, card=None, count=3000):
    random = Random(1)
    return [target.toss(random.gauss(aim[0], 40), random.gauss(aim[1], 40), card) for _ in range(count)]


def forced(tosses):
    clear = (toss.parts for toss in tosses if not toss.on_cover and not toss.on_scenery)
    return sum(bool(parts) and set(parts) <= set(VITAL) for parts in clear) / len(tosses)


@pytest.mark.parametrize(
    ("pose", "overlay"), [("standing", None), ("crouching", "barrel"), ("mounted", None)]
)
def test_the_best_aim_has_the_chance_that_it_says_and_no_neighbour_beats_it(pose, overlay):
    target = book_with().silhouettes.target(pose, overlay=overlay)
    chance, (x, y) = target.aiming(VITAL, 40, **RULES).best_aim()
    assert forced(tossed(target, (x, y))) == pytest.approx(chance, abs=0.025)
    for aim in [(x - 25, y), (x + 25, y), (x, y - 25), (x, y + 25), target.aim("torso")]:
        assert forced(tossed(target, aim, count=1000)) < chance + 0.025


def test_most_chips_that_touch_a_vital_part_leave_the_victim_a_choice():
    target = book_with().silhouettes.target()
    touches, forces = (
        target.aiming(VITAL, 40, victim_chooses=chooses, aim=target.aim("torso")).best_aim()[0]
        for chooses in (False, True)
    )
    assert (touches, forces) == pytest.approx((0.72, 0.25), abs=0.02)


def test_scenery_that_stops_chips_is_never_worse_than_the_open():
    figures = book_with().silhouettes

    def danger(overlay, stops):
        target = figures.target(overlay=overlay)
        return target.aiming(VITAL, 40, victim_chooses=True, scenery_stops=stops).best_aim()[0]

    assert all(danger(overlay, True) <= danger(None, True) + 0.005 for overlay in figures.overlays)
    assert danger("window", False) > danger("window", True)


def test_the_dice_fall_as_the_chips_do():
    figures = book_with().silhouettes
    target = figures.target("standing", overlay="horse")
    hits = hits_on(target, None, 40, VITAL, figures.card, 10, 1, **RULES)
    for rows, card in ((hits.dice, None), (hits.dice_with_cover, hits.cover)):
        tosses = tossed(target, target.aiming(VITAL, 40, **RULES).usual_aim(card), card)
        ends = Counter(
            "cover" if t.on_cover else "scenery" if t.on_scenery else "hit" if t.parts else "" for t in tosses
        )
        faces = Counter()
        for row in rows:
            faces["hit" if row.parts else row.stopped_by] += row.faces
        assert faces.total() == FACES
        for end in ("cover", "scenery", "hit", ""):
            assert faces[end] / FACES == pytest.approx(ends[end] / len(tosses), abs=0.035)
        deadly = sum(row.faces for row in rows if row.parts and set(row.parts) <= set(VITAL))
        assert deadly / FACES == pytest.approx(forced(tosses), abs=0.035)
