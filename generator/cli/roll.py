"""`rulepress roll`."""

from __future__ import annotations

from random import randrange
from typing import Annotated

import typer

from .common import AllowPython, Given, OfGame, Set, game_if_any, givens

RuleOrFormula = Annotated[
    str, typer.Argument(metavar="RULE_OR_FORMULA", help="A rule's name, or dice: 4d6kh3.")
]


def roll(
    what: RuleOrFormula,
    game: OfGame = None,
    given: Given = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same run.")] = None,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Play a rule or a formula once, and tell what happens."""
    from ...engine.chance import Seeded
    from ...engine.choices import at_random
    from ...engine.scene import Scene
    from ..check.narrate import narrate_in_full
    from ..load.asking import rule_for

    loaded, inputs = game_if_any(game, allow_python, settings), givens(given)
    book, rule = rule_for(what, loaded and loaded.book, inputs)
    seed = randrange(1_000_000) if seed is None else seed
    trace = Scene(book, Seeded(seed), lambda side: at_random).play(rule, inputs)
    print(*narrate_in_full(trace, book.rule(rule), rule), f"(seed {seed})", sep="\n")
