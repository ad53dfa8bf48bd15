"""Where boxes go, and how layouts build on one another."""

import pytest

from rulepress.engine.source.errors import RuleError
from rulepress.engine.source.places import Text
from rulepress.generator.common.lengths import read_length, read_size
from rulepress.generator.common.problems import GameError

GREEN, NAVY, WHITE = (0, 255, 0), (0, 0, 128), (255, 255, 255)


@pytest.mark.parametrize("inch", ["1in", "25.4mm", "2,54 cm", "72 PT", '1"', "8/8 in"])
def test_lengths(inch):
    assert read_length(Text(inch)) == pytest.approx(72)


@pytest.mark.parametrize(
    ("size", "inches"),
    [("Poker", (2.5, 3.5)), ("tarot landscape", (4.75, 2.75)), ("2 × 3 in", (2, 3)), ("1in", (1, 1))],
)
def test_sizes(size, inches):
    assert read_size(Text(size)) == pytest.approx([72 * side for side in inches])


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("margin: 10pt 20pt", (20, 10, 180, 90)),
        ("left: 10pt, top: 20pt, width: 30pt, height: 40pt", (10, 20, 40, 60)),
        ("right: 10%, bottom: 10%, width: 50%, height: 25%", (80, 65, 180, 90)),
        ("left: 1in, right: 0", (72, 0, 200, 100)),
        ("size: 40pt", (80, 30, 120, 70)),
        ("shape: circle", (50, 0, 150, 100)),
        ("size: 40 x 20 pt, rotate: 90", (80, 40, 120, 60)),
    ],
)
def test_a_box_is_placed_from_any_edge(paint, keys, edges):
    assert paint(f"{{boxes: [{{fill: lime, {keys}}}]}}").where(GREEN) == edges


@pytest.mark.parametrize(
    ("layout", "edges"),
    [
        ("gap: 10pt, row: [{width: 30pt}, {fill: lime, share: 2}, {}]", (40, 0, 140, 100)),
        ("gap: 0, column: [One line, {fill: lime}, {height: 20pt}]", (0, 12.5, 200, 80)),
        ("gap: 0, columns: 4, grid: [{repeat: 5}, {fill: lime}]", (50, 50, 100, 100)),
        ("align: right, row: [{size: 20pt, fill: lime}]", (180, 40, 200, 60)),
        ("valign: bottom, padding: 5pt, column: [{height: 20pt, fill: lime}]", (5, 75, 195, 95)),
        ('gap: 0, column: [{text: "{{ nothing | default }}", height: 50pt}, {fill: lime}]', (0, 0, 200, 100)),
        ("gap: 0, column: [{if: 1 > 2, height: 50pt}, {fill: lime}]", (0, 0, 200, 100)),
        ("gap: 0, column: [{gap: 0, row: [Text, {fill: lime}]}, {}]", (100, 0, 200, 12.5)),
        (
            "gap: 0, column: [{gap: 0, row: [{width: 25%, column: [{height: 30pt}]}, {fill: lime}]}, {}]",
            (50, 0, 200, 30),
        ),
    ],
)
def test_rows_columns_and_grids_share_out_room(paint, layout, edges):
    assert paint(f"{{{layout}}}").where(GREEN) == edges


def test_turned_text_runs_along_the_box(paint):
    first, second = paint("{boxes: [{text: ab, rotate: 90, width: 20pt}]}").letters()
    assert first.x == pytest.approx(second.x) and first.y == pytest.approx(100) and second.y < first.y


def test_a_repeat_follows_a_value_a_list_or_a_table(paint):
    layout = """{column: [{repeat: limit, text: "w{{ number }}"},
      {repeat: knacks, as: knack, if: knack != "b", text: "{{ knack }}={{ costs[knack].hit_points }}"},
      {repeat: costs, text: "{{ key }}{{ item['Hit Points'] | signed }}"}]}"""
    game = "values: {limit: 3}\ntables: {costs: {a: {hit points: 1}, b: {hit points: '{{ -limit }}'}}}"
    assert paint(layout, {"knacks": ["a", "b"]}, game=game).text() == "w1 w2 w3 a=1 a+1 b−3"


def test_colours_come_from_the_theme_or_the_row(paint):
    painted = paint('{fill: "{{ hue }}"}', *({"hue": hue} for hue in ("accent", "#0f0", "Navy", "black 20%")))
    pixels = [painted.image(page).getpixel((9, 9)) for page in range(4)]
    assert pixels == [(0x9A, 0x2F, 0x1C), GREEN, NAVY, (204, 204, 204)]


def test_a_layout_changes_the_boxes_of_another_by_name(paint):
    base = "base: {column: {top: {column: {first: One, second: Two}}, last: Three}}"
    changes = "{first: {text: Uno}, second: {if: no}, last: {font size: 20}, extra: {text: Four, top: 80pt}}"
    painted = paint(f"{{extends: base, boxes: {changes}}}", more=base)
    assert sorted(painted.text().split()) == ["Four", "Three", "Uno"]
    assert painted.letter("T").size == 20


def test_a_layout_is_placed_inside_another(paint):
    more = 'foe: {defaults: {kind: Thug}, text: "{{ kind }} {{ number }}"}'
    layout = "{column: [{use: foe, repeat: 2}, {use: foe, with: {kind: Boss, number: 9}}]}"
    assert paint(layout, more=more).text() == "Thug 1 Thug 2 Boss 9"


def test_a_game_replaces_a_built_in_layout_and_may_extend_it(paint):
    more = "card: {extends: card, boxes: {title: {capitals: yes}}}\nlabel: {text: '({{ label }})'}"
    assert paint("{extends: card}", {"title": "Ambush"}, more=more).text() == "AMBUSH"
    assert paint("{label: Name, text: Zoë}", more=more).text() == "(Name) Zoë"


@pytest.mark.parametrize("paper", [(576, 756), (559, 806)])
def test_a_page_fills_any_paper(paint, paper):
    painted = paint("{extends: page, with: {subtitle: Mat}, column: [{fill: lime}]}", size=paper)
    _, top, right, bottom = painted.where(GREEN).expected
    assert painted.text().replace(" ", "") == "TestMAT"
    assert (paper[0] - right, paper[1] - bottom) == pytest.approx((20, 17), abs=1) and top < 100


@pytest.mark.parametrize("layout", ["card", "back", "token", "page"])
def test_built_in_layouts_use_little_ink_and_can_drop_their_ornaments(paint, layout):
    def ink(game):
        grey = paint(layout, {"title": "Grit"}, game=game, size=(180, 252)).image().convert("L")
        return (
            1
            - sum(level * count for level, count in enumerate(grey.histogram()))
            / 255
            / grey.width
            / grey.height
        )

    assert 0 < ink("theme: {ornaments: no}") < ink("") < 0.08


def test_a_cards_figures_stay_at_its_foot_without_any_text(paint):
    cards = paint("card", {"figures": {"Cost": 7}}, {"figures": {"Cost": 7}, "text": "Draw."})
    assert cards.letter("7", 0).y == cards.letter("7", 1).y < 50


def test_what_is_the_same_on_every_card_is_stored_once(paint):
    rows = [{"name": f"Card {n}"} for n in range(30)]
    painted = paint('{column: ["{{ name }}", {text: Same, fill: lime}]}', *rows)
    assert [painted.text(page) for page in (0, 1, 29)] == ["Card 0 Same", "Card 1 Same", "Card 29 Same"]
    assert painted.where(GREEN, 29) == painted.where(GREEN, 0).expected
    assert (
        len({form.objgen for page in painted.pdf.pages[1:] for form in page.Resources.XObject.values()}) == 1
    )


def test_the_same_input_gives_the_same_bytes(paint):
    row = {"title": "Ambush ♠", "text": "**Draw** two", "figures": {"Cost": 2}}
    assert paint("card", row, row).data == paint("card", row, row).data


def test_fills_reach_into_the_bleed(paint):
    layout = "{fill: navy, boxes: [{fill: lime, top: 0, height: 20pt, bleed: yes}]}"
    painted = paint(layout, bleed=9)
    assert painted.where(GREEN) == (0, 0, 218, 29)
    assert painted.where(NAVY) == (0, 29, 218, 118)


def test_a_proof_has_bleed_trim_and_safe_lines(paint):
    def inked(**options):
        image = paint("{}", bleed=9, **options).image(scale=4)
        return sorted(
            {round(x / 4) for x in range(200) for y in (200, 208) if image.getpixel((x, y)) != WHITE}
        )

    assert (inked(), inked(proof=True)) == ([], [0, 9, 18])


def test_saving_ink_drops_fills_and_keeps_the_text_legible(paint):
    layout = "{fill: navy, colour: white, font size: 40, boxes: [H, {text: Frill, decoration: yes}]}"
    painted = paint(layout, save_ink=True)
    assert painted.text() == "H"
    assert painted.where(NAVY) is None
    assert painted.where((0x23, 0x1A, 0x14)) is not None


@pytest.mark.parametrize(
    ("layout", "said", "at"),
    [
        ("{text: a, hieght: 3mm}", 'did you mean "height"', "hieght"),
        ("{text: a, left: 3}", "write it as 3mm", "3"),
        ("{size: pokker}", 'did you mean "poker"', "pokker"),
        ("{text: a, picture: b.png}", 'both "text" and "picture"', "b.png"),
        ("{fill: acent}", 'did you mean "accent"', "acent"),
        ("{icon: skul}", 'did you mean "skull"', "skul"),
        ("{text: a, font: dispaly}", 'did you mean "display"', "dispaly"),
        ("{extends: crad}", 'did you mean "card"', "crad"),
        ("{boxes: [{use: it}]}", "built on itself", "it"),
        ("{extends: card, boxes: {titel: {bold: yes}}}", 'did you mean "title"', "titel"),
        ("{boxes: {tall: {column: [{height: 2in}]}}}", "there is room for", "tall"),
        ("{boxes: {lost: {text: a, left: 190pt, width: 1in}}}", "off the edge", "lost"),
        ('{text: "Cost {{ cots }}"}', 'did you mean "cost"', "cots"),
        ('{text: "{{ cots + 1 }}"}', 'did you mean "cost"', "cots"),
        ("{if: cots, text: a}", 'did you mean "cost"', "cots"),
        ('{text: "{{ game.titel }}"}', 'did you mean "title"', '"{{ game.titel }}"'),
        ('{text: "{{ cost | uper }}"}', 'did you mean "upper"', '"{{ cost | uper }}"'),
        ('{text: "{{ cost + }}"}', "cannot read", '"{{ cost + }}"'),
        ('{text: "{{ cost / 0 }}"}', "division by zero", '"{{ cost / 0 }}"'),
        ("{cards: A♠ 11♥}", "is not a card", "11♥"),
        ("{dice: d6=7}", "a d6 has no 7", "d6=7"),
    ],
)
def test_a_mistake_is_named_with_its_place(paint, layout, said, at):
    with pytest.raises((RuleError, GameError)) as raised:
        paint(layout, {"cost": 2})
    problem = getattr(raised.value, "problems", [raised.value])[0]
    assert said in f"{problem.message} {problem.hint}"
    assert (problem.place.line, problem.place.written) == (4, at)
