"""The words that checking understands. They come from the words file, so a translation can replace them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded

_PREFIX = "claim "
_SHORTEST_STEM = 3
_FIRST_TEN = 20
_DOUBLED_LETTER = re.compile(r"([^\W\d])\1")


class Phrases:
    """Some phrases, each a run of words, to be looked for in a list of words."""

    def __init__(self, phrases: Iterable[tuple[str, ...]]) -> None:
        self._phrases = frozenset(phrases)
        self._lengths = sorted({len(phrase) for phrase in self._phrases}, reverse=True)
        self._first_words = frozenset(phrase[0] for phrase in self._phrases)

    def length_at(self, words: Sequence[str], index: int = 0) -> int:
        """The number of words in the longest phrase that starts at `index`, or 0."""
        if index >= len(words) or words[index] not in self._first_words:
            return 0
        fitting = (n for n in self._lengths if index + n <= len(words))
        return next((n for n in fitting if tuple(words[index : index + n]) in self._phrases), 0)

    def ends(self, words: Sequence[str]) -> bool:
        return any(tuple(words[-n:]) in self._phrases for n in self._lengths)

    def within(self, words: Sequence[str]) -> bool:
        is_started = not self._first_words.isdisjoint(words)
        return is_started and any(self.length_at(words, index) for index in range(len(words)))


class Vocabulary:
    """Every key of the words file that starts with `claim`, which is left out when asking for one."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._written = {key.removeprefix(_PREFIX): text for key, text in words.items()}
        self._sets: dict[str, frozenset[str]] = {}
        self._phrases: dict[str, Phrases] = {}
        self._stems: dict[str, str] = {}
        self._endings, self._plural_endings = self.listed("word endings"), self.listed("plural endings")
        self._forms = {form: group[0] for group in self.groups("word forms") for form in group}
        self.conjunction = folded(words["and"])
        self.articles = frozenset(folded(word).rstrip("'") for word in words["articles"].split())
        self.labels = frozenset(map(folded, words["numbered labels"].split()))
        self.cardinals = _numbered(self.listed("numbers"), self.listed("tens"), 0)
        self.ordinals = _numbered(self.listed("ordinals"), self.listed("ordinal tens"), 1)
        self.large_numbers, self.counts = self._with_numbers("large numbers"), self._with_numbers("counts")
        self.fractions, self.named_rolls = self._with_numbers("fractions"), self._with_numbers("named rolls")

    @cached_property
    def determiners(self) -> frozenset[str]:
        """The articles, and the possessive pronouns such as `her`."""
        return self.articles | self["possessive pronouns"]

    @cached_property
    def starts_of_numbers(self) -> frozenset[str]:
        """The words with which a number in words may start."""
        return self["one of something"].union(self.cardinals, self.ordinals, self.large_numbers)

    @cached_property
    def all_pronouns(self) -> frozenset[str]:
        """With `that` and `who`."""
        return self["the last number"] | self["who"] | frozenset(self.pronouns)

    @cached_property
    def subject_pronouns(self) -> frozenset[str]:
        """Those that a verb may follow."""
        return self["the last number"] | self["who"] | frozenset(self.pronouns.values())

    @cached_property
    def contractions(self) -> dict[str, str]:
        """The verb in each shortened form: `re` gives `are`, and `doesn't` gives `does`."""
        return {group[0]: group[-1] for group in self.groups("contractions")}

    @cached_property
    def past_forms(self) -> frozenset[str]:
        """Those with no regular ending, such as `won` and `fallen`."""
        return frozenset(form for form, first in self._forms.items() if form != first) - self["not past"]

    def has_past_form(self, word: str) -> bool:
        return word in self.past_forms or self.has_ending(word, "past endings")

    def is_past(self, verb: str) -> bool:
        """Whether a verb is plainly in the past tense, as `cut` is not."""
        return self.has_past_form(verb) and verb not in self["past as present"]

    def listed(self, key: str) -> list[str]:
        return [phrase for part in self._written[key].split(",") if (phrase := folded(part))]

    def groups(self, key: str) -> list[list[str]]:
        return [phrase.split() for phrase in self.listed(key)]

    def __getitem__(self, key: str) -> frozenset[str]:
        """A key's words, exactly as they are listed."""
        if key not in self._sets:
            self._sets[key] = frozenset(self.listed(key))
        return self._sets[key]

    def phrases(self, key: str) -> Phrases:
        """A key's phrases as stems, so that they match in any tense."""
        if key not in self._phrases:
            self._phrases[key] = Phrases(tuple(map(self.stem, group)) for group in self.groups(key))
        return self._phrases[key]

    def stem(self, word: str) -> str:
        """What is left of a lower-case word without its tense and number: `misses` and `missed` are alike."""
        if word not in self._stems:
            stem = self._forms.get(word, word)
            while ending := next((e for e in self._endings if _can_lose(stem, e)), None):
                stem = stem.removesuffix(ending)
            if len(stem) >= _SHORTEST_STEM and stem.endswith("y"):
                stem = stem[:-1] + "i"
            self._stems[word] = stem[:-1] if _DOUBLED_LETTER.fullmatch(stem[-2:]) else stem
        return self._stems[word]

    def has_ending(self, word: str, key: str) -> bool:
        return word.endswith(tuple(self[key]))

    def singulars(self, word: str) -> list[str]:
        """What `word` might be the plural of."""
        return [word.removesuffix(ending) for ending in self._plural_endings if word.endswith(ending)]

    @cached_property
    def pronouns(self) -> dict[str, str]:
        """The subject form of each form of a pronoun: `her` gives `she`."""
        return {form: group[0] for group in self.groups("pronouns") for form in group}

    @cached_property
    def opposites(self) -> dict[tuple[str, ...], dict[tuple[str, ...], bool]]:
        """For each phrase, as stems: those that say the same (True) and those that say the opposite."""
        found: dict[tuple[str, ...], dict[tuple[str, ...], bool]] = {}
        for group in self.listed("opposites"):
            halves = [[self.key_of(phrase) for phrase in half.split()] for half in group.split("/")]
            for own, others in ((halves[0], halves[-1]), (halves[-1], halves[0])):
                for phrase in own:
                    found.setdefault(phrase, {}).update(
                        dict.fromkeys(others, False) | dict.fromkeys(own, True)
                    )
        return found

    @cached_property
    def same_values(self) -> list[list[tuple[str, ...]]]:
        """Each group of names for one value, such as `health` and `hit points`, as stems."""
        return [list(map(self.key_of, group)) for group in self.groups("same value")]

    @cached_property
    def measures(self) -> list[frozenset[str]]:
        """Each group of units for one quantity, such as `seconds` and `minutes`, as stems."""
        return [frozenset(map(self.stem, group)) for group in self.groups("measures")]

    @cached_property
    def unwelcome(self) -> frozenset[str]:
        """The second half of each group of `opposites`."""
        return frozenset(
            word for group in self.listed("opposites") for word in group.partition("/")[2].split()
        )

    def key_of(self, phrase: str) -> tuple[str, ...]:
        """The stems of a phrase whose words are joined by hyphens."""
        return tuple(map(self.stem, phrase.split("-")))

    def in_words(self, number: int, *, is_ordinal: bool = False) -> str | None:
        """`twenty-five` or `twenty-fifth`. None for a number that the lists do not reach."""
        own = {value: word for word, value in (self.ordinals if is_ordinal else self.cardinals).items()}
        if number in own:
            return own[number]
        tens = next((word for word, value in self.cardinals.items() if value == number - number % 10), None)
        return f"{tens}-{own[number % 10]}" if number > _FIRST_TEN and tens and number % 10 in own else None

    def ordinal_ending(self, number: int) -> str:
        """The endings are those of 1, 2, 3 and the rest. With fewer, the last serves for the rest."""
        endings = self.listed("ordinal endings") or [""]
        last = 0 if number % 100 // 10 == 1 else number % 10
        return endings[last - 1] if 0 < last < len(endings) else endings[-1]

    def _with_numbers(self, key: str) -> dict[str, int]:
        found = {}
        for phrase in self.listed(key):
            words, _, number = phrase.rpartition(" ")
            if not words or not re.fullmatch(r"[0-9]{1,9}", number):
                hint = "end each phrase with its number, as in: dozen 12, hundred 100"
                raise RuleError(f'"{phrase}" has no number after it', self._written[key], hint)
            found[words] = int(number)
        return found


def vocabulary_of(words: Mapping[str, str]) -> Vocabulary:
    """The vocabulary in a game's fixed words. Games that have the same words share one."""
    return _vocabulary(tuple(words.items()))


@lru_cache(maxsize=8)
def _vocabulary(words: tuple[tuple[str, str], ...]) -> Vocabulary:
    return Vocabulary(dict(words))


def _numbered(small: list[str], tens: list[str], first: int) -> dict[str, int]:
    return {word: n for n, word in enumerate(small, first)} | {w: n * 10 for n, w in enumerate(tens, 2)}


def _can_lose(word: str, ending: str) -> bool:
    return word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM
