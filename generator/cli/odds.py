"""`rulepress odds`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...engine.runtime.trace import written
from ...engine.source import limits
from ...engine.source.errors import RuleError
from ...engine.source.places import Source, Text
from ..common.percentages import percent, rounded_percentage
from .common import (
    AllowPython,
    AsJson,
    Given,
    OfGame,
    Set,
    counted,
    game_if_any,
    givens,
    show_json,
    show_problems,
)
from .setup_options import Players, setup_of
from .table_options import Encoding, Header, HiddenRows, Quantity, Separator, SheetName, Totals, set_keys

if TYPE_CHECKING:
    from ...engine.formulas.syntax import Formula
    from ...engine.odds import Odds
    from ...engine.runtime.rulebook import Rulebook
    from ...engine.source.entries import Fields
    from ..load.setups import Trial

_BAR = 30
_MOST_ROWS = 60
_LONGEST_FRACTION = 19
_RARE = Fraction(1, 20_000)


def odds(
    what: Annotated[
        str | None, typer.Argument(metavar="RULE_OR_FORMULA", help="A rule's name, or a formula: 4d6kh3.")
    ] = None,
    game: OfGame = None,
    given: Given = None,
    of: Annotated[
        str | None,
        typer.Option(metavar="STEP", help="A step, or a formula over them; the last unless given."),
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="Takes the rule, sides and players of a scenario.")
    ] = None,
    players: Players = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Never estimate. For a whole game, work for much longer.")
    ] = False,
    jokers: Annotated[
        int, typer.Option(metavar="N", min=0, max=limits.CARDS_IN_A_DECK, help="With no game: add Jokers.")
    ] = 0,
    deck: Annotated[
        str | None, typer.Option(metavar="FILE|TITLE", help="Draw from a table, or from the game's cards.")
    ] = None,
    draw: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Draw N cards, which the formula calls `hand`.")
    ] = None,
    sheet: SheetName = None,
    quantity: Quantity = None,
    header: Header = None,
    encoding: Encoding = None,
    separator: Separator = None,
    totals: Totals = None,
    hidden_rows: HiddenRows = None,
    settings: Set = None,
    as_json: AsJson = False,
    allow_python: AllowPython = False,
) -> None:
    """Work out the chance of each outcome of a rule or a formula."""
    from ...engine.components.decks import Deck
    from ...engine.odds import odds_of
    from ...engine.procedures.game import GameRule
    from ..load.deck_question import chosen_deck
    from ..load.odds_subject import played_for, rule_for

    loaded, inputs = game_if_any(game, allow_python, settings), givens(given)
    if loaded and jokers:
        raise RuleError("--jokers is for a formula with no game", hint="a game has its own, under `deck`")
    name, trial = played_for(what, scenario, loaded, setup_of(given, players, settings)) or ("", None)
    seated = None
    if loaded and trial:
        loaded, batch = trial.batch(loaded, 0)
        what, inputs, seated = trial.rule, trial.given, batch.policies(loaded.book)
    if what is None or (scenario and not trial):
        raise RuleError("say what these are the odds of", hint="a formula, a rule, or a game's --scenario")
    keys = set_keys(sheet=sheet, quantity=quantity, header=header, encoding=encoding, separator=separator)
    chosen = chosen_deck(deck, draw, keys | set_keys(totals=totals, hidden_rows=hidden_rows), loaded)
    show_problems(chosen.notices)
    book, rule = rule_for(what, loaded, inputs, deck=chosen)
    if jokers:
        book = replace(book, deck=Deck.standard(jokers=jokers))
    played = book.rule(rule)
    if players and not isinstance(played, GameRule):
        raise RuleError("--players is for a whole game in YAML", hint="for any other, use rulepress simulate")
    found = odds_of(
        book,
        rule,
        inputs,
        None if of is None else _formula(of, book, rule, inputs),
        exact_only=exact,
        players=seated,
        most_work=limits.ODDS_WORK_IF_ASKED if exact else None,
    )
    if as_json:
        show_json(_data(found))
    else:
        print(*_table(of or book.rule(rule).result, found), *_notes(found), sep="\n")
        if trial and isinstance(played, GameRule):
            print(*_whole_game_notes(name, trial, played.sides_in(inputs), found), sep="\n")
        if cards := chosen.cards:
            print(f"The deck has {counted(len(cards), 'card')}, of {counted(len(set(cards)), 'kind')}.")


def _formula(words: str, book: Rulebook, rule: str, given: Fields) -> Formula:
    from ...engine.formulas.parser import parse
    from ...engine.formulas.validate import review
    from ...engine.source.normalise import name_of

    is_one_name = all(
        word.isalnum() and word not in ("and", "or", "not", "in", "if") for word in words.split()
    )
    formula = parse(Text.of(Source("--of", name_of(words) if is_one_name else words)), given)
    # The odds report unknown names themselves: a rule in Python has none until it is played.
    labels = book.rule(rule).labels
    sides = dict.fromkeys(("winner", "loser"), (*given, "nobody")) if "winner" in formula.names() else {}
    names = {getattr(node, "name", ""): None for node in formula.walk()}
    known = {name: None for name in names if name not in book.options} | {**sides, **labels}
    for error in review(formula, book, known, known):
        raise error
    return formula


def _data(found: Odds) -> dict[str, Any]:
    data: dict[str, Any] = {
        "outcomes": {_key(outcome): str(share) for outcome, share in found.outcomes.items()},
        "exact": found.exact,
        "unresolved": float(found.unresolved),
    }
    if found.mean is not None:
        data["mean"] = found.mean
    if not found.exact:
        data |= {"runs": found.runs, "intervals": {_key(key): pair for key, pair in found.intervals.items()}}
    if found.assumed:
        data["assumed"] = {".".join(filter(None, key)): default for key, default in found.assumed.items()}
    return data


def _key(outcome: Any) -> str:
    return str(outcome).lower() if isinstance(outcome, int | float) else written(outcome)


def _is_ranked(found: Odds) -> bool:
    return all(type(outcome) in (int, float) or hasattr(outcome, "rung") for outcome in found.outcomes)


def _shown(found: Odds) -> list[Any]:
    """In a long table, the rarest outcomes are left out."""
    outcomes = found.outcomes
    if len(outcomes) <= _MOST_ROWS and not found.unresolved:
        return list(outcomes)
    likely = [outcome for outcome, share in outcomes.items() if share >= _RARE or len(outcomes) <= 2]
    if _is_ranked(found):
        return likely or list(outcomes)
    likeliest = set(sorted(outcomes, key=outcomes.__getitem__, reverse=True)[:_MOST_ROWS])
    return [outcome for outcome in outcomes if outcome in likeliest]


def _table(heading: str, found: Odds) -> Iterator[str]:
    shown, outcomes = _shown(found), found.outcomes
    columns = [[heading, *map(written, shown)], ["chance", *[_percent(found.chance(o)) for o in shown]]]
    if _is_ranked(found):
        below = dict(zip(outcomes, accumulate(outcomes.values(), initial=Fraction(0)), strict=False))
        columns.append(["at least", *[_percent(1 - below[outcome]) for outcome in shown]])
    if not found.exact:
        ranges = [" to ".join(map(_percent, found.intervals[outcome])) for outcome in shown]
        columns.append(["95% interval", *ranges])
    elif not found.unresolved and all(len(str(outcomes[o])) <= _LONGEST_FRACTION for o in shown):
        columns.append(["exactly", *[str(outcomes[outcome]) for outcome in shown]])
    most = max(outcomes.values())
    bars = ["", *["█" * round(outcomes[outcome] / most * _BAR) for outcome in shown]]
    widths = [max(map(len, column)) for column in columns]
    is_words = not all(type(outcome) in (int, float) for outcome in shown)
    for bar, (first, *cells) in zip(bars, zip(*columns, strict=True), strict=True):
        label = first.ljust(widths[0]) if is_words else first.rjust(widths[0])
        yield "  ".join([label, *map(str.rjust, cells, widths[1:]), bar]).rstrip()


def _notes(found: Odds) -> Iterator[str]:
    outcomes, shown = found.outcomes, _shown(found)
    if len(outcomes) > 1 and found.mean is not None:
        yield f"\nThe average is {written(round(found.mean, 2))}."
    if len(shown) < len(outcomes):
        rest = _percent(1 - sum(outcomes[outcome] for outcome in shown))
        yield f"Not shown: {len(outcomes) - len(shown):,} rarer outcomes, {rest} in all. --json lists them."
    if found.unresolved:
        yield f"Following the rolls no further leaves a chance of {float(found.unresolved):.0e} unresolved."
    for (side, name), default in found.assumed.items():
        key = f"{side}.{name}" if side else name
        yield f'These odds take the choice {key} to be {default}. To try another, add --given "{key}=…".'
    if not found.exact:
        yield f"This is an estimate from {found.runs:,} runs: the exact odds pass the work limit."


def _whole_game_notes(scenario: str, trial: Trial, sides: Sequence[str], found: Odds) -> Iterator[str]:
    from ...engine.odds import CALLED_OFF

    if not found.exact:
        yield "With --exact, Rulepress works for much longer before it gives up."
    if CALLED_OFF in found.outcomes:
        yield f"A game is called off after {limits.PASSES_IN_A_GAME:,} turns and other passes."
    if scenario:
        yield f"Scenario: {scenario}."
    players = [f"{side} ({trial.player_of(side)})" for side in sides] or [trial.player_of("")]
    yield f"Players: {', '.join(players)}."


def _percent(chance: Fraction | float) -> str:
    """In a column of figures, even a certainty keeps its decimals."""
    return f"{rounded_percentage(chance, 2)}%" if chance in (0, 1) else percent(chance, 2)
