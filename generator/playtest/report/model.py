"""A finished balance report, as every form of it is written from."""

from __future__ import annotations

from msgspec import Struct

from ....engine.runtime.estimates import Estimate
from ..answers import Answer


class Replay(Struct, frozen=True):
    """One run, and the arguments of `rulepress` that tell it again."""

    run: int
    arguments: tuple[str, ...]


class Finding(Struct, frozen=True):
    kind: str
    scenario: str
    subject: str
    """The seat, side, card, option or part that it is about."""
    text: str
    estimate: Estimate
    """The figure that it rests on, with its usual 95% interval."""
    severity: float
    """From 0 to 1: findings are listed by it."""
    replay: Replay


class ReportTable(Struct, frozen=True):
    kind: str
    """What it holds, for a program: seats, sides, endings, length, spread, skill, leader, options..."""
    answer: Answer
    even: float | None = None
    """The share of wins that would be fair, where there is one."""


class Topic(Struct, frozen=True):
    """One of the report's questions, answered for one scenario."""

    kind: str
    question: str
    summary: str
    tables: tuple[ReportTable, ...] = ()
    remarks: tuple[str, ...] = ()


class ReportChapter(Struct, frozen=True):
    """A scenario, or the comparison of a scenario's variants."""

    title: str
    topics: tuple[Topic, ...]


class BalanceReport(Struct, frozen=True):
    game: str
    seed: int
    findings: tuple[Finding, ...]
    verdict: str
    """The sentence that comes before the findings, or that says that there are none."""
    chapters: tuple[ReportChapter, ...]
    runs: int
    tests: int
    """How many figures were examined for findings."""
    stopped_by: str
    """`precision`, `runs`, `budget` or `clock`. Only the last can differ from one machine to another."""
    method: tuple[str, ...]
