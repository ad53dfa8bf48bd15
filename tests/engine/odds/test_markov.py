from fractions import Fraction
from random import Random

import numpy
import pytest

from rulepress.engine.odds.distribution import TooHard, Work
from rulepress.engine.odds.markov import End, MarkovChain
from rulepress.engine.source import limits


def endings(following, first=0):
    return MarkovChain(following, lambda state: state, Work()).endings(first)


@pytest.mark.parametrize("seed", range(40))
def test_a_random_chain_agrees_with_a_power_of_its_matrix(seed):
    random, size = Random(seed), 4 + seed % 20
    matrix, rows = numpy.zeros((size + 2, size + 2)), []
    for state in range(size):
        targets = [random.randrange(size + 2) for _ in range(random.randint(1, 3))]
        rows.append([(Fraction(1, len(targets)), t if t < size else End(t)) for t in targets])
        numpy.add.at(matrix[state], targets, 1 / len(targets))
    matrix[size, size] = matrix[size + 1, size + 1] = 1
    expected = numpy.linalg.matrix_power(matrix, 2**20)[0]

    found = endings(rows.__getitem__)
    assert sum(found.outcomes.values()) + found.never == 1
    for end in (size, size + 1):
        assert float(found.outcomes.get(end, 0)) == pytest.approx(expected[end], abs=1e-8)


def test_a_gamblers_ruin_matches_the_closed_form():
    def bet(purse):
        for chance, after in ((Fraction(18, 38), purse + 1), (Fraction(20, 38), purse - 1)):
            yield chance, End(after) if after in (0, 20) else after

    ratio = Fraction(20, 18)
    assert endings(bet, 10).outcomes[20] == (ratio**10 - 1) / (ratio**20 - 1)


def test_an_endless_count_is_followed_until_almost_nothing_is_left():
    found = endings(lambda rolls: [(Fraction(1, 6), End(rolls + 1)), (Fraction(5, 6), rolls + 1)])
    assert found.outcomes[3] == Fraction(25, 216)
    assert 0 < 1 - sum(found.outcomes.values()) < 1e-9


def test_a_chain_that_wanders_off_passes_the_work_limit(monkeypatch):
    monkeypatch.setattr(limits, "ODDS_WORK", 100_000)
    with pytest.raises(TooHard):
        endings(lambda n: [(Fraction(1, 4), End(0) if n == 0 else n - 1), (Fraction(3, 4), n + 1)])


def test_fractions_that_grow_too_long_are_rounded_down(monkeypatch):
    monkeypatch.setattr(limits, "ODDS_WORK", 20_000)
    chance = Fraction(10**300 + 1, 2 * 10**300)
    found = endings(lambda n: [(chance, End("far") if n == 40 else n + 1), (1 - chance, End(n))])
    assert (1 - Fraction(1, 10**9)) * chance**41 < found.outcomes["far"] < chance**41
    assert 0 < 1 - sum(found.outcomes.values()) < 1e-9
