"""Playing one example, beat by beat, and holding its text to the run."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ...engine.formulas.syntax import Formula
from ...engine.procedures.game import GameRule
from ...engine.runtime.scene import Scene
from ...engine.runtime.trace import Event, Note, Picture, Sentence, Unknown
from ...engine.source.entries import Fields
from ...engine.source.errors import Misfit, Refused, RuleError, Unscripted
from ...engine.source.normalise import name_of
from ...engine.source.places import Text
from ..common.problems import GameError, Problem, Problems, Severity, exit_status
from ..load.game import Game
from ..load.plugins import plugin_failure
from ..model.examples import Beat, Example
from ..model.scenarios import laid_over
from ..text.claims import ClaimKind, find_claims, without_brackets
from ..text.narrate import as_markdown, narrate
from ..text.prose import fill, markdown_of
from .agreement.terms import Terms
from .findings import Verdict
from .passages import Passage
from .timeline import Timeline
from .unclaimed import narration
from .verdicts import Judge

if TYPE_CHECKING:
    from ...engine.odds import Odds


class ToldBeat(Struct, frozen=True):
    markdown: str
    pictures: tuple[Picture, ...] = ()
    retelling: str = ""
    """The engine's own account."""


class Told(Struct, frozen=True):
    """An example once checked: what prints, and what was found."""

    example: Example
    beats: tuple[ToldBeat, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    narration: tuple[Text, ...] = ()
    problems: tuple[Problem, ...] = ()
    has_run: bool = True
    is_printed: bool = True
    """False when it assumes an option that is not in use, or house rules leave it nothing to show."""


def tell(example: Example, game: Game) -> Told:
    telling = None
    problems = Problems()
    with problems.gather(example):
        assumed = assuming(example, game)
        telling = _Telling(example, assumed, problems)
        telling.tell()
    if telling is None:
        return Told(example, problems=tuple(problems), has_run=False)
    in_use = all(game.book.value(name) == telling.game.book.value(name) for name in example.options)
    found = tuple(telling.beats), tuple(telling.verdicts), tuple(telling.narration), tuple(problems)
    return Told(example, *found, telling.has_run, in_use)


def assuming(example: Example, game: Game) -> Game:
    """Most examples assume only what is in use already, and need no rulebook of their own."""
    book, options = game.book, example.options.items()
    is_so = all(name_of(name) in book.options and book.value(name) == choice for name, choice in options)
    return game if is_so else game.trying(example.options)


def passages_of(example: Example, game: Game) -> list[Passage]:
    """Each text of an example that passes its check, ready to be judged again in other words."""
    telling = _Telling(example, assuming(example, game), Problems())
    telling.tell()
    return telling.passages


class _Telling:
    def __init__(self, example: Example, game: Game, problems: Problems) -> None:
        self.example, self.game, self.problems = example, game, problems
        self.known_odds: dict[object, Odds] = {}
        self.scene = Scene(game.book)
        self.timeline = Timeline()
        self.played: list[tuple[str, Fields]] = []
        self.beats: list[ToldBeat] = []
        self.verdicts: list[Verdict] = []
        self.narration: list[Text] = []
        self.passages: list[Passage] = []
        self.named_before: Sequence[str] = ()
        self.judges: list[Judge] = []
        self.has_run = False

    def tell(self) -> None:
        beats = self._beats()
        for n, beat in enumerate(beats):
            try:
                self._beat(beat, is_last=beat is beats[-1])
            except (Misfit, GameError):
                self._keep_for_a_draft(beats[n:])
                raise
        self.has_run = True
        self._hold_title()
        is_told = any(beat.text is not None for beat in beats)
        shows_result = any(v.is_result for v in self.verdicts) or any(
            b.refused or b.text is None for b in beats
        )
        if is_told and not shows_result and not exit_status(self.problems):
            hint = "put what happens in brackets, as in [12](total); or remove `text` and the engine tells it"
            self._wrong("this example claims nothing about any result", self.example.name, hint)

    def _beats(self) -> Sequence[Beat]:
        """With `beats`, the example's own `given` and `text` open the first."""
        example = self.example
        if not example.beats:
            return [example]
        first, *rest = example.beats
        given = laid_over(example.given, first.given)
        if example.text is not None:
            self._hold(example.text, self._judge(first.rule or example.rule or Text(), given, None, 0))
        return [first.replace(given=given), *rest]

    def _beat(self, beat: Beat, *, is_last: bool) -> None:
        rule = beat.rule or self.example.rule or Text()
        start = len(self.scene.trace.events)
        try:
            stopped = self._play(rule, beat)
        except Misfit as misfit:
            raise self._derailed(misfit, rule, beat, start) from None
        events = self.scene.trace.events[start:]
        if stopped and (not is_last or beat.text is None):
            raise RuleError(f"this cannot be played to its end: {stopped.message}", stopped.place or beat)
        self.timeline.add_beat(events)
        retelling = as_markdown(narrate(events))
        pictures = tuple(event for event in events if isinstance(event, Picture))
        judge = self._judge(rule, beat.given, stopped or _first_unknown(events), start)
        self.judges.append(judge)
        if beat.text is None:
            self.beats.append(ToldBeat(retelling, pictures, retelling))
        else:
            self._hold(beat.text, judge, pictures, retelling)
        if not beat.refused:
            self.played.append((rule, beat.given))

    def _derailed(self, misfit: Misfit, rule: Text, beat: Beat, start: int) -> Exception:
        """If a claim on what did happen is wrong, that is the fault, and the script only follows the text."""
        self.timeline.add_beat(self.scene.trace.events[start:])
        judge = self._judge(rule, beat.given, Unscripted(misfit.message), start)
        verdicts = [v for v in judge.verdicts(beat.text or Text()) if v.claim.kind is not ClaimKind.CHANCE]
        self.problems += [
            v.problem
            for v in verdicts
            if v.problem and v.problem.severity is Severity.WRONG and not v.is_unscripted
        ][:1]
        return _wrong(misfit.message, misfit.place, misfit.hint) if exit_status(self.problems) else misfit

    def _keep_for_a_draft(self, beats: Sequence[Beat]) -> None:
        for text in filter(None, (beat.text for beat in beats)):
            self.beats.append(
                ToldBeat(without_brackets(text, find_claims(text), partial(fill, book=self.game.book)))
            )

    def _play(self, rule: Text, beat: Beat) -> Unscripted | None:
        """Returns what stopped the run, if the example leaves out something that it needs."""
        scene = self.scene
        try:
            scene.play(rule, beat.given)
        except Refused as refusal:
            if not beat.refused:
                hint = "to show an illegal move, add `refused: yes`"
                raise _wrong(
                    f"the rules refuse this: {refusal.message}", refusal.place or beat, hint
                ) from None
            scene.trace.events.append(refusal.sentence or Sentence("{reason}", {"reason": refusal.message}))
            return None
        except Unscripted as stop:
            if beat.refused:
                raise
            if "chance" not in (beat.text or ""):
                self._finish_early(stop)
            return stop
        except RuleError:
            raise
        except Exception as error:
            raise plugin_failure(error, rule) from error
        if beat.refused:
            raise _wrong(
                "the text says that this is refused, but the rules allow it", beat.place_of("refused")
            )
        return None

    def _finish_early(self, stop: Unscripted) -> None:
        """A misspelt key explains why the run stopped. A script that is left over only shows that it did."""
        try:
            self.scene.given.finish()
        except Misfit as left_over:
            raise Misfit(stop.message, stop.place, f"so the run stops, and {left_over.message}") from None

    def _judge(self, name: Text, given: Fields, stopped: Unscripted | None, start: int) -> Judge:
        rule = self.game.book.rule(name)
        stretch = self.timeline.since(start, rule, name_of(name))
        odds = partial(self._odds, tuple(self.played), name, given)
        at_the_end = rule.names_at_the_end if isinstance(rule, GameRule) else ()
        terms = _terms_of(self.game, stretch.sides, str(name))
        return Judge(terms, stretch, odds, stopped, self.named_before, names_at_the_end=at_the_end)

    def _odds(
        self, earlier: Sequence[tuple[str, Fields]], rule: str, given: Fields, condition: Formula
    ) -> Odds:
        from ...engine.odds import odds_of

        key = len(earlier), str(condition), rule, repr(given)
        if key not in self.known_odds:
            book = self.game.book
            self.known_odds[key] = odds_of(book, rule, given, condition, exact_only=True, earlier=earlier)
        return self.known_odds[key]

    def _hold(
        self, text: Text, judge: Judge, pictures: tuple[Picture, ...] = (), retelling: str = ""
    ) -> None:
        self.passages.append(passage := Passage(text, judge))
        self.verdicts += passage.verdicts
        self.narration += narration(text, passage.story.claims)
        self.problems += passage.problems
        self.named_before = passage.story.sides_at_the_end if judge.terms.sides else ()
        markdown = without_brackets(text, list(passage.story.claims), partial(fill, book=self.game.book))
        self.beats.append(ToldBeat(markdown, pictures, retelling))

    def _hold_title(self) -> None:
        """A claim in the title must be true of one of the beats."""
        title = self.example.title or Text()
        if "](" not in title and "{{" not in title:
            return
        markdown_of(title, self.game.book)
        by_beat = [
            dataclasses.replace(judge, in_example=False).verdicts(title) for judge in reversed(self.judges)
        ]
        for verdicts in zip(*by_beat, strict=True):
            verdict = next((one for one in verdicts if one.problem is None), verdicts[0])
            correction = verdict.correction if len({one.correction for one in verdicts}) == 1 else None
            self.verdicts.append(replace(verdict, is_result=False, correction=correction))
            self.problems += filter(None, [verdict.problem])

    def _wrong(self, message: str, at: object, hint: str) -> None:
        self.problems += _wrong(message, at, hint).problems


@lru_cache(maxsize=32)
def _terms_of(game: Game, sides: tuple[str, ...], rule: str) -> Terms:
    """Beats with the same sides and rule share their terms, which take time to gather."""
    return Terms(game, sides, game.book.rule(rule).labels)


def _wrong(message: str, at: object, hint: str = "") -> GameError:
    return GameError([Problem.of(RuleError(message, at, hint), Severity.WRONG)])


def _first_unknown(events: Sequence[Event]) -> Unscripted | None:
    """A YAML rule goes on past an unscripted step, but leaves unsaid whatever rests on it."""
    unknown = (e.value.why for e in events if isinstance(e, Note) and isinstance(e.value, Unknown))
    return next((why for why in unknown if isinstance(why, Unscripted)), None)
