"""Times whole games on one core, each beside what it is compared with.

    python benchmarks/whole_games.py

Pig with random players is compared with OpenSpiel's `pig`, driven from Python. The duel is compared with the
first release, which is taken from this repository's history. Each figure is processor time for a game: that
of a long command, less that of a short one, so that start-up is left out. The two sides take turns, and each
keeps its best round.
"""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from peers import HOME, python_with

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = "28f1ee8"
ROUNDS, FEW = 3, 100
RULEPRESS = [sys.executable, "-c", "from rulepress.generator.cli import main; main()"]
OPEN_SPIEL_PIG = """
import random, sys, pyspiel
game, weighs_chances = pyspiel.load_game("pig", {"winscore": 100}), sys.argv[1] == "general"
for _ in range(int(sys.argv[2])):
    state = game.new_initial_state()
    while not state.is_terminal():
        if weighs_chances and state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes()))[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
"""
"""The general loop plays any game. The shortest relies on a die's faces being equally likely."""


class Contender(NamedTuple):
    command: list[str]
    """The number of games is added at its end."""
    folder: Path = HOME.parent
    """Where it runs. Python looks there first for `rulepress`."""

    def seconds(self, games: int) -> float:
        process = subprocess.Popen([*self.command, str(games)], cwd=self.folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{' '.join(self.command)} failed")
        return usage.ru_utime + usage.ru_stime


def first_release() -> Path:
    """A folder in which that commit is the package `rulepress`."""
    folder = HOME.parent / FIRST_RELEASE
    if not folder.exists():
        parts = ["content", "engine", "generator", "templates"]
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, *parts], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / "rulepress", filter="data")
        (folder / "rulepress" / "__init__.py").touch()
    return folder


def compare(name: str, ours: Contender, other: str, theirs: Contender, games: int) -> None:
    rounds = [[one.seconds(n) for one in (ours, theirs) for n in (games + FEW, FEW)] for _ in range(ROUNDS)]
    our_long, our_short, their_long, their_short = map(min, zip(*rounds, strict=True))
    us, them = (our_long - our_short) / games * 1e6, (their_long - their_short) / games * 1e6
    print(f"| {name} | {us:,.0f} | {other} | {them:,.0f} | {them / us:.1f} |", flush=True)


def main() -> None:
    open_spiel = [python_with("open_spiel", "2.0.2"), "-c", OPEN_SPIEL_PIG]
    pig = [
        *RULEPRESS,
        "simulate",
        str(ROOT / "tests/games/pig"),
        "--players",
        "random",
        "--jobs",
        "1",
        "--runs",
    ]
    duel = [*RULEPRESS, "simulate", "deadlands-duel", "--jobs", "1", "--runs"]
    print("| Game | Microseconds a game | Beside | Microseconds | Times as fast |")
    print("| --- | --: | --- | --: | --: |")
    for loop in ("general", "shortest"):
        theirs = Contender([*open_spiel, loop])
        compare("Pig, with random players", Contender(pig), f"OpenSpiel 2.0.2, {loop} loop", theirs, 10_000)
    compare("The duel", Contender(duel), "Rulepress 0.1.0", Contender(duel, first_release()), 5_000)


if __name__ == "__main__":
    main()
