"""Work that is done on a second core gives what it would give on the first."""

import pytest

from rulepress.generator import load
from rulepress.generator.common.workers import beside
from rulepress.generator.pipeline.checking import check_in_full
from support import write_game

GAME = """
    values: {toll: 3}
    rules: {cross: {steps: {die: d6}}}
    sections:
      - title: Crossing
        text: The toll is [5](toll), or [three](toll) at night.
        examples: [{rule: cross, given: {die: 4}, text: "She rolls [2](die)."}]
"""


def test_the_result_comes_back():
    with beside(lambda: list(range(100_000))) as result:
        assert result() == list(range(100_000))


def test_an_error_is_raised_where_the_result_is_asked_for():
    with beside(lambda: 1 / 0) as result, pytest.raises(ZeroDivisionError):
        result()


def test_a_check_on_two_cores_reports_the_same(tmp_path):
    game = load(write_game(tmp_path, GAME))
    one, two = (check_in_full(game, on_two_cores=on_two_cores) for on_two_cores in (False, True))
    assert [str(problem) for problem in two.problems] == [str(problem) for problem in one.problems]
    assert (two.examples, two.claims, len(two.problems)) == (1, 3, 2)
