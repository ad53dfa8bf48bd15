"""A build with nothing changed does not load the game; any change at all is still noticed."""

import pytest

from rulepress.generator.cli import build
from support import edit, page_texts, run, write_game

GAME = """
    values: {fare: 2}
    include: more.yaml
    cards: {file: fares.csv}
"""
FILES = {
    "more.yaml": "rules: {pay: {steps: {due: fare}}}\nexamples: {rule: pay, text: '[2](due)'}",
    "fares.csv": "Name,Text\nMonk,Pays {{ fare }}.\n",
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(write_game(tmp_path / "ferry", GAME, FILES))
    assert run("build", "--jobs", 1).status == 0
    return tmp_path / "ferry"


def test_nothing_is_loaded(game, monkeypatch):
    monkeypatch.setattr(build, "open_game", lambda *_: pytest.fail("the game was loaded"))
    assert run("build").out == "build/ferry/cards.pdf (unchanged)\nbuild/ferry/kit.pdf (unchanged)\n"


def test_a_changed_row_a_lost_file_and_other_settings_are_noticed(game):
    cards = game / "build" / "ferry" / "cards.pdf"
    edit(game / "fares.csv", "Monk", "Nun")
    run("build", "--jobs", 1)
    assert "Nun" in page_texts(cards)[0]
    cards.unlink()
    assert "cards.pdf\n" in run("build", "--jobs", 1).out
    assert "unchanged" not in run("build", "--jobs", 1, "--paper", "a4").out


def test_a_claim_that_went_wrong_is_noticed(game):
    assert run("build", "--set", "fare=3").status == 1
    edit(game / "more.yaml", "[2]", "[3]")
    assert run("build").status == 1


def test_a_warning_is_repeated(game):
    edit(game / "more.yaml", "(due)", "(due) for two")
    assert all("warning" in run("build", "--jobs", 1).err for _ in range(2))


def test_a_save_during_the_build_is_not_taken_as_built(game, monkeypatch):
    edit(game / "game.yaml", "Test", "Ferry")
    with monkeypatch.context() as patch:
        patch.setattr(build, "show_problems", lambda _: edit(game / "more.yaml", "(due)", "(due) "))
        run("build", "--jobs", 1)
    monkeypatch.setattr(build, "open_game", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("build")
