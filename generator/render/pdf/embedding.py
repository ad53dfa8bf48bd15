"""Embeds the glyphs in use. They keep their numbers, so a shaped word suits any document."""

from __future__ import annotations

from hashlib import sha256
from itertools import islice
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

from ....engine.source.errors import RuleError
from ..shared.typeface import Typeface

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"kern", b"vhea", b"vmtx")
_SYMBOLIC, _ITALIC = 4, 64
_PAIRS_IN_A_BLOCK = 100


class EmbeddedFont:
    """ReportLab calls `addObjects` when it saves, by which time every glyph is known."""

    def __init__(self, face: Typeface, name: str, *, is_for_typing: bool = False) -> None:
        """A font for typing is embedded whole. It is an object called `name`, and no resource of a page."""
        self._face, self._name, self._is_for_typing = face, name, is_for_typing

    def addObjects(self, document: Any) -> None:
        face, glyphs = self._face, sorted({0, *self._face.glyphs})
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(repr(glyphs).encode()).digest()[:6])
        family = "".join(filter(lambda c: c.isascii() and c.isalnum(), face.file.family))
        prefix = "" if self._is_for_typing else f"{tag}+"  # a viewer will not type in a subset
        name = f"/{prefix}{family}-{face.file.weight}{'Italic' * face.file.italic}"
        is_true_type = "glyf" in face.file.face.table_tags
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        outlines = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if is_true_type else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(system),
            "FontDescriptor": document.Reference(self._descriptor(name, glyphs, is_true_type)),
            "W": "[" + " ".join(f"{glyph}[{face.advance(glyph)}]" for glyph in glyphs) + "]",
            **({"CIDToGIDMap": "/Identity"} if is_true_type else {}),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(outlines))]),
            "ToUnicode": stream(_to_unicode(face.glyphs)),
        }
        if self._is_for_typing:
            document.Reference(PDFDictionary(font), self._name)
        else:
            document.idToObject["BasicFonts"].dict[self._name] = document.Reference(PDFDictionary(font))

    def _descriptor(self, name: str, glyphs: list[int], is_true_type: bool) -> PDFDictionary:
        face = self._face
        data = bytes(face.file.face.blob.data) if self._is_for_typing else self._subset(glyphs)
        extents = face.file.shaper.get_font_extents("ltr")
        top, bottom = round(extents.ascender * face.scale), round(extents.descender * face.scale)
        return PDFDictionary(
            {
                "Type": "/FontDescriptor",
                "FontName": name,
                "Flags": _SYMBOLIC + _ITALIC * face.file.italic,
                "FontBBox": f"[-500 {bottom} 2000 {top}]",
                "ItalicAngle": -12 * face.file.italic,
                "Ascent": top,
                "Descent": bottom,
                "CapHeight": round(face.capital_height),
                "StemV": face.file.weight // 5,
                **(
                    {"FontFile2": stream(data, Length1=len(data))}
                    if is_true_type
                    else {"FontFile3": stream(data, Subtype="/OpenType")}
                ),
            }
        )

    def _subset(self, glyphs: list[int]) -> bytes:
        file, wanted, flags = self._face.file, hb.SubsetInput(), hb.SubsetFlags
        wanted.glyph_set.update(glyphs)
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE | flags.CFF_IDENTITY_CHARSET
        )
        if file.face.has_var_data:
            wanted.pin_all_axes_to_default(file.face)
            wanted.pin_axis_location(file.face, "wght", file.weight)
        try:
            return bytes(hb.subset(file.face, wanted).blob.data)
        except RuntimeError:
            raise RuleError(f"the font {file.path.name} is damaged", hint="get a fresh copy of it") from None


def stream(content: str | bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, [PDFZCompress])


def _to_unicode(glyphs: dict[int, str]) -> str:
    """What lets a reader search and copy the text."""
    pairs = (
        f"<{glyph:04x}><{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(glyphs.items()) if text
    )
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000><ffff> endcodespacerange",
    ]
    while block := list(islice(pairs, _PAIRS_IN_A_BLOCK)):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
