"""A game as a test file, and each of its examples as a test."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from ...engine.source.places import Place
from ..common.problems import GameError, Problem, exit_status
from ..load.folders import GAME_FILE
from ..load.game import load
from ..pipeline.checking import check_in_full


class Games:
    def __init__(self, config: pytest.Config) -> None:
        self.files = [(folder / GAME_FILE).resolve() for folder in config.getini("rulepress_games")]
        if absent := next((file for file in self.files if not file.is_file()), None):
            raise pytest.UsageError(f"rulepress_games: there is no {absent}")
        # A game outside `testpaths` would otherwise be passed over in silence.
        if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
            config.args += map(str, self.files)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> GameFile | None:
        if file_path.name == GAME_FILE and file_path.resolve() in self.files:
            return GameFile.from_parent(parent, path=file_path)
        return None


class GameFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            game = load(self.path.parent, allow_python=self.config.getini("rulepress_allow_python"))
        except GameError as error:
            yield Checked.from_parent(self, name="(rules and text)", problems=error.problems)
            return
        report = check_in_full(game, strict=self.config.getini("rulepress_strict"))
        for told in report.told:
            example = told.example
            yield Checked.from_parent(
                self, name=str(example.name), problems=told.problems, place=example.place
            )
        yield Checked.from_parent(self, name="(rules and text)", problems=report.other_problems)


class Checked(pytest.Item):
    def __init__(self, *, problems: Sequence[Problem], place: Place | None = None, **others: Any) -> None:
        super().__init__(**others)
        self.problems, self.place = problems, place

    def runtest(self) -> None:
        if exit_status(self.problems):
            pytest.fail("\n\n".join(map(str, self.problems)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        place = self.place
        return (
            (Path(place.file).absolute(), place.line - 1, self.name) if place else (self.path, 0, self.name)
        )
