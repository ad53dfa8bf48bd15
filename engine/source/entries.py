"""What a designer wrote, before it has a type: text, lists and mappings that know their place.

A scalar stays text until something asks for a number or a yes or no, so `No` and `007` can be names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeAlias

from .errors import RuleError, did_you_mean
from .normalise import folded, plain
from .places import Place, Text

WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
DECIMAL = re.compile(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}")
YES_AND_NO = {"yes": True, "no": False}
"""The two words that a whole game's formulas take for true and false."""
YES_OR_NO = YES_AND_NO | {"true": True, "on": True, "false": False, "off": False}
"""Every way to write a key that is a yes or a no."""


class DecimalComma(Text):
    """A number such as `2,5`, from a table whose separator leaves the comma free to be a decimal point."""


class FormattedCell(Text):
    """A number as a spreadsheet shows it, such as `25%`. Formulas get the number that is `stored`."""

    stored: str = ""

    @classmethod
    def showing(cls, shown: str, stored: str, place: Place | None = None) -> FormattedCell:
        cell = cls(shown)
        cell.stored, cell.place = stored, place
        return cell


class Items(tuple["Entry", ...]):
    """A list."""

    place: Place | None = None

    @classmethod
    def at(cls, entries: Iterable[Entry], place: Place | None) -> Items:
        items = cls(entries)
        items.place = place
        return items


class Fields(Mapping[str, "Entry"]):
    """A mapping, in the order written. Its keys are `Text` too."""

    def __init__(self, pairs: Iterable[tuple[str, Entry]] = (), place: Place | None = None) -> None:
        self._entries = dict(pairs)
        self.place = place

    def __getitem__(self, key: str) -> Entry:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(self._entries)

    def find(self, name: str) -> Entry | None:
        """The entry for a key, whatever its case, and whether it has spaces or underscores."""
        if name in self._entries:
            return self._entries[name]
        return self._by_folded_key.get(folded(name))

    @cached_property
    def _by_folded_key(self) -> dict[str, Entry]:
        return {folded(key): entry for key, entry in reversed(self._entries.items())}

    def need(self, name: str) -> Entry:
        entry = self.find(name)
        if entry is None:
            raise RuleError(f'"{name}" is missing here', self)
        return entry

    def allow_only(self, names: Iterable[str]) -> None:
        known = {folded(name): name for name in names}
        for key in self._entries:
            if folded(key) not in known:
                raise RuleError(f'unknown key "{key}"', key, did_you_mean(key, known.values()))


Entry: TypeAlias = Text | Items | Fields


def entry_of(thing: Any, place: Place | None = None) -> Entry:
    """Ordinary Python data as an entry. Anything that is no list or mapping is written out as text."""
    if isinstance(thing, Text | Items | Fields):
        return thing
    if isinstance(thing, Mapping):
        return Fields(((Text.at(str(k), place), entry_of(v, place)) for k, v in thing.items()), place)
    if type(thing) in (list, tuple):
        return Items.at((entry_of(item, place) for item in thing), place)
    return Text.at(str(thing).lower() if isinstance(thing, bool) else str(thing), place)


def data_of(entry: Entry) -> Any:
    """The reverse of `entry_of`. Only what is unmistakably a number, `true` or `false` stops being text."""
    if isinstance(entry, Fields):
        return {str(key): data_of(value) for key, value in entry.items()}
    if isinstance(entry, Items):
        return tuple(data_of(item) for item in entry)
    written = entry.stored if isinstance(entry, FormattedCell) else plain(entry).strip()
    if entry.style:
        return entry
    if isinstance(entry, DecimalComma):
        written = written.replace(",", ".")
    if WHOLE_NUMBER.fullmatch(written) and not re.match(r"0\d", written):
        return int(written)
    if DECIMAL.fullmatch(written):
        return float(written)
    return {"true": True, "false": False}.get(written.lower(), entry)


def describe(entry: object) -> str:
    if isinstance(entry, Mapping):
        return "a mapping"
    if isinstance(entry, tuple | list):
        return "a list"
    words = " ".join(str(entry).split())
    return f'"{words[:40]}{"…" * (len(words) > 40)}"' if words else "nothing"


def read_text(entry: Entry) -> Text:
    if isinstance(entry, Text):
        return entry
    hint = "put text in quotes if it starts with [ or {, or holds a colon"
    raise RuleError(f"expected text, found {describe(entry)}", entry, hint)


def read_number(entry: Entry) -> int:
    if isinstance(entry, Text) and WHOLE_NUMBER.fullmatch(written := plain(entry).strip()):
        return int(written)
    raise RuleError(f"expected a whole number, found {describe(entry)}", entry)


def read_decimal(entry: Entry) -> float:
    if isinstance(entry, Text) and DECIMAL.fullmatch(written := plain(entry).strip()):
        return float(written)
    if isinstance(entry, Text) and WHOLE_NUMBER.fullmatch(plain(entry).strip()):
        return read_number(entry)
    raise RuleError(f"expected a number, found {describe(entry)}", entry)


def read_flag(entry: Entry) -> bool:
    if isinstance(entry, Text) and folded(entry) in YES_OR_NO:
        return YES_OR_NO[folded(entry)]
    raise RuleError(f"expected yes or no, found {describe(entry)}", entry)


def read_word(entry: Entry, choices: Iterable[str], what: str = "choice") -> str:
    """One of `choices`, in any letter case."""
    known = {folded(choice): choice for choice in choices}
    word = read_text(entry)
    if folded(word) not in known:
        raise RuleError(f"unknown {what} {describe(word)}", word, did_you_mean(word, known.values()))
    return known[folded(word)]


def read_list(entry: Entry) -> Items:
    """A list. One thing on its own is a list of one, and a blank is an empty one."""
    if isinstance(entry, Items):
        return entry
    return Items.at([] if entry == "" else [entry], entry.place)


def read_fields(entry: Entry) -> Fields:
    if isinstance(entry, Fields):
        return entry
    if entry == "":
        return Fields(place=entry.place)
    raise RuleError(f"expected keys with values, found {describe(entry)}", entry)


def flattened(entry: Entry) -> list[Text | Fields]:
    if isinstance(entry, Items):
        return [leaf for item in entry for leaf in flattened(item)]
    return [] if entry == "" else [entry]


def texts_in(entry: Entry) -> Iterator[Text]:
    """Every value, however deep it lies."""
    if isinstance(entry, Text):
        yield entry
    else:
        for inner in entry.values() if isinstance(entry, Fields) else entry:
            yield from texts_in(inner)
