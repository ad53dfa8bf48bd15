"""Judging a claim that the rule says a sentence."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ...engine.source.errors import Unscripted
from ...engine.source.places import Text
from .agreement.respelling import as_said, respelled
from .agreement.sentences import Match, keys_of, match
from .agreement.terms import Terms
from .findings import JudgedClaim, Objection
from .timeline import Said, Stretch
from .wording.pieces import Sort
from .wording.vocabulary import Vocabulary
from .wording.writing import Edit, agreeing_noun, with_articles

_MOST_SLIPS_NAMED = 2


def judge_sentence(finding: JudgedClaim, terms: Terms, stretch: Stretch, stopped: Unscripted | None) -> None:
    words = finding.words
    # Comparing each claim with every sentence is slow in a long fight, so its very words are looked up first.
    word_for_word = _said_by_keys(stretch, terms.vocabulary).get(keys_of(str(words), terms.vocabulary), [])
    for said in (word_for_word, stretch.said):
        near = matches_among(words, said, terms, stretch)
        finding.matches = [one for one in near if not one.mismatches]
        if finding.matches:
            return
    if stopped and not any(len(one.mismatches) == 1 for one in near):
        raise stopped
    if not stretch.said:
        finding.objection = Objection("the rule says nothing here", "to claim a value, name it: [12](total)")
        return

    def likeness(said: Said) -> float:
        keys = (keys_of(str(text), terms.vocabulary) for text in (words, said.sentence))
        return SequenceMatcher(None, next(keys), next(keys)).ratio()

    def holds(other: str) -> bool:
        return any(not one.mismatches for one in matches_among(Text(other), stretch.said, terms, stretch))

    candidates, hint = _candidates(near, terms), jack_hint(words, holds)
    best = max(candidates, key=lambda one: likeness(one.said), default=None)
    sentences = list(dict.fromkeys(f'"{one.said.sentence}"' for one in candidates))
    if len(sentences) > 1:
        hint = hint or f"it could be {' or '.join(sentences)}"
    elif best:
        finding.correction = _corrected(words, best, terms)
    if best is None or len(best.mismatches) > _MOST_SLIPS_NAMED:
        nearest = (best.said if best else max(stretch.said, key=likeness)).sentence
        finding.objection = Objection(f'the rules never say "{words}"', hint or f'the nearest is "{nearest}"')
        return
    slip = best.mismatches[0]
    message = f"the text says {slip.words}, the rules say {as_said(slip.words, slip.facts)}"
    finding.objection = Objection(message, hint or f"the whole sentence is {sentences[0]}", at=slip.words)


@lru_cache(maxsize=8)
def _said_by_keys(stretch: Stretch, vocabulary: Vocabulary) -> dict[tuple[str, ...], list[Said]]:
    found: dict[tuple[str, ...], list[Said]] = {}
    for said in stretch.said:
        found.setdefault(keys_of(str(said.sentence), vocabulary), []).append(said)
    return found


def matches_among(words: Text, said: Sequence[Said], terms: Terms, stretch: Stretch) -> list[Match]:
    return [found for one in said if (found := match(words, one, terms, stretch))]


def _candidates(near: Sequence[Match], terms: Terms) -> list[Match]:
    """A slip is in the sides or in the values. One in both is taken only if there is no other."""

    def is_of_one_kind(one: Match) -> bool:
        return len({slip.facts.value in terms.sides for slip in one.mismatches}) == 1

    return [one for one in near if is_of_one_kind(one)] or list(near)


def _corrected(words: Text, found: Match, terms: Terms) -> str | None:
    edits, articles = [], set()
    for slip in found.mismatches:
        right = respelled(slip.words, slip.facts)
        if right is None:
            return None
        end = slip.start + len(slip.words)
        edits.append(Edit(slip.start, end, right))
        if slip.facts.value in terms.sides:
            near = [*terms.lexicon.read(words[: slip.start])[-1:], *terms.lexicon.read(slip.words)]
            articles.add(any(piece.text in terms.vocabulary.articles for piece in near))
        old, value = terms.lexicon.read(slip.words)[-1], slip.facts.value
        if type(value) is int and old.sort is Sort.NUMBER and (abs(old.value) == 1) != (abs(value) == 1):
            edits += _noun_as_said(words, end, found, terms) or agreeing_noun(
                words, end, value, terms.vocabulary
            )
    # Swapping the names of `Ann wounds the Ogre` would give `Ogre wounds the Ann`.
    return None if len(articles) > 1 else with_articles(words, edits, terms.vocabulary)


def _noun_as_said(words: str, start: int, found: Match, terms: Terms) -> list[Edit]:
    """The rule's own sentence has the right form of `wound(s)`."""
    stem = terms.vocabulary.stem
    said = {stem(word.lower()): word for word in re.findall(r"[^\W\d_]+", str(found.said.sentence))}
    agreeing = {stem(word.lower()) for word in re.findall(r"(\w+)\(e?s\)", found.said.sentence.template)}
    for word in re.compile(r"[^\W\d_]+").finditer(words, start):
        if (key := stem(word[0].lower())) in agreeing and key in said:
            return [Edit(*word.span(), word[0][0] + said[key][1:])]
    return []


def jack_hint(words: str, holds: Callable[[str], bool]) -> str:
    joker = re.sub(r"\bJ\b", "Joker", words)
    return "J is a Jack; this would hold if it were written Joker" if joker != words and holds(joker) else ""
