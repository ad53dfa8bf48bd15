"""The printed silhouettes, read back as pixels and text, against the engine."""

import shutil

import numpy as np
import pypdfium2
import pytest
import shapely

from rulepress.generator import load
from rulepress.generator.render.silhouettes.diagram import toss_diagram
from support import ROOT, edit, page_texts, run, write_game

ART = ROOT / "content" / "aint-no-grave"
POSES = ["standing", "standing woman", "side-on", "crouching", "mounted"]
DOTS_PER_MM = 4
POINTS_PER_MM = 72 / 25.4
# With greys for everything else, a pixel's hue says which part it shows.
HUES = {
    "head": (1, 0, 0),
    "torso": (0, 1, 0),
    "left arm": (0, 0, 1),
    "right arm": (1, 1, 0),
    "left leg": (1, 0, 1),
    "right leg": (0, 1, 1),
}
GREYS = {"ink": "#000", "tint": "#fff", "line": "#ccc", "muted": "#777", "accent": "#444", "blue": "#000"}


def figures(folder, yaml=""):
    """A game of nothing but the bundled silhouettes."""
    for name in ("silhouettes", "overlays"):
        shutil.copytree(ART / name, folder / name)
    shutil.copy(ART / "silhouettes.yaml", folder)
    return write_game(folder, "include: silhouettes.yaml\n" + yaml)


def built(game, file, *options):
    out = game.parent / "-".join(("out", *options))
    ran = run("build", game, "--out", out, "--file", file, "--jobs", 1, *options)
    assert ran.status == 0, ran.said
    return out / game.name / file


def pixels(pdf, page):
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[page].render(DOTS_PER_MM / POINTS_PER_MM).to_pil().convert("RGB")
    return np.asarray(image).astype(int)


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side / POINTS_PER_MM) for side in page.get_size()) for page in document]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return figures(tmp_path_factory.mktemp("plain") / "game")


@pytest.fixture(scope="module")
def hued(tmp_path_factory):
    colours = GREYS | {part: "#" + "".join("0f"[on] for on in hue) for part, hue in HUES.items()}
    folder = figures(tmp_path_factory.mktemp("hued") / "game", f"theme: {{colours: {colours}}}")
    yaml = folder / "silhouettes.yaml"
    for part, colour in load(folder).content.silhouettes.colours.items():
        edit(yaml, f"{part}: {colour}", f"{part}: {part}")
    return folder


def printed_parts(image, thinnest):
    """Each part's pixels, in millimetres from the middle of the page's own ground line."""
    is_ground = (abs(image - 0x77) < 12).all(axis=2)
    rows = np.flatnonzero(is_ground.sum(axis=1) > image.shape[1] * 0.6)
    ends = np.flatnonzero(is_ground[rows[0]])[[0, -1]]
    low, high = image.min(axis=2, keepdims=True), image.max(axis=2, keepdims=True)
    hue = np.where(high - low >= 5, (image - low) * 2 > high - low, False) @ (4, 2, 1)
    steps = range(thinnest)  # a hue counts only where it is this many pixels wide
    ends_a_run = np.all([np.roll(hue, step, axis=1) == hue for step in steps], axis=0)
    hue *= np.any([np.roll(ends_a_run, -step, axis=1) for step in steps], axis=0)
    return {
        part: (np.argwhere(hue == np.dot(own, (4, 2, 1)))[:, ::-1] - (ends.mean(), rows.mean()))
        / (DOTS_PER_MM, -DOTS_PER_MM)
        for part, own in HUES.items()
    }


@pytest.mark.parametrize(
    ("pose", "size", "paper"), [*((pose, "small", "letter") for pose in POSES), ("standing", "large", "a4")]
)
def test_the_page_and_the_engine_agree_on_what_a_chip_touches(hued, pose, size, paper):
    pdf = built(hued, "silhouettes.pdf", "--silhouette-size", size, "--paper", paper)
    has_fringe = pose == "standing woman"  # thin lines in the torso's hue, which hang outside it
    printed = printed_parts(pixels(pdf, POSES.index(pose)), DOTS_PER_MM if has_fringe else 1)
    target = load(hued).book.silhouettes.target(pose, size=size)
    landings = np.random.default_rng(4).uniform((-0.42, 0), (0.42, 1.05), (300, 2)) * target.height
    blur = 2  # mm: the black outline hides the colour at an edge, and all of it at a spur's tip
    agreed, seen = 0, set()
    for x, y in landings:
        gaps = {part: np.hypot(*(at - (x, y)).T).min() - target.chip / 2 for part, at in printed.items()}
        touched = set(target.toss(x, y).parts)
        assert {part for part, gap in gaps.items() if gap < -0.4} <= touched, (x, y)
        assert touched <= {part for part, gap in gaps.items() if gap < blur}, (x, y)
        agreed += touched == {part for part, gap in gaps.items() if gap < 0.5}
        seen |= touched
    assert agreed >= 0.97 * len(landings)
    assert seen == set(HUES)


def test_a_printed_overlay_covers_what_the_engine_hides(game):
    """The window: its page is centred like the figure's, and shows paper only through the hole."""
    image = pixels(built(game, "overlays.pdf"), 0)
    ground = np.flatnonzero((image.max(axis=2) < 90).sum(axis=1) > 160 * DOTS_PER_MM)[-1]
    scenery = load(game).book.silhouettes.target(overlay="window").regions.scenery
    x, y = np.random.default_rng(2).uniform((-95, 2), (95, 238), (3000, 2)).T
    clear = shapely.distance(scenery.boundary, shapely.points(x, y)) > 1.5
    rows, columns = ground - y * DOTS_PER_MM, image.shape[1] / 2 + x * DOTS_PER_MM
    inked = image[rows.astype(int), columns.astype(int)].min(axis=1) < 253
    assert (inked == shapely.contains_xy(scenery, x, y))[clear].mean() > 0.995


def test_each_sheet_names_its_parts_and_has_a_ruler_and_a_chip(game):
    *poses, practice = page_texts(built(game, "silhouettes.pdf"))
    for pose, text in zip(POSES, poses, strict=True):
        assert all(words in text for words in (pose.capitalize(), "cm", "39 mm", *map(str.upper, HUES)))
    assert all(words in practice for words in ("toss 20 chips", "RING 4", "OUTSIDE", "20, 40, 60, 80 mm"))


def test_overlays_come_with_spare_cover_cards(game):
    pages = page_texts(built(game, "overlays.pdf"))
    for name, text in zip(load(game).content.silhouettes.overlays, pages, strict=True):
        assert name.capitalize() in text
    assert sum(text.count("Cover") for text in pages) == 6


@pytest.mark.parametrize("file", ["silhouettes.pdf", "overlays.pdf"])
@pytest.mark.parametrize(
    ("options", "paper"),
    [(("--paper", "a4"), (210, 297)), ((), (216, 279)), (("--silhouette-size", "large"), (279, 432))],
)
def test_every_figure_fits_one_sheet_at_a_wide_margin(game, file, options, paper):
    assert page_sizes(built(game, file, "--margin", "7mm", *options))[:4] == [paper] * 4


def test_a_large_figure_can_be_tiled_over_home_paper(game):
    pdf = built(game, "silhouettes.pdf", "--silhouette-size", "large", "--tile")
    assert {tuple(sorted(size)) for size in page_sizes(pdf)} == {(216, 279)}
    assert [f"Standing: row {row}" in text for row, text in enumerate(page_texts(pdf)[:3], 1)] == [True] * 3


def test_the_outline_style_takes_a_fraction_of_the_solid_ones_ink(game):
    outline, solid = (
        255 - pixels(built(game, "silhouettes.pdf", *options), 0).mean()
        for options in ((), ("--silhouette-style", "solid"))
    )
    assert outline < 0.4 * solid


@pytest.mark.parametrize(
    ("option", "value", "hint"),
    [("--silhouette-size", "larg", "large"), ("--silhouette-style", "sold", "solid")],
)
def test_a_mistyped_option_gets_a_hint(game, tmp_path, option, value, hint):
    ran = run("build", game, "--out", tmp_path, "--file", "silhouettes.pdf", "--jobs", 1, option, value)
    assert ran.status == 2
    assert f'did you mean "{hint}"?' in ran.said


def test_a_diagram_shades_the_parts_touched_unless_a_card_stops_the_chip(game):
    loaded = load(game)
    silhouettes, colours = loaded.book.silhouettes, loaded.theme.colours
    target = silhouettes.target()

    def fills(toss):
        figure = toss_diagram(toss, colours).shapes[1 : 1 + len(target.pose.layers)]
        return {
            layer.part
            for layer, shape in zip(target.pose.layers, figure, strict=True)
            if shape.fill != colours["paper"]
        }

    assert fills(target.toss(30, 170)) == {"torso", "left arm"}
    assert fills(target.toss(30, 170, silhouettes.cover_card(0, 160))) == set()


def own_game(folder, pose, overlay, more=""):
    page = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">{}</svg>'
    yaml = f"silhouettes: {{parts: [tête, body], poses: {{a: a.svg}}, overlays: {{b: b.svg}}, {more}}}"
    return write_game(folder, yaml, {"a.svg": page.format(pose), "b.svg": page.format(overlay)})


BLOCKS = '<rect id="body" y="40" width="100" height="100"/><rect id="tête" width="100" height="40"/>'
SIGN = '<rect x="20" y="20" width="60" height="50" fill="green"/>'


def test_a_black_figure_that_fills_its_page_is_labelled_and_printed_light(tmp_path):
    pdf = built(own_game(tmp_path / "game", BLOCKS, SIGN), "silhouettes.pdf")
    [text] = page_texts(pdf)
    assert "TÊTE" in text and "BODY" in text
    assert pixels(pdf, 0).mean() > 230


def test_scenery_off_the_ground_says_how_high_it_goes(tmp_path):
    text = " ".join(page_texts(built(own_game(tmp_path / "game", BLOCKS, SIGN), "overlays.pdf")))
    assert "120 mm above the ground" in text


@pytest.mark.parametrize(
    ("overlay", "more", "message"),
    [
        ('<path d="M0 0h50z"/>', "", 'the overlay "b" is too thin'),
        (SIGN, "colours: {body: rde}", 'no colour called "rde"'),
    ],
)
def test_what_cannot_be_printed_is_refused(tmp_path, overlay, more, message):
    ran = run(
        "build", own_game(tmp_path / "game", BLOCKS, overlay, more), "--out", tmp_path / "out", "--jobs", 1
    )
    assert ran.status == 2
    assert message in ran.said


def test_decoration_may_be_anything_and_keeps_its_place_among_the_shapes(tmp_path):
    glow = '<filter id="f" x="0" y="0" width="1" height="1"><feFlood flood-color="lime"/></filter>'
    badge = '<rect x="10" y="50" width="70" height="35" filter="url(#f)"/>'
    patch = '<rect x="45" y="50" width="35" height="35" fill="#f0f"/>'
    page = pixels(
        built(own_game(tmp_path / "game", BLOCKS + glow + badge + patch, SIGN), "silhouettes.pdf"), 0
    )
    green, pink = (
        np.argwhere((page[..., :3] == colour).all(axis=2)) for colour in ((0, 255, 0), (255, 0, 255))
    )
    side = 35 * 240 / 140 * DOTS_PER_MM
    assert np.ptp(green, axis=0) == pytest.approx((side, side), abs=4)
    assert pink.min(axis=0) - green.min(axis=0) == pytest.approx((0, side), abs=4)
