"""Where the sensible player aims a chip, and where it lays a cover card. It assumes the usual scatter."""

from __future__ import annotations

from functools import lru_cache

from ... import CoverCard, Target
from .settings import FightSettings


@lru_cache(maxsize=1024)
def best_aim(settings: FightSettings, figure: Target, spot: str | CoverCard | None) -> tuple[float, float]:
    """For a forced vital hit, or else at the card. `spot` is where the cover card lies, if any."""
    card = settings.silhouettes.cover_card(*figure.aim(spot)) if isinstance(spot, str) else spot
    aiming = figure.aiming(
        settings.vitals, settings.usual_scatter, victim_chooses=True, scenery_stops=settings.scenery_stops
    )
    x, y = aiming.usual_aim(card)
    return round(x, 1), round(y, 1)


@lru_cache(maxsize=1024)
def best_cover(settings: FightSettings, figure: Target) -> CoverCard:
    aiming = figure.aiming(
        settings.vitals, settings.usual_scatter, victim_chooses=True, scenery_stops=settings.scenery_stops
    )
    return aiming.best_cover(settings.silhouettes.card)
