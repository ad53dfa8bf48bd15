import shutil

import pytest

from rulepress.generator import GameError, check, load
from rulepress.generator.check.texts import printed_markdown
from rulepress.generator.common.problems import Severity
from support import NIGHT_FERRY, page_texts, run, write_game


@pytest.fixture
def house(tmp_path):
    shutil.copytree(NIGHT_FERRY, tmp_path / "ferry")
    return lambda yaml: load(write_game(tmp_path, f"extends: ferry\n{yaml}"))


def told(report):
    return {str(one.example.name): one for one in report.told}


def test_only_the_differences_are_written_and_they_are_listed(house):
    game = house("values: {clean_margin: 4, luck: 1, target: 8}")
    assert (game.book.values["target"], game.book.values["clean_margin"]) == (8, 4)
    assert [(d.path[1], d.before, d.after) for d in game.differences] == [
        ("clean_margin", "3", "4"),
        ("luck", None, "1"),
    ]
    (warning,) = check(game).problems
    assert (warning.severity, warning.message) == (
        Severity.WARNING,
        '"luck" is a new value, and nothing uses it',
    )


def test_a_stale_inherited_example_is_retold_with_a_notice(house):
    report = check(house("values: {target: 9}"), strict=True)
    assert report.ok
    assert {problem.severity for problem in report.problems} == {Severity.NOTICE}
    assert told(report)["Just made it"].beats[0].markdown == "Rolls 4 + 3 + 1 = 8. A failed landing."


def test_one_that_cannot_run_is_dropped_with_a_notice(house):
    report = check(house("rules: {forecast: {steps: {dice: d4, sky: dice}}}"))
    assert report.ok
    assert not told(report)["A bad night"].is_printed
    assert '"A bad night" is left out' in report.problems[0].message


def test_the_houses_own_examples_are_held_to_the_rules(house):
    report = check(
        house("examples: [{title: A bad night, rule: forecast, given: {dice: [1, 1]}, text: '[3](dice)'}]")
    )
    assert (report.exit_status, report.examples) == (1, 5)


def test_examples_and_sections_are_dropped_added_and_placed(house):
    game = house(
        "examples: [{id: A floating log, drop: yes}]\n"
        "sections: [{title: Racing, drop: yes}, {title: Tolls, after: Crossing the river},"
        " {title: Hazards, text: New.}]"
    )
    sections = game.content.sections
    assert [section.title for section in sections] == ["Crossing the river", "Tolls", "Hazards"]
    assert (sections[2].text[0].prose, [example.title for example in sections[2].examples]) == (
        "New.",
        ["A bad night"],
    )


def test_a_table_of_ranges_is_replaced_whole(house):
    assert house("tables: {weather: {2-7: sun, 8-12: gale}}").book.table("weather").lookup(6) == "sun"


@pytest.mark.parametrize(
    "yaml",
    [
        "examples: [{id: A bad nite, drop: yes}]",
        "sections: [{title: Hazard, drop: yes}]",
        "values: {targt: {drop: yes}}",
    ],
)
def test_dropping_what_is_not_there_is_an_error(house, yaml):
    with pytest.raises(GameError, match="did you mean"):
        house(yaml)


def test_an_option_is_chosen_by_its_word(tmp_path):
    game = load(write_game(tmp_path, "extends: wild-cards\noptions: {card ties: defender wins}"))
    report = check(game, strict=True)
    assert report.problems == ()
    assert (
        told(report)["Level pegging"].is_printed,
        told(report)["The benefit of the doubt"].is_printed,
    ) == (False, True)


def test_a_figure_in_inherited_text_is_put_right(tmp_path):
    write_game(
        tmp_path / "base",
        "values: {goal: 7}\nsections: [{title: S, text: 'It is [17%](chance: 2d6 == goal).'}]",
    )
    game = load(write_game(tmp_path, "extends: base\nvalues: {goal: 2}"))
    assert check(game, strict=True).ok
    assert printed_markdown(game.content.sections[0].text[0].prose, game) == "It is 3%."


def built_text(yaml, file, tmp_path):
    ran = run(
        "build", write_game(tmp_path / "house", yaml), "--out", tmp_path / "out", "--file", file, "--jobs", 1
    )
    assert (ran.status, "this is left out" in ran.said) == (0, True), ran.said
    return " ".join(page_texts(tmp_path / "out" / "house" / file))


def test_a_ready_made_character_who_is_no_longer_legal_is_left_out(tmp_path):
    text = built_text(
        "extends: wild-cards\nvalues: {points: 8, highest score: 5}", "character-sheet.pdf", tmp_path
    )
    assert (text.count("Spend 8 points"), "Desperado" in text) == (1, False)


def test_the_text_about_a_dropped_row_is_left_out(tmp_path):
    base = """
        tables: {moves: {Kick: {text: Use a boot.}, Bite: {text: Use your teeth.}}}
        sections:
          - {title: Kicking, text: '{{ lookup(moves, "Kick").text }}'}
          - {title: Biting, text: '{{ lookup(moves, "Bite").text }}'}
    """
    write_game(tmp_path / "house" / "base", base)
    text = built_text("extends: base\ntables: {moves: {Kick: {drop: yes}}}", "rules.pdf", tmp_path)
    assert ("Kicking" in text, "Use your teeth" in text) == (False, True)
