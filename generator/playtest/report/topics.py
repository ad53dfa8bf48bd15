"""The report's four questions, each answered for one scenario in a sentence and in tables."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from math import ceil

from ....engine.runtime.estimates import Estimate, share
from ....engine.runtime.trace import written
from ....engine.simulation.batch import AT_RANDOM, CLEVER
from ....engine.simulation.records import CARD, HELD, PLAYING_CARD, OptionKey
from ...common.percentages import percent
from ...load.game import Game
from ...load.setups import goals_of
from ..answers import Answer, AnswerCell, AnswerRow
from .figures import ENOUGH_RUNS, Figures, OptionFigures, Rate, mean_of
from .model import Finding, ReportTable, Topic
from .wording import with_interval

_MOST_BARS = 16
_LONG_TAIL = 0.99
"""The share of runs that the spread's bars cover. The last bar takes the rest too."""
_SKILL_THAT_MATTERS, _EFFORT_THAT_TELLS = 0.1, 40
_RUNS_TO_SHOW_WINS, _RUNS_TO_QUOTE = 10, 100
OPTION_COLUMNS = ("available", "taken", "wins", "wins_if_most")


class Topics:
    """`studies` are one scenario's, and `findings` are those about it.

    The options that were `never_legal` are listed elsewhere, and get no row in a table.
    """

    def __init__(
        self,
        game: Game,
        studies: Sequence[Figures],
        findings: Sequence[Finding],
        never_legal: Collection[OptionKey],
    ) -> None:
        self.word, self.game, self.findings, self.never_legal = game.word, game, findings, never_legal
        self.lineups = [one for one in studies if not one.study.is_challenge]
        self.challenge = next((one for one in studies if one.study.is_challenge), None)
        self.first = self.lineups[0]

    def every(self) -> tuple[Topic, ...]:
        return self.fairness(), self.length(), self.skill(), self.strength()

    def fairness(self) -> Topic:
        first, question = self.first, self.word("report fair")
        if not any(one.decided for one in self.lineups):
            return Topic("fairness", question, self.word("report no winner"))
        teams = dict.fromkeys(team for one in self.lineups for team in one.team_wins)
        wins = {team: [cell_of(one.team_wins.get(team, Rate())) for one in self.lineups] for team in teams}
        if not any(one.is_contest for one in self.lineups):
            wins = {team: cells for team, cells in wins.items() if any(c and c.estimate.value for c in cells)}
            return Topic("fairness", question, self.word("report one side"), (self._table("sides", wins),))
        seats = {
            self.word("report seat", number=n + 1): [cell_of(one.seats[n]) for one in self.lineups]
            for n in range(len(first.teams))
        }
        if any(one.first_turn for one in self.lineups):
            goes_first = [cell_of(one.first_turn[0]) if one.first_turn else None for one in self.lineups]
            seats[self.word("report goes first")] = goes_first
        sides = {self._team_name(team): cells for team, cells in wins.items()}
        tables = (
            self._table("seats", seats, first.even_for_a_seat if first.decided else None),
            self._table("sides", sides, first.even_for_a_team or None),
        )
        uneven = self._found("seat edge", "seat handicap", "side edge", "side handicap")
        uneven += [self.word("report first turn")] * bool(self._found("first turn edge"))
        margin = min(max(rate.estimate().margin for rate in one.seats) for one in self.lineups)
        summary = self.word(
            "report uneven" if uneven else "report even", names=self._list(uneven), points=ceil(200 * margin)
        )
        return Topic("fairness", question, summary, tables, (self.word("report fair remark"),))

    def length(self) -> Topic:
        unit = self.word(f"report {self.first.records[0].unit}")
        endings = {
            self.word("report ties"): self._rates(lambda one: one.ties),
            self.word("report stalls"): self._rates(lambda one: one.stalls),
        }
        timed = [one for one in self.lineups if one.lengths]
        rows = {self.word("report average", unit=unit): [mean_length(one) for one in self.lineups]}
        tables = [self._table("endings", (rows if timed else {}) | endings)]
        if len({length for one in timed for length in one.lengths}) > 1:
            tables.append(self._table("spread", self._spread(), unit=unit))
        alike = defaultdict[tuple[int, ...], list[str]](list)
        for one in timed:
            alike[tuple(_quantile(one, part) for part in (0.1, 0.5, 0.9))].append(one.study.players)
        sentences = [
            self.word(
                "report length" if low < high else "report fixed length",
                players=self._list(players),
                unit=self.word(f"report one {self.first.records[0].unit}") if median == 1 else unit,
                median=median,
                low=low,
                high=high,
            )
            for (low, median, high), players in alike.items()
        ]
        stalls = any(one.stalls.value for one in self.lineups)
        summary = " ".join([*sentences, *self._too_few()]) or self.word("report no length")
        remarks = (self.word("stalls left out"),) * stalls
        return Topic("length", self.word("report long"), summary, tuple(tables), remarks)

    def skill(self) -> Topic:
        tables, sentences = [], []
        if self.challenge and (rate := self.challenge.champion).runs:
            even, name, estimate = 1 / self.first.team_count, self.challenge.study.players, rate.estimate()
            row = AnswerRow(self.word("report challenge", players=name), (cell_of(rate),))
            answer = Answer(self.word("report table skill"), ("",), (row,), len(self.challenge.records))
            tables.append(ReportTable("skill", answer, even))
            is_small = estimate.high < even + _SKILL_THAT_MATTERS and estimate.margin < _SKILL_THAT_MATTERS
            verdict = "little" if is_small else "yes" if estimate.low > even else "unsure"
            shown = with_interval(self.game, estimate)
            sentences.append(
                self.word(f"report skill {verdict}", players=name, share=shown, even=percent(even))
            )
            effort = self.challenge.study.subject.trial.effort
            if verdict != "yes" and name == CLEVER and effort < _EFFORT_THAT_TELLS:
                sentences.append(self.word("report skill hurried", effort=effort))
        elif not any(record.offered for one in self.lineups for record in one.records):
            sentences.append(self.word("report no choices"))
        elif results := self._results_without_rivals():
            label, by_player = results
            cells = [by_player.get(one.study.players) for one in self.lineups]
            tables.append(self._table("results", {label: [cell_for(one) for one in cells]}))
            clever, random = by_player[CLEVER], by_player[AT_RANDOM]
            verdict = "unsure" if clever.minus(random).could_be_zero else "yes"
            shown_as = {
                "clever": with_interval(self.game, clever),
                "random": with_interval(self.game, random),
            }
            sentences.append(self.word(f"report alone {verdict}", name=label, **shown_as))
        else:
            sentences += self._too_few() or [self.word("report no challenge")]
        if led := [one for one in self.lineups if one.early_leader.runs]:
            rows = {self.word("report leader"): self._rates(lambda one: one.early_leader)}
            tables.append(self._table("leader", rows, 1 / self.first.team_count))
            best = next((one for one in reversed(led) if one.early_leader.runs >= _RUNS_TO_QUOTE), led[0])
            shown = with_interval(self.game, best.early_leader.estimate())
            sentences.append(self.word("report leader wins", players=best.study.players, share=shown))
        return Topic("skill", self.word("report skill"), " ".join(sentences), tuple(tables))

    def _too_few(self) -> list[str]:
        """A sentence about the kinds of player that finished too few games, if any did."""
        players = [one.study.players for one in self.lineups if len(one.finished) < ENOUGH_RUNS]
        if self.first.study.subject.allows_clever and any(record.offered for record in self.first.records):
            played = [one.study.players for one in self.lineups]
            players += [name for name in (AT_RANDOM, CLEVER) if name not in played]
        return [self.word("report too few", players=self._list(players))] * bool(players)

    def _results_without_rivals(self) -> tuple[str, dict[str, Estimate]] | None:
        """Where nobody plays against anybody: the score by kind of player, or else the wins."""
        label, found = score_label(self.first), {one.study.players: one.score for one in self.lineups}
        if not any(found.values()) and (team := next((t for one in self.lineups for t in one.team_wins), "")):
            label = self.word("report wins of", name=team)
            found = {one.study.players: one.team_wins.get(team, Rate()).estimate() for one in self.lineups}
        known = {name: estimate for name, estimate in found.items() if estimate}
        return (label, known) if {CLEVER, AT_RANDOM} <= known.keys() else None

    def strength(self) -> Topic:
        played = [one for one in self.lineups if len(one.records) >= ENOUGH_RUNS]
        tables = [table for one in played for table in self._option_tables(one)]
        has_options = bool(tables)
        stuck = {
            choice: [cell_of(one.no_move.get(choice, Rate())) for one in self.lineups]
            for choice in sorted({c for one in self.lineups for c, rate in one.no_move.items() if rate.value})
        }
        tables += [self._table("no legal move", stuck)] * bool(stuck)
        found = self._found(
            "too strong", "too weak", "always taken", "never taken", "never legal", "never seen"
        )
        summary = self.word("report stand out", names=self._list(found)) if found else ""
        if played:
            summary = summary or self.word("report none stands out" if has_options else "report no options")
        summary = " ".join([summary, *self._too_few() * (len(played) < len(self.lineups))]).strip()
        remarks = (self.word("report options key"), self.word("report options caution")) * has_options
        return Topic("strength", self.word("report strong"), summary, tuple(tables), remarks)

    def _option_tables(self, figures: Figures) -> Iterator[ReportTable]:
        """A table for each choice of cards, and one for all other choices. The most winning come first."""
        groups = defaultdict[tuple[str, str], list[AnswerRow]](list)
        sizes = Counter(key.choice for key in figures.options)
        for key, one in sorted(figures.shown_options.items(), key=_by_choice_and_wins):
            if key in self.never_legal:
                continue
            rates = [one.wins, one.wins_if_most if figures.is_contest else Rate()]
            wins = (cell_of(rate) if rate.runs >= _RUNS_TO_SHOW_WINS else None for rate in rates)
            cells = (cell_of(one.available), cell_of(one.taken), *wins)
            if key.choice == HELD:
                groups["drawn", ""].append(AnswerRow(key.name, cells))
            elif key.kind in (CARD, PLAYING_CARD):
                groups[f"{key.kind}s", key.choice].append(AnswerRow(key.name, cells))
            elif sizes[key.choice] > 1:
                groups["options", ""].append(AnswerRow(f"{key.choice}: {key.name}", cells))
        for (kind, choice), rows in sorted(groups.items()):
            wording = "cards" if choice else kind
            title = self.word(f"report table {wording}", choice=choice, players=figures.study.players)
            kept = [n for n in range(len(OPTION_COLUMNS)) if any(row.cells[n] for row in rows)]
            answer = Answer(
                title,
                tuple(self.word(f"report {OPTION_COLUMNS[n].replace('_', ' ')}") for n in kept),
                tuple(AnswerRow(row.label, tuple(row.cells[n] for n in kept)) for row in rows),
                len(figures.records),
            )
            yield ReportTable(kind, answer, figures.even_for_a_team if figures.is_contest else None)

    def _spread(self) -> dict[str, list[AnswerCell | None]]:
        timed = [one for one in self.lineups if one.lengths]
        shortest = min(one.lengths[0] for one in timed)
        longest = max(_quantile(one, _LONG_TAIL) for one in timed)
        width = ceil((longest - shortest + 1) / _MOST_BARS)
        last = (longest - shortest) // width
        counts = [Counter(min(last, (n - shortest) // width) for n in one.lengths) for one in self.lineups]
        rows: dict[str, list[AnswerCell | None]] = {}
        for bar in range(last + 1):
            start, end = shortest + bar * width, shortest + (bar + 1) * width - 1
            is_open = bar == last and any(one.lengths[-1] > end for one in timed)
            label = f"{start}+" if is_open else str(start) if width == 1 else f"{start}–{end}"
            rows[label] = [AnswerCell(share(one[bar], one.total())) if one else None for one in counts]
        return rows

    def _table(
        self,
        kind: str,
        rows: Mapping[str, Sequence[AnswerCell | None]],
        even: float | None = None,
        **slots: object,
    ) -> ReportTable:
        """With a column for each kind of player."""
        answer = Answer(
            self.word(f"report table {kind}", **slots),
            tuple(one.study.players for one in self.lineups),
            tuple(AnswerRow(label, tuple(cells)) for label, cells in rows.items()),
            min(len(one.records) for one in self.lineups),
        )
        return ReportTable(kind, answer, even)

    def _rates(self, pick: Callable[[Figures], Rate]) -> list[AnswerCell | None]:
        return [cell_of(pick(one)) for one in self.lineups]

    def _team_name(self, team: str) -> str:
        members = [side for side, its_team in self.first.teams.items() if its_team == team]
        return team if members in ([team], []) else f"{team} ({', '.join(members)})"

    def _found(self, *kinds: str) -> list[str]:
        return list(dict.fromkeys(one.subject for one in self.findings if one.kind in kinds))

    def _list(self, names: Iterable[str]) -> str:
        return written(tuple(names), conjunction=self.word("and"))


def _by_choice_and_wins(item: tuple[OptionKey, OptionFigures]) -> tuple[str, float, float]:
    """By the middle of the interval, so that one lucky game does not head the table."""
    key, option = item
    wins = option.wins_if_most.estimate()
    return key.choice, -(wins.low + wins.high) / 2, -option.taken.value


def mean_length(figures: Figures) -> AnswerCell | None:
    return cell_for(mean_of(figures.lengths))


def cell_for(estimate: Estimate | None) -> AnswerCell | None:
    return AnswerCell(estimate) if estimate else None


def score_label(figures: Figures) -> str:
    """What the average score is called: after the measure that is played for, if there is one."""
    subject = figures.study.subject
    return goals_of(subject.game, subject.trial)[0] or subject.game.word("report score")


def cell_of(rate: Rate) -> AnswerCell | None:
    return AnswerCell(rate.estimate()) if rate.runs else None


def _quantile(figures: Figures, part: float) -> int:
    return figures.lengths[min(len(figures.lengths) - 1, int(part * len(figures.lengths)))]
