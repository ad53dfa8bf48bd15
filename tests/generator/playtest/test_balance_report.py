"""`simulate --report` on a fair game, and on the same game with one fault planted in it."""

import json
import re
from contextlib import nullcontext
from itertools import count
from unittest.mock import patch

import pytest

from rulepress.engine.simulation.watching import record_runs
from rulepress.generator import load
from rulepress.generator.load.setups import Trial, trial_of
from rulepress.generator.playtest.report import sampling
from support import ROOT, copy_game, edit, page_texts, run, write_game
from whole_games import COOKBOOK, SAMPLES, whole_game

GAMES = ROOT / "tests" / "games"
QUICK = ("--effort", 1, "--jobs", 1)


@pytest.fixture
def market(tmp_path):
    def planting(*edits):
        game = copy_game(GAMES / "market-day", tmp_path)
        for old, new in edits:
            edit(game / "game.yaml", old, new)
        return game

    return planting


def report(game, *arguments, runs=500, with_clever=False):
    """Clever players would take most of the time, and a planted fault shows among random ones."""
    with nullcontext() if with_clever else patch.object(Trial, "allows_clever", return_value=False):
        ran = run("simulate", game, "--report", "--json", "--runs", runs, *QUICK, *arguments)
    assert ran.status == 0, ran.said
    return json.loads(ran.out)


def found(report):
    return [(finding["kind"], finding["subject"]) for finding in report["findings"]]


def replay(finding):
    ran = run(*finding["replay"]["arguments"])
    assert ran.status == 0, ran.said
    return ran.out


def results(report, kind):
    """Of the first table of that kind, by row and column."""
    tables = [
        table for chapter in report["chapters"] for topic in chapter["topics"] for table in topic["tables"]
    ]
    return {
        (one["row"], one.get("column")): one
        for one in next(t for t in tables if t["kind"] == kind)["results"]
    }


def test_a_fair_game_has_no_findings(market):
    made = report(market(), runs=200, with_clever=True)
    assert found(made) == []
    assert {column for _, column in results(made, "seats")} == {"random", "clever"}
    assert found(report(GAMES / "market-day", "--seed", 2, runs=2000)) == []


def test_an_edge_for_the_first_player_is_found_and_replayed(market):
    game = market(
        ("    turn order: highest luck first\n", ""), ("+ takings}", "+ takings + 4 * (turns == 1)}")
    )
    made = report(game)
    assert found(made) == [("seat edge", "Seat 1")]
    told = replay(made["findings"][0])
    assert f"{re.search(r'(.*) sells', told)[1]} wins" in told


def test_an_edge_for_going_first_is_found_when_dice_decide_who_does(market):
    made = report(market(("+ takings}", "+ takings + 4 * (turns == 1)}")))
    assert found(made) == [("first turn edge", "")]


def test_an_overpowered_card_is_found_and_replayed(market):
    made = report(market(("Figs, cost: 3, worth: 3", "Figs, cost: 3, worth: 12")))
    assert found(made)[0] == ("too strong", "Figs")
    assert {subject for _, subject in found(made)} == {"Figs"}
    told = replay(made["findings"][0])
    assert re.search(f"{re.search(r'(.*) wins', told)[1]} (sells|draws .*) ?Figs", told)


def test_a_card_that_loses_the_game_is_found(market):
    made = report(market(("Figs, cost: 3, worth: 3", "Figs, cost: 3, worth: -20")))
    assert ("too weak", "Figs") in found(made)


def test_an_overpowered_option_is_found_though_everyone_takes_it(tmp_path):
    game = write_game(
        tmp_path,
        """
        format: 2
        title: Trades
        rules:
          work:
            each side: {given: [coins: 0]}
            on your turn:
              - choose: {job: [farm, fish, weave, raid]}
                changes: {coins: coins + d6 + 5 * (job == "raid")}
            ends when: turns == 12
            winner: highest coins
        """,
    )
    assert ("too strong", "job: raid") in found(report(game))


@pytest.mark.parametrize(
    "more",
    [[], [("    ends when:", "      - when: turns == 1\n        choose: {gift: basket}\n    ends when:")]],
    ids=["alone", "legal for another choice"],
)
def test_a_card_that_can_never_be_played_is_found_with_its_reason(more, market):
    made = report(market(("Figs, cost: 3", "Figs, cost: 4"), *more))
    (finding,) = [one for one in made["findings"] if one["kind"] == "never legal"]
    assert finding["subject"] == "Figs"
    assert "you cannot afford it" in finding["text"]
    assert "Figs" in replay(finding)


def test_a_card_that_its_choice_filters_out_is_found(market):
    made = report(market(("{ware: basket}", "{ware: 'without(basket, \"Figs\")'}")))
    assert ("never legal", "Figs") in found(made)
    assert re.search(r"the choice at game.yaml:\d+ offers only other cards", made["findings"][0]["text"])
    assert {name for name, _ in results(made, "cards")} & {"Figs", "Apples"} == {"Apples"}


def test_a_card_that_is_for_another_choice_is_listed_but_is_no_fault(market):
    keeping = ("        refuses:\n", '        refuses:\n          figs are gifts: ware == "Figs"\n')
    made = report(market(keeping, ("    ends when:", "      - choose: {gift: basket}\n    ends when:")))
    assert ("never legal", "Figs") not in found(made)
    assert made["chapters"][-1]["topics"][0]["remarks"] == [
        '"Figs" was never legal for "ware": figs are gifts.'
    ]


def test_a_part_that_is_never_reached_is_named_by_its_line(market):
    part = "      - when: coins > 999\n        play:\n          - changes: {coins: 0}\n    ends when:"
    game = market(("    ends when:", part))
    line = (game / "game.yaml").read_text("utf-8").splitlines().index("      - when: coins > 999") + 1
    assert found(report(game)) == [("never reached", f"game.yaml:{line} (when: coins > 999)")]


def test_a_stall_is_found_and_is_nobodys_loss(market):
    """Whoever keeps Figs back, because they cost too much, can never empty their basket."""
    game = market(
        ("Figs, cost: 3, worth: 3, dice: 0, copies: 2", "Figs, cost: 4, worth: 3, dice: 0, copies: 1")
    )
    edit(game / "game.yaml", "turns >= days * size(everyone)", "size(everyone.basket) == 0")
    made = report(game, "--players", "random", runs=12)
    assert found(made)[0] == ("stall", "")
    sides = results(made, "sides")
    assert sides["Ann", "random"]["value"] + sides["Bo", "random"]["value"] == pytest.approx(1, abs=1e-5)
    assert "called off" in replay(made["findings"][0])
    assert results(made, "no legal move")["ware", "random"]["value"] > 0.5


def test_a_simulation_gives_up_on_a_game_that_never_ends(market):
    game = market(("turns >= days * size(everyone)", "coins < 0"))
    ran = run("simulate", game, "--runs", 100, "--jobs", 1)
    assert "10 runs" in ran.out
    assert re.search(r"Stalled +100.0%", ran.out, re.I)


def test_its_figures_are_the_known_ones_for_noughts_and_crosses():
    made = report(GAMES / "noughts-and-crosses", runs=1000)
    first, ties = results(made, "seats")["Seat 1", "random"], results(made, "endings")["Ties", "random"]
    for figure, known in ((first, (737 / 1260) / (1 - 8 / 63)), (ties, 8 / 63)):
        assert abs(figure["value"] - known) < 0.75 * (figure["high"] - figure["low"])  # three standard errors
    assert found(made)[0] == ("seat edge", "Seat 1")


@pytest.mark.parametrize("name", [*SAMPLES, *COOKBOOK, "starter"])
def test_the_run_that_is_replayed_is_the_run_that_was_counted(name, tmp_path):
    game = load(whole_game(name, tmp_path))
    trial = trial_of(game)[1]
    for players in (trial.players, {"": "random", trial.sides[0]: "clever"}):
        batch = Trial(trial.rule, trial.given, players=players, effort=1).batch(game, 5)[1]
        for record in record_runs(game.book, batch, trial.sides, range(1, 3)):
            told = batch.play(game.book, record.number)
            assert record.winner in (None, told.value("winner"))
            assert told.value("turns") in (0, record.length)
            cards = [key.name for key in record.takers if key.kind == "card" and key.choice]
            assert all(card in " ".join(told.sentences) for card in cards)


def test_a_cell_of_a_card_is_compared_and_its_finding_replays_with_it(market):
    made = report(market(), "--compare", "Figs.worth=12")
    assert {(one["scenario"], one["subject"]) for one in made["findings"]} == {
        ("Two traders, Figs.worth = 12", "Figs")
    }
    assert re.search(r"Figs for (1[3-8])", replay(made["findings"][0]))
    change = results(made, "comparison")["ware: Figs, wins", "Figs.worth = 12"]
    assert change["difference_low"] > 0.1


def test_a_cell_of_a_card_is_swept(market):
    made = report(market(), "--sweep", "Figs.cost=3..4", runs=40)
    available = results(made, "comparison")
    assert available["ware: Figs, available", "Figs.cost = 3"]["value"] > 0.3
    assert available["ware: Figs, available", "Figs.cost = 4"]["value"] == 0
    assert 'did you mean "cost"' in run("simulate", GAMES / "market-day", "--sweep", "Figs.cots=3..4").err


def test_a_budget_gives_the_same_report_for_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr(sampling, "WORK_IN_A_SECOND", 1_000)
    command = ["simulate", GAMES / "market-day", "--report", "--json", "--budget", 500]
    one, two = (json.loads(run(*command, "--jobs", jobs).out) for jobs in (1, 2))
    assert one == two
    assert one["stopped_by"] == "budget"


def test_the_clock_stops_a_slow_machine_and_the_report_says_so(monkeypatch):
    monkeypatch.setattr(sampling, "monotonic", count(step=2).__next__)
    made = report(GAMES / "market-day", runs=5000)
    assert made["stopped_by"] == "clock"
    assert made["runs"] < 5000


def test_a_few_games_give_no_averages_and_no_verdict_on_choices(tmp_path):
    ran = run("simulate", whole_game("twenty-one", tmp_path), "--report", "--runs", 2, "--effort", 1)
    assert "too few games were finished to tell" in ran.out
    assert not any(words in ran.out for words in ("Yes.", "with random players", "with clever players"))
    assert re.search(r"Average choices .*\) +- +-\n", ran.out)


def test_its_own_players_are_reported_when_the_clock_stops_the_clever_ones(monkeypatch):
    record, now = sampling.record_runs, [0]

    def slow_for_clever(book, batch, *others):
        now[0] += 1000 * ("clever" in batch.players.values())
        return record(book, batch, *others)

    monkeypatch.setattr(sampling, "record_runs", slow_for_clever)
    monkeypatch.setattr(sampling, "monotonic", lambda: now[0])
    ran = run("simulate", GAMES / "pig", "--report", "--runs", 60, "--jobs", 1)
    said = " ".join(ran.out.split())
    assert "Games by kind of player: steady 60." in said
    assert "With random and clever players, too few games were finished to tell" in said


def test_a_game_with_no_winner_compares_scores(tmp_path):
    made = report(whole_game("twenty-one", tmp_path), "--effort", 12, runs=300, with_clever=True)
    scores = results(made, "results")
    assert scores["Winnings", "clever"]["value"] > scores["Winnings", "random"]["value"]
    assert found(made) == []


@pytest.mark.parametrize("name", ["wild-cards", "aint-no-grave", "deadlands-duel"])
def test_a_game_in_python_is_reported_as_far_as_it_can_be(name):
    ran = run("simulate", name, "--report", "--scenario", trial_of(load(name))[0], "--runs", 20, "--jobs", 1)
    assert ran.status == 0, ran.said
    assert all(words in ran.out for words in ("Wins by seat", "against random", "not a whole game in YAML"))


def test_the_pdf_opens_with_the_findings_and_answers_every_question(market, tmp_path):
    game = market(("Figs, cost: 3, worth: 3", "Figs <b>, cost: 3, worth: 12"))
    ran = run("simulate", game, "--report", "--runs", 120, *QUICK, "--pdf", tmp_path / "report.pdf")
    pages = page_texts(tmp_path / "report.pdf")
    assert re.search("Figs <b>. looks too strong", pages[0])
    for question in (
        "Is it fair?",
        "How long is it?",
        "Do choices matter?",
        "Is anything too strong, or dead?",
    ):
        assert question in ran.out
        assert question in " ".join(pages)
