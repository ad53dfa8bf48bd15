"""The public state of a fight, and the checks of which moves are legal in it.

Each `why_not` method returns the key of the sentence that refuses a move, or None if the move is legal.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ... import Card, Cards, Target
from . import effects as fx
from .fighters import Fighter
from .maps import Map
from .settings import FightSettings
from .techniques import Technique, Use


@dataclass(slots=True)
class Marshal:
    """What the Marshal has decided. Unless told, anything goes, and every enemy in sight is cornered."""

    allows: bool = True
    lands_in: str | None = None
    adds_cover: str | None = None
    cornered: Sequence[Fighter] | None = None


@dataclass(slots=True)
class Objective:
    """A job that wins the fight for one team. A feat in its zone, while the team has more fighters
    there than its enemies have, is one card of it.
    """

    team: str
    zone: str
    cards_left: int
    rounds: int | None
    """The job is failed if it is not done by the end of this round."""


@dataclass(slots=True)
class Declaration:
    """What a player declares, in the order in which it is declared."""

    who: Fighter
    cards: Cards
    zone: str
    """Where they act from."""
    offered: Sequence[Use] = ()
    """All that the cards could be used for, whether or not it is legal here."""
    use: Use | None = None
    targets: list[Fighter] = field(default_factory=list)
    called: str = ""
    ends_in: str = ""
    has_paid_to_move: bool = False
    effects: fx.Effects = field(default_factory=dict)
    """Those of `use`, once it is chosen."""


class Situation:
    """The public state of a fight: the map, the River and the fighters, but nobody's hand."""

    def __init__(self, settings: FightSettings, zone_map: Map, river: Sequence[Card]) -> None:
        self.settings, self.map, self.river = settings, zone_map, river
        self.fighters: list[Fighter] = []
        self.cover = zone_map.cover
        self.scenery = dict(zone_map.scenery)
        self.marshal = Marshal()
        self.objective: Objective | None = None
        self.teams: list[str] = []
        """Those with somebody left."""
        self.is_decided = False

    def recount(self) -> None:
        """Call this after somebody joins or falls, or works at the objective."""
        self.teams = list(dict.fromkeys([who.team for who in self.fighters if who.is_fighting]))
        self.is_decided = len(self.teams) < 2 or (
            self.objective is not None and not self.objective.cards_left
        )

    def set_wounds(self, who: Fighter, wounds: tuple[str, ...]) -> None:
        arms, legs = self.settings.arms, self.settings.legs
        who.wounds = wounds
        who.has_no_arms = bool(wounds) and set(wounds).issuperset(arms)
        who.is_hobbled = not set(wounds).isdisjoint(legs)
        who.has_no_legs = who.is_hobbled and set(wounds).issuperset(legs)

    def figure_of(self, who: Fighter) -> Target:
        """The silhouette, and any overlay, that is laid out when they are shot at."""
        pose = who.pose or self.map.poses.get(who.zone)
        return self.settings.figure(pose, who.behind or self.scenery.get(who.zone))

    def is_at_work(self, who: Fighter) -> bool:
        """Whether a feat of theirs would count towards the objective."""
        job = self.objective
        if job is None or (who.team, who.zone) != (job.team, job.zone) or who.is_grappling:
            return False
        friends, enemies = self.company(who, job.zone)
        return friends >= enemies

    def company(self, who: Fighter, zone: str) -> tuple[int, int]:
        """How many of their friends are fighting in a zone, and how many of their enemies."""
        teams = [one.team for one in self.fighters if one.zone == zone and one.is_fighting and one is not who]
        friends = teams.count(who.team)
        return friends, len(teams) - friends

    def enemies(self, who: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.team != who.team and other.is_fighting]

    def targets(self, who: Fighter, zone: str, effects: fx.Effects) -> list[Fighter]:
        """Everyone that they could use these effects on, from that zone."""
        return [
            other
            for other in self.fighters
            if other.team != who.team and not self.why_not_target(who, zone, effects, other)
        ]

    def cornered(self, who: Fighter, zone: str) -> list[Fighter]:
        if (named := self.marshal.cornered) is not None:
            return [other for other in self.enemies(who) if other in named]
        return [other for other in self.enemies(who) if other.zone in self.map.sight[zone]]

    def why_not_move(self, act: Declaration, cards_in_hand: int) -> str | None:
        who = act.who
        if who.holds or (who.held_by and fx.BREAK_FREE not in act.effects) or fx.GRAPPLE in act.effects:
            return "no moving in a grapple"
        if who.is_hobbled:
            if who.has_no_legs:
                return "no legs"
            if not act.has_paid_to_move and cards_in_hand < self.settings.hobbled_cost:
                return "no card to move"
        return None

    def why_not_use(self, who: Fighter, zone: str, use: Use) -> str | None:
        effects = use.effects
        if fx.SHOOT in effects:
            return self.why_not_shoot(who) or self._without_target(who, zone, use, "nobody in sight")
        if fx.TAKE_COVER in effects and zone not in self.cover:
            return "no cover here"
        if fx.FEAT in effects and not self.marshal.allows:
            return "the marshal says no"
        if fx.FETCH_GUN in effects and not who.is_disarmed:
            return "has a gun"
        if fx.DEMAND in effects and not self.cornered(who, zone):
            return "nobody cornered"
        if fx.BREAK_FREE in effects and not who.held_by:
            return "not held"
        if fx.GRAPPLE in effects and who.holds:
            return "hands full"
        return self._without_target(who, zone, use, "nobody in reach") if use.is_blow else None

    def why_not_target(self, who: Fighter, zone: str, effects: fx.Effects, target: Fighter) -> str | None:
        if target.team == who.team:
            return "not an enemy"
        if not target.is_fighting:
            return "target is out"
        if fx.BREAK_FREE in effects and target not in who.held_by:
            return "not the holder"
        if fx.SHOOT in effects or fx.AT_RANGE in effects:
            in_sight = target.zone in self.map.sight[zone] or fx.IGNORE_SIGHT in effects
            return None if in_sight else "out of sight"
        return None if target.zone == zone else "out of reach"

    def _without_target(self, who: Fighter, zone: str, use: Use, reason: str) -> str | None:
        for other in self.fighters:
            if other.team != who.team and not self.why_not_target(who, zone, use.effects, other):
                return None
        return reason

    def why_not_shoot(self, who: Fighter) -> str | None:
        if who.holds or who.held_by:
            return "no shooting in a grapple"
        if who.is_disarmed:
            return "no gun"
        if who.has_no_arms:
            return "no arms"
        return "no ammo" if who.ammo < self.settings.shot_cost else None


@dataclass(slots=True)
class FighterView:
    """All that one player can see. It leads to nobody else's cards, and not to the deck."""

    me: Fighter
    hand: Sequence[Card]
    situation: Situation
    act: Declaration | None = None
    """What they are declaring, or what is being done to them."""
    target: Fighter | None = None
    offers: Mapping[Cards, Sequence[Technique]] | None = None
    """The techniques that their cards could make."""
    part: str = ""
    """Where they have been hit."""

    def summary(self) -> dict[str, dict[str, object]]:
        """For `rulepress play`."""
        situation, zone = self.situation, self.me.zone
        near = [other for other, moves in situation.map.steps[zone].items() if moves == 1]
        shown: dict[str, dict[str, object]] = {
            "Your cards": {"hand": Cards(self.hand), "River": Cards(situation.river)},
            "Your zone": {
                "next to": near,
                "sees": [other for other in situation.map.zones if other in situation.map.sight[zone]],
                "cover": zone in situation.cover,
            },
        }
        for who in situation.fighters:
            harm = {"wounds": who.wounds, "grazes": who.grazes, "disarmed": who.is_disarmed}
            states = {**harm, "in cover": who.cover is not None, "grappling": who.is_grappling}
            sheet = {"team": who.team, "zone": who.zone, "grit": who.grit, "ammo": who.ammo}
            sheet |= {label: state for label, state in states.items() if state}
            shown[who.name] = sheet if who.is_fighting else {"is": who.status}
        return shown
