"""Times a book: a cold build beside Typst's, an edit showing in the preview, and ten times the size.

    python benchmarks/books.py
    python benchmarks/books.py --book fate-condensed.md --other /path/to/an/older/rulepress

The book is 35,000 made-up words in twelve chapters, unless one is given. Each build is a whole process.
An edit is timed from the save until Chromium has scrolled to the changed page and has its new picture,
so that needs `chromium` on the PATH. Typst sets the same words in two columns, with contents and tags.
"""

import argparse
import compileall
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

from authoring import CHROMIUM_FLAGS, PATIENCE_MS, ROOT, RULEPRESS
from markdown_it import MarkdownIt
from peers import python_with

WORDS, CHAPTERS, VOCABULARY = 35_000, 12, 6_000
TYPST_VERSION = "0.15.2"
TYPST_HEAD = """#set page("us-letter", columns: 2, margin: 18mm, numbering: "1")
#set text(size: 10pt)
#show heading.where(level: 1): it => pagebreak(weak: true) + it
#outline(depth: 2)
"""
TYPST_MARKS = {"strong_open": "#strong[", "em_open": "#emph[", "strong_close": "]", "em_close": "]"}
SHOWN = """old => {
    const image = document.querySelector("section.shown figure.changed img");
    if (!image?.complete || !image.naturalWidth || image.currentSrc.includes(old)) return false;
    const {top, bottom} = image.getBoundingClientRect();
    return top < innerHeight && bottom > 0;
}"""


def made_up_chapters(count: int) -> list[str]:
    """Words are as unevenly common as English ones, since Rulepress shapes each different word once."""
    chance = random.Random(1)
    syllables = [c + v + end for c in "bcdfghlmnprstw" for v in "aeiou" for end in ("", "", "n", "r")]
    known = ["".join(chance.choices(syllables, k=1 + (n > 60) + (n > 900))) for n in range(VOCABULARY)]
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def words(least: int, most: int) -> str:
        return " ".join(chance.choices(known, cum_weights=weights, k=chance.randint(least, most)))

    def sentence() -> str:
        mark = chance.choice(["", "", "", "**", "*"])
        return f"{words(3, 9).capitalize()}, {mark}{words(1, 2)}{mark} {words(3, 9)}."

    def section() -> str:
        paragraphs = [" ".join(sentence() for _ in range(chance.randint(2, 6))) for _ in range(4)]
        items = "\n".join(f"- {sentence()}" for _ in range(chance.choice([0, 3])))
        return "\n\n".join([f"## {words(1, 3).title()}", *paragraphs, items, ""])

    chapters = [f"# {words(2, 3).title()}\n\n" for _ in range(count)]
    while sum(chapter.count(" ") for chapter in chapters) < WORDS * count / CHAPTERS:
        chapters[chapters.index(min(chapters, key=len))] += section()
    return chapters


def chapters_in(markdown: str) -> list[str]:
    """Where the only # heading is the book's title, the ## headings start the chapters."""
    if len(re.findall(r"(?m)^# ", markdown)) == 1:
        markdown = re.sub(r"(?m)^# .*\n|^#(?=#)", "", markdown)
    return re.split(r"(?m)^(?=# )", markdown)[1:]


def write_book(folder: Path, chapters: list[str]) -> Path:
    """In format 1, so that an older Rulepress can build it too."""
    folder.mkdir()
    names = [f"{n:03}.md" for n in range(len(chapters))]
    for name, chapter in zip(names, chapters, strict=True):
        (folder / name).write_text(chapter, "utf-8")
    (folder / "game.yaml").write_text(f"format: 1\ntitle: Benchmark\ntheme: plain\nsections: {names}\n")
    return folder


def as_typst(markdown: str) -> str:
    parts = [TYPST_HEAD]
    for token in MarkdownIt().parse(markdown):
        if token.type in ("heading_open", "list_item_open"):
            parts.append("- " if token.tag == "li" else "=" * int(token.tag[1]) + " ")
        for child in token.children or ():
            words = json.dumps(child.content or " ", ensure_ascii=False)
            parts.append(TYPST_MARKS.get(child.type) or f"#{words};")
        parts.append("\n\n" * (token.type == "inline"))
    return "".join(parts)


def measured(command: list[str], folder: Path, runs: int) -> tuple[float, float, float]:
    """The least seconds, processor seconds and MiB of some runs."""
    results = []
    for _ in range(runs):
        shutil.rmtree(folder / "build", ignore_errors=True)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{' '.join(command)} failed")
        mebibytes = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        results.append((time.perf_counter() - start, used.ru_utime + used.ru_stime, mebibytes))
    return tuple(map(min, zip(*results, strict=True)))


def edits(folder: Path, runs: int) -> list[float]:
    """Each adds a sentence to a paragraph in the middle of another chapter."""
    from playwright.sync_api import sync_playwright

    files, times = sorted(folder.glob("*.md"), key=lambda file: -file.stat().st_size), []
    command = [RULEPRESS, "watch", "--port", "0", "--no-open"]
    with (
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as watch,
        sync_playwright() as playwright,
    ):
        try:
            chromium = shutil.which("chromium")
            page = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(re.search(r"http\S+", watch.stdout.readline())[0] + "#rules.pdf")
            for run in range(runs):
                page.get_by_text("Up to date").wait_for()
                page.wait_for_timeout(1500)
                old = page.evaluate("files.get('rules.pdf').key")
                text = (file := files[run % len(files)]).read_text("utf-8")
                middle, start = text.index(".\n\n", len(text) // 2), time.perf_counter()
                file.write_text(f"{text[:middle]}. This sentence is new{text[middle:]}", "utf-8")
                page.wait_for_function(SHOWN, arg=old, polling=10)
                times.append(time.perf_counter() - start)
        finally:
            watch.terminate()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = ["cold", "edit", "large"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--book", type=Path, help="a Markdown file in chapters")
    parser.add_argument("--other", help="another rulepress command, to time beside this one")
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    for part in ("engine", "generator"):
        compileall.compile_dir(ROOT / part, quiet=2)  # as pip does for a wheel
    own = asked.book and chapters_in(asked.book.read_text("utf-8"))
    chapters, build = own or made_up_chapters(CHAPTERS), ["build", "--file", "rules.pdf"]
    print(f"{len(' '.join(chapters).split()):,} words in {len(chapters)} chapters\n")
    print("| What | Seconds | Processor seconds | MiB |\n| --- | --: | --: | --: |")

    def row(what: str, command: list[str], folder: Path, runs: int = asked.runs) -> None:
        print("| {} | {:.2f} | {:.2f} | {:.0f} |".format(what, *measured(command, folder, runs)), flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        book = write_book(Path(scratch, "book"), chapters)
        if "cold" in asked.only:
            row("A cold build", [RULEPRESS, *build], book)
            if asked.other:
                row("The same, by the other Rulepress", [asked.other, *build], book)
            (book / "book.typ").write_text(as_typst("\n\n".join(chapters)), "utf-8")
            typst = "import typst; typst.compile('book.typ', output='book.pdf', ignore_system_fonts=True)"
            row("The same words, by Typst", [python_with("typst", TYPST_VERSION), "-c", typst], book)
        if "large" in asked.only:
            large = write_book(Path(scratch, "large"), own * 10 if own else made_up_chapters(10 * CHAPTERS))
            row("A cold build of ten times the words", [RULEPRESS, *build], large, runs=1)
        if "edit" in asked.only:
            times = edits(book, 3 * asked.runs)
            print(f"| An edit shows: the median of {len(times)} | {statistics.median(times):.2f} | | |")
            print(f"| An edit shows: the slowest | {max(times):.2f} | | |")


if __name__ == "__main__":
    main()
