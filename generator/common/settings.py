"""What a build is asked for, beyond the game itself."""

from __future__ import annotations

from msgspec import Struct

from .paper import INCH, MARGIN, Paper, read_paper

VENDOR_DPI = 300
VENDOR_BLEEDS = {"the-game-crafter": INCH / 8, "makeplayingcards": 0.12 * INCH}


class Settings(Struct, frozen=True, kw_only=True):
    paper: str = "letter"
    draft: bool = False
    """Print even with wrong examples, under a watermark."""
    margin: float | None = None
    """What the printer cannot reach. Lengths are in points, and None leaves the choice to the game."""
    bleed: float | None = None
    gap: float | None = None
    backs: str | None = None
    back_offset: tuple[float, float] = (0, 0)
    guides: bool | None = None
    crosses: bool | None = None
    """Also mark every corner of every card, for cutting with a guillotine."""
    save_ink: bool | None = None
    proof: bool = False
    tile: bool = False
    only: tuple[str, ...] = ()
    """Cards to print in a file apart."""
    changed: bool = False
    png: str | None = None
    """A resolution, or one of `VENDOR_BLEEDS`."""
    tts: bool = False
    tts_url: str = ""
    tts_addresses: str = ""
    """The path of a table that says where each exported picture is hosted."""
    booklet: bool = False
    screen: bool = False
    print_on_demand: bool = False
    silhouette_size: str | None = None
    """One of the game's sizes; its first unless given."""
    silhouette_style: str | None = None

    @property
    def page(self) -> Paper:
        """The paper, upright, with its margin. Raises `RuleError` for one that is unknown."""
        return read_paper(self.paper, MARGIN if self.margin is None else self.margin)
