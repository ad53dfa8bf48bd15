"""Where the results of `rulepress simulate` go: the terminal, as text, JSON or CSV, and a PDF."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from ..common.settings import Settings
from .common import show_json, show_problems

if TYPE_CHECKING:
    from ..load.game import Game
    from ..playtest.answers import Answer
    from ..playtest.report.model import BalanceReport
    from ..render.shared.kit import Kit, Rendered


class ResultsOutput(Struct, frozen=True):
    as_json: bool
    as_csv: bool
    pdf: Path | None
    paper: str

    def __post_init__(self) -> None:
        """A paper that is unknown is refused before anything is played."""
        _ = Settings(paper=self.paper).page

    def show_answers(self, game: Game, answers: list[Answer], seed: int) -> None:
        from ..playtest import forms

        if self.as_json:
            show_json(forms.as_json(answers, game.name, seed))
        elif self.as_csv:
            print(forms.as_csv(answers), end="")
        else:
            print(*map(forms.as_text, answers), sep="\n\n")
        if self.pdf:
            from ..render.documents.files import report_pdf

            _write(self.pdf, report_pdf(self._kit(game), answers, seed))

    def show_report(self, game: Game, report: BalanceReport) -> None:
        from ..playtest.report import forms

        if self.as_json:
            show_json(forms.report_as_json(report))
        elif self.as_csv:
            print(forms.report_as_csv(report), end="")
        else:
            print(forms.report_as_text(report, game))
        if self.pdf:
            from ..render.documents.balance_report import balance_report_pdf

            _write(self.pdf, balance_report_pdf(self._kit(game), report))

    def _kit(self, game: Game) -> Kit:
        from ..check.report import Report
        from ..render.shared.kit import Kit

        return Kit(game, Report(), Settings(paper=self.paper))


def _write(path: Path, rendered: Rendered) -> None:
    from ..write.folder import write_file

    show_problems(rendered.notices)
    write_file(path, rendered.data or b"")
