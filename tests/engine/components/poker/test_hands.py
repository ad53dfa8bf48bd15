import pickle
from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

import poker_by_brute_force as brute_force
from rulepress.engine import RuleError
from rulepress.engine.components.cards import INDICES, PACK, UNSEEN, read_cards
from rulepress.engine.components.decks import Deck
from rulepress.engine.components.poker import NO_HAND, SHAPES, USUAL, Aces, Ladder
from rulepress.engine.source.places import Text


def cards(words):
    return read_cards(Text(words))


def random_cases(count, most):
    """Any ladder, and decks thick with Jokers, twins and one suit."""
    random = Random(7)
    decks = [
        Deck.standard(1, 2).cards,
        Deck.standard(2, 4).cards,
        (*PACK[5:18] * 2, *cards("Joker " * 4), UNSEEN),
    ]
    for _ in range(count):
        ladder = Ladder(random.sample(list(SHAPES), random.randint(5, 12)), random.choice(list(Aces)))
        yield ladder, random.sample(random.choice(decks), random.randint(0, most))


def test_the_best_hand_agrees_with_brute_force():
    for ladder, held in random_cases(150, 7):
        hand = ladder.best(held)
        assert hand.rung == brute_force.best_rung(ladder, held), held
        assert not hand.rung or brute_force.makes(hand.name, hand.cards, ladder.aces)
        assert all(hand.cards.count(card) <= held.count(card) for card in hand.cards)


def test_the_ways_to_make_a_hand_are_the_subsets_that_make_it():
    def key(some):
        return sorted(map(str, some))

    for ladder, held in random_cases(40, 7):
        for name, shape in SHAPES.items():
            subsets = list(combinations(held, shape.size))
            expected = [some for some in subsets if brute_force.makes(name, some, ladder.aces)]
            assert [some for some in subsets if ladder.makes(name, some)] == expected
            assert sorted(tuple(key(w)) for w in ladder.ways(name, held)) == sorted(
                {tuple(key(s)) for s in expected}
            )
            assert (name in ladder.held(held)) == (name in ladder.rungs and bool(expected))


def test_hands_without_jokers_agree_with_phevaluator():
    worst_of = {
        "Straight Flush": 10,
        "Four of a Kind": 166,
        "Full House": 322,
        "Flush": 1599,
        "Straight": 1609,
        "Three of a Kind": 2467,
        "Two Pair": 3325,
        "Pair": 6185,
        "High Card": 7462,
    }
    random, seen = Random(1), set()
    for _ in range(15_000):
        held = random.sample(
            random.choice([PACK, PACK[:26], PACK[::13] + PACK[1::13] + PACK[2:6]]), random.randint(5, 7)
        )
        score = evaluate_cards(*[INDICES[c.rank].replace("10", "T") + c.suit[0].lower() for c in held])
        name = next(name for name, worst in worst_of.items() if score <= worst)
        assert USUAL.best(held).name == name
        seen.add(name)
    assert seen == set(worst_of)


@pytest.mark.parametrize(
    ("held", "aces", "name", "making"),
    [
        ("A♠ 2♥ 3♦ 4♣ 5♠ K♦", Aces.HIGH_OR_LOW, "Straight", "A♠ 2♥ 3♦ 4♣ 5♠"),
        ("A♠ 2♥ 3♦ 4♣ 5♠", Aces.HIGH, "High Card", "A♠"),
        ("10♠ J♥ Q♦ K♣ A♠", Aces.LOW, "High Card", "K♣"),
        ("Q♠ K♥ A♦ 2♣ 3♠", Aces.HIGH_OR_LOW, "High Card", "A♦"),
        ("9♥ 10♥ J♥ Q♥ K♥", Aces.LOW, "Royal Flush", "9♥ 10♥ J♥ Q♥ K♥"),
        ("9♥ 10♥ J♥ Q♥ K♥", Aces.HIGH, "Straight Flush", "9♥ 10♥ J♥ Q♥ K♥"),
        ("A♠ A♥ 4♦", Aces.HIGH, "Jacks or Better", "A♠ A♥"),
        ("A♠ A♥ 4♦", Aces.LOW, "Pair", "A♠ A♥"),
        ("7♣ 7♣ 2♣ 2♣ K♣", Aces.HIGH, "Flush", "K♣ 7♣ 7♣ 2♣ 2♣"),
        ("7♠ 7♥ 7♦ 7♣ Joker 2♦", Aces.HIGH, "Five of a Kind", "7♠ 7♥ 7♦ 7♣ Joker"),
        ("5♣ 6♦ Joker 8♥ 9♣", Aces.HIGH, "Straight", "5♣ 6♦ Joker 8♥ 9♣"),
        ("3♣ 9♦ Joker", Aces.HIGH, "Pair", "9♦ Joker"),
    ],
)
def test_the_best_hand_and_its_cards(held, aces, name, making):
    hand = Ladder(SHAPES, aces).best(cards(held))
    assert (str(hand), str(hand.cards)) == (name, making)


def test_cards_that_make_two_hands_take_the_higher_rung():
    held = cards("7♠ 7♥ 7♦ Joker Joker 8♠ 9♠")
    assert Ladder(["straight flush", "FIVE OF A KIND"]).best(held).name == "Five of a Kind"
    assert Ladder(["five of a kind", "straight flush"]).best(held).name == "Straight Flush"


def test_hands_compare_by_rung_alone():
    twos, aces, straight = (USUAL.best(cards(words)) for words in ("2♠ 2♥", "A♠ A♥ K♦", "2♠ 3♥ 4♦ 5♣ 6♣"))
    assert twos == aces < straight
    assert int(straight) == USUAL.rung("straight") == 5
    assert pickle.loads(pickle.dumps(straight)).cards == straight.cards
    assert USUAL.best([UNSEEN]).name == NO_HAND


def test_a_hand_that_must_use_two_hole_cards():
    hole, board = cards("A♠ 2♥"), cards("3♠ 7♠ 9♠ K♠ K♦")
    assert USUAL.best(hole + board).name == "Flush"
    assert USUAL.best_using(2, hole, board).name == "Pair"
    assert USUAL.best_using(2, hole + cards("4♠"), board).name == "Flush"


@pytest.mark.parametrize("aces", Aces)
def test_each_sample_is_its_own_hand_and_no_better(aces):
    ladder = Ladder(SHAPES, aces)
    for name in SHAPES:
        assert ladder.makes(name, ladder.sample(name))
        assert ladder.best(ladder.sample(name)).name == name


@pytest.mark.parametrize(("rungs", "message"), [(["Flsh"], "no poker hand"), (["Pair", "one pair"], "twice")])
def test_a_faulty_ladder(rungs, message):
    with pytest.raises(RuleError, match=message):
        Ladder(rungs)
