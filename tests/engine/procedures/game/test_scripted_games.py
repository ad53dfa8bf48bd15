"""Examples of whole games: what they may state and leave out, and what each part of the language does."""

from random import Random
from textwrap import dedent

import pytest

from rulepress.engine.runtime.trace import written
from rulepress.generator import load
from support import ROOT, run, write_game

TRICKS = (ROOT / "tests" / "games" / "tricks" / "game.yaml").read_text("utf-8")


def checked(folder, rules, example):
    header = "" if "format:" in rules else "format: 2\ntitle: Test\n"
    text = f"{header}{dedent(rules)}\nexamples:\n  - {' '.join(example.split())}\n"
    return run("check", write_game(folder, text), "--strict")


def test_cards_that_nobody_names_stay_unseen_until_they_are_played(tmp_path):
    example = """{rule: deal, text: "[South takes the trick], and holds [12](size(South.hand)).", given:
        {leader: North, North: {card: K♥}, East: {card: 3♥}, South: {card: 2♠}, West: {card: A♥}}}"""
    assert checked(tmp_path, TRICKS, example).status == 0


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("leader: North, North: {card: K♥}, East: {hand: [3♥, A♠], card: A♠}", "you must follow suit"),
        ("leader: North, North: {hand: [K♥], card: Q♥}, East: {}", "Q♥ is not one of the options"),
        ("leader: North, North: {hand: [K♥]}, East: {hand: [K♥]}", 'too few cards for "K♥"'),
        ("leader: Nroth, North: {card: K♥}, East: {}", 'there is no side "Nroth"'),
    ],
)
def test_a_script_that_cannot_be_played_is_refused_at_its_line(tmp_path, given, message):
    ran = checked(tmp_path, TRICKS, f"{{rule: deal, given: {{{given}}}}}")
    assert message in ran.said
    assert f"game.yaml:{TRICKS.count(chr(10)) + 3}:" in ran.said


def test_an_example_can_skip_the_set_up_and_start_in_a_later_round(tmp_path):
    rules = """
        rules:
          race:
            each side: {given: [miles: 0]}
            set up: [{who: everyone, changes: {miles: d6}}]
            on your turn: [{changes: {miles: miles + d4}}]
            last round when: rounds == 6
            winner: highest miles
    """
    example = """{rule: race, given: {set up: no, rounds: 5, Bo: {miles: 9, roll: 4}, Ann: {roll: 1}},
        text: "Bo reaches [13](Bo.miles), and [Bo wins]."}"""
    for no in ("no", "false"):
        assert checked(tmp_path, rules, example.replace("up: no", f"up: {no}")).status == 0


def test_hidden_dice_are_counted_together(tmp_path):
    rules = """
        rules:
          call:
            given: [caller: nobody]
            each side: {hidden dice: cup}
            set up: [{who: everyone, changes: {cup: 3d6}}]
            then: {twos: "count(everyone.cup, 2)"}
    """
    example = "{rule: call, given: {Ann: {cup: [2, 2, 5]}, Bo: {roll: [1, 2, 6]}}, text: '[three](twos)'}"
    assert checked(tmp_path, rules, example).status == 0


def test_a_refill_can_leave_the_top_card(tmp_path):
    rules = """
        rules:
          turn:
            piles:
              stock: face down, refilled from heap except the top card
              heap: face up, in order
              hand: face up
            play: [{moves: "draw(2, stock) to hand"}]
            set up: [{moves: draw(0) to heap}]
    """
    example = "{rule: turn, given: {heap: [9♣, 2♦, 3♦], draw: [2♦, 3♦]}, text: '[9♣](heap) stays.'}"
    ran = checked(tmp_path, rules, example)
    assert ran.status == 0, ran.said


def test_nobody_is_out_until_the_set_up_is_over(tmp_path):
    rules = """
        rules:
          shed:
            each side: {piles: {hand: private}}
            set up: [{moves: shuffle deck}, {who: everyone, moves: draw(1) to hand}]
            on your turn: [{choose: {card: hand}, moves: card to deck}]
            out when: size(hand) == 0
    """
    example = "{rule: shed, given: {Ann: {card: 2♣}, Bo: {}}, text: '[Ann is out], so [Bo wins].'}"
    ran = checked(tmp_path, rules, example)
    assert ran.status == 0, ran.said


def test_a_name_from_an_inner_list_says_why_it_is_unknown(tmp_path):
    rules = "rules: {r: {given: [n: 0], play: [{play: [{steps: {die: d6}}]}, {changes: {n: die}}]}}"
    assert "keep it in a given" in checked(tmp_path, rules, "{rule: r}").said


def test_an_example_that_never_ends_is_an_error(tmp_path):
    rules = "rules: {spin: {given: [n: 0], play: [{while: n == 0, changes: {n: 0}}]}}"
    ran = checked(tmp_path, rules, "{rule: spin, given: {n: 0}}")
    assert (ran.status, "called off" in ran.said) == (2, True)


@pytest.mark.parametrize(("way", "hands"), [("on", ["4♠", "A♠", "2♠"]), ("back", ["2♠", "4♠", "A♠"])])
def test_hands_are_passed_at_once_among_those_still_in(tmp_path, way, hands):
    text = f"""
        format: 2
        title: Passing
        rules:
          game:
            each side: {{given: [gone: no], piles: {{hand: private}}}}
            out when: gone
            play:
              - moves: shuffle deck
              - moves: pass hand {way}
    """
    given = {
        "Ann": {"hand": "A♠"},
        "Bo": {"hand": "2♠"},
        "Cy": {"hand": "3♠", "gone": True},
        "Di": {"hand": "4♠"},
    }
    position = load(write_game(tmp_path, text)).book.rule("game").start(given)
    position.advance(Random(0))
    assert [written(position.values()[side, "hand"]) for side in ("Ann", "Bo", "Di", "Cy")] == [*hands, "3♠"]
    seen = {written(known) for known, _ in position.view("Ann").piles.values() if known}
    assert seen == {"A♠", hands[0]}
