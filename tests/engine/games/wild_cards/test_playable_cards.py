"""The YAML rule that says which cards may be played, and house rules that replace it."""

from itertools import combinations
from random import Random

import pytest

from rulepress.engine import Refused, RuleError, Scene, parse_card
from rulepress.engine.formulas.parser import parse
from rulepress.engine.games.wild_cards.plays import PlayRule
from rulepress.engine.odds import odds_of
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.generator import GameError, load
from support import write_game

PAIRS = """
    extends: wild-cards
    rules:
      playable cards:
        given: [cards, suit, laid down: "[]"]
        steps:
          pair in suit: size(laid_down) == 2 and count(laid_down, suit) == 1
          stands in: pair_in_suit and count(cards, laid_down) == 2
          playable: only(cards, suit, "Joker", laid_down) if stands_in else only(cards, suit, "Joker")
"""
ONE_FACE_CARD = """
    extends: wild-cards
    rules:
      playable cards:
        given: [cards, suit]
        refuses:
          the court never rides together: count(cards, "Jack", "Queen", "King") > 1
        steps:
          playable: only(cards, suit)
"""
HAND = "6♣ 6♦ 4♣ 2♣ K♥ 9♠ 3♠"


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("pairs"), PAIRS)).book


def try_clubs(book, script):
    return Scene(book).play("test", {"suit": "Clubs", "difficulty": 14, "Desperado": {"hand": HAND} | script})


def simulated_total(book, hand):
    player = book.policies["sensible"](book)
    given = {"suit": "Clubs", "difficulty": 99, "Desperado": {"hand": hand}}
    return Scene(book, Seeded(1), lambda side: player).play("test", given).value("total", "Desperado")


def test_a_laid_pair_turns_twelve_into_sixteen(pairs):
    trace = try_clubs(pairs, {"lays down": "6♣ 6♦", "plays": "6♣ 6♦ 4♣"})
    assert trace.value("total", "Desperado") == 16
    assert (simulated_total(load("wild-cards").book, HAND), simulated_total(pairs, HAND)) == (12, 16)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ({"plays": "6♣ 6♦"}, "6♦ cannot be played as Clubs"),
        ({"lays down": "6♣ 6♦", "plays": "6♦ 4♣"}, "6♦ cannot be played as Clubs"),
        ({"lays down": "6♣ 6♦", "plays": "6♣ 6♦ 4♣ 2♣"}, "no more than 3"),
        ({"lays down": "6♣ 4♣", "plays": "6♣"}, "only a poker hand"),
        ({"lays down": "6♣ 6♥", "plays": "6♣"}, "does not hold the 6♥"),
    ],
)
def test_the_twin_has_its_limits(pairs, script, reason):
    with pytest.raises(Refused, match=reason):
        try_clubs(pairs, script)


def test_a_pair_stays_on_the_table_and_is_not_replaced(pairs):
    scene, test = Scene(pairs), {"suit": "Clubs", "difficulty": 5}
    scene.play("test", test | {"Desperado": {"hand": HAND, "lays down": "6♣ 6♦", "plays": "2♣"}})
    assert len(scene.trace.value("drawn", "Desperado")) == 1
    assert scene.play("test", test | {"Desperado": {"plays": "6♣ 6♦"}}).value("total", "Desperado") == 12


def test_the_plays_offered_are_those_that_brute_force_finds(pairs):
    random, laid = Random(1), tuple(map(parse_card, ("6♣", "6♦")))
    others = [card for card in pairs.deck.cards if card not in laid]

    def is_legal(cards):
        return all(c.is_joker or c.suit == "Clubs" or (c is laid[1] and laid[0] in cards) for c in cards)

    for _ in range(30):
        hand = [*laid, *random.sample(others, 5)]
        expected = {cards for count in range(4) for cards in combinations(hand, count) if is_legal(cards)}
        assert set(PlayRule(pairs, "Clubs", 3, laid).plays(hand)) == expected


def test_fights_with_pairs_replay_from_their_record(pairs):
    for seed in range(8):
        given = {"method": "cards", "suit": "Clubs", "dealer agrees": "yes", "Desperado": {}, "Amos Bell": {}}
        scene = Scene(pairs, Seeded(seed), lambda side: at_random)
        scene.play("fight", given)
        for (side, step), script in scene.record.items():
            given[side][step] = script
        assert Scene(pairs).play("fight", given).sentences == scene.trace.sentences


def test_the_dealers_chances_stay_exact_and_follow_the_rule(pairs, tmp_path):
    def outright(book):
        odds = odds_of(book, "fresh hand", {"score": "2"}, parse("automatic"))
        assert odds.exact
        return odds.outcomes[True]

    tame = """
        extends: wild-cards
        rules: {playable cards: {given: [cards, suit], steps: {playable: "only(cards, suit)"}}}
    """
    assert outright(pairs) == outright(load("wild-cards").book)
    assert outright(load(write_game(tmp_path, tame)).book) * 54 == 7


def test_a_house_rule_may_refuse_a_play_in_its_own_words(tmp_path):
    book, hand = load(write_game(tmp_path, ONE_FACE_CARD)).book, "K♣ Q♣ 4♣ 2♣ K♥ 9♠ Red Joker"
    with pytest.raises(Refused, match="never rides together"):
        try_clubs(book, {"hand": hand, "plays": "K♣ Q♣"})
    assert simulated_total(book, hand) == 13 + 4 + 2


def test_a_rule_without_the_step_is_explained(tmp_path):
    rule = "extends: wild-cards\nrules: {playable cards: {given: [cards, suit], steps: {fine: size(cards)}}}"
    with pytest.raises((GameError, RuleError), match="playable"):
        try_clubs(load(write_game(tmp_path, rule)).book, {"plays": "6♣"})


def test_a_game_without_the_rule_plays_the_suit_and_jokers(tmp_path):
    house = "extends: wild-cards\nrules: {playable cards: {drop: yes}, fresh hand: {drop: yes}}"
    book = load(write_game(tmp_path, house)).book
    assert simulated_total(book, HAND) == 12
    assert simulated_total(book, "6♣ 6♦ 4♣ 2♣ K♥ 9♠ Red Joker") == 25


def test_a_low_ace_still_wins_outright_in_the_dealers_chances():
    usual, low = (load("wild-cards").trying(values).book for values in ({}, {"ace": 1}))
    chances = [
        odds_of(book, "fresh hand", {"score": "1"}, parse("automatic")).outcomes for book in (usual, low)
    ]
    assert chances[0] == chances[1]
