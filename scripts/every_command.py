"""Runs every command of an installed Rulepress once, in the current folder, which should be empty.

    python scripts/every_command.py PYTHON [ARGUMENT ...]

The arguments are the program that starts Rulepress, such as `python -m rulepress`.
"""

import subprocess
import sys
from pathlib import Path

COMMANDS = (
    "doctor",
    "new mine",
    "schema mine",
    "check mine --strict",
    "build mine",
    "audit mine",
    "upgrade mine",
    "simulate mine --runs 20",
    "simulate mine --report --runs 20 --effort 2 --pdf report.pdf",
    "play mine --seed 1",
    "check --all --strict",
    "simulate aint-no-grave --runs 5",
    "odds 2d6",
    "roll 2d6",
    "cards deck.csv",
    "build book.md",
    "calibrate",
    "watch mine --no-open",
)
FILES = {
    "deck.csv": "title,text,art\nRope,Long \N{FIRE},glow.svg\n",
    "book.md": "# A book\n\n## A chapter\n\nSome <sub>small</sub> words.[^1]\n\n[^1]: A note.\n",
    "glow.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f">'
    '<feGaussianBlur stdDeviation="1"/></filter><circle cx="4" cy="4" r="3" filter="url(#f)"/></svg>',
}


def run_every_command(rulepress: list[str]) -> None:
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    for command in COMMANDS:
        print(f"$ rulepress {command}", flush=True)
        arguments = [*rulepress, *command.split()]
        if not (has_served(arguments) if command.startswith("watch") else has_succeeded(arguments)):
            sys.exit(f"`rulepress {command}` failed.")


def has_succeeded(arguments: list[str]) -> bool:
    return subprocess.run(arguments, input="quit\n", text=True).returncode == 0


def has_served(arguments: list[str]) -> bool:
    """The preview runs until it is stopped, so it is stopped once it has printed its address."""
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as preview:
        assert preview.stdout is not None
        has_address = any("http://" in line for line in preview.stdout)
        preview.terminate()
    return has_address


if __name__ == "__main__":
    run_every_command(sys.argv[1:] or sys.exit(__doc__))
