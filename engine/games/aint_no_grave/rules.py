"""The three rules that a game can name: one action, one turn, and a whole fight."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ... import NOBODY, Rule, Rulebook, RuleError, Scene, Side, card_words, folded
from .fight import NO_CARD_WORDS, Fight
from .fighters import STATUSES, Fighter
from .givens import NOT_SIDES, fight_of, read_amount
from .settings import settings_of
from .turns import deal_in, flip, play_turn, start_round, take_back

ENDINGS = ONE_STANDS, BOTH_FALL, STANDOFF, JOB_DONE, TOO_LATE = (
    "one side stands",
    "both fall",
    "standoff",
    "job done",
    "too late",
)
_STATE = ("zone", "grit", "ammo", "wounds", "grazes", "status", "cover", "holds", "plays", "river")


class _FightRule(Rule):
    not_sides = NOT_SIDES

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.settings = settings_of(book)

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return {"ending": ENDINGS, "status": STATUSES}

    def is_input(self, name: str) -> bool:
        return name in _STATE


class OneTurn(_FightRule):
    """The next turn: everybody plays. Each beat of an example is one more, and new rounds deal themselves."""

    def play(self, scene: Scene) -> None:
        fight = fight_of(scene, self.settings)
        take_back(fight)
        self._deal(fight)
        for _ in range(self._flips(fight)):
            flip(fight)
        was_contested = not fight.situation.is_decided
        play_turn(fight, self._players(fight))
        if was_contested and (
            fight.situation.is_decided or (self._is_round_over(fight) and _is_too_late(fight))
        ):
            _end(fight)

    def _is_round_over(self, fight: Fight) -> bool:
        return len(fight.piles.river) == self.settings.river_size and not fight.is_mid_turn

    def _deal(self, fight: Fight) -> None:
        given, full = fight.scene.given, self.settings.hand_size
        sizes = {
            who: read_amount(left, "cards left", full)
            for who in fight.fighters
            if (left := given.stated("cards left", who.name)) is not None
        }
        if not fight.round or self._is_round_over(fight):
            start_round(fight, sizes, _promised(fight))
            return
        for who in fight.fighters:
            if who in sizes or (who.name, "hand") not in fight.scene.trace.latest:
                fight.piles.discard_hand(who)
                deal_in(fight, who, sizes.get(who, full))

    def _flips(self, fight: Fight) -> int:
        """An example that names several River cards joins the round late."""
        stated = fight.scene.given.stated("river")
        named = [] if stated is None else card_words(stated)
        if len(named) > (face_down := self.settings.river_size - len(fight.piles.river)):
            raise RuleError(f"the River has only {self.settings.river_size} cards", named[face_down])
        return len(named) or self._least_flips(fight)

    def _least_flips(self, fight: Fight) -> int:
        return 0 if fight.is_mid_turn else 1

    def _players(self, fight: Fight) -> list[Fighter]:
        for who in fight.fighters:
            plays = fight.scene.given.stated("plays", who.name)
            if plays is not None and not who.is_fighting:
                raise self.book.refusal("is out", who.name, plays)
            can_draw = who.is_minor or self.settings.draws_when_empty
            if plays is not None and not fight.piles.hands[who] and not can_draw:
                raise self.book.refusal("no cards", who.name, plays)
        return [who for who in fight.fighters if who.is_fighting]


class OneAction(OneTurn):
    """A piece of a turn. Only those who are given `plays` act, and the River stays as it is."""

    def _is_round_over(self, fight: Fight) -> bool:
        return False

    def _least_flips(self, fight: Fight) -> int:
        return 0

    def _players(self, fight: Fight) -> list[Fighter]:
        given = fight.scene.given
        players = [who for who in super()._players(fight) if given.stated("plays", who.name) is not None]
        if not players:
            raise RuleError("nobody acts here", given.written, "give somebody a card, as in plays: 9♠")
        return players


class WholeFight(_FightRule):
    """Round after round, until the fight is decided, or time or the round cap runs out."""

    def play(self, scene: Scene) -> None:
        fight = fight_of(scene, self.settings)
        situation = fight.situation
        if len(situation.teams) < 2:
            raise RuleError("a fight needs two sides", scene.given.written, "give each character a `team`")
        while not (situation.is_decided or _is_too_late(fight)) and fight.round < self.settings.round_cap:
            start_round(fight)
            while not situation.is_decided and len(situation.river) < self.settings.river_size:
                flip(fight)
                play_turn(fight, [who for who in fight.fighters if who.is_fighting])
        _end(fight)
        _note_tallies(fight)


def _promised(fight: Fight) -> dict[Fighter, list[str]]:
    """When hands are left to chance, the cards that somebody is said to play must be among theirs."""
    given = fight.scene.given
    return {
        who: [
            words
            for name in ("plays", "counters")
            if (cards := given.stated(name, who.name))
            for words in card_words(cards)
            if folded(words) not in NO_CARD_WORDS
        ]
        for who in fight.fighters
        if fight.scene.chance and given.stated("hand", who.name) is None
    }


def _is_too_late(fight: Fight) -> bool:
    """Asked between rounds."""
    job = fight.situation.objective
    return job is not None and job.rounds is not None and fight.round >= job.rounds


def _outcome(fight: Fight) -> tuple[str, Side]:
    teams, job = fight.situation.teams, fight.situation.objective
    if job and not job.cards_left:
        return JOB_DONE, Side(job.team)
    if len(teams) < 2:
        return (ONE_STANDS, Side(teams[0])) if teams else (BOTH_FALL, NOBODY)
    if job and _is_too_late(fight):
        others = [team for team in teams if team != job.team]
        return TOO_LATE, Side(others[0]) if len(others) == 1 else NOBODY
    return STANDOFF, NOBODY


def _end(fight: Fight) -> None:
    scene, (ending, winner) = fight.scene, _outcome(fight)
    scene.trace.stalled = ending == STANDOFF
    scene.note("rounds", fight.round)
    scene.note("ending", ending)
    scene.note("winner", winner)
    fight.say(ending, winner=winner, rounds=fight.round)


def _note_tallies(fight: Fight) -> None:
    """Each counts characters' turns. A technique's are noted under its name, as a side's would be."""
    for name in ("turns", "empty_hands"):
        fight.scene.note(name, fight.tallies[name, ""])
    sets = (fight.settings.usual_techniques, *(who.techniques for who in fight.fighters))
    for technique in dict.fromkeys(one.name for techniques in sets for one in techniques.all):
        for name in ("could_play", "played"):
            fight.scene.note(name, fight.tallies[name, technique], technique)
