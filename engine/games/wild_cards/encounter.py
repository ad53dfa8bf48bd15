"""What every rule shares: the characters, the use of dice or cards, and each side's suit."""

from __future__ import annotations

from functools import partial

from ... import Cards, Choice, Entry, RuleError, Scene, read_list, read_suit, read_word
from .characters import Character, characters_in, is_set
from .hands import Hands, HandView, Play

DICE, CARDS = "dice", "cards"


class Encounter:
    """Made at the start of each beat, from its givens and what the earlier beats left."""

    def __init__(self, scene: Scene, usual_suit: str | None = None) -> None:
        self.scene, self.book = scene, scene.book
        self.characters = characters_in(scene)
        called = scene.given.get("suit")
        self.called = usual_suit if called is None else read_suit(called)
        self.dealer_agrees = is_set(scene, "dealer agrees")
        listed = scene.given.get("suits")
        self.open_suits = [] if listed is None else [read_suit(suit) for suit in read_list(listed)]
        """The suits that each side may pick from, if the Dealer has named several."""
        self.hands: Hands | None = None
        if self._method() == CARDS:
            self.hands = scene.state["hands"] = scene.state.get("hands") or Hands(scene)
            self.hands.characters = self.characters
            self.refill()  # A refusal may have cut the last beat short.

    def _method(self) -> str:
        """Dice or cards: the given `method`, or else whichever the example scripts. It cannot change."""
        given = self.scene.given
        stated = given.get("method")
        scripts = {DICE: ("dice",), CARDS: ("plays", "hand")}
        keys = {key for side in given.sides() for key in given.written[side]}
        used = [method for method, steps in scripts.items() if keys.intersection(steps)]
        asked = used if stated is None else [read_word(stated, scripts, "method"), *used]
        method: str = self.scene.state.setdefault("method", asked[0] if asked else DICE)
        if any(other != method for other in asked):
            raise self.book.refusal("one method", at=stated or given.written)
        return method

    def take_part(self, least: int, most: int | None = None) -> list[Character]:
        """The first `most` characters, who must be at least `least` and still in the fight."""
        if len(self.characters) < least:
            hint = "name each one under `given`, as in --given Desperado.suit=Spades"
            raise RuleError(f"this rule needs {least} or more characters", self.scene.given.written, hint)
        for who in self.characters[:most]:
            if who.is_out:
                raise self.book.refusal("already out", who.name, self.scene.given.written.find(who.name))
        return self.characters[:most]

    def suit_of(self, who: Character) -> str:
        """The suit that the Dealer called, or the side's own if the Dealer agrees or called none."""
        if (self.dealer_agrees or self.open_suits) and self.scene.given.get("suit", who.name) is None:
            usual = None if self.open_suits else self._stated_suit(who)
            suits = self.open_suits or list(who.scores)
            for offered in suits:
                who.score(offered)  # Reports a score that is missing.
            hand = Cards(self.hands.of(who) if self.hands else ())
            read = partial(self._allowed, who)
            view = HandView(hand, who.scores, characters=self.characters)
            suit = self.scene.choose(Choice("asks for", who.name, lambda: suits, read, view, usual))
        else:
            suit = self._stated_suit(who)
        self.scene.note("suit", suit, who.name)
        self.scene.note("score", who.score(suit), who.name)
        if self.called not in (None, suit):
            self.scene.say("another suit", who.name, suit=suit, called=self.called)
        return suit

    def _allowed(self, who: Character, entry: Entry) -> str:
        suit = read_suit(entry)
        offered = self.open_suits or [self.called or suit]
        if suit not in offered and not self.dealer_agrees:
            raise self.book.refusal(
                "no leave for the suit", who.name, entry, suit=suit, called=tuple(offered)
            )
        return suit

    @property
    def ties_go_to_the_defender(self) -> bool:
        return self.book.option("card ties", "play again", "defender wins") == "defender wins"

    def is_stalled(self, fighters: list[Character]) -> bool:
        """Whether nobody left standing can ever win another contest."""
        hands = self.hands
        if hands is None or self.dealer_agrees or hands.redeals_when_stuck or self.ties_go_to_the_defender:
            return False
        standing = [who for who in fighters if not who.is_out]
        return all(
            hands.is_stuck(who, suit)
            for who in standing
            for suit in self.open_suits or [self._stated_suit(who)]
        )

    def _stated_suit(self, who: Character) -> str:
        if self.called is not None and self.scene.given.get("suit", who.name) is None:
            return self.called
        return self._allowed(who, self.scene.given.need("suit", who.name))

    def target_of(self, who: Character, foes: list[Character]) -> Character:
        """Asks which foe a side goes for, if there is more than one."""
        if len(foes) == 1:
            return foes[0]
        by_name = {foe.name: foe for foe in foes}

        def read(entry: Entry) -> str:
            name = read_word(entry, [other.name for other in self.characters], "character")
            if name not in by_name:
                raise self.book.refusal("not a foe", name, entry)
            return name

        view = HandView(
            Cards(self.hands.of(who) if self.hands else ()), who.scores, characters=self.characters
        )
        name = self.scene.choose(Choice("target", who.name, lambda: list(by_name), read, view, foes[0].name))
        self.scene.say("goes for", who.name, target=name)
        return by_name[name]

    def play_and_show(self, hands: Hands, suits: list[tuple[Character, str]]) -> list[Play]:
        """Everyone plays and shows. The cards stay on the table until `refill`."""
        face_up = self.book.option("showing cards", "together", "one by one") == "one by one"
        plays: list[Play] = []
        for who, suit in suits:
            best = max(plays, key=lambda play: play.strength, default=None)
            plays.append(hands.play(who, suit, against=best if face_up else None))
        self.scene.say("shown one by one" if face_up else "shown together", first=suits[0][0].name)
        automatic = sum(play.is_automatic for play in plays)
        for (who, _), play in zip(suits, plays, strict=True):
            hands.reveal(who, play, totals_count=not (play.is_automatic and automatic == 1))
        return plays

    def refill(self) -> None:
        if self.hands:
            self.hands.finish()
