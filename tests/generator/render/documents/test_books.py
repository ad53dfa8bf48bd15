"""A book's chapters, covers, index and files for a printer, read back from the PDF."""

import io
import re

import pikepdf
import pypdfium2
import pytest

from rulepress.generator.render.documents.typesetter import Typesetter
from rulepress.generator.render.documents.typesetting.kept import SESSIONS

RED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 9"><rect width="6" height="9" fill="red"/></svg>'
)
THREE = "# Boats\n\nThe ferry leaves.\n\n## Oars\n\nPull.\n\n# Weather\n\nFog.\n\n# Landings\n\nRocks.\n"


def filler(paragraphs):
    return ("The river runs on and on between its banks. " * 8 + "\n\n") * paragraphs


@pytest.fixture
def book(printed):
    def render(markdown, keys="page: a5", name="rules.pdf", **settings):
        game = f"format: 2\ntitle: Ferry\ntheme: plain\nbook: {{{keys}}}\nsections: [book.md]"
        return printed(game, {"book.md": markdown, "red.svg": RED}, name, **settings)

    return render


def page_with(rules, words):
    [number] = [n for n, page in enumerate(rules.pages, 1) if words in page]
    return number


def is_red(data, number, *corners):
    """At corners such as (0, -1), which is the top right one."""
    pixels = pypdfium2.PdfDocument(data)[number - 1].render(rev_byteorder=True).to_numpy()[1:-1, 1:-1]
    return all(tuple(pixels[corner][:3]) == (255, 0, 0) for corner in corners)


def test_each_chapter_of_a_file_is_in_the_contents_the_bookmarks_and_its_running_head(printed):
    rules = printed("sections: [book.md]", {"book.md": THREE})
    assert rules.pages[1] == "Contents Boats 3 Oars 3 Weather 4 Landings 5 2"
    assert rules.bookmarks() == [("Boats", ["Oars"]), ("Weather", []), ("Landings", [])]
    for page, title in zip(rules.pages[2:], ("BOATS", "WEATHER", "LANDINGS"), strict=True):
        assert re.findall("BOATS|WEATHER|LANDINGS", page) == [title]
    assert len(printed("book: no\nsections: [book.md]", {"book.md": THREE}).pages) == 1


def test_running_heads_name_the_section_and_margins_are_mirrored(book):
    rules = book(f"# Boats\n\n## Oars\n\n{filler(30)}")
    assert ("BOATS" in rules.pages[3], "FERRY" in rules.pages[3], "OARS" in rules.pages[4]) == (True,) * 3
    width = float(rules.pdf.pages[3].MediaBox[2])
    (outer, left_end), (inner, right_end) = rules.text_area(4), rules.text_area(5)
    assert inner - outer == pytest.approx(17, abs=1.5)
    assert (width - left_end, width - right_end) == pytest.approx((inner, outer), abs=2)


def test_a_running_head_never_pairs_a_section_with_the_next_chapter(book):
    text = f"# Boats\n\n{filler(3)}## Oars\n\nPull.\n\n# Weather\n\n## Fog\n\nWait.\n"
    head = re.findall("BOATS|OARS|WEATHER|FOG", book(text, "chapters: run on").pages[2])
    assert sorted(head) == ["BOATS", "OARS"]
    text = text.replace(filler(3), filler(17))
    rules = book(text, "page: a5, chapters: run on")
    assert page_with(rules, "Pull.") == page_with(rules, "Wait.") == 5
    assert sorted(re.findall("BOATS|OARS|WEATHER|FOG", rules.pages[4])) == ["BOATS", "OARS"]


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize(
    ("page", "size"), [("half-letter", [396, 612]), ("A5", [420, 595]), ("6 × 9 in", [432, 648])]
)
def test_sizes_of_page(book, page, size, columns):
    words = [f"w{n}" for n in range(900)]
    rules = book("# A\n\n" + " ".join(words), f"page: {page}, columns: {columns}")
    assert {tuple(round(float(side)) for side in p.MediaBox[2:]) for p in rules.pdf.pages} == {tuple(size)}
    assert re.findall(r"w\d+", rules.text) == words
    assert rules.least_margin() > 18


def test_links_between_chapters_print_and_lead_to_the_true_page(book):
    text = f"# Boats\n\nSee [fog](#thick-fog).\n\n{filler(50)}# Weather\n\n## Thick fog\n\nGrey."
    rules = book(text, "page: a5, chapters: right page")
    number = page_with(rules, "Grey.")
    assert number % 2 == 1
    assert re.search(rf"See fog \(p\. ?{number}\)", rules.pages[2])
    [link] = rules.pdf.pages[2].Annots
    names = list(rules.pdf.Root.Names.Dests.Names)
    assert names[names.index(link.Dest) + 1][0] == rules.pdf.pages[number - 1].obj
    text_page = pypdfium2.PdfDocument(rules.data)[2].get_textpage()
    assert text_page.get_text_bounded(*map(float, link.Rect)).strip().startswith("fog")


def test_an_index_and_a_glossary_come_from_marked_terms(book):
    rules = book(
        "# A\n\nA [[ferry: A *flat* boat.]] has [[oar|oars]], `[[not]]` [[Émigré|]].\n\n"
        "# B\n\nThe [[Ferry]] [[ferry/in fog]].\n\n# C\n\nNothing.\n\n# D\n\nAn [[oar]]."
    )
    assert "A ferry has oars, [[not]] ." in rules.pages[2]
    assert "Glossary Ferry A flat boat. 3" in rules.pages[6]
    assert "Index E Émigré, 3 F Ferry, 3–4 in fog, 4 O Oar, 3, 6" in rules.pages[7]
    assert "Glossary 7 Index 8" in rules.pages[1]


def test_covers_credits_art_and_boxes(book):
    rules = book(
        "# A\n\n```art\nfile: red.svg\nsize: opener\n```\n\nBefore.\n\n"
        "```art\nfile: red.svg\nsize: page\ndescription: All red\n```\n\nAfter.\n\n"
        "```sidebar\n# Why\nBecause.\n```\n\n```read-aloud\nIt is dark.\n```",
        "page: a5, cover: red.svg, back cover: {text: Buy it.}, credits: By *us*.",
    )
    assert (rules.pages[0], rules.pages[1], rules.pages[-1]) == ("Ferry", "By us. 2", "Ferry Buy it.")
    assert "Before. After. Why Because. It is dark." in rules.pages[3]
    assert rules.bookmarks() == [("A", [])]
    assert is_red(rules.data, 1, (0, 0), (-1, -1))
    assert is_red(rules.data, 4, (0, 0), (0, -1))
    assert is_red(rules.data, 5, (0, 0), (-1, -1))
    assert [str(figure.Alt) for figure in rules.tagged("Figure")] == ["All red"]


def test_all_the_text_is_tagged_but_for_heads_and_numbers(book):
    rules = book(THREE + "\n- one\n\nA note[^1]\n\n[^1]: Below.")
    assert rules.pdf.Root.MarkInfo.Marked
    assert [len(rules.tagged(tag)) for tag in ("H1", "H2", "H3", "TOCI", "LI")] == [1, 4, 1, 4, 1]
    owners = list(rules.pdf.Root.StructTreeRoot.ParentTree.Nums)
    for page in rules.pdf.pages:
        marks, owned = [], owners[owners.index(page.StructParents) + 1]
        for operands, operator in pikepdf.parse_content_stream(page):
            if str(operator) in ("BDC", "BMC"):
                marks.append(operands)
            elif str(operator) == "EMC":
                marks.pop()
            elif str(operator) == "TJ":
                assert marks[-1][1].MCID in list(owned[marks[-1][1].MCID].K)


def test_print_on_demand_has_bleed_an_even_count_and_a_cover_with_a_spine(book):
    text = THREE + "\n```art\nfile: red.svg\nsize: page\n```\n\n# Last\n\nEnd."
    keys = "page: 6x9in, cover: red.svg, print on demand: {page thickness: 0.05in}"
    interior = book(text, keys, "interior.pdf")
    assert len(interior.pages) == 8
    assert interior.pages[:7] == book(text, keys).pages
    for page in interior.pdf.pages:
        assert (list(page.MediaBox), list(page.TrimBox)) == ([-9, -9, 441, 657], [0, 0, 432, 648])
    assert is_red(interior.data, 6, (0, 0), (-1, -1))
    with pikepdf.open(io.BytesIO(interior.extras["cover.pdf"])) as cover:
        [sheet] = cover.pages
        assert float(sheet.MediaBox[2] - sheet.MediaBox[0]) == pytest.approx(72 * (12 + 0.4 + 0.25))
    assert is_red(interior.extras["cover.pdf"], 1, (0, -1), (-1, -1))


def test_an_edit_sets_one_chapter_again_and_gives_the_bytes_of_a_cold_build(book, monkeypatch):
    book(THREE)
    laid_out, lay_out = [], Typesetter.lay_out
    monkeypatch.setattr(
        Typesetter, "lay_out", lambda s, html, css: laid_out.append(html) or lay_out(s, html, css)
    )
    warm = book(edited := THREE.replace("Fog.", "Quick haze."))
    [html] = laid_out
    assert "Quick haze." in html
    assert "Boats" not in html
    monkeypatch.setattr(SESSIONS, "_values", type(SESSIONS._values)())
    assert book(edited).data == warm.data


def test_right_to_left_text_and_emoji(book):
    rules = book("# Boats 😀\n\nשלום [עולם](#boats) אבג\n\nPlain (words).")
    assert "Plain (words)." in rules.text
    assert {"שלום", "םולש"} & set(rules.text.split())
    assert "😀" in [str(figure.Alt) for figure in rules.tagged("Figure")]


def test_a_booklet_is_set_for_its_own_paper(book):
    booklet = book(THREE, "page: 6x9in", "booklet.pdf")
    assert list(booklet.pdf.pages[0].MediaBox) == [0, 0, 792, 612]


@pytest.mark.parametrize(("chapters", "is_printed"), [(3, True), (18, False)])
def test_art_goes_below_the_contents_if_it_fits(book, chapters, is_printed):
    markdown = "".join(f"# Landing {n}\n\nRocks.\n\n" for n in range(chapters))
    rules = book(markdown, "page: a5, chapters: run on, contents art: {file: red.svg, caption: At dawn}")
    assert ("At dawn" in rules.pages[1], "At dawn" in rules.text) == (is_printed, is_printed)
    assert "Rocks." in rules.pages[2]


def test_a_short_page_number_stays_beside_its_word(book):
    rules = book(f"# A\n\nSee [fog](#a) here.\n\n{filler(120)}")
    text = pypdfium2.PdfDocument(rules.data)[2].get_textpage()
    at = text.get_text_range().index("(p. 3)")
    assert len(rules.pages) > 9
    assert text.get_charbox(at + 4)[0] - text.get_charbox(at + 2)[2] < 4
    assert text.get_charbox(at)[0] - text.get_charbox(at - 2)[2] < 5
    line, next_line = text.get_text_range().index("See"), text.get_text_range().index("\n", at) + 1
    assert text.get_charbox(next_line)[0] == pytest.approx(text.get_charbox(line)[0], abs=1)


def test_a_short_table_stays_whole_and_with_the_line_above_it(book):
    table = "|Name|Cost|\n|-|-|\n" + "".join(f"|row{n}x{{0}}|1|\n" for n in range(6))
    rules = book("# A\n\n" + "".join(f"{filler(n % 3)}Table{n}:\n\n{table.format(n)}\n" for n in range(9)))
    for n in range(9):
        assert page_with(rules, f"Table{n}:") == page_with(rules, f"row5x{n}")
