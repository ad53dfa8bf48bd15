"""What `roll` and `odds` are asked about: one of a game's rules, or a plain formula."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.formulas.parser import check_name, parse
from ...engine.formulas.syntax import Name
from ...engine.formulas.validate import review
from ...engine.procedures.plan import Part, Plan
from ...engine.procedures.rule import StepRule
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Source, Text
from ..common.problems import GameError, Problem
from .deck_question import HAND, ChosenDeck

if TYPE_CHECKING:
    from ..model.scenarios import Setup
    from .game import Game
    from .setups import Trial


def rule_for(
    what: str,
    game: Game | None,
    given: Fields,
    other_names: Iterable[str] = (),
    deck: ChosenDeck | None = None,
) -> tuple[Rulebook, str]:
    """A formula becomes a rule of one step, named by the formula itself, in a copy of the rulebook.

    `other_names` are offered too, in the hint about a name that is no rule.
    """
    deck = deck or ChosenDeck(game.book if game else Rulebook())
    book = deck.book
    if named := next((name for name in book.rules if folded(name) == folded(what)), None):
        if deck.bag or deck.hand_size is not None:
            raise RuleError("--deck and --draw are for a formula", hint="a rule draws its own cards")
        return book, named
    inputs = dict.fromkeys(map(check_name, given))
    text = Text.of(Source("formula", what, has_digit_dice=game is None or game.format.d66_is_two_dice))
    is_words = what.replace(" ", "").replace("-", "").isalpha()
    try:
        formula = deck.drawing_from_it(parse(text))
    except RuleError:
        if is_words:
            raise _no_such_rule(text, [*book.rules, *other_names], game) from None
        raise
    hand = deck.hand(text)
    if deck.bag and HAND in formula.names() - {*inputs, *hand}:
        raise RuleError("say how many cards are in the hand", text, "add --draw 5, for example")
    if errors := review(formula, book, inputs | dict.fromkeys(hand)):
        # `wild-cards` reads as a subtraction, but without inputs it can only be meant as a name.
        if isinstance(formula, Name) or (is_words and " " not in what and not inputs and not book.rules):
            raise _no_such_rule(text, [*book.rules, *other_names], game)
        raise GameError(map(Problem.of, errors))
    deck.check_words(formula)
    name = f"({what})" if what in inputs or what in hand else what
    rule = StepRule(book, Plan(Part(inputs, {**hand, name: formula})))
    return replace(book, rules={**book.rules, name: rule}), name


def played_for(
    what: str | None, scenario: str | None, game: Game | None, setup: Setup
) -> tuple[str, Trial] | None:
    """The scenario's name, if there is one, and what is played. None for a plain rule or a formula.

    A whole game for which `setup` names no side is played as its first scenario.
    """
    from ...engine.procedures.game import GameRule
    from .setups import bare_trial, scenarios_of, trial_of

    if game is None:
        return None
    rule = next((name for name in game.book.rules if folded(name) == folded(what or "")), None)
    if scenario is None and rule is None:
        scenario = next((name for name in game.content.scenarios if folded(name) == folded(what or "")), None)
    elif scenario is None and rule is not None and isinstance(played := game.book.rule(rule), GameRule):
        trial = bare_trial(game, rule).under(setup)
        if played.sides_in(trial.given):
            return "", trial
        scenario = next((name for name, one in scenarios_of(game).items() if name_of(one.rule) == rule), None)
        if scenario is None:
            return "", trial
    if scenario is None:
        return None
    name, trial = trial_of(game, scenario)
    if what is not None and folded(what) not in (folded(name), folded(trial.rule)):
        raise RuleError(f'the scenario "{name}" plays "{trial.rule}", not "{what}"', hint="ask with --of")
    return name, trial.under(setup)


def _no_such_rule(name: Text, known: Iterable[str], game: Game | None) -> RuleError:
    other = "this game has none, so" if game else "name its game with --game, or"
    hint = did_you_mean(name, known) or f"{other} give a formula such as 2d6"
    return RuleError(f'there is no rule "{name}"', name, hint)
