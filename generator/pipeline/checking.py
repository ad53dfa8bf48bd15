"""The whole check: a game's rules and text, and all that the renderers would open or fill in."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ...engine.source.entries import Entry, Fields, texts_in
from ..check.report import Report, check
from ..common.problems import Problems
from ..load.game import Game
from ..model.icons import USUAL_ICON_FOLDER
from ..text.designs import Face

_KEYS_THAT_LAYOUTS_READ = ("layouts", "tables", "characters", "values", "title", "subtitle", "credit")


def check_in_full(game: Game, *, strict: bool = False, on_two_cores: bool = False) -> Report:
    """If this passes, a build fails only for want of room or of a glyph, or in working out its odds."""
    return check(game, strict=strict, inspect=_inspect_all, on_two_cores=on_two_cores)


def check_for_build(game: Game, *, strict: bool = False) -> Report:
    """Inspects only the pieces that may hold a claim, since painting finds all else that is wrong."""
    return check(game, strict=strict, inspect=_inspect_claims)


def _inspect_all(game: Game, faces: Sequence[Face]) -> Problems:
    problems = _inspect(game, faces)
    if _has_own_look(game) and game.content.top_sections():
        from ..render.documents.inspection import inspect_pages

        problems += inspect_pages(game)
    return problems


def _has_own_look(game: Game) -> bool:
    """Whether its pages may use other fonts, icons or templates than the bundled ones."""
    own_folders = (folder / name for folder in game.folders for name in ("templates", USUAL_ICON_FOLDER))
    has_own_theme = isinstance(game.written.find("theme"), Fields)
    return has_own_theme or bool(game.content.icons) or any(map(Path.is_dir, own_folders))


def _inspect(game: Game, faces: Sequence[Face]) -> Problems:
    if not faces:
        return Problems()
    from ..render.pieces.inspection import inspect_faces

    return inspect_faces(game, faces)


def _inspect_claims(game: Game, faces: Sequence[Face]) -> Problems:
    if not any(_may_claim(game.written.find(key)) for key in _KEYS_THAT_LAYOUTS_READ):
        faces = [face for face in faces if any(map(_may_claim, face.cells.values()))]
    return _inspect(game, faces)


def _may_claim(entry: Entry | None) -> bool:
    return (
        "](" in entry if isinstance(entry, str) else any("](" in text for text in texts_in(entry or Fields()))
    )
