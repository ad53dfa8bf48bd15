"""Simulated games against figures that were worked out another way. Each is seeded, and held to 4 errors."""

from statistics import fmean, stdev

import pytest

from rulepress.engine import Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.engine.runtime.given import Given
from rulepress.generator import load
from support import ROOT, run, write_game
from whole_games import SAMPLES

GAMES = ROOT / "tests" / "games"
ALONE = """
    rules:
      pig turn:
        given: [pot: 0]
        play:
          - steps: {die: d6}
            changes: {pot: 0 if die == 1 else pot + die}
            until: die == 1 or pot >= 20
      five alike:
        given: [kept: 0, face: 0, throws: 0]
        play:
          - steps:
              dice: roll(5 - kept, d6)
              best: most_alike(dice)
              same: kept + count(dice, face)
            changes:
              kept: highest(same, size(best))
              face: face if same >= size(best) else highest(best)
              throws: throws + 1
            until: throws == 3 or kept == 5
      ruin:
        given: [purse: 10]
        on your turn:
          - changes: {purse: purse + (1 if d38 <= 18 else -1)}
        ends when: purse in [0, 20]
"""


def endings(book, rule, given, runs, player=None):
    policy, given = book.policies[player](book) if player else at_random, Given(given, book.characters)
    return [Scene(book, Seeded(n), lambda _: policy, narrated=False).play(rule, given) for n in range(runs)]


def is_near(values, figure):
    return abs(fmean(values) - figure) < 4 * stdev(map(float, values)) / len(values) ** 0.5


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_checks_builds_and_simulates(name, tmp_path):
    assert run("build", GAMES / name, "--strict", "--jobs", 1, "--out", tmp_path).status == 0
    assert "95% intervals" in run("simulate", GAMES / name, "--runs", 20, "--jobs", 1).out


def test_the_first_player_wins_pig_as_often_as_neller_found():
    games = endings(load(GAMES / "pig").book, "game", {"Ann": {}, "Bo": {}}, 6000, "steady")
    assert is_near([game.value("winner") == "Ann" for game in games], 0.5347)


def test_single_combat():
    games = endings(load(GAMES / "skirmish").book, "fight", {"Knight": {}, "Brute": {}}, 6000)
    assert is_near([game.value("winner") == "heroes" for game in games], 0.4131)


def test_the_house_busts():
    games = endings(load(GAMES / "twenty-one").book, "deal", {"Ann": {}}, 4000, "like the house")
    assert is_near([game.value("bust") for game in games], 0.2836)


def test_games_without_sides(tmp_path):
    book = load(write_game(tmp_path, ALONE)).book
    pots = [game.value("pot") for game in endings(book, "pig turn", {}, 6000)]
    assert is_near([pot == 0 for pot in pots], 0.624541)
    assert is_near(pots, 8.141795)
    assert is_near(
        [game.value("kept") == 5 for game in endings(book, "five alike", {}, 4000)], 347897 / 7558272
    )
    bets = endings(book, "ruin", {}, 4000)
    assert is_near([game.value("purse") == 20 for game in bets], 0.258533)
    assert is_near([game.value("turns") for game in bets], 91.7573)
