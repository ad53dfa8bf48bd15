"""A book's glossary and index, from the terms that are marked in its text."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from ..context import DocumentContext
from ..cross_references import MarkedTerm


def glossary_html(terms: Sequence[MarkedTerm], context: DocumentContext) -> str:
    """Blank if no term is defined."""
    defined = sorted((term for term in terms if term.meaning), key=lambda t: _order(t.subentry or t.entry))
    entries = [
        {
            "name": _capitalised(term.subentry or term.entry, context),
            "meaning": term.meaning,
            "anchor": term.anchor,
        }
        for term in defined
    ]
    return str(context.fill("glossary.html", entries=entries)) if entries else ""


def index_html(terms: Sequence[MarkedTerm], page_of: Mapping[str, int], context: DocumentContext) -> str:
    """Terms that differ only in their capitals share an entry. A page that defines one is in bold."""
    by_entry: dict[str, dict[str, list[MarkedTerm]]] = defaultdict(lambda: defaultdict(list))
    for term in terms:
        if term.anchor in page_of:
            by_entry[term.entry.casefold()][term.subentry.casefold()].append(term)
    letters = []
    for letter, names in groupby(sorted(by_entry, key=_order), _initial):
        lines = []
        for subentries in (by_entry[name] for name in names):
            name = _capitalised(next(iter(subentries.values()))[0].entry, context)
            lines.append({"name": name, "is_sub": False, "pages": _pages(subentries.pop("", []), page_of)})
            for marked in (subentries[key] for key in sorted(subentries, key=_order)):
                name = context.prose.words(marked[0].subentry)
                lines.append({"name": name, "is_sub": True, "pages": _pages(marked, page_of)})
        letters.append({"letter": context.prose.words(letter), "lines": lines})
    return str(context.fill("index.html", letters=letters))


def _pages(terms: Sequence[MarkedTerm], page_of: Mapping[str, int]) -> list[dict[str, Any]]:
    """Pages that follow one another make one range."""
    ranges: list[dict[str, Any]] = []
    for term in sorted(terms, key=lambda term: page_of[term.anchor]):
        page = page_of[term.anchor]
        if not ranges or page > ranges[-1]["last"] + 1:
            ranges.append({"first": page, "anchor": term.anchor, "defines": False})
        ranges[-1] |= {"last": page, "defines": ranges[-1]["defines"] or bool(term.meaning)}
    return ranges


def _order(name: str) -> tuple[str, str]:
    """By letters and figures alone, so that accents, capitals and quotation marks do not count."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if c.isalnum() or c == " ").strip(), name


def _initial(name: str) -> str:
    first = _order(name)[0][:1]
    return first.upper() if first.isalpha() else "#"


def _capitalised(name: str, context: DocumentContext) -> str:
    return context.prose.words(name[:1].upper() + name[1:])
