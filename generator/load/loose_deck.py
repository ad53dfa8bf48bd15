"""A table with no game around it, made into a game of one set of cards."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ...engine.runtime.rule import Plugin
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, Fields
from ...engine.source.errors import RuleError
from ...engine.source.places import Source, Text
from ..model.boxes import read_box
from ..model.content import Content
from ..model.formats import NEWEST
from ..model.pieces import PieceSet
from ..model.readers import Frozen
from .files import read_source, shown
from .game import Game
from .rows.columns import is_picture
from .theme import load_theme, load_words
from .tree import read_yaml


def loose_deck(file: Path, keys: Mapping[str, Entry], game: Game | None = None) -> Game:
    """`keys` are those of a set of cards. A `game` lends its theme, layouts and values."""
    table = _named(file)
    game = game or bare_game(file.stem.replace("_", " ").replace("-", " ").strip().capitalize(), file.parent)
    written: dict[str, Entry] = {"file": table, **keys}
    layouts = dict(game.content.layouts)
    for key in ("layout", "back"):
        if not isinstance(name := keys.get(key), Text):
            continue
        if name.lower().endswith((".yaml", ".yml")):
            layouts[name] = read_box(read_yaml(read_source(Path(name), at=name)))
        elif key == "back" and is_picture(name):
            written[key] = _named(Path(name))
    cards = (PieceSet.read(Fields(written.items(), table.place)),)
    content = game.content.replace(cards=cards, layouts=Frozen(layouts))
    return replace(game, content=content, is_loose_deck=True)


def bare_game(title: str, folder: Path = Path()) -> Game:
    written = Fields([(Text("format"), Text(NEWEST.number)), (Text("title"), Text.at(title, None, "'"))])
    content = Content(format=NEWEST.number, title=written["title"])
    return Game((folder.absolute(),), written, content, Plugin(), Rulebook(), load_theme(), load_words())


def _named(file: Path) -> Text:
    """A file from the command line, as though something in its own folder had named it."""
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        hint = "for a game's folder, use: rulepress build" if os.path.isdir(file) else ""  # noqa: PTH112
        raise RuleError(f'there is no file "{file}"', hint=hint)
    file = file.resolve() if file.is_symlink() else file
    return Text.at(file.name, Source(shown(file), "", str(file.absolute().parent)).at())
