"""Writes what happens in a whole game into its trace: notes, sentences and pictures."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ...components.cards import Card, Cards
from ...components.dice import Pool
from ...formulas.functions import members
from ...formulas.scope import Scope
from ...formulas.syntax import Formula
from ...runtime.trace import CHANGE, GIVEN, NOBODY, STEP, Note, Picture, Sentence, Side, Trace
from ...source.errors import Unscripted
from ..plan import Line
from ..rule import StepRule
from .layout import ASIDE, TABLE, Spot, UnseenCard, is_dealt
from .offers import Frame
from .plan import SHUFFLE, Facing, Pick
from .scripted import as_script
from .state import GameMoment, NamesInScope, State

if TYPE_CHECKING:
    from .luck import Luck
    from .run import Run

_NAMED_IN_A_SENTENCE = 13
_PICTURED_IN_A_HAND = 13


class Story:
    """For a part without `says`, it also says what happens, in plain words."""

    def __init__(self, run: Run, trace: Trace, record: dict[tuple[str, str], list[Any]]) -> None:
        self.run, self.trace, self.record = run, trace, record
        self._pictured: set[int] = set()
        self.passes = Counter[Formula]()
        """For each formula that ends a loop, the passes since that loop last began."""
        rows = run.state.rows
        self._before_set_up = {s: rows[s[0]][s[1]] for s in run.state.seating.spots if s != ASIDE}

    @property
    def state(self) -> State:
        return self.run.state

    def note(
        self, name: str, value: Any, side: str, kind: str = STEP, formula: Any = None, parts: Any = None
    ) -> None:
        self.trace.latest[side, name] = value
        self.trace.events.append(Note(name, value, side, kind, formula, parts or {}))

    def note_state(self, kind: str = GIVEN) -> None:
        """Notes each given and pile that the trace does not have as it now stands."""
        latest, layout = self.trace.latest, self.state.layout
        for owner, row in self.state.rows.items():
            later = layout.piles_of(owner) if self.run.is_setting_up else ()
            for slot, (name, value) in enumerate(zip(layout.names_of(owner), row, strict=True)):
                is_noted = (owner, slot) != ASIDE and slot not in later
                if is_noted and latest.get((owner, name), self) is not value:
                    self.note(name, value, owner, kind)

    def note_dealt(self, stated: Collection[Spot] = ()) -> None:
        """Piles start as `set up` leaves them. One that it filled is a result, unless it was stated."""
        for spot, before in self._before_set_up.items():
            cards = self.state.rows[spot[0]][spot[1]]
            kind = GIVEN if cards is before or spot in stated else STEP
            self.note(self.state.layout.pile(spot).name, cards, spot[0], kind)

    def begin_beat(self) -> None:
        self._pictured = set()
        self.note_state()

    def picture_piles(self, spots: Iterable[Spot]) -> None:
        for owner, slot in spots:
            pile, cards = self.state.layout.pile((owner, slot)), self.state.rows[owner][slot]
            if pile.facing is not Facing.FACE_DOWN and len(cards) <= _PICTURED_IN_A_HAND:
                self._picture(cards, owner, pile.name.replace("_", " "))

    def chose(self, pick: Pick, side: str, option: Any, is_secret: bool) -> None:
        self.record.setdefault((side, pick.name), []).append(as_script(option, pick))
        if not is_secret:
            self.reveal(pick, side, option)

    def reveal(self, pick: Pick, side: str, option: Any) -> None:
        # A secret choice is kept with its side's givens, but it is a step and not a change to one of them.
        self.trace.latest[side, pick.name] = option
        self.note_state(CHANGE)
        self.note(pick.name, option, side)
        self._picture(option, side)

    def say_chosen(self, side: str, option: Any) -> None:
        self._say("{side} chooses {option}" if side else "the choice is {option}", side, option=option)

    def stepped(self, luck: Luck, value: Any, is_told: bool, is_kept: bool) -> None:
        """`is_kept` says that the step is one of each side's, and stays with it."""
        assert luck.point is not None
        name, side = luck.point.step, luck.side
        happened = self.flush(luck)
        noted = f"{luck.point.caller}.{name}" if luck.point.caller else name
        self.note(noted, value, side, STEP, luck.point.formula, luck.parts)
        self.note_state(CHANGE)
        is_result = self.run.rule.plan.procedure.is_one_roll and not luck.point.caller
        if is_told and (happened or is_kept or is_result):
            self._say_value(side, name, value, "is")

    def flush(self, luck: Luck) -> bool:
        """Records and pictures an action's rolls and draws. Says whether it had any."""
        for name, value in luck.happened:
            if isinstance(value, Pool):
                pieces: Sequence[Any] = value.faces if value.rolls else [dict(getattr(value, "known", {}))]
            else:
                pieces = ["unseen" if type(card) is UnseenCard else str(card) for card in value]
            self.record.setdefault((luck.side, name), []).extend(pieces)
            if name != SHUFFLE and not self.run.stated:
                self._picture(value, luck.side)
        for name, steps in luck.callees:
            if isinstance(rule := luck.book.rule(name), StepRule):
                for inner, value in steps.items() if luck.point and luck.point.step else ():
                    self.note(f"{luck.script_name(name)}.{inner}", value, luck.side)
                self._tell(rule.plan.says, Scope(luck.book, steps), luck.side)
        had_any, luck.happened, luck.callees = bool(luck.happened), [], []
        return had_any

    def say_moved(self, side: str, value: Any, to: Spot, is_draw: bool) -> None:
        if not (cards := Cards(self.state.cards_in(value))):
            return
        pile = self.state.layout.pile(to).name.replace("_", " ")
        if side and to[0] == side:
            template = "{side} draws {cards}" if is_draw else "{side} moves {cards} to {pile}"
            self._say(template, side, cards=_briefly(cards), pile=pile)
            return
        place = "{owner}'s {pile}" if to[0] else "the {pile}"
        verb = "goes" if len(cards) == 1 else "go"
        self._say(f"{{cards}} {verb} to {place}", side, cards=_briefly(cards), owner=Side(to[0]), pile=pile)

    def say_shown(self, side: str, value: Any, sides: Any) -> None:
        if (cards := Cards(self.state.cards_in(value))) and (viewers := self.state.sides_in(sides)):
            verb = "is" if len(cards) == 1 else "are"
            self._say(f"{{cards}} {verb} shown to {{sides}}", side, cards=_briefly(cards), sides=viewers)

    def changed(self, luck: Luck, owners: Any, name: str, formula: Formula, is_told: bool) -> None:
        layout = self.state.layout
        for owner in owners:
            value = self.state.rows[owner][layout.slots_of(owner)[name]]
            before = self.trace.latest.get((owner, name))
            self.note(name, value, owner, CHANGE, formula, luck.parts)
            if is_told and self.state.key_of(before) != self.state.key_of(value):
                self._say_value(owner, name, value, "is now")

    def say(self, lines: Sequence[Line], reach: NamesInScope, frame: Frame) -> None:
        moment = GameMoment.at(self.state, reach, frame)
        self._tell(lines, moment, moment.me)

    def went_out(self, sides: Sequence[Side]) -> None:
        self.note_state(CHANGE)
        for side in sides:
            self._say("{side} is out", side)

    def decided(self, verdict: Mapping[str, Any], is_told: bool) -> None:
        for name, value in verdict.items():
            self.note(name, value, TABLE)
        if is_told:
            winner = verdict["winner"]
            is_one = winner == NOBODY or winner in self.state.rows
            self._say("{winner} wins" if is_one else "the winning team is {winner}", TABLE, winner=winner)

    def called_off(self) -> None:
        self._say("the game is called off, because it does not end", TABLE)
        self._say("{why}", TABLE, why=self.why_endless())

    def why_endless(self) -> str:
        """Names the loop that has gone on longest."""
        end, passes = next(iter(self.passes.most_common(1)), (None, 0))
        if end and passes > self.run.turns // 2:
            return f'it repeated {passes:,} times without being stopped by "{end}" at {end.place}'
        return "its turns go on for ever, so it needs `ends when`, `last round when` or `out when`"

    def _tell(self, lines: Sequence[Line], scope: Scope, side: str) -> None:
        """Each line whose condition holds, and whose every value is known."""
        for line in lines:
            with suppress(Unscripted):
                if line.holds(scope):
                    self._add(line.sentence(scope, side))

    def _say_value(self, owner: str, name: str, value: Any, verb: str) -> None:
        whose = "{side}'s" if owner else "the"
        is_amount = owner and verb == "is now" and type(value) is int
        template = "{side} now has {value} {name}" if is_amount else f"{whose} {{name}} {verb} {{value}}"
        words = name.replace("_", " ")
        self._say(template, owner, name=_singular(words) if is_amount and value == 1 else words, value=value)
        if owner and name in self.state.layout.plan.each_side.hidden:
            covered = Sentence("{side} has hidden dice", {"side": Side(owner)}, owner)
            others = (side for side in self.state.seating.sides if side != owner)
            self.trace.overheard[len(self.trace.events) - 1] = dict.fromkeys(others, covered)

    def _say(self, template: str, side: str, **values: Any) -> None:
        self._add(Sentence(template, {"side": Side(side), **values}, side, self.state.book.conjunction))

    def _add(self, sentence: Sentence) -> None:
        """A side hears only the number of the cards that it has not seen."""
        versions: dict[str, Sentence] = {}
        for side in self.state.seating.sides or (TABLE,):
            hidden = {
                name: _counted(len(cards))
                for name, value in sentence.values.items()
                if isinstance(value, tuple) or is_dealt(value)
                for cards in [members(value)]
                if any(is_dealt(card) and self._is_unseen(card, side) for card in cards)
            }
            if hidden:
                versions[side] = sentence._replace(values={**sentence.values, **hidden})
        if versions:
            self.trace.overheard[len(self.trace.events)] = versions
        self.trace.events.append(sentence)

    def _is_unseen(self, card: Any, side: str) -> bool:
        """In a game with no sides, the one player sees the piles that are face up."""
        if not side:
            return not self.state.can_see(side, self.state.where[card.number])
        return self.state.knowledge is not None and not self.state.knowledge.knows(side, card.number)

    def _picture(self, value: Any, side: str, caption: str = "") -> None:
        """Each named card is pictured once in a beat."""
        if isinstance(value, Pool):
            self.trace.events += [Picture(value, side, caption)] * bool(value.size)
            return
        cards = [c for c in members(value) if is_dealt(c) and type(c) is not UnseenCard]
        if cards := [card for card in cards if card.number not in self._pictured]:
            self._pictured |= {card.number for card in cards}
            faces = [card.face for card in cards]
            shown = Cards(faces) if all(isinstance(face, Card) for face in faces) else tuple(faces)
            self.trace.events.append(Picture(shown, side, caption))


def _singular(name: str) -> str:
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<![sui])s$", "", re.sub(r"(?<=\w\w)ies$", "y", name))


def _counted(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _briefly(cards: Cards) -> Any:
    is_named = len(cards) <= _NAMED_IN_A_SENTENCE and not any(type(card) is UnseenCard for card in cards)
    return cards if is_named else _counted(len(cards))
