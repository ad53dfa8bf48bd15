"""Words that repeat the name of a yes-or-no step, or its opposite: `hits` and `misses` for the step `hit`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....engine.runtime.trace import written
from ....engine.source.normalise import folded
from ..timeline import Stretch
from ..wording.pieces import Form, Piece, Sort, follows_does_not, is_denied, sort_at, stems_of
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
    elif vocabulary.phrases("failing").length_at(own) == len(own):
        ways += [([vocabulary.stem(word)], True) for word in vocabulary.listed("having succeeded")]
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


def contradicted_flags(
    pieces: Sequence[Piece], terms: Terms, stretch: Stretch
) -> Iterator[tuple[int, str, str]]:
    """Each piece that ends a clause by saying the opposite of a step, with that step's name and value.

    The step is a yes or a no, or else one of just two outcomes.
    """
    flags = [(name, value, name, written(value)) for name, value in stretch.flags.items()]
    flags += [(word, True, name, word) for name, word in _outcomes_of_two(terms, stretch)]
    for words, value, name, shown in flags:
        for index, says_yes in echoes_of(words, pieces, terms):
            is_word = pieces[index].sort is Sort.WORD
            if (
                says_yes != value
                and is_word
                and _is_last(pieces, index, terms)
                and _is_said(pieces, index, terms)
            ):
                yield index, name, shown


def _outcomes_of_two(terms: Terms, stretch: Stretch) -> Iterator[tuple[str, str]]:
    """Each step that is a success or a failure and is the same throughout, with its word."""
    vocabulary = terms.vocabulary
    for name, words in terms.labels.items():
        histories = stretch.notes.get(name, {}).values() if len(words) == 2 else ()
        came = {str(noted.note.value) for history in histories for noted in history}
        stems = {vocabulary.stem(folded(str(word))) for word in words} if len(came) == 1 else set()
        if all(
            any(vocabulary.phrases(key).ends([stem]) for stem in stems) for key in ("succeeding", "failing")
        ):
            yield name, came.pop()


def _is_last(pieces: Sequence[Piece], index: int, terms: Terms) -> bool:
    """Whether a word ends its clause, but for an `again` or a `the test`."""
    after = [piece.text for piece in pieces[index + 1 : index + 3]]
    end = index + 1 + any(word in terms.vocabulary["closing adverbs"] for word in after[:1])
    has_test = any(word in terms.vocabulary["tests"] for word in after[1:])
    return has_test or sort_at(pieces, end) in (None, Sort.STOP, Sort.COMMA, Sort.AND)


def _is_said(pieces: Sequence[Piece], index: int, terms: Terms) -> bool:
    """Only a verb counts, or a word after `is`: `he looks down` says nothing of a step `down`."""
    vocabulary, before = terms.vocabulary, pieces[max(0, index - 2) : index]
    if vocabulary.phrases("managing").ends(stems_of(pieces[max(0, index - 4) : index])):
        return not any(piece.sort is Sort.NOT for piece in pieces[max(0, index - 4) : index])
    if any(piece.text in vocabulary["prepositions"] for piece in before):
        return False
    is_verb = pieces[index].text.endswith(tuple(vocabulary["verb endings"])) and all(
        piece.sort in (Sort.WORD, Sort.AND, Sort.SIDE, Sort.COMMA) for piece in before[-1:]
    )
    is_undone = follows_does_not(pieces, index, vocabulary)
    is_shortened = (  # `that's a hit`
        sort_at(pieces, index - 2) is Sort.POSSESSIVE
        and before[1].form is Form.ARTICLE
        and pieces[index - 3].text in vocabulary["impersonal"]
    )
    return is_verb or is_undone or is_shortened or any(piece.text in vocabulary["being"] for piece in before)
