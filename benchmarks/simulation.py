"""Times `rulepress simulate` on each bundled game's first scenario, on one core and on two.

    python benchmarks/simulation.py

Each figure is for the whole command, start-up included. Beside them is what two cores give on this
machine for two separate one-core commands at once, which is the most that any program could get.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

RULEPRESS = str(Path(sys.executable).with_name("rulepress"))
RUNS = {"deadlands-duel": 30_000, "aint-no-grave": 3_000, "wild-cards": 30_000}


def timed(game: str, runs: int, jobs: int, at_once: int = 1) -> tuple[float, float]:
    """Seconds, and the peak MiB of the largest process."""
    command = [RULEPRESS, "simulate", game, "--runs", str(runs), "--jobs", str(jobs)]
    start = time.perf_counter()
    started = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(at_once)]
    ended = [os.wait4(process.pid, 0) for process in started]
    if any(status for _, status, _ in ended):
        sys.exit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, max(usage.ru_maxrss for _, _, usage in ended) / 1024


def main() -> None:
    print("| Game | Runs | A second, one core | Two cores | Gain | Two commands | Peak MiB | At a tenth |")
    print("| --- |" + " --: |" * 7)
    for game, runs in RUNS.items():
        (one, peak), (two, _) = timed(game, runs, 1), timed(game, runs, 2)
        apart, small = timed(game, runs // 2, 1, at_once=2)[0], timed(game, runs // 10, 1)[1]
        speeds = f"{runs / one:,.0f} | {runs / two:,.0f} | {one / two:.2f} | {one / apart:.2f}"
        print(f"| `{game}` | {runs:,} | {speeds} | {peak:.0f} | {small:.0f} |", flush=True)


if __name__ == "__main__":
    main()
