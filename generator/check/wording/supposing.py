"""Words that only suppose something, and do not say that it happened."""

from __future__ import annotations

from collections.abc import Sequence

from .pieces import Piece, Sort, sort_at, stems_of
from .vocabulary import Vocabulary


def is_asserted(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether the words that start at a piece are neither denied nor supposed."""
    is_denied = any(piece.sort is Sort.NOT for piece in pieces[max(0, index - 3) : index])
    return not is_denied and not is_supposed(pieces, index, vocabulary)


def is_supposed(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether a piece's sentence is a question, or has words such as `if` or `Had he` before it."""
    stops = [n for n, piece in enumerate(pieces) if piece.sort is Sort.STOP]
    start = max((n + 1 for n in stops if n < index), default=0)
    if any("?" in pieces[n].text for n in [n for n in stops if n > index][:1]):
        return True
    if any(_is_inverted(pieces, n, vocabulary) for n in range(start, index)):
        return True
    # In `He needed 15, so it is a miss`, what follows `so` did happen.
    pairs = ((n, f"{pieces[n].text} {pieces[n + 1].text}") for n in range(start, index))
    result = max((n for n, words in pairs if words in vocabulary["therefore"]), default=start)
    before = (
        pieces[n]
        for n in range(start, index)
        if not _is_owned(pieces, n, vocabulary)
        and not (n < result and pieces[n].text in vocabulary["past needs"])
    )
    return vocabulary.phrases("supposing").within(stems_of(before))


def _is_inverted(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """`Had the die shown less` and `but had he rolled worse`. `Ann had the lead` is a fact."""
    if pieces[index].text not in vocabulary["supposing first"]:
        return False
    if sort_at(pieces, index - 1) in (None, Sort.STOP):
        return True
    starts_clause = (
        pieces[index - 1].sort is Sort.COMMA or pieces[index - 1].text in vocabulary["clause words"]
    )
    after = pieces[index + 1]
    return starts_clause and (after.sort is Sort.SIDE or after.text in vocabulary.pronouns.values())


def _is_owned(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """In `her Will of 12` and `Ann's Might of 3`, the word names a number."""
    if index == 0 or pieces[index + 1].text not in vocabulary["of"]:
        return False
    before = pieces[index - 1]
    is_after_owner = before.sort is Sort.POSSESSIVE or before.text in vocabulary["possessive pronouns"]
    return is_after_owner and pieces[index].text in vocabulary["nouns that also suppose"]
