"""Times exact odds: beside icepool, and as whole commands.

    python benchmarks/odds.py

Beside icepool, each question is asked once in a new process, after imports and a small question to warm up,
and the answers are compared. Explosions go as deep in both. Each figure is the best of five, in CPU time.
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

DICE = {
    "9d8 > 11d6": "9 @ d8 > 11 @ d6",
    "20d10kh3": "d10.highest(20, 3)",
    "20d20kh10": "d20.highest(20, 10)",
    "4d6kh3": "d6.highest(4, 3)",
    "100d6": "100 @ d6",
    "count_at_least(30d10, 8)": "30 @ (d10 >= 8)",
    "highest(d12!, d6!)": "highest(d12.explode(depth=10), d6.explode(depth=14))",
    "5d6!": "5 @ d6.explode(depth=15)",
}
TIMED = """
import time
{setup}
start = time.process_time()
outcomes = {question}
print(time.process_time() - start, float(sum(outcome * share for outcome, share in outcomes.items())))
"""
OURS = """
from rulepress.engine import Rulebook
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import odds_of_formula
ask = lambda words: odds_of_formula(Rulebook(), parse(words), {}, exact_only=True).outcomes
ask("3d3kh2")
"""
ICEPOOL = """
from icepool import d, d6, d8, d10, d12, d20, highest
ask = lambda die: dict(zip(die.outcomes(), die.probabilities()))
ask(d(3).highest(3, 2))
"""

GAME = """
format: 1
title: Benchmark
deck: {jokers: 2}
rules:
  split:
    steps: {hole: draw(2), board: draw(5), hand: best_hand(hole + board)}
  contest:
    each side: {given: [dice], steps: {total: dice}}
    winner: highest total
    on tie: roll again
"""
COMMANDS = [
    ["best_hand(draw(7))", "--jokers", "2"],
    ["best_hand(hole + draw(5))", "--jokers", "2", "--given", "hole=A♠ K♠"],
    ["split", "--game", "."],
    ["9d8 > 11d6"],
    ["contest", "--game", ".", "--given", "A.dice=9d8", "--given", "B.dice=11d6"],
    ["20d10kh3"],
    ["highest(d12!, d6!)"],
]
MOST_AGAINST_ICEPOOL, MOST_SECONDS, RUNS = 2, 2, 5


def timed(setup: str, question: str) -> list[float]:
    """The seconds, and the mean outcome."""
    command = [sys.executable, "-c", TIMED.format(setup=setup, question=question)]
    return min([*map(float, subprocess.check_output(command).split())] for _ in range(RUNS))


def beside_icepool() -> bool:
    print("| Question | Rulepress, ms | icepool, ms | Ratio |\n| --- | --: | --: | --: |")
    ratios = []
    for formula, peer in DICE.items():
        (ours, mean), (theirs, expected) = timed(OURS, f"ask({formula!r})"), timed(ICEPOOL, f"ask({peer})")
        if abs(mean - expected) > 1e-6:
            sys.exit(f"{formula}: the answers differ")
        ratios.append(ours / theirs)
        print(f"| `{formula}` | {ours * 1000:.1f} | {theirs * 1000:.1f} | {ratios[-1]:.2f} |", flush=True)
    return max(ratios) <= MOST_AGAINST_ICEPOOL


def whole_command(arguments: list[str], folder: Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [Path(sys.executable).with_name("rulepress"), "odds", *arguments, "--json"]
    if not json.loads(subprocess.check_output(command, cwd=folder if "--game" in arguments else None))[
        "exact"
    ]:
        sys.exit(f"{arguments[0]} was only estimated")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def whole_commands() -> bool:
    print("\n| `rulepress odds` | CPU seconds |\n| --- | --: |")
    times = []
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "game.yaml").write_text(GAME)
        for arguments in COMMANDS:
            times.append(min(whole_command(arguments, Path(scratch)) for _ in range(RUNS)))
            print(f"| `{' '.join(arguments)}` | {times[-1]:.2f} |", flush=True)
    return max(times) < MOST_SECONDS


if __name__ == "__main__" and not all([beside_icepool(), whole_commands()]):
    sys.exit("a goal is missed")
