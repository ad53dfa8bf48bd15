import io
import re
import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest
from PIL import Image

from rulepress.generator.common.percentages import percent
from support import run, write_game

GAME = """
values: {grit: 3, steps: [d4, d8]}
options: {card ties: {choices: {again: Play again., defender: The defender wins.}}}
characters: {Ada: {aim: 2}}
tables:
  guns:
    Pistol: {shots: 6, remark: "Costs {{ grit }} grit"}
    Rifle: {shots: 15}
  tricks: {Fan: {hand: Flush, effect: "Fire {{ grit }} times"}}
rules:
  shot: {given: [die, penalty], steps: {total: die - penalty}}
  pair: {steps: {dice: 2d6, cards: draw(2)}}
sections:
  - title: Blocks
    text:
"""


def game_of(*blocks):
    return GAME + "".join(f"      - {block}\n" for block in blocks)


def png(width=40, height=30):
    Image.new("1", (width, height)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_tables_rulings_and_notes(printed):
    text = printed(
        game_of(
            "table: guns",
            "table: {name: guns, when: shots > 6,"
            " columns: {Twice: '{{ shots * 2 }} balls', Jam: {chance: d20 > shots}}}",
            "table: characters",
            "table: {name: values, rows: [grit]}",
            "ruling: card ties",
            "note: {title: Mind, text: the step.}",
            "<b>Raw</b> & <script>",
            "It {{ lookup(guns, 'Pistol').remark }}!",
        )
    ).text
    for expected in (
        "Shots Remark Pistol 6 Costs 3 grit Rifle 15",
        "Twice Jam Rifle 30 balls 25.0%",
        "Aim Ada 2",
        "Grit 3",
        "Play again.",
        "the step.",
        "It Costs 3 grit!",
        "<b>Raw</b> & <script>",
    ):
        assert expected in text
    assert "OURRULING" in text.replace(" ", "")
    assert "defender" not in text


def test_grids_and_odds_agree_with_counting(printed):
    text = printed(
        game_of(
            "grid: {rows: {n: 1 to grit}, columns: {to beat: 2 to 8 by 3}, chance: 'roll(n, d6) > to_beat'}",
            "grid: {rows: {skill: steps}, columns: {far: [0, 1]}, rule: shot,"
            " given: {die: skill, penalty: far}, chance: total >= 4}",
            "grid: {rows: {gun: guns}, columns: {times: [1, 2]}, formula: shots * times}",
            "odds: 2d4",
            "odds: {of: d6!, as: chart}",
        )
    ).text
    for dice in (1, 2, 3):
        totals = [sum(roll) for roll in product(range(1, 7), repeat=dice)]
        chances = (percent(Fraction(sum(t > n for t in totals), len(totals))) for n in (2, 5, 8))
        assert f"{dice} {' '.join(chances)}" in text
    for expected in ("d4 25% 0% d8 63% 50%", "Pistol 6 12 Rifle 15 30", "5 25.0% 62.5%", "17%"):
        assert expected in text


def test_a_crowded_chart_labels_the_bar_that_gathers_the_rest(printed):
    pools = ("3d6!", "4d6!", "5d6!")
    text = printed(game_of(*(f"odds: {{of: {pool}, as: chart}}" for pool in pools))).text
    assert len(re.findall(r"\d\+", text)) == len(pools)


def test_the_ladder_is_shown_in_cards_with_its_columns(printed):
    five = "{chance: rung(best_hand(draw(5))) == rung, decimals: 2}"
    rules = printed(
        game_of(f"ladder: {{table: tricks, columns: {{Five: {five}, Trick: '{{{{ effect }}}}'}}}}")
    )
    assert "Flush 0.20% Fire 3 times Straight 0.39%" in rules.text
    assert any(str(figure.Alt).count("♦") == 5 for figure in rules.tagged("Figure"))


def test_examples_show_their_dice_and_cards(printed):
    rules = printed(
        game_of(
            "example: {title: Both, rule: pair, given: {dice: [3, 4], cards: A♠ 2♥},"
            " text: 'It is [7](dice).'}",
            "Before.",
            "example: {inline: yes, rule: pair, given: {dice: [6, 6], cards: 3♠ 4♥},"
            " text: 'Say [12](dice).'}",
            "example: {options: {card ties: defender}, rule: pair, given: {dice: [1, 1]},"
            " text: 'Not [2](dice).'}",
            "picture: {cards: K♣ back, dice: d8=5}",
            "'![A map](art/map.png)'",
        ),
        {"art/map.png": png()},
    )
    assert "It is 7. Before. Say 12." in rules.text
    assert "Not 2" not in rules.text
    described = {str(figure.Alt) for figure in rules.tagged("Figure")}
    assert {"d6: 3, d6: 4", "A♠, 2♥", "d8: 5", "A map"} <= described
    assert "d6: 6, d6: 6" not in described


@pytest.mark.parametrize(
    ("chance", "decimals", "words"),
    [("5/8", 0, "63%"), ("1/1000", 0, "<1%"), ("9999/10000", 1, ">99.9%"), ("1", 2, "100%"), ("0", 1, "0%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, decimals, words):
    assert percent(Fraction(chance), decimals) == words


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("table: gnus", 'did you mean "guns"'),
        ("table: {name: guns, show: [shot]}", 'did you mean "shots"'),
        ("table: {name: guns, columns: {A: '{{ shts }}'}}", 'unknown name "shts"'),
        ("ruling: card tie", 'no option "card tie"'),
        ("grid: {rows: {a: 1 to 3}, columns: {b: [1]}, chance: d6 > c}", 'unknown name "c"'),
        ("grid: {rows: {a: 1 to 999}, columns: {b: 1 to 999}, formula: a}", "limit of 10,000 cells"),
        ("grid: {rows: {a: nothing}, columns: {b: [1]}, formula: a}", "cannot run over"),
        ("odds: {rule: shot, given: {dye: d6}}", 'has no "dye"'),
        ("odds: {rule: shot, of: totl}", 'unknown name "totl"'),
        ("picture: {dice: d6=7}", "a d6 has no 7"),
        ("note: 'So {{ grt }}'", 'unknown name "grt"'),
        ("See [it](#block).", 'did you mean "#blocks"'),
        ("'![a](gone.png)'", 'no file "gone.png"'),
        ("'![a](../up.png)'", "outside the game's folder"),
        ("'![a](huge.png)'", "pixels"),
        ("'![a](broken.png)'", "is damaged"),
    ],
)
def test_check_points_at_a_faulty_block(tmp_path, block, message):
    files = {"huge.png": png(8000, 8000) if "huge" in block else b"", "broken.png": png()[:50]}
    folder = write_game(tmp_path, game_of(block), files)
    ran = run("check", folder)
    last_line = (folder / "game.yaml").read_text("utf-8").count("\n")
    assert ran.status == 2
    assert message in ran.said
    assert f"game.yaml:{last_line}:" in ran.said


def test_checking_blocks_works_out_no_odds_and_imports_no_pdf_library(tmp_path):
    folder = write_game(tmp_path, game_of("odds: 2d6", "ladder: {columns: {A: {chance: d6 > rung}}}"))
    script = (
        "import sys; from rulepress.generator import check, load; assert check(load(sys.argv[1])).ok;"
        "assert not {'weasyprint', 'reportlab', 'jinja2', 'rulepress.engine.odds'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, folder], check=True)


def test_blocks_are_fences_in_markdown(printed):
    page = "# Fences\n```ruling\nMind: *this* is #1.\n```\n```ladder\n```\n"
    page += "```table\nguns\n```\n```break\npage\n```\nEnd."
    rules = printed(GAME[: GAME.index("sections:")] + "sections: [a.md]", {"a.md": page})
    assert all(expected in rules.pages[0] for expected in ("Mind: this is #1.", "Full House", "Rifle 15"))
    assert rules.pages[1].startswith("End.")


def test_a_long_markdown_table_under_dice_prints_in_runs_side_by_side(printed):
    rows = "".join(f"| {n} | *Elm{n}* |\n" for n in range(1, 21))
    page = printed("sections: [a.md]", {"a.md": f"# Names\n\n| d20 | Name |\n|-|-|\n{rows}"})
    assert "d20 Name 1 Elm1 11 Elm11 2 Elm2 12 Elm12" in page.text
    assert all(f"{n} Elm{n} " in page.text for n in range(1, 21))
