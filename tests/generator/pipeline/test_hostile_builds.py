"""What a build does with a stranger's game, on a full disk and without Pango."""

import os
import re
import socket
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from rulepress.generator.common.pango import how_to_install_pango
from support import NIGHT_FERRY, copy_game, edit, page_texts, run, write_game

TEXT = "sections: [{title: Text, text: 'WORDS'}]\n"
CSS, HEADING = "templates/extra.css", "templates/documents/heading.html"
REACHING = {
    "a picture": ("game.yaml", TEXT.replace("WORDS", "![x](ADDRESS)")),
    "a picture by reference": ("game.yaml", 'sections: [{title: T, text: "![x][r]\\n\\n[r]: ADDRESS"}]'),
    "a font": ("game.yaml", TEXT + "theme: {fonts: {body: {regular: 'ADDRESS'}}}"),
    "css": (CSS, "p { background: url(ADDRESS) }"),
    "a colour profile": (CSS, "@color-profile --own { src: url(ADDRESS) }"),
    "an attachment": (HEADING, '<a rel="attachment" href="ADDRESS">x</a>'),
}
MARKUP = '<b x="1">&amp;</i>'


def command(*arguments, before="", **options):
    code = f"import sys\n{before}\nfrom rulepress.generator.cli import main\nmain(sys.argv[1:])"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, **options)


@pytest.mark.parametrize("what", REACHING)
def test_a_build_reaches_no_file_outside_and_opens_no_connection(what, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "secret.png")
    name, text = REACHING[what]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        for address in ("../secret.png", f"http://127.0.0.1:{listener.getsockname()[1]}/a.png"):
            written = text.replace("ADDRESS", address)
            yaml, files = (written, {}) if name == "game.yaml" else (TEXT, {name: written})
            ran = run("build", write_game(tmp_path / "game", yaml, files), "--out", tmp_path, "--jobs", 1)
            assert (ran.status, address.lstrip("./") in ran.said) == (2, True)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_markup_in_a_name_or_a_cell_stays_text(tmp_path):
    yaml = f"""
        format: 1
        title: 'Game {MARKUP}'
        tables: {{loot: {{'Key {MARKUP}': 'Cell {MARKUP}'}}}}
        rules: {{r: {{steps: {{a: 1}}}}}}
        sections:
          - title: 'Part {MARKUP}'
            text: ['Prose {MARKUP}', table: loot]
            examples: [{{title: 'Example {MARKUP}', rule: r}}]
        cards: [{{title: Loot, rows: [{{title: 'Card {MARKUP}', text: 'Words {MARKUP}'}}]}}]
    """
    game = write_game(tmp_path / "game", yaml)
    assert run("build", game, "--out", tmp_path / "out", "--jobs", 1).status == 0
    printed = " ".join(page_texts(tmp_path / "out" / "game" / "kit.pdf")).lower()
    for place in ("game", "key", "cell", "part", "prose", "example", "card", "words"):
        assert f'{place} <b x="1">' in printed.replace("“", '"').replace("”", '"')
    cases = ElementTree.fromstring(run("check", game, "--format", "junit").out).iter("testcase")
    assert any(MARKUP in case.get("name") for case in cases)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer to watch with")
@pytest.mark.parametrize(
    ("words", "css", "lowered", "limit"),
    [
        ("a" * 100_000, "", "TYPESETTING_SECONDS = 1", "seconds"),
        (
            "a",
            "p { display: grid; grid-template-columns: repeat(100000000, 1px) }",
            "TYPESETTING_BYTES //= 8",
            "MiB of memory",
        ),
    ],
    ids=["time", "memory"],
)
def test_a_layout_that_runs_away_is_stopped(words, css, lowered, limit, tmp_path):
    game = write_game(tmp_path / "game", TEXT.replace("WORDS", words), {CSS: css})
    ran = command(
        "build", game, before=f"from rulepress.generator.common import limits; limits.{lowered}", cwd=tmp_path
    )
    assert ran.returncode == 2
    assert re.search(f"laying out rules.pdf passes the limit of [0-9,]+ {limit}", ran.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_when_no_file_can_grow_the_build_says_so_and_the_last_kit_stays(tmp_path):
    game, kit = copy_game(NIGHT_FERRY, tmp_path), tmp_path / "build" / NIGHT_FERRY.name
    run("build", game, "--out", kit.parent, "--jobs", 1)
    good = {path: path.read_bytes() for path in kit.iterdir()}
    edit(game / "game.yaml", "Night Ferry", "Day Ferry")
    cap = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))"
    ran = command("build", game, before=cap, cwd=tmp_path)
    assert (ran.returncode, "File too large" in ran.stderr, "Traceback" in ran.stderr) == (2, True, False)
    assert {path: path.read_bytes() for path in kit.iterdir()} == good


def test_without_pango_the_cards_are_made_and_the_rules_say_how_to_get_it(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('BANNER')\nraise OSError('cannot load library')\n")
    game = write_game(tmp_path / "game", TEXT + "cards: [{title: Loot, rows: [{title: Rope}]}]")
    ran = command("build", game, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (ran.returncode, "BANNER" in ran.stdout) == (2, False)
    assert how_to_install_pango() in ran.stderr
    assert "Rope" in page_texts(tmp_path / "build" / "game" / "cards.pdf")[0]
