"""Text on a piece: its markup, its fit, and its glyphs."""

import random

import pytest

from made_art import square_font
from rulepress.engine.source.errors import RuleError
from rulepress.generator.render.pieces.markup import spans_of

CELL = '{text: "{{ cell }}"}'
BLACK = (0, 0, 0)


@pytest.mark.parametrize(
    ("cell", "bold", "italic"),
    [
        ("a **b** c", "b", ""),
        ("a <b>b</b> <I>c</I>", "b", "c"),
        ("*a* _b_ __c__", "c", "ab"),
        ("***a*** **b *c***", "abc", "ac"),
        ("<strong>a</strong><em>b</em>c", "a", "b"),
        ("**a**bc", "a", ""),
    ],
)
def test_a_cell_has_bold_and_italic(paint, cell, bold, italic):
    letters = paint(CELL, {"cell": cell}).letters()
    assert "".join(letter.text for letter in letters) == "abc"
    assert "".join(letter.text for letter in letters if "700" in letter.font) == bold
    assert "".join(letter.text for letter in letters if "Italic" in letter.font) == italic


@pytest.mark.parametrize(
    "cell",
    ["R&D < 5 > 2 &amp;", "2*3*4 and 2 * 3", "hit_points_left ____", "<script>(x)\\", "1:30:45 :nothing:",
     "# [a](b) `c` *", "{% if x %}", "+2", "007", "1.50", "No", "0", "None"],
)  # fmt: skip
def test_all_else_prints_as_typed(paint, cell):
    assert paint(CELL, {"cell": cell}).text() == cell


def test_a_spreadsheets_long_decimal_is_rounded(paint):
    assert paint(CELL, {"cell": "6.666666666666667"}).text() == "6.67"


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\v", "\u2028", "%n", "<br>", "<br />"])
def test_a_cell_has_line_breaks(paint, line_break):
    first, second = paint(CELL, {"cell": f"a{line_break}b"}).letters()
    assert (second.x, first.y - second.y) == pytest.approx((first.x, 12.5), abs=0.02)


def test_a_cell_has_formulas_over_its_row_and_the_game(paint):
    row = {"cell": "{{ name }} costs {{ hit_points + toll }}", "name": "Ferry", "Hit Points": 4}
    assert paint(CELL, row, game="values: {toll: 3}").text() == "Ferry costs 7"


def test_markup_never_loses_a_letter():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(["*", "**", "_", " ", "x", "y", "<b>", "</b>", "\n"], k=12))
        shown = "".join(span.text for span in spans_of(text, ()))
        assert [c for c in shown if c in "xy \n"] == [c for c in text if c in "xy \n"]


@pytest.mark.parametrize(
    "text",
    [("Wolves howl, men whimper. " * 30)[:430], "\n".join(f"Line {n}" for n in range(30)), "Abcdefghij" * 6],
    ids=["430 characters", "30 lines", "a 60-letter word"],
)
def test_a_crowded_card_shrinks_alone_and_loses_nothing(paint, text):
    short = {"title": "Q", "text": "Short."}
    cards = paint("card", short, {"title": "Q", "text": text}, short)
    crowded = cards.letters(1)[1:]
    assert "".join(letter.text for letter in crowded) == "".join(text.split())
    assert all(6 <= letter.size < 9.5 and 9 < letter.x < 171 and letter.y > 9 for letter in crowded)
    assert cards.letter("S", 0).size == cards.letter("S", 2).size == 13.5
    assert cards.letter("Q", 1).size == cards.letter("Q", 0).size


def test_a_layout_that_states_a_font_size_keeps_it(paint):
    assert paint("{extends: card, boxes: {text: {font size: 8}}}", {"text": "Short."}).letter("S").size == 8


def test_text_that_cannot_fit_names_its_row_and_column(paint):
    with pytest.raises(RuleError, match=r'"effect" of row 3 does not fit, even at 6 pt') as raised:
        paint('{size: poker, text: "{{ effect }}"}', {"effect": "Fine"}, {"effect": "Far too long. " * 300})
    assert raised.value.place.line == 3


def test_a_short_word_is_never_broken(paint):
    with pytest.raises(RuleError, match="does not fit"):
        paint("{text: Accuracy}", size=(15, 100))


def test_any_text_stays_inside_its_box(paint):
    chance = random.Random(2)
    words = ["a", "gun", "**bold**", "*well-worn*", "and/or", "—", "%n", "♠", "whippersnapper", ":hat:", "ő"]
    rows = [{"cell": " ".join(chance.choices(words, k=chance.randint(1, 45))) + " end"} for _ in range(25)]
    for align in ("left", "centre", "right", "justify"):
        painted = paint(f'{{padding: 20pt, align: {align}, text: "{{{{ cell }}}}"}}', *rows, size=(150, 160))
        for page in range(len(rows)):
            left, top, right, bottom = painted.image(page, 1).convert("L").point(lambda v: v < 128).getbbox()
            assert left >= 19 and top >= 19 and right <= 131 and bottom <= 141
            assert painted.text(page).endswith("end")


def test_alignment_capitals_and_letter_spacing(paint):
    plain, right = paint("{text: hh}").letters(), paint("{text: hh, align: right}").letters()
    advance = plain[1].x - plain[0].x
    assert (plain[0].x, right[1].x + advance) == pytest.approx((0, 200), abs=0.05)
    spaced = paint("{text: hh, letter spacing: 2}").letters()
    assert spaced[1].x - spaced[0].x == pytest.approx(advance + 2, abs=0.05)
    assert paint("{text: straße, capitals: yes}").text() == "STRASSE"


@pytest.mark.parametrize("column", ["title", "text"])
def test_accents_and_suits_need_no_installed_font(paint, installed, column):
    card, without = (paint("card", {column: "Índice Ñ ő ř " + suits}) for suits in ("♠♥♦\ufe0f♣", ""))
    assert card.text() == "Índice Ñ ő ř"
    assert len(card.pdf.pages[0].Resources.XObject) == len(without.pdf.pages[0].Resources.XObject) + 4
    assert card.notices == []


def test_combining_accents_are_composed(paint):
    assert paint(CELL, {"cell": "Zoe\u0308 o\u030b"}).data == paint(CELL, {"cell": "Zoë ő"}).data


@pytest.mark.parametrize("text", ["H—:bullet:", "H -♠", "H%n♠"])
def test_an_icon_stands_on_the_baseline(paint, text):
    painted = paint('{text: "{{ cell }}", font size: 30, colour: black}', {"cell": text})
    letter, is_alone = painted.letter("H"), "%n" in text
    baseline = 100 - letter.y + 37.5 * is_alone
    left = 0 if is_alone else round(painted.letters()[-1].x + (31 if "—" in text else 11))
    top = round(baseline - 28)
    box = painted.image(scale=1).crop((left, top, 200, 100)).convert("L").point(lambda v: v < 128).getbbox()
    assert top + box[3] == pytest.approx(baseline + 1.5, abs=1.5)
    assert box[3] - box[1] == pytest.approx(23, abs=2)


def test_a_layout_has_icons_of_its_own(paint):
    coin = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0" fill="#0f0"/></svg>'
    )
    painted = paint(
        '{icons: {coin: coin.svg}, text: "{{ cell }}"}', {"cell": "Pay :coin:"}, files={"coin.svg": coin}
    )
    assert painted.text() == "Pay"
    assert painted.where((0, 255, 0)) is not None


@pytest.mark.parametrize("character", ["龍", "ᚠ"])
def test_a_character_that_no_font_has_is_an_error(paint, installed, character):
    with pytest.raises(RuleError, match=f'no font has "{character}"') as raised:
        paint(f'{{text: "Meet {character}"}}')
    assert raised.value.place.written == character
    assert "put its .ttf file in the folder" in raised.value.hint


def test_an_installed_font_fills_in_with_one_notice(paint, installed):
    (installed / "squares.ttf").write_bytes(square_font("龍虎"))
    painted = paint(CELL, {"cell": "a龍虎"})
    assert painted.text() == "a龍虎"
    assert ["Squares" in notice.message for notice in painted.notices] == [True]


@pytest.mark.parametrize(
    ("name", "made"), [("a.ttf", {}), ("a.otf", {"cff": True}), ("a.woff2", {"flavor": "woff2"})]
)
def test_a_game_has_fonts_of_its_own(paint, installed, name, made):
    files, game = {name: square_font("xyz", **made)}, f"theme: {{fonts: {{body: {name}}}}}"
    painted = paint("{text: zy, font size: 20, colour: black}", game=game, files=files)
    assert painted.text() == "zy"
    assert painted.where(BLACK) == (0, 40, 40, 60)


def test_a_file_that_is_no_font_is_refused(paint):
    with pytest.raises(RuleError, match="is not a font"):
        paint("{text: a, font: a.ttf}", files={"a.ttf": b"not a font"})


def test_text_that_needs_shaping_is_shaped(paint):
    """In Devanagari, क + ् + ष is one glyph."""
    features = "languagesystem dev2 dflt; feature akhn { sub u0915 u094D u0937 by wide; } akhn;"
    files = {"a.ttf": square_font("क्ष", features=features)}
    painted = paint("{text: क्ष, font: a.ttf, font size: 20, colour: black}", files=files)
    assert painted.where(BLACK) == (0, 40, 40, 60)
    assert painted.text() == "क्ष"


def test_an_unprintable_character_is_never_drawn_as_a_box(paint, installed):
    for cell in ("a\x07b", "a\x1fb"):
        with pytest.raises(RuleError, match=r"no font has|cannot draw"):
            paint(CELL, {"cell": cell})


def test_ideographs_wrap_without_spaces(paint):
    painted = paint(f"{{text: {'龍' * 24}, font: a.ttf}}", files={"a.ttf": square_font("龍")})
    assert [letter.size for letter in painted.letters()] == [10] * 24
    assert len({letter.y for letter in painted.letters()}) == 2
