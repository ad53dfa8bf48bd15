"""Form fields. Each carries its own appearance, so every viewer shows the same glyphs and icons."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObjectReference, PDFString

from ...common.colours import channels
from ...common.paper import Rect
from ..shared.fonts import FontFile
from .embedding import EmbeddedFont
from .raw_canvas import RawCanvas

_PRINTS, _MULTILINE = 4, 1 << 12
_QUADDING = {"centre": 1, "right": 2}
_FONT_NAMES = ("Webdings", "Wingdings", "Wingdings2", "Wingdings3")
"""Chrome and Edge use a field's font only for Western letters, unless the form knows it by one of these."""


class _AcroForm(PDFDictionary):
    def __init__(self) -> None:
        self.fields = PDFArray([])
        self.names: dict[str, int] = {}
        self.fonts = PDFDictionary({"ZaDb": "<< /Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats >>"})
        self._font_names: dict[FontFile, str] = {}
        super().__init__({"Fields": self.fields, "DR": PDFDictionary({"Font": self.fonts})})

    @classmethod
    def of(cls, surface: RawCanvas) -> _AcroForm:
        catalog = surface.document.Catalog
        if not isinstance(form := getattr(catalog, "AcroForm", None), cls):
            form = catalog.AcroForm = cls()
        return form

    def font_name(self, file: FontFile, surface: RawCanvas) -> str:
        """Embeds a font for typing that looks like `file`, the first time that it is asked for."""
        if file not in self._font_names:
            from .typing_fonts import typing_face

            count = len(self._font_names)
            name = self._font_names[file] = _FONT_NAMES[count] if count < len(_FONT_NAMES) else f"Form{count}"
            surface.document.delayedFonts.append(EmbeddedFont(typing_face(file), name, is_for_typing=True))
            self.fonts[name] = PDFObjectReference(name)
        return self._font_names[file]

    def unique(self, name: str) -> str:
        """Fields that share a name would share what is typed in them."""
        unique = name
        while unique in self.names:
            self.names[name] += 1
            unique = f"{name}_{self.names[name]}"
        self.names[unique] = 1
        return unique


@contextmanager
def text_field(
    surface: RawCanvas,
    rect: Rect,
    name: str,
    label: str,
    value: str,
    colour: str,
    *,
    font: FontFile,
    font_size: float,
    align: str,
    rules: int,
) -> Iterator[None]:
    """The block draws the value. `rules` counts the ruled lines under a field of several."""
    with _appearance(surface, rect) as form:
        surface.write("/Tx BMC")
        yield
        surface.write("EMC")
    ink = " ".join(f"{channel / 255:.3g}" for channel in channels(colour))
    entries = {
        "FT": "/Tx",
        "V": PDFString(value),
        "DA": PDFString(f"/{_AcroForm.of(surface).font_name(font, surface)} {font_size:g} Tf {ink} rg"),
        "Q": _QUADDING.get(align, 0),
        "Ff": _MULTILINE * bool(rules),
        "AP": PDFDictionary({"N": form}),
    }
    # No viewer spaces typed lines as widely as a pencil needs, so typing blanks out the rules.
    _add_widget(surface, rect, name, label, entries, {"BG": "[1]"} if rules > 1 else {})


@contextmanager
def check_box(surface: RawCanvas, rect: Rect, name: str, label: str, is_on: bool) -> Iterator[None]:
    """The block draws the mark."""
    with _appearance(surface, rect) as off:
        pass
    with _appearance(surface, rect) as on:
        yield
    state = "/Yes" if is_on else "/Off"
    entries = {
        "FT": "/Btn",
        "V": state,
        "AS": state,
        "DA": PDFString("/ZaDb 0 Tf 0 g"),
        "AP": PDFDictionary({"N": PDFDictionary({"Yes": on, "Off": off})}),
    }
    _add_widget(surface, rect, name, label, entries, {"CA": PDFString("4")})


@contextmanager
def _appearance(surface: RawCanvas, rect: Rect) -> Iterator[PDFObjectReference]:
    """A widget lies outside the page's drawing, so it is told how the canvas is turned."""
    turn = PDFArray([*surface.canvas._currentMatrix[:4], 0, 0])
    with surface.form(Rect(0, 0, rect.width, rect.height), Matrix=turn) as name:
        surface.write(f"q 1 0 0 1 {-rect.x:.2f} {-rect.y:.2f} cm\n")
        yield PDFObjectReference(surface.document.getXObjectName(name))
        surface.write("Q")


def _add_widget(
    surface: RawCanvas,
    rect: Rect,
    name: str,
    label: str,
    entries: dict[str, object],
    looks: dict[str, object],
) -> None:
    canvas, document, form = surface.canvas, surface.document, _AcroForm.of(surface)
    corners = [canvas.absolutePosition(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.top)]
    xs, ys = zip(*corners, strict=True)
    across, up = canvas._currentMatrix[:2]
    widget = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "F": _PRINTS,
        "P": document.thisPageRef(),
        "Rect": PDFArray([min(xs), min(ys), max(xs), max(ys)]),
        # A full stop in a name would make it the child of another field.
        "T": PDFString(form.unique(re.sub(r"[\W_]+", "_", name).strip("_") or "field")),
        "TU": PDFString(label),
        "MK": PDFDictionary({"R": round(math.degrees(math.atan2(up, across)) / 90) % 4 * 90, **looks}),
        "BS": "<< /W 0 >>",
    }
    reference = document.Reference(PDFDictionary(widget | entries))
    form.fields.sequence.append(reference)
    canvas._annotationrefs.append(reference)
