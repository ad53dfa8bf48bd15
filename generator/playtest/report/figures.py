"""The figures of one study. The report's tables show them, and its findings are chosen among them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from ....engine.runtime.estimates import Estimate, Sums, share
from ....engine.simulation.records import HELD, OTHER, OptionKey, RunRecord
from .studies import Study

_RUNS_TO_MEASURE_SCATTER = 30
ENOUGH_RUNS = 10
"""Fewer runs than this cannot show how much they differ, so an average of them has no honest interval."""


@dataclass
class Rate:
    """How often something happened, with the first run in which it did.

    Events within one run are not independent, so the interval is taken over whole runs.
    """

    sums: Sums = field(default_factory=Sums)
    example: RunRecord | None = None
    counterexample: RunRecord | None = None
    """The first run in which it could have happened, and did not."""

    def add(self, record: RunRecord, times: float, chances: float = 1) -> None:
        self.sums.add(times, chances)
        if times == chances or (times and chances > 1):
            self.example = self.example or record
        elif not times:
            self.counterexample = self.counterexample or record

    @classmethod
    def counted(cls, times: int, runs: int) -> Rate:
        """Of something that happens at most once in a run, with no examples."""
        return cls(Sums(runs, times, runs, times, runs, times))

    @property
    def runs(self) -> int:
        return self.sums.runs

    @property
    def value(self) -> float:
        return self.sums.top / self.sums.bottom if self.runs else 0

    def estimate(self, confidence: float = 0.95) -> Estimate:
        """Wilson's interval, for the number of independent trials that would be as informative."""
        if not self.runs:
            return Estimate(0, 0, 1)
        sums, value = self.sums, self.value
        trials = sums.bottom**2 / sums.bottom_squared  # as if each run's events all came out alike
        if self.runs >= _RUNS_TO_MEASURE_SCATTER and sums.scatter > 0:
            measured = value * (1 - value) * sums.bottom**2 / sums.scatter
            # The scatter is itself estimated. This discount is about what Student's t would allow for that.
            trials = max(trials, min(sums.bottom, measured * (1 - 4 / trials)))
        return share(value * trials, trials, confidence)


@dataclass
class OptionFigures:
    available: Rate = field(default_factory=Rate)
    """The runs in which it was legal at least once."""
    taken: Rate = field(default_factory=Rate)
    """Of the times that it was legal beside another option."""
    wins: Rate = field(default_factory=Rate)
    """Of the sides that took it, in runs that somebody won."""
    wins_if_most: Rate = field(default_factory=Rate)
    """Of the team that took it more often than any other. This still tells when every team takes it."""
    usual_wins: float = 0
    """How often the teams of `wins_if_most` win in all their runs."""


class Figures:
    """Ties and stalls are left out of every share of wins."""

    def __init__(self, study: Study) -> None:
        self.study, self.records = study, study.records
        self.decided = [record for record in self.records if record.winner is not None]
        self.finished = [record for record in self.records if not record.is_stalled]
        self.teams = self.records[0].teams
        self.team_count = len(set(self.teams.values()))

    @property
    def is_contest(self) -> bool:
        """Whether teams play against each other, and not all together against the game."""
        return self.team_count > 1 and any(record.winner in self.teams.values() for record in self.decided)

    @cached_property
    def seats(self) -> list[Rate]:
        """A seat wins when the team of the side in it does."""
        seats = [Rate() for _ in self.teams]
        for record in self.decided:
            for seat, team in zip(seats, record.teams.values(), strict=True):
                seat.add(record, team == record.winner)
        return seats

    @property
    def even_for_a_seat(self) -> float:
        return sum(seat.value for seat in self.seats) / len(self.seats)

    @cached_property
    def first_turn(self) -> tuple[Rate, float] | None:
        """The wins of whoever went first, and what those teams usually win. None where seats decide that."""
        firsts = [(record, record.first_to_play) for record in self.decided if record.first_to_play]
        if all(side == next(iter(record.teams)) for record, side in firsts):
            return None
        rate = Rate()
        for record, side in firsts:
            rate.add(record, record.teams[side] == record.winner)
        return rate, fmean(self.team_wins[record.teams[side]].value for record, side in firsts)

    @property
    def even_for_a_team(self) -> float:
        return (
            sum(self.team_wins[team].value for team in dict.fromkeys(self.teams.values())) / self.team_count
        )

    @cached_property
    def team_wins(self) -> dict[str, Rate]:
        """With any other winner that the game names, such as the game itself."""
        teams = [*self.teams.values(), *(team for record in self.records for team in record.teams.values())]
        wins = {team: Rate() for team in (*teams, *sorted({str(record.winner) for record in self.decided}))}
        for record in self.decided if self.team_count > 1 else self.finished:
            for team, rate in wins.items():
                rate.add(record, team == record.winner)
        return wins

    @cached_property
    def stalls(self) -> Rate:
        return rate_of(self.records, lambda record: record.is_stalled)

    @cached_property
    def ties(self) -> Rate:
        return rate_of(self.records, lambda record: record.is_tie and self.team_count > 1)

    @cached_property
    def lengths(self) -> list[int]:
        """Of the runs that finished, from the shortest. It is empty if too few did."""
        lengths = sorted(record.length for record in self.finished if record.length is not None)
        return lengths if len(lengths) >= ENOUGH_RUNS else []

    @cached_property
    def score(self) -> Estimate | None:
        """The average of what the sides played for."""
        return mean_of(record.score for record in self.records if record.score is not None)

    @cached_property
    def early_leader(self) -> Rate:
        contests = self.decided if self.is_contest else ()
        led = (record for record in contests if record.early_leader is not None)
        return rate_of(led, lambda record: record.early_leader == record.winner)

    @cached_property
    def champion(self) -> Rate:
        """In a challenge, the wins of the better player."""
        rate = Rate()
        for seating, record in self.study.runs():
            if record.winner is not None:
                rate.add(record, record.teams[seating.champion] == record.winner)
        return rate

    @cached_property
    def no_move(self) -> dict[str, Rate]:
        rates = defaultdict[str, Rate](Rate)
        for record in self.records:
            for choice, times in record.asked.items():
                rates[choice].add(record, record.no_move[choice], times)
        return dict(sorted(rates.items()))

    @cached_property
    def options(self) -> dict[OptionKey, OptionFigures]:
        options = defaultdict[OptionKey, OptionFigures](OptionFigures)
        for record in self.records:
            for key, times in record.offered.items():
                options[key].taken.add(record, record.taken[key], times)
        usual = defaultdict[OptionKey, float](float)
        for record in self.decided if self.team_count > 1 else self.finished:
            for key, sides in record.takers.items():
                by_team = Counter[str]()
                for side in sides.keys() & record.teams.keys() if self.decided else ():
                    by_team[record.teams[side]] += sides[side]
                if not by_team:
                    continue
                options[key].wins.add(record, (record.winner in by_team) / len(by_team))
                (team, most), *others = by_team.most_common(2)
                if not others or others[0][1] < most:
                    options[key].wins_if_most.add(record, record.winner == team)
                    usual[key] += self.team_wins[team].value
        legal = Counter(key for record in self.records for key in record.legal)
        for key in {*legal, *(key for record in self.records for key in record.refused)}:
            options[key].usual_wins = usual[key] / (options[key].wins_if_most.runs or 1)
            options[key].available = Rate.counted(legal[key], len(self.records))
        return dict(sorted(options.items()))

    @cached_property
    def shown_options(self) -> dict[OptionKey, OptionFigures]:
        """Without the held cards that have no wins to show, or the same as for the choice that took them."""
        chosen = [(key.name, one.wins.sums) for key, one in self.options.items() if key.choice != HELD]
        return {
            key: one
            for key, one in self.options.items()
            if key.choice != HELD or (one.wins.runs and (key.name, one.wins.sums) not in chosen)
            if key.kind != OTHER or one.available.value
        }


def rate_of(records: Iterable[RunRecord], happened: Callable[[RunRecord], bool]) -> Rate:
    rate = Rate()
    for record in records:
        rate.add(record, happened(record))
    return rate


def mean_of(numbers: Iterable[float]) -> Estimate | None:
    """None for too few numbers."""
    sums = Sums()
    for number in numbers:
        sums.add(number, 1)
    return sums.ratio(is_share=False) if sums.runs >= ENOUGH_RUNS else None
