"""Where a text's links and images lead."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from urllib.parse import unquote

from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Text
from ..load.files import find
from ..load.pictures import read_image
from .claims import Kind, find_claims

_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+(.+)$", re.MULTILINE)
_ADDRESS = re.compile(r"<([^>]*)>|(\S*)")


def anchor_of(title: str) -> str:
    """`Taking cover!` is linked to as `#taking-cover`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unquote(title).lower())))


def headings_in(text: Text) -> Iterator[Text]:
    return (text.cut(*found.span(1)) for found in _HEADING.finditer(text))


def check_references(text: Text, anchors: Collection[str] | None) -> None:
    """Without `anchors`, a link to a section may lead nowhere."""
    for claim in find_claims(text, in_example=False) if "](" in text else ():
        found = _ADDRESS.match(claim.formula)
        if claim.kind is not Kind.LINK or found is None:
            continue
        target = claim.formula.cut(*found.span(found.lastindex or 0))
        if text.endswith("!", 0, claim.start):
            if re.match(r"\w{2,}:", target):
                raise RuleError("a picture must be a file in the game's folder", target, "save a copy there")
            if (
                not claim.formula[found.end() :].lstrip().startswith(('"', "'"))
                and claim.formula[found.end() :]
            ):
                raise RuleError("a file's name with spaces goes between < and >", claim.formula)
            read_image(find(unquote(target), target), target)
        elif target.startswith("#") and anchors is not None and anchor_of(target) not in anchors:
            hint = did_you_mean(target, [f"#{anchor}" for anchor in anchors])
            raise RuleError(f'no section or heading matches "{target}"', target, hint)
