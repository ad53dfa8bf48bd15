"""Duelists, as everyone at the table can see them. Their hole cards are kept elsewhere."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from ... import (
    Die,
    Given,
    Hand,
    Rulebook,
    RuleError,
    Scene,
    Side,
    folded,
    read_flag,
    read_number,
    read_text,
    read_word,
)
from .settings import EXTRA, KINDS, PLAYER, DuelSettings

TAUNT, INTIMIDATION, SHOOTING = SKILLS = ("Taunt", "Intimidation", "Shooting")
SPIRIT, VIGOR = ATTRIBUTES = ("Spirit", "Vigor")
SPEED, ACCURACY = PACES = ("speed", "accuracy")
_DUELISTS_REMEMBERED = 16
"""Every run of a simulation starts from the same givens, so they are read once."""


@dataclass(slots=True, eq=False)
class Duelist:
    name: Side
    dice: dict[str, Die]
    """By trait. A skill that is left out is untrained."""
    is_wild_card: bool
    has_quick_draw: bool
    hole_cards: int
    armour: int
    falls_at: int
    """The wound that leaves this duelist Incapacitated."""
    bennies: int
    bullets: int
    wounds: int
    is_shaken: bool
    has_flinched: bool = False
    has_joker: bool = False
    """For initiative, in this round."""
    pace: str = ""
    target: Duelist | None = None
    hand: Hand | None = None
    """Once it has been shown."""

    @property
    def is_standing(self) -> bool:
        return self.wounds < self.falls_at

    def best_of(self, *skills: str) -> str:
        return max(skills, key=lambda skill: self.dice[skill].highest if skill in self.dice else 0)


def introduce(scene: Scene, settings: DuelSettings, name: str) -> Duelist:
    """Reads a side's givens, and notes them for claims."""
    make, notes = _read_duelist(scene.given, scene.book, settings, name)
    for key, value in notes.items():
        scene.note(key, value, name)
    return make()


@lru_cache(maxsize=_DUELISTS_REMEMBERED)
def _read_duelist(
    given: Given, book: Rulebook, settings: DuelSettings, name: str
) -> tuple[Callable[[], Duelist], dict[str, object]]:
    sheet = _GivenReader(given, book, name, {})
    stated = given.get("kind", name)
    kind = PLAYER if stated is None else read_word(stated, KINDS, "kind of duelist")
    grit = sheet.count("grit", 0)
    make = partial(
        Duelist,
        name=Side(name),
        dice=sheet.dice(settings),
        is_wild_card=kind != EXTRA,
        has_quick_draw=sheet.flag("quick_draw"),
        hole_cards=settings.hole_cards + (grit * settings.cards_per_grit if sheet.flag("duelist") else 0),
        armour=sheet.count("armour", 0),
        falls_at=settings.falls_at[kind],
        bennies=sheet.count("bennies", settings.bennies[kind]),
        bullets=sheet.count("bullets", settings.shots),
        wounds=sheet.count("wounds", 0),
        is_shaken=sheet.flag("shaken"),
    )
    who = make()
    if not who.is_standing:
        raise book.refusal("already down", name, given.get("wounds", name))
    if who.bullets > settings.shots:
        raise book.refusal("too many bullets", name, given.get("bullets", name), shots=settings.shots)
    return make, sheet.notes


@dataclass(slots=True)
class _GivenReader:
    given: Given
    book: Rulebook
    side: str
    notes: dict[str, object]

    def count(self, name: str, usual: int) -> int:
        entry = self.given.get(name, self.side)
        count = usual if entry is None else read_number(entry)
        if count < 0:
            raise RuleError(f'"{name}" cannot be less than none', entry)
        self.notes[name] = count
        return count

    def flag(self, name: str) -> bool:
        entry = self.given.get(name, self.side)
        flag = entry is not None and read_flag(entry)
        self.notes[name] = flag
        return flag

    def dice(self, settings: DuelSettings) -> dict[str, Die]:
        dice = {}
        for trait in (*SKILLS, *ATTRIBUTES):
            if (entry := self.given.get(trait.lower(), self.side)) is None:
                continue
            if (die := settings.trait_dice.get(folded(read_text(entry)))) is None:
                raise self.book.refusal("no such die", self.side, entry, dice=tuple(settings.trait_dice))
            dice[trait] = die
            self.notes[trait.lower()] = str(die)
        return dice
