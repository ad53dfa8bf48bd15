"""Odds against published figures, icepool and seeded runs."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import icepool
import pytest

from rulepress.engine import Rulebook, Scene
from rulepress.engine.components.cards import PACK
from rulepress.engine.components.decks import Deck
from rulepress.engine.components.poker import SHAPES, USUAL, Aces, Ladder
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import odds_of, odds_of_formula
from rulepress.engine.odds.distribution import Work
from rulepress.engine.odds.hands import hands
from rulepress.engine.odds.result import interval
from rulepress.engine.runtime.chance import Seeded
from rulepress.generator import load
from support import NIGHT_FERRY, write_game

DEALS = [(5, 0), (7, 0), (5, 2), (7, 2)]
"""Cards dealt, and Jokers in the deck."""
COUNTS = {
    "High Card": (1_302_540, 23_294_460, 1_302_540, 23_294_460),
    "Pair": (1_098_240, 58_627_800, 1_437_936, 64_662_120),
    "Two Pair": (123_552, 31_433_400, 123_552, 31_433_400),
    "Three of a Kind": (54_912, 6_461_620, 232_968, 20_216_380),
    "Straight": (10_200, 6_180_020, 34_704, 16_712_660),
    "Flush": (5_108, 4_047_644, 11_388, 8_397_324),
    "Full House": (3_744, 3_473_184, 9_360, 8_521_104),
    "Four of a Kind": (624, 224_848, 9_360, 3_134_544),
    "Five of a Kind": (0, 0, 78, 86_304),
    "Straight Flush": (40, 41_584, 624, 642_264),
}
WITH_JOKERS = Rulebook(deck=Deck.standard(jokers=2), ladder=Ladder(COUNTS))


def odds(formula, book=WITH_JOKERS, **given):
    return odds_of_formula(book, parse(formula), given, exact_only=True)


@pytest.mark.parametrize(("column", "deal"), list(enumerate(DEALS)))
def test_the_count_of_each_hand(column, deal):
    size, jokers = deal
    found = odds(f"best_hand(draw({size}))", Rulebook(deck=Deck.standard(1, jokers), ladder=Ladder(COUNTS)))
    counts = [(str(hand), share * comb(52 + jokers, size)) for hand, share in found.outcomes.items()]
    assert counts == [(name, row[column]) for name, row in COUNTS.items() if row[column]]


def test_counting_hands_agrees_with_dealing_each_one():
    random = Random(3)
    for _ in range(60):
        ladder = Ladder(random.sample(list(SHAPES), random.randint(6, 12)), random.choice(list(Aces)))
        high = [card for card in PACK if card.rank > 8 or card.rank == 2]
        deck = random.choice([PACK, high, PACK[:26] * 2, high[:14] * 2])
        deck = random.sample([*random.sample(deck, 12), *Deck.standard(0, random.randint(0, 5)).cards], 12)
        held, pile, count = deck[: (n := random.randint(0, 3))], deck[n:], random.randint(1, 7)
        dealt = Counter(ladder.best([*held, *some]) for some in combinations(pile, count))
        assert hands(ladder, held, pile, count, Work()).weights == dealt


def test_hands_split_into_steps_or_partly_known(tmp_path):
    game = """
        deck: {jokers: 2}
        rules:
          split:
            steps: {hole: draw(2), burn: draw(1), board: draw(5), all: hole + board, hand: best_hand(all)}
          twice:
            steps:
              cards: draw(7)
              made: rung(best_hand(cards)) >= 5 and best_hand(cards) <= "Flush"
    """
    book = load(write_game(tmp_path, game)).book
    seven = odds("best_hand(draw(7))", book).outcomes
    assert odds_of(book, "split", {}, exact_only=True).outcomes == seven
    assert odds_of(book, "twice", {}, exact_only=True).outcomes[True] == sum(list(seven.values())[4:6])
    known = odds("best_hand(hole + draw(5))", book, hole="A♠ K♠").outcomes
    assert odds_of(book, "split", {"hole": "A♠ K♠"}, exact_only=True).outcomes == known != seven


def test_known_cards_leave_the_deck():
    held = PACK[:5]
    dealt = Counter(USUAL.best(held + some) for some in combinations(PACK[5:], 2))
    found = odds("best_hand(held, draw(2))", Rulebook(), held=" ".join(map(str, held)))
    assert found.outcomes == {hand: Fraction(ways, comb(47, 2)) for hand, ways in dealt.items()}


def test_three_dice_beat_two():
    given = {"Heron": {"oars": 3}, "Otter": {"oars": 2}}
    found = odds_of(load(NIGHT_FERRY).book, "race", given, parse("winner"))
    assert found.outcomes == {"Heron": Fraction(1009, 1206), "Otter": Fraction(197, 1206)}
    assert found.unresolved == 0


@pytest.mark.parametrize(
    ("sides", "percent"), [(4, "62.5"), (6, "75"), (8, "81.25"), (10, "85"), (12, "87.5")]
)
def test_the_better_of_two_exploding_dice_reaches_four(sides, percent):
    found = odds("highest(die!, d6!) >= 4", die=f"d{sides}")
    assert 0 < found.unresolved < 1e-9
    assert found.chance(True) == Fraction(percent) / 100
    assert sum(found.outcomes.values()) + found.unresolved == 1


def test_a_fresh_hand_of_seven(tmp_path):
    game = """
        deck: {jokers: 2, values: {Ace: 20, Joker: 25}}
        rules:
          play:
            given: [suit, score]
            steps:
              hand: draw(7)
              playable: only(hand, suit, "Joker")
              automatic: count(playable, "Ace", "Joker") > 0
              total: sum(keep_highest(playable, score))
    """
    book, given = load(write_game(tmp_path, game)).book, {"suit": "Spades", "score": 3}

    def chance(condition):
        return odds_of(book, "play", given, parse(condition), exact_only=True).chance()

    assert f"{float(chance('total == 0')):.1%} {float(chance('automatic')):.1%}" == "8.7% 34.6%"
    runs = [Scene(book, Seeded(seed), narrated=False).play("play", given) for seed in range(2000)]
    low, high = interval(sum(run.value("automatic") or run.value("total") > 15 for run in runs), len(runs))
    assert low < chance("automatic or total > 15") < high


@pytest.mark.parametrize(
    ("formula", "peer"),
    [
        ("9d8 > 11d6", lambda: 9 @ icepool.d8 > 11 @ icepool.d6),
        ("20d10kh3", lambda: icepool.d10.highest(20, 3)),
        ("20d20kl10", lambda: icepool.d20.lowest(20, 10)),
        ("100d6", lambda: 100 @ icepool.d6),
        ("8dF * d4", lambda: (8 @ (icepool.d(3) - 2)) * icepool.d4),
        ("count_at_least(30d10, 8)", lambda: 30 @ (icepool.d10 >= 8)),
        ("roll(d4, d8)", lambda: icepool.d4 @ icepool.d8),
        ("reroll(6d6, 1, 2)", lambda: 6 @ icepool.d6.reroll([1, 2], depth=1)),
        ("lowest(3d6, 2d10, d20)", lambda: icepool.lowest(3 @ icepool.d6, 2 @ icepool.d10, icepool.d20)),
    ],
)
def test_dice_agree_with_icepool(formula, peer):
    die = peer()
    assert odds(formula).outcomes == {outcome: die.probability(outcome) for outcome in die}


@pytest.mark.parametrize(
    ("formula", "peer"),
    [
        ("3d6!", lambda die: 3 @ die),
        ("4d6!kh2", lambda die: die.highest(4, 2)),
        ("d6! - d6!", lambda d: d - d),
    ],
)
def test_explosions_agree_with_icepool(formula, peer):
    found, die = odds(formula), peer(icepool.d6.explode(depth=20))
    assert 0 < found.unresolved < 1e-9
    for outcome in die:
        assert -1e-14 < die.probability(outcome) - found.outcomes.get(outcome, 0) <= found.unresolved


@pytest.mark.parametrize("total", ["sum({})", "sum(keep_highest({}, 3))", 'count({}, "Hearts")'])
def test_two_draws_used_together_are_one_draw(tmp_path, total):
    steps = {"hole": "draw(2)", "board": "draw(5)", "total": total.format("board + hole")}
    book = load(write_game(tmp_path, f"rules: {{deal: {{steps: {steps}}}}}")).book
    assert odds_of(book, "deal", {}, exact_only=True) == odds(total.format("draw(7)"), book)
