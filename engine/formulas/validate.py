"""What can be found wrong with a formula before it is ever rolled."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, TypeAlias

from ..components.cards import SUITS
from ..components.poker import NO_HAND, hand_named
from ..components.printed import Bag, PrintedCard
from ..source.errors import ErrorKind, RuleError, did_you_mean
from .evaluate import unrolled
from .functions import FUNCTIONS
from .scope import Scope
from .syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation
from .values import equal

if TYPE_CHECKING:
    from ..runtime.rulebook import Rulebook

Labels: TypeAlias = Mapping[str, Collection[str] | None]
"""The names in reach. For an outcome, also the words that it can be."""

_OTHER_NAMES = {"max": "highest", "min": "lowest", "len": "size"}


def review(
    formula: Formula, book: Rulebook, names: Labels, of_sides: Labels | None = None
) -> list[RuleError]:
    """`of_sides` are the names that can follow `winner.`, `loser.` or a side's name."""
    reviewer = _Reviewer(book, names, of_sides or {})
    return [error for node in formula.walk() for error in reviewer.faults(node)]


def is_random(formula: Formula, book: Rulebook) -> bool:
    """Whether it surely rolls or draws in some branch. A given that holds dice is not seen."""
    return any(
        isinstance(node, Dice)
        or (isinstance(node, Name) and isinstance(book.values.get(node.name), Formula))
        or (isinstance(node, Call) and node.function in FUNCTIONS and FUNCTIONS[node.function].is_random)
        for node in formula.walk()
    )


def labels_of(formula: Formula, book: Rulebook, names: Labels) -> Collection[str] | None:
    """The words that a formula can come to, if it can come to nothing else."""
    match formula:
        case Literal(value=str(word)):
            return (word,)
        case Name(name=name) if name in names:
            return names[name]
        case Name(name=name):
            return book.options.get(name)
        case Attribute(owner=Call(function=rule), name=name) if rule in book.rules:
            return book.rules[rule].labels.get(name)
        case Attribute(name=name):
            return names.get(name)
        case Call(function="best_hand"):
            return (*book.ladder.rungs, NO_HAND)
        case Call(function="suit"):
            return (*SUITS, "Joker")
        case Call(function="lookup", arguments=(Name(name=table), _)) if table in book.tables:
            return _if_words(book.tables[table].rows.values())
        case Call(function="draw", arguments=(_, Name(name=bag))) if bag in book.bags:
            return _if_words(book.bags[bag])
        case Call(function=rule) if rule in book.rules:
            return book.rules[rule].labels.get(book.rules[rule].result)
        case Cases(rows=rows):
            each = [labels_of(result, book, names) for _, result in rows]
            return _if_words([word for words in each for word in words or ()]) if all(each) else None
    return None


def _if_words(values: Collection[object]) -> Collection[str] | None:
    words = [value for value in values if isinstance(value, str)]
    return tuple(dict.fromkeys(words)) if len(words) == len(values) else None


class _Reviewer:
    def __init__(self, book: Rulebook, names: Labels, of_sides: Labels) -> None:
        self.book, self.names, self.of_sides = book, names, of_sides
        self.scope = Scope(book, names)

    def faults(self, node: Formula) -> Iterator[RuleError]:
        try:
            self._review(node)
        except RuleError as error:
            yield RuleError(
                error.message, error.place or node, error.hint, kind=error.kind, about=error.about
            )

    def _review(self, node: Formula) -> None:
        match node:
            case Name(name=name):
                self.scope.find(name)
            case Attribute(owner=Name(name="winner" | "loser"), name=name) if name not in self.of_sides:
                raise RuleError(
                    f'a side has no "{name}"',
                    hint=did_you_mean(name, self.of_sides),
                    kind=ErrorKind.UNKNOWN_NAME,
                )
            case Attribute(owner=Name(name=bag) | Call(function="draw", arguments=(_, Name(name=bag)))):
                self._column(bag, node.name)
            case Call(function="rung", arguments=(Literal(value=str(hand)),)):
                self.book.ladder.rung(hand)
            case Call():
                self._call(node)
            case Operation(operator="==" | "!=", left=left, right=right):
                self._comparison(left, right)
                self._comparison(right, left)
            case Operation(operator="in", left=left, right=Call(function="list", arguments=words)):
                for word in words:
                    self._comparison(left, word)
            case Operation(operator="//", right=Literal(value=0)):
                raise RuleError("division by zero")

    def _column(self, bag: str, column: str) -> None:
        things = self.scope.find(bag) if bag in self.book.bags else None
        if isinstance(things, Bag) and things.things and isinstance(things.things[0], PrintedCard):
            things.things[0].column(column)

    def _call(self, call: Call) -> None:
        name, count = call.function, len(call.arguments)
        is_own = name in self.book.rules or name in self.book.functions
        if (function := FUNCTIONS.get(name)) and not (function.gives_way and is_own):
            if not function.least <= count <= (function.most or count):
                raise RuleError(f"{name} has the wrong number of arguments", hint=f"write {function.usage}")
            if (
                name == "lookup"
                and isinstance(call.arguments[1], Literal)
                and not call.names() & {*self.names}
            ):
                unrolled(call, self.scope)
        elif name in self.book.rules:
            inputs = self.book.rules[name].inputs
            if count > len(inputs):
                raise RuleError(f"{name} has too many arguments", hint=f"write {name}({', '.join(inputs)})")
        elif name not in self.book.functions:
            known = [*FUNCTIONS, *self.book.functions, *self.book.rules]
            hint = did_you_mean(_OTHER_NAMES.get(name, name), known)
            raise RuleError(
                f'there is no function "{name}", nor a rule of that name above this one', hint=hint
            )

    def _comparison(self, outcome: Formula, word: Formula) -> None:
        if isinstance(outcome, Literal) or not (isinstance(word, Literal) and isinstance(word.value, str)):
            return
        labels = labels_of(outcome, self.book, {**self.of_sides, **self.names})
        if labels and NO_HAND in labels and hand_named(word.value) in labels:
            return
        if isinstance(outcome, Call) and outcome.function == "suit" and labels:
            cards = (card for bag in self.book.bags.values() for card in bag if isinstance(card, PrintedCard))
            if not any(equal(word.value, label, self.book.deck) for label in labels):
                labels = (*labels, *(str(card.columns["suit"]) for card in cards if "suit" in card.columns))
        if labels and not any(equal(word.value, label, self.book.deck) for label in labels):
            raise RuleError(f'{outcome} is never "{word.value}"', word, did_you_mean(word.value, labels))
