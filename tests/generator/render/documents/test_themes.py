import pypdfium2
import pytest

from support import ROOT, run, write_game

THEMES = sorted(path.stem for path in (ROOT / "templates" / "themes").glob("*.yaml"))
GAME = """
screen: yes
tables: {foes: {Troll: {hp: 14}}}
sections: [{title: Foes, text: [{stat blocks: foes}, {note: Run.}, {ruling: Really.}]}]
cards: [{stat blocks: foes, back: back}]
sheets: [{table: foes}]
"""


def pixels(pdf):
    return [page.render(scale=0.5).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf.data)]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_prints_every_file_without_a_notice(printed, theme):
    for name in ("rules.pdf", "reference.pdf", "screen.pdf", "cards.pdf", "character-sheet.pdf"):
        pdf = printed(f"theme: {theme}{GAME}", name=name)
        assert pdf.notices == []
        assert ("notes" if "sheet" in name else "troll") in pdf.text.lower()


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_prints_a_book_without_a_notice(printed, theme):
    pdf = printed(f"theme: {theme}\nbook: {{cover: yes, page: a5}}{GAME}")
    assert pdf.notices == []
    assert "Troll" in pdf.text


@pytest.mark.parametrize("name", ["rules.pdf", "cards.pdf"])
def test_pages_and_pieces_both_follow_the_ornament_icons(printed, name):
    usual, same, changed = (
        pixels(printed(f"theme: {{name: fantasy, ornament icons: {{{icons}}}}}{GAME}", name=name))
        for icons in ("", "emblem: windrose", "emblem: skull")
    )
    assert usual == same != changed


def test_an_unknown_ornament_is_an_error(tmp_path):
    ran = run("check", write_game(tmp_path, "theme: {ornament icons: {emblem: skul}}"))
    assert 'did you mean "skull"' in ran.said
