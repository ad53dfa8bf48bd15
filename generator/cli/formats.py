"""A check's findings, for people and for CI."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..common.problems import Problem, Severity
from .common import counted, show_json

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from ..check.report import Report

Reports: TypeAlias = "Sequence[tuple[str, Report]]"

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def summary(name: str, report: Report) -> str:
    errors = sum(bool(problem.severity.exit_status) for problem in report.problems)
    warnings = sum(problem.severity is Severity.WARNING for problem in report.problems)
    found = [counted(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
    checked = [counted(report.examples, "example"), counted(report.claims, "claim")]
    parts = found if errors and not report.told else [*checked, *(found or ["all correct"])]
    return f"{name}: {', '.join(parts)}"


def _as_text(reports: Reports) -> None:
    for name, report in reports:
        for problem in report.problems:
            print(problem, end="\n\n")
        print(summary(name, report))


def _as_json(reports: Reports) -> None:
    show_json(
        {
            "examples": sum(report.examples for _, report in reports),
            "claims": sum(report.claims for _, report in reports),
            "problems": [problem.as_json() for _, report in reports for problem in report.problems],
        }
    )


def _as_github(reports: Reports) -> None:
    for name, report in reports:
        for problem in report.problems:
            print(_annotation(problem))
        # A line that starts with :: would be a command, and a folder can be named anything.
        print(f"Checked {_escaped(summary(name, report))}")


def _annotation(problem: Problem) -> str:
    where = ""
    if place := problem.place:
        file = _escaped(Path(place.file).as_posix()).replace(":", "%3A").replace(",", "%2C")
        where = f" file={file},line={place.line},col={place.column}"
    message = problem.message + (f"\nhint: {problem.hint}" if problem.hint else "")
    return f"::{problem.severity.label}{where}::{_escaped(message)}"


def _escaped(words: str) -> str:
    return words.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _as_junit(reports: Reports) -> None:
    """A suite for each game, and a case for each example. Other problems go in a case of their own."""
    from xml.etree.ElementTree import Element, indent, tostring

    root = Element("testsuites", name="rulepress")
    for name, report in reports:
        suite = _child(root, "testsuite", name=name)
        for told in report.told:
            place = told.example.place
            where = {"file": place.file, "line": str(place.line)} if place else {}
            _fill(_child(suite, "testcase", classname=name, name=told.example.name, **where), told.problems)
        if (others := report.other_problems) or not report.told:
            _fill(_child(suite, "testcase", classname=name, name="(rules and text)"), others)
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    # ASCII with character references is the same document on every terminal.
    print('<?xml version="1.0" encoding="UTF-8"?>', tostring(root, "us-ascii").decode(), sep="\n")


def _fill(case: Element, problems: Sequence[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity.exit_status]:
        tag = "error" if any(problem.severity is Severity.UNUSABLE for problem in errors) else "failure"
        _child(case, tag, message=errors[0].message).text = _joined(errors)
    if remarks := [problem for problem in problems if not problem.severity.exit_status]:
        _child(case, "system-out").text = _joined(remarks)


def _joined(problems: Iterable[Problem]) -> str:
    return _NOT_IN_XML.sub("?", "\n\n".join(map(str, problems)))


def _child(parent: Element, tag: str, **attributes: str) -> Element:
    parent.append(parent.makeelement(tag, {k: _NOT_IN_XML.sub("?", v) for k, v in attributes.items()}))
    return parent[-1]


FORMATS: dict[str, Callable[[Reports], None]] = {
    "text": _as_text,
    "json": _as_json,
    "junit": _as_junit,
    "github": _as_github,
}
