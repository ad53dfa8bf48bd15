"""Form fields: their names, their values, and how viewers show them."""

import io
import shutil
import subprocess

import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from rulepress.engine.source.errors import RuleError

FORM = "{column: [{field: name}, {field: gear, lines: 2}, {check: shaken}]}"


def inked(image, field):
    left, bottom, right, top = (round(2 * float(edge)) for edge in field.Rect)
    inside = image.convert("L").crop((left + 4, image.height - top + 4, right - 4, image.height - bottom - 4))
    return sum(inside.histogram()[:100])


def in_poppler(painted, folder):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    (folder / "form.pdf").write_bytes(painted.data)
    done = subprocess.run(
        ["pdftoppm", "-r", "144", "-singlefile", "form.pdf", "form"], cwd=folder, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return Image.open(folder / "form.ppm")


def test_fields_start_with_the_rows_cells(paint):
    fields = paint(FORM, {"Name": "Győző ♣ (Jr)", "gear": "**Rope**%nLamp", "shaken": "yes"}).fields
    assert [str(field.V) for field in fields.values()] == ["Győző ♣ (Jr)", "Rope\nLamp", "/Yes"]
    assert [str(field.FT) for field in fields.values()] == ["/Tx", "/Tx", "/Btn"]
    assert (fields["name"].Ff, fields["gear"].Ff) == (0, 4096)


@pytest.mark.parametrize("viewer", ["pdfium", "Poppler"])
def test_viewers_show_every_character_and_the_tick(paint, tmp_path, viewer):
    def ink(**row):
        painted = paint(FORM, row)
        image = painted.image() if viewer == "pdfium" else in_poppler(painted, tmp_path)
        return [inked(image, field) for field in painted.fields.values()]

    assert ink() == [0, 0, 0]
    assert all(ink(name="♣", gear="ő", shaken="yes"))
    assert ink(name="ő")[0] > ink(name="o")[0]


def test_a_track_follows_a_value_and_counts_off_a_number(paint):
    layout = "{row: [{check: wounds, repeat: limit}]}"
    fields = paint(layout, {"wounds": 2}, game="values: {limit: 4}").fields
    assert {name: str(field.AS) for name, field in fields.items()} == {
        "wounds_1": "/Yes",
        "wounds_2": "/Yes",
        "wounds_3": "/Off",
        "wounds_4": "/Off",
    }


def test_a_repeated_field_takes_the_items_of_a_list(paint):
    fields = paint("{column: [{field: knacks, repeat: 3}]}", {"knacks": ["Fan", "Aim"]}).fields
    assert [str(field.V) for field in fields.values()] == ["Fan", "Aim", ""]


def test_no_two_fields_share_a_name(paint):
    painted = paint("{column: [{field: a.b}, {field: a b}, {field: a_b_2}]}", {}, {})
    assert len(painted.fields) == 6
    assert [len(page.Annots) for page in painted.pdf.pages] == [3, 3]
    assert not any("." in name for name in painted.fields)


def test_a_field_lies_where_it_is_drawn_even_when_turned(paint):
    layout = "{boxes: [{field: a, value: Hello, left: 10pt, width: 20pt, rotate: 90}]}"
    painted = paint(layout, bleed=5)
    field = painted.fields["a"]
    assert [float(edge) for edge in field.Rect] == pytest.approx([15, 5, 35, 105])
    assert field.MK.R == 270 and inked(painted.image(), field)


def test_a_value_that_cannot_fit_is_an_error(paint):
    with pytest.raises(RuleError, match='"gear" of row 2 does not fit'):
        paint(FORM, {"gear": "A long list. " * 200})


def typed_into(painted, words):
    """The page as pdfium, the viewer in Chrome, shows it once `words` are typed into its first field."""
    left, bottom, right, top = map(float, next(iter(painted.fields.values())).Rect)
    with pypdfium2.PdfDocument(painted.data) as pdf:
        pdf.init_forms()
        page, form = pdf[0], pdf.formenv
        for event in (pypdfium2.raw.FORM_OnLButtonDown, pypdfium2.raw.FORM_OnLButtonUp):
            event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
        for character in words:
            pypdfium2.raw.FORM_OnChar(form, page, ord(character), 0)
        pypdfium2.raw.FORM_ForceToKillFocus(form)
        pdf.save(saved := io.BytesIO())
    return pikepdf.open(saved)


@pytest.mark.parametrize(("font", "family"), [("body", "Spectral"), ("label", "AlegreyaSans")])
def test_what_is_typed_is_set_in_the_fields_own_font(paint, font, family):
    words = "Győző Łoś ♠♥♦♣"
    saved = typed_into(paint(f"{{field: name, font: {font}}}", {}), words)
    appearance = saved.Root.AcroForm.Fields[0].AP.N
    steps = list(pikepdf.parse_content_stream(appearance))
    (name,) = {str(step.operands[0]) for step in steps if str(step.operator) == "Tf"}
    used = appearance.Resources.Font[name]
    embedded = TTFont(io.BytesIO(used.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()))
    shown = b"".join(bytes(step.operands[0]) for step in steps if str(step.operator) == "Tj")
    glyphs = [embedded.getGlyphName(int.from_bytes(shown[n : n + 2])) for n in range(0, len(shown), 2)]
    assert family in str(used.BaseFont)
    assert glyphs == [embedded.getBestCmap()[ord(character)] for character in words]
    assert all(embedded["glyf"][glyph].numberOfContours for glyph in glyphs[-4:])
