"""Joins the words between two verbs into noun phrases."""

from __future__ import annotations

from collections.abc import Sequence

from ..wording.vocabulary import Vocabulary
from .grammar import Thing
from .meanings import Act
from .verbs import VerbGroup
from .words import ProseWord, WordKind

_LONGEST_UNIT = 3


class ThingReader:
    def __init__(self, words: Sequence[ProseWord], verb: VerbGroup, vocabulary: Vocabulary) -> None:
        """`verb` is the one that the words follow, if any."""
        self.words, self.verb, self.vocabulary = words, verb, vocabulary
        self.at = 0

    def things(self) -> list[Thing]:
        found, link = list[Thing](), ""
        while self.at < len(self.words):
            start = self.at
            if self._kind(start) is WordKind.LINK and link not in self.vocabulary["than"]:  # `than before`
                link, self.at = self._text(start), start + 1
                continue
            thing = Thing(link=link, is_compared=self._is_compared(found[-1:], link))
            if not self._read_opening(thing):
                self._read_nouns(thing, thing.label)
                self._read_number(thing)
            self.at = max(self.at, start + 1)
            thing.words, link = list(self.words[start : self.at]), ""
            found.append(thing)
        return found

    def _kind(self, index: int) -> WordKind | None:
        return self.words[index].kind if index < len(self.words) else None

    def _text(self, index: int) -> str:
        return self.words[index].text if index < len(self.words) else ""

    def _is_compared(self, before: Sequence[Thing], link: str) -> bool:
        if not before or before[0].comparing is None:
            return False
        if link in self.vocabulary["by means of"] and before[0].comparing.is_of_standing:
            return False  # `is ahead with 4`
        if link in self.vocabulary["after a preposition"]:
            return before[0].words[-1] is before[0].degree
        return link in self.vocabulary["than"] or (not link and before[0].comparing.is_preposition)

    def _read_opening(self, thing: Thing) -> bool:
        """Reads an article or an owner. Returns whether that is the whole thing, as with a name."""
        self.at += self._kind(self.at) is WordKind.ARTICLE
        kind, text = self._kind(self.at), self._text(self.at)
        if kind is WordKind.SIDE and self._kind(self.at + 1) is WordKind.OWNER:
            thing.owner, self.at = self.words[self.at].side, self.at + 2
        elif kind is WordKind.SIDE:
            thing.side, self.at = self.words[self.at].side, self.at + 1
        elif kind is WordKind.PRONOUN and self._is_owning():
            thing.owning_pronoun, self.at = text, self.at + 1
        elif kind is WordKind.PRONOUN:
            thing.pronoun, self.at = text, self.at + 1
        return bool(thing.side or thing.pronoun)

    def _is_owning(self) -> bool:
        """The `her` of `her skill` and `beats her 7` is, and that of `costs her 4` is not."""
        text, after, vocabulary = self._text(self.at), self._kind(self.at + 1), self.vocabulary
        if text in vocabulary["definite articles"]:  # `that roll`
            return after is WordKind.PLAIN
        if text in vocabulary["owning words"]:
            return after in (WordKind.PLAIN, WordKind.AMOUNT, WordKind.DEGREE)
        if text not in vocabulary["possessive pronouns"]:
            return False
        if after is WordKind.AMOUNT:
            acts = self.verb.acts
            takes_two = not acts or any(act in acts for act in (Act.COST, Act.DEAL, Act.BRING, Act.RECEIVE))
            return not (takes_two and self.verb.words and self.at == 0)
        return after is WordKind.PLAIN or (
            after is WordKind.DEGREE and self._kind(self.at + 2) is WordKind.PLAIN
        )

    def _read_nouns(self, thing: Thing, nouns: list[ProseWord]) -> None:
        """Reads up to whatever starts the next thing."""
        while self.at < len(self.words) and not (thing.number and len(nouns) == _LONGEST_UNIT):
            word = self.words[self.at]
            if thing.number and word.is_denied:
                return  # `3 without losing warmth`
            if word.degree and not thing.degree and not (thing.label and word.degree.is_preposition):
                thing.degree = word
                if word.degree.is_preposition:
                    self.at += 1
                    return
            elif word.kind is WordKind.OWNER and nouns:
                thing.has_other_owner = True
                nouns.clear()
            elif word.kind is WordKind.PLAIN:
                nouns.append(word)
            elif length := self._of_a_noun(thing):
                nouns += [word] * (not thing.number)
                if self._kind(self.at + 1) is WordKind.PRONOUN:
                    thing.owning_pronoun = self._text(self.at + 1)
                self.at += length - 1
            else:
                return
            self.at += 1

    def _of_a_noun(self, thing: Thing) -> int:
        """The length of the `of` in `a point of morale`, or of the `of his` in `5 of his mana`."""
        after = self._text(self.at + 1)
        length = 1 + (after in self.vocabulary.determiners or after in self.vocabulary["owning words"])
        is_of = self._text(self.at) in self.vocabulary["of"] and thing.degree is None
        is_noun = (
            self._kind(self.at + length) is WordKind.PLAIN
            and self._kind(self.at + length + 1) is not WordKind.OWNER
        )
        return length if is_of and is_noun else 0

    def _read_number(self, thing: Thing) -> None:
        if thing.comparing and thing.comparing.is_preposition:
            return
        index = self.at
        if thing.label and self._text(index) in self.vocabulary["of"]:
            index += 1 + (self._kind(index + 1) is WordKind.ARTICLE)
        if self._kind(index) is WordKind.AMOUNT:
            thing.number, self.at = self.words[index], index + 1
            self._read_nouns(thing, thing.unit)
