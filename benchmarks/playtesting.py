"""Measures the clever player and the balance report.

    python benchmarks/playtesting.py [pig] [cookbook] [starter] [alarms] [--scale 0.1]

With no names it measures all four, which takes about half an hour on two cores. `--scale` plays that share
of the games.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from rulepress.engine.runtime.estimates import share
from rulepress.engine.simulation.batch import USUAL_EFFORT
from rulepress.engine.simulation.watching import record_runs
from rulepress.generator import load
from rulepress.generator.common.workers import cores
from rulepress.generator.load.setups import trial_of
from rulepress.generator.playtest.running import play_in_chunks

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))
from whole_games import whole_game  # noqa: E402

RULEPRESS = str(Path(sys.executable).with_name("rulepress"))
COOKBOOK_RUNS = {
    "pearl-divers": 100,
    "toll-bridge": 600,
    "masquerade": 210,
    "market-day": 20,
    "sealed-bids": 210,
    "picnic": 210,
}


def timed_winners(game, seated, numbers):
    batch, sides = seated
    start = time.process_time()
    return [
        record.winner for record in record_runs(game.book, batch, sides, numbers)
    ], time.process_time() - start


def match(folder: Path, rival: str, effort: int, runs: int) -> str:
    """Each team is clever in turn, against `rival` in every other seat. Ties are left out."""
    game = load(folder)
    trial = trial_of(game)[1]
    seats = record_runs(game.book, trial.batch(game, 1)[1], trial.sides, range(1, 2))[0].teams
    teams, batches = list(dict.fromkeys(seats.values())), []
    for team in teams:
        players = {"": rival} | {side: "clever" for side in seats if seats[side] == team}
        batches.append(
            (game, (replace(trial, players=players, effort=effort).batch(game, 1)[1], trial.sides))
        )
    numbers, won, seconds = range(1, ceil(runs / len(teams)) + 1), [], 0.0
    for index, (winners, spent) in play_in_chunks(timed_winners, batches, numbers, cores(), chunk=2):
        won += [winner == teams[index] for winner in winners if winner]
        seconds += spent
    wins, played = share(sum(won), len(won)), len(numbers) * len(teams)
    figures = f"{wins.value:.0%} ({100 * wins.low:.0f} to {100 * wins.high:.0f}) | {1 / len(teams):.0%}"
    return f"| {game.title} | {rival} | {effort} | {played:,} | {figures} | {seconds / played:.2f} |"


def report(folder: Path, *arguments: object) -> tuple[dict, float]:
    start = time.perf_counter()
    command = [RULEPRESS, "simulate", str(folder), "--report", "--json", *map(str, arguments)]
    return json.loads(
        subprocess.run(command, capture_output=True, check=True).stdout
    ), time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=["pig", "cookbook", "starter", "alarms"])
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--effort", type=int, default=USUAL_EFFORT)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        matches = [("pig", "steady", 1000)] * ("pig" in asked.names)
        matches += [
            (game, "random", n) for game, n in COOKBOOK_RUNS.items() if {"cookbook", game} & {*asked.names}
        ]
        if matches:
            print("| Game | Against | Effort | Games | Clever wins | Even | Processor seconds a game |")
            print("| --- | --- |" + " --: |" * 5)
        for game, rival, runs in matches:
            print(match(whole_game(game, scratch), rival, asked.effort, ceil(runs * asked.scale)), flush=True)
        if "starter" in asked.names:
            subprocess.run([RULEPRESS, "new", "starter"], cwd=scratch, capture_output=True, check=True)
            made, seconds = report(scratch / "starter", "--pdf", scratch / "report.pdf")
            runs, stop = made["runs"], made["stopped_by"]
            print(f"The starter's report, with its PDF: {runs:,} games in {seconds:.0f} s, stopped by {stop}")
        if "alarms" in asked.names:
            seeds, fair = range(ceil(100 * asked.scale)), ROOT / "tests" / "games" / "market-day"
            alarms = sum(
                bool(report(fair, "--seed", n, "--runs", 400, "--effort", 2)[0]["findings"]) for n in seeds
            )
            print(f"Reports on a fair game that had any finding: {alarms} of {len(seeds)}")


if __name__ == "__main__":
    main()
