"""The clever player: what it may know, and how well it plays."""

from random import Random

import pytest
from msgspec.structs import replace

from rulepress.engine.formulas.parser import parse
from rulepress.engine.procedures.game import Stop
from rulepress.engine.runtime.estimates import share
from rulepress.engine.simulation.clever import Clever
from rulepress.engine.simulation.watching import record_runs
from rulepress.engine.source.places import Text
from rulepress.generator import load
from rulepress.generator.load.setups import trial_of
from support import ROOT, edit, run, write_game
from whole_games import whole_game

GAMES = ROOT / "tests" / "games"
SPADES_AND_HEARTS = ["A♠", "K♠", "9♠", "4♠", "A♥", "J♥", "7♥", "2♥", "K♦", "5♦", "Q♣", "8♣", "3♣"]


def started(game, given=None, seed=0):
    trial = trial_of(game)[1]
    position = game.book.rule(trial.rule).start(given or trial.given)
    position.advance(Random(seed))
    return position


def choices(position, seeds=range(6), effort=8):
    """At a low effort its choice turns on every trial, so any leak would show."""
    return [str(position.ask_player(Clever(effort), Random(seed))) for seed in seeds]


def test_other_hands_never_change_its_lead(tmp_path):
    game = load(whole_game("tricks", tmp_path))
    given = {"leader": "North", "North": {"hand": SPADES_AND_HEARTS}, "East": {}, "South": {}, "West": {}}
    deals = [started(game, given, seed) for seed in range(3)]
    assert len({deal.values()["East", "hand"] for deal in deals}) == 3
    assert choices(deals[0]) == choices(deals[1]) == choices(deals[2])
    assert len(set(choices(deals[0]))) > 1


@pytest.mark.parametrize("name", ["masquerade", "twenty-one", "market-day"])
def test_cards_that_it_has_not_seen_never_change_its_choice(name, tmp_path):
    """Two hidden cards change places behind its back, at points all through a game."""
    game, random, swaps = load(whole_game(name, tmp_path)), Random(1), 0
    for seed in range(60):
        position = started(game, seed=seed)
        while not position.is_over and swaps < 8:
            if len(position.options) > 1 and random.random() < 0.3 and (twin := swapped(position, random)):
                assert twin.view(twin.side).summary() == position.view(position.side).summary()
                assert choices(twin, [swaps], 3) == choices(position, [swaps], 3)
                swaps += 1
            position.choose(random.choice(position.options))
            position.advance(random)
    assert swaps == 8


def swapped(position, random):
    """A copy in which two different cards, which the side to choose cannot tell apart, have changed piles."""
    twin = position.copy()
    state, groups = twin.state, twin.state.knowledge.groups[twin.side]
    pairs = [
        (one, other)
        for one in state.seating.cards
        for other in state.seating.cards
        if groups[one.number] == groups[other.number] != 0
        and one != other
        and state.where[one.number] != state.where[other.number]
    ]
    if not pairs:
        return None
    one, other = random.choice(pairs)
    knowledge, here, there = state.knowledge, state.where[one.number], state.where[other.number]
    state.knowledge = None
    state.move(one, there)
    state.move(other, here)
    state.knowledge = knowledge
    for known in knowledge.groups.values():
        known[one.number], known[other.number] = known[other.number], known[one.number]
    return twin


def test_a_secret_bid_never_changes_its_own(tmp_path):
    game, answers = load(whole_game("sealed-bids", tmp_path)), []
    for bid in (0, 5, 12):
        position = started(game)
        position.choose(bid)
        assert position.advance(Random(0)) is Stop.CHOICE
        answers.append(choices(position))
    assert answers[0] == answers[1] == answers[2]


GUESS = """
format: 2
title: Guess
cards: [{title: Stones, rows: [{name: Red, n: 1}, {name: Blue, n: 2}, {name: Green, n: 3}]}]
rules:
  weigh:
    each side: {piles: {hand: private}}
    play: [{when: no, moves: shuffle stones}]
    then: {weight: sum(Ann.hand.n)}
  guess:
    each side: {given: [score: 0]}
    given: [truth]
    play:
      - who: Bo
        choose: {call: 1 to 3}
        changes: {score: 2 * (call == truth)}
  game:
    piles: {shown: face up}
    each side: {given: [score: 0], piles: {hand: private}, hidden dice: cup}
    play:
      - who: Ann
        moves: draw(1, stones) to hand
        changes: {cup: 1d3, score: 1}
      - PARTS
    winner: highest score
scenarios: {Two: {rule: game, given: {Ann: {}, Bo: {}}}}
"""
CALL = "{who: Bo, choose: {call: 1 to 3}, changes: {score: 2 * (call == truth)}}"


def guessing(parts, folder):
    """Bo must guess a number that Ann has hidden."""
    game = load(write_game(folder, GUESS.replace("PARTS", "\n      - ".join(parts))))
    return [started(game, seed=seed) for seed in range(12)]


@pytest.mark.parametrize(
    "parts",
    [
        ["steps: {truth: sum(Ann.cup)}", CALL],
        ["steps: {truth: Ann.cup}", CALL],
        ["steps: {truth: sum(Ann.hand.n)}", CALL],
        ["steps: {double: 2 * sum(Ann.hand.n), truth: double // 2}", CALL],
        ["{when: Ann.score > 0, steps: {truth: sum(Ann.hand.n)}}", "{when: no, steps: {truth: 0}}", CALL],
        [
            "steps: {truth: 0, n: 0}",
            "{until: n == 3, steps: {n: n + 1, truth: truth + (Ann.cup >= n)}}",
            CALL,
        ],
        ["{play: guess, given: {truth: sum(Ann.hand.n)}}"],
        ["steps: {truth: weigh()}", CALL],
        ["steps: {truth: sum(Ann.hand.n)}", "moves: Ann.hand to stones", CALL],
    ],
    ids=["dice", "pool", "cards", "chain", "kept", "loop", "passed", "result", "moved away"],
)
def test_a_step_worked_out_from_what_is_hidden_tells_it_nothing(parts, tmp_path):
    for position in guessing(parts, tmp_path)[:4]:
        deals = [position.view("Bo").deal(Random(seed)) for seed in range(20)]
        assert {str(deal.value_of(parse(Text("truth + 0")))) for deal in deals} == {"1", "2", "3"}


@pytest.mark.parametrize(
    "parts",
    [
        ["steps: {truth: sum(Ann.hand.n)}", "moves: Ann.hand to shown", CALL],
        ["steps: {truth: sum(Ann.hand.n)}", "{when: yes, steps: {truth: d3}}", CALL],
    ],
    ids=["turned up since", "replaced by a roll"],
)
def test_it_uses_a_step_that_is_no_longer_hidden(parts, tmp_path):
    for position in guessing(parts, tmp_path):
        assert set(choices(position, effort=20)) == {str(position.value_of(parse(Text("truth + 0"))))}


def test_it_uses_a_card_that_it_has_been_shown(tmp_path):
    folder = whole_game("masquerade", tmp_path)
    (folder / "game.yaml").write_text(
        """
format: 2
title: Peek
cards: [{title: Cups, rows: [{name: Ball}, {name: Empty}]}]
rules:
  peek:
    piles: {left: face down}
    each side: {given: [score: 0]}
    play:
      - moves: draw(1, cups) to left
      - who: everyone
        moves: show left to me
      - who: everyone
        choose: {call: [Ball, Empty]}
        changes: {score: "count(left, call)"}
    winner: highest score
scenarios: {Two: {rule: peek, given: {Ann: {}, Bo: {}}}}
""",
        "utf-8",
    )
    game = load(folder)
    for seed in range(6):
        position = started(game, seed=seed)
        assert set(choices(position, effort=20)) == {str(position.values()["", "left"][0])}


def wins_against_random(folder, effort, runs):
    """With each team taking a turn at being clever."""
    game = load(folder)
    trial, won = trial_of(game)[1], []
    teams = record_runs(game.book, trial.batch(game, 1)[1], trial.sides, range(1, 2))[0].teams
    for team in set(teams.values()):
        players = {"": "random"} | {side: "clever" for side in teams if teams[side] == team}
        batch = replace(trial, players=players, effort=effort).batch(game, 1)[1]
        records = record_runs(game.book, batch, trial.sides, range(1, runs + 1))
        won += [record.winner == team for record in records if record.winner]
    return share(sum(won), len(won)), 1 / len(set(teams.values()))


@pytest.mark.parametrize(
    ("name", "effort", "runs"),
    [
        ("pearl-divers", 4, 15),
        ("masquerade", 8, 12),
        ("market-day", 8, 20),
        ("sealed-bids", 12, 12),
    ],
)
def test_it_beats_random_players_in_the_cookbook(name, effort, runs, tmp_path):
    game = whole_game(name, tmp_path)
    if name == "market-day":  # The work grows with the square of a game's length.
        edit(game / "game.yaml", "days: 10", "days: 3")
    wins, even = wins_against_random(game, effort, runs)
    assert wins.low > even


def test_in_a_fight_it_finishes_off_the_dying(tmp_path):
    """Its edge in this game is a few points, which takes more runs than a test has: see the benchmark."""
    given = {"Warden": {"initiative": 30, "tonics": 0}, "Troll": {}, "Lookout": {"health": 1}, "Scout": {}}
    position = started(load(whole_game("toll-bridge", tmp_path)), given)
    position.choose("attack")
    position.advance(Random(0))
    assert choices(position, effort=200).count("Lookout") >= 5


@pytest.mark.parametrize(("pot", "move"), [(6, "roll"), (11, "roll"), (30, "hold")])
def test_at_pig_it_holds_at_about_twenty(pot, move):
    position = started(load(GAMES / "pig"), {"Ann": {"pot": pot}, "Bo": {}})
    assert choices(position, range(3), effort=200) == [move] * 3


@pytest.mark.parametrize("heap", [5, 10, 15, 21])
def test_it_finds_the_winning_move_at_nim(heap):
    position = started(load(GAMES / "nim").trying({"matches": heap}))
    assert set(choices(position, effort=40)) == {["one", "two", "three"][heap % 4 - 1]}


def test_without_a_winner_it_plays_for_its_own_measure(tmp_path):
    game = whole_game("twenty-one", tmp_path)
    for hand, move in (("[Ten, Nine]", "stand"), ("[Four, Five]", "hit")):
        told = run("simulate", game, "--players", "clever", "--given", f"Ann.hand={hand}", "--replay", 1).out
        assert told.partition("Ann chooses ")[2].startswith(move)


def test_a_seed_fixes_its_play_for_any_number_of_jobs_and_effort_changes_it(tmp_path):
    command = ["simulate", whole_game("twenty-one", tmp_path), "--players", "clever", "--runs", 150, "--json"]
    results = [
        run(*command, "--effort", effort, "--jobs", jobs).out for effort, jobs in ((2, 1), (2, 2), (9, 1))
    ]
    assert results[0] == results[1] != results[2]


def test_it_is_refused_for_a_game_in_python():
    ran = run("simulate", "wild-cards", "--players", "clever", "--runs", 1)
    assert ran.status
    assert "only whole games that are written in YAML" in ran.err
