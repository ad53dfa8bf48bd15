"""Answering questions: each cell of a table is a measure of some trial."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct, field

from ...engine.formulas.values import number
from ...engine.runtime.estimates import Estimate, share
from ...engine.simulation.batch import Batch, Measure, Tally
from ...engine.source.entries import Entry, Fields, entry_of, read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text, as_text
from ..common.percentages import percent
from ..load.game import Game
from ..load.key_reads import outline
from ..load.setups import Trial, cells_of, usual_measures
from ..model.scenarios import Question, Setup
from ..text.prose import markdown_of, value_of
from .answers import Answer, AnswerCell, AnswerRow, compared
from .cache import SimulationCache
from .running import tally, tally_for_print

_Asked = tuple[Trial, Measure]
_STALLS_WORTH_NAMING = 0.02
_RUNS_FOR_ANY_CHANCE = 400
"""Enough to know any chance to within five points."""


class Simulator(Struct, frozen=True):
    """Plays one game from one seed, to answer its questions and summarise its scenarios."""

    game: Game
    runs: int
    seed: int
    jobs: int = 1
    setup: Setup = field(default_factory=lambda: Setup.read(Fields()))
    """Changes every scenario. A question's own settings still override it."""
    scatter: int | None = None
    """The scatter measured at the user's table, which replaces every side's."""
    cache: SimulationCache | None = None
    """Given when the answers are for a kit. `runs` is then the least, and more are played where needed."""
    first: str | None = None
    """The side to put in the first seat."""
    effort: int | None = None

    def adapt(self, trial: Trial) -> Trial:
        trial, given = trial.under(self.setup), self.game.content.playtest.scatter
        trial = trial.seated(self.first, self.effort)
        if self.scatter is None or given is None:
            return trial
        return trial.under(
            Setup.read(entry_of({"given": {side: {given: self.scatter} for side in trial.sides}}))
        )

    def summary(
        self, title: str, trial: Trial, variants: Mapping[str, Mapping[str, Entry]] | None = None
    ) -> Answer:
        """The game's usual measures of one trial; or of its variants, each compared with the first."""
        trial = self.adapt(trial)
        trials = {label: trial.trying(values) for label, values in (variants or {}).items()} or {"": trial}
        measures = usual_measures(self.game, trial)
        found = self._tallies([[(one, measure) for one in trials.values()] for measure in measures.values()])
        rows = [
            row
            for (label, measure), tallies in zip(measures.items(), found, strict=True)
            for row in _rows(label, tallies, is_rate=measure.per is not None)
        ]
        rows += _stall_row(self.game.word("stalled"), found)
        shown = tuple(compared(row, 0) for row in rows) if variants else tuple(rows)
        text = self.game.word("stalls left out") if any(one.stalled for row in found for one in row) else ""
        played = min(one.runs for row in found for one in row)
        return Answer(title, tuple(trials), shown, played, text, caveat=self.caveat)

    def answer(self, name: str, only: Sequence[Text] = ()) -> Answer:
        """`only` names the rows that are wanted."""
        questions = self.game.content.playtest.questions
        title = read_word(as_text(name), questions, "question")
        question = questions[Text(title)]
        game, text = self.game, markdown_of(question.text or "", self.game.book)
        runs = max(self.runs, _RUNS_FOR_ANY_CHANCE) if self.cache else self.runs
        if question.tosses:
            from .tosses import toss_rows

            usual = number(value_of(question.tosses.scatter, game.book), game.book.deck)
            scatter = usual if self.scatter is None else self.scatter
            columns, rows = toss_rows(game, question.tosses, runs, self.seed, scatter, only, self.cache)
            text = f"{text} {game.word('toss scatter', millimetres=scatter)}".strip()
        else:
            columns, rows, found = self._grid(question, only)
            runs = min(one.runs for row in found for one in row)
            text = f"{text} {self._stall_note(columns, rows, found)}".strip()
        return Answer(title, columns, rows, runs, text, question.heading or "", self.caveat)

    @property
    def caveat(self) -> str:
        return markdown_of(self.game.content.playtest.caveat or "", self.game.book)

    def _grid(
        self, question: Question, only: Sequence[Text]
    ) -> tuple[tuple[str, ...], tuple[AnswerRow, ...], list[list[Tally]]]:
        """The columns, the rows, and the tally behind each cell."""
        columns, every = cells_of(self.game, question, self.adapt)
        labels = [read_word(label, every, "row") for label in only] or list(every)
        asked = [every[label] for label in labels]
        found = self._tallies(asked)
        rows = [
            AnswerRow(
                label, tuple(_cell(one, measure) for one, (_, measure) in zip(tallies, cells, strict=True))
            )
            for label, tallies, cells in zip(labels, found, asked, strict=True)
        ]
        if question.compare:
            baseline = columns.index(read_word(question.compare, columns, "column"))
            rows = [compared(row, baseline) for row in rows]
        return columns, tuple(rows), found

    def _stall_note(self, columns: Sequence[str], rows: Sequence[AnswerRow], found: list[list[Tally]]) -> str:
        """Names each cell in which enough runs stalled to matter."""
        stalls = [
            f"{', '.join(filter(None, [row.label, column]))} {percent(one.stalled / one.runs)}".strip()
            for row, tallies in zip(rows, found, strict=True)
            for column, one in zip(columns, tallies, strict=True)
            if one.stalled >= _STALLS_WORTH_NAMING * one.runs
        ]
        return self.game.word("answer stalls", shares="; ".join(stalls)) if stalls else ""

    def _tallies(self, asked: Sequence[Sequence[_Asked]]) -> list[list[Tally]]:
        """Cells that ask about the same trial share its runs."""
        shared: dict[str, tuple[Trial, list[Measure]]] = {}
        spots = [[_spot(shared, trial, measure) for trial, measure in row] for row in asked]
        batches = [trial.batch(self.game, self.seed, tuple(measures)) for trial, measures in shared.values()]
        if self.cache is None:
            found = tally(batches, self.runs, self.jobs)
        else:
            found = [_cached_tallies(self.cache, game, batch, self.runs) for game, batch in batches]
        totals = dict(zip(shared, found, strict=True))
        return [[totals[key][index] for key, index in row] for row in spots]


def _cached_tallies(cache: SimulationCache, game: Game, batch: Batch, runs: int) -> list[Tally]:
    measures = [(str(m.formula), str(m.per), str(m.among), m.names) for m in batch.measures]
    changed = outline(Fields(game.changed.items()))
    goals = {side: str(goal) for side, goal in batch.goals.items()}
    asked = (batch.rule, outline(batch.given), batch.players, batch.seed, measures, changed, runs, goals)
    return cache.get(asked, list[Tally], partial(tally_for_print, game, batch, runs))


def _spot(shared: dict[str, tuple[Trial, list[Measure]]], trial: Trial, measure: Measure) -> tuple[str, int]:
    measures = shared.setdefault(trial.key, (trial, []))[1]
    measures.append(measure)
    return trial.key, len(measures) - 1


def _cell(found: Tally, measure: Measure) -> AnswerCell | None:
    if found.outcomes:
        word = next(iter(found.outcomes))
        raise RuleError(
            "a cell needs a number or a condition", measure.formula, f'try {measure.formula} == "{word}"'
        )
    estimate = found.estimate(is_rate=measure.per is not None)
    return None if estimate is None else AnswerCell(estimate, stalled=found.stall_share)


def _known(estimate: Estimate | None, example: int | None = None) -> AnswerCell | None:
    return None if estimate is None else AnswerCell(estimate, example=example)


def _rows(label: str, tallies: list[Tally], *, is_rate: bool) -> Iterator[AnswerRow]:
    """A number or a condition is one row; anything else has a row for each outcome, commonest first."""
    counts = sum((one.outcomes for one in tallies), Tally().outcomes)
    if not counts:
        yield AnswerRow(label, tuple(_known(one.estimate(is_rate=is_rate)) for one in tallies))
    for outcome in sorted(counts, key=lambda outcome: (-counts[outcome], outcome)):
        cells = (_known(one.share_of(outcome), one.first_seen.get(outcome)) for one in tallies)
        yield AnswerRow(f"{label}: {outcome}", tuple(cells))


def _stall_row(label: str, found: list[list[Tally]]) -> list[AnswerRow]:
    """How often each column's runs stalled, if any did. `found` has a row of tallies for each measure."""
    most = [max(column, key=lambda one: one.stalled) for column in zip(*found, strict=True)]
    cells = tuple(AnswerCell(share(one.stalled, one.runs), example=one.first_stalled) for one in most)
    return [AnswerRow(label, cells)] * any(one.stalled for one in most)
