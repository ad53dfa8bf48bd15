"""Ranks seven-card hands, beside eval7.

    python benchmarks/poker.py

Rulepress deals from 54 cards with both Jokers wild, and finds only the category. eval7 has no Jokers, so it
deals from 52, and also ranks hands within a category. Dealing is not timed. Each figure is the best of
five, in CPU time. eval7 is installed under .cache/ when first needed.
"""

import random
import subprocess
import time

from peers import python_with

from rulepress.engine.components.decks import Deck
from rulepress.engine.components.poker import USUAL

EVAL7 = """
import random, time, eval7
chance, deck = random.Random(1), eval7.Deck().cards
hands, evaluate, times = [chance.sample(deck, 7) for _ in range(200_000)], eval7.evaluate, []
for _ in range(5):
    start = time.process_time()
    list(map(evaluate, hands))
    times.append(time.process_time() - start)
print(len(hands) / min(times))
"""


def per_second(count: int, work) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return count / min(times)


def main() -> None:
    chance, deck = random.Random(1), Deck.standard(jokers=2).cards
    hands = [chance.sample(deck, 7) for _ in range(200_000)]
    peer = float(subprocess.check_output([python_with("eval7", "0.1.10"), "-c", EVAL7]))
    rates = {
        "Rulepress": per_second(len(hands), lambda: [USUAL.best(h).rung for h in hands]),
        "eval7": peer,
    }
    print("| Evaluator | Hands a second | Against eval7 |\n| --- | --: | --: |")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} | {rate / peer:.2f} |")


if __name__ == "__main__":
    main()
