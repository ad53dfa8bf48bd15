"""The one way in which a share is rounded to a percentage: half up, on its exact value."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from math import floor


def rounded_percentage(share: Fraction | float, decimals: int = 0) -> Decimal:
    """1/8 is 13 with no decimals, and 12.5 with one. A negative share rounds as its size does."""
    steps = floor(abs(Fraction(share)) * 100 * 10**decimals + Fraction(1, 2))
    return Decimal(-steps if share < 0 else steps).scaleb(-decimals)


def percent(chance: Fraction | float, decimals: int = 0) -> str:
    """Only the impossible is `0%` and only the certain `100%`. A chance near them is `<1%` or `>99%`."""
    if chance in (0, 1):
        return f"{rounded_percentage(chance)}%"
    rounded, step = rounded_percentage(chance, decimals), Decimal(1).scaleb(-decimals)
    if rounded == 0:
        return f"<{step:f}%"
    return f">{100 - step:f}%" if rounded == 100 else f"{rounded:f}%"
