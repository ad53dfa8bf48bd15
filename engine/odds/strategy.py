"""Chooses how to answer a question of odds. It tries these in order:

1. A plain YAML rule is solved from its formulas (`exact`).
2. A whole game is solved as a Markov chain (`whole_games`).
3. Any other rule is played once for every way in which its dice and cards can fall (`replay`).
4. If that is too much work, a seeded sample of runs gives an estimate.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..formulas.syntax import Formula, Name
from ..formulas.validate import labels_of
from ..procedures.game import GameRule
from ..procedures.plan import Part, Plan
from ..procedures.playing import Playing
from ..procedures.rule import StepRule
from ..runtime.choices import Policy
from ..runtime.rulebook import Rulebook
from ..source import limits
from ..source.errors import RuleError, Unscripted
from ..source.normalise import folded, name_of
from ..source.places import Text
from .distribution import Distribution, TooHard, TotalWork, Unsupported
from .exact import exact_distribution, values_in_reach
from .question import Beats, OddsQuery, order_of
from .replay import every_run, some_runs
from .result import CALLED_OFF, Odds, interval
from .whole_games import WholeGameOdds

_TAILS = (1e-11, 1e-16)
"""How far to follow explosions at first, and again if a rule has so many that too much is lost."""
_RAREST_RUN = 1e-14
_FORMULA = "the formula"


def odds_of(
    book: Rulebook,
    rule: str,
    given: Mapping[str, Any],
    of: Formula | None = None,
    *,
    exact_only: bool = False,
    earlier: Beats = (),
    total_work: TotalWork | None = None,
    players: Callable[[str], Policy] | None = None,
    most_work: int | None = None,
) -> Odds:
    """The odds of a formula over a rule's names, or of its result. What `given` scripts stays as scripted.

    `earlier` are the beats played before it. With `exact_only`, what could only be estimated is an error.
    The work that the answer took is added to `total_work`. `players` and `most_work` are for a whole game.
    """
    played = book.rule(rule)
    question = OddsQuery(
        book,
        rule,
        given,
        of or Name(Text(played.result), played.result),
        tuple(earlier),
        thorough=of is None,
        total_work=total_work or TotalWork(),
        players=players,
        most_work=most_work,
    )
    game = WholeGameOdds(question, played) if isinstance(played, GameRule) else None
    try:
        distribution = game.exact() if game else _exact(question)
    except TooHard:
        if exact_only:
            hint = "its exact odds pass the work limit: ask about less, or script more of the run"
            raise RuleError("this chance could only be estimated", of, hint) from None
        return _estimate(game.sample() if game else some_runs(question), question)
    outcomes = {
        value: Fraction(distribution.weights[value], distribution.total)
        for value in _in_order(distribution.weights, question)
    }
    return Odds(outcomes, unresolved=_lost(distribution), assumed=question.assumed)


def odds_of_formula(
    book: Rulebook,
    formula: Formula,
    given: Mapping[str, Any],
    *,
    exact_only: bool = False,
    total_work: TotalWork | None = None,
) -> Odds:
    """Each key of `given` is a name that the formula can use. Cards among them leave the deck."""
    rule = StepRule(book, Plan(Part(dict.fromkeys(map(name_of, given)), {_FORMULA: formula})))
    book = replace(book, rules={**book.rules, _FORMULA: rule})
    return odds_of(
        book, _FORMULA, given, Name(formula.text, _FORMULA), exact_only=exact_only, total_work=total_work
    )


def can_come_to(formula: Formula, scope: Playing, value: int) -> bool:
    """False only if no roll could give that result."""
    try:
        distribution = values_in_reach(formula, scope, _TAILS[0], reach=0)
        if value not in distribution.weights and _lost(distribution):
            distribution = values_in_reach(formula, scope, _TAILS[0], reach=2 * abs(value) + 100)
    except (TooHard, Unscripted):
        return True
    return value in distribution.weights


def _lost(distribution: Distribution) -> Fraction:
    return Fraction(distribution.total - sum(distribution.weights.values()), distribution.total)


def _exact(question: OddsQuery) -> Distribution:
    rule = question.book.rule(question.rule)
    if isinstance(rule, StepRule):
        try:
            for tail in _TAILS:
                if (
                    _lost(distribution := exact_distribution(question, rule.plan, tail))
                    < limits.UNRESOLVED_CHANCE
                ):
                    return distribution
        except Unsupported:
            pass
        except TooHard:
            question.total_work.done += limits.ODDS_WORK
            raise
        except Unscripted:
            # It may rest on what an earlier beat left to chance.
            if not question.earlier:
                raise
    if _lost(distribution := every_run(question, _RAREST_RUN)) < limits.UNRESOLVED_CHANCE:
        return distribution
    raise TooHard


def _estimate(counts: Mapping[Any, int], question: OddsQuery) -> Odds:
    runs, outcomes = sum(counts.values()), _in_order(counts, question)
    return Odds(
        {value: Fraction(counts[value], runs) for value in outcomes},
        exact=False,
        runs=runs,
        intervals={value: interval(counts[value], runs) for value in outcomes},
        assumed=question.assumed,
    )


def _in_order(outcomes: Iterable[Any], question: OddsQuery) -> list[Any]:
    ordered = sorted(outcomes, key=order_of)
    if not all(isinstance(outcome, str) for outcome in ordered):
        return ordered
    rule, of = question.book.rule(question.rule), question.of
    if isinstance(rule, StepRule) and isinstance(of, Name) and of.name not in rule.labels:
        of = rule.plan.shared.steps.get(of.name, of)
    words = [*map(folded, labels_of(of, question.book, rule.labels) or question.given)]
    places = {word: n for n, word in enumerate(dict.fromkeys(words))} | {CALLED_OFF: len(words) + 1}
    return sorted(ordered, key=lambda word: places.get(folded(word), len(words)))
