"""Plays a game's scenarios, and puts the balance report together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from ....engine.runtime.trace import written
from ....engine.simulation.batch import CLEVER
from ....engine.simulation.records import CARD
from ....engine.source.normalise import folded
from ...common.percentages import percent
from ...load.game import Game
from ...load.setups import goals_of
from ...text.prose import markdown_of
from ..answers import Answer, AnswerCell, AnswerRow, compared
from .coverage import Coverage, coverage_of
from .figures import Figures, Rate
from .findings import FALSE_ALARMS, find
from .model import BalanceReport, ReportChapter, ReportTable, Topic
from .sampling import Allowance, play_studies
from .studies import Subject
from .topics import OPTION_COLUMNS, Topics, cell_for, cell_of, mean_length, score_label


def balance_report(game: Game, subjects: Sequence[Subject], allowed: Allowance) -> BalanceReport:
    """The variants of one scenario must stand together in `subjects`."""
    sample, seed, seconds = play_studies(subjects, allowed), allowed.seed, allowed.seconds
    every = [Figures(study) for study in sample.studies]
    coverages = [
        coverage_of(variant, [one for one in every if one.study.subject.variant == variant])
        for variant in dict.fromkeys(subject.variant for subject in subjects)
    ]
    findings, tests = find(game, every, coverages)
    chapters = []
    for title, studies in groupby(every, lambda one: one.study.subject.title):
        variants = [list(group) for _, group in groupby(studies, lambda one: one.study.subject.variant)]
        if len(variants) > 1:
            chapters.append(ReportChapter(title, (_comparison(game, variants),)))
        for variant in variants:
            label = variant[0].study.subject.label
            about = [finding for finding in findings if finding.scenario == label]
            coverage = next(one for one in coverages if one.variant == variant[0].study.subject.variant)
            chapters.append(ReportChapter(label, Topics(game, variant, about, coverage.never_legal).every()))
    chapters.append(
        ReportChapter(game.word("report everywhere"), tuple(_never(game, one) for one in coverages))
    )
    played = sum(len(one.records) for one in every)
    counts = {"runs": f"{played:,}", "tests": f"{tests:,}", "seed": seed, "seconds": seconds}
    efforts = [one.study.subject.trial.effort for one in every if one.study.players == CLEVER]
    goals = dict.fromkeys(goals_of(subject.game, subject.trial)[0] for subject in subjects)
    method = [
        " ".join([game.word("report played", **counts), _runs_by_player(game, every)]),
        game.word(f"report stopped by {sample.stopped_by}", **counts),
        game.word("report noise", alarms=percent(FALSE_ALARMS), **counts),
        game.word("report clever", effort=efforts[0]) if efforts else "",
        *(game.word("report goal", name=goal) for goal in goals if goal and efforts),
        markdown_of(game.content.playtest.caveat or "", game.book),
    ]
    verdict = game.word("report findings" if findings else "report no findings", **counts)
    return BalanceReport(
        game.name,
        seed,
        tuple(findings),
        verdict,
        tuple(chapters),
        played,
        tests,
        sample.stopped_by,
        tuple(filter(None, method)),
    )


def _runs_by_player(game: Game, every: Sequence[Figures]) -> str:
    runs: dict[str, int] = {}
    for one in every:
        name = game.word("report challenge", players=one.study.players)
        name = name if one.study.is_challenge else one.study.players
        runs[name] = runs.get(name, 0) + len(one.records)
    return game.word("report runs by player", counts="; ".join(f"{k} {n:,}" for k, n in runs.items()))


def _never(game: Game, coverage: Coverage) -> Topic:
    question = ": ".join(filter(None, [coverage.variant, game.word("report never")]))
    if not coverage.can_tell:
        return Topic("coverage", question, game.word("report python"))
    remarks = [game.word("report part never reached", name=part) for part in coverage.never_reached]
    refused = defaultdict[tuple[str, str], list[str]](list)
    for key, (_, refusal) in coverage.never_legal.items():
        refused[key.choice, refusal.reason].append(key.name)
    for (choice, reason), names in refused.items():
        wording = "report option never legal" if len(names) == 1 else "report options never legal"
        remarks.append(
            game.word(wording, name=names[0], names=_quoted(game, names), choice=choice, reason=reason)
        )
    if names := list(coverage.never_seen):
        wording = "report card never seen" if len(names) == 1 else "report cards never seen"
        remarks.append(game.word(wording, name=names[0], names=_quoted(game, names)))
    summary = game.word("report some dead" if remarks else "report all alive", runs=f"{coverage.runs:,}")
    return Topic("coverage", question, summary, remarks=tuple(remarks))


def _quoted(game: Game, names: Sequence[str]) -> str:
    return written(tuple(f'"{name}"' for name in names), conjunction=game.word("and"))


def _comparison(game: Game, variants: Sequence[Sequence[Figures]]) -> Topic:
    """For each kind of player, the main figures of each variant beside those of the first."""
    lineups = [{one.study.players: one for one in each if not one.study.is_challenge} for each in variants]
    names = [name for name in lineups[0] if all(name in lineup for lineup in lineups)]
    tables = [_compared(game, [lineup[name] for lineup in lineups]) for name in names]
    summary = game.word("report compared", name=variants[0][0].study.subject.variant)
    return Topic("comparison", game.word("report changes"), summary, tuple(tables))


def _compared(game: Game, variants: Sequence[Figures]) -> ReportTable:
    rows: dict[str, list[AnswerCell | None]] = {}
    if any(one.is_contest for one in variants):
        seat = game.word("report seat", number=1)
        rows[game.word("report wins of", name=seat)] = [cell_of(one.seats[0]) for one in variants]
    for team in variants[0].team_wins if any(one.decided for one in variants) else ():
        wins = [cell_of(one.team_wins.get(team, Rate())) for one in variants]
        rows[game.word("report wins of", name=team)] = wins
    unit = game.word(f"report {variants[0].records[0].unit}")
    rows[game.word("report average", unit=unit)] = [mean_length(one) for one in variants]
    if not variants[0].is_contest:
        rows[score_label(variants[0])] = [cell_for(one.score) for one in variants]
    rows[game.word("report ties")] = [cell_of(one.ties) for one in variants]
    rows[game.word("report stalls")] = [cell_of(one.stalls) for one in variants]
    changed = {folded(name.rpartition(".")[0]) for one in variants for name in one.study.subject.game.changed}
    for key in sorted({key for one in variants for key in one.shown_options}):
        if key.kind == CARD and folded(key.name) in changed:
            name = f"{key.choice or game.word('report held')}: {key.name}"
            for column in OPTION_COLUMNS:
                rates = [
                    getattr(one.options[key], column) if key in one.options else Rate() for one in variants
                ]
                heading = game.word(f"report {column.replace('_', ' ')}")
                rows[f"{name}, {heading}"] = [cell_of(rate) for rate in rates]
    answer = Answer(
        game.word("report table comparison", players=variants[0].study.players),
        tuple(one.study.subject.variant for one in variants),
        tuple(compared(AnswerRow(label, tuple(cells)), 0) for label, cells in rows.items() if any(cells)),
        min(len(one.records) for one in variants),
    )
    return ReportTable("comparison", answer)
