"""What the subcommands share: their common options, and how they print."""

from __future__ import annotations

import codecs
import json
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...engine.source.entries import Entry, Fields, entry_of
from ...engine.source.errors import RuleError
from ...engine.source.normalise import plain
from ...engine.source.places import Place, Source, Text
from ..common.problems import Problem

if TYPE_CHECKING:
    from ..load.game import Game

Games = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[GAME]...", help="Folders, Markdown files or bundled games; this folder unless given."
    ),
]
All = Annotated[bool, typer.Option("--all", help="All the bundled games.")]
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes to use; one a core.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AllowPython = Annotated[
    bool, typer.Option("--allow-python", help="Run the Python in the game's folder. Only if you trust it.")
]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Try a value or option.")]
Given = Annotated[
    list[str] | None,
    typer.Option("--given", metavar="NAME=VALUE", help="An input: skill=2, or for one side, Heron.oars=3."),
]
OfGame = Annotated[str | None, typer.Option("--game", metavar="GAME", help="The game whose rules to use.")]

_STAND_INS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "…": "...", "→": "->", "≥": ">=", "≤": "<=", "█": "#"}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that is not UTF-8: the nearest ASCII."""
    assert isinstance(error, UnicodeEncodeError)
    letters = [
        _STAND_INS.get(c) or unicodedata.normalize("NFKD", plain(c))
        for c in error.object[error.start : error.end]
    ]
    return "".join(letter.encode("ascii", "ignore").decode() or "?" for letter in letters), error.end


codecs.register_error("rulepress-plain", _plainly)


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, end="\n\n", file=sys.stderr)


def show_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def chosen_games(names: list[str] | None, every: bool) -> list[str | None]:
    from ..load.files import BUNDLED
    from ..load.folders import bundled_games

    bundled = [str(BUNDLED / name) for name in bundled_games()] if every else []
    return [*dict.fromkeys([*(names or ()), *bundled])] or [None]


def as_typed(argument: str) -> str:
    """Reads as UTF-8 the bytes of an argument that Python could not decode, as under an ASCII locale."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def pairs(flag: str, written: list[str] | None) -> dict[str, Entry]:
    """`NAME=VALUE` options, each value read as YAML so that it can be a list."""
    from ..load.tree import read_yaml

    found: dict[str, Entry] = {}
    for pair in map(as_typed, written or ()):
        source = Source(flag, pair)
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise RuleError(f'{flag} takes NAME=VALUE, not "{pair}"')
        key = Text.at(name, Place(source, 0, len(name))).trimmed()
        if key in found:
            raise RuleError(f'{flag} has "{key}" twice')
        words = Text.at(value, Place(source, len(name) + 1, len(value))).trimmed()
        found[key] = read_yaml(source, len(name) + 1) if words.startswith(("[", "{", '"')) else words
    return found


def givens(written: list[str] | None) -> Fields:
    """`--given` options as an example's `given`: `Heron.oars=3` goes under Heron."""
    given: dict[str, Any] = {}
    for key, value in pairs("--given", written).items():
        assert isinstance(key, Text)
        if (dot := key.rfind(".")) < 0:
            given[key] = dict(value) if isinstance(value, Fields) else value
        elif isinstance(side := given.setdefault(key.cut(0, dot), {}), dict):
            side[key.cut(dot + 1)] = value
        else:
            raise RuleError(f'"{key[:dot]}" is given both as a value and as a side', key)
    return Fields((k, Fields(v.items()) if isinstance(v, dict) else entry_of(v)) for k, v in given.items())


def open_game(name: str | None, allow_python: bool = False, settings: list[str] | None = None) -> Game:
    from ..load.game import load

    return load(name, allow_python=allow_python).trying(pairs("--set", settings))


def game_if_any(name: str | None, allow_python: bool, settings: list[str] | None) -> Game | None:
    """For a command that can do without: the game named, or else the one in the current folder."""
    from ..load.folders import GAME_FILE

    return open_game(name, allow_python, settings) if name or settings or Path(GAME_FILE).is_file() else None
