"""The duel's text and pages, held to its rules."""

import re
from fractions import Fraction
from textwrap import dedent

import pytest
from duelling import duel

from rulepress.engine import Scene
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import odds_of
from rulepress.generator import build, check, load
from rulepress.generator.load.setups import trial_of
from support import copy_game, edit, page_texts, write_game

SEVEN_OF_54 = {
    "Straight Flush": 642_264,
    "Five of a Kind": 86_304,
    "Four of a Kind": 3_134_544,
    "Full House": 8_521_104,
    "Flush": 8_397_324,
    "Straight": 16_712_660,
    "Three of a Kind": 20_216_380,
    "Two Pair": 31_433_400,
    "Pair": 64_662_120,
    "High Card": 23_294_460,
}
ALTERNATIVES = {
    "tied face off": "nobody flinches",
    "making a hand": "use the hole",
    "top hand": "five of a kind",
    "high pairs": "jacks or better",
    "shaken at the draw": "loses the shot",
}
WITHOUT_SIMULATIONS = "extends: deadlands-duel\nreference: [{title: What to expect, drop: yes}]\n"


def kit_of(game, folder, **settings):
    built = build(game, folder, **settings)
    assert built.ok, built.problems
    names = ("rules", "reference", "character-sheet", "table")
    return {name: page_texts(built.folder / f"{name}.pdf") for name in names}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("duel"), WITHOUT_SIMULATIONS)
    return kit_of(load(folder), folder / "out")


@pytest.fixture(scope="module")
def house_ruled(tmp_path_factory):
    """Two rungs swapped, an option changed, and a fifth wound."""
    rungs = list(duel().book.ladder.rungs)
    rungs[4:6] = "Flush", "Straight"
    rules = f"""
        ladder: [{", ".join(rungs)}]
        options: {{tied face off: {{use: nobody flinches}}}}
        values: {{wild card falls at: 5}}
    """
    folder = write_game(tmp_path_factory.mktemp("house"), WITHOUT_SIMULATIONS + dedent(rules))
    return kit_of(load(folder), folder / "out", paper="a4")


def last_card_chance(page, hand):
    """In percent, from the hand's row of the ladder."""
    return float(
        re.search(rf"(?<!Straight ){hand} (?!Flush)[^%]*% ([\d.]+)%", page[page.index("Last card") :])[1]
    )


@pytest.mark.parametrize(
    "options", [{}, *({name: word} for name, word in ALTERNATIVES.items()), ALTERNATIVES]
)
def test_every_example_holds_strictly_whatever_the_options(options):
    assert check(duel().trying(options), strict=True).problems == ()


@pytest.mark.parametrize(
    ("die", "chance"), [("d4", "5/8"), ("d6", "3/4"), ("d8", "13/16"), ("d10", "17/20"), ("d12", "7/8")]
)
def test_a_wild_cards_chance_of_success(die, chance):
    odds = odds_of(duel().book, "trait roll", {"die": die}, parse("successes > 0"))
    assert odds.outcomes[False] == 1 - Fraction(chance)


def test_the_reference_prints_the_known_figures(kit):
    front = kit["reference"][0]
    assert re.findall(r"d\d+ (\d+)%", front)[:5] == ["63", "75", "81", "85", "88"]
    assert "Flush 5 4 3 2 1 0 0 0 0 0" in front
    for hand in ("Five of a Kind", "Full House", "Flush", "Straight", "Two Pair", "High Card"):
        assert last_card_chance(front, hand) == round(100 * SEVEN_OF_54[hand] / sum(SEVEN_OF_54.values()), 2)


def test_the_kit_is_whole(kit):
    assert "Pinnacle Entertainment Group" in kit["rules"][0]
    assert "that is 22 damage" in " ".join(kit["rules"])
    assert len(kit["character-sheet"]) == 4
    assert "−3 Down" in kit["character-sheet"][0]
    board, seats, tokens = kit["table"]
    assert "Card 5" in board
    assert seats.count("Hole card") == 4
    assert [tokens.count(name) for name in ("Speed", "Accuracy", "Shaken", "Wound", "Benny")] == [
        4,
        4,
        4,
        12,
        12,
    ]


def test_swapping_two_rungs_changes_the_engine_and_fails_the_examples(tmp_path):
    folder = copy_game("deadlands-duel", tmp_path)
    edit(folder / "game.yaml", "  - Straight\n  - Flush\n", "  - Flush\n  - Straight\n")
    game = load(folder)
    assert Scene(game.book).play("bonus dice", {"own": "Flush", "other": "Two Pair"}).value("dice") == 2
    report = check(game)
    assert report.exit_status == 1
    assert any(problem.place.file.endswith("duel.yaml") for problem in report.problems)


def test_swapping_two_rungs_changes_the_grid_the_odds_and_the_mat(kit, house_ruled):
    before, after = kit["reference"][0], house_ruled["reference"][0]
    assert "Flush 4 3 2 1 0 0 0 0 0 0 Straight 5 4 3 2 1 0" in after
    assert last_card_chance(after, "Straight") > last_card_chance(before, "Straight")
    assert last_card_chance(after, "Flush") < last_card_chance(before, "Flush")
    assert "6 Straight 5 Flush" in house_ruled["table"][0]


def test_the_pages_follow_the_options_and_the_values(kit, house_ruled):
    usual, changed = " ".join(kit["rules"]), " ".join(house_ruled["rules"])
    assert ("the same skills" in usual, "short straw" in usual) == (True, False)
    assert ("the same skills" in changed, "short straw" in changed) == (False, True)
    assert "−4 Down" in house_ruled["character-sheet"][0]


def test_a_table_has_what_it_needs_to_play(kit):
    rules = " ".join(kit["rules"])
    assert "Lucky Wen d8 d10 – d8 d6 2" in kit["reference"][1]
    assert "without the Duelist Edge it does nothing" in rules
    assert "a benny can still roll it again" in rules


def test_nothing_speaks_of_jokers_in_a_deck_without_them(tmp_path):
    folder = write_game(tmp_path, WITHOUT_SIMULATIONS + "values: {jokers: 0}\naces: high\n")
    pages = {name: " ".join(texts) for name, texts in kit_of(load(folder), folder / "out").items()}
    assert "At the top only" in pages["rules"]
    assert "High noon in Perdition" not in pages["rules"]  # its only example needs a Joker
    assert not re.search("Joker (is|acts|lets|on|in)|Jokers (and|in)", " ".join(pages.values()))


@pytest.mark.parametrize("scene", ["Noon on Front Street", "A sore loser", "Three graves"])
def test_a_printed_scene_ends(scene):
    game, batch = trial_of(duel(), scene)[1].batch(duel(), seed=1)
    assert sum(batch.play(game.book, run).stalled for run in range(1, 101)) <= 5
