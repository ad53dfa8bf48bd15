"""A right number must not stand under the name of another of the rule's values, or in another's role."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....engine.formulas.syntax import Call
from ....engine.runtime.trace import written
from ..readings import Reading
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .words import Part, Word

_SETTING = (Act.BE, Act.RISE, Act.FALL, Act.IMPROVE, Act.WORSEN, Act.BRING, Act.STAY, Act.GO_TO)
_MODIFYING = (Act.ADD, Act.SUBTRACT, Act.GAIN, Act.SPEND, Act.NEED)
_PICKING = {"highest": 1, "lowest": -1}
_SIZES = (Degree.MOST, Degree.LEAST, Degree.MORE, Degree.LESS)


def doubt_names(account: Account, statement: Statement) -> Iterator[Doubt]:
    for thing in statement.own_things():
        if thing.reading and thing.name in account.run.stretch.notes:
            yield from _NameJudge(account, statement, thing, thing.reading).doubts()


class _NameJudge:
    """For one claim whose formula is only a name."""

    def __init__(self, account: Account, statement: Statement, thing: Thing, reading: Reading) -> None:
        self.account, self.statement, self.thing, self.reading = account, statement, thing, reading
        self.run, self.uses, self.name = account.run, account.terms.uses, thing.name
        self.is_object = thing in statement.objects and not thing.degree

    def doubts(self) -> Iterator[Doubt]:
        thing, statement = self.thing, self.statement
        verb = statement.verb.words[-1:] if self.is_object and not statement.acts and not thing.label else []
        for nouns, is_misnamed in (
            (thing.label, self._is_other_label),
            (self._label_by_verb(), self._is_other_value),
            (thing.unit, self._is_other_unit),
            (verb, self._is_other_deed),
        ):
            if (other := self._other_name(nouns)) and is_misnamed(other):
                yield self.account.doubt(
                    [*nouns, *thing.words], f"this claim is about {self.name}", self._state_of(other)
                )
        if reason := self._fault_in_role() or self._fault_in_pick():
            yield self.account.doubt([*statement.verb.words, *thing.words], reason)

    def _other_name(self, nouns: Sequence[Word]) -> str:
        """The value that the nouns name, unless they name the claim's own or the number suits both."""
        own = self.account.vocabulary.key_of(self.name.replace("_", "-"))
        if any(word.stem in own for word in nouns):
            return ""
        other = self.run.name_in(nouns, is_whole=nouns is not self.thing.unit)
        is_plain = self.account.vocabulary.phrases("plain nouns").ends([self.account.vocabulary.stem(other)])
        suits = abs(self.thing.amount or 0) in map(abs, self.run.amounts(other, self.thing.claimed_side))
        return "" if is_plain or suits or other == self.name else other

    def _state_of(self, name: str) -> str:
        stretch = self.run.stretch
        notes = (note for _, note in stretch.standing(stretch.end) if note.name == name)
        return ", ".join(f"{n.side}{'.' * bool(n.side)}{name} is {written(n.value)}" for n in notes)

    def _label_by_verb(self) -> Sequence[Word]:
        """The `Guard` of `her Guard falls to 2`, `that brings her Guard to 2` and `Guard: 2`."""
        statement, thing, vocabulary = self.statement, self.thing, self.account.vocabulary
        if thing.label or thing.degree or thing.is_compared:
            return []
        if statement.follows and not statement.follows.verb.words and not thing.link and not thing.unit:
            first = statement.follows.own_things()[0]
            return [] if first.number or first.link else first.label
        is_new_value = thing.link in vocabulary["arrows"] | vocabulary["staying at"]
        is_said = is_new_value or (self.is_object and statement.means(Act.BE, Act.GO_TO))
        holders = [one for one in (statement.subject, *statement.objects) if one and one is not thing]
        return (
            holders[-1].label
            if is_said and statement.means(*_SETTING) and holders and not holders[-1].number
            else []
        )

    def _is_other_label(self, other: str) -> bool:
        """`her skill of 8`. `needs a damage of 5` tells a target."""
        thing = self.thing
        is_of = any(word.part is Part.LINK for word in thing.words)
        is_alone = is_of or len(thing.words) == len(thing.label) + 1  # Not `a level 3 Fighter`.
        return is_alone and not self.statement.means(Act.NEED) and not self.account.is_bounded(thing)

    def _is_other_value(self, other: str) -> bool:
        """`With the bonus, her skill is 14` may tell a step that is made from the skill."""
        is_new = any(one.name == other for one in self.statement.things)  # `rises from 5 to 9`
        return self.run.is_total(self.name) or not (is_new or self.uses.depends(self.name, other))

    def _is_other_deed(self, other: str) -> bool:
        """`bids 7` does not tell what is left, where the rule has a `bid`."""
        return self.run.is_total(self.name) and not self.run.is_total(other) and not self.reading.is_start

    def _is_other_unit(self, other: str) -> bool:
        """Values of one formula often share a unit, as in `stops 2 damage` and `loses 4 health`."""
        run, uses, name, statement, thing = self.run, self.uses, self.name, self.statement, self.thing
        if name not in uses or other not in uses:
            return False
        is_left = self.account.has(thing.unit, "remaining")
        is_suffered = self.is_object and statement.means(Act.DEAL, Act.SUFFER)
        is_related = uses.depends(name, other) or uses.depends(other, name)
        if run.is_total(name):
            is_room = statement.is_supposed or self.reading.is_start or is_left  # `can take 4 damage more`
            is_paid_in = uses.depends(other, name) or not run.is_total(other)
            return not uses.meet(name, other) or not is_paid_in or (is_suffered and not is_room)
        if run.is_total(other):
            is_new_value = (
                statement.means(*_SETTING, Act.HAVE)
                and thing.link in self.account.vocabulary["before what remains"]
            )
            return (
                is_new_value
                or (is_left and not self.account.has(thing.unit, "more"))
                or not (is_related or uses.meet(name, other))
            )
        if self._has_changed_places(other):
            return True
        if is_related:  # What is taken away is not what is suffered: `takes 3 armour`.
            return is_suffered and uses.meet(name, other) and run.signs_of(other) == {-1}
        is_modifier = statement.means(*_MODIFYING) or thing.link not in (
            "",
            *self.account.vocabulary["by means of"],
        )
        return not (run.is_target(name) or (is_modifier and uses.meet(name, other)))

    def _has_changed_places(self, other: str) -> bool:
        """`[4](boxes) hits` and `[2](hits) boxes`."""
        return any(
            one.name == other and self.run.name_in(one.unit) == self.name for one in self.account.things
        )

    def _fault_in_role(self) -> str:
        """What a side needs is no roll, what it rolls is no target, and what armour stops is no damage."""
        statement, thing, run, name = self.statement, self.thing, self.run, self.name
        is_also_target = thing.amount in run.targets_of(name)
        if (
            statement.objects[:1] != [thing]
            or statement.verb.is_passive
            or thing.degree
            or statement.is_denied
            or is_also_target
        ):
            return ""
        if statement.means(Act.NEED) and not run.is_target(name) and not thing.claimed_side:
            is_roll = any(test.left == name for test in run.tests) and run.is_rolled(self.reading)
            return f"{name} is what is rolled" if is_roll else ""
        if statement.is_supposed or thing.label or self.account.is_bounded(thing):
            return ""
        if statement.means(Act.ROLL, Act.SCORE) and run.is_target(name) and not run.is_total(name):
            is_target = not run.is_rolled(self.reading) and not self.account.has(thing.unit, "dice")
            is_own = bool(statement.side) or self.account.is_hero(statement.subject)
            return f"{name} is the target" if is_target and is_own else ""
        subject = statement.subject
        if self.account.has(statement.verb.words, "absorbing") and run.effects_of(name, thing.amount or 0):
            is_by_total = subject is not None and run.is_total(run.name_in(subject.label))
            is_remainder = any("-" in str(note.formula) for note in run.stretch.notes_named(name))
            return f"{name} is what gets through" if is_remainder and not is_by_total else ""
        return ""

    def _fault_in_pick(self) -> str:
        """`keeps the lowest, a 5` is untrue of a step that takes the highest."""
        statement, thing = self.statement, self.thing
        named = [thing, statement.subject] if statement.means(Act.BE) else [thing]
        if statement.follows and statement.things[0] is thing and not thing.link:
            named += statement.follows.things[-1:]
        degree = next((one.comparing for one in named if one and one.comparing in _SIZES), None)
        if degree is None or thing.unit or (thing.degree and thing.words[-1] is thing.degree):
            return ""
        formulas = (note.formula for note in self.run.stretch.notes_named(self.name))
        picks = {
            _PICKING.get(one.function)
            for one in formulas
            if isinstance(one, Call) and len(one.arguments) == 1
        }
        return (
            f"{self.name} is the {'highest' if degree.sign < 0 else 'lowest'}"
            if picks == {-degree.sign}
            else ""
        )
