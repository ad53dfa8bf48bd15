"""Finding the claims in a text. This comes before Markdown, which would swallow some of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from enum import Enum

from msgspec import Struct

from ...engine.source.errors import RuleError
from ...engine.source.places import Place, Text, has_formulas
from .links import is_address, is_defined

FORMULA = re.compile(r"\{\{(.*?)(?:\}\}|\Z)", re.DOTALL)
NARRATION = re.compile(r"^[ \t]*>.*$", re.MULTILINE)
_TERM_OR_FOOTNOTE = r"\[\[[^\[\]]+\]\](?!\()|\[\^[^\[\]\s]+\](?!\()"
_QUOTATION = re.compile(r"(?:^[ \t]*>.*\n?)+", re.MULTILINE)
_TOKEN = re.compile(rf"\\.|{NARRATION.pattern}|\{{\{{[^{{}}]*\}}\}}|{_TERM_OR_FOOTNOTE}|!?\[", re.MULTILINE)
_LINK_LABEL = re.compile(r"\[([^\[\]]*)\]")
_WORDS = re.compile(r"\[((?:\\.|\{\{[^{}]*\}\}|[^\[\]\\])*+)\]", re.DOTALL)
_IN_TARGET = re.compile(r'"[^"]*"|“[^“”]*”|[()]')
_CHANCE = re.compile(r"\s*chance\s*:", re.IGNORECASE)


class ClaimKind(Enum):
    SENTENCE = "sentence"
    FORMULA = "formula"
    CHANCE = "chance"
    FLAVOUR = "flavour"
    LINK = "link"
    """Markdown's own: a link or an image."""


class Claim(Struct, frozen=True, eq=False):
    kind: ClaimKind
    words: Text
    """What prints."""
    formula: Text
    start: int
    end: int

    @property
    def place(self) -> Place | None:
        return self.words.place

    @property
    def is_checked(self) -> bool:
        return self.kind not in (ClaimKind.FLAVOUR, ClaimKind.LINK)


def find_claims(text: Text, *, in_example: bool = True) -> list[Claim]:
    """Outside an example there are no sentences to claim, so bare brackets are just that."""
    claims, at = [], 0
    while token := _TOKEN.search(text, at):
        at = token.end()
        if token[0] not in ("[", "!["):
            # Narration is exempt, but a claim in it is still a claim, and its brackets must not print.
            at = token.start() + token[0].index(">") + 1 if token[0].lstrip().startswith(">") else at
            continue
        words = _WORDS.match(text, at - 1)
        if words is None and in_example:
            raise RuleError(
                "this bracket is never closed", text.cut(at - 1, at), "write \\[ to print a bracket"
            )
        label = _LINK_LABEL.match(text, words.end()) if words and in_example else None
        if words and label and is_defined(label[1] or words[1], text):
            at = label.end()
        elif words and (in_example or text[words.end() : words.end() + 1] == "("):
            claims.append(_claim(text, words, is_image=token[0] == "!["))
            at = claims[-1].end
    return claims


def _claim(text: Text, found: re.Match[str], *, is_image: bool) -> Claim:
    words = text.cut(*found.span(1)).trimmed()
    if text[found.end() : found.end() + 1] != "(":
        return Claim(ClaimKind.SENTENCE, words, Text(), *found.span())
    end = _end_of_target(text, found.end())
    target = text.cut(found.end() + 1, end - 1).trimmed()
    if is_address(target, of_picture=is_image) or not has_formulas(text):
        kind = ClaimKind.LINK
    elif target.lower() in ("flavour", "flavor"):
        kind = ClaimKind.FLAVOUR
    elif chance := _CHANCE.match(target):
        kind, target = ClaimKind.CHANCE, target.cut(chance.end()).trimmed()
    else:
        kind = ClaimKind.FORMULA
    return Claim(kind, words, target, found.start(), end)


def _end_of_target(text: Text, start: int) -> int:
    depth = 0
    for token in _IN_TARGET.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    if not has_formulas(text):
        return start + 1
    raise RuleError("this bracket is never closed", text.cut(start, start + 1))


def without_brackets(text: Text, claims: list[Claim], fill: Callable[[Text], str]) -> str:
    """The text as Markdown, each piece put through `fill`."""
    pieces, done = [], 0
    for claim in claims:
        if claim.kind is not ClaimKind.LINK:
            pieces += [fill(text.cut(done, claim.start)), fill(claim.words)]
            done = claim.end
    return "".join([*pieces, fill(text.cut(done))])


def quotations(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _QUOTATION.finditer(text)]


def plain_quotations(text: str, claims: Sequence[Claim]) -> list[tuple[int, int]]:
    """Those that hold no claim, and so are narration."""
    starts = [claim.start for claim in claims if claim.is_checked]
    return [(start, end) for start, end in quotations(text) if not any(start <= at < end for at in starts)]
