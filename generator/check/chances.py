"""Holding a stated chance against the exact one."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction

from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.percentages import rounded_percentage
from .numbers import number_written

_PERCENT = re.compile(r"(?:an? )?(\d{1,3})(?:([.,])(\d{1,12}))? ?(%|percent|per cent)(?: chance)?")
_RATIO = re.compile(r"([\w-]+) ?(/|(?<= )[^\W\d]+(?: of)?(?= )) ?([\w-]+)")


def restate(words: Text, chance: Fraction) -> str:
    """`chance` in the form of `words`; they come back as they are if that is what they say."""
    written = folded(words.replace("*", ""))
    if percent := _PERCENT.fullmatch(written):
        whole, point, decimals = percent[1], percent[2] or "", percent[3] or ""
        rounded = rounded_percentage(chance, len(decimals))
        if rounded == Decimal(f"{whole}.{decimals}"):
            return words
        return words.replace(whole + point + decimals, f"{rounded:f}".replace(".", point))
    ratio = _RATIO.fullmatch(written)
    part, total = (number_written(ratio[1]), number_written(ratio[3])) if ratio else (None, None)
    if ratio is None or not isinstance(part, int) or not isinstance(total, int) or total == 0:
        raise RuleError(f'"{words}" is not a chance', words, "write it as 58%, 58.3%, 7/12 or 7 in 12")
    between = "/" if ratio[2] == "/" else f" {ratio[2]} "
    return words if Fraction(part, total) == chance else f"{chance.numerator}{between}{chance.denominator}"
