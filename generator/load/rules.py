"""From a game's `rules` and `playtest.policies` to the engine's rules and players."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...engine.formulas.complexity import Weight, weigh
from ...engine.runtime.choices import Policy
from ...engine.runtime.rule import Plugin, Rule
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.scene import Scene
from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import name_of
from ..common.problems import GameError, Problem, Problems, exit_status
from ..model.content import Content
from ..model.formats import FORMATS
from ..model.rules import RuleText
from .calls import call_to_play
from .key_reads import unrecorded
from .plans import compile_rule, givens_in
from .plugins import plugin_failure

if TYPE_CHECKING:
    from ...engine.procedures.game import GameRule
    from .whole_games.plans import GameLoader

_BUILT_IN_PLAYERS = ("random", "clever")


class PlayedOnly(Rule):
    """A rule that names the piles or givens of the game that plays it, and so cannot stand alone."""

    def __init__(self, book: Rulebook, why: Problem) -> None:
        super().__init__(book)
        self.why = why

    def play(self, scene: Scene) -> None:
        hint = "this rule works only as a part of the game that plays it"
        raise RuleError(self.why.message, self.why.place, hint)


class RuleLoader:
    """Fills the `rules` and `policies` that it is given, which are those of `book`."""

    def __init__(self, content: Content, plugin: Plugin, book: Rulebook, weights: dict[str, Weight]) -> None:
        self.content, self.plugin, self.book, self.weights = content, plugin, book, weights
        self.above: dict[str, RuleText] = {}
        self.games: dict[str, tuple[GameLoader, GameRule]] = {}

    def add_rules(self, rules: dict[str, Rule], problems: Problems) -> None:
        faults: dict[str, Problems] = {}
        for key, text in self.content.rules.items():
            name = name_of(key)
            faults[name] = own = Problems()
            with own.gather(key):
                rules[name] = self._rule(name, text, own)
            self.above[name] = text
        played = {name for loader, _ in self.games.values() for name in loader.played}
        for name, own in faults.items():
            if name in played and exit_status(own):
                rules[name] = PlayedOnly(self.book, own[0])
                self.games.pop(name, None)
            else:
                problems += own

    def add_policies(self, policies: dict[str, Callable[[Rulebook], Policy]], problems: Problems) -> None:
        if not unrecorded(self.content, "playtest").policies or exit_status(problems):
            return
        from .whole_games.policies import load_policy

        for name, written in self.content.playtest.policies.items():
            if name in (*_BUILT_IN_PLAYERS, *policies):
                problems.append(Problem(f'there is already a player called "{name}"', name.place))
            policy = load_policy(written, [loader for loader, _ in self.games.values()], problems)
            policies[str(name)] = lambda book, policy=policy: policy  # type: ignore[misc]
            for _, rule in self.games.values():
                rule.policy_formulas += policy.formulas

    def _rule(self, name: str, text: RuleText, problems: Problems) -> Rule:
        if text.python is not None:
            if text.python not in self.plugin.rules:
                hint = did_you_mean(text.python, self.plugin.rules) or "name the plug-in under `plugins`"
                raise RuleError(f'no plug-in of this game has a rule "{text.python}"', text.python, hint)
            made: Rule = guarded(self.plugin.rules[text.python], text.python, self.book)
            return made
        if text.is_whole_game or self._plays_a_rule(text):
            return self._whole_game(name, text, problems)
        rule = compile_rule(text, self.book, problems)
        self.weights[name] = weigh(rule.plan.formulas, self.weights)
        return rule

    def _plays_a_rule(self, text: RuleText) -> bool:
        """A given that the rule changes itself is not also changed by a rule that it calls."""
        givens = {name_of(key) for key, _ in givens_in(text.given, Problems())}
        keeps = FORMATS[unrecorded(self.content, "format")].keeps_called_changes
        changeable = givens - set(map(name_of, text.changes)) if keeps else ()
        in_yaml = [name for name, above in self.above.items() if above.python is None]
        return any(call_to_play(step, self.book, in_yaml, changeable) for step in text.steps.values())

    def _whole_game(self, name: str, text: RuleText, problems: Problems) -> Rule:
        """Most games have none, so the compiler is imported only here."""
        from .whole_games.parts import TooManyParts
        from .whole_games.plans import GameLoader

        scenarios = unrecorded(self.content, "scenarios").values()
        sides = [key for one in scenarios for key, entry in one.given.items() if isinstance(entry, Fields)]
        loader = GameLoader(self.book, problems, [*self.book.characters, *sides], dict(self.above))
        try:
            rule = loader.rule(text)
        except TooManyParts as stop:
            raise stop.args[0] from None
        self.games[name] = loader, rule
        plan = rule.plan
        for formula in (
            *plan.formulas,
            *(change.formula for change in plan.changes),
            *plan.procedure.then.values(),
        ):
            weigh([formula], self.weights)
        return rule


def guarded(function: Callable[..., Any], at: object, *arguments: Any) -> Any:
    """Calls a plug-in's code. Its own exceptions are reported at its own line."""
    try:
        return function(*arguments)
    except (RuleError, GameError):
        raise
    except Exception as error:
        raise plugin_failure(error, at) from error
