"""Whole duels, played at random."""

import pytest
from duelling import ANYONE, book_with

from rulepress.engine import Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.engine.runtime.trace import Note

PAIR = {"Mercy": {}, "Deacon": {}}
CROWD = {"Mercy": {}, "Deacon": {"armour": 3}, "Rowdy": {}, "Slim": {"like": "Rowdy", "bullets": 1}}
HOUSE_RULES = {
    "tied face off": "nobody flinches",
    "making a hand": "use the hole",
    "top hand": "five of a kind",
    "high pairs": "jacks or better",
    "shaken at the draw": "loses the shot",
    "round limit": 2,
}
TABLES = [(PAIR, {}), (CROWD, {}), (PAIR, HOUSE_RULES), (CROWD, HOUSE_RULES)]


def fight(book, sides, seed, players=lambda side: at_random, narrated=True):
    scene = Scene(book, Seeded(seed), players, narrated=narrated)
    scene.play("duel", sides)
    return scene


def history(trace, name, side):
    return [e.value for e in trace.events if isinstance(e, Note) and (e.name, e.side) == (name, side)]


@pytest.mark.parametrize(("sides", "options"), TABLES)
def test_random_duels_keep_their_invariants(sides, options):
    book, endings = book_with(options), set()
    for seed in range(300 if sides is CROWD else 700):
        trace = fight(book, sides, seed).trace
        dealt = [*trace.value("board"), *(card for side in sides for card in trace.value("hole", side))]
        assert len(set(dealt)) == len(dealt)
        assert 3 <= trace.value("called_at") == len(trace.value("board")) <= 5
        fallen = set()
        for line in trace.sentences:
            assert not fallen & set(line.replace("'s", "").split()), line
            if line.endswith("is Incapacitated"):
                fallen.add(line.split()[0])
        for side in sides:
            wounds, bennies = history(trace, "wounds", side), history(trace, "bennies", side)
            assert wounds == sorted(wounds)
            assert (wounds[-1] == (4 if side in PAIR else 1)) == (side in fallen)
            assert bennies == list(range(bennies[0], bennies[-1] - 1, -1))
            assert min(*bennies, *history(trace, "bullets", side)) >= 0
        left = [side for side in sides if side not in fallen]
        assert trace.value("winner") == (left[0] if len(left) == 1 else "nobody")
        assert (trace.value("ending") == "both fall") == (not left)
        assert (trace.value("ending") == "stalemate") == (len(left) > 1)
        assert trace.value("rounds") <= book.value("round limit")
        endings.add(trace.value("ending"))
    assert len(endings) > 1
    assert endings <= set(book.rule("duel").labels["ending"])


@pytest.mark.parametrize(("sides", "options"), TABLES)
def test_a_record_replays_the_same_duel_and_narration_changes_nothing(sides, options):
    book = book_with(options)
    for seed in range(50):
        scene = fight(book, sides, seed)
        given = {side: dict(own) for side, own in sides.items()}
        for (side, step), script in scene.record.items():
            (given[side] if side else given)[step] = script
        assert Scene(book).play("duel", given).events == scene.trace.events
        quiet = fight(book, sides, seed, narrated=False).trace.latest
        assert quiet == {key: value for key, value in scene.trace.latest.items() if "." not in key[1]}


def test_givens_pin_a_pace_and_a_call():
    book, sides = book_with(), {"Mercy": {"pace": "speed", "calls at": 4}, "Deacon": {"calls at": 5}}
    for seed in range(30):
        trace = fight(book, sides, seed, narrated=False).trace
        assert (trace.value("pace", "Mercy"), trace.value("called_at", "Mercy")) == ("speed", 4)


def test_no_view_holds_a_foes_hole_cards():
    book, seen = book_with(), []

    def spy(choice, random):
        seen.append((choice.name, choice.side, choice.view.hole, repr(choice.view)))
        assert choice.name not in ("calls", "pace") or not any(foe.hand for foe in choice.view.foes)
        return at_random(choice, random)

    trace = fight(book, PAIR, 1, lambda side: spy).trace
    assert {name for name, *_ in seen} >= {"uses", "calls", "pace"}
    for _, side, hole, everything in seen:
        (foe,) = set(PAIR) - {side}
        assert set(hole) <= set(trace.value("hole", side))
        assert not any(card.name in everything for card in trace.value("hole", foe))


def test_the_sensible_player_clearly_beats_a_random_one():
    book = book_with()
    policies = {"Ann": book.policies["sensible"](book), "Bob": at_random}
    sides = dict.fromkeys(policies, ANYONE)
    winners = [fight(book, sides, seed, policies.get, False).trace.value("winner") for seed in range(600)]
    assert winners.count("Ann") > 1.5 * winners.count("Bob")


def test_the_sensible_player_pays_a_benny_sooner_than_lose_the_shot():
    book = book_with({"shaken at the draw": "loses the shot"})
    sensible = book.policies["sensible"](book)
    ann = ANYONE | {"pace": "speed", "shot": [7, 1], "damage": [2, 2]}
    scene = Scene(book, Seeded(1), lambda side: sensible)
    trace = scene.play("volley", {"Ann": ann, "Bob": ANYONE | {"pace": "accuracy"}})
    assert {"Bob is Shaken", "Bob fires at Ann"} <= set(trace.sentences)
