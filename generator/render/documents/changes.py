"""The page on which house rules list what they change, old against new."""

from __future__ import annotations

from collections.abc import Iterator

from ....engine.source.entries import Entry, Fields, Items, data_of
from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded
from ....engine.source.places import Text
from ...check.texts import printed_markdown
from ...common.problems import Problems
from ...load.files import note_input
from ...load.folders import GAME_FILE, read_folder
from ...load.game import Game
from ...load.house_rules import Difference
from ...model.blocks import Figure
from ...text.claims import FORMULA
from ...text.narrate import as_markdown
from ...text.tabulate import label_of
from .blocks import Flow
from .context import NEW_PAGE, BlockHtml
from .tables import cell, set_table

_SPELLED_OUT = (
    "values",
    "options",
    "tables",
    "characters",
    "rules",
    "deck",
    "ladder",
    "aces",
    "bags",
    "needs",
)
"""Changes to these are printed in full. Any other is a text or a design, and is only named."""
_UNSAID = ("values", "options", "tables", "characters", "steps", "each side", "then", "choices", "use")


def add_changes(flow: Flow) -> None:
    context, game = flow.context, flow.context.game
    if len(game.folders) > 1:
        # Any key of these files may add a line to the list.
        note_input(game.folder / GAME_FILE)
        for name in game.content.include:
            note_input(game.folder / name)
    differences = (difference for difference in game.differences if folded(difference.path[0]) != "theme")
    rows = [_row(leaf, game) for difference in differences for leaf in _leaves(difference)]
    if not rows:
        return
    original = read_folder(game.folders[1], Problems()).find("title") or game.folders[1].name
    headings = [game.word(f"changes {key}") for key in ("what", "before", "after")]
    cells = [[cell(as_markdown([words]), context) for words in row] for row in dict.fromkeys(rows)]
    flow.passages.append(NEW_PAGE)
    flow.add_heading(game.word("changes"))
    flow.passages.append(BlockHtml(f"<p>{context.word('changes text', game=original)}</p>", wide=True))
    flow.passages.append(set_table(headings, cells, Figure(wide=True), "changes", context))


def _leaves(difference: Difference) -> Iterator[Difference]:
    """A rule is replaced whole, but a reader wants only the steps that differ."""
    path, before, after = difference.path, difference.before, difference.after
    if not (isinstance(before, Fields) and isinstance(after, Fields) and folded(path[0]) in _SPELLED_OUT):
        yield difference
        return
    for key in dict.fromkeys([*before, *after]):
        old, new = before.find(key), after.find(key)
        if old is None or new is None or data_of(old) != data_of(new):
            yield from _leaves(Difference((*path, key), old, new))


def _row(difference: Difference, game: Game) -> tuple[str, str, str]:
    top, *rest = difference.path
    before, after = difference.before, difference.after
    if folded(top) in _SPELLED_OUT:
        old, new = (None if entry is None else _described(entry) for entry in (before, after))
    else:
        rest = rest[:1]
        old = None if before is None else game.word("changes original")
        new = None if after is None else game.word("changes added" if before is None else "changes rewritten")
    option = game.content.options.get(Text(rest[0])) if folded(top) == "options" and len(rest) == 1 else None
    if option and old and new:
        meanings = {folded(choice): _meaning(words, game) for choice, words in option.choices.items()}
        old, new = (meanings.get(folded(choice)) or choice for choice in (old, new))
        rest = [option.title or rest[0]]
    kind = [] if folded(top) in _UNSAID and rest else [game.words.get(f"changes {folded(top)}", top)]
    names = [label_of(name) for name in (*kind, *rest[:1])] + [
        n for n in rest[1:] if folded(n) not in _UNSAID
    ]
    absent, dropped = game.word("changes absent"), game.word("changes dropped")
    return ": ".join(names), absent if old is None else old, dropped if new is None else new


def _meaning(words: Text, game: Game) -> str:
    """What an option's choice says, with the game's present values filled in."""
    try:
        return _described(Text(printed_markdown(words, game)))
    except RuleError:
        return _described(words)


def _described(entry: Entry) -> str:
    """A formula in a text is named, not filled in: its old value is no longer known."""
    if isinstance(entry, Fields):
        return "; ".join(f"{key}: {_described(inner)}" for key, inner in entry.items())
    if isinstance(entry, Items):
        return ", ".join(map(_described, entry))
    words = FORMULA.sub(lambda found: f"({found[1].strip()})", entry)
    return " ".join(words.replace("_", " ").replace("**", "").replace(">=", "≥").replace("<=", "≤").split())
