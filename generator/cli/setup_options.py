"""The options that say what is played and by whom, which `simulate` and `play` share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.source.entries import entry_of
from ..common import limits
from .common import givens, pairs

if TYPE_CHECKING:
    from ..model.scenarios import Setup

OneGame = Annotated[str | None, typer.Argument(metavar="[GAME]", help="A folder or a bundled game.")]
OneScenario = Annotated[
    str | None,
    typer.Option("--scenario", metavar="NAME", help="The scenario; the game's first unless given."),
]
Players = Annotated[
    list[str] | None,
    typer.Option("--players", metavar="[SIDE=]POLICY", help="How everyone, or one side, plays."),
]
First = Annotated[str | None, typer.Option("--first", metavar="SIDE", help="The side in the first seat.")]
Effort = Annotated[
    int | None,
    typer.Option(
        "--effort",
        min=1,
        max=limits.EFFORT,
        metavar="N",
        help="Games that the clever player tries out for each choice.",
    ),
]


def setup_of(given: list[str] | None, players: list[str] | None, settings: list[str] | None) -> Setup:
    """What the command line changes in every scenario."""
    from ..model.scenarios import Setup

    policies = {side: policy for side, _, policy in (words.rpartition("=") for words in players or ())}
    return Setup.read(
        entry_of({"given": givens(given), "players": policies, "set": pairs("--set", settings)})
    )
