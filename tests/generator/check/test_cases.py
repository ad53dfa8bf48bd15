"""Each file in `cases` holds a game, examples that must be refused, and examples that must pass."""

from pathlib import Path

import pytest
import yaml

from rulepress.generator import check
from support import write_game


def cases(verdict):
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml")):
        written = yaml.safe_load(path.read_text("utf-8"))
        for kind, examples in written[verdict].items():
            for n, example in enumerate(examples, 1):
                yield pytest.param(written["game"], example, id=f"{path.stem}: {kind} {n}")


def checked(folder, game, example, number):
    whole = {"format": number, "title": "Cases", **game, "examples": [example]}
    return check(
        write_game(folder, yaml.dump(whole, allow_unicode=True, sort_keys=False, width=9999)),
        strict=True,
    )


@pytest.mark.parametrize(("game", "example"), list(cases("wrong")))
def test_a_wrong_example_is_refused(game, example, tmp_path):
    report = checked(tmp_path, game, example, 2)
    assert report.exit_status == 1, (example, report.problems)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(("game", "example"), list(cases("right")))
def test_a_true_example_passes(game, example, number, tmp_path):
    assert [str(problem) for problem in checked(tmp_path, game, example, number).problems] == []
