"""A fight in progress, with the methods that ask players to choose and record what happens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ... import (
    NOBODY,
    Card,
    Cards,
    Choice,
    Entry,
    Refused,
    Scene,
    Side,
    folded,
    read_flag,
    read_word,
    take,
    written,
)
from .fighters import Fighter, TakenCover
from .maps import Map
from .piles import Piles
from .settings import FightSettings
from .situation import Declaration, FighterView, Situation
from .techniques import Technique

T = TypeVar("T")
WhyNot = Callable[[T], str | None]
NO_CARDS = Cards()
NO_CARD_WORDS = ("no", "false", "off")
"""What an example writes where it could have named cards."""


def allowed(answer: object) -> None:
    """For a choice whose every answer is legal."""


class Fight:
    """All the state of one fight, hidden cards included. It is kept in `scene.state` between beats."""

    def __init__(self, scene: Scene, settings: FightSettings, zone_map: Map) -> None:
        self.scene, self.settings = scene, settings
        self.piles = Piles(scene, settings.river_size)
        self.situation = Situation(settings, zone_map, self.piles.river)
        self.fighters = self.situation.fighters
        self.value = settings.value
        self.round = 0
        self.dealt_last: Fighter | None = None
        self.face_down: dict[Fighter, Cards] = {}
        """The cards of those who have yet to act this turn."""
        self.made: dict[Fighter, Sequence[Technique]] = {}
        """The techniques that the cards which each last laid down could be used for."""
        self.is_mid_turn = False
        self.tallies: Counter[tuple[str, str]] = Counter()
        """Counts for a simulation, keyed by the name of the count and a technique (or "")."""

    def named(self, entry: Entry) -> Fighter:
        by_name = {who.name: who for who in self.fighters}
        return by_name[read_word(entry, by_name, "character")]

    def view(self, who: Fighter, act: Declaration | None = None, **seen: Any) -> FighterView:
        return FighterView(who, self.piles.hands[who], self.situation, act, **seen)

    def ask(
        self,
        name: str,
        view: FighterView,
        answers: Iterable[T],
        read: Callable[[Entry], T],
        why_not: WhyNot[T] = allowed,
        default: T | None = None,
        write: Callable[[T], Any] = str,
    ) -> T:
        """Asks a player to choose. An answer is legal if `why_not` gives no reason against it."""
        side = view.me.name

        def legal() -> list[T]:
            return [answer for answer in answers if not why_not(answer)]

        def read_legal(entry: Entry) -> T:
            if reason := why_not(answer := read(entry)):
                raise self._refusal(reason, side, answer, entry)
            return answer

        answer = self.scene.choose(Choice(name, side, legal, read_legal, view, default, write))
        if reason := why_not(answer):
            raise self._refusal(reason, side, answer)
        return answer

    def _refusal(self, reason: str, side: str, answer: object, at: object = None) -> Refused:
        shown = answer if isinstance(answer, Cards) else written(answer)
        return self.scene.book.refusal(reason, side, at, answer=shown)

    def ask_whether(self, name: str, view: FighterView, why_not: str | None = None) -> bool:
        if why_not and self.scene.skip_choice(name, view.me.name, "no"):
            return False
        return self.ask(
            name, view, (False, True), read_flag, lambda yes: why_not if yes else None, False, written
        )

    def ask_for_cards(
        self,
        name: str,
        view: FighterView,
        answers: Iterable[Cards],
        why_not: WhyNot[Cards],
        default: Cards | None = None,
    ) -> Cards:
        """Cards from the player's hand, which are laid on the table. `no` is none."""
        who = view.me

        def read(entry: Entry) -> Cards:
            if isinstance(entry, str) and folded(entry) in NO_CARD_WORDS:
                return NO_CARDS
            cards = self.piles.read_cards(who, entry)
            left = list(view.hand)
            if not all(take(left, card) for card in cards):
                raise self.scene.book.refusal("not in hand", who.name, entry, answer=cards)
            return cards

        cards = self.ask(name, view, answers, read, why_not, default, lambda cards: str(cards or "no"))
        if cards:
            self.lay_down(who, cards)
        return cards

    def lay_down(self, who: Fighter, cards: Cards) -> None:
        self.piles.lay_down(who, cards)
        self.note_hand(who)

    def say(self, key: str, who: Fighter | None = None, **values: Any) -> None:
        if self.scene.narrated:
            named = {name: Side(v.name) if isinstance(v, Fighter) else v for name, v in values.items()}
            self.scene.say(key, who.name if who else "", **named)

    def note(self, who: Fighter, *names: str) -> None:
        for name in names:
            self.scene.note(name, getattr(who, name), who.name)

    def note_hand(self, who: Fighter) -> None:
        self.scene.note("hand", Cards(self.piles.hands[who]), who.name)

    def note_holds(self, who: Fighter) -> None:
        self.scene.note("holds", Side(who.holds.name) if who.holds else NOBODY, who.name)

    def change_grit(self, who: Fighter, by: int) -> int:
        """Returns how much it really changed by."""
        before = who.grit
        who.grit = max(0, min(who.most_grit, before + by))
        self.note(who, "grit")
        return abs(who.grit - before)

    def set_cover(self, who: Fighter, cover: TakenCover | None) -> None:
        """Replaces a fighter's cover, and discards the old card."""
        if who.cover:
            self.piles.discards.append(who.cover.card)
        who.cover = cover
        self.scene.note("cover", Cards([cover.card] if cover else []), who.name)

    def take_cover(self, who: Fighter, card: Card) -> None:
        self.piles.on_table.remove(card)
        self.set_cover(who, TakenCover(card))

    def put_out(self, who: Fighter, status: str) -> None:
        if who.is_fighting:
            who.status, who.is_fighting = status, False
            self.situation.recount()
            self.note(who, "status")
            self.piles.discard_hand(who)
            self.set_cover(who, None)
            self.say(status, who)
