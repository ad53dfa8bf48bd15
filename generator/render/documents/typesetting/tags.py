"""The structure of a laid-out page, as the tags that a screen reader follows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from weasyprint.formatting_structure import boxes

from .painted import PageLink, StructureTag, pdf_string

_ELEMENTS = {
    "P": ("p", "pre", "dt"),
    "Div": ("div", "header", "figure", "dl", "dd"),
    "Sect": ("section", "nav", "aside"),
    "L": ("ul", "ol"),
    "Lbl": ("li::marker",),
    "Link": ("a",),
    "Caption": ("caption", "figcaption"),
}
_SAME_NAMES = ("H1", "H2", "H3", "H4", "H5", "H6", "LI", "BlockQuote", "Code")
_TABLE_NAMES = ("Table", "THead", "TBody", "TFoot", "TR", "TH", "TD")
_KINDS = {element: kind for kind, elements in _ELEMENTS.items() for element in elements}
_KINDS |= {kind.lower(): kind for kind in (*_SAME_NAMES, *_TABLE_NAMES)}
_ASKED_KINDS = ("TOC", "TOCI", "Index", "Note")
"""A template asks for one of these with `data-tag`."""


class Tagger(Struct, frozen=True):
    marks: Mapping[Any, Mapping[str, int]]
    """What WeasyPrint recorded while it painted: for each box of text and each picture, its `mcid`."""
    links: Mapping[Any, PageLink]
    """By box."""

    def tags(self, box: Any, parent: Any = None) -> Iterator[StructureTag | PageLink | int]:
        """Running heads, page numbers and the draft mark get none: they are not part of the text."""
        box = getattr(box, "_box", box)  # a positioned box is wrapped in a placeholder
        if isinstance(box, boxes.TextBox):
            yield from [self.marks[box]["mcid"]] if box in self.marks else ()
            return
        element = box.element
        if isinstance(box, boxes.MarginBox) or (element is not None and element.get("class") == "draft"):
            return
        children = [tag for child in box.children for tag in self.tags(child, box)]
        children += [self.links[box]] if box in self.links else []
        if isinstance(box, boxes.ReplacedBox):
            # A picture without a description is decoration.
            if box in self.marks and element is not None and (alt := element.get("alt")):
                yield StructureTag("Figure", (self.marks[box]["mcid"], *children), b"/Alt " + pdf_string(alt))
            return
        kind = _kind(box, parent)
        if kind == "LI":
            yield _list_item(children)
        elif kind in ("TH", "TD"):
            yield StructureTag(kind, tuple(children), _cell_attributes(box, parent))
        elif kind and children:
            yield StructureTag(kind, tuple(children))
        else:
            yield from children


def _kind(box: Any, parent: Any) -> str | None:
    """An element makes several nested boxes, and only the outermost gets a tag."""
    element = box.element
    if element is None or (parent.element is element and parent.element_tag == box.element_tag):
        return None
    asked = element.get("data-tag") if "::" not in box.element_tag else None
    return str(asked) if asked in _ASKED_KINDS else _KINDS.get(box.element_tag)


def _list_item(children: list[StructureTag | PageLink | int]) -> StructureTag:
    labels = [child for child in children if isinstance(child, StructureTag) and child.kind == "Lbl"]
    body = tuple(child for child in children if child not in labels)
    return StructureTag("LI", (*labels, StructureTag("LBody", body)))


def _cell_attributes(cell: Any, row: Any) -> bytes:
    keys = b""
    if cell.element_tag == "th":
        heads_a_row = any(
            other.element_tag == "td" and len(other.element) + len(other.element.text or "")
            for other in row.children
        )
        keys += b"/Scope/Row" if heads_a_row else b"/Scope/Column"
    for key, count in (
        (b"/ColSpan", getattr(cell, "colspan", 1)),
        (b"/RowSpan", getattr(cell, "rowspan", 1)),
    ):
        keys += b"%b %d" % (key, count) if count != 1 else b""
    return b"/A<</O/Table%b>>" % keys if keys else b""


def marked_in(tags: tuple[StructureTag | PageLink | int, ...]) -> Iterator[int]:
    for tag in tags:
        if isinstance(tag, StructureTag):
            yield from marked_in(tag.children)
        elif isinstance(tag, int):
            yield tag
