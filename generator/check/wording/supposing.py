"""Words that only suppose something, and do not say that it happened."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .pieces import Piece, Sort, sort_at, stems_of
from .vocabulary import Vocabulary

_REACH = 100  # The most words of a sentence that are looked at, either way.


def is_asserted(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether the words that start at a piece are neither denied nor supposed."""
    is_denied = any(piece.sort is Sort.NOT for piece in pieces[max(0, index - 3) : index])
    return not is_denied and not is_supposed(pieces, index, vocabulary)


def is_supposed(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary, *, but_for: str = "") -> bool:
    """Whether a piece's sentence is a question, or has words such as `if` or `Had he` before it.

    The words of the key `but_for` do not count.
    """
    start = _start_of(pieces, index, lambda piece: piece.sort is Sort.STOP or piece.text == ";")
    stop = next((piece for piece in pieces[index : index + _REACH] if piece.sort is Sort.STOP), None)
    if (stop and "?" in stop.text) or any(_is_inverted(pieces, n, vocabulary) for n in range(start, index)):
        return True
    ignored = vocabulary[but_for] if but_for else frozenset()
    before = [
        n
        for n in range(start, index)
        if pieces[n].text not in ignored and not _is_owned(pieces, n, vocabulary)
    ]
    # In `a 47 would have done, but here it fails`, the supposing ends at `but`.
    turn = max((n for n in before if pieces[n].text in vocabulary["contrast"]), default=start)
    before = [n for n in before if n >= turn or pieces[n].text not in vocabulary["only possible"]]
    clause = _start_of_clause(pieces, index, vocabulary) - 1  # Its opening word may be `before`.
    in_sentence, in_clause = (stems_of(pieces[n] for n in before if n >= first) for first in (start, clause))
    return vocabulary.phrases("supposing").within(in_sentence) or vocabulary.phrases("intending").within(
        in_clause
    )


def is_only_possible(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether a piece's own clause has a word such as `would` before it."""
    clause = pieces[_start_of_clause(pieces, index, vocabulary) : index]
    return any(piece.text in vocabulary["only possible"] for piece in clause)


def _start_of(pieces: Sequence[Piece], index: int, is_break: Callable[[Piece], bool]) -> int:
    """The index after the last break before a piece."""
    first = max(0, index - _REACH)
    return next((n + 1 for n in reversed(range(first, index)) if is_break(pieces[n])), first)


def _start_of_clause(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> int:
    return _start_of(
        pieces, index, lambda piece: piece.sort is Sort.STOP or _starts_a_clause(piece, vocabulary)
    )


def _starts_a_clause(piece: Piece, vocabulary: Vocabulary) -> bool:
    return piece.sort is Sort.COMMA or piece.text in vocabulary["clause words"]


def _is_inverted(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """`Had the die shown less` and `but had he rolled worse`. `Ann had the lead` is a fact."""
    if pieces[index].text not in vocabulary["supposing first"]:
        return False
    if sort_at(pieces, index - 1) in (None, Sort.STOP):
        return True
    after = pieces[index + 1]
    return _starts_a_clause(pieces[index - 1], vocabulary) and (
        after.sort is Sort.SIDE or after.text in vocabulary.pronouns.values()
    )


def _is_owned(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """In `her Will of 12` and `Ann's Might of 3`, the word names a number."""
    if index == 0 or pieces[index + 1].text not in vocabulary["of"]:
        return False
    before = pieces[index - 1]
    is_after_owner = before.sort is Sort.POSSESSIVE or before.text in vocabulary["possessive pronouns"]
    return is_after_owner and pieces[index].text in vocabulary["nouns that also suppose"]
