"""Objectives, minor foes, and scenes that grow with the number of players."""

import pytest
from gunfighting import act, beats, book_with, in_order, refusal

from rulepress.engine import RuleError, Scene
from rulepress.engine.runtime.chance import Seeded

WORK = {"plays": "2♥", "does": "improvise"}
WAIT = {"plays": "3♥", "does": "wait"}


def job(**more):
    return {"objective": {"team": "Ann", "zone": "street", "cards": 2, **more}}


def fight(given, seed=1, changes=None):
    book = book_with(changes)
    sensible = book.policies["sensible"](book)
    return Scene(book, Seeded(seed), lambda side: sensible).play("fight", given)


def test_the_last_card_of_the_job_wins_the_fight():
    trace = beats({"marshal": job(), "Ann": WORK, "Bob": {"zone": "porch"}}, {"Ann": WORK})
    assert in_order(trace, "Ann works at the job", "Ann works at the job", "the job is done")
    assert (trace.value("winner"), trace.value("ending")) == ("Ann", "job done")


@pytest.mark.parametrize(("ann", "bob"), [("street", "street"), ("stable", "porch")])
def test_no_work_is_done_beside_an_enemy_or_elsewhere(ann, bob):
    assert act(marshal=job(), Ann={**WORK, "zone": ann}, Bob={"zone": bob}).value("work_left") == 2


def test_time_runs_out_at_the_end_of_the_round():
    first = {"marshal": job(rounds=1), "river": "2♦ 5♠ 9♥", "Ann": WAIT, "Bob": WAIT}
    assert "time runs out" not in beats(first, rule="turn").sentences
    trace = beats(first, {"Ann": WORK, "Bob": WORK}, rule="turn")
    assert (trace.value("winner"), trace.value("ending"), trace.stalled) == ("Bob", "too late", False)


@pytest.mark.parametrize("wrong", [{"cards": 0}, {"rounds": 0}, {"team": "Cal"}, {"zone": "moon"}, {"x": 1}])
def test_a_faulty_objective_is_an_error(wrong):
    with pytest.raises(RuleError):
        act(marshal=job(**wrong), Ann=WORK, Bob={})


def test_a_fight_that_cannot_end_is_a_stall():
    apart = {"map": {"here": {}, "there": {}}, "Ann": {"zone": "here"}, "Bob": {"zone": "there"}}
    assert fight(apart, changes={"round cap": 2}).stalled


def test_any_wound_or_punch_puts_a_minor_foe_out():
    minor = {"minor": "yes"}
    assert act(Ann={"plays": "9♠", "toss": "left leg"}, Bob=minor).value("status", "Bob") == "knocked out"
    assert act(Ann={"plays": "9♣", "does": "punch"}, Bob=minor).value("status", "Bob") == "knocked out"
    grazing = {"Ann": {"plays": "9♠", "toss": "head"}, "Bob": {**minor, "grazes": "yes"}}
    assert refusal(act, {"graze cost": 0}, **grazing) == "this hit cannot be made a graze"


def test_a_minor_foe_plays_one_fresh_card_a_turn_and_nothing_else():
    for seed in range(10):
        trace = fight({"Ann": {}, "Bob": {"minor": "yes", "zone": "porch"}}, seed)
        said = [sentence for sentence in trace.sentences if sentence.startswith("Bob ")]
        assert not [s for s in said if " uses " in s or " spends " in s or "passes" in s or "regains" in s]
        assert (trace.value("ammo", "Bob"), trace.value("hand", "Bob")) == (6, ())


def test_a_character_joins_only_with_enough_players():
    cal = {"joins at": 4, "team": "Bob", "zone": "porch"}
    for marshal, is_there in (({"players": 3}, False), ({"players": 4}, True), ({}, True)):
        trace = act(marshal=marshal, Ann=WAIT, Bob={}, Cal=cal)
        assert (("Cal", "zone") in trace.latest) == is_there


def test_a_zone_can_set_the_pose():
    shot = {"plays": "9♠", "toss": {"x": 0, "y": 225}}
    for pose, is_missed in (("standing", False), ("crouching", True)):
        assert ("Ann misses" in act(map={"roof": {"pose": pose}}, Ann=shot, Bob={}).sentences) == is_missed


def test_the_sensible_player_holds_its_post_works_at_a_job_and_grapples():
    given = {"marshal": job(zone="saloon", rounds=3), "Ann": {"zone": "stable"}, "Bob": {"zone": "saloon"}}
    said = [sentence for seed in range(25) for sentence in fight(given, seed).sentences]
    assert {"Ann moves to the porch", "Bob grapples Ann"} <= set(said)
    assert "Bob moves to the street" not in said
    unguarded = {**given, "Bob": {"zone": "rooftop", "wounded": ["left leg", "right leg"]}}
    assert sum(fight(unguarded, seed).value("ending") == "job done" for seed in range(10)) >= 8


def test_a_minor_foe_takes_one_card_of_a_small_deck_and_not_a_hand():
    crowd = {f"Foe {n}": {"team": "gang", "minor": "yes"} for n in range(20)}
    assert fight({"Ann": {}, **crowd}, changes={"packs": 1}).value("rounds") >= 1
    with pytest.raises(RuleError, match="too few cards"):
        fight({"Ann": {}, **{name: {"team": "gang"} for name in crowd}}, changes={"packs": 1})
