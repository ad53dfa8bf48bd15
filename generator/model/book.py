"""How a game's rules are made into a book: its pages, covers and credits."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import YES_OR_NO, Entry, Fields
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.lengths import INCH
from ..common.paper import read_paper
from .blocks import ArtBlock
from .lengths import Length
from .readers import ReshapedBy
from .schema import Flag, Model, Words, field, one_of
from .sections import Section

SMALLEST_PAGE = 3 * INCH


def _yes_or_no(entry: Entry) -> Entry | None:
    if not isinstance(entry, Text) or folded(entry) not in YES_OR_NO:
        return entry
    return Fields(place=entry.place) if YES_OR_NO[folded(entry)] else None


OR_YES_OR_NO = ReshapedBy(_yes_or_no)
"""For a field whose keys all have defaults: `yes` takes those, and `no` gives None."""


class Cover(Model):
    art: Words | None = field(None, description="A picture that fills the page.")
    description: Words | None = field(None, description="What the picture shows, for a screen reader.")
    lettering: Annotated[str, one_of("top", "middle", "bottom", "none")] | None = field(
        None, description="Where the words stand. Write `none` if the art has its own."
    )
    text: Words | None = field(None, description="Markdown to print on it, such as a blurb.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("art", entry)], entry.place) if isinstance(entry, Text) else entry


class PrintOnDemand(Model):
    bleed: Length = field(INCH / 8, description="How far art runs past the edge of the page.")
    spine: Length | None = field(None, description="Its width, if the printer has told you.")
    page_thickness: Length = field(
        0.00225 * INCH, description="Half that of a sheet. It gives the spine's width, unless that is stated."
    )

    def review(self) -> None:
        for key in ("bleed", "spine", "page thickness"):
            most = 4 if key == "spine" else 0.5
            if not 0 <= (getattr(self, key.replace(" ", "_")) or 0) <= most * INCH:
                raise RuleError(f"a {key} runs from 0 to {most:g} in", self.place_of(key))


class BookDesign(Model):
    page: Words | None = field(None, description="half-letter, a5, 6x9in or any size; else that of --paper.")
    columns: Annotated[str, one_of("1", "2")] | None = field(None, description="Two if they fit, unless set.")
    cover: Annotated[Cover | None, OR_YES_OR_NO] = field(
        Cover(), description="The front cover; of type alone unless set."
    )
    back_cover: Annotated[Cover | None, OR_YES_OR_NO] = None
    credits: Section | None = field(None, description="The page behind the cover: Markdown, or its file.")
    contents_art: ArtBlock | None = field(None, description="A picture below the contents, if it fits.")
    chapters: Annotated[str, one_of("new page", "right page", "run on")] = field(
        "new page", description="Where each chapter starts."
    )
    numbered: Flag = field(True, description="Whether chapters have numbers.")
    print_on_demand: Annotated[PrintOnDemand | None, OR_YES_OR_NO] = field(
        None, description="Also makes interior.pdf and cover.pdf, with bleed, for a printer."
    )

    def review(self) -> None:
        if self.page and read_paper(self.page).width < SMALLEST_PAGE:
            raise RuleError(f"a book's page must be at least {SMALLEST_PAGE / INCH:g} in wide", self.page)

    @property
    def covers(self) -> list[Cover]:
        return [cover for cover in (self.cover, self.back_cover) if cover]
