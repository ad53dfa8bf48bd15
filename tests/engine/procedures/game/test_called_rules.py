"""One rule inside another: its `changes` are kept or reported, and a contest can be a step."""

import pytest

from support import run, write_game

LEAP = """
    title: Test
    rules:
      leap:
        given: [stamina]
        steps: {dice: d6, distance: dice + stamina}
        changes: {stamina: stamina - 1}
"""
TUG = """
    title: Test
    rules:
      tug:
        given: [slope: 0]
        each side:
          given: [brawn, rope: 3]
          steps: {total: d10 + brawn + slope}
        winner: highest total
        on tie: roll again
        changes: {loser.rope: loser.rope - 1}
        says: "{winner} drags {loser}"
"""


def checked(folder, yaml, number=2):
    return run("check", write_game(folder, f"    format: {number}{yaml}"), "--strict")


def test_a_step_keeps_the_changes_of_the_rule_that_it_calls(tmp_path):
    ran = checked(
        tmp_path,
        LEAP
        + """
      chase:
        given: [wind]
        steps: {dice: d4, near: leap(wind), far: leap(wind).distance, both: near + far + dice}
    examples:
      - title: Two roofs
        rule: chase
        beats:
          - given: {wind: 5, dice: 1, near: 6, far: 2}
            text: "[11](near), [6](far), [1](dice), [18](both), [3](wind)."
          - given: {dice: 2, near: 1, far: 1}
            text: "[4](near), [3](far), [1](wind)."
    """,
    )
    assert ran.status == 0, ran.said
    assert "does not keep" not in ran.said


@pytest.mark.parametrize("step", ["leap(wind) + 1", "leap(3)"])
def test_a_change_that_cannot_be_kept_is_a_warning(tmp_path, step):
    ran = checked(tmp_path, LEAP + f"      chase: {{given: [wind], steps: {{far: {step}}}}}")
    assert ran.status == 1
    assert 'game.yaml:8:39: error: leap changes "stamina", but this call does not keep' in ran.said


def test_format_1_plays_as_it_did_and_says_what_is_lost(tmp_path):
    rules = """
      chase: {given: [wind], steps: {near: leap(wind), far: leap(wind)}}
    examples:
      - {title: Roofs, rule: chase, given: {wind: 5, near: 1, far: 1}, text: "[6](near), [6](far)."}
    """
    ran = checked(tmp_path, LEAP + rules, 1)
    assert ran.status == 0, ran.said
    assert 'leap changes "stamina"' in ran.said


def test_a_contest_is_a_step_of_a_plain_rule(tmp_path):
    ran = checked(
        tmp_path,
        TUG
        + """
      throw:
        steps:
          victor: tug(1)
          damage: d6 + victor.total - loser.total
    examples:
      - title: Down he goes
        rule: throw
        beats:
          - given: {Ann: {brawn: 3, total: [2, 9]}, Bo: {brawn: 1, total: [4, 5]}, damage: 2}
            text: "[Ann drags Bo] for [8](damage), and Bo has [2](Bo.rope) left. [Ann](winner) is pleased."
          - given: {Ann: {total: 8}, Bo: {total: 1}, damage: 1}
            text: "[Ann](victor) again, for [10](damage). Bo has [1](Bo.rope)."
    """,
    )
    assert ran.status == 0, ran.said


@pytest.mark.parametrize(
    "part", ['steps: {victor: "tug(0, me, rival)"}', 'play: tug\n            between: "[me, rival]"']
)
def test_two_sides_of_a_whole_game_hold_a_contest(tmp_path, part):
    ran = checked(
        tmp_path,
        TUG
        + f"""
      fair:
        each side:
          given: [brawn: 0, rope: 1, prizes: 0]
        on your turn:
          - choose: {{rival: others}}
            {part}
          - changes: {{winner.prizes: winner.prizes + 1}}
        out when: rope == 0
    examples:
      - title: Last one standing
        rule: fair
        given:
          Ann: {{rival: Cy, total: [9, 2, 7]}}
          Bo: {{rival: Ann, total: [2, 3]}}
          Cy: {{total: 1}}
        text: "[Ann](winner) has [2](Ann.prizes) prizes."
    """,
    )
    assert ran.status == 0, ran.said


def test_a_contest_inside_a_formula_says_how_to_call_it(tmp_path):
    game = write_game(tmp_path, f"    format: 2{TUG}      throw: {{steps: {{won: tug() == 1}}}}")
    ran = run("roll", "throw", "--game", game)
    assert "game.yaml:13:" in ran.said
    assert "a step of its own" in ran.said


def test_an_upgrade_lists_a_step_that_now_keeps_changes(tmp_path):
    game = write_game(
        tmp_path, f"    format: 1{LEAP}      chase: {{given: [wind], steps: {{far: leap(wind)}}}}"
    )
    assert "game.yaml:8:39: notice: this step now keeps the changes" in run("upgrade", game).said


def test_the_odds_of_a_rule_that_holds_a_contest_are_exact(tmp_path):
    example = """
      throw: {steps: {victor: tug(), harm: d4 + victor.brawn}}
    examples:
      - rule: throw
        given: {Ann: {brawn: 1}, Bo: {brawn: 0}}
        text: "[55 in 91](chance: victor == \\"Ann\\"), and [55 in 364](chance: harm == 5)."
    """
    ran = checked(tmp_path, TUG + example)
    assert ran.status == 0, ran.said
