"""Checks where a text's links, pictures and footnotes lead."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from urllib.parse import unquote

from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Text, has_formulas
from ..common.problems import Problem, Severity, notice
from ..load.files import find
from ..load.markdown_files import CODE_BLOCK, CODE_SPAN, headings_of
from ..load.pictures import read_image
from .claims import ClaimKind, find_claims
from .links import is_defined

HEADING_ID = re.compile(r" ?\{:? *#([\w-]+) *\}\s*$")
"""As in `## Taking cover {#cover}`."""
_HTML_ID = re.compile(r"""<\w[^<>]*?\s(?:id|name)=["']?([^"'\s>]+)""")
_ADDRESS = re.compile(r"<([^>]*)>|(\S*)")
_CODE = re.compile(f"{CODE_BLOCK}|{CODE_SPAN}", re.MULTILINE)
_HTML_PICTURE = re.compile(r"""<img\s[^<>]*?\bsrc=["']([^"'<>]*)""", re.IGNORECASE)
_CROWDED_HEADING = re.compile(r"^#{2,6}\w", re.MULTILINE)
_OTHER_PROGRAMS = (
    (r"(?<!\S)!\[\[[^\[\]\n]+\]\]", "write a picture as ![](map.png), and copy in the text of another file"),
    (r"^(?::{3,}|!!!) ?[a-z]+", "for a box, put its words between ```note and ```"),
    (r"^\\(?:page|column)$", "for a new page, put the word page between ```break and ```"),
)
"""The marks of Obsidian, of website generators and of the Homebrewery, each with what to write instead."""
_FOOTNOTE = re.compile(r"(?<!\\)\[(\^[^\[\]\s]{1,99})\](?![:(])")


def anchor_of(title: str) -> str:
    """`Taking cover!` is linked to as `#taking-cover`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unquote(title).lower())))


def anchors_of_title(title: str) -> list[str]:
    """A heading's anchor, and the id that it states."""
    words = re.sub(r"<[^<>]*>|\]\([^()]*\)", "", HEADING_ID.sub("", title))
    return [anchor_of(name) for name in (words, *HEADING_ID.findall(title), *_HTML_ID.findall(title))]


def headings_in(text: Text) -> Iterator[Text]:
    return (heading.title for heading in headings_of(text))


def ids_in(text: str) -> Iterator[str]:
    return map(anchor_of, _HTML_ID.findall(text))


def picture_file(name: str, at: object) -> Path:
    """The file that a picture's address names. One that starts with a slash starts at the game's folder."""
    if re.match(r"\w{2,}:|//", name):
        raise RuleError("a picture must be a file in the game's folder", at, "save a copy there")
    return find(unquote(name) if has_formulas(at) else unquote(name).lstrip("/"), at)


def check_references(text: Text, anchors: Collection[str] | None, honours_html: bool) -> Iterator[Problem]:
    """Without `anchors`, a link to a section may lead nowhere.

    A book without rules is printed even so, without the missing picture or link.
    """
    text = text.overwritten(_CODE.sub(lambda code: " " * len(code[0]), text)) if "`" in text else text
    severity = Severity.UNUSABLE if has_formulas(text) else Severity.WARNING
    for target, is_picture in _targets(text, honours_html):
        try:
            if is_picture:
                read_image(picture_file(_picture_name(target), target), target)
            elif anchors is not None:
                _check_link(target, anchors)
        except RuleError as error:
            yield Problem.of(error, severity)
    if crowded := _CROWDED_HEADING.search(text):
        hint = "put a space after the # marks, here and in the other headings"
        yield notice("this line is not a heading, so it prints as typed", text.cut(*crowded.span()), hint)
    for mark, hint in _OTHER_PROGRAMS:
        if found := re.search(mark, text, re.MULTILINE):
            message = "this mark is for another program, so it and any like it print as typed"
            yield notice(message, text.cut(*found.span()), hint)
    for call in _FOOTNOTE.finditer(text):
        if not is_defined(call[1], text):
            hint = f"add a line such as: {call[0]}: The note."
            yield notice(
                f"there is no footnote {call[0]}, so this prints as typed", text.cut(*call.span()), hint
            )


def _targets(text: Text, honours_html: bool) -> Iterator[tuple[Text, bool]]:
    for claim in find_claims(text, in_example=False) if "](" in text else ():
        if claim.kind is ClaimKind.LINK:
            yield claim.formula, text.endswith("!", 0, claim.start)
    for found in _HTML_PICTURE.finditer(text) if honours_html else ():
        yield text.cut(found.start(1) - 1, found.end(1) + 1).overwritten(f"<{found[1]}>"), True


def _address_in(target: Text) -> tuple[Text, str]:
    """The address, and what follows it."""
    found = _ADDRESS.match(target)
    assert found is not None
    return target.cut(*found.span(found.lastindex or 0)), target[found.end() :].lstrip()


def _picture_name(target: Text) -> Text:
    name, rest = _address_in(target)
    if rest and not rest.startswith(('"', "'")):
        raise RuleError("a file's name with spaces goes between < and >", target)
    return name


def _check_link(target: Text, anchors: Collection[str]) -> None:
    address, _ = _address_in(target)
    # The second heading with a title is linked to as `#title-1`.
    names = anchor_of(address), re.sub(r"-\d+$", "", anchor_of(address))
    if address.startswith("#") and names[0] and not any(name in anchors for name in names):
        hint = did_you_mean(address, [f"#{anchor}" for anchor in anchors])
        raise RuleError(f'no section or heading matches "{address}"', address, hint)
