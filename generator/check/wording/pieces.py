"""The typed pieces into which words are read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from .vocabulary import Vocabulary


class Sort(Enum):
    """What a piece is. Where a sort has a `value`, its docstring says what that holds."""

    WORD = auto()
    NUMBER = auto()
    """The number, with its sign."""
    FRACTION = auto()
    """`half` or `two thirds`: the Fraction."""
    PLURAL = auto()
    """`sixes`, `4s`, `Kings` or `Jokers`: the face, the rank or the Joker."""
    TALLY = auto()
    """`two sixes`, `double 4` or `no hearts`: the face, rank or suit. Its `amount` says how many."""
    DICE = auto()
    """`2d6`, `d10`, `3d` or `three dice`: a `DieKind`. Its `amount`, if any, says how many."""
    CARD_COUNT = auto()
    """`five cards`. Its `amount` says how many."""
    CARD = auto()
    """The Card."""
    RANK = auto()
    """`King`: the rank."""
    SUIT = auto()
    """The suit's name."""
    GRADE = auto()
    """A word that the game has for a number: its name, folded."""
    OUTCOME = auto()
    """A word that a result can be, or a synonym of one: the result's own word, folded."""
    SIDE = auto()
    """The side's name."""
    YES = auto()
    NO = auto()
    """An answer, the number 0, or a denial of what follows."""
    NOT = auto()
    BOUND = auto()
    """`at least` or `under`: the comparison, such as `>=`; or `~` for `nearly`."""
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDE = auto()
    EQUALS = auto()
    OPEN = auto()
    CLOSE = auto()
    PERCENT = auto()
    POSSESSIVE = auto()
    AND = auto()
    COMMA = auto()
    """Any mark that parts two clauses."""
    STOP = auto()
    """The end of a sentence."""


class Form(Enum):
    """How a number is written."""

    DIGITS = auto()
    WORDS = auto()
    ORDINAL = auto()
    COUNT = auto()
    """`twice`, `both` or `none`."""
    ARTICLE = auto()
    """`a`, or the `one` of `no one`."""


class DieKind(NamedTuple):
    """What words say of a die. `name` is as in `d6` or `df`, and empty if they only say `dice`."""

    name: str = ""
    explodes: bool = False
    keeping: str = ""
    """The `kh3` of `4d6kh3`."""


OPERATORS = (Sort.PLUS, Sort.MINUS, Sort.TIMES, Sort.DIVIDE)
PAUSES = (Sort.COMMA, Sort.STOP)
_LOOSE_ORDINALS = 2


class Piece(Struct, frozen=True):
    sort: Sort
    start: int
    end: int
    text: str
    """In lower case."""
    stems: tuple[str, ...] = ()
    value: Any = None
    form: Form | None = None
    amount: Piece | None = None
    """The number that counts it."""
    is_signed: bool = False
    is_inflected: bool = False
    """It is a name in another tense or number than the game's own."""

    @property
    def is_firm_number(self) -> bool:
        """Whether it can only be meant as a number. `a`, `both` and `first` are often just words."""
        if self.sort is not Sort.NUMBER or self.form in (Form.COUNT, Form.ARTICLE):
            return False
        return self.form is not Form.ORDINAL or self.value > _LOOSE_ORDINALS or self.text[0].isdigit()

    @property
    def is_filler(self) -> bool:
        """Whether it says nothing about a value."""
        return self.sort in (Sort.WORD, Sort.POSSESSIVE) or self.form is Form.ARTICLE


def stems_of(pieces: Iterable[Piece]) -> list[str]:
    return [stem for piece in pieces for stem in piece.stems]


def of_sort(pieces: Iterable[Piece], *sorts: Sort) -> list[Piece]:
    return [piece for piece in pieces if piece.sort in sorts]


def sort_at(pieces: Sequence[Piece], index: int) -> Sort | None:
    return pieces[index].sort if 0 <= index < len(pieces) else None


def is_denied(pieces: Sequence[Piece], index: int) -> bool:
    """Whether a `not`, a `no` or a `short of` applies to a piece, with only a few plain words between."""
    for distance, before in enumerate(reversed(pieces[max(0, index - 4) : index])):
        if before.sort is Sort.NOT:
            return not is_denied(pieces, index - distance - 1)
        if before.sort is Sort.NO or (before.sort is Sort.BOUND and "=" not in before.value):
            return distance == 0 or (distance == 1 and pieces[index - 1].form is Form.ARTICLE)
        if not before.is_filler:
            break
    return False


def follows_does_not(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether `does not` or `didn't` comes just before a piece, which is then a verb."""
    words = (piece.text for piece in pieces[max(0, index - 2) : index])
    return sort_at(pieces, index - 1) is Sort.NOT and not vocabulary["doing"].isdisjoint(words)


def said_of_all(pieces: Sequence[Piece], vocabulary: Vocabulary) -> list[Piece]:
    """The faces and suits in `all sixes` and `all spades`."""
    return [
        piece
        for index, piece in enumerate(pieces)
        if piece.sort in (Sort.PLURAL, Sort.SUIT) and vocabulary.phrases("all").ends(stems_of(pieces[:index]))
    ]


def is_bare(pieces: Sequence[Piece], vocabulary: Vocabulary, other_words: int = 0) -> bool:
    """Whether the plain words, but for `other_words` of them, are too small to change the sense."""
    small = (
        vocabulary.articles
        | vocabulary["helping verbs"]
        | vocabulary["prepositions"]
        | {*vocabulary.pronouns}
    )
    return sum(piece.sort is Sort.WORD and piece.text not in small for piece in pieces) <= other_words
