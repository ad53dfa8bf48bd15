"""Part of a deck, in a file of its own: the whole deck's file is never replaced by a part."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ...common.problems import Problems, notice
from ...common.settings import Settings
from ...load.files import note_input, shown
from ...load.game import Game
from ...text.designs import Design, designs_of
from ..pdf.document import recall
from ..shared.kit import Kit, Rendered
from .changes import DesignDigests, named_designs
from .print_run import print_designs


def chosen_cards(kit: Kit) -> Rendered:
    notices, last = Problems(), kit.folder / "cards.pdf"
    designs = choose(kit.game, designs_of(kit.game, "cards").designs, kit.settings, last, notices)
    data = print_designs(kit.game, designs, kit.settings, whole=False).data
    return Rendered(None, tuple(notices), {part_of(last, kit.settings).name: data} if data else {})


def part_of(whole: Path, settings: Settings) -> Path:
    return whole.with_stem(f"{whole.stem}-{'changed' if settings.changed else 'chosen'}")


def choose(
    game: Game, designs: Sequence[Design], settings: Settings, last: Path, notices: Problems
) -> list[Design]:
    """`last` is where the whole deck was last written."""
    wanted = named_designs(designs, settings.only) if settings.only else list(designs)
    if not settings.changed:
        return wanted
    if (earlier := printed_in(last)) is None:
        notices.append(notice(f"there is no earlier {shown(last)} to compare with, so every card is new"))
    elif not (wanted := DesignDigests(game).changed(wanted, earlier)):
        notices.append(notice("no card has changed since the last build"))
    return wanted


def printed_in(path: Path) -> list[object] | None:
    """The digests of the designs in a PDF, or None if the file is not a whole deck."""
    note_input(path)
    try:
        designs = recall(path.read_bytes()).get("designs")
    except OSError:
        return None
    return designs if isinstance(designs, list) else None
