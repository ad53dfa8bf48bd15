"""Laying a game's differences over the game that it `extends`."""

from __future__ import annotations

from msgspec import Struct

from ...engine.source.entries import (
    Entry,
    Fields,
    Items,
    data_of,
    read_fields,
    read_flag,
    read_list,
    read_text,
)
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.problems import Problems
from .folders import SECTION_KEYS, format_of

# Half of one of these laid over another would mean something that neither says.
_REPLACED_WHOLE = ("rules", "bags", "layouts", "random tables")
_NO_RULE = ("format", "title", "subtitle", "credit", "language", "extends", "plugins", "words", "book")


class Difference(Struct, frozen=True):
    path: tuple[str, ...]
    """Keys from the top, such as `("values", "grit")`; sections and examples go by title."""
    before: Entry | None
    """None for something added."""
    after: Entry | None
    """None for something dropped."""


def overlay(base: Fields, house: Fields, problems: Problems) -> tuple[Fields, list[Difference]]:
    merger = _Merger(problems)
    own_examples = house.find("examples")
    tree = merger.mapping(base, _but(house, "examples"), ())
    tree = _with_old_defaults(tree, house)
    for example in read_list(own_examples or Text()):
        with problems.gather():
            tree = merger.example(tree, read_fields(example))
    return Fields(tree.items(), house.place), [
        d for d in merger.differences if folded(d.path[0]) not in _NO_RULE
    ]


def _with_old_defaults(tree: Fields, house: Fields) -> Fields:
    """Puts each option's `old default` in use, if the house rules' format keeps those.

    An option for which the house rules choose loses its `old default`, so that their choice also holds for
    any house rules that extend them in turn.
    """
    options, own = tree.find("options"), house.find("options")
    if not isinstance(options, Fields):
        return tree

    def settled(name: str, option: Entry) -> Entry:
        if not isinstance(option, Fields) or not isinstance(old := option.find("old default"), Text):
            return option
        stated = own.find(name) if isinstance(own, Fields) else None
        if isinstance(stated, Fields) and stated.find("old default") is not None:
            return option
        if stated is not None and (not isinstance(stated, Fields) or stated.find("use") is not None):
            return _but(option, "old default")
        if folded(old) not in [folded(str(choice)) for choice in option.find("choices") or ()]:
            return _but(option, "old default")
        if not format_of(house).keeps_old_defaults:
            return option
        return Fields([*_but(option, "use").items(), ("use", old)], option.place)

    new = Fields(((name, settled(name, option)) for name, option in options.items()), options.place)
    return Fields(((key, new if entry is options else entry) for key, entry in tree.items()), tree.place)


class _Merger:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.differences: list[Difference] = []

    def mapping(self, base: Fields, house: Fields, path: tuple[str, ...]) -> Fields:
        pairs = {folded(key): (key, entry) for key, entry in base.items()}
        for key, entry in house.items():
            with self.problems.gather():
                first, before = pairs.get(folded(key), (key, None))
                if not _is_dropped(entry):
                    pairs[folded(key)] = first, self._entry(before, entry, (*path, first))
                elif before is None:
                    raise RuleError(f'there is no "{key}" to drop', key, did_you_mean(key, base))
                else:
                    del pairs[folded(key)]
                    self.differences.append(Difference((*path, first), before, None))
        return Fields(pairs.values(), house.place)

    def _entry(self, before: Entry | None, after: Entry, path: tuple[str, ...]) -> Entry:
        top = folded(path[0])
        if before is not None and after == "" and len(path) == 1:
            return before
        if path[1:] == () and top in SECTION_KEYS:
            return self._sections(read_list(before or Text()), read_list(after), path)
        if path[1:] == () and top == "plugins":
            return Items.at(
                dict.fromkeys(map(read_text, (*read_list(before or Text()), *read_list(after)))), after.place
            )
        if top == "theme" and len(path) == 1 and isinstance(before, Text) and isinstance(after, Fields):
            before = Fields([("name", before)], before.place)
        if top == "book" and before is not None and after == Fields():
            return before  # A long text implies a book, which must not undo `book: no`.
        if top == "options" and len(path) == 2 and isinstance(after, Text):
            return self._choose(before, after, path)
        if isinstance(after, Fields) and before is None and len(path) == 1:
            before = Fields()
        if isinstance(before, Fields) and isinstance(after, Fields) and not _is_whole(path, after):
            return self.mapping(before, after, path)
        if before is None or data_of(before) != data_of(after):
            self.differences.append(Difference(path, before, after))
        return after

    def _choose(self, option: Entry | None, choice: Text, path: tuple[str, ...]) -> Entry:
        """`ties: defender wins` is short for the option's `use`."""
        if option is None:
            raise RuleError(f'the game that this extends has no option "{path[1]}"', path[1])
        written = option if isinstance(option, Fields) else Fields([("choices", option)], option.place)
        before = written.find("use") or Text(next(iter(written.need("choices"))))
        if folded(str(before)) != folded(choice):
            self.differences.append(Difference(path, before, choice))
        return Fields([*_but(written, "use").items(), ("use", choice)], written.place)

    def _sections(self, base: Items, house: Items, path: tuple[str, ...]) -> Items:
        sections = [read_fields(section) for section in base]
        for section in map(read_fields, house):
            titles = [str(other.find("title")) for other in sections]
            title = read_text(section.need("title"))
            index = _index(title, titles)
            before = None if index is None else sections.pop(index)
            self.differences.append(
                Difference((*path, title), before, None if _is_dropped(section) else section)
            )
            if _is_dropped(section):
                _index(title, titles, needed=True)
                continue
            if (after := section.find("after")) is not None:
                others = [other for other in titles if folded(other) != folded(title)]
                index = (_index(read_text(after), others, needed=True) or 0) + 1
            kept = _but(before or Fields(), *section)
            merged = Fields([*kept.items(), *_but(section, "after").items()], section.place)
            sections.insert(len(sections) if index is None else index, merged)
        return Items.at(sections, house.place)

    def example(self, tree: Fields, example: Fields) -> Fields:
        """Replaces or drops the inherited example of the same id, wherever it stands; or adds a new one."""
        name = example.find("id") or example.find("title")
        swap = _Swap(str(name), None if _is_dropped(example) else example)
        tree = read_fields(swap.within(tree))
        if swap.found is not None:
            self.differences.append(Difference(("examples", str(name)), swap.found, swap.new))
            return tree
        if swap.new is None:
            raise RuleError(f'there is no example "{name}" to drop', name, did_you_mean(str(name), swap.seen))
        examples = Items.at((*read_list(tree.find("examples") or Text()), example), example.place)
        return Fields([*_but(tree, "examples").items(), ("examples", examples)], tree.place)


class _Swap:
    def __init__(self, name: str, new: Fields | None) -> None:
        self.name, self.new = folded(name), new
        self.found: Fields | None = None
        self.seen: list[str] = []

    def within(self, entry: Entry) -> Entry:
        if isinstance(entry, Items):
            items = [(item, self.within(item)) for item in entry]
            return Items.at((new for old, new in items if new or not old), entry.place)
        if not isinstance(entry, Fields):
            return entry
        pairs: list[tuple[str, Entry]] = []
        for key, inner in entry.items():
            if folded(key) in ("example", "examples"):
                kept = [new for old in read_list(inner) if (new := self._instead_of(old)) is not None]
                pairs += (
                    [(key, kept[0] if folded(key) == "example" else Items.at(kept, inner.place))]
                    if kept
                    else []
                )
            else:
                pairs.append((key, self.within(inner) if folded(key) in (*SECTION_KEYS, "text") else inner))
        return Fields(pairs, entry.place)

    def _instead_of(self, example: Entry) -> Entry | None:
        name = isinstance(example, Fields) and (example.find("id") or example.find("title"))
        if not name:
            return example
        self.seen.append(str(name))
        if folded(str(name)) != self.name:
            return example
        self.found = read_fields(example)
        return self.new


def _index(title: Text, titles: list[str], *, needed: bool = False) -> int | None:
    index = next((n for n, other in enumerate(titles) if folded(other) == folded(title)), None)
    if index is None and needed:
        raise RuleError(f'there is no section "{title}"', title, did_you_mean(title, titles))
    return index


def _is_whole(path: tuple[str, ...], after: Fields) -> bool:
    """New ranges would overlap the old ones, so a table of numbers is replaced whole too."""
    if len(path) != 2:
        return [*map(folded, path)] == ["aces"]
    has_ranges = folded(path[0]) == "tables" and any(key.lstrip("+-−")[:1].isdigit() for key in after)
    return has_ranges or folded(path[0]) in _REPLACED_WHOLE


def _is_dropped(entry: Entry) -> bool:
    drop = entry.find("drop") if isinstance(entry, Fields) else None
    return isinstance(drop, Text) and read_flag(drop)


def _but(fields: Fields, *keys: str) -> Fields:
    left_out = {folded(key) for key in keys}
    return Fields(
        ((key, entry) for key, entry in fields.items() if folded(key) not in left_out), fields.place
    )
