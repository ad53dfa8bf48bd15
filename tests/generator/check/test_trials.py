"""The trial games were written from the manual alone, so they hold wordings that the other cases lack."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = Path(__file__).parents[3] / "benchmarks"


def test_a_plain_check_refuses_no_true_example_of_the_trials():
    files = sorted(BENCHMARKS.glob("trials/*.yaml"))
    command = [sys.executable, BENCHMARKS / "trials.py", *files]
    table = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    row = next(line for line in table.splitlines() if line.startswith("| True"))
    written, passed, _ = map(int, row.strip("| ").split(" | ")[1:])
    assert passed == written >= len(files) > 0
