"""What never happened in any run: parts that were not reached, and options that were not legal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from textwrap import shorten

from msgspec import Struct

from ....engine.components.printed import PrintedCard
from ....engine.procedures.game import GameRule
from ....engine.procedures.game.plan import GamePart
from ....engine.runtime.trace import Side
from ....engine.simulation.records import HELD, OTHER, OptionKey, Refusal
from .figures import Figures

_WORDS_OF_A_PART = 60


class Absence(Struct, frozen=True):
    """Something that did not happen in `runs` runs in which it might have."""

    runs: int
    figures: Figures
    """The study that has most of those runs."""


class Coverage(Struct, frozen=True):
    """Of all the scenarios that share one set of values."""

    variant: str
    runs: int
    never_legal: dict[OptionKey, tuple[Absence, Refusal]]
    has_a_use: set[str]
    """The names of the options that were legal for some choice."""
    never_reached: dict[str, Absence]
    """By each part's description. The parts inside it are left out."""
    never_seen: dict[str, Absence]
    """The printed cards that lay in a game's piles, and were never moved or offered."""
    can_tell: bool
    """False where no rule is a whole game in YAML, since only there can parts and refusals be seen."""


def coverage_of(variant: str, every: Sequence[Figures]) -> Coverage:
    legal = {key for one in every for key, option in one.options.items() if option.available.value}
    refused = defaultdict[OptionKey, list[tuple[Figures, int]]](list)
    reasons: dict[OptionKey, Refusal] = {}
    for one in every:
        for key in sorted(one.options.keys() - legal):
            refusals = [record.refused[key] for record in one.records if key in record.refused]
            if refusals and key.kind != OTHER:
                refused[key].append((one, len(refusals)))
                reasons.setdefault(key, refusals[0])
    games = [(one, rule) for one in every if isinstance(rule := one.study.rule, GameRule)]
    return Coverage(
        variant,
        sum(len(one.records) for one in every),
        {key: (_absence(counts), reasons[key]) for key, counts in refused.items()},
        {key.name for key in legal if key.choice != HELD},
        _never_reached(games),
        _never_seen(games),
        bool(games),
    )


def _absence(counts: Sequence[tuple[Figures, int]]) -> Absence:
    return Absence(sum(runs for _, runs in counts), max(counts, key=lambda count: count[1])[0])


def _absences(missing: Iterable[tuple[Figures, Iterable[str]]]) -> dict[str, Absence]:
    counts = defaultdict[str, list[tuple[Figures, int]]](list)
    for one, names in missing:
        for name in dict.fromkeys(names):
            counts[name].append((one, len(one.records)))
    return {name: _absence(each) for name, each in counts.items()}


def _never_reached(games: Sequence[tuple[Figures, GameRule]]) -> dict[str, Absence]:
    """A rule that is played from two places has its parts twice, so a part is known by its place."""
    reached = set()
    for one, rule in games:
        parts = rule.plan.parts
        reached |= {str(parts[n].place) for n in set[int]().union(*(record.parts for record in one.records))}

    def outermost(parts: Iterable[GamePart]) -> Iterator[str]:
        for part in parts:
            if part.place and str(part.place) not in reached:
                words = shorten(part.words, _WORDS_OF_A_PART, placeholder="…")
                yield f"{PurePath(part.place.file).name}:{part.place.line} ({words})"
            else:
                yield from outermost(part.inner)

    return _absences((one, outermost(rule.plan.procedure.outer_parts)) for one, rule in games)


def _never_seen(games: Sequence[tuple[Figures, GameRule]]) -> dict[str, Absence]:
    seen = {key.name for one, _ in games for key in one.options}

    def unseen(figures: Figures, rule: GameRule) -> Iterator[str]:
        cards = rule.layout.seating(tuple(map(Side, figures.teams))).cards
        return (card.name for card in cards if isinstance(card, PrintedCard) and card.name not in seen)

    return _absences((one, unseen(one, rule)) for one, rule in games)
