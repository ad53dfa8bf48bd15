"""`rulepress upgrade`."""

import codecs
import os

import pytest

from rulepress.generator import load
from support import ROOT, copy_game, run, write_game

HIT = """\
title: Café
rules:
  hit: {given: [health], steps: {damage: d6}, changes: {health: health - damage}}
"""
BASE = """\
format: 2
title: Base
options:
  cover: {choices: [stops, hides], old default: hides}
  wind: [calm, wild]
"""


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_number_changes(tmp_path, mark, encoding, ending):
    def saved(number):
        text = f"# was format: 1 é\nformat:   {number}  # 1\n{HIT}"
        return mark + text.replace("\n", ending).encode(encoding)

    (tmp_path / "game.yaml").write_bytes(saved(1))
    ran = run("upgrade", tmp_path)
    assert (ran.status, (tmp_path / "game.yaml").read_bytes()) == (0, saved(2))
    assert "nothing to decide" in ran.out
    assert "already in format 2" in run("upgrade", tmp_path).out


def test_an_included_file_that_states_its_format_is_upgraded_too(tmp_path):
    write_game(tmp_path, "include: a.yaml", {"a.yaml": "include: b.yaml", "b.yaml": "format: 1\n"})
    assert run("upgrade", tmp_path).status == 0
    assert (tmp_path / "b.yaml").read_text() == "format: 2\n"
    assert load(tmp_path).format.number == 2


def test_each_change_of_meaning_is_listed_with_its_line(tmp_path):
    more = """\
  find: {steps: {thing: d66}}
sections:
  - title: Harm
    text: One<br>two
    examples:
      - {rule: hit, given: {health: 7, damage: 4}, text: "It does [4](damage), so he has [7](health)."}
"""
    write_game(tmp_path, f"format: 1\n{HIT}{more}")
    assert run("check", tmp_path, "--strict").status == 0
    ran = run("upgrade", tmp_path)
    listed = [line.partition("game.yaml:")[2] for line in ran.out.splitlines() if "game.yaml:" in line]
    assert [line.split(":")[0] for line in listed] == ["5", "8", "10"]
    assert all(word in line for word, line in zip(("d66", "HTML", "health"), listed, strict=True))
    assert (ran.status, (tmp_path / "game.yaml").read_text("utf-8")) == (0, f"format: 2\n{HIT}{more}")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("extends: base\n", "options: {cover: hides}\nextends: base\n"),
        (
            "extends: base\noptions:\n    wind: wild\n",
            "extends: base\noptions:\n    cover: hides\n    wind: wild\n",
        ),
        ("extends: base\noptions: {wind: wild}", "extends: base\noptions: {cover: hides, wind: wild}"),
        (
            "extends: base\noptions:\n  cover:\n    title: Walls",
            "extends: base\noptions:\n  cover:\n    use: hides\n    title: Walls",
        ),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_old_default_is_written_down(tmp_path, before, after, ending):
    def saved(number, text):
        return f"format: {number}\ntitle: House\n{text}".replace("\n", ending).encode()

    write_game(tmp_path, "", {"game.yaml": saved(1, before), "base/game.yaml": BASE})
    assert "is now written down" in run("upgrade", tmp_path).out
    assert (tmp_path / "game.yaml").read_bytes() == saved(2, after)
    assert load(tmp_path).book.value("cover") == "hides"


def test_an_old_default_that_cannot_be_written_down_is_listed(tmp_path):
    write_game(tmp_path, "extends: base\noptions:", {"base/game.yaml": BASE})
    assert 'was "hides", and is now "stops"' in run("upgrade", tmp_path).out


def test_an_extended_game_is_left_and_named(tmp_path):
    write_game(tmp_path, "extends: base", {"base/game.yaml": f"format: 1\n{HIT}"})
    assert '"base", which this game extends, is still in format 1' in run("upgrade", tmp_path).out
    assert load(tmp_path / "base").format.number == 1


def test_diff_and_a_game_that_cannot_be_opened_write_nothing(tmp_path):
    before = files_in(write_game(tmp_path, "values: {a: 1}"))
    assert "-format: 1\n+format: 2\n" in run("upgrade", tmp_path, "--diff").out
    assert files_in(tmp_path) == before
    before = files_in(write_game(tmp_path, "valeus: {a: 1}"))
    assert run("upgrade", tmp_path).status == 2
    assert files_in(tmp_path) == before


def test_one_read_only_file_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    before = files_in(write_game(tmp_path, "include: a.yaml", {"a.yaml": "format: 1\n"}))
    monkeypatch.setattr(os, "access", lambda path, _: not str(path).endswith("a.yaml"))
    ran = run("upgrade", tmp_path)
    assert (ran.status, files_in(tmp_path)) == (2, before)
    assert "a.yaml: it is read-only" in ran.err


@pytest.mark.parametrize("name", ["starter", "press-on", "grave-house", "whole-interface"])
def test_a_released_game_keeps_its_options_and_passes(tmp_path, name):
    folder = copy_game(ROOT / "tests" / "released" / "v0.1.0" / name, tmp_path)

    def choices():
        game = load(folder, allow_python=True)
        return {option: game.book.value(option) for option in game.content.options}

    before = choices()
    ran = run("upgrade", folder, "--allow-python")
    assert (ran.status, choices()) == (0, before)
    assert "error" not in ran.out
