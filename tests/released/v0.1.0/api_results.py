"""Reads every documented attribute of what the API returns. Run it in this folder."""

from rulepress.engine import Scene
from rulepress.generator import GameError, Problem, build, check, load

game = load("press-on", allow_python=True)
assert (game.name, game.title, game.folder.name) == ("press-on", "Press On", "press-on")

assert check(game, strict=True).claims == 3
report = check(game.trying({"bust": 5}))
assert (report.ok, report.examples) == (False, 1) and report.exit_status
problem = report.problems[0]
assert isinstance(problem, Problem) and problem.message in str(problem) and isinstance(problem.hint, str)
assert str(problem.place.file).endswith("game.yaml") and problem.place.line and problem.place.column
assert problem.as_json()["line"] == problem.place.line

trace = Scene(game.book).play("press", {"goal": 8, "dice": [5, 4]})
assert trace.value("pot") == 9
assert trace.sentences == ["a 5 brings the pot to 5", "a 4 brings the pot to 9"]

built = build(game, "kits", paper="a4", draft=False)
assert built.ok and built.exit_status == 0 and built.folder.name == "press-on"
assert all(isinstance(problem, Problem) for problem in built.problems)
assert {"rules.pdf", "reference.pdf", "kit.pdf"} <= {file.name for file in built.files}

try:
    load("press-on")
except GameError as error:
    assert error.problems
else:
    raise AssertionError("a game's own Python ran without allow_python")
