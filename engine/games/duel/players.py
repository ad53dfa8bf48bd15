"""A simulated duelist, who follows a rule of thumb for each choice."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from ... import Card, Choice, Policy, Rulebook
from .duelists import ACCURACY, INTIMIDATION, SPEED, TAUNT
from .state import DuelistView

_HANDS_REMEMBERED = 16
"""Both duelists rate the same board, and each rates a hand again to choose a pace."""


def sensible(book: Rulebook) -> Policy:
    """Calls when the hole cards are helping, and keeps bennies for misses and for wounds."""

    @lru_cache(maxsize=_HANDS_REMEMBERED)
    def rung(cards: tuple[Card, ...]) -> int:
        return book.ladder.best(cards).rung

    def lead(view: DuelistView) -> int:
        """How many rungs the hole cards add to what everyone has."""
        return rung(view.hole + view.board) - rung(view.board)

    def pace(view: DuelistView) -> str:
        is_worth_the_risk = lead(view) > 1 and not view.me.has_flinched
        return SPEED if view.me.has_quick_draw or is_worth_the_risk else ACCURACY

    def would_fall(view: DuelistView) -> bool:
        return view.me.wounds + view.short_by >= view.me.falls_at

    habits: Mapping[str, Callable[[DuelistView], Any]] = {
        "uses": lambda view: view.me.best_of(TAUNT, INTIMIDATION),
        "calls": lambda view: lead(view) > 0,
        "pace": pace,
        "target": lambda view: str(min(view.foes, key=lambda foe: foe.falls_at - foe.wounds).name),
        "acts now": lambda view: True,
        "soaks": lambda view: True,
        "shakes it off": lambda view: view.short_by > 0,
        "rerolls shot": lambda view: view.short_by > 0 and view.me.bennies > 1,
        "rerolls soak": would_fall,
    }

    def choose(choice: Choice[Any], random: Random) -> Any:
        legal, habit = choice.legal(), habits.get(choice.name)
        return habit(choice.view) if habit and len(legal) > 1 else legal[0]

    return choose
