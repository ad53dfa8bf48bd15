"""Plays one run for a playtest report, and fills in its record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from random import Random
from statistics import fmean
from typing import Any

from ..components.cards import Card
from ..components.dice import Pool
from ..components.printed import PrintedCard
from ..formulas.functions import members
from ..formulas.syntax import Call, Formula, Name, Operation
from ..procedures.game import Counts, GameRule, Run
from ..procedures.game.offers import Frame, Offer, reason_for
from ..procedures.game.plan import Pick
from ..procedures.game.state import GameMoment
from ..runtime.choices import Choice
from ..runtime.given import Given
from ..runtime.rulebook import Rulebook
from ..runtime.scene import Scene
from ..runtime.trace import NOBODY, Trace, written
from .batch import Batch
from .clever import Clever
from .records import CARD, HELD, OTHER, PLAYING_CARD, WORD, OptionKey, Refusal, RunRecord
from .scores import goal_of, team_scores
from .work import WORK_OF_A_PYTHON_CHOICE, WORK_OF_A_PYTHON_RUN, work_of

_LEADERS_KEPT = 32


def record_runs(book: Rulebook, batch: Batch, sides: Sequence[str], numbers: range) -> list[RunRecord]:
    """Plays the same runs as `batch.play`."""
    given = Given(batch.given, book.characters)
    is_whole_game = isinstance(book.rule(batch.rule), GameRule)
    records = [RunRecord(number, {side: str(side) for side in sides}) for number in numbers]
    for record in records:
        if is_whole_game:
            _GameWatcher(record).play(book, batch, given)
        else:
            _watch_choices(record, book, batch, given)
    return records


def _read_ending(record: RunRecord, trace: Trace) -> None:
    winner = trace.latest.get(("", "winner"))
    record.is_stalled = trace.stalled
    record.is_tie = winner == NOBODY and not trace.stalled
    record.winner = None if winner in (None, NOBODY) or trace.stalled else str(winner)
    for unit in ("rounds", "turns"):
        if isinstance(length := trace.latest.get(("", unit)), int) and (length or record.length is None):
            record.length, record.unit = length, unit


# A rule that is not a whole game in YAML


def _watch_choices(record: RunRecord, book: Rulebook, batch: Batch, given: Given) -> None:
    players = batch.policies(book)

    def choose(choice: Choice[Any], random: Random) -> Any:
        answer, legal = players(choice.side)(choice, random), choice.legal()
        options = {option for one in legal for option in _answer_keys(one, choice, record)}
        record.asked[choice.name] += 1
        record.count_choice(choice.side, options, set(_answer_keys(answer, choice, record)), len(legal))
        return answer

    scene = Scene(book, batch.chance(record.number), lambda side: choose, narrated=False)
    trace = scene.play(batch.rule, given)
    record.teams = {
        side: str(trace.latest.get((side, "team")) or given.get("team", side) or side)
        for side in record.teams
    }
    _read_ending(record, trace)
    record.work = WORK_OF_A_PYTHON_RUN + WORK_OF_A_PYTHON_CHOICE * record.asked.total()


def _answer_keys(answer: Any, choice: Choice[Any], record: RunRecord) -> list[OptionKey]:
    cards = answer if isinstance(answer, tuple) else (answer,)
    if cards and all(isinstance(card, Card) for card in cards):
        return [OptionKey(choice.name, card.name, PLAYING_CARD) for card in cards]
    name = written(choice.write(answer))
    is_word = name not in record.teams and type(answer) not in (int, float)
    return [OptionKey(choice.name, name, WORD if is_word else OTHER)]


# A whole game in YAML


class _GameWatcher:
    def __init__(self, record: RunRecord) -> None:
        self.record = record
        self.counts = Counts(on_turn=self._turn_ended, on_offer=self._came_up)
        self.picks: list[Pick] = []
        """The pick of each of `counts.choices`."""
        self.leaders: dict[int, str | None] = {}
        """By turn; or in a game without turns, by choice."""
        self.stride = 1
        self.options_seen = 0
        """For the count of work, in which an option that must be tested is worth three."""

    def play(self, book: Rulebook, batch: Batch, given: Given) -> None:
        record, players = self.record, batch.policies(book)
        self.scene = Scene(book, batch.chance(record.number), players, narrated=False)
        self.scene.state["counts"] = self.counts
        _read_ending(record, self.scene.play(batch.rule, given))
        run, plan = self.run, self.run.rule.plan
        record.teams = {str(side): str(run.team_of(side)) for side in run.sides}
        if not plan.procedure.has_winner:
            record.winner, record.is_tie = None, False
        if not run.turns:
            record.length, record.unit = len(self.picks) or None, "choices"
        self._read_choices()
        self._read_held_cards()
        record.parts = {n for n, part in enumerate(plan.parts) if part in self.counts.reached}
        record.early_leader, record.score = self._early_leader(), self._score(batch)
        searches = {player for side in run.sides or [""] if isinstance(player := players(side), Clever)}
        record.work = work_of(run, self.counts, self.options_seen, [one.search for one in searches])

    @property
    def run(self) -> Run:
        run: Run = self.scene.state["run"]
        return run

    def _came_up(self, offer: Offer, frame: Frame) -> None:
        run, pick = self.run, offer.pick
        if not run.turns:
            self._note_leader(len(self.picks))
        options, has_a_move = offer.options(run.state, frame), False
        self.options_seen += len(options) * (3 if offer.refuses else 1)
        for option in options:
            if not (objection := offer.objection(run.state, (*frame, option))):
                has_a_move = True
                continue
            for key in _option_keys(option, pick):
                if key not in self.record.refused:
                    reason, condition = str(reason_for(objection, run.state)), objection[1].condition
                    self.record.refused[key] = Refusal(reason, _sorts_by_kind(condition, pick.name))
        for card in _filtered_from(offer, run, frame):
            key = OptionKey(pick.name, card.name, CARD)
            if card not in options and key not in self.record.refused:
                self.record.refused[key] = Refusal(_left_out_by(pick), _sorts_by_kind(pick.source))
        self.record.asked[pick.name] += 1
        if has_a_move:
            self.picks.append(pick)
        else:
            self.record.no_move[pick.name] += 1

    def _read_choices(self) -> None:
        for (side, _, options, taken), pick in zip(self.counts.choices, self.picks, strict=False):
            legal = {key for option in options for key in _option_keys(option, pick)}
            self.record.count_choice(str(side), legal, set(_option_keys(taken, pick)), len(options))

    def _read_held_cards(self) -> None:
        """A card counts once for a side, however often that side moves it, until another side has had it.

        Where no card is chosen, one that a side turns up on the table counts as its own too.
        """
        own_piles, held, holders = (
            self.run.rule.plan.each_side.piles,
            dict[str, list[str]](),
            dict[int, str](),
        )
        chooses_cards = any(key.kind == CARD for key in self.record.legal)
        for mover, cards, pile in self.counts.moved:
            side = str(mover) if pile in own_piles or not chooses_cards else ""
            for card in cards:
                if isinstance(card, PrintedCard) and holders.get(card.number) != side:
                    holders[card.number] = side
                    held.setdefault(side, []).append(card.name)
        for side, names in held.items():
            keys = [OptionKey(HELD, name, CARD) for name in names]
            self.record.count_choice(side, set(keys), keys if side else (), 1)

    def _turn_ended(self, run: Run, side: str) -> None:
        if self.record.first_to_play is None and side:
            self.record.first_to_play = str(side)
        self._note_leader(run.turns)

    def _note_leader(self, moment: int) -> None:
        """Only when every side has had as many goes, and less often as a game grows long."""
        sides = len(self.run.sides)
        if sides < 2 or not moment or moment % (sides * self.stride):
            return
        scores = team_scores(self.run)
        leaders = [team for team, score in scores.items() if score == max(scores.values())]
        self.leaders[moment] = str(leaders[0]) if len(leaders) == 1 else None
        self.stride *= 1 + (len(self.leaders) % _LEADERS_KEPT == 0)

    def _early_leader(self) -> str | None:
        length = self.record.length or 0
        early = [moment for moment in self.leaders if 2 * moment <= length]
        return self.leaders[min(early, key=lambda moment: abs(3 * moment - length))] if early else None

    def _score(self, batch: Batch) -> float | None:
        run = self.run
        scores = [score for side in batch.goals if (score := goal_of(run, side, batch.goals)) is not None]
        if not scores and not run.stalled and (rankings := run.rule.plan.procedure.rankings):
            scores = [rankings[0].sign * score for score in team_scores(run).values()]
        return fmean(scores) if scores else None


def _option_keys(option: Any, pick: Pick) -> Iterator[OptionKey]:
    """Cards count one by one. A handful of anything else counts by its size, since there are so many."""
    things = members(option)
    if pick.words:
        yield OptionKey(pick.name, written(option), WORD)
    elif things and all(isinstance(thing, PrintedCard | Card) for thing in things):
        for card in things:
            yield OptionKey(pick.name, card.name, CARD if isinstance(card, PrintedCard) else PLAYING_CARD)
    elif not things:
        yield OptionKey(pick.name, "nothing", OTHER)
    elif pick.is_several:
        noun = ("die" if len(things) == 1 else "dice") if isinstance(option, Pool) else "of them"
        yield OptionKey(pick.name, f"{len(things)} {noun}", OTHER)
    else:
        yield OptionKey(pick.name, written(option), OTHER)


def _left_out_by(pick: Pick) -> str:
    """The reason for a card that a choice's own formula filters out."""
    at = f" at {PurePath(pick.place.file).name}:{pick.place.line}" if pick.place else ""
    return f"the choice{at} offers only other cards"


def _filtered_from(offer: Offer, run: Run, frame: Frame) -> Iterable[PrintedCard]:
    """For options such as `where(hand, "kind", "spell")`, all the cards of the pile."""
    source = offer.pick.source
    if not isinstance(source, Call) or source.function not in ("where", "only", "without"):
        return ()
    if not isinstance(pile := source.arguments[0], Name):
        return ()
    me = "" if offer.reach.me is None else frame[offer.reach.me]
    names = {name: frame[index] for name, index in offer.reach.names.items() if index < len(frame)}
    held = GameMoment(run.state, names, me).find(pile.name)
    return [card for card in members(held) if isinstance(card, PrintedCard)]


def _sorts_by_kind(test: Formula | None, option: str | None = None) -> bool:
    """Whether a test asks only what kind of thing an option is, as `card.kind != "spell"` does."""
    if test is None or (option and test.names() - {option}):
        return False
    return not any(isinstance(node, Operation) and node.operator[0] in "<>" for node in test.walk())
