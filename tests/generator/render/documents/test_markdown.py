"""Markdown as authors publish it, read back from the PDF."""

import re

import pytest

from support import run

ROWING = "rules: {row: {given: [oars], steps: {dice: 2d6, total: dice + oars}}}\n"


@pytest.fixture
def page(printed):
    def render(markdown, yaml="", files=None, version=2, **settings):
        game = f"format: {version}\ntitle: Test\ntheme: plain\n{yaml}sections: [a.md]"
        return printed(game, {"a.md": f"# A\n\n{markdown}", **(files or {})}, **settings)

    return render


def links(rules):
    found = [link for page in rules.pdf.pages for link in page.get("/Annots", [])]
    return [str(link.Dest if "/Dest" in link else link.A.URI) for link in found]


def test_entities_comments_breaks_footnotes_and_tables(page):
    rules = page(
        "|   |   |   |   |   |   |\n|:-:|---|:-:|:-:|:-:|:--|\n"
        "| &#x25CF; |   | &#x25CB; | &#x25CB; | &#x25CB; | **Commandeer** |\n\n"
        "Before <!-- note to self: {{ nope }} --> after. One<br>two. A note[^1].\n\n[^1]: Here.\n\n"
        "<table><tr><td>cell</td></tr></table>"
    )
    assert "● ○ ○ ○ Commandeer" in rules.text
    assert "Before after. One two. A note1" in rules.text
    assert rules.text.count("Here.") == 1
    assert "<" not in rules.text
    assert len(rules.tagged("Table")) == 2


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_every_footnote_prints_once_on_or_after_the_page_that_calls_it(page, paper):
    calls = "".join(f"{'word ' * (20 + 13 * n % 70)}call{n}x[^{n}].\n\n" for n in range(45))
    notes = "".join(f"[^{n}]: note{n}x {'more ' * (7 * n % 30)}\n" for n in range(45))
    rules = page(f"{calls}```note\nA block between.\n```\n\n{notes}", paper=paper)
    assert re.findall(r"note(\d+)x", rules.text) == [str(n) for n in range(45)]
    for n in range(45):
        call, note = (next(i for i, p in enumerate(rules.pages) if f"{w}{n}x" in p) for w in ("call", "note"))
        assert note - call in (0, 1)


def test_ordinary_links_are_not_claims(page):
    rules = page(
        "[One](other.md) [two](../x/y.html#z) [three]() [four][site] [five](rules/taking-cover) "
        '[six](/srd/) [seven](page "A title") [eight](<my file.md>) [site] [nine](b.md#inner) [8](target)\n\n'
        "```note\nBetween.\n```\n\n## Inner\n\n[site]: https://example.org/",
        "values: {target: 8}\n",
    )
    assert "One two three four five six seven eight site nine (p. 1) 8" in rules.text
    assert set(links(rules)) == {"https://example.org/", "inner"}


@pytest.mark.parametrize("claim", ["[nine](target/1)", "[nine](targte)", "[nine](max-hp)", "[9](no/such)"])
def test_a_formula_that_looks_like_a_path_is_still_checked(tmp_path, claim):
    (tmp_path / "a.md").write_text(f"---\nvalues: {{target: 8, max hp: 3}}\n---\n# A\n{claim}")
    assert run("check", tmp_path / "a.md").status


def test_unsafe_html_is_left_out_and_a_blank_to_fill_in_is_kept(page, tmp_path):
    rules = page(
        '<script>alert(1)</script>\n\nH<sub>2</sub>O <font color="red">red</font> <your name> `<kept>` '
        '<span style="position: fixed" class="draft">still</span> <a href="javascript:x()">link</a>'
    )
    assert "H2O red <your name> <kept> still link" in rules.text
    assert "alert" not in rules.text
    assert links(rules) == []
    said = run("check", tmp_path, "--strict")
    assert said.status == 0
    assert re.findall(r"a\.md:(\d+):\d+: notice: .*?[<\"](\w+)", said.said) == [
        ("3", "script"),
        ("5", "font"),
        ("5", "your"),
        ("5", "style"),
    ]


def test_format_1_prints_html_as_typed_with_a_notice(page, tmp_path):
    assert "One<br>two<br>three" in page("One<br>two<br>three", version=1).text
    assert "<br> prints as typed, here and in 1 more place" in run("check", tmp_path).said


def test_a_picture_in_html_stays_inside_the_folder(page, tmp_path):
    dot = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    rules = page('<img src="dot.svg" alt="A dot" width="20">', files={"dot.svg": dot})
    [figure] = rules.tagged("Figure")
    assert figure.Alt == "A dot"
    (tmp_path / "a.md").write_text('# A\n<img src="../dot.svg">')
    assert "a.md:2:11: error" in run("check", tmp_path).said


def test_an_example_is_checked_where_it_stands_and_prints_as_written(page, tmp_path):
    comment = "<!-- example: {rule: row, given: {oars: 2, dice: [3, 4]}} -->\n"
    text = f"{comment}> Mo rolls [7](dice),\n> for [9](total).[^a]\n\nOther [words], and 12.\n\n[^a]: Just."
    rules = page(text, ROWING)
    assert "Mo rolls 7, for 9.1 Other [words], and 12." in rules.text
    assert (len(rules.tagged("BlockQuote")), rules.tagged("Figure")) == (1, [])
    (tmp_path / "a.md").write_text(f"# A\n{comment}> Mo rolls [7](dice),\n> for [10](total).\n")
    assert "a.md:4:8: error" in run("check", tmp_path).said
    assert run("check", tmp_path, "--fix").status == 0
    assert (tmp_path / "a.md").read_text().endswith("> for [9](total).\n")


def test_an_example_may_run_over_several_paragraphs(page):
    opening = "<!-- example:\nrule: row\ngiven: {oars: 2, dice: [3, 4]}\n-->\n"
    rules = page(
        f"{opening}Mo rolls [7](dice).\n\nThat is [9](total).\n<!-- end example -->\n\nAfter.", ROWING
    )
    assert "Mo rolls 7. That is 9. After." in rules.text


def test_dice_whose_faces_are_not_given_are_not_pictured(printed):
    game = "rules: {try: {steps: {mine: 4dF}}}\nsections: [{title: A, examples: [{rule: try, %s}]}]"
    told = 'text: "Mo has [2](mine).", given: {mine: %s}'
    assert printed(game % (told % "[1, 1, 0, 0]")).tagged("Figure")
    assert not printed(game % (told % "{total: 2}")).tagged("Figure")
    assert not printed(game % (told % "[1, 1, 0, 0]" + ", pictures: no")).tagged("Figure")


def test_a_table_too_wide_for_a_column_runs_across_the_page(page):
    names = [f"Unbreakable{n}" for n in range(6)]
    rules = page(f"Words.\n\n## Gear\n\n|{'|'.join(names)}|\n{'|-' * 6}|\n{'|1' * 6}|\n\nMore.")
    assert " ".join(["Gear", *names]) in rules.text
