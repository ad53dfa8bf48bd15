import json

import pytest

from support import page_texts, run, write_game

BEASTS = """\
Name,Type,HP,Might,Attack,Notes
Troll,Giant,14,16,"Claws, d8","Mends {{ might // 4 }} HP a round.
Fears fire."
Rat,Beast,1,4,Bite,
Wisp,Spirit,3,,,
"""
BESTIARY = """
format: 2
title: Wilds
values: {base: 10}
rules:
  defence: {given: [hp], steps: {guard: base + hp // 2}}
stat blocks:
  beasts:
    file: beasts.csv
    rule: defence
    parts:
      - scores: {HP: "{{ HP }}", Guard: "{{ guard }}", Bonus: "{{ signed((Might - 10) // 2) }}"}
      - lines: [attack]
      - {heading: Habits, text: "{{ notes }}"}
cards:
  - stat blocks: beasts
sections:
  - title: Foes
    text:
      - stat blocks: BLOCK
"""


def bestiary(block="beasts"):
    return BESTIARY.replace("BLOCK", block), {"beasts.csv": BEASTS}


def test_each_row_fills_the_template_and_blanks_are_left_out(printed):
    assert (
        "Troll HP Guard Bonus 14 17 +3 Attack Claws, d8 HABITS Mends 4 HP a round. Fears fire. "
        "Rat HP Guard Bonus 1 10 −3 Attack Bite Wisp HP Guard 3 11"
    ) in printed(*bestiary()).text


def test_the_same_row_prints_as_a_card_with_the_same_derived_numbers(printed):
    game, files = bestiary()
    cards = printed(game.replace("base: 10", "base: 70"), files, name="cards.pdf").text
    assert all(words in cards for words in ("Troll", "77", "Claws, d8", "Mends 4 HP a round.", "Wisp", "71"))


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ("only: [wisp, Troll]", ["Wisp", "Troll"]),
        ("sort by: hp", ["Rat", "Wisp", "Troll"]),
        ("where: {type: beast}", ["Rat"]),
        ("wide: yes", ["Troll", "Rat", "Wisp"]),
    ],
)
def test_a_block_chooses_and_orders_its_rows(printed, keys, order):
    words = printed(*bestiary(f"{{name: beasts, {keys}}}")).text.split()
    assert [word for word in words if word in ("Troll", "Rat", "Wisp")] == order


def test_a_row_with_a_picture_shows_it_and_a_missing_file_is_an_error(printed, tmp_path):
    dot = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
    block = '{rows: {Eel: {art: eel.svg}, Rat: {hp: 1}}, picture: "{{ art }}"}'
    game = f"sections: [{{title: A, text: [stat blocks: {block}]}}]\ncards: [stat blocks: {block}]"
    page = printed(game, {"eel.svg": dot})
    assert [figure["/Alt"] for figure in page.tagged("Figure")] == ["Eel"]
    assert "Eel" in printed(game, name="cards.pdf").text
    (tmp_path / "eel.svg").unlink()
    assert "eel.svg" in run("check", tmp_path).said


def test_with_no_template_every_column_prints(printed):
    text = printed(*bestiary("beasts.csv")).text
    assert "Troll Giant HP Might 14 16 Attack Claws, d8 Notes Mends 4 HP a round. Fears fire." in text


def test_nested_cells_print_as_lists_and_named_paragraphs(printed):
    owl = {
        "name": "Owl <script>",
        "url": "/api/owl",
        "speed": {"walk": "5 ft.", "fly": "60 ft."},
        "armour": [{"kind": "natural", "value": 11}],
        "actions": [{"name": "Talons", "desc": "One wound.", "bonus": 3}, {"name": "Hoot", "desc": "Loud."}],
    }
    game = """
    sections:
      - title: Birds
        text:
          - See the [owl](#owl-script).
          - stat blocks:
              file: owl.json
              parts: [{lines: [speed, {AC: "{{ armour.value }}"}]}, "{{ actions }}"]
    """
    text = printed(game, {"owl.json": json.dumps([owl])}).text
    assert "owl (p. 1)" in text
    assert "Owl <script> Speed walk 5 ft., fly 60 ft. AC 11 Talons. One wound. Hoot. Loud." in text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{{ guard }}", "{{ gaurd }}", 'game.yaml:11:45: error: unknown name "gaurd"'),
        ("{{ guard }}", "{{ gaurd + 1 }}", 'did you mean "guard"'),
        ("BLOCK", "{rows: [{name: Eel, hp: 1}, {hp: 2}]}", "this row has no name"),
        ("[attack]", "[atack]", 'there is no column "atack"'),
        ("{{ notes }}", "{{ notes.long }}", 'no row has "notes.long"'),
        ("{{ notes }}", "{{ notes", "never closed"),
        ("BLOCK", "beests", 'did you mean "beasts"'),
        ("BLOCK", "{name: beasts, only: Trol}", 'did you mean "Troll"'),
        ("BLOCK", "{wide: yes}", "these stat blocks have no rows"),
        ("{{ notes }}", "{{ hp }} + 1 = 15", "beasts.csv:4:1: error: the text says 15, but 1 + 1 is 2"),
        ("- stat blocks: beasts", "- {stat blocks: beasts, file: a.csv}", '"file" cannot stand beside'),
    ],
)
def test_check_reports_a_mistake_with_its_place(tmp_path, old, new, said):
    game = BESTIARY.replace(old, new).replace("BLOCK", "beasts")
    ran = run("check", write_game(tmp_path, game, {"beasts.csv": BEASTS}))
    assert ran.status != 0
    assert said in ran.said


def test_a_markdown_file_alone_has_stat_blocks_with_formulas(tmp_path):
    fence = 'file: beasts.csv\nonly: Troll\nparts: ["Twice {{ HP * 2 }}. {{ notes }}"]'
    (tmp_path / "beasts.csv").write_text(BEASTS)
    (tmp_path / "foes.md").write_text(f"# Foes\n\nAs {{{{ typed }}}}.\n\n```stat blocks\n{fence}\n```\n")
    ran = run("build", tmp_path / "foes.md", "--out", tmp_path / "out", "--screen")
    assert ran.status == 0, ran.said
    for name in ("rules.pdf", "screen.pdf"):
        text = " ".join(page_texts(tmp_path / "out" / "foes" / name))
        assert "As {{ typed }}." in text
        assert "Troll Twice 28. Mends 4 HP a round." in text


WITH_A_LAYOUT = """
layouts:
  foe: {size: poker, column: {top: {text: "{{ title }}"}, foot: {text: "Guard is {{ guard }}"}}}
"""


def with_a_layout(block="beasts"):
    game, files = bestiary(block)
    return game.replace("rule: defence", "rule: defence\n    layout: foe") + WITH_A_LAYOUT, files


def test_a_layout_prints_the_same_in_the_text_and_on_cards(printed):
    rules, cards = printed(*with_a_layout()), printed(*with_a_layout(), name="cards.pdf")
    for words in ("Troll Guard is 17", "Rat Guard is 10", "Wisp Guard is 11"):
        assert words in rules.text
        assert words in cards.text
    assert rules.bookmarks() == [("Foes", ["Troll", "Rat", "Wisp"])]
    assert str(rules.tagged("Figure")[0]["/Alt"]).startswith("Troll. Attack Claws, d8")
    assert rules.pdf.check_pdf_syntax() == []
    assert rules.data == printed(*with_a_layout()).data


def test_check_finds_a_mistake_in_a_layout_that_is_only_in_the_text(tmp_path):
    game, files = with_a_layout()
    game = game.replace("cards:\n  - stat blocks: beasts\n", "").replace("is {{ guard", "is {{ gaurd")
    ran = run("check", write_game(tmp_path, game, files))
    assert ran.status != 0
    assert "gaurd" in ran.said


def test_a_long_block_goes_on_to_more_cards_and_loses_nothing(printed):
    sentences = [f"Habit {n} is to wander the marsh by night, **and to sing**." for n in range(90)]
    rows = [{"name": "Troll", "hp": 14, "text": " ".join(sentences)}, {"name": "Rat", "text": "It bites."}]
    text = printed("cards: [{stat blocks: a.json}]", {"a.json": json.dumps(rows)}, name="cards.pdf").text
    count = text.count("Troll ")
    assert 3 < count < 8
    assert all(f"Troll {n}/{count}" in text for n in range(1, count + 1))
    assert all(sentence.replace("*", "") in text for sentence in sentences)
    assert "Rat It bites." in text


def test_a_block_is_split_rather_than_leave_much_of_a_column_empty(printed):
    rows = [{"name": f"Foe {n}", "text": "\n".join(f"Line {n}.{k}" for k in range(17))} for n in range(8)]
    game = "sections: [{title: Foes, text: [{stat blocks: a.json}]}]\nbook: {columns: 1, page: a5}"
    pages = printed(game, {"a.json": json.dumps(rows)}).pages[3:-1]
    assert len(pages) > 2
    assert min(page.count("Line") for page in pages) > 20
