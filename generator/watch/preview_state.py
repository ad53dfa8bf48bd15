"""What the preview shows: the last good pages, and the problems of the latest save."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from uuid import uuid4

import pypdfium2
from msgspec import Struct

from ..common.problems import Problem, printable
from ..pipeline.outputs import OUTPUTS
from ..write.manifest import digest
from .changed_page import PageContents, changed_page, contents_of

_PIXELS_ACROSS = 1500
"""Of a page's longer side."""
_pdfium = threading.Lock()
"""PDFium cannot be called from two threads at once."""


class _Document(Struct, frozen=True):
    name: str
    key: str
    pdf: bytes
    sizes: list[tuple[float, float]]
    contents: list[PageContents]
    changed: int | None
    """The page that the latest edit changed."""
    pictures: dict[int, bytes] = {}


class PreviewState:
    def __init__(self, title: str) -> None:
        self._title = title
        self._changed = threading.Condition()
        self._version = uuid4().hex
        self._documents: dict[str, _Document] = {}
        self._problems: dict[object, tuple[Problem, ...]] = {}
        self._busy: dict[object, bool] = {}
        self.in_view = ""
        """The file of which a page was last asked for."""

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._changed:
            yield
            self._version = uuid4().hex
            self._changed.notify_all()

    def set_busy(self, rebuilder: object, is_busy: bool) -> None:
        with self._changing():
            self._busy[rebuilder] = is_busy

    def set_problems(
        self, rebuilder: object, problems: tuple[Problem, ...], title: str | None = None
    ) -> None:
        with self._changing():
            self._problems[rebuilder], self._title = problems, title or self._title

    def put(self, name: str, pdf: bytes) -> None:
        with _pdfium, pypdfium2.PdfDocument(pdf) as opened:
            sizes = [opened.get_page_size(n) for n in range(len(opened))]
        contents, changed = contents_of(pdf), None
        if old := self._documents.get(name):
            changed = changed_page(old.contents, contents, lambda n: (_text(old.pdf, n), _text(pdf, n)))
        with self._changing():
            self._documents[name] = _Document(name, digest(pdf)[:16], pdf, sizes, contents, changed)

    def remove(self, name: str) -> None:
        with self._changing():
            self._documents.pop(name, None)

    def state(self, seen: str, timeout: float) -> dict[str, Any]:
        """Waits until it differs from the version that the browser has seen."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != seen, timeout)
            problems = {str(problem): problem for own in self._problems.values() for problem in own}
            worst_first = sorted(problems.values(), key=lambda problem: not problem.severity.exit_status)
            return {
                "version": self._version,
                "title": self._title,
                "busy": any(self._busy.values()),
                "problems": [_described(problem) for problem in worst_first],
                "documents": [
                    {
                        "name": output.name,
                        "key": document.key,
                        "pages": document.sizes,
                        "changed": document.changed,
                    }
                    for output in OUTPUTS
                    if (document := self._documents.get(output.name))
                ],
            }

    def picture(self, key: str, number: int) -> bytes | None:
        """A page as a JPEG, drawn when it is first looked at."""
        with self._changed:
            document = next((one for one in self._documents.values() if one.key == key), None)
        if document is None or not 0 <= number < len(document.sizes):
            return None
        self.in_view = document.name
        if number not in document.pictures:
            with _pdfium, pypdfium2.PdfDocument(document.pdf) as opened:
                opened.init_forms()
                bitmap = opened[number].render(scale=_PIXELS_ACROSS / max(document.sizes[number]))
                image = bitmap.to_pil().convert("RGB")
                bitmap.close()
            file = BytesIO()
            image.save(file, "JPEG", quality=95, subsampling=0)  # a PNG takes seven times as long
            document.pictures[number] = file.getvalue()
        return document.pictures[number]


def _text(pdf: bytes, number: int) -> str:
    with _pdfium, pypdfium2.PdfDocument(pdf) as opened:
        return str(opened[number].get_textpage().get_text_range())


def _described(problem: Problem) -> dict[str, Any]:
    """With its line in three parts: before the fault, the fault, and after it."""
    excerpt = None
    if (place := problem.place) and (line := printable(place.whole_line.replace("\t", " "))).strip():
        start, end = place.column - 1, place.column - 1 + max(1, place.length)
        excerpt = [line[:start].lstrip()[-120:], line[start:end][:200], line[end:][:120]]
    return problem.as_json() | {"excerpt": excerpt}
