"""The report's findings and intervals, on made-up runs whose true chances are known."""

from random import Random

import pytest

from rulepress.engine.simulation.records import CARD, HELD, OptionKey, RunRecord
from rulepress.generator import load
from rulepress.generator.load.setups import trial_of
from rulepress.generator.playtest.report.figures import Figures, Rate
from rulepress.generator.playtest.report.findings import find
from rulepress.generator.playtest.report.studies import Subject, first_study

CARDS = [OptionKey(HELD, f"Card {n}", CARD) for n in range(30)]


@pytest.fixture(scope="module")
def subject():
    game = load("deadlands-duel")
    return Subject("Twins", game, trial_of(game, "Twins")[1], ("simulate",))


def findings(subject, seed, win, runs=150):
    """`win(random, cards)` picks the winner, given the cards of each side in seat order."""
    study, random = first_study(subject, 1), Random(seed)
    for seating in study.seatings:
        for number in range(1, runs + 1):
            record = RunRecord(number, {side: side for side in seating.sides})
            cards = {side: set(random.sample(CARDS, 4)) for side in seating.sides}
            for side, held in cards.items():
                record.count_choice(side, held, held, 1)
            record.winner = win(random, cards)
            record.is_stalled = record.winner is None
            seating.records.append(record)
    return [(one.kind, one.subject) for one in find(subject.game, [Figures(study)], [])[0]]


def toss_up(random, cards):
    return random.choice(list(cards))


def test_games_decided_by_a_coin_hardly_ever_have_a_finding(subject):
    assert sum(bool(findings(subject, seed, toss_up)) for seed in range(60)) <= 1


def test_a_seat_and_a_side_are_told_apart(subject):
    def first_seat(random, cards):
        return list(cards)[random.random() < 0.3]

    def rival(random, cards):
        return "You" if random.random() < 0.3 else "Rival"

    assert findings(subject, 1, first_seat) == [("seat edge", "Seat 1")]
    assert findings(subject, 1, rival) == [("side edge", "Rival")]


def test_one_strong_card_among_many_is_found(subject):
    def holder(random, cards):
        return toss_up(random, [side for side in cards if CARDS[7] in cards[side]] or cards)

    assert findings(subject, 1, holder, runs=400) == [("too strong", "Card 7")]


def test_stalls_are_nobodys_losses(subject):
    def often_stalls(random, cards):
        return None if random.random() < 0.6 else toss_up(random, cards)

    assert findings(subject, 1, often_stalls) == [("stall", "")]


def test_an_interval_allows_for_events_that_go_together_within_a_run():
    random, covered = Random(1), 0
    for _ in range(1500):
        rate = Rate()
        for number in range(60):
            chances, chance = random.randint(1, 20), random.choice([0.1, 0.5])
            rate.add(RunRecord(number, {}), sum(random.random() < chance for _ in range(chances)), chances)
        estimate = rate.estimate()
        covered += estimate.low <= 0.3 <= estimate.high
    assert 0.935 <= covered / 1500 <= 0.965
