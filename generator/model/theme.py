"""The `theme` key: a game's fonts, colours and ornaments."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import Entry, Fields, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common.colours import parse_colour
from .readers import Frozen, ReadBy
from .schema import Anything, Flag, Model, Named, Words, field

DEFAULT_THEME = "western"
USUAL_ORNAMENTS = {"emblem": "star", "corner": "corner", "flourish": "flourish", "stud": "joker"}


def _read_colour(entry: Entry) -> str:
    words = read_text(entry)
    if (colour := parse_colour(words)) is None:
        hint = 'write a name such as navy, or a hex code in quotes, such as "#9a2f1c"'
        raise RuleError(f'"{words}" is not a colour', entry, hint)
    return colour


Colour = Annotated[str, ReadBy(_read_colour, {"type": "string"})]


class Theme(Model):
    name: Words = field(Text(DEFAULT_THEME), description="The bundled theme to start from.")
    fonts: Named[Anything] = field(Frozen(), description="By role: a family, or font files.")
    colours: Named[Colour] = Frozen()
    ornaments: Flag = field(False, description="Whether pages and pieces have stars and flourishes.")
    ornament_icons: Named[Words] = field(Frozen(), description="The bundled icon for each ornament.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("name", entry)], entry.place) if isinstance(entry, Text) else entry
