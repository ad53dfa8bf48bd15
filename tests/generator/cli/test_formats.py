"""`check --format junit` and `--format github`."""

from xml.etree import ElementTree

from support import NIGHT_FERRY, copy_game, edit, run, write_game


def test_junit_has_a_case_for_each_example(tmp_path):
    game = copy_game(NIGHT_FERRY, tmp_path)
    line = edit(game / "game.yaml", "[11](dice)", "[10](dice)")
    edit(game / "game.yaml", "A bad night", '"<Bad> & \\"♠\\" \\x01"')
    ran = run("check", game, write_game(tmp_path / "broken", "valuez: 1"), "--format", "junit")
    root = ElementTree.fromstring(ran.out)
    assert ran.status == 2
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["6", "1", "1"]
    (failed,) = root.findall(".//testcase[failure]")
    assert failed.get("name") == '<Bad> & "♠" ?'
    assert f"game.yaml:{line}:" in failed[0].text
    assert 'unknown key "valuez"' in root.find("testsuite[2]/testcase/error").get("message")


def test_github_annotations_are_escaped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = copy_game(NIGHT_FERRY, tmp_path).rename("a,b")
    line = edit(game / "game.yaml", "58%", "59%")
    edit(game / "game.yaml", "so both row on", "so the two row on")
    ran = run("check", game, "--format", "github")
    error, warning, summary = ran.out.splitlines()
    assert ran.status == 1
    assert (
        error == f"::error file=a%2Cb/game.yaml,line={line},col=12::the text says 59%25, the rules say 58%25"
    )
    assert warning.startswith("::warning file=")
    assert "%0Ahint: " in warning
    assert summary.endswith("1 error, 1 warning")
