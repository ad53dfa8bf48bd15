import pytest

from rulepress.engine.source import limits
from support import page_texts, run, write_game

GRID = """
reference:
  - title: Duels
    text:
      - grid:
          caption: Long shots
          rows: {a: 1 to 30}
          columns: {b: 1 to 10}
          chance: "roll(a, d6) > roll(b, d8)"
"""


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(limits, "WORK_IN_A_TABLE", 20_000)


def build(game):
    return run("build", game, "--out", game / "out", "--file", "reference.pdf", "--jobs", 1)


def test_a_table_that_passes_the_limit_on_its_whole_work_is_named(tmp_path, little_work):
    ran = build(write_game(tmp_path, GRID))
    assert ran.status == 2
    assert "game.yaml:7:" in ran.said
    assert 'the odds in the table "Long shots" pass the limit of 20,000 units' in ran.said
    assert "of its 300 cells fit" in ran.said


def test_an_inherited_table_that_passes_it_is_left_out_with_a_notice(tmp_path, little_work):
    write_game(tmp_path / "base", GRID)
    ran = build(write_game(tmp_path, "extends: base"))
    assert ran.status == 0
    assert "notice: under these house rules this is left out" in ran.said
    [pdf] = tmp_path.glob("out/*/reference.pdf")
    assert "Long shots" not in " ".join(page_texts(pdf))
