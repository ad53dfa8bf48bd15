"""The text of a game: sections, and the blocks in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from ...engine.source.entries import Entry, Fields
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .blocks import (
    AnswerBlock,
    ArtBlock,
    ChartBlock,
    GridBlock,
    LadderBlock,
    NoteBlock,
    OddsBlock,
    PictureBlock,
    TableBlock,
)
from .examples import Example
from .schema import Flag, Many, Model, Named, Words, field, key_of, one_of
from .stat_blocks import StatBlocksBlock


class Block(Model):
    """Exactly one of these. In Markdown, all but prose are fenced blocks named after their key."""

    prose: Words | None = None
    example: Example | None = None
    ruling: Words | None = field(None, description="An option's name, or the words of a ruling of your own.")
    questions: Named[Words] | None = field(
        None, description="Answers by question: words, or an option's name."
    )
    note: NoteBlock | None = field(None, description="A remark, set apart.")
    warning: NoteBlock | None = field(None, description="A remark that must not be missed.")
    sidebar: NoteBlock | None = field(None, description="A digression, in a box with its own title.")
    read_aloud: NoteBlock | None = field(None, description="Words for the GM to read to the players.")
    art: ArtBlock | None = field(None, description="A picture across the page, or on a page of its own.")
    table: TableBlock | None = field(None, description="One of the game's tables.")
    stat_blocks: StatBlocksBlock | None = field(None, description="A stat block for each of some rows.")
    ladder: LadderBlock | None = field(None, description="The order of poker hands, shown in cards.")
    grid: GridBlock | None = field(None, description="A formula or a chance, worked out by row and column.")
    odds: OddsBlock | None = field(None, description="Every outcome of a formula or a rule, with its chance.")
    chart: ChartBlock | None = field(None, description="How many cards have each value in a column.")
    scene: Words | None = field(None, description="One of the game's scenarios, ready to run.")
    answer: AnswerBlock | None = field(None, description="The simulated answer to one of its questions.")
    picture: PictureBlock | None = field(None, description="Playing cards or dice.")
    break_: Annotated[str, one_of("page", "column", "panel")] | None = None

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        if isinstance(entry, Fields) and len(entry) == 1 and entry.find("ladder") == "":
            return Fields([("ladder", Fields(place=entry.place))], entry.place)
        return Fields([("prose", entry)], entry.place) if isinstance(entry, Text) else entry

    def review(self) -> None:
        if len(self.fields_set) != 1:
            kinds = ", ".join(map(key_of, self.fields))
            raise RuleError(f"a block is one of: {kinds}", self, "start each block with its own dash")

    @property
    def kind(self) -> str:
        return self.fields_set[0].rstrip("_")

    @property
    def body(self) -> Any:
        return getattr(self, self.fields_set[0])


class Section(Model):
    title: Words
    text: Many[Block] = field((), description="Markdown, or a list of paragraphs, tables and examples.")
    examples: Many[Example] = ()
    sections: Many[Section] = ()
    new_page: Flag = field(False, description="Starts on a page of its own.")
    when: Words | None = field(None, description="A condition on values and options for printing it.")


def every_section(sections: Iterable[Section]) -> Iterator[Section]:
    for section in sections:
        yield section
        yield from every_section(section.sections)


def examples_of(section: Section) -> list[Example]:
    return [*(block.example for block in section.text if block.example), *section.examples]
