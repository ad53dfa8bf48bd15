"""Splits words into tokens: cards, dice, digits, words and marks."""

from __future__ import annotations

import re
from functools import lru_cache
from unicodedata import normalize

from msgspec import Struct

from ....engine.components.cards import CARD_WORDS
from ....engine.components.dice_notation import DICE
from ....engine.source.normalise import plain

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    r"(?=[\S\n])(?:"  # Spaces are passed over before anything else is tried.
    rf"(?P<dice>(?<!\w)(?:{DICE}|[0-9]+[dD])(?!(?!s\b)\w))"
    r"|(?P<digits>[0-9]{1,3}(?:,[0-9]{3}){1,5}(?![0-9])|[0-9]{1,18}(?:\.[0-9]{1,18}|,[0-9]{1,12}(?= ?%))?)"
    rf"|(?P<word>(?:[^\W\d_]++|{_LETTER})++(?:(?<={_LETTER}[nN])'[tT]\b)?|(?<=\w)'[sS]\b)"
    r"|(?P<stop>[.!?]+(?=[\"'*_)\]]*(?:\s|$))|\n[ \t>]*\n|\n[ \t]*[-*] )"
    r"|(?P<mark>[^\w\s]))"
)
_IGNORED_MARKS = frozenset("*\"'\\[]`>#\0.!?")
_CARDS_THAT_ARE_WORDS = ("as", "ah", "ad")


class Token(Struct, frozen=True):
    kind: str
    """One of `card`, `dice`, `digits`, `word`, `stop` and `mark`."""
    start: int
    end: int
    text: str
    """In lower case."""


@lru_cache(maxsize=4096)
def tokens_of(words: str, with_cards: bool = False) -> tuple[Token, ...]:
    """Quotes, emphasis and the hyphens that join words are left out.

    `4d` and `5s` are cards only `with_cards`. A card with a suit's symbol or name always is one.
    """
    text, found, at = plain(words), [], 0
    cards = {card.start(): card for card in CARD_WORDS.finditer(text) if _is_card(card, with_cards)}
    while token := _TOKEN.search(text, at):
        start, at, kind = token.start(), token.end(), str(token.lastgroup)
        if start in cards:
            kind, at = "card", cards[start].end()
        elif kind == "mark" and not _is_times(words, start) and _is_ignored(text, start):
            continue
        found.append(Token(kind, start, at, normalize("NFC", text[start:at]).casefold()))
    return tuple(found)


def _is_card(card: re.Match[str], with_cards: bool) -> bool:
    if len(card[0]) > len("10h") or not card[0].isalnum():
        return True
    rest = card.string[card.end() :].lstrip()
    is_word = card[0].lower() in _CARDS_THAT_ARE_WORDS and not card[0].isupper() and rest[:1].isalnum()
    return with_cards and (not is_word or CARD_WORDS.match(rest) is not None)


def _is_times(words: str, at: int) -> bool:
    """An asterisk is emphasis, unless it stands alone between two numbers."""
    if words[at] != "*":
        return words[at] == "×"
    around = words[max(0, at - 2) : at], words[at + 1 : at + 3]
    is_tight = around[0][-1:].isdigit() and around[1][:1].isdigit()
    return is_tight or bool(re.fullmatch(r"[\w)] ", around[0]) and re.fullmatch(r" [\w(]", around[1]))


def _is_ignored(text: str, at: int) -> bool:
    if text[at] == "-":
        before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
        is_after_dice = before.isdigit() and re.match(r"[dD][0-9]", text[at + 1 : at + 3]) is not None
        return before.isalnum() and after.isalnum() and not (before + after).isdigit() and not is_after_dice
    return text[at] in _IGNORED_MARKS
