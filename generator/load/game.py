"""A game folder, loaded."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...engine.runtime.rule import Plugin
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, Fields, entry_of, read_text
from ...engine.source.errors import ErrorKind, RuleError, did_you_mean
from ...engine.source.places import Text, place_of
from ..common import limits
from ..common.problems import GameError, Problem, Problems
from ..model.content import Content
from ..model.formats import FORMATS, Format
from ..model.theme import Theme
from .files import BUNDLED, inside, note_input, recording_inputs
from .folders import GAME_FILE, bundled_games, find_game, format_of, name_of_game, read_folder
from .house_rules import Difference, overlay
from .key_reads import recording
from .plugins import load_plugins
from .rulebook import make_rulebook
from .theme import fill_word, load_theme, load_words

_RULE_KEYS = (
    "format",
    "plugins",
    "values",
    "options",
    "tables",
    "random tables",
    "deck",
    "ladder",
    "aces",
    "bags",
    "cards",
    "tokens",
    "characters",
    "rules",
)

_folder_of = lru_cache(maxsize=64)(Path)


@dataclass(frozen=True, eq=False)
class Game:
    folders: tuple[Path, ...]
    """Its own, then those of the games that it extends."""
    written: Fields = field(repr=False)
    """All its YAML as one tree."""
    content: Content = field(repr=False)
    plugin: Plugin = field(repr=False)
    book: Rulebook = field(repr=False)
    theme: Theme = field(repr=False)
    words: Mapping[str, str] = field(repr=False)
    differences: tuple[Difference, ...] = field(default=(), repr=False)
    """What it changes in the game that it extends."""
    changed: Mapping[str, Entry] = field(default_factory=dict)
    """Values and options that are being tried instead of those written."""
    allows_python: bool = False
    other_inputs: frozenset[Path] = field(default=frozenset(), repr=False)
    """The files that loading read, besides those that went into `written`."""
    loaded_keys: Set[str] = field(default=frozenset(), repr=False)
    """The top-level keys that were read to make the rulebook, the theme and the words."""
    formats: Mapping[Path, Format] = field(default_factory=dict, repr=False)
    """The format that each of its folders states."""
    notices: tuple[Problem, ...] = field(default=(), repr=False)
    """What was guessed in reading its files."""
    is_loose_deck: bool = False
    """It was made for `rulepress cards`, from a table that may have been written for another tool."""
    file: Path | None = None
    """The Markdown file that is the whole game, if it is only that."""

    @property
    def folder(self) -> Path:
        return self.folders[0]

    @property
    def name(self) -> str:
        return name_of_game(self.path)

    @property
    def path(self) -> Path:
        """What to load to get this game again."""
        return self.file or self.folder

    @property
    def title(self) -> str:
        return self.content.title

    @property
    def plugin_files(self) -> set[Path]:
        """The source files of its rules, functions and players in Python."""
        plugged = [
            *self.plugin.rules.values(),
            *self.plugin.functions.values(),
            *self.plugin.policies.values(),
        ]
        modules = {getattr(sys.modules.get(thing.__module__), "__file__", None) for thing in plugged}
        return {Path(module).absolute() for module in modules if module}

    @property
    def format(self) -> Format:
        return FORMATS[self.content.format]

    def format_at(self, thing: object) -> Format:
        """The format in which something was written: inherited text keeps that of its own game."""
        place = place_of(thing)
        return self.formats.get(_folder_of(place.source.root), self.format) if place else self.format

    def word(self, key: str, /, **slots: object) -> str:
        return fill_word(self.words, key, **slots)

    def inherits(self, thing: object) -> bool:
        """Whether something was written in a game that this one extends."""
        place = place_of(thing)
        return place is not None and _folder_of(place.source.root) != self.folder

    def trying(self, changed: Mapping[Any, Any]) -> Game:
        """The same game with other values or options."""
        if not changed:
            return self
        entries = {**self.changed, **{name: entry_of(value) for name, value in changed.items()}}
        return replace(
            self, book=make_rulebook(self.content, self.plugin, entries, self.book), changed=entries
        )


def load(game: str | Path | None = None, *, allow_python: bool = False) -> Game:
    """Loads a folder, a Markdown file or a bundled game. Raises `GameError` with every problem.

    Python in the game's own folder runs only with `allow_python`.
    """
    problems = Problems()
    with problems.gather():
        folder = Path(os.path.abspath(find_game(game)))  # noqa: PTH100 (a link keeps the name it was given)
        loaded = _assemble(*_read_lineage((folder,), problems), problems, allow_python)
        return replace(loaded, file=folder) if folder.is_file() else loaded
    raise GameError(problems)


def _read_lineage(
    folders: tuple[Path, ...], problems: Problems
) -> tuple[dict[Path, Format], Fields, list[Difference]]:
    """Reads the last of `folders` and the games that it extends: each one's format, and their joint tree."""
    tree = read_folder(folders[-1], problems)
    folder = folders[-1].parent if folders[-1].is_file() else folders[-1]
    formats, extends = {folder: format_of(tree)}, tree.find("extends")
    if not extends:
        return formats, tree, []
    parent = _parent(read_text(extends), folder)
    if parent.resolve() in [folder.resolve() for folder in folders]:
        raise RuleError("these games extend one another in a circle", extends)
    if len(folders) > limits.EXTENDS_DEPTH:
        raise RuleError(f"games that extend games pass the limit of {limits.EXTENDS_DEPTH} here", extends)
    inherited, base, _ = _read_lineage((*folders, parent), problems)
    return formats | inherited, *overlay(base, tree, problems)


def _parent(name: Text, folder: Path) -> Path:
    """A game reads nothing outside its folder, so it extends a bundled game or one kept inside it."""
    if "\0" in name or not inside(folder / name, folder):
        raise RuleError(
            f'"{name}" is outside the game\'s folder', name, "move that game into this one's folder"
        )
    note_input(folder / name / GAME_FILE)
    if os.path.isfile(folder / name / GAME_FILE):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return folder / name
    if name in bundled_games():
        return BUNDLED / name
    raise RuleError(f'there is no game "{name}" to extend', name, did_you_mean(name, bundled_games()))


def _content(tree: Fields, problems: Problems) -> Content:
    """After a mistake elsewhere the rules alone are read again, to report theirs in the same run."""
    with problems.gather():
        return Content.read(tree)
    rules = [(key, entry) for key in _RULE_KEYS if (entry := tree.find(key)) is not None]
    if any(problem.kind is ErrorKind.MISSPELT_KEY and problem.about in _RULE_KEYS for problem in problems):
        raise GameError(problems)
    return Content.read(Fields([("title", Text("?")), *rules], tree.place))


def _assemble(
    formats: Mapping[Path, Format],
    tree: Fields,
    differences: list[Difference],
    problems: Problems,
    allow_python: bool,
) -> Game:
    keys = set[str]()
    parts: dict[str, Any] = {"content": _content(tree, problems), "written": tree, "loaded_keys": keys}
    content, tree = recording(parts["content"], tree, keys)
    with recording_inputs() as inputs:
        with problems.gather():
            parts["theme"] = load_theme(content.theme)
        with problems.gather():
            parts["words"] = load_words(content.words)
        with problems.gather():
            parts["plugin"] = load_plugins(content.plugins, allow_python=allow_python)
            parts["book"] = make_rulebook(content, parts["plugin"])
    problems.stop_on_errors()
    parts |= {
        "differences": tuple(differences),
        "allows_python": allow_python,
        "other_inputs": frozenset(inputs),
        "formats": formats,
        "notices": tuple(problems),
    }
    return Game(tuple(formats), **parts)
