"""A build: what it redoes, and what it must never lose."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rulepress.generator import build, load
from rulepress.generator.common import progress
from rulepress.generator.common.settings import Settings
from rulepress.generator.pipeline.build import build_kits
from rulepress.generator.pipeline.outputs import Output
from rulepress.generator.write import folder as writing
from rulepress.generator.write.manifest import MANIFEST
from support import edit, page_texts, run, write_game

GAME = """
    values: {price: 3}
    rules: {r: {steps: {a: price + 1}}}
    examples: [{rule: r, text: '[4](a)'}]
    cards: [{file: deck.csv}]
    tokens: [{rows: [{title: Coin}]}]
"""
RULE = "rules: {r: {steps: {a: d6}}}"
COMMAND = [sys.executable, "-c", "from rulepress.generator.cli import main; main()"]


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "shop", GAME, {"deck.csv": "title,text\nRope,Costs {{ price }}\n"})


def pieces(game, out, **settings):
    (built,) = build_kits([load(game)], out, Settings(**settings), only=["cards.pdf", "table.pdf"])
    return built


def on_disk(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fresh(built):
    return sorted(path.name for path in built.fresh)


def test_only_outputs_whose_inputs_changed_are_made_again(game, tmp_path):
    assert fresh(pieces(game, tmp_path / "out")) == ["cards.pdf", "table.pdf"]
    assert fresh(pieces(game, tmp_path / "out")) == []
    edit(game / "deck.csv", "Rope", "Lamp")
    assert fresh(pieces(game, tmp_path / "out")) == ["cards.pdf"]
    edit(game / "game.yaml", "Coin", "Ingot")
    assert fresh(pieces(game, tmp_path / "out")) == ["table.pdf"]
    assert fresh(pieces(game, tmp_path / "out", paper="a4")) == ["cards.pdf", "table.pdf"]


def test_a_wrong_example_leaves_the_last_kit_and_a_draft_shows_the_new_value(game, tmp_path):
    kit = pieces(game, tmp_path / "out").folder
    before = on_disk(kit)
    edit(game / "game.yaml", "price: 3", "price: 5")
    assert (pieces(game, tmp_path / "out").exit_status, on_disk(kit)) == (1, before)
    assert pieces(game, tmp_path / "out", draft=True).exit_status == 1
    assert all(words in page_texts(kit / "cards.pdf")[0].title() for words in ("Costs 5", "Draft"))


def test_one_failing_output_replaces_nothing(game, tmp_path):
    kit = pieces(game, tmp_path / "out").folder
    before = on_disk(kit)
    edit(game / "game.yaml", "Coin", "Ingot")
    edit(game / "deck.csv", "Costs", "far too long " * 400)
    assert (pieces(game, tmp_path / "out").exit_status, on_disk(kit)) == (2, before)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_ctrl_c_leaves_the_last_kit_whole(failure, game, tmp_path, monkeypatch):
    kit = pieces(game, tmp_path / "out").folder
    before, written = on_disk(kit), []

    def write_then_fail(path, data):
        path.write_bytes(data[:100] if written else data)
        written.append(path)
        if len(written) > 1:
            raise failure

    monkeypatch.setattr(writing, "_write", write_then_fail)
    ran = run(
        "build",
        game,
        "--out",
        tmp_path / "out",
        "--paper",
        "a4",
        "--file",
        "cards.pdf",
        "--file",
        "table.pdf",
        "--jobs",
        1,
    )
    assert (ran.status in (2, 130), on_disk(kit)) == (True, before)


@pytest.mark.parametrize("is_new", [False, True], ids=["an earlier file is replaced", "or is new"])
def test_a_file_that_is_open_elsewhere_leaves_the_old_kit_whole(is_new, game, tmp_path, monkeypatch):
    kit = pieces(game, tmp_path / "out").folder
    if is_new:
        (kit / "cards.pdf").unlink()
    before, replace = on_disk(kit), Path.replace

    def replace_as_windows_does(path, target):
        if target.name == "table.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    (problem,) = pieces(game, tmp_path / "out", paper="a4").problems
    assert "if table.pdf is open in another program, close it" in problem.hint
    assert on_disk(kit) == before


def test_a_slow_step_is_named_while_it_runs(game, tmp_path, monkeypatch):
    render = Output.render

    def render_once_announced(output, kit):
        deadline = time.monotonic() + 30
        while "Making" not in sys.stderr.getvalue() and time.monotonic() < deadline:
            time.sleep(0.01)
        return render(output, kit)

    monkeypatch.setattr(progress, "STEP_SECONDS_IN_A_LOG", 0.05)
    monkeypatch.setattr(Output, "render", render_once_announced)
    ran = run("build", game, "--out", tmp_path / "out", "--file", "cards.pdf", "--jobs", 1)
    assert (ran.status, "Making shop/cards.pdf (" in ran.err) == (0, True)


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"cards.pdf": 1}', b'{"cards.pdf": {"key": 1}}'])
def test_a_damaged_cache_or_pdf_is_made_again(damage, game, tmp_path):
    kit = pieces(game, tmp_path / "out").folder
    before = on_disk(kit)
    for name in (MANIFEST, "cards.pdf"):
        (kit / name).write_bytes(damage)
        assert (pieces(game, tmp_path / "out").ok, on_disk(kit)) == (True, before)


def test_a_build_removes_only_what_it_wrote(game, tmp_path):
    kit = pieces(game, tmp_path / "out").folder
    (kit / "notes.pdf").write_text("mine")
    (kit / "cards.pdf").write_text("filled in by hand")
    (tmp_path / "out" / "outside.txt").write_bytes((kit / "table.pdf").read_bytes())
    manifest = json.loads((kit / MANIFEST).read_text())
    manifest["table.pdf"]["files"]["../outside.txt"] = manifest["table.pdf"]["files"]["table.pdf"]
    (kit / MANIFEST).write_text(json.dumps(manifest))
    write_game(game, "sheets: [{title: Hero}]")
    assert build(game, tmp_path / "out").ok
    assert {"notes.pdf", "cards.pdf", "character-sheet.pdf"} <= set(on_disk(kit))
    assert "table.pdf" not in on_disk(kit)
    assert (tmp_path / "out" / "outside.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="uses signals")
def test_builds_at_once_and_a_killed_one_leave_whole_files(game, tmp_path):
    command = [
        *COMMAND,
        "build",
        game,
        "--out",
        tmp_path / "out",
        "--file",
        "cards.pdf",
        "--file",
        "table.pdf",
    ]
    killed = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    (tmp_path / "out" / "shop" / ".rulepress-writing-left").mkdir(parents=True)
    builds = [
        subprocess.Popen([*command, "--paper", paper], stdout=subprocess.DEVNULL)
        for paper in ("a4", "letter")
    ]
    killed.send_signal(signal.SIGKILL)
    assert [process.wait() for process in (*builds, killed)] == [0, 0, -signal.SIGKILL]
    assert sorted(on_disk(tmp_path / "out" / "shop")) == [MANIFEST, "cards.pdf", "table.pdf"]
    assert "Rope" in page_texts(tmp_path / "out" / "shop" / "cards.pdf")[0].title()


def test_check_imports_no_pdf_library():
    code = (
        "import sys; from rulepress.generator.cli import main\n"
        "try: main(['check', '--all', '--strict'])\n"
        "finally: print(sorted({'weasyprint', 'reportlab', 'pikepdf', 'pypdfium2'} & set(sys.modules)))"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (0, "[]"), ran.stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_terminal_that_is_not_utf8_gets_the_nearest_letters(encoding):
    command = [*COMMAND, "roll", "card", "--given", "card=10♥"]
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (ran.returncode, b"(card): 10H" in ran.stdout) == (0, True), ran.stderr


@pytest.mark.parametrize(
    ("reference", "remade"),
    [("reference: [{title: Odds, text: Few.}]", ["rules.pdf"]), ("", ["reference.pdf", "rules.pdf"])],
)
def test_the_reference_follows_the_rules_text_only_when_it_is_made_from_it(reference, remade, tmp_path):
    game = write_game(tmp_path / "game", f"{RULE}\nsections: [{{title: Old}}]\n{reference}")
    build(game, tmp_path / "out")
    edit(game / "game.yaml", "Old", "New")
    assert fresh(build(game, tmp_path / "out")) == ["kit.pdf", *remade]
