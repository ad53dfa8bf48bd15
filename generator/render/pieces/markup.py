"""The markup that the text of a piece honours. All else is printed as typed.

It is bold, italic, underlined and coloured words, icons, bullets and line breaks.
"""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache

from msgspec import Struct

from ..shared.icons import ICON_NAME

BULLET = "•"
_LINE_ENDS = "\n\v\f\x85\u2028\u2029"
_LINE_BREAK = "|".join([*_LINE_ENDS, "%n", "<(?i:br) ?/?>"])
# Each alternative starts with a plain character, which lets a search skip quickly over the words between.
_MARKS = re.compile(
    rf"(\*\**(?!\ufe0f?\u20e3)|__*|{_LINE_BREAK}|\\[*_<%:{{}}]|:{ICON_NAME}:"
    r"|</?(?i:b|i|u|strong|em)>|<(?i:colou?r)[ =][^<>\n]{1,60}>|</(?i:colou?r)>)",
)
_TAG = re.compile(r"""<(/?)(\w+)[ =]*["']?(.*?)["']? *>""")
_SAME_TAGS = {"strong": "b", "em": "i", "color": "colour"}
_MAY_BE_A_LIST = re.compile(r"[-*][ \t]")
_LIST_MARK = re.compile(rf"(^|{_LINE_BREAK})[ \t]*(\\?[-*+])[ \t]+(?=\S)")
_SENTENCE_END = re.compile(rf"[.!?] |[{_LINE_ENDS}]")
_LONGEST_RUN = 3


class Span(Struct, frozen=True):
    """Words in one style; or a line break, as `\\n`; or an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    underlined: bool = False
    colour: str = ""
    """As the designer wrote it. Empty for the colour of the box's text."""


def spans_of(text: str, icons: Container[str]) -> list[Span]:
    pieces = _MARKS.split(_with_bullets(text))
    if len(pieces) == 1:
        return [Span(pieces[0])]
    emphasis = _pair_up(pieces)
    spans: list[Span] = []
    depths, colours = dict.fromkeys("biu", 0), [""]
    for index, piece in enumerate(pieces):
        is_mark, is_icon = index % 2, False
        if index in emphasis:
            more_bold, more_italic, piece = emphasis[index]
            depths["b"] += more_bold
            depths["i"] += more_italic
        elif is_mark and piece[0] == "<" and piece[1:3].lower() != "br":
            _apply_tag(piece, depths, colours)
            continue
        elif is_mark and (piece[0] in "%<" or piece.isspace()):
            piece = "\n"
        elif is_mark and piece[0] == "\\":
            piece = piece[1]
        elif is_mark and piece[0] == ":" and piece[1:-1] in icons:
            piece, is_icon = piece[1:-1].lower(), True
        if piece:
            spans.append(Span(piece, depths["b"] > 0, depths["i"] > 0, is_icon, depths["u"] > 0, colours[-1]))
    return spans


def icon_marks(text: str) -> list[str]:
    """The name in each `:name:`, whether or not there is such an icon."""
    return [mark[1:-1] for mark in _MARKS.findall(text) if mark[0] == ":"]


def doubtful_italics(text: str) -> str:
    """The first italics whose asterisks could as well mark a footnote, as in `*At the end. Worth 2* gold`."""
    pieces, start = _MARKS.split(_with_bullets(text)), 0
    for index, (_, italic, _) in sorted(_pair_up(pieces).items()):
        if pieces[index] == "*" and italic > 0:
            start = index
        elif pieces[index] == "*" and italic < 0 and (last := pieces[index - 1][-1:]).isalnum():
            words, goes_on = "".join(pieces[start : index + 1]), bool(pieces[index + 1].strip(" .,:;!?"))
            if (last.isdigit() and goes_on) or (_SENTENCE_END.search(words) and (last.isdigit() or goes_on)):
                return words
    return ""


def plain_text(spans: list[Span]) -> str:
    return "".join(f":{span.text}:" if span.is_icon else span.text for span in spans)


def _with_bullets(text: str) -> str:
    """Two or more lines that start with a dash or an asterisk are a list.

    One such line may be a footnote or the source of a quotation. Beside a plus sign, a dash is a minus sign.
    """
    if not _MAY_BE_A_LIST.search(text):
        return text
    marks = [mark for _, mark in _LIST_MARK.findall(text)]
    bullets = {mark for mark in "-*" if marks.count(mark) > 1 and (mark == "*" or "+" not in marks)}

    def marked(found: re.Match[str]) -> str:
        return f"{found[1]}{BULLET} " if found[2] in bullets else found[0].replace("\\-", "-")

    return _LIST_MARK.sub(marked, text)


@lru_cache(maxsize=256)
def _read_tag(tag: str) -> tuple[bool, str, str]:
    """Whether it closes, its usual name, and its value."""
    found = _TAG.fullmatch(tag)
    assert found is not None
    return bool(found[1]), _SAME_TAGS.get(found[2].lower(), found[2].lower()), found[3]


def _apply_tag(tag: str, depths: dict[str, int], colours: list[str]) -> None:
    closes, name, value = _read_tag(tag)
    if name != "colour":
        depths[name] = max(0, depths[name] + (-1 if closes else 1))
    elif not closes:
        colours.append(value)
    elif len(colours) > 1:
        colours.pop()


def _pair_up(pieces: list[str]) -> dict[int, tuple[int, int, str]]:
    """For each run of * or _ that has a partner: what it does to bold and italic, and what is left of it."""
    paired: dict[int, tuple[int, int, str]] = {}
    opened: dict[str, list[int]] = {"*": [], "_": []}
    for index in range(1, len(pieces), 2):
        run = pieces[index]
        if run[0] not in opened or len(run) > _LONGEST_RUN:
            continue
        may_open, may_close = _may_open_and_close(pieces, index)
        waiting = opened[run[0]]
        while may_close and run and waiting:
            start = waiting[-1]
            bold, italic, left = paired.get(start, (0, 0, pieces[start]))
            used = 2 if min(len(left), len(run)) >= 2 else 1
            paired[start] = bold + (used == 2), italic + (used == 1), left[used:]
            bold, italic, _ = paired.get(index, (0, 0, ""))
            run = run[used:]
            paired[index] = bold - (used == 2), italic - (used == 1), run
            if len(left) == used:
                waiting.pop()
        if may_open and index not in paired:
            waiting.append(index)
    return paired


def _may_open_and_close(pieces: list[str], index: int) -> tuple[bool, bool]:
    """`2*3*4` and `hit_points_left` are not emphasis."""
    before = (pieces[index - 1] or (index > 1 and pieces[index - 2]) or " ")[-1]
    after = (pieces[index + 1] or (index + 2 < len(pieces) and pieces[index + 2]) or " ")[0]
    within_words = pieces[index].startswith("**")
    return (
        not after.isspace() and (within_words or not before.isalnum()),
        not before.isspace() and (within_words or not after.isalnum()),
    )
