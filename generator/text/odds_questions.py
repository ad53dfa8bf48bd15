"""The odds that a page asks for. Making a question checks it; only a build works out the answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...engine.formulas.parser import parse
from ...engine.formulas.syntax import Formula, Literal, Name, rewritten
from ...engine.formulas.validate import Labels, review
from ...engine.procedures.game import GameRule
from ...engine.procedures.rule import StepRule
from ...engine.runtime.choices import Policy
from ...engine.runtime.given import Given
from ...engine.runtime.rule import Rule
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.simulation.batch import policy_named
from ...engine.source import limits
from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import name_of
from ...engine.source.places import Text
from ..common.progress import track
from ..model.blocks import Figure, OddsBlock
from .prose import fill, formula_of

if TYPE_CHECKING:
    from ...engine.odds import Odds, TotalWork

Names = Mapping[str, Any]


class PageOdds(Struct, frozen=True):
    book: Rulebook
    of: Formula | None
    """None for the rule's result."""
    rule: Text | None
    given: Fields
    player: Policy | None = None
    """For every side of a whole game, if not the usual one."""

    def answer(self, *, exact_only: bool = False, total_work: TotalWork | None = None) -> Odds:
        from ...engine.odds import odds_of, odds_of_formula

        if self.rule is not None:
            player = self.player
            return odds_of(
                self.book,
                self.rule,
                self.given,
                self.of,
                exact_only=exact_only,
                total_work=total_work,
                players=(lambda side: player) if player else None,
            )
        assert self.of is not None
        return odds_of_formula(self.book, self.of, self.given, exact_only=exact_only, total_work=total_work)


def ask(
    book: Rulebook, of: Text | None, rule: Text | None, given: Fields, names: Names, players: Text | None
) -> PageOdds:
    """`names` are those of a table's row, or of a grid's square."""
    filled = Fields(((key, _filled(entry, book, names)) for key, entry in given.items()), given.place)
    if players is not None and not (rule and isinstance(book.rule(rule), GameRule)):
        raise RuleError("`players` is for the odds of a whole game", players, "name one under `rule`")
    if rule is None:
        assert of is not None
        own = dict.fromkeys(map(name_of, given))
        return PageOdds(book, _bound(formula_of(of, book, {**names, **own}), names), None, filled)
    played = book.rule(rule)
    _check_givens(played, given, rule)
    player = None if players is None else policy_named(players, book)
    if isinstance(played, GameRule):
        played.start(Given(filled, book.characters))
    if of is None:
        return PageOdds(book, None, rule, filled, player)
    sides = [key for key, entry in given.items() if isinstance(entry, Fields) or entry == ""]
    formula, own_names = parse(of, sides), _names_in(played)
    # What a rule in Python will note is known only once it runs.
    if own_names is not None:
        for error in review(formula, book, {**dict.fromkeys([*names, *sides]), **own_names}, own_names):
            raise error
    outer = {name: value for name, value in names.items() if name not in (own_names or ())}
    return PageOdds(book, _bound(formula, outer), rule, filled, player)


def question_of(block: OddsBlock, book: Rulebook) -> PageOdds:
    if block.rule is None and block.of is not None and name_of(block.of) in book.rules:
        return ask(book, None, block.of, block.given, {}, block.players)
    return ask(book, block.of, block.rule, block.given, {}, block.players)


def answer_table(questions: Sequence[PageOdds], table: Figure) -> list[Odds]:
    """The answers to all the cells of one table, which share one limit on their work."""
    if not questions:
        return []
    from ...engine.odds import TotalWork

    answers: list[Odds] = []
    work, name = TotalWork(), f'the table "{table.caption}"' if table.caption else "this table"
    for question in track(questions, "Working out odds"):
        if work.done > limits.WORK_IN_A_TABLE:
            message = f"the odds in {name} pass the limit of {limits.WORK_IN_A_TABLE:,} units of work"
            hint = f"{len(answers)} of its {len(questions)} cells fit: give it fewer rows or columns"
            raise RuleError(message, table, hint)
        answers.append(question.answer(total_work=work))
    return answers


def _names_in(rule: Rule) -> Labels | None:
    if isinstance(rule, GameRule):
        return {name: rule.labels.get(name) for name in rule.names_at_the_end}
    if not isinstance(rule, StepRule):
        return None
    shared, contest = rule.plan.shared, rule.plan.contest
    names = [*shared.given, *shared.steps]
    if contest:
        names += [*contest.each_side.given, *contest.each_side.steps, *contest.then, "winner", "loser", "tie"]
    return {name: rule.labels.get(name) for name in names}


def _check_givens(rule: Rule, given: Fields, at: Text) -> None:
    if not isinstance(rule, StepRule) or rule.plan.contest:
        return
    known = [*rule.plan.shared.given, *rule.plan.shared.steps]
    for key in given:
        if name_of(key).split(".")[0] not in known:
            raise RuleError(f'the rule "{at}" has no "{key}"', key, did_you_mean(key, known))


def _filled(entry: Entry, book: Rulebook, names: Names) -> Entry:
    if isinstance(entry, Fields):
        return Fields(((key, _filled(inner, book, names)) for key, inner in entry.items()), entry.place)
    if isinstance(entry, Items):
        return Items.at((_filled(inner, book, names) for inner in entry), entry.place)
    if name_of(entry) in names:
        return Text.at(written(names[name_of(entry)]).replace("−", "-"), entry.place)
    return Text.at(fill(entry, book, names).replace("−", "-"), entry.place) if "{{" in entry else entry


def _bound(formula: Formula, names: Names) -> Formula:
    """The formula with each of `names` put in."""

    def put_in(term: Formula) -> Formula:
        if not isinstance(term, Name) or term.name not in names:
            return term
        value = names[term.name]
        return value if isinstance(value, Formula) else Literal(term.text, value)

    return rewritten(formula, put_in)
