"""Settles whom a statement's pronouns and its missing subject stand for."""

from __future__ import annotations

from collections.abc import Sequence

from ..agreement.numbers import bound_on
from ..story import ToldText
from ..wording.supposing import is_supposed
from .grammar import Statement, Thing
from .meanings import Act
from .run import RunFacts

_STRANGER = "?"
"""Stands, among the sides that a text has named, for someone who is no side."""


class Subjects:
    """Takes statements in their order, and gives each its subject and each pronoun its side."""

    def __init__(self, story: ToldText, run: RunFacts) -> None:
        self.story, self.run, self.terms, self.vocabulary = story, run, story.terms, run.vocabulary
        self.statements: list[Statement] = []
        self.subject: Thing | None = None
        """The one that a clause with none of its own carries on with."""
        self.is_premise_told = False
        self.named: list[str] = []
        self.named_before = list(story.named_before)

    def add(self, statement: Statement, is_after_comma: bool) -> None:
        last = next((one for one in self.statements[-1:] if one.sentence == statement.sentence), None)
        if last is None:
            self.subject, self.named, self.named_before = None, [], self.named or self.named_before
        if not statement.verb.words:
            self._without_verb(statement, last)
        elif statement.subject is None:
            self._without_subject(
                statement, last.subject if last and last.is_relative and not is_after_comma else self.subject
            )
        elif last and statement.subject.pronoun in self.vocabulary["who"]:
            self._refer_back(statement, last)
        self._find_sides(statement)
        if statement.subject and not statement.carried:
            if last and last.subject and last.side and statement.side and last.words == last.subject.words:
                statement.subject.may_be = [*last.subject.may_be, last.side]  # `Heron and Otter roll`
            self.subject = statement.subject
        statement.is_supposed = statement.verb.is_supposed or self._is_supposed(statement, last)
        self.statements.append(statement)

    def _is_supposed(self, statement: Statement, last: Statement | None) -> bool:
        """In `If you roll [4], you lose [2]`, the `if` tells this very run, so what follows is so."""
        pieces, first = self.story.pieces, (statement.verb.words or statement.words)[0].piece
        if last is None or not (last.is_supposed or self.is_premise_told):
            self.is_premise_told = self._tells_a_number(statement)
        return is_supposed(pieces, first, self.vocabulary, but_for="premises" if self.is_premise_told else "")

    def _tells_a_number(self, statement: Statement) -> bool:
        """`you roll [4]` does, but `you roll [4] or more` and `you could roll [4]` do not."""
        numbers = (thing.number.piece for thing in statement.objects if thing.number and thing.claim)
        is_exact = any(not bound_on(self.story.pieces, index) for index in numbers)
        is_plain = not statement.verb.is_supposed and not any(thing.degree for thing in statement.things)
        return is_exact and is_plain and statement.means(Act.ROLL, Act.HAVE, Act.SUFFER, Act.BE)

    def _without_subject(self, statement: Statement, carried: Thing | None) -> None:
        is_inverted = any(one.pronoun in self.vocabulary["subject pronouns"] for one in statement.objects[:1])
        if is_inverted:  # `and so has he`
            statement.subject = statement.things.pop(0)
        else:
            statement.subject = statement.carried = carried

    def _without_verb(self, statement: Statement, last: Statement | None) -> None:
        """`Otter, with 6, wins` starts with its subject. `and Otter 6` has the verb of the clause before."""
        first, *rest = statement.things
        is_person = bool(first.side or first.pronoun or first.owner) and not first.link
        if is_person or (last is None and not first.link and not first.degree):
            statement.subject, statement.things = first, rest
            if is_person and rest and last and not last.verb.is_passive:
                statement.acts = last.acts
        elif last:
            statement.subject = statement.carried = self.subject
            statement.follows = last
            if first.link in self.vocabulary["after up or down"] and last.means(Act.RISE, Act.FALL):
                statement.acts = statement.acts or last.acts

    def _refer_back(self, statement: Statement, last: Statement) -> None:
        """`who` stands for the last person, and `which` for the last number."""
        assert statement.subject is not None
        earlier = last.own_things()
        if statement.subject.pronoun in self.vocabulary["who is a person"]:
            fitting = [thing for thing in earlier if thing.side or thing.pronoun or not thing.number]
        else:
            fitting = [thing for thing in earlier if thing.number]
        statement.subject = statement.carried = next(reversed(fitting or earlier), None)
        statement.is_relative = True

    def _find_sides(self, statement: Statement) -> None:
        things = statement.own_things()
        named = [thing.side for thing in things if thing.side]
        for thing in things:
            others = [*named, *[statement.side] * (thing is not statement.subject)] if thing.pronoun else []
            thing.may_be = fitting = self._sides_for(thing.pronoun or thing.owning_pronoun, others)
            if len(fitting) == 1:
                thing.side, thing.owner = (fitting[0], "") if thing.pronoun else (thing.side, fitting[0])
                thing.is_guessed = not self.terms.side_called(thing.pronoun or thing.owning_pronoun)
            if rival := self._rival(thing):
                thing.side, thing.owner, thing.owning_pronoun, thing.may_be = rival, "", "", ()
            self.named += filter(None, [thing.side or thing.owner])
        if statement.subject and statement.verb.words and self._is_a_stranger(statement.subject):
            statement.subject.is_a_stranger = True
            self.named.append(_STRANGER)

    def _is_a_stranger(self, thing: Thing) -> bool:
        is_a_name = thing.words == thing.label and all(word.is_capital for word in thing.words)
        return is_a_name and not self.run.name_in(thing.label)

    def _sides_for(self, pronoun: str, others: Sequence[str]) -> list[str]:
        """The one side that has this pronoun, or else those in view that could have it."""
        terms, vocabulary = self.terms, self.vocabulary
        if pronoun not in vocabulary.pronouns or pronoun in vocabulary["impersonal"] or len(terms.sides) < 2:
            return []
        if called := terms.side_called(pronoun):
            return [called]
        in_view = list(dict.fromkeys((*self.named_before, *self.named)))
        if _STRANGER in in_view:
            return []
        fitting = [side for side in in_view if side not in others and terms.suits(pronoun, side)]
        if vocabulary.pronouns[pronoun] in vocabulary["plural pronoun"]:
            return in_view if len(in_view) > 1 else list(filter(terms.is_plural, fitting))
        return fitting

    def _rival(self, thing: Thing) -> str:
        """`her rival`, where there are two sides."""
        others = [side for side in self.terms.sides if side != thing.owner]
        is_rival = len(thing.label) == 1 and thing.label[0].text in self.vocabulary["rivals"]
        return others[0] if is_rival and not thing.number and thing.owner and len(others) == 1 else ""
