"""Times `check` and `build` on a game of the usual size, and on one with ten times as much in it.

    python benchmarks/scaling.py
    python benchmarks/scaling.py --sections 30 300 3000 --only check

Each figure is the CPU time of the whole command, the best of `--runs`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RULEPRESS = str(Path(sys.executable).with_name("rulepress"))
RULES = """\
format: 1
title: The Long River
values: {target: 8}
tables:
  weather: {2-5: fog, 6-9: drizzle, 10-12: gale}
rules:
  crossing:
    given: [skill]
    steps:
      dice: 2d6
      total: dice + skill
      outcome: {landing: total >= target, ducking: otherwise}
    says: "rolls {dice} + {skill} = {total}"
sections:
"""
PROSE = "The river runs high here, and the pilot needs **{{ target }}** or more to reach the far bank. " * 4
SECTION = """\
  - title: Reach {n}
    text:
      - {prose}
      - {prose} See [the first reach](#reach-1).
      - table: weather
    examples:
      - title: Crossing {n}
        rule: crossing
        given: {{skill: {n}, dice: [4, 3]}}
        text: With a skill of [{n}](skill), the pilot [rolls 4 + 3 + {n} = {total}] for a [landing](outcome).
"""


def write_game(folder: Path, sections: int) -> Path:
    folder.mkdir()
    text = "".join(SECTION.format(n=n, total=n + 7, prose=PROSE) for n in range(1, sections + 1))
    (folder / "game.yaml").write_text(RULES + text, "utf-8")
    return folder


def cpu_seconds(command: str, game: Path) -> float:
    """In a new folder each time, so that a build finds nothing to keep."""
    with tempfile.TemporaryDirectory() as scratch:
        before = os.times()
        ran = subprocess.run([RULEPRESS, command, game], cwd=scratch, capture_output=True, text=True)
        after = os.times()
    if ran.returncode:
        sys.exit(f"rulepress {command} failed:\n{ran.stdout}{ran.stderr}")
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sections", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--only", choices=["check", "build"])
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    print("| Command | Sections | CPU seconds | For each section past the first, ms |")
    print("| --- | --: | --: | --: |")
    with tempfile.TemporaryDirectory() as scratch:
        games = {size: write_game(Path(scratch, f"game-{size}"), size) for size in (1, *asked.sections)}
        for command in [asked.only] if asked.only else ["check", "build"]:
            best = {
                n: min(cpu_seconds(command, game) for _ in range(asked.runs)) for n, game in games.items()
            }
            for size, seconds in best.items():
                each = f"{(seconds - best[1]) / (size - 1) * 1000:.1f}" if size > 1 else ""
                print(f"| `{command}` | {size:,} | {seconds:.2f} | {each} |", flush=True)


if __name__ == "__main__":
    main()
