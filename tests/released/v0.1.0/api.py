from rulepress.generator import GameError, build, check, load

try:
    game = load("wild-cards")
except GameError as error:
    raise SystemExit(error)

report = check(game, strict=True)
print(game.title, report.ok, report.examples, report.claims)
for problem in check(game.trying({"joker": 22})).problems:
    print(problem.place.line, problem.message)
