"""The short phrases of a whole game: `highest speed first`, `card to discards`, `up to 2 from hand`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from ....engine.formulas.syntax import Formula, Literal
from ....engine.procedures.game.plan import Facing, Move, Pick, Pile, Ranking, Verb, Who
from ....engine.source.entries import Entry, Items, data_of, read_text
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded, name_of, plain
from ....engine.source.places import Text, place_of

Read: TypeAlias = Callable[[Text], Formula]
"""Parses and checks a formula."""

_PILE = re.compile(
    r"(face[ -]up|face[ -]down|private)(,? in order)?"
    r"(?:,? refilled from (.+?)(,? except (?:the|its) top card)?)?",
    re.IGNORECASE,
)
_QUOTED_OR_BRACKET = r"\"[^\"]*\"|'[^']*'|[(\[]|[)\]]"


def after(words: str, text: Text) -> Text | None:
    """The rest of `text`, if it starts with `words`."""
    found = re.match(rf"\s*{words}\s+", plain(text), re.IGNORECASE)
    return found and text.cut(found.end()).trimmed()


def split_at(word: str, text: Text) -> tuple[Text, Text] | None:
    """What comes before and after the first `word` that is outside all quotes and brackets."""
    depth = 0
    for found in re.finditer(rf"{_QUOTED_OR_BRACKET}|(?<=\s){word}(?=\s)", plain(text)):
        depth += (found[0] in "([") - (found[0] in ")]")
        if found[0] == word and depth == 0:
            return text.cut(0, found.start()).trimmed(), text.cut(found.end()).trimmed()
    return None


def read_ranking(text: Text, read: Read) -> Ranking | None:
    for word, sign in (("highest", 1), ("lowest", -1)):
        if (score := after(word, text)) is not None:
            return Ranking(read(score), sign)
    return None


def read_who(text: Text, read: Read, read_for_each_side: Read) -> Who:
    if (first := after("from", text)) is not None:
        return Who(read(first), goes_round=True)
    all_of = re.search(r"\s+first\s*$", plain(text), re.IGNORECASE)
    if ranking := read_ranking(text.cut(0, all_of.start()) if all_of else text, read_for_each_side):
        return Who(ranking=ranking, takes_all=bool(all_of))
    return Who(read(text))


def read_pile(name: str, entry: Entry) -> Pile:
    text = read_text(entry)
    if not (found := _PILE.fullmatch(" ".join(plain(text).split()))):
        kinds = [facing.value for facing in Facing]
        hint = f"{did_you_mean(text, kinds)} It may go on with `in order` and `refilled from` a pile."
        raise RuleError(
            f'"{text}" is not a kind of pile' if text else "say which way this pile faces", text, hint
        )
    facing = Facing(folded(found[1].replace("-", " ")))
    return Pile(name, facing, bool(found[2]), name_of(found[3] or ""), bool(found[4]))


def read_pick(name: str, key: str, entry: Entry, read: Read) -> Pick:
    place = place_of(key)
    if isinstance(entry, Items):
        words = [data_of(read_text(word)) for word in entry]
        if not words or "" in words:
            raise RuleError("this choice needs its options", entry, "for instance, [hit, stand]")
        if len({folded(str(word)) for word in words}) < len(words):
            raise RuleError("this choice has the same option twice", entry)
        return Pick(name, place, tuple(str(word) if isinstance(word, str) else word for word in words))
    text = read_text(entry)
    if several := split_at("from", text):
        count, source = several[0], read(several[1])
        if folded(count) == "any":
            return Pick(name, place, (), source, Literal(count, 0))
        if (most := after(r"up\s+to", count)) is not None:
            return Pick(name, place, (), source, Literal(count, 0), read(most))
        least, most = split_at("to", count) or (count, count)
        return Pick(name, place, (), source, read(least), read(most))
    if between := split_at("to", text):
        return Pick(name, place, (), None, read(between[0]), read(between[1]))
    return Pick(name, place, (), read(text))


def read_move(
    text: Text, read_cards: Read, read_pile_name: Read, read_sides: Read, read_each_sides_pile: Read
) -> Move:
    if found := re.fullmatch(r"pass\s+(\S+)\s+(on|back)", plain(text), re.IGNORECASE):
        return Move(Verb(found[2].lower()), None, read_each_sides_pile(text.cut(*found.span(1))))
    if after("pass", text) is not None:
        hint = "write pass PILE on, or pass PILE back"
        raise RuleError("this move does not say which way the cards go", text, hint)
    if (pile := after("shuffle", text)) is not None and not split_at("to", text):
        return Move(Verb.SHUFFLE, None, read_pile_name(pile))
    shown = after("show", text)
    if not (halves := split_at("to", shown or text)):
        hint = "write CARDS to PILE, show CARDS to SIDES, shuffle PILE, or pass PILE on"
        raise RuleError("this move does not say where the cards go", text, hint)
    cards, to = read_cards(halves[0]), halves[1]
    if shown:
        return Move(Verb.SHOW, cards, read_sides(to))
    if (under := after(r"(?:the\s+)?bottom\s+of", to)) is not None:
        return Move(Verb.MOVE_UNDER, cards, read_pile_name(under))
    return Move(Verb.MOVE, cards, read_pile_name(after(r"(?:the\s+)?top\s+of", to) or to))
