"""A right number must not stand under the name of another of the rule's values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..readings import Reading
from ..timeline import state_of
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act
from .words import ProseWord, WordKind

_SETTING = (Act.BE, Act.RISE, Act.FALL, Act.IMPROVE, Act.WORSEN, Act.BRING, Act.STAY, Act.GO_TO)
_MODIFYING = (Act.ADD, Act.SUBTRACT, Act.GAIN, Act.SPEND, Act.NEED)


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
        if self._is_other_measure():
            yield self.account.doubt(thing.words, f"this claim is about {self.name}")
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

    def _is_other_measure(self) -> bool:
        """`[30](seconds) minutes`."""
        vocabulary = self.account.vocabulary
        own, said = vocabulary.stem(self.name.rpartition("_")[2]), {one.stem for one in self.thing.unit[:1]}
        return any(own in kind and said & (kind - {own}) for kind in vocabulary.measures)

    def _other_name(self, nouns: Sequence[ProseWord]) -> str:
        """The value that the nouns name, unless they name the claim's own or the number suits both."""
        own = self.account.vocabulary.key_of(self.name.replace("_", "-"))
        if any(word.stem in own for word in (*nouns, *self.statement.verb.words[1:])):
            return ""
        other = self.run.name_in(nouns, is_whole=nouns is not self.thing.unit)
        is_plain = self.account.vocabulary.phrases("plain nouns").ends([self.account.vocabulary.stem(other)])
        # A plain noun suits any number, unless the value of that name is claimed beside it.
        is_plain = is_plain and all(one.name != other for one in self.statement.things)
        suits = abs(self.thing.amount or 0) in map(abs, self.run.amounts(other, self.thing.claimed_side))
        return "" if is_plain or suits or other == self.name else other

    def _state_of(self, name: str) -> str:
        stretch = self.run.stretch
        return state_of(noted for noted in stretch.standing(stretch.end) if noted.note.name == name)

    def _label_by_verb(self) -> Sequence[ProseWord]:
        """The `Guard` of `her Guard falls to 2`, `that brings her Guard to 2` and `Guard: 2`."""
        statement, thing, vocabulary = self.statement, self.thing, self.account.vocabulary
        if thing.label or thing.degree or thing.is_compared:
            return []
        if statement.follows and not statement.follows.verb.words and not thing.link and not thing.unit:
            first = statement.follows.own_things()[0]
            is_numbered = any(one.number for one in statement.follows.own_things())
            return [] if is_numbered or first.link else first.label
        is_at = thing.link in vocabulary["staying at"] and not statement.objects
        is_new_value = is_at or thing.link in vocabulary["arrows"]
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
        is_of = any(word.kind is WordKind.LINK for word in thing.words)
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
        run, uses, name, statement = self.run, self.uses, self.name, self.statement
        if name not in uses:
            return False
        if run.is_total(name):  # `pays 7 coins` may be a price that changes.
            is_paid_in = uses.depends(other, name) and not (
                run.is_total(other) and self._tells_what_is_left()
            )
            return not is_paid_in and (run.is_total(other) or not uses.meet(name, other))
        is_related = uses.depends(name, other) or uses.depends(other, name)
        if run.is_total(other):
            return self._tells_what_is_left() or not (is_related or uses.meet(name, other))
        if self._has_changed_places(other):
            return True
        if is_related:  # What is taken away is not what is suffered: `takes 3 armour`.
            is_suffered = self.is_object and statement.means(Act.DEAL, Act.SUFFER)
            return is_suffered and uses.meet(name, other) and run.signs_of(other) == {-1}
        is_linked = self.thing.link not in ("", *self.account.vocabulary["by means of"])
        is_part = self.account.has(self.thing.words[-len(self.thing.unit) - 2 :], "of")  # `2 of the margin`
        is_modifier = (is_linked or is_part or statement.means(*_MODIFYING)) and uses.meet(name, other)
        return not (is_modifier or run.is_target(name))

    def _tells_what_is_left(self) -> bool:
        """`3 health left` and `is down to 3 health`."""
        is_linked = self.thing.link in self.account.vocabulary["before what remains"]
        is_of_a_price = any(self.account.has(one.label, "costs") for one in self.statement.objects)
        is_reached = is_linked and self.statement.means(*_SETTING, Act.HAVE) and not is_of_a_price
        is_left = (
            self.is_object
            and self.statement.means(Act.HAVE)
            and self.account.has(self.statement.verb.words, "leaving")
        )
        return is_reached or is_left or self.account.has(self.thing.unit, "remaining")

    def _has_changed_places(self, other: str) -> bool:
        """`[4](boxes) hits` and `[2](hits) boxes`."""
        return any(
            one.name == other and self.run.name_in(one.unit) == self.name for one in self.account.numbers
        )
