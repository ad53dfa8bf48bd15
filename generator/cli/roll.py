"""`rulepress roll`."""

from __future__ import annotations

from random import randrange
from typing import Annotated

import typer

from ...engine.source.errors import RuleError
from .common import AllowPython, AsJson, Given, OfGame, Set, game_if_any, givens, show_json

RuleOrFormula = Annotated[
    str, typer.Argument(metavar="RULE_OR_FORMULA", help="A rule's name, or dice: 4d6kh3.")
]


def roll(
    what: RuleOrFormula,
    game: OfGame = None,
    given: Given = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same run.")] = None,
    as_example: Annotated[bool, typer.Option("--as-example", help="Print the run as an example.")] = False,
    as_json: AsJson = False,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Play a rule or a formula once, and tell what happens."""
    from ...engine.runtime.chance import Seeded
    from ...engine.runtime.choices import at_random
    from ...engine.runtime.scene import Scene
    from ...engine.runtime.trace import written
    from ..load.odds_subject import rule_for
    from ..text.narrate import narrate_in_full

    loaded, inputs = game_if_any(game, allow_python, settings), givens(given)
    book, rule = rule_for(what, loaded.book if loaded else None, inputs)
    seed = randrange(1_000_000) if seed is None else seed
    scene = Scene(book, Seeded(seed), lambda side: at_random)
    trace = scene.play(rule, inputs)
    story = narrate_in_full(trace, book.rule(rule), rule)
    example = None
    if as_example:
        from ..check.drafting import draft_example

        if loaded is None or rule not in loaded.book.rules:
            raise RuleError("an example plays one of a game's rules, not a formula", hint="name a rule")
        name = rule.replace("_", " ")
        example = draft_example(loaded, name, inputs, scene, f"{name.capitalize()} {seed}")
    if as_json:
        values = {
            ".".join(filter(None, key)): value if isinstance(value, int | float) else written(value)
            for key, value in trace.latest.items()
        }
        show_json(
            {"seed": seed, "story": story, "values": values} | ({"example": example} if example else {})
        )
    elif example:
        print(example, end="")
    else:
        print(*story, f"(seed {seed})", sep="\n")
