"""What a user of a released version has must keep working. See README.md in this folder."""

import hashlib
import json
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from released_interface import commands, json_keys, parameters, public_object
from support import page_texts, run

FROZEN = Path(__file__).parent / "v0.1.0"
DIGEST = "2b9686cc2826db9500a5e74069f83cc4f739cdae9895c222f153cc2eadd11a17"
INTERFACE = json.loads((FROZEN / "interface.json").read_text("utf-8"))

# For each game, the files to build and some words that each must print.
PRINTED = {
    "starter": {
        "rules.pdf": "Cooking a dish",
        "reference.pdf": "Will it be edible?",
        "character-sheet.pdf": "Dinner Rush",
        "cards.pdf": "Onion Soup",
        "kit.pdf": "Lemon Meringue",
    },
    "wild-cards-house": {"rules.pdf": "A side bet pays 2 chips, and a Joker counts 22."},
    "duel-house": {"rules.pdf": "Players start with 3 bennies and 5 bullets."},
    "grave-house": {"rules.pdf": "Lupe means to be aboard", "cards.pdf": "Cut and Run"},
    "whole-interface": {"rules.pdf": "The best hand is a Full House"},
}


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FROZEN, tmp_path / "user"))


def test_the_frozen_files_are_unchanged():
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(FROZEN).as_posix() for path in FROZEN.rglob("*") if path.is_file()):
        # Git may check text out with Windows line ends.
        digest.update(name.encode() + b"\0" + (FROZEN / name).read_bytes().replace(b"\r\n", b"\n") + b"\0")
    assert digest.hexdigest() == DIGEST, "undo the edit, and mend the change that called for it"


@pytest.mark.parametrize("game", [*PRINTED, "press-on"])
def test_a_game_passes_a_strict_check(game, users_folder):
    checked = run("check", game, "--strict", "--allow-python")
    assert checked.status == 0, checked.said


@pytest.mark.parametrize("game", PRINTED)
def test_a_game_builds(game, users_folder):
    files = [word for name in PRINTED[game] for word in ("--file", name)]
    built = run("build", game, "--allow-python", "--jobs", 1, *files)
    assert built.status == 0, built.said
    for name, words in PRINTED[game].items():
        assert words in " ".join(page_texts(Path("build", game, name)))


def test_the_api_script_of_the_manual_runs(users_folder, capsys):
    runpy.run_path("api.py")
    summary, *stale_claims = capsys.readouterr().out.splitlines()
    assert summary.startswith("Wild Cards True ")
    assert any("the rules say" in line for line in stale_claims)


def test_the_api_returns_what_was_documented(users_folder):
    runpy.run_path("api_results.py")
    assert "a 4 brings the pot to 9" in page_texts(Path("kits/press-on/rules.pdf"))[0]


def test_no_public_name_is_gone():
    for name in INTERFACE["names"]:
        assert public_object(name) is not None


@pytest.mark.parametrize("name", INTERFACE["signatures"])
def test_a_released_call_is_still_accepted(name):
    released = INTERFACE["signatures"][name]
    current = {facts["name"]: (n, facts) for n, facts in enumerate(parameters(public_object(name)))}
    for position, old in enumerate(released):
        new_position, new = current.pop(old["name"])
        assert new["kind"] in (old["kind"], "positional_or_keyword")
        assert new_position == position or not old["kind"].startswith("positional")
        assert old["required"] or not new["required"]
        assert "default" not in old or new.get("default") == old["default"]
    assert not [facts["name"] for _, facts in current.values() if facts["required"]]


def test_no_command_or_flag_is_gone():
    current = commands()
    for command, flags in INTERFACE["commands"].items():
        # An argument that took one value may come to take several.
        accepted = {*current[command], *(flag.removesuffix(" ...") for flag in current[command])}
        assert set(flags) <= accepted, command


@pytest.mark.parametrize("command", INTERFACE["json"])
def test_no_json_key_is_gone(command, users_folder):
    released, ran = INTERFACE["json"][command], run(*shlex.split(command))
    assert ran.status == released["status"], ran.said
    assert set(released["keys"]) <= json_keys(json.loads(ran.out))
