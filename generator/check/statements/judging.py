"""Holds each statement of a text to the run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .account import Account, Doubt
from .amounts import doubt_amounts
from .changes import doubt_changes
from .choices import doubt_choices
from .comparisons import comparisons_in
from .grammar import Statement
from .meanings import Act
from .methods import doubt_methods, end_kept
from .names import doubt_names
from .numbers import doubt_numbers
from .owners import doubt_owners
from .roles import doubt_roles
from .standings import doubt_place, doubt_standing, is_between_sides
from .steps import Flag, doubt_steps, flags_of
from .winners import doubt_chance_of_winning, doubt_winners


def doubts_in(account: Account) -> Iterator[Doubt]:
    """At most one for each statement, and none for one that holds a claim which is wrong already."""
    flags = flags_of(account.run)
    for statement in account.statements:
        is_wrong = any(word.claim and word.claim.objection for word in statement.words)
        if not is_wrong and (doubt := next(_doubts(account, statement, flags), None)):
            yield doubt


def _doubts(account: Account, statement: Statement, flags: Sequence[Flag]) -> Iterator[Doubt]:
    has_sides = len(account.terms.sides) > 1
    if has_sides:
        yield from doubt_owners(account, statement)
    yield from doubt_names(account, statement)
    yield from doubt_roles(account, statement)
    if has_sides:
        yield from doubt_chance_of_winning(account, statement)
    if statement.is_supposed:
        # `must keep the lower` and `may add 2` still tell how the rule works.
        if account.has(statement.verb.words[:2], "allowed or obliged"):
            yield from doubt_methods(account, statement)
            yield from doubt_amounts(account, statement) if statement.means(Act.ADD, Act.SUBTRACT) else ()
        return
    yield from doubt_methods(account, statement)
    if has_sides:
        yield from doubt_winners(account, statement)
        yield from doubt_place(account, statement)
        yield from doubt_choices(account, statement)
    for said in () if end_kept(account, statement) else comparisons_in(account, statement):
        yield from (doubt_standing if is_between_sides(said) else doubt_numbers)(account, statement, said)
    yield from doubt_changes(account, statement)
    yield from doubt_amounts(account, statement)
    yield from doubt_steps(account, statement, flags)
