"""Line breaks by Unicode's rules, text that runs right to left, and scripts that no font has."""

import random
from itertools import accumulate, groupby

import pytest
from bidi import get_display
from uniseg.linebreak import line_break_boundaries

from made_art import square_font
from rulepress.generator.render.pieces.line_breaks import unbreakable_pieces
from support import page_texts, run

NARROW = '{text: "{{ cell }}", font size: 10, smallest: 10}'
FRENCH = "**Piochez** : deux cartes ! Voulez-vous continuer ? « *Oui* » : gagnez 10 % ; sinon ( rien )."
JAPANESE = "「カードを二枚引く。」そして、ショットを（一枚）捨てる！"
HEBREW = "אבגדהוזחט"


def lines_of(painted):
    """Each line's letters as they stand on the page, from left to right."""
    letters = sorted(painted.letters(), key=lambda letter: (-round(letter.y), letter.x))
    return [list(line) for _, line in groupby(letters, lambda letter: round(letter.y))]


@pytest.mark.parametrize(
    ("cell", "never_first", "never_last"), [(FRENCH, ":!?»;%)", "«("), (JAPANESE, "。、」）！ーョッ", "「（")]
)
def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(paint, cell, never_first, never_last):
    files = {"kana.ttf": square_font(JAPANESE)}
    for width in range(56, 126, 9):
        lines = lines_of(paint(NARROW, {"cell": cell}, files=files, size=(width, 300)))
        assert len(lines) > 2
        assert not any(line[0].text in never_first or line[-1].text in never_last for line in lines), width


def test_european_text_breaks_only_where_unicode_allows_and_between_any_two_words():
    chance = random.Random(3)
    parts = [*"!?:;,.()[]«»“”%/—–-", *[" "] * 14, "été", "Zoë", "gun", "12", "жук", "\u00a0"]
    for _ in range(600):
        text = "a" + "".join(chance.choices(parts, k=12)) + "z"
        pieces = unbreakable_pieces(text)
        breaks, allowed = set(accumulate(map(len, pieces))), set(line_break_boundaries(text))
        assert "".join(pieces) == text
        # Unicode also keeps some quotation marks and dashes together across a space, where we may break.
        assert {at for at in breaks - allowed if text[at - 1] != " "} == set(), text
        between_words = {at for at in allowed - {len(text)} if text[at - 2].isalpha() and text[at].isalnum()}
        assert {at for at in between_words if text[at - 1] == " "} <= breaks, text


@pytest.mark.parametrize(
    "cell",
    ["אבג דה 12 וז!", "אב **גד**ה go on, וז", "Say אבג *דה* 34 now.", "אב 1-2 גד: 50% ה", "אב <u>ג ד</u> ה"],
)
def test_letters_stand_in_the_order_of_the_bidirectional_algorithm(paint, cell):
    (line,) = lines_of(paint(NARROW, {"cell": cell}, files={"hebrew.ttf": square_font(HEBREW)}))
    plain = cell.replace("*", "").replace("<u>", "").replace("</u>", "")
    assert "".join(letter.text for letter in line) == get_display(plain).replace(" ", "")


def test_a_right_to_left_paragraph_starts_at_the_top_right(paint):
    painted = paint(
        NARROW, {"cell": "אבג דהו זחט"}, files={"hebrew.ttf": square_font(HEBREW + " ")}, size=(75, 50)
    )
    assert [[letter.text for letter in line] for line in lines_of(painted)] == [list("והדגבא"), list("טחז")]
    assert (painted.letter("א").x, painted.letter("ז").x) == pytest.approx((65, 65), abs=0.05)


def test_arabic_letters_are_joined(paint):
    """The font gives the first letter of a word a form of twice the width. That letter is on the right."""
    features = "languagesystem arab dflt; feature init { sub u0628 by wide; } init;"
    layout = "{text: با, font: a.ttf, font size: 20, colour: black, letter spacing: 3}"
    painted = paint(layout, files={"a.ttf": square_font("با", features=features)})
    assert painted.where((0, 0, 0)) == (140, 40, 200, 60)
    assert (painted.letter("ا").x, painted.letter("ب").x) == pytest.approx((140, 160), abs=0.05)


def test_a_missing_script_gets_one_message_and_doing_what_it_says_mends_it(tmp_path, monkeypatch, installed):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.csv").write_text("name,text\n弓兵,カード\n龍,ひく。\nAxe,虎\n", "utf-8")
    refused = run("cards", "deck.csv")
    assert (refused.status, refused.said.count("error:")) == (2, 1)
    assert "Japanese" in refused.said and "put its .ttf file in the folder" in refused.said
    (tmp_path / "Downloaded.ttf").write_bytes(square_font("弓兵カード龍ひく。虎"))
    assert run("cards", "deck.csv").status == 0
    assert "カード" in page_texts("build/deck.pdf")[0]


@pytest.mark.parametrize(
    ("character", "advice"), [("\x1b", "delete it"), ("\U000f1234", "icon font"), ("㎡", "Noto Sans JP")]
)
def test_a_character_of_no_script_gets_advice_that_suits_it(tmp_path, installed, character, advice):
    (tmp_path / "deck.csv").write_text(f"name,text\nA,x{character}x\nB,y{character}y\n", "utf-8")
    refused = run("cards", tmp_path / "deck.csv", "--out", tmp_path)
    assert (refused.said.count("error:"), advice in refused.said) == (1, True)
