"""`rulepress upgrade`."""

from __future__ import annotations

from typing import Annotated

import typer

from ..common.problems import Problems, Severity, in_order, printable
from .common import AllowPython, Games, chosen_games, counted, open_game


def upgrade(
    games: Games = None,
    diff: Annotated[bool, typer.Option("--diff", help="Show the edits, and write nothing.")] = False,
    allow_python: AllowPython = False,
) -> None:
    """Move a game to the newest format, and list what you must decide."""
    for name in chosen_games(games, every=False):
        _upgrade(name, diff, allow_python)


def _upgrade(name: str | None, diff: bool, allow_python: bool) -> None:
    from ..check.upgrading import decisions, old_defaults, upgrade_edits
    from ..model.formats import NEWEST
    from ..pipeline.checking import check_in_full
    from ..render.documents.inline_pictures import marks_to_decide
    from ..write.corrections import corrected_files, save_all

    old = game = open_game(name, allow_python)
    if old.format is NEWEST:
        print(f"{old.name}: already in format {NEWEST.number}")
        return
    files = corrected_files(upgrade_edits(old))
    if diff:
        print(*(printable(file.diff().replace("\r\n", "\n")) for file in files), sep="\n", end="")
        return
    save_all(files)
    problems = Problems()
    with problems.gather():
        game = open_game(name, allow_python)
        problems += [one for one in check_in_full(game).problems if one.severity is not Severity.NOTICE]
        problems += marks_to_decide(game, old.format)
    to_decide = in_order([*problems, *decisions(game, old.format, old_defaults(old))])
    for problem in to_decide:
        print(problem, end="\n\n")
    left = f"{counted(len(to_decide), 'thing')} for you to decide" if to_decide else "nothing to decide"
    print(f"{old.name}: now in format {NEWEST.number}, with {left}")
