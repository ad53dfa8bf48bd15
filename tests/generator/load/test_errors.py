"""Each case is a game with its expected error written beside the line that causes it."""

import re
from textwrap import dedent

import pytest

from rulepress.generator import GameError, load
from support import run, write_game

EXPECTED = re.compile(r"\s*# error: (.*)$")
GAMES = """
    titel: Test  # error: unknown key "titel" ... did you mean "title"
    rules:
      r:
        steps:
          a: 2d6 + skil  # error: unknown name "skil"
    ---
    values: {target: 8}
    rules:
      r:
        given: [skill]
        steps:
          a: targt + 1  # error: unknown name "targt" ... did you mean "target"
          b: c + 1  # error: only the steps above it
          c: max(1, 2)  # error: did you mean "highest"
          d: d1!  # error: explode for ever
          e: 4 // 0  # error: division by zero
          f: skill = 3  # error: compare with ==
          g: count(2d6)  # error: wrong number of arguments
          skill: 1  # error: already has a "skill"
          outcome: {hit: a > 1, miss: otherwise}
          h: outcome == "hti"  # error: outcome is never "hti"
        says: a {outcom}  # error: did you mean "outcome"
    ---
    tables:
      weather: {2-5: fog, 6-9: rain}
      bad:
        1-4: a
        4-6: b  # error: overlap
    rules:
      r:
        steps:
          a: lookup(weather, 12)  # error: has no row for 12
          b: lookup(weather, 2d4) == "snow"  # error: is never "snow"
    ---
    rules:
      r:
        step: {a: 1}  # error: did you mean "steps"
      s:
        each side: {steps: {total: d6}}
        winner: highest total
        on tie: roll agian  # error: did you mean "roll again"
    ---
    rules:
      loop:
        steps:
          a: loop()  # error: nor a rule of that name above this one
      s:
        each side: {steps: {total: d6}}
        winner: highest total
        then:
          lead: winner.totl  # error: did you mean "total"
    ---
    values:
      a: 1
      a: 2  # error: duplicate key "a" ... line 4
    ---
    subtitle: Roll #2  # error: takes "#2" for a comment
    ---
    values:
    \ta: 1  # error: indented with a tab
    ---
    subtitle: Dice: a story  # error: did not expect a colon
    ---
    subtitle: "never closed  # error: quote is never closed
    ---
    subtitle: [Heron] rolls  # error: special meaning
    ---
    subtitle: !!python/object/apply:os.system [x]  # error: tags are not allowed
    ---
    format: 3  # error: in format 3 ... upgrade
    title: Later
    novelty: yes
    ---
    values:
      2d6: 1  # error: could not use "2d6" as a name
      empty:  # error: blank
      hard: targt + 3  # error: unknown name "targt"
    options:
      ties:
        choices: [again, draw]
        use: agian  # error: did you mean "again"
    ---
    include: [rulse.yaml]  # error: there is no file "rulse.yaml"
    sections: [../secret.md]  # error: outside the game's folder
    ---
    extends: wild-card  # error: did you mean "wild-cards"
    ---
    plugins: [evil.py]  # error: --allow-python
    theme: westren  # error: did you mean "western"
    words: {drafft: Brouillon}  # error: did you mean "draft"
    ---
    deck:
      packs: 1000  # error: limit of 10,000
"""
CASES = GAMES.split("    ---\n")


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_every_problem_is_reported_at_its_line_in_one_run(case, tmp_path):
    lines = dedent(case).strip("\n").split("\n")
    skipped = 0 if "format:" in case else 2
    expected = {n + skipped: m[1] for n, line in enumerate(lines, 1) if (m := EXPECTED.search(line))}
    write_game(tmp_path, "\n".join(EXPECTED.sub("", line) for line in lines) + "\n")
    with pytest.raises(GameError) as caught:
        load(tmp_path)
    found = {problem.place.line: f"{problem.message} {problem.hint}" for problem in caught.value.problems}
    assert found.keys() == expected.keys(), caught.value
    for line, pieces in expected.items():
        assert all(piece in found[line] for piece in pieces.split(" ... ")), found[line]


def test_a_diagnostic_shows_the_line_and_marks_the_spot(tmp_path, monkeypatch):
    monkeypatch.chdir(
        write_game(tmp_path, "values: {target: 8}\nrules:\n  r:\n    steps:\n      a: 1 + targt\n")
    )
    ran = run("check")
    assert ran.status == 2
    assert ran.out.splitlines()[:4] == [
        'game.yaml:7:14: error: unknown name "targt"',
        "    7 |       a: 1 + targt",
        "      |              ^^^^^",
        '   hint: did you mean "target"?',
    ]


def test_no_game_here_is_an_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "there is no game.yaml in this folder" in run("check").said
    (tmp_path / "game.yaml.txt").touch()
    ran = run("build")
    assert ran.status == 2
    assert 'rename "game.yaml.txt"' in ran.said
