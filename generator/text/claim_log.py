"""Logs each text whose claims are stripped for printing, so that the check can judge every one of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from ...engine.source.places import Text


class ClaimingText(NamedTuple):
    text: Text
    names: Mapping[str, Any]
    """What its formulas may name besides the game's values, such as the columns of its row."""
    as_typed: frozenset[int] = frozenset()
    """Where each pair of brackets starts that was not taken for a claim, and so prints."""


_log: ContextVar[list[ClaimingText] | None] = ContextVar("claim log", default=None)


@contextmanager
def logging_claims() -> Iterator[list[ClaimingText]]:
    texts: list[ClaimingText] = []
    token = _log.set(texts)
    try:
        yield texts
    finally:
        _log.reset(token)


def log_claims(text: ClaimingText) -> None:
    if (texts := _log.get()) is not None:
        texts.append(text)
