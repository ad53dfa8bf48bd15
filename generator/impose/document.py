"""The one way to start a PDF of fixed pieces: the same bytes every time, and never scaled to print."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from .paper import Paper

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
        self.canvas = Canvas(self._file, invariant=1, pageCompression=1, initialFontName=font, lang=language)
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

    def finish(self) -> bytes:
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
