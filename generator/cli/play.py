"""`rulepress play`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import randrange
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.structs import replace

from ...engine.runtime.trace import written
from ...engine.source.entries import Entry, entry_of, read_word
from ...engine.source.errors import Refused, RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Source, Text
from ..common.problems import printable
from .common import AllowPython, Given, Set, open_game
from .setup_options import Effort, First, OneGame, OneScenario, Players, setup_of

if TYPE_CHECKING:
    from ...engine.runtime.choices import Choice
    from ..load.game import Game
    from ..load.setups import Trial
    from ..playtest.sitting import Sitting

_MOVES_LISTED = 60
_HELP = """Type a move, or its number. Or type:
  undo     take back your last move
  hint     see what a simulated player would do
  view     show the table again
  cards    read the cards that you can see
  moves    list every legal move
  finish   let simulated players finish the game
  quit     stop here
If a move has one of these names, put / before the command: /undo."""


def play(
    game: OneGame = None,
    scenario: OneScenario = None,
    seats: Annotated[
        list[str] | None,
        typer.Option(
            "--as", metavar="SIDE", help="Your side; the first unless given. Repeat it for several."
        ),
    ] = None,
    players: Players = None,
    effort: Effort = None,
    first: First = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")] = None,
    as_example: Annotated[
        bool, typer.Option("--as-example", help="Save what was played as a checked example.")
    ] = False,
    given: Given = None,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Take a seat in a game, against simulated players."""
    from ...engine.simulation.batch import CLEVER, EVERYONE
    from ..load.setups import trial_of
    from ..playtest.sitting import Sitting

    loaded = open_game(game, allow_python, settings)
    title, trial = trial_of(loaded, scenario)
    if trial.allows_clever(loaded):
        trial = replace(trial, players={EVERYONE: CLEVER})
    trial = trial.under(setup_of(given, players, settings)).seated(first, effort)
    seed = randrange(1_000_000) if seed is None else seed
    played, batch = trial.batch(loaded, seed)
    if as_example and (
        values := [name for name in played.changed if name_of(name) not in played.book.options]
    ):
        message = f'an example follows the game as it is written, and this game changes "{values[0]}"'
        raise RuleError(message, hint="write the change into the game first")
    people = [read_word(Text(side), trial.sides, "side") for side in seats or trial.sides[:1]] or [""]
    others = [f"{side} ({trial.player_of(side)})" for side in trial.sides if side not in people]
    you = f" You are {written(tuple(people))}." if any(people) else ""
    against = f" Simulated: {written(tuple(others))}." if others else ""
    _say(f"{loaded.title}: {title} (seed {seed}).{you}{against}", "Type help for the commands.")
    sitting = Sitting(played, batch, people)
    _Conversation(sitting).hold()
    if as_example:
        _save(played, trial, title, sitting)


def _say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n")


class _Conversation:
    """Shows each position, and reads what the person types."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.told = 0
        """How many of the run's events the person has been told of."""
        self.side = next(iter(sitting.people))
        """The person who chooses now, or who chose last."""
        self.view: list[str] = []
        self.cards_told: set[str] = set()
        self.is_leaving = False
        self.commands: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "hint": self._hint,
            "view": lambda: _say(*self.view),
            "cards": self._cards,
            "moves": lambda: self._list_moves(None),
            "finish": self._finish,
            "quit": self._quit,
            "exit": self._quit,
            "help": lambda: _say(_HELP),
            "?": lambda: _say(_HELP),
        }

    def hold(self) -> None:
        self._show()
        while not self.is_leaving:
            choice = self.sitting.position.choice
            typed = _read_line("> " if choice else "Press Enter to leave, or type undo. ")
            if typed is None or (choice is None and folded(typed).lstrip("/") != "undo"):
                return
            self._obey(typed, choice)

    def _obey(self, typed: str, choice: Choice[Any] | None) -> None:
        is_a_move = choice is not None and folded(typed) in map(folded, self._labels())
        if not is_a_move and (command := self.commands.get(typed.lower().removeprefix("/"))):
            return command()
        assert choice is not None
        try:
            self.sitting.answer(self._entry(typed, choice))
        except Refused as refusal:
            return _say(f"Not allowed: {refusal.message.rstrip('.')}.{_hint_of(refusal)}")
        except _Unreadable as error:
            return _say(f"Not understood: {error.message}.{_hint_of(error)}")
        return self._show()

    def _entry(self, typed: str, choice: Choice[Any]) -> Entry:
        """A move as a script would have it. Raises `Refused` or `_Unreadable` unless it is legal."""
        from ..load.tree import read_yaml
        from ..playtest.table_view import is_numbered

        legal, labels = list(choice.legal()), self._labels()
        names = {folded(label): answer for label, answer in zip(labels, legal, strict=True)}
        names |= {str(n): answer for n, answer in enumerate(legal, 1)} if is_numbered(labels) else {}
        names |= {"": legal[0]} if len(legal) == 1 else {}
        if folded(typed) in names:
            return entry_of(choice.write(names[folded(typed)]))
        if not typed or (typed.isdigit() and is_numbered(labels)):
            raise _Unreadable("type one of the moves" + f", from 1 to {len(legal)}" * is_numbered(labels))
        try:
            is_yaml = typed.startswith(("[", "{")) or (choice.is_list and "," in typed)
            written_as = typed if typed.startswith(("[", "{")) else f"[{typed}]"
            entry = read_yaml(Source("move", written_as)) if is_yaml else Text(typed)
            choice.read(entry)
        except Refused:
            raise
        except RuleError as error:
            raise _Unreadable(error.message, hint=error.hint) from None
        return entry

    def _show(self) -> None:
        from ..playtest.table_view import card_lines, cards_among, ending_lines, story_lines, view_lines

        position, choice = self.sitting.position, self.sitting.position.choice
        self.side = choice.side if choice else self.side
        _say(*story_lines(position.scene, self.told, self.side), "")
        self.told = len(position.scene.trace.events)
        if choice is None:
            table = view_lines(position.run.view(self.side)) if position.run else []
            return _say(*table, *ending_lines(position.scene, position.run))
        before, self.view = self.view, view_lines(choice.view)
        news = card_lines(one for one in cards_among(choice.legal()) if one not in self.cards_told)
        self.cards_told.update(cards_among(choice.legal()))
        _say(*self.view * (self.view != before), *["New cards:", *news] * bool(news))
        _say(f"{choice.side or 'You'}, {choice.name.replace('_', ' ')}:")
        return self._list_moves(_MOVES_LISTED)

    def _cards(self) -> None:
        from ..playtest.table_view import card_lines, cards_among

        run = self.sitting.position.run
        piles = [known for known, _ in run.view(self.side).piles.values()] if run else []
        _say(*card_lines(cards_among(piles)) or ["No printed cards are in view."])

    def _labels(self) -> list[str]:
        from ..playtest.table_view import label_of

        choice = self.sitting.position.choice
        return [label_of(choice, answer) for answer in choice.legal()] if choice else []

    def _list_moves(self, most: int | None) -> None:
        from ..playtest.table_view import menu_lines

        labels = self._labels()
        more = len(labels) - len(labels[:most])
        _say(*menu_lines(labels[:most]), *[f"  and {more:,} more: type moves to see them"] * bool(more))

    def _undo(self) -> None:
        if not self.sitting.undo():
            return _say("There is nothing to undo.")
        _say("Your last move is taken back.")
        self.told, self.view = len(self.sitting.position.scene.trace.events), []
        return self._show()

    def _hint(self) -> None:
        from ..playtest.table_view import label_of

        if choice := self.sitting.position.choice:
            _say(f"A simulated player would choose: {label_of(choice, self.sitting.hint())}")

    def _finish(self) -> None:
        self.sitting.finish()
        self._show()

    def _quit(self) -> None:
        self.is_leaving = True


def _hint_of(error: RuleError) -> str:
    return f" {error.hint[0].upper()}{error.hint[1:]}" if error.hint else ""


class _Unreadable(RuleError):
    """What was typed names no move. Any other error while playing is a fault in the game."""


def _read_line(prompt: str) -> str | None:
    """None at the end of the input. A piped line is echoed, so that the output reads as it was played."""
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        return None
    if not sys.stdin.isatty():
        _say(typed)
    return typed


def _save(game: Game, trial: Trial, title: str, sitting: Sitting) -> None:
    """Beside the game's own files, or for a bundled game in the current folder. Nothing is replaced."""
    from ..check.drafting import draft_example
    from ..load.files import BUNDLED, inside, shown
    from ..write.folder import write_file
    from ..write.includes import add_to_includes

    position = sitting.position
    if position.run and position.run.stalled:
        raise RuleError("a game that was called off is too long for an example", hint="quit before it stalls")
    if not any(position.scene.record.values()):
        return _say("Nothing was played, so there is no example to save.")
    is_bundled = inside(game.folder, BUNDLED)
    folder = Path.cwd() if is_bundled else game.folder
    path = next(path for n in count(1) if not (path := folder / f"played-{n}.yaml").exists())
    example = draft_example(game, trial.rule, trial.given, position.scene, title, position.cuts, path.stem)
    section = f"sections:\n  - title: An example of play\n    examples:\n{indent(example, ' ' * 6)}"
    write_file(path, section.encode())
    if not is_bundled and add_to_includes(folder, path.name):
        return _say(
            f"Saved as {shown(path)}, and added to `include` in game.yaml, so it prints in the rules."
        )
    where = "the game.yaml of your house rules" if is_bundled else "game.yaml"
    return _say(f"Saved as {shown(path)}. To print it in the rules, list it under `include` in {where}.")
