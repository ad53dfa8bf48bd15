"""Writes painted pages as one tagged PDF. The same pages always give the same bytes."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import md5
from typing import Any

import pydyf
from msgspec import Struct
from weasyprint import DEFAULT_OPTIONS, VERSION
from weasyprint.pdf.fonts import build_fonts_dictionary

from .painted import (
    Bookmark,
    LineShift,
    PageLink,
    PaintedPage,
    PdfObject,
    StructureTag,
    Unfinished,
    compressed,
    frozen,
    pdf_string,
)
from .words import blank_copy, text_operators


class PlacedPage(Struct, frozen=True):
    page: PaintedPage
    overlays: tuple[PaintedPage, ...] = ()
    """Drawn on top, without tags or links: running heads and the page's number."""
    shift: float = 0
    """How far to the right the page is moved, under its overlays."""
    bleed: float | None = None
    """How much of what was painted beyond the page's edge is kept; all of it unless given."""


def page_numbers(pages: Iterable[PaintedPage]) -> dict[str, int]:
    """The page of each anchor, counted from 1."""
    numbers: dict[str, int] = {}
    for number, page in enumerate(pages, 1):
        for anchor in page.anchors:
            numbers.setdefault(anchor, number)
    return numbers


def write_pdf(pages: Sequence[PlacedPage], language: str, info: Mapping[str, str]) -> bytes:
    """`info` holds the title and the like, by PDF's names."""
    return _DocumentWriter(pages).write(language, {"Producer": f"WeasyPrint {VERSION}", **info})


class _ObjectFile:
    """Numbers objects, and writes them with a compressed index."""

    def __init__(self) -> None:
        self._objects: list[tuple[bytes, bytes | None]] = []
        self._shared: dict[PdfObject, bytes] = {}
        self.fonts = self.reserve()

    def reserve(self) -> int:
        self._objects.append((b"null", None))
        return len(self._objects)

    def put(self, number: int, source: bytes, stream: bytes | None = None) -> bytes:
        """Returns a reference to the object."""
        self._objects[number - 1] = source, stream
        return b"%d 0 R" % number

    def add(self, source: bytes, stream: bytes | None = None) -> bytes:
        return self.put(self.reserve(), source, stream)

    def share(self, item: PdfObject) -> bytes:
        if (reference := self._shared.get(item)) is None:
            reference = self._shared[item] = self.add(self.source_of(item), item.stream)
        return reference

    def source_of(self, item: PdfObject) -> bytes:
        fonts = b"%d 0 R" % self.fonts
        return b"".join(
            [part if isinstance(part, bytes) else self.share(part) if part else fonts for part in item.parts]
        )

    def finish(self, trailer: bytes) -> bytes:
        plain = [(n, source) for n, (source, stream) in enumerate(self._objects, 1) if stream is None]
        holder, offset, offsets = self.reserve(), 0, []
        index = {n: (2, holder, position) for position, (n, _) in enumerate(plain)} | {0: (0, 0, 65535)}
        for n, source in plain:
            offsets.append(b"%d %d " % (n, offset))
            offset += len(source) + 1
        head = b"".join(offsets)
        keys = b"/Type/ObjStm/N %d/First %d" % (len(plain), len(head))
        held = compressed(head + b"\n".join([source for _, source in plain]), keys)
        self.put(holder, self.source_of(held), held.stream)
        file = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        for n, (source, stream) in enumerate(self._objects, 1):
            if stream is not None:
                index[n] = 1, len(file), 0
                file += b"%d 0 obj\n%b\nstream\n%b\nendstream\nendobj\n" % (n, source, stream)
        last, start, name = holder + 1, len(file), md5(file, usedforsecurity=False).hexdigest().encode()
        index[last] = 1, start, 0
        table = zlib.compress(
            b"".join(
                [(kind << 72 | at << 32 | more).to_bytes(10) for _, (kind, at, more) in sorted(index.items())]
            )
        )
        keys = b"/Type/XRef/W[1 5 4]/Size %d/ID[<%b><%b>]%b" % (last + 1, name, name, trailer)
        file += b"%d 0 obj\n<<%b/Filter/FlateDecode/Length %d>>\nstream\n" % (last, keys, len(table))
        return bytes(file + b"%b\nendstream\nendobj\nstartxref\n%d\n%%%%EOF\n" % (table, start))


@dataclass
class _OutlineItem:
    number: int
    level: int = 0
    keys: bytes = b"/Type/Outlines"
    is_closed: bool = False
    children: list[_OutlineItem] = field(default_factory=list)


class _DocumentWriter:
    def __init__(self, pages: Sequence[PlacedPage]) -> None:
        self._pages, self._file = pages, _ObjectFile()
        self._page_of = page_numbers(placed.page for placed in pages)
        self._page_tree, self._tag_root, self._document_tag = (self._file.reserve() for _ in range(3))
        self._numbers = [self._file.reserve() for _ in pages]
        self._tag_of: dict[int, bytes] = {}
        """By the object number of a page or a link: the tags that own its content."""

    def write(self, language: str, info: Mapping[str, str]) -> bytes:
        file = self._file
        tags = [self._write_page(*pair) for pair in zip(self._pages, self._numbers, strict=True)]
        kids = b" ".join(b"%d 0 R" % number for number in self._numbers)
        pages = file.put(self._page_tree, b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(self._pages), kids))
        document = b"<</Type/StructElem/S/Document/P %d 0 R/K[%b]>>" % (self._tag_root, b" ".join(tags))
        owners = b" ".join(b"%d %b" % pair for pair in sorted(self._tag_of.items()))
        structure = b"<</Type/StructTreeRoot/K[%b]/ParentTree %b>>" % (
            file.put(self._document_tag, document),
            file.add(b"<</Nums[%b]>>" % owners),
        )
        self._write_fonts()
        catalogue = [
            b"/Type/Catalog/Pages %b/Lang %b" % (pages, pdf_string(language)),
            b"/StructTreeRoot %b/MarkInfo<</Marked true>>" % file.put(self._tag_root, structure),
            b"/ViewerPreferences<</DisplayDocTitle true>>",
            b"/Names<</Dests<</Names[%b]>>>>" % self._destinations(),
            self._outline(),
        ]
        facts = b"".join(b"/%b %b" % (key.encode(), pdf_string(text)) for key, text in info.items() if text)
        root = file.add(b"<<%b>>" % b"".join(catalogue))
        return file.finish(b"/Root %b/Info %b" % (root, file.add(b"<<%b>>" % facts)))

    def _write_page(self, placed: PlacedPage, number: int) -> bytes:
        """Returns references to its top-level tags."""
        file, page = self._file, placed.page
        links = {
            link: file.reserve() for link in page.links if link.is_external or link.target in self._page_of
        }
        owners: dict[int, bytes] = {}
        tags = [tag if isinstance(tag, StructureTag) else StructureTag("P", (tag,)) for tag in page.tags]
        written = b" ".join([self._write_tag(tag, self._document_tag, number, links, owners) for tag in tags])
        marks = range(max(owners, default=-1) + 1)
        self._tag_of[number] = b"[%b]" % b" ".join([owners.get(mark, b"null") for mark in marks])
        contents, resources = [self._content(page)], file.source_of(page.resources)
        if placed.overlays or placed.shift:
            forms = b"".join(b"/Over%d %b" % (n, self._form(over)) for n, over in enumerate(placed.overlays))
            resources = resources.replace(b"/XObject <<", b"/XObject <<" + forms, 1)
            drawn = b"".join(b"/Over%d Do " % n for n in range(len(placed.overlays)))
            contents = [
                compressed(b"q 1 0 0 1 %.3f 0 cm" % placed.shift),
                *contents,
                compressed(b"Q /Artifact BMC %bEMC" % drawn),
            ]
        bleed = page.bleed if placed.bleed is None else placed.bleed
        whole = _area(-bleed, -bleed, page.width + bleed, page.height + bleed)
        annotations = b" ".join(self._write_link(*pair, placed.shift) for pair in links.items())
        keys = [
            b"/Type/Page/Parent %d 0 R/StructParents %d/Tabs/S" % (self._page_tree, number),
            b"/MediaBox%b/BleedBox%b/TrimBox%b" % (whole, whole, _area(0, 0, page.width, page.height)),
            b"/Contents[%b]/Resources %b" % (b" ".join(map(file.share, contents)), resources),
            b"/Annots[%b]" % annotations if links else b"",
        ]
        file.put(number, b"<<%b>>" % b"".join(keys))
        return written

    def _content(self, page: PaintedPage) -> PdfObject:
        if isinstance(page.content, PdfObject):
            return page.content
        return compressed(b"\n".join(p if isinstance(p, bytes) else self._fill(p) for p in page.content))

    def _fill(self, gap: Unfinished) -> bytes:
        number = str(self._page_of.get(gap.anchor, ""))
        if isinstance(gap, LineShift):
            return b"1 0 0 1 %.3f 0 cm" % ((gap.digits_of_room - len(number)) * gap.distance_per_digit)
        digits = [gap.digits[int(digit)] for digit in number]
        words = [*gap.before, *digits]
        left = gap.right - sum(word.width for word in words)
        return f"BT 1 0 0 -1 {left:.3f} {gap.baseline:.3f} Tm {text_operators(words)} ET".encode()

    def _form(self, overlay: PaintedPage) -> bytes:
        content, bleed = self._content(overlay), overlay.bleed
        area = _area(-bleed, -bleed, overlay.width + bleed, overlay.height + bleed)
        keys = self._file.source_of(content).removeprefix(b"<<")
        parts = (b"<</Type/XObject/Subtype/Form/BBox%b/Resources " % area, overlay.resources, keys)
        return self._file.share(PdfObject(parts, content.stream))

    def _write_tag(
        self,
        tag: StructureTag,
        parent: int,
        page: int,
        links: Mapping[PageLink, int],
        owners: dict[int, bytes],
    ) -> bytes:
        number, children = self._file.reserve(), []
        reference = b"%d 0 R" % number
        for child in tag.children:
            if isinstance(child, int):
                owners[child] = reference
                children.append(b"%d" % child)
            elif isinstance(child, StructureTag):
                children.append(self._write_tag(child, number, page, links, owners))
            elif child in links:
                self._tag_of[links[child]] = reference
                children.append(b"<</Type/OBJR/Obj %d 0 R>>" % links[child])
        keys = (tag.kind.encode(), parent, page, tag.attributes, b" ".join(children))
        return self._file.put(number, b"<</Type/StructElem/S/%b/P %d 0 R/Pg %d 0 R%b/K[%b]>>" % keys)

    def _write_link(self, link: PageLink, number: int, shift: float) -> bytes:
        left, bottom, right, top = link.area
        target = pdf_string(link.target)
        keys = b"/A<</S/URI/URI %b>>" % target if link.is_external else b"/Dest " + target
        keys += b"/StructParent %d" % number if number in self._tag_of else b""
        source = b"<</Type/Annot/Subtype/Link/BS<</W 0>>/Rect%b/Contents %b%b>>"
        return self._file.put(
            number, source % (_area(left + shift, bottom, right + shift, top), target, keys)
        )

    def _destination(self, index: int, point: tuple[float, float]) -> bytes:
        return b"[%d 0 R/XYZ %.2f %.2f 0]" % (self._numbers[index], *point)

    def _destinations(self) -> bytes:
        """A viewer searches these, so they are sorted by their encoded names."""
        names = sorted(self._page_of, key=lambda name: (not name.isascii(), name.encode("utf-16-be")))
        places = ((name, self._page_of[name] - 1) for name in names)
        return b"".join(
            pdf_string(name) + self._destination(n, self._pages[n].page.anchors[name]) for name, n in places
        )

    def _outline(self) -> bytes:
        marks: list[tuple[int, Bookmark]] = [
            (index, mark) for index, placed in enumerate(self._pages) for mark in placed.page.bookmarks
        ]
        if not marks:
            return b""
        parents = [_OutlineItem(self._file.reserve())]
        for index, mark in marks:
            while parents[-1].level >= mark.level:
                parents.pop()
            keys = b"/Title %b/Dest%b" % (pdf_string(mark.title), self._destination(index, mark.point))
            parents[-1].children.append(_OutlineItem(self._file.reserve(), mark.level, keys, mark.is_closed))
            parents.append(parents[-1].children[-1])
        self._write_outline_item(parents[0], b"")
        return b"/Outlines %d 0 R" % parents[0].number

    def _write_outline_item(self, item: _OutlineItem, keys: bytes) -> int:
        """Returns how many lines it shows, with its own."""
        numbers, shown = [child.number for child in item.children], 0
        for n, child in enumerate(item.children):
            around = b"/Parent %d 0 R" % item.number
            around += b"/Prev %d 0 R" % numbers[n - 1] if n else b""
            around += b"/Next %d 0 R" % numbers[n + 1] if n + 1 < len(numbers) else b""
            shown += self._write_outline_item(child, around)
        if numbers:
            count = -shown if item.is_closed else shown
            keys += b"/First %d 0 R/Last %d 0 R/Count %d" % (numbers[0], numbers[-1], count)
        self._file.put(item.number, b"<<%b%b>>" % (item.keys, keys))
        return 1 if item.is_closed else 1 + shown

    def _write_fonts(self) -> None:
        merged: dict[str, Any] = {}
        pages = dict.fromkeys(page for placed in self._pages for page in (placed.page, *placed.overlays))
        for font in (font for page in pages for font in page.fonts):
            whole = merged[font.hash] = merged.get(font.hash) or blank_copy(font)
            whole.widths, whole.to_unicode = font.widths | whole.widths, font.to_unicode | whole.to_unicode
            whole.missing |= font.missing
        names = (
            b"/%b %b" % (name.encode(), self._file.share(_embedded(_FontToEmbed(font))))
            for name, font in merged.items()
        )
        self._file.put(self._file.fonts, b"<<%b>>" % b"".join(names))


def _area(*corners: float) -> bytes:
    return b"[%b]" % b" ".join(f"{corner + 0.0:.3f}".rstrip("0").rstrip(".").encode() for corner in corners)


class _FontToEmbed:
    """Equal to another that would be embedded as the same bytes."""

    def __init__(self, font: Any) -> None:
        self.font = font
        font.widths, font.to_unicode = (
            dict(sorted(font.widths.items())),
            dict(sorted(font.to_unicode.items())),
        )
        glyphs = (*font.widths.items(), *font.to_unicode.items(), *font.missing.items())
        self._key = font.name, font.font_size, font.file_content, glyphs

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _FontToEmbed) and self._key == other._key


@lru_cache(maxsize=64)
def _embedded(wanted: _FontToEmbed) -> PdfObject:
    scratch, font = pydyf.PDF(), wanted.font
    [reference] = build_fonts_dictionary(scratch, {font.hash: font}, True, True, DEFAULT_OPTIONS).values()
    objects = {item.reference: item for item in scratch.objects}

    def resolve(_: str, value: Any) -> Any:
        return frozen(objects[value], resolve) if isinstance(value, bytes) and value in objects else value

    return frozen(objects[reference], resolve)
