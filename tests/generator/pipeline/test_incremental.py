"""After any edit, a build over the last one gives the same bytes as a build from nothing."""

import json

import pytest

from rulepress.generator import load
from rulepress.generator.common.settings import Settings
from rulepress.generator.pipeline import outputs
from rulepress.generator.pipeline.build import build_kits
from rulepress.generator.render.shared.kit import Rendered
from rulepress.generator.write.manifest import MANIFEST
from support import edit, write_game


def kit_bytes(game, out, only=()):
    (built,) = build_kits([load(game)], out, Settings(), only=only)
    assert built.ok, built.problems
    return {path.name: path.read_bytes() for path in built.files}


def test_a_sheet_follows_the_printing_key(tmp_path):
    yaml = "sheets: [{title: Sheet, rows: [{name: X}], back: back}]\nprinting: {backs: long edge}"
    game = write_game(tmp_path / "game", yaml)
    before = kit_bytes(game, tmp_path / "out")
    edit(game / "game.yaml", "long edge", "none")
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
