"""Times the sensible players of Ain't No Grave on its first scenario, and counts how they play.

    python benchmarks/gunfights.py [RUNS]

It uses only the plug-in interface, so it also runs against an earlier release, for a comparison.
A play is wasted if it has no effect and its player does not move.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from rulepress.engine import Choice, Scene
from rulepress.generator import load

try:
    from rulepress.engine.runtime.chance import Seeded
    from rulepress.engine.runtime.given import Given
except ImportError:  # Where release 0.1.0 keeps them.
    from rulepress.engine.chance import Seeded  # type: ignore[no-redef,import-not-found]
    from rulepress.engine.given import Given  # type: ignore[no-redef,import-not-found]

Policy = Callable[[Choice[Any], Random], Any]
GAME = load("aint-no-grave")
BOOK = GAME.book
GIVEN = next(iter(GAME.content.scenarios.values())).given
COVER = {zone for zone, row in BOOK.table("main street").written.items() if row["cover"] == "yes"}


def play(runs: int, policy: Policy) -> float:
    """Seconds of CPU time."""
    start, given = time.process_time(), Given(GIVEN, BOOK.characters)
    for run in range(runs):
        Scene(BOOK, Seeded(run), lambda side: policy, narrated=False).play("fight", given)
    return time.process_time() - start


def counting(policy: Policy, counts: Counter[str]) -> Policy:
    def watched(choice: Choice[Any], random: Random) -> Any:
        answer = policy(choice, random)
        counts["choices"] += 1
        if choice.name == "then moves":
            me, act = choice.view.me, choice.view.act
            is_idle = {
                "wait": True,
                "improvise": True,
                "Thrillin' Heroics": True,
                "run": True,
                "reload": me.ammo == me.capacity,
                "rest": me.grit == BOOK.number("most grit"),
                "take cover": me.cover is not None,
            }.get((getattr(act, "use", None) or act.deed).way, False)
            counts["plays"] += 1
            counts["wasted"] += is_idle and answer == me.zone
            counts["grapple"] += "grapple" in act.effects
            counts["leave cover for the open"] += me.zone in COVER and answer not in COVER
        return answer

    return watched


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 500
    sensible, counts = BOOK.policies["sensible"](BOOK), Counter[str]()
    play(1, sensible)
    seconds = play(runs, sensible)
    play(runs, counting(sensible, counts))
    print(f"{runs / seconds:,.0f} fights a second of CPU time, and {counts['plays'] / seconds:,.0f} plays")
    for name in ("wasted", "grapple", "leave cover for the open"):
        print(f"{name}: {counts[name] / counts['plays']:.1%} of plays")


if __name__ == "__main__":
    main()
