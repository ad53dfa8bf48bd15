"""Whether words agree with a value of any kind."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ....engine.components.cards import Card, suit_named
from ....engine.components.dice import Die, Pool, Summary
from ....engine.components.poker import Hand
from ....engine.formulas.syntax import Dice, Formula
from ....engine.formulas.values import is_yes_or_no, truth
from ....engine.runtime.trace import written
from ....engine.source.entries import WHOLE_NUMBER
from ....engine.source.normalise import folded
from ..wording.lexicon import Expecting
from ..wording.pieces import Form, Piece, Sort, is_denied, of_sort, said_of_all, stems_of
from .cards import cards_in, describes_cards, is_among
from .conditions import condition_fault
from .dice import describes_pool, names_die
from .facts import Certainty, Facts, Fault
from .mentions import is_borne_out, outcome_fault
from .numbers import number_fault
from .terms import Terms

_OF_CARDS = (Sort.CARD, Sort.RANK, Sort.SUIT, Sort.TALLY, Sort.PLURAL)


def pieces_for(words: str, value: Any, terms: Terms) -> tuple[Piece, ...]:
    """The words, read in the light of the kind of value that they should state."""
    if isinstance(value, Hand):
        expecting = Expecting(cards=True, names=tuple(value.ladder.rungs))
    elif isinstance(value, str):
        is_side = value in terms.sides
        expecting = Expecting(names=() if is_side else (str(value), *terms.alternatives(value)))
    else:
        expecting = Expecting(cards=bool(cards_in(value)), amounts=not isinstance(value, bool))
    return terms.lexicon.read(words, expecting)


def fault_in(words: str, facts: Facts) -> Fault | None:
    """None if the words state the value, and all else that can be read in them is true."""
    value, terms = facts.value, facts.terms
    if not isinstance(value, bool | Pool) and _is_as_printed(words, value, terms):
        return None
    if isinstance(value, str) and is_yes_or_no(value):
        return fault_in(words, Facts(terms, truth(value), facts.scope, facts.formula))
    pieces = pieces_for(words, value, terms)
    if isinstance(value, bool):
        return condition_fault(pieces, facts)
    if isinstance(value, int | float):
        return number_fault(pieces, value, facts)
    if isinstance(value, Pool):
        return _pool_fault(words, pieces, facts)
    if isinstance(value, str) and WHOLE_NUMBER.fullmatch(value):
        return fault_in(words, facts.about(int(value)))
    if isinstance(value, str | Hand):
        return _word_fault(pieces, facts)
    if isinstance(value, Die | Formula):
        return _unrolled_fault(words, pieces, value)
    if isinstance(value, Card | tuple) and len(cards_in(value)) == len(_members(value)):
        is_right = describes_cards(pieces, cards_in(value), terms)
        return outcome_fault(pieces, facts) if is_right else Fault()
    return _list_fault(words, facts) if isinstance(value, tuple | list) else Fault()


def _members(value: Any) -> Sequence[Any]:
    return value if isinstance(value, tuple) else (value,)


def _is_as_printed(words: str, value: Any, terms: Terms) -> bool:
    typed = folded(words.replace("*", ""))
    printed = folded(written(value, conjunction=terms.book.conjunction))
    return typed == printed or (isinstance(value, str) and typed.replace(" ", "") == printed.replace(" ", ""))


def _pool_fault(words: str, pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    pool: Pool = facts.value
    ways = [pieces]
    if any(
        face != piece.value for piece in said_of_all(pieces, facts.terms.vocabulary) for face in pool.faces
    ):
        return Fault()
    if pool.die.lowest < 0 and not isinstance(pool, Summary):
        ways.append(facts.terms.lexicon.read(words, Expecting(amounts=True, fudge=True)))
    if not any(describes_pool(way, pool) for way in ways):
        is_about_total = not of_sort(pieces, Sort.DICE, Sort.TALLY, Sort.PLURAL, Sort.PLUS, Sort.EQUALS)
        is_part = facts.terms.vocabulary.phrases("out of").within(stems_of(pieces))  # `five of his nine`
        is_one = sum(piece.is_firm_number for piece in pieces) <= 1 + is_part
        return number_fault(pieces, pool.total, facts) if is_about_total and is_one else Fault()
    stray = next((p for p in of_sort(pieces, Sort.GRADE) if not is_borne_out(p, [pool], facts)), None)
    return Fault(stray) if stray else outcome_fault(pieces, facts)


def _unrolled_fault(words: str, pieces: Sequence[Piece], value: Die | Formula) -> Fault | None:
    """`1d10` is `d10`, and `2d6 + 1` is `2d6+1`."""
    dice, others = of_sort(pieces, Sort.DICE), [p for p in pieces if p.is_firm_number]
    if isinstance(value, Die | Dice) and len(dice) == 1 and not others:
        die, count = (value, 1) if isinstance(value, Die) else (value.die, value.count)
        is_named = bool(dice[0].value.name) and names_die(dice[0], die)
        if is_named and count == (dice[0].amount.value if dice[0].amount else 1):
            return Fault() if is_denied(pieces, pieces.index(dice[0])) else None
    stating = [piece for piece in pieces if not piece.is_filler]
    core = words[stating[0].start : stating[-1].end] if stating else words
    typed, printed = (re.sub(r"\s|(?<!\d)1(?=d)", "", folded(text)) for text in (core, str(value)))
    return None if typed == printed else Fault()


def _word_fault(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    value, terms = facts.value, facts.terms
    word, sides = folded(str(value)), of_sort(pieces, Sort.SIDE)
    if value in terms.sides:
        is_right = bool(sides) and sides[0].value == value and not is_denied(pieces, pieces.index(sides[0]))
        return _stray(pieces, facts) if is_right else Fault()
    in_value = [piece.value for piece in of_sort(terms.lexicon.read(str(value)), Sort.SIDE)]
    if len(in_value) > 1 and in_value != [piece.value for piece in sides]:
        return Fault()
    if isinstance(value, str) and len(word) > 1 and (suit := suit_named(word)):
        named = {suit_named(piece.text) for piece in pieces if len(piece.text) > 1 or piece.sort is Sort.SUIT}
        if named - {None} == {suit} and not of_sort(pieces, Sort.NOT, Sort.NO):
            return _stray([piece for piece in pieces if piece.sort is not Sort.SUIT], facts)
    rivals = {
        folded(w) for w in (value.ladder.rungs if isinstance(value, Hand) else terms.alternatives(value))
    }
    named_here = [(p.value, is_denied(pieces, n)) for n, p in enumerate(pieces) if p.value in (word, *rivals)]
    if any((name == word) == denied for name, denied in named_here):
        return Fault()
    if named_here or _is_paraphrase(pieces, word, rivals, terms):
        return _stray(pieces, facts)
    if isinstance(value, Hand) and describes_cards(pieces, value.cards, terms):
        return None
    return Fault(hint="if that is your word for it, list it under the game's `synonyms`")


def _is_paraphrase(pieces: Sequence[Piece], word: str, rivals: set[str], terms: Terms) -> bool:
    """`lands roughly` and `a partial` have the words that tell their outcome from the others."""
    if of_sort(pieces, Sort.NOT, Sort.NO, Sort.BOUND):
        return False
    vocabulary = terms.vocabulary
    small = {vocabulary.stem(w) for w in (*vocabulary.articles, *vocabulary["prepositions"])}
    stems = {name: set(terms.lexicon.key_of(name, stemmed=True)) - small for name in {word, *rivals}}
    own = stems.pop(word)
    adjectives = (p.text.removesuffix(end) for p in pieces for end in vocabulary["adverb endings"])
    typed = {*stems_of(pieces), *map(vocabulary.stem, adjectives)}
    others = {stem for other in stems.values() for stem in other}
    is_enough = own <= typed or (
        bool(rivals) and len(own) <= 3 and bool(own - others) and own - others <= typed
    )
    return (
        bool(own)
        and is_enough
        and not typed & (others - own)
        and not any(own < o for o in stems.values() if o <= typed)
    )


def _stray(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    """Beside a word, any number or card must be one that went into it."""
    for piece in pieces:
        if isinstance(facts.value, Hand) and piece.sort in _OF_CARDS:
            is_true = is_among(piece, facts.value.cards)
        elif piece.is_firm_number or piece.sort in (Sort.CARD, Sort.TALLY, Sort.GRADE):
            is_true = is_borne_out(piece, facts.ingredients, facts)
        else:
            continue
        if not is_true:
            return Fault(piece, Certainty.FALSE, "does not agree with the run")
    return outcome_fault(pieces, facts)


def _list_fault(words: str, facts: Facts) -> Fault | None:
    """Each item in any order, like ones perhaps counted together; or their number, with what they are."""
    items, terms = list(facts.value), facts.terms
    if len(items) == 1 and fault_in(words, facts.about(items[0])) is None:
        return None
    names = [str(w) for item in items if isinstance(item, str) for w in (item, *terms.alternatives(item))]
    pieces = terms.lexicon.read(words, Expecting(names=tuple(dict.fromkeys(names))))
    if all(isinstance(item, str) for item in items):
        return (
            None if _names_items(pieces, Counter(map(folded, items))) or _counts(pieces, items) else Fault()
        )
    cuts = [p for p in pieces if p.sort in (Sort.COMMA, Sort.AND, Sort.PLUS)]
    edges = zip([0, *(p.end for p in cuts)], [*(p.start for p in cuts), len(words)], strict=True)
    for part in filter(None, (words[start:end].strip() for start, end in edges)):
        index = next((n for n, item in enumerate(items) if fault_in(part, facts.about(item)) is None), None)
        if index is None:
            return Fault()
        del items[index]
    return Fault() if items else None


def _names_items(pieces: Sequence[Piece], items: Counter[str]) -> bool:
    """Whether the words list all the items, or say exactly how many there are of each kind that they name."""
    named, count, is_each_counted = Counter[str](), None, True
    for index, piece in enumerate(pieces):
        if piece.sort in (Sort.OUTCOME, Sort.SIDE):
            if is_denied(pieces, index) and not (count and count.sort is Sort.NO):
                return False
            named[folded(piece.value)] += count.value if count else 1
            is_each_counted = is_each_counted and count is not None and count.form is not Form.ARTICLE
            count = None
        elif piece.sort in (Sort.NUMBER, Sort.NO):
            count = piece
    if count and count.value != 1:
        return False
    is_tally = (
        is_each_counted and bool(named) and all(items[kind] == number for kind, number in named.items())
    )
    return named == items or is_tally


def _counts(pieces: Sequence[Piece], items: Sequence[Any]) -> bool:
    counts = [piece.amount.value for piece in of_sort(pieces, Sort.CARD_COUNT) if piece.amount]
    return counts == [len(items)] and not of_sort(pieces, Sort.OUTCOME, Sort.SIDE)
