"""The pytest plug-in and the pre-commit hook."""

import re
import shlex
import subprocess
import sys

import yaml

from support import NIGHT_FERRY, ROOT, copy_game, edit, run


def pytest_in(folder, ini):
    (folder / "pytest.ini").write_text("[pytest]\n" + ini)
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:hypothesispytest", "-p", "no:xdist"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout


def test_each_example_is_a_test_even_outside_testpaths(tmp_path):
    line = edit(copy_game(NIGHT_FERRY, tmp_path) / "game.yaml", "[11](dice)", "[10](dice)")
    (tmp_path / "tests").mkdir()
    said = pytest_in(tmp_path, "testpaths = tests\nrulepress_games = night-ferry")
    assert "night-ferry/game.yaml::Just made it PASSED" in said
    assert "night-ferry/game.yaml::A bad night FAILED" in said
    assert f"game.yaml:{line}:22: error: the text says 10, the rules say 11" in said
    assert "1 failed, 5 passed" in said


def test_without_the_setting_nothing_is_collected_or_imported(tmp_path):
    copy_game(NIGHT_FERRY, tmp_path)
    heavy = "{'msgspec', 'yaml', 'numpy', 'rulepress.engine'}"
    (tmp_path / "test_it.py").write_text(
        f"import sys\ndef test_it():\n    assert 'rulepress.generator.testing' in sys.modules\n"
        f"    assert not {heavy} & set(sys.modules)\n"
    )
    said = pytest_in(tmp_path, "")
    assert "= 1 passed" in said, said


def test_the_hook_checks_the_game_whenever_one_of_its_files_changes(tmp_path, monkeypatch):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    program, *arguments = shlex.split(hook["entry"])
    assert (program, hook["pass_filenames"]) == ("rulepress", False)
    assert all(re.search(hook["files"], name) for name in ("game.yaml", "text/combat.md", "Cards.CSV"))
    monkeypatch.chdir(copy_game(NIGHT_FERRY, tmp_path))
    assert run(*arguments).status == 0
    edit(tmp_path / "night-ferry" / "game.yaml", "target: 8", "target: 9")
    assert run(*arguments).status == 1
