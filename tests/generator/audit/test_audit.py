import json
import threading

import pytest

from rulepress.generator import load
from rulepress.generator.audit import audit
from rulepress.generator.audit.claims import SlipKind
from rulepress.generator.audit.slips import chance_slips, near_misses, side_slips
from rulepress.generator.check.agreement.terms import Terms
from rulepress.generator.check.wording.writing import edited
from support import NIGHT_FERRY, copy_game, edit, run, write_game
from whole_games import whole_game


@pytest.fixture(scope="module")
def terms():
    return Terms(load(NIGHT_FERRY), ("Heron", "Otter"), {"blow": ("hit", "graze", "miss")})


@pytest.mark.parametrize(
    ("words", "slips"),
    [
        ("rolls 4 + 0", ["rolls 5 + 0", "rolls 3 + 0", "rolls 4 + 1"]),
        ("five oars", ["six oars", "four oars"]),
        ("2d6", ["3d6", "1d6", "2d7", "2d5"]),
        ("the 10♥", ["the J♥", "the 10♦"]),
        ("a Joker in Clubs", ["a A♠ in Clubs", "a Joker in Spades"]),
        ("Heron hit", ["Heron graze", "Heron miss", "Otter hit"]),
        ("Heron beats Otter", ["Otter beats Heron"]),
        ("Heron and Otter tie", []),
        ("no one has a Colt 45 or {{ 2 + 2 }}", []),
    ],
)
def test_the_slips_of_a_writer(words, slips, terms):
    made = [*near_misses(words, terms, ["Colt 45"]), *side_slips(words, terms)]
    assert [edited(words, [slip]) for slip in made] == slips


def test_a_percentage_slips_in_its_last_digit(terms):
    assert [edited("58.9%", [slip]) for slip in chance_slips("58.9%", terms)] == ["58.0%", "58.8%"]


def test_an_unpinned_value_is_listed_until_an_example_pins_it(tmp_path):
    game = copy_game(NIGHT_FERRY, tmp_path)
    ran = run("audit", game, "--json", "--jobs", 1)
    found = json.loads(ran.out)
    assert (ran.status, found["unpinned"], found["problems"][0]["line"]) == (1, ["clean_margin"], 6)
    assert found["edits"] == found["caught"] > 50
    example = "examples: [{rule: crossing, given: {skill: 1, dice: [5, 5]}, text: '[A clean landing]'}]\n"
    edit(game / "game.yaml", "sections:", example + "sections:")
    ran = run("audit", game, "--jobs", 2)
    assert ran.status == 0, ran.said
    assert "2 of 2 values pinned" in ran.out


def test_each_verdict_is_what_check_says_of_the_edited_file(tmp_path):
    game = write_game(
        tmp_path,
        """
        format: 2
        title: Leaks
        rules:
          leak: {given: [hull], steps: {hole: d4}, changes: {hull: hull - hole}}
        examples:
          - rule: leak
            given: {hull: 5, hole: 1}
            text: |
              A hole of [1](hole) leaves [4](hull), so she [holds three more](hull > 3) [by 7 bells](flavour).
          - rule: leak
            given: {hull: 9, hole: 1}
            text: |
              With [9](hull), she loses [one](hole).
        """,
    )
    found, text = audit(load(game)), (game / "game.yaml").read_text()
    assert [edit.after for edit in found.missed] == ["[holds four more](hull > 3)", "[8](hull)"]
    assert "before(hull)" in found.missed[-1].hint
    assert found.narration == ("by 7 bells",)
    for made in found.edits:
        (game / "game.yaml").write_text(text.replace(made.before, made.after))
        assert run("check", game, "--strict").status == made.is_caught, made


def test_dice_flags_options_the_deck_and_tables_that_rules_read_are_values(tmp_path):
    game = write_game(
        tmp_path,
        """
        values: {die: d6, spare: d8, lucky: true, cursed: false, motto: Row hard 4 ever}
        options: {tide: [low, high], moon: [new, full], wind: [calm, wild]}
        deck: {jokers: 1, values: {Ace: 1, King: 10}}
        tables:
          boats: {skiff: 2, barge: 5}
          prices: {rope: 3}
        rules:
          row:
            steps:
              dice: roll(1, die)
              card: draw(1)
              total: >-
                dice + card + lookup(boats, "skiff") + (1 if lucky else 0)
                + (1 if tide == "high" else 0) + (1 if wind == "wild" else 0)
        examples:
          - {rule: row, options: {wind: wild}, given: {dice: 6, card: AS}, text: '[11](total)'}
        """,
    )
    unpinned = [value.name for value in audit(load(game)).unpinned]
    assert unpinned == ["spare", "cursed", "deck.jokers", "deck.values.King", "boats.barge", "moon"]


def test_house_rules_answer_only_for_their_own(tmp_path):
    copy_game(NIGHT_FERRY, tmp_path)
    found = audit(load(write_game(tmp_path, "extends: night-ferry\nvalues: {target: 9}")))
    assert (found.edits, [value.name for value in found.unpinned]) == ((), ["target"])


def test_workers_that_cannot_fork_load_the_game_themselves():
    stop = threading.Event()
    threading.Thread(target=stop.wait).start()
    try:
        found = audit(load(NIGHT_FERRY), jobs=2)
    finally:
        stop.set()
    assert [edit.after for edit in found.edits] == [edit.after for edit in audit(load(NIGHT_FERRY)).edits]


def test_a_game_that_fails_its_check_is_not_audited(tmp_path):
    game = copy_game(NIGHT_FERRY, tmp_path)
    edit(game / "game.yaml", "58%", "59%")
    ran = run("audit", game)
    assert (ran.status, ran.out) == (1, "")
    assert "the rules say 58%" in ran.err


def test_each_kind_of_slip_is_made_and_counted(tmp_path):
    game = write_game(
        tmp_path,
        """
        format: 2
        title: Tug
        rules:
          tug:
            each side: {steps: {pull: d20}}
            winner: highest pull
        examples:
          - rule: tug
            beats:
              - given: {Ann: {pull: 9}, Bo: {pull: 4}}
                text: Ann pulls [9](Ann.pull) and [wins](winner == "Ann").
              - given: {Ann: {pull: 2}, Bo: {pull: 12}}
                text: Ann pulls [2](Ann.pull).
        """,
    )
    found = audit(load(game))
    made = {kind: {edit.after for edit in found.edits if edit.kind is kind} for kind in SlipKind}
    assert made[SlipKind.OTHER_MOMENT] == {"[2](Ann.pull)", "[9](Ann.pull)"}
    assert made[SlipKind.OTHER_NUMBER] == {"[4](Ann.pull)", "[12](Ann.pull)"}
    assert {"Bo pulls [9](Ann.pull)", "[2](Bo.pull)"} <= made[SlipKind.OTHER_SIDE]
    assert made[SlipKind.NEGATED] == {'[wins](not (winner == "Ann"))'}
    assert "a beat copied into the next: 1 of 1 caught (100%)" in run("audit", game, "--jobs", 1).out
    assert found.ok


def test_a_printed_card_is_changed_for_another(tmp_path):
    found = audit(load(whole_game("pearl-divers", tmp_path)))
    assert "[Ama finds a Seed Pearl]" in [edit.after for edit in found.edits if edit.is_caught]


@pytest.mark.parametrize(("number", "status"), [(1, 0), (2, 1)])
def test_format_1_is_only_told_of_a_value_from_another_moment(tmp_path, number, status):
    rules = "rules: {leak: {given: [hull], steps: {hole: d4}, changes: {hull: hull - hole}}}"
    example = "{rule: leak, given: {hull: 9, hole: 3}, text: 'With [9](hull), she loses [3](hole).'}"
    ran = run("audit", write_game(tmp_path, f"format: {number}\ntitle: T\n{rules}\nexamples: [{example}]"))
    assert (ran.status, "check would also pass [6](hull)" in ran.out) == (status, True)
