"""`rulepress new` and `rulepress schema`."""

import json
import os
import re
import subprocess
import tomllib
from types import SimpleNamespace

import jsonschema
import pytest
import yaml

from rulepress.generator import load
from rulepress.generator.load.folders import bundled_games
from rulepress.generator.load.json_schema import schema_bytes
from rulepress.generator.pipeline import starter
from support import NIGHT_FERRY, ROOT, edit, page_texts, run, write_game


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(schema_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def complaints(validator, text):
    """As an editor sees it, where every key is text."""
    errors = validator.iter_errors(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))
    return [
        f"{error.json_path}: {error.message[:200]}"
        for error in (jsonschema.exceptions.best_match([e]) for e in errors)
    ]


def test_the_starter_checks_audits_and_builds_without_a_remark(tmp_path, monkeypatch):
    assert run("new", tmp_path / "my game").status == 0
    monkeypatch.chdir(tmp_path / "my game")
    assert run("check", "--strict").out.endswith("all correct\n")
    audit = run("audit", "--jobs", 1)
    assert audit.status == 0, audit.said
    built = run("build", "--strict", "--jobs", 1)
    assert (built.status, built.err) == (0, "")
    kit = tmp_path / "my game" / "build" / "my game"
    for name, words in {
        "rules": "Bram outcooks Odile",
        "reference": "avoiding a disaster",
        "character-sheet": "Dishes served",
        "cards": "Lemon Meringue",
        "kit": "Lemon Meringue",
    }.items():
        assert words.lower() in " ".join(page_texts(kit / f"{name}.pdf")).lower(), name


def test_the_tutorials_own_edits_leave_the_workflow_green(tmp_path):
    run("new", tmp_path)
    edit(tmp_path / "game.yaml", "good enough: 4", "good enough: 5")
    assert run("check", tmp_path).status == 1
    assert run("check", tmp_path, "--fix").status == 0
    tasting = re.search(
        r"(?s)```yaml tasting.yaml\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    )
    (tmp_path / "tasting.yaml").write_text(tasting[1], "utf-8")
    edit(tmp_path / "game.yaml", "theme: plain\n", "theme: plain\ninclude: tasting.yaml\n")
    assert "8 examples" in run("check", tmp_path, "--strict").out
    assert run("audit", tmp_path, "--jobs", 1).status == 0
    assert run("build", tmp_path, "--out", tmp_path / "build", "--file", "cards.pdf").err == ""


@pytest.mark.parametrize("base", [[], ["--from", "wild-cards"]])
@pytest.mark.parametrize("mine", ["game.yaml", ".github/workflows/rulepress.yml", ".github"])
def test_nothing_is_overwritten_or_half_written(tmp_path, mine, base):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    assert run("new", tmp_path, *base).status == 2
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_a_fresh_repository_keeps_its_own_gitignore(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert run("new", tmp_path).status == 0
    assert (tmp_path / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize("base", [*bundled_games(), NIGHT_FERRY], ids=os.path.basename)
def test_house_rules_list_every_value_and_option_as_it_stands(tmp_path, base, validator):
    assert run("new", tmp_path, "--from", base).status == 0
    assert load(tmp_path).differences == ()
    text = re.sub(r"(?m)^  # ", "  ", (tmp_path / "game.yaml").read_text("utf-8"))
    assert complaints(validator, text) == []
    house, original = load(write_game(tmp_path, text)), load(base)
    assert [difference.path for difference in house.differences] == [("sections", "At our table")]
    assert all(f"  {name}: " in text for name in (*original.content.values, *original.content.options))


def test_the_schema_accepts_every_game_and_every_page_of_the_manual(validator):
    folders = [ROOT / "content", ROOT / "templates" / "starter" / "game", NIGHT_FERRY]
    texts = {path: path.read_text("utf-8") for folder in folders for path in folder.rglob("*.yaml")}
    for page in (ROOT / "docs").glob("*.md"):
        fences = re.findall(r"(?ms)^```yaml(?: \S*game\.yaml)?\n(.*?)^```$", page.read_text("utf-8"))
        texts |= {(page.name, n): fence for n, fence in enumerate(fences)}
    assert {name: found for name, text in texts.items() if (found := complaints(validator, text))} == {}


def test_the_schema_accepts_short_forms(tmp_path, validator):
    text = """
        Title: Short
        format: 1
        theme: plain
        needs: Dice
        values:
        options: {tide: [low, high], moon: {choices: [new, full]}}
        rules: {race: {each_side: {steps: {total: d6}}, winner: highest total, On Tie: Roll Again}}
        sections: {title: One, text: [Words, {note: More}, {odds: 2d6}, {picture: [AS, KH]}]}
    """
    load(write_game(tmp_path, text))
    assert complaints(validator, text) == []


@pytest.mark.parametrize("text", ["valuez: {}", "sections: [{titel: One}]", "rules: {r: {on tie: never}}"])
def test_the_schema_refuses_misspellings(validator, text):
    assert complaints(validator, text)


def test_schema_refreshes_the_file_even_in_a_broken_game(tmp_path):
    write_game(tmp_path, "valuez: [", {"game.schema.json": "old"})
    assert run("schema", tmp_path).status == 0
    assert (
        (tmp_path / "game.schema.json").read_bytes()
        == schema_bytes()
        == run("schema", "--print").out.encode()
    )


def install_step(folder, monkeypatch, origin):
    package = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(starter, "distribution", lambda name: package)
    run("new", folder)
    workflow = yaml.safe_load((folder / ".github" / "workflows" / "rulepress.yml").read_text())
    return next(step for step in workflow["jobs"]["kit"]["steps"] if "env" in step)


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("origin", "fallback"),
    [
        (
            {"url": "https://me:pw@example.org/me/rp.git", **GIT},
            "|| 'git+https://example.org/me/rp.git@abc123' ",
        ),
        ({"url": "https://example.org/it's", **GIT}, ""),
        ({"url": "file:///home/me/rulepress", **GIT}, ""),
        ({"url": "file:///home/me/rulepress", "dir_info": {"editable": True}}, ""),
        (None, ""),
    ],
)
def test_the_workflow_installs_from_where_this_came(tmp_path, monkeypatch, origin, fallback):
    assert install_step(tmp_path, monkeypatch, origin)["env"] == {
        "RULEPRESS_URL": f"${{{{ vars.RULEPRESS_URL {fallback}}}}}"
    }


@pytest.mark.parametrize(("url", "status"), [("", 1), ("rulepress", 1), ("git+https://example.org/rp", 0)])
def test_the_workflow_never_installs_a_bare_name(tmp_path, monkeypatch, url, status):
    script = (
        'python() { echo "python $*"; }; sudo() { :; }\n' + install_step(tmp_path, monkeypatch, None)["run"]
    )
    ran = subprocess.run(
        ["bash", "-ec", script], env=os.environ | {"RULEPRESS_URL": url}, capture_output=True, text=True
    )
    assert ran.returncode == status
    assert ran.stdout.startswith("::error::" if status else f"python -m pip install {url}")


def test_every_template_is_package_data():
    patterns = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]["*"]
    templates = ROOT / "templates"
    packed = {path for pattern in (*patterns, "**/*.py", "**/*.pyc") for path in templates.glob(pattern)}
    assert {path for path in templates.rglob("*") if path.is_file()} <= packed
    assert not list(templates.rglob(".*")), "setuptools leaves out hidden files"
