"""Writing a number or a word in the form of the one that it replaces."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ....engine.runtime.trace import written
from .pieces import Form, Piece, Sort
from .vocabulary import Vocabulary

_LAST_ARTICLE = re.compile(r"\b(an?)([ \n*_\[]+)$", re.IGNORECASE)
_TAKES_AN = re.compile(r"[aeio]|u(?!ni|se)|8|1[18](?!\d)", re.IGNORECASE)


class Edit(NamedTuple):
    """`new` in place of a run of some words."""

    start: int
    end: int
    new: str


def edited(words: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, reverse=True):
        words = f"{words[: edit.start]}{edit.new}{words[edit.end :]}"
    return str(words)


def capitalised_like(old: str, new: str) -> str:
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def number_like(piece: Piece, number: float, words: str, vocabulary: Vocabulary) -> str:
    """In digits or in words, as an ordinal and with a sign, as the piece is."""
    typed, is_ordinal = words[piece.start : piece.end], piece.form is Form.ORDINAL
    is_digits = any(character.isdigit() for character in typed)
    spelt = (
        None
        if is_digits or number != int(number)
        else vocabulary.in_words(abs(int(number)), is_ordinal=is_ordinal)
    )
    if spelt is None:
        digits = f"{number:,}" if "," in typed else written(number)
        digits = digits.replace("−", "-") if "-" in typed else digits
        sign = "+" if piece.is_signed and number >= 0 and (typed[0] == "+" or number) else ""
        return sign + digits + (vocabulary.ordinal_ending(int(number)) if is_ordinal else "")
    if number == 0 and (piece.sort is Sort.NO or piece.form is Form.ARTICLE):
        spelt = vocabulary.listed("no")[0]
    if number < 0 or piece.is_signed:
        spelt = f"{vocabulary.listed('minus' if number < 0 else 'plus')[0]} {spelt}"
    return capitalised_like(typed, spelt)


def agreeing_noun(words: str, start: int, number: float, vocabulary: Vocabulary) -> list[Edit]:
    """Makes the noun after a number singular or plural. Only a listed noun is made plural."""
    is_one = abs(number) == 1
    forms = {group[is_one]: group[not is_one] for group in vocabulary.groups("plurals") if len(group) == 2}
    for nth, found in enumerate(re.finditer(r"[^\W\d]+|\d+'?s\b|[^\s*_]", words[start : start + 60])):
        word = found[0].lower()
        new = forms.get(word)
        if new is None and is_one and len(word) > 1 and re.search(r"[^sui]s$", word) and nth == 0:
            new = (
                None
                if word in vocabulary["helping verbs"]
                else re.sub(r"'?s$", "", re.sub(r"(?<=..)ies$", "y", word))
            )
        if new:
            return [Edit(start + found.start(), start + found.end(), capitalised_like(found[0], new))]
        if nth or not word.isalpha() or word in vocabulary["prepositions"] | vocabulary["clause words"]:
            break
    return []


def agreeing_article(words: str, start: int, new: str, vocabulary: Vocabulary) -> list[Edit]:
    """Makes an `a` or an `an` that ends at `start` suit the `new` word after it."""
    found = _LAST_ARTICLE.search(words, max(0, start - 12), start)
    if found is None or not {"a", "an"} <= vocabulary.articles:
        return []
    if new[:1].isupper() and " " in new and new.split()[0].lower() in vocabulary.cardinals:
        return [Edit(found.start(), found.end(1) + 1, "")]  # Two Pair
    article = capitalised_like(found[1], "an" if _TAKES_AN.match(new) and not new.startswith("one") else "a")
    return [Edit(*found.span(1), article)] * (article != found[1])


def with_articles(words: str, edits: list[Edit], vocabulary: Vocabulary) -> str:
    articles = [one for edit in edits for one in agreeing_article(words, edit.start, edit.new, vocabulary)]
    return edited(words, [*edits, *articles])
