"""The state of a duel, and the methods that ask a duelist to choose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ... import (
    NOBODY,
    Card,
    Cards,
    Choice,
    Entry,
    RuleError,
    Scene,
    read_flag,
    read_number,
    read_word,
    written,
)
from .duelists import Duelist, introduce
from .settings import DuelSettings

ON_THE_DRAW, IN_THE_GUNFIGHT, BOTH_FALL, STALEMATE = ENDINGS = (
    "won on the draw",
    "won in the gunfight",
    "both fall",
    "stalemate",
)
_NO_CARDS = Cards()


def _no_or_yes() -> tuple[bool, bool]:
    return False, True


class DuelistView(NamedTuple):
    """What one player can see."""

    me: Duelist
    hole: Cards
    board: Cards
    foes: Sequence[Duelist]
    short_by: int = 0
    """When a benny is on offer: the wounds not yet soaked, or else 1 for a roll that fails or loses."""

    def summary(self) -> dict[str, dict[str, object]]:
        """For `rulepress play`."""
        shown: dict[str, dict[str, object]] = {"Your cards": {"hole": self.hole, "board": self.board}}
        for who in (self.me, *self.foes):
            shown[who.name] = {
                "wounds": f"{who.wounds} of {who.falls_at}",
                "bennies": who.bennies,
                "bullets": who.bullets,
                "Shaken": who.is_shaken,
                **who.dice,
            }
        return shown


class DuelState:
    """The duelists and the cards. It is kept in `scene.state` from one beat of an example to the next."""

    def __init__(self, scene: Scene, settings: DuelSettings) -> None:
        self.scene, self.book, self.settings = scene, scene.book, settings
        self.duelists: list[Duelist] = []
        """In the order in which they declare."""
        self.pile = list(scene.book.deck.cards)
        self.holes: dict[str, Cards] = {}
        self.board = Cards()
        self.rounds = 0
        self.needs_shuffling = True
        """Whether the deck must be shuffled before the next initiative cards are dealt."""
        self.is_over = False

    @classmethod
    def of(cls, scene: Scene, settings: DuelSettings) -> DuelState:
        """The state that the earlier beats left, with any duelists that this beat adds."""
        duel: DuelState = scene.state.get("duel") or cls(scene, settings)
        scene.state["duel"] = duel
        known = {who.name for who in duel.duelists}
        duel.duelists += [
            introduce(scene, settings, name) for name in scene.given.sides() if name not in known
        ]
        if (fought := scene.given.get("rounds")) is not None:
            duel.rounds = max(0, read_number(fought))
        if duel.is_over:
            raise scene.book.refusal("already over", at=scene.given.written)
        return duel

    def need(self, count: int) -> None:
        if len(self.duelists) < count:
            hint = "name each one under `given`, as in --given Kid.shooting=d8"
            raise RuleError(f"this rule needs {count} or more duelists", self.scene.given.written, hint)

    def standing(self) -> list[Duelist]:
        return [who for who in self.duelists if who.wounds < who.falls_at]

    def foes(self, me: Duelist) -> list[Duelist]:
        return [who for who in self.duelists if who is not me and who.wounds < who.falls_at]

    def goes_first(self, who: Duelist) -> None:
        seat = self.duelists.index(who)
        self.duelists = self.duelists[seat:] + self.duelists[:seat]

    def settle(self, *, is_late: bool = False) -> None:
        """Notes how the fight ended, if it has. `is_late` says that no more rounds will be played."""
        scene, standing = self.scene, self.standing()
        if len(standing) > 1 and not is_late:
            return
        self.is_over = True
        winner = standing[0].name if len(standing) == 1 else NOBODY
        won = IN_THE_GUNFIGHT if self.rounds else ON_THE_DRAW
        ending = STALEMATE if len(standing) > 1 else won if standing else BOTH_FALL
        scene.note("rounds", self.rounds)
        scene.note("winner", winner)
        scene.trace.stalled = ending == STALEMATE
        scene.note("ending", ending)
        scene.say("wins" if ending == won else ending, winner=winner, rounds=self.rounds)

    def view(self, me: Duelist, short_by: int = 0) -> DuelistView:
        return DuelistView(me, self.holes.get(me.name, _NO_CARDS), self.board, self.foes(me), short_by)

    def pick(self, who: Duelist, name: str, answers: Sequence[str], default: str | None = None) -> str:
        """A choice between words, all of them allowed."""

        def read(entry: Entry) -> str:
            return read_word(entry, answers, name)

        return self.scene.choose(Choice(name, who.name, lambda: answers, read, self.view(who), default))

    def agrees(self, who: Duelist, name: str, *, default: bool, short_by: int = 0) -> bool:
        """A yes or a no."""
        view = self.view(who, short_by)
        return self.scene.choose(Choice(name, who.name, _no_or_yes, read_flag, view, default, written))

    def spends_benny(self, who: Duelist, name: str, short_by: int = 0) -> bool:
        if not who.bennies:
            self._refuse_a_benny(who, name)
            return False
        if not self.agrees(who, name, default=False, short_by=short_by):
            return False
        who.bennies -= 1
        self.scene.note("bennies", who.bennies, who.name)
        self.scene.say("spends a benny", who.name)
        return True

    def _refuse_a_benny(self, who: Duelist, name: str) -> None:
        """Whoever has none is not asked, but an example may still answer for them."""
        if self.scene.given.get(name, who.name) is None:
            return

        def read(entry: Entry) -> bool:
            if read_flag(entry):
                raise self.book.refusal("no bennies", who.name, entry)
            return False

        self.scene.choose(Choice(name, who.name, lambda: (False,), read, self.view(who), False, written))

    def aim(self, who: Duelist) -> Duelist:
        """Asks for a target. With only one foe left, that foe is the target and nothing is asked."""
        standing = self.foes(who)
        if len(standing) == 1:
            return standing[0]
        foes = {str(foe.name): foe for foe in standing}

        def read(entry: Entry) -> str:
            name = read_word(entry, (str(other.name) for other in self.duelists), "duelist")
            if name not in foes:
                raise self.book.refusal("not a foe", who.name, entry, target=name)
            return name

        target = foes[self.scene.choose(Choice("target", who.name, lambda: list(foes), read, self.view(who)))]
        self.scene.note("target", target.name, who.name)
        self.scene.say("aims", who.name, target=target.name)
        return target

    def deal(self, who: Duelist, count: int) -> Cards:
        """Deals hole cards. An example need not say which cards they are."""
        cards: list[Card] = self.scene.draw("hole", self.pile, count, who.name, unseen=True)
        hole = self.holes[who.name] = Cards((*self.holes.get(who.name, ()), *cards))
        self.scene.note("hole", hole, who.name)
        return Cards(cards)
