"""Scenarios, and the questions that a designer puts to them."""

from __future__ import annotations

from pydantic import Field

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .schema import AnyFields, Anything, Flag, Frozen, Many, Model, Named, Whole, Words


class Setup(Model):
    given: AnyFields = Field(default_factory=Fields, description="Who fights, with what, and where.")
    set_: Named[Anything] = Field(default_factory=Frozen, description="Values and options to try.")
    players: Anything | None = Field(None, description="A policy for everyone, or one for each side.")


class Scenario(Setup):
    rule: Words = Field(description="The rule that plays a whole fight.")
    text: Words | None = Field(None, description="The scene, for the GM.")
    show: Many[Words] = Field((), description="The givens to print in its table of who is there.")
    listed: Many[Words] = Field((), description="The sides that its table lists; all, unless given.")
    map: Words | None = Field(None, description="The given that holds the places of its map.")


class Case(Setup):
    """A row or a column of a question. Each cell lays its row and its column over the question."""

    scenario: Words | None = None
    measure: Words | None = Field(None, description="A formula over the last values of a run.")
    per: Words | None = Field(None, description="Makes the measure a rate: its sum over this one's sum.")
    among: Words | None = Field(None, description="Counts only the runs in which this holds.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("measure", entry)], entry.place) if isinstance(entry, Text) and entry else entry


class Tosses(Model):
    scatter: Words = Field(description="A formula for the scatter, in millimetres.")
    aim: Words | None = Field(None, description="The part that is aimed at; the best spot, unless given.")
    vital: Many[Words] = Field(description="The parts that a cover card should guard.")
    victim_chooses: Flag = Field(False, description="A hit is vital only if the chip touches no other part.")
    scenery_stops: Words | None = Field(None, description="A condition: a chip that touches scenery misses.")
    size: Words | None = None


class Question(Case):
    text: Words | None = Field(None, description="What the figures are, in a sentence.")
    heading: Words | None = Field(None, description="The heading over the rows.")
    rows: Named[Case] = Field(default_factory=Frozen)
    for_each: Words | None = Field(None, description="A table: a row for each of its rows, known as `row`.")
    columns: Named[Case] = Field(default_factory=Frozen)
    compare: Words | None = Field(None, description="The column that the others are compared with.")
    tosses: Tosses | None = Field(None, description="Asks about the silhouettes instead of a scenario.")
    printed_runs: Whole = Field(400, description="The fewest runs for each setup in a printed answer.")

    def review(self) -> None:
        if self.rows and self.for_each:
            raise RuleError("a question has `rows` or `for each`, not both", self.place_of("for each"))
        if self.printed_runs < 1:
            raise RuleError("a question needs at least one run", self.place_of("printed runs"))


class Playtest(Model):
    caveat: Words | None = Field(None, description="What the simulation assumes. It is on every result.")
    players: Words | None = Field(None, description="The usual policy; random unless given.")
    measures: Named[Case] = Field(default_factory=Frozen, description="What to report of every scenario.")
    scatter: Words | None = Field(None, description="Each side's given that a table's own scatter replaces.")
    policies: Named[AnyFields] = Field(
        default_factory=Frozen, description="Players: how each makes each choice."
    )
    questions: Named[Question] = Field(default_factory=Frozen)


def laid_over(base: Fields, top: Fields) -> Fields:
    """Givens joined key by key, at any depth."""
    pairs: dict[str, Text | Items | Fields] = dict(base)
    for key, entry in top.items():
        under = pairs.get(key)
        pairs[key] = (
            laid_over(under, entry) if isinstance(under, Fields) and isinstance(entry, Fields) else entry
        )
    return Fields(pairs.items(), top.place or base.place)
