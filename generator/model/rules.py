"""Rules, as a designer writes them."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from ...engine.procedures.plan import OnTie
from ...engine.source.entries import Entry, Fields, read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .schema import AnyFields, Anything, Frozen, Model, Named, Words, one_of

_OF_A_CONTEST = ("winner", "on tie", "then")


class EachSide(Model):
    given: Anything = Field(Text(), description="The inputs: a list of names, or names with defaults.")
    steps: AnyFields = Field(default_factory=Fields, description="Named formulas, worked out in order.")


class RuleText(EachSide):
    python: Words | None = Field(None, description="The name of a rule in one of the game's plug-ins.")
    each_side: EachSide | None = Field(None, description="Makes the rule a contest.")
    winner: Words | None = Field(None, description="`highest` or `lowest`, then a formula.")
    on_tie: Annotated[str, one_of(*(way.value for way in OnTie))] = OnTie.NO_WINNER.value
    then: AnyFields = Field(default_factory=Fields, description="Steps after a contest.")
    changes: Named[Words] = Field(
        default_factory=Frozen, description="New values of givens, for later beats."
    )
    says: Anything = Field(Text(), description="Sentences, one a line; or sentences with their conditions.")
    refuses: AnyFields = Field(default_factory=Fields, description="Reasons, each with its condition.")

    def review(self) -> None:
        written = {name.replace("_", " ") for name in self.model_fields_set}
        if self.python is not None and (others := sorted(written - {"python"})):
            raise RuleError(f'a rule in Python has no "{others[0]}"', self.place_of(others[0]))
        if self.each_side is not None and self.winner is None:
            raise RuleError('"winner" is missing here', self, "for instance, winner: highest total")
        if self.each_side is None and (strays := [key for key in _OF_A_CONTEST if key in written]):
            raise RuleError(f'"{strays[0]}" needs `each side`', self.place_of(strays[0]))
        if self.python is None and self.each_side is None and not self.steps:
            raise RuleError("a rule needs some `steps`", self)


class Option(Model):
    title: Words | None = None
    choices: Named[Words] = Field(description="Each choice, with the words that print while it is in use.")
    use: Words | None = Field(None, description="The choice in use; the first, unless given.")
    old_default: Words | None = Field(
        None, description="What was in use before the default changed. House rules in format 1 keep it."
    )

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        if isinstance(entry, tuple):
            entry = Fields([("choices", entry)], entry.place)
        if isinstance(entry, Fields) and isinstance(choices := entry.find("choices"), tuple):
            named = Fields(((word, Text()) for word in choices if isinstance(word, Text)), choices.place)
            return Fields(((k, named if v is choices else v) for k, v in entry.items()), entry.place)
        return entry

    def review(self) -> None:
        if not self.choices:
            raise RuleError("an option needs some choices", self)
        if self.old_default is not None:
            read_word(self.old_default, self.choices)
