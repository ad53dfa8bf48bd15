"""Paints layouts on a bare canvas, and reads the PDF back."""

import io
from typing import NamedTuple

import pikepdf
import pypdfium2
import pytest
from pypdfium2 import raw
from reportlab.pdfgen.canvas import Canvas

from rulepress.engine.source.entries import entry_of
from rulepress.engine.source.places import Source
from rulepress.generator.common.lengths import Size
from rulepress.generator.load.game import load
from rulepress.generator.render.pieces import Painter, PieceRow
from rulepress.generator.render.shared import fonts
from support import write_game


class Letter(NamedTuple):
    text: str
    x: float
    y: float
    """Of its origin, on the baseline."""
    size: float
    font: str


class Painted:
    def __init__(self, data, notices):
        self.data, self.notices = data, notices
        self.pdf = pikepdf.open(io.BytesIO(data))
        self.document = pypdfium2.PdfDocument(data)
        self.document.init_forms()

    def text(self, page=0):
        return " ".join(self.document[page].get_textpage().get_text_range().split())

    def letters(self, page=0):
        text, found = self.document[page].get_textpage(), []
        for n in range(text.count_chars()):
            if (letter := chr(raw.FPDFText_GetUnicode(text, n))).strip():
                x, y, name = raw.ctypes.c_double(), raw.ctypes.c_double(), raw.ctypes.create_string_buffer(99)
                raw.FPDFText_GetCharOrigin(text, n, x, y)
                raw.FPDFText_GetFontInfo(text, n, name, 99, None)
                size = raw.FPDFText_GetFontSize(text, n)
                found.append(Letter(letter, x.value, y.value, size, name.value.decode()))
        return found

    def letter(self, wanted, page=0):
        return next(letter for letter in self.letters(page) if letter.text == wanted)

    def image(self, page=0, scale=2):
        return self.document[page].render(scale=scale).to_pil().convert("RGB")

    def where(self, colour, page=0):
        """Left, top, right and bottom of a flat colour, in points from the top left; or None."""
        import numpy

        rows, columns = numpy.nonzero((numpy.asarray(self.image(page)) == colour).all(axis=2))
        if not len(rows):
            return None
        return pytest.approx(
            (columns.min() / 2, rows.min() / 2, (columns.max() + 1) / 2, (rows.max() + 1) / 2), abs=1
        )

    @property
    def fields(self):
        return {str(field.T): field for field in self.pdf.Root.AcroForm.Fields}

    @property
    def images(self):
        return [
            o for o in self.pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"
        ]


@pytest.fixture
def paint(tmp_path):
    """`layout` is the YAML of one layout on one line, or a built-in one's name. Each row gets a page."""
    kept_open = []

    def paint(layout, *rows, game="", more="", files=None, size=None, bleed=0, **options):
        name = "it" if layout.startswith("{") else layout
        own = f"  it: {layout}\n" * (name == "it") + "".join(f"  {line}\n" for line in more.splitlines())
        painter = Painter(load(write_game(tmp_path, f"layouts:\n{own}{game}\n", files)), **options)
        size, file = Size(*(size or painter.size(name) or (200, 100))), io.BytesIO()
        canvas = Canvas(file, (size.width + 2 * bleed, size.height + 2 * bleed), invariant=1)
        table = Source(str(tmp_path / "deck.csv"), "\n" * 600, str(tmp_path))
        for line, cells in enumerate(rows or [{}], 2):
            canvas.translate(bleed, bleed)
            row = PieceRow(entry_of(cells, table.at(line)), f"row {line}", table.at(line))
            painter.paint(canvas, name, row, size, bleed)
            canvas.showPage()
        canvas.save()
        kept_open.append(Painted(file.getvalue(), painter.notices))
        return kept_open[-1]

    return paint


@pytest.fixture
def installed(monkeypatch, tmp_path_factory):
    """The computer's fonts are those that a test puts in this folder."""
    folder = tmp_path_factory.mktemp("installed")
    monkeypatch.setattr(fonts, "_font_folders", lambda: [folder])
    fonts.installed_fonts.cache_clear()
    yield folder
    fonts.installed_fonts.cache_clear()
