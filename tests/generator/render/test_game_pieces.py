"""A game's cards, sheets, mats and tokens, and the kit that holds them."""

import re

import pikepdf
import pytest

from support import edit, page_texts, run, write_game

GAME = """
values: {most: 4}
tables:
  tricks:
    Fan: {kind: loud, text: 'Fire {{ most }} times.', copies: 2}
    Duck: {kind: quiet, text: Hide.}
characters:
  Ada: {brawn: 3, trade: Smith}
  Zeke: {brawn: 1}
rules:
  build:
    given: [brawn]
    steps:
      toughness: brawn + most
layouts:
  loud: {size: poker, text: 'LOUD {{ title }}'}
  quiet: {size: mini, text: 'QUIET {{ title }}'}
  sheet:
    column:
      - 'Toughness [{{ toughness }}] of [{{ trade }}] in [{{ town }}]'
      - {field: name, value: '{{ name }}', height: 10mm}
"""
CARDS = "cards: {title: Tricks, table: tricks, back: back}\n"
SHEETS = (
    "sheets: {title: Sheet, layout: sheet, blank: yes, characters: all, rule: build, with: {town: Reno}}\n"
)
TABLE = """
mats: {title: Saloon, orientation: landscape}
tokens:
  - {title: Wound, size: 25mm, copies: '{{ most * 5 }}'}
  - {title: Zones, size: 80x50mm, rows: [Street, Bank]}
"""


@pytest.fixture
def build(tmp_path):
    def build(yaml, *options, files=None):
        if yaml is not None:
            write_game(tmp_path / "game", GAME + yaml, files)
        ran = run("build", tmp_path / "game", "--out", tmp_path / "out", "--jobs", 1, *options)
        assert ran.status == 0, ran.said
        return tmp_path / "out" / "game"

    return build


def bookmarks(path):
    def tree(items):
        return [(item.title, tree(item.children)) if item.children else item.title for item in items]

    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return tree(outline.root)


def fields(path):
    with pikepdf.open(path) as pdf:
        on_pages = {note.objgen for page in pdf.pages for note in page.get("/Annots", ())}
        return {str(f.T): str(f.get("/V", "")) for f in pdf.Root.AcroForm.Fields if f.objgen in on_pages}


def test_sheets_show_what_the_rules_work_out(build):
    sheets = build(SHEETS) / "character-sheet.pdf"
    assert [text[: text.index("Reno") + 5] for text in page_texts(sheets)] == [
        "Toughness [] of [] in [Reno]",
        "Toughness [7] of [Smith] in [Reno]",
        "Toughness [5] of [] in [Reno]",
    ]
    assert bookmarks(sheets) == ["Sheet", "Ada", "Zeke"]
    assert list(fields(sheets).values()) == ["", "Ada", "Zeke"]


def test_a_table_gives_cards_that_follow_the_values(build):
    cards = build(CARDS, "--set", "most=6") / "cards.pdf"
    assert re.findall(r"Fan|Duck|Fire \d", page_texts(cards)[0]) == ["Fan", "Fire 6", "Fan", "Fire 6", "Duck"]
    assert bookmarks(cards) == ["Tricks"]


def test_a_column_chooses_the_layout_and_each_size_gets_its_own_grid(build):
    pages = page_texts(build("cards: {table: tricks, layout by: kind}") / "cards.pdf")
    assert [re.findall(r"(?:LOUD|QUIET) \w+", text) for text in pages] == [["LOUD Fan"] * 2, ["QUIET Duck"]]


def test_rows_can_come_from_a_file_and_be_sifted(build):
    yaml = "cards: {file: data/a.csv, layout: loud, where: {era: [old, older]}, quantity: n}"
    files = {"data/a.csv": "Name;Era;N;count\nA;Old;2;9\nB;new;1;9\nC;older;1;9\n"}
    assert re.findall(r"LOUD (\w)", page_texts(build(yaml, files=files) / "cards.pdf")[0]) == ["A", "A", "C"]


def test_a_mat_fills_a_page_and_tokens_of_two_sizes_share_one(build):
    table = build(TABLE) / "table.pdf"
    mat, tokens = (text.lower() for text in page_texts(table))
    assert "saloon" in mat and [tokens.count(word) for word in ("wound", "street", "bank")] == [20, 1, 1]
    with pikepdf.open(table) as pdf:
        assert list(pdf.pages[0].MediaBox) == [0, 0, 792, 612]
    assert sorted(bookmarks(table)) == ["Saloon", "Wound", "Zones"]


def test_the_games_printing_holds_unless_an_option_overrides_it(build):
    yaml = CARDS + "printing: {backs: short edge}"
    assert "short edge" in page_texts(build(yaml) / "cards.pdf")[0]
    assert len(page_texts(build(yaml, "--backs", "none") / "cards.pdf")) == 1


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("cards: {table: trick}", 'did you mean "tricks"'),
        ("cards: {table: tricks, layout: lewd}", 'there is no layout "lewd"'),
        ("cards: {table: tricks, layout by: kinds}", 'did you mean "kind"'),
        ("cards: {table: tricks, where: {kind: odd}}", 'no row has this "kind"'),
        ("cards: {file: ../outside.csv}", "outside the game's folder"),
        ("cards: {sheet: One}", 'says how to read a "file"'),
        ("sheets: {characters: [Eda]}", 'unknown character "Eda"'),
        ("sheets: {rows: [{name: Bo}], rule: build}", 'nothing is given for "brawn"'),
    ],
)
def test_check_finds_a_faulty_set(tmp_path, yaml, message):
    ran = run("check", write_game(tmp_path, GAME + yaml))
    line = len((tmp_path / "game.yaml").read_text().splitlines())
    assert ran.status == 2 and message in ran.said and f"game.yaml:{line}:" in ran.said


def test_the_kit_holds_everything_and_its_fields_still_work(build):
    folder = build(CARDS + SHEETS + TABLE)
    cover, *rest = page_texts(folder / "kit.pdf")
    assert rest == [
        text for n in ("character-sheet", "cards", "table") for text in page_texts(folder / f"{n}.pdf")
    ]
    assert "Print pages 5–6 on both sides, flipping on the long edge" in cover and "Letter" in cover
    assert bookmarks(folder / "kit.pdf")[1:3] == [
        ("Character sheets", ["Sheet", "Ada", "Zeke"]),
        ("Cards", ["Tricks"]),
    ]
    assert fields(folder / "kit.pdf") == fields(folder / "character-sheet.pdf")
    first = (folder / "kit.pdf").read_bytes()
    (folder / "kit.pdf").unlink()
    assert (build(None) / "kit.pdf").read_bytes() == first


def test_a_partial_print_leaves_the_deck_and_the_kit_whole(build):
    folder = build(CARDS)
    whole = [(folder / name).read_bytes() for name in ("cards.pdf", "kit.pdf")]
    build(None, "--only", "Duck")
    assert [(folder / name).read_bytes() for name in ("cards.pdf", "kit.pdf")] == whole
    assert re.findall("Fan|Duck", page_texts(folder / "cards-chosen.pdf")[0]) == ["Duck"]


def test_a_changed_value_reprints_only_the_cards_that_name_it(build, tmp_path):
    build(CARDS)
    edit(tmp_path / "game/game.yaml", "most: 4", "most: 5")
    folder = build(None, "--changed")
    assert re.findall("Fan|Duck", page_texts(folder / "cards-changed.pdf")[0]) == ["Fan", "Fan"]
    assert "Fire 5" in page_texts(folder / "cards.pdf")[0]


def test_a_game_exports_its_cards(build):
    folder = build(CARDS, "--png", "20", "--tts")
    assert {"cards-png/002-duck.png", "cards-tts/test.json"} < {
        path.relative_to(folder).as_posix() for path in folder.glob("*/*")
    }


def test_a_draft_is_watermarked(build):
    assert all("DRAFT" in text for text in page_texts(build(CARDS, "--draft") / "cards.pdf"))


def test_the_booklet_holds_all_the_rules_on_folded_sheets(build):
    sections = "".join(f"  - {{title: Part{n}x, text: '{'Ride on. ' * 150}'}}\n" for n in range(8))
    booklet = build("sections:\n" + sections, "--booklet", "--paper", "a4") / "booklet.pdf"
    sides = page_texts(booklet)
    assert len(sides) % 2 == 0 and all(f"part{n}x" in " ".join(sides).lower() for n in range(8))
    with pikepdf.open(booklet) as pdf:
        assert [round(side) for side in pdf.pages[0].MediaBox] == [0, 0, 842, 595]
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


@pytest.mark.parametrize("paper", ["a5", "tabloid", "4x6in"])
def test_the_kits_first_page_suits_any_paper(build, paper):
    assert "How to make it" in page_texts(build(CARDS, "--paper", paper) / "kit.pdf")[0]


def test_a_tokens_back_keeps_its_title(build):
    pages = page_texts(build("tokens: {title: Grit, back: token}") / "table.pdf")
    assert ["Grit" in text for text in pages] == [True, True]


def test_a_blank_sheet_alone_knows_the_rules_columns(build):
    sheet = build("sheets: {layout: sheet, rule: build, with: {town: Reno}}") / "character-sheet.pdf"
    assert page_texts(sheet)[0].startswith("Toughness [] of [] in [Reno]")
