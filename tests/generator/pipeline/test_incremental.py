"""After any edit, a build over the last one gives the same bytes as a build from nothing."""

import json
import re

import pytest

from rulepress.engine import RuleError
from rulepress.generator import load
from rulepress.generator.common.settings import Settings
from rulepress.generator.model.content import Content
from rulepress.generator.model.schema import key_of
from rulepress.generator.pipeline import outputs
from rulepress.generator.pipeline.build import build_kits
from rulepress.generator.render.shared.kit import Rendered
from rulepress.generator.write.manifest import MANIFEST
from support import edit, write_game

# Each top-level key, with `<before|after>` where it is edited.
EDITS = {
    "format": "<1|2>",
    "title": "<Ferry|Barge>",
    "subtitle": "<By night|By day>",
    "credit": "<Ann|Bo>",
    "language": "<en|fr>",
    "needs": "[<Dice|Coins>]",
    "extends": "<|base>",
    "include": "<one|two>.yaml",
    "plugins": "[<|deadlands-duel>]",
    "values": "{fare: <2|3>}",
    "options": "{ties: {choices: {stand: <Ties stand|Ties hold>., fall: Ties fall.}}}",
    "tables": "{weather: {1: <fog|hail>}, grades: {1: Fair}}",
    "random tables": "{Flotsam: [<A hat|A boot>, An oar]}",
    "stat blocks": "{foes: {rows: {Eel: {bite: <1|2>}}}}",
    "book": "<no|yes>",
    "screen": "<no|1>",
    "rulings": "<set apart|marked>",
    "deck": "{jokers: <0|2>}",
    "ladder": "[High Card, Pair, <Flush|Straight>]",
    "aces": "<high|low>",
    "bags": "{omens: {sun: <1|4>, crow: 1}}",
    "silhouettes": "{parts: [torso], sizes: {small: <100|120>}, poses: {tall: {drawing: tall.svg}}}",
    "characters": "{Ann: {oars: <1|2>}}",
    "rules": "{row: {steps: {total: d<6|8> + fare}, says: 'rows {total}'}}",
    "sentences": "{sinks: <sinks|founders>}",
    "synonyms": "{fog: [<mist|haze>]}",
    "number names": "[<|grades>]",
    "sections": """
      - title: <Rowing|Sculling>
        text:
          - The fare is {{ fare }}.
          - table: weather
          - stat blocks: foes
          - table: Flotsam
          - ladder: {}
          - ruling: ties
          - odds: {of: 'draw(1, omens) == "sun"'}
        examples: [{title: A pull, rule: row, given: {total: 1}}]""",
    "reference": "[{title: <Odds|Chances>, text: [{scene: Calm}, {answer: Far}, {table: characters}]}]",
    "examples": "[{title: Unprinted, rule: row, given: {total: <2|3>}}]",
    "icons": "{raft: <tall|wide>.svg}",
    "layouts": "{plain: {text: '<One|Two> {{ title }} {{ game.credit }} :raft:'}}",
    "cards": "[{layout: plain, back: back, rows: [{title: <Rope|Lamp>}]}]",
    "sheets": "[{title: <Log|Diary>, rows: [{name: X}], back: back}]",
    "mats": "[{rows: [{title: <River|Lake>}]}]",
    "tokens": "[{rows: [{title: <Coin|Ingot>}]}]",
    "standees": "{rows: [{name: <Pilot|Cook>}]}",
    "tuck boxes": "{subtitle: <Small|Large>, count: 30}",
    "printing": "{backs: <long edge|none>}",
    "scenarios": "{Calm: {rule: row, text: <Still|Glassy> water.}}",
    "playtest": "{questions: {Far: {measure: total > <3|4>}}}",
    "theme": "{colours: {accent: '#<24527a|7a2452>'}}",
    "words": "{reference: <Reference|Crib>}",
}
BESIDE = {
    "base/game.yaml": "format: 1\ntitle: Base\nvalues: {fare: 8}",
    "one.yaml": "sections: [{title: One}]",
    "two.yaml": "sections: [{title: Two}]",
    "wide.svg": '<svg viewBox="0 0 100 40"><rect width="100" height="40"/></svg>',
    "tall.svg": '<svg viewBox="0 0 40 100"><rect id="torso" width="40" height="100"/></svg>',
}


def kit_bytes(game, out, only=()):
    (built,) = build_kits([load(game)], out, Settings(), only=only)
    assert built.ok, built.problems
    return {path.name: path.read_bytes() for path in built.files}


def test_every_top_level_key_has_an_edit():
    assert set(EDITS) == set(map(key_of, Content.fields)), "add the new key to EDITS"


def test_an_output_that_is_kept_after_an_edit_has_the_bytes_of_a_cold_build(tmp_path, monkeypatch):
    def write(edited):
        sides = {key: r"\2" if key in edited else r"\1" for key in EDITS}
        lines = [key + ": " + re.sub(r"<([^<>|]*)\|([^<>|]*)>", sides[key], EDITS[key]) for key in EDITS]
        return write_game(tmp_path / "game", "\n".join(lines), BESIDE)

    def refuse(output, _):
        """Notes that the output would be made again, and stops the build from writing anything."""
        made_again[key].add(output.name)
        raise RuleError("not rendered")

    before, made_again = kit_bytes(write([]), tmp_path / "out"), {key: set() for key in EDITS}
    with monkeypatch.context() as patch:
        patch.setattr(outputs.Output, "render", refuse)
        for key in EDITS:
            build_kits([load(write([key]))], tmp_path / "out", Settings())
    assert "cards.pdf" in made_again["cards"] - made_again["sections"]
    # The kit is joined from the rest. Each of those gets all the edits that it ignored in one cold build.
    for name in before.keys() - {"kit.pdf"}:
        ignored = [key for key in EDITS if name not in made_again[key]]
        assert kit_bytes(write(ignored), tmp_path / f"cold {name}", [name])[name] == before[name], name
    game = write(["title", "cards", "values"])
    assert kit_bytes(game, tmp_path / "out") == kit_bytes(game, tmp_path / "cold")


@pytest.mark.parametrize("backs", ["none", "short-edge"])
def test_a_sheet_follows_the_printing_key(backs, tmp_path):
    yaml = "sheets: [{title: Sheet, rows: [{name: X}], back: back}]\nprinting: {backs: long edge}"
    game = write_game(tmp_path / "game", yaml)
    before = kit_bytes(game, tmp_path / "out")
    edit(game / "game.yaml", "long edge", backs)
    assert before != kit_bytes(game, tmp_path / "out") == kit_bytes(game, tmp_path / "cold")


@pytest.mark.parametrize(
    "read",
    [lambda game: game.content.credit, lambda game: game.written.find("Credit")],
    ids=["model", "tree"],
)
def test_a_new_output_is_made_again_for_the_keys_that_it_reads_and_no_others(read, tmp_path, monkeypatch):
    rendered = []

    def render(_, kit):
        rendered.append(str(read(kit.game)))
        return Rendered(rendered[-1].encode())

    monkeypatch.setattr(outputs.Output, "render", render)
    for more in ("", "credit: Ann", "credit: Ann\nsubtitle: Unread", "credit: Bo"):
        game = write_game(tmp_path / "game", f"sections: [{{title: A}}]\n{more}")
        kit_bytes(game, tmp_path / "out", ["rules.pdf"])
    assert rendered == ["None", "Ann", "Bo"]
    assert "credit" in json.loads((tmp_path / "out/game" / MANIFEST).read_text())["rules.pdf"]["keys"]
