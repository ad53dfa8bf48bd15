import json
import re
from collections import Counter

import pytest

from support import run, write_game

WILDS = """
format: 2
title: Wilds
values: {pack: 2d4}
random tables:
  encounters:
    roll: 2d6
    rows:
      2-6: "{{ pack }} wolves"
      7: "**1d4+1** bandits with {{ treasure }}"
      8+: A pedlar with a `d8` sword
  treasure: ["2d6 x 1,000 coins", A ring]
"""


def game_with(folder, table, files=None, number=2):
    return write_game(folder, f"format: {number}\ntitle: Test\nrandom tables:\n  omens: {table}\n", files)


def rolls_on(game, table, *more):
    ran = run("roll", table, "--game", game, "--json", "--seed", 1, "--times", 1_000, *more)
    assert ran.status == 0, ran.said
    return json.loads(ran.out)["rolls"]


@pytest.mark.parametrize(("number", "rain"), [(1, "13/33"), (2, "1/2")])
def test_a_d66_means_what_the_format_says(tmp_path, number, rain):
    omen = "tables:\n  omen: {11-36: rain, 41-66: sun, otherwise: nothing}\n"
    sky = 'rules:\n  sky: {steps: {sign: "lookup(omen, d66)"}}\n'
    game = write_game(tmp_path, f"format: {number}\ntitle: T\ninclude: sky.yaml\n{omen}", {"sky.yaml": sky})
    for asked in ("sky", "lookup(omen, d66)"):
        assert json.loads(run("odds", asked, "--game", game, "--json").out)["outcomes"]["rain"] == rain
    assert len(json.loads(run("odds", "roll(1, 66)", "--game", game, "--json").out)["outcomes"]) == 66
    checked = run("check", game, "--strict")
    assert checked.status == 0
    assert ("notice: in this format, d66 is one die with 66 sides" in checked.out) == (number == 1)


def test_rows_come_up_as_often_as_the_dice_say(tmp_path):
    rolls = rolls_on(write_game(tmp_path, WILDS), "encounters")
    seen = Counter(re.search("wolves|bandits|pedlar", made["result"])[0] for made in rolls)
    expected = {"wolves": 15 / 36, "bandits": 6 / 36, "pedlar": 15 / 36}
    assert {name: count / 1_000 for name, count in seen.items()} == pytest.approx(expected, abs=0.045)


def test_dice_in_a_result_are_rolled_and_so_are_the_tables_that_it_names(tmp_path):
    rolls = rolls_on(write_game(tmp_path, WILDS), "encounters")
    results = {made["result"] for made in rolls}
    assert results == {
        *(f"2d4 [{n}] wolves" for n in range(2, 9)),
        *(f"1d4+1 [{n}] bandits with treasure" for n in range(2, 6)),
        "A pedlar with a d8 sword",
    }
    assert all(len(made["then"]) == (made["number"] == 7) for made in rolls)
    found = {inner["result"] for made in rolls for inner in made["then"]}
    assert {"A ring"} < found <= {"A ring", *(f"2d6 x 1,000 [{n},000] coins" for n in range(2, 13))}


def test_a_list_is_numbered_for_its_dice(tmp_path):
    game = game_with(tmp_path, f"{{roll: d66, rows: [{', '.join(f'o{n}' for n in range(18))}]}}")
    by_number = {made["number"]: made["result"] for made in rolls_on(game, "omens")}
    assert len(by_number) == 36
    assert [by_number[n] for n in (11, 12, 13, 16, 21, 66)] == ["o0", "o0", "o1", "o2", "o3", "o17"]


def test_a_spreadsheet_gives_its_dice_and_each_column_can_have_a_roll(tmp_path):
    rows = "d%,Name,Trade\n01–50,Ada,Smith\n51–00,Bo,Cook\n"
    game = game_with(tmp_path, "{file: folk.csv, each column: yes}", {"folk.csv": rows})
    assert run("check", game, "--strict").status == 0
    rolls = rolls_on(game, "omens")
    people = {(name["result"], trade["result"]) for name, trade in zip(rolls[::2], rolls[1::2], strict=True)}
    assert people == {("Ada", "Smith"), ("Ada", "Cook"), ("Bo", "Smith"), ("Bo", "Cook")}


def test_a_modified_roll_stops_at_the_ends_and_an_ordinary_table_can_be_rolled(tmp_path):
    game = write_game(tmp_path, "tables:\n  mood: {2-6: sour, 7-12: merry}")
    assert {made["number"] for made in rolls_on(game, "mood")} == set(range(2, 13))
    assert {made["result"] for made in rolls_on(game, "mood", "--plus", 20)} == {"merry"}


@pytest.mark.parametrize(
    ("table", "status", "said"),
    [
        ("{roll: d10, rows: {1-2: a, 5-8: b}}", 1, "no row for 3 to 4, 9 to 10 on d10"),
        ("{roll: d66, rows: {11-26: a, 31-66: b}}", 0, "all correct"),
        ("{roll: d66, rows: {11-25: a, 32-66: b}}", 1, "no row for 26 to 31 on d66"),
        ("{roll: 2d6 + 1, rows: {3-12: a}}", 1, "no row for 13 on 2d6 + 1"),
        ("{roll: d6!, rows: {1-5: a, 7+: b}}", 0, "all correct"),
        ("{roll: d6, rows: {1-3: a, 3-6: b}}", 2, 'the rows "1-3" and "3-6" overlap'),
        ("{roll: 2d6, rows: {1: a, 2-12: b}}", 0, 'warning: the row "1" cannot come up on 2d6'),
        ("{roll: d6, modifiers: 1, rows: {1-6: a, 7: b}}", 0, "all correct"),
        ("{roll: d6, modifiers: [-1, 1], rows: {1-6: a, 7: b}}", 1, "no row for 0"),
        ("{roll: d6, rows: [a, b, c, d]}", 2, "d6 has 6 results, but this list has 4"),
        ("{rows: {1: a}}", 2, '"roll" is missing here'),
        ("{roll: d2, rows: {1: a, two: b}}", 2, '"two" is not a number or a range'),
        ("{roll: d2 > 1, rows: {1: a}}", 2, "must come to a whole number"),
        ('[a, "{{ omen }}"]', 2, 'did you mean "omens"'),
        ('[a, "{{ omens }} and {{ omens }}"]', 0, "all correct"),
        ('["{{ omens }}"]', 2, "would never end"),
        ("[a, 5000d6 rats]", 2, "limit of 1,000"),
    ],
)
def test_check_holds_a_table_to_its_dice(tmp_path, table, status, said):
    checked = run("check", game_with(tmp_path, table))
    assert (checked.status, said in checked.said) == (status, True), checked.said
    assert status == 0 or "game.yaml:4:" in checked.said


def test_a_result_that_keeps_rolling_is_stopped(tmp_path):
    rows = '{1: a, 2-100: "{{ omens }} {{ omens }}"}'
    ran = run("roll", "omens", "--game", game_with(tmp_path, f"{{roll: d100, rows: {rows}}}"), "--seed", 1)
    assert ran.status == 2
    assert "limit of 100 rolls" in ran.said


@pytest.mark.parametrize(("number", "label"), [(1, "notice"), (2, "warning")])
def test_an_ordinary_table_printed_under_dice_is_checked(tmp_path, number, label):
    text = "sections: [{title: A, text: [table: {name: sky, heading: d6}]}]"
    game = write_game(tmp_path, f"format: {number}\ntitle: T\ntables: {{sky: {{1-2: a, 4-6: b}}}}\n{text}")
    assert f'{label}: the table "sky" has no row for 3 on d6' in run("check", game).out


def test_a_table_may_have_any_name(tmp_path):
    tables = "random tables:\n  Arms & armour: [Axe, Helm]\n  50/50: ['{{ Arms & armour }}', Nothing]\n"
    game = write_game(tmp_path, tables + "sections: [{title: A, text: [table: 50/50]}]")
    assert run("check", game, "--strict").status == 0
    results = {roll["then"][0]["result"] for roll in rolls_on(game, "50/50") if roll["then"]}
    assert results == {"Axe", "Helm"}


def test_the_dice_may_head_any_column_of_a_file(tmp_path):
    game = game_with(tmp_path, "{file: a.csv}", {"a.csv": "Omen,d4\nCrow,1-3\nOwl,4\n"})
    found = {(roll["number"], roll["result"]) for roll in rolls_on(game, "omens")}
    assert found == {(1, "Crow"), (2, "Crow"), (3, "Crow"), (4, "Owl")}
