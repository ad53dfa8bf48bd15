"""The shared deck, and the hands that are played from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ... import UNSEEN, Card, Cards, Choice, Entry, Scene, card_words, deal_named, parse_card, take
from .characters import Character

_THE_DEALER = ""


@dataclass(frozen=True)
class Play:
    cards: Cards
    total: int
    is_automatic: bool

    @property
    def strength(self) -> tuple[bool, int]:
        """An Ace or Joker beats any play without one; between two of a kind, the totals decide."""
        return self.is_automatic, self.total


@dataclass(frozen=True)
class HandView:
    """What a player can see while choosing."""

    hand: Cards
    scores: dict[str, int]
    difficulty: int | None = None
    against: Play | None = None
    """The other side's play, if it lies face up."""
    characters: Sequence[Character] = ()

    def summary(self) -> dict[str, dict[str, object]]:
        """For `rulepress play`."""
        to_beat = self.against.cards if self.against else self.difficulty
        cards: dict[str, object] = {"hand": self.hand or None, "to beat": to_beat}
        shown = {"Your cards": cards}
        for who in self.characters:
            shown[who.name] = {"wounds left": who.wounds, **who.scores}
        return {
            heading: {label: value for label, value in values.items() if value is not None}
            for heading, values in shown.items()
        }


def can_play(card: Card, suit: str) -> bool:
    return card.is_joker or card.suit == suit


class Hands:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.book = scene, scene.book
        self.size = scene.book.number("hand size", least=1)
        self.pile = list(scene.book.deck.cards)
        self.characters: Sequence[Character] = ()
        self.discards: list[Card] = []
        self.held: dict[str, list[Card]] = {}
        self.on_table: list[tuple[Character, Play]] = []

    def of(self, who: Character) -> list[Card]:
        """A character's hand, which is dealt the first time that it is needed."""
        owner = _THE_DEALER if who.is_enemy else who.name
        if owner not in self.held:
            most = len(self.book.deck.cards) // self.size
            if len(self.held) == most:
                raise self.book.refusal("too many hands", who.name, most=most)
            self.held[owner] = []
            self._fill(who, "hand")
        return self.held[owner]

    def play(
        self, who: Character, suit: str, difficulty: int | None = None, against: Play | None = None
    ) -> Play:
        """Takes a side's cards from its hand. `reveal` turns them up."""
        hand, limit = self.of(who), who.score(suit)
        if self.is_stuck(who, suit):
            self.scene.say("has none", who.name, suit=suit)
            if self.redeals_when_stuck:
                self.discards += hand
                hand.clear()
                self.scene.say("new hand", who.name, cards=self._fill(who, "draws"))

        def legal() -> list[Cards]:
            playable = [card for card in hand if can_play(card, suit)]
            counts = range(min(limit, len(playable)) + 1)
            return [Cards(cards) for count in counts for cards in combinations(playable, count)]

        cards = self.scene.choose(
            Choice(
                "plays",
                who.name,
                legal,
                lambda entry: self._read_play(who, suit, entry),
                HandView(Cards(hand), who.scores, difficulty, against, self.characters),
                default=Cards() if self.is_stuck(who, suit) else None,
                write=lambda cards: [str(card) for card in cards],
                is_list=True,
            )
        )
        for card in cards:
            take(hand, card)
        steps = self.scene.call("card play", "play", who.name, cards=cards)
        return Play(cards, steps["total"], steps["automatic"])

    @property
    def redeals_when_stuck(self) -> bool:
        return self.book.option("empty suit", "play nothing", "new hand") == "new hand"

    def is_stuck(self, who: Character, suit: str) -> bool:
        return not any(card is UNSEEN or can_play(card, suit) for card in self.of(who))

    def _read_play(self, who: Character, suit: str, entry: Entry) -> Cards:
        named = [words for words in card_words(entry) if words != "nothing"]
        cards = Cards(map(parse_card, named))
        if len(cards) > who.score(suit):
            raise self.book.refusal("over the limit", who.name, entry, suit=suit, score=who.score(suit))
        left = list(self.of(who))
        unseen = []
        for words, card in zip(named, cards, strict=True):
            if not can_play(card, suit):
                raise self.book.refusal("wrong suit", who.name, words, card=card, suit=suit)
            if take(left, card):
                continue
            if not take(left, UNSEEN):
                raise self.book.refusal("not in hand", who.name, words, card=card)
            unseen.append(words)
        # An example need not list a hand: a card that it plays turns out to be one of those unnamed.
        hand = self.of(who)
        for words in unseen:
            hand[hand.index(UNSEEN)] = deal_named(self.pile, words)
        return cards

    def reveal(self, who: Character, play: Play, *, totals_count: bool) -> None:
        scene = self.scene
        self.on_table.append((who, play))
        scene.note("cards", play.cards, who.name)
        scene.note("total", play.total, who.name)
        scene.note("automatic", play.is_automatic, who.name)
        if not play.cards:
            scene.say("plays nothing", who.name, total=play.total)
            return
        scene.show(play.cards, who.name)
        adds_up = totals_count and (len(play.cards) > 1 or play.is_automatic)
        scene.say("plays a total" if adds_up else "plays", who.name, cards=play.cards, total=play.total)

    def finish(self) -> None:
        """The cards on the table are discarded, and only then is each hand filled again."""
        plays, self.on_table = self.on_table, []
        self.discards += [card for _, play in plays for card in play.cards]
        for who, _ in plays:
            if drawn := self._fill(who, "draws"):
                self.scene.note("drawn", drawn, who.name)
                if not who.is_out:
                    self.scene.say("refills", who.name, count=len(drawn), size=self.size)

    def _fill(self, who: Character, step: str) -> Cards:
        hand, before = self.of(who), len(self.of(who))
        while len(hand) < self.size and (self.pile or self.discards):
            if not self.pile:
                self.pile, self.discards = self.discards, []
                self.scene.say("reshuffles")
            count = min(self.size - len(hand), len(self.pile))
            hand += self.scene.draw(step, self.pile, count, who.name, unseen=True)
        self.scene.note("hand", Cards(hand), who.name)
        if step == "hand" and UNSEEN not in hand:
            self.scene.show(Cards(hand), who.name, str(self.book.sentence("hand caption")))
        return Cards(hand[before:])
