"""Scenarios, and the questions that a designer puts to them."""

from __future__ import annotations

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .readers import Frozen
from .schema import AnyFields, Anything, Flag, Many, Model, Named, Whole, Words, field


class Setup(Model):
    given: AnyFields = field(Fields(), description="Who fights, with what, and where.")
    set_: Named[Anything] = field(Frozen(), description="Values and options to try.")
    players: Anything | None = field(None, description="A policy for everyone, or one for each side.")


class Scenario(Setup):
    rule: Words = field(description="The rule that plays a whole fight.")
    text: Words | None = field(None, description="The scene, for the GM.")
    show: Many[Words] = field((), description="The givens to print in its table of who is there.")
    listed: Many[Words] = field((), description="The sides that its table lists; all, unless given.")
    map: Words | None = field(None, description="The given that holds the places of its map.")


class Case(Setup):
    """A row or a column of a question. Each cell lays its row and its column over the question."""

    scenario: Words | None = None
    measure: Words | None = field(None, description="A formula over the last values of a run.")
    per: Words | None = field(None, description="Makes the measure a rate: its sum over this one's sum.")
    among: Words | None = field(None, description="Counts only the runs in which this holds.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("measure", entry)], entry.place) if isinstance(entry, Text) and entry else entry


class Tosses(Model):
    scatter: Words = field(description="A formula for the scatter, in millimetres.")
    aim: Words | None = field(None, description="The part that is aimed at; the best spot, unless given.")
    vital: Many[Words] = field(description="The parts that a cover card should guard.")
    victim_chooses: Flag = field(False, description="A hit is vital only if the chip touches no other part.")
    scenery_stops: Words | None = field(None, description="A condition: a chip that touches scenery misses.")
    size: Words | None = None


class Question(Case):
    text: Words | None = field(None, description="What the figures are, in a sentence.")
    heading: Words | None = field(None, description="The heading over the rows.")
    rows: Named[Case] = Frozen()
    for_each: Words | None = field(None, description="A table: a row for each of its rows, known as `row`.")
    columns: Named[Case] = Frozen()
    compare: Words | None = field(None, description="The column that the others are compared with.")
    tosses: Tosses | None = field(None, description="Asks about the silhouettes instead of a scenario.")
    printed_runs: Whole = field(400, description="The fewest runs for each setup in a printed answer.")

    def review(self) -> None:
        if self.rows and self.for_each:
            raise RuleError("a question has `rows` or `for each`, not both", self.place_of("for each"))
        if self.printed_runs < 1:
            raise RuleError("a question needs at least one run", self.place_of("printed runs"))


class Playtest(Model):
    caveat: Words | None = field(None, description="What the simulation assumes. It is on every result.")
    players: Words | None = field(None, description="The usual policy; random unless given.")
    measures: Named[Case] = field(Frozen(), description="What to report of every scenario.")
    scatter: Words | None = field(None, description="Each side's given that a table's own scatter replaces.")
    policies: Named[AnyFields] = field(Frozen(), description="Players: how each makes each choice.")
    questions: Named[Question] = Frozen()


def laid_over(base: Fields, top: Fields) -> Fields:
    """Givens joined key by key, at any depth."""
    pairs: dict[str, Text | Items | Fields] = dict(base)
    for key, entry in top.items():
        under = pairs.get(key)
        pairs[key] = (
            laid_over(under, entry) if isinstance(under, Fields) and isinstance(entry, Fields) else entry
        )
    return Fields(pairs.items(), top.place or base.place)
