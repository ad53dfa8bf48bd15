"""Party fights, the printed scenes, and the words on the pages."""

import pytest

from rulepress.engine import Refused, RuleError, Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.source.entries import entry_of
from rulepress.generator import build, check, load
from rulepress.generator.load.setups import trial_of
from rulepress.generator.model.scenarios import Setup
from support import page_texts, write_game

GAME = load("wild-cards")
SHORT = ["The bounty hunter", "Ambush at the ford", "Last man standing"]
EVENING = ["Brawl at the Brass Rail", "Rifles in Buzzard Gap", "Showdown at Fort Solace"]
ALTERNATIVES = {
    "matching the difficulty": "succeeds",
    "showing cards": "one by one",
    "card ties": "defender wins",
    "empty suit": "new hand",
    "extra wound for": "any win",
    "gun draw": "those set aside",
}
PARTY = {
    "suits": ["Spades", "Clubs"],
    "chosen targets": "yes",
    **{name: {"team": "us"} for name in ("Josie Lark", "Desperado", "Amos Bell")},
    "Gang": {"enemy": "yes", "spades": 2, "clubs": 2, "wounds per player": 2},
}


def runs_of(scene, count, **given):
    trial = trial_of(GAME, scene)[1].under(Setup.read(entry_of({"given": given})))
    game, batch = trial.batch(GAME, seed=1)
    return [batch.play(game.book, run) for run in range(1, count + 1)]


def fight(given):
    player = GAME.book.policies["sensible"](GAME.book)
    return Scene(GAME.book, Seeded(1), lambda side: player).play("fight", given)


def test_these_are_all_the_scenes():
    assert list(GAME.content.scenarios) == SHORT + EVENING


@pytest.mark.parametrize("method", ["dice", "cards"])
@pytest.mark.parametrize("scene", SHORT)
def test_a_short_fight_ends_and_can_go_either_way(scene, method):
    runs = runs_of(scene, 60, method=method)
    assert not any(run.stalled for run in runs)
    assert 15 <= sum(run.value("winner") == "Desperado" for run in runs) <= 50


@pytest.mark.parametrize("method", ["dice", "cards"])
@pytest.mark.parametrize("scene", EVENING)
def test_an_evenings_fight_ends_and_favours_the_posse(scene, method):
    runs = [run for posse in (3, 4, 5) for run in runs_of(scene, 12, method=method, posse=posse)]
    assert not any(run.stalled for run in runs)
    assert sum(run.value("winner") == "the posse" for run in runs) > len(runs) / 2


@pytest.mark.parametrize(("posse", "wounds"), [(1, 2), (2, 4), (3, 6)])
def test_a_gang_grows_with_the_posse(posse, wounds):
    trace = fight(PARTY | {"posse": posse, "most rounds": 0})
    assert trace.value("wounds", "Gang") == wounds


def test_those_beyond_the_size_of_the_posse_take_no_part():
    assert not any("Amos" in sentence for sentence in fight(PARTY | {"posse": 2}).sentences)
    with pytest.raises(RuleError, match="from 1 to 3"):
        fight(PARTY | {"posse": 4})


def test_each_side_picks_its_best_open_suit_and_the_dealer_spreads_the_fire():
    trace = fight(PARTY | {"most rounds": 4})
    assert [trace.value("suit", name) for name in ("Josie Lark", "Desperado")] == ["Spades", "Clubs"]
    assert "Gang goes for Amos Bell" in trace.sentences


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ({"asks for": "Hearts"}, "only if the Dealer agrees"),
        ({"target": "Desperado"}, "not an enemy"),
    ],
)
def test_a_closed_suit_and_a_friendly_target_are_refused(script, reason):
    with pytest.raises(Refused, match=reason):
        fight(PARTY | {"Bandito": {}, "Josie Lark": {"team": "us"} | script})


def test_every_example_holds_under_the_other_options():
    assert check(GAME.trying(ALTERNATIVES), strict=True).problems == ()


def test_the_words_follow_house_rules(tmp_path):
    house = f"""
        format: 2
        extends: wild-cards
        options: {ALTERNATIVES}
        values: {{jokers: 0, wound: 2, extra wound: 2}}
        reference: [{{title: What to expect, drop: yes}}, {{title: Setting a difficulty, drop: yes}}]
    """
    built = build(load(write_game(tmp_path, house)), tmp_path / "out")
    assert built.ok, built.problems
    rules, reference, sheets = (
        " ".join(page_texts(built.folder / f"{name}.pdf"))
        for name in ("rules", "reference", "character-sheet")
    )
    rules = rules[rules.index("Out past the last fence") : rules.index("How many can play")]
    for text in (rules, reference, sheets):
        assert "Joker" not in text
        assert "2 extra wounds" in text
    assert "the defender wins" in reference
    assert "Showdown at Fort Solace" in rules
    assert "Josie Lark" not in reference  # A scene lists only its foes.
