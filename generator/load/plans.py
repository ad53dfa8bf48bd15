"""From a YAML rule's words to its checked plan."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from ...engine.formulas.parser import check_name, parse
from ...engine.formulas.scope import Scope
from ...engine.formulas.syntax import Cases, Formula, Literal, Name
from ...engine.formulas.validate import is_random, labels_of, review
from ...engine.procedures.plan import Change, ContestPlan, Line, OnTie, Part, Plan
from ...engine.procedures.rule import StepRule
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import SLOT
from ...engine.source.entries import YES_AND_NO, Entry, Fields, data_of, read_fields, read_list, read_text
from ...engine.source.errors import ErrorKind, RuleError, did_you_mean, nearest
from ...engine.source.limits import STEPS_IN_A_RULE
from ...engine.source.normalise import name_of
from ...engine.source.places import Text, as_text
from ..common.problems import Problem, Problems
from ..model.rules import EachSide, RuleText

InReach = dict[str, Collection[str] | None]
"""The names that a formula may use. For an outcome, also the words that it can be."""
_WINNER = re.compile(r"\s*(highest|lowest)\s+", re.IGNORECASE)
_CONTEST_NAMES = ("winner", "loser", "tie")


def compile_rule(text: RuleText, book: Rulebook, problems: Problems) -> StepRule:
    """`book` holds the rules above this one, which are the ones that it may call."""
    return _PlainRuleReader(text, book, problems).rule()


def givens_in(written: Entry, problems: Problems) -> Iterator[tuple[str, Entry]]:
    """Each name under `given`, with its default or a blank."""
    for item in read_list(written):
        with problems.gather():
            yield from item.items() if isinstance(item, Fields) else [(read_text(item), Text())]


class FormulaReader:
    """Parses and checks a rule's formulas and sentences. It reports each fault to `problems`, and goes on."""

    def __init__(self, book: Rulebook, problems: Problems) -> None:
        self.book, self.problems = book, problems
        self.of_sides: InReach = {}
        self._later: set[str] = set()

    def formula(self, entry: Entry, names: InReach) -> Formula:
        """A faulty formula stands as 0, so that the rest can still be checked."""
        with self.problems.gather(entry):
            formula = parse(read_text(entry))
            if isinstance(formula, Name) and self._is_yes_or_no(formula.name, names):
                return Literal(formula.text, YES_AND_NO[formula.name])
            return self.check(formula, names)
        return Literal(Text(), 0)

    def _is_yes_or_no(self, word: str, names: InReach) -> bool:
        return word in YES_AND_NO and word not in Scope(self.book, names).known()

    def check(self, formula: Formula, names: InReach) -> Formula:
        for error in review(formula, self.book, names, self.of_sides):
            hint = self.hint_for(error)
            if isinstance(formula, Name) and hint == error.hint and not nearest(formula.name, names):
                hint = f"for the word itself, write '\"{formula}\"' with both kinds of quotes; or {hint}"
            self.problems.append(Problem(error.message, error.place, hint.removesuffix("; or ")))
        return formula

    def hint_for(self, error: RuleError) -> str:
        if error.kind is ErrorKind.UNKNOWN_NAME and error.about in YES_AND_NO.keys() - self._later:
            return "inside a longer formula, write true or false"
        is_early = error.kind is ErrorKind.UNKNOWN_NAME and error.about in self._later
        return "a step can use only the steps above it" if is_early else error.hint

    def must_not_roll(self, formula: Formula | None) -> None:
        if formula and is_random(formula, self.book):
            self.problems.append(Problem("nothing can be rolled here", formula.place, "roll it in a step"))

    def in_turn(self, steps: Fields) -> Iterator[tuple[str, Entry]]:
        """Each step. While it is read, a name from further down gets a hint that says so."""
        if len(steps) > STEPS_IN_A_RULE:
            raise RuleError(f"this rule passes the limit of {STEPS_IN_A_RULE:,} steps", steps)
        keys = list(steps)
        for n, key in enumerate(keys):
            self._later = {name_of(name) for name in keys[n : n + 100]}
            yield key, steps[key]
        self._later = set()

    def cases(self, rows: Fields, names: InReach) -> Formula:
        if not rows:
            self.problems.append(Problem("this step has no rows", rows.place))
        labelled = [(self.formula(when, names), as_text(label)) for label, when in rows.items()]
        cases = tuple((condition, Literal(label, data_of(label))) for condition, label in labelled)
        return Cases(Text.at("this step", rows.place), cases)

    def lines(self, written: Entry, names: InReach) -> Iterator[Line]:
        for item in read_list(written):
            with self.problems.gather():
                if isinstance(item, Text):
                    lines = [item.cut(*line.span()) for line in re.finditer(r"\S(?:.*\S)?", item)]
                    yield from (self._line(line, None, names) for line in lines)
                else:
                    yield from (self._line(as_text(k), when, names) for k, when in read_fields(item).items())

    def _line(self, template: Text, when: Entry | None, names: InReach) -> Line:
        if when == "":
            raise RuleError("this needs a condition", template, "put a sentence that starts with { in quotes")
        slots = {s[1].strip(): self.formula(template.cut(*s.span(1)), names) for s in SLOT.finditer(template)}
        return Line(template, slots, None if when is None else self.formula(when, names))


class _PlainRuleReader(FormulaReader):
    def __init__(self, text: RuleText, book: Rulebook, problems: Problems) -> None:
        super().__init__(book, problems)
        self.text = text
        self.names: InReach = {}

    def rule(self) -> StepRule:
        text = self.text
        shared = self._part(text, self.names)
        contest = self._contest(text.each_side) if text.each_side else None
        given = {**shared.given, **(contest.each_side.given if contest else {})}
        changes = tuple(self._changes(shared, contest))
        speaker: InReach = {"side": None} if contest else {}
        says = tuple(self.lines(text.says, self.of_sides | self.names | speaker))
        refuses = tuple(self.lines(text.refuses, dict.fromkeys(given) | speaker))
        labels = {name: words for name, words in (self.of_sides | self.names).items() if words}
        return StepRule(self.book, Plan(shared, contest, changes, says, refuses), labels)

    def _part(self, text: EachSide | RuleText, names: InReach) -> Part:
        given: dict[str, Formula | None] = {}
        for key, default in givens_in(text.given, self.problems):
            with self.problems.gather():
                formula = self.formula(default, names) if default != "" else None
                given[self._declare(key, names, None)] = formula
        return Part(given, self._steps(text.steps, names))

    def _steps(self, written: Fields, names: InReach) -> dict[str, Formula]:
        steps = {}
        for key, entry in self.in_turn(written):
            formula = self.cases(entry, names) if isinstance(entry, Fields) else self.formula(entry, names)
            with self.problems.gather():
                steps[self._declare(key, names, labels_of(formula, self.book, names))] = formula
        return steps

    def _declare(self, key: str, names: InReach, labels: Collection[str] | None) -> str:
        name = check_name(key)
        if name in names or (self.text.each_side and name in (*_CONTEST_NAMES, "side")):
            raise RuleError(f'this rule already has a "{name}"', key, "give each given and step its own name")
        names[name] = labels
        return name

    def _contest(self, each_side: EachSide) -> ContestPlan:
        text, self.of_sides = self.text, dict(self.names)
        part = self._part(each_side, self.of_sides)
        assert text.winner is not None
        start = _WINNER.match(text.winner)
        if start is None:
            raise RuleError("the winner has the highest or lowest of something", text.winner, "highest total")
        score, on_tie = (
            self.formula(text.winner.cut(start.end()), self.of_sides),
            OnTie.read(text.on_tie[0]) if text.on_tie else OnTie.NO_WINNER,
        )
        self.must_not_roll(score)
        self.names |= dict.fromkeys(_CONTEST_NAMES)
        highest_wins = start[1].lower() == "highest"
        return ContestPlan(
            part, score, highest_wins, on_tie, self._steps(text.then, self.names), text.place_of("on tie")
        )

    def _changes(self, shared: Part, contest: ContestPlan | None) -> Iterator[Change]:
        known = [*shared.given]
        if contest:
            known += [f"{whose}.{name}" for whose in ("winner", "loser") for name in contest.each_side.given]
        for key, words in self.text.changes.items():
            if name_of(key) not in known:
                self.problems.append(Problem(f'"{key}" is not a given', key.place, did_you_mean(key, known)))
                continue
            whose, _, name = name_of(key).rpartition(".")
            formula = self.formula(words, self.names)
            self.must_not_roll(formula)
            yield Change(name, formula, whose)
