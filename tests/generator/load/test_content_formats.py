import pytest

from rulepress.generator import load
from support import run, write_game

BASE = """\
format: 2
title: Base
options:
  scenery: {choices: [stops, hides, breaks], old default: hides}
"""


@pytest.mark.parametrize(
    ("number", "options", "in_use"),
    [
        (1, "", "hides"),
        (2, "", "stops"),
        (1, "options: {scenery: stops}", "stops"),
        (1, "options: {scenery: {use: breaks}}", "breaks"),
        (1, "options: {scenery: {title: Props}}", "hides"),
        (1, "options: {scenery: {choices: [walls, hedges]}}", "walls"),
    ],
)
def test_house_rules_in_format_1_keep_an_old_default(tmp_path, number, options, in_use):
    house = f"format: {number}\ntitle: House\nextends: base\n{options}"
    assert load(write_game(tmp_path, house, {"base/game.yaml": BASE})).book.value("scenery") == in_use


def test_a_choice_made_between_two_games_outlasts_the_old_default(tmp_path):
    files = {
        "middle/game.yaml": "format: 2\ntitle: M\nextends: base\noptions: {scenery: breaks}",
        "middle/base/game.yaml": BASE,
    }
    game = load(write_game(tmp_path, "format: 1\ntitle: H\nextends: middle", files))
    assert game.book.value("scenery") == "breaks"


def test_inherited_text_keeps_the_format_of_its_own_game(tmp_path):
    game = load(write_game(tmp_path, "format: 1\ntitle: H\nextends: base", {"base/game.yaml": BASE}))
    inherited = game.content.options["scenery"]
    assert [game.format_at(thing).number for thing in (game.title, inherited, None)] == [1, 2, 1]


def test_an_old_default_must_be_a_choice(tmp_path):
    ran = run("check", write_game(tmp_path, BASE.replace("default: hides", "default: hids")))
    assert (ran.status, 'did you mean "hides"' in ran.said) == (2, True)
