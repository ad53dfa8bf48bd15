"""The bundled game, checked and printed."""

import pypdfium2
import pytest
from gunfighting import book_with, game

from rulepress.engine import Scene
from rulepress.generator import check, load
from support import copy_game, edit, page_texts, run, write_game


def test_the_examples_pass_strictly_and_show_everything():
    assert run("check", "aint-no-grave", "--strict").status == 0
    report = check(game())
    printed = [e for s in game().content.every_section() for e in (*s.examples, *(b.example for b in s.text))]
    told = " ".join(beat.retelling for e in printed if e for beat in report.told_of(e).beats)
    assert [name for name in book_with().table("techniques").rows if f"uses {name}" not in told] == []


def test_the_examples_hold_with_every_option_the_other_way():
    others = {name: choices[1] for name, choices in book_with().options.items()}
    assert [problem.message for problem in check(game().trying(others)).problems] == []


def test_every_choice_of_every_option_has_an_example():
    assumed = {
        (name.replace(" ", "_"), word)
        for e in game().content.every_example()
        for name, word in e.options.items()
    }
    wanted = {(name, word) for name, choices in book_with().options.items() for word in choices}
    assert wanted - assumed == set()


def test_raising_grit_makes_the_shipped_examples_wrong(tmp_path):
    folder = copy_game("aint-no-grave", tmp_path)
    edit(folder / "game.yaml", "most grit: 3", "most grit: 4")
    ran = run("check", folder)
    assert (ran.status, "the text says 3, the rules say 4" in ran.said) == (1, True)


@pytest.fixture(scope="module")
def tougher(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / "tougher"
    write_game(folder, "extends: aint-no-grave\nvalues: {most grit: 5}\noptions: {empty hand: draw}\n")
    files = [
        part for name in ("rules", "cards", "character-sheet", "table") for part in ("--file", f"{name}.pdf")
    ]
    ran = run("build", folder, "--out", folder.parent / "out", *files)
    assert ran.status == 0, ran.said
    return folder, folder.parent / "out" / "tougher"


def test_one_value_changes_the_engine_the_text_the_card_and_the_sheet(tougher):
    folder, kit = tougher
    trace = Scene(load(folder).book).play("action", {"river": "5♠", "Ann": {"grit": 0, "plays": "5♥ 5♣"}})
    assert trace.value("grit", "Ann") == 5
    assert "You can never have more than 5" in " ".join(page_texts(kit / "rules.pdf"))
    assert "grit back up to 5" in page_texts(kit / "cards.pdf")[0]
    assert all("5 blue chips" in page for page in page_texts(kit / "character-sheet.pdf")[:7])
    assert " ".join(page_texts(kit / "table.pdf")).count("Grit") == 5 * 8


def test_the_printed_rules_follow_the_option(tougher):
    rules = " ".join(page_texts(tougher[1] / "rules.pdf")[:-1])  # the last page lists what changed
    assert "draw 1 and play on" in rules
    assert "sit the turn out" not in rules
    assert "draw 1 and play on" in page_texts(tougher[1] / "rules.pdf")[-1]


def test_the_sheets_are_a_blank_six_characters_and_a_gang(tougher):
    pages = page_texts(tougher[1] / "character-sheet.pdf")
    assert [n for n, page in enumerate(pages) if "Fast Draw" in page] == [0, 1, 2, 5, 6]
    assert [n for n, page in enumerate(pages) if "Sucker Punch" in page] == [3, 4]
    assert pages[-1].count("AMMO") == 6


def test_the_river_has_a_true_size_place_for_each_card(tougher):
    with pypdfium2.PdfDocument(tougher[1] / "table.pdf") as document:
        bounds = [thing.get_bounds() for thing in document[0].get_objects()]
    places = {
        round((left + right) / 2 / 72, 1)
        for left, bottom, right, top in bounds
        if ((right - left) / 72, (top - bottom) / 72) == pytest.approx((2.5, 3.5), abs=0.03)
    }
    assert len(places) == 4
