import json

import pytest

from rulepress.engine.components.poker import Aces
from rulepress.generator import load
from support import edit, run, write_game

GAME = """
    options:
      five: {choices: [below, above]}
      ace: {choices: [both, low]}
    deck: {jokers: 2}
    ladder:
      - high card
      - Pair
      - Straight
      - Flush
      - {hand: Five of a Kind, when: five == "below"}
      - Straight Flush
      - {hand: Five of a Kind, when: five == "above"}
    aces:
      low only: ace == "low"
      high or low: otherwise
    rules:
      show: {steps: {cards: draw(5), hand: best_hand(cards), place: rung(hand)}}
    examples:
      - rule: show
        given: {cards: 2♦ 6♦ 9♦ J♦ K♦}
        text: A [flush](hand) is rung [4](place).
"""


def test_options_change_the_ladder(tmp_path):
    game = load(write_game(tmp_path / "base", GAME))
    assert game.book.ladder.rungs[-2:] == ("Five of a Kind", "Straight Flush")
    assert game.book.ladder.aces is Aces.HIGH_OR_LOW
    house = write_game(tmp_path, "extends: base\noptions: {five: above, ace: low}")
    assert load(house).book.ladder.rungs[-2:] == ("Straight Flush", "Five of a Kind")
    assert load(house).book.ladder.aces is Aces.LOW


def test_swapping_two_rungs_changes_examples_and_odds_together(tmp_path):
    def fourth():
        return json.loads(run("odds", "show", "--game", tmp_path, "--json").out)["outcomes"]["4"]

    write_game(tmp_path, GAME)
    assert (run("check", tmp_path).status, fourth()) == (0, "146/40545")  # 11,388 flushes in 3,162,510
    edit(tmp_path / "game.yaml", "- Straight\n  - Flush", "- Flush\n  - Straight")
    assert (run("check", tmp_path).status, fourth()) == (1, "1928/175695")  # 34,704 straights


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("- Flush", "- Flsh", 'did you mean "Flush"'),
        ("- Flush", "- one pair", "Pair is on the ladder twice"),
        ('five == "below"', 'five == "under"', 'five is never "under"'),
        ('five == "below"', "five", "expected yes or no"),
        ('five == "below"', "d6 > 3", "dice cannot be rolled here"),
        ("low only:", "lowish:", "unknown place for the Ace"),
        ("rung(hand)", 'hand == "Flsh"', 'hand is never "Flsh"'),
        ("rung(hand)", 'rung("Full House")', 'the ladder has no "Full House"'),
    ],
)
def test_faults_have_their_line(tmp_path, old, new, message):
    line = edit(write_game(tmp_path, GAME) / "game.yaml", old, new)
    ran = run("check", tmp_path)
    assert ran.status == 2
    assert message in ran.said
    assert f"game.yaml:{line}:" in ran.said
