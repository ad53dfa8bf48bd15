"""`rulepress odds` on a deck, and the chart of one of its columns."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from support import page_texts, run, write_game

DECK = "Name;Type;Cost;Qty\nForest;Land;;24\nBear;Creature;2;20\nGiant;Creature;5;12\nFireball;Spell;3;4\n"
GAME = """
    format: 2
    title: Woods
    cards: [{title: Wood Deck, file: deck.csv}]
"""
# Each formula, and the same in Python over rows of name, kind, cost and power.
QUESTIONS = {
    "sum(hand.cost)": lambda hand: sum(c[2] for c in hand),
    "highest(hand.cost) + lowest(hand.power)": lambda h: max(c[2] for c in h) + min(c[3] for c in h),
    "sum(keep_highest(hand.cost, 2)) - sum(keep_highest(hand.power, 2))": lambda hand: (
        sum(sorted(c[2] for c in hand)[-2:]) - sum(sorted(c[3] for c in hand)[-2:])
    ),
    'sum(where(hand, "kind", "red").power)': lambda hand: sum(c[3] for c in hand if c[1] == "red"),
    'count(hand.kind, "red") * count_at_most(hand.cost, 2)': lambda hand: (
        sum(c[1] == "red" for c in hand) * sum(c[2] <= 2 for c in hand)
    ),
    'count(hand, "Card A") + sum(without(hand, "Card B").cost)': lambda hand: (
        sum(c[0] == "Card A" for c in hand) + sum(c[2] for c in hand if c[0] != "Card B")
    ),
    "size(most_alike(hand.kind))": lambda hand: max(Counter(c[1] for c in hand).values()),
    "sum(only(hand.cost, 1, 2))": lambda hand: sum(c[2] for c in hand if c[2] in (1, 2)),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.csv").write_text(DECK)
    return tmp_path


def exact(*arguments):
    ran = run("odds", *arguments, "--json")
    assert ran.status == 0, ran.said
    found = json.loads(ran.out)
    assert found["exact"]
    return {outcome: Fraction(chance) for outcome, chance in found["outcomes"].items()}


@pytest.mark.parametrize("formula", QUESTIONS)
@pytest.mark.parametrize("seed", range(3))
def test_a_hand_agrees_with_every_combination_of_cards(formula, seed, folder):
    random = Random(seed)
    rows = [
        (f"Card {letter}", kind, random.randint(0, 4), random.randint(-1, 5), random.randint(1, 3))
        for letter, kind in zip(
            "ABCDEFG", ["red", *random.choices(["red", "blue", "gold"], k=6)], strict=True
        )
    ]
    lines = ["name,kind,cost,power,copies", *(",".join(map(str, row)) for row in rows)]
    (folder / "deck.csv").write_text("\n".join(lines))
    hands = list(combinations([row for row in rows for _ in range(row[4])], 4))
    expected = {str(n): Fraction(k, len(hands)) for n, k in Counter(map(QUESTIONS[formula], hands)).items()}
    assert exact(formula, "--deck", "deck.csv", "--draw", 4) == expected


def test_two_draws_come_from_one_deck():
    both = exact('count(draw(1), "Fireball") + sum(draw(1, deck).cost == 3)', "--deck", "deck.csv")
    assert both["2"] == Fraction(4 * 3, 60 * 59)


def test_a_games_cards_are_drawn_with_their_quantities(folder):
    write_game(folder, GAME)
    lands = {str(n): Fraction(comb(24, n) * comb(36, 7 - n), comb(60, 7)) for n in range(8)}
    assert exact('count(hand.type, "Land")', "--draw", 7) == lands
    assert exact('count(draw(7), "Forest")', "--deck", "Wood Deck") == lands
    assert exact('count(draw(7, wood_deck), "Forest")') == lands


def test_a_large_deck_of_different_cards_is_still_exact(folder):
    (folder / "big.csv").write_text("name,cost\n" + "".join(f"Card {n},{n % 9}\n" for n in range(360)))
    costs = exact("sum(hand.cost)", "--deck", "big.csv", "--draw", 10)
    assert sum(int(cost) * chance for cost, chance in costs.items()) == 10 * 4


def test_the_count_of_cards_is_said_and_can_be_overruled():
    asking = ("odds", '"Bear" in hand', "--deck", "deck.csv", "--draw", 1)
    assert "60 cards, of 4 kinds" in run(*asking).out
    assert "25.00%" in run(*asking, "--quantity", "none").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (['count(hand, "Firebal")', "--draw", 7], 'did you mean "Fireball"'),
        (['count(hand, "Land")', "--draw", 7], 'count(hand.type, "Land")'),
        (['count(hand.type, "Lnad")', "--draw", 7], 'no card has the type "Lnad"'),
        (["sum(hand.cots)", "--draw", 7], 'did you mean "cost"'),
        (["sum(hand.cost)"], "--draw"),
        (["sum(hand.cost)", "--draw", 61], "cannot draw 61"),
        (["sum(hand.type)", "--draw", 2], "expected a number"),
    ],
)
def test_a_mistake_is_an_error_and_not_a_chance_of_nothing(arguments, message):
    ran = run("odds", *arguments, "--deck", "deck.csv")
    assert (ran.status, message in ran.err) == (2, True), ran.said


def test_a_text_charts_a_column(folder):
    text = "    sections: [{title: Deck, text: [{chart: wood_deck.cost}, {chart: wood_deck.type}]}]\n"
    assert run("build", write_game(folder, GAME + text), "--file", "rules.pdf").status == 0
    [page] = page_texts(next(folder.glob("build/*/rules.pdf")))
    assert "Creature 32 Land 24 Spell 4" in page
    assert {"24", "20", "12", *"012345"} <= set(page.replace("Land 24", "").split())


def test_check_finds_a_chart_of_no_column(folder):
    ran = run(
        "check", write_game(folder, GAME + "    sections: [{title: D, text: [{chart: wood_deck.cots}]}]")
    )
    assert (ran.status, "game.yaml:4" in ran.said) == (2, True), ran.said
