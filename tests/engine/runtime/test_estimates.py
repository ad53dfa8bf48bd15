from random import Random

import numpy as np
import pytest

from rulepress.engine import RuleError
from rulepress.engine.runtime.estimates import Sums, share
from rulepress.engine.simulation.tosses import hits_on, scatter_from_rings
from rulepress.engine.toss import CoverCard
from rulepress.generator import load


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_matches_newcombes_published_wilson_intervals(hits, runs, low, high):
    estimate = share(hits, runs)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_difference_matches_newcombes_published_interval():
    gap = share(56, 70).minus(share(48, 80))
    assert (gap.low, gap.high, gap.could_be_zero) == pytest.approx((0.0524, 0.3339, False), abs=1e-4)


def test_a_rates_interval_covers_the_truth_though_turns_of_a_run_go_together():
    random, covered = Random(1), 0
    for _ in range(400):
        sums = Sums()
        for _ in range(150):
            turns = random.randint(1, 9)
            sums.add(turns if random.random() < 0.3 else 0, turns)
        estimate = sums.ratio(is_share=True)
        covered += estimate.low <= 0.3 <= estimate.high
    assert 0.92 <= covered / 400 <= 0.98


@pytest.mark.parametrize("scatter", [18, 35, 60])
def test_the_practice_rings_give_back_the_scatter(scatter):
    distances = np.hypot(*np.random.default_rng(1).normal(0, scatter, (2, 20_000)))
    counts, _ = np.histogram(distances, [0, 20, 40, 60, 80, np.inf])
    assert scatter_from_rings([20, 40, 60, 80], counts.tolist()) == pytest.approx(scatter, abs=1)


@pytest.mark.parametrize("counts", [[1, 2], [0, 0, 0], [20, 0, 0], [0, 0, 20], [3, -1, 4]])
def test_counts_that_say_nothing_are_refused(counts):
    with pytest.raises(RuleError):
        scatter_from_rings([20, 40], counts)


def test_the_heat_map_agrees_with_single_tosses_and_its_card_beats_others():
    figures = load("aint-no-grave").book.silhouettes
    target, random = figures.target("standing", overlay="barrel"), Random(1)
    hits = hits_on(target, "torso", 40, ["head", "torso"], figures.card, 20_000, seed=1)
    x, y = target.aim("torso")
    points = [(random.gauss(x, 40), random.gauss(y, 40)) for _ in range(2000)]
    tosses = [target.toss(*point) for point in points]
    for part, estimate in hits.parts.items():
        assert estimate.value == pytest.approx(sum(part in toss.parts for toss in tosses) / 2000, abs=0.035)

    def let_through(card):
        return (
            sum(not card.stops(t.x, t.y, target.chip) for t in tosses if {"head", "torso"} & {*t.parts})
            / 2000
        )

    assert hits.vital_with_cover.value == pytest.approx(let_through(hits.cover), abs=0.03)
    others = [
        CoverCard(x + dx, y + dy, 0, *figures.card) for dx, dy in ((40, 0), (-40, 0), (0, 50), (0, -50))
    ]
    assert all(let_through(hits.cover) < let_through(card) for card in others)
