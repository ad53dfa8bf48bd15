"""With no layout of its own, a table goes on the built-in card: this finds a place for each column."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....engine.runtime.trace import written
from ....engine.source.entries import Entry, Fields, data_of
from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from .. import files
from .columns import TEXTS, TITLES, is_picture, pick

_BY_NAME = {
    "title": TITLES,
    "text": TEXTS,
    "subtitle": ("subtitle", "type", "card_type", "kind", "category", "class", "faction", "suit"),
    "quote": ("quote", "flavour", "flavor", "flavour_text", "flavor_text", "lore"),
    "art": ("art", "image", "picture", "img", "illustration", "artwork"),
}
_ROLES = (*_BY_NAME, "figures", "footer")
_PRIVATE = re.compile(r"(design(er)?_?s?_)?(notes?|comments?|todo)|.*_length|unnamed_\d+")
_LABELS = re.compile(r"(card_)?(id|number|no|code)|footer")
_FIGURE_CHARACTERS = 10
_FIGURES = 6
_FOOTER_CHARACTERS = 24
_TITLE_CHARACTERS = 40


@dataclass(frozen=True)
class Roles:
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
        cells: dict[str, Entry] = {key: cell for key, cell in row.items() if key not in _ROLES}
        cells |= {role: _as_text(row[key]) for role, key in self.single.items()}
        if figures := [(self.labels[key], _as_text(row[key])) for key in self.figures if row[key] != ""]:
            cells["figures"] = Fields(figures, row.place)
        if footer := [(key, _as_text(row[key])) for key in self.footer if row[key] != ""]:
            words = (
                cell if _LABELS.fullmatch(key) else f"{self.labels[key]}: {cell}" for key, cell in footer
            )
            cells["footer"] = Text.at(" · ".join(words), footer[0][1].place, "'")
        if more := [key for key in self.paragraphs if row[key] != ""]:
            text = _as_text(cells.get("text") or Text.at("", row[more[0]].place))
            lines = [text, *(f"<b>{self.labels[key]}:</b> {_as_text(row[key])}" for key in more)]
            cells["text"] = Text.at("\n".join(filter(None, lines)), text.place, "'")
        return cells

    def told(self) -> list[tuple[str, str]]:
        """What was chosen, for a person to read."""
        groups = {role: (key,) for role, key in self.single.items()} | {
            "figures": self.figures,
            "footer": self.footer,
            "after the text": self.paragraphs,
        }
        chosen = [
            (role, ", ".join(self.labels[key] for key in keys)) for role, keys in groups.items() if keys
        ]
        return chosen + [("left out", f"{self.labels[key]} ({why})") for key, why in self.left_out.items()]


def find_roles(rows: Sequence[Fields], labels: Mapping[str, str]) -> Roles:
    """`labels` has the columns to place: each one's key in the rows, and its name as written."""
    cells = {key: [_as_text(row[key]) for row in rows if row[key] != ""] for key in labels}
    left_out = {key: "empty" for key in labels if not cells[key]}
    free = [key for key in labels if cells[key]]
    single = {role: key for role, names in _BY_NAME.items() if (key := pick(free, names))}
    if art := single.pop("art", None) or next((k for k in free if all(map(is_picture, cells[k]))), None):
        if any(map(_is_here, cells[art])):
            single["art"] = art
        else:
            left_out[art] = "it names no picture in this folder"
    free = [key for key in free if key not in single.values() and key not in left_out]
    if "text" in single:
        left_out |= {key: "it looks like the designer's own" for key in free if _PRIVATE.fullmatch(key)}
        free = [key for key in free if key not in left_out]
    longest = {key: max(map(len, cells[key])) for key in free}
    wordy = [key for key in free if any(re.search(r"[^\W\d]", cell) for cell in cells[key])]
    short = [key for key in wordy if longest[key] <= _TITLE_CHARACTERS and not _LABELS.fullmatch(key)]
    if "title" not in single and short:
        single["title"] = max(short, key=lambda key: len(set(cells[key])))
    rest = [key for key in wordy if key not in single.values() and not _LABELS.fullmatch(key)]
    prose = [key for key in rest if longest[key] > _FOOTER_CHARACTERS or any(" " in c for c in cells[key])]
    if "text" not in single and prose:
        single["text"] = max(prose, key=lambda key: sum(map(len, cells[key])))
    if not single and free:
        single["title"] = free[0]
    free = [key for key in free if key not in single.values()]
    brief = [key for key in free if longest[key] <= _FIGURE_CHARACTERS // (2 if key in wordy else 1)]
    figures = [key for key in brief if not _LABELS.fullmatch(key)][:_FIGURES]
    footer = [k for k in free if k not in figures and (longest[k] <= _FOOTER_CHARACTERS or k == "footer")]
    paragraphs = [key for key in free if key not in figures and key not in footer]
    return Roles(single, tuple(figures), tuple(footer), tuple(paragraphs), left_out, labels)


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
