"""The values and options that the duel needs, read from the rulebook once."""

from __future__ import annotations

from ... import SUITS, Rulebook, RuleError, value_dice, value_entry

PLAYER, VILLAIN, EXTRA = KINDS = ("player", "villain", "extra")
MOST_ROUNDS = 1_000
"""The limit on the value `round limit`."""


class DuelSettings:
    def __init__(self, book: Rulebook) -> None:
        number, option = book.number, book.option
        self.trait_dice = {str(die): die for die in value_dice(book, "trait dice")}
        self.untrained_die = value_dice(book, "untrained die")[0]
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
        self.round_limit = number("round limit", least=0, most=MOST_ROUNDS)
        self.suit_order = _suit_order(book)

        self.ties_roll_again = option("tied face off", "roll again", "nobody flinches") == "roll again"
        self.must_use_hole = option("making a hand", "any cards", "use the hole") == "use the hole"
        self.shaken_fires = option("shaken at the draw", "fires anyway", "loses the shot") == "fires anyway"


def _suit_order(book: Rulebook) -> list[str]:
    value = book.value("suit order")
    order = [str(suit).title() for suit in value] if isinstance(value, tuple) else []
    if sorted(order) != sorted(SUITS):
        raise RuleError('"suit order" must list each suit once', value_entry(book, "suit order"))
    return order
