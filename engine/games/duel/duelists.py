"""Duelists, as everyone at the table can see them. Their hole cards are kept elsewhere."""

from __future__ import annotations

from dataclasses import dataclass

from ... import Die, Hand, RuleError, Scene, Side, folded, read_flag, read_number, read_text, read_word
from .settings import EXTRA, KINDS, PLAYER, DuelSettings

TAUNT, INTIMIDATION, SHOOTING = SKILLS = ("Taunt", "Intimidation", "Shooting")
SPIRIT, VIGOR = ATTRIBUTES = ("Spirit", "Vigor")
SPEED, ACCURACY = PACES = ("speed", "accuracy")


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
    sheet = _GivenReader(scene, name)
    stated = scene.given.get("kind", name)
    kind = PLAYER if stated is None else read_word(stated, KINDS, "kind of duelist")
    grit = sheet.count("grit", 0)
    who = Duelist(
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
    if not who.is_standing:
        raise scene.book.refusal("already down", name, scene.given.get("wounds", name))
    if who.bullets > settings.shots:
        raise scene.book.refusal(
            "too many bullets", name, scene.given.get("bullets", name), shots=settings.shots
        )
    return who


@dataclass(slots=True)
class _GivenReader:
    scene: Scene
    side: str

    def count(self, name: str, usual: int) -> int:
        entry = self.scene.given.get(name, self.side)
        count = usual if entry is None else read_number(entry)
        if count < 0:
            raise RuleError(f'"{name}" cannot be less than none', entry)
        self.scene.note(name, count, self.side)
        return count

    def flag(self, name: str) -> bool:
        entry = self.scene.given.get(name, self.side)
        flag = entry is not None and read_flag(entry)
        self.scene.note(name, flag, self.side)
        return flag

    def dice(self, settings: DuelSettings) -> dict[str, Die]:
        dice = {}
        for trait in (*SKILLS, *ATTRIBUTES):
            if (entry := self.scene.given.get(trait.lower(), self.side)) is None:
                continue
            if (die := settings.trait_dice.get(folded(read_text(entry)))) is None:
                raise self.scene.book.refusal(
                    "no such die", self.side, entry, dice=tuple(settings.trait_dice)
                )
            dice[trait] = die
            self.scene.note(trait.lower(), str(die), self.side)
        return dice
