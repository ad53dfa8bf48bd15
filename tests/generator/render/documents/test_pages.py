import builtins
import re

import pypdfium2
import pytest

from rulepress.generator.common.pango import how_to_install_pango
from rulepress.generator.render.documents.assets import Assets
from rulepress.generator.render.documents.typesetting import shortcuts
from support import NIGHT_FERRY, run


def words(count, stem="w"):
    return " ".join(f"{stem}{n}" + ("\n\n" if n % 90 == 89 else "") for n in range(count))


def test_the_first_page_and_what_a_viewer_is_told(printed):
    rules = printed(
        """
        subtitle: A "small" game
        credit: After nobody's
        language: en-GB
        values: {dice: 3}
        needs: ["{{ dice }} dice"]
        sections:
          - {title: One, text: Play 5♥ or K♠., sections: [{title: Inner, text: More.}]}
          - {title: Hidden, when: dice > 3, text: Never., sections: [{title: Child, text: Nor this.}]}
        """,
        paper="a4",
    )
    for expected in ("A “small” game", "After nobody’s", "3 dice", "5♥ or K♠"):
        assert expected in rules.text
    assert not any(word in rules.text for word in ("Hidden", "Nor this", "CONTENTS"))
    assert (rules.pdf.docinfo.Title, rules.pdf.Root.Lang) == ("Test: Rules", "en-GB")
    assert rules.tagged("H2")
    assert [round(float(side)) for side in rules.pdf.pages[0].MediaBox[2:]] == [595, 842]
    [bookmark] = rules.pdf.open_outline().root
    assert (bookmark.title, [child.title for child in bookmark.children]) == ("One", ["Inner"])
    fonts = {str(font.BaseFont).split("+")[1] for font in rules.pdf.pages[0].Resources.Font.values()}
    assert {name.split("-")[0] for name in fonts} == {"body", "label", "display", "suits"}
    assert rules.notices == []


def test_a_long_text_flows_on_with_contents_and_true_page_numbers(printed):
    files = {
        "a.md": f"# Start\nSee [the end](#last-rites).\n\n{words(3000, 'word')}",
        "b.md": "# Last rites\nAmen.",
    }
    rules = printed("sections: [a.md, b.md]", files, paper="a5")
    last = len(rules.pages)
    assert last > 4
    assert [w for w in rules.text.split() if w.startswith("word")] == words(3000, "word").split()
    assert "Amen." in rules.pages[-1]
    assert f"the end (p. {last})" in rules.pages[0]
    assert f"Lastrites{last}" in rules.pages[0].replace(".", "").replace(" ", "")
    assert "TEST" in rules.pages[1].replace(" ", "")


def test_quick_columns_lose_nothing_that_weasyprints_own_would_print(printed, monkeypatch):
    text = f"# A\n{words(700)}\n\n1. first\n2. second\n\n```note\n{words(80, 'n')}\n```\n\n{words(900, 'x')}"
    quick = printed("sections: [a.md]", {"a.md": text})
    monkeypatch.setattr(shortcuts, "quicker_layout", lambda shaper: [])
    usual = printed("sections: [a.md]", {"a.md": text})
    assert 1 < len(quick.pages) <= len(usual.pages)
    told = [re.findall(r"\b[wnx]\d+|first|second", each.text) for each in (quick, usual)]
    assert told[0] == told[1]
    assert len(told[0]) == 700 + 2 + 80 + 900
    assert re.findall(r"\b\d\.", quick.text) == ["1.", "2."]


def test_pictures_look_as_they_would_from_svg(printed, monkeypatch):
    game = "sections: [{title: A, text: [{picture: {cards: Q♥ back Joker, dice: d20=7 (d6=1)}}]}]"
    quick = printed(game, {"templates/extra.css": ".columns { columns: auto }"})
    monkeypatch.setattr(Assets, "drawn", property(lambda self: {}, lambda self, value: None), raising=False)
    usual, blank = printed(game), printed("sections: [{title: A}]")
    a, b, c = (
        pypdfium2.PdfDocument(p.data)[0].render(scale=2).to_numpy().astype(int) for p in (quick, usual, blank)
    )
    assert abs(a - b).sum() < abs(a - c).sum() / 20


def test_no_heading_is_left_at_the_foot_of_a_page(printed):
    parts = "".join(f"## Head{n}\n\n{words(17 + 7 * (n % 5))}\n\n" for n in range(26))
    pages = printed("sections: [a.md]", {"a.md": f"# A\n{parts}"}, paper="a5").pages
    for n in range(26):
        assert any(f"Head{n} w0" in page for page in pages)


def test_long_words_and_wide_tables_stay_on_the_paper(printed):
    long = "x" * 59 + "Z"
    row = ", ".join(f"column{n}: value{n}" for n in range(24))
    rules = printed(f"""
        tables: {{wide: {{one: {{{row}}}}}, long: {{{long}{long}: {long}}}}}
        sections:
          - title: {long}
            text: [{long}, {{table: wide}}, {{table: long}}, "|a|b|\\n|-|-|\\n|{long}|{long}|"]
        """)
    assert rules.text.count("Z") >= 7
    assert "value23" in rules.text.replace(" ", "")
    assert rules.least_margin() > 18


def test_blocks_taller_than_a_page_are_printed_whole(printed):
    rows = ", ".join(f"row{n}: {n}" for n in range(90))
    long = " ".join(f"w{n}" for n in range(900))
    rules = printed(
        f"""
        tables: {{many: {{{rows}}}, deep: {{one: {long}}}}}
        rules: {{roll: {{steps: {{dice: 2d6}}}}}}
        sections:
          - title: Tall
            text:
              - table: {{name: many, wide: yes}}
              - table: deep
              - example: {{rule: roll, given: {{dice: [1, 2]}}, text: "[3](dice) {"la " * 1500} fin"}}
        """,
        paper="200x200mm",
    )
    assert re.findall(r"row\d+", rules.text) == [f"row{n}" for n in range(90)]
    assert re.findall(r"\bw\d+", rules.text) == long.split()
    assert rules.text.split().count("la") == 1500
    assert rules.least_margin() > 8


def test_the_same_input_gives_the_same_bytes_and_a_draft_is_marked(printed):
    first = printed(NIGHT_FERRY)
    assert first.data == printed(NIGHT_FERRY).data
    assert "DRAFT" not in first.text
    assert "DRAFT" in printed(NIGHT_FERRY, draft=True).text.replace(" ", "")


def test_a_game_without_a_reference_gets_one_from_its_numbers(printed):
    [page] = printed(NIGHT_FERRY, name="reference.pdf").pages
    for expected in ("Clean margin 3", "10-12 gale", "Crossing (skill 1)", "Rough landing 41.7%", "Heron"):
        assert expected in page


@pytest.mark.parametrize(("count", "pages"), [(330, 1), (500, 2)])
def test_a_reference_is_tightened_before_it_overflows(printed, count, pages):
    sheet = printed(
        "reference: [a.md]", {"a.md": f"# A\n{words(count, 'word')}"}, "reference.pdf", paper="120x180mm"
    )
    assert len(sheet.pages) == pages
    assert bool(sheet.notices) == (pages > 1)


def test_a_page_break_gives_the_reference_a_back(printed):
    sheet = printed(
        "reference: [{title: A, text: [Front., {break: page}]}, {title: B, text: Back.}]",
        None,
        "reference.pdf",
    )
    assert (sheet.pages[1], sheet.notices) == ("B Back.", [])


def test_house_rules_list_what_they_change(printed):
    base = """
        format: 1
        title: The Original
        values: {grit: 3}
        options: {ties: {choices: {again: Roll again., defender: The defender wins.}}}
        tables: {guns: {Pistol: {shots: 6}}}
        rules: {shot: {steps: {dice: 2d6, hit: dice >= 7}}}
        sections: [{title: One, text: Old.}, {title: Two, text: Gone.}]
        """
    house = """
        extends: base
        values: {grit: 5}
        options: {ties: defender}
        tables: {guns: {Pistol: {shots: 5}, Rifle: {shots: 15}}}
        rules: {shot: {steps: {dice: 2d6, hit: dice >= 8}}}
        sections: [{title: Two, drop: yes}]
        """
    page = printed(house, {"base/game.yaml": base}).pages[-1]
    for expected in (
        "start from The Original",
        "Grit 3 5",
        "Ties Roll again. The defender wins.",
        "Guns: Pistol: shots 6 5",
        "Guns: Rifle not there shots: 15",
        "Rule: Shot: hit dice ≥ 7 dice ≥ 8",
        "Section: Two The original Dropped",
    ):
        assert expected in page
    assert "2d6" not in page


def test_without_pango_the_build_says_how_to_get_it(tmp_path, monkeypatch):
    usual = builtins.__import__

    def without_pango(name, *arguments, **named):
        if name == "weasyprint":
            print("WeasyPrint could not import some external libraries")
            raise OSError("cannot load library")
        return usual(name, *arguments, **named)

    monkeypatch.setattr(builtins, "__import__", without_pango)
    ran = run("build", NIGHT_FERRY, "--out", tmp_path)
    assert ran.status == 2
    assert how_to_install_pango() in ran.said
    assert "WeasyPrint could not" not in ran.said


def test_a_list_keeps_its_numbers_when_the_last_columns_cannot_be_evened_out(printed, monkeypatch):
    monkeypatch.setattr("rulepress.generator.render.documents.typesetting.columns._SLACKS", (0.9,))
    steps = "".join(f"{n}. Stroke{n}x of the oars.\n" for n in range(1, 41))
    game = "book: {columns: 2, chapters: run on}\nsections: [book.md]"
    rules = printed(game, {"book.md": f"# Boats\n\n{steps}"})
    text = pypdfium2.PdfDocument(rules.data)[len(rules.pages) - 1].get_textpage()
    number, words = (text.get_charbox(text.search(wanted).get_next()[0]) for wanted in ("27.", "Stroke27x"))
    assert number[1] == pytest.approx(words[1], abs=4)
    assert 0 < words[0] - number[0] < 30
