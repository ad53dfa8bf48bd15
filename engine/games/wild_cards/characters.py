"""Characters: their suit scores, their Gun and their Wounds."""

from __future__ import annotations

from dataclasses import dataclass

from ... import (
    ACE,
    SUITS,
    Card,
    Cards,
    Entry,
    Rule,
    RuleError,
    Scene,
    deal_named,
    missing,
    parse_card,
    read_flag,
    read_number,
    read_suit,
    read_text,
    take,
)


@dataclass
class Character:
    name: str
    scores: dict[str, int]
    """By suit, with the Gun's bonus. An example may leave out those that it does not use."""
    wounds: int | None
    team: str
    is_enemy: bool
    """Whether the Dealer plays this character. All such characters share one hand."""

    @property
    def is_out(self) -> bool:
        return self.wounds == 0

    def score(self, suit: str) -> int:
        if suit not in self.scores:
            raise missing(suit.lower(), self.name)
        return self.scores[suit]


def is_set(scene: Scene, name: str, side: str = "") -> bool:
    """A given that is yes or no, and no unless it is given."""
    entry = scene.given.get(name, side)
    return entry is not None and read_flag(entry)


def characters_in(scene: Scene) -> list[Character]:
    """Those whom this beat names, or else everyone so far, as the earlier beats left them."""
    known: dict[str, Character] = scene.state.setdefault("characters", {})
    names = scene.given.sides() or list(known)
    for name in names:
        if name not in known:
            known[name] = _introduce(scene, name, None)
        elif (wounds := scene.given.stated("wounds", name)) is not None:
            known[name].wounds = _read_wounds(wounds)
            scene.note("wounds", known[name].wounds, name)
    absent = _players(scene)[_posse_size(scene) :]
    for name in absent:
        del known[name]
    return [known[name] for name in names if name not in absent]


def _players(scene: Scene) -> list[str]:
    return [name for name in scene.given.sides() if not is_set(scene, "enemy", name)]


def _posse_size(scene: Scene) -> int:
    """How many players' characters take part: the given `posse`, or else all who are named."""
    stated, named = scene.given.get("posse"), len(_players(scene))
    if stated is None:
        return named
    if not 1 <= (size := read_number(stated)) <= named:
        raise RuleError(f'"posse" must be from 1 to {named}, the number of players named here', stated)
    return size


def _introduce(scene: Scene, name: str, gun: Card | None) -> Character:
    given = scene.given
    scores = {suit: read_number(entry) for suit in SUITS if (entry := given.get(suit, name)) is not None}
    if gun is None and (written := given.get("gun", name)) is not None:
        gun = parse_card(read_text(written))
    wounds = _apply_gun(scene, name, scores, gun) if gun else None
    for suit, score in scores.items():
        scene.note(suit.lower(), score, name)
    if (each := given.get("wounds per player", name)) is not None:
        wounds = _read_wounds(each) * _posse_size(scene)
    if (stated := given.get("wounds", name)) is not None:
        wounds = _read_wounds(stated)
    if wounds is not None:
        scene.note("wounds", wounds, name)
    is_enemy, team = is_set(scene, "enemy", name), given.get("team", name)
    return Character(name, scores, wounds, name if team is None else read_text(team), is_enemy)


def _read_wounds(entry: Entry) -> int:
    if (wounds := read_number(entry)) < 0:
        raise RuleError("Wounds cannot be below none", entry)
    return wounds


def _apply_gun(scene: Scene, name: str, scores: dict[str, int], gun: Card) -> int:
    """Adds the Gun to its suit's score, and returns the character's Wounds."""
    book = scene.book
    if absent := next((suit for suit in SUITS if suit not in scores), None):
        raise missing(absent.lower(), name, scene.given.written)
    least, most, points = (book.number(key) for key in ("lowest score", "highest score", "points"))
    for suit, score in scores.items():
        if not least <= score <= most:
            at = scene.given.get(suit, name)
            raise book.refusal("score out of range", name, at, least=least, most=most)
        scene.note(f"points_in_{suit.lower()}", score, name)
    if (spent := sum(scores.values())) != points:
        raise book.refusal("wrong points", name, scene.given.get(SUITS[0], name), spent=spent, points=points)
    suit = gun.suit or read_suit(scene.given.need("gun suit", name))
    scores[suit] += book.number("gun bonus")
    scene.note("gun", gun, name)
    scene.note("gun_suit", suit, name)
    steps = scene.call("starting wounds", "starting", name, gun_score=scores[suit], clubs=scores["Clubs"])
    return int(steps["wounds"])


class MakeCharacter(Rule):
    """Each side spends its points, and has a `gun`, `chooses` one or `draws` one."""

    inputs = (*(suit.lower() for suit in SUITS), "gun", "gun_suit", "wounds")
    result = "wounds"

    def is_input(self, name: str) -> bool:
        return name != self.result and super().is_input(name)

    def play(self, scene: Scene) -> None:
        from_the_rest = self.book.option("gun draw", "the rest", "those set aside") == "the rest"
        pile = [card for card in self.book.deck.cards if (card.is_joker or card.rank == ACE) != from_the_rest]
        for name in scene.given.sides() or [""]:
            character = _introduce(scene, name, self._gun(scene, name, pile))
            scene.state.setdefault("characters", {})[name] = character
            if (name, "gun") in scene.trace.latest:
                gun, suit = scene.trace.value("gun", name), scene.trace.value("gun_suit", name)
                scene.show(Cards([gun]), name)
                scene.say("gun raises", name, gun=gun, suit=suit, score=character.scores[suit])
            scene.say("starts with", name, wounds=character.wounds)

    def _gun(self, scene: Scene, name: str, pile: list[Card]) -> Card | None:
        given = scene.given
        if (wish := given.get("chooses", name)) is not None:
            if not is_set(scene, "dealer agrees"):
                raise self.book.refusal("no leave to choose", name, wish)
            gun = parse_card(read_text(wish))
            deal_named(list(self.book.deck.cards), read_text(wish))  # refuses a card that the deck lacks
            take(pile, gun)
            scene.say("chooses gun", name, gun=gun)
            return gun
        if (drawn := given.get("draws", name)) is not None:
            gun = parse_card(read_text(drawn))
            if not take(list(pile), gun):
                raise self.book.refusal("not in the gun pile", name, drawn, gun=gun)
        elif any(given.get(key, name) is not None for key in ("gun", "wounds", "wounds per player")):
            return None
        scene.note("gun_pile", len(pile), name)
        (gun,) = scene.draw("draws", pile, 1, name)
        scene.say("draws gun", name, gun=gun)
        return gun
