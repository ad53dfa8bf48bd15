"""Numbers as people write them in a sentence."""

from __future__ import annotations

import re

from ...engine.source.normalise import folded

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]

IN_WORDS = [*_SMALL, *(tens + (f"-{_SMALL[n]}" if n else "") for tens in _TENS for n in range(10))]
_BY_WORD = (
    {word.replace("-", " "): number for number, word in enumerate(IN_WORDS)}
    | {word: number for number, word in enumerate(_ORDINALS, 1)}
    | {"no": 0, "none": 0, "nothing": 0, "a": 1, "an": 1, "a single": 1, "once": 1, "twice": 2, "both": 2}
    | {"a dozen": 12, "a hundred": 100, "one hundred": 100}
)
FROM_TWO_UP = re.compile(
    rf"\b(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL[2:])}"
    r"|twice|dozen|hundred|thousand)\b",
    re.IGNORECASE,
)


def number_written(words: str) -> int | float | None:
    """Reads `5`, `−2`, `+1`, `1,200`, `3rd`, `five`, `twenty-five`, `minus two`, `no` and `twice`."""
    words = folded(words)
    if found := re.fullmatch(r"([-+]?) ?(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(\.\d+)?(?:st|nd|rd|th)?", words):
        digits = found[1] + found[2].replace(",", "")
        return float(digits + found[3]) if found[3] else int(digits)
    sign, _, rest = words.partition(" ")
    if sign in ("minus", "plus") and (size := number_written(rest[:40])) is not None:
        return -size if sign == "minus" else size
    return _BY_WORD.get(re.sub(r"(?<=\w)-(?=\w)", " ", words))
