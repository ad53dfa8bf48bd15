"""Reads a text into statements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...text.claims import ClaimKind
from ..findings import JudgedClaim
from ..story import ToldText
from .grammar import Statement, Thing
from .meanings import Act
from .run import RunFacts
from .subjects import Subjects
from .things import ThingReader
from .verbs import VerbFinder, VerbGroup
from .words import ProseWord, WordKind, words_of


class _Clause(NamedTuple):
    sentence: int
    is_after_comma: bool
    words: list[ProseWord]


def statements_of(story: ToldText, findings: Sequence[JudgedClaim], run: RunFacts) -> list[Statement]:
    """A passive is turned round, so `Otter is beaten by Heron` has Heron for its subject."""
    subjects = Subjects(story, run)
    for clause in _clauses(words_of(story, findings)):
        for statement in _statements_in(clause, run):
            subjects.add(statement, clause.is_after_comma)
    # A sentence that gives a chance tells what may happen.
    of_chances = {one.sentence for one in subjects.statements if any(map(_is_a_chance, one.words))}
    for statement in subjects.statements:
        statement.is_supposed |= statement.sentence in of_chances
        if statement.verb.is_passive:
            _make_active(statement, run)
    return subjects.statements


def _is_a_chance(word: ProseWord) -> bool:
    return word.claim is not None and word.claim.claim.kind is ClaimKind.CHANCE


def _clauses(words: Sequence[ProseWord]) -> Iterator[_Clause]:
    clause = _Clause(0, False, [])
    for word in words:
        if word.kind not in (WordKind.BREAK, WordKind.STOP):
            clause.words.append(word)
            continue
        if clause.words:
            yield clause
        is_after_comma = not word.text.isalpha() or (not clause.words and clause.is_after_comma)
        clause = _Clause(clause.sentence + (word.kind is WordKind.STOP), is_after_comma, [])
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
        things = ThingReader(words, verb, run.vocabulary).things()
        statement = Statement(clause.sentence, verb, things, _acts(verb, words, things, run))
        if verb.words and verb.words[0].kind is WordKind.SENTENCE:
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
    if subject.link in run.vocabulary["clause words"] and not before.verb.words:
        subject.link = ""  # `After the armour is added`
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
    if vocabulary.phrases("rounding").ends([word.stem for word in verb.words]):
        return ()  # `rounds that up to 4` may follow a division.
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
