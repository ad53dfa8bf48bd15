"""Chooses a report's findings: the figures that are both past a threshold and clear of the noise.

Every figure that could become a finding is a `Suspicion`. They are all counted before any is judged, and
each is then held to Bonferroni's interval. So a game with no fault has any finding at all in at most
`FALSE_ALARMS` of its reports, however many cards it has.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from msgspec import Struct

from ....engine.simulation.batch import AT_RANDOM, CLEVER
from ....engine.simulation.records import HELD, OTHER, WORD, OptionKey
from ...common.percentages import percent
from ...load.game import Game
from .coverage import Absence, Coverage
from .figures import Figures, OptionFigures, Rate
from .model import Finding
from .wording import option_name, with_interval

FALSE_ALARMS = 0.01
_SMALLEST_EDGE = 0.025
_STALLS, _TIES, _NO_MOVE, _RUNAWAY_LEADER = 0.005, 0.4, 0.25, 0.9
_ALWAYS_TAKEN, _NEVER_TAKEN = 0.9, 0.03
_STRONGER_BY, _WEAKER_BY, _DEVIATIONS = 0.1, 0.2, 3
_RUNS_TO_BE_A_PEER = 20
_RARELY = 0.05
"""Something that never happened is a finding once its chance is surely below this."""


class Suspicion(Struct, frozen=True):
    """It becomes a finding if `rate` is surely above `threshold`, or with `is_low`, surely below it."""

    kind: str
    subject: str
    figures: Figures
    rate: Rate
    threshold: float
    severity: float
    slots: Mapping[str, object] = {}
    is_low: bool = False
    is_large_enough: bool = True
    wording: str = ""
    """The sentence to use, if it is not the kind's own."""

    def holds(self, confidence: float) -> bool:
        sure = self.rate.estimate(confidence)
        is_clear = sure.high < self.threshold if self.is_low else sure.low > self.threshold
        return is_clear and self.is_large_enough


def find(game: Game, every: Sequence[Figures], coverages: Sequence[Coverage]) -> tuple[list[Finding], int]:
    """The findings, worst first, and the number of figures that were tested."""
    suspicions = [one for figures in every if not figures.study.is_challenge for one in _suspicions(figures)]
    suspicions += [one for coverage in coverages for one in _dead(coverage)]
    confidence = 1 - 2 * FALSE_ALARMS / max(1, len(suspicions))  # each test looks at one end of its interval
    worst: dict[tuple[str, str, str], Finding] = {}
    for suspicion in sorted(suspicions, key=lambda one: -one.severity):
        key = (suspicion.kind, suspicion.figures.study.subject.label, suspicion.subject)
        if key not in worst and suspicion.holds(confidence):
            worst[key] = _finding(game, suspicion)
    return list(worst.values()), len(suspicions)


def _finding(game: Game, suspicion: Suspicion) -> Finding:
    study, rate = suspicion.figures.study, suspicion.rate
    example = (rate.counterexample if suspicion.is_low else rate.example) or study.records[0]
    text = game.word(
        f"finding {suspicion.wording or suspicion.kind}",
        name=suspicion.subject,
        share=with_interval(game, rate.estimate()),
        players=study.players,
        **suspicion.slots,
    )
    about = (suspicion.kind, study.subject.label, suspicion.subject)
    return Finding(*about, text, rate.estimate(), suspicion.severity, study.replay(example))


def _suspicions(figures: Figures) -> Iterator[Suspicion]:
    stalls, ties, leader = figures.stalls, figures.ties, figures.early_leader
    yield Suspicion("stall", "", figures, stalls, _STALLS, 0.6 + 0.4 * stalls.value)
    yield Suspicion("ties", "", figures, ties, _TIES, 0.5 * ties.value)
    for choice, rate in figures.no_move.items():
        yield Suspicion("no legal move", choice, figures, rate, _NO_MOVE, 0.5 * rate.value)
    if figures.is_contest:
        yield from _edges(figures)
        yield from _first_turn_edge(figures)
        yield Suspicion("runaway leader", "", figures, leader, _RUNAWAY_LEADER, 0.3 * leader.value)
    by_choice = defaultdict[str, dict[OptionKey, OptionFigures]](dict)
    for key, option in figures.options.items():
        if key.kind != OTHER:
            by_choice[key.choice][key] = option
    for options in by_choice.values():
        yield from _outliers(figures, options)
        if figures.study.players == CLEVER:
            yield from _forgone_choices(figures, options)


def _edges(figures: Figures) -> Iterator[Suspicion]:
    """A seat or a team that wins more than its share; or, among three or more, less."""
    game = figures.study.subject.game
    seats = {game.word("report seat", number=n): rate for n, rate in enumerate(figures.seats, 1)}
    teams = {team: figures.team_wins[team] for team in figures.teams.values()}
    groups = [("seat", seats, figures.even_for_a_seat), ("side", teams, figures.even_for_a_team)]
    for kind, rates, even in groups:
        for index, (name, rate) in enumerate(rates.items()):
            for is_low in (False, True)[: 1 + (len(rates) > 2)]:
                gap = even - rate.value if is_low else rate.value - even
                yield Suspicion(
                    f"{kind} {'handicap' if is_low else 'edge'}",
                    name,
                    figures,
                    rate,
                    even,
                    0.25 + 0.7 * gap / (1 - even) if even < 1 else 0,
                    {"even": percent(even)},
                    is_low,
                    gap >= _SMALLEST_EDGE,
                    "first seat edge" * ((kind, index, is_low) == ("seat", 0, False)),
                )


def _first_turn_edge(figures: Figures) -> Iterator[Suspicion]:
    if figures.first_turn and (usual := figures.first_turn[1]) < 1:
        rate = figures.first_turn[0]
        severity, slots = 0.25 + 0.7 * (rate.value - usual) / (1 - usual), {"even": percent(usual)}
        is_large = rate.value - usual >= _SMALLEST_EDGE
        yield Suspicion(
            "first turn edge", "", figures, rate, usual, severity, slots, is_large_enough=is_large
        )


def _outliers(figures: Figures, options: Mapping[OptionKey, OptionFigures]) -> Iterator[Suspicion]:
    """An option that wins far more or far less than the others of its choice, given how much those differ.

    Each is measured against its takers' usual wins, so that a strong character does not lift its options.
    """
    lifts = {
        key: option.wins_if_most.value - option.usual_wins
        for key, option in options.items()
        if option.wins_if_most.runs >= _RUNS_TO_BE_A_PEER
    }
    for key, lift in lifts.items():
        peers = {other: value for other, value in lifts.items() if other != key}
        # A player written by hand takes a move when it is winning, which says nothing about the move.
        if key.choice != HELD and figures.study.players not in (AT_RANDOM, CLEVER):
            continue
        # Of two words, such as `roll` and `hold`, one is nearly always the way to score.
        if len(peers) < (2 if key.kind == WORD else 1):
            continue
        typical = median(peers.values())
        deviation = median(abs(value - typical) for value in peers.values())
        option = options[key]
        threshold = option.usual_wins + max(0, typical) + max(_STRONGER_BY, _DEVIATIONS * deviation)
        slots = {"typical": percent(median(options[other].wins_if_most.value for other in peers))}
        name, wording = option_name(key), "too strong" if key.choice else "too strong to hold"
        yield Suspicion(
            "too strong", name, figures, option.wins_if_most, threshold, 0.35 + lift, slots, wording=wording
        )
        if key.choice != HELD:  # A card that is bad to be dealt is usually meant to be.
            floor = option.usual_wins + min(0, typical) - max(_WEAKER_BY, _DEVIATIONS * deviation)
            yield Suspicion("too weak", name, figures, option.wins_if_most, floor, 0.23, slots, is_low=True)


def _forgone_choices(figures: Figures, options: Mapping[OptionKey, OptionFigures]) -> Iterator[Suspicion]:
    """Options that a good player takes nearly always, or hardly ever."""
    for key, option in options.items():
        if option.taken.runs:
            name, rate = option_name(key), option.taken
            yield Suspicion("always taken", name, figures, rate, _ALWAYS_TAKEN, 0.24)
            if len(options) > 2:  # Of two, the other is then always taken.
                yield Suspicion("never taken", name, figures, rate, _NEVER_TAKEN, 0.22, is_low=True)


def _dead(coverage: Coverage) -> Iterator[Suspicion]:
    """What never happened in any scenario, by any player."""

    def never(kind: str, name: str, absence: Absence, severity: float, **slots: object) -> Suspicion:
        rate, slots = Rate.counted(0, absence.runs), {"runs": f"{absence.runs:,}", **slots}
        return Suspicion(kind, name, absence.figures, rate, _RARELY, severity, slots, is_low=True)

    for key, (absence, refusal) in coverage.never_legal.items():
        # A card that is for something else, such as a prize that is bought and never played, is no fault.
        if not (refusal.is_by_kind and key.name in coverage.has_a_use):
            found = never("never legal", key.name, absence, 0.55, choice=key.choice, reason=refusal.reason)
            found.rate.counterexample = next(one for one in absence.figures.records if key in one.refused)
            yield found
    yield from (never("never seen", name, absence, 0.4) for name, absence in coverage.never_seen.items())
    yield from (
        never("never reached", part, absence, 0.3) for part, absence in coverage.never_reached.items()
    )
