"""Fills in a stat block's template from one row: its columns as they were typed, and formulas over them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Text, has_formulas
from ..common import limits
from ..load.random_tables import value_or_words
from ..load.rows.columns import TEXTS, TITLES, key_of, pick
from .claims import FORMULA
from .prose import fill, without_claims

FOR_PROGRAMS = ("id", "index", "slug", "url")
"""Keys that exported data has for other programs. They print only where a template names them."""
_PATH = re.compile(r"\s*[^\W\d][\w ]*(?:\.[^\W\d][\w ]*)*\s*")
_SENTENCE = re.compile(r"(?=\D)(?:\S+\s+){2}.*[.!?]\s*", re.DOTALL)
_LINE_END = re.compile(r"\n+(?!\n|[-*|] |\d+\. )")
"""Where a cell starts a new paragraph. The lines of a list or a table stay together."""


class RowFiller:
    """Fills in texts from one of `rows`, all of which show what keys a nested cell may have."""

    def __init__(self, row: Fields, rows: Sequence[Fields], book: Rulebook) -> None:
        self._row, self._rows, self._book = row, rows, book

    def fill(self, template: Text) -> Text:
        """The template as Markdown. It is blank if it has `{{ }}` and every one of them is blank."""
        pieces, done, length, has_words = [], 0, 0, False
        template = self._without_claims(template)
        for found in FORMULA.finditer(template):
            words = self._slot(template.cut(*found.span()))
            pieces += [template[done : found.start()], words]
            done, length, has_words = found.end(), length + len(words), has_words or bool(words)
            if length > limits.FILLED_CHARACTERS:
                most = f"{limits.FILLED_CHARACTERS:,} characters"
                raise RuleError(f"what is filled in here passes the limit of {most}", template)
        whole = "".join([*pieces, template[done:]]) if has_words or not done else ""
        return Text.at(whole.strip(), template.place)

    def column(self, key: str) -> Text:
        cell = self._row.get(key, Text())
        return Text.at(self._printed(cell).strip(), cell.place)

    def _without_claims(self, text: Text) -> Text:
        if "](" not in text:
            return text
        return without_claims(
            text, self._book, {key: value_or_words(cell) for key, cell in self._row.items()}
        )

    def _slot(self, slot: Text) -> str:
        inside = slot.cut(2, -2)
        path = [key_of(step) for step in inside.split(".")] if _PATH.fullmatch(inside) else [""]
        if not slot.endswith("}}") or path[0] not in self._row:
            return self._worked_out(slot)
        cells = _follow([self._row], path)
        if not cells and not _follow(self._rows, path):
            outer = [cell for cell in _follow(self._rows, path[:-1]) if isinstance(cell, Fields)]
            hint = did_you_mean(path[-1], dict.fromkeys(key for cell in outer for key in cell))
            if any(row.get(path[0]) for row in self._rows):
                raise RuleError(f'no row has "{inside.strip()}"', inside.trimmed(), hint)
        return self._printed(Items.at(cells, slot.place))

    def _worked_out(self, text: Text) -> str:
        """A formula that fails because one of its columns is blank comes to a blank."""
        used = {
            word: self._row[key] for word in re.findall(r"\w+", text) if (key := key_of(word)) in self._row
        }
        # The columns that it does not use are named only for the hint about a misspelt one.
        names = dict.fromkeys(self._row) | {word: value_or_words(cell) for word, cell in used.items()}
        try:
            # A Markdown book with no rules has no formulas in its prose, but its stat blocks still do.
            return fill(text if has_formulas(text) else Text(str(text)), self._book, names)
        except RuleError as error:
            if "" in used.values() and FORMULA.fullmatch(text):
                return ""
            raise RuleError(error.message, error.place or text, error.hint) from None

    def _printed(self, cell: Entry) -> str:
        if isinstance(cell, Fields):
            return self._record(cell)
        if isinstance(cell, Items):
            items = [words for item in cell if (words := self._printed(item))]
            is_prose = any(map(is_entry, cell)) or any(words.endswith(".") for words in items)
            return ("\n\n" if is_prose else ", ").join(items)
        text = self._without_claims(cell)
        words = self._worked_out(text) if "{{" in text else str(text)
        # YAML's `|` is wrapped by hand. In a spreadsheet's cell, each line is a paragraph.
        return words if cell.style == "|" else _LINE_END.sub("\n\n", words)

    def _record(self, record: Fields) -> str:
        """`{name: Bite, text: …}` is a paragraph led by its name, and `{fly: 60 ft.}` is "fly 60 ft."."""
        name, text = pick(record, TITLES), pick(record, TEXTS)
        if name and text:
            return _led_by(self._printed(record[name]), self._printed(record[text]))
        if name or text:
            return self._printed(record[name or text or ""])
        cells = {key: self._printed(cell) for key, cell in record.items() if key_of(key) not in FOR_PROGRAMS}
        if is_entry(record):
            return "\n\n".join(_led_by(key, words) for key, words in cells.items() if words)
        value = cells.pop(pick(cells, ["value"]) or "", "")
        pairs = (
            words if isinstance(record[key], Fields | Items) else f"{key.replace('_', ' ')} {words}"
            for key, words in cells.items()
            if words
        )
        return f"{', '.join(pairs)} {value}".strip()


def is_entry(cell: Entry) -> bool:
    """Whether a cell holds named paragraphs: `{name: Bite, text: …}`, or `{Bite: It bites twice.}`."""
    if not isinstance(cell, Fields):
        return False
    if pick(cell, TITLES):
        return bool(pick(cell, TEXTS))
    return any(isinstance(words, Text) and _SENTENCE.fullmatch(words) for words in cell.values())


def _led_by(name: str, text: str) -> str:
    return f"***{name}{'' if name.endswith(tuple('.:!?')) else '.'}*** {text}" if name else text


def _follow(cells: Sequence[Entry], path: Sequence[str]) -> list[Entry]:
    """What a path of keys leads to. Through a list, it leads to that key of every item."""
    for step in path:
        records = [cell for cell in cells if isinstance(cell, Fields)]
        found = [inner for record in records for key, inner in record.items() if key_of(key) == step]
        cells = [item for inner in found for item in (inner if isinstance(inner, Items) else [inner])]
    return list(cells)
