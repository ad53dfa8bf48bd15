"""Answering a question about the silhouettes: every pose, in the open and behind each overlay."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import product

from ...engine.formulas.values import truth
from ...engine.simulation.tosses import Hits, hits_on
from ...engine.source.entries import read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..load.game import Game
from ..model.scenarios import Tosses
from ..text.prose import value_of
from .answers import AnswerCell, AnswerRow
from .cache import SimulationCache


def toss_rows(
    game: Game,
    asked: Tosses,
    runs: int,
    seed: int,
    scatter: float,
    only: Sequence[Text],
    cache: SimulationCache | None,
) -> tuple[tuple[str, ...], tuple[AnswerRow, ...]]:
    figures = game.book.silhouettes
    if figures is None:
        raise RuleError("this game has no silhouettes to toss at", asked)
    aim = asked.aim and read_word(asked.aim, figures.parts, "part")
    vital = [read_word(part, figures.parts, "part") for part in asked.vital]
    stops = asked.scenery_stops is not None and truth(value_of(asked.scenery_stops, game.book))
    if scatter < 0 or not vital:
        raise RuleError("a toss needs a scatter of 0 or more, and a vital part", asked)
    pairs = {
        ", ".join(filter(None, pair)): pair for pair in product(figures.poses, (None, *figures.overlays))
    }
    rows = []
    for label in [read_word(label, pairs, "row") for label in only] or pairs:
        pose, overlay = pairs[label]
        target = figures.target(pose, size=asked.size, overlay=overlay)
        toss = partial(
            hits_on,
            target,
            aim or None,
            scatter,
            vital,
            figures.card,
            runs,
            seed,
            victim_chooses=asked.victim_chooses,
            scenery_stops=stops,
        )
        drawn = [figure.layers for figure in (target.pose, target.overlay) if figure]
        hits = cache.get((toss.args, toss.keywords, drawn), Hits, toss) if cache else toss()
        estimates = (*hits.parts.values(), hits.any_part, hits.vital, hits.vital_with_cover)
        rows.append(AnswerRow(label, tuple(map(AnswerCell, estimates)), hits, target))
    kind = "forced" if asked.victim_chooses else "vital"
    totals = (game.word(key) for key in ("toss any part", f"toss {kind}", f"toss {kind} with cover"))
    return (*figures.parts, *totals), tuple(rows)
