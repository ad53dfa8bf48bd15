"""Finds the verbs of one clause by English word order, so it also finds those that it does not know."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..wording.vocabulary import Vocabulary
from .meanings import Act, verbs_of
from .words import ProseWord, WordKind

_STARTS_A_THING = (WordKind.AMOUNT, WordKind.ARTICLE, WordKind.PRONOUN, WordKind.SIDE, WordKind.DEGREE)
_TESTS = (Act.ROLL, Act.SCORE, Act.BEAT, Act.EXCEED, Act.REACH, Act.BE)


class VerbGroup(NamedTuple):
    """A verb with its helpers, such as `has been beaten`."""

    words: Sequence[ProseWord] = ()
    acts: Sequence[Act] = ()
    """What it can mean. Empty if it is unknown."""
    is_passive: bool = False
    is_finite: bool = True
    """False for `to lose`, `losing` and a bare `lost`, which have no subject of their own."""
    is_earlier: bool = False
    """It may tell what happened before the beat, as `has lost` does."""
    is_supposed: bool = False


class VerbFinder:
    def __init__(
        self, words: Sequence[ProseWord], vocabulary: Vocabulary, is_value: Callable[[ProseWord], bool]
    ):
        """`is_value` tells whether a word is the name of one of the rule's numbers, and so likely a noun."""
        self.words, self.vocabulary, self.is_value = words, vocabulary, is_value
        self.stems, self.glossary = [word.stem for word in words], verbs_of(vocabulary)
        self.has_verb = False

    def split(self) -> Iterator[ProseWord | VerbGroup]:
        """The clause, with the words of each verb made one."""
        index = 0
        while index < len(self.words):
            word = self.words[index]
            if word.kind is WordKind.SENTENCE or self._starts_a_verb(index):
                verb, self.has_verb = self._verb_at(index), True
                index += len(verb.words)
                yield verb
            else:
                index += 1
                yield word

    def _kind(self, index: int) -> WordKind | None:
        return self.words[index].kind if 0 <= index < len(self.words) else None

    def _is(self, index: int, key: str) -> bool:
        return 0 <= index < len(self.words) and self.words[index].text in self.vocabulary[key]

    def _ends(self, index: int, key: str) -> bool:
        return self._kind(index) is WordKind.PLAIN and self.vocabulary.has_ending(self.words[index].text, key)

    def _is_past(self, index: int) -> bool:
        if self._kind(index) is not WordKind.PLAIN:
            return False
        forms = (
            self.words[index].text.removeprefix(one) for one in ("", *self.vocabulary["outdoing prefixes"])
        )
        return any(map(self.vocabulary.has_past_form, forms))

    def _is_inflected(self, index: int) -> bool:
        return self._is_past(index) or self._ends(index, "verb endings")

    def _is_known(self, index: int) -> bool:
        return self._kind(index) is WordKind.PLAIN and bool(self._acts_at(index))

    def _acts_at(self, index: int) -> Sequence[Act]:
        """Any verb such as `outfly` means to beat."""
        word, acts = self.words[index], self.glossary.at(self.stems, index)[1]
        if acts or not word.text.startswith(tuple(self.vocabulary["outdoing prefixes"])):
            return acts
        return [Act.BEAT] * (
            self._kind(index + 1) in (WordKind.SIDE, WordKind.PRONOUN) or self._is(index + 1, "passive")
        )

    def _starts_a_verb(self, index: int) -> bool:
        word, before = self.words[index], self._kind(index - 1)
        if word.kind is not WordKind.PLAIN or self._kind(index + 1) is WordKind.OWNER:
            return False
        if self._is(index, "helping verbs") and not (word.is_capital and index):
            return True
        if before in (WordKind.ARTICLE, WordKind.OWNER) or self._is(index - 1, "owning words"):
            # `His falls to 3`
            is_moving = Act.FALL in self._acts_at(index) or Act.RISE in self._acts_at(index)
            return is_moving and before is not WordKind.ARTICLE and self._is(index + 1, "after up or down")
        if index == 1 and self._is(0, "possessive pronouns"):
            return False
        if self._helper_at(index) and not self.has_verb and before is not WordKind.LINK:
            return True
        if self._is(index, "remaining") and before is not None and not self._has_object(index):
            return False  # `3 health left`
        if self._is(index + 1, "of") and self.glossary.at(self.stems, index)[0] < 2:
            return False  # `a high score of 9`
        if self._ends(index, "going on endings") and self._is_known(index):
            return self._has_object(index) or not (before is WordKind.AMOUNT or self.is_value(word))
        if before is WordKind.LINK:  # `to deal 4`
            return (
                self._is(index - 1, "before an infinitive")
                and self._is_known(index)
                and self._has_object(index)
                and not self.is_value(word)
            )
        if before is None:
            return self._is_first_verb(index)
        return self._is_later_verb(index) if self.has_verb else self._follows_subject(index)

    def _has_object(self, index: int) -> bool:
        return self._kind(index + max(1, self.glossary.at(self.stems, index)[0])) in _STARTS_A_THING

    def _is_before_a_verb(self, index: int) -> bool:
        """The `hits` of `her hits exceed` is, and the `loses` of `Ann loses hits` is not."""
        after = index + 1
        if self._kind(after) is not WordKind.PLAIN or self.glossary.at(self.stems, index)[0] > 1:
            return False
        if self._is(after, "helping verbs"):
            return not self._is(index, "helping verbs")
        is_noun = self.is_value(self.words[index]) or not self._is_known(index)
        is_verb = self._is_known(after) and not self.is_value(self.words[after])
        return (is_noun and (is_verb or self._is_inflected(after))) or (
            is_verb and not self._is_inflected(index)
        )

    def _is_first_verb(self, index: int) -> bool:
        """`and loses` and `Subtract` are. `Agnes` and the `Total` of `Total 9` are not."""
        word = self.words[index]
        if self._is_before_a_verb(index) or (word.is_capital and self.is_value(word)):
            return False
        return self._is_known(index) or (not word.is_capital and self._is_inflected(index))

    def _follows_subject(self, index: int) -> bool:
        """For the first verb of a clause that starts with something else."""
        word, before = self.words[index], self.words[index - 1]
        if before.kind is WordKind.SIDE or before.text in self.vocabulary.subject_pronouns:
            return not (self._kind(index + 1) is WordKind.AMOUNT and word.is_capital)
        if self._is_before_a_verb(index):
            return False
        if before.kind is WordKind.AMOUNT and self._is_a_unit(
            index
        ):  # `3 hits`, unless it is `her 3 hits him`
            return (
                self._kind(index + 1) in (WordKind.ARTICLE, WordKind.SIDE, WordKind.PRONOUN)
                and not self._is_lead_in()
            )
        if not self._is_known(index):
            is_noun = before.kind is WordKind.DEGREE or (self._is_lead_in() and self._kind(index + 1) is None)
            # `tyres wear down`
            is_moving = self._is(index + 1, "upwards") or self._is(index + 1, "downwards")
            return (self._is_inflected(index) or is_moving) and not is_noun
        is_plural = before.kind is WordKind.AMOUNT or self._ends(index - 1, "plural endings")
        return self._is_inflected(index) or is_plural or self._is(index - 1, "dice") or word.is_denied

    def _is_a_unit(self, index: int) -> bool:
        is_plain = not self._is_known(index) and self.vocabulary.phrases("plain nouns").length_at(
            self.stems, index
        )
        return self.is_value(self.words[index]) or bool(is_plain)

    def _is_lead_in(self) -> bool:
        """`With 3 hits` starts with a preposition, and so has no subject."""
        return self._kind(0) is WordKind.LINK

    def _is_later_verb(self, index: int) -> bool:
        """`once lances are added he loses`, `sees it fall to 3` and `has 6 crossed off`."""
        word, before = self.words[index], self.words[index - 1]
        if before.text in self.vocabulary["subject pronouns"]:
            return True
        acts = self._acts_at(index)
        if not acts or self.is_value(word) or before.kind is WordKind.DEGREE:
            return False
        is_moving = (Act.RISE in acts or Act.FALL in acts) and self._kind(index + 1) is WordKind.LINK
        is_after_a_name = before.kind in (WordKind.SIDE, WordKind.PRONOUN) or before.is_capital
        has_subject = self._is_inflected(index) and (is_after_a_name or self._has_object(index))
        return is_moving or has_subject or self._is_past(index)

    def _verb_at(self, start: int) -> VerbGroup:
        if self.words[start].kind is WordKind.SENTENCE:
            return VerbGroup(self.words[start : start + 1])
        main, is_passive = start, False
        while length := self._helper_at(main):
            is_passive = self._is(main, "being") and self._is_past(main + length)
            main += length
        length, acts = self.glossary.at(self.stems, main)[0], self._acts_at(main)
        helpers = range(start, main)
        is_infinitive = self._is(start - 1, "before an infinitive")
        is_participle = not helpers and self._is_participle(main)
        if self.vocabulary.phrases("obliging").within(self.stems[start:main]) and any(
            act in _TESTS for act in acts
        ):
            acts = (Act.NEED,)
        return VerbGroup(
            self.words[start : main + max(1, length)],
            acts,
            is_passive or is_participle,
            not (is_infinitive or is_participle or self._ends(start, "going on endings")),
            any(self._is(n, "having") and self._is_past(n + 1) for n in helpers),
            is_infinitive or any(self._is(n, "possibly") for n in helpers),
        )

    def _is_participle(self, index: int) -> bool:
        """`Beaten by 3, he falls` and `leaves Bo wounded`."""
        if not self._is_past(index) or self._is(index, "helping verbs"):
            return False
        is_after_object = (
            self.has_verb and not self._is(index - 1, "subject pronouns") and not self._has_object(index)
        )
        return is_after_object or (index == 0 and self._is(1, "passive") and self.words[0].is_capital)

    def _helper_at(self, index: int) -> int:
        """The length of the `has` of `has won` or the `manages to` of `manages to win`, or 0."""
        length = self.vocabulary.phrases("before another verb").length_at(self.stems, index)
        main = index + length
        is_verb_next = self._kind(main) is WordKind.PLAIN and not self._is(main, "nobody")
        if not length or not is_verb_next or self.glossary.at(self.stems, index)[0] > length:
            return 0
        takes_participle = length == 1 and (self._is(index, "being") or self._is(index, "having"))
        is_participle = (
            self._is_past(main) or self._ends(main, "going on endings") or self._is(main, "past as present")
        )
        return length if is_participle or not takes_participle else 0
