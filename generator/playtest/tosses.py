"""Answering a question about the silhouettes: every pose, in the open and behind each overlay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from ...engine.simulation.tosses import hits_on
from ...engine.source.entries import read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..load.game import Game
from ..model.scenarios import Tosses
from .answers import AnswerCell, AnswerRow


def toss_rows(
    game: Game, asked: Tosses, runs: int, seed: int, scatter: float, only: Sequence[Text]
) -> tuple[tuple[str, ...], tuple[AnswerRow, ...]]:
    figures = game.book.silhouettes
    if figures is None:
        raise RuleError("this game has no silhouettes to toss at", asked)
    aim, *vital = (read_word(part, figures.parts, "part") for part in (asked.aim, *asked.vital))
    if scatter < 0 or not vital:
        raise RuleError("a toss needs a scatter of 0 or more, and a vital part", asked)
    pairs = {
        ", ".join(filter(None, pair)): pair for pair in product(figures.poses, (None, *figures.overlays))
    }
    rows = []
    for label in [read_word(label, pairs, "row") for label in only] or pairs:
        pose, overlay = pairs[label]
        target = figures.target(pose, size=asked.size, overlay=overlay)
        hits = hits_on(target, aim, scatter, vital, figures.card, runs, seed)
        estimates = (*hits.parts.values(), hits.any_part, hits.vital, hits.vital_with_cover)
        rows.append(AnswerRow(label, tuple(map(AnswerCell, estimates)), hits))
    totals = (game.word(key) for key in ("toss any part", "toss vital", "toss vital with cover"))
    return (*figures.parts, *totals), tuple(rows)
