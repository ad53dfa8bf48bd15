"""Scripts, beats, faults, estimates and rules in Python."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulepress.engine import Choice, Die, Refused, Rule, Rulebook, RuleError, Scene
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import odds_of, odds_of_formula
from rulepress.engine.source import limits
from rulepress.generator import load
from support import NIGHT_FERRY, write_game

GAME = """
tables: {luck: {1-5: poor}}
bags: {cup: [red, red, blue]}
rules:
  attack:
    given: [armour, aim: 0, life: 5]
    refuses: {You cannot aim that long: aim > 3}
    steps: {swing: d20 + aim, damage: 2d6, harm: 'highest(0, damage - armour) if swing >= 11 else 0'}
    changes: {life: life - harm}
  cut: {steps: {first: draw(1), second: draw(1), match: rank(first) == rank(second)}}
  dip: {steps: {first: 'draw(1, cup)', second: 'draw(1, cup)'}}
  omen: {steps: {die: d6, sign: 'lookup(luck, die)', last: die}}
  burst: {steps: {all: d6! + 1}}
  many: {steps: {a: 9d8, b: 11d6, c: 5d10, d: 7d12, e: 3d20, all: a + b + c - d - e}}
  bout:
    each side: {given: [die, life: 3], steps: {total: die}}
    winner: highest total
    on tie: roll again
    changes: {loser.life: loser.life - 1}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("odds"), GAME)).book


def chance(book, rule, given, condition, **more):
    return odds_of(book, rule, given, parse(condition), exact_only=True, **more).chance()


def test_scripted_steps_stay_as_scripted(book):
    assert chance(book, "attack", {"armour": 6}, "harm > 0") == Fraction(1, 2) * Fraction(21, 36)
    assert chance(book, "attack", {"armour": 6, "swing": 11}, "harm > 0") == Fraction(21, 36)
    assert chance(book, "attack", {"armour": 6, "swing": {"total": 10}}, "harm > 0") == 0
    assert chance(book, "attack", {"armour": 6, "damage": {"total": 7}}, "harm > 0") == Fraction(1, 2)


def test_a_scripted_tie_is_rolled_again_by_chance():
    given = {"Heron": {"oars": 3, "dice": [2, 3, 4]}, "Otter": {"oars": 2, "dice": [4, 5]}}
    assert chance(load(NIGHT_FERRY).book, "race", given, 'winner == "Heron"') == Fraction(1009, 1206)


def test_what_a_later_step_deals_is_not_drawn_before_it(book):
    assert chance(book, "cut", {"second": "A♠"}, "match") == Fraction(3, 51)
    assert chance(book, "dip", {"second": "red"}, 'first == "blue"') == Fraction(1, 2)


def test_a_given_that_does_not_matter_may_be_left_out(book):
    assert chance(book, "attack", {}, "swing >= 11") == Fraction(1, 2)
    with pytest.raises(RuleError, match='nothing is given for "armour"'):
        odds_of(book, "attack", {})


def test_earlier_beats_change_givens_and_piles(book):
    hit = ("attack", {"armour": 4, "swing": 20, "damage": [3, 4]})
    assert chance(book, "attack", {}, "life <= 0", earlier=[hit]) == Fraction(1, 2) * Fraction(26, 36)
    aces = ("cut", {"first": "A♠", "second": "A♥"})
    assert chance(book, "cut", {}, 'rank(first) == "Ace"', earlier=[aces]) == Fraction(2, 50)


def test_an_earlier_beat_left_to_chance_counts_too(book):
    first = ("attack", {"armour": 0, "damage": [2, 2]})
    assert chance(book, "attack", {"swing": 20, "damage": [1, 1]}, "life < 0", earlier=[first]) == Fraction(
        1, 2
    )


def test_three_sides_with_ties_rolled_again(book):
    given = {"A": {"die": "d2"}, "B": {"die": "d2"}, "Old Tom": {"die": "d2"}}
    assert set(odds_of(book, "bout", given).outcomes.values()) == {Fraction(1, 3)}
    lives = odds_of(book, "bout", given, parse("A.life + B.life + Old Tom.life", given))
    assert lives.outcomes == {8: 1}


def test_independent_steps_are_not_multiplied_out(book):
    split = odds_of(book, "many", {}, exact_only=True)
    assert split == odds_of_formula(book, parse("9d8 + 11d6 + 5d10 - 7d12 - 3d20"), {})


@pytest.mark.parametrize(
    ("rule", "given", "message", "written"),
    [
        ("omen", {}, "no row for 6", "lookup(luck, die)"),
        ("bout", {"A": {"die": 3}, "B": {"die": 3}}, "can never break", "roll again"),
        ("attack", {"armour": 1, "damage": [1, 2, 3]}, "left over", None),
        ("attack", {"armour": 1, "damage": [1, 7]}, "a d6 has no 7", None),
        ("attack", {"armour": 1, "armor": 1}, "no use of", None),
        ("attack", {"armour": 1, "swing": {"total": 21}}, "cannot come to 21", None),
        ("cut", {"first": "A♠", "second": "A♠"}, "more often", None),
    ],
)
def test_faults_that_some_run_reaches(book, rule, given, message, written):
    with pytest.raises(RuleError, match=message) as raised:
        odds_of(book, rule, given)
    assert written is None or raised.value.place.written == written


def test_a_refused_move_has_no_odds(book):
    with pytest.raises(Refused):
        odds_of(book, "attack", {"armour": 1, "aim": 4})


def test_a_fault_in_a_branch_never_taken_is_none(book):
    assert odds_of_formula(book, parse("1 if d6 < 7 else 6 // (d2 - 1)"), {}).outcomes == {1: 1}


@pytest.mark.parametrize(
    ("total", "possible"), [(2, True), (7, False), (1, False), (602, True), (601, False)]
)
def test_a_stated_result_must_be_possible(book, total, possible):
    if possible:
        assert Scene(book).play("burst", {"all": {"total": total}}).value("all") == total
    else:
        with pytest.raises(RuleError, match="cannot come to"):
            Scene(book).play("burst", {"all": {"total": total}})


def test_past_the_work_limit_comes_a_seeded_estimate(monkeypatch):
    formula, book = parse("6d6kh3 >= 15"), Rulebook()
    exact = odds_of_formula(book, formula, {})
    monkeypatch.setattr(limits, "ODDS_WORK", 50)
    monkeypatch.setattr(limits, "RUNS_IN_AN_ESTIMATE", 1000)
    estimate = odds_of_formula(book, formula, {})
    low, high = estimate.intervals[True]
    assert (estimate.exact, estimate.runs) == (False, 1000)
    assert low < exact.outcomes[True] < high < low + 0.07
    assert estimate == odds_of_formula(book, formula, {})
    with pytest.raises(RuleError, match="only be estimated"):
        odds_of_formula(book, formula, {}, exact_only=True)


class Press(Rule):
    """Rolls until it has four or more."""

    result = "rolls"

    def play(self, scene):
        total = rolls = 0
        while total < 4:
            total, rolls = total + scene.roll("dice", Die(4)).total, rolls + 1
        scene.note("rolls", rolls)


class Toss(Rule):
    result = "hit"

    def play(self, scene):
        scene.note("hit", scene.sample("chip", float, lambda random: random.random(), str) < 0.25)


def test_a_rule_in_python_is_enumerated():
    book = Rulebook(rules={"press": Press(Rulebook())})
    chances = {1: Fraction(1, 4), 2: Fraction(9, 16), 3: Fraction(11, 64), 4: Fraction(1, 64)}
    assert odds_of(book, "press", {}, exact_only=True).outcomes == chances


class Dip(Rule):
    result = "first"

    def play(self, scene):
        cup = ["red", "red", "blue"]
        scene.note("first", *scene.draw("first", cup, 1))
        scene.draw("second", cup, 1)


def test_a_scripted_draw_takes_one_of_several_copies_from_the_draws_before_it(monkeypatch):
    book, given = Rulebook(rules={"dip": Dip(Rulebook())}), {"second": "red"}
    # Of the four orders that have a red second, two start with the other red.
    assert odds_of(book, "dip", given).outcomes == {"red": Fraction(1, 2), "blue": Fraction(1, 2)}
    monkeypatch.setattr(limits, "RUNS_ENUMERATED", 1)
    low, high = odds_of(book, "dip", given).intervals["red"]
    assert 0.47 < low < 0.5 < high < 0.53


def test_a_rule_that_cannot_be_counted_is_estimated():
    found = odds_of(Rulebook(rules={"toss": Toss(Rulebook())}), "toss", {})
    assert not found.exact
    assert found.intervals[True][0] < 0.25 < found.intervals[True][1]


def test_a_plug_in_function_sees_dice_in_the_order_rolled():
    book = replace(Rulebook(), functions={"rising": lambda pool: pool.faces[0] < pool.faces[1]})
    assert odds_of_formula(book, parse("rising(2d6)"), {}, exact_only=True).chance() == Fraction(15, 36)


class Wager(Rule):
    result = "won"

    def play(self, scene):
        stake = scene.choose(Choice("stake", "Ann", lambda: [1, 5], int, default=1))
        scene.note("won", stake * (scene.roll("coin", Die(2)).total - 1))


def test_a_choice_left_to_its_default_is_reported_and_a_given_one_is_not():
    book = Rulebook(rules={"wager": Wager(Rulebook())})
    assert odds_of(book, "wager", {}).assumed == {("Ann", "stake"): "1"}
    given = odds_of(book, "wager", {"Ann": {"stake": 5}})
    assert (set(given.outcomes), given.assumed) == ({0, 5}, {})
