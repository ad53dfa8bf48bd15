"""A whole game under an example's script: its faces, its cards and its choices."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from ...components.cards import Card, Cards
from ...components.decks import AlreadyDrawn
from ...components.dice import Die, Pool
from ...formulas.functions import members
from ...formulas.syntax import Literal
from ...formulas.values import is_word
from ...runtime import script
from ...runtime.choices import Policy
from ...runtime.given import Given, missing
from ...runtime.trace import Sentence, refusal, written
from ...source.entries import Entry, flattened, read_text
from ...source.errors import RuleError, Unscripted, did_you_mean
from ...source.normalise import folded, plain
from ...source.places import Text
from ..playing import whole_result
from .layout import TABLE, Seating, UnseenCard, by_number, is_dealt, is_named
from .luck import Luck
from .offers import Frame, Offer, reason_for
from .plan import ROLL, Pick
from .points import Paused
from .state import State

if TYPE_CHECKING:
    from .run import Run

UNSEEN_WORDS = re.compile(r"(?:(\d{1,4})\s+)?unseen", re.IGNORECASE)
_NO_OPTION = ("nothing", "none")
Scripts = Mapping[tuple[str, str], deque[Any]]


def pieces_of(entry: Entry, seating: Seating) -> list[Any]:
    """Like `script.pieces`, but the name of a card, a side or an option is never cut up."""
    words = (word for pick in seating.layout.plan.picks for word in pick.words)
    names = {folded(name) for name in (*seating.cards, *seating.sides, *words) if isinstance(name, str)}
    return [
        piece
        for leaf in flattened(entry)
        for piece in ([leaf] if isinstance(leaf, Text) and folded(leaf) in names else script.pieces(leaf))
    ]


def scripts_in(given: Given, seating: Seating) -> Scripts:
    """By side and name, all that a beat scripts."""
    plan = seating.layout.plan
    several = {pick.name for pick in plan.picks if _takes_a_list(pick)}
    found = {}
    for owner in (TABLE, *seating.sides):
        holdings = plan.each_side if owner else plan.table
        for name in plan.script_names:
            if name in several:
                found[owner, name] = given.script(name, owner, script.list_answers)
            elif name not in holdings.given and name not in holdings.piles:
                found[owner, name] = given.script(name, owner, lambda entry: pieces_of(entry, seating))
    return {key: pieces for key, pieces in found.items() if pieces}


def _takes_a_list(pick: Pick) -> bool:
    return pick.is_several and not (isinstance(pick.most, Literal) and pick.most.value == 1)


class ScriptedLuck(Luck):
    """Follows the scripts, and after them `random`.

    With no `random`, it pauses when they have all run out.
    """

    def __init__(
        self,
        run: Run,
        random: Random | None,
        players: Mapping[str, Policy | None],
        scripts: Scripts,
        at: object,
    ) -> None:
        super().__init__(run, random, players)
        self.scripts, self.at = scripts, at

    def _script(self, name: str, side: str) -> deque[Any]:
        return self.scripts.get((side, name)) or self.scripts.get((TABLE, name)) or deque()

    def _pause_if_over(self) -> None:
        """An action that the script has begun is never left half done."""
        if self.random is None and not any(self.scripts.values()) and not self.happened:
            raise Paused

    def legal(self, offer: Offer, frame: Frame) -> Sequence[Any]:
        options = offer.options(self.state, frame)
        return [option for option in options if not objection_to(offer, self.state, (*frame, option))]

    def answer(self) -> Any:
        run = self.run
        if stated := self._script(run.choice, run.side):
            return run.read_option(stated.popleft())
        if self.random:
            return super().answer()
        if not any(self.scripts.values()):
            raise Paused
        if len(run.options) == 1 and not _holds_unseen(run.options[0]):
            return run.options[0]
        raise missing(run.choice, run.side, self.at)

    def _roll(self, die: Die, count: int) -> Pool:
        name = self.script_name(ROLL)
        if stated := self._script(name, self.side):
            if self.point and self.point.formula and whole_result(self.point.formula, stated[0]):
                raise RuleError("in a whole game, give the faces of these dice", stated[0])
            return script.roll(stated, die, count)
        if self.random:
            return super()._roll(die, count)
        self._pause_if_over()
        raise missing(name, self.side, self.at)

    def expect_draw(self, held: int, wanted: int, is_from_top: bool) -> None:
        is_certain = wanted in (0, held) or (is_from_top and wanted < held)
        if not (is_certain or self.run.is_setting_up or (self.point and self.point.moves_a_choice)):
            self._pause_if_over()

    def pick(
        self, name: str, cards: Sequence[Any], count: int, from_top: bool, is_in_order: bool
    ) -> Sequence[Any]:
        state, stated = self.state, self._script(name, self.side)
        is_certain = from_top or (count == len(cards) and (count == 1 or not is_in_order))
        picked: list[Any] = []
        left = list(cards)
        while stated and len(picked) < count:
            words = read_text(stated[0])
            if unseen := UNSEEN_WORDS.fullmatch(words):
                stated.popleft()
                more = self._unnamed(
                    name, left, min(int(unseen[1] or 1), count - len(picked)), from_top, False
                )
            elif (card := state.name_among(words, left[:1] if from_top else left)) is not None:
                stated.popleft()
                more = [card]
                left = _after_naming(left, card, state)
            elif is_certain and not _holds_unseen(tuple(left[:1] if from_top else left)):
                break
            else:
                hint = did_you_mean(words, (str(card) for card in left if not _holds_unseen(card)))
                if self.run.is_setting_up:
                    hint = f"`set up` draws first, so list its cards first or state the pile; {hint}"
                raise AlreadyDrawn(f'there is no "{words}" left to draw', words, hint)
            picked += more
            left = [card for card in left if card.number not in set(map(by_number, more))]
        return [*picked, *self._unnamed(name, left, count - len(picked), from_top, is_in_order)]

    def _unnamed(
        self, name: str, cards: Sequence[Any], count: int, from_top: bool, is_in_order: bool
    ) -> Sequence[Any]:
        if self.random:
            return super().pick(name, cards, count, from_top, is_in_order)
        if count and not from_top and (count < len(cards) or is_in_order):
            self.state.conceal(cards)
        return self.state.cards_in(tuple(cards[:count]))


def _after_naming(cards: Sequence[Any], named: Any, state: State) -> list[Any]:
    """To name an unseen card may swap it for one from another pile."""
    return [
        card
        for card in cards
        if state.where[card.number] == state.where[named.number] or card.number not in state.unseen
    ]


def _holds_unseen(value: Any) -> bool:
    return any(type(member) is UnseenCard for member in members(value))


def objection_to(offer: Offer, state: State, frame: Frame) -> Sentence | None:
    """Why the option at the end of `frame` is illegal.

    Where that rests on unseen cards, only named ones count.
    """
    try:
        found = offer.objection(state, frame)
    except Unscripted:
        if _holds_unseen(frame[-1]):
            return None
        state = state.copy()
        for owner, slot in state.seating.spots:
            state.rows[owner][slot] = Cards(c for c in state.rows[owner][slot] if not _holds_unseen(c))
        found = offer.objection(state, frame)
    return found and reason_for(found, state)


def read_option(offer: Offer, state: State, frame: Frame, entry: Entry) -> Any:
    """The option that an example or a person wrote. Raises `Refused`, with the reason, if it is not legal."""
    words = [read_text(piece) for piece in pieces_of(entry, state.seating)]
    if offer.source and state.unseen:
        named: list[Any] = []
        for word in words:
            cards = [c for c in members(offer.source(state, frame)) if is_dealt(c) and c.number not in named]
            named += [card.number for card in [state.name_among(word, cards)] if card is not None]
    options = offer.options(state, frame)
    found = [option for option in options if _is_written(option, words)]
    if not found and len(words) == 1 and folded(words[0]) in _NO_OPTION:
        found = [option for option in options if not members(option)]
    if not found:
        legal = [one for one in options if not objection_to(offer, state, (*frame, one))]
        error = refusal(Sentence("{option} is not one of the options", {"option": tuple(words)}), entry)
        error.hint = did_you_mean(written(tuple(words)), map(written, legal))
        raise error
    if reason := objection_to(offer, state, (*frame, found[0])):
        raise refusal(reason, entry)
    return found[0]


def _is_written(option: Any, words: Sequence[str]) -> bool:
    left = members(option)
    for word in words:
        if (n := next((n for n, member in enumerate(left) if _is_called(member, word)), None)) is None:
            return False
        del left[n]
    return not left


def _is_called(member: Any, word: str) -> bool:
    if type(member) is UnseenCard:
        return UNSEEN_WORDS.fullmatch(word) is not None
    if isinstance(member, Card):
        return is_named(member, word)
    if isinstance(member, bool):
        return folded(word) in (written(member), str(member).lower())
    return is_word(plain(word), plain(written(member)))


def as_script(option: Any, pick: Pick) -> Any:
    """An option as `read_option` takes it back."""
    words = [member if type(member) is int else written(member) for member in members(option)]
    return words if _takes_a_list(pick) else words[0] if words else _NO_OPTION[0]
