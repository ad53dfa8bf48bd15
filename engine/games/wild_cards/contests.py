"""Contests of one character against another, the wounds that they cause, and whole fights."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import cycle, islice

from ... import NOBODY, TIES_IN_A_ROW, Choice, Entry, Rule, Scene, Side, missing, read_number, read_word
from .characters import Character, is_set
from .encounter import Encounter
from .hands import Hands

A_WOUND, NOTHING = "a wound", "nothing"
ONE_STANDS, CALLED_OFF = "one side stands", "called off"
_USUAL_CAP = 60


class Contest(Rule):
    """The first side named starts it, and the second defends. `stakes` is `a wound` or `nothing`."""

    def play(self, scene: Scene) -> None:
        encounter = Encounter(scene)
        stakes = scene.given.get("stakes")
        wounds_loser = stakes is None or read_word(stakes, (A_WOUND, NOTHING), "stakes") == A_WOUND
        Exchange(encounter, *encounter.take_part(2, 2)).settle(wounds_loser=wounds_loser)


class SeriesOfContests(Rule):
    """Contests, each side starting one in its turn, until only one `team` is left."""

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return {"ending": (ONE_STANDS, CALLED_OFF)}

    def play(self, scene: Scene) -> None:
        encounter = Encounter(scene)
        fighters, contests = encounter.take_part(2), 0
        targets_are_chosen = is_set(scene, "chosen targets")
        stuck_at, stuck = dict[str, int](), 0
        turns = (who for who in cycle(fighters) if not who.is_out)
        for who in islice(turns, _most_contests(scene)):
            foes = [other for other in fighters if other.team != who.team and not other.is_out]
            if not foes:
                break
            foe = encounter.target_of(who, foes) if targets_are_chosen else foes[0]
            exchange = Exchange(encounter, who, foe)
            exchange.settle(wounds_loser=True)
            contests, stuck = contests + 1, stuck + len(exchange.stuck)
            stuck_at = dict.fromkeys(exchange.stuck, contests) | stuck_at
            if len(exchange.stuck) == len(exchange.sides) and encounter.is_stalled(fighters):
                break
        teams = {who.team for who in fighters if not who.is_out}
        scene.note("rounds", contests)
        scene.note("plays", 2 * contests)
        scene.note("stuck_plays", stuck)
        scene.note("players_out", sum(who.is_out and not who.is_enemy for who in fighters))
        for who in fighters:
            scene.note("first_stuck", stuck_at.get(who.name, 0), who.name)
        ending, winner = (ONE_STANDS, Side(teams.pop())) if len(teams) == 1 else (CALLED_OFF, NOBODY)
        scene.trace.stalled = ending == CALLED_OFF
        scene.note("ending", ending)
        scene.note("winner", winner)
        scene.say(ending, winner=winner, contests=contests)


def _most_contests(scene: Scene) -> int:
    """Clogged hands can stall a fight for ever, so a scenario says when to call it off."""
    stated = scene.given.get("most rounds")
    return _USUAL_CAP if stated is None else min(max(read_number(stated), 0), TIES_IN_A_ROW)


class Exchange:
    """Plays one contest between two characters."""

    def __init__(self, encounter: Encounter, attacker: Character, defender: Character) -> None:
        self.encounter, self.scene, self.book = encounter, encounter.scene, encounter.book
        self.sides = attacker, defender
        self.stuck: list[str] = []
        """Those who began it with no card of their suit."""

    def settle(self, *, wounds_loser: bool) -> None:
        scene, hands = self.scene, self.encounter.hands
        suits = [(who, self.encounter.suit_of(who)) for who in self.sides]
        name, earns_extra = self._with_cards(hands, suits) if hands else self._with_dice(suits)
        winner, loser = self.sides if name == self.sides[0].name else self.sides[::-1]
        scene.note("winner", name)
        scene.note("loser", NOBODY if name is NOBODY else Side(loser.name))
        if name is NOBODY:
            scene.say("no result")
        else:
            scene.say("beats", winner=winner.name, loser=loser.name)
            if wounds_loser:
                self._wound(loser, self.book.number("wound", least=0), "takes")
            if wounds_loser and earns_extra:
                self._extra_wound(winner, loser)
        self.encounter.refill()

    def _with_dice(self, suits: list[tuple[Character, str]]) -> tuple[Side, bool]:
        scores = {who.name: {"score": who.score(suit)} for who, suit in suits}
        return self.scene.contest("dice contest", scores)["winner"], False

    def _with_cards(self, hands: Hands, suits: list[tuple[Character, str]]) -> tuple[Side, bool]:
        """The winner, and whether the win earns an extra wound."""
        self.stuck = [who.name for who, suit in suits if hands.is_stuck(who, suit)]
        attacker, defender = (Side(who.name) for who in self.sides)
        for _ in range(TIES_IN_A_ROW):
            attack, defence = self.encounter.play_and_show(hands, suits)
            if attack.strength != defence.strength:
                winner, play = (
                    (attacker, attack) if attack.strength > defence.strength else (defender, defence)
                )
                outright = attack.is_automatic != defence.is_automatic
                if outright:
                    self.scene.say("wins outright", winner)
                always = self.book.option("extra wound for", "outright win", "any win") == "any win"
                return winner, outright or (always and play.is_automatic)
            if self.encounter.ties_go_to_the_defender:
                self.scene.say("tie to the defender", defender)
                return defender, False
            if not attack.cards and not defence.cards:
                break
            self.encounter.refill()
            self.scene.say("play again")
        return NOBODY, False

    def _wound(self, who: Character, wounds: int, sentence: str) -> None:
        if who.wounds is None:
            raise missing("wounds", who.name, self.scene.given.written)
        who.wounds = max(0, who.wounds - wounds)
        self.scene.note("wounds", who.wounds, who.name)
        self.scene.say(sentence, who.name, wounds=wounds)
        if who.is_out:
            self.scene.say("is out", who.name)

    def _extra_wound(self, winner: Character, loser: Character) -> None:
        wounds = self.book.number("extra wound", least=0)
        target = self._next_in_line(winner) if loser.is_out else loser
        if target is None:
            self.scene.say("extra wound lost")
        else:
            self._wound(target, wounds, "takes extra")

    def _next_in_line(self, winner: Character) -> Character | None:
        everyone: dict[str, Character] = self.scene.state["characters"]
        foes = [who.name for who in everyone.values() if who.team != winner.team and not who.is_out]

        def read(entry: Entry) -> str:
            name = read_word(entry, [*everyone, NOBODY], "character")
            if name != NOBODY and not self.encounter.dealer_agrees:
                raise self.book.refusal("no leave to pass", winner.name, entry)
            if name != NOBODY and name not in foes:
                raise self.book.refusal("not a foe", name, entry)
            return name

        legal = [*(foes if self.encounter.dealer_agrees else ()), NOBODY]
        choice = Choice[str]("passes to", winner.name, lambda: legal, read, default=NOBODY)
        return everyone.get(self.scene.choose(choice))
