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
    "for a dice roller": DOWN.replace("d4", "dice: 1d4") + "^table",
    "listed": DOWN.replace("2–3", "2, 3"),
    "in French": DOWN.replace("2–3", "2 à 3").replace("d4", "1D4"),
    "with signs": DOWN.replace("| 1 |", "| ≤1 |").replace("2–3", "2 or 3").replace("| 4 |", "| 4 or above |"),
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


def results_of(game, name):
    return {(roll["number"], roll["result"]) for roll in rolls_on(game, name)}


@pytest.mark.parametrize("again", ["", "2"])
def test_a_second_die_chooses_within_a_group_of_rows(tmp_path, again):
    table = f"|d2|d3|Place|\n|-|-|-|\n|1|-|Town|\n|2|1|Farm|\n|{again}|2|Mill|\n|{again}|3|Cave|\n"
    game = book(tmp_path, table)
    assert run("check", game, "--strict").status == 0
    last = [(roll["then"] or [roll])[0] for roll in rolls_on(game, "wilds")]
    found = {(roll["dice"], roll["number"], roll["result"]) for roll in last}
    assert found == {("d2", 1, "Town"), ("d3", 1, "Farm"), ("d3", 2, "Mill"), ("d3", 3, "Cave")}
    assert "no row for 4 on d4" in run("check", book(tmp_path, table.replace("d3", "d4"))).said


@pytest.mark.parametrize(("dice", "more"), [("d2", ""), ("d3", "|||3|Spy|")])
def test_tables_side_by_side_are_rolled_apart(tmp_path, dice, more):
    game = book(tmp_path, f"|d2|Name|{dice}|Job|\n|-|-|-|-|\n|1|Al|1|Cook|\n|2|Bo|2|Monk|\n{more}")
    assert run("check", game, "--strict").status == 0
    assert results_of(game, "wilds") == {(1, "Al"), (2, "Bo")}
    assert results_of(game, "wilds job") == {(1, "Cook"), (2, "Monk"), *[(3, "Spy")] * bool(more)}


def test_a_d66_grid_has_its_tens_down_the_side(tmp_path):
    faces = range(1, 7)
    rows = [f"|{tens}|" + "|".join(f"r{tens}c{units}" for units in faces) for tens in faces]
    game = book(tmp_path, "\n".join(["|d66|1|2|3|4|5|6|", "|-" * 7 + "|", *rows]))
    assert run("check", game, "--strict").status == 0
    assert results_of(game, "wilds") == {(10 * a + b, f"r{a}c{b}") for a in faces for b in faces}


def test_a_row_that_cannot_be_read_is_named_by_check_and_by_roll(tmp_path):
    game = book(tmp_path, DOWN.replace("2–3", "2 ish"))
    checked, rolled = run("check", game, "--strict"), run("roll", "wilds", "--game", game)
    assert (checked.status, 'a.md:6:3: notice: "2 ish" is not a number' in checked.said) == (0, True)
    assert (rolled.status, 'a.md:6:3: error: "2 ish" is not a number' in rolled.said) == (2, True)


def test_a_repeated_heading_is_told_apart_by_the_one_above_it(tmp_path):
    seasons = f"## Spring\n\n### Omens\n\n{DOWN}\n## Summer\n\n### Omens\n\n{DOWN.replace('Owl', 'Bee')}"
    assert (2, "Bee") in results_of(book(tmp_path, seasons), "summer omens")


def test_dice_are_rolled_with_a_coin_written_against_them(tmp_path):
    game = book(tmp_path, "|d2|Pay|\n|-|-|\n|1|d2gp, a d20system|\n|2|d2 x 1000p|")
    paid = {result for _, result in results_of(game, "wilds")}
    assert paid == {text for n in (1, 2) for text in (f"d2gp [{n}], a d20system", f"d2 x 1000p [{n},000]")}


def test_a_last_row_of_zero_is_the_top_face_of_a_d10(tmp_path):
    assert (10, "Owl") in results_of(book(tmp_path, "|d10|Omen|\n|-|-|\n|1-9|Crow|\n|0|Owl|"), "wilds")


@pytest.mark.parametrize("again", ["", "**Omens**", "**Omens (continued)**"])
def test_a_table_may_be_typed_in_two_parts(tmp_path, again):
    head = "|d4|Omen|\n|-|-|"
    game = book(tmp_path, f"**Omens**\n\n{head}\n|1|Crow|\n|2|Owl|\n\n{again}\n\n{head}\n|3|Bee|\n|4|Hare|")
    assert run("check", game, "--strict").status == 0
    assert results_of(game, "omens") == {(1, "Crow"), (2, "Owl"), (3, "Bee"), (4, "Hare")}
