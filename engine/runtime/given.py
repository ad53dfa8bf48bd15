"""An example's `given`: its inputs, its sides, and the scripts of its rolls and choices."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..source import limits
from ..source.entries import Entry, Fields, entry_of, read_fields, read_number, read_word
from ..source.errors import Misfit, RuleError, Unscripted, did_you_mean
from ..source.normalise import folded

RESULTS = ("total", "highest", "lowest")
_LIKE = "like"
_NOTHING: deque[Any] = deque(maxlen=0)


class Given:
    """Names match in any case, with spaces or underscores. What no rule asks for is reported, not ignored."""

    def __init__(
        self, written: Mapping[str, Any] | None = None, characters: Mapping[str, Fields] | None = None
    ):
        self.written = Fields() if written is None else read_fields(entry_of(written))
        self.characters = characters or {}
        self._found: dict[tuple[str, str], Entry | None] = {}
        self._scripts: dict[tuple[str, str], deque[Any]] = {}
        self._unscripted: set[tuple[str, str]] = set()
        self._expected: dict[str, dict[str, None]] = {}
        self._is_all_read = False
        self._sides: dict[str, None] = {}

    def sides(self, besides: Iterable[str] = ()) -> list[str]:
        """The keys that name someone: those with keys of their own, or nothing, but for `besides`."""
        taken = set(map(folded, besides))
        sides = [
            key
            for key, entry in self.written.items()
            if (isinstance(entry, Fields) or entry == "") and folded(key) not in taken
        ]
        if len(sides) > limits.SIDES_IN_A_CONTEST:
            raise RuleError(f"this passes the limit of {limits.SIDES_IN_A_CONTEST} sides", self.written)
        return sides

    def get(self, name: str, side: str = "") -> Entry | None:
        """What the example gives, or else what the character of that side's name has."""
        if (side, name) not in self._found:
            own = self._fields_of(side)
            entry = own.find(name)
            self._found[side, name] = self._character(side, own).find(name) if entry is None else entry
        return self._found[side, name]

    def stated(self, name: str, side: str = "") -> Entry | None:
        """Like `get`, but blind to characters: a later beat must not reset what an earlier one changed."""
        self.get(name, side)
        return self._fields_of(side).find(name)

    def need(self, name: str, side: str = "") -> Entry:
        entry = self.get(name, side)
        if entry is None:
            raise missing(name, side, self._fields_of(side))
        return entry

    def number(self, name: str, side: str = "") -> int:
        return read_number(self.need(name, side))

    def script(self, name: str, side: str, split: Callable[[Entry], Sequence[Any]]) -> deque[Any]:
        """What is still to come of a step's script, cut into pieces by `split`."""
        if (side, name) in self._unscripted:
            return _NOTHING
        if (side, name) not in self._scripts:
            if (entry := self.stated(name, side)) is None:
                self._unscripted.add((side, name))
                return _NOTHING
            self._scripts[side, name] = deque(split(entry))
        return self._scripts[side, name]

    def rewound(self) -> Given:
        """Ready for another run, with what it has looked up still at hand."""
        self._scripts.clear()
        return self

    def expect(self, names: Iterable[str], side: str = "") -> None:
        """Names that a misspelt key may have meant, though this run did not come to them."""
        self._expected.setdefault(side, {}).update(dict.fromkeys(names))

    def finish(self) -> None:
        """Raises for a key that nothing read, and for a script with something left over."""
        if not self._is_all_read:
            self._check_keys()
            self._is_all_read = True
        for (_, name), left in self._scripts.items():
            if left:
                raise left_over(left[0], name)

    def _check_keys(self) -> None:
        for side in ("", *self._sides):
            asked = [name for owner, name in self._found if owner == side]
            expected = self._expected.get(side, {})
            read = {folded(name) for name in (*asked, _LIKE, *(() if side else self._sides))}
            for key in self._fields_of(side):
                if folded(key) in read:
                    continue
                if folded(key) in map(folded, expected):
                    raise Misfit(f'"{key}" is left over: this run never comes to it', key)
                hint = did_you_mean(key, [*asked, *expected])
                if not side and self._sides and self._could_be_a_side(key):
                    hint = f"the first beat must list every side, as `{key}: {{}}`; it lists "
                    hint += ", ".join(self._sides)
                raise RuleError(f'this run makes no use of "{key}"', key, hint)

    def _could_be_a_side(self, key: str) -> bool:
        entry = self.written[key]
        return isinstance(entry, Fields) and not any(folded(inner) in RESULTS for inner in entry)

    def _fields_of(self, side: str) -> Fields:
        if not side:
            return self.written
        self._sides[side] = None
        entry = self.written.find(side)
        return Fields(place=self.written.place) if entry is None else read_fields(entry)

    def _character(self, side: str, own: Fields) -> Fields:
        like = own.find(_LIKE)
        name = side if like is None else read_word(like, self.characters, "character")
        return self.characters.get(name) or Fields()


def left_over(piece: object, step: str) -> RuleError:
    what = f'"{piece}"' if isinstance(piece, str) else "this"
    return Misfit(f'{what} is left over: the rule has finished with "{step}"', piece)


def missing(name: str, side: str = "", at: object = None) -> Unscripted:
    return Unscripted(f'nothing is given for "{name}"' + (f" of {side}" if side else ""), at)
