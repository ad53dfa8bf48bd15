"""The values, options and tables that a fight needs, read from the rulebook once."""

from __future__ import annotations

from functools import cache
from weakref import WeakValueDictionary

from ... import (
    Aces,
    Cards,
    Entry,
    Fields,
    Ladder,
    Rulebook,
    RuleError,
    Silhouettes,
    Table,
    read_decimal,
    read_fields,
    read_text,
    read_word,
    value_entry,
)
from .maps import Map, read_map
from .techniques import Actions, TechniqueSet, lists_techniques

WOUNDS = KILLS, HOBBLES, STOPS_TOSSING, HURTS = "kills", "hobbles", "stops tossing", "hurts"
MOST_CARDS = 10
"""The limit on the size of a hand, and of the River."""
MOST_ROUNDS = 1_000
"""The limit on the value `round cap`."""


class FightSettings:
    """Reads and checks the rulebook's settings. `settings_of` keeps one for each rulebook."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._read_numbers(book)
        self._read_options(book)
        self._read_body(book)
        self.value = cache(book.deck.value)
        self.actions = Actions(book)
        self._set_in = cache(lambda table: TechniqueSet(table, book, self.actions))
        self._map_in = cache(lambda table: read_map(table.written, self.silhouettes))
        self._last_map: tuple[Fields, Map] | None = None
        self.usual_techniques = self.techniques(value_entry(book, "usual techniques"))
        self.usual_map = self.map(value_entry(book, "usual map"))
        self.scatters = {name: _scatter_in(row) for name, row in book.table("scatters").written.items()}
        self.usual_scatter = self.scatter(value_entry(book, "usual scatter"))
        self.usual_gun_arm = read_word(value_entry(book, "usual gun arm"), self.arms, "arm")
        self.usual_mark = self.part(value_entry(book, "usual mark"))
        """The part that is aimed at, and covered, when nobody says."""
        # A faulty technique is reported even if no example plays it.
        for table in filter(lists_techniques, book.tables.values()):
            self._set_in(table)
        for character in book.characters.values():
            if (own := character.find("techniques")) is not None:
                self.techniques(own)

    def _read_numbers(self, book: Rulebook) -> None:
        self.river_size = book.number("river size", 1, MOST_CARDS)
        self.hand_size = book.number("hand size", 1, MOST_CARDS)
        self.empty_draw = book.number("empty draw", 0, self.hand_size)
        self.most_grit = book.number("most grit", 0)
        self.ammo_capacity = book.number("ammo capacity", 0)
        self.shot_cost = book.number("shot cost", 0)
        self.counter_cost = book.number("counter cost", 0)
        self.graze_cost = book.number("graze cost", 0)
        self.grazes_per_wound = book.number("grazes per wound", 1)
        self.backfire = book.number("backfire", 0)
        self.free_move = book.number("free move", 0)
        self.hobbled_cost = book.number("hobbled cost", 0)
        self.off_hand = book.number("off hand percent", 1) / 100
        self.round_cap = book.number("round cap", 1, MOST_ROUNDS)

    def _read_options(self, book: Rulebook) -> None:
        def is_second(name: str, first: str, second: str) -> bool:
            return book.option(name, first, second) == second

        self.draws_when_empty = is_second("empty hand", "pass", "draw")
        self.lowest_card_leads = is_second("several cards", "highest", "lowest")
        self.defence_first = is_second("ties", "together", "defence first")
        self.guns_differ = is_second("guns", "alike", "by weapon")
        self.grazes_add_up = is_second("counting grazes", "by part", "whole body")
        self.dives_anywhere = is_second("diving counter", "needs cover", "anywhere")
        self.interrupts_from_hand = is_second("interrupting", "laid down", "from the hand")
        self.any_hit_is_called = is_second("called shots", "must touch", "any hit")
        scenery = book.option("scenery", "stops chips", "hides", "acts as cover")
        self.scenery_stops, self.scenery_breaks = scenery != "hides", scenery == "acts as cover"

    def _read_body(self, book: Rulebook) -> None:
        written = book.table("body").written
        if book.silhouettes is None:
            raise RuleError("this game needs `silhouettes` to toss chips at", written)
        self.silhouettes: Silhouettes = book.silhouettes
        self.parts = self.silhouettes.parts
        self.figure = cache(lambda pose, overlay: self.silhouettes.target(pose, overlay=overlay))
        written.allow_only(self.parts)
        self.wounds = {
            part: read_word(read_fields(written.need(part)).need("wound"), WOUNDS, "wound")
            for part in self.parts
        }
        self.vitals, self.legs, self.arms = (
            tuple(part for part in self.parts if self.wounds[part] == wound)
            for wound in (KILLS, HOBBLES, STOPS_TOSSING)
        )

    def techniques(self, name: Entry) -> TechniqueSet:
        return self._set_in(self._table(name))

    def map(self, written: Entry) -> Map:
        """Zones written in place, or the name of a table of them."""
        if isinstance(written, Fields):
            # A simulation reads the same zones for every fight.
            if self._last_map is None or self._last_map[0] is not written:
                self._last_map = written, read_map(written, self.silhouettes)
            return self._last_map[1]
        return self._map_in(self._table(written))

    def scatter(self, written: Entry) -> float:
        """A preset, or millimetres from the practice target."""
        if read_text(written)[:1].isdigit():
            return read_decimal(written)
        return self.scatters[read_word(written, self.scatters, "scatter")]

    def part(self, written: Entry) -> str:
        return read_word(written, self.parts, "body part")

    def _table(self, name: Entry) -> Table:
        return self.book.tables[read_word(name, self.book.tables, "table")]


def _scatter_in(row: Entry) -> float:
    return read_decimal(read_fields(row).need("millimetres"))


def sample_hand(hand: str, is_ace_low: bool = False) -> Cards:
    """For formulas: cards that picture a poker hand."""
    return Ladder([], Aces.LOW if is_ace_low else Aces.HIGH_OR_LOW).sample(str(hand))


_IN_USE: WeakValueDictionary[int, FightSettings] = WeakValueDictionary()


def settings_of(book: Rulebook) -> FightSettings:
    """A rulebook's rules and players must share one, since they compare its actions by identity."""
    return _IN_USE.get(id(book)) or _IN_USE.setdefault(id(book), FightSettings(book))
