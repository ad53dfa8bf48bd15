"""`rulepress new` and `rulepress schema`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from .common import AllowPython, open_game


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new game's folder.")],
    base: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Start house rules for this game.")
    ] = None,
    allow_python: AllowPython = False,
) -> None:
    """Start a game: a small one to change into yours, or house rules for another."""
    from ..pipeline.starter import start_game

    for name in start_game(folder, None if base is None else open_game(base, allow_python)):
        print(folder / name)
    print("\nOpen game.yaml in a text editor, and see its pages as you type:")
    print(f"  rulepress watch {shlex.quote(str(folder))}")


def schema(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A game's folder; the current one unless given.")
    ] = None,
    show: Annotated[bool, typer.Option("--print", help="Print it instead.")] = False,
) -> None:
    """Write game.schema.json anew, so that your editor can complete this version's keys."""
    from ..load.files import BUNDLED, inside
    from ..load.folders import find_game
    from ..load.json_schema import SCHEMA_FILE, schema_bytes
    from ..write.folder import write_file

    if show:
        print(schema_bytes().decode(), end="")
        return
    folder = find_game(game)
    path = (Path() if inside(folder, BUNDLED) else folder) / SCHEMA_FILE
    write_file(path, schema_bytes())
    print(path)
