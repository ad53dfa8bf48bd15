"""One text of an example, with all that is wrong in it, inside its claims and around them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from ...engine.source.errors import ErrorKind
from ...engine.source.places import Text
from ..common.problems import Problem
from ..text.claims import without_brackets
from ..text.prose import fill, wrong_sums
from .findings import Verdict
from .unclaimed import unclaimed
from .verdicts import Judge


class Passage:
    """Raises `RuleError` if the text's claims cannot be found."""

    def __init__(self, text: Text, judge: Judge) -> None:
        self.text, self.judge = text, judge
        self.story, self.findings, self._objections = judge.findings(text)

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return self.judge.verdicts(self.text, self.findings)

    @cached_property
    def problems(self) -> list[Problem]:
        found = (*(verdict.problem for verdict in self.verdicts if verdict.problem), *self._around_claims())
        return list({str(problem): problem for problem in found}.values())  # Claims may share an objection.

    @cached_property
    def count_of_faults(self) -> int:
        """Quicker than counting `problems`, since it does not try out corrections."""
        return sum(one.objection is not None for one in self.findings) + len(list(self._around_claims()))

    def _around_claims(self) -> Iterator[Problem]:
        judge, claims = self.judge, list(self.story.claims)
        if not judge.in_example:
            return
        form = judge.terms.game.format_at(self.text)
        around = unclaimed(self.text, claims, self.findings, judge.terms, judge.stretch)
        yield from (objection.as_problem(form) for objection in (*self._objections, *around))
        # Each claim in `[4](a) + [3](b) = [8](c)` may be right, and the sum still wrong.
        if "=" in self.story.shown and not any(finding.objection for finding in self.findings):
            shown = without_brackets(self.text, claims, partial(fill, book=judge.terms.book))
            for problem in wrong_sums(self.text, shown):
                yield replace(problem, severity=form.doubtful_claim, kind=ErrorKind.FORMAT)
