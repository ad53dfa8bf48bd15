"""Pieces as pictures."""

import json
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from rulepress.generator.common import limits
from support import run, write_game

SWATCH = "size: poker\nfill: '{{ colour }}'\nbleed: yes\n"


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "swatch.yaml").write_text(SWATCH)

    def export(table, *options):
        (tmp_path / "deck.csv").write_text(table, "utf-8")
        ran = run("cards", "deck.csv", *options)
        assert ran.status == 0, ran.said
        return {path.name: path for path in sorted(tmp_path.glob("build/deck-*/*"))}

    return export


def named(start, files):
    (path,) = (path for name, path in files.items() if name.startswith(start))
    return path


def opened(address):
    with Image.open(url2pathname(urlparse(address).path)) as picture:
        return picture.copy()


def test_one_image_for_each_design_whatever_its_title(export):
    files = export("name,qty\nTwin,3\nTwin,1\nGone,0\n../Zoë?,1\n", "--png", "40", "--back", "back")
    assert list(files) == ["001-twin.png", "002-twin.png", "003-zoe.png", "back-1.png", "copies.csv"]
    assert files["copies.csv"].read_text().splitlines()[1] == "001-twin.png,back-1.png,3"
    with Image.open(files["001-twin.png"]) as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((100, 140), 40)


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("the-game-crafter", "poker", (825, 1125)),
        ("the-game-crafter", "63x88mm", (825, 1125)),
        ("the-game-crafter", "52x87mm", (750, 1125)),
        ("the-game-crafter", "poker landscape", (825, 1125)),
        ("the-game-crafter", "6x4in", (1875, 1275)),
        ("makeplayingcards", "poker landscape", (822, 1122)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "63x88mm", (816, 1110)),
    ],
)
def test_a_vendors_picture_has_its_size_and_is_filled_to_the_edge(export, vendor, size, pixels):
    files = export("name,colour\nA,#336699\n", "--png", vendor, "--size", size, "--layout", "swatch.yaml")
    with Image.open(files["001-a.png"]) as picture:
        assert picture.getcolors() == [(pixels[0] * pixels[1], (0x33, 0x66, 0x99))]
        assert picture.size == pixels


def test_the_saved_object_finds_every_card_on_its_sheets(export):
    rows = "".join(f"{n},#{n:02x}0000,{2 if n == 5 else 1}\n" for n in range(71))
    files = export("name,colour,qty\n" + rows, "--tts", "--layout", "swatch.yaml", "--size", "12x16mm")
    (deck,) = json.loads(files["deck.json"].read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [int(card["Nickname"]) for card in deck["ContainedObjects"]] == sorted([*range(71), 5])
    assert max(number % 100 for number in deck["DeckIDs"]) == 68
    sheets = {
        int(number): (Image.open(url2pathname(urlparse(sheet["FaceURL"]).path)), sheet)
        for number, sheet in deck["CustomDeck"].items()
    }
    for card in deck["ContainedObjects"]:
        picture, sheet = sheets[card["CardID"] // 100]
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        width, height = picture.width / sheet["NumWidth"], picture.height / sheet["NumHeight"]
        assert width.is_integer() and height.is_integer()
        assert picture.getpixel((column * width, row * height)) == (int(card["Nickname"]), 0, 0)


def test_a_full_sheet_is_within_the_simulators_size(export):
    rows = "".join(f"{n},#ffffff\n" for n in range(69))
    files = export("name,colour\n" + rows, "--tts", "--layout", "swatch.yaml")
    with Image.open(named("faces-1", files)) as picture:
        assert (picture.mode, picture.size) == ("RGB", (4090, 4004))


def test_cards_with_their_own_backs_get_a_sheet_of_backs(export):
    files = export("name,back\nA,One\nB,Two\n", "--tts-url", "https://example.com/deck/")
    sheet = json.loads(files["deck.json"].read_text())["ObjectStates"][0]["CustomDeck"]["1"]
    assert (sheet["UniqueBack"], sheet["BackURL"]) == (
        True,
        f"https://example.com/deck/{named('backs-1', files).name}",
    )
    with Image.open(named("faces-1", files)) as faces, Image.open(named("backs-1", files)) as backs:
        assert faces.size == backs.size


def test_a_card_keeps_its_true_size_on_a_larger_template(export, tmp_path):
    (tmp_path / "dot.yaml").write_text("boxes: [{fill: '#f00', margin: 1mm}]")
    files = export("name\nA\n", "--png", "the-game-crafter", "--size", "63x88mm", "--layout", "dot.yaml")
    with Image.open(files["001-a.png"]) as picture:
        left, top, right, bottom = picture.getchannel("G").point(lambda green: green < 128).getbbox()
    assert (right - left, bottom - top) == pytest.approx((61 / 25.4 * 300, 86 / 25.4 * 300), abs=2)
    assert (left + right, top + bottom) == pytest.approx((825, 1125), abs=2)


def test_the_tops_of_a_turned_card_and_its_back_meet(export, tmp_path):
    (tmp_path / "top.yaml").write_text("boxes: [{fill: '#f00', top: 0, height: 20mm}]")
    layouts = "--layout", "top.yaml", "--back", "top.yaml"
    files = export("name\nA\n", "--png", "the-game-crafter", "--size", "poker landscape", *layouts)
    with Image.open(files["001-a.png"]) as front, Image.open(files["back-1.png"]) as back:
        assert front.getpixel((725, 500)) == back.getpixel((100, 500)) == (255, 0, 0)


def test_a_size_with_no_template_gets_one_notice(tmp_path):
    (tmp_path / "a.csv").write_text("name\nA\nB\n")
    ran = run("cards", tmp_path / "a.csv", "--out", tmp_path, "--png", "the-game-crafter", "--size", "euro")
    assert ran.said.count("has no template") == 1


def test_a_sheet_gets_a_new_name_only_when_it_changes(export):
    def address(text):
        files = export(f"name,text\nA,{text}\n", "--tts")
        return json.loads(files["deck.json"].read_text())["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]

    assert address("one") == address("one") != address("two")


def test_each_picture_may_have_an_address_of_its_own(export, tmp_path):
    faces = named("faces-1", export("name\nA\n", "--tts")).name
    (tmp_path / "hosted.csv").write_text(f"File,Address\n{faces},https://example.com/ugc/17/AB/\n")
    ran = run("cards", "deck.csv", "--tts-addresses", "hosted.csv")
    sheet = json.loads((tmp_path / "build/deck-tts/deck.json").read_text())["ObjectStates"][0]["CustomDeck"]
    assert sheet["1"]["FaceURL"] == "https://example.com/ugc/17/AB/"
    assert "has no address for backs-1-" in ran.said and "faces-1" not in ran.said


@pytest.mark.parametrize(
    ("size", "scale", "sideways"),
    [("poker", 1, False), ("tarot", 4.75 / 3.5, False), ("mini landscape", 2.5 / 3.5, True)],
)
def test_a_deck_follows_its_cards_size_and_direction(export, size, scale, sideways):
    files = export("name\nA\nB\n", "--tts", "--size", size)
    (deck,) = json.loads(files["deck.json"].read_text())["ObjectStates"]
    for each in (deck, *deck["ContainedObjects"]):
        assert (each["Transform"]["scaleZ"], each["SidewaysCard"]) == (
            pytest.approx(scale, abs=0.001),
            sideways,
        )
    back = opened(deck["CustomDeck"]["1"]["BackURL"])
    assert back.width < back.height


TABLE = """
mats: [{title: Market, orientation: landscape}]
tokens:
  - {title: Coins, back: tails, rows: [{title: Heads, copies: 3}]}
  - {title: Land, shape: hexagon, size: 2in, layout: tails, back: tails}
  - {title: Peak, shape: triangle, size: 2in, layout: tails}
standees: {rows: [{name: Zeke}]}
layouts: {tails: {fill: '#00f'}}
"""


def test_mats_and_tokens_are_exported_in_their_own_shapes(tmp_path):
    ran = run(
        "build",
        write_game(tmp_path / "game", TABLE),
        "--out",
        tmp_path / "out",
        "--jobs",
        1,
        "--png",
        50,
        "--tts",
    )
    assert ran.status == 0, ran.said
    folder = tmp_path / "out/game/table-png"
    assert "002-heads.png,back-1.png,3" in (folder / "copies.csv").read_text()
    with Image.open(folder / "001-market.png") as mat, Image.open(folder / "003-land.png") as land:
        assert (mat.size, land.size) == ((525, 400), (100, 87))
        assert (land.getpixel((2, 2))[3], land.getpixel((50, 43))) == (0, (0, 0, 255, 255))
    mat, bag, land, peak, zeke = json.loads((folder.parent / "table-tts/test-table.json").read_text())[
        "ObjectStates"
    ]
    coin = bag["ContainedObjects"][0]
    assert len(bag["ContainedObjects"]) == 3
    assert [each["CustomImage"]["CustomTile"]["Type"] for each in (mat, land, coin)] == [0, 1, 2]
    assert (peak["Name"], zeke["Name"]) == ("Custom_Token", "Figurine_Custom")
    assert land["Transform"]["scaleX"] / coin["Transform"]["scaleX"] == pytest.approx(50.8 / 39, abs=0.01)
    assert opened(coin["CustomImage"]["ImageSecondaryURL"]).getpixel((200, 200)) == (0, 0, 255)
    assert opened(land["CustomImage"]["ImageSecondaryURL"]).size == (600, 600)
    assert opened(peak["CustomImage"]["ImageURL"]).getpixel((5, 5))[3] == 0


def test_a_board_past_the_limit_is_exported_coarser(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPORTED_PIXELS", 100_000)
    game = write_game(tmp_path / "game", "mats: {title: Map}")
    ran = run("build", game, "--out", tmp_path / "out", "--jobs", 1, "--png", 300)
    assert ran.status == 0 and "is exported at 31 dpi" in ran.said


def test_a_notice_is_given_once_however_many_outputs_meet_it(tmp_path):
    game = write_game(tmp_path / "game", "cards: {rows: [{name: A, text: 'Pay :skul:'}]}")
    ran = run("build", game, "--out", tmp_path / "out", "--png", 30, "--tts", "--jobs", 2)
    assert (ran.status, ran.said.count("there is no icon")) == (0, 1)


def shaped_deck(tmp_path, shape):
    layouts = "layouts: {red: {fill: '#ff0000', boxes: [{fill: '#0000ff', size: 20mm}]}}"
    cards = f"cards: {{layout: red, shape: {shape}, size: 70mm, rows: [{{name: A, copies: 2}}]}}"
    ran = run("build", write_game(tmp_path / "game", f"{layouts}\n{cards}"), "--tts", "--out", tmp_path)
    (saved,) = tmp_path.glob("*/cards-tts/*.json")
    return ran, json.loads(saved.read_text())["ObjectStates"][0]


@pytest.mark.parametrize(
    ("shape", "card_type", "sideways"),
    [("circle", 4, False), ("hexagon", 3, False), ("pointy hexagon", 3, True)],
)
def test_round_and_hexagonal_cards_keep_their_shape_and_proportions(tmp_path, shape, card_type, sideways):
    _, deck = shaped_deck(tmp_path, shape)
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["Type"], deck["SidewaysCard"]) == (card_type, sideways)
    faces, side = opened(sheet["FaceURL"]), opened(sheet["BackURL"]).width
    assert faces.size == (side * sheet["NumWidth"], side * sheet["NumHeight"])
    not_red = faces.crop((0, 0, side, side)).getchannel("R").point(lambda red: 255 * (red < 20))
    left, top, right, bottom = not_red.getbbox()
    assert (right - left, bottom - top) == pytest.approx((side * 20 / 70,) * 2, abs=3)


def test_cards_of_a_shape_that_the_simulator_lacks_get_a_notice(tmp_path):
    ran, deck = shaped_deck(tmp_path, "octagon")
    assert (deck["CustomDeck"]["1"]["Type"], "no cards of this shape" in ran.said) == (0, True)


@pytest.mark.parametrize(("png", "is_told"), [("makeplayingcards", True), ("40", False)])
def test_proof_lines_for_a_printing_house_get_a_notice(tmp_path, png, is_told):
    (deck := tmp_path / "deck.csv").write_text("name\nA\n")
    ran = run("cards", deck, "--proof", "--png", png, "--out", tmp_path / "deck.pdf")
    assert (ran.status, "without --proof" in ran.said) == (0, is_told)


def test_a_number_alone_on_a_token_is_large(tmp_path):
    game = write_game(tmp_path / "game", "tokens: {rows: [{title: 5}, {title: 5, subtitle: .}]}")
    assert run("build", game, "--png", "100", "--out", tmp_path).status == 0
    heights = []
    for path in sorted(tmp_path.glob("*/table-png/0*.png")):
        with Image.open(path) as token:
            dark = token.convert("L").crop((40, 35, 114, 119)).point(lambda grey: 255 * (grey < 60))
        heights.append(dark.getbbox()[3] - dark.getbbox()[1])
    assert heights[0] > 2 * heights[1]
