"""Reads a text into statements, and settles whom their pronouns and missing subjects stand for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..agreement.numbers import bound_on
from ..findings import JudgedClaim
from ..story import ToldText
from ..wording.supposing import is_supposed
from .grammar import Statement, Thing
from .meanings import Act
from .run import RunFacts
from .things import ThingReader
from .verbs import VerbFinder, VerbGroup
from .words import ProseWord, WordKind, words_of

_STRANGER = "?"
"""Stands, among the sides that a text has named, for someone who is no side."""


class _Clause(NamedTuple):
    sentence: int
    is_after_comma: bool
    words: list[ProseWord]


def statements_of(story: ToldText, findings: Sequence[JudgedClaim], run: RunFacts) -> list[Statement]:
    """A passive is turned round, so `Otter is beaten by Heron` has Heron for its subject."""
    subjects = _Subjects(story, run)
    for clause in _clauses(words_of(story, findings)):
        for statement in _statements_in(clause, run):
            subjects.add(statement, clause.is_after_comma)
    for statement in subjects.statements:
        if statement.verb.is_passive:
            _make_active(statement, run)
    return subjects.statements


def _clauses(words: Sequence[ProseWord]) -> Iterator[_Clause]:
    clause = _Clause(0, False, [])
    for word in words:
        if word.part not in (WordKind.BREAK, WordKind.STOP):
            clause.words.append(word)
            continue
        if clause.words:
            yield clause
        is_after_comma = not word.text.isalpha() or (not clause.words and clause.is_after_comma)
        clause = _Clause(clause.sentence + (word.part is WordKind.STOP), is_after_comma, [])
    if clause.words:
        yield clause


def _statements_in(clause: _Clause, run: RunFacts) -> Iterator[Statement]:
    """One for each verb. What comes before the first subject is a statement with no verb."""
    groups: list[tuple[VerbGroup, list[ProseWord]]] = [(VerbGroup(), [])]
    for item in VerbFinder(clause.words, run.vocabulary, run.is_a_name).split():
        if isinstance(item, VerbGroup):
            groups.append((item, []))
        else:
            groups[-1][1].append(item)
    found: list[Statement] = []
    for verb, words in groups:
        things = ThingReader(words, verb, run.vocabulary, run.is_a_name).things()
        statement = Statement(clause.sentence, verb, things, _acts(verb, words, things, run))
        if verb.words and verb.words[0].part is WordKind.SENTENCE:
            statement.subject = Thing(list(verb.words), side=verb.words[0].side)
        elif found and found[-1].things and (verb.is_finite or verb.is_passive):
            _take_subject(statement, found[-1], run)
        found.append(statement)
    return (statement for statement in found if statement.words)


def _take_subject(statement: Statement, before: Statement, run: RunFacts) -> None:
    """A subject is the thing before its verb, or else the head of `the damage to her Guard`."""
    last, unlinked = before.things[-1], [thing for thing in before.things if not thing.link]
    is_person = bool(last.side) or last.pronoun in run.vocabulary["subject pronouns"]
    is_head = (
        unlinked and not before.verb.words and not (is_person and len(unlinked) > 1) and not last.is_compared
    )
    subject = statement.subject = unlinked[-1] if is_head and not last.pronoun else last
    if subject.is_compared or (statement.verb.is_passive and before.verb.words):
        statement.carried = subject  # It is also what the statement before is about.
    else:
        index = before.things.index(subject)
        statement.things += before.things[index + 1 :]
        del before.things[index:]


def _acts(
    verb: VerbGroup, words: Sequence[ProseWord], things: Sequence[Thing], run: RunFacts
) -> Sequence[Act]:
    """`goes down to`, `brings that up to` and `takes 2 off` have their meaning in a small word."""
    vocabulary, texts = run.vocabulary, [word.text for word in words]
    if verb.acts and not {Act.BE, Act.BRING, Act.RISE, Act.FALL}.intersection(verb.acts):
        return verb.acts
    for word, after in zip(texts, [*texts[1:], ""], strict=False):
        if after in vocabulary["after up or down"] or (verb.acts and not after):
            for key, act in (("upwards", Act.RISE), ("downwards", Act.FALL)):
                if word in vocabulary[key]:
                    return act, *[Act.BE] * (Act.BE in verb.acts or not verb.words)
    is_away = Act.BRING in verb.acts and any(word in vocabulary["away"] for word in texts)
    return (Act.SUBTRACT,) if is_away and things and things[0].number and not things[0].link else verb.acts


def _make_active(statement: Statement, run: RunFacts) -> None:
    agent = statement.linked(run.vocabulary["passive"])
    if agent and agent.number and agent.words[0] is agent.number:
        agent = None  # `is beaten by 3`
    rest = [thing for thing in statement.things if thing is not agent]
    statement.things = [*filter(None, [statement.subject]), *rest]
    statement.subject = agent


class _Subjects:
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
            is_plain = not statement.verb.is_supposed and not any(thing.degree for thing in statement.things)
            is_told = any(
                one.claim and not bound_on(pieces, one.number.piece)
                for one in statement.objects
                if one.number
            )
            self.is_premise_told = (
                is_plain and is_told and statement.means(Act.ROLL, Act.HAVE, Act.SUFFER, Act.BE)
            )
        return is_supposed(pieces, first, self.vocabulary, but_for="premises" if self.is_premise_told else "")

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
