"""Draws the manual's pictures from the manual's own examples.

    python scripts/make_doc_pictures.py [docs/cards.md ...]

A comment above a picture says what it shows. The page's fences down to that point are run first, as
tests/manual_pages.py describes.

    <!-- picture: {show: [example/cards.pdf 1], area: [0, 0, 1, 0.4]} -->
    ![Three cards](pictures/three-cards.png)

show    The pages, side by side: a PDF's path under build/, and a page number.
run     The rulepress command that makes them. It is `build example` unless stated.
copy    A folder of this repository to copy into the current folder first, for an example that needs art.
area    The part of each page to keep, as shares of it: left, top, right and bottom.
trim    Whether to cut off blank paper. It is true unless stated.
width   The picture's greatest width in pixels.
"""

import contextlib
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from manual_pages import PAGES, PICTURE, run_page  # noqa: E402
from support import run as run_command  # noqa: E402

PIXELS_PER_POINT = 2
PAPER_LEFT_AROUND, GAP, BACKGROUND = 24, 24, "#5b4636"


def draw(
    png: Path,
    show: list[str],
    run: str = "build example",
    copy: str = "",
    area: Sequence[float] = (0, 0, 1, 1),
    trim: bool = True,
    width: int = 800,
) -> None:
    if copy:
        shutil.copytree(ROOT / copy, Path.cwd(), dirs_exist_ok=True)
    if (ran := run_command(*shlex.split(run))).status:
        sys.exit(f"{png.name}: `rulepress {run}` failed:\n{ran.said}")
    picture = side_by_side([page_picture(page, area, trim) for page in show])
    picture.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    picture.quantize(128, dither=Image.Dither.NONE).save(png, optimize=True)
    print(png.relative_to(ROOT))


def page_picture(pdf_and_page: str, area: Sequence[float], trim: bool) -> Image.Image:
    path, number = pdf_and_page.rsplit(" ", 1)
    with pypdfium2.PdfDocument(Path("build", path)) as document:
        document.init_forms()
        page: Image.Image = document[int(number) - 1].render(scale=PIXELS_PER_POINT).to_pil().convert("RGB")
    left, top, right, bottom = area
    page = page.crop((left * page.width, top * page.height, right * page.width, bottom * page.height))
    if not trim:
        return page
    return ImageOps.expand(page.crop(ImageChops.invert(page).getbbox()), PAPER_LEFT_AROUND, "white")


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    size = (sum(page.width + GAP for page in pages) + GAP, max(page.height for page in pages) + 2 * GAP)
    sheet, left = Image.new("RGB", size, BACKGROUND), GAP
    for page in pages:
        sheet.paste(page, (left, GAP))
        left += page.width + GAP
    return sheet


if __name__ == "__main__":
    for manual_page in [Path(name).resolve() for name in sys.argv[1:]] or PAGES:
        if PICTURE.search(manual_page.read_text("utf-8")):
            with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
                run_page(manual_page, draw)
