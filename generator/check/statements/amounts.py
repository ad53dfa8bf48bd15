"""Statements that an amount is gained, lost, added, taken away or suffered, as in `she loses [3] health`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ....engine.runtime.trace import written
from ..wording.pieces import PAUSES, sort_at
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act
from .run import Movement, RunFacts, against

_GETTING = {
    **dict.fromkeys((Act.GAIN, Act.RECOVER, Act.RECEIVE, Act.ADD), 1),
    **dict.fromkeys((Act.SPEND, Act.PAY, Act.COST, Act.SUBTRACT), -1),
}
_FOR_BETTER_OR_WORSE = (Act.IMPROVE, Act.WORSEN, Act.RECOVER)


def doubt_amounts(account: Account, statement: Statement) -> Iterator[Doubt]:
    vocabulary = account.vocabulary
    for thing in statement.own_things():
        way = (thing.link in vocabulary["plus"]) - (thing.link in vocabulary["minus"])
        way = way or account.has(thing.label[-1:], "bonuses") - account.has(thing.label[-1:], "penalties")
        if way and (reason := _fault_in_sign(account.run, thing, way)):
            yield account.doubt(thing.words, reason)
    if not statement.is_denied and (not statement.verb.is_earlier or statement.means(Act.ADD, Act.SUBTRACT)):
        judge = _AmountJudge(account, statement)
        if (
            reason := judge.fault_in_none()
            or judge.fault_in_way()
            or judge.fault_in_cause()
            or judge.fault_in_whom()
        ):
            yield account.doubt(statement.words, reason)


def way_of(statement: Statement, ways: Mapping[Act, int], name: str, run: RunFacts) -> int:
    """1 if the verb says that a value goes up, -1 if down, and 0 if it leaves that open."""
    is_harmful = run.is_harmful(name)
    if is_harmful and statement.means(Act.PAY, Act.COST):
        return 0  # Some games pay by marking stress, and some by crossing it off.
    if statement.means(Act.IMPROVE, Act.WORSEN) and not run.is_total(name) and run.is_target(name):
        return 0  # A lower target may be the better one.
    turned = _FOR_BETTER_OR_WORSE if is_harmful else ()
    found = {-way if act in turned else way for act, way in ways.items() if statement.means(act)}
    return found.pop() if len(found) == 1 else 0


def fault_in_size(run: RunFacts, thing: Thing) -> str:
    """`loses [7](health)` is true only if the health changes by 7."""
    changes = run.changes_of(thing.name, thing.claimed_side)
    sizes = abs(sum(one.rise for one in changes)), *(abs(one.rise) for one in changes)
    is_a_price = thing.label or run.effects_of(thing.name, thing.amount or 0)  # `pays the price of 7`
    if not changes or not thing.amount or thing.amount in sizes or is_a_price:
        return ""
    return f"{changes[0]}, which is a change of {written(abs(changes[0].rise))}"


def fault_in_direction(
    run: RunFacts, statement: Statement, thing: Thing, way: int, named: str, side: str
) -> str:
    """For a claimed amount by which the value `named` of `side` goes up or down. Either may be unsaid."""
    name, amount, is_sum = thing.name, thing.amount or 0, statement.means(Act.ADD, Act.SUBTRACT)
    if amount <= 0:
        return ""
    if run.is_total(name) and not is_sum:
        own = [one for one in run.changes_of(name, thing.claimed_side) if abs(one.rise) == amount]
        return against(own, way) if named in ("", name) else ""
    if run.is_total(named) and named != name:
        fed = [one for one in run.changes_of(named) if not name or run.terms.uses.depends(named, name)]
        exact = [one for one in fed if abs(one.rise) == amount]
        return _fault_in_effects(exact if exact or is_sum else fed, way, side)
    effects = run.effects_of(name, amount)
    if not effects or (is_sum and run.signs_of(name)):
        # What is spent may well be added to a roll.
        is_spent = statement.means(Act.SPEND, Act.PAY, Act.COST) and not thing.label
        return "" if is_spent else _fault_in_sign(run, thing, way)
    # `loses 3` may mark wounds, and `gains 3 lengths` may close a gap that is no side's own.
    is_harm = any(run.is_harmful(one.name) for one in effects) and not statement.means(*_FOR_BETTER_OR_WORSE)
    is_shared = side and not all(one.side for one in effects)
    is_ground = named == name and statement.means(Act.GAIN)  # `gains 8 miles`, of those that remain
    return "" if is_harm or is_shared or is_ground else _fault_in_effects(effects, way, side)


def _fault_in_effects(effects: list[Movement], way: int, side: str) -> str:
    own = [one for one in effects if not side or one.side in (side, "")]
    return against(own, way) if own or not effects else str(effects[0])


def _fault_in_sign(run: RunFacts, thing: Thing, way: int) -> str:
    """`plus 2` is untrue of a value that the rule only takes away."""
    return _wrong_sign(run, thing.name, way) if thing.name and (thing.amount or 0) > 0 else ""


def _wrong_sign(run: RunFacts, name: str, way: int) -> str:
    return f"the rule {'takes away' if way > 0 else 'adds'} {name}" if run.signs_of(name) == {-way} else ""


class _AmountJudge:
    """Each method returns what is so instead, or nothing if the statement may be true."""

    def __init__(self, account: Account, statement: Statement) -> None:
        self.account, self.statement, self.run = account, statement, account.run
        objects = statement.objects
        has_person = len(objects) > 1 and bool(objects[0].side or objects[0].pronoun)
        self.person = objects[0] if has_person else Thing()
        """The `him` of `costs him 4`."""
        self.thing = next(iter(objects[has_person:]), Thing())

    def fault_in_none(self) -> str:
        """`has no coins left` and `does no damage`."""
        statement, thing = self.statement, self.thing
        if not self.account.is_nobody(thing):
            return ""
        if statement.means(Act.SPEND, Act.PAY) and not thing.number:
            return self._fault_in_none_spent()
        if not statement.means(Act.HAVE, Act.DEAL, Act.SUFFER, Act.SCORE):
            return ""
        nouns = [word for word in thing.label[1:] if not self.account.has([word], "remaining")]
        name = "" if thing.number or thing.degree else self.run.name_in(nouns, is_whole=True)
        is_own = statement.means(Act.HAVE) and (statement.side or self.account.is_hero(statement.subject))
        amounts = self.run.amounts(name, statement.side if is_own else "")
        is_told = is_own or not (
            statement.means(Act.HAVE) or self.account.terms.sides or self.run.is_total(name)
        )
        return f"{name} is {written(amounts[-1])}" if is_told and amounts and 0 not in amounts else ""

    def _fault_in_none_spent(self) -> str:
        """`no fuel is burned`. With sides, or with more words, it may be said of only a part."""
        account, statement, run = self.account, self.statement, self.run
        is_last = sort_at(account.story.pieces, statement.words[-1].piece + 1) in (None, *PAUSES)
        if account.terms.sides or self.thing.degree or len(statement.things) > 1 or not is_last:
            return ""
        return against(run.changes_of(run.name_in(self.thing.label[1:], is_whole=True)), 1)

    def fault_in_way(self) -> str:
        statement, thing, run = self.statement, self.thing, self.run
        is_none = any(map(self.account.is_nobody, (thing, statement.subject or thing)))
        if not statement.means(*_GETTING) or is_none:
            return ""
        if statement.means(Act.PAY) and not thing.number and run.stretch.has_turns and thing.owner:
            return ""  # `pays her crews`
        vocabulary = self.account.vocabulary
        place = statement.linked(vocabulary["arrows"] | vocabulary["changing from"] | vocabulary["away"])
        if place and statement.means(Act.LOSE) and run.name_in(place.label) == thing.name:
            return ""  # `her roll loses 1 to stress`
        if statement.means(Act.ADD) and self._may_add_to_itself(place):
            return ""
        holder = place if place and not place.number and run.name_in(place.label) else thing
        named = run.name_in(holder.unit or holder.label)
        is_change = named == thing.name or not (named or statement.means(Act.ADD, Act.SUBTRACT))
        if is_change and (reason := fault_in_size(run, thing)):
            return reason
        if statement.means(Act.RECOVER) and run.has_in_name(thing.name, "costs") and thing.amount:
            return f"this claim is about {thing.name}"
        fed = (one.name for one in run.effects_of(thing.name, thing.amount or 0))
        way = way_of(statement, _GETTING, named if run.is_total(named) else next(fed, ""), run)
        if not way or self._may_be_another_party():
            return ""
        side = holder.owner or self._side()
        total = thing.name if thing.number else named  # `gives up a ticket`
        if (
            thing.amount != 0
            and not statement.means(Act.ADD, Act.SUBTRACT)
            and not (thing.number and not named and run.signs_of(total))  # `loses 3 points for mud`
            and run.never_changes(total, side)
        ):
            return f"{total} does not change"
        if thing.number:
            return fault_in_direction(run, statement, thing, way, named, side)
        if named and not run.is_total(named):
            return self._fault_in_named_amount(named, way, side)
        changes = run.changes_of(named)  # `loses a lance`
        is_untold = run.stretch.has_turns or not any(one.rise * way > 0 for one in changes)
        return (
            against(run.changes_of(named, side), way) if is_untold else _fault_in_effects(changes, way, side)
        )

    def _may_add_to_itself(self, place: Thing | None) -> bool:
        """`adds a penalty`, `his shield adds 3 armour` and `adds armour to his kit` add it to no roll."""
        account, thing, subject = self.account, self.thing, self.statement.subject
        if account.has(thing.nouns, "penalties"):
            return True
        if place:
            is_a_number = place.number or self.run.name_in(place.label) or account.has(place.label, "tests")
            return bool(place.label) and not is_a_number and not account.has(place.label, "plain nouns")
        is_gear = subject is not None and bool(subject.owner or subject.owning_pronoun)
        return is_gear and bool(thing.name) and self.run.name_in(thing.unit) == thing.name

    def _fault_in_named_amount(self, name: str, way: int, side: str) -> str:
        """`the fee is added` and `she forfeits her bid` name an amount without claiming it."""
        run = self.run
        if self.statement.means(Act.ADD, Act.SUBTRACT):
            # Armour may soak up the very number that it is taken from.
            is_absorbed = self.account.has(self.statement.verb.words, "absorbing")
            return "" if is_absorbed else _wrong_sign(run, name, way)
        totals = [one for one in run.stretch.notes if run.is_total(one) and run.terms.uses.meet(one, name)]
        is_paid = way < 0 and any(run.amounts(name, side)) and len(totals) == 1
        return f"{totals[0]} does not change" if is_paid and run.never_changes(totals[0], side) else ""

    def _side(self) -> str:
        """The side whose value goes up or down."""
        is_done_to_person = self.statement.means(Act.COST) or (
            self.person.words and not self.statement.means(Act.PAY)
        )
        return self.person.side if is_done_to_person else self.statement.side

    def _may_be_another_party(self) -> bool:
        """`the troll collects 5 gold` may be told of gold that the hero pays."""
        statement, subject = self.statement, self.statement.subject
        if statement.side or not statement.means(Act.RECEIVE, Act.PAY):
            return False
        if self.account.terms.sides or (subject is None and statement.verb.is_passive):
            return True
        return not self.account.is_hero(
            self.person if self.person.pronoun and statement.means(Act.RECEIVE) else subject
        )

    def fault_in_cause(self) -> str:
        """`[two](holes) holes earn her 4 points` is untrue if the rule takes points away for holes."""
        statement, subject = self.statement, self.statement.subject
        is_giving = (
            statement.means(Act.RECEIVE, Act.ADD)
            and not statement.verb.is_passive
            and bool(statement.objects)
        )
        return _fault_in_sign(self.run, subject, 1) if subject and is_giving else ""

    def fault_in_whom(self) -> str:
        """`Otter takes 4`, `Heron deals 4` and `the 4 points go to Heron` say whom an amount changes."""
        statement, run = self.statement, self.run
        thing = (statement.subject or Thing()) if statement.means(Act.GO_TO) else self.thing
        if not thing.amount or run.is_total(thing.name):
            return ""
        effects = [one for one in run.effects_of(thing.name, thing.amount) if one.side]
        changed, side = {one.side for one in effects}, statement.side
        giver = statement.linked(self.account.vocabulary["changing from"])
        if statement.means(Act.DEAL):
            is_untrue = changed == {side} or bool(self.person.side and self.person.side not in changed)
        elif statement.means(Act.TAKE, Act.GAIN) and giver and giver.side:
            return _fault_in_effects(effects, -1, giver.side)
        elif statement.means(Act.GO_TO):
            is_untrue = any(one.side and one.side not in changed for one in statement.objects)
        elif statement.means(Act.SUFFER, Act.SCORE) and side and side not in changed:
            # A side may take its own roll, and score the damage that it deals.
            is_own = side == thing.claimed_side and not run.is_harmful(thing.name)
            is_harm = all(one.rise < 0 or run.is_harmful(one.name) for one in effects)
            is_untrue = not is_own and not (statement.means(Act.SCORE) and is_harm)
        else:
            return ""
        return str(effects[0]) if effects and is_untrue else ""
