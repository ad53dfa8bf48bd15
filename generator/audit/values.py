"""Editing each rule value in turn, to see whether any example depends on it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from msgspec import Struct

from ...engine.components.cards import Cards, suit_named
from ...engine.formulas.literals import read_value
from ...engine.source.entries import Entry, Fields, Items, data_of
from ...engine.source.errors import ErrorKind, RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Place, Text
from ..check.agreement.terms import Terms
from ..check.examples import tell
from ..check.texts import check_texts
from ..check.wording.writing import edited
from ..common.problems import GameError, Problems, exit_status
from ..load.game import Game
from ..load.rulebook import make_rulebook
from ..model.content import Content
from ..model.examples import Example
from .slips import near_misses, opposite

Path: TypeAlias = tuple[str | int, ...]

_OF_THE_RULES = ("values", "deck", "bags", "tables")


class RuleValue(Struct, frozen=True):
    path: Path
    """Keys from the top of the game."""
    place: Place | None
    others: tuple[str, ...]
    """What it might have been instead."""

    @property
    def name(self) -> str:
        steps = self.path[1:] if self.path[0] in ("values", "options", "tables") else self.path
        return ".".join(str(step + 1 if isinstance(step, int) else step) for step in steps)


def rule_values(game: Game) -> Iterator[RuleValue]:
    """House rules answer only for the values that they set."""
    for key in _OF_THE_RULES:
        for path, leaf in _leaves(game.written.find(key) or Fields(), (key,)):
            if not game.inherits(leaf) and (others := _others(path, leaf, game)):
                yield RuleValue(path, leaf.place, others)
    for key, option in game.content.options.items():
        if not game.inherits(option.use or key) and len(option.choices) > 1:
            yield RuleValue(("options", key), (option.use or key).place, tuple(option.choices))


def tables_read(game: Game) -> set[str]:
    """The rules read a table if they cannot be loaded, or an example cannot be played, without it."""
    read = set()
    for name in game.content.tables:
        tables = {key: rows for key, rows in game.content.tables.items() if key != name}
        without = _with(game, game.content.replace(tables=tables, number_names=()))
        if without is None or any(
            problem.kind is ErrorKind.MISSING_PART and name_of(problem.about) == name_of(name)
            for example in game.content.every_example()
            for problem in tell(_untold(example), without).problems
        ):
            read.add(str(name))
    return read


def is_pinned(value: RuleValue, game: Game) -> bool:
    """Whether some edit of it makes an example or a claim fail."""
    examples = [example for example in game.content.every_example() if not game.inherits(example)]
    examples.sort(key=lambda example: (_claims_a_chance(example), -_kinship(value, example)))
    if value.path[0] == "options":
        return _is_option_pinned(value, game, examples)
    key, *path = value.path
    games = [_edited(game, str(key), tuple(path), other) for other in value.others]
    playable = [one for one in games if one is not None]
    return not playable or _any_fails(examples, playable)


def _is_option_pinned(value: RuleValue, game: Game, examples: list[Example]) -> bool:
    """An example that assumes a choice pins the option too, if it fails under another."""
    name = str(value.path[1])
    for choice in value.others:
        try:
            tried = game.trying({name: choice})
        except GameError:
            continue
        if _any_fails([_not_assuming(name, example) for example in examples], [tried]):
            return True
    return False


def _not_assuming(option: str, example: Example) -> Example:
    kept = {name: choice for name, choice in example.options.items() if folded(name) != folded(option)}
    return example.replace(options=kept)


def _any_fails(examples: list[Example], games: list[Game]) -> bool:
    if any(exit_status(tell(example, game).problems) for example in examples for game in games):
        return True
    problems = Problems()
    for game in games:
        check_texts(game, problems)
    return bool(exit_status(problems))


def _kinship(value: RuleValue, example: Example) -> int:
    """One failure is enough, so the examples that use the value's own words go first, and slow ones last."""
    words = folded(" ".join([example.name, *(beat.text or "" for beat in (example, *example.beats))]))
    return sum(word in words for word in folded(value.name.replace(".", " ")).split())


def _claims_a_chance(example: Example) -> bool:
    return any("chance" in (beat.text or "") for beat in (example, *example.beats))


def _untold(example: Example) -> Example:
    """The run alone, without the cost of judging its claims."""
    beats = tuple(beat.replace(text=Text()) for beat in example.beats)
    return example.replace(text=Text(), beats=beats)


def _leaves(entry: Entry, path: Path) -> Iterator[tuple[Path, Text]]:
    if isinstance(entry, Text):
        yield path, entry
    else:
        for step, inner in entry.items() if isinstance(entry, Fields) else enumerate(entry):
            yield from _leaves(inner, (*path, step))


def _others(path: Path, leaf: Text, game: Game) -> tuple[str, ...]:
    """Words, and names of other values, are not edited."""
    value = data_of(leaf)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value + 1), str(value - 1)
    if leaf.style:
        return ()
    if other := opposite(leaf):
        return (other,)
    is_words = isinstance(read_value(leaf), Text)
    if is_words and path[0] == "values" and len(path) == 2:
        is_words = isinstance(game.book.value(str(path[1])), Text) and not suit_named(leaf)
    if is_words or (path[0] != "values" and isinstance(read_value(leaf), Cards)):
        return ()
    return tuple(edited(leaf, [edit]) for edit in near_misses(leaf, Terms(game, (), {}), game.book.values))


def _edited(game: Game, key: str, path: Path, new: str) -> Game | None:
    entry = _replaced(game.written.need(key), path, new)
    try:
        part = Content.read(Fields([("format", Text("1")), ("title", Text("?")), (key, entry)]))
    except GameError:
        return None
    return _with(game, game.content.replace(**{key: getattr(part, key)}))


def _with(game: Game, content: Content) -> Game | None:
    """None if the rules cannot be loaded that way."""
    try:
        return replace(game, content=content, book=make_rulebook(content, game.plugin))
    except (GameError, RuleError):
        return None


def _replaced(entry: Entry, path: Path, new: str) -> Entry:
    if isinstance(entry, Text):
        return Text.at(new, entry.place)
    step, rest = path[0], path[1:]
    if isinstance(entry, Fields):
        return Fields(
            ((k, _replaced(v, rest, new) if k == step else v) for k, v in entry.items()), entry.place
        )
    return Items.at((_replaced(v, rest, new) if n == step else v for n, v in enumerate(entry)), entry.place)
