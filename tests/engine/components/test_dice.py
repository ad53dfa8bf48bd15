from collections import Counter
from itertools import product

import pytest

from rulepress.engine import Die
from rulepress.engine.components.dice import DIGIT_DICE, FUDGE, is_possible
from rulepress.engine.components.dice_notation import read_dice
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.source.errors import RuleError


@pytest.mark.parametrize("die", [Die(2), Die(6), FUDGE, Die(2, explodes=True), Die(4, explodes=True)])
@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_possible_results_match_brute_force(die, count):
    scores = die.faces
    if die.explodes:
        scores = [again * die.highest + face for again in range(12) for face in range(1, die.highest)]
    rolls = list(product(scores, repeat=count))
    for result, of in {"total": sum, "highest": max, "lowest": min}.items():
        reached = {of(roll) for roll in rolls if roll or result == "total"}
        assert {n for n in range(-5, 20) if is_possible(die, count, result, n)} == reached & set(
            range(-5, 20)
        )


def test_seeded_dice_are_fair_and_repeatable():
    faces = Seeded(1).roll(Die(6), 60_000).faces
    assert faces == Seeded(1).roll(Die(6), 60_000).faces
    chi_squared = sum((seen - 10_000) ** 2 / 10_000 for seen in Counter(faces).values())
    assert set(faces) == set(range(1, 7))
    assert chi_squared < 20.5  # The published 99.9% point for five degrees of freedom.


def test_an_explosion_adds_to_its_own_die():
    pool = Seeded(2).roll(Die(4, explodes=True), 2_000)
    assert pool.size == 2_000
    assert all(set(roll[:-1]) <= {4} and roll[-1] < 4 for roll in pool.rolls)
    assert pool.total / pool.size == pytest.approx(2.5 * 4 / 3, abs=0.2)


def test_draws_are_without_replacement():
    pile = list(range(50))
    drawn = Seeded(3).draw(pile, 20)
    assert sorted(drawn + pile) == list(range(50))
    assert len(drawn) == 20


@pytest.mark.parametrize(("sides", "count"), [("66", 1), ("66", 2), ("66", 3), ("666", 1), ("666", 2)])
def test_possible_totals_of_digit_dice_match_brute_force(sides, count):
    die = DIGIT_DICE[sides]
    reached = set(map(sum, product(die.faces, repeat=count)))
    assert {n for n in range(-5, 1_500) if is_possible(die, count, "total", n)} == reached


def test_a_d66_is_a_tens_die_and_a_units_die():
    seen = set(Seeded(1).roll(read_dice("D66").die, 2_000).faces)
    assert seen == {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}
    with pytest.raises(RuleError, match="cannot explode"):
        read_dice("d66!")


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("d20", (1, Die(20), None, True)),
        ("3D6!", (3, Die(6, explodes=True), None, True)),
        ("4d6kh3", (4, Die(6), 3, True)),
        ("2d20KL1", (2, Die(20), 1, False)),
        ("4dF", (4, FUDGE, None, True)),
        ("d%", (1, Die(100), None, True)),
        ("d", None),
        ("2d6+1", None),
    ],
)
def test_notation_is_read(words, meaning):
    assert read_dice(words) == meaning
