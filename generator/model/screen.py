"""The `screen` key: the reference, set as the landscape panels of a GM's screen."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import YES_OR_NO, Entry, Fields
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from .readers import ReshapedBy
from .schema import Many, Model, Words, field, one_of


class Screen(Model):
    panels: Annotated[str, one_of(*"12345678")] | None = field(
        None, description="As few as will do, unless given."
    )
    sections: Many[Words] = field(
        (), description="The titles of the sections to print, instead of the reference."
    )

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        """`yes` stands for a plain screen, and a number for its panels."""
        if not isinstance(entry, Text):
            return entry
        return Fields([] if YES_OR_NO.get(folded(entry)) else [("panels", entry)], entry.place)


def _unless_no(entry: Entry) -> Entry | None:
    return None if isinstance(entry, Text) and YES_OR_NO.get(folded(entry)) is False else entry


ScreenOrNone = Annotated[Screen | None, ReshapedBy(_unless_no)]
