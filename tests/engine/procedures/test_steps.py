import pytest

from rulepress.engine import Refused, RuleError, Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.generator import load
from support import NIGHT_FERRY, write_game

CONTEST = """
    rules:
      bout:
        each side:
          given: [bonus: 0, life: 3]
          steps: {{roll: {roll}, total: roll + bonus}}
        winner: {winner} total
        on tie: {tie}
        changes: {{loser.life: loser.life - 1}}
        says: ["{{winner}} wins", a tie: tie]
"""


def bout(tmp_path, given, tie="roll again", winner="highest", roll="d6"):
    book = load(write_game(tmp_path, CONTEST.format(tie=tie, winner=winner, roll=roll))).book
    return Scene(book).play("bout", given)


def test_a_step_is_rolled_once_however_often_it_is_named(tmp_path):
    book = load(write_game(tmp_path, "rules: {r: {steps: {a: d100, b: a - a}}}")).book
    assert {Scene(book, Seeded(seed)).play("r").value("b") for seed in range(20)} == {0}


def test_a_mapping_takes_its_first_true_row():
    book = load(NIGHT_FERRY).book
    outcomes = [
        Scene(book).play("crossing", {"skill": n, "dice": [4, 3]}).value("outcome") for n in (0, 1, 4)
    ]
    assert outcomes == ["failed landing", "rough landing", "clean landing"]


def test_a_seeded_run_replays_from_its_record():
    book = load(NIGHT_FERRY).book
    for seed in range(60):
        sides = {"A": {"oars": 1}, "B": {"oars": 1}}
        first = Scene(book, Seeded(seed))
        first.play("race", sides)
        for (side, step), script in first.record.items():
            sides[side][step] = script
        assert Scene(book).play("race", sides).events == first.trace.events


@pytest.mark.parametrize(
    ("tie", "winner", "said"),
    [
        ("first side wins", "A", ["a tie", "A wins"]),
        ("last side wins", "B", ["a tie", "B wins"]),
        ("no winner", "nobody", ["a tie"]),
    ],
)
def test_ways_to_settle_a_tie(tmp_path, tie, winner, said):
    trace = bout(tmp_path, {"A": {"roll": 3}, "B": {"roll": 3}}, tie)
    assert (trace.value("winner"), trace.sentences) == (winner, said)


def test_the_lowest_can_win_and_the_loser_is_changed(tmp_path):
    trace = bout(tmp_path, {"A": {"roll": 5}, "B": {"roll": 2}}, winner="lowest")
    assert (trace.value("winner"), trace.value("life", "A"), trace.value("life", "B")) == ("B", 2, 3)


def test_of_three_only_the_leaders_roll_again(tmp_path):
    trace = bout(tmp_path, {"A": {"roll": [5, 1]}, "B": {"roll": 2}, "C": {"roll": [5, 4]}})
    assert (trace.value("winner"), trace.value("loser")) == ("C", "B")


def test_a_tie_that_can_never_break_is_an_error_with_its_place(tmp_path):
    with pytest.raises(RuleError, match="can never break") as caught:
        bout(tmp_path, {"A": {}, "B": {}}, roll="4")
    assert "roll again" in caught.value.place.whole_line


def test_a_rule_refuses_with_its_reason(tmp_path):
    yaml = "rules: {r: {given: [coins], refuses: {'{coins} coin(s) will not do': coins < 2}, steps: {a: 1}}}"
    with pytest.raises(Refused, match="1 coin will not do"):
        Scene(load(write_game(tmp_path, yaml)).book).play("r", {"coins": 1})


@pytest.mark.parametrize(("face", "said"), [(1, "it lets in 1 inch"), (3, "it lets in 3 inches")])
def test_a_noun_agrees_with_one_rolled_die(tmp_path, face, said):
    book = load(
        write_game(tmp_path, "rules: {r: {steps: {leak: d4}, says: 'it lets in {leak} (inch|inches)'}}")
    ).book
    assert Scene(book).play("r", {"leak": face}).sentences == [said]


def test_given_cards_leave_the_deck(tmp_path):
    book = load(write_game(tmp_path, "rules: {r: {given: [hole], steps: {rest: draw(50)}}}")).book
    rest = Scene(book, Seeded(0)).play("r", {"hole": "A♠ K♠"}).value("rest")
    assert len(set(rest)) == 50
    assert not {"A♠", "K♠"} & set(map(str, rest))


@pytest.mark.parametrize(
    ("key", "row"), [(-9, "low"), (1, "low"), (2, "mid"), (4, "mid"), (5, "five"), (99, "high")]
)
def test_a_table_has_ranges_and_open_ends(tmp_path, key, row):
    game = load(write_game(tmp_path, "tables: {t: {1 or less: low, 2–4: mid, 5: five, 6+: high}}"))
    assert game.book.table("t").lookup(key) == row
