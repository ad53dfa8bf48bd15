import pypdfium2
import pytest

from support import page_texts, run, write_game

GAME = """
screen: SCREEN
tables: {weather: {2-5: Fog, 6-12: Clear}}
sections:
  - {title: Travel, text: Walk all day.}
reference:
  - title: Weather
    text: [{table: weather}, {break: BREAK}]
  - title: Chances
    text: [{odds: 2d6}]
"""
LONG = "reference:\n" + "".join(
    f"  - {{title: Rule {n}, text: {'Some more words. ' * 25}}}\n" for n in range(24)
)


def game(screen="yes", between="page"):
    return GAME.replace("SCREEN", screen).replace("BREAK", between)


@pytest.mark.parametrize(("paper", "size"), [("letter", (792, 612)), ("a4", (842, 595))])
def test_the_reference_goes_on_a_landscape_panel_with_its_tables_and_odds(printed, paper, size):
    screen = printed(game(), name="screen.pdf", paper=paper)
    [page] = pypdfium2.PdfDocument(screen.data)
    assert tuple(map(round, page.get_size())) == size
    assert all(words in screen.text for words in ("Fog", "16.7%", "1 / 1"))
    assert "Travel" not in screen.text
    assert screen.least_margin() >= 18


def test_a_panel_break_is_for_the_screen_alone(printed):
    first, second = printed(game(between="panel"), name="screen.pdf").pages
    assert ("Fog" in first, "Chances" in second, "Test" in second) == (True, True, True)
    assert len(printed(game(between="panel"), name="reference.pdf").pages) == 1


def test_it_can_show_sections_of_the_rules(printed):
    text = printed(game("{sections: [chances, Travel]}"), name="screen.pdf").text
    assert "Fog" not in text
    assert text.index("Chances") < text.index("Walk all day.")


def test_the_type_grows_to_fill_the_panels_asked_for_and_too_few_get_a_notice(printed):
    roomy, cramped = (printed(f"screen: {panels}\n{LONG}", name="screen.pdf") for panels in (3, 1))
    assert (len(roomy.pages), roomy.notices) == (3, [])
    assert cramped.notices == ["the screen takes 2 panels of Letter, not 1"]
    assert cramped.text.count("Some") == roomy.text.count("Some") == 24 * 25


def test_a_game_has_a_screen_only_if_it_or_the_command_asks(tmp_path):
    folder, out = write_game(tmp_path / "game", game("no")), tmp_path / "out"
    assert "screen.pdf" not in run("build", folder, "--out", out).out
    assert run("build", folder, "--out", out, "--screen").status == 0
    assert "GM's screen" in page_texts(out / "game" / "kit.pdf")[0]


def test_check_reports_a_section_that_is_not_there(tmp_path):
    ran = run("check", write_game(tmp_path, game("{sections: [Travle]}")))
    assert ran.status == 2
    assert 'did you mean "Travel"' in ran.said
