"""`rulepress play`, with its moves typed through a pipe."""

import io
import re

import pytest

from support import copy_game, edit, run, write_game
from whole_games import COOKBOOK, SAMPLES, whole_game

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
    before = run("check", game).said
    ran = play(moves, game, "--as-example")
    assert ran.status == 0, ran.said
    assert "Your cards" in ran.out
    assert ("The game is" in ran.out) == ("finish" in moves)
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


@pytest.mark.parametrize("name", [*SAMPLES, *COOKBOOK, "starter"])
@pytest.mark.parametrize("moves", [["1"] * 5 + ["quit"], ["1", "undo", "1", "finish"]], ids=["part", "whole"])
def test_a_whole_game_is_saved_with_every_sentence_as_a_claim(name, moves, play, tmp_path):
    game = whole_game(name, tmp_path)
    ran = play(moves, game, "--players", "random", "--as-example")
    assert ran.status == 0, ran.said
    example = (game / "played-1.yaml").read_text("utf-8")
    told = re.findall(
        r"^(?:\w+ (?:rolls|plays|finds|bids|swings|hits|chooses|takes|keeps|moves) .*)\.$", ran.out, re.M
    )
    assert f"[{told[-1][:-1]}]" in example
    assert "played-1.yaml" in (game / "game.yaml").read_text("utf-8")
    checked = run("check", game, "--strict")
    assert checked.status == 0, checked.said


def test_a_saved_game_has_a_beat_for_each_turn_and_fails_when_the_rules_change(play, tmp_path):
    game = whole_game("masquerade", tmp_path)
    play(["finish"], game, "--effort", 2, "--as-example")
    assert (game / "played-1.yaml").read_text("utf-8").count("- given:") == 12
    edit(game / "game.yaml", "- who: highest sum(hand.charm)", "- who: lowest sum(hand.charm)")
    assert "played-1.yaml" in run("check", game).out


def test_a_person_sees_their_own_cards_and_only_the_number_of_others(play, tmp_path):
    hands = ["Ines.hand=[Gossip, Duchess]", "Otto.hand=[Dancer, Dancer]", "Ines.draw=Gossip"]
    given = [word for hand in hands for word in ("--given", hand)]
    ran = play(["Duchess", "Gosip", "cards", "Gossip", "Otto"], whole_game("masquerade", tmp_path), *given)
    before_looking, _, rest = ran.out.partition("> Otto")
    assert "Dancer" not in before_looking
    assert re.search(r"Otto +favours: 1 +hand: 2 unseen", before_looking)
    assert "Dancer and Dancer are shown to Ines" in rest
    assert "Otto draws a card" in rest
    assert after(ran, "Duchess")[0].startswith("Not allowed: the Duchess will not leave before a Gossip")
    assert 'Did you mean "Gossip"' in after(ran, "Gosip")[0]
    assert "charm 1, Look at a rival's hand." in after(ran, "cards")[0]


def test_a_secret_bid_is_not_shown_before_the_persons_own(play, tmp_path):
    ran = play(["4"], whole_game("sealed-bids", tmp_path), "--as", "Wen", "--effort", 2)
    before, _, rest = ran.out.partition("> 4")
    assert "bids" not in before
    assert before.count("bid: nothing") == 3
    assert "Uma bids" in rest


def test_undo_in_a_whole_game_brings_back_the_same_luck(play, tmp_path):
    game = whole_game("pearl-divers", tmp_path)
    straight = play(["dive", "finish"], game, "--effort", 2)
    undone = play(["dive", "surface", "undo", "undo", "hint", "dive", "finish"], game, "--effort", 2)
    assert after(undone, "finish") == after(straight, "finish") != []


def test_a_game_without_sides_hides_its_face_down_cards_and_names_no_winner(play, tmp_path):
    game = write_game(
        tmp_path / "game",
        """
        format: 2
        title: Guess
        rules:
          guess:
            piles: {hole: face down}
            play:
              - moves: draw(1) to hole
              - choose: {call: [high, low]}
            then: {high: rank(hole) > 8}
        """,
    )
    ran = play(["high"], game)
    assert not re.search("[♠♥♦♣]", ran.out)
    assert re.search(r"The game is over\.\n  high: (yes|no)", ran.out)


def test_nothing_is_saved_when_nothing_was_played(play, tmp_path):
    game = whole_game("pig", tmp_path)
    assert "Nothing was played" in play(["quit"], game, "--as-example").out
    assert not (game / "played-1.yaml").exists()


def test_several_saved_games_all_check(play, tmp_path):
    game = whole_game("picnic", tmp_path)
    for moves in (["1", "quit"], ["finish"]):
        assert "added to `include`" in play(moves, game, "--players", "random", "--as-example").out
    checked = run("check", game, "--strict")
    assert checked.status == 0, checked.said
    assert "3 examples" in checked.said
