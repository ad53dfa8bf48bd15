"""The live preview: files are watched, rebuilders rebuild what changed, and a browser shows the preview."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import watchfiles

from ..common.settings import Settings
from ..load.files import BUNDLED, TEMPLATES
from .preview_state import PreviewState
from .rebuilders import Rebuilder
from .server import serving
from .work import RebuildJob

_QUIET_MS = 20
"""An editor saves in several steps. This long without another, it has finished."""
_TICK_MS = 100


@dataclass(frozen=True)
class Preview:
    url: str
    folder: Path
    scratch: Path
    rebuilders: list[Rebuilder]

    def follow(self) -> None:
        """Rebuilds after each save, until interrupted."""
        kits = self.folder.resolve() / "build"
        saves = watchfiles.watch(
            self.folder.resolve(),
            TEMPLATES,
            BUNDLED,
            watch_filter=watchfiles.DefaultFilter(ignore_paths=[kits / self.folder.name, self.scratch]),
            step=_QUIET_MS,
            rust_timeout=_TICK_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        # The first build waits for the first tick, so that no save can slip in before the watching starts.
        for tick, changes in enumerate(saves):
            if changes or tick == 0:
                for rebuilder in self.rebuilders:
                    rebuilder.ask()


@contextmanager
def previewing(folder: Path, settings: Settings, port: int | None, allow_python: bool) -> Iterator[Preview]:
    """Builds in a scratch folder, and leaves the game's own `build` alone."""
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 (a link keeps the name it was given)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rulepress-")))
        preview = PreviewState(folder.name)
        url = stack.enter_context(serving(preview, port))
        jobs = [
            RebuildJob(folder, allow_python, settings, scratch / str(n), is_quick=n == 0) for n in range(2)
        ]
        yield Preview(url, folder, scratch, [stack.enter_context(Rebuilder(job, preview)) for job in jobs])
