"""One side: a claim must be about the side that its statement gives it to."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ....engine.components.dice import Pool
from ...common.problems import Severity
from ..agreement.facts import Certainty
from ..findings import JudgedClaim, Objection
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act

_DONE_TO_A_SIDE = (Act.BRING, Act.RISE, Act.FALL)
_COMPARING = (Act.BEAT, Act.EXCEED, Act.LOSE_TO)
_OF_AN_AGENT = (Act.HAVE, Act.ROLL, Act.SCORE, Act.RISE, Act.FALL, Act.SUFFER, Act.SPEND, Act.PAY)


def doubt_owners(account: Account, statement: Statement) -> Iterator[Doubt]:
    claims = dict.fromkeys(word.claim for word in statement.words)
    for claim in (one for one in claims if one and one.agreeing and one.sides):
        is_a_name = any(reading.value in account.terms.sides for reading in claim.agreeing)
        if not is_a_name and (objection := _OwnerJudge(account, statement, claim).objection()):
            yield Doubt(objection, [claim])


def names_another(
    about: Collection[str], named: Sequence[str], unit: str, how: Certainty | Severity
) -> Objection:
    sides, others = " and ".join(sorted(about)), " and ".join(dict.fromkeys(named))
    message = f"this claim is about {sides}, but its {unit} names only {others}"
    return Objection(message, f"name {sides} in the {unit}", how)


class _OwnerJudge:
    def __init__(self, account: Account, statement: Statement, claim: JudgedClaim) -> None:
        self.account, self.statement, self.claim, self.about = account, statement, claim, claim.sides
        self.terms, self.vocabulary, self.story = account.terms, account.vocabulary, account.story
        own = (thing for thing in statement.own_things() if any(word.claim is claim for word in thing.words))
        self.thing, self.subject = next(own, Thing()), statement.subject or Thing()
        self.sentence = account.sentence_of(statement)
        self.pieces = self.story.sentence_at(self.story.range_of(claim.claim).start)

    def objection(self) -> Objection | None:
        if owner := self._stated_owner() or self._owner_by_role():
            return None if owner in self.about else self._reads_as(owner)
        if self._is_an_opponents() or self._is_anybodys():
            return None
        if self._has_another_pronoun():
            stated = (
                f'{side}, whose pronoun is "{self.terms.pronoun_of(side)}"' for side in sorted(self.about)
            )
            return Objection(
                f"this claim is about {' and '.join(stated)}", "name the side", Certainty.DOUBTFUL_WORDING
            )
        named = self._named()
        if not named or self.about & set(named):
            return None
        return self._of_sentence() or names_another(self.about, named, "clause", Certainty.DOUBTFUL_WORDING)

    def _reads_as(self, owner: str) -> Objection:
        message = (
            f"this claim is about {' and '.join(sorted(self.about))}, but it reads as if it were {owner}'s"
        )
        return self._of_sentence() or Objection(message, "check whose it is", Certainty.DOUBTFUL_WORDING)

    def _of_sentence(self) -> Objection | None:
        """A sentence that names only other sides gets a warning in every format."""
        named = self.story.sides_in(self.pieces)
        is_other = named and not self.about & set(named)
        return names_another(self.about, named, "sentence", Severity.WARNING) if is_other else None

    def _sentence_has(self, key: str) -> bool:
        return any(
            piece.text.partition(" ")[0] in self.vocabulary[key] for piece in self.story.within(self.pieces)
        )

    def _stated_owner(self) -> str:
        """`Heron's 12`, `her total of 12`, `12 for Heron`, and sides that get numbers `respectively`."""
        thing, things = self.thing, self.statement.things
        is_last = not thing.label or thing.words[-1] is thing.number or thing.label[0].claim is self.claim
        if thing.owner and is_last and not thing.is_guessed and not self.account.has(thing.label, "rivals"):
            return thing.owner
        after = things[things.index(thing) + 1 :] if thing in things else things
        if thing.number and after and after[0].link in self.vocabulary["for"] and not self.statement.side:
            return after[0].side
        if thing.number and self._sentence_has("respectively"):
            things = [one for statement in self.sentence for one in statement.own_things()]
            sides, numbers = [one.side for one in things if one.side], [one for one in things if one.number]
            return sides[numbers.index(thing)] if len(sides) == len(numbers) else ""
        return ""

    def _owner_by_role(self) -> str:
        """The health in `Ann leaves Bo on 3` is Bo's, and the roll in `Ann hits Bo with a 5` is Ann's."""
        statement, thing = self.statement, self.thing
        person = next((one for one in statement.objects[:1] if one.side and not one.is_guessed), None)
        if person is None or statement.verb.is_passive or not thing.link:
            return ""
        if statement.means(*_DONE_TO_A_SIDE):
            return person.side if self.account.run.is_total(thing.name) else ""
        is_roll = isinstance(self.claim.agreeing[-1].value, Pool)
        return statement.side if is_roll and thing.link in self.vocabulary["by means of"] else ""

    def _is_an_opponents(self) -> bool:
        """`against 6`, `beats the 6`, `the troll's 6`, and the second number of `12 to 6`."""
        statement, thing, vocabulary = self.statement, self.thing, self.vocabulary
        if thing.has_other_owner or thing.is_compared or thing.link in vocabulary["opposing"]:
            return True
        if thing.link in vocabulary["minus"] and self._is_taken_from_another():
            return True
        is_faced = thing in statement.objects and statement.means(Act.FACE, *_COMPARING)
        is_faced = is_faced or (
            thing is statement.subject and statement.means(Act.FACE) and statement.verb.is_passive
        )
        if is_faced or self.account.has(thing.label, "rivals"):
            return True
        earlier = next(iter(self.account.numbers_before(thing.number)), None) if thing.number else None
        is_alike = (
            earlier is not None and earlier.name == thing.name and earlier.claimed_side != thing.claimed_side
        )
        later = self.account.other_score(statement, thing)
        if later and later.claimed_side == statement.side and statement.means(Act.TRAIL, Act.LOSE):
            return True  # `trails 15 to 12` gives the winning score first.
        is_listed = statement.follows is not None and not statement.side
        return is_alike and (is_listed or thing.link in vocabulary["between scores"] | vocabulary["minus"])

    def _is_taken_from_another(self) -> bool:
        """`Her axe rolls 6, less 1 for its mail`."""
        earlier = self.account.numbers_before(self.thing.words[0])[:1]
        is_subtracted = self.account.run.signs_of(self.thing.name) == {-1}
        return is_subtracted and any(one.claimed_side not in self.about for one in earlier)

    def _is_anybodys(self) -> bool:
        """`you get 6`, `the loser gets 6`, `each has 6`, and `Bo marks off [2](Ann.damage)`."""
        statement, subject, thing, run = self.statement, self.subject, self.thing, self.account.run
        reading, words = self.claim.agreeing[-1], {word.text for word in (*statement.words, *subject.words)}
        if words & self.vocabulary["roles"] & reading.formula.names():
            return True
        if (subject.pronoun or subject.owning_pronoun) in self.vocabulary["the reader"]:
            return True
        if self._sentence_has("every side") and self._is_alike_for_all():
            return True
        is_suffered = statement.means(Act.SUFFER, Act.SPEND, Act.PAY) and thing in statement.objects
        affected = [one.side or one.owner for one in statement.objects if thing is subject]
        sides = [statement.side] if is_suffered else affected
        if statement.means(Act.DEAL) and thing in statement.objects:  # `Ann does [2](Bo.damage)`
            sides = list(self.about)
        elif not (statement.side or subject.owner or subject.pronoun) and run.is_harmful(thing.name):
            sides += self.story.sides_in(self.pieces)  # `It is cut to [2](Ann.damage), and Bo has 6 left`
        return any(one.side in sides for one in run.effects_of(thing.name, thing.amount or 0) if one.side)

    def _is_alike_for_all(self) -> bool:
        """Different dice are alike if only their total is claimed."""
        thing, run, own = self.thing, self.account.run, self.claim.agreeing[-1].value
        notes = [run.stretch.note_at(thing.name, side, run.stretch.end) for side in self.terms.sides]
        values = [noted.note.value for noted in notes if noted]
        is_total = (
            thing.number is not None and self.story.text[thing.number.start : thing.number.end].isdigit()
        )
        are_alike = (run.amount_of(one) == thing.amount if is_total else one == own for one in values)
        return len(values) == len(notes) and all(are_alike)

    def _has_another_pronoun(self) -> bool:
        vocabulary, subject = self.vocabulary, self.subject
        is_done_to_another = any(
            one.side or one.owner in self.about or one.pronoun in vocabulary["object pronouns"]
            for one in self.statement.things
        )
        is_a_cause = subject.claim or not self.statement.verb.is_finite  # `Her gloves stop 3, leaving 6`
        of_subject = subject.pronoun or ("" if is_a_cause else subject.owning_pronoun)
        word = self.thing.owning_pronoun or ("" if is_done_to_another else of_subject)
        if word not in vocabulary.pronouns or word in vocabulary["impersonal"]:
            return False
        # `they` is often the dice or the cards, unless it is some side's own pronoun.
        is_used = vocabulary.pronouns[word] not in vocabulary["plural pronoun"] or any(
            self.terms.pronoun_of(side) in vocabulary["plural pronoun"] for side in self.terms.sides
        )
        return is_used and not any(self.terms.suits(word, side) for side in self.about)

    def _named(self) -> list[str]:
        """The sides that the statement may be about."""
        statement, index = self.statement, self.sentence.index(self.statement)
        if self.thing.owning_pronoun in self.vocabulary["possessive pronouns"]:
            return list(self.thing.may_be)
        named = [
            *self._sides_in(statement),
            *(self._sides_in(statement.follows) if statement.follows else ()),
        ]
        for after in [one for one in self.sentence[index + 1 :] if one.verb.words][:1]:
            # `With no grit, Zeke falls` and `the back room, where Zeke is`
            leads_in = not statement.verb.words and not self._sides_in(statement)
            between = (*statement.words[-1:], *self.sentence[index + 1].words[:1])
            is_joined = any(word.text in self.vocabulary["who"] for word in between)
            named += self._sides_in(after) if leads_in or is_joined or after.is_relative else []
        if self.thing in statement.things[1:]:  # `ahead of Otter on 6`
            before = statement.things[statement.things.index(self.thing) - 1]
            named += filter(None, [before.side or (before.owner if before.is_compared else "")])
        if named or self.thing is statement.subject or self.subject.claim or self._has_unknown_agent():
            return named
        return next(filter(None, map(self._sides_in, reversed(self.sentence[:index]))), [])

    def _has_unknown_agent(self) -> bool:
        """`Lily`, `the brute` and a `she` that nothing explains may each be any side."""
        subject = self.subject
        if subject.label and not self.account.run.name_in(subject.label):
            is_plain = self.account.has(subject.label, "plain nouns")
            return subject.is_a_stranger or (self.statement.means(*_OF_AN_AGENT) and not is_plain)
        is_acting = self.statement.means(Act.ROLL, Act.SCORE) and subject.pronoun in self.vocabulary.pronouns
        return is_acting or any(map(self.account.is_personal, (subject, *self.statement.things)))

    def _sides_in(self, statement: Statement) -> list[str]:
        """Not those that only say whose another number is, or whom the subject is up against."""
        found = []
        for thing in dict.fromkeys((*filter(None, [statement.subject]), *statement.things)):
            is_opposed = (
                thing.is_compared or thing.link in self.vocabulary["opposing"] | self.vocabulary["of"]
            )
            is_of_a_number = thing.claim is not None and (
                thing is not statement.subject or thing.name == self.thing.name
            )
            is_only_affected = self.thing is statement.subject and bool(thing.pronoun or thing.owning_pronoun)
            if not (is_of_a_number or is_only_affected or (is_opposed and thing is not statement.subject)):
                found += [*filter(None, (thing.side, thing.owner)), *thing.may_be]
        return found
