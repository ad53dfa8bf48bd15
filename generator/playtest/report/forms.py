"""A balance report for the terminal, as JSON and as CSV."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from textwrap import fill
from typing import Any

from msgspec.structs import replace

from ...common.problems import printable
from ...load.game import Game
from ..answers import Answer, AnswerRow
from ..forms import WIDTH, as_csv, table_lines
from .model import BalanceReport, Finding, Replay, ReportTable, Topic

_PLAYING_CARDS_AT_EACH_END = 4
_BAR = 30


def command_for(replay: Replay) -> str:
    """Double quotes suit every shell, Windows' too, unless the words hold something that they expand."""

    def quoted(words: str) -> str:
        if re.fullmatch(r"[\w./:=+-]+", words):
            return words
        return shlex.quote(words) if re.search(r'["$`!]', words) else f'"{words}"'

    return " ".join(["rulepress", *map(quoted, replay.arguments)])


def finding_text(finding: Finding, report: BalanceReport) -> str:
    """With its scenario in front, where the report has several."""
    return f"{finding.scenario}: {finding.text}" if len(report.chapters) > 2 else finding.text


def report_as_text(report: BalanceReport, game: Game) -> str:
    lines = [*_heading(f"{game.title}: {game.word('report')}", "="), _wrapped(report.verdict), ""]
    for number, finding in enumerate(report.findings, 1):
        words = finding_text(finding, report)
        lines.append(fill(words, WIDTH, initial_indent=f"{number:>2}. ", subsequent_indent="    "))
        lines += [f"    {command_for(finding.replay)}", ""]
    for chapter in report.chapters:
        lines += ["", *_heading(chapter.title, "=")]
        lines += [line for topic in chapter.topics for line in _topic(topic, game)]
    lines += ["", *_heading(game.word("report method"), "="), *map(_wrapped, report.method)]
    return "\n".join(printable(line) for text in lines for line in text.split("\n"))


def _heading(title: str, rule: str) -> list[str]:
    return [title, rule * len(title), ""]


def _wrapped(words: str) -> str:
    return fill(words, WIDTH)


def _topic(topic: Topic, game: Game) -> Iterator[str]:
    yield from (*_heading(topic.question, "-")[:2], _wrapped(topic.summary), "")
    for table in topic.tables:
        answer = replace(shortened(table, game), heading=table.answer.title)
        if table.kind == "spread":
            yield from _spread(answer)
        elif max(map(len, lines := list(table_lines(answer)))) <= WIDTH or table.kind == "comparison":
            yield from lines
        else:
            yield from table_lines(answer, brief=True, with_bars=False)
        yield ""
    yield from (*map(_wrapped, topic.remarks), *[""] * bool(topic.remarks))


def shortened(table: ReportTable, game: Game) -> Answer:
    """A table of a whole pack of playing cards keeps its two ends: the strongest and the weakest."""
    rows, kept = table.answer.rows, _PLAYING_CARDS_AT_EACH_END
    if table.kind != "playing cards" or len(rows) <= 3 * kept:
        return table.answer
    gap = AnswerRow(game.word("report more rows", count=len(rows) - 2 * kept), ())
    return replace(table.answer, rows=(*rows[:kept], gap, *rows[-kept:]))


def _spread(answer: Answer) -> Iterator[str]:
    tallest = max(cell.estimate.value for row in answer.rows for cell in row.cells if cell)
    head, *lines = table_lines(answer, brief=True, with_bars=False)
    width = max(map(len, lines))
    yield head
    for line, row in zip(lines, answer.rows, strict=True):
        size = row.cells[0].estimate.value / tallest if row.cells[0] else 0
        yield f"{line:<{width}}  {'█' * round(_BAR * size)}".rstrip()


def report_as_json(report: BalanceReport) -> dict[str, Any]:
    return {
        "game": report.game,
        "seed": report.seed,
        "confidence": 0.95,
        "runs": report.runs,
        "tests": report.tests,
        "stopped_by": report.stopped_by,
        "findings": [_finding_as_json(finding) for finding in report.findings],
        "chapters": [
            {"title": chapter.title, "topics": [_topic_as_json(topic) for topic in chapter.topics]}
            for chapter in report.chapters
        ],
        "method": report.method,
    }


def _finding_as_json(finding: Finding) -> dict[str, Any]:
    replay = finding.replay
    return {
        **{name: getattr(finding, name) for name in ("kind", "scenario", "subject", "text")},
        **{name: round(getattr(finding.estimate, name), 6) for name in ("value", "low", "high")},
        "replay": {"run": replay.run, "arguments": replay.arguments, "command": command_for(replay)},
    }


def _topic_as_json(topic: Topic) -> dict[str, Any]:
    return {
        **{name: getattr(topic, name) for name in ("kind", "question", "summary", "remarks")},
        "tables": [_table_as_json(table) for table in topic.tables],
    }


def _table_as_json(table: ReportTable) -> dict[str, Any]:
    results = [
        {k: v for k, v in one.items() if v is not None and k != "stalled"} for one in table.answer.records()
    ]
    answer = table.answer
    return {
        "kind": table.kind,
        "title": answer.title,
        "runs": answer.runs,
        "even": table.even,
        "results": results,
    }


def report_as_csv(report: BalanceReport) -> str:
    return as_csv(
        [
            replace(table.answer, title=f"{chapter.title}: {table.answer.title}")
            for chapter in report.chapters
            for topic in chapter.topics
            for table in topic.tables
        ]
    )
