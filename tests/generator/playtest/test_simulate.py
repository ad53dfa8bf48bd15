import csv
import io
import json
import signal
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from rulepress.generator import load
from rulepress.generator.check.report import Report
from rulepress.generator.common.settings import Settings
from rulepress.generator.load.folders import bundled_games
from rulepress.generator.load.setups import trial_of
from rulepress.generator.playtest.questions import Simulator
from rulepress.generator.render.documents.files import reference_pdf
from rulepress.generator.render.shared.kit import Kit
from support import INTERRUPTIBLE_COMMAND, NIGHT_FERRY, copy_game, edit, page_texts, run, write_game


def results(*arguments):
    ran = run("simulate", *arguments, "--json", "--jobs", 1)
    assert ran.status == 0, ran.said
    return {
        (r["row"], r["column"]): r for answer in json.loads(ran.out)["answers"] for r in answer["results"]
    }


@pytest.mark.parametrize(
    ("rule", "step", "given"),
    [
        ("crossing", "outcome", ["skill=1"]),
        ("forecast", "sky", []),
        ("race", "winner", ["Heron.oars=3", "Otter.oars=2"]),
    ],
)
def test_a_game_in_yaml_alone_is_sampled_and_agrees_with_its_exact_odds(rule, step, given):
    flags = [word for pair in given for word in ("--given", pair)]
    exact = json.loads(run("odds", rule, "--game", NIGHT_FERRY, "--of", step, "--json", *flags).out)[
        "outcomes"
    ]
    found = results(NIGHT_FERRY, "--rule", rule, "--runs", 3000)
    assert len(exact) > 1
    for outcome, chance in exact.items():
        sampled = found[f"{step}: {outcome}", ""]
        assert abs(sampled["value"] - Fraction(chance)) < 0.85 * (
            sampled["high"] - sampled["low"]
        )  # 3.3 sigma


@pytest.mark.parametrize("game", bundled_games())
def test_a_seed_gives_the_same_results_for_any_jobs(game):
    one, two = (
        run("simulate", game, "--runs", 130, "--seed", 7, "--jobs", jobs, "--json") for jobs in (1, 2)
    )
    assert (one.status, one.out) == (0, two.out)


def test_another_seed_gives_other_results():
    assert results(NIGHT_FERRY, "--runs", 200, "--seed", 1) != results(
        NIGHT_FERRY, "--runs", 200, "--seed", 2
    )


@pytest.mark.parametrize("game", bundled_games())
def test_every_scenario_and_question_runs(game):
    loaded = load(game)
    simulator = Simulator(loaded, runs=4, seed=1)
    answers = [simulator.summary(*trial_of(loaded, name)) for name in loaded.content.scenarios]
    answers += [simulator.answer(name) for name in loaded.content.playtest.questions]
    assert len(loaded.content.scenarios) >= 3
    assert all(answer.caveat and list(answer.records()) for answer in answers)


@pytest.mark.parametrize("game", bundled_games())
def test_a_run_that_a_result_names_replays_with_that_outcome(game):
    loaded = load(game)
    name, trial = trial_of(loaded)
    answer = Simulator(loaded, runs=30, seed=3).summary(name, trial)
    winners = {
        row.label.removeprefix("Winner: "): row.cells[0].example
        for row in answer.rows
        if "Winner: " in row.label
    }
    assert len(winners) > 1
    for winner, number in winners.items():
        tried, batch = trial.batch(loaded, 3)
        trace = batch.play(tried.book, number)
        assert trace.value("winner") == winner
        assert (
            trace.sentences[-1].lower() in run("simulate", game, "--seed", 3, "--replay", number).out.lower()
        )


def test_a_house_rule_is_called_real_only_when_it_is():
    found = results(NIGHT_FERRY, "--rule", "crossing", "--compare", "clean_margin=1", "--runs", 2000)
    assert found["outcome: failed landing", "clean_margin = 1"]["within_noise"] is True
    changed = found["outcome: clean landing", "clean_margin = 1"]
    assert changed["within_noise"] is False
    assert changed["difference_low"] < 15 / 36 - 6 / 36 < changed["difference_high"]


def test_a_sweep_has_a_column_for_each_value():
    found = results(NIGHT_FERRY, "--rule", "crossing", "--sweep", "target=6..8", "--runs", 300)
    failures = [found["outcome: failed landing", f"target = {n}"]["value"] for n in (6, 7, 8)]
    assert failures == sorted(failures)


def test_a_name_stays_text_in_csv(tmp_path):
    yaml = "rules: {r: {steps: {a: d6}}}\nscenarios: {'=cmd(), \"x\"': {rule: r}}"
    (row,) = csv.DictReader(
        io.StringIO(run("simulate", write_game(tmp_path, yaml), "--csv", "--jobs", 1).out)
    )
    assert row["question"] == '\'=cmd(), "x"'
    assert float(row["low"]) < 3.5 < float(row["high"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scenario", "The bounty huntr"], 'did you mean "The bounty hunter"'),
        (["--players", "sensibel"], 'did you mean "sensible"'),
        (["--players", "Mercr=random"], 'did you mean "Mercer"'),
        (["--compare", "jokr=3"], 'did you mean "joker"'),
        (["--sweep", "joker=1..999"], "from 2 to 50"),
        (["--given", "Mercer.wonds=3", "--jobs", "2"], 'did you mean "wounds"'),
        (["--scatter", "30"], "nothing is tossed"),
    ],
)
def test_a_bad_call_is_explained(arguments, message):
    ran = run("simulate", "wild-cards", "--runs", 200, *arguments)
    assert (ran.status, message in ran.said) == (2, True), ran.said


def test_memory_does_not_grow_with_the_runs():
    game, peaks = load(NIGHT_FERRY), []
    for runs in (500, 500, 5000):
        tracemalloc.start()
        Simulator(game, runs, seed=1).summary(*trial_of(game, "forecast"))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 2 * peaks[1]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_stops_the_workers_without_a_traceback():
    command = [*INTERRUPTIBLE_COMMAND, "simulate", NIGHT_FERRY, "--runs", "100000000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while len(workers := children.read_text().split()) < 2 and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
    assert not any(Path("/proc", worker).exists() for worker in workers)


def test_a_tables_own_scatter_reaches_fights_and_heat_maps():
    fights = [
        results("aint-no-grave", "--scenario", "The mail train", "--runs", 20, "--scatter", mm)
        for mm in (5, 300)
    ]
    assert fights[0]["Rounds", ""]["value"] < fights[1]["Rounds", ""]["value"]
    steady, wild = (
        results("aint-no-grave", "--question", "Where chips land", "--runs", 300, "--rings", rings)
        for rings in ("14,5,1,0,0", "1,2,3,4,10")
    )
    assert steady["standing", "torso"]["low"] > wild["standing", "torso"]["high"]


def test_the_report_has_each_figure_and_says_that_it_is_a_model(tmp_path):
    found = results("wild-cards", "--runs", 50, "--compare", "joker=22", "--pdf", tmp_path / "report.pdf")
    text = " ".join(page_texts(tmp_path / "report.pdf"))
    assert "This is a model" in text
    assert all(
        f"{found['Winner: Mercer', column]['value']:.0%} ±" in text for column in ("as written", "joker = 22")
    )


def test_a_scene_prints_its_foes_and_its_map(tmp_path):
    yaml = "extends: aint-no-grave\nreference: [{title: Scene, text: [{scene: The mail train}]}]\n"
    game = load(write_game(tmp_path, yaml))
    content = game.content.replace(reference=game.content.reference[-1:])
    (text,) = page_texts(reference_pdf(Kit(replace(game, content=content), Report(), Settings())).data)
    assert "Zeke Zeke caboose 3 Guard Pruitt the railroad tender 1" in text
    assert "marshal" not in text
    assert all(zone in text for zone in ("Caboose", "Flatcar", "Roof", "Tender"))


@pytest.mark.parametrize("game", bundled_games())
def test_check_finds_a_scenario_that_cannot_be_played(game, tmp_path):
    folder = copy_game(game, tmp_path)
    assert run("check", folder, "--strict").status == 0
    line = edit(folder / "scenarios.yaml", "    rule: ", "    rule: no ")
    assert f"scenarios.yaml:{line}:" in run("check", folder).said
