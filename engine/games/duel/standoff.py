"""Everything before the first shot: the face-off, the board, and reaching for the gun."""

from __future__ import annotations

from ...components.cards import UNSEEN, Cards
from ...components.poker import Hand
from ...components.poker.shapes import HAND_SIZE
from ...runtime.given import missing
from ...runtime.trace import NOBODY
from ...source.entries import read_number, read_text, read_word
from ...source.errors import RuleError
from ...source.limits import TIES_IN_A_ROW
from .duelists import INTIMIDATION, PACES, TAUNT, Duelist
from .street import Street
from .traits import roll, roll_again


def deal_holes(street: Street) -> None:
    """To whoever has none yet."""
    scene, waiting = street.scene, [who for who in street.duelists if who.name not in street.holes]
    if waiting and not _can_spare(street, sum(who.hole_cards for who in waiting)):
        raise street.book.refusal("too few cards", at=scene.given.written)
    for who in waiting:
        hole = street.deal(who, who.hole_cards)
        scene.say("dealt", who.name, count=len(hole))
        if UNSEEN not in hole:
            scene.show(hole, who.name)


def _can_spare(street: Street, count: int) -> bool:
    unnamed = sum(hole.count(UNSEEN) for hole in street.holes.values())
    return len(street.pile) - unnamed - count >= street.code.board_cards - len(street.board)


def face_off(street: Street) -> None:
    scene, code = street.scene, street.code
    deal_holes(street)
    skills = {who: _choose_skill(street, who) for who in street.duelists}
    lowest = _lowest_rollers(street, skills)
    ties = 0
    while len(lowest) > 1:
        if (ties := ties + 1) > TIES_IN_A_ROW:
            raise RuleError(f"the face-off passes the limit of {TIES_IN_A_ROW:,} ties in a row")
        scene.say("tie")
        if _can_spare(street, code.tie_cards * len(lowest)):
            for who in lowest:
                scene.say("dealt more", who.name, count=len(street.deal(who, code.tie_cards)))
        if not code.ties_roll_again:
            _draw_lots(street, lowest)
            return
        scene.say("roll again")
        lowest = _lowest_rollers(street, {who: skills[who] for who in lowest})
    _flinch(street, lowest[0])


def _choose_skill(street: Street, who: Duelist) -> str:
    skill = street.pick(who, "uses", (TAUNT, INTIMIDATION), who.best_of(TAUNT, INTIMIDATION))
    street.scene.note("skill", skill, who.name)
    street.scene.say("uses", who.name, skill=skill)
    return skill


def _lowest_rollers(street: Street, skills: dict[Duelist, str]) -> list[Duelist]:
    """Everyone rolls. Whoever is lowest may then pay to roll again, until nobody does."""
    results = {who: roll(street, who, skill, "face_off") for who, skill in skills.items()}
    while True:
        least = min(result.total for result in results.values())
        lowest = [who for who, result in results.items() if result.total == least]
        payer = next((who for who in lowest if street.spends_benny(who, "rerolls face off", 1)), None)
        if payer is None:
            return lowest
        results[payer] = roll_again(street, payer, skills[payer], "face_off", results[payer], 0)


def _flinch(street: Street, who: Duelist) -> None:
    who.has_flinched = True
    street.goes_first(who)
    street.scene.note("flinched", who.name)
    street.scene.say("flinches", who.name)


def _draw_lots(street: Street, tied: list[Duelist]) -> None:
    by_name = {str(who.name): who for who in tied}
    street.scene.note("flinched", NOBODY)
    street.scene.say("nobody flinches")
    (name,) = street.scene.draw("lot", list(by_name), 1)
    street.goes_first(by_name[name])
    street.scene.say("first by lot", by_name[name].name)


def recall_face_off(street: Street) -> None:
    """For an example that starts after the face-off, and only says who `flinched`."""
    stated = street.scene.given.get("flinched")
    if stated is not None and not any(who.has_flinched for who in street.duelists):
        by_name = {str(who.name): who for who in street.duelists}
        _flinch(street, by_name[read_word(stated, by_name, "duelist")])


def deal_board(street: Street) -> None:
    scene, code = street.scene, street.code
    deal_holes(street)
    pinned = {who: _pinned_call(street, who) for who in street.duelists}
    caller = None
    while caller is None and len(street.board) < code.board_cards:
        cards = Cards(scene.draw("board", street.pile, 1 if street.board else code.opening_cards))
        street.board = Cards(street.board + cards)
        scene.note("board", street.board)
        scene.note("turned", cards)
        scene.say("turns up", cards=cards)
        if len(street.board) < code.board_cards:
            caller = next((who for who in street.duelists if _calls(street, who, pinned[who])), None)
    scene.show(street.board, caption=str(street.book.sentence("board caption")))
    scene.note("caller", caller.name if caller else NOBODY)
    for side in ("", *(who.name for who in street.duelists)):
        scene.note("called_at", len(street.board), side)
    scene.say("calls" if caller else "last card", caller.name if caller else "")


def _pinned_call(street: Street, who: Duelist) -> int | None:
    """`calls at: 4` settles beforehand when a duelist will shout."""
    entry, code = street.scene.given.get("calls at", who.name), street.code
    if entry is None:
        return None
    if not code.opening_cards <= (card := read_number(entry)) <= code.board_cards:
        raise street.book.refusal(
            "bad call", who.name, entry, least=code.opening_cards, most=code.board_cards
        )
    return card


def _calls(street: Street, who: Duelist, pinned: int | None) -> bool:
    return street.agrees(who, "calls", default=False) if pinned is None else pinned == len(street.board)


def reach(street: Street) -> None:
    """Everyone declares before anyone shows."""
    for who in street.duelists:
        who.target = street.aim(who)
        who.pace = street.pick(who, "pace", PACES)
        street.scene.note("pace", who.pace, who.name)
        street.scene.say("declares", who.name, pace=who.pace)
    for who in street.duelists:
        who.hand = _hand(street, who) if street.board else _stated_hand(street, who)
        if who.hand is not None:
            street.scene.note("hand", who.hand, who.name)
            street.scene.say("shows", who.name, hand=who.hand)


def _hand(street: Street, who: Duelist) -> Hand:
    ladder, code, hole = street.book.ladder, street.code, street.holes.get(who.name)
    if hole is None or UNSEEN in hole:
        raise missing("hole", who.name, street.scene.given.written)
    if code.must_use_hole:
        return ladder.best_using(min(code.hole_cards, HAND_SIZE), hole, street.board)
    return ladder.best(hole + street.board)


def _stated_hand(street: Street, who: Duelist) -> Hand | None:
    """An example that deals no cards may name each `hand`, or leave hands out of it."""
    stated, ladder = street.scene.given.get("hand", who.name), street.book.ladder
    return None if stated is None else Hand(ladder, ladder.rung(read_text(stated)))
