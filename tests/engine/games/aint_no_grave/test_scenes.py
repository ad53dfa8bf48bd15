"""The printed scenes: they end, and the kit has all that they call for."""

import pytest
from gunfighting import game

from rulepress.engine import Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.source.entries import data_of
from rulepress.engine.toss.aiming import Aiming
from support import page_texts, run

SCENES = {str(name): data_of(scenario.given) for name, scenario in game().content.scenarios.items()}


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_ends_and_either_side_can_win_it(name):
    book = game().book
    sensible = book.policies["sensible"](book)
    given = {**SCENES[name], "marshal": {**SCENES[name].get("marshal", {}), "players": 3}}
    traces = [
        Scene(book, Seeded(n), lambda side: sensible, narrated=False).play("fight", given) for n in range(40)
    ]
    assert sum(trace.stalled for trace in traces) <= 2
    assert len({str(trace.value("winner")) for trace in traces} - {"nobody"}) == 2


def test_there_is_a_standee_for_everyone_and_a_card_for_every_zone(tmp_path):
    assert run("build", "aint-no-grave", "--file", "table.pdf", "--out", tmp_path).status == 0
    printed = " ".join(page_texts(tmp_path / "aint-no-grave" / "table.pdf")).lower()
    for given in SCENES.values():
        people = [name for name, own in given.items() if "team" in own]
        zones = [f"the {zone}" for zone in game().book.table(given["map"]).rows]
        assert [name for name in (*people, *zones) if name.lower() not in printed] == []


def test_the_marshal_is_no_side_to_give_a_scatter_to():
    ran = run("simulate", "aint-no-grave", "--scenario", "The mail train", "--scatter", 30, "--runs", 5)
    assert ran.status == 0, ran.said


def forced(pose, overlay=None):
    target = game().book.silhouettes.target(pose, overlay=overlay)
    return Aiming(target, ("head", "torso"), 40, victim_chooses=True, scenery_stops=True).best_aim()[0]


def test_the_woman_is_about_as_easy_to_kill_as_the_man():
    assert forced("standing woman") == pytest.approx(forced("standing"), abs=0.03)


def test_no_scenery_is_more_dangerous_than_the_open():
    assert (
        max(forced("standing", overlay) for overlay in game().book.silhouettes.overlays)
        <= forced("standing") + 0.002
    )
