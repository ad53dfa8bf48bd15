"""What the duel's tests share."""

from functools import cache

from rulepress.engine import Scene
from rulepress.generator import load

ANYONE = {"shooting": "d8", "taunt": "d8", "spirit": "d8", "vigor": "d6"}
"""Toughness 5."""


@cache
def duel():
    return load("deadlands-duel")


def book_with(options=None):
    return duel().trying(options or {}).book


def play(rule, options=None, **given):
    """Ann, Bob and Cal are plain Wild Cards, but for what the test gives them."""
    return beats((rule, given), options=options)


def beats(*parts, options=None):
    scene, met = Scene(book_with(options)), set()
    for rule, given in parts:
        new = {name: ANYONE | given[name] for name in given if name in {"Ann", "Bob", "Cal"} - met}
        met |= set(new)
        scene.play(rule, given | new)
    return scene.trace
