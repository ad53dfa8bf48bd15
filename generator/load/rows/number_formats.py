"""Shows a number or a date as a spreadsheet does, given the cell's format code, such as `+0;-0` or `0%`.

A code has up to three sections for numbers, separated by semicolons: positive, negative and zero.
Separators and the names of months are those of English, since a workbook does not store its language.
"""

from __future__ import annotations

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

Moment = datetime.date | datetime.time | datetime.timedelta

BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
}
"""The formats that an XLSX file names by number. Those left out depend on the reader's country."""

_LONGEST_CODE = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|e[-+]|([ymdhs])\1*|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)]")
_COMPARISONS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "=": "eq", "<>": "ne"}
_DIGITS = ("0", "#", "?")
_FRACTION = re.compile(r"([0#?]+ +)?[0#?]+/([0#?]{1,9}|[1-9][0-9]{0,8})")
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class _Section(NamedTuple):
    tokens: tuple[str, ...]
    condition: re.Match[str] | None


def shown_number(number: float, code: str, plainly: str) -> str:
    """`plainly` is the number with no format. It is also the result for a code that is not understood."""
    sections = _sections(code)
    section = _section_for(number, sections)
    if not section or any(token.lower() in ("e+", "e-", "@") for token in section.tokens):
        return plainly
    tokens = section.tokens
    # The section for negative numbers writes its own sign.
    is_signed = number < 0 and not (sections[1:2] == (section,) and not sections[0].condition)
    if fraction := _FRACTION.search("".join(token if len(token) == 1 else "\0" for token in tokens)):
        middle = _fraction(abs(number), has_whole=bool(fraction[1]), below=fraction[2])
        parts = [*map(_literal, tokens[: fraction.start()]), middle, *map(_literal, tokens[fraction.end() :])]
    elif any(token in _DIGITS for token in tokens):
        parts = _digits(abs(number), tokens)
        is_signed &= any(digit in "".join(parts) for digit in "123456789")
    else:
        parts = [plainly.lstrip("-") if token.lower() == "general" else _literal(token) for token in tokens]
    return ("-" * is_signed + "".join(parts)).strip()


def shown_moment(value: Moment, code: str, plainly: str) -> str:
    """The same for a date, a time of day or a length of time."""
    tokens = _sections(code)[0].tokens
    fields = [n for n, token in enumerate(tokens) if re.fullmatch(r"[ymdhs]+|\[[hms]+]", token.lower())]
    if not fields:
        return plainly
    seconds, day = _seconds_and_day(value)
    letters = ["", *(tokens[n].lower().strip("[]")[0] for n in fields), ""]
    parts = list(map(_literal, tokens))
    twelve_hours = [n for n, token in enumerate(tokens) if token.lower() == "am/pm"]
    for n, before, letter, after in zip(fields, letters, letters[1:], letters[2:], strict=False):
        width = len(tokens[n].strip("[]"))
        if tokens[n][0] == "[":
            parts[n] = f"{seconds // _SECONDS_IN[letter]:0{width}}"
        elif letter == "h":
            hour = seconds // 3600 % 24
            parts[n] = f"{(hour % 12 or 12) if twelve_hours else hour:0{min(width, 2)}}"
        elif letter == "s" or (letter == "m" and (before == "h" or after == "s")):
            parts[n] = f"{seconds // _SECONDS_IN[letter] % 60:0{min(width, 2)}}"
        elif day:
            parts[n] = _part_of_date(day, letter, width)
        else:
            return plainly
    for n in twelve_hours:
        parts[n] = "PM" if seconds // 3600 % 24 >= 12 else "AM"
    return "".join(parts).strip()


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    sections: list[list[str]] = [[]]
    for found in _TOKEN.finditer(code if len(code) <= _LONGEST_CODE else "General"):
        if found[0] == ";":
            sections.append([])
        else:
            sections[-1].append(found[0])
    for_numbers = [tokens for n, tokens in enumerate(sections[:3]) if not n or "@" not in tokens]
    return tuple(
        _Section(tuple(tokens), next(filter(None, map(_CONDITION.fullmatch, tokens)), None))
        for tokens in for_numbers
    )


def _section_for(number: float, sections: tuple[_Section, ...]) -> _Section | None:
    if not sections[0].condition:
        wanted = 1 if number < 0 else 2 if number == 0 else 0
        return sections[wanted if wanted < len(sections) else 0]
    for section in sections:
        if not (test := section.condition) or getattr(operator, _COMPARISONS[test[1]])(
            number, float(test[2])
        ):
            return section
    return None


def _literal(token: str) -> str:
    """What a token prints if it is no placeholder. Colours and padding print nothing."""
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[:2] == "[$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _digits(number: float, tokens: tuple[str, ...]) -> list[str]:
    """The tokens as they print, with the number's digits in place of `0`, `#` and `?`."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    places = [n for n, token in enumerate(tokens) if token in _DIGITS]
    before, after = [n for n in places if n < point], [n for n in places if n > point]
    commas = [n for n, token in enumerate(tokens) if token == "," and n > places[0]]
    thousands = sum(set(tokens[places[-1] + 1 : n + 1]) == {","} for n in commas)
    scaled = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%") - 3 * thousands)
    whole, _, decimals = f"{_EXACT.quantize(scaled, Decimal(1).scaleb(-len(after))):f}".partition(".")
    parts = ["" if n in commas or n in places else _literal(token) for n, token in enumerate(tokens)]
    whole = whole.lstrip("0").zfill(sum(tokens[n] == "0" for n in before))
    if not before:
        parts[point] = whole + "."
    elif any(n < before[-1] for n in commas):
        parts[before[0]] = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    else:
        for n in reversed(before):
            parts[n], whole = (whole, "") if n == before[0] else (whole[-1:], whole[:-1])
    decimals = decimals.rstrip("0").ljust(sum(tokens[n] == "0" for n in after), "0")
    for n, digit in zip(after, decimals, strict=False):
        parts[n] = digit
    return parts


def _fraction(number: float, *, has_whole: bool, below: str) -> str:
    if below[0] in _DIGITS:
        above, parts = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        above, parts = int(number * int(below) + 0.5), int(below)
    if not has_whole:
        return f"{above}/{parts}"
    whole, above = divmod(above, parts)
    return f"{whole or ''} {above}/{parts}".lstrip() if above else str(whole)


def _seconds_and_day(value: Moment) -> tuple[int, datetime.date | None]:
    if isinstance(value, datetime.timedelta):
        return round(value.total_seconds()), None
    day = value if isinstance(value, datetime.date) else None
    if isinstance(value, datetime.datetime | datetime.time):
        return round(value.hour * 3600 + value.minute * 60 + value.second + value.microsecond / 1e6), day
    return 0, day


def _part_of_date(day: datetime.date, letter: str, width: int) -> str:
    if letter == "y":
        return f"{day.year % 100:02}" if width <= 2 else str(day.year)
    if width <= 2:
        return f"{day.month if letter == 'm' else day.day:0{width}}"
    name = _MONTHS.split()[day.month - 1] if letter == "m" else _DAYS.split()[day.weekday()]
    return name[:3] if width == 3 else name
