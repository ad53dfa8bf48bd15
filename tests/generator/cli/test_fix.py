"""`check --diff` and `check --fix`."""

import codecs

import pytest

from support import NIGHT_FERRY, copy_game, edit, run, write_game

RULES = """\
format: 1
title: Café 1
values: {bonus: 2}
tables:
  skies: {1-9: gale, 10-30: Ollie's "icy" fog}
rules:
  row:
    steps:
      dice: 2d6
      total: dice + bonus
      sky: lookup(skies, total)
      debt: 9 - total
    says: |
      rolls {dice} + {bonus} = {total}
      loses {bonus} oar(s)
examples:
  - rule: row
    given: {dice: [4, 4]}
    text: """


def fixed(folder, data):
    (folder / "game.yaml").write_bytes(data)
    ran = run("check", folder, "--fix", "--strict")
    assert ran.status == 0, ran.said
    return (folder / "game.yaml").read_bytes()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("He gets [9](total).  # kept", "He gets [10](total).  # kept"),
        ("He [rolls 4 +\n      4 + 1 =\n      9].", "He [rolls 4 +\n      4 + 2 =\n      10]."),
        (
            ">-\n      He [rolls four + 4\n      + one = **9**].\n",
            ">-\n      He [rolls four + 4\n      + two = **10**].\n",
        ),
        (
            "|\n      🎲 [Nine](total), he [loses 1 oar].\n\n",
            "|\n      🎲 [Ten](total), he [loses 2 oars].\n\n",
        ),
        ("'It''s [a gale](sky).'", "'It''s [an Ollie''s \"icy\" fog](sky).'"),
        ('"\\u00e9\\t[gale](sky)"', '"\\u00e9\\t[Ollie\'s \\"icy\\" fog](sky)"'),
        ('"[\\x39](total) \\\n      now"', '"[10](total) \\\n      now"'),
        ("He owes [0](debt).", "He owes [−1](debt)."),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_stale_words_change_in_any_style_of_yaml(tmp_path, before, after, ending):
    before, after = ((RULES + text).replace("\n", ending).encode() for text in (before, after))
    assert fixed(tmp_path, before) == after


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_the_encoding_and_mixed_line_endings_are_kept(tmp_path, mark, encoding):
    def saved(text):
        return mark + (RULES.replace("\n", "\r\n", 5).replace("rules:\n", "rules:\r") + text).encode(encoding)

    minus = "-" if encoding == "cp1252" else "−"
    assert fixed(tmp_path, saved("É [9](total), [0](debt)")) == saved(f"É [10](total), [{minus}1](debt)")


def test_markdown_is_fixed_in_place_and_keeps_its_permissions(tmp_path):
    page = "# Rowing\r\n\r\nIt is [17%](chance: d6 > 4).\r\n\r\n```example\r\nrule: row\r\n"
    page += "given: {dice: [4, 4]}\r\ntext: It makes [9](total).\r\n```\r\n"
    write_game(tmp_path, RULES + "A [10](total)\nsections: [row.md]", {"row.md": page.encode()})
    (tmp_path / "row.md").chmod(0o640)
    ran = run("check", tmp_path, "--fix")
    assert ran.status == 0, ran.said
    assert "fixed 2 claims" in ran.out
    assert (tmp_path / "row.md").read_bytes() == page.replace("17", "33").replace("[9]", "[10]").encode()
    assert (tmp_path / "row.md").stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "row.md"]


def test_diff_shows_the_change_and_writes_nothing(tmp_path):
    game = copy_game(NIGHT_FERRY, tmp_path) / "game.yaml"
    edit(game, "target: 8", "target: 9")
    before = game.read_bytes()
    ran = run("check", game, "--diff")
    assert ran.status == 1
    assert "\n-          The pilot [rolls 4 + 3 + 1 = 8], which is [a rough landing].\n" in ran.out
    assert "\n+          The pilot [rolls 4 + 3 + 1 = 8], which is [a failed landing].\n" in ran.out
    assert game.read_bytes() == before
    assert run("check", game, "--fix").status == 0
    assert game.read_bytes() == before.replace(b"[a rough", b"[a failed").replace(b"58%", b"42%")


def test_what_cannot_be_fixed_is_left_and_listed(tmp_path):
    text = "He gets [9](total), [{{ bonus }}](total) and [sinks](total < 5)."
    write_game(tmp_path, RULES + text)
    ran = run("check", tmp_path, "--fix")
    assert ran.status == 1
    assert "2 errors" in ran.out
    assert (tmp_path / "game.yaml").read_text("utf-8") == RULES + text.replace("[9]", "[10]")


def test_a_text_that_two_examples_share_is_left(tmp_path):
    yaml = RULES + "&told A [10](total)\n  - {rule: row, given: {dice: [1, 1]}, text: *told}\n"
    write_game(tmp_path, yaml)
    assert run("check", tmp_path, "--fix").status == 1
    assert (tmp_path / "game.yaml").read_text("utf-8") == yaml


def test_an_inherited_game_is_never_touched(tmp_path):
    base = RULES + "A [10](total)\nsections: [{title: Odds, text: 'It is [2](bonus).'}]"
    write_game(tmp_path, "extends: base\nvalues: {bonus: 3}", {"base/game.yaml": base})
    assert "fixed" not in run("check", tmp_path, "--fix").out
    assert (tmp_path / "base" / "game.yaml").read_text("utf-8") == base


def test_a_value_that_is_only_being_tried_is_not_written_into_the_text(tmp_path):
    game = copy_game(NIGHT_FERRY, tmp_path)
    assert run("check", game, "--fix", "--set", "target=9").status == 2
    assert "[42%]" in run("check", game, "--diff", "--set", "target=9").out
    assert (game / "game.yaml").read_bytes() == (NIGHT_FERRY / "game.yaml").read_bytes()


STORIES = """\
format: FORMAT
title: Stories
rules:
  hit:
    given: [health, armour: 1]
    steps: {dice: d6, damage: "highest(0, dice - armour)"}
    changes: {health: health - damage}
  cross: {given: [skill], steps: {dice: 2d6, total: dice + skill}}
  deal: {steps: {hand: draw(5), best: best_hand(hand), hearts: 'count(hand, "Hearts")'}}
  race:
    each side: {steps: {dice: 2d6, total: sum(dice)}}
    winner: highest total
    on tie: roll again
examples:
  - """
BLOW = "rule: hit\n    given: {health: 8, dice: 5}\n    text: "
DICE = "rule: cross\n    given: {skill: 2, dice: [4, 3]}\n    text: "
HAND = "rule: deal\n    given: {hand: K♥ K♠ 5♥ 5♦ 9♣}\n    text: "
TIE = "rule: race\n    given: {Heron: {dice: [4, 5, 6, 6]}, Otter: {dice: [3, 6, 1, 2]}}\n    text: "


@pytest.mark.parametrize(
    ("example", "before", "after"),
    [
        (
            BLOW,
            "He starts with [7](health). It does [4](damage).",
            "He starts with [8](health). It does [4](damage).",
        ),
        (BLOW, "It does [4](damage), leaving [3](health).", "It does [4](damage), leaving [4](health)."),
        (
            BLOW,
            "His [third](damage) wound, his [3rd](damage).",
            "His [fourth](damage) wound, his [4th](damage).",
        ),
        (BLOW, "He takes [a wound](damage).", "He takes [four wounds](damage)."),
        (
            DICE,
            "She gets [4 + 3 + 1 = 8](total), an [8](total).",
            "She gets [4 + 3 + 2 = 9](total), a [9](total).",
        ),
        (
            HAND,
            "See [three Kings](hand), [a Full House](best) and [three hearts](hearts).",
            "See [two Kings](hand), [Two Pair](best) and [two hearts](hearts).",
        ),
    ],
)
@pytest.mark.parametrize("number", ["1", "2"])
def test_a_correction_keeps_the_form_of_the_words(tmp_path, example, before, after, number):
    head = STORIES.replace("FORMAT", number) + example
    assert fixed(tmp_path, (head + before).encode()).decode() == head + after


@pytest.mark.parametrize(
    ("example", "text", "listed"),
    [
        (TIE, "First Heron gets [8](Heron.total), a tie. Then Otter gets [3](Otter.total).", "9, then 12"),
        (BLOW, "It takes [six of his eight](dice).", "the rules say 5"),
        (BLOW, "He takes [all five](damage).", "the rules say 4"),
        (BLOW, "'He takes [4](damage), and [misses 40%](chance: d6 > 3).'", "50%"),
        (DICE, "She rolls [a 4](dice).", "7"),
        (HAND, "He has [a pair of Kings](best).", "Two Pair"),
        (HAND, "He has [the Queen of Spades](hand).", "K♥"),
        (HAND, "He has [three hearts and a spade](hand).", "K♥"),
        (TIE, "So [Otter](winner) wins, and Heron sinks.", "Heron"),
        (BLOW, "He has [7](health). It does [4](damage).", "8, then 4"),
        (BLOW, "It does [4](damage), leaving [4](health), down from [8](health).", "before(health)"),
    ],
)
@pytest.mark.parametrize("number", ["1", "2"])
def test_a_claim_that_could_mean_several_values_is_left(tmp_path, example, text, listed, number):
    yaml = STORIES.replace("FORMAT", number) + example + text
    assert listed in run("check", write_game(tmp_path, yaml), "--fix").out
    assert (tmp_path / "game.yaml").read_text("utf-8") == yaml


def test_sides_are_not_swapped_where_only_one_has_an_article(tmp_path):
    yaml = """\
format: 2
title: Fight
rules:
  fight:
    each side: {steps: {die: d6}}
    winner: highest die
    says: "{winner} wounds {loser}"
examples:
  - {rule: fight, given: {Ann: {die: 1}, Ogre: {die: 6}}, text: "[Ann wounds the Ogre]."}
  - {rule: fight, given: {Ann: {die: 1}, Bo: {die: 6}}, text: "[Ann wounds Bo]."}
"""
    write_game(tmp_path, yaml)
    assert run("check", tmp_path, "--fix").status == 1
    assert (tmp_path / "game.yaml").read_text("utf-8") == yaml.replace("Ann wounds Bo", "Bo wounds Ann")


FORMS = """\
format: 2
title: Forms
rules:
  turn:
    steps: {card: draw(1), dice: 4dF, die: d6, victories: 1, profit: 0}
examples:
  - rule: turn
    given: {card: 7H, dice: [1, -1, 0, 1]}
    text: >-
      """


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[the Nine of Hearts](card)", "[the Seven of Hearts](card)"),
        ("[the 7 of Clubs](card)", "[the 7 of Hearts](card)"),
        ("[an Ace](card)", "[a Seven](card)"),
        ("[2 victories](victories)", "[1 victory](victories)"),
        ("[one time in three](chance: die > 2)", "[two times in three](chance: die > 2)"),
        ("[once in four](chance: die > 5)", "[once in six](chance: die > 5)"),
        ("[a small profit](profit)", "[a small profit](profit)"),
        ("[+-0-](dice)", "[+-0-](dice)"),
    ],
)
def test_a_correction_keeps_the_authors_form_or_is_not_made(tmp_path, before, after):
    write_game(tmp_path, f"{FORMS}It is {before}.")
    run("check", tmp_path, "--fix")
    assert (tmp_path / "game.yaml").read_text("utf-8") == f"{FORMS}It is {after}."
