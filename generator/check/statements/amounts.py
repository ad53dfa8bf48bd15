"""Statements that an amount is gained, lost, added, taken away or suffered, as in `she loses [3] health`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ....engine.runtime.trace import written
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act
from .run import RunFacts, against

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
    if not statement.is_denied and not statement.verb.is_earlier:
        judge = _AmountJudge(account, statement)
        if reason := judge.fault_in_way() or judge.fault_in_whom():
            yield account.doubt(statement.words, reason)


def way_of(statement: Statement, ways: Mapping[Act, int], name: str, run: RunFacts) -> int:
    """1 if the verb says that a value goes up, -1 if down, and 0 if it leaves that open."""
    is_harmful = run.is_harmful(name)
    if is_harmful and statement.means(Act.PAY, Act.COST):
        return 0  # Some games pay by marking stress, and some by crossing it off.
    if statement.means(Act.IMPROVE, Act.WORSEN) and name and not run.is_total(name) and run.is_target(name):
        return 0  # A lower target may be the better one.
    found = {
        -way if is_harmful and act in _FOR_BETTER_OR_WORSE else way
        for act, way in ways.items()
        if statement.means(act)
    }
    return found.pop() if len(found) == 1 else 0


def fault_in_step(
    account: Account, statement: Statement, thing: Thing, way: int, named: str, side: str
) -> str:
    """For a claimed amount by which the value `named` of `side` goes up or down. Either may be unsaid."""
    run, name, amount = account.run, thing.name, thing.amount
    is_sum = statement.means(Act.ADD, Act.SUBTRACT)
    if not amount or amount < 0:
        return ""
    if run.is_total(name) and not is_sum:
        return _fault_in_total_as_step(run, thing, way) if named in ("", name) else ""
    if run.is_total(named) and named != name:
        effects = [one for one in run.changes_of(named) if not name or run.terms.uses.depends(named, name)]
        effects = [one for one in effects if abs(one.rise) == amount or not is_sum]
    else:
        effects = [] if is_sum else run.effects_of(name, amount)
        if not effects:
            # What is spent may well be added to a roll.
            is_spent = statement.means(Act.SPEND, Act.PAY, Act.COST) and not thing.label
            return "" if is_spent else _fault_in_sign(run, thing, way)
        # `loses 3` may mark wounds, and `gains 3 lengths` may close a gap that is no side's own.
        is_harm = any(run.is_harmful(one.name) for one in effects) and not statement.means(
            *_FOR_BETTER_OR_WORSE
        )
        if is_harm or (side and not all(one.side for one in effects)):
            return ""
    own = [one for one in effects if not side or one.side in (side, "")]
    return against(own, way) if own or not effects else str(effects[0])


def _fault_in_total_as_step(run: RunFacts, thing: Thing, way: int) -> str:
    """`loses [7](health)` is true only if the health changes by 7."""
    changes = run.changes_of(thing.name, thing.claimed_side)
    sizes = abs(sum(one.rise for one in changes)), *(abs(one.rise) for one in changes)
    if not changes or thing.amount in sizes:
        return against(changes, way)
    if thing.label or run.effects_of(thing.name, thing.amount or 0):
        return ""  # `pays the price of 7`
    return f"{changes[0]}, which is a change of {written(abs(changes[0].rise))}"


def _fault_in_sign(run: RunFacts, thing: Thing, way: int) -> str:
    """`plus 2` is untrue of a value that the rule only takes away."""
    is_untrue = thing.name and (thing.amount or 0) > 0 and run.signs_of(thing.name) == {-way}
    return f"the rule {'takes away' if way > 0 else 'adds'} {thing.name}" if is_untrue else ""


class _AmountJudge:
    """Each method returns what is so instead, or nothing if the statement may be true."""

    def __init__(self, account: Account, statement: Statement) -> None:
        self.account, self.statement, self.run = account, statement, account.run
        objects = statement.objects
        self.person = next(
            (one for one in objects[:1] if len(objects) > 1 and (one.side or one.pronoun)), None
        )
        """The `him` of `costs him 4`."""
        self.thing = next((one for one in objects if one is not self.person), None)

    def fault_in_way(self) -> str:
        statement, thing, run = self.statement, self.thing, self.run
        if (
            thing is None
            or not statement.means(*_GETTING)
            or self._is_another_party()
            or self.account.is_nobody(thing)
        ):
            return ""
        if statement.means(Act.RECOVER) and run.has_in_name(thing.name, "costs") and thing.amount:
            return f"this claim is about {thing.name}"
        place = statement.linked(self.account.vocabulary["arrows"] | self.account.vocabulary["changing from"])
        holder = place if place and not place.number and run.name_in(place.label) else thing
        named, side = run.name_in(holder.unit or holder.label), holder.owner or self._side()
        fed = [one.name for one in run.effects_of(thing.name, thing.amount or 0)]
        way = way_of(statement, _GETTING, named if run.is_total(named) else next(iter(fed), ""), run)
        if not way or (thing.number and not thing.claim):
            return ""
        if thing.claim:
            return fault_in_step(self.account, statement, thing, way, named, side)
        # `loses a lance`
        own, others = (
            run.changes_of(named, side),
            [one for one in run.changes_of(named) if one.rise * way > 0],
        )
        return (
            str(others[0]) if side and others and not own and not run.stretch.has_turns else against(own, way)
        )

    def _side(self) -> str:
        """The side whose value goes up or down."""
        if self.statement.means(Act.PAY):
            return self.statement.side
        return (
            self.person.side if self.person else "" if self.statement.means(Act.COST) else self.statement.side
        )

    def _is_another_party(self) -> bool:
        """`the troll collects 5 gold` may be told of gold that the hero pays."""
        statement = self.statement
        if statement.side or not statement.means(Act.RECEIVE, Act.PAY):
            return False
        is_unsaid = statement.verb.is_passive and statement.subject is None
        return is_unsaid or bool(self.account.terms.sides) or not self.account.is_hero(statement.subject)

    def fault_in_whom(self) -> str:
        """`Otter takes 4`, `Heron deals 4` and `the 4 points go to Heron` say whom an amount changes."""
        statement, run = self.statement, self.run
        is_given = statement.means(Act.GO_TO)
        thing = statement.subject if is_given else self.thing
        if thing is None or not thing.amount or run.is_total(thing.name):
            return ""
        effects = [one for one in run.effects_of(thing.name, thing.amount) if one.side]
        changed = {one.side for one in effects}
        if statement.means(Act.DEAL):
            target = self.person.side if self.person else ""
            is_untrue = changed == {statement.side} or bool(target and target not in changed)
        elif is_given or statement.means(Act.SUFFER, Act.SCORE):
            side = next((one.side for one in statement.objects), "") if is_given else statement.side
            # A side may score the damage that it deals, and take its own roll.
            is_own = side == thing.claimed_side and not run.is_harmful(thing.name)
            is_dealt = statement.means(Act.SCORE) and all(
                one.rise < 0 or run.is_harmful(one.name) for one in effects
            )
            is_untrue = bool(side) and side not in changed and not is_own and not is_dealt
        else:
            return ""
        return str(effects[0]) if effects and is_untrue else ""
