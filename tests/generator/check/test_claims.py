import json
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.generator import check
from support import NIGHT_FERRY, copy_game, edit, run, write_game

FERRY = (NIGHT_FERRY / "game.yaml").read_text("utf-8").split("sections:")[0]
NEWEST_FERRY = FERRY.replace("format: 1", "format: 2")
MORE = """
  deal:
    steps: {cards: draw(3), top: 'keep_highest(cards, 1)', hand: best_hand(cards)}
    says: plays {cards:+} = {sum(cards)}
deck: {jokers: 2, values: {Joker: 25}}
synonyms: {rough landing: [scrape]}
"""
RUNS = {
    "crossing": "rule: crossing\ngiven: {skill: 1, dice: [4, 3]}",
    "clumsy": "rule: crossing\ngiven: {skill: -1, dice: [4, 3]}",
    "open": "rule: crossing\ngiven: {skill: 1}",
    "total": "rule: crossing\ngiven: {skill: 1, dice: {total: 7}}",
    "log": "rule: collision\ngiven: {hull: 5, impact: [3, 6, 2]}",
    "race": "rule: race\ngiven: {Heron: {oars: 3, dice: 2 3 4 6 1 5}, Otter: {oars: 2, dice: 4 5 3 3}}",
    "deal": "rule: deal\ngiven: {cards: 7♠ 5♥ Red Joker}",
    "fives": "rule: deal\ngiven: {cards: 5♠ 5♥ 5♣}",
}


def checked(folder, name, text, strict=True):
    example = f"{RUNS[name]}\ntitle: Case\ntext: |\n{indent(text, '  ')}\n"
    return check(
        write_game(folder, f"{NEWEST_FERRY}{MORE}examples:\n  -\n{indent(example, '    ')}"), strict=strict
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("crossing", "She [Rolls 4+3+1=8], [a **rough landing**]."),
        ("crossing", "[4 and 3](dice), [seven](dice), [2d6](dice), [two dice](dice), [4 + 3 = 7](dice)"),
        (
            "crossing",
            "[a scrape](outcome) with [8 points](total), [+1](skill) and [no](total - target) slack",
        ),
        ("crossing", "[just reaches 8](total >= target), or [{{ target }}](total)"),
        ("crossing", "Turn 2: [8](total), a [six-gun](flavour), {{ target }}, \\[sic\\]\n\n> 40 miles, 5♥"),
        ("crossing", "[8](total), [see this](https://example.org/12), [here](#part-2), ![map](./map2.png)"),
        ("crossing", "[4 + 3 + 1 = 8](total), [eight points of headway](total), [Rough landing!](outcome)"),
        ("crossing", "In round 2, wow![8](total): [no 1s](count(dice, 1)), [a rough landing](total >= 8)"),
        ("open", "[a 58% chance](chance: total >= 8)"),
        ("fives", '[three of a kind of fives](hand), with [one Heart](count(cards, "Hearts"))'),
        ("crossing", "1. First [8](total).\n2. Then home."),
        ("clumsy", "[rolls 4 + 3 − 1 = 6] or [rolls 4 + 3 + -1 = 6], with [minus one](skill)"),
        (
            "open",
            "[58%](chance: total >= 8), [58.33%](chance: total >= 8), "
            '[7 in 12](chance: outcome != "failed landing")',
        ),
        ("total", "[7](dice) makes [8](total), and [rolls 7 + 1 = 8]"),
        ("log", "[3 + 6 + 2](impact), which is [3 and 8](impact) or [eleven](impact): [6](damage)"),
        (
            "race",
            "[Otter rolls 4 + 5 = 9] and [Heron rolls 2 + 3 + 4 = 9]. Then Heron has [12](Heron.total).",
        ),
        (
            "race",
            "[Heron beats Otter], since [Heron rolls 6 + 1 + 5 = 12]. The margin is [5](lead - 1) and a bit.",
        ),
        (
            "race",
            'Heron [pulls ahead of the rest](winner == "Heron"), '
            "and [Heron outrows Otter](Heron.total > Otter.total).",
        ),
        ("race", "[Heron](winner) has [12](winner.total)."),
        (
            "deal",
            "[plays 7 + 5 + Joker = 37], [the Red Joker](top), "
            "[5h, 7 of Spades and a Joker](cards), [a pair](hand)",
        ),
        (
            "fives",
            "[three fives](cards), [three cards](cards), [THREE OF A KIND](hand), "
            '[a ♥ among them](count(cards, "Hearts") > 0)',
        ),
    ],
)
def test_natural_prose_passes(name, text, tmp_path):
    assert [str(problem) for problem in checked(tmp_path, name, text).problems] == []


@pytest.mark.parametrize(
    ("name", "text", "at", "message"),
    [
        ("crossing", "She [rolls 4 + 3 + 1 = 9].", "9", "the text says 9, the rules say 8"),
        ("crossing", "She [rolls 5 + 2 + 1 = 8].", "5 + 2", "the rules say 4 + 3"),
        ("crossing", "It is [a clean landing].", "clean landing", "the rules say rough landing"),
        ("crossing", "She [sinks].", "sinks", 'never say "sinks"'),
        ("crossing", "[Nine](total)", "Nine", "the rules say Eight"),
        ("crossing", "[3d6](dice)", "3d6", "the rules say 2d6"),
        ("crossing", "[2d8](dice)", "2d8", "the rules say 2d6"),
        ("crossing", "[not 8](total)", "not 8", "the rules say 8"),
        ("crossing", "[8 short](total - 1)", "8 short", "the rules say 7 short"),
        ("crossing", "[seven sixes](dice)", "seven sixes", "the rules say"),
        ("crossing", "[seven hundred](dice)", "seven hundred", "the rules say"),
        ("crossing", "[one six](count(dice, 4))", "one six", "the rules say"),
        ("crossing", "[6 + 2 = 8](total)", "6 + 2 = 8", "the rules say 7 + 1 = 8"),
        ("crossing", "[lands](outcome)", "lands", "synonyms"),
        ("crossing", "[a failed landing](total >= 8)", "failed landing", "does not agree"),
        ("crossing", "[8](total), and this turn 12 wounds", "12", "outside any claim"),
        ("crossing", "[sails in](total > 8)", "sails in", "total is 8"),
        ("crossing", "[reaches 9](total >= target)", "9", "does not agree"),
        ("crossing", '[a clean landing](outcome == "rough landing")', "clean landing", "does not agree"),
        ("crossing", "[8](total) from 12 tries", "12", "outside any claim"),
        ("crossing", "[8](total) on 2d6", "2d6", "outside any claim"),
        ("crossing", "[8](total) and the K♥", "K♥", "outside any claim"),
        ("crossing", "[8](total) with two dice", "two", "outside any claim"),
        ("crossing", "[8](total), a rough landing", "rough landing", "outside any claim"),
        ("crossing", "[8](total)\n> and [9](total)", "9", "the rules say 8"),
        ("crossing", "A skill of [1](skill).", "Case", "claims nothing about any result"),
        ("open", "[8](total)", "8", "unscripted"),
        ("open", "[a rough landing]", "a rough landing", "unscripted"),
        ("open", "[59%](chance: total >= 8)", "59%", "the rules say 58%"),
        ("open", "[58.4%](chance: total >= 8)", "58.4%", "the rules say 58.3%"),
        ("open", "[1 in 2](chance: total >= 8)", "1 in 2", "the rules say 7 in 12"),
        ("total", "[4 + 3](dice)", "4 + 3", "the rules say 7"),
        ("race", "[Otter beats Heron]", "Otter", "the rules say Heron"),
        (
            "race",
            "[Heron beats Otter] after [Heron rolls 2 + 3 + 4 = 9]",
            "Heron rolls 2 + 3 + 4 = 9",
            "earlier than this",
        ),
        ("race", "Heron has [12](Heron.total), Otter [9](Otter.total)", "9", "ends this beat as 6"),
        ("race", '[Otter pulls ahead](winner == "Heron")', "Otter", "does not agree"),
        ("race", "[Otter outrows Heron](Heron.total > Otter.total)", "Otter", "does not agree"),
        ("race", "Otter scores [12](Heron.total).", "12", "names only Otter"),
        ("deal", "[plays 7 + 5 + J = 37]", "7 + 5 + J", "J is a Jack"),
        ("deal", "[the Black Joker](top)", "the Black Joker", "the rules say the Red Joker"),
        ("deal", "[7♥ 5♥ Joker](cards)", "7♥ 5♥ Joker", "the rules say 7♠"),
        ("fives", "[three sixes](cards)", "three sixes", "the rules say"),
        ("fives", '[a diamond](count(top, "Spades") > 0)', "diamond", "does not agree"),
    ],
)
def test_a_slip_is_caught_where_it_is(name, text, at, message, tmp_path):
    report = checked(tmp_path, name, text)
    (problem,) = report.problems
    assert (report.exit_status, problem.place.written) == (1, at)
    assert message in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("race", "[12](total)", "could mean either side"),
        ("race", "[12](Heron.totl)", 'did you mean "total"'),
        ("race", '[wins](winner == "Herron")', 'did you mean "Heron"'),
        ("crossing", "[8](totl)", 'did you mean "total"'),
        ("crossing", "[8](total", "never closed"),
        ("crossing", "[8](2d6)", "cannot be rolled here"),
        ("open", '[58%](chance: outcome != "fail")', 'never "fail"'),
        ("open", "[often](chance: total >= 8)", "is not a chance"),
    ],
)
def test_a_claim_that_makes_no_sense_is_unusable(name, text, message, tmp_path):
    report = checked(tmp_path, name, text)
    assert (report.exit_status, message in str(report.problems[0])) == (2, True), report.problems


def test_a_warning_fails_only_when_strict(tmp_path):
    report = checked(tmp_path, "crossing", "[8](total) with two dice", strict=False)
    assert (report.ok, [problem.severity.label for problem in report.problems]) == (True, ["warning"])


def test_brackets_never_print_and_markdown_cannot_swallow_a_claim(tmp_path):
    text = "[Heron beats Otter]: by [six](lead), [a link](#x) and a [six-gun](flavour) at {{ target }}"
    (told,) = checked(tmp_path, "race", text).told
    assert told.beats[0].markdown.strip() == "Heron beats Otter: by six, [a link](#x) and a six-gun at 8"


def test_an_example_without_text_is_told_by_the_engine(tmp_path):
    (told,) = check(
        write_game(tmp_path, FERRY + "examples: [{rule: crossing, given: {skill: 1, dice: [4, 3]}}]")
    ).told
    assert told.beats[0].markdown == "Rolls 4 + 3 + 1 = 8. A rough landing."


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("4 + 5 + 1 = 10", True),
        ("4 + 5 + 1 = 11", False),
        ("So 2 + 3 × 4 − 1 = 13.", True),
        ("1,000 + 1 = **1,002**", False),
        ("{{ target }} + 2 = 11", False),
        ("2d6 + 3 + 1 = 9, or skill + 1 + 1 = 5, or 1/2 + 1 = 1.5", True),
        ("a target of [8](target)", True),
        ("a target of [7](target)", False),
        ("[17%](chance: 2d6 == 7) and [a note] as typed", True),
    ],
)
def test_other_text_is_checked_too(text, is_right, tmp_path):
    report = check(
        write_game(tmp_path, f"values: {{target: 8}}\nsections:\n  - title: S\n    text: |\n      {text}\n")
    )
    assert [(problem.place.line, problem.severity.exit_status) for problem in report.problems] == [(7, 1)] * (
        not is_right
    )


def test_a_move_is_refused_exactly_when_the_example_says_so(tmp_path):
    rule = "rules: {r: {given: [n], refuses: {too few: n < 2}, steps: {a: n}}}\n"
    cases = {"n: 1}, refused: yes": 0, "n: 2}, refused: yes": 1, "n: 1}": 1, "n: 2}": 0}
    for case, status in cases.items():
        assert (
            check(write_game(tmp_path, f"{rule}examples: [{{rule: r, given: {{{case}}}]")).exit_status
            == status
        )


def test_a_misspelt_given_is_not_ignored(tmp_path):
    folder = copy_game(NIGHT_FERRY, tmp_path)
    line = edit(folder / "game.yaml", "{hull: 5,", "{hul: 5,")
    ran = run("check", folder, "--json")
    (problem,) = json.loads(ran.out)["problems"]
    assert (ran.status, problem["line"], problem["hint"]) == (2, line, 'did you mean "hull"?')


def test_the_sample_game_passes_unchanged():
    ran = run("check", NIGHT_FERRY, "--strict", "--json")
    assert (ran.status, json.loads(ran.out)) == (0, {"examples": 5, "claims": 15, "problems": []})


PIECES = [
    *"[]()\\!>\n *=+-.,",
    "{{",
    "}}",
    "7",
    "♠",
    "Joker",
    "Heron",
    "rolls",
    "cards",
    "total",
    "lead",
    "chance:",
    "d6",
    "two",
    "top",
    "hand",
    "winner",
    '"',
    "plays",
    "50%",
]


@given(name=st.sampled_from(sorted(RUNS)), pieces=st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_text_gets_a_verdict_with_places(name, pieces, tmp_path_factory):
    report = checked(tmp_path_factory.getbasetemp() / "claims", name, "So " + "".join(pieces))
    assert report.examples == 1
    assert all(problem.place for problem in report.problems)


def test_a_step_of_a_called_rule_can_be_claimed_for_one_side(tmp_path):
    game = """
        rules:
          throw: {steps: {die: d6, bonus: die // 2, total: die + bonus}}
          match: {each side: {steps: {play: throw()}}, winner: highest play}
        examples:
          - {rule: match, given: {Kid: {play: 6}, Doc: {play: 2}}, text: "Kid adds [BONUS](Kid.play.bonus)."}
        """
    assert [check(write_game(tmp_path, game.replace("BONUS", n))).exit_status for n in "31"] == [0, 1]


def test_dropped_dice_may_be_listed_but_not_added_up(tmp_path):
    game = "rules: {r: {steps: {a: 4d6kh3}}}\nexamples: [{rule: r, given: {a: 6 1 4 3}, text: '[%s](a)'}]"
    cases = {
        "6, 1, 4 and 3": True,
        "6 + 4 + 3 = 13": True,
        "6 + 1 + 4 + 3 = 13": False,
        "6 + 1 + 4 + 3": False,
    }
    assert {words: check(write_game(tmp_path, game % words)).ok for words in cases} == cases


def test_a_full_stop_in_a_name_does_not_end_the_sentence(tmp_path):
    given = "{Ann: {oars: 1, dice: 5}, Dr. Voss: {oars: 1, dice: 2}}"
    text = "[Ann rolls 5 = 5] while [Dr. Voss rolls 2 = 2]."
    game = write_game(tmp_path, f"{FERRY}examples: [{{rule: race, given: {given}, text: '{text}'}}]")
    assert check(game, strict=True).problems == ()


def test_claims_follow_the_games_language(tmp_path):
    game = """
        words: {and: et, articles: "un une le la l'"}
        synonyms: {7: [sept]}
        bags: {sac: [safran, poivre, sel]}
        rules:
          r: {steps: {dés: 2d6, épices: "draw(2, sac)", issue: {échec: dés < 8, réussite: otherwise}}}
        examples:
          - rule: r
            given: {dés: [4, 3], épices: [safran, poivre]}
            text: "[4 et 3](dés) font [sept](dés), c'est [l’échec](issue) ; [%s](épices)."
          - {rule: r, text: "[7 sur 12](chance: dés < 8)"}
    """
    assert check(write_game(tmp_path, game % "safran et poivre"), strict=True).problems == ()
    (problem,) = check(write_game(tmp_path, game % "sel et poivre")).problems
    assert "the rules say safran et poivre" in problem.message


@pytest.mark.parametrize(
    ("given", "bonus"), [("boon: no", 0), ("boon: yes", 2), ("no: 1, boon: no", 2)], ids=str
)
def test_a_plain_rule_reads_yes_and_no_unless_they_are_its_own_names(tmp_path, given, bonus):
    game = f"""
format: 2
title: Boons
rules:
  pray:
    given: [{given}]
    steps: {{bonus: 2 if boon else 0}}
examples:
  - {{rule: pray, text: "It adds [{bonus}](bonus)."}}
"""
    assert not check(write_game(tmp_path, game), strict=True).problems


def test_a_side_that_first_appears_in_a_later_beat_is_told_where_to_go(tmp_path):
    game = """
        rules:
          walk:
            each side: {given: [distance: 0]}
            on your turn: [{steps: {move: d6}, changes: {distance: distance + move}}]
            ends when: distance >= 15
            winner: highest distance
        examples:
          - rule: walk
            beats:
              - {given: {Ann: {move: 3}}, text: "Ann moves [3](Ann.move)."}
              - {given: {Bo: {move: 4}}, text: "Bo moves [4](Bo.move)."}
    """
    (problem,) = check(write_game(tmp_path, game)).problems
    assert problem.hint == "the first beat must list every side, as `Bo: {}`; it lists Ann"
