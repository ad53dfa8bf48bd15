"""Words that repeat the name of a yes-or-no step, or its opposite: `hits` and `misses` for the step `hit`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..timeline import Stretch
from ..wording.pieces import Piece, Sort, is_denied, sort_at, stems_of
from .terms import Terms


class Echo(NamedTuple):
    last: int
    """The index of its last piece."""
    says_yes: bool


def echoes_of(name: str, pieces: Sequence[Piece], terms: Terms) -> Iterator[Echo]:
    """The name itself comes first, then other words. A name that holds a `not` has no echo."""
    vocabulary = terms.vocabulary
    helping = {vocabulary.stem(word) for word in vocabulary["helping verbs"]}
    own = [stem for stem in terms.lexicon.key_of(name, stemmed=True) if stem not in helping]
    if not own or any(piece.sort in (Sort.NOT, Sort.NO) for piece in terms.lexicon.read(name)):
        return
    opposites = vocabulary.opposites.get(" ".join(own), [])
    alike = dict.fromkeys(
        word for other in opposites for word in vocabulary.opposites[other] if [word] != own
    )
    ways = [(own, False), *(([other], True) for other in opposites), *(([word], False) for word in alike)]
    # `unlocked` denies a step `locked`, but `unlocks` may well be what a step `lock` is rolled for.
    denials = {prefix + name for prefix in vocabulary["opposite prefixes"]}
    ways += [(list(piece.stems), True) for piece in pieces if piece.text in denials][:1]
    if vocabulary.phrases("succeeding").length_at(own) == len(own):
        ways += [([vocabulary.stem(word)], False) for word in vocabulary.listed("succeeding")]
        ways += [([vocabulary.stem(word)], True) for word in vocabulary.listed("failing")]
    for words, is_opposite in ways:
        for index, piece in enumerate(pieces):
            if (
                stems_of(pieces[index : index + len(words)])[: len(words)] == words
                and piece.sort is not Sort.NOT
                and piece.sort is not Sort.DICE
                and (words is own or piece.text not in vocabulary["dice"] or is_denied(pieces, index))
            ):
                last = index + max(0, len(words) - len(piece.stems))
                yield Echo(min(last, len(pieces) - 1), is_denied(pieces, index) == is_opposite)


def contradicted_flags(pieces: Sequence[Piece], terms: Terms, stretch: Stretch) -> Iterator[tuple[int, str]]:
    """Each piece that ends a clause by saying the opposite of a yes-or-no step, with that step's name.

    Only a verb counts, or a word after `is`: `he looks down` says nothing of a step `down`.
    """
    for name, value in stretch.flags.items():
        for index, says_yes in echoes_of(name, pieces, terms):
            piece, before = pieces[index], [one.text for one in pieces[max(0, index - 2) : index]]
            has_test = any(one.text in terms.vocabulary["tests"] for one in pieces[index + 2 : index + 3])
            is_last = has_test or sort_at(pieces, index + 1) in (None, Sort.STOP, Sort.COMMA, Sort.AND)
            is_verb = piece.text.endswith(tuple(terms.vocabulary["verb endings"])) and not any(
                one.sort is not Sort.WORD and one.sort not in (Sort.AND, Sort.SIDE, Sort.COMMA)
                for one in pieces[max(0, index - 1) : index]
            )
            is_said = is_verb or any(word in terms.vocabulary["being"] for word in before)
            is_noun = any(word in terms.vocabulary["prepositions"] for word in before)
            if says_yes != value and is_last and is_said and not is_noun and piece.sort is Sort.WORD:
                yield index, name
