"""A diagnostic is data: a place, a short message and a separate hint."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any

from ...engine.source.errors import ErrorKind, RuleError
from ...engine.source.places import Place, place_of

_LINE_SHOWN = 160
_MESSAGE_SHOWN = 1_000


class Severity(Enum):
    NOTICE = "notice"
    WARNING = "warning"
    WRONG = "wrong"
    """An example says what the rules do not. Exit status 1."""
    UNUSABLE = "unusable"
    """The content or the call makes no sense. Exit status 2."""

    @property
    def exit_status(self) -> int:
        return {Severity.WRONG: 1, Severity.UNUSABLE: 2}.get(self, 0)

    @property
    def label(self) -> str:
        return "error" if self.exit_status else self.value


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place | None = None
    hint: str = ""
    severity: Severity = Severity.UNUSABLE
    kind: ErrorKind = ErrorKind.OTHER
    about: str = ""
    """The name that a problem of this kind concerns."""

    @classmethod
    def of(cls, error: RuleError, severity: Severity = Severity.UNUSABLE, at: object = None) -> Problem:
        """`at` stands in when the error has no place of its own."""
        return cls(error.message, error.place or place_of(at), error.hint, severity, error.kind, error.about)

    def as_json(self) -> dict[str, Any]:
        place = self.place
        return {
            "file": place and place.file,
            "line": place and place.line,
            "column": place and place.column,
            "message": self.message,
            "hint": self.hint,
            "severity": self.severity.label,
        }

    def __str__(self) -> str:
        lines = [f"{self.place or 'rulepress'}: {self.severity.label}: {_shortened(self.message)}"]
        if self.place:
            lines += _excerpt(self.place)
        if self.hint:
            lines.append(f"   hint: {_shortened(self.hint)}")
        return printable("\n".join(lines))


def _shortened(words: str) -> str:
    """A message may quote a text of any length."""
    half = _MESSAGE_SHOWN // 2
    return words if len(words) <= _MESSAGE_SHOWN else f"{words[:half]} … {words[-half:]}"


def _excerpt(place: Place) -> list[str]:
    skipped = max(0, place.column - _LINE_SHOWN + 40)
    indent = place.column - 1 - skipped
    start = place.start - indent
    line = place.source.text[start : start + _LINE_SHOWN].partition("\n")[0].replace("\t", " ").rstrip()
    if not line:
        return []
    marks = "^" * max(1, min(place.length, len(line) - indent))
    number = f"{place.line:>5}"
    return [f"{number} | {line}", f"{' ' * len(number)} | {' ' * indent}{marks}"]


def printable(words: str) -> str:
    """A file's control characters must not reach the terminal."""
    return "".join("?" if (c < " " and c != "\n") or "\x7f" <= c <= "\x9f" else c for c in words)


def notice(message: str, at: object = None, hint: str = "") -> Problem:
    return Problem(message, place_of(at), hint, Severity.NOTICE)


def left_out(error: RuleError, at: object) -> Problem:
    """For something inherited that house rules have broken, which must not stop their build."""
    return notice(f"under these house rules this is left out: {error.message}", error.place or at)


def exit_status(problems: Iterable[Problem]) -> int:
    return max((problem.severity.exit_status for problem in problems), default=0)


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, by file and line. Two processes may each have found the same one."""
    unique = {str(problem): problem for problem in problems}.values()
    return tuple(sorted(unique, key=lambda p: (p.place.file, p.place.start) if p.place else ("", 0)))


class GameError(Exception):
    """One or more problems stopped the work."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


class Problems(list[Problem]):
    """Gathers problems, so that one run reports them all."""

    @contextmanager
    def gather(self, at: object = None) -> Iterator[None]:
        """Keeps what the block raises, and carries on after it."""
        try:
            yield
        except RuleError as error:
            self.append(Problem.of(error, at=at))
        except GameError as error:
            self.extend(error.problems)

    def stop_on_errors(self) -> None:
        if exit_status(self):
            raise GameError(self)
