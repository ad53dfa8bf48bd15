"""Prints the deck of `rulepress cards`, and writes its PDF and any exports."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct

from ...engine.source.errors import RuleError
from ..common.problems import Problem, in_order, notice
from ..common.settings import Settings
from ..load.files import shown
from ..load.game import Game
from ..render.pieces.chosen import choose, part_of, printed_in
from ..render.pieces.print_run import print_designs
from ..text.designs import designs_of
from ..write.folder import write_files


class PrintedDeck(Struct, frozen=True):
    """The counts are of what is to be printed: the part, if one was asked for."""

    cards: int
    designs: int
    pages: int
    files: tuple[Path, ...]
    """PDFs, and the folders of any exports."""
    told: tuple[tuple[str, str], ...]
    notices: tuple[Problem, ...]


def print_deck(game: Game, out: Path, settings: Settings, *, named: bool = False) -> PrintedDeck:
    """Part of a deck goes beside `out`, unless `out` was `named` for it and holds no whole deck."""
    found = designs_of(game, "cards")
    if not found.designs:
        raise RuleError("every row has a quantity of 0, so there is nothing to print", game.content.cards[0])
    notices, is_part = found.notices, bool(settings.only or settings.changed)
    wanted = choose(game, found.designs, settings, out, notices)
    printed = print_designs(game, wanted, settings, whole=not is_part)
    pdfs = {out: printed.data}
    if is_part and (settings.changed or not named or printed_in(out) is not None):
        pdfs = {part_of(out, settings): printed.data}
        if settings.changed and not settings.only:
            # The next comparison starts from here.
            pdfs[out] = print_designs(game, found.designs, settings).data
        elif named and not settings.changed:
            notices.append(notice(f"{shown(out)} holds the whole deck, so it is left as it is"))
    files = {path.name: data for path, data in pdfs.items() if data}
    written = [out.parent / name for name in files]
    exports = []
    if settings.png:
        from ..render.exports.images import images

        written.append(folder := out.with_name(f"{out.stem}-png"))
        exports.append(images(game, found.designs, settings, folder.name))
    if settings.tts:
        from ..render.exports.tabletop import tabletop

        written.append(folder := out.with_name(f"{out.stem}-tts"))
        exports.append(tabletop(game, found.designs, settings, folder))
    for export in exports:
        files |= export.extras
        notices += export.notices
    write_files(out.parent, files)
    cards = sum(design.copies for design in wanted)
    return PrintedDeck(
        cards, len(wanted), printed.pages, tuple(written), found.told, in_order([*notices, *printed.notices])
    )
