"""Matching a claimed sentence with one that the rule said."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ....engine.components.cards import CARD_WORDS
from ....engine.formulas.syntax import Name
from ....engine.runtime.trace import Slot, slots_of
from ....engine.source.errors import RuleError
from ....engine.source.normalise import name_of, plain
from ....engine.source.places import Text
from ...common import limits
from ..timeline import Moment, Said, Stretch
from ..wording.pieces import Sort, stems_of
from ..wording.vocabulary import Vocabulary
from .facts import Facts
from .terms import Terms
from .values import fault_in

# Stops, emphasis and brackets are the writer's own, and "+ -1" reads as "- 1".
_TOKEN = re.compile(r"\d+|[^\W\d_]+|(?!\+[\s(]*-)(?!(?<=[^\W\d])-[^\W\d])[^\w\s,.;:!?*()]")
_VARYING = re.compile(r"\{[^{}]*\}|(?<!\w)\w*(?:\([^()]*\|[^()]*\)\w*)+|\(e?s\)|[+=]|'s\b")
_LONGEST_SLOT = 120


class Mismatch(NamedTuple):
    """A value that the text has otherwise."""

    words: Text
    facts: Facts
    start: int
    """Where it is in the claim."""


class Reference(NamedTuple):
    """A side that the claim stands for without naming it."""

    side: str
    pronoun: str
    """Empty if the claim has no subject."""
    is_subject: bool
    group: frozenset[str] = frozenset()
    """All the sides that a `they` stands for, if it stands for several."""


class Match(Struct, frozen=True):
    said: Said
    mismatches: tuple[Mismatch, ...] = ()
    references: tuple[Reference, ...] = ()

    def names_a_side(self, sides: Collection[str]) -> bool:
        """Whether the sentence itself says whom it is about."""
        slots = (part.value for part in self.said.sentence.parts() if isinstance(part, Slot))
        return any(isinstance(value, str) and value in sides for value in slots)

    @property
    def blame(self) -> tuple[int, int, int]:
        surplus = sum(abs(len(slip.words) - len(str(slip.facts.value))) for slip in self.mismatches)
        return len(self.mismatches), len(self.references), surplus


@lru_cache(maxsize=4096)
def keys_of(words: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """A sentence's words, evened out so that tense, number and case make no difference."""
    return tuple(_key(token.casefold(), vocabulary) for token in _TOKEN.findall(plain(words)))


def _key(word: str, vocabulary: Vocabulary) -> str:
    if word in vocabulary.cardinals:
        return str(vocabulary.cardinals[word])
    if word in vocabulary.articles:
        return "a"
    return "+" if word in vocabulary["plus"] else "-" if word == "minus" else vocabulary.stem(word)


@lru_cache(maxsize=4096)
def fixed_keys(template: str, vocabulary: Vocabulary) -> frozenset[str]:
    """What a sentence says whatever its values. These alone tell most sentences from a claim."""
    return frozenset(keys_of(_VARYING.sub(" ", plain(template)), vocabulary)) - {"a"}


def match(claimed: Text, said: Said, terms: Terms, stretch: Stretch) -> Match | None:
    """The reading that blames the fewest values, or None if the claim's other words differ."""
    vocabulary = terms.vocabulary
    fixed = fixed_keys(str(said.sentence.template), vocabulary)
    if not fixed.issubset(keys_of(str(claimed), vocabulary)):
        return None
    if len(slots_of(said.sentence.template)) - 1 > limits.SLOTS_IN_A_SENTENCE:
        message = f"this sentence passes the limit of {limits.SLOTS_IN_A_SENTENCE} values to fill in"
        raise RuleError(message, said.sentence.template)
    if _TOKEN.findall(plain(claimed)) == _TOKEN.findall(plain(str(said.sentence))):
        return Match(said)
    active = _in_the_active(claimed, terms)
    if active and fixed.isdisjoint(vocabulary["passive"]):
        turned = _Matcher(active, said, terms, stretch).best_match()
        return turned if turned and not turned.mismatches else None
    found = _Matcher(claimed, said, terms, stretch).best_match()
    # Any words at all would fit a sentence that is only a value.
    slips = found.mismatches if found and not fixed else ()
    if any(piece.is_filler for slip in slips for piece in terms.lexicon.read(slip.words)[-1:]):
        return None
    return found


def _in_the_active(claimed: Text, terms: Terms) -> Text | None:
    """`Otter is beaten by Heron` is `Heron beaten Otter`."""
    pieces, vocabulary = terms.lexicon.read(claimed), terms.vocabulary
    if len(pieces) != 5 or pieces[3].text not in vocabulary["passive"]:
        return None
    if pieces[1].text not in vocabulary["helping verbs"]:
        return None
    return Text(" ".join(claimed[pieces[n].start : pieces[n].end] for n in (4, 2, 0)))


class _Matcher:
    def __init__(self, claimed: Text, said: Said, terms: Terms, stretch: Stretch) -> None:
        self.claimed, self.said, self.terms, self.vocabulary = claimed, said, terms, terms.vocabulary
        self.scope = Moment(terms.book, stretch, said.moment)
        self.tokens = list(_TOKEN.finditer(plain(claimed)))
        self.keys = keys_of(str(claimed), self.vocabulary)
        self.parts: list[str | Slot] = []
        self.names: dict[int, str] = {}
        names = iter(slots_of(said.sentence.template))
        for part in said.sentence.parts():
            if isinstance(part, Slot):
                self.names[len(self.parts)] = next(names)[1]
                self.parts.append(part)
            else:
                self.parts += [key for key in keys_of(part, self.vocabulary) if key != "a"]
        self.words_tried = 0
        self.best = cache(self._best)

    def best_match(self) -> Match | None:
        ways = [self.best(0, 0)]
        if self.parts and not self._is_side(self.parts[0]) and (length := self._own_subject()):
            ways.append(self.best(0, length))
        return min(filter(None, ways), key=lambda way: way.blame, default=None)

    def _own_subject(self) -> int:
        """The length of a subject that the claim supplies for a sentence such as `rolls {dice}`."""
        first = next((n for n, key in enumerate(self.keys) if key == self.parts[0]), None)
        if first is None and self.tokens:
            first = 1 if self.tokens[0][0].casefold() in self.vocabulary.pronouns else 0
        subject = self._cut(0, first) if first else Text()
        sides = {piece.value for piece in self.terms.lexicon.read(subject) if piece.sort is Sort.SIDE}
        return (first or 0) if self._is_harmless(subject) and sides <= {self.said.sentence.side} else 0

    def _is_side(self, part: str | Slot) -> bool:
        return isinstance(part, Slot) and isinstance(part.value, str) and part.value in self.terms.sides

    def _cut(self, start: int, end: int) -> Text:
        return self.claimed.cut(self.tokens[start].start(), self.tokens[end - 1].end())

    def _is_free(self, word: int) -> bool:
        return (
            self._is_article(word) or self.tokens[word][0].casefold() in self.vocabulary["free in a sentence"]
        )

    def _is_article(self, word: int) -> bool:
        """The `A` of `A♠` is not one."""
        return self.keys[word] == "a" and not CARD_WORDS.match(self.claimed, self.tokens[word].start())

    def _fits(self, key: str, word: int) -> bool:
        return key == self.keys[word] or (
            key == "=" and self.tokens[word][0].casefold() in self.vocabulary["equals"]
        )

    def _best(self, part: int, word: int) -> Match | None:
        parts, keys = self.parts, self.keys
        while part < len(parts) and isinstance(key := parts[part], str) and word < len(keys):
            if not self._fits(key, word) and not self._is_free(word):
                return None
            part, word = part + self._fits(key, word), word + 1
        if part == len(parts):
            return Match(self.said) if all(map(self._is_free, range(word, len(keys)))) else None
        slot = parts[part]
        if isinstance(slot, str):
            return None
        ways = [] if keys_of(slot.words, self.vocabulary) else [self.best(part + 1, word)]
        ways += [self.best(part, word + 1)] if word < len(keys) and self._is_article(word) else []
        ways += self._references(slot, part, word) if self._is_side(slot) else self._group(slot, part, word)
        for end in range(word + 1, min(len(keys), word + _LONGEST_SLOT) + 1):
            if (rest := self.best(part + 1, end)) is None:
                continue
            self.words_tried += end - word
            if self.words_tried > limits.WORDS_TRIED_IN_A_CLAIM:
                message = (
                    f"reading this claim passes the limit of {limits.WORDS_TRIED_IN_A_CLAIM:,} words tried"
                )
                raise RuleError(message, self.claimed, "put words between the values of the rule's sentence")
            words, name = self._cut(word, end), name_of(self.names[part])
            is_named = name in self.scope.stretch.notes and name.isidentifier()
            facts = Facts(self.terms, slot.value, self.scope, Name(Text(name), name) if is_named else None)
            if keys[word:end] != keys_of(slot.words, self.vocabulary) and not self._states(words, facts):
                rest = replace(
                    rest, mismatches=(Mismatch(words, facts, self.tokens[word].start()), *rest.mismatches)
                )
            ways.append(rest)
        return min(filter(None, ways), key=lambda way: way.blame, default=None)

    def _references(self, slot: Slot, part: int, word: int) -> list[Match | None]:
        """A pronoun may stand in a side's slot, and the subject may be left out."""
        typed = self.tokens[word][0].casefold() if word < len(self.tokens) else ""
        is_pronoun = typed in self.vocabulary.pronouns
        if not is_pronoun and (part or word):
            return []
        is_possessive = is_pronoun and self.parts[part + 1 : part + 3] == ["'", "s"]
        rest = self.best(part + 1 + 2 * is_possessive, word + is_pronoun)
        reference = Reference(str(slot.value), typed if is_pronoun else "", part == 0)
        return [rest and replace(rest, references=(reference, *rest.references))]

    def _group(self, slot: Slot, part: int, word: int) -> list[Match | None]:
        """`they` or `them` may stand in a slot that holds several sides."""
        sides = slot.value if isinstance(slot.value, tuple | list) else ()
        typed = self.tokens[word][0].casefold() if len(sides) > 1 and word < len(self.tokens) else ""
        if self.vocabulary.pronouns.get(typed) not in self.vocabulary["plural pronoun"]:
            return []
        is_of_sides = all(isinstance(side, str) and side in self.terms.sides for side in sides)
        rest = self.best(part + 1, word + 1) if is_of_sides else None
        reference = Reference(str(sides[0]), typed, part == 0, frozenset(map(str, sides)))
        return [rest and replace(rest, references=(reference, *rest.references))]

    def _states(self, words: Text, facts: Facts) -> bool:
        if isinstance(facts.value, bool):
            return False
        pieces = self.terms.lexicon.read(words)
        sides = [piece for piece in pieces if piece.sort is Sort.SIDE]
        if isinstance(facts.value, str) and facts.value in self.terms.sides:
            others = [piece for piece in pieces if piece not in sides[:1]]
            if any(piece.sort is not Sort.WORD and not piece.is_filler for piece in others):
                return False
            if any(piece.sort is Sort.POSSESSIVE for piece in others):
                return False
        elif sides and not isinstance(facts.value, tuple | list | str):
            return False
        return not self._changes_the_sense(words) and fault_in(words, facts) is None

    def _is_harmless(self, words: Text) -> bool:
        pieces = self.terms.lexicon.read(words)
        return all(p.is_filler or p.sort is Sort.SIDE for p in pieces) and not self._changes_the_sense(words)

    def _changes_the_sense(self, words: Text) -> bool:
        """Whether plain words make the sentence a supposition, or another of the game's sentences."""
        vocabulary = self.vocabulary
        if vocabulary.phrases("supposing").within(stems_of(self.terms.lexicon.read(words))):
            return True
        typed = keys_of(str(words), vocabulary)
        return any(not more.isdisjoint(typed) for more in self._keys_of_longer_sentences)

    @cached_property
    def _keys_of_longer_sentences(self) -> list[frozenset[str]]:
        """For each sentence of the game that adds words of the claim to this one, those words."""
        own, keys = fixed_keys(str(self.said.sentence.template), self.vocabulary), set(self.keys)
        others = (fixed_keys(template, self.vocabulary) for template in self.terms.templates)
        return [other - own for other in others if own < other <= keys]
