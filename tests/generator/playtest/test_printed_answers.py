"""Simulated answers in a kit: how close they are, what becomes of stalls, and when they are played again."""

import json
import re

import pytest

from rulepress.engine.runtime.estimates import share
from rulepress.engine.simulation.batch import Batch
from rulepress.generator import load
from rulepress.generator.common.settings import Settings
from rulepress.generator.pipeline.build import build_kits
from rulepress.generator.playtest.answers import printed_estimate
from rulepress.generator.write.manifest import MANIFEST
from support import edit, page_texts, run, write_game

GAME = """
    values: {bonus: 1}
    options: {ties: {choices: {stand: Ties stand., fall: Ties fall.}}}
    rules:
      test:
        steps: {total: d100 + bonus}
        says: rolls {total}
    scenarios: {Once: {rule: test, text: A dark night.}}
    playtest:
      caveat: A model.
      questions:
        Chances:
          text: How it goes.
          printed runs: 20
          rows:
            Even: total > 50
            Never: total > 500
            Narrow: {measure: total > 5, among: total < 11}
            Hopeless: {measure: total == 2, among: total < 4}
    reference: [{title: Odds, text: [{answer: Chances}]}]
"""
STALLING = """
from rulepress.engine import NOBODY, Die, Plugin, Rule, Side

class Fight(Rule):
    def play(self, scene):
        face = scene.roll("die", Die(10)).total
        scene.trace.stalled = face > 2
        scene.note("winner", {1: Side("Ann"), 2: Side("Bo")}.get(face, NOBODY))

plugin = Plugin(rules={"fight": Fight})
"""


def reference(game, out):
    (built,) = build_kits([load(game)], out, Settings(), only=["reference.pdf"])
    assert built.ok, built.problems
    return built.files[0]


def test_a_printed_chance_is_within_five_points_or_is_not_printed(tmp_path):
    (text,) = page_texts(reference(write_game(tmp_path / "game", GAME), tmp_path / "out"))
    margins = [float(margin) for margin in re.findall(r"% ±([\d.]+)", text)]
    assert (len(margins), max(margins) <= 5) == (2, True), text
    assert "Never <1% " in text
    assert "Hopeless – " in text


@pytest.mark.parametrize(
    ("hits", "runs", "words"),
    [(0, 100, "<4%"), (1, 400, "<2%"), (400, 400, ">99%"), (200, 400, "50% ±5"), (50, 10_000, "0.5% ±0.2")],
)
def test_a_rare_event_is_printed_as_a_bound(hits, runs, words):
    assert printed_estimate(share(hits, runs)).replace("\u00a0", " ") == words


def test_editing_text_plays_nothing_again_and_editing_a_rule_does(tmp_path, monkeypatch):
    game = write_game(tmp_path / "game", re.sub(r".*among.*\n", "", GAME))
    played, tally = [], Batch.tally
    monkeypatch.setattr(Batch, "tally", lambda *a: played.append(len(a[-1])) or tally(*a))

    def runs_played():
        played.clear()
        reference(game, tmp_path / "out")
        return sum(runs for runs in played if runs > 1)  # The check plays each scenario once.

    assert runs_played() > 300
    for words in ("Odds", "How it goes", "A model", "A dark night", "Ties stand", "rolls"):
        edit(game / "game.yaml", words, f"{words} again")
    assert runs_played() == 0
    cold = reference(game, tmp_path / "cold").read_bytes()
    assert (tmp_path / "out/game/reference.pdf").read_bytes() == cold
    edit(game / "game.yaml", "bonus: 1", "bonus: 2")
    assert runs_played() > 300

    manifest = json.loads((path := tmp_path / "out/game" / MANIFEST).read_text())
    manifest["reference.pdf"]["simulations"] = dict.fromkeys(manifest["reference.pdf"]["simulations"], "[7]")
    path.write_text(json.dumps(manifest))
    edit(game / "game.yaml", "Odds", "Chances")
    assert runs_played() > 300


def test_a_stall_is_not_a_defeat(tmp_path):
    yaml = """
        plugins: [fight.py]
        rules: {fight: {python: fight}}
        scenarios: {Brawl: {rule: fight}}
        playtest: {questions: {Who wins: {rows: {Ann: winner == "Ann"}}}}
    """
    game = write_game(tmp_path, yaml, {"fight.py": STALLING})

    def answer(*options):
        ran = run("simulate", game, "--allow-python", "--jobs", 1, "--runs", 2000, *options)
        assert ran.status == 0, ran.said
        return ran.out

    (ann,) = json.loads(answer("--question", "all", "--json"))["answers"][0]["results"]
    assert ann["low"] < 0.5 < ann["high"]
    assert ann["stalled"] == pytest.approx(0.8, abs=0.04)
    assert re.search(r"nobody's defeat: Ann (7[6-9]|8[0-4])%", answer("--question", "all"))
    rows = {row["row"]: row for row in json.loads(answer("--json"))["answers"][0]["results"]}
    assert sorted(rows) == ["Stalled", "winner: Ann", "winner: Bo"]
    assert rows["Stalled"]["value"] == pytest.approx(0.8, abs=0.04)
