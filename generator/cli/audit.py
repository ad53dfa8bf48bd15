"""`rulepress audit`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from ..common.problems import Problem, Problems, Severity, exit_status, notice
from .common import (
    All,
    AllowPython,
    AsJson,
    Games,
    Jobs,
    chosen_games,
    counted,
    open_game,
    show_json,
    show_problems,
)

if TYPE_CHECKING:
    from ..audit import Audit
    from ..audit.claims import ClaimEdit
    from ..audit.values import RuleValue


def audit(
    games: Games = None,
    every: All = False,
    as_json: AsJson = False,
    jobs: Jobs = None,
    allow_python: AllowPython = False,
) -> None:
    """Make slips in each claim, edit each rule value, and list what `check --strict` would miss."""
    from ..audit import audit as audit_game
    from ..common.progress import showing_progress
    from ..common.workers import cores

    problems, audits = Problems(), []
    for name in chosen_games(games, every):
        with problems.gather(), showing_progress():
            game = open_game(name, allow_python)
            audits.append(audit_game(game, jobs or cores()))
            if not as_json:
                _as_text(game.name, audits[-1])
    show_problems(problems)
    if as_json:
        _as_json(audits, problems)
    raise typer.Exit(max(exit_status(problems), int(not all(one.ok for one in audits))))


def _missed(edit: ClaimEdit) -> Problem:
    return Problem(f"check would also pass {edit.after}", edit.place, edit.hint, edit.severity)


def _unpinned(value: RuleValue) -> Problem:
    hint = f"add an example that would go wrong with {' or '.join(dict.fromkeys(value.others))}"
    if value.path[0] == "options":
        hint = "add an example that would go wrong with another choice"
    return Problem(f'no example notices a change to "{value.name}"', value.place, hint, Severity.WRONG)


def _as_text(name: str, found: Audit) -> None:
    for words in found.narration:
        print(*str(notice(f"narration, not checked: {' '.join(words.split())}", words)).splitlines()[:1])
    if found.narration:
        print()
    for problem in (*map(_missed, found.missed), *map(_unpinned, found.unpinned)):
        print(problem, end="\n\n")
    for kind, (caught, made) in found.by_kind.items():
        print(f"  {kind.value}: {caught:,} of {made:,} caught ({_share(caught, made)}%)")
    caught, pinned = len(found.edits) - len(found.missed), len(found.values) - len(found.unpinned)
    print(
        f"{name}: {caught:,} of {counted(len(found.edits), 'claim edit')} caught, "
        f"{pinned:,} of {counted(len(found.values), 'value')} pinned"
    )


def _share(caught: int, made: int) -> int:
    """Rounded down, so that 100 means every one."""
    return 100 * caught // made


def _as_json(audits: list[Audit], problems: Problems) -> None:
    from ..audit import Audit

    edits = [edit for one in audits for edit in one.edits]
    missed = [edit for edit in edits if not edit.is_caught]
    unpinned = [value for one in audits for value in one.unpinned]
    narration = [notice(words, words) for one in audits for words in one.narration]
    found = [*problems, *map(_missed, missed), *map(_unpinned, unpinned)]
    show_json(
        {
            "edits": len(edits),
            "caught": len(edits) - len(missed),
            "kinds": {
                kind.value: {"edits": made, "caught": caught}
                for kind, (caught, made) in Audit(tuple(edits), (), (), ()).by_kind.items()
            },
            "values": sum(len(one.values) for one in audits),
            "unpinned": [value.name for value in unpinned],
            "problems": [problem.as_json() for problem in found],
            "narration": [note.as_json() for note in narration],
        }
    )
