"""SVG art prints as a browser shows it, and reads nothing outside the game's folder.

The expected colours follow from the SVG specification. benchmarks/svg_match.py compares with a real browser.
"""

from base64 import b64encode

import numpy
import pytest

from made_art import GREEN, bitmap, square_font, svg
from rulepress.engine.source.errors import RuleError
from rulepress.generator.common import limits

RED, BLACK, WHITE = (255, 0, 0), (0, 0, 0), (255, 255, 255)
WHOLE = '<rect width="10" height="10" {}/>'
FADE = '<linearGradient id="f"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>'
PNG = f"data:image/png;base64,{b64encode(bitmap()).decode()}"
DRAWINGS = {
    "fade": (FADE + WHOLE.format('fill="red"') + WHOLE.format('fill="url(#f)"'), {(5, 5): (128, 0, 0)}),
    "blend": (
        WHOLE.format('fill="red"')
        + '<rect width="10" height="5" fill="#ccc" style="mix-blend-mode:multiply"/>',
        {(5, 2): (204, 0, 0), (5, 8): RED},
    ),
    "paint order": (
        '<circle cx="5" cy="5" r="3" fill="red" stroke="#000" stroke-width="3" paint-order="stroke"/>',
        {(7.5, 5): RED, (8.7, 5): BLACK},
    ),
    "clip": (
        '<clipPath id="c"><circle cx="5" cy="5" r="4"/></clipPath>' + WHOLE.format('clip-path="url(#c)"'),
        {(5, 5): BLACK, (1, 1): WHITE},
    ),
    "Figma's clip to its frame": (
        '<g clip-path="url(#c)"><circle cx="5" cy="5" r="4" fill="red"/></g>'
        '<defs><clipPath id="c"><rect width="10" height="10" fill="white"/></clipPath></defs>',
        {(5, 5): RED, (1, 1): WHITE},
    ),
    "lengths in em": ('<rect width="2em" height="10" font-size="2"/>', {(3, 5): BLACK, (5, 5): WHITE}),
    "light and dark": (WHOLE.format('style="fill: light-dark(rgb(255, 0, 0), #00f)"'), {(5, 5): RED}),
    "OKLCH": (WHOLE.format('fill="oklch(0.628 0.2577 29.23)"'), {(5, 5): RED}),
    "Display P3": (WHOLE.format('fill="color(display-p3 0.9175 0.2003 0.1386)"'), {(5, 5): RED}),
    "small letters": (
        '<text y="10" font-size="5" font-family="Squares" style="text-transform: lowercase">X</text>',
        {(2, 8): BLACK, (8, 8): WHITE},
    ),
    "mask": (
        '<mask id="m"><rect width="5" height="10" fill="#fff"/></mask>' + WHOLE.format('mask="url(#m)"'),
        {(2, 5): BLACK, (8, 5): WHITE},
    ),
    "filter": (
        '<filter id="f"><feFlood flood-color="lime"/></filter>' + WHOLE.format('filter="url(#f)"'),
        {(5, 5): GREEN},
    ),
    "group opacity": (
        '<g opacity="0.5"><rect width="6" height="10"/><rect x="4" width="6" height="10"/></g>',
        {(2, 5): (128, 128, 128), (5, 5): (128, 128, 128)},
    ),
    "origin": (
        '<rect width="5" height="5" style="transform: rotate(180deg); transform-origin: center"/>',
        {(2, 2): WHITE, (8, 8): BLACK},
    ),
    "dash offset": (
        '<path d="M0 5H10" stroke="#000" stroke-width="4" stroke-dasharray="5" stroke-dashoffset="5"/>',
        {(2, 5): WHITE, (8, 5): BLACK},
    ),
    "embedded picture": (f'<image width="10" height="10" href="{PNG}"/>', {(5, 5): GREEN}),
    "linked WebP": ('<image width="10" height="10" href="a%20b.webp"/>', {(5, 5): GREEN}),
    "linked SVG": ('<image width="10" height="10" href="inner.svg"/>', {(5, 5): GREEN}),
    "text": ('<text y="10" font-size="5" font-family="Squares">x</text>', {(2, 8): BLACK, (8, 8): WHITE}),
    "text's colour": (FADE + WHOLE.format('fill="currentColor" mask=""') + "<text/>", {(5, 5): (0, 0, 255)}),
}
BESIDE = {
    "a b.webp": bitmap("WEBP", lossless=True),
    "inner.svg": svg(WHOLE.format('fill="lime"')),
    "fonts/squares.ttf": square_font("x"),
}


@pytest.fixture
def draw(paint):
    def draw(body, **page):
        files = BESIDE | {"art.svg": svg(body, **page)}
        return paint("{picture: art.svg, colour: '#00f'}", files=files, size=(100, 100))

    return draw


@pytest.mark.parametrize("name", DRAWINGS)
def test_it_prints_as_a_browser_shows_it(draw, name):
    body, colours = DRAWINGS[name]
    image = draw(body).image()
    for (x, y), colour in colours.items():
        assert image.getpixel((x * 20, y * 20)) == pytest.approx(colour, abs=4), (x, y)


@pytest.mark.parametrize(
    ("body", "page"),
    [
        ("{}", 'width="1em" height="1em" viewBox="0 0 10 10"'),
        (
            '<g clip-path="url(#c)">{}</g><defs><clipPath id="c">' + WHOLE.format("") + "</clipPath></defs>",
            'width="10" height="10" viewBox="0 0 10 10" fill="none"',
        ),
    ],
    ids=["sized in ems", "Figma's clip"],
)
def test_a_plain_icon_stays_a_sharp_drawing(draw, body, page):
    painted = draw(body.format('<circle cx="5" cy="5" r="4" fill="red"/>'), page=page)
    assert (painted.where(RED), painted.images) == ((10, 10, 90, 90), [])


@pytest.mark.parametrize(
    "body",
    [
        '<image width="9" height="9" href="../outside.png"/>',
        '<image width="9" height="9" href="{outside}"/>',
        '<image width="9" height="9" href="{address}"/>',
        '<filter id="f"><feImage href="../outside.png"/></filter>' + WHOLE.format('filter="url(#f)"'),
        '<image width="9" height="9" href="data:image/svg+xml;base64,{inner}"/>',
    ],
)
def test_a_link_cannot_leave_the_folder(draw, tmp_path, body):
    (outside := tmp_path.parent / "outside.png").write_bytes(bitmap())
    inner = b64encode(svg(f'<image width="9" height="9" href="{outside}"/>').encode()).decode()
    with pytest.raises(RuleError, match="outside the game's folder") as caught:
        draw(body.format(outside=outside, address=outside.as_uri(), inner=inner))
    assert caught.value.place.line == 2


def test_a_drawing_that_shows_itself_is_refused(draw):
    with pytest.raises(RuleError, match="inside one another"):
        draw('<image width="9" height="9" href="art.svg"/>')


def test_the_library_is_stopped_at_the_limit_on_time(draw, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.0001)
    with pytest.raises(RuleError, match=r"limit of 0\.0001 seconds"):
        draw(DRAWINGS["fade"][0] + "<g/>")  # one that no other test has had drawn


def test_a_drawing_is_drawn_again_only_when_it_changes(draw, monkeypatch):
    first = draw(DRAWINGS["blend"][0]).image()
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.0001)
    assert (numpy.array(draw(DRAWINGS["blend"][0]).image()) == numpy.array(first)).all()
    with pytest.raises(RuleError, match="limit"):
        draw(DRAWINGS["blend"][0].replace("#ccc", "#cdc"))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<foreignObject width="9" height="9"/>', "<foreignObject> is left out"),
        ('<circle r="1"><animate attributeName="r" to="5"/></circle>', "an animation is left out"),
        ('<style>@import "other.css";</style>', "@import names is left out"),
        ("<style>@media (min-width: 9px) {g {fill: red}}</style>", "size of the window is left out"),
        (WHOLE.format('style="clip-path: circle(30%)"'), "not understood"),
        ('<text y="9" font-family="No Such Font">a</text>', 'there is no font "No Such Font"'),
    ],
)
def test_what_cannot_be_printed_is_said(draw, body, said):
    assert [said in notice.message for notice in draw(body).notices] == [True]


def test_a_missing_font_is_replaced_by_one_of_its_kind_and_an_unused_one_is_not_missed(draw):
    text = '<text y="9" font-size="9" font-family="{}">a</text><path font-family="Long Gone"/>'
    missing, sans, serif = (draw(text.format(name)) for name in ("No Such Sans", "sans-serif", "serif"))
    assert missing.image().tobytes() == sans.image().tobytes() != serif.image().tobytes()
    assert sans.notices == []
