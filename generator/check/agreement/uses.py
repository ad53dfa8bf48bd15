"""Which of a game's names are worked out from which, as its rules are written."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....engine.source.entries import Entry, Fields, Items, texts_in
from ....engine.source.normalise import name_of

_NAME = re.compile(r"[^\W\d]\w*")
_CONDITIONS = (
    "when",
    "while",
    "until",
    "ends_when",
    "last_round_when",
    "out_when",
    "winner",
    "on_tie",
    "refuses",
)
_SETTING_NAMES = ("given", "steps", "then", "changes", "choose")


class Uses:
    def __init__(self, rules: Entry) -> None:
        self._sources: dict[str, set[str]] = {}
        self._formulas: list[set[str]] = []
        self.totals: set[str] = set()
        """The names under `changes`."""
        for key, name, entry in _formulas_in(rules):
            used = {name_of(word) for text in texts_in(entry) for word in _NAME.findall(text)}
            self._formulas.append({name, *used})
            self._sources.setdefault(name, set()).update(used)
            self.totals.update([name] * (key == "changes"))

    def __contains__(self, name: str) -> bool:
        return any(name in names for names in self._formulas)

    def meet(self, one: str, other: str) -> bool:
        """Whether some formula has both names, or has one and sets the other."""
        return any(one in names and other in names for names in self._formulas)

    def depends(self, name: str, source: str) -> bool:
        """Whether `source` goes into `name`, by any number of steps."""
        reached = [name]
        for one in reached:
            reached += [new for new in self._sources.get(one, ()) if new not in reached]
        return source in reached


def _formulas_in(entry: Entry, under: str = "") -> Iterator[tuple[str, str, Entry]]:
    """Each formula, after the key that it is under and the name that it sets. A condition sets none."""
    if isinstance(entry, Items):
        for inner in entry:
            yield from _formulas_in(inner, under)
    for key, inner in entry.items() if isinstance(entry, Fields) else ():
        if under in _SETTING_NAMES:
            yield under, name_of(key.rpartition(".")[2]), inner
        elif name_of(key) in _CONDITIONS:
            yield from ((name_of(key), "", text) for text in texts_in(inner))
        else:
            yield from _formulas_in(inner, name_of(key))
