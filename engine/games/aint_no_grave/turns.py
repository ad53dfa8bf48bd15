"""Plays rounds and turns: dealing, turning up the River, choosing cards, the order, and interrupts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ... import UNSEEN, Cards, Side, deal_named
from .declaring import declare, is_still_legal, offer_to_let_go
from .fight import NO_CARDS, Fight
from .fighters import Fighter
from .piles import alone
from .resolving import resolve
from .situation import Declaration
from .techniques import Technique


def start_round(
    fight: Fight,
    hand_sizes: Mapping[Fighter, int] | None = None,
    promised: Mapping[Fighter, Sequence[str]] | None = None,
) -> None:
    scene = fight.scene
    fight.piles.gather()
    dealer = fight.dealt_last = _next_dealer(fight)
    fight.round += 1
    scene.note("round", fight.round)
    scene.note("deck", len(fight.piles.deck))
    scene.note("dealer", Side(dealer.name))
    fight.say("deals", dealer, round=fight.round)
    for who, cards in (promised or {}).items():
        fight.piles.hands[who] += [deal_named(fight.piles.deck, words) for words in cards]
    for who in fight.fighters:
        if who.is_fighting:
            deal_in(fight, who, (hand_sizes or {}).get(who, fight.settings.hand_size))


def _next_dealer(fight: Fight) -> Fighter:
    """Characters sit counterclockwise in the order in which they are given."""
    seats = fight.fighters
    start = seats.index(fight.dealt_last) + 1 if fight.dealt_last else 0
    return next((who for who in seats[start:] + seats[:start] if who.is_fighting), seats[0])


def deal_in(fight: Fight, who: Fighter, hand_size: int) -> None:
    if not who.is_minor:
        fight.piles.deal(who, hand_size - len(fight.piles.hands[who]))
    fight.note_hand(who)


def flip(fight: Fight) -> None:
    card, river = fight.piles.flip(), fight.piles.river
    fight.scene.note("turn", len(river))
    fight.scene.note("river", Cards(river))
    fight.say("river", card=card)


def play_turn(fight: Fight, players: Sequence[Fighter]) -> None:
    fight.is_mid_turn = True
    if fight.scene.narrated and (river := Cards(c for c in fight.piles.river if c is not UNSEEN)):
        fight.scene.show(river, caption=str(fight.scene.book.sentence("the river")))
    for who in players:
        if cards := _commit(fight, who):
            fight.face_down[who] = cards
    is_contested = not fight.situation.is_decided
    for tied in _order(fight):
        if is_contested and fight.situation.is_decided:
            break
        _act_together(fight, tied)
    fight.face_down.clear()
    fight.piles.clear_table()
    fight.is_mid_turn = False


def take_back(fight: Fight) -> None:
    """After a refused move, whoever has not acted picks their cards up again."""
    for who, cards in fight.face_down.items():
        for card in cards:
            fight.piles.on_table.remove(card)
        fight.piles.hands[who][:0] = cards
    fight.face_down.clear()


def _commit(fight: Fight, who: Fighter) -> Cards:
    hand, river = fight.piles.hands[who], fight.piles.river
    fight.tallies["turns", ""] += 1
    if not hand and not _draw_to_play(fight, who):
        return NO_CARDS
    techniques, is_all_seen = who.techniques, UNSEEN not in hand
    offers = {} if who.is_minor else techniques.offers(hand, river)
    if offers:
        for name in {technique.name for made in offers.values() for technique in made}:
            fight.tallies["could_play", name] += 1

    if len(hand) == 1 and fight.scene.players and fight.scene.skip_choice("plays", who.name, hand[0].name):
        cards = alone(hand[0])
        fight.lay_down(who, cards)
        fight.made[who] = offers.get(cards, ())
        return cards

    def why_not(cards: Cards) -> str | None:
        if len(cards) == 1 or cards in offers:
            return None
        return "must play" if not cards else None if techniques.made_by(cards, river) else "no hand"

    plays = dict.fromkeys([*map(alone, hand), *offers])
    cards = fight.ask_for_cards("plays", fight.view(who, offers=offers), plays, why_not)
    is_listed = who.is_minor or (is_all_seen and cards in plays)
    fight.made[who] = offers.get(cards, ()) if is_listed else techniques.made_by(cards, river)
    return cards


def _draw_to_play(fight: Fight, who: Fighter) -> bool:
    """For an empty hand. Says whether there is now a card to play."""
    if who.is_minor:
        return bool(fight.piles.deal(who, 1))
    fight.tallies["empty_hands", ""] += 1
    drawn = fight.piles.deal(who, fight.settings.empty_draw) if fight.settings.draws_when_empty else 0
    fight.note_hand(who)
    fight.say("draws" if drawn else "passes", who, count=drawn)
    if not drawn:
        offer_to_let_go(fight, fight.view(who))
    return bool(drawn)


def _order(fight: Fight) -> list[list[Fighter]]:
    """Turns the cards up. Those who tie share a place."""
    pick, value = min if fight.settings.lowest_card_leads else max, fight.value
    by_initiative: dict[int, list[Fighter]] = {}
    for who, cards in fight.face_down.items():
        initiative = value(cards[0]) if len(cards) == 1 else pick(map(value, cards))
        by_initiative.setdefault(initiative, []).append(who)
    places = []
    for initiative in sorted(by_initiative, reverse=True):
        places.append(by_initiative[initiative])
        for who in places[-1]:
            _reveal(fight, who, fight.face_down[who])
            fight.scene.note("initiative", initiative, who.name)
    if len(fight.face_down) > 1 and fight.scene.narrated:
        fight.scene.note("order", tuple(Side(who.name) for tied in places for who in tied))
        if len(places[0]) == 1:
            fight.say("goes first", places[0][0])
    return places


def _reveal(fight: Fight, who: Fighter, cards: Cards) -> None:
    fight.scene.note("plays", cards, who.name)
    if fight.scene.narrated:
        fight.scene.show(cards, who.name)
        fight.say("plays", who, cards=cards)


def _act_together(fight: Fight, tied: list[Fighter]) -> None:
    """Everyone who shares a place declares, and then it all happens."""
    if len(tied) > 1 and len(tied := [who for who in tied if who in fight.face_down]) > 1:
        fight.say("tie", sides=tuple(Side(who.name) for who in tied))
        # Whoever can interrupt declares last, so that there is something to interrupt.
        tied.sort(key=lambda who: _any_interrupts(fight.made[who]))
    acts: list[Declaration] = []
    for who in tied:
        if who not in fight.face_down:
            continue
        if not who.is_fighting:
            del fight.face_down[who]
            fight.say("loses the action", who)
            continue
        acts.append(declare(fight, who, fight.face_down[who], fight.made[who]))
        del fight.face_down[who]
        if _interruptions(fight, acts[-1]):
            acts = [act for act in acts if is_still_legal(fight, act)]
    resolve(fight, acts)


def _interruptions(fight: Fight, act: Declaration) -> bool:
    """Lets the others interrupt a declared action, and says whether anyone did."""
    from_hand = fight.settings.interrupts_from_hand
    if not from_hand and not any(map(fight.made.get, fight.face_down)):
        return False
    cut_in = _from_the_hand if from_hand else _as_laid_down
    was_interrupted = False
    for who in fight.fighters:
        could_cut_in = not who.is_minor if from_hand else who in fight.face_down and fight.made[who]
        if not could_cut_in or who is act.who or not who.is_fighting or not act.who.is_fighting:
            continue
        if cards := cut_in(fight, who, act):
            was_interrupted = True
            fight.say("interrupts", who, target=act.who)
            made = who.techniques.made_by(cards, fight.piles.river)
            own = declare(fight, who, cards, made, interrupting=True)
            if not _interruptions(fight, own) or is_still_legal(fight, own):
                resolve(fight, [own])
    return was_interrupted


def _as_laid_down(fight: Fight, who: Fighter, act: Declaration) -> Cards:
    if _any_interrupts(fight.made[who]) and fight.ask_whether("interrupts", fight.view(who, act)):
        return fight.face_down.pop(who)
    return NO_CARDS


def _from_the_hand(fight: Fight, who: Fighter, act: Declaration) -> Cards:
    offers = who.techniques.offers(fight.piles.hands[who], fight.piles.river)
    plays = [NO_CARDS, *(cards for cards, made in offers.items() if _any_interrupts(made))]

    def why_not(cards: Cards) -> str | None:
        return "cannot interrupt" if cards and not _can_interrupt(fight, who, cards) else None

    cards = fight.ask_for_cards("interrupts", fight.view(who, act, offers=offers), plays, why_not, NO_CARDS)
    if cards:
        _reveal(fight, who, cards)
    return cards


def _can_interrupt(fight: Fight, who: Fighter, cards: Cards) -> bool:
    techniques, river = who.techniques, fight.piles.river
    return any(techniques.completed(hand, cards, river) for hand in techniques.interrupting)


def _any_interrupts(techniques: Sequence[Technique]) -> bool:
    return any(technique.interrupts for technique in techniques)
