"""The content format: every top-level key of a game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from ...engine.source.entries import read_fields
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .book import OR_YES_OR_NO, BookDesign
from .boxes import Box, read_box
from .decks import DeckText
from .examples import Example
from .formats import NEWEST
from .icons import IconFiles
from .ladder import Rung
from .pieces import PieceSet, Printing, StandeeSet, TuckBox
from .random_tables import RandomTableText
from .readers import Frozen, ReadBy
from .rules import Option, RuleText
from .scenarios import Playtest, Scenario
from .schema import AnyFields, Anything, Many, Model, Named, Whole, Words, field, one_of
from .screen import ScreenOrNone
from .sections import Section, every_section, examples_of
from .silhouettes import SilhouetteSet
from .stat_blocks import StatBlockSet
from .theme import Theme

Layout = Annotated[Box, ReadBy(lambda entry: read_box(read_fields(entry)), {"type": "object"})]


class Content(Model):
    format: Whole = field(description=f"The version of the content format: {NEWEST.number}.")
    title: Words
    subtitle: Words | None = None
    credit: Words | None = field(None, description="Whose game it is. Printed on the first page.")
    language: Words = field(Text("en"), description="The language of the text, as a code such as en or fr.")
    needs: Many[Words] = field((), description="What you need to play.")

    extends: Words | None = field(None, description="The game that these house rules change.")
    include: Many[Words] = field((), description="More YAML files, in the game's folder.")
    plugins: Many[Words] = field((), description="Python that adds rules or functions.")

    values: Named[Anything] = field(Frozen(), description="The game's numbers, each said once.")
    options: Named[Option] = field(Frozen(), description="Rules that can go more than one way.")
    tables: Named[AnyFields] = field(Frozen(), description="Rows under words or numbers.")
    random_tables: Named[RandomTableText] = field(Frozen(), description="Tables to roll on.")
    stat_blocks: Named[StatBlockSet] = field(Frozen(), description="Rows with a template.")
    deck: DeckText | None = field(None, description="The playing cards; one pack of 52 unless given.")
    ladder: Many[Rung] = field((), description="Poker hands, from the lowest to the highest.")
    aces: Anything | None = field(None, description="The Ace's place in a hand: high or low, high, or low.")
    bags: Named[Anything] = field(Frozen(), description="Custom decks, and bags of tokens.")
    silhouettes: SilhouetteSet | None = field(None, description="Figures to toss chips at, and scenery.")
    characters: Named[AnyFields] = field(Frozen(), description="Named sets of givens.")
    rules: Named[RuleText] = Frozen()
    sentences: Named[Words] = field(Frozen(), description="What rules in Python say.")
    synonyms: Named[Many[Words]] = field(Frozen(), description="Other words for an outcome.")
    number_names: Many[Words] = field((), description="Tables whose words a claim may use for numbers.")

    sections: Many[Section] = field((), description="The text of rules.pdf.")
    book: Annotated[BookDesign | None, OR_YES_OR_NO] = field(
        None, description="Makes rules.pdf a book, with a cover, chapters and an index."
    )
    reference: Many[Section] = field((), description="The text of reference.pdf, the GM's handout.")
    screen: ScreenOrNone = field(None, description="Makes screen.pdf: the reference as landscape panels.")
    examples: Many[Example] = field((), description="Examples that are checked but not printed.")
    rulings: Annotated[str, one_of("set apart", "marked")] = field(
        "set apart", description="Whether a ruling has a box of its own, or joins its paragraph with a mark."
    )

    icons: IconFiles = field(Frozen(), description="A folder of icons, or a file for each name.")
    layouts: Named[Layout] = field(Frozen(), description="How cards and sheets are drawn.")
    cards: Many[PieceSet] = field((), description="The sets of cards in cards.pdf.")
    sheets: Many[PieceSet] = field((), description="The pages of character-sheet.pdf.")
    mats: Many[PieceSet] = field((), description="The mats in table.pdf.")
    tokens: Many[PieceSet] = field((), description="The tokens in table.pdf.")
    standees: Many[StandeeSet] = field((), description="The fold-over figures in table.pdf.")
    tuck_boxes: Many[TuckBox] = field((), description="The boxes for cards in tuck-box.pdf.")
    printing: Printing | None = field(None, description="How cards and tokens go on paper.")

    scenarios: Named[Scenario] = field(Frozen(), description="Fights to simulate and to print.")
    playtest: Playtest = field(Playtest(), description="What to ask of them.")

    theme: Theme | None = None
    words: Named[Words] = field(Frozen(), description="Translations of the fixed words.")

    def review(self) -> None:
        if not self.title.strip():
            raise RuleError("the title is blank", self.title)

    def top_sections(self) -> tuple[Section, ...]:
        credits = [self.book.credits] if self.book and self.book.credits else []
        return (*credits, *self.sections, *self.reference)

    def every_section(self) -> Iterator[Section]:
        return every_section(self.top_sections())

    def every_example(self) -> list[Example]:
        return [*(e for section in self.every_section() for e in examples_of(section)), *self.examples]
