"""A build: check each game, render the outputs whose inputs changed, and write them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ..check.report import Report, check
from ..common.problems import GameError, Problem, Problems, exit_status, in_order, notice
from ..common.settings import Settings
from ..common.workers import workers
from ..load.files import recording_inputs
from ..load.game import Game
from ..load.game_handle import GameHandle, handle_for
from ..render.shared.kit import Kit, Rendered, Unavailable
from ..write.folder import write_files
from ..write.manifest import (
    MANIFEST,
    Made,
    digest,
    digests_of,
    manifest_bytes,
    program_version,
    read_manifest,
    remove_outdated,
)
from .outputs import OUTPUTS, Output

_reports: WeakKeyDictionary[Game, Report] = WeakKeyDictionary()
"""A forked worker finds a game's report here; any other checks the game again."""


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[Path, ...] = ()
    """The kit as it now stands. Empty if the build was stopped."""
    problems: tuple[Problem, ...] = ()
    fresh: tuple[Path, ...] = ()
    """Those of `files` that had to be made anew."""

    @property
    def exit_status(self) -> int:
        return exit_status(self.problems)

    @property
    def ok(self) -> bool:
        return self.exit_status == 0


def build_kits(
    games: Sequence[Game],
    out: Path,
    settings: Settings,
    *,
    strict: bool = False,
    only: Collection[str] = (),
    jobs: int = 1,
    done: Callable[[str], None] = lambda name: None,
    report: Report | None = None,
) -> list[Built]:
    """`only` names the outputs to bring up to date, leaving the others as they are.

    `report` stands in for the check, when one game is built an output at a time.
    """
    with ExitStack() as stack:
        handles = [stack.enter_context(handle_for(game)) for game in games]
        runs = [_Run(handle, out / handle.folder.name, settings, strict, only, report) for handle in handles]
        due = [(run, output) for run in runs for output in run.due(joins=False)]
        pool = stack.enter_context(workers(min(jobs, len(due))))
        # The long jobs go first, so that the cores finish together.
        for run, output in sorted(due, key=lambda job: not job[1].is_slow):
            run.start(pool, output)
        for run in runs:
            run.collect(done)
            for output in run.due(joins=True):
                run.start(pool, output)
        for run in runs:
            run.collect(done)
    return [run.finish() for run in runs]


@dataclass(frozen=True)
class _Order:
    """What a worker needs to make one output."""

    handle: GameHandle
    settings: Settings
    output: str
    out: Path
    files: Mapping[str, bytes] = field(default_factory=dict)

    def fill(self) -> tuple[Rendered, dict[str, str]]:
        game = self.handle.game()
        if game not in _reports:
            _reports[game] = check(game)
        output = next(output for output in OUTPUTS if output.name == self.output)
        with recording_inputs() as inputs:
            rendered = output.render(
                Kit(game, _reports[game], self.settings, files=self.files, folder=self.out)
            )
        return rendered, digests_of(inputs)


class _Run:
    """One game's build."""

    def __init__(
        self,
        handle: GameHandle,
        folder: Path,
        settings: Settings,
        strict: bool,
        only: Collection[str],
        report: Report | None,
    ) -> None:
        self.handle, game = handle, handle.game()
        _reports[game] = report or check(game, strict=strict)
        self.kit = Kit(game, _reports[game], settings)
        self.folder = folder
        self.problems = Problems(self.kit.report.problems)
        self.stopped = self.kit.report.exit_status > settings.draft
        self.is_partial = False
        self.before = read_manifest(folder)
        wanted = [output for output in OUTPUTS if output.wanted(game, settings)]
        self.outputs = [output for output in wanted if not only or output.name in only]
        self.now = {
            o.name: self.before[o.name] for o in wanted if o not in self.outputs and o.name in self.before
        }
        self.pending: list[tuple[Output, Future[tuple[Rendered, dict[str, str]]]]] = []
        self.data: dict[str, bytes] = {}
        self.common = _common_key(game, settings)

    def due(self, *, joins: bool) -> list[Output]:
        if self.stopped or (joins and self.is_partial):
            return []
        for output in self.outputs:
            made = self.before.get(output.name)
            is_new = output.joins == joins and output.name not in self.now
            if is_new and made and made.stands(self._key(output), self.folder):
                self.now[output.name] = made
                self.problems += map(notice, made.notices)
        return [output for output in self.outputs if output.joins == joins and output.name not in self.now]

    def start(self, pool: Executor, output: Output) -> None:
        files = {name: self._read(name) for name in self._parts()} if output.joins else {}
        order = _Order(self.handle, self.kit.settings, output.name, self.folder, files)
        self.pending.append((output, pool.submit(order.fill)))

    def collect(self, done: Callable[[str], None]) -> None:
        while self.pending:
            output, future = self.pending.pop(0)
            try:
                self._keep(output, *future.result())
            except Unavailable as error:
                self.problems.append(Problem.of(error))
                self.is_partial = True
            except (RuleError, GameError) as error:
                self.problems += error.problems if isinstance(error, GameError) else [Problem.of(error)]
                self.stopped = True
            done(f"{self.folder.name}/{output.name}")

    def finish(self) -> Built:
        if self.is_partial:
            self.now = self.before | self.now
        if not self.stopped and not self.outputs:
            self.problems.append(
                notice("this game has nothing to print", hint="give it `sections` or `cards`")
            )
        elif not self.stopped:
            try:
                if self.data or self.now != self.before:
                    write_files(self.folder, {**self.data, MANIFEST: manifest_bytes(self.now)})
                    remove_outdated(self.folder, self.before, self.now)
            except RuleError as error:
                self.problems.append(Problem.of(error))
            else:
                names = [name for o in self.outputs if o.name in self.now for name in self.now[o.name].files]
                files, fresh = (tuple(self.folder / name for name in some) for some in (names, self.data))
                return Built(self.folder, files, in_order(self.problems), fresh)
        return Built(self.folder, problems=in_order(self.problems))

    def _keep(self, output: Output, rendered: Rendered, inputs: dict[str, str]) -> None:
        files = {**({} if rendered.data is None else {output.name: rendered.data}), **rendered.extras}
        self.data |= files
        self.problems += rendered.notices
        notices = tuple(f"{n.message} ({n.place})" if n.place else n.message for n in rendered.notices)
        digests = {name: digest(data) for name, data in files.items()}
        self.now[output.name] = Made(self._key(output), inputs, digests, notices)

    def _parts(self) -> dict[str, str]:
        """The finished files that a joined output is made from, with their digests."""
        made = [(output.name, self.now.get(output.name)) for output in OUTPUTS if not output.joins]
        return {name: one.files[name] for name, one in made if one and name in one.files}

    def _read(self, name: str) -> bytes:
        return self.data[name] if name in self.data else (self.folder / name).read_bytes()

    def _key(self, output: Output) -> str:
        written = self.kit.game.written
        keys = output.keys if any(map(written.find, output.keys)) else output.otherwise
        own = [(key, _outline(written.find(key))) for key in keys]
        return digest(self.common, own, self._parts() if output.joins else None)


def _common_key(game: Game, settings: Settings) -> str:
    """A digest of what every output depends on. The game's own YAML and Markdown count key by key."""
    owned = {folded(key) for output in OUTPUTS for key in output.keys}
    shared = [(key, _outline(entry)) for key, entry in game.written.items() if folded(key) not in owned]
    files = digests_of({*game.other_inputs, *plugin_files(game)})
    return digest(program_version(), settings, shared, files, _outline(Fields(game.changed.items())))


def plugin_files(game: Game) -> set[Path]:
    plugged = [*game.plugin.rules.values(), *game.plugin.functions.values()]
    modules = {getattr(sys.modules.get(thing.__module__), "__file__", None) for thing in plugged}
    return {Path(module).absolute() for module in modules if module}


def _outline(entry: Entry | None) -> object:
    if isinstance(entry, Fields):
        return [(str(key), _outline(inner)) for key, inner in entry.items()]
    if isinstance(entry, Items):
        return tuple(map(_outline, entry))
    return entry and (str(entry), entry.style, entry.place and entry.place.source.root)
