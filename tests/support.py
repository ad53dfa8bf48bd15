"""What tests share: small games on the disk, and the command line without a new process."""

import io
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from rulepress.generator.cli import main

ROOT = Path(__file__).parent.parent
NIGHT_FERRY = ROOT / "tests" / "games" / "night-ferry"
HEADER = "format: 1\ntitle: Test\n"
INTERRUPTIBLE_COMMAND = [
    sys.executable,
    "-c",
    # A shell's background job ignores Ctrl-C, and so would a process that it starts.
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    "from rulepress.generator.cli import main; main()",
]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        return self.out + self.err


def run(*arguments):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return Ran(status, out.getvalue(), err.getvalue())


def write_game(folder, yaml, files=None):
    """A game of `yaml`, under a two-line header unless it states its own format."""
    yaml = dedent(yaml).lstrip("\n")
    for name, text in {"game.yaml": yaml if "format:" in yaml else HEADER + yaml, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return folder


def copy_game(game, folder):
    """A copy to edit, of a bundled game or a folder."""
    source = game if isinstance(game, Path) else ROOT / "content" / game
    return shutil.copytree(source, folder / source.name)


def edit(path, old, new):
    """Replaces the first `old`, and returns its line number."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def page_texts(pdf):
    """Each page's text, with its spaces evened out."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
