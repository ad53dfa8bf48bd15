"""The blocks that may stand among a section's paragraphs, as a designer writes them."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...engine.source.entries import Entry, Fields, Items, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .readers import Frozen
from .schema import AnyFields, Anything, Flag, Many, Model, Named, Words, field, one_of


class _Short(Model):
    """Words alone stand for one of its keys."""

    short: ClassVar[str]

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([(cls.short, entry)], entry.place) if isinstance(entry, Text | Items) else entry


class Figure(_Short):
    caption: Words | None = field(None, description="Printed above it.")
    note: Words | None = field(None, description="Small print below it.")
    wide: Flag | None = field(None, description="Runs across the page. Unless told, it does if it must.")


class Cell(_Short):
    """What stands in each row of a column, or in each square of a grid."""

    short = "text"

    text: Words | None = field(None, description="Markdown, with {{ formulas }}.")
    formula: Words | None = None
    chance: Words | None = field(None, description="A condition, whose chance is printed.")
    rule: Words | None = field(None, description="The rule that `chance` asks about.")
    given: AnyFields = field(Fields(), description="That rule's inputs.")
    players: Words | None = field(None, description="How the sides play, if that rule is a whole game.")
    decimals: Annotated[str, one_of("0", "1", "2", "3", "4")] | None = None

    def review(self) -> None:
        if [self.text, self.formula, self.chance].count(None) != 2:
            raise RuleError("a cell needs one of: text, formula, chance", self)
        if self.chance is None and (self.rule or self.given or self.players):
            raise RuleError("`rule`, `given` and `players` go with `chance`", self)
        if self.given and self.rule is None:
            raise RuleError('"rule" is missing here', self, "name the rule that these are given to")


class TableBlock(Figure):
    short = "name"

    name: Words = field(description="One of the game's tables, or `characters`, `values` or `options`.")
    heading: Words | None = field(None, description="Stands over the rows' names.")
    show: Many[Words] = field((), description="Which of the table's own columns to print.")
    columns: Named[Cell] = field(Frozen(), description="Columns of your own, by heading.")
    rows: Many[Words] = field((), description="Which rows to print; all, unless given.")
    when: Words | None = field(None, description="A condition that a row must meet.")
    side_by_side: Annotated[str, one_of(*"123456")] | None = field(
        None, description="Splits its rows into this many runs, printed beside one another."
    )


class LadderBlock(Figure):
    short = "caption"

    columns: Named[Cell] = field(Frozen(), description="More columns, by heading.")
    table: Words | None = field(None, description="A table with a row for each hand, for the cells to use.")
    first: Annotated[str, one_of("highest", "lowest")] = "highest"


class Axis(Model):
    name: Words = field(description="What the grid's cell calls it.")
    over: Anything = field(description="A list, a range such as `1 to 6`, a table's name, or `ladder`.")
    heading: Words | None = None
    label: Words | None = field(None, description="How each is printed, as in `{{ score }} dice`.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        if not isinstance(entry, Fields) or len(entry) != 1 or entry.find("over") is not None:
            return entry
        [(name, over)] = entry.items()
        return Fields([("name", read_text(name)), ("over", over)], entry.place)  # type: ignore[arg-type]


class GridBlock(Figure, Cell):
    rows: Axis
    columns: Axis


class OddsBlock(Figure):
    short = "of"

    of: Words | None = field(None, description="A formula or a rule's name; with `rule`, one of its steps.")
    rule: Words | None = None
    given: AnyFields = Fields()
    players: Words | None = field(None, description="How the sides play, if the rule is a whole game.")
    heading: Words | None = field(None, description="Stands over the outcomes.")
    as_: Annotated[str, one_of("table", "chart")] = "table"

    def review(self) -> None:
        if self.of is None and self.rule is None:
            raise RuleError("say what these are the odds `of`, or name a `rule`", self)


class ChartBlock(Figure):
    short = "of"

    of: Words = field(description="A column of a set of cards, as in `dishes.cost`; or any other list.")


class PictureBlock(_Short):
    short = "cards"

    cards: Many[Words] = field((), description="Such as `A♠ 10♥ Joker`; `back` lies face down.")
    dice: Many[Words] = field((), description="Such as `2d6` or `d8=5`.")
    caption: Words | None = None

    def review(self) -> None:
        if not (self.cards or self.dice):
            raise RuleError("a picture needs `cards` or `dice`", self, "for a file, write ![words](file.png)")


class AnswerBlock(Figure):
    short = "question"

    question: Words
    rows: Many[Words] = field((), description="The rows to print; all, unless given.")
    as_: Annotated[str, one_of("table", "chart", "figures", "dice", "dice with cover")] = "table"


class NoteBlock(_Short):
    short = "text"

    title: Words | None = None
    text: Words


class ArtBlock(_Short):
    short = "file"

    file: Words = field(description="A picture in the game's folder.")
    size: Annotated[str, one_of("column", "wide", "page", "opener")] = field(
        "wide", description="One column, the width of the text, a whole page, or the head of the chapter."
    )
    caption: Words | None = None
    description: Words | None = field(None, description="What it shows, for a screen reader.")
