"""The `icons` key of a game or of a layout."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from ...engine.source.entries import Entry, read_fields, read_text
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from .readers import Frozen, ReadBy

USUAL_ICON_FOLDER = "icons"
"""The folder beside a game in which icons are found without being named."""
ICON_FOLDER = Text("/")
"""Stands in place of an icon's name, when the key names a whole folder."""


def read_icons(entry: Entry) -> Frozen[Text]:
    """A file for each name, or else one folder."""
    if isinstance(entry, Text) and entry:
        return Frozen({ICON_FOLDER: entry})
    return Frozen({Text(folded(name)): read_text(file) for name, file in read_fields(entry).items()})


IconFiles = Annotated[Mapping[Text, Text], ReadBy(read_icons, {"type": ["string", "object"]})]
