"""Each mistake is reported at its own line, which is the one marked `# here`."""

import pytest

from support import edit, run, write_game

GAME = """\
format: 2
title: Test
cards:
  - title: Stock
    rows: [{{name: Axe, cost: 1, copies: 2}}, {{name: Bow, cost: 2, copies: 2}}]
scenarios:
  Two: {{rule: game, players: mine, given: {{Ann: {{}}, Bo: {{}}}}}}
rules:
  game:
    piles: {{bin: face up}}
    each side:
      given: [score: 0]
      piles: {{hand: private}}
    ends when: {ends}
    winner: highest score
    on your turn:
      - choose: {{move: [go, stay]}}
      - {part}
playtest:
  policies:
    mine:
      move: {policy}
"""


def simulated(folder, part="changes: {score: 1}", policy="{go: otherwise}", ends="turns == 6"):
    """What the command said, and the place of the marked line."""
    text = GAME.format(part=part, policy=policy, ends=ends)
    line = text[: text.find("# here")].count("\n") + 1
    return run("simulate", write_game(folder, text), "--runs", 300, "--jobs", 1), f"game.yaml:{line}:"


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("moves: hand to bim", 'there is no pile "bim"'),
        ("moves: hnad to bin", 'unknown name "hnad"'),
        ("moves: hand", "does not say where the cards go"),
        ("moves: score to bin", "is not a card"),
        ("moves: hand to everyone.hand", "one pile at a time"),
        ("moves: draw(1, stock) to hand", 'cannot draw 1 from "stock", with none left'),
        ("moves: top(bin) to hand", "it is in no order"),
        ("{who: Cy, changes: {score: 1}}", 'unknown name "Cy"'),
        ("""{who: '"Cy"', changes: {score: 1}}""", 'there is no side "Cy"'),
        ("{who: score, changes: {score: 1}}", 'there is no side "0"'),
        ("changes: {scor: 1}", '"scor" is not a given'),
        ("changes: {move: 1}", '"move" is not a given'),
        ("changes: {hand: 1}", "only `moves` can change"),
        ("changes: {score: me.skill}", 'a side has no "skill"'),
        ("changes: {score: sum(hand.price)}", 'no card has a "price"'),
        ("""{when: 'move == "og"', changes: {score: 1}}""", 'is never "og"'),
        ("""{when: '"Axx" in stock', changes: {score: 1}}""", 'there is no card "Axx"'),
        ("{when: d6 > 3, changes: {score: 1}}", "nothing can be rolled here"),
        ("steps: {score: 1}", 'already has a "score"'),
        ("play: game", 'there is no rule "game" above this one'),
        ("choose: {n: 1 to 1000000}", "limit of 5,000 options"),
        ("changes: {score: (score + 9999) * (score + 9999)}", "this number passes the limit"),
        ("{choose: {bid: 1 to 3}, secretly: yes}", '"secretly" needs'),
        ("changes: {score: highest(score, 2)}", "a comma ends the formula"),
        ("changes: {score: 'highest(score', x: 1}", "close the bracket"),
        ("{who: everyone, moves: hand to next(me).hand}", "write: pass hand on"),
        ("{who: from me, moves: hand to previous(me).hand}", "write: pass hand back"),
        ("{who: everyone, moves: pass hand on}", "once for each side"),
        ("moves: pass bin on", 'the sides have no pile "bin"'),
        ("moves: pass hand left", "pass PILE on, or pass PILE back"),
        ("mvoes: hand to bin", 'unknown key "mvoes"'),
    ],
)
def test_a_bad_part(tmp_path, part, message):
    ran, place = simulated(tmp_path, f"{part}  # here")
    assert ran.status == 2
    assert message in ran.said
    assert place in ran.said


@pytest.mark.parametrize(
    "condition", ["sum(stock.cost) > 1", "sum(others.hand.cost) > 1", "'\"Axe\" in next(me).hand'"]
)
def test_a_policy_that_peeks(tmp_path, condition):
    ran, place = simulated(tmp_path, policy=f"{{go: {condition}}}  # here")
    assert "this policy peeks" in ran.said
    assert place in ran.said


def test_a_policy_may_read_its_own_hand_and_count_any_pile(tmp_path):
    ran, _ = simulated(tmp_path, policy="{go: sum(hand.cost) + size(stock) + size(others.hand) > 1}")
    assert ran.status == 0, ran.said


@pytest.mark.parametrize(
    "endless",
    [
        {"ends": "score > 1  # here"},
        {"part": "{while: score == 0, steps: {die: d6}}  # here"},
        {"ends": "score > 1  # here", "part": "{until: die == 6, steps: {die: d6}}"},
    ],
    ids=["turns", "loop", "turns with a loop that ends"],
)
def test_a_game_that_never_ends_is_called_off(tmp_path, endless):
    ran, place = simulated(tmp_path, **endless)
    assert "called off" in ran.said
    assert "Two: 10 runs" in ran.out
    assert place in run("simulate", tmp_path, "--replay", 1).out[-500:]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("highest score", "Ann.score", 'the winner cannot be "1"'),
        ("highest score", "Ann.score > 0", 'the winner cannot be "yes"'),
    ],
)
def test_a_bad_rule(tmp_path, old, new, message):
    simulated(tmp_path)
    edit(tmp_path / "game.yaml", old, f"{new}  # here")
    ran = run("simulate", tmp_path, "--runs", 1)
    assert message in ran.said
    assert "# here" in ran.said


def test_roll_leaves_out_the_middle_of_a_game_that_is_called_off(tmp_path):
    text = GAME.format(part="changes: {score: 1}", policy="{go: otherwise}", ends="score > 1")
    ran = run("roll", "game", "--game", write_game(tmp_path, text), "--given", "Ann={}", "--given", "Bo={}")
    assert ("lines are left out" in ran.out, "called off" in ran.out) == (True, True), ran.err
    assert len(ran.out.splitlines()) < 250
