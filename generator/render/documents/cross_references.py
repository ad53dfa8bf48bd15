"""The places in a document that can be linked to, and the terms that are marked for its index."""

from __future__ import annotations

import re
from collections import Counter
from html import escape, unescape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup
from msgspec import Struct

from ....engine.source.places import place_of
from ...text.references import anchor_of

_LINK = re.compile(r'<a href="#([^"/]*)/([^"]*)" class="reference">(.*?)</a>', re.DOTALL)
_TERM = re.compile(r"<code>.*?</code>|<[^>]*>|(?<![^\s>])!\[\[|\[\[([^\[\]]{1,1000})\]\]", re.DOTALL)
_TEXT_ONLY = re.compile(r'<span class="footnote">.*?</span>|<[^>]*>', re.DOTALL)


class MarkedTerm(Struct, frozen=True):
    entry: str
    """As plain text."""
    subentry: str
    anchor: str
    meaning: Markup
    """Blank unless this is where the term is defined."""


class CrossReferences:
    """An id depends only on the ids of the same name before it, so an edit changes few other chapters."""

    def __init__(self) -> None:
        self.terms: list[MarkedTerm] = []
        self._uses = Counter[str]()
        self._ids: dict[tuple[str, str], str] = {}
        """By a file's name and an anchor in it. Either may be blank."""

    def new_id(self, name: str, at: object = None) -> str:
        """For a place that links call `name`. Of two with one name, they lead to that in their own file."""
        anchor = anchor_of(name) or "section"
        number, file = self._uses[anchor], _file_of(at)
        self._uses[anchor] += 1
        new = f"{anchor}_{number}" if number else anchor
        for key in ((file, anchor), (file, ""), ("", anchor), ("", f"{anchor}-{number}")):
            self._ids.setdefault(key, new)
        return new

    def link(self, address: str, at: object) -> str:
        """The opening tag of a link. One within the document is completed by `resolved`."""
        if address.lower().startswith(("http:", "https:", "mailto:")):
            return f'<a href="{escape(address)}">'
        path, _, anchor = address.partition("#")
        if re.match(r"[\w+.-]+:|//|www\.", path) or not (path or anchor):
            return "<a>"
        file = anchor_of(PurePosixPath(unquote(path)).stem) if path else _file_of(at)
        return f'<a href="#{file}/{anchor_of(anchor)}" class="reference">'

    def resolved(self, html: str, page_reference: str = "") -> str:
        """A link that leads out of this document is only its words.

        `page_reference` follows the words of each other link, with its target in place of `{}`.
        """

        def resolve(link: re.Match[str]) -> str:
            file, anchor, words = link.groups()
            keys = [(file, anchor), ("", anchor or file)]
            target = next((self._ids[key] for key in keys if key in self._ids and any(key)), None)
            if target is None:
                return words
            return f'<a href="#{target}" class="reference">{words}{page_reference.replace("{}", target)}</a>'

        return _LINK.sub(resolve, html)

    def with_terms_marked(self, html: str) -> str:
        """Records each `[[term]]`, `[[entry|words]]`, `[[entry/subentry]]` and `[[term: meaning]]`."""
        return (
            _TERM.sub(lambda found: self._term(found[1]) if found[1] else found[0], html)
            if "[[" in html
            else html
        )

    def _term(self, inside: str) -> str:
        marked, meaning = [*re.split(r":(?=(?:<\w+>)?\s)", inside, maxsplit=1), ""][:2]
        name, has_words, words = marked.partition("|")
        listed = re.sub(r"(?<=\w)#\^?\w.*", "", plain_text(name))  # Obsidian links to `Page#Heading`
        entry, _, subentry = (part.strip() for part in listed.partition("/"))
        if not entry:
            return f"[[{inside}]]"
        anchor = self.new_id(f"term {entry}")
        self.terms.append(MarkedTerm(entry, subentry, anchor, Markup(meaning.strip())))
        shown = words if has_words else escape(subentry) if subentry else name
        return f'<span id="{anchor}" class="term{" defined" * bool(meaning)}">{shown}</span>'


def plain_text(html: str) -> str:
    """Without its tags and footnotes."""
    return " ".join(unescape(_TEXT_ONLY.sub("", html)).split())


def _file_of(at: object) -> str:
    place = place_of(at)
    return anchor_of(Path(place.file).stem) if place else ""
