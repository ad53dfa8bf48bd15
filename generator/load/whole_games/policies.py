"""From `playtest.policies` to players, each held to what its side can see."""

from __future__ import annotations

from collections.abc import Sequence

from ....engine.formulas.syntax import Formula
from ....engine.procedures.game import WrittenPolicy
from ....engine.procedures.game.plan import Pick
from ....engine.procedures.game.policies import Preference, formulas_of
from ....engine.source.entries import Entry, Fields, data_of, read_list, read_text, read_word
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import name_of
from ....engine.source.places import as_text
from ...common.problems import GameError, Problems
from .phrases import read_ranking
from .plans import GameLoader
from .secrecy import InScope


def load_policy(written: Fields, games: Sequence[GameLoader], problems: Problems) -> WrittenPolicy:
    """Choices in several places may share a name.

    A preference that makes no sense at one is not used there.
    """
    choices = [(game, pick, scope) for game in games for pick, scope in game.choices]
    preferences: dict[Pick, tuple[Preference, ...]] = {}
    for key, entry in written.items():
        with problems.gather(key):
            named = [choice for choice in choices if choice[1].name == name_of(key)]
            if not named:
                known = [pick.name for _, pick, _ in choices]
                raise RuleError(f'no rule has a choice "{key}"', key, did_you_mean(key, known))
            _check_labels(entry, [pick for _, pick, _ in named])
            faults = []
            for game, pick, scope in named:
                found, own = _read(entry, game, scope)
                if own:
                    faults.append(own)
                else:
                    preferences[pick] = found
                    _must_not_peek([formula for one in found for formula in formulas_of(one)], game, scope)
            if len(faults) == len(named):
                raise GameError(faults[0])
    return WrittenPolicy(preferences)


def _check_labels(entry: Entry, picks: Sequence[Pick]) -> None:
    if all(pick.words for pick in picks):
        for label in (label for rows in read_list(entry) if isinstance(rows, Fields) for label in rows):
            read_word(as_text(label), [str(word) for pick in picks for word in pick.words], "option")


def _read(entry: Entry, game: GameLoader, scope: InScope) -> tuple[tuple[Preference, ...], Problems]:
    game.scope, game.problems = scope, Problems()
    found: list[Preference] = []
    for item in read_list(entry):
        if isinstance(item, Fields):
            found.append(tuple((data_of(as_text(label)), game.quiet(when)) for label, when in item.items()))
        else:
            found.append(read_ranking(read_text(item), game.quiet) or game.quiet(item))
    return tuple(found), game.problems


def _must_not_peek(formulas: Sequence[Formula], game: GameLoader, scope: InScope) -> None:
    for formula in formulas:
        for node, actor in game.secrecy.hidden_reads(formula, scope):
            if actor != scope.actor:
                hint = "it may count any pile, as in size(deck), but may read only what it can see"
                raise RuleError(f'this policy peeks: its side cannot see "{node}"', node, hint)
