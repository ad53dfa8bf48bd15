"""Poker hands, the techniques that they unlock, and techniques as data."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from gunfighting import FLUSH, FULL_HOUSE, ROYAL, STRAIGHT_FLUSH, act, beats, book_with, in_order, refusal

from rulepress.engine import Scene
from rulepress.engine.games.aint_no_grave.settings import settings_of
from rulepress.generator import load
from support import run, write_game

RUNS = [set(range(low, low + 5)) for low in range(2, 11)] + [{14, 2, 3, 4, 5}]


def hands_by_counting(cards):
    """What exactly these cards make, with no Jokers among them."""
    ranks = [card.rank for card in cards]
    sets = sorted(Counter(ranks).values())
    is_five = len(cards) == 5
    is_run, is_flush = is_five and set(ranks) in RUNS, is_five and len({card.suit for card in cards}) == 1
    made = {
        "Pair": sets == [2],
        "Two Pair": sets == [2, 2],
        "Three of a Kind": sets == [3],
        "Straight": is_run,
        "Flush": is_flush,
        "Full House": sets == [2, 3],
        "Four of a Kind": sets == [4],
        "Straight Flush": is_run and is_flush,
        "Royal Flush": is_run and is_flush and min(ranks) == 10,
    }
    return {hand for hand, holds in made.items() if holds}


def subsets(cards):
    return [some for size in range(len(cards) + 1) for some in combinations(cards, size)]


def test_the_techniques_on_offer_match_brute_force():
    book, random, seen = book_with(), Random(4), set()
    techniques = settings_of(book).usual_techniques
    pile = [c for c in book.deck.cards if c.rank >= 9 and c.suit in ("Spades", "Hearts")]
    for _ in range(150):
        cards = random.sample(pile, 8)
        hand, river = cards[:4], cards[4 : random.randint(5, 8)]
        offers = techniques.offers(hand, river)
        for own in subsets(hand)[1:]:
            expected = {name for shared in subsets(river) for name in hands_by_counting(own + shared)}
            assert {one.hand for one in offers.get(own, ())} == expected
            assert {one.hand for one in techniques.made_by(own, river)} == expected
            seen |= expected
    assert len(seen) == 9


def hand_of(river, plays, does, changes=None):
    return act(changes, river=river, Ann={"plays": plays, "does": does}, Bob={}).value("poker_hand", "Ann")


def test_three_fives_restore_both_grit_and_ammo():
    trace = act(river="5♠", Ann={"grit": 0, "ammo": 0, "plays": "5♥ 5♣"})
    assert [trace.value(name, "Ann") for name in ("technique", "grit", "ammo")] == ["Catch Your Breath", 3, 6]


def test_a_player_may_name_a_lesser_hand_or_the_suit():
    assert hand_of("5♠", "5♥ 5♣", "Thrillin' Heroics") == "Pair"
    assert "Ann is full of grit already" in act(river="5♠", Ann={"plays": "5♥", "does": "rest"}).sentences


def test_the_river_is_shared_and_its_joker_is_wild_for_all():
    pair = {"does": "Thrillin' Heroics"}
    trace = act(river="Joker", Ann={"plays": "5♥", **pair}, Bob={"plays": "K♣", **pair})
    assert trace.value("poker_hand", "Ann") == trace.value("poker_hand", "Bob") == "Pair"


def test_twin_cards_pair_and_both_count_in_a_flush():
    assert hand_of("5♥", "5♥", "Thrillin' Heroics") == "Pair"
    trace = act(river="2♥ 2♥ 9♥", Ann={"plays": "9♥ K♥", "does": "ricochet", "toss": "miss"}, Bob={})
    assert trace.value("poker_hand", "Ann") == "Flush"


def test_five_of_a_kind_is_played_as_four():
    trace = act(river="7♣ 7♣ 7♥", Ann={"plays": "7♠ 7♦", "toss": "miss"}, Bob={})
    assert trace.value("technique", "Ann") == "Fan the Hammer"


def test_an_ace_goes_at_either_end_of_a_straight_but_not_in_the_middle():
    assert hand_of("2♦ 3♠ 4♥ 5♣", "A♥", "Greased Lightning: rest") == "Straight"
    assert hand_of("10♦ J♠ Q♥ K♣", "A♥", "Greased Lightning: rest") == "Straight"
    assert "do not make" in refusal(hand_of, "Q♦ K♠ 2♥ 3♣", "A♥", "Greased Lightning: rest")


def test_with_aces_always_low_a_royal_runs_from_nine():
    low = {"aces in hands": "always low"}
    assert hand_of("10♦ J♦ Q♦ K♦", "9♦", "Dead to Rights", low) == "Royal Flush"
    assert "do not make" in refusal(hand_of, "10♦ J♦ Q♦ K♦", "A♦", "Dead to Rights", low)


def test_fast_draw_leaves_cover_and_grazes_alone():
    def fast(toss, **bob):
        return act(river="8♦ 3♠", Ann={"plays": "8♥ 3♣", "toss": toss}, Bob=bob).value("status", "Bob")

    assert fast("cover and head", cover="2♦") == fast("head", grazes=True) == "fighting"


def test_trick_shot_strips_cover_but_not_a_counter():
    bob = {"zone": "porch", "cover": "3♦", "counters": "8♦"}
    trace = act(**FLUSH, Ann={"plays": "4♥ J♥", "does": "strip cover", "toss": "cover"}, Bob=bob)
    assert in_order(trace, "Bob's cover is gone", "the chip touches the 8♦")


def test_trick_shot_does_one_thing_or_the_other():
    hidden, ann = {"zone": "back room", "cover": "3♦"}, {"plays": "4♥ J♥", "toss": "cover"}
    assert "the chip touches the 3♦" in act(**FLUSH, Ann={**ann, "does": "ricochet"}, Bob=hidden).sentences
    assert refusal(act, **FLUSH, Ann={**ann, "does": "strip cover"}, Bob=hidden) == "Ann can see no enemy"


def dead_eye(toss, changes=None, **bob):
    return act(changes, **FULL_HOUSE, Ann={"plays": "10♥ 6♦", "calls": "head", "toss": toss}, Bob=bob)


def test_dead_eye_bars_a_graze_only_if_the_called_part_is_touched():
    assert refusal(dead_eye, "head", grazes=True) == "this hit cannot be made a graze"
    assert dead_eye("torso", grazes=True).value("grazes", "Bob") == ("torso",)


def test_dead_eye_may_move_any_hit_to_the_called_part():
    any_hit = {"called shots": "any hit"}
    assert dead_eye("left leg", any_hit).value("wounds", "Bob") == ("head",)
    assert dead_eye("miss", any_hit).value("wounds", "Bob") == ()


def test_fan_the_hammer_lets_each_target_counter():
    ann = {"plays": "7♠ 7♦", "at": ["Bob", "Cal"], "toss": ["cover", "cover"]}
    diver = {"zone": "porch", "counters": "2♦"}
    trace = act(river="7♣ 7♥", Ann=ann, Bob=diver, Cal=diver)
    assert (trace.value("ammo", "Ann"), trace.value("grit", "Bob"), trace.value("grit", "Cal")) == (4, 2, 2)


def test_ace_in_the_hole_ignores_cover_and_spends_ammo():
    trace = act(**STRAIGHT_FLUSH, Ann={"plays": "5♠ 8♠", "calls": "head"}, Bob={"cover": "2♦"})
    assert (trace.value("status", "Bob"), trace.value("ammo", "Ann")) == ("dead", 5)


def test_a_gun_that_was_shot_away_must_be_fetched():
    disarming = {**STRAIGHT_FLUSH, "Ann": {"plays": "5♠ 8♠", "calls": "gun"}, "Bob": {}}
    shooting = {"Bob": {"plays": "2♠", "toss": "miss"}}
    assert refusal(beats, disarming, shooting) == "Bob has no gun in hand"
    assert "Bob misses" in beats(disarming, {"Bob": {"plays": "3♥", "does": "fetch gun"}}, shooting).sentences


@pytest.mark.parametrize(
    ("agrees", "wastes", "status"),
    [(True, False, "sworn"), (True, True, "dead"), (False, True, "dead"), (False, False, "fighting")],
)
def test_dead_to_rights_reaches_those_whom_the_marshal_names(agrees, wastes, status):
    ann, marshal = {"plays": "J♦ A♦", "wastes": wastes}, {"cornered": ["Bob"]}
    trace = act(**ROYAL, marshal=marshal, Ann=ann, Bob={"zone": "saloon", "agrees": agrees}, Cal={})
    assert (trace.value("status", "Bob"), trace.value("status", "Cal")) == (status, "fighting")


def house_rules(folder, row):
    return write_game(folder, f"extends: aint-no-grave\ntables:\n  knife work:\n    Slice: {row}\n")


def test_a_new_set_needs_no_python(tmp_path):
    house_rules(tmp_path, "{hand: Pair, cut: 1, effects: [punch: cut + 1, at range, extra zones: 1]}")
    ann = {"techniques": "knife work", "plays": "2♣ 2♠", "then moves": "saloon"}
    trace = Scene(load(tmp_path).book).play("action", {"Ann": ann, "Bob": {"zone": "rooftop"}})
    assert in_order(trace, "Ann uses Slice", "Bob loses 2 grit", "Ann moves to the saloon")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("{hand: Pair, effects: [shot]}", 'did you mean "shoot"?'),
        ("{hand: Pear, effects: [shoot]}", '"Pear" is no poker hand'),
        ("{hand: Pair, effects: [punch]}", '"punch" needs an amount'),
        ("{hand: Pair, effects: [shoot: 2]}", '"shoot" takes no amount'),
        ("{hand: Pair, effects: [punch: lots]}", 'unknown name "lots"'),
        ("{hand: Pair, effects: [draw: -1]}", "cannot be less than 0"),
        ("{hand: Pair, effects: [no graze]}", '"no graze" changes another effect'),
        ("{hand: Pair, effects: [shoot, grapple]}", "cannot be done together"),
        ("{hand: Pair, effects: [reload, reload]}", "listed twice"),
        ("{hand: Pair, effects: [shoot], ways: {a: [shoot]}}", "needs either `effects`, or `ways`"),
    ],
)
def test_a_wrong_technique_is_reported_once_with_its_line(tmp_path, row, message):
    ran = run("check", house_rules(tmp_path, row))
    assert (ran.status, ran.said.count(message)) == (2, 1)
    assert "game.yaml:6:" in ran.said
