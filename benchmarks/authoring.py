"""Times what a designer waits for: a check, a build, and an edited card showing in the preview.

    python benchmarks/authoring.py
    python benchmarks/authoring.py --only card --runs 9

Each command is a whole process. A card is timed from the save until Chromium has the new picture of its
page, so that needs `chromium` on the PATH.
"""

import argparse
import compileall
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RULEPRESS = str(Path(sys.executable).with_name("rulepress"))
GAMES = sorted(path.parent.name for path in ROOT.glob("content/*/game.yaml"))
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 300_000
NEW_PICTURE = """([image, old]) =>
    image.currentSrc && image.currentSrc !== old && image.complete && image.naturalWidth > 0"""

Timing = tuple[str, list[float], float]
"""What was timed, the seconds of each run, and the target."""


def seconds_of(folder: Path, *arguments: str) -> float:
    start = time.perf_counter()
    ran = subprocess.run([RULEPRESS, *arguments], cwd=folder, capture_output=True, text=True)
    if ran.returncode:
        sys.exit(f"rulepress {' '.join(arguments)} failed:\n{ran.stdout}{ran.stderr}")
    return time.perf_counter() - start


def checks(scratch: Path, runs: int) -> Iterator[Timing]:
    for game in GAMES:
        yield f"`check {game}`", [seconds_of(scratch, "check", game) for _ in range(runs)], 1


def builds(scratch: Path, runs: int) -> Iterator[Timing]:
    cold = [seconds_of(scratch, "build", "--all", "--out", f"kits-{n}") for n in range(min(runs, 3))]
    yield "`build --all`, from cold", cold, 30
    for game in (*GAMES, "--all"):
        again = [seconds_of(scratch, "build", game, "--out", "kits-0") for _ in range(runs)]
        yield f"`build {game}`, nothing changed", again, 1


def cards(scratch: Path, runs: int) -> Iterator[Timing]:
    seconds_of(scratch, "new", "starter")
    yield "An edited card shows: the starter", edits(scratch / "starter/dishes.csv", "Onion Soup", runs), 0.5
    game = shutil.copytree(ROOT / "content/aint-no-grave", scratch / "copy")
    yield "An edited card shows: `aint-no-grave`", edits(game / "techniques.yaml", "You blinked", runs), 0.5


def edits(file: Path, words: str, runs: int) -> list[float]:
    from playwright.sync_api import sync_playwright

    text, times = file.read_text("utf-8"), []
    command = [RULEPRESS, "watch", "--port", "0", "--no-open"]
    with (
        subprocess.Popen(command, cwd=file.parent, stdout=subprocess.PIPE, text=True) as watch,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
            )
            page = browser.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(re.search(r"http\S+", watch.stdout.readline())[0] + "#cards.pdf")
            for run in range(runs):
                page.get_by_text("Up to date").wait_for()
                image = page.query_selector("section.shown img")
                page.wait_for_function(NEW_PICTURE, arg=[image, ""])
                old, start = image.evaluate("image => image.currentSrc"), time.perf_counter()
                file.write_text(text.replace(words, f"{words} {run}", 1), "utf-8")
                page.wait_for_function(NEW_PICTURE, arg=[image, old], polling=10)
                times.append(time.perf_counter() - start)
                page.wait_for_timeout(500)
        finally:
            watch.terminate()
    return times


def main() -> None:
    parts = {"check": checks, "build": builds, "card": cards}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    for part in ("engine", "generator"):
        compileall.compile_dir(ROOT / part, quiet=2)  # as pip does for a wheel
    print("| What | Median seconds | Fastest | Slowest | Target |\n| --- | --: | --: | --: | --: |")
    with tempfile.TemporaryDirectory() as scratch:
        for part in asked.only:
            for what, times, target in parts[part](Path(scratch), asked.runs):
                figures = " | ".join(f"{pick(times):.2f}" for pick in (statistics.median, min, max))
                print(f"| {what} | {figures} | {target} |", flush=True)


if __name__ == "__main__":
    main()
