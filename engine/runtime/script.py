"""The scripted source of chance: an example's own faces, cards and choices."""

from __future__ import annotations

import re
from collections import deque
from typing import Any

from ..components.cards import CARD_WORDS, split_cards
from ..components.decks import deal_named
from ..components.dice import Die, Pool, Roll, Summary, is_possible
from ..source.entries import Entry, Fields, Items, flattened, read_list, read_number, read_text, read_word
from ..source.errors import Misfit, RuleError
from ..source.places import Text
from .given import RESULTS


def pieces(entry: Entry) -> list[Any]:
    """A step's faces, cards, tokens and results, in order. Several may share a line: `4 3`, `7♠ 8♠`."""
    found: list[Any] = []
    for leaf in flattened(entry):
        if isinstance(leaf, Text) and re.fullmatch(r"\+?\d[\d\s,+]*", leaf):
            found += [leaf.cut(*number.span()) for number in re.finditer(r"\d+", leaf)]
        elif isinstance(leaf, Text) and CARD_WORDS.search(leaf):
            found += split_cards(leaf)
        else:
            found.append(leaf)
    return found


def answers(entry: Entry) -> list[Entry]:
    return list(read_list(entry))


def list_answers(entry: Entry) -> list[Entry]:
    """For a choice whose every answer is a list: only a list of lists holds several."""
    return list(entry) if isinstance(entry, Items) and any(isinstance(e, Items) for e in entry) else [entry]


def roll(script: deque[Any], die: Die, count: int) -> Pool:
    if isinstance(script[0], Fields):
        return _summary(script.popleft(), die, count)
    first, rolls = script[0], list[Roll]()
    while len(rolls) < count:
        if not script:
            raise Misfit(f"the rule rolls {count}{die} here, but the script has only {len(rolls)}", first)
        rolls.append(_roll_one(script, die))
    return Pool(die, tuple(rolls))


def _roll_one(script: deque[Any], die: Die) -> Roll:
    faces: Roll = ()
    while True:
        written = script.popleft()
        face = _face(written, die)
        faces += (face,)
        if not die.explodes or face != die.highest:
            return faces
        if not script:
            raise RuleError(f"the script ends on a {face}, which explodes", written, "add the next face")


def _face(written: Entry, die: Die) -> int:
    special = {"+": 1, "-": -1} if die.lowest < 0 else {"00": 100} if die.highest == 100 else {}
    face = special.get(read_text(written)) or read_number(written)
    if face not in die.faces:
        hint = "write each face of an explosion: 6, 2" if die.explodes and face > die.highest else ""
        hint = "write its dice together as one number, such as 35" if die.is_digits else hint
        raise RuleError(f"a {die} has no {face}", written, hint)
    return face


def read_result(written: Fields) -> tuple[str, int]:
    """`{total: 7}` as its two parts."""
    if len(written) != 1:
        raise RuleError("give one result, such as {total: 7} or {highest: 5}", written)
    ((key, value),) = written.items()
    return read_word(Text.at(key, getattr(key, "place", None)), RESULTS, "result"), read_number(value)


def _summary(written: Fields, die: Die, count: int) -> Summary:
    result, value = read_result(written)
    if not is_possible(die, count, result, value):
        raise RuleError(f"{count}{die} cannot have a {result} of {value}", written.need(result))
    return Summary(die, (), count=count, known={result: value})


def draw(script: deque[Any], pile: list[Any], count: int) -> list[Any]:
    """As many of `count` as the script still names."""
    return [deal_named(pile, read_text(script.popleft())) for _ in range(min(count, len(script)))]
