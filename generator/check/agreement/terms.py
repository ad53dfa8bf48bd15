"""The words that one game has for its sides, outcomes and numbers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ....engine.components.printed import PrintedCard
from ....engine.runtime.rulebook import Rulebook
from ....engine.runtime.trace import written
from ....engine.source.entries import WHOLE_NUMBER, Entry, Fields, Items, texts_in
from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded, name_of
from ..wording.lexicon import Lexicon
from ..wording.pieces import Piece, Sort, sort_at
from ..wording.vocabulary import Vocabulary, vocabulary_of
from .uses import Uses

if TYPE_CHECKING:
    from ...load.game import Game

_lexicon = lru_cache(maxsize=256)(Lexicon)


class Terms(Struct, frozen=True, eq=False, dict=True):
    game: Game
    sides: tuple[str, ...]
    labels: Mapping[str, Collection[str]]
    """For each step that is an outcome, the words that it can be."""

    @property
    def book(self) -> Rulebook:
        return self.game.book

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.game.words)

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        rungs = self.book.ladder.rungs if self.game.written.find("ladder") else ()
        return (*(str(word) for words in self.labels.values() for word in words), *rungs)

    @cached_property
    def grades(self) -> tuple[str, ...]:
        """Every word that the game has for a number."""
        tables = [self.book.table(name) for name in self.game.content.number_names]
        synonyms = [other for word, other in self._synonyms if WHOLE_NUMBER.fullmatch(word)]
        return (*(written(row) for table in tables for row in table.rows.values()), *synonyms)

    @cached_property
    def lexicon(self) -> Lexicon:
        return _lexicon(self.vocabulary, self.sides, self.outcomes, self.grades, self._synonyms)

    @cached_property
    def _synonyms(self) -> tuple[tuple[str, str], ...]:
        listed = self.game.content.synonyms.items()
        return tuple((folded(str(word)), str(other)) for word, others in listed for other in others)

    def grades_of(self, number: float) -> list[str]:
        names = []
        for name in self.game.content.number_names:
            with suppress(RuleError):
                names.append(written(self.book.table(name).lookup(int(number))))
        return names + [other for word, other in self._synonyms if word == str(number)]

    def alternatives(self, word: str) -> Sequence[str]:
        """What a result might have been instead of `word`: the other words of its step, table or bag."""
        return (self._printed_cards if isinstance(word, PrintedCard) else self._words).get(folded(word), ())

    def bag_of(self, name: str) -> Sequence[str]:
        """What is in the bag, or the set of the game's own cards, that has this name. Empty if none does."""
        return self._printed_cards.get(name, ())

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        book = self.book
        bags = (book.bags[name_of(name)] for name in self.game.content.bags)
        tables = (table.rows.values() for table in book.tables.values())
        return _grouped([*self.labels.values(), *book.options.values(), *bags, *tables])

    @cached_property
    def _printed_cards(self) -> dict[str, list[str]]:
        """Apart from the rest, since this reads the rows of every set of cards."""
        return _grouped(self.book.bags.values())

    @cached_property
    def uses(self) -> Uses:
        return Uses(self.game.written.find("rules") or Fields())

    def pronoun_of(self, side: str) -> str:
        """The subject form of the pronoun that a character states, or an empty string."""
        stated = (self.book.characters.get(side) or Fields()).find("pronoun")
        word = folded(stated).partition("/")[0].strip() if isinstance(stated, str) else ""
        return self.vocabulary.pronouns.get(word, word)

    def suits(self, pronoun: str, side: str) -> bool:
        stated = self.pronoun_of(side)
        return not pronoun or not stated or self.vocabulary.pronouns.get(pronoun) == stated

    def is_plural(self, side: str) -> bool:
        """A side is `they` if it says so, or if it has a name such as `Rustlers` and no other pronoun."""
        stated, vocabulary = self.pronoun_of(side), self.vocabulary
        return stated in vocabulary["plural pronoun"] if stated else bool(vocabulary.singulars(side))

    def side_called(self, word: str) -> str | None:
        """The one side that has this pronoun, if there are several and each states its own."""
        stated, pronoun = (
            [self.pronoun_of(side) for side in self.sides],
            self.vocabulary.pronouns.get(word, ""),
        )
        is_clear = len(stated) > 1 and all(stated) and stated.count(pronoun) == 1
        is_personal = word not in self.vocabulary["impersonal"]
        return self.sides[stated.index(pronoun)] if is_clear and is_personal else None

    def with_sides_for_pronouns(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The `her` of `her horse` stays a word."""
        found, possessives = list(pieces), self.vocabulary["possessive pronouns"]
        for index, piece in enumerate(pieces):
            is_owner = piece.text in possessives and sort_at(pieces, index + 1) is Sort.WORD
            is_owner = is_owner and pieces[index + 1].text not in self.vocabulary.articles
            if (
                piece.text in self.vocabulary.pronouns
                and not is_owner
                and (side := self.side_called(piece.text))
            ):
                found[index] = replace(piece, sort=Sort.SIDE, value=side)
        return found

    @cached_property
    def templates(self) -> tuple[str, ...]:
        """Every sentence that the game's rules can say."""
        said = _under_says(self.game.written.find("rules") or Fields())
        lines = (
            line.strip() for text in (*said, *self.book.sentences.values()) for line in text.splitlines()
        )
        return tuple(dict.fromkeys(filter(None, lines)))


def _grouped(groups: Iterable[Iterable[object]]) -> dict[str, list[str]]:
    """For each word, folded, the words of the first group that has it."""
    found: dict[str, list[str]] = {}
    for group in groups:
        words = list(dict.fromkeys(str(word) for word in group if isinstance(word, str)))
        for word in words:
            found.setdefault(folded(word), words)
    return found


def _under_says(entry: Entry, *, is_inside: bool = False) -> list[str]:
    if isinstance(entry, Items):
        return [text for inner in entry for text in _under_says(inner, is_inside=is_inside)]
    if not isinstance(entry, Fields):
        return list(texts_in(entry)) if is_inside else []
    if is_inside:
        return list(entry)
    return [text for key, inner in entry.items() for text in _under_says(inner, is_inside=key == "says")]
