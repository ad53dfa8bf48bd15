"""What one side can see of a game, and the games that look the same to it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from ...components.cards import UNSEEN, Cards
from ...components.dice import Cup, Pool
from ...runtime.chance import roll_dice
from .knowledge import KNOWN
from .layout import ASIDE, TABLE, Spot, by_number, is_dealt
from .offers import Frame
from .plan import EVERYONE
from .state import Rows
from .workings import worked_again

if TYPE_CHECKING:
    from .run import Run


class View:
    """It reads its run as that stands, so it is good only until the run goes on."""

    def __init__(self, run: Run, side: str) -> None:
        self.side, self._run = side, run
        knowledge = run.state.knowledge
        assert knowledge or not run.state.layout.hides_cards, "this run does not remember who saw what"
        homes, state = run.state.seating.homes, run.state
        # In a game with no sides, the one player knows the piles that are face up.
        alone = (KNOWN if state.can_see(side, state.where[n]) else 1 for n in range(len(homes)))
        self._groups = knowledge.groups[side] if knowledge and side else list(alone)

    @property
    def values(self) -> dict[tuple[str, str], Any]:
        """The givens and counters, by owner and name. The table's owner is an empty string."""
        state = self._run.state
        return {
            (owner, name): self._masked(row[slot])
            for owner, row in state.rows.items()
            for slot, name in enumerate(state.layout.names_of(owner))
            if slot not in state.layout.piles_of(owner) and not self._is_hidden(owner, name)
        }

    @property
    def piles(self) -> dict[tuple[str, str], tuple[Cards, int]]:
        """By owner and name, the cards that the side knows to be in each pile, and the number of others."""
        state, found = self._run.state, {}
        for spot in state.seating.spots:
            held = state.rows[spot[0]][spot[1]]
            known = Cards(card for card in held if self._groups[card.number] == KNOWN)
            if held or spot != ASIDE:
                found[spot[0], state.layout.pile(spot).name] = known, len(held) - len(known)
        return found

    def summary(self) -> dict[str, dict[str, Any]]:
        """For a person at the table: under `Table` and each side's name, what there is to see."""
        shown: dict[str, dict[str, Any]] = {}
        for (owner, name), value in self.values.items():
            if (owner, name) != (TABLE, EVERYONE) and not (name == "team" and value == owner):
                shown.setdefault(owner or "Table", {})[name.replace("_", " ")] = value
        for (owner, name), (known, hidden) in self.piles.items():
            cards = (*known, f"{hidden} unseen") if hidden else known
            shown.setdefault(owner or "Table", {})[name.replace("_", " ")] = cards
        return shown

    def deal(self, random: Random) -> Run:
        """A copy of the run, with the cards, dice and secret choices that the side has not seen decided anew.

        Steps that were worked out from them are worked out again. So the copy depends only on `random` and on
        what the side knows.
        """
        run = self._run.copy()
        self._forget_secret_choices(run)
        swapped = self._deal_cards(run, random)
        state, layout = run.state, run.state.layout
        cups: dict[tuple[str, int], Any] = {}

        def dealt(owner: str, slot: int, value: Any) -> Any:
            if not self._is_hidden(owner, layout.names_of(owner)[slot]):
                return _with_cards(value, swapped) if swapped else value
            if (owner, id(value)) not in cups:
                cups[owner, id(value)] = _rolled_again(value, random)
            return cups[owner, id(value)]

        def dealt_rows(rows: Mapping[str, list[Any]]) -> Rows:
            return Rows({owner: [dealt(owner, *one) for one in enumerate(rows[owner])] for owner in rows})

        def dealt_frame(frame: Frame) -> Frame:
            return tuple(_with_cards(value, swapped) for value in frame) if swapped else frame

        for owner, row in state.rows.items():
            for slot, value in enumerate(row):
                if slot not in layout.piles_of(owner):
                    row[slot] = dealt(owner, slot, value)
        run.frame = dealt_frame(run.frame)
        if run.point and (workings := run.workings_at(run.point.hidden)):
            run.frame = worked_again(workings, run.frame, state, dealt_rows, dealt_frame)
        run.workings = {}
        if run.side != self.side and run.point and run.point.offer and not run.is_answered:
            run.options = run.point.offer.legal(state, run.frame)
        return run

    def _is_hidden(self, owner: str, name: str) -> bool:
        return owner not in (TABLE, self.side) and name in self._run.state.layout.plan.each_side.hidden

    def _masked(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return type(value)(map(self._masked, value))
        return UNSEEN if is_dealt(value) and self._groups[value.number] != KNOWN else value

    def _forget_secret_choices(self, run: Run) -> None:
        """Those who have already chosen will choose again, after the side that is choosing now."""
        if run.point is None or (secret := run.point.secret) is None:
            return
        frame = list(run.frame)
        queue, position, chosen = (frame[index] for index in secret)
        again = [side for side, *_ in chosen if side != self.side]
        frame[secret.queue], frame[secret.position] = (*again, *queue[position:]), 0
        frame[secret.chosen] = tuple(entry for entry in chosen if entry[0] == self.side)
        run.frame = tuple(frame)

    def _deal_cards(self, run: Run, random: Random) -> dict[int, Any]:
        """Returns, by the number of each card that was dealt again, the card that took its place."""
        state, groups = run.state, self._groups
        places: dict[int, list[Any]] = {}
        # A card that a step or a given refers to keeps a place that does not depend on which card it is.
        referred = {card.number: n for n, card in enumerate(reversed(list(self._referred_to(run))))}
        for spot in state.seating.spots:
            held = state.rows[spot[0]][spot[1]]
            if referred and not state.layout.pile(spot).is_ordered:
                held = sorted(held, key=lambda card: -referred.get(card.number, -1))
            for card in held:
                if groups[card.number] != KNOWN:
                    places.setdefault(groups[card.number], []).append(card)
        swapped: dict[int, Any] = {}
        for _, cards in sorted(places.items()):
            fresh = sorted(cards, key=by_number)
            random.shuffle(fresh)
            swapped |= zip(map(by_number, cards), fresh, strict=True)
        spots: set[Spot] = {state.where[number] for number in swapped}
        for owner, slot in spots:
            held = [swapped.get(card.number, card) for card in state.rows[owner][slot]]
            is_ordered = state.layout.pile((owner, slot)).is_ordered
            state.rows[owner][slot] = Cards(held if is_ordered else sorted(held, key=by_number))
            for card in held:
                state.where[card.number] = owner, slot
        if state.knowledge and self._run.state.knowledge:
            for side, known in self._run.state.knowledge.groups.items():
                for number, card in swapped.items():
                    state.knowledge.groups[side][card.number] = known[number]
        return swapped

    def _referred_to(self, run: Run) -> Iterator[Any]:
        layout = run.state.layout
        rows = run.state.rows.items()
        values = [
            v for owner, row in rows for slot, v in enumerate(row) if slot not in layout.piles_of(owner)
        ]
        for value in (*run.frame, *values):
            yield from filter(is_dealt, value if isinstance(value, tuple) else (value,))


def _with_cards(value: Any, swapped: dict[int, Any]) -> Any:
    if isinstance(value, tuple):
        return type(value)([_with_cards(item, swapped) for item in value]) if value else value
    return swapped.get(value.number, value) if is_dealt(value) else value


def _rolled_again(dice: Any, random: Random) -> Any:
    return (
        Cup(dice.die, roll_dice(random.random, dice.die, dice.size).rolls) if isinstance(dice, Pool) else dice
    )
