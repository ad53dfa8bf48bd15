"""Polygons, standees, tuck boxes and clocks, read back from the PDF."""

import math

import numpy
import pypdfium2
import pytest
from PIL import Image

from support import page_texts, run, write_game

MM = 72 / 25.4
RED, BLUE = (255, 0, 0), (0, 0, 255)
SCALE = 3


@pytest.fixture
def build(tmp_path):
    def build(yaml, *options, file="table.pdf", files=None):
        game = write_game(tmp_path / "game", yaml, files)
        ran = run("build", game, "--out", tmp_path / "out", "--jobs", 1, "--file", file, *options)
        assert ran.status == 0, ran.said
        return tmp_path / "out" / "game" / file

    return build


def pixels(path, page=0):
    with pypdfium2.PdfDocument(path) as pdf:
        return numpy.array(pdf[page].render(scale=SCALE).to_pil().convert("RGB"))


def where(colour, path, page=0):
    return (pixels(path, page) == colour).all(axis=2)


def square_millimetres(mask):
    return mask.sum() / (SCALE * MM) ** 2


def extent(mask):
    """The width and height of what is marked, in millimetres."""
    return [(along.max() + 1 - along.min()) / SCALE / MM for along in numpy.nonzero(mask)[::-1]]


def test_a_hexagon_bleeds_evenly_and_is_cut_along_its_own_sides(build):
    yaml = "tokens: {layout: land}\nlayouts: {land: {size: 60mm, shape: hexagon, fill: '#f00'}}"
    bare = pixels(build(yaml, "--bleed", "3mm", "--no-guides"))
    apothem = 30 * math.sqrt(3) / 2
    assert square_millimetres((bare == RED).all(axis=2)) == pytest.approx(
        2 * math.sqrt(3) * (apothem + 3) ** 2, rel=0.02
    )
    cut = (pixels(build(yaml, "--bleed", "3mm")) != bare).any(axis=2)
    ys, xs = (along / SCALE / MM for along in numpy.nonzero(cut))
    xs, ys = xs - (xs.min() + xs.max()) / 2, ys - (ys.min() + ys.max()) / 2
    angles = [math.radians(30 + 60 * n) for n in range(6)]
    reach = numpy.max([xs * math.cos(a) + ys * math.sin(a) for a in angles], axis=0)
    assert abs(reach - apothem).max() < 0.25


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("shape", ["triangle", "[0 0, 0 1, 3 1]"])
def test_each_back_covers_its_nested_front(build, shape, flip):
    yaml = f"""
    tokens: {{layout: front, back: rear, shape: {shape}, size: 50mm, copies: 5}}
    layouts: {{front: {{fill: '#f00'}}, rear: {{fill: '#00f'}}}}
    """
    pdf = build(yaml, "--backs", flip, "--no-guides")
    front, back = where(RED, pdf), where(BLUE, pdf, 1)
    sideways = (flip == "long-edge") == (front.shape[0] > front.shape[1])
    assert (front & numpy.flip(back, int(sideways))).sum() > 0.97 * front.sum() > 0


def test_tokens_keep_their_backs_when_there_is_a_mat(build):
    yaml = """
    mats: [{title: Market}]
    tokens: [{title: Coins, back: tails, rows: [{title: HEADS, copies: 3}]}]
    layouts: {tails: {size: chip, shape: circle, fill: gold, text: TAILS, align: centre}}
    """
    front, back, mat = page_texts(build(yaml))
    assert (front.count("HEADS"), back.count("TAILS"), "Market" in mat) == (3, 3, True)


@pytest.mark.parametrize(("angle", "size"), [(0, (24, 1)), (90, (1, 24)), (270, (1, 24))])
def test_a_line_at_a_right_angle_stands_upright(build, angle, size):
    line = f"{{shape: line, thickness: 1mm, border: '#f00', width: 24mm, height: 1mm, rotate: {angle}}}"
    pdf = build(f"tokens: {{layout: it}}\nlayouts: {{it: {{size: 40mm, boxes: [{line}]}}}}")
    assert extent(where(RED, pdf)) == pytest.approx(size, abs=0.3)


@pytest.mark.parametrize("shape", ["[0 0, 2 0, 2 1, 1 1, 1 2, 0 2]", "[0 0, 1 1, 0 1]", "triangle"])
def test_a_tokens_title_stays_whole_where_its_shape_has_room(build, shape):
    yaml = f"tokens: {{shape: {shape}, size: 60mm, title: Wall}}\ntheme: {{colours: {{ink: '#00f'}}}}"
    whole = where(BLUE, build(yaml.replace(shape, "rectangle"))).sum()
    assert where(BLUE, build(yaml)).sum() == pytest.approx(whole, rel=0.1)


def test_a_token_shows_its_art_but_not_a_number_of_that_name(build, tmp_path):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (400, 200), BLUE).save(tmp_path / "game" / "lake.png")
    pdf = build("tokens: {shape: hexagon, rows: [{title: Lake, art: lake.png}, {title: Painter, art: 3}]}")
    width, height = extent(where(BLUE, pdf))
    assert width == pytest.approx(2 * height, abs=0.5) and width > 15


@pytest.mark.parametrize("art", ["{{ portrait or 'lake.png' }}", "{{ title | lower }}.png"])
def test_a_name_made_for_a_built_in_layout_is_found_in_the_game(build, tmp_path, art):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (400, 200), BLUE).save(tmp_path / "game" / "lake.png")
    yaml = f"""
    standees: {{layout: mine, rows: [{{title: Lake, portrait: ""}}]}}
    layouts: {{mine: {{extends: standee, with: {{art: "{art}"}}}}}}
    """
    assert where(BLUE, build(yaml)).any()


def test_the_built_in_card_keeps_inside_a_hexagon(build):
    row = "{name: The Long Marsh of Kesh, text: Riders lose a turn., a: 10, b: 20, c: 30, d: 40}"
    yaml = f"cards: {{shape: hexagon, size: 80mm, rows: [{row}]}}\ntheme: {{colours: {{accent: '#f00'}}}}"
    width, height = extent(where(RED, build(yaml, file="cards.pdf")))
    assert math.hypot(width, height) < 80 * math.sqrt(3) / 2


def test_a_standee_has_its_faces_head_to_head(build):
    yaml = """
    standees: {layout: front, back: rear}
    layouts:
      front: {size: 20x40mm, boxes: [{top: 0, height: 10mm, fill: '#f00'}]}
      rear: {boxes: [{top: 0, height: 10mm, fill: '#00f'}]}
    """
    pdf = build(yaml)
    assert len(page_texts(pdf)) == 1 and "fold the dashed" in page_texts(pdf)[0]
    assert extent(where(RED, pdf) | where(BLUE, pdf)) == pytest.approx((20, 20), abs=0.5)


def test_a_standee_with_no_back_shows_its_front_twice(build):
    (page,) = page_texts(build("standees: {rows: [{name: Marshal, icon: star, copies: 2}, {name: Zeke}]}"))
    assert (page.count("Marshal"), page.count("Zeke")) == (4, 2)


DECKS = """
cards:
  - {title: Tricks, rows: [{name: A, copies: 40}]}
  - {title: Loot, size: mini, rows: [{name: B, copies: 20}]}
layouts: {red: {fill: '#f00'}}
"""


@pytest.mark.parametrize(
    ("keys", "count", "lid"),
    [
        ("", 60, (65, 60 * 0.33 + 1.5)),
        ("cards: loot,", 20, (45.95, 20 * 0.33 + 1.5)),
        ("count: '{{ 5 * 6 }}', size: tarot, card thickness: 0.6mm,", 30, (71.35, 30 * 0.6 + 1.5)),
    ],
)
def test_a_tuck_box_follows_its_cards(build, keys, count, lid):
    pdf = build(f"{DECKS}tuck boxes: {{{keys} end: red}}", file="tuck-box.pdf")
    lids = where(RED, pdf)
    assert f"{count} cards" in page_texts(pdf)[0]
    assert extent(lids)[0] == pytest.approx(lid[0], abs=0.5)
    assert square_millimetres(lids) == pytest.approx(2 * lid[0] * lid[1], rel=0.05)


def test_a_picture_covers_the_front_of_a_box(build, tmp_path):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (800, 1100), BLUE).save(tmp_path / "game" / "cover.png")
    pdf = build(f"{DECKS}tuck boxes: {{front: cover.png}}", file="tuck-box.pdf")
    assert extent(where(BLUE, pdf)) == pytest.approx((65, 90.4), abs=0.5)


@pytest.mark.parametrize(
    ("clock", "segments", "filled"), [("6", 6, 0), ("1/4", 4, 1), ("5 of 8", 8, 5), ("3/3", 3, 3)]
)
def test_a_clock_is_filled_clockwise_from_the_top(build, clock, segments, filled):
    yaml = f"tokens: {{layout: it}}\nlayouts: {{it: {{size: 50mm, fill: '#00f', clock: {clock}}}}}\n"
    pdf = build(yaml + "theme: {colours: {accent: '#f00'}}")
    y, x = ((along.min() + along.max()) / 2 for along in numpy.nonzero(where(BLUE, pdf)))
    red, reach = where(RED, pdf), 15 * MM * SCALE
    angles = [math.tau * (n + 0.5) / segments for n in range(segments)]
    found = [red[int(y - reach * math.cos(a)), int(x + reach * math.sin(a))] for a in angles]
    assert found == [n < filled for n in range(segments)]


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("tokens: {shape: hexgon}", 'did you mean "hexagon"'),
        ("tokens: {shape: 2 sides}", "from 3 corners"),
        ("tokens: {shape: [0 0, 1 1, 2 2]}", "enclose nothing"),
        ("tokens: {shape: [0, 1, 2]}", "expected a corner"),
        ("tokens: {layout: clock, with: {segments: 4, filled: 5}}", "cannot have 5 filled"),
        ("tuck boxes: yes", "no cards to hold"),
        ("cards: {title: Loot}\ntuck boxes: {cards: Lute}", "unknown set of cards"),
        ("tuck boxes: {count: 400}", "--tile"),
    ],
)
def test_a_faulty_piece_is_named(tmp_path, yaml, message):
    ran = run("build", write_game(tmp_path / "game", yaml), "--out", tmp_path / "out", "--jobs", 1)
    assert ran.status == 2 and message in ran.said and "game.yaml:" in ran.said
