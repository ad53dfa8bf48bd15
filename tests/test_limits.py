"""docs/limits.md has one row for each limit in the code, with the same figure, and no other rows."""

import re
import runpy

import pytest

from support import ROOT

PAGE = (ROOT / "docs" / "limits.md").read_text("utf-8")
FILES = sorted(path for part in ("engine", "generator") for path in (ROOT / part).rglob("limits.py"))


def limits_in_the_code():
    found = {}
    for path in FILES:
        values = {name: value for name, value in runpy.run_path(path).items() if name.isupper()}
        values.pop("MIB", None)
        labels = dict(re.findall(r"^(\w+) = .*  # (.+)$", path.read_text("utf-8"), re.MULTILINE))
        assert labels.keys() == values.keys(), "each limit needs a comment that names its row in the manual"
        found |= {labels[name]: value for name, value in values.items()}
    return found


def limits_on(page):
    rows = re.findall(r"^\| (.+) \| ([\d,.]+)( MiB)? \|$", page, re.MULTILINE)
    return {label: float(figure.replace(",", "")) * (2**20 if unit else 1) for label, figure, unit in rows}


def test_the_manual_states_every_limit_and_no_other():
    assert limits_on(PAGE) == limits_in_the_code()


@pytest.mark.parametrize("row", ["| Dice in a pool | 10,000 |", "| Dice in a cup | 1,000 |", ""])
def test_a_wrong_row_is_noticed_though_its_figure_stands_elsewhere_on_the_page(row):
    wrong = PAGE.replace("| Dice in a pool | 1,000 |", row)
    assert limits_on(wrong) != limits_in_the_code()
