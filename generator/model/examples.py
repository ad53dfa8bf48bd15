"""Worked examples, as a designer writes them."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common import limits
from .readers import Frozen
from .schema import AnyFields, Flag, Many, Model, Named, Words, field, one_of


class Beat(Model):
    rule: Words | None = field(None, description="The rule to play; in a beat, the example's unless given.")
    given: AnyFields = field(Fields(), description="Inputs, and each random step's script.")
    text: Words | None = field(None, description="The story, with its claims. Left out, the engine tells it.")
    refused: Flag = field(False, description="The rules must refuse this move.")


class Example(Beat):
    title: Words | None = None
    id: Words | None = field(None, description="The name by which house rules replace or drop it.")
    options: Named[Words] = field(
        Frozen(), description="Options it assumes. It prints only while the game uses them."
    )
    inline: Flag = field(False, description="Print it in the paragraph above, not in a panel.")
    as_: Annotated[str, one_of("panel", "text", "quote")] = field(
        "panel", description="Print it in a panel, as ordinary paragraphs, or as a quotation."
    )
    pictures: Flag = field(True, description="Whether its panel shows the cards and dice.")
    beats: Many[Beat] = field((), description="The parts of a long example, played on one running state.")

    def review(self) -> None:
        if self.rule is None and not (self.beats and all(beat.rule for beat in self.beats)):
            raise RuleError('"rule" is missing here', self, "name the rule that this example plays")
        if len(self.beats) > limits.BEATS:
            raise RuleError(f"this example passes the limit of {limits.BEATS} beats", self)
        if self.beats and self.refused:
            raise RuleError("say which beat is refused", self.place_of("refused"))

    @property
    def name(self) -> Text:
        return self.id or self.title or Text.at(f"the example at {self.place}", self.place)
