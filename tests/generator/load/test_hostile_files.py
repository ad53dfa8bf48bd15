import json
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mutating import mutated

from rulepress.generator import GameError, check, load
from rulepress.generator.common import limits
from support import HEADER, NIGHT_FERRY, ROOT, copy_game, edit, run, write_game

LAUGHS = "values:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
CALLS = "rules:\n  r0: {steps: {a: 1}}\n" + "".join(
    f"  r{n}: {{steps: {{a: {' + '.join([f'r{n - 1}()'] * 30)}}}}}\n" for n in range(1, 8)
)
CHAIN = "rules:\n  r0: {steps: {a: 1}}\n" + "".join(
    f"  r{n}: {{steps: {{a: r{n - 1}()}}}}\n" for n in range(1, 400)
)
DOUBLING = "values:\n  v0: d6\n" + "".join(f"  v{n}: v{n - 1} + v{n - 1}\n" for n in range(1, 60))
LISTS = "rules:\n  r:\n    steps:\n      s0: '[1]'\n" + "".join(
    f"      s{n}: '[s{n - 1}, s{n - 1}]'\n" for n in range(1, 60)
)
PAST_A_LIMIT = {
    "aliases": LAUGHS,
    "aliased text": f"values:\n  a: &a {'x' * 100_000}\n  b: [{'*a, ' * 1000}]\n",
    "nesting": "values: " + "[" * 200_000,
    "size": "#" * (limits.TEXT_FILE_BYTES + 1),
    "dice": "rules: {r: {steps: {a: 999999999d6}}}",
    "sides": "rules: {r: {steps: {a: d999999999}}}",
    "bag": "bags: {b: {x: 999999999999}}",
    "formula": f"rules: {{r: {{steps: {{a: {'(' * 5000}1{')' * 5000}}}}}}}",
    "calls": CALLS + "examples: [{rule: r7}]",
    "chain of calls": CHAIN + "examples: [{rule: r399}]",
    "values": DOUBLING + "rules: {r: {steps: {a: v59}}}\nexamples: [{rule: r, given: {a: 1}}]",
    "lists": LISTS + "examples: [{rule: r}]",
}
SAYS = "rules: {{r: {{steps: {{a: 4}}, says: '{}'}}}}\nexamples: [{{rule: r, text: '{}'}}]"
TOO_MANY = {
    "claims": SAYS.format("rolls {a}", "[rolls 4]" * (limits.CLAIMS_IN_A_TEXT + 1)),
    "slots": SAYS.format("{a} " * 2000, f"[{'4 ' * 2000}]"),
    "readings": SAYS.format("{a} " * 50, f"[{'4 ' * 300}]"),
    "names": "values:\n" + "".join(f"  v{n}: 1\n" for n in range(2001)),
    "steps": "rules:\n r:\n  steps:\n" + "".join(f"   s{n}: 1\n" for n in range(1001)),
    "beats": f"examples: [{{rule: r, beats: [{'{}, ' * 501}]}}]",
    "sides": "rules: {r: {each side: {steps: {a: d6}}, winner: highest a}}\nexamples:\n- rule: r\n  given:\n"
    + "".join(f"    S{n}: {{a: 1}}\n" for n in range(101)),
    "filling": f"values: {{a: {'x' * 10_000}, b: '{'{{ a }}' * 50}'}}\nsubtitle: '{'{{ b }}' * 1000}'",
    "markdown": f"sections: [{'long.md, ' * 100}]",
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from rulepress.generator.cli import main
main(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("what", PAST_A_LIMIT)
def test_past_a_limit_the_refusal_is_clear_under_a_cap_on_memory_and_time(what, tmp_path):
    write_game(tmp_path, "", {"game.yaml": (HEADER + PAST_A_LIMIT[what]).encode()})
    ran = subprocess.run([sys.executable, "-c", CAPPED, "check", tmp_path], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (2, "")
    assert "limit" in ran.stdout


@pytest.mark.parametrize("what", TOO_MANY)
def test_too_many_of_anything_is_refused_by_its_limit(what, tmp_path):
    ran = run("check", write_game(tmp_path, TOO_MANY[what], {"long.md": b"# Long\n" + b"word " * 200_000}))
    assert (ran.status, "the limit of" in ran.said) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_long_runs_of_one_character_get_a_short_verdict_under_the_cap(tmp_path):
    runs = [f"[a]({'“' * 200_000})", f"```{' ' * 200_000}`", f"1 + 1 = {'9' * 5000}"]
    runs.append("*".join(["9" * 18] * 150) + "*0.5 = 1")
    yaml = (
        SAYS.format("x" * 200_000 + " (", "[x] " + "{{ " * 100_000) + "\nsections: [0.md, 1.md, 2.md, 3.md]"
    )
    write_game(tmp_path, yaml, {f"{n}.md": f"# Long\n{text}".encode() for n, text in enumerate(runs)})
    ran = subprocess.run([sys.executable, "-c", CAPPED, "check", tmp_path], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (2, "")
    assert "3.md:2" in ran.stdout
    assert len(ran.stdout) < 10_000


@pytest.mark.parametrize(
    "yaml",
    [
        "include: [../secret.yaml]",
        "include: [{secret}]",
        "include: [link.yaml]",
        "sections: [link.md]",
        "extends: ..",
        r"include: ['..\secret.yaml']",
    ],
)
def test_nothing_outside_the_folder_is_read(yaml, tmp_path):
    secret = write_game(tmp_path, "", {"secret.yaml": "subtitle: hunter2"}) / "secret.yaml"
    folder = write_game(tmp_path / "game", yaml.format(secret=secret))
    for link in ("link.yaml", "link.md"):
        (folder / link).symlink_to(secret)
    ran = run("check", folder)
    assert (ran.status, "outside the game's folder" in ran.said, "hunter2" in ran.said) == (2, True, False)


def test_includes_in_a_circle_are_named(tmp_path):
    write_game(tmp_path, "include: [a.yaml]", {"a.yaml": "include: [b.yaml]", "b.yaml": "include: [a.yaml]"})
    assert "game.yaml → a.yaml → b.yaml → a.yaml" in run("check", tmp_path).said


def test_python_in_the_folder_runs_only_with_the_flag(tmp_path):
    mark = tmp_path / "ran"
    code = f"from rulepress.engine import Plugin\nopen({str(mark)!r}, 'w').close()\nplugin = Plugin()\n"
    write_game(tmp_path, "plugins: [mine.py]", {"mine.py": code})
    assert (run("check", tmp_path).status, mark.exists()) == (2, False)
    assert (run("check", tmp_path, "--allow-python").status, mark.exists()) == (0, True)


def test_a_crash_in_a_plugin_is_an_error_with_its_line(tmp_path):
    code = "from rulepress.engine import Plugin\nplugin = Plugin(functions={'f': lambda: 1 / 0})\n"
    write_game(
        tmp_path, "plugins: [p.py]\nrules: {r: {steps: {a: f()}}}\nexamples: [{rule: r}]", {"p.py": code}
    )
    ran = run("check", tmp_path, "--allow-python")
    assert ran.status == 2
    assert all(words in ran.said for words in ("game.yaml:4", "ZeroDivisionError", "line 2 of"))


def test_control_characters_do_not_reach_the_terminal(tmp_path):
    assert "\x1b" not in run("check", write_game(tmp_path, '"\\e[2J": 1')).said


FERRY = (NIGHT_FERRY / "game.yaml").read_text("utf-8")
SCRAPS = [
    *"[]{}()\"':-#&*!|>\n\t .,0d♠\\",
    "",
    "{{",
    "}}",
    "null",
    "[]",
    "{}",
    "99999999999999999999",
    "chance:",
    "- ",
]
EDITS = st.lists(
    st.tuples(st.integers(0, len(FERRY)), st.integers(0, 12), st.sampled_from(SCRAPS)), min_size=1, max_size=3
)


@given(edits=EDITS)
def test_a_mangled_game_gets_a_verdict_with_places(edits, tmp_path_factory):
    text = FERRY
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    folder = write_game(tmp_path_factory.getbasetemp() / "mangled", "", {"game.yaml": text.encode()})
    try:
        problems = check(load(folder)).problems
    except GameError as error:
        problems = error.problems
    assert all(problem.place and str(problem) for problem in problems)


@pytest.mark.parametrize("seed", range(60))
def test_a_game_with_an_entry_out_of_place_gets_a_verdict_with_places(seed, tmp_path):
    game = copy_game(ROOT / "templates" / "starter" / "game", tmp_path)
    (game / "game.yaml").write_text(mutated((game / "game.yaml").read_text("utf-8"), Random(seed)), "utf-8")
    problems = json.loads(run("check", game, "--json").out)["problems"]
    assert all(problem["line"] for problem in problems)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("deadlands-duel", "highest(trait, wild)", "3", "ties in a row"),
        ("wild-cards", "automatic: count", "instant: count", "KeyError('automatic')"),
    ],
)
def test_a_rule_that_its_plugin_cannot_play_is_an_error(name, old, new, message, tmp_path):
    game = copy_game(name, tmp_path)
    edit(game / "rules.yaml", old, new)
    ran = run("check", game)
    assert (ran.status, message in ran.said) == (2, True)
