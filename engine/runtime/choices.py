"""What players decide. An example scripts it; a simulation asks a policy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from ..source.entries import Entry

T = TypeVar("T")


@dataclass(slots=True)
class Choice(Generic[T]):
    name: str
    """The key that scripts it under its side."""
    side: str
    legal: Callable[[], Sequence[T]]
    """Every answer that the rules allow."""
    read: Callable[[Entry], T]
    """Reads a scripted answer, and raises `Refused` with the reason if it is not legal."""
    view: Any = None
    """What this player can see, for a policy."""
    default: T | None = None
    """What an example means by saying nothing. Without one, silence leaves the run unfinished."""
    write: Callable[[T], Any] = str
    """An answer as text, a list or a mapping that `read` takes back."""
    is_list: bool = False
    """Each answer is a list, so a flat list in a script is one answer."""


Policy: TypeAlias = Callable[[Choice[Any], Random], Any]


def at_random(choice: Choice[T], random: Random) -> T:
    legal = choice.legal()
    return legal[int(random.random() * len(legal))]
