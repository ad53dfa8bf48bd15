"""Sets HTML with WeasyPrint, which may read only the game's files. Its warnings become problems."""

from __future__ import annotations

import gc
import logging
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from html import unescape
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from msgspec import Struct

from ....engine.source.errors import RuleError
from ...common import limits
from ...common.pango import how_to_install_pango, import_weasyprint
from ...common.problems import Problem, Problems, notice
from ..shared.kit import Unavailable
from .assets import BASE, Assets
from .scripts import prepared
from .typesetting.watchdog import watched

if TYPE_CHECKING:  # these import WeasyPrint, which fails without Pango
    from .typesetting.kept import FontSession, ParsedStylesheet
    from .typesetting.painted import PaintedPage
    from .typesetting.writer import PlacedPage

_FONT_FACE = re.compile(r"@font-face\s*\{[^}]*\}", re.IGNORECASE)
_ADDRESS = re.compile(r"""(?:url\(|src\s*=)\s*(?:"([^"]*)"|'([^']*)'|([^\s"')>]*))""", re.IGNORECASE)
_FIXED_DATE = "SOURCE_DATE_EPOCH"


def require_weasyprint() -> Any:
    try:
        return import_weasyprint()
    except OSError:
        raise Unavailable(
            "the rules and the reference need the Pango library", hint=how_to_install_pango()
        ) from None


class LaidOut(Struct, frozen=True):
    """Pages that have been laid out but not yet painted."""

    document: Any
    """WeasyPrint's."""
    session: FontSession

    @property
    def pages(self) -> list[Any]:
        return list(self.document.pages)


class Typesetter:
    """Sets one PDF. `name` is what messages call it."""

    def __init__(self, name: str, assets: Assets) -> None:
        self._name, self._assets, self._weasyprint = name, assets, require_weasyprint()
        self.problems = Problems()
        self._images: dict[str, Any] = {}
        self._styles: dict[str, tuple[FontSession, ParsedStylesheet]] = {}
        self._characters = 0

    def lay_out(self, html: str, css: str) -> LaidOut:
        session, style = self._style(css)
        self._characters = len(html)
        html = prepared(html, self._assets)
        self._files_named_in(html)  # so that the pictures which a template names are among those drawn
        self._images |= self._assets.drawn
        with self._working(session):
            page = self._weasyprint.HTML(string=html, base_url=BASE, url_fetcher=self._fetcher())
            shared = {"font_config": session.fonts, "counter_style": style.counters}
            document = page.render(stylesheets=[style.sheet], cache=self._images, **shared)
        self.limit_pages(len(document.pages))
        return LaidOut(document, session)

    def write(self, laid_out: LaidOut) -> bytes:
        """The PDF of a document that was laid out whole."""
        from .typesetting.writer import PlacedPage

        about = laid_out.document.metadata
        info = {"Title": about.title, "Author": ", ".join(about.authors), "Subject": about.description}
        return self.join([PlacedPage(page) for page in self._paint(laid_out, 1)], about.lang or "", info)

    def painted(self, html: str, css: str, first_page: int = 1) -> tuple[PaintedPage, ...]:
        """The pages of one part of a document. They are kept, and made again only if an input changes.

        `first_page` is used only in messages.
        """
        from .typesetting.kept import PaintedText

        def make() -> PaintedText:
            before = len(self.problems)
            pages = self._paint(self.lay_out(html, css), first_page)
            return PaintedText(pages, tuple(self.problems[before:]))

        session, style = self._style(css)
        text = session.texts.get((style, html, self._files_named_in(html)), make)
        self.problems += text.notices
        return text.pages

    def painted_each(self, frame: str, bodies: Sequence[str], css: str) -> list[PaintedPage]:
        """One page for each of `bodies`, put in place of `{}` in `frame`. New ones are set together."""
        from .typesetting.kept import PaintedText

        session, style = self._style(css)
        found = {body: session.texts.find((style, frame, body)) for body in bodies}
        if missing := [body for body, text in found.items() if text is None]:
            pages = self._paint(self.lay_out(frame.replace("{}", "".join(missing)), css), 1)
            if len(pages) != len(missing):
                raise RuleError(f"{self._name}: a stylesheet gives the running heads pages of their own")
            for body, page in zip(missing, pages, strict=True):
                found[body] = session.texts.get((style, frame, body), partial(PaintedText, (page,)))
        return [text.pages[0] for body in bodies if (text := found[body])]

    def join(self, pages: Sequence[PlacedPage], language: str, info: Mapping[str, str]) -> bytes:
        from .typesetting.writer import write_pdf

        self.limit_pages(len(pages))
        with self._listening(), _seldom_collecting():
            return write_pdf(pages, language, info)

    def limit_pages(self, count: int) -> None:
        if count > limits.PAGES:
            raise RuleError(f"{self._name} passes the limit of {limits.PAGES:,} pages")

    def _paint(self, laid_out: LaidOut, first_page: int) -> tuple[PaintedPage, ...]:
        from .typesetting.painting import paint

        cut_off = _cut_off(laid_out.pages, first_page)
        self.problems += (Problem(f"{self._name}: {words}", hint=hint) for words, hint in cut_off)
        for kind, address, *_ in (link for page in laid_out.pages for link in page.links):
            if kind == "attachment":
                self._assets.fetch(address)  # A file outside the game is refused, like any other.
                self.problems.append(
                    notice(f"{self._name}: a file cannot be attached, so its link is left out")
                )
        with self._working(laid_out.session):
            pages = tuple(paint(page, laid_out.session) for page in laid_out.pages)
        self.problems += self._assets.take_warnings()
        return pages

    def _style(self, css: str) -> tuple[FontSession, ParsedStylesheet]:
        from .typesetting.kept import SESSIONS, FontSession, ParsedStylesheet

        def parse() -> ParsedStylesheet:
            before, counters = len(self.problems), self._weasyprint.css.counters.CounterStyle()
            shared = {"font_config": session.fonts, "counter_style": counters}
            with self._working(session):
                sheet = self._weasyprint.CSS(string=css, base_url=BASE, url_fetcher=self._fetcher(), **shared)
            return ParsedStylesheet(sheet, counters, tuple(self.problems[before:]))

        if css not in self._styles:
            faces = "".join(_FONT_FACE.findall(css))
            # Newer Pangos give a font map a thread, for which a forked worker would wait for ever.
            session = SESSIONS.get((os.getpid(), faces, self._files_named_in(faces)), FontSession)
            style = session.stylesheets.get((css, self._files_named_in(css)), parse)
            self.problems += style.notices
            self._styles[css] = session, style
        return self._styles[css]

    def _files_named_in(self, source: str) -> tuple[bytes, ...]:
        """Digests of the game's files that HTML or CSS names. An address of our own is a digest already."""
        digests = []
        for name in dict.fromkeys("".join(found) for found in _ADDRESS.findall(source)):
            # A missing file is reported if WeasyPrint comes to need it.
            with suppress(RuleError, ValueError):
                if not name.startswith("~"):
                    digests.append(sha256(self._assets.fetch(urljoin(BASE, unescape(name)))[0]).digest())
        return tuple(digests)

    @contextmanager
    def _working(self, session: FontSession) -> Iterator[None]:
        from .typesetting.shortcuts import shortcuts

        watching = watched(self._name, self._characters, self._assets.pixels)
        with self._listening(), shortcuts(session.shaper), _seldom_collecting(), watching:
            yield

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
    """Raised to WeasyPrint for an address that cannot be fetched. The reason is already a problem."""


class _Listener(logging.Handler):
    def __init__(self, name: str, problems: Problems) -> None:
        super().__init__(logging.WARNING)
        self._file, self._problems = name, problems

    def emit(self, record: logging.LogRecord) -> None:
        message = f"{self._file}: {record.getMessage().replace(BASE, '')}"
        if _Refused.__name__ not in message:
            self._problems.append(Problem(message) if record.levelno >= logging.ERROR else notice(message))


def last_page_share(document: LaidOut) -> float:
    """How far down its last page a document's text reaches, from 0 to 1."""
    page = document.pages[-1]._page_box
    lines = [box.position_y for box in page.children[0].descendants() if hasattr(box, "text")]
    return float((max(lines, default=0) - page.content_box_y()) / page.height)


def _cut_off(pages: Sequence[Any], first: int) -> Iterator[tuple[str, str]]:
    """A message and a hint for each page whose text passes the paper's edge. WeasyPrint gives no warning."""
    for number, page in enumerate(pages, first):
        for box in page._page_box.descendants():
            if not getattr(box, "text", "").strip():
                continue
            if box.position_x + box.width > page.width + 1 or box.position_y + box.height > page.height + 1:
                yield f'"{box.text[:40]}" runs off page {number}', "shorten it, or use larger paper"
                break
