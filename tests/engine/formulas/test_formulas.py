import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.engine import Rulebook, RuleError, Scene
from rulepress.engine.formulas.functions import FUNCTIONS
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import can_come_to
from rulepress.engine.procedures.plan import Part, Plan
from rulepress.engine.procedures.rule import StepRule
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.trace import written
from rulepress.engine.source.entries import Fields
from rulepress.generator import GameError
from rulepress.generator.load.odds_subject import rule_for


def value(formula, script=None):
    rules = {}
    book = Rulebook(rules=rules, can_come_to=can_come_to)
    rules["r"] = StepRule(book, Plan(Part({}, {"step": parse(formula)})))
    return Scene(book).play("r", {} if script is None else {"step": script}).value("step")


@pytest.mark.parametrize(
    ("formula", "script", "expected"),
    [
        ("2d6 + 1", [4, 3], "8"),
        ("2D6 − 1", "4 3", "6"),
        ("d20", 17, "17"),
        ("4dF + 0", ["+", "-", 0, -1], "−1"),
        ("d% + 0", "00", "100"),
        ("sum(2d6!)", [3, 6, 6, 2], "17"),
        ("highest(2d6!)", [6, 2, 5], "8"),
        ("d6!=3", [4], "yes"),
        ("4d6kh3", [1, 5, 2, 6], "5 + 2 + 6"),
        ("2d20kl1", [[12], [7]], "7"),
        ("roll(1 + 2, d8)", [1, 8, 2], "1 + 8 + 2"),
        ("count(5d6, 5, 6)", [5, 6, 6, 1, 2], "3"),
        ("count_at_least(3d10, 8) - count_at_most(2d10, 1)", [8, 7, 10, 1, 2], "1"),
        ("keep_lowest(3d6, 2)", [4, 1, 3], "1 + 3"),
        ("highest(2d6, d20)", [5, 6, 9], "11"),
        ("lowest(3d6)", [5, 2, 6], "2"),
        ("reroll(3d6, 1)", [1, 4, 1, 1, 6], "4 + 1 + 6"),
        ("without(3d6, 1)", [1, 4, 2], "4 + 2"),
        ("d6 if 1 > 2 else d8", [8], "8"),
        ("1 > 2 and d6 > 0", None, "no"),
        ("sum(draw(2))", "K♠ 10h", "23"),
        ("suit(draw(1))", "5 of Hearts", "Hearts"),
        ("rank(draw(1))", "AS", "14"),
        ('only(draw(3), "♥", "Ace")', "2♥ 3♠ A♣", "2♥ A♣"),
        ("3 in [1, 2, 3] and not 4 in [1, 2]", None, "yes"),
        ("highest(3d6)", {"highest": 5}, "5"),
        ("sum(3d6) + 1", {"total": 19}, "19"),
        ("2d6", {"total": 7}, "7"),
    ],
)
def test_a_scripted_formula(formula, script, expected):
    assert written(value(formula, script)) == expected


@pytest.mark.parametrize(
    ("formula", "script", "message"),
    [
        ("d1!", None, "explode for ever"),
        ("d0", None, "at least one side"),
        ("roll(1 - 2, d6)", None, "cannot roll -1 dice"),
        ("6 // (d6 - 1)", [1], "division by zero"),
        ("2d6", [7, 1], "a d6 has no 7"),
        ("2d6", [1, 2, 3], '"3" is left over'),
        ("2d6", [1], "the script has only 1"),
        ("2d6!", [2, 6], "ends on a 6, which explodes"),
        ("draw(2)", "A♠ AS", "dealt more often than the deck holds"),
        ("draw(1)", "Joker", "dealt more often than the deck holds"),
        ("draw(53)", None, "cannot draw 53 from the 52"),
        ("2d6", {"total": 13}, "cannot have a total of 13"),
        ("d6!", {"total": 6}, "cannot have a total of 6"),
        ("2 * d6", {"total": 7}, "cannot come to 7"),
        ("1001d6", None, "limit of 1,000"),
        ("999999999999 * 999999999999", None, "passes the limit"),
        ("-" * 200 + "1", None, "nested deeper"),
        ("2d6 +", None, "stops too soon"),
        ("__import__('os').system('x')", None, "makes no sense"),
    ],
)
def test_what_cannot_be_is_an_error(formula, script, message):
    with pytest.raises(RuleError, match=message):
        value(formula, script)


NUMBERS = st.recursive(
    st.integers(0, 30).map(str),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from([" + ", " - ", " * ", " // "]), inner).map("".join),
        inner.map("({})".format),
        inner.map("-{}".format),
        st.tuples(inner, inner, st.sampled_from(["<", "<=", "==", "!="]), inner, inner).map(
            lambda parts: "({} if not {} {} {} else {})".format(*parts)
        ),
    ),
    max_leaves=8,
)


@given(NUMBERS)
def test_arithmetic_agrees_with_python(formula):
    try:
        expected = eval(formula)
    except ZeroDivisionError:
        with pytest.raises(RuleError, match="division by zero"):
            value(formula)
    else:
        assert value(formula) == expected


ATOMS = [
    "2d6",
    "d6!",
    "4dF",
    "0",
    "3",
    "1.5",
    '"Ace"',
    '"x"',
    "true",
    "[]",
    "[1, 2]",
    "draw(2)",
    "draw(1)",
    "d6",
]
FORMULAS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.tuples(st.sampled_from(sorted(FUNCTIONS)), st.lists(inner, max_size=3)).map(
            lambda call: f"{call[0]}({', '.join(call[1])})"
        ),
        st.tuples(inner, st.sampled_from(["+", "//", "==", "<", "in", "and"]), inner).map(
            lambda parts: "({} {} {})".format(*parts)
        ),
        inner.map("({}).total".format),
    ),
    max_leaves=6,
)


@given(FORMULAS | st.text("2d6!k h()+-*/,.[]\"'=<>xF%♠", max_size=16))
def test_any_formula_has_a_value_or_a_clear_error(formula):
    try:
        book, rule = rule_for(formula, None, Fields())
        outcome = written(Scene(book, Seeded(0)).play(rule).value(rule))
    except (RuleError, GameError) as error:
        outcome = str(error)
    assert outcome or formula.strip() in ('""', "''")
