"""`roll --as-example` and `roll --json`."""

import json
from textwrap import indent

import pytest

from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.engine.runtime.scene import Scene
from rulepress.engine.source.errors import RuleError
from rulepress.generator import check, load
from rulepress.generator.check.drafting import draft_example
from rulepress.generator.load.folders import bundled_games
from support import NIGHT_FERRY, copy_game, run, write_game

BOATS = ["--given", "Heron.oars=1", "--given", "Otter.oars=1", "--given", "Old Coot.oars=1"]


@pytest.mark.parametrize(
    "call",
    [["crossing", "--given", "skill=-1"], ["forecast"], ["collision", "--given", "hull=2"], ["race", *BOATS]],
)
def test_examples_pass_when_pasted(tmp_path, call):
    game = copy_game(NIGHT_FERRY, tmp_path)
    examples = [run("roll", *call, "--game", game, "--seed", seed, "--as-example").out for seed in range(6)]
    assert all("text: |" in example for example in examples)
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("examples:\n" + indent("".join(examples), "  "))
    ran = run("check", game, "--strict")
    assert ran.status == 0, ran.said
    assert "11 examples" in ran.out


@pytest.mark.parametrize("name", ["wild-cards", "deadlands-duel"])
def test_the_smaller_rules_of_a_bundled_game_can_be_written_up(name):
    """Each starts from an example's givens, and chance fills in whatever that leaves unscripted."""
    game = load(name)
    examples = [e for e in game.content.every_example() if not (e.beats or e.refused or e.options)]
    drafts = []
    for seed, example in enumerate(examples):
        scene = Scene(game.book, Seeded(seed), lambda side: at_random)
        try:
            scene.play(example.rule, example.given)
        except RuleError:
            continue  # It leaves out state that a whole run needs, or plays a card that chance did not deal.
        drafts.append(draft_example(game, example.rule, example.given, scene, "Drafted"))
    assert drafts
    assert [draft for draft in drafts if "text: |" not in draft] == []


@pytest.mark.parametrize("name", bundled_games())
def test_a_whole_scenario_is_written_up_with_its_every_sentence(name):
    game = load(name)
    for seed, scenario in enumerate(list(game.content.scenarios.values())[:3]):
        scene = Scene(game.book, Seeded(seed), lambda side: at_random)
        trace = scene.play(scenario.rule, scenario.given)
        draft = draft_example(game, scenario.rule, scenario.given, scene, "Drafted")
        assert draft.count("\n    [") == len(trace.sentences) > 0


def test_a_whole_fight_of_cards_and_choices_passes_in_house_rules(tmp_path):
    sides = ["--given", "Bandito={suit: Diamonds, wounds: 3}", "--given", "Desperado.suit=Spades"]
    ran = run(
        "roll",
        "fight",
        "--game",
        "wild-cards",
        *sides,
        "--given",
        "method=cards",
        "--seed",
        2,
        "--as-example",
    )
    assert ran.status == 0, ran.said
    report = check(write_game(tmp_path, "extends: wild-cards\nexamples:\n" + ran.out), strict=True)
    assert report.ok, report.problems
    assert len(report.told[-1].verdicts) > 3


def test_a_formula_is_no_example():
    assert run("roll", "2d6", "--as-example").status == 2


def test_a_game_named_in_place_of_a_rule_is_pointed_to_its_flag():
    ran = run("roll", "wild-cards", "--as-example")
    assert ran.status == 2
    assert 'no rule "wild-cards"' in ran.said
    assert "--game" in ran.said


def test_json_has_the_story_and_the_values():
    said = json.loads(
        run(
            "roll",
            "crossing",
            "--game",
            NIGHT_FERRY,
            "--given",
            "skill=2",
            "--given",
            "dice=[4, 5]",
            "--seed",
            1,
            "--json",
        ).out
    )
    assert said["seed"] == 1
    assert said["story"][0] == "Rolls 4 + 5 + 2 = 11."
    assert (said["values"]["total"], said["values"]["outcome"]) == (11, "clean landing")


def test_a_suit_that_an_ascii_locale_could_not_decode_is_read():
    given = "hand=[A♠, K♥]".encode().decode("ascii", "surrogateescape")
    ran = run("roll", "hand", "--given", given)
    assert (ran.status, "A♠" in ran.out) == (0, True), ran.said
