"""A statement is a subject, a verb, and the things that follow the verb."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile
from operator import attrgetter

from ..findings import JudgedClaim
from ..readings import Reading
from ..timeline import name_claimed
from .meanings import Act, Degree
from .verbs import VerbGroup
from .words import ProseWord


@dataclass(slots=True, eq=False)
class Thing:
    """A noun phrase, such as `Heron`, `more coins` or `by her skill of [8] points`."""

    words: list[ProseWord] = field(default_factory=list)
    """All of it but its link."""
    link: str = ""
    """The preposition before it."""
    side: str = ""
    """The side that it is, by name or by a pronoun that leaves no doubt."""
    may_be: Collection[str] = ()
    """The sides that its pronoun could stand for, or that `and` joins to its own."""
    pronoun: str = ""
    """The word, if it is only a pronoun."""
    owner: str = ""
    """The side whose it is."""
    owning_pronoun: str = ""
    is_guessed: bool = False
    """Its side or its owner is only the one in view that its pronoun suits."""
    is_a_stranger: bool = False
    """It is the name of someone who is no side."""
    has_other_owner: bool = False
    """It belongs to something that is no side, as in `the troll's armour`."""
    label: list[ProseWord] = field(default_factory=list)
    """Its nouns and adjectives, or those before its number."""
    number: ProseWord | None = None
    unit: list[ProseWord] = field(default_factory=list)
    """The nouns after its number."""
    degree: ProseWord | None = None
    is_compared: bool = False
    """It is what the thing before it is compared with, as `her skill` is in `under her skill`."""

    @property
    def amount(self) -> float | None:
        return self.number.amount if self.number else None

    @property
    def claim(self) -> JudgedClaim | None:
        """That of its number, if the number is true."""
        return self.number.claim if self.number and self.number.amount is not None else None

    @property
    def reading(self) -> Reading | None:
        return self.claim.agreeing[-1] if self.claim else None

    @property
    def name(self) -> str:
        """The value that it claims, if its formula is only a name."""
        return (self.reading and name_claimed(self.reading.formula)) or ""

    @property
    def claimed_side(self) -> str:
        """The one side that its claim is about."""
        sides = self.reading.sides if self.reading else ()
        return next(iter(sides)) if len(sides) == 1 else ""

    @property
    def comparing(self) -> Degree | None:
        return self.degree.degree if self.degree else None

    @property
    def nouns(self) -> list[ProseWord]:
        return [*self.label, *self.unit]


@dataclass(slots=True, eq=False)
class Statement:
    sentence: int
    """Which of the text's sentences it is in."""
    verb: VerbGroup
    """It has no words in a statement such as `for 11 in all`."""
    things: list[Thing]
    acts: Collection[Act]
    """What it can mean, by its verb and any small word such as `down`."""
    subject: Thing | None = None
    carried: Thing | None = None
    """Its subject as written, if that stands in an earlier statement."""
    is_relative: bool = False
    """It starts with a word such as `who` or `which`."""
    follows: Statement | None = None
    """The statement that it adds to, if it has neither a subject nor a verb."""
    is_supposed: bool = False

    @property
    def is_denied(self) -> bool:
        return sum(word.is_denied for word in self.verb.words) % 2 == 1

    def means(self, *acts: Act) -> bool:
        return any(map(acts.__contains__, self.acts))

    @property
    def side(self) -> str:
        """The side that is its subject."""
        return self.subject.side if self.subject else ""

    @property
    def objects(self) -> list[Thing]:
        """The things that come straight after the verb, with no preposition."""
        return list(takewhile(lambda thing: not thing.link and not thing.is_compared, self.things))

    def linked(self, links: Collection[str]) -> Thing | None:
        """The thing after one of these prepositions. Of several, it is the first that has a number."""
        found = [thing for thing in self.things if thing.link in links]
        return next((thing for thing in found if thing.number), found[0] if found else None)

    def own_things(self) -> list[Thing]:
        """Its subject and the rest, but not one whose words are in an earlier statement."""
        things = [*filter(None, [self.subject]), *self.things]
        return [thing for thing in things if thing is not self.carried]

    @property
    def words(self) -> list[ProseWord]:
        own = (word for thing in self.own_things() for word in thing.words)
        return sorted({*self.verb.words, *own}, key=attrgetter("start", "end"))
