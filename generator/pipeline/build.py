"""A build: check each game, render the outputs whose inputs changed, and write them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError
from ..check.report import Report
from ..common.problems import GameError, Problem, Problems, exit_status, in_order, notice
from ..common.progress import announcing
from ..common.settings import Settings
from ..common.workers import workers
from ..load.game import Game
from ..load.game_handle import GameHandle, handle_for
from ..load.key_reads import outline
from ..render.shared.kit import Unavailable
from ..write.folder import write_files
from ..write.manifest import (
    MANIFEST,
    OutputRecord,
    digest,
    digests_of,
    manifest_bytes,
    program_version,
    read_manifest,
    remove_outdated,
)
from .checking import check_for_build
from .outputs import OUTPUTS, Output
from .rendering import RenderJob, RenderResult


@dataclass(frozen=True)
class Built:
    """The result of building one game."""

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
    report: Report | None = None,
    shows_progress: bool = False,
) -> list[Built]:
    """Builds each game into a folder of its name in `out`.

    `only` names the outputs to bring up to date, leaving the others as they are. `report` is used
    instead of checking the game, when one game is built an output at a time.
    """
    with ExitStack() as stack:
        builds = []
        for game in games:
            handle = stack.enter_context(handle_for(game))
            with announcing(f"Checking {game.name}", is_wanted=shows_progress):
                checked = report or check_for_build(game, strict=strict)
            builds.append(_KitBuild(handle, out / game.name, settings, only, checked))
        due = [(build, output) for build in builds for output in build.due(joins=False)]
        pool = stack.enter_context(workers(min(jobs, len(due))))
        # The long jobs go first, so that the cores finish together.
        for build, output in sorted(due, key=lambda job: not job[1].is_slow):
            build.start(pool, output, shows_progress)
        for build in builds:
            build.collect()
            for output in build.due(joins=True):
                build.start(pool, output, shows_progress)
        for build in builds:
            build.collect()
    return [build.finish() for build in builds]


class _KitBuild:
    """One game's build. Nothing reaches the disk until `finish`."""

    def __init__(
        self, handle: GameHandle, folder: Path, settings: Settings, only: Collection[str], report: Report
    ) -> None:
        self.handle, self.game, self.folder, self.settings = handle, handle.game(), folder, settings
        self.problems = Problems(report.problems)
        self.stopped = report.exit_status > settings.draft
        self.is_partial = False
        """An output could not be made on this machine. The others are still written."""
        self.before = read_manifest(folder)
        wanted = [output for output in OUTPUTS if output.wanted(self.game, settings)]
        self.outputs = [output for output in wanted if not only or output.name in only]
        self.now = {
            o.name: self.before[o.name] for o in wanted if o not in self.outputs and o.name in self.before
        }
        self.pending: list[tuple[Output, Future[RenderResult]]] = []
        self.data: dict[str, bytes] = {}
        self.shared_digest = _shared_digest(self.game, settings)

    def due(self, *, joins: bool) -> list[Output]:
        """The outputs that must be rendered. Those that are up to date are kept, with their notices."""
        if self.stopped or (joins and self.is_partial):
            return []
        for output in self.outputs:
            record = self.before.get(output.name)
            is_new = output.joins == joins and output.name not in self.now
            if is_new and record and record.is_current(self._digest(output, record.keys), self.folder):
                self.now[output.name] = record
                self.problems += map(notice, record.notices)
        return [output for output in self.outputs if output.joins == joins and output.name not in self.now]

    def start(self, pool: Executor, output: Output, shows_progress: bool) -> None:
        files = {name: self._read(name) for name in self._parts()} if output.joins else {}
        known = {key: found for record in self.before.values() for key, found in record.simulations.items()}
        job = RenderJob(self.handle, self.settings, output.name, self.folder, files, known, shows_progress)
        self.pending.append((output, pool.submit(job.run)))

    def collect(self) -> None:
        """Waits for the outputs that have been started."""
        while self.pending:
            output, future = self.pending.pop(0)
            try:
                self._keep(output, future.result())
            except Unavailable as error:
                self.problems.append(Problem.of(error))
                self.is_partial = True
            except (RuleError, GameError) as error:
                self.problems += error.problems if isinstance(error, GameError) else [Problem.of(error)]
                self.stopped = True

    def finish(self) -> Built:
        """Writes what was rendered, unless the build was stopped."""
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

    def _keep(self, output: Output, result: RenderResult) -> None:
        rendered = result.rendered
        files = {**({} if rendered.data is None else {output.name: rendered.data}), **rendered.extras}
        self.data |= files
        self.problems += rendered.notices
        self.now[output.name] = OutputRecord(
            self._digest(output, result.keys),
            result.inputs,
            {name: digest(data) for name, data in files.items()},
            tuple(f"{n.message} ({n.place})" if n.place else n.message for n in rendered.notices),
            result.keys,
            result.simulations,
        )

    def _parts(self) -> dict[str, str]:
        """The finished files that a joined output is made from, with their digests."""
        records = [(output.name, self.now.get(output.name)) for output in OUTPUTS if not output.joins]
        return {name: record.files[name] for name, record in records if record and name in record.files}

    def _read(self, name: str) -> bytes:
        return self.data[name] if name in self.data else (self.folder / name).read_bytes()

    def _digest(self, output: Output, keys: Iterable[str]) -> str:
        """A digest of what an output is made from, given the top-level keys that its renderer reads.

        A renderer that finds those keys unchanged takes the same path, and so reads no others.
        """
        own = [(key, outline(self.game.written.find(key))) for key in keys]
        return digest(self.shared_digest, own, self._parts() if output.joins else None)


def _shared_digest(game: Game, settings: Settings) -> str:
    """A digest of what every output depends on, besides the game's top-level keys."""
    files = digests_of({*game.other_inputs, *game.plugin_files})
    changed = outline(Fields(game.changed.items()))
    return digest(program_version(), settings, game.folders, files, changed, game.differences)
