"""What the tests of Ain't No Grave share. Ann, Bob and Cal are plain characters, each on a side alone."""

from functools import cache

import pytest

from rulepress.engine import Refused, Scene
from rulepress.generator import load

STRAIGHT = {"river": "4♦ 5♠ 6♥"}
"""With 2♣ 3♥."""
FLUSH = {"river": "2♥ 9♥ Q♥"}
"""With 4♥ J♥."""
FULL_HOUSE = {"river": "10♦ 10♠ 6♣"}
"""With 10♥ 6♦."""
STRAIGHT_FLUSH = {"river": "6♠ 7♠ 9♠"}
"""With 5♠ 8♠."""
ROYAL = {"river": "10♦ Q♦ K♦"}
"""With J♦ A♦."""


@cache
def game():
    return load("aint-no-grave")


@cache
def _book(changes):
    return game().trying(dict(changes)).book


def book_with(changes=None):
    return _book(tuple((changes or {}).items()))


def beats(*givens, rule="action", changes=None):
    scene = Scene(book_with(changes))
    for given in givens:
        scene.play(rule, given)
    return scene.trace


def act(changes=None, **given):
    return beats(given, changes=changes)


def turn(changes=None, **given):
    return beats(given, rule="turn", changes=changes)


def refusal(play, *arguments, **given):
    with pytest.raises(Refused) as refused:
        play(*arguments, **given)
    return refused.value.message


def in_order(trace, *sentences):
    said = iter(trace.sentences)
    return all(sentence in said for sentence in sentences)
