"""Phrases that the findings and the topics share."""

from __future__ import annotations

from ....engine.runtime.estimates import Estimate
from ....engine.simulation.records import WORD, OptionKey
from ...common.percentages import percent, rounded_percentage
from ...load.game import Game
from ..answers import figure


def with_interval(game: Game, estimate: Estimate) -> str:
    """`58% (56 to 60)`."""
    if not estimate.is_share:
        value, start, end = (figure(n, is_share=False) for n in (estimate.value, estimate.low, estimate.high))
        return game.word("report interval", value=value, low=start, high=end)
    places = int(estimate.high - estimate.low < 0.02)
    low, high = (rounded_percentage(end, places) for end in (estimate.low, estimate.high))
    return game.word("report interval", value=percent(estimate.value, places), low=low, high=high)


def option_name(key: OptionKey) -> str:
    """A card goes by its own name. A word needs its choice beside it: `move: hold`."""
    return f"{key.choice}: {key.name}" if key.kind == WORD else key.name
