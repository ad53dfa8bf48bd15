"""Plays each printed scene of Ain't No Grave, at each size of table, and says how it ends.

python benchmarks/gunfight_scenes.py [RUNS] [OPTION=CHOICE ...]
"""

import sys

from rulepress.engine import Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.given import Given
from rulepress.engine.source.entries import data_of
from rulepress.generator import load

TABLES = (3, 4, 5)


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 400
    game = load("aint-no-grave").trying(dict(words.split("=") for words in sys.argv[2:]))
    book = game.book
    sensible = book.policies["sensible"](book)
    for name, scenario in game.content.scenarios.items():
        written = data_of(scenario.given)
        team = next(side["team"] for side in written.values() if "team" in side)
        for players in TABLES if "joins at" in scenario.show else (0,):
            marshal = {**written.get("marshal", {}), "players": players}
            given = Given({**written, "marshal": marshal}, book.characters)
            ended = won = rounds = 0
            for run in range(runs):
                trace = Scene(book, Seeded(run), lambda side: sensible, narrated=False).play("fight", given)
                ended += not trace.stalled
                won += trace.value("winner") == team
                rounds += trace.value("rounds")
            label = f"{name}, {players} players" if players else name
            print(
                f"{label}: {ended / runs:.1%} end, players win {won / runs:.0%}, {rounds / runs:.1f} rounds"
            )


if __name__ == "__main__":
    main()
