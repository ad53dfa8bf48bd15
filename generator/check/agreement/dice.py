"""Words for rolled dice: `4, 3 and 1`, `double fours`, `++-0`, `3d6`, `4 + 3 = 7`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ....engine.components.dice import Die, Pool, Summary
from ..wording.pieces import Piece, Sort, is_denied, of_sort, sort_at


def names_die(piece: Piece, die: Die) -> bool:
    """An exploding die may be named without its `!`."""
    kind = piece.value
    return kind.name in ("", str(die).lower().rstrip("!")) and (die.explodes or not kind.explodes)


def is_die(piece: Piece, pool: Pool) -> bool:
    """Whether a DICE piece describes the pool, with or without the dice that it dropped."""
    sizes = (pool.size, pool.size + len(pool.dropped))
    keeps = piece.value.keeping.lstrip("khl") or "1"
    if piece.value.keeping and keeps != str(pool.size):
        return False
    is_one = piece.amount is None and piece.text == piece.value.name + "!" * piece.value.explodes
    return names_die(piece, pool.die) and (
        piece.amount.value in sizes if piece.amount else 1 in sizes or not is_one
    )


def is_tally_of(piece: Piece, pool: Pool) -> bool:
    """`two sixes` are exactly two, and `sixes` are two or more."""
    if isinstance(pool, Summary):
        count = pool.count_of(lambda face: face == piece.value)
        return count == piece.amount.value if piece.amount else count > 1
    counts = [faces.count(piece.value) for faces in (list(pool.faces), pool.scores, _with_dropped(pool))]
    return piece.amount.value in counts if piece.amount else max(counts) > 1


def listed_faces(pieces: Sequence[Piece]) -> list[Any]:
    faces = []
    for index, piece in enumerate(pieces):
        if piece.is_firm_number:
            faces.append(-piece.value if sort_at(pieces, index - 1) is Sort.MINUS else piece.value)
        elif piece.sort is Sort.TALLY and piece.amount:
            faces += [piece.value] * min(int(piece.amount.value), 10_000)
    return faces


def describes_pool(pieces: Sequence[Piece], pool: Pool) -> bool:
    """Whether the words give the pool's faces, some true count of them, or its size and kind of die."""
    dice, tallies = of_sort(pieces, Sort.DICE), of_sort(pieces, Sort.TALLY, Sort.PLURAL)
    numbers = [piece for piece in pieces if piece.is_firm_number]
    if of_sort(pieces, Sort.TIMES, Sort.DIVIDE, Sort.BOUND, Sort.FRACTION):
        return False
    if any(is_denied(pieces, pieces.index(piece)) for piece in (*dice, *tallies, *numbers)):
        return False
    # `a 4 on one die and a 3 on the other` does not give the size.
    sized = [piece for piece in dice if not (numbers and (not piece.amount or piece.amount.value == 1))]
    if not all(is_die(p, pool) for p in sized) or not all(names_die(p, pool.die) for p in dice):
        return False
    if not numbers and all(is_tally_of(piece, pool) for piece in tallies):
        return bool(dice or tallies)
    if len(numbers) == 1 and numbers[0].value == pool.total and all(is_tally_of(p, pool) for p in tallies):
        return True
    return not isinstance(pool, Summary) and not of_sort(pieces, Sort.PLURAL) and _lists(pieces, pool)


def _lists(pieces: Sequence[Piece], pool: Pool) -> bool:
    """Every face, perhaps with the total before or after them. Dropped dice may be listed, but not added."""
    listed, ways = listed_faces(pieces), [list(pool.faces), pool.scores]
    if not of_sort(pieces, Sort.PLUS, Sort.EQUALS):
        ways += [_with_dropped(pool)]
        ways += [[face for face in pool.faces if face]] * (pool.die.lowest < 0 and len(listed) > 1)
    if pool.die.is_digits:
        ways.append([int(digit) for face in pool.faces for digit in str(face)])
    readings = [] if of_sort(pieces, Sort.EQUALS) else [listed]
    readings += [listed[:-1]] * (listed[-1:] == [pool.total]) + [listed[1:]] * (listed[:1] == [pool.total])
    return any(Counter(reading) == Counter(way) for reading in readings for way in ways)


def _with_dropped(pool: Pool) -> list[int]:
    return [*pool.faces, *(face for roll in pool.dropped for face in roll)]
