"""WeasyPrint, kept inside the game's folder, and with nothing that it logs or drops left unreported."""

from __future__ import annotations

import gc
import logging
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from ....engine.source.errors import RuleError
from ...common import limits
from ...common.pango import how_to_install_pango, import_weasyprint
from ...common.problems import Problem, Problems, notice
from ..shared.kit import Unavailable
from .assets import BASE, Assets
from .watchdog import watched

_KNOWN_VERSIONS = ("70",)
"""`columns` and `drawn` rely on WeasyPrint's insides. Any other version does without them, more slowly."""
_FIXED_DATE = "SOURCE_DATE_EPOCH"


def require_weasyprint() -> Any:
    try:
        return import_weasyprint()
    except OSError:
        raise Unavailable(
            "the rules and the reference need the Pango library", hint=how_to_install_pango()
        ) from None


class Typesetter:
    def __init__(self, name: str, assets: Assets) -> None:
        self._name, self._assets, self._weasyprint = name, assets, require_weasyprint()
        self.problems = Problems()
        self._fonts = self._weasyprint.text.fonts.FontConfiguration()
        self._images: dict[str, Any] = {}
        self._characters = 0

    def lay_out(self, html: str, css: str) -> Any:
        """A WeasyPrint document."""
        weasyprint, fetcher = self._weasyprint, self._fetcher()
        self._characters = len(html)
        counters = weasyprint.css.counters.CounterStyle()
        shared = {"font_config": self._fonts, "counter_style": counters}
        with self._listening(), self._shortcuts(), self._hard_at_work():
            sheet = weasyprint.CSS(string=css, base_url=BASE, url_fetcher=fetcher, **shared)
            page = weasyprint.HTML(string=html, base_url=BASE, url_fetcher=fetcher)
            document = page.render(stylesheets=[sheet], cache=self._images, pdf_tags=True, **shared)
        if len(document.pages) > limits.PAGES:
            raise RuleError(f"{self._name} passes the limit of {limits.PAGES:,} pages")
        return document

    def write(self, document: Any) -> bytes:
        self.problems += (Problem(f"{self._name}: {words}", hint=hint) for words, hint in _cut_off(document))
        with self._listening(), self._hard_at_work():
            data: bytes = document.write_pdf(pdf_tags=True)
        return data

    @contextmanager
    def _hard_at_work(self) -> Iterator[None]:
        with _seldom_collecting(), watched(self._name, self._characters, self._assets.pixels):
            yield

    def _shortcuts(self) -> AbstractContextManager[None]:
        if self._weasyprint.__version__.split(".")[0] not in _KNOWN_VERSIONS:
            return nullcontext()
        from .columns import quick_columns

        self._images |= self._assets.drawn
        return quick_columns()

    def _fetcher(self) -> Any:
        urls, assets, problems = self._weasyprint.urls, self._assets, self.problems

        class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
            def __init__(self) -> None:
                """Without the handlers that would open files and connections."""
                self._fail_on_errors = False

            def fetch(self, url: str, headers: object = None) -> Any:
                with problems.gather():
                    data, kind = assets.fetch(url)
                    return urls.URLFetcherResponse(url, data, {"Content-Type": kind})
                raise _Refused

        return Fetcher()

    @contextmanager
    def _listening(self) -> Iterator[None]:
        logger, listener = logging.getLogger("weasyprint"), _Listener(self._name, self.problems)
        date = os.environ.get(_FIXED_DATE)
        os.environ[_FIXED_DATE] = date or "0"  # or each font would carry the time of the build
        logger.addHandler(listener)
        try:
            yield
        except RecursionError:
            self.problems.append(Problem(f"{self._name}: a template nests its elements too deeply"))
        except self._weasyprint.urls.URLFetchingError:
            # For some addresses WeasyPrint gives up, where for most it logs our refusal and goes on.
            self.problems.stop_on_errors()
            raise
        finally:
            logger.removeHandler(listener)
            if date is None:
                del os.environ[_FIXED_DATE]
        self.problems.stop_on_errors()


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Layout makes a great many small objects that live on, and Python would search them again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class _Refused(Exception):
    """Already among the problems."""


class _Listener(logging.Handler):
    def __init__(self, name: str, problems: Problems) -> None:
        super().__init__(logging.WARNING)
        self._file, self._problems = name, problems

    def emit(self, record: logging.LogRecord) -> None:
        message = f"{self._file}: {record.getMessage().replace(BASE, '')}"
        if _Refused.__name__ not in message:
            self._problems.append(Problem(message) if record.levelno >= logging.ERROR else notice(message))


def last_page_share(document: Any) -> float:
    """How far down its last page a document's text reaches, from 0 to 1."""
    page = document.pages[-1]._page_box
    lines = [box.position_y for box in page.children[0].descendants() if hasattr(box, "text")]
    return float((max(lines, default=0) - page.content_box_y()) / page.height)


def _cut_off(document: Any) -> Iterator[tuple[str, str]]:
    """WeasyPrint prints past the paper's edge in silence, and only its boxes can tell."""
    for number, page in enumerate(document.pages, 1):
        for box in page._page_box.descendants():
            if not getattr(box, "text", "").strip():
                continue
            if box.position_x + box.width > page.width + 1 or box.position_y + box.height > page.height + 1:
                yield f'"{box.text[:40]}" runs off page {number}', "shorten it, or use larger paper"
                break
