"""The one way to start a PDF of fixed pieces: the same bytes every time, and never scaled to print."""

from __future__ import annotations

import json
import math
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFResourceDictionary, PDFStream, PDFString, PDFZCompress
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from ...common.paper import Paper, Rect

# Spelling binary streams out in ASCII only makes a file larger and slower to write.
rl_config.useA85 = 0


class Document:
    """Draw inside `with document.page(paper) as canvas`, then take the bytes from `finish`."""

    def __init__(self, title: str, *, font: str, language: str = "en", watermark: str = "") -> None:
        """`font` is a name registered with ReportLab. Captions, rulers and the watermark are set in it."""
        self.font = font
        self.pages = 0
        self._watermark = watermark
        self._file = BytesIO()
        # zlib lets other threads run, so a page is compressed while the next is painted.
        self._compressor = ThreadPoolExecutor()
        self._compressed: list[tuple[Any, Future[bytes]]] = []
        # Starting in our own font keeps Helvetica, which is never embedded, out of the file.
        options: dict[str, Any] = {"initialFontName": font, "lang": language}
        self.canvas = Canvas(self._file, invariant=1, pageCompression=1, **options)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Rulepress")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")

    @contextmanager
    def page(self, paper: Paper, *bookmarks: str) -> Iterator[Canvas]:
        canvas = self.canvas
        canvas.setPageSize(paper.size)
        self.pages += 1
        for number, title in enumerate(filter(None, bookmarks)):
            key = f"page-{self.pages}-{number}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(str(title), key)
        canvas.saveState()
        yield canvas
        canvas.restoreState()
        if self._watermark:
            self._stamp(paper)
        canvas.showPage()
        page = canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
        self._compressed.append((page, self._compressor.submit(zlib.compress, page.stream.encode())))

    @contextmanager
    def form(self, name: str, box: Rect) -> Iterator[Canvas]:
        """What the block draws is stored once, and placed any number of times with `canvas.doForm(name)`."""
        with stored_form(self.canvas, name, box):
            yield self.canvas

    def can_set(self, words: str) -> bool:
        """ReportLab would draw a character that the font lacks as a box, and say nothing."""
        font: Any = getFont(self.font)
        return all(ord(character) in font.face.charToGlyph for character in words)

    def print_on_both_sides(self, *, long_edge: bool) -> None:
        """A hint that a print dialog may take up."""
        self.canvas.setViewerPreference(
            "Duplex", "DuplexFlipLongEdge" if long_edge else "DuplexFlipShortEdge"
        )

    def remember(self, facts: Mapping[str, Any]) -> None:
        """Keeps facts in the file, where PDF lets a program keep its own, for `recall` to read."""
        private = PDFStream(content=json.dumps(facts, separators=(",", ":")), filters=[PDFZCompress])
        own = PDFDictionary({"LastModified": PDFString("D:20000101"), "Private": private})
        catalog = self.canvas._doc.Catalog  # type: ignore[attr-defined]
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "PieceInfo"]
        catalog.PieceInfo = PDFDictionary({"Rulepress": own})

    def finish(self) -> bytes:
        with self._compressor:
            for page, stream in self._compressed:
                page.Contents = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), stream.result())
        self.canvas.save()
        return self._file.getvalue()

    def _stamp(self, paper: Paper) -> None:
        canvas, word = self.canvas, self._watermark.upper()
        size = min(0.6 * math.hypot(*paper.size) / canvas.stringWidth(word, self.font, 1), paper.width / 3)
        canvas.translate(paper.width / 2, paper.height / 2)
        canvas.rotate(math.degrees(math.atan2(paper.height, paper.width)))
        canvas.setFillColorRGB(0.5, 0.5, 0.5, alpha=0.25)
        canvas.setFont(self.font, size)
        canvas.drawCentredString(0, -size / 3, word)


@contextmanager
def stored_form(canvas: Any, name: str, box: Rect, **entries: object) -> Iterator[None]:
    """`Document.form`, for any canvas. `entries` go in the form's dictionary."""
    canvas.beginForm(name, box.x, box.y, box.right, box.top)
    try:
        yield
    finally:
        # Left to itself, ReportLab gives a form none of the transparency that was used in it.
        resources: Any = PDFResourceDictionary()
        resources.basicFonts()
        resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
        resources.ExtGState = canvas._extgstate.getState() or {}
        canvas.endForm(Resources=resources, **entries)


def recall(data: bytes) -> dict[str, Any]:
    """What `Document.remember` kept in a PDF. Nothing, for any other file."""
    import pikepdf

    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            facts = json.loads(pdf.Root.PieceInfo.Rulepress.Private.read_bytes())
    except (pikepdf.PdfError, pikepdf.PasswordError, AttributeError, ValueError):
        return {}
    return facts if isinstance(facts, dict) else {}
