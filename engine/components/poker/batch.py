"""The best rung of very many hands at once. It needs NumPy, so import it only where it is wanted."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cards import ACE, SUITS, Card
from .bitmasks import BITS, finder, of_sets
from .ladder import Ladder
from .shapes import HAND_SIZE, Aces

_JOKER = 1
_CHUNK = 32_768
"""Hands at a time: few enough to stay in the processor's cache."""

Codes = NDArray[np.uint8]
_Bits = NDArray[np.uint16]


def encode(cards: Iterable[Card]) -> Codes:
    """A byte for each card: its suit, then its rank. A Joker is 1, and an unseen card 0."""
    codes = [SUITS.index(card.suit) << 4 | card.rank if card.rank else card.is_joker for card in cards]
    return np.array(codes, dtype=np.uint8)


def best_rungs(ladder: Ladder, hands: Codes) -> NDArray[np.uint8]:
    """`hands` has a row of encoded cards for each hand. Pad a short hand with zeros."""
    rungs, found = _rungs(ladder), np.empty(len(hands), np.uint8)
    for start in range(0, len(hands), _CHUNK):
        columns = np.ascontiguousarray(hands[start : start + _CHUNK].T)
        found[start : start + _CHUNK] = rungs.take(_hands(columns, ladder.aces))
    return found


def _hands(columns: Codes, aces: Aces) -> _Bits:
    """As `quick.Finder.hands`, with a column for each hand."""
    gaps, found_in = _gaps(aces), finder(aces)
    bits = np.left_shift(1, columns & 15, dtype=np.uint16) & np.uint16(0xFFFC)
    jokers = np.minimum(_count(columns == _JOKER), HAND_SIZE)
    # seen[n] holds the ranks that have come up more than n times.
    seen = np.zeros((HAND_SIZE, columns.shape[1]), np.uint16)
    for count, bit in enumerate(bits):
        for n in range(min(count, HAND_SIZE - 1), 0, -1):
            seen[n] |= seen[n - 1] & bit
        seen[0] |= bit
    most = _count(seen != 0).astype(np.uint16)
    next_most = _count(seen[:2] & (seen[:2] - 1) != 0)
    most_high = _count(seen[:2] & found_in.high != 0)
    found: _Bits = _sets().take(((most * 3 + next_most) * 3 + most_high) * (HAND_SIZE + 1) + jokers)
    found |= (gaps.take(seen[0]) <= jokers) * np.uint16(BITS["Straight"])
    suits, is_natural = columns >> 4, columns > _JOKER
    for suit in range(len(SUITS)):
        in_suit = (suits == suit) & is_natural
        flushes = np.flatnonzero(_count(in_suit) >= HAND_SIZE - jokers)
        ranks = np.bitwise_or.reduce(bits.take(flushes, axis=1) * in_suit.take(flushes, axis=1), axis=0)
        wild = jokers[flushes]
        is_royal = np.bitwise_count(~ranks & found_in.runs[0]) <= wild
        found[flushes] |= (
            np.uint16(BITS["Flush"])
            | (gaps.take(ranks) <= wild) * np.uint16(BITS["Straight Flush"])
            | is_royal * np.uint16(BITS["Royal Flush"])
        )
    return found


def _count(truths: NDArray[np.bool_]) -> NDArray[Any]:
    """For each column. Adding bytes is much the quickest, where they are wide enough."""
    counts: NDArray[Any] = truths.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(truths)))
    return counts


@cache
def _gaps(aces: Aces) -> NDArray[np.uint8]:
    absent = ~np.arange(2 << ACE, dtype=np.uint16)
    gaps: NDArray[np.uint8] = np.min([np.bitwise_count(absent & run) for run in finder(aces).runs], axis=0)
    return gaps


@cache
def _sets() -> _Bits:
    counts = range(HAND_SIZE + 1)
    return np.array([of_sets(*key) for key in product(counts, range(3), range(3), counts)], np.uint16)


@cache
def _rungs(ladder: Ladder) -> NDArray[np.uint8]:
    return np.array([ladder.top_of(hands) for hands in range(1 << len(BITS))], np.uint8)
