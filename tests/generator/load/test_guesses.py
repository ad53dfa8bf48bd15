"""Whatever is guessed about a table is said, and can be overruled. Each deck is read back from its PDF."""

import shutil
from pathlib import Path

import pytest

from support import page_texts, run, write_game

WORKBOOKS = Path(__file__).with_name("workbooks")
POLISH = "Nazwa;Tekst\nŁucznik;Dobierz kartę, odrzuć jedną\n"
NO_HEADER = "Ambush,Trick,2,Draw two cards\nLasso,Gear,1,Pull a foe closer\nBomb,Gear,4,All take wounds\n"


@pytest.fixture
def deck(tmp_path, monkeypatch):
    """Prints a table, or one of the workbooks by its name. Gives what was said and what was printed."""
    monkeypatch.chdir(tmp_path)

    def deck(table, *options):
        if isinstance(table, str) and table.endswith((".xlsx", ".ods")):
            file = shutil.copy(WORKBOOKS / table, tmp_path)
        else:
            (file := Path("deck.csv")).write_bytes(table if isinstance(table, bytes) else table.encode())
        ran = run("cards", file, "--out", "out.pdf", *options)
        assert ran.status == 0, ran.said
        return ran.said, " ".join(" ".join(page_texts(tmp_path / "out.pdf")).split())

    return deck


@pytest.mark.parametrize(
    ("table", "encoding", "word"),
    [
        (POLISH, "windows-1250", "Łucznik"),
        ("name,text\nÉpée,Piochez une carte à côté\n", "windows-1252", "Épée"),
        ("name,text\nЛучник,Возьмите карту и сбросьте одну\n", "windows-1251", "Лучник"),
    ],
)
def test_a_guessed_encoding_is_named(deck, table, encoding, word):
    said, printed = deck(table.encode(encoding))
    assert word in printed and f"read as {encoding}" in said and "--encoding" in said


@pytest.mark.parametrize(("stated", "codec"), [("macintosh", "mac-roman"), ("cp850", "cp850")])
def test_a_stated_encoding_is_used_without_a_notice(deck, stated, codec):
    said, printed = deck("name\nÉpée\n".encode(codec), "--encoding", stated)
    assert "Épée" in printed and "notice" not in said


@pytest.mark.parametrize(
    ("table", "options", "cards", "doubt"),
    [
        (NO_HEADER, [], 3, "--header 1"),
        (NO_HEADER, ["--header", "1"], 2, None),
        ("Ambush,Draw two\nLasso,Pull a foe\n", [], 1, "--header none"),
        ("Ambush,Draw two\nLasso,Pull a foe\n", ["--header", "none"], 2, None),
        ("Monster,HP,1,2\nRat,3,0,1\nBat,2,1,1\n", [], 2, None),
        ("My deck\n\nname,text\nA,b\n", [], 1, "row 3 is taken for the column names"),
        ("name,text\nold,older\n\nHero,Power\nA,b\n", ["--header", "4"], 1, None),
        ("Question\nWhat is red, and round?\nWho is it?\n", [], 2, "--separator comma"),
        ("Question\nWhat is red, and round?\nWho, me?\n", [], 2, "--separator comma"),
        ("What is red, and round?\nWho is it?\nWhere?\n", [], 3, "--header 1"),
        ("name\n1,2\n3,4\n", ["--separator", "none"], 2, None),
        ("Name,Cost,Text\nA,1,aa\nB,2,bb\nTotal,3,Total war\n", [], 3, None),
        ("Name,Cost\nA,1.5\nB,2\nTotal,3.5\n", [], 2, "--no-totals"),
        ("Name,Cost\nA,1\nB,2\nTotal,3\n", ["--no-totals"], 3, None),
        ("Name,Cost\nA,1\nB,2\nTotal,9\n", [], 3, "--totals"),
        ("Name,Cost\nA,1\nB,2\nAll,9\n", ["--totals"], 2, None),
        ("deck.xlsx", [], 2, "--no-hidden-rows"),
        ("deck.xlsx", ["--no-hidden-rows"], 1, None),
        ("deck.xlsx", ["--hidden-rows"], 2, None),
        ("merged.ods", [], 2, "--no-hidden-rows"),
        ("hidden-sheet.xlsx", [], 3, 'from the sheet "New", and not from "Old"'),
        ("hidden-sheet.xlsx", ["--sheet", "old"], 1, None),
    ],
)
def test_a_doubt_is_said_and_an_option_settles_it(deck, table, options, cards, doubt):
    said, _ = deck(table, *options)
    assert f"\n{cards} card" in said
    assert doubt in said if doubt else "notice" not in said


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (NO_HEADER, "Ambush Draw two cards Trick 2 Lasso"),
        ("Question\nWhat is red, and round?\nWho is it?\n", "What is red, and round? Who is it?"),
        ('Name,Text,Cost\nAxe,Chop.,"1W\n2S"\nSaw,Cut.,1W\n', "Axe Chop. 1W 2S Cost"),
        ("deck.xlsx", "25% Chance +2 Bonus $1.50 Price 1:30 Time TRUE Foil 007"),
        ("deck.ods", "Ambush Line one Line two 25% Chance"),
        ("merged.xlsx", "A Gear one B Gear two"),
        ("merged.ods", "50% Hit 50% Miss"),
    ],
)
def test_cells_print_as_the_table_shows_them(deck, table, words):
    assert words in deck(table)[1]


@pytest.mark.parametrize(
    ("table", "is_sideways"),
    [
        ("Name,Fireball,Heal\nCost,3,2\nText,Deal 3 damage.,Gain 2 life.\n", True),
        ("Field,Card 1,Card 2\nTitle,Fireball,Heal\nType,Spell,Prayer\n", True),
        ("Name,Text\nRules,Take turns.\nArt,Draw a picture.\n", False),
        ("Name,Power\nCount,3\nDuke,4\n", False),
    ],
)
def test_a_table_with_a_card_in_each_column_gets_a_notice(deck, table, is_sideways):
    assert ("Transpose" in deck(table)[0]) == is_sideways


@pytest.mark.usefixtures("deck")
def test_a_layout_says_when_its_names_run_down_the_first_column():
    Path("deck.csv").write_text("Spell,Fireball,Heal\nMana cost,3,2\nRange,4,1\n")
    Path("card.yaml").write_text("size: poker\ntext: '{{ spell }} costs {{ mana_cost }}'\n")
    ran = run("cards", "deck.csv", "--layout", "card.yaml")
    assert ran.status == 2 and 'unknown name "mana_cost"' in ran.said and "Transpose" in ran.said


def test_a_merged_cell_serves_all_its_rows(deck):
    assert deck("merged.ods")[1].count("Gear") == 2


@pytest.mark.parametrize("workbook", ["deck.xlsx", "deck.ods"])
def test_formulas_get_the_number_behind_a_format(tmp_path, workbook):
    yaml = f"""
    cards: {{file: {workbook}, layout: it, with: {{note: "{{{{ chance * 8 }}}}"}}}}
    layouts: {{it: {{text: "{{{{ chance }}}} {{{{ chance * 4 }}}} {{{{ note }}}} end"}}}}
    """
    game = write_game(tmp_path / "game", yaml, {workbook: (WORKBOOKS / workbook).read_bytes()})
    assert run("build", game, "--out", tmp_path, "--jobs", 1, "--file", "cards.pdf").status == 0
    assert "25% 1 2 end" in page_texts(tmp_path / "game" / "cards.pdf")[0]


def test_a_game_states_how_its_file_is_read(tmp_path):
    yaml = "cards: {file: a.csv, encoding: macintosh, header: none, columns: {title: column 2}}"
    game = write_game(tmp_path / "game", yaml, {"a.csv": "Sharp,Épée\n".encode("mac-roman")})
    ran = run("build", game, "--out", tmp_path / "out", "--jobs", 1, "--file", "cards.pdf")
    assert "notice" not in ran.said and page_texts(tmp_path / "out/game/cards.pdf")[0].count("Épée") == 1


def test_notes_are_left_out_unless_they_are_asked_for(deck):
    table = "Name,Level,Notes\nAxe,1,fix me\n"
    said, printed = deck(table)
    assert "fix me" not in printed and "left out: Notes" in said
    printed = deck(table, "--column", "text=notes", "--column", "left out=Level")[1]
    assert "fix me" in printed and "Level" not in printed


def test_another_tools_braces_print_as_typed_with_one_notice(deck):
    said, printed = deck("name,cost,text\nA,2,{{ title @3 }} {{ cost + 1 }}\nB,1,{{icon:x}} and {{\n")
    assert "{{ title @3 }} 3" in printed and "{{icon:x}} and {{" in printed
    assert said.count("notice") == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--encoding", "klingon"], 'unknown encoding "klingon"'),
        (["--encoding", "zlib"], 'unknown encoding "zlib"'),
        (["--encoding", "utf-8"], "deck.csv:2:1: error: this file mixes encodings, or is not text in utf-8"),
        (["--header", "9"], "row 9 is empty"),
        (["--header", "top"], "expected the number of a row"),
        (["--column", "text"], "as in text=Notes"),
        (["--column", "txet=Tekst"], 'did you mean "text"'),
        (["--column", "text=Tekts"], 'did you mean "Tekst"'),
    ],
)
def test_a_faulty_option_is_named(tmp_path, options, message):
    (tmp_path / "deck.csv").write_bytes(POLISH.encode("cp1250"))
    ran = run("cards", tmp_path / "deck.csv", "--out", tmp_path, *options)
    assert ran.status == 2 and message in ran.said


def test_columns_that_overfill_the_card_are_named_and_can_be_left_out(deck, tmp_path):
    table = f"Name,Text,History\nAxe,Chop.,{'It was forged long ago. ' * 150}\n"
    assert "forged" not in deck(table, "--column", "after the text=none")[1]
    assert "leave out some of History, as in --column" in run("cards", tmp_path / "deck.csv").said
