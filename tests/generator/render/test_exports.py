"""Decks as pictures."""

import json
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from support import run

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
    with Image.open(files["faces-1.png"]) as picture:
        assert (picture.mode, picture.size) == ("RGB", (4090, 4004))


def test_cards_with_their_own_backs_get_a_sheet_of_backs(export):
    files = export("name,back\nA,One\nB,Two\n", "--tts-url", "https://example.com/deck/")
    sheet = json.loads(files["deck.json"].read_text())["ObjectStates"][0]["CustomDeck"]["1"]
    assert (sheet["UniqueBack"], sheet["BackURL"]) == (True, "https://example.com/deck/backs-1.png")
    with Image.open(files["faces-1.png"]) as faces, Image.open(files["backs-1.png"]) as backs:
        assert faces.size == backs.size
