"""A right number must suit its verb: what a side needs is no roll, and what is left is no damage."""

from __future__ import annotations

from collections.abc import Iterator

from ....engine.formulas.syntax import Call
from ..readings import Reading
from ..thresholds import is_rolled
from .account import Account, Doubt
from .amounts import fault_in_size
from .grammar import Statement, Thing
from .meanings import Act
from .methods import end_picked


def doubt_roles(account: Account, statement: Statement) -> Iterator[Doubt]:
    for thing in statement.own_things():
        if thing.reading and thing.name and not statement.is_denied:
            judge = _RoleJudge(account, statement, thing, thing.reading)
            if reason := next(filter(None, judge.faults()), ""):
                yield account.doubt([*statement.verb.words, *thing.words], reason)


class _RoleJudge:
    """For one claim whose formula is only a name. Each method returns what is so instead, or nothing."""

    def __init__(self, account: Account, statement: Statement, thing: Thing, reading: Reading) -> None:
        self.account, self.statement, self.thing, self.reading = account, statement, thing, reading
        self.run, self.name, self.vocabulary = account.run, thing.name, account.vocabulary
        self.is_object = thing in statement.objects and not thing.degree and not statement.verb.is_passive

    def faults(self) -> Iterator[str]:
        statement, thing = self.statement, self.thing
        yield self._as_picked()
        if self.is_object and statement.means(Act.NEED):
            yield self._as_needed()
        if statement.is_supposed or thing.label or self.account.is_bounded(thing):
            return
        if self.is_object and statement.means(Act.ROLL, Act.SCORE) and not self._is_a_result():
            yield self._as_rolled()
        if self.is_object and statement.means(Act.DEAL, Act.SUFFER):
            yield self._as_suffered()
        if self.is_object and self.account.has(statement.verb.words, "absorbing"):
            yield self._as_absorbed()
        if thing.link in self.vocabulary["by an amount"] and statement.means(
            Act.WIN, Act.LOSE, Act.LEAD, Act.BEAT
        ):
            yield self._as_margin()
        if thing.link in self.vocabulary["by means of"]:
            yield self._as_starting()
        yield self._as_remaining()

    def _as_picked(self) -> str:
        """`keeps the lowest, a 5` is untrue of a step that takes the highest."""
        statement, thing = self.statement, self.thing
        named = [thing, statement.subject] if statement.means(Act.BE) else [thing]
        if statement.follows and statement.things[0] is thing and not thing.link:
            named += statement.follows.things[-1:]
        degrees = (one.comparing for one in named if one and one.comparing)
        degree = next((one for one in degrees if one.is_of_size), None)
        if degree is None or thing.unit or thing.words[-1] is thing.degree:
            return ""
        calls = (n.formula for n in self.run.stretch.notes_named(self.name) if isinstance(n.formula, Call))
        picks = {end_picked(call) for call in calls if len(call.arguments) == 1}
        picked = "highest" if degree.sign < 0 else "lowest"
        return f"{self.name} is the {picked}" if picks == {-degree.sign} else ""

    def _is_a_result(self) -> bool:
        """The 13 of `subtracts 3, making 13`."""
        return self.statement.means(Act.REACH) and not self.statement.verb.is_finite

    def _is_on_target(self) -> bool:
        return self.thing.amount in self.run.targets_of(self.name)

    def _as_needed(self) -> str:
        run = self.run
        if run.is_target(self.name) or self.thing.claimed_side or self._is_on_target():
            return ""
        is_roll = any(test.left == self.name for test in run.tests) and is_rolled(self.reading)
        return f"{self.name} is what is rolled" if is_roll else ""

    def _as_rolled(self) -> str:
        """`rolls 3` may be a number of dice, but `rolls a 3` is not."""
        run, statement, thing = self.run, self.statement, self.thing
        subject = statement.subject
        is_own = bool(statement.side or (subject and subject.pronoun)) or self.account.is_hero(subject)
        if (
            not is_own
            or run.is_total(self.name)
            or self.account.has(thing.unit, "dice")
            or self._is_on_target()
        ):
            return ""
        is_a_face = statement.means(Act.ROLL) and thing.words[0].text in self.vocabulary["one of something"]
        is_given = run.stretch.is_input(self.name) and run.signs_of(self.name)
        is_untrue = (run.is_target(self.name) or (is_a_face and is_given)) and not is_rolled(self.reading)
        return f"{self.name} is not rolled" if is_untrue else ""

    def _as_suffered(self) -> str:
        """`the blow does [3](health)` tells a change."""
        return (
            "" if self.reading.is_start or self.thing.owning_pronoun else fault_in_size(self.run, self.thing)
        )

    def _as_absorbed(self) -> str:
        """Armour stops what is taken away. A running total may soak up what gets through."""
        run, subject = self.run, self.statement.subject
        is_by_total = subject is not None and run.is_total(run.name_in(subject.label))
        is_remainder = any("-" in str(note.formula) for note in run.stretch.notes_named(self.name))
        is_untrue = is_remainder and not is_by_total and run.effects_of(self.name, self.thing.amount or 0)
        return f"{self.name} is what gets through" if is_untrue else ""

    def _as_margin(self) -> str:
        """`wins by [12](Heron.total)`, but not `wins by [12](Heron.total) to 6`."""
        things = self.statement.things
        if not self.run.is_of_each_side(self.name) or things[-1] is not self.thing:
            return ""
        names = filter(self.run.is_of_each_side, self.run.stretch.notes)
        tables = (one.numbers.values() for name in names for one in self.run.standings_in(name))
        is_gap = any(a - b == self.thing.amount for table in tables for a in table for b in table)
        return (
            ""
            if is_gap or self.account.numbers_in_sentence(self.statement)[-1] is not self.thing
            else f"{self.name} is no margin"
        )

    def _as_starting(self) -> str:
        """`began the day with [22](purse)`, but not `starts the next day with` it."""
        if not self.account.has(self.statement.verb.words, "starting"):
            return ""
        changes = self.run.changes_of(self.name, self.thing.claimed_side)
        is_later = self.account.has(self.statement.words, "later") or self.run.stretch.has_turns
        is_untrue = changes and not is_later and all(one.old != self.thing.amount for one in changes)
        return str(changes[0]) if is_untrue else ""

    def _follows_what_is_left(self) -> bool:
        """`takes off [3](health), leaving [4](damage)` has its numbers the wrong way round."""
        earlier = self.account.numbers_before(self.thing.words[0])[:1]
        is_bare = not self.statement.verb.is_finite and self.statement.things == [self.thing]
        effects = self.run.effects_of(self.name, self.thing.amount or 0)
        return is_bare and any(
            (one.name, one.amount) == (to.name, to.new) for one in earlier for to in effects
        )

    def _is_said_to_remain(self) -> bool:
        """`[two](casualties) remain`."""
        statement = self.statement
        is_alone = self.thing is statement.subject and not statement.things
        return is_alone and self.account.has(statement.verb.words, "remaining")

    def _as_remaining(self) -> str:
        """`leaves him [4](damage)`, `she drops to [4](damage)` and `has [4](damage) left`."""
        statement, thing, account = self.statement, self.thing, self.account
        holder = next((one for one in statement.objects if one is not thing), statement.subject)
        is_person = holder is not None and bool(
            holder.side or holder.is_a_stranger or account.is_personal(holder)
        )
        is_left = (
            account.has([*statement.verb.words, *thing.unit], "leaving") and thing is not statement.subject
        )
        is_reached = statement.means(Act.RISE, Act.FALL) and thing.link in self.vocabulary["arrows"]
        is_told = (is_left or is_reached) and (is_person or self._follows_what_is_left())
        if not (is_told or self._is_said_to_remain()) or self.run.is_total(self.name):
            return ""
        if any(not account.has([word], "leaving") for word in thing.unit):
            return ""  # `leaves him 4 damage to take`
        effects = self.run.effects_of(self.name, thing.amount or 0)
        return str(effects[0]) if effects and all(one.new != thing.amount for one in effects) else ""
