"""Pictures made of pixels: their colours, their sharpness, and finished art at the edge of a piece."""

import struct

import pytest
from PIL import Image, ImageCms, ImageOps

from made_art import GREEN, bitmap, saved, svg
from rulepress.generator.common.problems import Severity
from support import run

RED, BLUE = (255, 0, 0), (0, 0, 255)
POKER = 180, 252


def swapped_profile():
    """A profile whose red and green primaries have changed places, so that its red looks green."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    table_end = 132 + 12 * struct.unpack(">I", profile[128:132])[0]
    table = profile[:table_end].replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
    return table + profile[table_end:]


def framed_with_bleed(size):
    """A green poker card at 300 dpi in a blue border of 6 points. The rest of `size` is red bleed."""
    whole = Image.new("RGB", size, RED)
    card = ImageOps.expand(Image.new("RGB", (700, 1000), GREEN), 25, BLUE)
    whole.paste(card, ((size[0] - 750) // 2, (size[1] - 1050) // 2))
    return saved(whole)


@pytest.mark.parametrize("options", [{"lossless": True}, {"quality": 95}])
def test_webp_prints(paint, options):
    painted = paint("{picture: a.webp}", files={"a.webp": bitmap("WEBP", **options)})
    assert painted.image().getpixel((200, 100)) == pytest.approx(GREEN, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_colour_profile_is_honoured(paint, kind):
    name, data = f"a.{kind.lower()}", bitmap(kind, colour=RED, icc_profile=swapped_profile(), quality=100)
    seen = paint(f"{{picture: {name}}}", files={name: data}).image().getpixel((200, 100))
    assert seen == pytest.approx(GREEN, abs=16)


def test_a_coarse_picture_gets_one_warning_with_its_dpi(paint):
    files = {"coarse.png": bitmap(size=(60, 84)), "fine.png": bitmap(size=(375, 525))}
    rows = [{"art": name} for name in ("coarse.png", "fine.png", "coarse.png")]
    (warning,) = paint("picture", *rows, files=files, size=POKER).notices
    assert (warning.severity, warning.place.line) == (Severity.WARNING, 2)
    assert '"coarse.png" prints at 24 dpi' in warning.message and "750 × 1,050" in warning.hint


def test_a_printing_house_needs_300_dpi(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.png").write_bytes(bitmap(size=(500, 700)))
    (tmp_path / "deck.csv").write_text("name,art\nAxe,a.png\n")
    command = "cards", "deck.csv", "--layout", "picture", "--size", "poker"
    assert "dpi" not in run(*command).said
    assert run(*command, "--png", "the-game-crafter").said.count("prints at 200 dpi") == 1


FRAMED_SVG = svg(
    '<path d="M0 0H180V252H0" fill="blue"/><path d="M6 6H174V246H6" fill="lime"/>', 'viewBox="0 0 180 252"'
)


@pytest.mark.parametrize("bleed", [0, 9])
@pytest.mark.parametrize(
    ("name", "data"), [("a.png", framed_with_bleed((750, 1050))), ("a.svg", FRAMED_SVG)], ids=["PNG", "SVG"]
)
def test_finished_art_keeps_its_scale_and_its_edges_are_extended(paint, name, data, bleed):
    painted = paint("picture", {"art": name}, files={name: data}, size=POKER, bleed=bleed)
    assert painted.where(GREEN) == (bleed + 6, bleed + 6, bleed + 174, bleed + 246)
    image = painted.image()
    outside = Image.new("RGB", image.size, BLUE)
    outside.paste(
        image.crop(inner := (2 * bleed + 10, 2 * bleed + 10, 2 * bleed + 350, 2 * bleed + 494)), inner
    )
    assert image.tobytes() == outside.tobytes()
    assert painted.notices == []


@pytest.mark.parametrize("bleed", [0, 9, 18])
@pytest.mark.parametrize("size", [(825, 1125), (822, 1122)])
def test_art_with_its_own_bleed_is_trimmed_or_used(paint, size, bleed):
    painted = paint(
        "picture", {"art": "a.png"}, files={"a.png": framed_with_bleed(size)}, size=POKER, bleed=bleed
    )
    assert painted.where(GREEN) == (bleed + 6, bleed + 6, bleed + 174, bleed + 246)
    assert painted.image().getpixel((2, 2)) == (RED if bleed else BLUE)
    assert ["of bleed" in notice.message for notice in painted.notices] == [True]


@pytest.mark.parametrize(
    ("size", "stated", "corner"),
    [((900, 1200), "0.25in", BLUE), ((825, 1125), "yes", BLUE), ((825, 1125), "no", RED)],
)
def test_a_row_says_what_bleed_its_art_has(paint, size, stated, corner):
    files = {"a.png": framed_with_bleed(size)}
    painted = paint("picture", {"art": "a.png", "own_bleed": stated}, files=files, size=POKER)
    assert (painted.image().getpixel((2, 2)), painted.notices) == (corner, [])
