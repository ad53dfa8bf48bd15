"""Keeps simulated results between builds, so that editing a game's text does not play them again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from msgspec import DecodeError, Struct, json

T = TypeVar("T")


class SimulationCache(Struct, frozen=True):
    """One game's results as JSON, each under a digest of the rules and of what was asked."""

    rules_digest: Callable[[], str] = str
    earlier: Mapping[str, str] = {}
    used: dict[str, str] = {}
    """What has been asked for this time, and so is worth keeping for the next."""

    def get(self, asked: object, kind: type[T], simulate: Callable[[], T]) -> T:
        """`repr(asked)` must hold all that `simulate` depends on, other than the game's rules."""
        key = sha256(repr((self.rules_digest(), asked)).encode(errors="replace")).hexdigest()
        with suppress(KeyError, DecodeError):
            self.used[key] = self.used.get(key) or self.earlier[key]
            return json.decode(self.used[key], type=kind, dec_hook=lambda _, counts: Counter(counts))
        result = simulate()
        self.used[key] = json.encode(result, enc_hook=str).decode()
        return result
