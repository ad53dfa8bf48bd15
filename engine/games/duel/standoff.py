"""Everything before the first shot: the face-off, the board, and reaching for the gun."""

from __future__ import annotations

from ... import (
    NOBODY,
    SHAPES,
    TIES_IN_A_ROW,
    UNSEEN,
    Cards,
    Hand,
    RuleError,
    missing,
    read_number,
    read_text,
    read_word,
)
from .duelists import INTIMIDATION, PACES, TAUNT, Duelist
from .state import DuelState
from .traits import roll, roll_again


def deal_holes(duel: DuelState) -> None:
    """Deals hole cards to each duelist who has none yet."""
    scene, waiting = duel.scene, [who for who in duel.duelists if who.name not in duel.holes]
    if waiting and not _can_spare(duel, sum(who.hole_cards for who in waiting)):
        raise duel.book.refusal("too few cards", at=scene.given.written)
    for who in waiting:
        hole = duel.deal(who, who.hole_cards)
        scene.say("dealt", who.name, count=len(hole))
        if UNSEEN not in hole:
            scene.show(hole, who.name)


def _can_spare(duel: DuelState, count: int) -> bool:
    unnamed = sum(hole.count(UNSEEN) for hole in duel.holes.values())
    return len(duel.pile) - unnamed - count >= duel.settings.board_cards - len(duel.board)


def face_off(duel: DuelState) -> None:
    scene, settings = duel.scene, duel.settings
    deal_holes(duel)
    skills = {who: _choose_skill(duel, who) for who in duel.duelists}
    lowest = _lowest_rollers(duel, skills)
    ties = 0
    while len(lowest) > 1:
        if (ties := ties + 1) > TIES_IN_A_ROW:
            raise RuleError(f"the face-off passes the limit of {TIES_IN_A_ROW:,} ties in a row")
        scene.say("tie")
        if _can_spare(duel, settings.tie_cards * len(lowest)):
            for who in lowest:
                scene.say("dealt more", who.name, count=len(duel.deal(who, settings.tie_cards)))
        if not settings.ties_roll_again:
            _draw_lots(duel, lowest)
            return
        scene.say("roll again")
        lowest = _lowest_rollers(duel, {who: skills[who] for who in lowest})
    _flinch(duel, lowest[0])


def _choose_skill(duel: DuelState, who: Duelist) -> str:
    skill = duel.pick(who, "uses", (TAUNT, INTIMIDATION), who.best_of(TAUNT, INTIMIDATION))
    duel.scene.note("skill", skill, who.name)
    duel.scene.say("uses", who.name, skill=skill)
    return skill


def _lowest_rollers(duel: DuelState, skills: dict[Duelist, str]) -> list[Duelist]:
    """Everyone rolls. Whoever is lowest may then pay to roll again, until nobody does."""
    results = {who: roll(duel, who, skill, "face_off") for who, skill in skills.items()}
    while True:
        least = min(result.total for result in results.values())
        lowest = [who for who, result in results.items() if result.total == least]
        payer = next((who for who in lowest if duel.spends_benny(who, "rerolls face off", 1)), None)
        if payer is None:
            return lowest
        results[payer] = roll_again(duel, payer, skills[payer], "face_off", results[payer], 0)


def _flinch(duel: DuelState, who: Duelist) -> None:
    who.has_flinched = True
    duel.goes_first(who)
    duel.scene.note("flinched", who.name)
    duel.scene.say("flinches", who.name)


def _draw_lots(duel: DuelState, tied: list[Duelist]) -> None:
    by_name = {str(who.name): who for who in tied}
    duel.scene.note("flinched", NOBODY)
    duel.scene.say("nobody flinches")
    (name,) = duel.scene.draw("lot", list(by_name), 1)
    duel.goes_first(by_name[name])
    duel.scene.say("first by lot", by_name[name].name)


def recall_face_off(duel: DuelState) -> None:
    """For an example that starts after the face-off, and only says who `flinched`."""
    stated = duel.scene.given.get("flinched")
    if stated is not None and not any(who.has_flinched for who in duel.duelists):
        by_name = {str(who.name): who for who in duel.duelists}
        _flinch(duel, by_name[read_word(stated, by_name, "duelist")])


def deal_board(duel: DuelState) -> None:
    scene, settings = duel.scene, duel.settings
    deal_holes(duel)
    pinned = {who: _pinned_call(duel, who) for who in duel.duelists}
    caller = None
    while caller is None and len(duel.board) < settings.board_cards:
        cards = Cards(scene.draw("board", duel.pile, 1 if duel.board else settings.opening_cards))
        duel.board = Cards(duel.board + cards)
        scene.note("board", duel.board)
        scene.note("turned", cards)
        scene.say("turns up", cards=cards)
        if len(duel.board) < settings.board_cards:
            caller = next((who for who in duel.duelists if _calls(duel, who, pinned[who])), None)
    if scene.narrated:
        scene.show(duel.board, caption=str(duel.book.sentence("board caption")))
    scene.note("caller", caller.name if caller else NOBODY)
    for side in ("", *(who.name for who in duel.duelists)):
        scene.note("called_at", len(duel.board), side)
    scene.say("calls" if caller else "last card", caller.name if caller else "")


def _pinned_call(duel: DuelState, who: Duelist) -> int | None:
    """`calls at: 4` settles beforehand when a duelist will shout."""
    entry, settings = duel.scene.given.get("calls at", who.name), duel.settings
    if entry is None:
        return None
    if not settings.opening_cards <= (card := read_number(entry)) <= settings.board_cards:
        raise duel.book.refusal(
            "bad call", who.name, entry, least=settings.opening_cards, most=settings.board_cards
        )
    return card


def _calls(duel: DuelState, who: Duelist, pinned: int | None) -> bool:
    return duel.agrees(who, "calls", default=False) if pinned is None else pinned == len(duel.board)


def reach(duel: DuelState) -> None:
    """Everyone declares a target and speed or accuracy, and then everyone shows a hand."""
    for who in duel.duelists:
        who.target = duel.aim(who)
        who.pace = duel.pick(who, "pace", PACES)
        duel.scene.note("pace", who.pace, who.name)
        duel.scene.say("declares", who.name, pace=who.pace)
    for who in duel.duelists:
        who.hand = _hand(duel, who) if duel.board else _stated_hand(duel, who)
        if who.hand is not None:
            duel.scene.note("hand", who.hand, who.name)
            duel.scene.say("shows", who.name, hand=who.hand)


def _hand(duel: DuelState, who: Duelist) -> Hand:
    ladder, settings, hole = duel.book.ladder, duel.settings, duel.holes.get(who.name)
    if hole is None or UNSEEN in hole:
        raise missing("hole", who.name, duel.scene.given.written)
    if settings.must_use_hole:
        return ladder.best_using(min(settings.hole_cards, SHAPES["Straight"].size), hole, duel.board)
    return ladder.best(hole + duel.board)


def _stated_hand(duel: DuelState, who: Duelist) -> Hand | None:
    """An example that deals no cards may name each `hand`, or leave hands out of it."""
    stated, ladder = duel.scene.given.get("hand", who.name), duel.book.ladder
    return None if stated is None else Hand(ladder, ladder.rung(read_text(stated)))
