import pytest

from rulepress.engine.source.errors import RuleError
from rulepress.generator.common.problems import GameError
from rulepress.generator.load.files import recording_inputs

GAME = "sections: [{title: One & two, text: [Words., {ruling: Mine.}]}]\n"


def test_a_game_replaces_a_template_adds_css_and_translates(printed, tmp_path):
    files = {
        "templates/documents/heading.html": "<h2>Chapter {{ title }}</h2>",
        "templates/extra.css": "p::after { content: '{{ document }}' } p { no-such-thing: 1 }",
    }
    with recording_inputs() as inputs:
        rules = printed(GAME + "theme: plain\nwords: {ruling: <i>}", files)
    assert "Chapter One & two Words.rules" in rules.text
    assert "<I>" in rules.text.replace(" ", "")
    assert ["no-such-thing" in notice for notice in rules.notices] == [True]
    assert {tmp_path / "templates/extra.css", tmp_path / "templates/documents/rules.html"} <= inputs


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("documents/heading.html", "{{ titel }}", 'did you mean "title"'),
        ("documents/heading.html", "{{ title.__class__ }}", "__class__"),
        ("documents/heading.html", "{% include 'base.css' %}", "only {% if %} and {% for %}"),
        ("documents/heading.html", "{% for n in range(10 ** 7) %}{% endfor %}", "passes the limit"),
        ("documents/heading.html", '<img alt="a" src="gone.png">', "which the game lacks"),
        ("extra.css", "h2 { background: url(%2e%2e/beside.png) }", "which the game lacks"),
        ("extra.css", "h2 { background: url(BESIDE) }", "outside the game's folder"),
        ("extra.css", "p { margin-left: 40cm }", "runs off page 1"),
    ],
)
def test_a_faulty_template_is_an_error(printed, tmp_path, name, text, message):
    beside = tmp_path.parent / "beside.png"
    beside.write_bytes(b"")
    with pytest.raises((RuleError, GameError)) as raised:
        printed(GAME, {f"templates/{name}": text.replace("BESIDE", beside.as_uri())})
    assert message in f"{raised.value} {getattr(raised.value, 'hint', '')}"


def test_a_character_that_no_font_has_is_an_error_with_its_place(printed):
    with pytest.raises(RuleError, match="U\\+10FFFD") as raised:
        printed("sections:\n  - title: One\n    text: A \U0010fffd here")
    assert raised.value.place.line == 5


def test_accents_print_in_headings_and_text(printed):
    rules = printed("sections: [{title: Índice Ñ ő ř ♠♥♦♣, text: Índice Ñ ő ř ♠♥♦♣}]")
    assert rules.text.replace(" ", "").count("ÍndiceÑőř♠♥♦♣") == 2
    assert rules.notices == []
