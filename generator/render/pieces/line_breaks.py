"""Where a line may end, by Unicode's rules (UAX #14).

One rule is added, for French: no line ends at a space before `%` or a closing mark, or after an opening one.
The library that knows the rules is slow, so text in the European alphabets is cut by a pattern instead. That
finds the breaks at spaces, and those after a hyphen, slash or dash between words. A test compares the two.
"""

from __future__ import annotations

import re
from functools import lru_cache

SPACES = " \t\r\u200b\u3000"
_NOT_AFTER = r"(?<![(\[{¿¡] )(?<!(?<![^\s(\[])[«‹] )"
_NOT_BEFORE = rf"(?![{SPACES}!?;:)\]}}/]|[,.](?!\d)|[%»›](?!\w))"
_ALLOWED = re.compile(_NOT_AFTER + _NOT_BEFORE)
_EUROPEAN_BREAK = re.compile(
    rf"(?<=[-–/—{SPACES}])(?:(?<=[{SPACES}])|(?<=\w[-–/])(?=[^\W\d])|(?<=—)(?=\w))"
    rf"{_NOT_AFTER}{_NOT_BEFORE}(?=.)"
)
# Two searches are several times as quick as one with all these alternatives.
_MAY_BREAK = re.compile(r"[^ -,.0-~]")
_KEPT_SPACE = re.compile(r" (?:[!?;:)\]},.%]|(?<=[(\[{] ))")
_NOT_EUROPEAN = re.compile("[^\0-\u058f\u1d00-\u2319\u2400-\u25ff\u2660-\u2667\u27c0-\u2aff]")


def unbreakable_pieces(paragraph: str) -> list[str]:
    """The paragraph, cut at each place where a line may end. Spaces stay with the piece before them."""
    if not _MAY_BREAK.search(paragraph) and not _KEPT_SPACE.search(paragraph):
        return paragraph.replace(" ", " \n").replace("\n ", " ").splitlines()  # after each run of spaces
    if not _NOT_EUROPEAN.search(paragraph):
        return _EUROPEAN_BREAK.split(paragraph)
    return list(_by_unicode_rules(paragraph))


@lru_cache(maxsize=1024)
def _by_unicode_rules(paragraph: str) -> tuple[str, ...]:
    from uniseg.linebreak import line_break_boundaries

    # A break at a soft hyphen would need a hyphen to be drawn.
    ends = [
        end
        for end in line_break_boundaries(paragraph)
        if end == len(paragraph) or (_ALLOWED.match(paragraph, end) and paragraph[end - 1] != "\xad")
    ]
    return tuple(paragraph[start:end] for start, end in zip([0, *ends], ends, strict=False))
