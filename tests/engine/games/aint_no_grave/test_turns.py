"""The deal, the order, ties and interrupts."""

import pytest
from gunfighting import STRAIGHT, act, beats, book_with, in_order, refusal, turn

from rulepress.engine import Refused, RuleError, Scene


def waits(card):
    return {"plays": card, "does": "wait"}


def test_two_packs_and_their_jokers_deal_26_hands_and_no_more():
    cards = book_with().deck.cards
    assert (len(cards), sum(card.is_joker for card in cards)) == (108, 4)
    crowd = {f"Foe {n}": {} for n in range(25)}
    assert act(Ann=waits("2♥"), **crowd).value("deck") == 108
    with pytest.raises(RuleError, match="too few cards to deal Foe 24 in"):
        act(Ann=waits("2♥"), Bob={}, **crowd)


def test_a_card_comes_twice_but_not_three_times():
    with pytest.raises(RuleError, match="dealt more often than the deck holds"):
        turn(Ann=waits("2♥"), Bob=waits("2♥"), Cal=waits("2♥"))


def test_jokers_go_first_and_aces_last():
    trace = turn(Ann=waits("A♠"), Bob=waits("Joker"), Cal=waits("K♠"), Dee=waits("2♥"))
    assert trace.value("order") == ("Bob", "Cal", "Dee", "Ann")


def test_suits_break_no_ties():
    assert "Ann and Bob act together" in turn(Ann=waits("7♠"), Bob=waits("7♣")).sentences


@pytest.mark.parametrize(("choice", "place"), [("highest", 3), ("lowest", 2)])
def test_only_cards_from_the_hand_set_the_place(choice, place):
    trace = act({"several cards": choice}, **STRAIGHT, Ann={"plays": "2♣ 3♥", "does": "rest"})
    assert trace.value("initiative", "Ann") == place


def test_an_empty_hand_passes_and_cannot_move():
    assert "Ann has no cards, and passes" in turn(Ann={"cards left": 0}, Bob=waits("2♥")).sentences
    with pytest.raises(RuleError, match='"moves" is left over'):
        turn(Ann={"cards left": 0, "moves": "porch"}, Bob=waits("2♥"))


def test_an_empty_hand_may_draw_instead():
    trace = turn({"empty hand": "draw"}, Ann={"cards left": 0, **waits("9♥")})
    assert in_order(trace, "Ann draws 1 card", "Ann waits")


def test_a_new_round_renews_the_cards_but_keeps_chips_wounds_and_cover():
    last_turn = {
        "river": "2♦ 5♠ 9♥ K♣",
        "Ann": {"plays": "8♠", "toss": "left arm"},
        "Bob": {"zone": "porch", "grit": 1, "plays": "3♦", "does": "take cover"},
    }
    trace = beats(last_turn, {"river": "2♦", "Ann": waits("8♠"), "Bob": waits("4♥")}, rule="turn")
    assert (trace.value("round"), trace.value("dealer"), trace.value("deck")) == (2, "Bob", 107)
    assert (str(trace.value("river")), len(trace.value("hand", "Ann"))) == ("2♦", 3)
    assert trace.value("ammo", "Ann") == 5
    bob = [trace.value(name, "Bob") for name in ("grit", "wounds", "zone")]
    assert (bob, str(trace.value("cover", "Bob"))) == ([1, ("left arm",), "porch"], "3♦")


def test_the_fallen_lose_their_action():
    trace = act(Ann={"plays": "K♠", "at": "Bob", "toss": "head"}, Bob={"plays": "2♠"}, Cal={})
    assert in_order(trace, "Bob is dead", "Bob loses the action")
    assert trace.value("ammo", "Bob") == 6


def test_a_tie_can_kill_both():
    trace = act(Ann={"plays": "9♠", "toss": "head"}, Bob={"plays": "9♠", "toss": "torso"})
    assert (trace.value("ending"), trace.value("winner")) == ("both fall", "nobody")


@pytest.mark.parametrize(
    "answer",
    [
        {"plays": "9♦", "does": "run", "then moves": "back room"},
        {"plays": "9♦", "does": "take cover"},
        {"plays": "9♣", "does": "grapple"},
        {"plays": "9♥", "does": "wait", "moves": "saloon"},
    ],
)
def test_nothing_tied_stops_a_tied_shot(answer):
    trace = act(Bob={"zone": "porch", **answer}, Ann={"zone": "porch", "plays": "9♠", "toss": "head"})
    assert trace.value("status", "Bob") == "dead"


def test_tied_grit_comes_too_late_to_graze():
    bob = {"grit": 0, "plays": "9♥", "does": "rest", "grazes": True}
    assert "too little grit" in refusal(act, Bob=bob, Ann={"plays": "9♠", "toss": "head"})


def test_tied_punches_meet_the_grit_that_was_there():
    punch = {"team": "pals", "plays": "9♣", "does": "punch"}
    trace = act(Ann=punch, Bob=punch, Cal={"grit": 1})
    assert (trace.value("grit", "Cal"), trace.value("status", "Cal")) == (0, "fighting")


def test_one_cover_card_stops_every_tied_shot():
    shot = {"team": "pals", "plays": "9♠", "toss": "cover and torso"}
    trace = act(Ann=shot, Bob=shot, Cal={"cover": "2♦"})
    assert (trace.value("status", "Cal"), trace.value("cover", "Cal")) == ("fighting", ())


def test_a_tied_shot_meets_cover_that_another_strips():
    ann = {"team": "pals", "plays": "4♥ 9♥", "does": "strip cover", "toss": "miss"}
    bob = {"team": "pals", "plays": "9♠", "toss": "cover and torso"}
    trace = act(river="2♥ J♥ Q♥", Ann=ann, Bob=bob, Cal={"cover": "2♦"})
    assert (trace.value("status", "Cal"), trace.value("cover", "Cal")) == ("fighting", ())


def test_a_tied_wound_does_not_force_the_next_chip_into_the_torso():
    shot = {"team": "pals", "plays": "9♠", "toss": "torso and left arm"}
    trace = act(Ann=shot, Bob=shot, Cal={"chooses": ["left arm", "left arm"]})
    assert (trace.value("status", "Cal"), trace.value("wounds", "Cal")) == ("fighting", ("left arm",))


def test_a_tied_attacker_is_told_to_set_off_before_the_blow():
    trace = act(Ann={"plays": "9♣", "moves": "porch", "does": "punch"}, Bob={"zone": "porch", **waits("9♥")})
    assert in_order(trace, "Ann makes for the porch", "Ann goes for Bob", "Ann moves to the porch")


def test_a_tied_move_slips_a_grapple():
    trace = act(Ann={"plays": "9♣", "does": "grapple"}, Bob={**waits("9♥"), "moves": "porch"})
    assert in_order(trace, "Ann grapples Bob", "Bob moves to the porch", "Bob slips out of Ann's grip")
    assert trace.value("holds", "Ann") == "nobody"


def test_a_counter_takes_no_grit_from_one_who_has_none():
    trace = act(Ann={"grit": 0, "plays": "2♣", "does": "punch"}, Bob={"counters": "9♣"})
    assert trace.sentences[-1] == "Ann has no grit left to lose"


def test_a_tied_shot_can_be_countered():
    bob = {"zone": "porch", **waits("9♥"), "counters": "2♦"}
    assert "the chip touches the 2♦" in act(Ann={"plays": "9♠", "toss": "cover"}, Bob=bob).sentences


def test_with_defence_first_tied_cover_is_in_time():
    bob = {"zone": "porch", "plays": "9♦", "does": "take cover"}
    trace = act({"ties": "defence first"}, Ann={"plays": "9♠", "toss": "cover"}, Bob=bob)
    assert in_order(trace, "Bob takes cover with the 9♦", "the chip touches the 9♦")


def test_an_interrupted_action_goes_on_if_it_still_can():
    ann = {"plays": "2♣ 3♥", "interrupts": True, "does": "shoot", "toss": "right arm"}
    trace = act(**STRAIGHT, Ann=ann, Bob={"plays": "K♠", "toss": "miss"})
    assert in_order(trace, "Ann cuts in on Bob", "Ann shoots at Bob", "Bob tosses with the other hand")
    assert trace.sentences.count("Ann uses Greased Lightning") == 1


def test_an_interrupt_can_wait_for_its_own_place():
    trace = act(**STRAIGHT, Ann={"plays": "2♣ 3♥", "does": "reload"}, Bob={"plays": "K♠", "toss": "miss"})
    assert in_order(trace, "Bob misses", "Ann reloads to 6 ammo")


def test_an_interrupt_beats_a_tie():
    ann = {"plays": "2♣ 3♥", "interrupts": True, "does": "shoot", "toss": "head"}
    assert act(**STRAIGHT, Ann=ann, Bob={"plays": "3♠"}).value("winner") == "Ann"


def test_someone_hobbled_by_an_interrupt_pays_for_the_move_or_stays():
    ann = {"plays": "2♣ 3♥", "interrupts": True, "does": "shoot", "toss": "left leg"}
    bob = {**waits("K♥"), "moves": "porch"}
    assert "Bob discards 7♣ to move" in act(**STRAIGHT, Ann=ann, Bob={**bob, "discards": "7♣"}).sentences
    assert act(**STRAIGHT, Ann=ann, Bob={**bob, "cards left": 1}).value("zone", "Bob") == "street"


def test_an_interrupt_from_the_hand_is_an_extra_play():
    ann = {"plays": "9♥", "interrupts": "2♣ 3♥", "does": ["punch", "reload"]}
    trace = act({"interrupting": "from the hand"}, **STRAIGHT, Ann=ann, Bob=waits("K♥"))
    assert in_order(trace, "Bob loses 1 grit", "Bob waits", "Ann reloads to 6 ammo")
    assert len(trace.value("hand", "Ann")) == 1


def test_a_turn_can_be_tried_again_after_a_refusal():
    scene = Scene(book_with())
    with pytest.raises(Refused):
        scene.play("turn", {"river": "2♦", "Ann": {"hand": "9♠ 8♥ 4♣ 3♣", "ammo": 0, "plays": "9♠"}})
    trace = scene.play("turn", {"Ann": {"plays": "8♥", "does": "reload"}})
    assert (trace.value("turn"), str(trace.value("hand", "Ann"))) == (1, "3♣ 4♣ 9♠")
