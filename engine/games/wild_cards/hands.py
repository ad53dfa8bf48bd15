"""The shared deck, and the hands that are played from it."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from ... import UNSEEN, Card, Cards, Choice, Entry, Scene, card_words, deal_named, parse_card, take
from .characters import Character
from .plays import PlayRule, uses_laid_cards

_THE_DEALER = ""


class Play(Struct, frozen=True):
    cards: Cards
    total: int
    is_automatic: bool

    @property
    def strength(self) -> tuple[bool, int]:
        """An Ace or Joker beats any play without one; between two of a kind, the totals decide."""
        return self.is_automatic, self.total


class HandView(Struct, frozen=True):
    """What a player can see while choosing."""

    hand: Cards
    scores: dict[str, int]
    difficulty: int | None = None
    against: Play | None = None
    """The other side's play, if it lies face up."""
    characters: Sequence[Character] = ()
    suit: str = ""
    """The suit being played, once that is settled."""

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


def _owner(who: Character) -> str:
    return _THE_DEALER if who.is_enemy else who.name


def _named_cards(entry: Entry) -> list[str]:
    return [words for words in card_words(entry) if words != "nothing"]


def _as_script(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


class Hands:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.book = scene, scene.book
        self.size = scene.book.number("hand size", least=1)
        self._asks_to_lay_down = uses_laid_cards(scene.book)
        self.pile = list(scene.book.deck.cards)
        self.characters: Sequence[Character] = ()
        self.discards: list[Card] = []
        self.held: dict[str, list[Card]] = {}
        self.laid_down: dict[str, Cards] = {}
        """Cards that lie face up, but still count as part of their owner's hand."""
        self.on_table: list[tuple[Character, Play]] = []

    def of(self, who: Character) -> list[Card]:
        """A character's hand, which is dealt the first time that it is needed."""
        owner = _owner(who)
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
        hand = self.of(who)
        if is_stuck := self.is_stuck(who, suit):
            self.scene.say("has none", who.name, suit=suit)
            if self.redeals_when_stuck:
                self.discards += hand
                hand.clear()
                self.laid_down.pop(_owner(who), None)
                self.scene.say("new hand", who.name, cards=self._fill(who, "draws"))
                is_stuck = self.is_stuck(who, suit)
        view = HandView(Cards(hand), who.scores, difficulty, against, self.characters, suit)
        if self._asks_to_lay_down:
            self._lay_down(who, view)
        cards = self.scene.choose(
            Choice(
                "plays",
                who.name,
                lambda: self._rule_for(who, suit).plays(hand),
                lambda entry: self._read_play(who, suit, entry),
                view,
                default=Cards() if is_stuck else None,
                write=_as_script,
                is_list=True,
            )
        )
        for card in cards:
            take(hand, card)
        if laid := self.laid_down.get(_owner(who)):
            self.laid_down[_owner(who)] = Cards(card for card in laid if card in hand)
        steps = self.scene.call("card play", "play", who.name, cards=cards)
        return Play(cards, steps["total"], steps["automatic"])

    @property
    def redeals_when_stuck(self) -> bool:
        return self.book.option("empty suit", "play nothing", "new hand") == "new hand"

    def is_stuck(self, who: Character, suit: str) -> bool:
        hand = self.of(who)
        return UNSEEN not in hand and not self._rule_for(who, suit).has_a_play(hand)

    def _rule_for(self, who: Character, suit: str) -> PlayRule:
        return PlayRule(self.book, suit, who.score(suit), self.laid_down.get(_owner(who), ()))

    def _lay_down(self, who: Character, view: HandView) -> None:
        """Lets a side lay down one poker hand, in place of any that it laid down before."""
        ladder, before = self.book.ladder, self.laid_down.get(_owner(who), Cards())

        def legal() -> list[Cards]:
            ways = (cards for name in ladder.held(view.hand) for cards in ladder.ways(name, view.hand))
            return list(dict.fromkeys([before, *(cards for cards in ways if len(cards) > 1)]))

        def read(entry: Entry) -> Cards:
            named = _named_cards(entry)
            cards = Cards(map(parse_card, named))
            is_a_hand = len(cards) > 1 and any(ladder.makes(name, cards) for name in ladder.rungs)
            if cards and cards != before and not is_a_hand:
                raise self.book.refusal("not a poker hand", who.name, entry)
            self._find_in_hand(who, named)
            return cards

        choice = Choice("lays down", who.name, legal, read, view, before, _as_script, is_list=True)
        cards = self.laid_down[_owner(who)] = self.scene.choose(choice)
        self.scene.note("laid_down", cards, who.name)
        if cards and cards != before:
            self.scene.say("lays down", who.name, cards=cards)

    def _read_play(self, who: Character, suit: str, entry: Entry) -> Cards:
        named = _named_cards(entry)
        cards = Cards(map(parse_card, named))
        if len(cards) > who.score(suit):
            raise self.book.refusal("over the limit", who.name, entry, suit=suit, score=who.score(suit))
        playable = self._rule_for(who, suit).playable(cards) if cards else cards
        for words, card in zip(named, cards, strict=True):
            if card not in playable:
                raise self.book.refusal("wrong suit", who.name, words, card=card, suit=suit)
        self._find_in_hand(who, named)
        return cards

    def _find_in_hand(self, who: Character, named: list[str]) -> None:
        """An example need not list a hand: a card that it names turns out to be one of those unseen."""
        hand = self.of(who)
        left, unseen = list(hand), []
        for words in named:
            if take(left, card := parse_card(words)):
                continue
            if not take(left, UNSEEN):
                raise self.book.refusal("not in hand", who.name, words, card=card)
            unseen.append(words)
        for words in unseen:
            hand[hand.index(UNSEEN)] = deal_named(self.pile, words)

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
