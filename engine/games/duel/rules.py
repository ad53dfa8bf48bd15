"""The rules that an example or a simulation can play: each step alone, or the whole duel."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping

from ...runtime.given import missing
from ...runtime.rule import Rule
from ...runtime.rulebook import Rulebook
from ...runtime.scene import Scene
from ...source.entries import read_number
from .code import Code
from .duelists import ATTRIBUTES, INTIMIDATION, PACES, SKILLS, TAUNT
from .rounds import play_round
from .shooting import EXCHANGES, injury_to, land, swap_lead
from .standoff import deal_board, face_off, reach, recall_face_off
from .street import ENDINGS, Street

_TRAITS = tuple(trait.lower() for trait in (*SKILLS, *ATTRIBUTES))
_INPUTS = {*_TRAITS, "grit", "duelist", "quick_draw", "armour", "bennies", "bullets", "wounds", "shaken"}


class _Step(Rule):
    least_duelists = 2

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.code = Code(book)

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return {"skill": (TAUNT, INTIMIDATION), "pace": PACES, "exchange": EXCHANGES, "ending": ENDINGS}

    def is_input(self, name: str) -> bool:
        return name in _INPUTS

    def play(self, scene: Scene) -> None:
        street = Street.of(scene, self.code)
        street.need(self.least_duelists)
        self.play_on(street)

    @abstractmethod
    def play_on(self, street: Street) -> None: ...


class FaceOff(_Step):
    result = "flinched"

    def play_on(self, street: Street) -> None:
        face_off(street)


class Board(_Step):
    result = "called_at"

    def play_on(self, street: Street) -> None:
        recall_face_off(street)
        deal_board(street)


class Reach(_Step):
    """An example may start here, with its `board` and each `hole`, or with each `hand` by name."""

    result = "hand"

    def play_on(self, street: Street) -> None:
        _catch_up(street)
        reach(street)


class Volley(_Step):
    result = "exchange"

    def play_on(self, street: Street) -> None:
        if not all(who.pace for who in street.duelists):
            _catch_up(street)
            reach(street)
        swap_lead(street)


class Hit(_Step):
    """Each side that `takes` some damage suffers it, with no shot rolled."""

    least_duelists = 1
    result = "wounds"

    def play_on(self, street: Street) -> None:
        given = street.scene.given
        hits = [(who, entry) for who in street.duelists if (entry := given.get("takes", who.name))]
        if not hits:
            raise missing("takes", street.duelists[0].name, given.written)
        for who, entry in hits:
            if not who.is_standing:
                raise self.book.refusal("already down", who.name, entry)
            land(street, injury_to(street, who, read_number(entry)))


class Round(_Step):
    result = "first"

    def play_on(self, street: Street) -> None:
        play_round(street)


class Duel(_Step):
    def play_on(self, street: Street) -> None:
        face_off(street)
        deal_board(street)
        reach(street)
        swap_lead(street)
        if not street.is_over and street.rounds >= self.code.round_limit:
            street.settle(is_late=True)
        while not street.is_over:
            play_round(street)


def _catch_up(street: Street) -> None:
    recall_face_off(street)
    if not street.board and street.scene.given.get("board") is not None:
        deal_board(street)
