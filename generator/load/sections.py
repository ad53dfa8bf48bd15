"""The text of a game: sections, and the blocks in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pydantic import Field

from ...engine.entries import Entry, Fields
from ...engine.errors import RuleError
from ...engine.places import Text
from .examples import Example
from .schema import Many, Model, Words


class Block(Model):
    """Exactly one of these. In Markdown, all but prose are fenced blocks named after their key."""

    prose: Words | None = None
    example: Example | None = None
    table: Words | None = Field(None, description="Prints one of the game's tables.")
    ruling: Words | None = Field(None, description="An option's name, or the words of a ruling of your own.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("prose", entry)], entry.place) if isinstance(entry, Text) else entry

    def review(self) -> None:
        if len(self.model_fields_set) != 1:
            kinds = ", ".join(type(self).model_fields)
            raise RuleError(f"a block is one of: {kinds}", self, "start each block with its own dash")


class Section(Model):
    title: Words
    text: Many[Block] = Field((), description="Markdown, or a list of paragraphs, tables and examples.")
    examples: Many[Example] = ()
    sections: Many[Section] = ()
    when: Words | None = Field(None, description="A condition on values and options for printing it.")


def every_section(sections: Iterable[Section]) -> Iterator[Section]:
    for section in sections:
        yield section
        yield from every_section(section.sections)


def examples_of(section: Section) -> list[Example]:
    return [*(block.example for block in section.text if block.example), *section.examples]
