"""Shots, wounds, cover, fists and feet."""

import pytest
from gunfighting import act, beats, book_with, in_order, refusal

from rulepress.engine import RuleError
from rulepress.engine.runtime.trace import Picture
from rulepress.engine.toss import Toss


def shot(toss, changes=None, **bob):
    return act(changes, Ann={"plays": "9♠", "toss": toss}, Bob={"zone": "porch", **bob})


@pytest.mark.parametrize("toss", ["miss", "left arm"])
def test_a_shot_costs_ammo_hit_or_miss(toss):
    assert shot(toss).value("ammo", "Ann") == 5


@pytest.mark.parametrize(("guns", "load"), [("alike", 6), ("by weapon", 2)])
def test_a_full_load(guns, load):
    assert (
        act({"guns": guns}, Dolores={"ammo": 0, "plays": "2♥", "does": "reload"}).value("ammo", "Dolores")
        == load
    )


@pytest.mark.parametrize(
    ("part", "status"),
    [("head", "dead"), ("torso", "dead"), ("left arm", "fighting"), ("right leg", "fighting")],
)
def test_what_a_wound_does(part, status):
    trace = shot(part)
    assert (trace.value("wounds", "Bob"), trace.value("status", "Bob")) == ((part,), status)


def test_a_wounded_limb_leaves_only_the_torso_to_choose():
    assert shot("torso and left arm", wounded="left arm").value("status", "Bob") == "dead"


def test_a_second_hit_on_a_limb_does_nothing():
    trace = shot("left leg", wounded="left leg")
    assert "Bob is wounded there already" in trace.sentences
    assert trace.value("wounds", "Bob") == ("left leg",)


def test_even_the_head_can_be_grazed():
    trace = shot("head", grazes=True)
    assert [trace.value(name, "Bob") for name in ("status", "grit", "grazes")] == ["fighting", 2, ("head",)]


@pytest.mark.parametrize(
    ("counting", "earlier", "wounds", "grazes"),
    [
        ("by part", "left leg", ("left leg",), ()),
        ("by part", "head", (), ("head", "left leg")),
        ("whole body", "head", ("left leg",), ()),
    ],
)
def test_a_second_graze(counting, earlier, wounds, grazes):
    trace = shot("left leg", {"counting grazes": counting}, grazed=earlier, grazes=True)
    assert (trace.value("wounds", "Bob"), trace.value("grazes", "Bob")) == (wounds, grazes)


def test_a_landing_point_is_read_off_the_silhouette_and_shown():
    x, y = book_with().silhouettes.target().aim("right leg")
    trace = shot({"x": round(x - 15), "y": round(y)})
    (toss,) = [e.value for e in trace.events if isinstance(e, Picture) and isinstance(e.value, Toss)]
    assert toss.parts == trace.value("wounds", "Bob") == ("right leg",)


def test_a_cover_card_can_lie_at_any_angle():
    def stops(angle):
        trace = shot({"x": 160, "y": 150}, cover="2♦", covers={"x": 100, "y": 150, "angle": angle})
        return not trace.value("cover", "Bob")

    # A poker card reaches 32 mm across and 44 mm along, and the chip 19.5 mm more.
    assert (stops(0), stops(90)) == (False, True)


def test_cover_stays_where_it_was_first_laid():
    first = {"Ann": {"plays": "9♠", "toss": "miss"}, "Bob": {"cover": "2♦", "covers": "head"}}
    with pytest.raises(RuleError, match='"covers" is left over'):
        beats(first, {"Ann": {"plays": "8♠", "toss": "miss"}, "Bob": {"covers": "torso"}})


def test_cover_is_lost_on_leaving_and_does_not_stack():
    bob = {"zone": "porch", "cover": "2♦", "plays": "5♦"}
    assert str(act(Bob={**bob, "does": "take cover"}).value("cover", "Bob")) == "5♦"
    assert act(Bob={**bob, "does": "wait", "moves": "saloon"}).value("cover", "Bob") == ()


def test_a_dive_costs_a_card_and_grit_and_a_joker_will_do():
    trace = shot("cover and head", counters="Joker")
    assert [trace.value(name, "Bob") for name in ("status", "grit", "zone")] == ["fighting", 2, "porch"]
    assert len(trace.value("hand", "Bob")) == 3


def test_diving_in_the_open_is_an_option():
    assert refusal(shot, "cover", zone="street", counters="2♦") == "there is no cover where Bob is"
    assert (
        shot("cover", {"diving counter": "anywhere"}, zone="street", counters="2♦").value("grit", "Bob") == 2
    )


def test_scenery_hides_and_stays():
    low = {"Ann": {"plays": "9♠", "toss": {"x": 0, "y": 40}}}
    trace = beats({**low, "Bob": {"behind": "barrel"}}, low, changes={"scenery": "hides"})
    assert trace.sentences.count("Ann misses") == 2


def test_scenery_as_cover_stops_one_chip():
    low = {"Ann": {"plays": "9♠", "toss": {"x": 30, "y": 50}}}
    ground = {"yard": {"scenery": "barrel"}}
    trace = beats({**low, "map": ground, "Bob": {}}, low, changes={"scenery": "acts as cover"})
    assert in_order(trace, "the barrel stops the chip and is destroyed", "Bob is wounded in the left leg")


@pytest.mark.parametrize(("grit", "after"), [(1, (0, "fighting")), (0, (0, "knocked out"))])
def test_a_punch_knocks_out_only_someone_with_no_grit(grit, after):
    trace = act(Ann={"plays": "9♣", "does": "punch"}, Bob={"grit": grit})
    assert (trace.value("grit", "Bob"), trace.value("status", "Bob")) == after


@pytest.mark.parametrize(("card", "left"), [("8♣", 3), ("A♣", 3), ("9♣", 2), ("K♣", 2), ("Joker", 2)])
def test_any_club_cancels_a_grapple_and_a_high_one_hurts(card, left):
    trace = act(Ann={"plays": "9♣", "does": "grapple"}, Bob={"counters": card})
    assert (trace.value("grit", "Ann"), trace.value("grit", "Bob")) == (left, 2)
    assert trace.value("holds", "Ann") == "nobody"


def test_a_counter_knocks_nobody_out():
    trace = act(Ann={"grit": 0, "plays": "2♣", "does": "punch"}, Bob={"counters": "K♣"})
    assert (trace.value("grit", "Ann"), trace.value("status", "Ann")) == (0, "fighting")


def test_letting_go_is_free():
    trace = act(Ann={"holds": "Bob", "lets go": True, "plays": "9♠", "toss": "miss"}, Bob={})
    assert in_order(trace, "Ann lets go of Bob", "Ann shoots at Bob")


@pytest.mark.parametrize(("counters", "zone"), [("no", "porch"), ("2♣", "street")])
def test_breaking_free_works_unless_countered(counters, zone):
    bob = {"plays": "9♣", "does": "break free", "then moves": "porch"}
    assert act(Ann={"holds": "Bob", "counters": counters}, Bob=bob).value("zone", "Bob") == zone


def test_a_grapple_ends_when_either_falls():
    trace = act(Ann={"holds": "Bob"}, Bob={}, Cal={"plays": "9♠", "at": "Bob", "toss": "head"})
    assert trace.value("holds", "Ann") == "nobody"


def test_a_move_comes_before_the_action_or_after_it():
    ann = {"plays": "9♠", "toss": "miss"}
    before = act(Ann={**ann, "moves": "porch"}, Bob={"zone": "saloon"})
    after = act(Ann={**ann, "then moves": "porch"}, Bob={})
    assert in_order(before, "Ann moves to the porch", "Ann misses")
    assert in_order(after, "Ann misses", "Ann moves to the porch")


def test_a_hobbled_run_costs_one_card_in_all():
    ann = {"wounded": "left leg", "plays": "2♦", "does": "run", "moves": "porch", "then moves": "back room"}
    trace = act(Ann=ann)
    assert (trace.value("zone", "Ann"), len(trace.value("hand", "Ann"))) == ("back room", 2)


def test_rest_stops_at_the_most_grit():
    assert [act(Ann={"grit": n, "plays": "2♥", "does": "rest"}).value("grit", "Ann") for n in (1, 3)] == [
        2,
        3,
    ]


@pytest.mark.parametrize("does", ["shoot", "punch", "run", "reload", "improvise"])
def test_a_joker_is_any_suit(does):
    ann = {"plays": "Joker", "does": does} | ({"toss": "miss"} if does == "shoot" else {})
    assert act(Ann=ann, Bob={}).value("initiative", "Ann") == 14
