"""Times the sensible players of Ain't No Grave in a fight of two against two, and counts how they play.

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
BOOK = load("aint-no-grave").book
GIVEN = {
    "Ann": {"team": "law", "zone": "street"},
    "Bob": {"team": "law", "zone": "stable"},
    "Cal": {"team": "gang", "zone": "porch"},
    "Dee": {"team": "gang", "zone": "rooftop"},
}
COVER = {zone for zone, row in BOOK.table("main street").written.items() if row["cover"] == "yes"}


def play(runs: int, policy: Policy) -> float:
    """Seconds of CPU time."""
    start, given = time.process_time(), Given(GIVEN, BOOK.characters)
    for run in range(runs):
        Scene(BOOK, Seeded(run), lambda side: policy, narrated=False).play("fight", given)
    return time.process_time() - start


def watching(policy: Policy, plays: list[tuple[str, bool, Any]]) -> Policy:
    """Notes each play: where its player stood, whether it has no effect, and what was declared."""

    def watched(choice: Choice[Any], random: Random) -> Any:
        answer = policy(choice, random)
        if choice.name == "does":
            me = choice.view.me
            is_idle = {
                "wait": True,
                "improvise": True,
                "Thrillin' Heroics": True,
                "run": True,
                "reload": me.ammo == me.capacity,
                "rest": me.grit == BOOK.number("most grit"),
                "take cover": me.cover is not None,
            }.get(answer.way, False)
            plays.append((me.zone, is_idle, choice.view.act))
        return answer

    return watched


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 500
    sensible = BOOK.policies["sensible"](BOOK)
    plays: list[tuple[str, bool, Any]] = []
    play(1, sensible)
    seconds = play(runs, sensible)
    play(runs, watching(sensible, plays))
    counts = Counter[str]()
    for start, is_idle, act in plays:
        counts["wasted"] += is_idle and act.ends_in == start
        counts["grapple"] += "grapple" in act.effects
        counts["leave cover for the open"] += start in COVER and act.ends_in not in COVER
    print(f"{runs / seconds:,.0f} fights a second of CPU time, and {len(plays) / seconds:,.0f} plays")
    for name, count in counts.items():
        print(f"{name}: {count / len(plays):.1%} of plays")


if __name__ == "__main__":
    main()
