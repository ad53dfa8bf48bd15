"""The manual's YAML, Python and commands are run as written.

A fence with a file name after its language is written into the page's scratch folder.
A `console` fence is run there: each line after a command must appear in its output, with `...` for anything.
A plain `yaml` fence is checked as a game.
"""

import os
import re
import runpy
import shlex

import pytest

from support import HEADER, ROOT, run, write_game

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w*)[ \t]*(\S*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([\w./-]+\.(?:md|png))(?:#([\w-]+))?\)")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_runs_as_written(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    assert text.startswith("# ")
    files = {}
    for n, (_, language, name, body) in enumerate(FENCE.findall(text)):
        if name:
            files[name] = body.encode()
            write_file(name, body)
            if name == "api.py":
                runpy.run_path(name)
        elif language == "console":
            run_session(body)
        elif language == "yaml":
            beside = {name: data for name, data in files.items() if not name.endswith("game.yaml")}
            game = write_game(tmp_path / f".fence-{n}", body if "format:" in body else HEADER + body, beside)
            checked = run("check", game, "--strict")
            assert checked.status == 0, checked.said


def write_file(name, body):
    path = ROOT.cwd() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(body, "utf-8")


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text("utf-8")))
    for target, anchor in LINK.findall(prose):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", (page.parent / target).read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], anchor
