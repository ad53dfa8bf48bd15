"""The ways in which a text may write a value."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...engine.components.cards import (
    CARD_WORDS,
    JOKER,
    UNSEEN,
    Card,
    Cards,
    card_named,
    rank_named,
    split_cards,
    suit_named,
)
from ...engine.components.dice import Die, Pool, Summary
from ...engine.components.dice_notation import DICE, is_dice, read_dice
from ...engine.components.poker import Hand
from ...engine.formulas.values import number
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from .numbers import FROM_TWO_UP, IN_WORDS, number_written

_BETWEEN = re.compile(r" ?, (?:and )?| and | ?, ?")


def bare(words: str) -> str:
    """Words without their emphasis, case or extra spaces."""
    return folded(words.replace("*", ""))


class Spelling:
    def __init__(
        self,
        book: Rulebook,
        synonyms: Mapping[Any, Sequence[str]],
        number_names: Iterable[str],
        articles: Iterable[str],
    ) -> None:
        self.book = book
        starts = [re.escape(word) + ("" if word.endswith("'") else " ") for word in map(folded, articles)]
        self._article = re.compile(rf"^(?:{'|'.join(starts) or '(?!)'})(?=\S)")
        self.synonyms = {
            folded(word): {folded(other) for other in others} for word, others in synonyms.items()
        }
        self.number_tables = [book.table(name) for name in number_names]

    def spells(self, words: str, value: Any) -> bool:
        words = bare(words)
        listed = words.replace(f" {folded(self.book.conjunction)} ", " and ")
        forms = {words, listed, listed.rstrip("!?."), self._article.sub("", listed.rstrip("!?."))}
        return any(self._spells(form, value) for form in forms)

    def _spells(self, words: str, value: Any) -> bool:
        if isinstance(value, bool):
            return words == written(value)
        if isinstance(value, int | float):
            return number_written(words) == value or words in self._names_of(value)
        if isinstance(value, Pool):
            return self._pool(words, value)
        if isinstance(value, Card | Cards):
            return self._cards(words, value if isinstance(value, Cards) else Cards([value]))
        if isinstance(value, tuple | list) and value:
            return self._list(words, value)
        if isinstance(value, Hand) and CARD_WORDS.search(words):
            return self._cards(words, Cards(value.cards))
        if isinstance(value, Hand) and (of := re.fullmatch(r"(.+) of (\w+?)e?s", words)):
            ranks = {card.rank for card in value.cards if not card.is_joker}
            if len(ranks) == 1 and ranks <= {rank_named(of[2]), rank_named(of[2] + "e")}:
                words = of[1]
        return self._word(words, folded(written(value)))

    def _word(self, words: str, word: str) -> bool:
        is_respaced = words.replace(" ", "") == word.replace(" ", "")
        if is_respaced or words in (f"{word}'s", *self.synonyms.get(word, ())):
            return True
        suit = suit_named(word) if len(word) > 1 else None
        return suit is not None and all(
            suit_named(part) == suit for part in re.findall(r"[♠♥♦♣]|\w+", words) or [""]
        )

    def _names_of(self, value: float) -> set[str]:
        names = set(self.synonyms.get(str(value), ()))
        for table in self.number_tables:
            try:
                names.add(folded(written(table.lookup(int(value)))))
            except RuleError:
                continue
        return names

    def _pool(self, words: str, pool: Pool) -> bool:
        faces, equals, total = words.partition("=")
        if equals:
            return self._faces(faces + "+", pool) and self._spells(total.strip(), pool.total)
        rolled = pool.size + len(pool.dropped)
        if size := re.fullmatch(rf"(.*?) ?(?:(?=d)({DICE})|dice|die)", words):
            is_die = size[2] is None or _names_die(size[2], pool.die)
            return is_die and number_written(size[1] or "1") in (pool.size, rolled)
        if isinstance(pool, Summary):
            return self._spells(words, pool.total)
        return self._faces(words, pool) or self._spells(words, pool.total)

    def _faces(self, words: str, pool: Pool) -> bool:
        if isinstance(pool, Summary):
            return False
        listed = re.sub(r"\band\b|\ban?\b|[+,]", " ", re.sub(r"(?<=[\d ])- ", " -", words)).split()
        faces = Counter(map(number_written, listed))
        dropped = [face for roll in pool.dropped for face in roll]
        # Dropped dice may be listed, but not added up.
        rolled = [] if "+" in words else [Counter([*pool.faces, *dropped])]
        return faces in (Counter(pool.faces), Counter(pool.scores), *rolled)

    def _cards(self, words: str, cards: Cards) -> bool:
        listed, equals, total = words.partition("=")
        if equals:
            return self._cards(listed.strip(), cards) and number_written(total) == self._total(cards)
        amount, _, noun = words.rpartition(" ")
        if noun in ("card", "cards") or words == "nothing":
            return number_written(amount or words) == len(cards)
        if amount and number_written(amount.replace("pair of", "two").removeprefix("a ")) == len(cards) > 1:
            kind = noun.removesuffix("s").replace("sixe", "six").removesuffix("'")
            if noun.endswith("s") and all(_is_card(kind, c) or suit_named(noun) == c.suit for c in cards):
                return True
        named = [piece for piece in split_cards(words) if piece not in ("the", "an")]
        # Whole cards choose first, so that a bare rank cannot take the card that one of them needs.
        named.sort(key=lambda piece: card_named(piece) in (None, JOKER))
        without_articles = [piece for piece in named if piece != "a"]
        if any(_pair_off(pieces, cards, _is_card) for pieces in (named, without_articles)):
            return True
        return number_written(words) is not None and number_written(words) == self._total(cards)

    def _total(self, cards: Cards) -> float | None:
        try:
            return number(cards, self.book.deck)
        except RuleError:
            return None

    def _list(self, words: str, items: Sequence[Any]) -> bool:
        if len(items) == 1:
            return self._spells(words, items[0])
        return _pair_off(_BETWEEN.split(words.replace(" + ", ", ")), items, self.spells)

    def respell(self, words: str, value: Any) -> str:
        """`value`, written in the manner of `words`."""
        words = words.replace("*", "")
        amount, _, noun = words.rpartition(" ")
        if isinstance(value, Pool) and is_dice(bare(words)):
            return f"{value.size}{value.die}"
        if isinstance(value, Pool | Cards) and noun in ("dice", "die", "card", "cards"):
            return f"{self.respell(amount, value.size if isinstance(value, Pool) else len(value))} {noun}"
        if isinstance(value, Pool | Cards) and "=" in words:
            return f"{written(value, ' + ')} = {written(number(value, self.book.deck))}"
        if isinstance(value, Pool) and number_written(words) is not None:
            value = value.total
        if type(value) is not int:
            article = self._article.match(bare(words)) if isinstance(value, str) else None
            start = words[: article.end()] if article and not article[0].startswith("a") else ""
            return start + written(value, " + " if "+" in words else "", self.book.conjunction)
        if noun.isalpha() and number_written(words) is None and number_written(amount) is not None:
            return f"{self.respell(amount, value)} {noun}"
        if (FROM_TWO_UP.search(words) or bare(words) in IN_WORDS) and 0 <= value < len(IN_WORDS):
            return IN_WORDS[value].capitalize() if words[:1].isupper() else IN_WORDS[value]
        return f"+{value}" if words.startswith("+") and value >= 0 else written(value)


def _is_card(words: str, card: Card) -> bool:
    """A rank alone will do, and `Joker` for either Joker. `J` is a Jack."""
    named = card_named(words)
    if named is not None:
        return named is card or (named is JOKER and card.is_joker)
    return card is not UNSEEN and rank_named(words) == card.rank


def _pair_off(pieces: Sequence[str], items: Sequence[Any], fits: Callable[[str, Any], bool]) -> bool:
    """Whether each piece fits an item of its own, in any order, with none left over."""
    left = list(items)
    if len(pieces) != len(left):
        return False
    for piece in pieces:
        index = next((n for n, item in enumerate(left) if fits(piece, item)), None)
        if index is None:
            return False
        del left[index]
    return True


def _names_die(words: str, die: Die) -> bool:
    """An exploding die may be named without its `!`."""
    try:
        written = read_dice(words)
    except RuleError:
        return False
    return bool(written and written.kept is None and str(written.die) in (str(die), str(die).rstrip("!")))
