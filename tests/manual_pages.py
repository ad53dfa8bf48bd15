"""Runs a page of the manual as it is written, in the current folder.

A fence with a file name after its language is written to that file.
A `console` fence is run: each line after a command must appear in its output, with `...` for anything.
A plain `yaml` fence is written as the game `example`, beside the files named so far, and is checked.
A picture under a `<!-- picture: {...} -->` comment is drawn by scripts/make_doc_pictures.py.
"""

import os
import re
import runpy
import shlex
import shutil
from pathlib import Path

import yaml

from support import HEADER, ROOT, run, write_game

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w*)[ \t]*(\S*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
PICTURE = re.compile(r"^<!-- picture: (\{.*?\}) -->\n+!\[[^\]]*\]\(([^)]+)\)", re.MULTILINE | re.DOTALL)
FENCE_OR_PICTURE = re.compile(f"{FENCE.pattern}|{PICTURE.pattern}", FENCE.flags)


def run_page(page, draw=None):
    """Calls `draw(png, **settings)` for each picture, once the fences above it have been run."""
    files = {}
    for _, language, name, body, settings, png in FENCE_OR_PICTURE.findall(page.read_text("utf-8")):
        if png and draw:
            draw(page.parent / png, **yaml.safe_load(settings))
        elif name:
            files[name] = body.encode()
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body, "utf-8")
            if name == "api.py":
                runpy.run_path(name)
        elif language == "console":
            run_session(body)
        elif language == "yaml":
            check_game(body, {name: data for name, data in files.items() if not name.endswith("game.yaml")})


def check_game(text, beside):
    shutil.rmtree("example", ignore_errors=True)
    game = write_game(Path("example"), text if "format:" in text else HEADER + text, beside)
    checked = run("check", game, "--strict")
    assert checked.status == 0, checked.said


def run_session(body):
    for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
        command, *expected = step.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        if program == "cd":
            os.chdir(arguments[0])
            continue
        assert program == "rulepress", f"put `{command}` in a plain sh fence"
        ran = run(*arguments)
        said = " ".join(ran.said.split())
        for line in expected:
            pattern = ".*".join(re.escape(" ".join(piece.split())) for piece in line.split("..."))
            assert re.search(pattern, said), f"{command} did not print {line!r}:\n{ran.said}"
        assert ran.status == 0 or any("error" in line for line in expected), ran.said
