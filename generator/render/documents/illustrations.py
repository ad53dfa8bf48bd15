"""Cards, dice, tokens and tosses, as the small pictures of an example or a table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ....engine.components.cards import Card, Cards
from ....engine.components.dice import Die, Pool, Summary
from ....engine.components.poker import Hand
from ....engine.components.printed import PrintedCard
from ....engine.runtime.trace import Picture, written
from ....engine.toss import Toss
from ...common import limits
from ...common.drawing import Drawing
from ..shared.pictures import card_picture, die_picture, side_by_side
from .context import DocumentContext

Shown = dict[str, Any]
"""For a template: `kind`, then `words`, or else `src`, `alt` and, of cards or dice, `count`."""

_IN_A_ROW = 8


def cards_shown(cards: Sequence[Card], context: DocumentContext) -> list[Shown]:
    return _in_rows([(card_picture(card, context.colours), card.name) for card in cards], "cards", context)


def dice_shown(dice: Iterable[tuple[Die, int | None, bool]], context: DocumentContext) -> list[Shown]:
    """Each die with its face, and whether it was dropped."""
    pictures = [
        (
            die_picture(die, face, context.colours, dimmed=dropped),
            str(die) if face is None else f"{die}: {face}",
        )
        for die, face, dropped in dice
    ]
    return _in_rows(pictures, "dice", context)


def by_side(pictures: Iterable[Picture], context: DocumentContext) -> list[dict[str, Any]]:
    """What one side shows under one caption stands together."""
    groups: dict[tuple[str, str], list[Shown]] = {}
    for value, side, caption in pictures:
        caption = caption or (value.name if isinstance(value, Hand) else "")
        if shown := _shown(value, context):
            groups.setdefault((side, caption), []).extend(shown)
    words = context.prose.words
    return [
        {"side": words(side), "caption": words(caption), "pictures": shown[: limits.PICTURED_CARDS_OR_DICE]}
        for (side, caption), shown in groups.items()
    ]


def _shown(value: Any, context: DocumentContext) -> list[Shown]:
    if isinstance(value, Hand):
        value = value.cards
    if isinstance(value, Cards | Card):
        return cards_shown(value if isinstance(value, Cards) else [value], context)
    if isinstance(value, Pool):
        return dice_shown(_dice_of(value), context) if value.size <= limits.PICTURED_CARDS_OR_DICE else []
    if isinstance(value, Toss):
        from ..silhouettes.diagram import toss_diagram

        address = context.assets.add(toss_diagram(value, context.colours))
        return [{"kind": "toss", "src": address, "alt": context.game.word("toss diagram")}]
    tokens = value if isinstance(value, tuple) else (value,)
    kinds = ("named card" if isinstance(one, PrintedCard) and one.is_card else "token" for one in tokens)
    return [
        {"kind": kind, "words": context.prose.words(written(token))}
        for kind, token in zip(kinds, tokens, strict=True)
    ]


def _dice_of(pool: Pool) -> list[tuple[Die, int | None, bool]]:
    if isinstance(pool, Summary):
        # The example gives a result but not the faces, so a die is pictured only if that must be its face.
        result = next(iter(pool.known.values()))
        is_face = pool.size == 1 and result in pool.die.faces
        return [(pool.die, result, False)] if is_face else []
    rolled = [(pool.rolls, False), (pool.dropped, True)]
    return [(pool.die, face, dropped) for rolls, dropped in rolled for roll in rolls for face in roll]


def _in_rows(pictures: Sequence[tuple[Drawing, str]], kind: str, context: DocumentContext) -> list[Shown]:
    rows = (pictures[start : start + _IN_A_ROW] for start in range(0, len(pictures), _IN_A_ROW))
    return [
        {
            "kind": kind,
            "src": context.assets.add(side_by_side([drawing for drawing, _ in row])),
            "alt": ", ".join(name for _, name in row),
            "count": len(row),
        }
        for row in rows
    ]
