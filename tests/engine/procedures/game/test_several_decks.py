"""A game with several sets and blank cells: choosing a pile, mixed hands, and advice on slips."""

import io

import pytest

from support import run, write_game

GAME = """\
format: 2
title: Test
tables:
  fame: {Famous: 2, otherwise: 0}
cards:
  - title: Small Items
    rows: [{name: Rope, cost: 1, note: Famous, copies: 2}, {name: Oar, cost: 2}]
  - title: Ships
    where: {sea: North}
    rows:
      - {name: Cog, cost: 4, sea: North, note: ""}
      - {name: Dhow, cost: 8, sea: South, note: Famous, slot: deck}
scenarios:
  Two: {rule: game, players: mine, given: {Ann: {}, Bo: {}}}
playtest:
  policies:
    mine: {source: POLICY}
rules:
  game:
    piles: {discard pile: face up}
    each side:
      given: [score: 0]
      piles: {hand: private}
    set up: [SET_UP]
    ends when: turns == 1
    on your turn:
      - choose: {source: [small items, Ships]}
      - PART
"""


def folder_with(tmp_path, part, more="", policy="highest size(source)", set_up=""):
    text = GAME.replace("PART", part).replace("POLICY", policy).replace("SET_UP", set_up)
    return write_game(tmp_path, text + more)


def checked(tmp_path, part, ann, claim, **keys):
    more = f"examples:\n  - rule: game\n    given: {{Ann: {{{ann}}}, Bo: {{}}}}\n    text: |\n      {claim}\n"
    return run("check", folder_with(tmp_path, part, more, **keys), "--strict")


@pytest.mark.parametrize(
    ("part", "ann", "claim"),
    [
        ("moves: draw(1, source) to hand", "source: Ships", "[4](sum(Ann.hand.cost))"),
        ("moves: draw(1, source) to hand", "source: small items, draw: Oar", "[2](sum(Ann.hand.cost))"),
        ("moves: source to hand", "source: small items", "[3](size(Ann.hand))"),
        ("moves: hand to source", "source: Ships, hand: [Oar]", "[2](size(ships))"),
        ("{choose: {card: source}, moves: card to hand}", "source: Ships, card: Cog", "[0](size(ships))"),
        ("changes: {score: size(source)}", "source: small items", "[3](Ann.score)"),
        ("changes: {score: sum(source.cost)}", "source: small items", "[4](Ann.score)"),
        ("""{when: '"Oar" in source', changes: {score: 7}}""", "source: small items", "[7](Ann.score)"),
        ("""{when: 'source == "Ships"', changes: {score: 7}}""", "source: Ships", "[7](Ann.score)"),
        ("moves: ships to discard pile", "source: Ships", "[1](size(discard_pile))"),
        ("moves: small items to hand", "source: Ships", "[3](size(Ann.hand))"),
    ],
)
def test_a_pile_is_named_by_a_choice_or_with_its_spaces(tmp_path, part, ann, claim):
    ran = checked(tmp_path, part, ann, claim)
    assert ran.status == 0, ran.said


def test_a_policy_may_count_a_chosen_pile_but_not_read_it(tmp_path):
    part = "moves: draw(1, source) to hand"
    assert "Ann chooses small items" in run("simulate", folder_with(tmp_path, part), "--replay", 1).out
    peeking = folder_with(tmp_path, part, policy="highest sum(source.cost)")
    assert "this policy peeks" in run("simulate", peeking, "--replay", 1).said


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ('size(where(hand, "set", "Small Items"))', 3),
        ('count(hand.set, "Ships")', 1),
        ('size(where(hand, "note", ""))', 2),
        ('size(where(only(hand, "Cog"), "slot", ""))', 1),
        ('sum(only(hand, "Cog").slot) + 5', 5),
        ('5 if only(hand, "Cog").slot == 0 else 6', 5),
        ('5 if only(hand, "Oar").note else 6', 6),
        ("sum(lookup(fame, hand.note))", 4),
        ("sum(lookup(fame, discard_pile.note)) + 5", 5),
    ],
)
def test_a_hand_from_two_sets_with_blank_cells(tmp_path, formula, value):
    ann = "source: Ships, hand: [Rope, Rope, Oar, Cog]"
    part = f"changes: {{score: '{formula}'}}\n      - when: size(ships) + size(small_items) > 9"
    ran = checked(tmp_path, part, ann, f"[{value}](Ann.score)")
    assert ran.status == 0, ran.said


def test_play_shows_no_blank_cells(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Ships\nquit\n"))
    folder = folder_with(tmp_path, "{choose: {card: source}, moves: card to hand}")
    assert "Cog  cost 4, sea North\n" in run("play", folder).out


@pytest.mark.parametrize(
    ("part", "advice"),
    [
        ("""{when: 'first(small_items).sea == ""'}""", 'ask first whether card.set != "Small Items"'),
        ("{when: first(ships).sea}", 'write != "" to ask'),
        ("changes: {score: calm}", """write '"calm"' with both kinds of quotes"""),
        ("changes: {score: scor}", 'hint: did you mean "score"?'),
        ("{steps: {more: {score + 1: otherwise}}, changes: {score: more + 1}}", "is not worked out"),
        ("moves: top(source) to hand", "because it is in no order"),
    ],
)
def test_advice_on_a_slip(tmp_path, part, advice):
    assert advice in run("check", folder_with(tmp_path, part)).said


def test_a_scripted_draw_that_the_set_up_takes_says_so(tmp_path):
    set_up = "{who: everyone, moves: 'draw(1, small_items) to hand'}"
    ran = checked(tmp_path, "moves: draw(1, ships) to hand", "draw: Cog", "[1](turns)", set_up=set_up)
    assert "`set up` draws first" in ran.said
