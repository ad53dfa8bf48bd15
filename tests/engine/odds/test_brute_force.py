"""Odds against playing every run, over a seeded family of rules."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from rulepress.engine import Pool, RuleError, Scene
from rulepress.engine.components.cards import read_cards
from rulepress.engine.formulas.parser import parse
from rulepress.engine.odds import odds_of
from rulepress.engine.odds.distribution import Unsupported
from rulepress.engine.odds.exact import exact_distribution
from rulepress.engine.odds.question import OddsQuery
from rulepress.engine.source.places import Text
from rulepress.generator import load
from support import write_game

RAREST = Fraction(1, 400)
GAME = """
deck: {values: {Joker: 5}, jokers: 2}
values: {sting: d2 + 1}
tables:
  loot: {1 or less: d2, 2-3: 2d2 + 1, 4+: 0}
  arms: {2 or less: {harm: d3, reach: 1}, 3+: {harm: 2, reach: 2}}
bags: {purse: [1, 1, 2, 5]}
rules:
  strike: {given: [die, extra: 1], steps: {hit: 'roll(2, die)', best: highest(hit), all: hit + extra}}
  pick: {given: [some], steps: {top: 'keep_highest(some, 1)', n: size(some) + top}}
  show: {given: [some], steps: {all: some + draw(1), made: rung(best_hand(all))}}
  deal: {steps: {card: draw(1), worth: value(card)}}
"""
SMALL_DECK = "A♠ K♠ K♥ 2♥ 2♥ Joker"


class Fork(Exception):
    pass


class Path:
    """Follows a list of choices, and stops at the first one that it lacks."""

    def __init__(self, taken):
        self.taken = iter(taken)

    def pick(self, ways):
        if (way := next(self.taken, None)) is None:
            raise Fork(ways)
        return way

    def roll(self, die, count):
        return Pool(die, tuple((die.faces[self.pick(len(die.faces))],) for _ in range(count)))

    def draw(self, pile, count):
        return [pile.pop(self.pick(len(pile))) for _ in range(count)]


def brute_force(book, given, read):
    found, paths = defaultdict(Fraction), [((), Fraction(1))]
    while paths:
        taken, chance = paths.pop()
        if chance < RAREST:
            return None
        try:
            found[read(Scene(book, Path(taken), narrated=False).play("it", given))] += chance
        except Fork as fork:
            paths += [((*taken, way), chance / fork.args[0]) for way in range(fork.args[0])]
    return found


FORMS = {
    "pool": [
        *("d3", "2d3", "3d2", "2dF", "3d3kh2", "3d3kl1", "roll(1 + (<truth>), d3)", "reroll(<pool>, 1)"),
        *("keep_highest(<pool>, 2)", "keep_lowest(<pool>, 1)", "keep_highest(<pool>, d2)"),
        *("only(<pool>, 1, 3)", "without(<pool>, 2)", "(<pool> if <truth> else <pool>)"),
    ],
    "cards": [
        *("draw(1)", "draw(2)", "draw(3)", "(<cards> + <cards>)", 'only(<cards>, "Spades", "Joker")'),
        *('without(<cards>, "King")', "keep_highest(<cards>, 1)", "keep_lowest(<cards>, 2)"),
    ],
    "number": [
        *("2", "sting", "sum(<pool>)", "(<number> + <pool>)", "(<pool> - <number>)", "(<number> * <number>)"),
        *("(<number> // 2)", "(6 // <number>)", "highest(<pool>)", "lowest(<pool>)", "size(<pool>)"),
        *("highest(<number>, <pool>)", "count(<pool>, 2)", "count(<pool>, <number>)", "abs(<number>)"),
        *("count_at_least(<pool>, 2)", "lookup(loot, <number>)", "lookup(arms, <pool>).harm"),
        *("(<number> if <truth> else <number>)", "strike(d2)", "strike(d2, <number>).all", "strike(d3).best"),
        *(
            "pick(<pool>)",
            "pick(<cards>)",
            "deal()",
            "show(<cards>)",
            "sum(draw(2, purse))",
            "highest([<pool>, <number>])",
        ),
        *("sum(<cards>)", "highest(<cards>)", "lowest(<cards>)", 'count(<cards>, "Hearts")', "size(<cards>)"),
        *("rung(best_hand(<cards>))", "rung(<cards>)", "rank(keep_highest(<cards>, 1))", "(<cards> + 1)"),
    ],
    "truth": [
        *("(d2 == 1)", "(<number> > <number>)", "(<pool> == <number>)", "(<truth> and <truth>)"),
        *("(not <truth> or <pool>)", "(<pool> in [2, 3])", '(suit(keep_highest(<cards>, 1)) == "Spades")'),
        *('(best_hand(<cards>) == "Pair")', "(<cards> == <cards>)"),
    ],
}


def formula(random, sort, names, depth):
    if names[sort] and random.random() < (0.55 if depth < 2 else 0):
        return random.choice(names[sort])
    forms = [form for form in FORMS[sort] if depth > 0 or "<" not in form]
    words = random.choice(forms)
    while found := next((inner for inner in FORMS if f"<{inner}>" in words), None):
        words = words.replace(f"<{found}>", formula(random, found, names, depth - 1), 1)
    return words


def steps(random, sorts, names, prefix):
    written = {}
    for n, sort in enumerate(sorts):
        written[f"{prefix}{n}"] = formula(
            random, sort, names, 2 if n == len(sorts) - 1 else random.randint(0, 1)
        )
        names[sort].append(f"{prefix}{n}")
    return written


def book_with(folder, rule):
    book = load(write_game(folder, f"{GAME}  it: {rule}\n")).book
    return replace(book, deck=replace(book.deck, cards=tuple(read_cards(Text(SMALL_DECK)))))


def agree(book, given, of, read):
    """Whether the rule was small enough to compare. It goes to the formulas, with no falling back."""

    def exactly():
        question = OddsQuery(book, "it", given, parse(of), thorough=True)
        spread = exact_distribution(question, book.rule("it").plan, 1e-11)
        return {value: Fraction(ways, spread.total) for value, ways in spread.weights.items()}

    try:
        try:
            expected = brute_force(book, given, read)
        except RuleError:
            with pytest.raises(RuleError):
                exactly()
            return False
        assert expected is None or exactly() == expected, [
            str(step) for step in book.rule("it").plan.formulas
        ]
    except Unsupported:
        return False
    return expected is not None


def compare_rules(folder, seeds):
    compared = 0
    for seed in seeds:
        random = Random(seed)
        sorts = [*random.choices(list(FORMS), [3, 3, 1, 1], k=random.randint(0, 2)), "number"]
        written = steps(random, sorts, defaultdict(list), "s")
        names = [name for name, sort in zip(written, sorts, strict=True) if sort == "number" or seed % 2]
        written["end"] = " + 100 * ".join(names[-2:]) + " + 0"
        book = book_with(folder, {"steps": written})
        compared += agree(book, {}, "end", lambda run: run.value("end"))
    return compared


def compare_contests(folder, seeds):
    compared = 0
    for seed in seeds:
        random, names = Random(seed), defaultdict(list)
        rule = {
            "steps": steps(random, ["number"] * (seed % 4 == 1), names, "s"),
            "each side": {
                "given": ["edge"],
                "steps": {"a": formula(random, "number", names, 1) + " + 0", "b": "a + edge"},
            },
            "winner": random.choice(["highest b", "lowest b"]),
            "on tie": random.choice(["no winner", "first side wins", "last side wins"]),
            "then": {"gap": "0 if tie else winner.a - loser.b"},
        }
        given = {side: {"edge": random.randint(0, 1)} for side in "ABC"[: random.randint(2, 3)]}

        def read(run):
            return 1000 * run.value("gap") + 10 * run.value("a", "A") + (run.value("loser") == "B")

        compared += agree(book_with(folder, rule), given, '1000 * gap + 10 * A.a + (loser == "B")', read)
    return compared


def test_random_rules(tmp_path):
    assert compare_rules(tmp_path, range(120)) > 60


def test_random_contests(tmp_path):
    assert compare_contests(tmp_path, range(30)) > 10


def test_ties_drawn_again_use_up_the_bag(tmp_path):
    rule = {
        "each side": {"steps": {"coin": "draw(1, purse)"}},
        "winner": "highest coin",
        "on tie": "roll again",
    }
    book, given = book_with(tmp_path, rule), {"A": {}, "B": {}}
    expected = brute_force(book, given, lambda run: run.value("coin", "A")[0])
    assert odds_of(book, "it", given, parse("A.coin")).outcomes == expected
