"""Words that repeat the name of a yes-or-no step, or its opposite: `hits` and `misses` for the step `hit`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..wording.lexicon import Lexicon
from ..wording.pieces import Piece, Sort, is_denied, of_sort, sort_at, stems_of
from .terms import Terms


class Echo(NamedTuple):
    last: int
    """The index of its last piece."""
    says_yes: bool


def words_for(name: str, terms: Terms) -> Mapping[tuple[str, ...], bool]:
    """The stems of each phrase that says yes (True) or no to a step, its own name first.

    A name that holds a `not` has none.
    """
    return _words_for(name, terms.lexicon)


@lru_cache(maxsize=1024)
def _words_for(name: str, lexicon: Lexicon) -> Mapping[tuple[str, ...], bool]:
    vocabulary = lexicon.vocabulary
    helping = {vocabulary.stem(word) for word in vocabulary["helping verbs"]}
    own = tuple(stem for stem in lexicon.key_of(name, stemmed=True) if stem not in helping)
    if not own or of_sort(lexicon.read(name), Sort.NOT, Sort.NO):
        return {}
    # `unlocked` denies a step `locked`, but `unlocks` may well be what a step `lock` is rolled for.
    is_state = vocabulary.has_past_form(name)
    denials = {
        vocabulary.key_of(prefix + name): False for prefix in vocabulary["opposite prefixes"] if is_state
    }
    nouns = {
        vocabulary.key_of(name.removesuffix(end)): True for end in vocabulary["adjective endings"]
    }  # `luck`
    return {own: True} | nouns | denials | vocabulary.opposites.get(own, {})


def echoes_of(name: str, pieces: Sequence[Piece], terms: Terms) -> list[Echo]:
    """Those of the name itself, or else of other words if they all say the same."""
    found = []
    for number, (words, is_alike) in enumerate(words_for(name, terms).items()):
        for index, piece in enumerate(pieces):
            last = min(index + max(0, len(words) - len(piece.stems)), len(pieces) - 1)
            is_there = tuple(stems_of(pieces[index : last + 1])[: len(words)]) == words
            if (
                is_there
                and piece.sort not in (Sort.NOT, Sort.DICE)
                and (not number or _tells(pieces, index, last, terms))
            ):
                is_of_nobody = any(
                    one.text in terms.vocabulary["nobody"] for one in pieces[max(0, index - 3) : index]
                )
                is_lacking = is_denied(pieces, index) or is_of_nobody or _is_lost(pieces, index, terms)
                found.append(Echo(last, is_lacking != is_alike))
        if found and not number:
            return found
    return found if len({echo.says_yes for echo in found}) == 1 else []


def _is_lost(pieces: Sequence[Piece], index: int, terms: Terms) -> bool:
    """`loses his hold` denies the step `holds`, and `out of luck` the step `luck`."""
    before = [piece for piece in pieces[:index] if piece.text not in terms.vocabulary.determiners]
    is_noun = len(before) < index or terms.vocabulary.phrases("of").ends(stems_of(before))
    return is_noun and terms.vocabulary.phrases("being without").ends(stems_of(before))


def _tells(pieces: Sequence[Piece], index: int, last: int, terms: Terms) -> bool:
    """`the die`, `half dead` and `lands in the mud` tell no step."""
    vocabulary, after = terms.vocabulary, pieces[last + 1 : last + 2]
    is_a_die = pieces[index].text in vocabulary["dice"] and not is_denied(pieces, index)
    is_partly = sort_at(pieces, index - 1) in (Sort.FRACTION, Sort.BOUND)
    links = vocabulary["prepositions"] | vocabulary["other links"]
    goes_elsewhere = any(one.text in links - vocabulary["after a step"] for one in after)
    return not (is_a_die or is_partly or goes_elsewhere)
