"""Turns the pages of a PDF of ours into pictures for WeasyPrint, which keep their text and their vectors."""

from __future__ import annotations

from io import BytesIO
from typing import Any

import pikepdf
from msgspec import Struct

from .painted import PdfObject

_PIXELS_IN_A_POINT = 96 / 72


class ImportedPage(Struct, frozen=True):
    """Has the methods of WeasyPrint's own images. Its size is in points."""

    form: PdfObject
    width: float
    height: float

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width * _PIXELS_IN_A_POINT, self.height * _PIXELS_IN_A_POINT, self.width / self.height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        forms = stream._resources["XObject"]
        forms[name := f"imported{len(forms)}"] = self.form
        stream.transform(a=width / self.width, d=-height / self.height, f=height)
        stream.draw_x_object(name)


def imported_pages(data: bytes) -> list[ImportedPage]:
    """Their fonts and pictures are shared, and so are written once."""
    copied: dict[tuple[int, int], PdfObject] = {}
    with pikepdf.open(BytesIO(data)) as pdf:
        forms = [page.as_form_xobject() for page in pdf.pages]
        return [ImportedPage(_copy(form, copied), float(form.BBox[2]), float(form.BBox[3])) for form in forms]


def _copy(item: Any, copied: dict[tuple[int, int], PdfObject]) -> PdfObject:
    if item.objgen not in copied:
        if isinstance(item, pikepdf.Stream):
            data = item.read_raw_bytes()
            keys = {**dict(item.stream_dict.items()), "/Length": len(data)}
            copied[item.objgen] = PdfObject(tuple(_source(keys, copied)), data)
        else:
            copied[item.objgen] = PdfObject(tuple(_source(item, copied)))
    return copied[item.objgen]


def _source(item: Any, copied: dict[tuple[int, int], PdfObject]) -> list[bytes | PdfObject]:
    def inner(value: Any) -> list[bytes | PdfObject]:
        is_indirect = isinstance(value, pikepdf.Object) and value.is_indirect
        return [_copy(value, copied)] if is_indirect else _source(value, copied)

    if isinstance(item, dict | pikepdf.Dictionary):
        pairs = ([pikepdf.Name(key).unparse(), b" ", *inner(value)] for key, value in sorted(item.items()))
        return [b"<<", *(part for pair in pairs for part in pair), b">>"]
    if isinstance(item, pikepdf.Array):
        return [b"[", *(part for each in item for part in (*inner(each), b" ")), b"]"]
    return [pikepdf.Array([item]).unparse()[1:-1]]  # pikepdf gives numbers as Python's own
