"""How many public SVGs print as Chromium shows them.

    python benchmarks/svg_match.py [--each 40] [--seed 1] [--keep FOLDER] [FOLDER_OF_SVGS ...]

Without folders, it downloads the sets in SETS with npm. It draws a random sample of each set twice, on a
coloured ground: as a card's picture in a PDF, read back by pdfium; and as an <img> in Chromium. Both are
reduced to 150 pixels, which evens out the smoothing of edges. They match if under 1% of the pixels differ by
more than 32 of 255 in any channel. A file that Rulepress refuses does not match, and one that Chromium cannot
show is passed over. --keep saves each pair that differs.
"""

import argparse
import io
import random
import shutil
import subprocess
import tarfile
import tempfile
from base64 import b64encode
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image
from playwright.sync_api import Page, sync_playwright
from reportlab.pdfgen.canvas import Canvas

from rulepress.engine.source.entries import entry_of
from rulepress.engine.source.errors import RuleError
from rulepress.generator.common.lengths import Size
from rulepress.generator.load.game import load
from rulepress.generator.render.pieces import Painter, PieceRow

SETS = (
    *("@twemoji/svg@15.0.0", "openmoji@17.0.0", "fluentui-emoji@1.3.0", "flag-icons@7.6.0", "devicon@2.17.0"),
    *("cryptocurrency-icons@0.18.1", "@mdi/svg@7.4.47", "lucide-static@1.94.0"),
)
CACHE = Path(__file__).resolve().parent.parent / ".cache" / "svg-sets"
PIXELS, POINTS, REDUCTION = 600, 150, 4
FINER = 4  # pdfium widens thin lines and rectangles to whole pixels, so its pixels must be small
NOTICEABLE, MOST_DIFFERING = 32, 0.01
GROUND = "#c8d8e8"
GAME = f"""
format: 2
title: Match
layouts: {{it: {{fill: "{GROUND}", colour: black, picture: art.svg, own bleed: no}}}}
"""


def downloaded(package: str) -> Path:
    folder = CACHE / package.lstrip("@").replace("/", "-")
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(
                [shutil.which("npm") or "npm", "pack", "--silent", package],
                cwd=scratch,
                check=True,
                capture_output=True,
            )
            with tarfile.open(next(Path(scratch).iterdir())) as archive:
                archive.extractall(folder, [m for m in archive if m.name.endswith(".svg")], filter="data")
    return folder


def printed(svg: Path, folder: Path) -> Image.Image:
    shutil.copy(svg, folder / "art.svg")
    canvas = Canvas(file := io.BytesIO(), (POINTS, POINTS))
    Painter(load(folder)).paint(canvas, "it", PieceRow(entry_of({}), "", None), Size(POINTS, POINTS))
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as pdf:
        return pdf[0].render(scale=FINER * PIXELS / POINTS).to_pil().convert("RGB").reduce(FINER)


def shown(svg: Path, page: Page) -> Image.Image | None:
    source = f"data:image/svg+xml;base64,{b64encode(svg.read_bytes()).decode()}"
    style = f"display: block; width: {PIXELS}px; height: {PIXELS}px; object-fit: contain"
    page.set_content(f'<body style="margin: 0; background: {GROUND}"><img style="{style}" src="{source}">')
    if not page.evaluate("document.images[0].naturalWidth"):
        return None
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def differing_share(one: Image.Image, other: Image.Image) -> float:
    first, second = (np.asarray(image.reduce(REDUCTION), int) for image in (one, other))
    return float((abs(first - second).max(axis=2) > NOTICEABLE).mean())


def fault_of(svg: Path, reference: Image.Image, folder: Path, keep: Path | None) -> str:
    """Empty if the print matches."""
    try:
        ours = printed(svg, folder)
    except RuleError as error:
        return f"refused: {error.message}"
    if (share := differing_share(ours, reference)) < MOST_DIFFERING:
        return ""
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.hstack([ours, reference])).save(keep / f"{svg.stem}.png")
    return f"{share:.1%} of the pixels differ"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--each", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    matched = tried = 0
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "game.yaml").write_text(GAME, "utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": PIXELS, "height": PIXELS})
        for folder in options.folders or map(downloaded, SETS):
            files, faults = sorted(path for path in folder.rglob("*.svg") if path.is_file()), []
            for svg in random.Random(options.seed).sample(files, min(options.each, len(files))):
                if reference := shown(svg, page):
                    faults.append(fault_of(svg, reference, Path(scratch), options.keep))
                    if faults[-1]:
                        print(f"  {svg.relative_to(folder)}: {faults[-1]}", flush=True)
            print(f"{folder.name}: {faults.count('')} of {len(faults)}", flush=True)
            matched, tried = matched + faults.count(""), tried + len(faults)
        print(f"{matched} of {tried} match Chromium {browser.version}: {matched / tried:.1%}")


if __name__ == "__main__":
    main()
