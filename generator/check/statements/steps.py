"""Statements that repeat a yes-or-no step, as `misses the gnoll` and `is a miss` deny the step `hit`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....engine.formulas.syntax import Operation
from ....engine.runtime.trace import written
from ....engine.source.normalise import folded
from ..agreement.flags import words_for
from ..timeline import name_claimed
from ..wording.pieces import Sort
from .account import Account, Doubt
from .grammar import Statement
from .meanings import Act
from .run import RunFacts
from .words import ProseWord


class Flag(NamedTuple):
    """A step that is one way throughout the beat."""

    word: str
    """What is so, if `is_so`."""
    is_so: bool
    state: str


def flags_of(run: RunFacts) -> list[Flag]:
    """Each yes-or-no step, and each step that is either a success or a failure."""
    stretch, vocabulary = run.stretch, run.vocabulary
    flags = [Flag(name, value, f"{name} is {written(value)}") for name, value in stretch.flags.items()]
    succeeding = vocabulary.phrases("succeeding")
    for name, words in run.terms.labels.items():
        came = {str(note.value) for note in stretch.notes_named(name)}
        stems = [vocabulary.stem(folded(str(word))) for word in words]
        if (
            len(came) == 1
            and len(words) == 2
            and succeeding.within(stems)
            and vocabulary.phrases("failing").within(stems)
        ):
            flags += [Flag(word, True, f"{name} is {word}") for word in came]
    first = next((flag for flag in flags if not stretch.is_input(flag.word)), None)
    # `passes` may tell an outcome instead, unless every outcome follows from this step.
    is_alone = first and all(run.terms.uses.depends(name, first.word) for name in run.terms.labels)
    if first and is_alone and _is_a_test(run, first.word):
        flags += [first._replace(word=word) for word in vocabulary.listed("succeeding")[:1]]
    return flags


def _is_a_test(run: RunFacts, name: str) -> bool:
    """`persuaded: total >= resolve` is a success, whatever it is called. `slain: damage >= health` is not."""
    formula = run.stretch.notes_named(name)[-1].formula
    if not isinstance(formula, Operation) or formula.operator not in (">=", "<="):
        return False
    is_harm = run.is_harmful(name_claimed(formula.left) or "")
    limit = name_claimed(formula.right) or ""
    is_target = run.stretch.is_input(limit) or run.has_in_name(limit, "a target")
    return is_target and not is_harm and name not in run.vocabulary.unwelcome


def doubt_steps(account: Account, statement: Statement, flags: Sequence[Flag]) -> Iterator[Doubt]:
    for words, is_denied in _predicates(account, statement) if flags else ():
        if account.story.pieces[words[-1].piece].sort is Sort.OUTCOME:
            continue  # Outcomes are judged wherever they stand.
        readings = words[-1].claim and words[-1].claim.readings
        if readings and words[-1].stem in map(account.vocabulary.stem, readings.formula.names()):
            continue  # The `broken` of `[not broken](broken)` is about that step, and no other.
        for flag in flags:
            says_yes = words_for(flag.word, account.terms).get(tuple(word.stem for word in words))
            is_own = words[-1].stem == account.vocabulary.stem(flag.word)
            if account.run.stretch.is_input(flag.word) and not is_own:
                continue  # A given is known only by its own name.
            if says_yes is not None and (says_yes != is_denied) != flag.is_so:
                hint = f"if it is only colour, write [{words[-1].text}](flavour)"
                yield account.doubt(words, flag.state, hint)


def _predicates(account: Account, statement: Statement) -> Iterator[tuple[Sequence[ProseWord], bool]]:
    """The words that may say how a step went, and whether they are denied."""
    subject, verb, things = statement.subject, statement.verb, statement.things
    if not verb.words or verb.is_earlier or not (verb.is_finite or things):
        return
    if subject and not statement.carried:
        is_counted = subject.number is not None and not account.run.targets_of(subject.name)
        if is_counted or subject.degree or account.is_nobody(subject):
            return  # `2 stayed` and `a better roll hits`
    state = next((one for one in statement.objects[:1] if 0 < len(one.label) <= 2 and not one.number), None)
    is_becoming = state is not None and state.words == state.label and statement.means(Act.BRING, Act.FALL)
    if state and (statement.means(Act.BE) or is_becoming):  # `is a miss` and `goes mad`
        yield state.label[-1:], statement.is_denied or state.words[0].is_denied or account.is_nobody(state)
    elif _has_fitting_object(account, statement):
        yield verb.words[-1:], statement.is_denied


def _has_fitting_object(account: Account, statement: Statement) -> bool:
    """`hits the gnoll` and `fails by 2` tell a step. `hits the wall` and `passes through the gate` do not."""
    things = statement.things[statement.verb.is_passive :]
    if not things or things[0].link:
        return (
            not things
            or things[0].link in account.vocabulary["after a step"]
            or account.has(things[0].words, "at once")
        )
    thing = things[0]
    if account.has(thing.label[-1:], "tests") or account.run.is_target(account.run.name_in(thing.label)):
        return True
    is_definite = thing.words[0].text in account.vocabulary["definite articles"] and not thing.number
    is_someone = is_definite or bool(thing.side or thing.pronoun) or thing.words[0].is_capital
    is_target = is_someone and not account.has(thing.label[-1:], "hit by a miss")
    return is_target and account.has(statement.verb.words[-1:], "steps with a target")
