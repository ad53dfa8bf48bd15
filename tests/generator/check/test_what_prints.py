"""A claim or a formula is checked wherever it stands, and a game that passes its check builds."""

import pytest

from support import page_texts, run, write_game

GAME = """\
format: 2
title: Test
values: {harm: 3}
rules:
  hit: {steps: {dice: d6, damage: dice + harm}}
"""
# Each place, with the file that prints it. TEXT stands for the words under test.
PLACES = {
    "a table's cell": ("rules", "tables: {t: {x: 'TEXT'}}\nsections: [{title: S, text: [table: t]}]"),
    "a row's name": ("rules", "tables: {t: {'TEXT': x}}\nsections: [{title: S, text: [table: t]}]"),
    "a table's heading": (
        "rules",
        "tables: {t: {x: y}}\nsections: [{title: S, text: [table: {name: t, heading: 'TEXT'}]}]",
    ),
    "a table's own column": (
        "rules",
        "tables: {t: {x: y}}\n"
        "sections: [{title: S, text: [table: {name: t, columns: {More: {text: 'TEXT'}}}]}]",
    ),
    "a character": (
        "rules",
        "characters: {Mo: {trick: 'TEXT'}}\nsections: [{title: S, text: [table: characters]}]",
    ),
    "a random table": (
        "rules",
        "random tables: {t: ['TEXT', b, c, d]}\nsections: [{title: S, text: [table: t]}]",
    ),
    "a stat block": (
        "rules",
        "sections: [{title: S, text: [stat blocks: {rows: [{name: Wolf, text: 'TEXT'}]}]}]",
    ),
    "a section's title": ("rules", "sections: [{title: 'TEXT', text: Words.}]"),
    "an example's title": (
        "rules",
        "sections: [{title: S, examples: [{title: 'TEXT', rule: hit, given: {dice: 1}}]}]",
    ),
    "a card": ("cards", "cards: [{rows: [{name: A, text: 'TEXT'}]}]"),
    "a card's back": ("cards", "cards: [{rows: [{name: A, text: B, back: 'TEXT'}]}]"),
    "a layout": ("cards", "layouts: {own: {text: 'TEXT'}}\ncards: [{layout: own, rows: [{name: A}]}]"),
    "a table that a layout reads": (
        "cards",
        "tables: {t: {x: 'TEXT'}}\nlayouts: {own: {text: '{{ t.x }}'}}\n"
        "cards: [{layout: own, rows: [{name: A}]}]",
    ),
    "a sheet": ("character-sheet", "layouts: {own: {text: 'TEXT'}}\nsheets: [{layout: own}]"),
    "a tuck box": ("tuck-box", "tuck boxes: [{count: 52, text: 'TEXT'}]"),
}


def game_with(folder, place, text):
    return write_game(folder / "game", GAME + PLACES[place][1].replace("TEXT", text))


@pytest.mark.parametrize("place", PLACES)
def test_a_wrong_claim_is_refused_and_fixed(tmp_path, place):
    game = game_with(tmp_path, place, "Take [5](harm) wounds")
    for command in (["check"], ["build", "--out", tmp_path / "out"]):
        ran = run(*command, game)
        assert (ran.status, ran.said.count("the text says 5, the rules say 3")) == (1, 1), ran.said
    assert run("check", game, "--fix").status == 0
    assert "Take [3](harm) wounds" in (game / "game.yaml").read_text()


@pytest.mark.parametrize("place", PLACES)
def test_an_unknown_name_is_refused(tmp_path, place):
    ran = run("check", game_with(tmp_path, place, "Take {{ nope }} wounds"))
    assert (ran.status, '"nope"' in ran.out) == (2, True), ran.said


@pytest.mark.parametrize("name", ["rules", "cards"])
def test_a_true_claim_prints_without_its_brackets(tmp_path, name):
    places = ["a stat block", "an example's title"] if name == "rules" else ["a card", "a layout"]
    for place in places:
        game = game_with(tmp_path, place, "Take [3](harm) or {{ harm + 1 }} wounds")
        ran = run("build", game, "--strict", "--out", tmp_path, "--file", f"{name}.pdf", "--jobs", 1)
        assert ran.status == 0, ran.said
        assert "take 3 or 4 wounds" in " ".join(page_texts(game / f"{name}.pdf")).lower()


def test_a_claim_in_a_layout_is_held_to_each_row_that_shows_it(tmp_path):
    layout = "layouts: {own: {column: [{if: dear, text: 'Pay [three](cost)'}]}}\n"
    rows = (
        "cards: [{layout: own, rows: [{cost: 3, dear: yes}, {cost: 1, dear: no}, {cost: COST, dear: yes}]}]"
    )
    assert run("check", write_game(tmp_path, GAME + layout + rows.replace("COST", "3"))).status == 0
    before = (write_game(tmp_path, GAME + layout + rows.replace("COST", "4")) / "game.yaml").read_bytes()
    assert "the rules say four" in run("check", tmp_path, "--fix").out
    assert (tmp_path / "game.yaml").read_bytes() == before


def test_a_claim_in_a_spreadsheet_is_checked_but_not_rewritten(tmp_path):
    rows = b'name,cost,text\nA,2,"Say ""ha"", pay [5](cost)"\n'
    ran = run("check", write_game(tmp_path, GAME + "cards: [{file: d.csv}]", {"d.csv": rows}), "--fix")
    assert (ran.status, (tmp_path / "d.csv").read_bytes()) == (1, rows)
    assert "d.csv:2" in ran.out


@pytest.mark.parametrize(("number", "status"), [(1, 0), (2, 1)])
def test_brackets_on_a_card_that_name_nothing_print_as_typed(tmp_path, number, status):
    yaml = GAME.replace("2", str(number), 1) + "cards: [{rows: [{name: A, text: 'Do [Attack](melee)'}]}]"
    game = write_game(tmp_path / "game", yaml)
    ran = run("check", game, "--strict")
    assert (ran.status, "these brackets are not checked" in ran.out) == (status, True)
    assert run("build", game, "--out", tmp_path, "--file", "cards.pdf").status == 0
    assert "[Attack](melee)" in page_texts(game / "cards.pdf")[0]


@pytest.mark.parametrize(
    ("box", "named"),
    [
        ("{picture: nope.png}", "nope.png"),
        ("{picture: broken.png}", "broken.png"),
        ("{icon: nope}", "nope"),
        ("{text: A, colour: '{{ name }}'}", "Zed"),
        ("{text: A, font: Nope Sans}", "Nope Sans"),
        ("{text: 'A <colour nope>b</colour>'}", "nope"),
        ("{text: 'A :x:', icons: {x: broken.png}}", "broken.png"),
        ("{dice: '{{ name }}'}", "Zed"),
    ],
)
def test_what_a_layout_names_must_be_there(tmp_path, box, named):
    yaml = f"{GAME}layouts: {{own: {box}}}\ncards: [{{layout: own, rows: [{{name: Zed}}]}}]"
    ran = run("check", write_game(tmp_path, yaml, {"broken.png": b"no picture"}))
    assert (ran.status, named in ran.out) == (2, True), ran.said


@pytest.mark.parametrize(
    ("yaml", "files", "named"),
    [
        ("theme: {fonts: {body: Nope Sans}}", {}, "Nope Sans"),
        ("icons: {x: nope.svg}", {}, "nope.svg"),
        ("", {"icons/x.svg": "<svg"}, "x.svg"),
        ("", {"templates/documents/rules.html": "{% if %}"}, "rules.html"),
    ],
)
def test_what_the_pages_need_must_be_there(tmp_path, yaml, files, named):
    ran = run("check", write_game(tmp_path, f"sections: [{{title: S, text: 'A :x:'}}]\n{yaml}", files))
    assert (ran.status, named in ran.out) == (2, True), ran.said


@pytest.mark.parametrize(("number", "strict_status"), [(1, 0), (2, 1)])
def test_a_column_of_missing_art_is_a_warning(tmp_path, number, strict_status):
    game = write_game(
        tmp_path, f"format: {number}\ntitle: T\ncards: [{{rows: [{{name: A, art: nope.png}}]}}]"
    )
    ran = run("check", game)
    assert (ran.status, "warning" in ran.out, "nope.png" in ran.out) == (0, True, True)
    assert run("check", game, "--strict").status == strict_status


@pytest.mark.parametrize("art", ["nope.png", "broken.svg"])
@pytest.mark.parametrize("layout", ["token", "mine"])
def test_a_tokens_unusable_art_stops_only_format_2(tmp_path, art, layout):
    files = {"broken.svg": "<svg", "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'}
    rows = f"[{{title: A, art: dot.svg}}, {{title: B, art: {art}}}]"
    yaml = f"title: T\nlayouts: {{mine: {{extends: token}}}}\ntokens: {{layout: {layout}, rows: {rows}}}"
    game = write_game(tmp_path / "game", f"format: 1\n{yaml}", files)
    ran = run("check", game, "--strict")
    assert (ran.status, "warning" in ran.out, art in ran.out) == (0, True, True)
    assert run("build", game, "--strict", "--file", "table.pdf", "--out", tmp_path / "out").status == 0
    assert run("check", write_game(game, f"format: 2\n{yaml}")).status == 2


@pytest.mark.parametrize(
    ("text", "status"),
    [("1-2 = 1 wound, 3–6 = 2 wounds, 91-00 = 5 gems", 0), ("5-2 = 1 wound", 1), ("1 - 2 = 1", 1)],
)
def test_a_range_is_not_a_sum(tmp_path, text, status):
    assert run("check", write_game(tmp_path, f"sections: [{{title: S, text: '{text}'}}]")).status == status
