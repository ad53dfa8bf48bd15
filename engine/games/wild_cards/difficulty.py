"""Rolls and plays that cause no wounds: against a difficulty, and for initiative."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ... import TIES_IN_A_ROW, Rule, Rulebook, Scene, Side, read_suit, value_entry
from .characters import Character
from .encounter import Encounter


class DifficultyRoll(Rule):
    """One side against the Dealer's `difficulty`."""

    result = "outcome"

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return {"outcome": ("success", "failure")}

    def is_input(self, name: str) -> bool:
        return name == "difficulty"

    def play(self, scene: Scene) -> None:
        encounter = Encounter(scene)
        (who,) = encounter.take_part(1, 1)
        difficulty = scene.given.number("difficulty")
        scene.note("difficulty", difficulty)
        suit = encounter.suit_of(who)
        if encounter.hands:
            play = encounter.hands.play(who, suit, difficulty)
            encounter.hands.reveal(who, play, totals_count=not play.is_automatic)
            total, automatic = play.total, play.is_automatic
        else:
            total, automatic = _roll(scene, who, suit), False
        verdict = scene.call("verdict", "verdict", total=total, difficulty=difficulty, automatic=automatic)
        scene.note("outcome", "success" if verdict["succeeds"] else "failure")
        scene.say(
            "succeeds outright" if automatic else "succeeds" if verdict["succeeds"] else "fails", who.name
        )
        encounter.refill()


def _roll(scene: Scene, who: Character, suit: str) -> int:
    dice = scene.call("suit roll", "dice", who.name, score=who.score(suit))["dice"]
    scene.note("dice", dice, who.name)
    scene.note("total", dice.total, who.name)
    scene.say("rolls", who.name, dice=dice, total=dice.total)
    return int(dice.total)


class Initiative(Rule):
    """Puts any number of sides in order."""

    result = "first"

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.suit = read_suit(value_entry(book, "initiative suit"))

    def play(self, scene: Scene) -> None:
        encounter = Encounter(scene, self.suit)
        suits = [(who, encounter.suit_of(who)) for who in encounter.take_part(2)]
        order = tuple(Side(who.name) for who in self._in_order(encounter, suits))
        scene.note("order", order)
        scene.note("first", order[0])
        scene.say("order", order=", then ".join(order))

    def _in_order(self, encounter: Encounter, suits: list[tuple[Character, str]]) -> list[Character]:
        """Only those who tie go again, and only for the places that they share."""
        for _ in range(TIES_IN_A_ROW if len(suits) > 1 else 0):
            if encounter.hands:
                plays = encounter.play_and_show(encounter.hands, suits)
                encounter.refill()
                strengths = [play.strength for play in plays]
                if not any(play.cards for play in plays):
                    break
            else:
                strengths = [(False, _roll(encounter.scene, who, suit)) for who, suit in suits]
            places = sorted(set(strengths), reverse=True)
            groups = [
                [s for s, own in zip(suits, strengths, strict=True) if own == place] for place in places
            ]
            for tied in (group for group in groups if len(group) > 1):
                encounter.scene.say("go again", tied=tuple(who.name for who, _ in tied))
            if len(groups) > 1:
                return [who for group in groups for who in self._in_order(encounter, group)]
        return [who for who, _ in suits]
