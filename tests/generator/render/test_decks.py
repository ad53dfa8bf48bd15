"""Decks on paper, read back from the PDF."""

import io
import json
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from rulepress.generator.common import limits, progress
from support import page_texts, run, write_game

MM = 72 / 25.4


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def press(table, *options, name="deck.csv"):
    with open(name, "w", encoding="utf-8") as file:  # noqa: PTH123
        file.write(table)
    return run("cards", name, *options)


def counts(table, *options, **named):
    ran = press(table, "--json", *options, **named)
    assert ran.status == 0, ran.said
    return [json.loads(ran.out)[key] for key in ("cards", "designs", "pages")]


def texts(path="build/deck.pdf"):
    return page_texts(path)


def numbered(count, more=""):
    return f"name,text{more and ',back'}\n" + "".join(
        f"Card{n},Words{more and f',{more}{n}'}\n" for n in range(count)
    )


def spot(page, word, path="build/deck.pdf"):
    """The middle of a word in points, whether it is upside down, and the page's size."""
    with pypdfium2.PdfDocument(path) as pdf:
        text = pdf[page].get_textpage()
        start, length = text.search(word, match_case=True).get_next()
        first, last = text.get_charbox(start), text.get_charbox(start + length - 1)
        xs, ys = (*first[::2], *last[::2]), (*first[1::2], *last[1::2])
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, last[0] < first[0], pdf[page].get_size()


def labelled_game(folder, rows, size="poker", *options):
    """Each face is one word, in its middle."""
    write_game(
        folder / "game",
        f"""
        layouts:
          label: {{size: {size}, text: '{{{{ title }}}}', align: centre, valign: middle}}
        cards: {{layout: label, rows: {json.dumps(rows)}}}
        """,
    )
    ran = run("build", "game", "--file", "cards.pdf", *options)
    assert ran.status == 0, ran.said
    return "build/game/cards.pdf"


def pictures_in(path):
    with pikepdf.open(path) as pdf:
        return sum(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in pdf.objects)


def backed(*names):
    return [{"title": f"FRONT{name}", "back": "label", "back title": f"REAR{name}"} for name in names]


@pytest.mark.parametrize(("cards", "pages"), [(9, 1), (10, 2), (18, 2)])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_nine_to_a_page_and_none_blank(cards, pages, paper):
    assert counts(numbered(cards), "--paper", paper) == [cards, cards, pages]
    found = [re.findall(r"Card\d+", text) for text in texts()]
    assert found == [[f"Card{n}" for n in range(cards)][page * 9 : page * 9 + 9] for page in range(pages)]


def test_nothing_is_printed_in_the_margin_and_nothing_is_scaled():
    press(numbered(9))
    with pypdfium2.PdfDocument("build/deck.pdf") as pdf:
        ink = pdf[0].render(scale=2).to_pil().convert("L").point(lambda grey: 255 * (grey < 250)).getbbox()
    assert min(ink[:2]) >= 35 and ink[2] <= 1224 - 35 and ink[3] <= 1584 - 35
    with pikepdf.open("build/deck.pdf") as pdf:
        assert (pdf.Root.ViewerPreferences.PrintScaling, pdf.Root.Lang) == ("/None", "en")
    assert "50 mm" in texts()[0]


@pytest.mark.parametrize(
    ("size", "flip", "sideways"),
    [
        ("poker", "long-edge", True),
        ("poker", "short-edge", False),
        ("poker landscape", "long-edge", False),
        ("poker landscape", "short-edge", True),
    ],
)
def test_each_back_lies_behind_its_front(tmp_path, size, flip, sideways):
    pdf = labelled_game(tmp_path, backed(*"ABCD"), size, "--backs", flip)
    for name in "ABCD":
        x, y, _, (width, height) = spot(0, f"FRONT{name}", pdf)
        behind = (width - x, y, False) if sideways else (x, height - y, True)
        assert spot(1, f"REAR{name}", pdf)[:3] == pytest.approx(behind, abs=3)
        assert (width > height) == ("landscape" in size)
    assert all(f"flip on the {flip.replace('-', ' ')}" in text for text in texts(pdf))


def test_cards_without_backs_keep_their_slots(tmp_path):
    pdf = labelled_game(tmp_path, [*({"title": name} for name in "WXYZ"), *backed("A", "B")])
    assert re.findall(r"REAR\w", texts(pdf)[1]) in (["REARA", "REARB"], ["REARB", "REARA"])
    assert spot(1, "REARA", pdf)[:2] == pytest.approx((306, 396), abs=3)
    assert spot(1, "REARB", pdf)[:2] == pytest.approx((126, 396), abs=3)


def test_a_sheet_with_no_backs_adds_no_blank_page(tmp_path):
    pages = texts(labelled_game(tmp_path, [{"title": "PLAIN", "copies": 9}, *backed("A")]))
    assert [re.findall("PLAIN|FRONTA|REARA", text)[0] for text in pages] == ["FRONTA", "REARA", "PLAIN"]


def test_an_offset_moves_only_the_backs(tmp_path):
    pdf = labelled_game(tmp_path, backed("A"))
    front, back = spot(0, "FRONTA", pdf), spot(1, "REARA", pdf)
    labelled_game(tmp_path, backed("A"), "poker", "--back-offset=3mm,-1mm")
    assert spot(0, "FRONTA", pdf) == front
    assert spot(1, "REARA", pdf)[:2] == pytest.approx((back[0] + 3 * MM, back[1] - MM), abs=0.01)


def test_the_calibration_scales_read_the_offset_that_lines_the_backs_up():
    assert run("calibrate", "--paper", "a4").status == 0
    with pypdfium2.PdfDocument("build/calibration.pdf") as pdf:
        (width, height), text = pdf[1].get_size(), pdf[1].get_textpage()
        boxes = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1) == "6"]
    middles = [((b[0] + b[2] - width) / 2 / MM, (b[1] + b[3] - height) / 2 / MM) for b in boxes]
    assert any(abs(x - 6) < 0.3 for x, _ in middles) and any(abs(y - 6) < 0.4 for _, y in middles)


def test_by_hand_all_fronts_come_first(tmp_path):
    pages = texts(labelled_game(tmp_path, backed(*"ABCDEFGHIJ"), "poker", "--backs", "by-hand"))
    assert [("FRONT" in text, "REAR" in text) for text in pages] == [(True, False)] * 2 + [(False, True)] * 2


@pytest.mark.parametrize("size", ["poker", "poker landscape", "euro"])
def test_a_fold_brings_each_back_behind_its_front(tmp_path, size):
    pdf = labelled_game(tmp_path, backed(*"ABC"), size, "--backs", "fold")
    assert len(texts(pdf)) == 1 and "fold on the dashed line" in texts(pdf)[0]
    for name in "ABC":
        x, y, _, (width, height) = spot(0, f"FRONT{name}", pdf)
        back = spot(0, f"REAR{name}", pdf)
        assert back[:2] == pytest.approx((x, height - y) if back[2] else (width - x, y), abs=3)


def test_a_shared_back_does_not_give_the_card_away():
    press(numbered(3), "--back", "back")
    assert "Card" not in texts()[1] and "Words" not in texts()[1] and texts()[1].lower().count("deck") == 4


def test_text_in_a_back_column_makes_flash_cards():
    press(numbered(2, "Answer"))
    assert "Answer" not in texts()[0]
    assert sorted(re.findall(r"Answer\d|Card\d|Words", texts()[1])) == ["Answer0", "Answer1"]


def test_bleed_and_gap_spread_the_cards(tmp_path):
    pdf = labelled_game(tmp_path, [{"title": "ONE"}, {"title": "ONE"}, {"title": "TWO"}], "mini")
    before = spot(0, "TWO", pdf)[0] - spot(0, "ONE", pdf)[0]
    labelled_game(
        tmp_path, [{"title": "ONE"}, {"title": "ONE"}, {"title": "TWO"}], "mini", "--bleed=3mm", "--gap=1mm"
    )
    assert spot(0, "TWO", pdf)[0] - spot(0, "ONE", pdf)[0] == pytest.approx(before + 14 * MM, abs=0.05)


def ink(*options):
    press(numbered(2), "--back", "back", *options)
    with pypdfium2.PdfDocument("build/deck.pdf") as pdf:
        return sum(sum(255 - grey for grey in page.render().to_pil().convert("L").tobytes()) for page in pdf)


def test_ink_saving_guides_and_proof_reach_the_page():
    assert max(ink("--save-ink"), ink("--no-guides")) < ink() < ink("--proof")


def test_a_card_larger_than_the_paper_is_an_error_that_offers_tiling():
    ran = press(numbered(1), "--size", "300x400mm")
    assert ran.status == 2 and "300 × 400 mm" in ran.err and "--tile" in ran.err
    assert counts(numbered(1), "--size", "300x400mm", "--tile") == [1, 1, 4]
    assert "row 2 of 2, column 1 of 2" in texts()[2]


def test_only_a_column_named_like_a_quantity_is_one():
    assert counts("id,name\n174430,Gloom\n") == [1, 1, 1]


def test_quantities():
    assert counts("name,Qty\nThree,3\nNought,0\nBlank,\n") == [4, 2, 1]
    assert re.findall("Three|Nought|Blank", texts()[0]) == ["Three"] * 3 + ["Blank"]


@pytest.mark.parametrize(
    ("quantity", "message"), [("-1", "whole number"), ("2.5", "whole number"), ("174430", "limit of 1,000")]
)
def test_a_bad_quantity_names_its_row(tmp_path, quantity, message):
    ran = press(f"name,qty\nFine,1\nOdd,{quantity}\n")
    assert ran.status == 2 and "deck.csv:3:5" in ran.err and 'row 3 ("Odd")' in ran.err and message in ran.err
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize("limit", ["PIECES", "PAGES"])
def test_too_large_a_deck_is_refused(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    ran = press(numbered(10))
    assert ran.status == 2 and "over the limit of 1" in ran.err


def test_every_card_that_overflows_is_named_with_its_column():
    ran = press(f"name,Effect\nLong,{'word ' * 600}\nFine,short\nLonger,{'word ' * 700}\n")
    assert ran.status == 2 and "Fine" not in ran.err
    assert 'row 2 ("Long")' in ran.err and 'row 4 ("Longer")' in ran.err and "deck.csv:2:6" in ran.err


def test_a_cell_honours_its_few_marks_and_prints_the_rest_as_typed():
    press(
        "name,cost,text\nA&E,2,<b>Pay</b> {{ cost + 1 }}%n**now** if x < y & <q>z</q>\n"
        "Índice Ñ ő ř,,Índice Ñ ő ř\n"
    )
    assert "A&E" in texts()[0] and "Pay 3 now if x < y & <q>z</q>" in texts()[0]
    assert texts()[0].count("Índice Ñ ő ř") == 2


def test_it_says_what_it_chose_and_prints_no_nulls():
    rows = [
        {
            "Spell": "Hex",
            "Level": 3,
            "What it does": "Your foe is turned into a toad.",
            "art": "a/b",
            "@count": 2,
        },
        {"Spell": "Ward", "Level": None, "What it does": None, "notes": None},
    ]
    ran = press(json.dumps(rows), name="deck.json")
    told = ["title: Spell", "text: What it does", "figures: Level", "left out: art", "quantity: @count"]
    assert all(line in ran.out for line in told) and "3 cards of 2 designs on 1 page" in ran.out
    assert not re.search("None|null|a/b", texts()[0]) and texts()[0].count("toad") == 2


def test_a_picture_that_500_cards_share_is_embedded_once():
    Image.new("RGB", (60, 40), "teal").save("art.png")
    assert counts("name,art\n" + "".join(f"Card {n},art.png\n" for n in range(500))) == [500, 500, 56]
    assert pictures_in("build/deck.pdf") == 1


def test_copies_are_painted_once_and_look_the_same_as_a_single_card(tmp_path):
    (tmp_path / "art.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<circle cx="4" cy="4" r="4" opacity=".3"/></svg>'
    )
    pictures, sizes = [], []
    for copies in (1, 900):
        press(f"name,text,art,qty\nOne,{'word ' * 30},art.svg,{copies}\n", "--no-guides")
        with pypdfium2.PdfDocument("build/deck.pdf") as pdf:
            pictures.append(pdf[0].render().to_pil().convert("L").crop((37, 19, 215, 269)).tobytes())
        sizes.append((tmp_path / "build/deck.pdf").stat().st_size)
    assert max(abs(a - b) for a, b in zip(*pictures, strict=True)) < 16
    assert sizes[1] - sizes[0] < 100 * 1200


def test_the_same_input_gives_the_same_bytes_in_any_folder(tmp_path, monkeypatch):
    made = []
    for folder in (tmp_path / "one", tmp_path / "another"):
        folder.mkdir()
        monkeypatch.chdir(folder)
        Image.new("RGB", (6, 4), "teal").save("art.png")
        press("name,art,qty\nZoë,art.png,2\n", "--back", "back", "--png", "30")
        made.append({path.name: path.read_bytes() for path in folder.glob("build/**/*.*")})
    assert made[0] == made[1] and len(made[0]) == 4


def test_chosen_cards_never_replace_the_whole_deck(tmp_path):
    press(numbered(6))
    whole = (tmp_path / "build/deck.pdf").read_bytes()
    for out in ((), ("--out", "build/deck.pdf")):
        assert counts(numbered(6), "--only", "card0,3-4", *out) == [3, 3, 1]
        assert re.findall(r"Card\d", texts("build/deck-chosen.pdf")[0]) == ["Card0", "Card2", "Card3"]
        assert (tmp_path / "build/deck.pdf").read_bytes() == whole
    press(numbered(6), "--only", "Card5", "--out", "spare.pdf")
    assert re.findall(r"Card\d", texts("spare.pdf")[0]) == ["Card5"]
    assert 'did you mean "Card5"' in press(numbered(6), "--only", "Carb5").err


def test_changed_cards_are_those_whose_cells_pictures_or_copies_changed():
    Image.new("RGB", (6, 4), "teal").save("art.png")
    table = "name,text,art,qty,notes\nSame,a,,1,x\nEdited,é,,1,\nMore,c,,2,\nDrawn,d,art.png,1,\n"
    press(table)
    Image.new("RGB", (6, 4), "red").save("art.png")
    table = table.replace("é", "è").replace("c,,2", "c,,3").replace("Same,a,,1,x", "New,n,,1,\nSame,a,,1,y")
    assert counts(table, "--changed") == [4, 4, 1]
    names = "New|Same|Edited|More|Drawn"
    assert re.findall(names, texts("build/deck-changed.pdf")[0]) == ["New", "Edited", "More", "Drawn"]
    assert len(re.findall(names, texts()[0])) == 7
    assert "no card has changed" in press(table, "--changed").err


@pytest.mark.parametrize(
    "options",
    [
        ("--paper", "quarto"),
        ("--bleed", "3"),
        ("--gap=-1mm",),
        ("--backs", "glue"),
        ("--back-offset", "3mm"),
        ("--png", "0"),
        ("--png", "kinkos"),
        ("--size", "huge"),
        ("--layout", "nope"),
        ("--out", "deck.csv"),
    ],
)
def test_a_bad_option_is_refused(tmp_path, options):
    ran = press(numbered(1), *options)
    assert ran.status == 2 and "error: " in ran.err
    assert (tmp_path / "deck.csv").read_text() == numbered(1) and not (tmp_path / "build").exists()


@pytest.mark.parametrize("is_terminal", [True, False])
def test_long_work_shows_progress_only_on_a_terminal(monkeypatch, is_terminal):
    terminal = io.StringIO()
    terminal.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    with progress.showing_progress():
        assert list(progress.track("abc", "Painting")) == ["a", "b", "c"]
    assert ("Painting [" in terminal.getvalue()) == is_terminal


def test_a_decimal_comma_prints_as_typed_and_works_in_a_formula():
    press("name;weight;text\nRope;2,5;Heavy: {{ weight > 2 }}\n")
    assert "2,5" in texts()[0] and "Heavy: yes" in texts()[0]


def test_a_layout_sees_a_decimal_comma_as_a_number(tmp_path):
    (tmp_path / "own.yaml").write_text("size: poker\ntext: '{{ weight }} doubled is {{ weight * 2 }}'")
    press("name;weight\nRope;2,25\n", "--layout", "own.yaml")
    assert "2,25 doubled is 4.5" in texts()[0]


def test_a_formula_names_a_column_as_its_header_does():
    press("Name,Mana Cost,Text\nHex,2,{{ Name }} costs {{ Mana_Cost }}.\n")
    assert "Hex costs 2." in texts()[0]


def test_unfamiliar_columns_still_make_a_title_and_a_text():
    assert press("Question,Answer\nWhat neighs?,A horse\n").out.startswith("title: Question\ntext: Answer\n")


def test_a_bare_list_warns_that_its_first_line_is_no_card():
    assert "taken for the column names" in press("Ambush\nLasso\n").err
