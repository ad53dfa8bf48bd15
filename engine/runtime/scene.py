"""Everything a rule can reach while it plays."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..components.cards import UNSEEN
from ..components.dice import Die, Pool, check_count
from ..source.entries import Entry
from ..source.errors import RuleError
from . import script
from .chance import Chance, Seeded, draw_from
from .choices import Choice, Policy
from .given import Given, missing
from .trace import Note, Picture, Trace

if TYPE_CHECKING:
    from .rulebook import Rulebook

T = TypeVar("T")


class Cut(NamedTuple):
    """A moment in a scene: how long its trace and each script of its record were."""

    events: int
    scripts: Mapping[tuple[str, str], int]


class Scene:
    """One run. Rolls, draws and choices follow the script in `given`; past it, `chance` and `players`."""

    def __init__(
        self,
        book: Rulebook,
        chance: Chance | None = None,
        players: Callable[[str], Policy] | None = None,
        *,
        narrated: bool = True,
    ) -> None:
        self.book = book
        self.chance = chance
        self.random = chance.random if type(chance) is Seeded and type(self) is Scene else None
        """Set where nothing counts or steers the rolls, so that a simulation may use it directly."""
        self.players = players
        self.narrated = narrated
        """False in a simulation: nothing is kept but the last value of each name."""
        self.given = Given()
        self.trace = Trace()
        self.state: dict[str, Any] = {}
        """The rule's own. It lasts from one beat of an example to the next."""
        self.record: dict[tuple[str, str], list[Any]] = {}
        """By side and step, the script that would play this run again."""

    def play(self, rule: str, given: Mapping[str, Any] | Given | None = None) -> Trace:
        """Plays a rule, or one more beat of it."""
        self.given = given.rewound() if isinstance(given, Given) else Given(given, self.book.characters)
        self.book.rule(rule).play(self)
        self.given.finish()
        return self.trace

    def cut(self) -> Cut:
        return Cut(len(self.trace.events), {key: len(pieces) for key, pieces in self.record.items()})

    def note(self, name: str, value: Any, side: str = "") -> None:
        """Names a value for claims. Note a change before you say it."""
        self.trace.latest[side, name] = value
        if self.narrated:
            self.trace.events.append(Note(name, value, side))

    def say(self, key: str, side: str = "", **values: Any) -> None:
        """Says the sentence that the game keeps under `key` in its `sentences`."""
        if self.narrated:
            self.trace.events.append(self.book.sentence(key, side, **values))

    def show(self, value: Any, side: str = "", caption: str = "") -> None:
        """Asks for a picture of dice, cards or a toss in the example's panel."""
        if self.narrated:
            self.trace.events.append(Picture(value, side, caption))

    def roll(self, step: str, die: Die, count: int = 1, side: str = "") -> Pool:
        if check_count(count) == 0:
            return Pool(die, ())
        if faces := self.given.script(step, side, script.pieces):
            pool = script.roll(faces, die, count)
        else:
            pool = self._chance_for(step, side).roll(die, count)
        if self.narrated:
            self._keep(step, side, *(pool.faces if pool.rolls else [dict(getattr(pool, "known", {}))]))
        return pool

    def draw(self, step: str, pile: list[T], count: int, side: str = "", *, unseen: bool = False) -> list[T]:
        """Takes cards out of `pile`. With `unseen`, those that an example does not name come as `UNSEEN`."""
        if not 0 <= count <= len(pile):
            raise RuleError(f"cannot draw {count} from the {len(pile)} left")
        named = self.given.script(step, side, script.pieces)
        if self.random and not named and not self.narrated:
            return draw_from(self.random.random, pile, count)
        drawn = script.draw(named, pile, count)
        if (short := count - len(drawn)) and unseen and self.chance is None:
            return drawn + [UNSEEN] * short
        if short:
            drawn += self._chance_for(step, side).draw(pile, short)
        if self.narrated:
            self._keep(step, side, *map(str, drawn))
        return drawn

    def sample(
        self,
        step: str,
        read: Callable[[Entry], T],
        invent: Callable[[Random], T],
        write: Callable[[T], Any],
        side: str = "",
    ) -> T:
        """Chance that is neither dice nor cards. An example states it; a simulation invents it."""
        if stated := self.given.script(step, side, script.answers):
            result = read(stated.popleft())
        else:
            result = self._chance_for(step, side).sample(invent)
        if self.narrated:
            self._keep(step, side, write(result))
        return result

    def choose(self, choice: Choice[T]) -> T:
        name, side = choice.name, choice.side
        if stated := self.given.script(name, side, script.list_answers if choice.is_list else script.answers):
            answer = choice.read(stated.popleft())
        elif self.players and self.random:
            answer = self.players(side)(choice, self.random)
        elif self.players and self.chance:
            answer = self.chance.sample(partial(self.players(side), choice))
        elif choice.default is not None:
            answer = choice.default
        else:
            raise missing(name, side, self.given.written)
        if self.narrated:
            self._keep(name, side, choice.write(answer))
        return answer

    def skip_choice(self, name: str, side: str, written: Any) -> bool:
        """For a choice with one legal answer, which a script would give as `written`. Nobody need be asked.

        Returns False if the script has an answer of its own. Call `choose` then, so that it is checked.
        """
        if self.given.script(name, side, script.answers):
            return False
        if self.narrated:
            self._keep(name, side, written)
        return True

    def call(self, rule: str, step: str, side: str = "", /, **given: Any) -> Mapping[str, Any]:
        """Resolves a YAML rule and returns its steps. `step` scripts all that it rolls."""
        return (self.book.rules.get(rule) or self.book.rule(rule)).resolve(self, step, side, given)

    def contest(self, rule: str, sides: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Any]:
        """Plays a YAML contest of `sides`, each with its givens. Returns its `winner` and other steps."""
        return self.book.rule(rule).stage(self, sides)

    def _chance_for(self, step: str, side: str) -> Chance:
        if self.chance is None:
            raise missing(step, side, self.given.written)
        return self.chance

    def _keep(self, step: str, side: str, *pieces: Any) -> None:
        self.record.setdefault((side, step), []).extend(pieces)
