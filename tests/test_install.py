"""The package as a stranger gets it: built from the tracked files, and run far from the checkout."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest

from support import ROOT, page_texts, run

PARTS = ("content", "engine", "generator", "templates")
EVERY_COMMAND = ROOT / "scripts" / "every_command.py"
OFFLINE = """
import sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit(f"tried the network: {arguments}")
sys.addaudithook(refuse)
import runpy
import rulepress.generator.cli as cli
assert cli.__file__.startswith(sys.argv.pop(1)), cli.__file__
runpy.run_module("rulepress", run_name="__main__")
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for part in PARTS:
        shutil.copytree(ROOT / part, source / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "scripts" / "launcher", source / "scripts" / "launcher")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation"],
        cwd=source,
        check=True,
        capture_output=True,
    )
    return zipfile.ZipFile(next((source / "dist").glob("*.whl")))


def test_the_wheel_is_one_package_and_works_from_an_empty_folder(wheel, tmp_path):
    files = {
        f"rulepress/{path.relative_to(ROOT).as_posix()}"
        for part in PARTS
        for path in (ROOT / part).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == {
        *files,
        "rulepress/__main__.py",
    }

    installed, empty = tmp_path / "installed", tmp_path / "empty"
    wheel.extractall(installed)
    empty.mkdir()
    # Without `site`, the editable install's hook is never loaded, but its dependencies are still at hand.
    packages = [folder for folder in sys.path if folder.endswith("site-packages")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(installed), *packages])}
    rulepress = [sys.executable, "-S", "-c", OFFLINE, installed]
    ran = subprocess.run(
        [sys.executable, EVERY_COMMAND, *rulepress], cwd=empty, env=environment, capture_output=True
    )
    assert ran.returncode == 0, (ran.stdout + ran.stderr).decode(errors="replace")
    assert "A chapter" in " ".join(page_texts(empty / "build" / "book" / "rules.pdf"))


def test_the_list_of_commands_is_whole():
    listed = {command.split()[0] for command in runpy.run_path(str(EVERY_COMMAND))["COMMANDS"]}
    assert listed == set(re.findall(r"^  (\w+) ", run("--help").out.partition("Commands:")[2], re.MULTILINE))
