"""`rulepress watch`."""

from __future__ import annotations

import os
import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from ..common.settings import Settings
from .common import AllowPython
from .printing import Paper


def watch(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[GAME]", help="A folder, Markdown file or bundled game; else this folder."),
    ] = None,
    paper: Paper = "letter",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port; a free one unless given.")
    ] = None,
    browse: Annotated[bool, typer.Option("--open/--no-open", help="Open it in your browser.")] = True,
    allow_python: AllowPython = False,
) -> None:
    """Show the pages as they will print, and refresh them whenever you save."""
    import webbrowser

    from ..load.folders import find_game
    from ..watch import previewing

    settings = Settings(paper=paper)
    _ = settings.page  # an unknown paper is refused before any work is done
    with suppress(KeyboardInterrupt), previewing(find_game(game), settings, port, allow_python) as preview:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"The pages are at {preview.url}\nPress Ctrl-C to stop.", flush=True)
        if browse and _has_a_screen():
            webbrowser.open(preview.url)
        preview.follow()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    has_display = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ))
    return sys.stdout.isatty() and has_display
