"""The rules that an example or a simulation can play: each step alone, or the whole duel."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping

from ... import Rule, Rulebook, Scene, missing, read_number
from .duelists import ATTRIBUTES, INTIMIDATION, PACES, SKILLS, TAUNT
from .rounds import play_round
from .settings import DuelSettings
from .shooting import EXCHANGES, apply_injury, exchange_shots, injury_to
from .standoff import deal_board, face_off, reach, recall_face_off
from .state import ENDINGS, DuelState

_TRAITS = tuple(trait.lower() for trait in (*SKILLS, *ATTRIBUTES))
_INPUTS = {*_TRAITS, "grit", "duelist", "quick_draw", "armour", "bennies", "bullets", "wounds", "shaken"}


class _DuelRule(Rule):
    least_duelists = 2

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.settings = DuelSettings(book)

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return {"skill": (TAUNT, INTIMIDATION), "pace": PACES, "exchange": EXCHANGES, "ending": ENDINGS}

    def is_input(self, name: str) -> bool:
        return name in _INPUTS

    def play(self, scene: Scene) -> None:
        duel = DuelState.of(scene, self.settings)
        duel.need(self.least_duelists)
        self.play_on(duel)

    @abstractmethod
    def play_on(self, duel: DuelState) -> None: ...


class FaceOff(_DuelRule):
    result = "flinched"

    def play_on(self, duel: DuelState) -> None:
        face_off(duel)


class Board(_DuelRule):
    result = "called_at"

    def play_on(self, duel: DuelState) -> None:
        recall_face_off(duel)
        deal_board(duel)


class Reach(_DuelRule):
    """An example may start here, with its `board` and each `hole`, or with each `hand` by name."""

    result = "hand"

    def play_on(self, duel: DuelState) -> None:
        _read_earlier_steps(duel)
        reach(duel)


class Volley(_DuelRule):
    result = "exchange"

    def play_on(self, duel: DuelState) -> None:
        if not all(who.pace for who in duel.duelists):
            _read_earlier_steps(duel)
            reach(duel)
        exchange_shots(duel)


class Hit(_DuelRule):
    """Each side that `takes` some damage suffers it, with no shot rolled."""

    least_duelists = 1
    result = "wounds"

    def play_on(self, duel: DuelState) -> None:
        given = duel.scene.given
        hits = [(who, entry) for who in duel.duelists if (entry := given.get("takes", who.name))]
        if not hits:
            raise missing("takes", duel.duelists[0].name, given.written)
        for who, entry in hits:
            if not who.is_standing:
                raise self.book.refusal("already down", who.name, entry)
            apply_injury(duel, injury_to(duel, who, read_number(entry)))


class Round(_DuelRule):
    result = "first"

    def play_on(self, duel: DuelState) -> None:
        play_round(duel)


class Duel(_DuelRule):
    def play_on(self, duel: DuelState) -> None:
        face_off(duel)
        deal_board(duel)
        reach(duel)
        exchange_shots(duel)
        if not duel.is_over and duel.rounds >= self.settings.round_limit:
            duel.settle(is_late=True)
        while not duel.is_over:
            play_round(duel)


def _read_earlier_steps(duel: DuelState) -> None:
    recall_face_off(duel)
    if not duel.board and duel.scene.given.get("board") is not None:
        deal_board(duel)
