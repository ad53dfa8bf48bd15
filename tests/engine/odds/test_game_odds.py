"""The odds of whole games, against published figures, closed forms and recursions written here."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from support import page_texts, run, write_game
from whole_games import whole_game

ONE_TURN_OF_PIG = """
    format: 2
    title: One turn
    rules:
      turn:
        given: [pot: 0]
        play:
          - steps: {die: d6}
            changes: {pot: 0 if die == 1 else pot + die}
            until: die == 1 or pot >= 20
"""
RUIN = """
    format: 2
    title: Ruin
    rules:
      evening:
        given: [purse: 10, bets: 0]
        play:
          - changes: {purse: purse + (1 if d38 <= 18 else -1), bets: bets + 1}
            until: purse == 0 or purse == 20
"""
FIVE_OF_A_KIND = """
    format: 2
    title: Five of a kind
    rules:
      turn:
        given: [kept: 0, throws: 0]
        play:
          - steps: {dice: "roll(5 - kept, d6)"}
            changes:
              throws: throws + 1
              kept: >-
                highest(kept + count(dice, 1), count(dice, 2), count(dice, 3), count(dice, 4), count(dice, 5),
                count(dice, 6))
            until: kept == 5 or throws == 3
"""
HIGH_CARD = """
    format: 2
    title: High card
    cards:
      - title: Pack
        rows: [{name: One, pips: 1, copies: 3}, {name: Two, pips: 2, copies: 2}, {name: Six, pips: 6}]
    rules:
      deal:
        each side: {piles: {hand: private}}
        set up: [{who: everyone, moves: "draw(1, pack) to hand"}]
        play:
          - who: everyone
            choose: {move: [keep, take]}
            moves: draw(1 if move == "take" else 0, pack) to hand
        winner: highest sum(hand.pips)
    playtest:
      players: timid
      policies: {timid: {move: {keep: otherwise}}, greedy: {move: {take: otherwise}}}
"""


def odds(game, *arguments):
    status, out, err = run("odds", *arguments, "--game", str(game), "--json")
    assert status == 0, err
    data = json.loads(out)
    return data | {"outcomes": {key: Fraction(chance) for key, chance in data["outcomes"].items()}}


def test_one_turn_of_pig_is_as_neller_gives_it(tmp_path):
    found = odds(write_game(tmp_path, ONE_TURN_OF_PIG), "turn", "--of", "pot")
    assert found["exact"] and sum(found["outcomes"].values()) == 1
    assert (round(float(found["outcomes"]["0"]), 6), round(found["mean"], 6)) == (0.624541, 8.141795)


def test_ruin_is_as_the_closed_form_gives_it(tmp_path):
    game, ratio = write_game(tmp_path, RUIN), Fraction(20, 18)
    wins = (1 - ratio**10) / (1 - ratio**20)
    assert odds(game, "evening", "--of", "purse == 20")["outcomes"]["true"] == wins
    bets = odds(game, "evening", "--of", "bets")
    assert bets["exact"] and round(bets["mean"], 4) == round(float(19 * (10 - 20 * wins)), 4) == 91.7573


def test_five_of_a_kind_is_as_published(tmp_path):
    found = odds(write_game(tmp_path, FIVE_OF_A_KIND), "turn", "--of", "kept == 5")
    assert found["outcomes"]["true"] == Fraction(347897, 7558272)


def test_single_combat_is_as_a_recursion_gives_it(tmp_path):
    def blows(faces, hits):
        single = [(a + 3, Fraction(hits, 20 * faces)) for a in range(1, faces + 1)]
        double = [(a + b + 3, Fraction(1, 20 * faces**2)) for a, b in product(range(1, faces + 1), repeat=2)]
        return single + double, 1 - Fraction(hits + 1, 20)

    (knights, knight_misses), (brutes, brute_misses) = blows(8, 12), blows(12, 9)

    @cache
    def knight_wins(knight, brute):
        """If the Knight strikes next, and if the Brute does."""
        if min(knight, brute) <= 0:
            return (int(knight > 0),) * 2
        after_his = sum(chance * knight_wins(knight, brute - damage)[1] for damage, chance in knights)
        after_theirs = sum(chance * knight_wins(knight - damage, brute)[0] for damage, chance in brutes)
        first = (after_his + knight_misses * after_theirs) / (1 - knight_misses * brute_misses)
        return first, after_theirs + brute_misses * first

    starts = Fraction(sum(a >= b + 1 for a, b in product(range(20), repeat=2)), 400)
    expected = starts * knight_wins(12, 15)[0] + (1 - starts) * knight_wins(12, 15)[1]
    assert round(float(expected), 4) == 0.4131
    assert odds(whole_game("skirmish", tmp_path), "fight")["outcomes"]["heroes"] == expected


def test_initiative_keeps_its_number_when_the_question_reads_it(tmp_path):
    frail = ["--given", "Knight.health=1", "--given", "Brute.health=1", "--given", "Knight.weapon=1d2"]
    frail += ["--given", "Brute.weapon=1d2", "--given", "Brute.initiative=7"]
    found = odds(whole_game("skirmish", tmp_path), "fight", *frail, "--of", "Knight.initiative")
    assert found["outcomes"] == {str(face): Fraction(1, 20) for face in range(1, 21)}


def test_too_many_states_give_an_estimate_that_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("rulepress.engine.source.limits.ODDS_WORK", 5000)
    monkeypatch.setattr("rulepress.engine.source.limits.GAMES_IN_AN_ESTIMATE", 2000)
    game = whole_game("pig", tmp_path)
    exact = odds(game, "game", "--set", "goal=20", "--exact")
    estimate = odds(game, "game", "--set", "goal=20")
    assert exact["exact"] and not estimate["exact"] and estimate["runs"] == 2000
    assert float(estimate["outcomes"]["Ann"]) == pytest.approx(float(exact["outcomes"]["Ann"]), abs=0.04)


def test_players_and_scripted_choices_are_followed(tmp_path):
    game, sides = write_game(tmp_path, HIGH_CARD), ["--given", "Ann={hand: [Two]}", "--given", "Bo={}"]
    # Bo holds one of three Ones, a Two and a Six.
    assert odds(game, "deal", *sides)["outcomes"] == {
        "Ann": Fraction(3, 5),
        "Bo": Fraction(1, 5),
        "nobody": Fraction(1, 5),
    }
    greedy = odds(game, "deal", *sides, "--players", "Ann=greedy")
    assert greedy["outcomes"] == {"Ann": Fraction(4, 5), "Bo": Fraction(1, 5)}
    assert odds(game, "deal", *sides, "--given", "Ann.move=take") == greedy


@pytest.mark.parametrize(("claimed", "status"), [("75%", 0), ("80%", 1)])
def test_a_claimed_chance_goes_on_from_the_beat_with_its_unseen_cards(tmp_path, claimed, status):
    example = f"""
    sections:
      - title: Play
        examples:
          - rule: deal
            beats:
              - given: {{Ann: {{hand: [Two], move: take, draw: One}}, Bo: {{}}}}
                text: |
                  Ann holds [2](size(Ann.hand)) cards, and wins [{claimed}](chance: winner == "Ann") of them.
    """
    ran = run("check", write_game(tmp_path, HIGH_CARD + example))
    assert ran.status == status, ran.err


def test_a_game_that_never_ends_is_called_off(tmp_path):
    stuck = """
        rules:
          evening:
            given: [purse: 0]
            set up: [changes: {purse: d2}]
            play: [{steps: {die: d6}, until: purse == 1 and die == 6}]
    """
    found = odds(write_game(tmp_path, stuck), "evening", "--of", "purse")
    assert found["outcomes"] == {"1": Fraction(1, 2), "called off": Fraction(1, 2)}


def test_a_page_prints_the_odds_of_a_whole_game(tmp_path):
    block = """
    sections:
      - title: Odds
        text:
          - odds: {rule: deal, players: greedy, given: {Ann: {hand: [Six]}, Bo: {}}}
    """
    game = write_game(tmp_path / "game", HIGH_CARD + block)
    ran = run("build", game, "--file", "rules.pdf", "--out", tmp_path / "out")
    assert ran.status == 0, ran.err
    [rules] = (tmp_path / "out").rglob("rules.pdf")
    assert "100%" in page_texts(rules)[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["game", "--of", "score"], "could mean either side"),
        (["game", "--of", "Ann.scor"], 'did you mean "score"'),
        (["game", "--players", "stedy"], 'did you mean "steady"'),
        (["2d6", "--players", "steady"], "--players is for a whole game"),
        (["2d6", "--scenario", "Two players"], 'plays "game"'),
        ([], "say what these are the odds of"),
    ],
)
def test_a_bad_question_is_refused(tmp_path, arguments, message):
    status, _, err = run("odds", *arguments, "--game", str(whole_game("pig", tmp_path)))
    assert status == 2 and message in err
