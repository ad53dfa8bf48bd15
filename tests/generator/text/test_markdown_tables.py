import json

import pytest

from support import run, write_game

DOWN = "| d4 | Omen |\n|:-:|---|\n| 1 | Crow |\n| 2–3 | Owl |\n| 4 | Hare |\n"
HTML = """<table>
<tr><th colspan="2">Birds and beasts</th></tr>
<tr><th>d4</th><th>Omen</th></tr>
<tr><td align="center"><b>1</b></td><td>

Crow

</td></tr>
<tr><td>2&ndash;3<td>Owl
<tr><td>4</td><td>Hare</td></tr>
</table>"""
SHAPES = {
    "html": HTML,
    "down": DOWN,
    "without outer bars": "Roll d4 | Omen\n--- | ---\n1 | Crow\n2 to 3 | Owl\n4+ | Hare",
    "under a blank header": "|||\n|-|-|\n|**d4**|**Omen**|\n|**1**|Crow|\n|**2-3**|Owl|\n|**4**|Hare|",
    "side by side": "|||||\n|-|-|-|-|\n|1|Crow|3|Owl|\n|2|Owl|4|Hare|",
    "across": "| d4 | 1 | 2-3 | 4 |\n|-|-|-|-|\n| Omen | Crow | Owl | Hare |",
}


def book(folder, markdown, number=2):
    return write_game(
        folder, f"format: {number}\ntitle: T\nsections: [a.md]", {"a.md": f"# Wilds\n\n{markdown}"}
    )


def rolls_on(game, name, *more):
    ran = run("roll", name, "--game", game, "--json", "--seed", 1, "--times", 400, *more)
    assert ran.status == 0, ran.said
    return json.loads(ran.out)["rolls"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_table_is_rolled_by_the_heading_above_it(tmp_path, shape):
    game = book(tmp_path, f"## Omens\n\n{SHAPES[shape]}")
    assert run("check", game, "--strict").status == 0
    found = {(roll["number"], roll["result"]) for roll in rolls_on(game, "omens")}
    assert found == {(1, "Crow"), (2, "Owl"), (3, "Owl"), (4, "Hare")}


def test_a_link_to_another_table_rolls_on_it_and_dice_in_a_result_are_rolled(tmp_path):
    finds = "## Finds (d2)\n\n|#|Find|\n|-|-|\n|1|An [omen](#omens)|\n|2|2d6 coins &amp; a ring|\n"
    rolls = rolls_on(book(tmp_path, f"{finds}\n## Omens\n\n{DOWN}"), "Finds")
    assert {roll["then"][0]["result"] for roll in rolls if roll["number"] == 1} == {"Crow", "Owl", "Hare"}
    coins = {roll["result"] for roll in rolls if roll["number"] == 2}
    assert coins == {f"2d6 [{total}] coins & a ring" for total in range(2, 13)}


def test_each_column_can_have_its_own_roll(tmp_path):
    game = book(tmp_path, "| d2 | Look | Mood |\n|-|-|-|\n| 1 | Tall | Glum |\n| 2 | Thin | Merry |")
    results = [roll["result"] for roll in rolls_on(game, "wilds", "--each-column")]
    assert len(set(zip(results[::2], results[1::2], strict=True))) == 4


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2–3", "2", 'a.md:7:3: warning: the table "Wilds" has no row for 3 on d4'),
        ("2–3", "2-4", 'warning: the rows "2-4" and "4" overlap'),
        ("| 4 |", "| 1 |", 'a.md:7:3: warning: two rows of "Wilds" are numbered 1'),
        ("2–3", "3-2", "warning: the range"),
    ],
)
def test_check_finds_gaps_and_overlaps_and_only_notes_them_in_format_1(tmp_path, old, new, said):
    assert said in run("check", book(tmp_path, DOWN.replace(old, new))).said
    assert run("check", tmp_path, "--strict").status == 1
    assert run("check", book(tmp_path, DOWN.replace(old, new), 1), "--strict").status == 0


@pytest.mark.parametrize("markdown", [f"```\n{DOWN}```", DOWN.replace("d4", "Level")])
def test_other_tables_are_left_alone(tmp_path, markdown):
    assert "Wilds" not in run("check", book(tmp_path, markdown.replace("2–3", "2")), "--strict").said


def test_a_gap_in_an_html_table_is_found_at_its_row(tmp_path):
    said = run("check", book(tmp_path, HTML.replace("2&ndash;3", "2"))).said
    assert 'a.md:12:9: warning: the table "Wilds" has no row for 3 on d4' in said
