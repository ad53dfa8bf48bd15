"""A fight in progress: it asks the players, and writes down what becomes of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ...components.cards import Card, Cards, holds
from ...runtime.choices import Choice
from ...runtime.scene import Scene
from ...runtime.trace import NOBODY, Side, written
from ...source.entries import YES_OR_NO, Entry, read_flag, read_word
from ...source.normalise import folded
from .dealer import Dealer
from .fighters import FIGHTING, Cover, Fighter
from .maps import Map
from .street import Act, Street, View
from .terms import Terms

T = TypeVar("T")
WhyNot = Callable[[T], str | None]
NO_CARDS = Cards()


def allowed(answer: object) -> None:
    """For a choice whose every answer is legal."""


class Fight:
    def __init__(self, scene: Scene, terms: Terms, ground: Map) -> None:
        self.scene, self.terms = scene, terms
        self.dealer = Dealer(scene, terms.river_size)
        self.street = Street(terms, ground, self.dealer.river)
        self.round = 0
        self.dealt_last: Fighter | None = None
        self.face_down: dict[Fighter, Cards] = {}
        """The cards of those who have yet to act this turn."""
        self.is_mid_turn = False
        self.tallies: Counter[tuple[str, str]] = Counter()
        """By what is counted, and for which technique, if any."""

    @property
    def fighters(self) -> list[Fighter]:
        return self.street.fighters

    def named(self, entry: Entry) -> Fighter:
        by_name = {who.name: who for who in self.fighters}
        return by_name[read_word(entry, by_name, "character")]

    def value(self, card: Card) -> int:
        return self.scene.book.deck.value(card)

    def view(self, who: Fighter, act: Act | None = None, **seen: Any) -> View:
        return View(who, self.dealer.hands[who], self.street, act, **seen)

    def ask(
        self,
        name: str,
        view: View,
        answers: Iterable[T],
        read: Callable[[Entry], T],
        why_not: WhyNot[T] = allowed,
        default: T | None = None,
        write: Callable[[T], Any] = str,
    ) -> T:
        """`why_not` alone decides what is listed as legal, and what is refused."""
        side = view.me.name

        def checked(answer: T, at: object = None) -> T:
            if reason := why_not(answer):
                shown = answer if isinstance(answer, Cards) else written(answer)
                raise self.scene.book.refusal(reason, side, at, answer=shown)
            return answer

        def legal() -> list[T]:
            return [answer for answer in answers if not why_not(answer)]

        choice = Choice(name, side, legal, lambda entry: checked(read(entry), entry), view, default, write)
        return checked(self.scene.choose(choice))

    def ask_whether(self, name: str, view: View, why_not: str | None = None) -> bool:
        return self.ask(
            name, view, (False, True), read_flag, lambda yes: why_not if yes else None, False, written
        )

    def ask_for_cards(
        self,
        name: str,
        view: View,
        answers: Sequence[Cards],
        why_not: WhyNot[Cards],
        default: Cards | None = None,
    ) -> Cards:
        """Cards from the player's hand, which are laid on the table. `no` is none."""
        who = view.me

        def read(entry: Entry) -> Cards:
            if isinstance(entry, str) and YES_OR_NO.get(folded(entry)) is False:
                return NO_CARDS
            cards = self.dealer.read_cards(who, entry)
            if not holds(view.hand, cards):
                raise self.scene.book.refusal("not in hand", who.name, entry, answer=cards)
            return cards

        cards = self.ask(name, view, answers, read, why_not, default, lambda cards: str(cards or "no"))
        if cards:
            self.dealer.lay_down(who, cards)
            self.note_hand(who)
        return cards

    def say(self, key: str, who: Fighter | None = None, **values: Any) -> None:
        if self.scene.narrated:
            named = {name: Side(v.name) if isinstance(v, Fighter) else v for name, v in values.items()}
            self.scene.say(key, who.name if who else "", **named)

    def note(self, who: Fighter, *names: str) -> None:
        for name in names:
            self.scene.note(name, getattr(who, name), who.name)

    def note_hand(self, who: Fighter) -> None:
        self.scene.note("hand", Cards(self.dealer.hands[who]), who.name)

    def note_holds(self, who: Fighter) -> None:
        self.scene.note("holds", Side(who.holds.name) if who.holds else NOBODY, who.name)

    def change_grit(self, who: Fighter, by: int) -> int:
        """Returns how much it really changed by."""
        before = who.grit
        who.grit = max(0, min(self.terms.most_grit, before + by))
        self.note(who, "grit")
        return abs(who.grit - before)

    def set_cover(self, who: Fighter, cover: Cover | None) -> None:
        """Nobody has more than one card of cover."""
        if who.cover:
            self.dealer.discards.append(who.cover.card)
        who.cover = cover
        self.scene.note("cover", Cards([cover.card] if cover else []), who.name)

    def take_cover(self, who: Fighter, card: Card) -> None:
        self.dealer.on_table.remove(card)
        self.set_cover(who, Cover(card))

    def put_out(self, who: Fighter, status: str) -> None:
        if who.status == FIGHTING:
            who.status = status
            self.note(who, "status")
            self.dealer.throw_in(who)
            self.set_cover(who, None)
            self.say(status, who)
