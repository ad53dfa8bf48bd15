"""`rulepress play`, with its moves typed through a pipe."""

import io
import re

import pytest

from support import copy_game, edit, run

BUNDLED = ["wild-cards", "aint-no-grave", "deadlands-duel"]


@pytest.fixture
def play(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def typing(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return run("play", *arguments, "--seed", 3)

    return typing


def after(ran, typed):
    """What was printed in answer to each time that `typed` was typed."""
    return [part.split("\n> ")[0] for part in ran.out.split(f"> {typed}\n")[1:]]


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.parametrize("moves", [["1", "quit"], ["1", "finish"]], ids=["part", "whole"])
def test_a_bundled_game_is_played_and_saved_as_an_example_that_checks(name, moves, play, tmp_path):
    game = copy_game(name, tmp_path)
    ran = play(moves, game, "--as-example")
    assert ran.status == 0, ran.said
    assert "Your cards" in ran.out
    assert ("The game is" in ran.out) == ("finish" in moves)
    before = run("check", game).said
    text = (game / "game.yaml").read_text("utf-8")
    listed = re.search(r"^include:\s*(\[|- )", text, re.MULTILINE)
    edit(
        game / "game.yaml",
        listed[0],
        listed[0] + ("played-1.yaml, " if listed[1] == "[" else "played-1.yaml\n  - "),
    )
    checked = run("check", game)
    assert checked.status == 0, checked.said
    assert checked.said != before


def test_a_second_example_does_not_replace_the_first(play, tmp_path):
    for _ in range(2):
        play(["finish"], "deadlands-duel", "--as-example")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["played-1.yaml", "played-2.yaml"]


@pytest.mark.parametrize("name", BUNDLED)
def test_undo_returns_to_the_same_position_and_the_same_luck(name, play):
    straight = play(["1", "finish"], name)
    undone = play(["undo", "2", "undo", "hint", "1", "finish"], name)
    assert after(undone, "undo")[0].startswith("There is nothing to undo")
    assert after(undone, "finish") == after(straight, "finish") != []


def test_an_illegal_move_gets_the_rules_own_reason_and_changes_nothing(play):
    hand = ["--given", "Desperado.hand=[2♠, 3♠, 4♠, 5♥, 6♥, 7♦, 8♣]"]
    ran = play(["Spades", "5h", "2s 3s 4s", "Ks", "banana", "99", "", "2s, 3s"], "wild-cards", *hand)
    assert [after(ran, typed)[0].split(":")[0] for typed in ("5h", "2s 3s 4s", "Ks")] == ["Not allowed"] * 3
    assert "K♠" in after(ran, "Ks")[0]
    assert all(after(ran, typed)[0].startswith("Not understood") for typed in ("banana", "99", ""))
    assert "Desperado plays 2♠ + 3♠ = 5" in after(ran, "2s, 3s")[0]


def test_bad_options_are_refused_before_play(play):
    assert 'did you mean "Mercer"' in play([], "wild-cards", "--as", "Merser").err
    assert "as it is written" in play([], "wild-cards", "--as-example", "--set", "joker=22").err
