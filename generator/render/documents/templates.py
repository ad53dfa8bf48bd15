"""The templates and stylesheets of flowing pages: a game's own where it has them, else ours."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import jinja2
from markupsafe import Markup

from ....engine.source.errors import RuleError
from ....engine.source.places import Source, Text
from ...common import limits
from ...load.files import TEMPLATES, inside, note_input, read_source
from ...load.game import Game
from ..pieces.names import Record
from ..pieces.sandbox import Sandbox
from ..pieces.templates import BoxScope, CompiledTemplate, limit_length

OWN_FOLDER = "templates"


class _PageSandbox(Sandbox):
    """What it prints is escaped, unless it is HTML of our own making."""

    def __init__(self) -> None:
        super().__init__()
        self.autoescape = self.trim_blocks = self.lstrip_blocks = True

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.PAGE_TEMPLATE_STEPS:
            raise RuleError(f"this template passes the limit of {limits.PAGE_TEMPLATE_STEPS:,} steps")

    def _render(self, template: jinja2.Template, names: dict[str, Any]) -> str:
        parts, length = [], 0
        for part in template.generate(names):
            parts.append(part)
            if (length := length + len(part)) > limits.PAGE_TEMPLATE_CHARACTERS:
                raise RuleError(f"this passes the limit of {limits.PAGE_TEMPLATE_CHARACTERS:,} characters")
        return "".join(parts)


_SANDBOX = _PageSandbox()


class PageTemplates:
    def __init__(self, game: Game) -> None:
        self._folders, self._no_row = game.folders, Record({}, game.book)
        self._compiled: dict[str, CompiledTemplate] = {}

    def fill(self, name: str, /, **names: Any) -> Markup:
        """`name` is a path under `templates`."""
        if name not in self._compiled:
            source = next(self._own(name), None) or read_source(TEMPLATES / name, TEMPLATES)
            self._compiled[name] = _compiled(source.path, source.text, source.root)
        return self._run(self._compiled[name], names)

    def fill_every(self, name: str, /, **names: Any) -> list[Markup]:
        """For a file that adds to ours: that of each extended game, and then the game's own."""
        return [
            self._run(_compiled(source.path, source.text, source.root), names) for source in self._own(name)
        ][::-1]

    def compile_own(self) -> None:
        """Raises `RuleError` if a file that replaces one of ours cannot be read."""
        for ours in sorted((TEMPLATES / "documents").iterdir()):
            for source in self._own(f"documents/{ours.name}"):
                _compiled(source.path, source.text, source.root)

    def _own(self, name: str) -> Iterator[Source]:
        for folder in self._folders:
            path = folder / OWN_FOLDER / name
            note_input(path)
            if not inside(path, folder):
                raise RuleError(f'"{OWN_FOLDER}/{name}" leads outside the game\'s folder', hint="copy it in")
            if path.is_file():
                yield read_source(path, folder)

    def _run(self, compiled: CompiledTemplate, names: dict[str, Any]) -> Markup:
        _SANDBOX.steps = 0
        return Markup(compiled.run(BoxScope(self._no_row, {}, names)))


@lru_cache(maxsize=128)
def _compiled(path: str, text: str, root: str) -> CompiledTemplate:
    """The preview makes the pages after every save, and compiling would take a third of that time."""
    source = Source(path, text, root)
    limit_length(len(text), source.at())
    try:
        return _SANDBOX.prepare(text, Text.of(source), is_expression=False)
    except RuleError as error:
        line = getattr(error.__context__, "lineno", 1)
        raise RuleError(error.message, source.at(line), error.hint) from None
