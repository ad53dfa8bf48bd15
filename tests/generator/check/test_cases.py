"""Each file in `cases` holds a game, examples that must be refused, and examples that must pass."""

from pathlib import Path

import pytest
import yaml

from rulepress.generator import check
from rulepress.generator.common.problems import exit_status
from support import write_game

FILES = pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("cases").glob("*.yaml")), ids=lambda p: p.stem
)


def judged(path, verdict, number, folder):
    """Each example under `wrong` or `right`, with its problems."""
    written = yaml.safe_load(path.read_text("utf-8"))
    examples = [example for kind in written[verdict].values() for example in kind]
    whole = {"format": number, "title": "Cases", **written["game"], "examples": examples}
    report = check(
        write_game(folder, yaml.dump(whole, allow_unicode=True, sort_keys=False, width=9999)), strict=True
    )
    return zip(examples, (told.problems for told in report.told), strict=True)


@FILES
def test_the_wrong_examples_are_refused(path, tmp_path):
    cases = judged(path, "wrong", 2, tmp_path)
    assert [example for example, problems in cases if exit_status(problems) != 1] == []


@FILES
@pytest.mark.parametrize("number", [1, 2])
def test_the_true_examples_pass(path, number, tmp_path):
    assert [
        str(problem) for _, problems in judged(path, "right", number, tmp_path) for problem in problems
    ] == []
