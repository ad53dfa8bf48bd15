import json
import subprocess
import sys
from fractions import Fraction

import pytest

from support import NIGHT_FERRY, run

RACE = ("race", "--game", NIGHT_FERRY, "--given", "Heron.oars=3", "--given", "Old Otter.oars=2")


def data(*arguments):
    return json.loads(run("odds", *arguments, "--json").out)


def test_a_rule_in_the_order_of_its_rows():
    found = data("crossing", "--game", NIGHT_FERRY, "--given", "skill=1")
    outcomes = {"clean landing": "1/6", "rough landing": "5/12", "failed landing": "5/12"}
    assert found == {"outcomes": outcomes, "exact": True, "unresolved": 0}
    assert list(found["outcomes"]) == list(outcomes)


def test_a_value_can_be_tried():
    found = data("crossing", "--game", NIGHT_FERRY, "--given", "skill=1", "--set", "target=13")
    assert found["outcomes"] == {"rough landing": "1/36", "failed landing": "35/36"}


def test_of_takes_a_step_or_a_formula():
    assert data(*RACE, "--of", "winner")["outcomes"] == {"Heron": "1009/1206", "Old Otter": "197/1206"}
    assert data(*RACE, "--of", "Heron.total > Old Otter.total")["outcomes"]["true"] == "1009/1206"
    assert "1" in data(*RACE)["outcomes"]


def test_json_keys_are_plain():
    assert data("dF")["outcomes"] == {"-1": "1/3", "0": "1/3", "1": "1/3"}
    assert data("d2 == 1")["outcomes"] == {"false": "1/2", "true": "1/2"}


def test_the_table_has_bars_and_at_least():
    rows = [line.split() for line in run("odds", "2d6").out.splitlines()]
    assert rows[6] == ["7", "16.67%", "58.33%", "1/6", "█" * 30]
    assert rows[-1] == ["The", "average", "is", "7."]


def test_explosions_say_what_is_unresolved():
    found = data("highest(d12!, d6!)")
    assert 0 < found["unresolved"] < 1e-9
    assert float(1 - sum(map(Fraction, found["outcomes"].values()))) == found["unresolved"]
    assert "unresolved" in run("odds", "highest(d12!, d6!)").out


def test_an_estimate_says_so():
    formula = "best_hand(draw(5)) > best_hand(draw(5))"
    assert "estimate from" in run("odds", formula).out
    found = data(formula)
    low, high = found["intervals"]["true"]
    assert not found["exact"]
    assert low < Fraction(found["outcomes"]["true"]) < high


def test_jokers_join_the_plain_deck():
    assert "Five of a Kind" not in data("best_hand(draw(5))")["outcomes"]
    assert data("best_hand(draw(5))", "--jokers", 2)["outcomes"]["Five of a Kind"] == "1/40545"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("6 // (d6 - 1)",), "division by zero"),
        (("draw(53)",), "cannot draw 53"),
        (("sum(draw(2))", "--jokers", 1), "has no value"),
        ((*RACE, "--of", "total"), "could mean either side"),
        ((*RACE, "--of", "leed"), 'did you mean "lead"'),
        ((*RACE, "--of", 'winner == "Heorn"'), 'did you mean "Heron"'),
        ((*RACE, "--jokers", 2), "no game"),
        (("crossing", "--game", NIGHT_FERRY), 'nothing is given for "skill"'),
    ],
)
def test_an_unusable_question(arguments, message):
    ran = run("odds", *arguments)
    assert ran.status == 2
    assert message in ran.err


def test_odds_import_nothing_heavy():
    script = (
        "import sys; from rulepress.engine import Rulebook;"
        "from rulepress.engine.odds import odds_of_formula;"
        "from rulepress.engine.formulas.parser import parse;"
        "odds_of_formula(Rulebook(), parse('best_hand(draw(5)) > 4d6!kh1'), {});"
        "sys.exit(bool({'numpy', 'icepool'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
