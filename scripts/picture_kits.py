"""Redraws the README's picture from the kits in build/. Run `make` first."""

from pathlib import Path

import pypdfium2
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PAGES = [
    ("aint-no-grave/rules.pdf", 2),
    ("aint-no-grave/silhouettes.pdf", 0),
    ("aint-no-grave/cards.pdf", 0),
    ("deadlands-duel/reference.pdf", 0),
    ("wild-cards/character-sheet.pdf", 1),
]
SCALE, GAP, TABLE = 0.62, 14, "#5b4636"


def picture_of(file: str, page: int) -> Image.Image:
    document = pypdfium2.PdfDocument(ROOT / "build" / file)
    document.init_forms()
    return document[page].render(scale=3 * SCALE).to_pil().convert("RGB").reduce(3)


pages = [picture_of(*page) for page in PAGES]
width, height = pages[0].size
sheet = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), TABLE)
for n, page in enumerate(pages):
    sheet.paste(page, (GAP + n * (width + GAP), GAP))
sheet.quantize(128).save(ROOT / "docs" / "kits.png", optimize=True)
