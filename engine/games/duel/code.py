"""The code of the duel: every number and option that its Python needs, read once from the rulebook."""

from __future__ import annotations

from ...components.cards import SUITS
from ...components.dice import Die
from ...formulas.functions import as_die
from ...runtime.rulebook import Rulebook
from ...source.errors import RuleError
from ...source.limits import ROUNDS_IN_A_GUNFIGHT

PLAYER, VILLAIN, EXTRA = KINDS = ("player", "villain", "extra")


class Code:
    def __init__(self, book: Rulebook) -> None:
        number, option = book.number, book.option
        self.trait_dice = {str(die): die for die in _dice(book, "trait dice")}
        self.untrained_die = _dice(book, "untrained die")[0]
        self.untrained_penalty = number("untrained penalty")

        self.hole_cards = number("hole cards", least=0)
        self.cards_per_grit = number("cards per grit", least=0)
        self.tie_cards = number("tie cards", least=0)
        self.board_cards = number("board cards", least=1)
        self.opening_cards = number("opening cards", least=1, most=self.board_cards)
        self.flinch_penalty = number("flinch penalty")
        self.speed_penalty = number("speed penalty")

        self.shots = number("shots", least=1)
        self.piercing = number("piercing", least=0)
        self.raise_dice = number("raise dice", least=0)
        self.wound_penalty = number("wound penalty")
        wild_card_falls = number("wild card falls at", least=1)
        self.falls_at = {
            PLAYER: wild_card_falls,
            VILLAIN: wild_card_falls,
            EXTRA: number("extra falls at", least=1),
        }
        self.bennies = {
            PLAYER: number("player bennies", least=0),
            VILLAIN: number("villain bennies", least=0),
            EXTRA: 0,
        }

        self.joker_bonus = number("joker bonus")
        self.round_limit = number("round limit", least=0, most=ROUNDS_IN_A_GUNFIGHT)
        self.suit_order = _suit_order(book)

        self.ties_roll_again = option("tied face off", "roll again", "nobody flinches") == "roll again"
        self.must_use_hole = option("making a hand", "any cards", "use the hole") == "use the hole"
        self.shaken_fires = option("shaken at the draw", "fires anyway", "loses the shot") == "fires anyway"


def _dice(book: Rulebook, name: str) -> list[Die]:
    value = book.value(name)
    try:
        dice = [as_die(die) for die in (value if isinstance(value, tuple) else [value])]
    except RuleError as error:
        raise RuleError(error.message, book.places.get(name.replace(" ", "_"))) from None
    if not dice:
        raise RuleError(f'"{name}" needs a die', book.places.get(name.replace(" ", "_")))
    return dice


def _suit_order(book: Rulebook) -> list[str]:
    value = book.value("suit order")
    order = [str(suit).title() for suit in value] if isinstance(value, tuple) else []
    if sorted(order) != sorted(SUITS):
        raise RuleError('"suit order" must list each suit once', book.places.get("suit_order"))
    return order
