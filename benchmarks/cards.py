"""Times a deck, as a whole process, beside protograf and Typst.

    python benchmarks/cards.py                                  9, 200 and 2,000 cards, with both peers
    python benchmarks/cards.py --sizes 2000 20000 --peers       Rulepress alone

Every tool reads the same CSV of distinct poker cards, and prints nine to a Letter page: a title, 40 to
60 words with bold runs, a border and a vector star. The peers are installed under .cache/ when first
needed. Needs Linux or macOS.
"""

import argparse
import compileall
import csv
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from peers import python_with

PEERS = {"protograf": "0.5.2", "typst": "0.15.2"}
ROOT = Path(__file__).resolve().parent.parent
SLOW_SECONDS = 20  # a run this long is not repeated

LAYOUT = """\
size: poker
boxes:
  frame: {left: 2mm, right: 2mm, top: 2mm, bottom: 2mm, border: ink, thickness: 1pt, corners: 3mm}
  title: {left: 5mm, right: 5mm, top: 5mm, height: 9mm, text: '{{ title }}', font size: 13, bold: yes}
  star: {left: 24mm, top: 15mm, width: 15mm, height: 15mm, icon: star, colour: accent}
  text: {left: 5mm, right: 5mm, top: 33mm, bottom: 5mm, text: '{{ text }}', font size: 9}
"""

PROTOGRAF = """\
from protograf import *
Create(filename="out.pdf", paper="Letter", margin=0.6)
Data(filename="deck.csv")
Deck(card_size="poker", grid_marks=True)
Card("*", rectangle(x=0.2, y=0.2, width=5.95, height=8.49, rounding=0.3, stroke_width=1))
Card("*", text(text=T("{{ title }}"), x=0.5, y=1.1, align="left", font_name="Times-Bold", font_size=13))
Card("*", star(cx=3.17, cy=2.25, radius=0.75, fill="firebrick"))
Card("*", text(text=T("{{ text }}"), html=True, x=0.5, y=3.3, width=5.35, height=5.1, font_size=9))
Save()
"""

TYPST = """\
#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#let star = polygon(fill: red, ..range(10).map(n => {
  let r = if calc.even(n) { 7.5mm } else { 3mm }
  (7.5mm + r * calc.sin(n * 36deg), 7.5mm - r * calc.cos(n * 36deg))
}))
#let runs(words) = for (n, run) in words.split(regex("</?b>")).enumerate() {
  if calc.odd(n) { strong(run) } else { run }
}
#let card(row) = box(width: 2.5in, height: 3.5in, {
  place(dx: 2mm, dy: 2mm, rect(width: 100% - 4mm, height: 100% - 4mm, radius: 3mm, stroke: 1pt))
  place(dx: 5mm, dy: 5mm, text(13pt, strong(row.title)))
  place(dx: 24mm, dy: 15mm, star)
  place(dx: 5mm, dy: 33mm, box(width: 100% - 10mm, text(9pt, runs(row.text))))
})
#for nine in csv("deck.csv", row-type: dictionary).chunks(9) {
  pagebreak(weak: true)
  grid(columns: 3, ..nine.map(card))
}
"""


class Cost(NamedTuple):
    seconds: float
    cpu: float
    mebibytes: float


def write_deck(folder: Path, count: int) -> None:
    """Words come from a vocabulary of 5,000, the common ones most often, as in real text."""
    chance = random.Random(count)
    syllables = [start + end for start in "bdfghklmnprstvw" for end in ("a", "e", "in", "o", "ur")]
    vocabulary = ["".join(chance.choices(syllables, k=chance.choice((1, 2, 2, 3)))) for _ in range(5000)]
    weights = [math.log(rank + 2) for rank in range(len(vocabulary))]
    with (folder / "deck.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["title", "text"])
        for number in range(1, count + 1):
            words = chance.choices(vocabulary, cum_weights=weights, k=chance.randint(40, 60))
            for start in (chance.randrange(15), 20 + chance.randrange(15)):
                words[start], words[start + 1] = f"<b>{words[start]}", f"{words[start + 1]}</b>"
            table.writerow([f"{chance.choice(vocabulary).title()} {number}", " ".join(words) + "."])
    for name, text in (("card.yaml", LAYOUT), ("deck.py", PROTOGRAF), ("deck.typ", TYPST)):
        (folder / name).write_text(text)


def command_of(tool: str) -> list[str]:
    if tool == "rulepress":
        rulepress = str(Path(sys.executable).with_name("rulepress"))
        return [rulepress, "cards", "deck.csv", "--layout", "card.yaml", "--out", "out.pdf"]
    python = python_with(tool, PEERS[tool])
    if tool == "protograf":
        return [python, "deck.py"]
    return [python, "-c", "import typst; typst.compile('deck.typ', 'out.pdf', ignore_system_fonts=True)"]


def run_once(command: list[str], folder: Path, count: int) -> Cost:
    """Memory is the peak of the largest process."""
    (folder / "out.pdf").unlink(missing_ok=True)
    with (folder / "log").open("w") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{(folder / 'log').read_text()}")
    with pypdfium2.PdfDocument(folder / "out.pdf") as pdf:
        last = pdf[len(pdf) - 1].get_textpage().get_text_range()
        if len(pdf) != math.ceil(count / 9) or str(count) not in last:
            sys.exit(f"{' '.join(command)} did not print {count} cards, nine to a page")
    per_mebibyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_mebibyte)


def best_of(runs: int, tool: str, folder: Path, count: int) -> Cost:
    command = command_of(tool)
    costs = [run_once(command, folder, count)]
    if costs[0].seconds < SLOW_SECONDS:
        costs += [run_once(command, folder, count) for _ in range(runs - 1)]
    return min(costs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sizes", nargs="+", type=int, default=[9, 200, 2000], metavar="CARDS")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--runs", type=int, default=3, help="the fastest is reported")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the inputs and PDFs here")
    asked = parser.parse_args()
    for part in ("engine", "generator"):
        compileall.compile_dir(ROOT / part, quiet=2)  # as pip does for the peers, and for a wheel
    print("| Cards | Tool | Seconds | CPU seconds | Peak MiB | Time, against Rulepress |")
    print("| --: | --- | --: | --: | --: | --: |")
    with tempfile.TemporaryDirectory() as scratch:
        for count in asked.sizes:
            folder = (asked.keep or Path(scratch)) / str(count)
            folder.mkdir(parents=True, exist_ok=True)
            write_deck(folder, count)
            costs = {}
            for tool in ("rulepress", *asked.peers):
                cost = costs[tool] = best_of(asked.runs, tool, folder, count)
                (folder / "out.pdf").replace(folder / f"{tool}.pdf")
                figures = f"{cost.seconds:.2f} | {cost.cpu:.2f} | {cost.mebibytes:.0f}"
                ratio = cost.seconds / costs["rulepress"].seconds
                print(f"| {count:,} | {tool} | {figures} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
