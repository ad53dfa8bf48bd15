"""What a process keeps from one build to the next: fonts, parsed stylesheets and painted pages.

Each is kept under everything that went into it, so a kept result is the one that fresh work would give.
"""

from __future__ import annotations

import shutil
import tempfile
from collections import OrderedDict
from collections.abc import Callable, Hashable
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from weasyprint.text.fonts import FontConfiguration

from ....common.problems import Problem
from .painted import PaintedPage, PdfObject
from .words import WordShaper

T = TypeVar("T")


class Recent(Generic[T]):
    """Forgets what was used longest ago, once the weights of its values add up to more than `capacity`."""

    def __init__(self, capacity: int, weight: Callable[[T], int] = lambda _: 1) -> None:
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._room, self._weight = capacity, weight

    def find(self, key: Hashable) -> T | None:
        if key in self._values:
            self._values.move_to_end(key)
        return self._values.get(key)

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (value := self.find(key)) is None:
            value = self._values[key] = make()
            self._room -= self._weight(value)
            while self._room < 0 and len(self._values) > 1:
                self._room += self._weight(self._values.popitem(last=False)[1])
        return value


class _Fonts(FontConfiguration):  # type: ignore[misc]
    """Its copies of the font files are deleted by the process that made them, even if that is a worker."""

    def __init__(self) -> None:
        super().__init__()
        self._folder = Path(tempfile.mkdtemp(prefix="rulepress-fonts-"))
        Finalize(self, shutil.rmtree, [self._folder, True], exitpriority=0)

    def __del__(self) -> None:
        pass


class PaintedText(Struct, frozen=True):
    """The pages that one piece of HTML filled."""

    pages: tuple[PaintedPage, ...]
    notices: tuple[Problem, ...] = ()


class ParsedStylesheet(Struct, frozen=True, eq=False):
    sheet: Any
    counters: Any
    notices: tuple[Problem, ...]


def _photograph_bytes(picture: PdfObject) -> int:
    return len(picture.stream or b"")


class FontSession(Struct, frozen=True):
    """Everything that was made with one set of `@font-face` rules."""

    fonts: Any = field(default_factory=_Fonts)
    shaper: WordShaper = field(default_factory=WordShaper)
    stylesheets: Recent[ParsedStylesheet] = field(default_factory=lambda: Recent(12))
    texts: Recent[PaintedText] = field(default_factory=lambda: Recent(4_000, lambda text: len(text.pages)))
    photographs: Recent[PdfObject] = field(default_factory=lambda: Recent(256 << 20, _photograph_bytes))


SESSIONS = Recent[FontSession](4)
