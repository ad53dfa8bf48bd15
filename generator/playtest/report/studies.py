"""Which games a report plays: each scenario, by each kind of player, with every side in every seat."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from ....engine.runtime.rule import Rule
from ....engine.simulation.batch import AT_RANDOM, CLEVER, EVERYONE, Batch
from ....engine.simulation.records import RunRecord
from ....engine.source.entries import Entry, data_of
from ...load.game import Game
from ...load.setups import Trial, scenarios_of
from ..questions import Simulator
from .model import Replay


class Subject(Struct, frozen=True):
    """A scenario to report on, under one set of values."""

    title: str
    game: Game
    trial: Trial
    arguments: tuple[str, ...]
    """The arguments of `rulepress` that simulate it."""
    variant: str = ""
    """The values that --compare or --sweep tries in it."""

    @property
    def label(self) -> str:
        return ", ".join(filter(None, [self.title, self.variant]))

    @property
    def allows_clever(self) -> bool:
        return self.trial.allows_clever(self.game)

    def with_effort(self, effort: int) -> Subject:
        return replace(self, trial=replace(self.trial, effort=effort))


@dataclass
class Lineup:
    """One arrangement of sides and players, with the runs that it has had."""

    game: Game
    batch: Batch
    sides: Sequence[str]
    arguments: tuple[str, ...]
    champion: str = ""
    """In a challenge, the side whose team has the better player."""
    records: list[RunRecord] = field(default_factory=list)


@dataclass
class Study:
    """Runs that are counted together. A run counts once every seating has had one of its number."""

    subject: Subject
    players: str
    """Everyone's player; or in a challenge, the one that meets random players."""
    seatings: list[Lineup]
    is_challenge: bool = False

    @property
    def rule(self) -> Rule:
        return self.seatings[0].game.book.rule(self.subject.trial.rule)

    @property
    def records(self) -> list[RunRecord]:
        return [record for _, record in self.runs()]

    @property
    def work(self) -> int:
        return sum(record.work for record in self.records)

    def runs(self) -> Iterator[tuple[Lineup, RunRecord]]:
        """In order of their numbers, so that an example is among the first."""
        for records in zip(*(seating.records for seating in self.seatings), strict=False):
            yield from zip(self.seatings, records, strict=True)

    def replay(self, record: RunRecord) -> Replay:
        index = record.number - 1
        seating = next(seating for seating in self.seatings if seating.records[index] is record)
        return Replay(record.number, (*seating.arguments, "--replay", str(record.number)))


def subjects_of(
    simulator: Simulator,
    trials: Mapping[str, Trial],
    variants: Mapping[str, Mapping[str, Entry]],
    command: Sequence[str],
    flag: str,
) -> list[Subject]:
    """`command` holds the arguments that were given for all of them, and `flag` names one of `trials`."""
    subjects = []
    for title, trial in trials.items():
        named = [flag, str(title)] * (flag == "--rule" or len(scenarios_of(simulator.game)) > 1)
        for label, values in (variants or {"": {}}).items():
            settings = [word for name, entry in values.items() for word in ("--set", _setting(name, entry))]
            game, tried = simulator.game.trying(values), simulator.adapt(trial).trying(values)
            subjects.append(Subject(str(title), game, tried, (*command, *named, *settings), label))
    return subjects


def _setting(name: str, entry: Entry) -> str:
    return f"{name}={entry if isinstance(entry, str) else json.dumps(data_of(entry), ensure_ascii=False)}"


def first_study(subject: Subject, seed: int) -> Study:
    """The scenario with its own players. Its first runs show which other studies are worth playing."""
    trial = subject.trial
    names = dict.fromkeys(trial.player_of(side) for side in trial.sides or [EVERYONE])
    return _self_play(subject, " / ".join(names), trial.players, seed)


def probe(subject: Subject, seed: int) -> Study:
    """Clever players in one seating, to learn how much work a game of theirs is."""
    return Study(subject, CLEVER, [_seating(subject, dict.fromkeys(subject.trial.players, CLEVER), seed)])


def further_studies(first: Study, seed: int) -> list[Study]:
    """Other players among themselves, and the best of them against random ones."""
    subject, records = first.subject, first.records
    if not any(record.offered for record in records):
        return []
    can_search = subject.allows_clever
    others = [name for name in (AT_RANDOM, CLEVER) if can_search and name != first.players]
    studies = [_self_play(subject, name, dict.fromkeys(subject.trial.players, name), seed) for name in others]
    best, teams = CLEVER if can_search else first.players, records[0].teams
    has_rivals = len(set(teams.values())) > 1 and not first.seatings[0].batch.goals
    if best in (CLEVER, *subject.game.book.policies) and has_rivals:
        studies.append(_challenge(subject, best, teams, seed))
    return studies


def _self_play(subject: Subject, name: str, players: Mapping[str, str], seed: int) -> Study:
    firsts = subject.trial.sides or [""]
    return Study(subject, name, [_seating(subject, players, seed, first) for first in firsts])


def _challenge(subject: Subject, name: str, teams: Mapping[str, str], seed: int) -> Study:
    """Each team has the better player in turn, so that an edge of its own cancels out."""
    seatings = []
    for team in dict.fromkeys(teams.values()):
        members = [side for side in teams if teams[side] == team]
        players = dict.fromkeys(subject.trial.players, AT_RANDOM) | dict.fromkeys(members, name)
        seatings.append(dataclasses.replace(_seating(subject, players, seed), champion=members[0]))
    return Study(subject, name, seatings, is_challenge=True)


def _seating(subject: Subject, players: Mapping[str, str], seed: int, first: str = "") -> Lineup:
    trial, arguments = replace(subject.trial, players=players), list(subject.arguments)
    for side, name in players.items():
        if subject.trial.players.get(side) != name:
            arguments += ["--players", f"{side}={name}" if side else name]
    if CLEVER in players.values():
        arguments += ["--effort", str(trial.effort)]
    if first and first != trial.sides[0]:
        trial = trial.starting_with(first)
        arguments += ["--first", first]
    return Lineup(*trial.batch(subject.game, seed), trial.sides, tuple(arguments))
