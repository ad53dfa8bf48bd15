"""A set of stat blocks, worked out row by row. The book and the cards both print the result."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from ...engine.source.entries import Fields, Items, read_word
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Text, as_text
from ..common import limits
from ..common.lengths import Size
from ..common.problems import Problems
from ..load.files import find
from ..load.layouts import Layouts
from ..load.rows.columns import QUANTITIES, TEXTS, TITLES, is_picture, pick
from ..load.set_rows import SetRows, rows_of
from ..model.stat_blocks import Labelled, StatBlocksBlock, StatPart
from .stat_cells import FOR_PROGRAMS, RowFiller, is_entry
from .tabulate import label_of

if TYPE_CHECKING:
    from ..load.game import Game

_SUBTITLES = ("subtitle", "size", "type", "kind", "category", "class", "role", "alignment")
_ABBREVIATIONS = ("ac", "hp", "hd", "xp", "cr", "str", "dex", "con", "int", "wis", "cha", "wil")
_SCORE_LETTERS, _SCORE_LABEL_LETTERS, _LINE_LETTERS = 8, 12, 120
_NUMBER = re.compile(r"([-+]?\d{1,18}(?:\.\d{1,18})?)(?:/([1-9]\d{0,17}))?")


class FilledPart(Struct, frozen=True):
    """Every text is Markdown. Whatever came out blank is left out."""

    heading: Text
    scores: Sequence[tuple[Text, Text]]
    lines: Sequence[tuple[Text, Text]]
    text: Text


class StatBlock(Struct, frozen=True):
    title: Text
    subtitle: Text
    picture: Text
    """The name of a file, or blank."""
    parts: Sequence[FilledPart]
    row: Fields

    @property
    def texts(self) -> list[Text]:
        values = [value for part in self.parts for _, value in (*part.scores, *part.lines)]
        return [self.title, self.subtitle, *values, *(part.text for part in self.parts)]


class StatBlocks(Struct, frozen=True):
    blocks: Sequence[StatBlock]
    source: SetRows
    wide: bool
    layout: Text | None
    size: Size | None


def stat_blocks_of(block: StatBlocksBlock, game: Game, problems: Problems) -> StatBlocks:
    """Raises `RuleError` or `GameError` if any row fails. Notices about the file go to `problems`."""
    whole, own = with_its_set(block, game), Problems()
    if whole.layout:
        Layouts(game.content.layouts).find(whole.layout)
    source = rows_of(game, whole, own)
    own.stop_on_errors()
    problems += own
    if not source.labels:
        hint = "name a `file`, a `table` or one of the game's `stat blocks`, or write `rows`"
        raise RuleError("these stat blocks have no rows", block, hint)
    title = pick(source.labels, TITLES) or next(iter(source.labels))
    subtitles = [] if whole.parts or whole.subtitle else [key for key in _SUBTITLES if key in source.labels]
    parts = whole.parts or _usual_parts(source, [title, *subtitles])
    fillers = [RowFiller(row, source.rows, game.book) for row in source.rows]
    rows = [
        (filler.fill(whole.title) if whole.title else filler.column(title), filler, row)
        for filler, row in zip(fillers, source.rows, strict=True)
    ]
    if whole.sort_by:
        key = source.column(whole.sort_by)
        rows.sort(key=lambda each: _rank(each[1].column(key)))
    if whole.only:
        wanted = [read_word(name, [each[0] for each in rows], "row") for name in whole.only]
        rows = [each for name in wanted for each in rows if each[0] == name]
    if len(rows) > limits.STAT_BLOCKS:
        raise RuleError(f"these rows pass the limit of {limits.STAT_BLOCKS:,} stat blocks", block)
    blocks = []
    for name, filler, row in rows:
        if not name and not whole.blank:
            raise RuleError(
                "this row has no name", row, f'fill in its "{source.labels[title]}", or remove it'
            )
        try:
            subtitle = Text.at(" · ".join(filter(None, map(filler.column, subtitles))), row.place)
            subtitle = filler.fill(whole.subtitle) if whole.subtitle else subtitle
            if picture := filler.fill(whole.picture or Text()):
                find(picture)
            filled = [_filled(part, filler, source) for part in parts]
        except RuleError as error:
            hint = f'this is for "{name}"' + (f", at {row.place}" if row.place else "")
            raise RuleError(error.message, error.place or row, error.hint or hint) from None
        blocks.append(
            StatBlock(name, subtitle, picture, [p for p in filled if p.scores or p.lines or p.text], row)
        )
    return StatBlocks(blocks, source, whole.wide, whole.layout, whole.size)


def with_its_set(block: StatBlocksBlock, game: Game) -> StatBlocksBlock:
    """The block, with the keys of the set that it names, or with its name made into a source of rows."""
    if (name := block.name) is None:
        return block
    sets = {folded(key): each for key, each in game.content.stat_blocks.items()}
    if named := sets.get(folded(name)):
        inherited = (key for key in named.fields_set if key not in block.fields_set)
        return block.replace(**{key: getattr(named, key) for key in inherited})
    if name_of(name) in game.book.tables:
        return block.replace(table=(name,))
    if folded(name) == "characters":
        return block.replace(characters=(Text.at("all", name.place),))
    if "." in name:
        return block.replace(file=name)
    hint = did_you_mean(name, [*game.content.stat_blocks, *game.content.tables, "characters"])
    raise RuleError(f'the game has no stat blocks or table "{name}"', name, hint)


def _filled(part: StatPart, filler: RowFiller, source: SetRows) -> FilledPart:
    def labelled(pairs: Labelled) -> list[tuple[Text, Text]]:
        filled = (
            (_label(label), filler.column(source.column(label)))
            if text is None
            else (filler.fill(label), filler.fill(text))
            for label, text in pairs
        )
        return [(label, text) for label, text in filled if text]

    heading, text = filler.fill(part.heading or Text()), filler.fill(part.text or Text())
    return FilledPart(heading, labelled(part.scores), labelled(part.lines), text)


def _label(column: Text) -> Text:
    """`hit_points` prints as "Hit points", and `hp` as "HP"."""
    return Text.at(column.upper(), column.place) if column.lower() in _ABBREVIATIONS else label_of(column)


def _usual_parts(source: SetRows, taken: Sequence[str]) -> list[StatPart]:
    """Short columns become scores, longer ones lines, and the longest paragraphs under a heading."""
    scores: list[tuple[Text, None]] = []
    lines: list[tuple[Text, None]] = []
    texts = []
    for key, written in source.labels.items():
        label, cells = as_text(written), [row[key] for row in source.rows if row.get(key)]
        words = [cell for cell in cells if isinstance(cell, Text)]
        if key in (*taken, *FOR_PROGRAMS, *QUANTITIES, "back") or not cells or any(map(is_picture, words)):
            continue
        longest = max(map(len, words), default=0)
        has_entries = any(
            is_entry(item) for cell in cells for item in (cell if isinstance(cell, Items) else [cell])
        )
        if key in TEXTS or has_entries or longest > _LINE_LETTERS:
            heading, text = (
                None if key in TEXTS else label_of(label),
                Text.at(f"{{{{ {key} }}}}", label.place),
            )
            texts.append(StatPart(heading=heading, text=text))
        elif len(words) == len(cells) and longest <= _SCORE_LETTERS and len(label) <= _SCORE_LABEL_LETTERS:
            (scores if any(re.search(r"\d", cell) for cell in words) else lines).append((label, None))
        else:
            lines.append((label, None))
    figures = [StatPart(scores=tuple(scores)), StatPart(lines=tuple(lines))]
    return [*figures, *sorted(texts, key=lambda part: part.heading is not None)]


def _rank(cell: str) -> tuple[bool, float, str]:
    """Numbers, and fractions such as 1/4, come in order before words."""
    found = _NUMBER.match(cell)
    return not found, float(found[1]) / int(found[2] or 1) if found else 0, folded(cell)
