"""Pictures, icons, and pictures of cards and dice."""

from itertools import combinations

import pytest
from PIL import Image

from made_art import bitmap
from rulepress.engine.components.cards import BLACK_JOKER, PACK, RED_JOKER, UNSEEN
from rulepress.engine.components.dice import FUDGE, Die
from rulepress.engine.source.errors import RuleError
from rulepress.generator.common import limits
from rulepress.generator.load.theme import load_theme
from rulepress.generator.render.shared.icons import icon_names
from rulepress.generator.render.shared.pictures import card_picture, die_picture

GREEN, NAVY = (0, 255, 0), (0, 0, 128)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{}</svg>'


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", bitmap()), ("a.svg", SVG.format('<path d="M0 0H10V10H0" fill="lime"/>'))]
)
def test_a_picture_is_shown_whole_unless_cropped(paint, name, data):
    assert paint(f"{{picture: {name}}}", files={name: data}).where(GREEN) == (50, 0, 150, 100)
    cropped = paint(f"{{boxes: [{{picture: {name}, crop: yes, margin: 10pt}}]}}")
    assert cropped.where(GREEN) == (10, 10, 190, 90)


def test_500_cards_share_one_picture(paint):
    rows = [{"title": f"Card {n}", "art": ("a.jpg", "./a.jpg")[n % 2]} for n in range(500)]
    painted = paint("card", *rows, files={"a.jpg": (jpeg := bitmap("JPEG"))})
    assert [image.read_raw_bytes() for image in painted.images] == [jpeg]
    assert painted.image(499).getpixel((180, 250)) == pytest.approx(GREEN, abs=3)


@pytest.mark.parametrize(
    ("name", "data", "seen"),
    [
        ("a.png", bitmap(mode="RGBA", colour=(255, 255, 255, 128)), (128, 128, 192)),
        ("a.png", bitmap(mode="P", colour=0, transparency=0), NAVY),
        ("a.png", bitmap(mode="I;16", colour=32896), (128, 128, 128)),
        ("a.jpg", bitmap("JPEG", "CMYK", (255, 0, 255, 0)), GREEN),
        ("a.svg", SVG.format('<path d="M0 0H10V10H0" fill="#fff" opacity="0.5"/>'), (128, 128, 192)),
    ],
    ids=["translucent", "palette", "16-bit", "CMYK", "translucent SVG"],
)
def test_pictures_keep_their_colours(paint, name, data, seen):
    painted = paint(f"{{fill: navy, picture: {name}}}", files={name: data})
    assert painted.image().getpixel((200, 100)) == pytest.approx(seen, abs=3)


def test_a_photograph_is_turned_upright(paint):
    (exif := Image.Exif())[0x0112] = 6
    (image,) = paint("{picture: a.jpg}", files={"a.jpg": bitmap("JPEG", size=(40, 10), exif=exif)}).images
    assert (image.Width, image.Height) == (10, 40)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.png", bitmap()[:60], "damaged"),
        ("a.gif", bitmap("GIF"), "not a PNG, JPEG, WebP or SVG"),
        ("a.png", bitmap(mode="1", colour=0, size=(limits.PICTURE_PIXELS // 5000 + 1, 5000)), "the limit of"),
    ],
    ids=["cut short", "GIF", "too many pixels"],
)
def test_a_picture_that_cannot_be_drawn_is_refused_by_name(paint, name, data, said):
    with pytest.raises(RuleError, match=said):
        paint(f"{{picture: {name}}}", files={name: data})


def test_a_row_cannot_name_a_picture_outside_the_folder(paint):
    with pytest.raises(RuleError, match="outside"):
        paint("card", {"art": "../a.png"})


def test_saving_ink_lightens_pictures(paint):
    painted = paint("{picture: a.png}", files={"a.png": bitmap()}, save_ink=True)
    assert painted.where((128, 255, 128)) == (50, 0, 150, 100)


def test_red_suits_are_hollow_and_black_ones_solid(paint):
    painted = paint('{icon: "{{ suit }}"}', *({"suit": suit} for suit in "♠♥♦♣"))
    middles = [painted.image(page).convert("L").getpixel((200, 110)) for page in range(4)]
    assert [grey > 200 for grey in middles] == [False, True, True, False]


def test_every_icon_is_drawn_and_differs_from_the_others(paint):
    painted = paint('{icon: "{{ name }}"}', *({"name": name} for name in icon_names()))
    images = [painted.image(page, 0.5) for page in range(len(icon_names()))]
    assert all(image.convert("L").getextrema()[0] < 128 for image in images)
    assert all(one.tobytes() != other.tobytes() for one, other in combinations(images, 2))


def test_every_card_and_face_has_a_picture_of_its_own_inside_its_bounds():
    colours = load_theme().colours
    cards = [card_picture(card, colours) for card in (*PACK, RED_JOKER, BLACK_JOKER, UNSEEN)]
    dice = [FUDGE, *map(Die, (4, 6, 8, 10, 12, 20))]
    faces = [
        die_picture(d, face, colours, dimmed=dim) for d in dice for face in (*d.faces, None) for dim in (0, 1)
    ]
    assert len(set(cards + faces)) == len(cards + faces)
    for picture in cards + faces:
        points = [point for shape in picture.shapes for path in shape.subpaths for point in path.points(0.1)]
        assert all(0 <= x <= picture.width and 0 <= y <= picture.height for x, y in points)


@pytest.mark.parametrize(
    ("box", "count"), [("cards: A♠ Red Joker back", 3), ("dice: [2d6, d20=17, (d8=1)]", 4)]
)
def test_a_box_pictures_cards_or_dice(paint, box, count):
    grey = paint(f"{{{box}}}").image(scale=4).convert("L")
    inked = [grey.crop((x, 0, x + 1, grey.height)).getextrema()[0] < 250 for x in range(grey.width)]
    assert sum(now and not before for before, now in zip([False, *inked], inked, strict=False)) == count
