"""The built-in card uses its room, and its marks stay off it."""

import numpy
import pypdfium2
import pytest

from support import run

LONG = "Every player draws two cards and passes one to the left. " * 6


@pytest.fixture
def page(tmp_path):
    def page(table, *options):
        (tmp_path / "deck.csv").write_text(table, "utf-8")
        ran = run("cards", tmp_path / "deck.csv", "--out", tmp_path, *options)
        assert ran.status == 0, ran.said
        return pypdfium2.PdfDocument((tmp_path / "deck.pdf").read_bytes())[0]

    return page


def box_of(page, letter):
    """The left, bottom, right and top of the first such letter."""
    text = page.get_textpage()
    return text.get_charbox(text.search(letter, match_case=True).get_next()[0])


def test_short_text_is_larger_than_long_text(page):
    boxes = [box_of(page(f"name,text\nA,Q{text}\n"), "Q") for text in ("uit.", LONG)]
    short, long = (top - bottom for _, bottom, _, top in boxes)
    assert short > 1.3 * long


def test_a_deck_has_one_alignment(page):
    mixed = page(f"name,text\nA,Quit.\nB,x\nC,x\nD,Q{LONG}\n")
    short = page("name,text\nA,Quit.\nB,x\nC,x\nD,x\n")
    assert box_of(mixed, "Q")[0] == pytest.approx(box_of(mixed, "QE")[0], abs=1)
    assert box_of(short, "Q")[0] > box_of(mixed, "Q")[0] + 40


def test_a_title_alone_stands_large_in_the_middle(page):
    alone, above = box_of(page("name\nQuit\n"), "Q"), box_of(page("name,text\nQuit,x\n"), "Q")
    assert alone[3] - alone[1] > 1.3 * (above[3] - above[1]) and alone[3] < above[3] - 80


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_no_cut_mark_lies_between_the_cards(page, paper):
    pages = (page("name,qty\nA,9\n", "--paper", paper, guides) for guides in ("--guides", "--no-guides"))
    marked, bare = (each.render(scale=2).to_numpy() for each in pages)
    ys, xs = numpy.nonzero((marked != bare).any(axis=2))
    across, down = abs(xs - marked.shape[1] / 2) / 2, abs(ys - marked.shape[0] / 2) / 2
    assert len(xs) and not ((across < 269) & (down < 373)).any()
