"""Pictures, emoji and right-to-left text in the rules."""

import numpy
import pypdfium2
import pytest

from made_art import GREEN, bitmap, square_font, svg
from rulepress.generator.check.report import check
from rulepress.generator.load.game import load
from support import write_game

FLAME = (244, 144, 12)
FILTERED = svg(
    '<filter id="f"><feFlood flood-color="lime"/></filter><rect width="10" height="10" filter="url(#f)"/>',
    'viewBox="0 0 10 10" width="1in" height="1in"',
)


def area_of(colour, rules):
    """In square points, on the first page."""
    page = pypdfium2.PdfDocument(rules.data)[0].render(scale=2).to_pil().convert("RGB")
    return (abs(numpy.asarray(page, int) - colour).max(axis=2) < 4).sum() / 4


def section(text):
    return f"sections: [{{title: One, text: '{text}'}}]"


def test_any_svg_prints_at_its_own_size(printed):
    rules = printed(section("![](a.svg)"), {"a.svg": FILTERED})
    assert (area_of(GREEN, rules), rules.notices) == (pytest.approx(72 * 72, rel=0.03), [])


def test_a_stylesheet_can_name_such_an_svg(printed):
    files = {"a.svg": FILTERED, "templates/extra.css": "p { height: 1in; background: url(a.svg) no-repeat }"}
    rules = printed(section("&nbsp;"), files)
    assert area_of(GREEN, rules) == pytest.approx(72 * 72, rel=0.03)


def test_webp_prints_and_a_coarse_picture_is_reported(printed):
    rules = printed(section("![](a.webp)"), {"a.webp": bitmap("WEBP", size=(96, 96), lossless=True)})
    assert area_of(GREEN, rules) == pytest.approx(72 * 72, rel=0.03)
    assert ['"a.webp" prints at 96 dpi' in notice for notice in rules.notices] == [True]


def test_the_check_refuses_a_link_out_of_the_folder(tmp_path):
    game = write_game(tmp_path, section("![](a.svg)"), {"a.svg": svg('<image href="../a.png"/>')})
    assert ["outside the game's folder" in problem.message for problem in check(load(game)).problems] == [
        True
    ]


def test_emoji_print_in_colour(printed):
    rules = printed(section("Spend 🔥 and **🔥** now."))
    assert area_of(FLAME, rules) > 20
    assert "Spend and now." in rules.text and rules.notices == []


def test_a_hebrew_paragraph_runs_from_the_right(printed):
    rules = printed(section("אב **גד** הו"), {"hebrew.ttf": square_font("אבגדהו")})
    text = pypdfium2.PdfDocument(rules.data)[0].get_textpage()
    lefts = {text.get_text_range(n, 1): text.get_charbox(n)[0] for n in range(text.count_chars())}
    assert sorted("אבגדהו", key=lefts.get, reverse=True) == list("אבגדהו")
    assert lefts["ו"] > lefts["O"] + 100


def test_no_line_starts_with_french_punctuation(printed):
    text = " ".join(f"{'a' * (n % 7 + 1)} « **oui** » : {n} % ! *non* ?" for n in range(60))
    page = pypdfium2.PdfDocument(printed(section(text)).data)[0]
    lines = [line.strip() for line in page.get_textpage().get_text_range().splitlines() if line.strip()]
    assert len(lines) > 15
    assert [line for line in lines if line[0] in ":!?»%" or line[-1] == "«"] == []
