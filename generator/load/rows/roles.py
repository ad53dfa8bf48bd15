"""With no layout of its own, a table goes on the built-in card: this finds a place for each column."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from ....engine.runtime.trace import written
from ....engine.source.entries import Entry, Fields, data_of
from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from .. import files
from .columns import NUMBERED, TEXTS, TITLES, is_picture, pick

_BY_NAME = {
    "title": TITLES,
    "text": TEXTS,
    "subtitle": ("subtitle", "type", "card_type", "kind", "category", "class", "faction", "suit"),
    "quote": ("quote", "flavour", "flavor", "flavour_text", "flavor_text", "lore"),
    "art": ("art", "image", "picture", "img", "illustration", "artwork"),
}
FIGURES, FOOTER, PARAGRAPHS, LEFT_OUT = "figures", "footer", "after the text", "left out"
SINGLE_PARTS = tuple(_BY_NAME)
PARTS = (*SINGLE_PARTS, FIGURES, FOOTER, PARAGRAPHS, LEFT_OUT)
"""Where a column may go. The single parts take one column each."""

_PRIVATE = re.compile(r"(design(er)?_?s?_)?(notes?|comments?|todo)|.*_length|unnamed_\d+")
_NEEDS_NO_LABEL = re.compile(r"(card_)?(id|number|no|code)|footer")
_UNNAMED = re.compile(rf"{NUMBERED}_\d+")
_FIGURE_CHARACTERS = 10
_FIGURE_LINES = 3
_FIGURES = 6
_LABEL_LETTERS_ACROSS = 54  # of all the figures' labels together, at their smallest
_FOOTER_CHARACTERS = 24
_TITLE_CHARACTERS = 40
_MOST_NAMES_DOWN = 30

_Cells = Mapping[str, Sequence[Text]]
"""The cells of each column that are not blank."""


class Roles(Struct, frozen=True):
    single: Mapping[str, str]
    """The column for each of the title, subtitle, text, quote and art."""
    figures: tuple[str, ...]
    footer: tuple[str, ...]
    paragraphs: tuple[str, ...]
    """Long columns, which follow the text under their names."""
    left_out: Mapping[str, str]
    """Each with the reason."""
    labels: Mapping[str, str]

    def apply(self, row: Fields) -> dict[str, Entry]:
        """The row's cells under the names that the built-in card shows."""
        cells: dict[str, Entry] = {key: cell for key, cell in row.items() if key not in PARTS}
        cells |= {role: _as_text(row[key]) for role, key in self.single.items()}
        if figures := [key for key in self.figures if row[key] != ""]:
            cells[FIGURES] = Fields(((self.labels[key], _as_text(row[key])) for key in figures), row.place)
            if all(map(_UNNAMED.fullmatch, figures)):
                cells["has_labels"] = Text("no")
        if footer := [key for key in self.footer if row[key] != ""]:
            words = (self._labelled(key, row, "{}: ") for key in footer)
            cells[FOOTER] = Text.at(" · ".join(words), row[footer[0]].place, "'")
        if more := [key for key in self.paragraphs if row[key] != ""]:
            text = _as_text(cells.get("text") or Text.at("", row[more[0]].place))
            lines = [text, *(self._labelled(key, row, "<b>{}:</b> ") for key in more)]
            cells["text"] = Text.at("\n".join(filter(None, lines)), text.place, "'")
            cells["after_the_text"] = Text(", ".join(self.labels[key] for key in more))  # for messages
        if "title" in self.single and not (self.paragraphs or self.single.keys() & {"text", "art"}):
            cells |= {"headline": cells["title"], "has_heading": Text("no")}
        elif not cells.get("title") and not cells.get("subtitle"):
            cells["has_heading"] = Text("no")
        return cells

    def told(self) -> list[tuple[str, str]]:
        """What was chosen, for a person to read."""
        groups = {role: (key,) for role, key in self.single.items()}
        several = {FIGURES: self.figures, FOOTER: self.footer, PARAGRAPHS: self.paragraphs}
        chosen = [
            (role, ", ".join(self.labels[key] for key in keys))
            for role, keys in (groups | several).items()
            if keys
        ]
        return chosen + [(LEFT_OUT, f"{self.labels[key]} ({why})") for key, why in self.left_out.items()]

    def _labelled(self, key: str, row: Fields, label: str) -> str:
        is_bare = _NEEDS_NO_LABEL.fullmatch(key) or _UNNAMED.fullmatch(key)
        return ("" if is_bare else label.format(self.labels[key])) + _as_text(row[key])


def sideways_name(rows: Sequence[Fields], labels: Mapping[str, str]) -> Text | None:
    """In a table that seems to have a card in each column, a cell of the first that names a part of a card.

    One such name may be a card's title, so it takes two, and none at the top of another column.
    """
    if len(labels) < 2 or len(rows) > _MOST_NAMES_DOWN:
        return None
    first, *others = labels
    cells = [cell for row in rows if isinstance(cell := row.get(first), Text)]
    named = [name for names in _BY_NAME.values() if (name := pick([first, *cells], names))]
    if len(named) < 2 or any(pick(others, names) for names in _BY_NAME.values()):
        return None
    return next(cell for cell in cells if cell in named)


def find_roles(
    rows: Sequence[Fields], labels: Mapping[str, str], stated: Mapping[str, Sequence[str]]
) -> Roles:
    """`labels` has the columns to place: each one's key in the rows, and its name as written.

    `stated` has the columns that the user chose for some of `PARTS`. Places are found for the others.
    """
    cells = {key: [_as_text(row[key]) for row in rows if row.get(key, "") != ""] for key in labels}
    placed = {key for keys in stated.values() for key in keys}
    left_out = {key: "empty" for key in labels if not cells[key] and key not in placed}
    left_out |= dict.fromkeys(stated.get(LEFT_OUT, ()), "as asked")
    free = [key for key in labels if cells[key] and key not in placed]
    if any(not _PRIVATE.fullmatch(key) for key in (*free, *placed)):
        left_out |= {key: "it looks like the designer's own" for key in free if _PRIVATE.fullmatch(key)}
    single = _single_roles({key: cells[key] for key in free if key not in left_out}, stated, left_out)
    free = [key for key in free if key not in single.values() and key not in left_out]
    figures = stated[FIGURES] if FIGURES in stated else _figures(free, cells, labels)
    free = [key for key in free if key not in figures]
    short = [key for key in free if max(map(len, cells[key])) <= _FOOTER_CHARACTERS or key == FOOTER]
    footer = stated.get(FOOTER, short)
    free = [key for key in free if key not in footer]
    paragraphs = stated.get(PARAGRAPHS, free)
    left_out |= {key: "no part of the card is left for it" for key in free if key not in paragraphs}
    return Roles(single, tuple(figures), tuple(footer), tuple(paragraphs), left_out, labels)


def _single_roles(
    cells: _Cells, stated: Mapping[str, Sequence[str]], left_out: dict[str, str]
) -> dict[str, str]:
    """Chooses by a column's name, or else by what it holds. Art that is missing is added to `left_out`."""
    single = {
        role: key
        for role, names in _BY_NAME.items()
        if (key := next(iter(stated[role]), None) if role in stated else pick(cells, names))
    }
    if "art" not in stated:
        art = single.pop("art", None) or next((k for k in cells if all(map(is_picture, cells[k]))), None)
        if art and any(map(_is_here, cells[art])):
            single["art"] = art
        elif art:
            left_out[art] = "it names no PNG, JPEG, WebP or SVG file in the table's folder"
    free = [key for key in cells if key not in single.values() and key not in left_out]
    wordy = [key for key in free if _has_words(cells[key]) and not _NEEDS_NO_LABEL.fullmatch(key)]
    longest = {key: max(map(len, cells[key])) for key in wordy}
    short = [key for key in wordy if longest[key] <= _TITLE_CHARACTERS]
    if "title" not in {*single, *stated} and short:
        single["title"] = max(short, key=lambda key: len(set(cells[key])))
    rest = [key for key in wordy if key not in single.values()]
    prose = [key for key in rest if longest[key] > _FOOTER_CHARACTERS or any(" " in c for c in cells[key])]
    if "text" not in {*single, *stated} and prose:
        single["text"] = max(prose, key=lambda key: sum(map(len, cells[key])))
    if "subtitle" in single and not {"title", "subtitle"} & {*stated} and "title" not in single:
        single["title"] = single.pop("subtitle")
    return single or ({"title": free[0]} if free else {})


def _figures(free: Sequence[str], cells: _Cells, labels: Mapping[str, str]) -> list[str]:
    """The columns of short cells, for as long as there is room for their labels side by side."""
    figures: list[str] = []
    longest_word = 0
    for key in free:
        most = _FIGURE_CHARACTERS // (2 if _has_words(cells[key]) else 1)
        is_short = all(
            len(lines := cell.split("\n")) <= _FIGURE_LINES and max(map(len, lines)) <= most
            for cell in cells[key]
        )
        needed = max(longest_word, *map(len, labels[key].split() or [""]))
        has_room = len(figures) < _FIGURES and needed * (len(figures) + 1) <= _LABEL_LETTERS_ACROSS
        if is_short and has_room and not _NEEDS_NO_LABEL.fullmatch(key):
            figures.append(key)
            longest_word = needed
    return figures


def _has_words(cells: Sequence[Text]) -> bool:
    return any(re.search(r"[^\W\d]", cell) for cell in cells)


def _as_text(cell: Entry) -> Text:
    if isinstance(cell, Text):
        return cell
    data = data_of(cell)
    return Text.at(
        ", ".join(map(written, data)) if isinstance(data, tuple) else written(data), cell.place, "'"
    )


def _is_here(name: Text) -> bool:
    try:
        return is_picture(name) and bool(files.find(name))
    except RuleError:
        return False
