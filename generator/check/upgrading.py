"""Moving a game to the newest format: the edits to its files, and what is left for its author to decide."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...engine.source.entries import Fields, read_fields, read_list, read_text
from ...engine.source.errors import ErrorKind
from ...engine.source.places import Place, Text
from ..common.problems import Problem, Problems, notice
from ..load.files import read_named, read_source
from ..load.folders import GAME_FILE
from ..load.game import Game
from ..load.tree import read_yaml
from ..model.formats import NEWEST, Format
from ..text.markdown_html import html_notices
from .calls import kept_changes
from .corrections import Correction, Splice
from .drafting import as_yaml
from .random_tables import digit_dice_in
from .texts import prose_of


def upgrade_edits(game: Game) -> list[Correction]:
    """Each `format` key gets the newest number, and each old default in use is written down."""
    trees = _own_trees(game)
    numbers = [place for tree in trees if (number := tree.find("format")) and (place := number.place)]
    edits = [
        Correction(place.source, (Splice(place.start, place.start + place.length, str(NEWEST.number)),))
        for place in numbers
    ]
    return [*edits, *_stating(old_defaults(game), trees)]


def old_defaults(game: Game) -> dict[Text, Text]:
    """The options that have their choice only because of the game's own format, each with that choice."""
    if not game.format.keeps_old_defaults or any(
        game.formats[folder].keeps_old_defaults for folder in game.folders[1:-1]
    ):
        return {}
    options = game.content.options.items()
    return {
        name: one.old_default for name, one in options if one.old_default and game.inherits(one.old_default)
    }


def decisions(game: Game, old: Format, kept: dict[Text, Text]) -> Iterator[Problem]:
    """What has another meaning than in the `old` format. `kept` were the game's `old_defaults` in it."""
    for name, choice in kept.items():
        yield _of_option(game, name, choice)
    if not old.d66_is_two_dice:
        for dice, sides in digit_dice_in(game):
            message = f"d{sides} was one die with {sides} sides, and is now a d6 for each digit"
            yield notice(message, dice, f"to keep the one die, write roll(1, {sides})")
    if not old.keeps_called_changes:
        yield from kept_changes(game)
    if not old.honours_html:
        own = ((text, False) for text in prose_of(game, Problems()) if not game.inherits(text))
        for found in (one for one in html_notices(own) if one.kind is ErrorKind.FORMAT):
            message = "this HTML, and any like it in this file, no longer prints as typed"
            yield replace(found, message=message, hint="to print it as typed, write \\<")
    for folder in (one for one in game.folders[1:] if game.formats[one] is not NEWEST):
        number = game.formats[folder].number
        message = f'"{folder.name}", which this game extends, is still in format {number}'
        yield notice(message, hint="run rulepress upgrade on its folder too")


def _of_option(game: Game, name: Text, choice: Text) -> Problem:
    now = game.book.value(name)
    if now != choice:
        message = f'the option "{name}" was "{choice}", and is now "{now}"'
        return notice(message, game.content.title, f"to keep it, write under `options`: {name}: {choice}")
    message = f'the option "{name}" has a new default, so your old choice, "{choice}", is now written down'
    return notice(message, game.content.options[name].use, "to take the new default, remove it")


def _own_trees(game: Game) -> list[Fields]:
    """The YAML of the game's own file, and of each that it includes."""
    trees = [read_fields(read_yaml(read_source(game.folder / GAME_FILE, game.folder)))]
    for tree in trees:
        names = map(read_text, read_list(tree.find("include") or Text()))
        trees += [read_fields(read_yaml(read_named(name))) for name in names]
    return trees


def _stating(choices: dict[Text, Text], trees: list[Fields]) -> Iterator[Correction]:
    """Adds each choice to the game's `options`, or adds that key. An empty `options` is left alone."""
    if not choices:
        return
    stated = [options for tree in trees if (options := tree.find("options")) is not None]
    unstated = []
    for name, choice in choices.items():
        own = next((one.find(name) for one in stated if isinstance(one, Fields) and one.find(name)), None)
        if isinstance(own, Fields):
            yield from _added(own, [f"use: {as_yaml(choice)}"])
        else:
            unstated.append(f"{as_yaml(name)}: {as_yaml(choice)}")
    if unstated and not stated:
        yield from _added(trees[0], [f"options: {{{', '.join(unstated)}}}"], before="extends")
    elif unstated and isinstance(stated[0], Fields):
        yield from _added(stated[0], unstated)


def _added(mapping: Fields, pairs: list[str], before: str = "") -> Iterator[Correction]:
    """Puts `key: value` pairs before a mapping's key, or else its first, in the mapping's own style."""
    key = next((key for key in mapping if key == before), next(iter(mapping), None))
    if isinstance(key, Text) and (place := key.place) and mapping.place:
        between = ", " if _is_in_braces(mapping.place) else "\n" + " " * (place.column - 1)
        yield Correction(place.source, (Splice(place.start, place.start, between.join([*pairs, ""])),))


def _is_in_braces(place: Place) -> bool:
    return place.source.text[place.start : place.start + 1] == "{"
