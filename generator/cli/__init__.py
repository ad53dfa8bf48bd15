"""The `rulepress` command. Each subcommand is a module here, and imports what is heavy only when it runs."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from ...engine.source.errors import RuleError
from ..common.problems import GameError, Problem, exit_status
from .common import show_problems

_NO_ROOM = (errno.ENOSPC, errno.EFBIG)

_COMMANDS = {
    "new": "new",
    "build": "build",
    "check": "check",
    "watch": "watch",
    "audit": "audit",
    "upgrade": "upgrade",
    "odds": "odds",
    "roll": "roll",
    "simulate": "simulate",
    "play": "play",
    "cards": "cards",
    "calibrate": "cards",
    "schema": "new",
    "doctor": "doctor",
}
"""Each with its module."""


def _app(asked: str) -> typer.Typer:
    """With only the command that is asked for, if it is one: the others would slow its start."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_rulepress)
    for name in [asked] if asked in _COMMANDS else _COMMANDS:
        app.command()(getattr(import_module(f".{_COMMANDS[name]}", __name__), name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"rulepress {version('rulepress')}")
        raise typer.Exit


def _rulepress(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turns a game written in YAML into a print-and-play kit, and checks every worked example."""


def _tune_for_a_short_life() -> None:
    """Most of what a command makes lasts until it ends, and nothing here multiplies large matrices."""
    gc.set_threshold(700_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main(arguments: list[str] | None = None) -> None:
    """Exit status: 0 fine, 1 a claim is wrong, 2 the content or the call is unusable."""
    _tune_for_a_short_life()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rulepress-plain")
    try:
        _app(next(iter(sys.argv[1:] if arguments is None else arguments), ""))(
            arguments, prog_name="rulepress"
        )
    except (RuleError, GameError) as error:
        problems = error.problems if isinstance(error, GameError) else [Problem.of(error)]
        show_problems(problems)
        sys.exit(exit_status(problems))
    except KeyboardInterrupt:
        sys.exit(130)  # as Typer does, once it has started
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        # Such as a full disk under the temporary files of a library.
        where = f": {error.filename}" if error.filename else ""
        hint = "free some space, in the temporary folder too" if error.errno in _NO_ROOM else ""
        show_problems([Problem(f"{error.strerror or error}{where}", hint=hint)])
        sys.exit(2)
