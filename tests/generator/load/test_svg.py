import math
import random
from itertools import pairwise

import pytest

from rulepress.engine.source.errors import RuleError
from rulepress.engine.source.places import Source
from rulepress.generator.common.drawing import in_painting_order
from rulepress.generator.load.svg import read_svg
from rulepress.generator.render.shared.vector import inline_svg

PAGE = 'width="100mm" height="100mm" viewBox="0 0 100 100"'
INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="210mm" height="297mm" viewBox="0 0 420 594" version="1.1" id="svg1"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="namedview1" pagecolor="#ffffff"><inkscape:grid id="grid1"/></sodipodi:namedview>
  <defs id="defs1">
    <linearGradient id="red" inkscape:swatch="solid"><stop style="stop-color:#aa0000" offset="0"/>
    </linearGradient><linearGradient id="linearGradient2" xlink:href="#red"/>
  </defs>
  <g inkscape:label="Photo" inkscape:groupmode="layer" id="layer2" style="display:none">
    <image xlink:href="photo.jpg" width="10" height="10"/>
  </g>
  <g inkscape:label="Figure" inkscape:groupmode="layer" id="layer1" transform="translate(20,40)">
    <g id="g3" transform="matrix(2,0,0,2,0,0)" style="opacity:0.5">
      <path style="fill:url(#linearGradient2);stroke:#000000;stroke-width:3;stroke-dasharray:none"
         d="m 0,0 h 10 v 20 l -10,0 z" id="path1" inkscape:label="Left Arm" sodipodi:nodetypes="ccccc"/>
    </g>
    <use x="0" y="0" xlink:href="#g3" id="use1" transform="scale(-1,1) translate(-100)"/>
  </g>
</svg>"""


def read(body, page=PAGE):
    return read_svg(Source("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {page}>\n{body}</svg>'))


def bounds(shape):
    xs, ys = zip(*(point for path in shape.subpaths for point in path.points()), strict=True)
    return pytest.approx((min(xs), min(ys), max(xs), max(ys)), abs=0.03)


def test_an_inkscape_file_keeps_its_layers_transforms_and_clones():
    drawing = read_svg(Source("art.svg", INKSCAPE))
    arm, clone = drawing.shapes
    assert (drawing.width, drawing.height) == pytest.approx((210, 297))
    assert (bounds(arm), bounds(clone)) == ((10, 20, 20, 40), (50, 20, 60, 40))
    assert (arm.fill, arm.fill_opacity, arm.stroke_width) == ("#aa0000", 0.5, pytest.approx(3))
    assert arm.names[:5] == ("Left Arm", "path1", "g3", "Figure", "layer1")
    assert arm.line == 17


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<rect x="10" y="20" width="30" height="40" rx="5"/>', (10, 20, 40, 60)),
        ('<rect width="50%" height="100%"/>', (0, 0, 50, 100)),
        ('<svg height="50"><ellipse cx="50" cy="25" rx="20%"/></svg>', (30, 5, 70, 45)),
        ('<circle cx="50" cy="40" r="10"/>', (40, 30, 60, 50)),
        ('<ellipse cx="50" cy="40" rx="20" ry="10" transform="rotate(90 50 40)"/>', (40, 20, 60, 60)),
        ('<polygon points="0,0 10-5 5,1e1"/>', (0, -5, 10, 10)),
        ('<line x1="1" y1="2" x2="3" y2="4" transform="skewX(45)"/>', (3, 2, 7, 4)),
        ('<path d="M0 10a10 10 0 0120 0"/>', (0, 0, 20, 10)),
        ('<path d="M0 0Q10 20 20 0T40 0"/>', (0, -10, 40, 10)),
        ('<path d="M5 5h5v5zl-5-5"/>', (0, 0, 10, 10)),
        (
            '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
            '<use href="#s" x="5" width="20" height="10"/>',
            (10, 0, 20, 10),
        ),
    ],
)
def test_every_kind_of_shape_lands_where_svg_puts_it(body, expected):
    [shape] = read(body).shapes
    assert bounds(shape) == expected


@pytest.mark.parametrize(
    ("page", "size"),
    [
        ('width="2in" height="96"', (50.8, 25.4)),
        ('viewBox="0 0 96 192" width="100%"', (25.4, 50.8)),
        ('viewBox="0 0 1 2" height="10cm"', (50, 100)),
    ],
)
def test_the_page_is_measured_in_millimetres(page, size):
    drawing = read("", page)
    assert (drawing.width, drawing.height) == pytest.approx(size)


def test_a_drawing_with_no_size_gets_a_page_that_holds_it():
    drawing = read('<rect width="960" height="480"/>', 'width="100%"')
    assert (drawing.width, drawing.height) == pytest.approx((254, 127))


def test_curves_are_flattened_within_the_tolerance():
    [circle] = read('<circle r="40"/>').shapes
    points = circle.subpaths[0].points(0.05)
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
    assert all(abs(math.hypot(*point) - 40) < 0.06 for point in (*points, *middles))


def test_style_beats_a_style_sheet_which_beats_an_attribute():
    drawing = read(
        "<style>.a, .b { fill: rgb(0, 0, 255) } circle { fill: lime }</style><g fill='red'>"
        "<rect width='1' height='1'/><circle r='1' fill='black'/><circle r='1' class='b'/>"
        "<circle r='1' class='a' style='fill: currentColor'/><circle r='1' visibility='hidden'/></g>"
    )
    assert [shape.fill for shape in drawing.shapes] == ["#ff0000", "#00ff00", "#0000ff", "currentColor"]


CLONES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(12))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<use href="other.svg#a"/>', "only a shape in the same file"),
        ('<g id="a"><use href="#a"/></g>', "a clone contains itself"),
        (f'<defs><g id="g0"/>{CLONES}</defs><use href="#g12"/>', "with its clones"),
        ("<g>" * 100 + "</g>" * 100, "nested more than"),
        ('<circle r="1e999"/>', "too large"),
        ('<path d="M0 0 L1e999 0"/>', "impossibly far"),
        ("<g>", "not well-formed"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_drawn_is_named_with_its_line(body, message):
    with pytest.raises(RuleError, match=message) as caught:
        read(body)
    assert (caught.value.place.file, caught.value.place.line) == ("art.svg", 2)


@pytest.mark.parametrize(
    "body",
    [
        "<text>Hi</text>",
        '<image href="a.png"/>',
        '<use href="#nothing"/>',
        '<circle r="1" fill="url(#a)"/>',
        '<circle r="1" clip-path="url(#a)"/>',
        '<circle r="1" fill="reddish"/>',
        '<circle r="2ex"/>',
        '<g filter="url(#flood)"/>',
        '<path d="M0 0H9" stroke="red" stroke-dasharray="0 4" stroke-linecap="round"/>',
        '<path d="M0 0 L1 oops"/>',
        '<circle r="1" transform="rotate(1, 2)"/>',
        '<circle r="1" style="mix-blend-mode: multiply"/>',
        '<circle r="1" a-property-of-the-future="1"/>',
        '<g opacity="0.5"><circle r="1"/><circle r="2"/></g>',
        '<svg width="5" height="5"><circle r="20"/></svg>',
        '<path d="M0 0H9V9" stroke="red" transform="scale(1 3)"/>',
    ],
)
def test_what_our_reader_does_not_wholly_understand_is_marked_for_the_library(body):
    assert {shape.unread.line for shape in read(body).shapes} == {2}


def test_important_selectors_and_variables_are_worked_out():
    drawing = read(
        "<style>svg { --ink: #00f } g > circle { fill: var(--ink) !important }</style>"
        "<g><circle r='1' style='fill: red'/></g><circle r='1'/>"
    )
    assert [(shape.fill, shape.unread) for shape in drawing.shapes] == [("#0000ff", None), ("#000000", None)]


def test_an_entity_may_be_plain_text_as_illustrator_writes_it():
    svg = f'<!DOCTYPE svg [<!ENTITY a "red">]><svg {PAGE}><circle r="1" fill="&a;"/></svg>'
    assert read_svg(Source("art.svg", svg)).shapes[0].fill == "#ff0000"


@pytest.mark.parametrize("entity", ['"&b;&b;"', 'SYSTEM "notes.txt"'])
def test_other_entities_are_refused(entity):
    with pytest.raises(RuleError, match="not a short, plain text"):
        read_svg(Source("art.svg", f"<!DOCTYPE svg [<!ENTITY a {entity}>]><svg {PAGE}>&a;</svg>"))


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    chance, refused = random.Random(1), 0
    for _ in range(400):
        at = chance.randrange(len(INKSCAPE))
        patch = chance.choice(["", "0", "-", "e9", "z", " a ", "(", "%", "#", ";", "."])
        try:
            inline_svg(read_svg(Source("art.svg", INKSCAPE[:at] + patch + INKSCAPE[at + 1 :])))
        except RuleError:
            refused += 1
    assert 0 < refused < 400


def test_inline_svg_reads_back_as_the_same_drawing():
    drawing = read_svg(Source("art.svg", INKSCAPE))
    again = read_svg(Source("inline.svg", inline_svg(drawing, label='a "b" <c>')))
    for before, after in zip(in_painting_order(drawing.shapes), again.shapes, strict=True):
        assert bounds(before).expected == bounds(after)
        assert (after.fill, after.stroke) == (before.fill, before.stroke)
    assert (again.shapes[0].fill_opacity, again.shapes[1].stroke) == (0.5, "#000000")
