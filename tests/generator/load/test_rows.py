"""Tables as people really save them."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.engine.source.entries import data_of
from rulepress.engine.source.errors import RuleError
from rulepress.generator.common import limits
from rulepress.generator.common.problems import GameError
from rulepress.generator.load.rows import read_sheet
from rulepress.generator.load.rows.columns import QUANTITIES, key_of, pick, read_quantity

ROWS = [
    {"name": "Café", "text": 'Draw two, then say "no".', "qty": "3"},
    {"name": "No", "text": "", "qty": "1"},
]
CSV = 'name,text,qty\nCafé,"Draw two, then say ""no"".",3\nNo,,1\n'
SEMICOLONS = 'name;text;qty\nCafé;"Draw two, then say ""no"".";3\nNo;;1\n'
TABS = 'name\ttext\tqty\nCafé\tDraw two, then say "no".\t3\nNo\t\t1\n'
OBJECTS = [{"name": "Café", "text": ROWS[0]["text"], "qty": 3}, {"name": "No", "text": None, "qty": 1.0}]
COLUMNS = {key: [row[key] for row in OBJECTS] for key in OBJECTS[0]}


def sheet_of(folder, name, content, sheet=None):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_sheet(folder / name, sheet)


def plainly(sheet):
    return [{key_of(column): str(cell) for column, cell in row.items()} for row in sheet.rows]


def workbook(**sheets):
    """An XLSX file. A cell is text, a number, None, or a tuple of the attributes and inside of its XML."""
    main, links = (
        "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
        "http://schemas.openxmlformats.org",
    )
    kind = f"{links}/officeDocument/2006/relationships"

    def cell(value, at):
        if isinstance(value, str):
            value = 't="inlineStr"', f"<is><t>{escape(value)}</t></is>"
        attributes, inside = value if isinstance(value, tuple) else ("", f"<v>{value}</v>")
        return f"<c {attributes if 'r=' in attributes else f'r={at!r} {attributes}'}>{inside}</c>"

    def relationships(*targets):
        items = (
            f'<Relationship Id="r{n}" Type="{kind}/{t}" Target="{to}"/>' for n, (t, to) in enumerate(targets)
        )
        return f'<Relationships xmlns="{links}/package/2006/relationships">{"".join(items)}</Relationships>'

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        names = "".join(
            f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}"/>' for n, name in enumerate(sheets)
        )
        archive.writestr("_rels/.rels", relationships(("officeDocument", "xl/workbook.xml")))
        archive.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns="{main}" xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
        )
        parts = [("worksheet", f"worksheets/{n}.xml") for n in range(len(sheets))]
        archive.writestr("xl/_rels/workbook.xml.rels", relationships(*parts))
        for n, lines in enumerate(sheets.values()):
            rows = ""
            for r, line in enumerate(lines, 1):
                cells = (cell(v, f"{chr(65 + c)}{r}") for c, v in enumerate(line) if v is not None)
                rows += f'<row r="{r}">{"".join(cells)}</row>'
            archive.writestr(
                f"xl/worksheets/{n}.xml",
                f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>',
            )
    return file.getvalue()


GRID = [["name", "text", "qty"], ["Café", ROWS[0]["text"], 3], ["No", None, 1]]
SAVED = {
    "plain.csv": CSV,
    "byte-order-mark.csv": CSV.encode("utf-8-sig"),
    "utf-16.txt": TABS.encode("utf-16"),
    "windows-1252.csv": CSV.encode("cp1252"),
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "no-last-newline.csv": CSV.rstrip(),
    "semicolons.csv": SEMICOLONS,
    "announced.csv": "sep=;\n" + SEMICOLONS,
    "tabs.tsv": TABS,
    "title-above.csv": "My deck, second draft\n,,\n" + CSV,
    "title-above-semicolons.csv": "My deck, second draft;;\n" + SEMICOLONS,
    "empty-rows.csv": "\n" + CSV.replace("\n", "\n,,\n\n"),
    "a-hundred-empty-columns.csv": "".join(f",{line}{',' * 100}\n" for line in CSV.splitlines()),
    "case-and-spaces.CSV": CSV.replace("name,text,qty", " NAME , Text,Qty "),
    "header-repeated.csv": CSV.replace("No,", "name,text,qty\nNo,"),
    "totals.csv": CSV + "Total,,4\n",
    "fenced.csv": f"```csv\n{CSV}```\n",
    "text-named-like-a-workbook.xls": TABS,
    "rows.json": json.dumps(OBJECTS, indent="\t"),
    "columns.json": json.dumps(COLUMNS),
    "numbered-columns.json": json.dumps({key: dict(enumerate(cells)) for key, cells in COLUMNS.items()}),
    "wrapped.json": json.dumps({"version": 2, "cards": OBJECTS}),
    "lists.json": json.dumps(GRID),
    "lines.jsonl": "\n".join(map(json.dumps, OBJECTS)),
    "comments.json": f"// mine\n{json.dumps(OBJECTS)[:-1]},]",
    "rows.yaml": "- {name: Café, text: 'Draw two, then say \"no\".', qty: 3}\n- {Name: No, qty: 1}\n",
    "named.yml": 'Café:\n  text: Draw two, then say "no".\n  qty: 3\nNo:\n  text: null\n  qty: 1\n',
    "plain.xlsx": workbook(Cards=GRID),
    "title-above.xlsx": workbook(Cards=[["My deck"], [], *([None, *line] for line in GRID)]),
    "among-notes.xlsx": workbook(
        Notes=[["Ideas"], ["More horses"]],
        Sums=[["odds", "share"], [('t="e"', "<f>1/0</f><v>#DIV/0!</v>"), 2]],
        Cards=GRID,
        Empty=[],
    ),
    "formula.xlsx": workbook(Cards=[GRID[0], [*GRID[1][:2], ("", "<f>1+2</f><v>3</v>")], GRID[2]]),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_rows(tmp_path, name):
    assert plainly(sheet_of(tmp_path, name, SAVED[name])) == ROWS


@pytest.mark.parametrize(
    ("name", "line", "written"),
    [
        ("title-above.csv", 5, "No"),
        ("rows.json", 8, '"No"'),
        ("rows.yaml", 2, "No"),
        ("title-above.xlsx", 5, "No"),
    ],
)
def test_a_cell_knows_its_file_and_line(tmp_path, name, line, written):
    place = sheet_of(tmp_path, name, SAVED[name]).rows[1].find("name").place
    assert (name in place.file, place.line, place.written) == (True, line, written)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.text('ab ,;"\n\t|é', max_size=8), min_size=2, max_size=2), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
)
def test_it_reads_whatever_the_csv_module_writes(tmp_path_factory, lines, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [["name", "text", "more"], *(["x", *line] for line in lines)]
    )
    rows = plainly(sheet_of(tmp_path_factory.getbasetemp(), "any.csv", file.getvalue()))
    assert [[row["text"], row["more"]] for row in rows] == [[cell.strip() for cell in line] for line in lines]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text('[]{}:,"\\ \n-1aunl', max_size=20), st.sampled_from(["any.json", "any.csv", "any.yaml"]))
def test_any_text_gives_rows_or_a_message(tmp_path_factory, text, name):
    try:
        assert sheet_of(tmp_path_factory.getbasetemp(), name, text).rows
    except (RuleError, GameError) as error:
        assert str(error)


def test_a_decimal_comma_prints_as_typed_and_counts_as_a_number(tmp_path):
    rows = sheet_of(tmp_path, "a.csv", "name;weight\nRope;2,5\nGold;1,000\n").rows
    assert [(row["weight"], data_of(row["weight"])) for row in rows] == [("2,5", 2.5), ("1,000", "1,000")]


@pytest.mark.parametrize(
    ("stored", "printed"),
    [
        (6.666666666666667, "6.67"),
        (0.30000000000000004, "0.3"),
        (0.0033333333333333, "0.00333"),
        (2.125, "2.125"),
    ],
)
def test_long_floats_are_shortened(tmp_path, stored, printed):
    for name, content in [
        ("a.xlsx", workbook(Cards=[["name", "cost"], ["A", stored]])),
        ("a.csv", f"name,cost\nA,{stored}"),
        ("a.json", json.dumps([{"name": "A", "cost": stored}])),
    ]:
        assert sheet_of(tmp_path, name, content).rows[0]["cost"] == printed


def test_a_card_called_total_is_kept(tmp_path):
    assert len(sheet_of(tmp_path, "a.csv", CSV + "Total,,1\n").rows) == 3


def test_an_emoji_in_json_is_one_character(tmp_path):
    assert sheet_of(tmp_path, "a.json", json.dumps([{"name": "🐎"}])).rows[0]["name"] == "🐎"


def test_several_likely_sheets_are_listed_and_one_can_be_chosen(tmp_path):
    book = workbook(Heroes=GRID, Notes=[["Ideas"]], Villains=GRID[:2])
    with pytest.raises(RuleError, match=r'"Heroes" \(2 rows\), "Villains" \(1 row\)'):
        sheet_of(tmp_path, "a.xlsx", book)
    assert plainly(sheet_of(tmp_path, "a.xlsx", book, "villains")) == ROWS[:1]
    with pytest.raises(RuleError) as raised:
        sheet_of(tmp_path, "a.xlsx", book, "Heros")
    assert raised.value.hint == 'did you mean "Heroes"?'


FAULTS = {
    "split.csv": ("name,text\nA,one\nB,two, three\n", 3, "more cells than there are columns"),
    "unclosed.csv": ('name,text\nA,"one\nB,two\n', 2, "never closed"),
    "twice.csv": ("name,Text,text \nA,b,c\n", 1, "two columns are called"),
    "error.csv": ("name,cost\nA,#REF!\n", 2, "spreadsheet error #REF!"),
    "error.xlsx": (workbook(A=[*GRID, ["B", ('t="e"', "<v>#N/A</v>")]]), 4, "spreadsheet error #N/A"),
    "unsaved.xlsx": (workbook(A=[*GRID, ["B", "b", ("", "<f>1+1</f><v/>")]]), 4, "saved without its value"),
    "stray.xlsx": (workbook(A=[*GRID, [('r="XFD1048576"', "<v>1</v>")]]), None, "limit of 2,000,000 cells"),
    "damaged.xlsx": (workbook(A=GRID)[:200], None, "cannot read the workbook"),
    "comma.json": ('[\n{"name": "A"}\n{"name": "B"}]', 3, "expected a comma"),
    "twice.json": ('[{"name": "A",\n"name": "B"}]', 2, "duplicate key"),
    "deep.json": ("[" * 5000, 1, "nested deeper"),
    "uneven.json": ('{"name": ["A", "B"],\n"text": ["a"]}', 2, 'the column "text" has 1'),
    "header-only.csv": ("name,text\n", None, "there are no rows"),
    "deck.docx": ("", None, "cannot read rows from a .docx file"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_with_its_line(tmp_path, name):
    content, line, message = FAULTS[name]
    with pytest.raises(RuleError, match=message) as raised:
        sheet_of(tmp_path, name, content)
    assert (raised.value.place and raised.value.place.line) == line


@pytest.mark.parametrize(
    ("limit", "name"),
    [("WORKBOOK_UNPACKED_BYTES", "plain.xlsx"), ("ROWS", "plain.csv"), ("CELLS", "rows.json")],
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit, name):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(RuleError, match="the limit of"):
        sheet_of(tmp_path, name, SAVED[name])


@pytest.mark.parametrize("column", ["Qty", "qty", "count", "copies", "@count", " Quantity "])
def test_the_names_of_a_quantity(column):
    assert pick(["id", "cost", column], QUANTITIES) == column


@pytest.mark.parametrize(("cell", "copies"), [("3", 3), ("0", 0), ("", 1), ("2.0", 2), ("2,0", 2), ("x4", 4)])
def test_quantities(cell, copies):
    assert read_quantity(cell, "row 2") == copies
