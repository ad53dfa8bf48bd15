"""The true value, written in the form of the author's wrong words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ....engine.components.cards import JACK, RANK_NAMES, Card, Cards
from ....engine.components.dice import Pool, Summary
from ....engine.components.poker import Hand
from ....engine.runtime.trace import written
from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded
from ..wording.pieces import OPERATORS, Form, Piece, Sort, is_bare, of_sort, sort_at, stems_of
from ..wording.writing import Edit, agreeing_noun, capitalised_like, number_like, with_articles
from .cards import cards_in, is_card
from .facts import Facts
from .numbers import stating_pieces
from .sums import Expression, expressions_in, sum_fault
from .values import fault_in, pieces_for
from .working import Working

_FUDGE_FACES = re.compile(r"[-−+0]{3}")


def respelled(words: str, facts: Facts) -> str | None:
    """None if there is no one way to keep the author's form."""
    try:
        edits = _Respeller(words, facts).edits()
        right = with_articles(words, edits, facts.terms.vocabulary) if edits else None
        return right if right and fault_in(right, facts) is None else None
    except RuleError:
        return None


def could_be_meant(words: str, facts: Facts) -> bool:
    """Whether wrong words may state something else that is true: one face, or the size of a loss."""
    value, numbers = facts.value, [p for p in pieces_for(words, facts.value, facts.terms) if p.is_firm_number]
    if len(numbers) != 1 or numbers[0].is_signed:
        return False
    if isinstance(value, Pool):
        return numbers[0].value in value.faces
    return type(value) is int and value < 0 and numbers[0].value == -value


def as_said(words: str, facts: Facts) -> str:
    """The value for a message: in the author's form if it can be, and otherwise as it prints."""
    right = respelled(words, facts) or written(facts.value, conjunction=facts.terms.book.conjunction)
    return right.replace("*", "")


class _Respeller:
    def __init__(self, words: str, facts: Facts) -> None:
        self.words, self.facts, self.vocabulary = words, facts, facts.terms.vocabulary
        self.pieces = pieces_for(words, facts.value, facts.terms)

    def edits(self) -> list[Edit]:
        value, pieces = self.facts.value, self.pieces
        if isinstance(value, bool):
            is_answer = len(pieces) == 1 and pieces[0].sort in (Sort.YES, Sort.NO)
            return (
                [self._put(pieces[0], self.vocabulary.listed("yes" if value else "no")[0])] * is_answer
                if pieces
                else []
            )
        is_qualified = self.vocabulary.phrases("not rewritten").within(stems_of(pieces))
        if not pieces or is_qualified or of_sort(pieces, Sort.NOT, Sort.BOUND):
            return []
        if isinstance(value, int | float):
            return self._number(value)
        if isinstance(value, Pool):
            return self._pool(value)
        if isinstance(value, Card | Cards) and cards_in(value):
            return self._cards(cards_in(value))
        return self._word(value)

    def _put(self, piece: Piece, new: str) -> Edit:
        return Edit(piece.start, piece.end, capitalised_like(self.words[piece.start : piece.end], new))

    def _amount(self, piece: Piece, number: float) -> list[Edit]:
        """A number in the piece's form, and the noun after it made to agree."""
        amount = piece.amount or piece
        if amount.value == number:
            return []
        end = amount.end
        if amount.form is Form.COUNT and (of := re.match(r" of\b", self.words[end:])):
            end += of.end()
        edits = [Edit(amount.start, end, number_like(amount, number, self.words, self.vocabulary))]
        if (
            amount.form is Form.COUNT
            and amount.start >= 2
            and self.words[: amount.start].lower().endswith("a ")
        ):
            edits = [edits[0]._replace(start=amount.start - 2)]
        if amount.form is not Form.ORDINAL and (abs(amount.value) == 1) != (abs(number) == 1):
            edits += agreeing_noun(self.words, end, number, self.vocabulary)
        return edits

    def _grades(self, number: float) -> list[Edit]:
        names = self.facts.terms.grades_of(number)
        return [self._put(piece, names[0]) for piece in of_sort(self.pieces, Sort.GRADE) if names]

    def _number(self, number: float) -> list[Edit]:
        if expressions := expressions_in(self.pieces):
            return [edit for one in expressions for edit in self._expression(one, number)] + self._grades(
                number
            )
        stating = [p for p in stating_pieces(self.pieces) if p.amount or p.sort in (Sort.NUMBER, Sort.NO)]
        has_one = any(p.form is Form.ARTICLE and p.text in self.vocabulary.cardinals for p in self.pieces)
        if len(stating) > 1 or has_one:  # Either number of `one of the two` may be the one that is meant.
            return []
        if not number and any(
            p.form is Form.ARTICLE and len(self.words[p.end :].split()) > 1 for p in stating
        ):
            return []  # `no small profit` is not the opposite of `a small profit`.
        return [edit for piece in stating for edit in self._amount(piece, number)] + self._grades(number)

    def _expression(self, expression: Expression, total: float) -> list[Edit]:
        terms = expression.terms
        if len(terms) == 1:
            return self._amount(terms[0], total) if terms[0].sort is Sort.NUMBER else []
        if sum_fault([expression], total, self.facts) is None:
            return []
        if not all(piece.sort in (Sort.NUMBER, Sort.PLUS, Sort.MINUS) for piece in expression.pieces):
            return []
        signs = [sort_at(expression.pieces, expression.pieces.index(term) - 1) for term in terms]
        typed = [-t.value if sign is Sort.MINUS else t.value for t, sign in zip(terms, signs, strict=True)]
        ways = [way for way in self.facts.working.sums(len(terms)) if len(way) == len(terms)]
        kept = {
            way: sum(a == b for a, b in zip(_in_order_of(typed, way), typed, strict=True)) for way in ways
        }
        best = {tuple(sorted(way)): way for way in ways if kept[way] == max(kept.values())}
        if len(best) != 1:
            return []
        return self._terms(terms, _in_order_of(typed, next(iter(best.values()))))

    def _terms(self, terms: Sequence[Piece], numbers: Sequence[float]) -> list[Edit]:
        edits = []
        for term, number in zip(terms, numbers, strict=True):
            index = self.pieces.index(term)
            sign = self.pieces[index - 1] if sort_at(self.pieces, index - 1) in OPERATORS else None
            if sign and not term.is_signed:
                if number and (number < 0) != (sign.sort is Sort.MINUS):
                    names = (self.vocabulary.listed("minus")[0], self.vocabulary.listed("plus")[0])
                    edits.append(self._put(sign, (names if sign.text.isalpha() else "−+")[number > 0]))
                number = abs(number)
            edits += self._amount(term, number)
        return edits

    def _pool(self, pool: Pool) -> list[Edit]:
        pieces = self.pieces
        numbers, edits = [piece for piece in pieces if piece.is_firm_number], list[Edit]()
        if pool.die.lowest < 0 and _FUDGE_FACES.search(self.words):
            return []
        between = pieces[pieces.index(numbers[0]) : pieces.index(numbers[-1])] if numbers else ()
        if any(piece.text in self.vocabulary["prepositions"] for piece in between):
            return []  # `five of his nine` is no list of faces.
        for piece in of_sort(pieces, Sort.DICE):
            if piece.value.name:
                count = pool.size + len(pool.dropped)
                edits.append(
                    Edit(piece.start, piece.end, f"{count if piece.amount or count > 1 else ''}{pool.die}")
                )
            elif piece.amount:
                edits += self._amount(piece, pool.size)
        if tallies := of_sort(pieces, Sort.TALLY):
            counts = [(piece, pool.faces.count(piece.value)) for piece in tallies]
            return [] if numbers or not all(n for _, n in counts) else edits + self._tallies(counts)
        if len(numbers) == 1 or (numbers and of_sort(pieces, Sort.EQUALS)):
            edits += self._amount(numbers.pop(), pool.total) + self._grades(pool.total)
        if not numbers or isinstance(pool, Summary):
            return edits
        faces = next((way for way in (pool.faces, pool.scores) if len(way) == len(numbers)), None)
        if faces:
            return edits + self._terms(numbers, _in_order_of([piece.value for piece in numbers], faces))
        return [*edits, self._relisted(numbers, pool.faces)]

    def _tallies(self, counts: Sequence[tuple[Piece, int]]) -> list[Edit]:
        return [edit for piece, count in counts for edit in self._amount(piece, count)]

    def _relisted(self, old: Sequence[Piece], items: Sequence[Any]) -> Edit:
        between = " + " if of_sort(self.pieces, Sort.PLUS) else "" if of_sort(self.pieces, Sort.AND) else ", "
        between = " " if between == ", " and not of_sort(self.pieces, Sort.COMMA) else between
        return Edit(
            old[0].start, old[-1].end, written(tuple(items), between, self.facts.terms.book.conjunction)
        )

    def _cards(self, cards: list[Card]) -> list[Edit]:
        pieces = self.pieces
        edits = [e for piece in of_sort(pieces, Sort.CARD_COUNT) for e in self._amount(piece, len(cards))]
        named = [piece for piece in pieces if piece.sort in (Sort.CARD, Sort.RANK) or piece.is_firm_number]
        if tallies := of_sort(pieces, Sort.TALLY):
            named += of_sort(pieces, Sort.SUIT, Sort.PLURAL)
            counts = [(piece, sum(is_card(piece.value, card) for card in cards)) for piece in tallies]
            return [] if named or not all(n for _, n in counts) else edits + self._tallies(counts)
        is_total = bool(of_sort(pieces, Sort.EQUALS)) or (len(named) == 1 and len(cards) > 1)
        total = Working(Cards(cards), self.facts.terms.book.deck).amount
        if named and named[-1].is_firm_number and is_total and total is not None:
            edits += self._amount(named.pop(), total)
        if len(named) != len(cards):
            return [*edits, self._relisted(named, cards)] if len(named) > 1 else edits
        left, wrong = list(cards), []
        for piece in named:
            card = next((card for card in left if is_card(piece.value, card)), None)
            left.remove(card) if card else wrong.append(piece)
        return edits + [self._card_like(piece, card) for piece, card in zip(wrong, left, strict=True)]

    def _card_like(self, piece: Piece, card: Card) -> Edit:
        """`a Queen` stays a rank alone, and `the 7 of Hearts` stays in words."""
        rank, of, _ = self.words[piece.start : piece.end].partition(" of ")
        if card.is_joker or (piece.sort is Sort.CARD and not of):
            return Edit(piece.start, piece.end, str(card))
        name = str(card.rank) if rank.isdigit() and card.rank < JACK else RANK_NAMES[card.rank]
        name += f" of {card.suit}" if of else ""
        return Edit(
            piece.start, piece.end, name.lower() if self.words[piece.start : piece.end].islower() else name
        )

    def _word(self, value: Any) -> list[Edit]:
        """Only a word that the game knows is replaced. Another may be the author's own word for the truth."""
        terms, right = self.facts.terms, written(value, conjunction=self.facts.terms.book.conjunction)
        if not isinstance(value, str | Hand):
            stating = [piece for piece in self.pieces if piece.form is not Form.ARTICLE]
            return [Edit(stating[0].start, stating[-1].end, right)] if stating else []
        sort = Sort.SIDE if value in terms.sides else Sort.OUTCOME
        named = of_sort(self.pieces, sort) or of_sort(self.pieces, Sort.SUIT)
        if len(named) != 1 or named[0].is_inflected or folded(named[0].value) == folded(right):
            return []
        # The words of `gone bust` and `a pair of Kings` would not suit another outcome.
        others = [piece for piece in self.pieces if piece is not named[0]]
        is_plain = all(p.is_filler or p.sort is Sort.STOP for p in others) and is_bare(
            others, self.vocabulary
        )
        if not is_plain:
            return []
        is_start = named[0].start == 0 and self.words[:1].isupper()
        return [self._put(named[0], right) if is_start else Edit(named[0].start, named[0].end, right)]


def _in_order_of(typed: Sequence[float], numbers: Sequence[float]) -> list[float]:
    """`numbers`, arranged so that as many as can be stay where the author has them."""
    left, kept = list(numbers), dict[int, float]()
    for is_in_place in (True, False):
        for index, number in enumerate(typed):
            if index not in kept and number in left and (numbers[index] == number or not is_in_place):
                kept[index] = number
                left.remove(number)
    return [kept[index] if index in kept else left.pop(0) for index in range(len(typed))]
