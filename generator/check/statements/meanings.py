"""What a verb or a comparing word can mean. The words file lists the words for each meaning."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import Generic, TypeVar

from ..wording.vocabulary import Vocabulary


class Act(Enum):
    """A verb's meaning. `BEAT` has its words under `claim verb beat`."""

    BE = "be"
    HAVE = "have"
    ROLL = "roll"
    SCORE = "score"
    NEED = "need"
    FACE = "face"
    WIN = "win"
    LOSE = "lose"
    TIE = "tie"
    TAKE = "take"
    GO_TO = "go to"
    FINISH = "finish"
    LEAD = "lead"
    TRAIL = "trail"
    BEAT = "beat"
    """It does better, which under some rules means a lower number."""
    EXCEED = "exceed"
    UNDERCUT = "undercut"
    MATCH = "match"
    REACH = "reach"
    LOSE_TO = "lose to"
    RISE = "rise"
    FALL = "fall"
    IMPROVE = "improve"
    WORSEN = "worsen"
    BRING = "bring"
    STAY = "stay"
    GAIN = "gain"
    RECOVER = "recover"
    RECEIVE = "receive"
    SPEND = "spend"
    PAY = "pay"
    COST = "cost"
    DEAL = "deal"
    SUFFER = "suffer"
    ADD = "add"
    SUBTRACT = "subtract"


class Degree(Enum):
    """A comparing word's meaning. `MORE` has its words under `claim degree more`."""

    MORE = "more"
    LESS = "less"
    OVER = "over"
    """Like `MORE`, but what it is compared with comes straight after it."""
    UNDER = "under"
    WITHIN = "within"
    MOST = "most"
    LEAST = "least"
    BETTER = "better"
    WORSE = "worse"
    BEST = "best"
    WORST = "worst"
    AHEAD = "ahead"
    BEHIND = "behind"
    FIRST = "first"
    LAST = "last"
    TOO_MUCH = "too much"
    """It is more than what the rule tests it against."""
    TOO_LITTLE = "too little"
    ENOUGH = "enough"
    EQUAL = "equal"

    @property
    def sign(self) -> int:
        """1 for the larger or the better, -1 for the smaller or the worse, and 0 for `EQUAL`."""
        return 0 if self is Degree.EQUAL else -1 if self in _DOWNWARD else 1

    @property
    def is_of_merit(self) -> bool:
        """Whether the rule decides its direction: where the lowest wins, a better number is a lower one."""
        return (
            self in (Degree.BETTER, Degree.WORSE, Degree.BEST, Degree.WORST, Degree.ENOUGH)
            or self.is_of_standing
        )

    @property
    def is_of_size(self) -> bool:
        return self in (Degree.MORE, Degree.LESS, Degree.MOST, Degree.LEAST)

    @property
    def is_of_standing(self) -> bool:
        return self in (Degree.AHEAD, Degree.BEHIND, Degree.FIRST, Degree.LAST)

    @property
    def is_preposition(self) -> bool:
        """Whether it describes no noun, and what it compares with comes next, as with `under`."""
        return self in (Degree.OVER, Degree.UNDER, Degree.WITHIN, Degree.AHEAD, Degree.BEHIND, Degree.EQUAL)

    @property
    def is_extreme(self) -> bool:
        return self in (Degree.MOST, Degree.LEAST, Degree.BEST, Degree.WORST, Degree.FIRST, Degree.LAST)


_DOWNWARD = frozenset(
    Degree[name]
    for name in ("LESS", "UNDER", "WITHIN", "LEAST", "WORSE", "WORST", "BEHIND", "LAST", "TOO_LITTLE")
)
Meaning = TypeVar("Meaning", Act, Degree)


class Glossary(Generic[Meaning]):
    """The meanings of phrases, each a run of words."""

    def __init__(self, phrases: Iterable[tuple[tuple[str, ...], Meaning]]) -> None:
        self._meanings: dict[tuple[str, ...], list[Meaning]] = {}
        for phrase, meaning in phrases:
            self._meanings.setdefault(phrase, []).append(meaning)
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._meanings, key=len)}
        """The length of the longest phrase that starts with each word."""

    def at(self, words: Sequence[str], index: int) -> tuple[int, Sequence[Meaning]]:
        """The length and the meanings of the longest phrase that starts at `index`."""
        longest = self._longest.get(words[index], 0) if index < len(words) else 0
        for length in range(min(longest, len(words) - index), 0, -1):
            if meanings := self._meanings.get(tuple(words[index : index + length])):
                return length, meanings
        return 0, ()


@lru_cache(maxsize=8)
def verbs_of(vocabulary: Vocabulary) -> Glossary[Act]:
    """By their stems, so that they match in any tense."""
    groups = ((group, act) for act in Act for group in vocabulary.groups(f"verb {act.value}"))
    return Glossary((tuple(map(vocabulary.stem, group)), act) for group, act in groups)


@lru_cache(maxsize=8)
def degrees_of(vocabulary: Vocabulary) -> Glossary[Degree]:
    return Glossary(
        (tuple(group), degree) for degree in Degree for group in vocabulary.groups(f"degree {degree.value}")
    )
