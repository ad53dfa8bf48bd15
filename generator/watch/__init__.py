"""The live preview: files are watched, rebuilders rebuild what changed, and a browser shows the preview."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import watchfiles
from msgspec import Struct

from ..common.settings import Settings
from ..load.files import BUNDLED, TEMPLATES
from ..load.folders import name_of_game
from .preview_state import PreviewState
from .rebuilders import Rebuilder
from .server import serving
from .work import RebuildJob

_QUIET_MS = 20
"""An editor saves in several steps. This long without another, it has finished."""
_TICK_MS = 100


class Preview(Struct, frozen=True):
    url: str
    folder: Path
    scratch: Path
    rebuilders: list[Rebuilder]

    def follow(self) -> None:
        """Rebuilds after each save, until interrupted. The game's folder may be deleted and put back."""
        while True:
            with suppress(FileNotFoundError):
                self._follow_until_replaced()
            self._rebuild()
            while not self.folder.exists():
                time.sleep(_TICK_MS / 1000)

    def _follow_until_replaced(self) -> None:
        """The system watches one folder, and not another that later takes its name."""
        root = self.folder.resolve()
        watched = root.stat()
        saves = watchfiles.watch(
            root,
            TEMPLATES,
            BUNDLED,
            watch_filter=watchfiles.DefaultFilter(
                ignore_paths=[root / "build" / self.rebuilders[0].job.name, self.scratch]
            ),
            step=_QUIET_MS,
            rust_timeout=_TICK_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        # The first build waits for the first tick, so that no save can slip in before the watching starts.
        for tick, changes in enumerate(saves):
            # A new folder may get the old one's number on the disk, so its deletion counts too.
            if (watchfiles.Change.deleted, str(root)) in changes or not os.path.samestat(
                watched, root.stat()
            ):
                return
            if changes or tick == 0:
                self._rebuild()

    def _rebuild(self) -> None:
        for rebuilder in self.rebuilders:
            rebuilder.ask()


@contextmanager
def previewing(path: Path, settings: Settings, port: int | None, allow_python: bool) -> Iterator[Preview]:
    """Builds in a scratch folder, and leaves the game's own `build` alone. It changes the current folder."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps the name it was given)
    folder, name = path.parent if path.is_file() else path, name_of_game(path)
    os.chdir(folder.anchor)  # The current folder may be the game's, which may be deleted.
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rulepress-")))
        preview = PreviewState(name)
        url = stack.enter_context(serving(preview, port))
        jobs = [
            RebuildJob(path, name, allow_python, settings, scratch / str(n), is_quick=n == 0)
            for n in range(2)
        ]
        yield Preview(url, folder, scratch, [stack.enter_context(Rebuilder(job, preview)) for job in jobs])
