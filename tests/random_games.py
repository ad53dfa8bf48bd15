"""Makes up whole games, with names and texts that would do harm if they were ever pasted into code.

`python tests/random_games.py FIRST LAST` plays the games of those seeds, for a longer test.
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from rulepress.engine import RuleError, Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.trace import written
from rulepress.generator import GameError, load

# fmt: off
NAMES = [
    "run", "state", "luck", "random", "budget", "at", "frame", "rows", "table", "story", "counts", "scope",
    "type", "int", "len", "exec", "eval", "lambda", "class", "import", "None", "self", "v1", "c0", "_x",
    "__class__", "__import__", "__builtins__", "error", "compiled", "größe", "ﬁsh", "点", "options", "side",
]
TEXTS = [
    "__import__('os')", "'); raise SystemExit(", '""" + 1', "a\\nb", "%s %(x)d", "$x", "<b>&amp;", "# no",
    "l'été", "\u202eevil", "True", "1e999", "0x10", "a.b", "x" * 300, "😀", "`tick`", "nobody at all",
]
# fmt: on


class GameMaker:
    def __init__(self, seed):
        self.random = random = Random(seed)
        names = random.sample(NAMES, 14)
        self.shared, self.own, self.free = names[:2], names[2:4], names[8:]
        self.table_piles, self.own_piles = names[4:6], names[6:8]
        self.texts = random.sample(TEXTS, 9)

    def game(self):
        pick, texts = self.random.choice, self.texts
        order = ["", " in order"]
        piles = {name: pick(["face up", "face down"]) + pick(order) for name in self.table_piles}
        piles["stock"] = f"face down{pick(order)}, refilled from {self.table_piles[0]}"
        rule = {
            "given": dict.fromkeys(self.shared, 1),
            "piles": piles,
            "each side": {
                "given": dict.fromkeys(self.own, 2),
                "piles": {name: pick(["private", "face up"]) + pick(order) for name in self.own_piles},
            },
            "set up": [{"who": "everyone", "moves": f"draw(2, stock) to {self.own_piles[0]}"}],
            "on your turn": self.parts([], 2),
            "turn order": pick(["everyone", f"highest {self.own[0]} first"]),
            pick(["ends when", "last round when"]): "turns >= 5",
            "out when": f"{self.own[1]} > 30",
            "winner": f"highest {self.number([], rolls=False)}",
        }
        rows = [{"name": text, "cost": n, "copies": 3} for n, text in enumerate(texts[:4])]
        helper = {"given": ["x"], "steps": {"y": "d4! + x"}}
        return {"format": 2, "title": "Made up", "cards": [{"title": "Stock", "rows": rows}]} | {
            "rules": {"helper": helper, "game": rule}
        }

    @property
    def sides(self):
        return {text: {} for text in self.texts[4:7]}

    def pile(self):
        return self.random.choice([*self.table_piles, *self.own_piles, f"next(me).{self.own_piles[0]}"])

    def number(self, known, depth=2, rolls=True):
        pick = self.random.choice
        if depth and self.random.random() < 0.6:
            a, b = (self.number(known, depth - 1, rolls) for _ in range(2))
            test = self.condition(known)
            return pick([f"({a} + {b})", f"({a} - {b})", f"highest({a}, {b})", f"({a} if {test} else {b})"])
        plain = [*known, *self.shared, *self.own, "2", f"size({self.pile()})", f"sum({self.pile()}.cost)"]
        dice = ["d6", "2d4", "d4!", "3d6kh2", "4dF", "helper(1)", "count(3d6, 6)"]
        return pick([*plain, f"sum(everyone.{self.own[0]})", *(dice if rolls else ())])

    def condition(self, known):
        a, b = (self.number(known, 0, rolls=False) for _ in range(2))
        return f"{a} {self.random.choice(['<', '>=', '==', '!='])} {b}"

    def parts(self, known, depth):
        return [self.part(known[:], depth) for _ in range(self.random.randint(1, 3))]

    def part(self, known, depth):
        pick, part = self.random.choice, {}
        choice, step = self.random.sample([name for name in self.free if name not in known] + ["p", "q"], 2)
        known = [name for name in known if name not in (choice, step)]

        def maybe(chance):
            return self.random.random() < chance

        if maybe(0.3):
            part["who"] = pick(["everyone", "others", "from next(me)", f"lowest {self.own[0]}"])
        if maybe(0.3):
            part["when"] = self.condition(known)
        moves = [f"draw_up_to({pick('12')}, stock) to {self.pile()}", f"shuffle {self.pile()}"]
        moves += [f"{self.pile()} to {self.pile()}", f"show {self.pile()} to me"]
        kind = pick(["words", "number", "card", "cards", "side", None])
        if kind:
            options = {"words": self.texts[6:], "number": "0 to 3", "side": "others"}
            options |= {"card": self.own_piles[0], "cards": f"up to 2 from {self.own_piles[0]}"}
            part["choose"] = {choice: options[kind]}
            moves += [f"{choice} to {self.pile()}"] * 4 * kind.startswith("card")
            known += [choice] * (kind == "number")
            if maybe(0.3):
                part["refuses"] = {pick(self.texts): self.condition(known)}
        if maybe(0.5):
            part["steps"] = {step: self.number(known)}
            known.append(step)
        if maybe(0.6):
            part["moves"] = [pick(moves) for _ in range(pick([1, 1, 2]))]
        if maybe(0.6):
            part["changes"] = {pick(self.shared + self.own): f"lowest(40, {self.number(known)})"}
        if maybe(0.4):
            part["says"] = f"{{me}} {pick(self.texts)} {{{self.number(known, 0, rolls=False)}}}"
        if depth and maybe(0.4):
            part["play"] = self.parts(known, depth - 1)
        if kind == "number" and "refuses" not in part and maybe(0.5):
            part["until"] = f"{choice} > 0"
        return part or {"moves": moves[0]}


def ending(book, sides, seed, narrated):
    """The last value of each name, or the error."""
    scene = Scene(book, Seeded(seed), narrated=narrated)
    try:
        scene.play("game", sides)
    except RuleError as error:
        assert error.place, error
        return error.message
    assert all(scene.trace.sentences)
    run = scene.state["run"]
    held = [card.number for owner, slot in run.state.seating.spots for card in run.state.rows[owner][slot]]
    assert sorted(held) == list(range(len(run.state.seating.cards)))
    return {key: written(value) for key, value in run.values().items()}


def try_game(seed, folder):
    """Says how far the game got: refused, failed or played. Its traced and untraced runs must agree."""
    maker = GameMaker(seed)
    (folder / "game.yaml").write_text(json.dumps(maker.game(), indent=1, ensure_ascii=False), "utf-8")
    try:
        book = load(folder).book
    except GameError as error:
        assert all(problem.place for problem in error.problems)
        return "refused"
    endings = [[ending(book, maker.sides, run, narrated) for run in range(3)] for narrated in (True, False)]
    assert endings[0] == endings[1]
    return "failed" if any(isinstance(one, str) for one in endings[0]) else "played"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
            print(number, try_game(number, Path(scratch)), flush=True)
