"""Quick sums, comparisons and extremes of independent distributions of whole numbers."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate

from ..components.decks import Deck
from ..components.dice import Die
from ..formulas.values import ARITHMETIC, operate
from ..source import limits
from .distribution import Distribution, TooHard, Work


def are_whole(distribution: Distribution) -> bool:
    return set(map(type, distribution.weights)) == {int}


def of_die(die: Die, rolls: int) -> Distribution:
    """What one die comes to. One that still explodes after `rolls` rolls is left out."""
    sides = len(die.faces)
    if not die.explodes:
        return Distribution(dict.fromkeys(die.faces, 1), sides)
    weights: dict[int, int] = {}
    for tops in range(rolls):
        for face in die.faces[:-1]:
            score = tops * die.highest + face
            weights[score] = weights.get(score, 0) + sides ** (rolls - 1 - tops)
    return Distribution(weights, sides**rolls)


def sum_of(one: Distribution, count: int, work: Work) -> Distribution:
    """The total of `count` such dice, by J. C. P. Miller's recurrence for the power of a polynomial."""
    if count == 1:
        return one
    least, bits = min(one.weights), count * one.total.bit_length()
    terms = sorted((score - least, weight) for score, weight in one.weights.items() if score > least)
    span = count * (max(one.weights) - least)
    work.charge(span * len(terms) * (1 + bits // 1000) // 3)
    if bits > limits.BITS_IN_A_CHANCE:
        raise TooHard
    first = one.weights[least]
    ways = [first**count]
    for n in range(1, span + 1):
        mixed = sum([((count + 1) * k - n) * weight * ways[n - k] for k, weight in terms if k <= n])
        ways.append(mixed // (n * first))
    return Distribution({count * least + n: way for n, way in enumerate(ways) if way}, one.total**count)


def operation(sign: str, left: Distribution, right: Distribution, deck: Deck, work: Work) -> Distribution:
    if sign not in ARITHMETIC:
        return _comparison(sign, left, right, deck, work)
    total = left.total * right.total
    work.charge(len(left.weights) * len(right.weights) * (1 + total.bit_length() // 500) // 4)
    # Whatever can go wrong does so at an end of the range, or at zero.
    for a in (min(left.weights), max(left.weights)):
        for b in (min(right.weights), max(right.weights), *right.weights.keys() & {0}):
            operate(sign, a, b, deck)
    apply, weights = ARITHMETIC[sign], dict[int, int]()
    for a, weight in left.weights.items():
        for b, other in right.weights.items():
            result = apply(a, b)
            weights[result] = weights.get(result, 0) + weight * other
    work.charge(10 * len(weights))
    return Distribution(weights, total)


def _comparison(sign: str, left: Distribution, right: Distribution, deck: Deck, work: Work) -> Distribution:
    work.charge(len(left.weights) + len(right.weights))
    scores = sorted(right.weights)
    under = [0, *accumulate(map(right.weights.__getitem__, scores))]
    more = sum([weight * under[bisect_left(scores, a)] for a, weight in left.weights.items()])
    no_less = sum([weight * under[bisect_right(scores, a)] for a, weight in left.weights.items()])
    by_lead = {1: more, 0: no_less - more, -1: sum(left.weights.values()) * under[-1] - no_less}
    leads = Distribution(
        {lead: weight for lead, weight in by_lead.items() if weight}, left.total * right.total
    )
    return leads.mapped(lambda lead: operate(sign, lead, 0, deck))


def extreme(left: Distribution, right: Distribution, highest: bool, work: Work) -> Distribution:
    work.charge(len(left.weights) + len(right.weights))
    weights, left_so_far, right_so_far = {}, 0, 0
    for score in sorted({*left.weights, *right.weights}, reverse=not highest):
        before = left_so_far * right_so_far
        left_so_far += left.weights.get(score, 0)
        right_so_far += right.weights.get(score, 0)
        if weight := left_so_far * right_so_far - before:
            weights[score] = weight
    return Distribution(weights, left.total * right.total)
