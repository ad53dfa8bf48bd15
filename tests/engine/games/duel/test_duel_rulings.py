"""Each rule of the duel, each ruling, and each option's alternative."""

import pytest
from duelling import beats, play

from rulepress.engine import Refused, RuleError

MISS = [1, 2]
HIT = [7, 1]


def shooter(pace, shot=MISS, **more):
    return {"pace": pace, "shot": shot, **more}


def showdown(board, ann, bob="2♠ 3♦", options=None):
    trace = play(
        "reach",
        options,
        board=board,
        Ann={"hole": ann, "pace": "speed", "calls at": len(board.replace("Red Joker", "J").split())},
        Bob={"hole": bob, "pace": "speed"},
    )
    return trace.value("hand", "Ann").name, trace.value("hand", "Bob").name


def test_the_lower_total_flinches_and_needs_no_success():
    trace = play("face off", Ann={"face off": [3, 1]}, Bob={"face off": [1, 2]})
    assert trace.value("flinched") == "Bob"


def test_a_raise_or_a_critical_failure_in_the_face_off_changes_nothing_more():
    trace = beats(
        ("face off", {"Ann": {"face off": [8, 7, 1]}, "Bob": {"face off": [1, 1]}}),
        ("volley", {"Ann": shooter("accuracy"), "Bob": shooter("accuracy")}),
    )
    assert "that is a critical failure" in trace.sentences
    assert (trace.value("modifier", "Ann"), trace.value("modifier", "Bob")) == (0, -2)
    assert not trace.value("shaken", "Bob")


def test_duelists_may_use_different_skills_and_default_to_their_best():
    trace = play("face off", Ann={"face off": [5, 1]}, Bob={"intimidation": "d10", "face off": [9, 1]})
    assert (trace.value("skill", "Ann"), trace.value("skill", "Bob")) == ("Taunt", "Intimidation")


def test_each_tie_deals_a_card_and_is_rolled_again():
    trace = play("face off", Ann={"face off": [3, 1, 4, 1, 5, 1]}, Bob={"face off": [3, 1, 4, 1, 2, 1]})
    assert [len(trace.value("hole", side)) for side in ("Ann", "Bob")] == [4, 4]
    assert trace.value("flinched") == "Bob"


def test_ties_stop_dealing_before_the_board_runs_short():
    ties = [3, 1] * 30
    trace = play("face off", Ann={"face off": [*ties, 5, 1]}, Bob={"face off": [*ties, 2, 1]})
    assert [len(trace.value("hole", side)) for side in ("Ann", "Bob")] == [24, 24]


def test_or_a_tie_leaves_nobody_flinching():
    trace = beats(
        ("face off", {"Ann": {"face off": [3, 1]}, "Bob": {"face off": [3, 1]}, "lot": "Bob"}),
        ("volley", {"Ann": shooter("accuracy"), "Bob": shooter("accuracy")}),
        options={"tied face off": "nobody flinches"},
    )
    assert trace.value("flinched") == "nobody"
    assert len(trace.value("hole", "Ann")) == 3
    assert next(line for line in trace.sentences if "goes for" in line) == "Bob goes for accuracy"
    assert trace.value("modifier", "Ann") == trace.value("modifier", "Bob") == 0


def test_a_benny_can_turn_the_face_off_and_keeps_the_better_roll():
    trace = play(
        "face off",
        Ann={"face off": [2, 1, 7, 1], "rerolls face off": "yes"},
        Bob={"face off": [5, 1, 1, 2], "rerolls face off": "yes"},
    )
    assert (trace.value("face_off", "Ann"), trace.value("face_off", "Bob")) == (7, 5)
    assert (trace.value("flinched"), trace.value("bennies", "Ann")) == ("Bob", 2)


def test_the_duelist_edge_deals_a_card_for_each_point_of_grit():
    trace = play(
        "face off", Ann={"duelist": True, "grit": 3, "face off": HIT}, Bob={"grit": 3, "face off": MISS}
    )
    assert [len(trace.value("hole", side)) for side in ("Ann", "Bob")] == [5, 2]


@pytest.mark.parametrize(
    ("calls", "cards", "caller"),
    [(["yes"], 3, "Ann"), (["no", "yes"], 4, "Ann"), (["no", "no"], 5, "nobody")],
)
def test_a_call_ends_the_deal_for_both(calls, cards, caller):
    trace = play("board", board=["2♠", "5♥", "9♦", "J♣", "K♠"][:cards], Ann={"calls": calls}, Bob={})
    assert (trace.value("called_at"), trace.value("called_at", "Bob")) == (cards, cards)
    assert trace.value("caller") == caller


def test_whoever_flinched_is_asked_first_and_declares_first_and_all_declare_before_any_show():
    side = {"calls at": 3, "pace": "speed"}
    trace = play(
        "reach", flinched="Bob", board="2♠ 5♥ 9♦", Ann=side | {"hole": "2♥ K♠"}, Bob=side | {"hole": "3♥ Q♠"}
    )
    assert trace.sentences[-5:] == [
        "Bob calls the shot",
        "Bob goes for speed",
        "Ann goes for speed",
        "Bob shows High Card",
        "Ann shows Pair",
    ]


def test_a_hand_is_any_five_or_must_use_the_hole():
    cards = "4♣ 7♣ 9♣ J♣ K♣", "K♦ 8♥"
    assert showdown(*cards) == ("Flush", "Flush")
    assert showdown(*cards, options={"making a hand": "use the hole"}) == ("Pair", "High Card")


def test_a_board_joker_serves_each_differently_and_may_copy_a_held_card():
    assert showdown("9♠ 9♥ Red Joker 8♥ 7♦", "9♦ 9♣", "8♠ 2♦") == ("Five of a Kind", "Full House")


@pytest.mark.parametrize(("top", "hand"), [("straight flush",) * 2, ("five of a kind",) * 2])
def test_cards_that_make_both_take_the_top_of_the_ladder_in_use(top, hand):
    trace = play(
        "reach",
        {"top hand": top},
        board="9♥ 9♠ 9♦ 8♥ 7♥",
        Ann={"hole": "Red Joker, Black Joker", "pace": "speed"},
        Bob={"hole": "2♠ 3♦", "pace": "speed"},
    )
    assert (trace.value("hand", "Ann").name.lower(), trace.value("hand", "Ann").rung) == (hand, 10)


@pytest.mark.parametrize(
    ("board", "hole", "hand"),
    [
        ("3♣ 4♦ 5♥", "A♥ 2♥", "Straight"),
        ("10♣ J♦ Q♥", "A♥ K♥", "Straight"),
        ("Q♣ K♦ 3♥", "A♥ 2♥", "High Card"),
        ("10♥ J♥ Q♥", "A♥ K♥", "Straight Flush"),
    ],
)
def test_aces_are_high_or_low_and_a_royal_is_nothing_more(board, hole, hand):
    assert showdown(board, hole)[0] == hand


@pytest.mark.parametrize(
    ("own", "other", "options", "dice"),
    [
        ("Flush", "Two Pair", {}, 3),
        ("Two Pair", "Flush", {}, 0),
        ("Pair", "Pair", {}, 0),
        ("Straight Flush", "High Card", {}, 9),
        ("Straight Flush", "Five of a Kind", {}, 1),
        ("Straight Flush", "Five of a Kind", {"top hand": "five of a kind"}, 0),
        ("Two Pair", "Pair", {}, 1),
        ("Two Pair", "Pair", {"high pairs": "jacks or better"}, 2),
    ],
)
def test_a_bonus_die_for_each_rung(own, other, options, dice):
    ann = shooter("speed", HIT, hand=own, damage=[1] * (2 + dice))
    trace = play("volley", options, Ann=ann, Bob=shooter("speed", hand=other))
    assert (trace.value("hand_dice", "Ann"), trace.value("damage", "Ann")) == (dice, 3 + dice)


@pytest.mark.parametrize(
    ("pace", "flinched", "quick", "modifier"),
    [
        ("speed", "Bob", False, -2),
        ("speed", "Ann", False, -4),
        ("speed", "Ann", True, -2),
        ("speed", "Bob", True, 0),
        ("accuracy", "Bob", False, 0),
        ("accuracy", "Ann", True, -2),
    ],
)
def test_the_penalties_of_the_draw(pace, flinched, quick, modifier):
    trace = play("volley", flinched=flinched, Ann=shooter(pace, quick_draw=quick), Bob=shooter("speed"))
    assert trace.value("modifier", "Ann") == modifier


def test_flinching_gives_no_earlier_shot():
    trace = play("volley", flinched="Bob", Ann=shooter("speed"), Bob=shooter("accuracy"))
    assert [line for line in trace.sentences if "fires" in line] == ["Ann fires at Bob", "Bob fires at Ann"]


@pytest.mark.parametrize("pace", ["speed", "accuracy"])
def test_shots_at_one_pace_are_simultaneous(pace):
    deadly = shooter(pace, HIT, damage=[6, 6, 6, 1, 1])
    trace = play("volley", Ann=deadly, Bob=deadly)
    assert trace.value("modifier", "Ann") == trace.value("modifier", "Bob")
    assert [trace.value(name) for name in ("winner", "ending", "exchange", "rounds")] == [
        "nobody",
        "both fall",
        "both fall",
        0,
    ]


def test_the_fallen_do_not_fire_back():
    trace = play("volley", Ann=shooter("speed", HIT, damage=[6, 6, 6, 1, 1]), Bob={"pace": "accuracy"})
    assert [trace.value(name) for name in ("winner", "ending", "exchange")] == [
        "Ann",
        "won on the draw",
        "one falls",
    ]


def test_the_shaken_fire_back_with_their_new_wounds():
    trace = play("volley", Ann=shooter("speed", HIT, damage=[5, 4]), Bob=shooter("accuracy"))
    assert trace.value("shaken", "Bob")
    assert (trace.value("modifier", "Bob"), trace.value("exchange")) == (-1, "nobody falls")


@pytest.mark.parametrize(
    ("bob", "fires"),
    [
        ({}, False),
        ({"shakes it off": "yes", "shot": MISS}, True),
        ({"soaks": "yes", "soak": [4, 1], "shot": MISS}, True),
        ({"soaks": "yes", "soak": MISS}, False),
    ],
)
def test_or_being_shaken_stops_the_shot_unless_it_is_cleared(bob, fires):
    options = {"shaken at the draw": "loses the shot"}
    trace = play("volley", options, Ann=shooter("speed", HIT, damage=[5, 4]), Bob={"pace": "accuracy"} | bob)
    assert ("Bob fires at Ann" in trace.sentences) == fires


def test_a_benny_saves_the_shot_of_one_who_came_shaken():
    bob = shooter("accuracy", shaken="yes") | {"shakes it off": "yes"}
    trace = play("volley", {"shaken at the draw": "loses the shot"}, Ann=shooter("speed"), Bob=bob)
    assert "Bob fires at Ann" in trace.sentences


def test_a_failed_soak_is_told_as_one():
    assert "Ann fails to soak it" in play("hit", Ann={"takes": 9, "soaks": "yes", "soak": MISS}).sentences


@pytest.mark.parametrize(("shot", "dice"), [([7, 1], 0), ([1, 6, 2], 1), ([8, 8, 5, 1], 1)])
def test_any_number_of_raises_adds_one_die(shot, dice):
    trace = play("volley", Ann=shooter("accuracy", shot, damage=[1] * (2 + dice)), Bob=shooter("speed"))
    assert trace.value("extra", "Ann").size == dice


def test_a_joker_in_the_duel_adds_nothing_to_the_shot():
    trace = play(
        "volley",
        board="2♠ 5♥ 9♦ J♣ K♠",
        Ann=shooter("accuracy", hole="Red Joker, 7♣"),
        Bob=shooter("accuracy", hole="3♣ 7♦"),
    )
    assert trace.value("modifier", "Ann") == 0


@pytest.mark.parametrize(
    ("damage", "was_shaken", "wounds", "is_shaken"),
    [
        *[(4, False, 0, False), (5, False, 0, True), (8, False, 0, True), (9, False, 1, True)],
        *[(4, True, 0, True), (5, True, 1, True), (12, True, 1, True), (13, True, 2, True)],
    ],
)
def test_damage_against_toughness(damage, was_shaken, wounds, is_shaken):
    trace = play("hit", Ann={"takes": damage, "shaken": was_shaken})
    assert (trace.value("wounds", "Ann"), trace.value("shaken", "Ann")) == (wounds, is_shaken)


@pytest.mark.parametrize(("vigor", "armour", "toughness"), [("d4", 0, 4), ("d12", 1, 8), ("d8", 3, 8)])
def test_piercing_cancels_only_armour(vigor, armour, toughness):
    assert (
        play("hit", Ann={"takes": 1, "vigor": vigor, "armour": armour}).value("toughness", "Ann") == toughness
    )


@pytest.mark.parametrize(
    ("kind", "damage", "falls"),
    [("player", 20, False), ("villain", 21, True), ("extra", 8, False), ("extra", 9, True)],
)
def test_wild_cards_fall_at_the_fourth_wound_and_extras_at_the_first(kind, damage, falls):
    assert ("Ann is Incapacitated" in play("hit", Ann={"takes": damage, "kind": kind}).sentences) == falls


@pytest.mark.parametrize(
    ("soak", "wounds", "shaken"), [([4, 1], 3, True), ([5, 1], 2, True), ([6, 3, 1], 1, False)]
)
def test_soaking_counts_only_old_wounds_and_all_of_it_clears_shaken(soak, wounds, shaken):
    trace = play("hit", Ann={"wounds": 1, "shaken": True, "takes": 13, "soaks": "yes", "soak": soak})
    assert [trace.value(name, "Ann") for name in ("wounds", "shaken", "bennies")] == [wounds, shaken, 2]


def test_rounds_keep_wounds_and_shaken_but_not_hands_or_penalties_and_use_a_fresh_deck():
    first = {
        "flinched": "Ann",
        "board": "2♠ 5♥ 9♦ J♣ K♠",
        "Ann": shooter("speed", [8, 1, 1], hole="9♣ 9♥", damage=[1, 1, 1, 2, 3]),
        "Bob": shooter("accuracy", hole="3♣ 7♦"),
    }
    second = {
        "Ann": {"initiative": "9♣", "shot": HIT, "damage": [1, 1]},
        "Bob": {"initiative": "2♠", "recovery": [4, 1]},
    }
    trace = beats(("volley", first), ("round", second))
    assert (trace.value("modifier", "Ann"), trace.value("extra", "Ann").size) == (0, 0)
    assert (trace.value("modifier", "Bob"), trace.sentences[-1]) == (-1, "Bob stays Shaken")


@pytest.mark.parametrize(
    ("bob", "shaken", "fires"),
    [
        ({"recovery": MISS}, True, False),
        ({"recovery": HIT}, False, False),
        ({"recovery": [1, 6, 2], "shot": MISS}, False, True),
        ({"shakes it off": "yes", "shot": MISS}, False, True),
    ],
)
def test_recovering_from_shaken(bob, shaken, fires):
    trace = play(
        "round", Ann={"initiative": "K♠", "shot": MISS}, Bob={"initiative": "2♠", "shaken": True} | bob
    )
    assert (trace.value("shaken", "Bob"), "Bob fires at Ann" in trace.sentences) == (shaken, fires)


def round_of(ann, bob, **more):
    return "round", {
        "Ann": {"initiative": ann, "shot": MISS} | more,
        "Bob": {"initiative": bob, "shot": MISS},
    }


def test_a_joker_may_wait_and_adds_to_the_shot_and_its_damage():
    trace = beats(round_of("Red Joker", "2♠", acts_now="no", damage=[1, 1]))
    assert [line for line in trace.sentences if "fires" in line] == ["Bob fires at Ann", "Ann fires at Bob"]
    assert (trace.value("shot", "Ann"), trace.value("damage", "Ann")) == (4, 5)


def test_the_deck_is_shuffled_only_after_a_joker():
    with pytest.raises(RuleError, match="2♠ is dealt more often"):
        beats(round_of("K♠", "2♠"), round_of("Q♠", "2♠"))
    trace = beats(round_of("Red Joker", "2♠", shot=[1, 1]), round_of("Q♠", "2♠"))
    assert trace.value("modifier", "Ann") == 0


def test_among_three_only_a_tie_for_lowest_is_a_tie():
    trace = play(
        "face off", Ann={"face off": HIT}, Bob={"face off": [3, 1, 5, 1]}, Cal={"face off": [3, 1, 2, 1]}
    )
    assert [len(trace.value("hole", side)) for side in ("Ann", "Bob", "Cal")] == [2, 3, 3]
    assert trace.value("flinched") == "Cal"


def test_two_bullets_of_one_volley_each_meet_the_target_as_he_stood():
    graze = shooter("speed", HIT, target="Cal", damage=[2, 2])
    trace = play("volley", Ann=graze, Bob=graze, Cal=shooter("speed", target="Ann"))
    assert (trace.value("wounds", "Cal"), trace.value("shaken", "Cal")) == (0, True)


@pytest.mark.parametrize(
    ("rule", "given", "reason"),
    [
        ("board", {"Ann": {"calls at": 2}, "Bob": {}}, "called only with 3 to 5 cards"),
        ("board", {"Ann": {"calls at": 6}, "Bob": {}}, "called only with 3 to 5 cards"),
        ("board", {"Ann": {"duelist": True, "grit": 46}, "Bob": {}}, "the deck is too small"),
        ("hit", {"Ann": {"takes": 9, "soaks": "yes", "bennies": 0}}, "Ann has no benny to spend"),
        ("hit", {"Ann": {"takes": 5, "shakes it off": "yes", "kind": "extra"}}, "Ann has no benny to spend"),
        ("hit", {"Ann": {"takes": 9, "wounds": 4}}, "Ann is already Incapacitated"),
        ("hit", {"Ann": {"takes": 9, "vigor": "d7"}}, "the trait dice are d4, d6, d8, d10 and d12"),
        ("hit", {"Ann": {"takes": 9, "bullets": 7}}, "holds only 6 bullets"),
        ("reach", {"Ann": {"target": "Ann"}, "Bob": {}, "Cal": {}}, "Ann is not a foe"),
    ],
)
def test_refusals_give_their_reasons(rule, given, reason):
    with pytest.raises(Refused, match=reason):
        play(rule, **given)


def test_nothing_is_played_after_the_end():
    kill = {"Ann": shooter("speed", HIT, damage=[6, 6, 6, 1, 1]), "Bob": {"pace": "accuracy"}}
    with pytest.raises(Refused, match="the fight is already over"):
        beats(("volley", kill), ("round", {}))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"Ann": {}}, "needs 2 or more duelists"),
        ({"Ann": {"pace": "both"}, "Bob": {}}, 'unknown pace "both"'),
        ({"Ann": shooter("speed", HIT, hand="Flush"), "Bob": shooter("speed")}, '"hand" of Bob'),
        ({"board": "2♠ 5♥ 9♦ J♣ K♠", "Ann": shooter("speed"), "Bob": shooter("speed")}, '"hole" of Ann'),
    ],
)
def test_an_example_cannot_leave_out_what_matters(given, message):
    with pytest.raises(RuleError, match=message):
        play("volley", **given)
