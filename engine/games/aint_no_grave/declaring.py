"""A player's place in the order: where they move, what they do, and to whom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from ...components.cards import UNSEEN, Cards
from ...components.poker import SHAPES
from ...runtime.trace import NOBODY
from ...source.entries import Entry, read_text, read_word
from ...source.normalise import folded
from . import effects as fx
from .fight import Fight
from .fighters import Fighter
from .street import Act, View
from .techniques import Deed

GUN = "gun"
"""What a sure hit may call instead of a body part."""


def declare(fight: Fight, who: Fighter, cards: Cards, *, interrupting: bool = False) -> Act:
    offer_to_let_go(fight, who)
    act = Act(who, cards, who.zone, _uses(fight, who, cards, interrupting))
    view, free = fight.view(who, act), fight.terms.free_move
    act.zone = _choose_zone(fight, "moves", view, act, free)
    act.deed = deed = _choose_deed(fight, view, act)
    if deed.hand:
        _show_technique(fight, act, deed)
    if fx.DEMAND in deed.effects:
        act.targets = fight.street.cornered(who, act.zone)
    elif deed.is_attack:
        _choose_targets(fight, view, act)
    if fx.SHOOT in deed.effects and (fx.CALLED_SHOT in deed.effects or fx.SURE_HIT in deed.effects):
        parts = (*fight.terms.parts, GUN) if fx.SURE_HIT in deed.effects else fight.terms.parts
        act.called = fight.ask("calls", view, parts, partial(read_word, choices=parts, what="body part"))
        fight.say("calls", who, part=act.called)
    left = free + deed.effects.get(fx.EXTRA_ZONES, 0) - fight.street.map.steps[who.zone][act.zone]
    act.ends_in = _choose_zone(fight, "then moves", view, act, left)
    return act


def offer_to_let_go(fight: Fight, who: Fighter) -> None:
    if (held := who.holds) and fight.ask_whether("lets go", fight.view(who)):
        who.let_go()
        fight.note_holds(who)
        fight.say("lets go", who, target=held)


def still_stands(fight: Fight, act: Act) -> bool:
    """After somebody has cut in: drops what is no longer legal, and says whether the deed is left."""
    who, street = act.who, fight.street
    if not who.is_fighting or act.deed is None:
        fight.say("loses the action", who)
        return False
    if (act.zone, act.ends_in) != (who.zone, who.zone):
        if street.why_not_move(act, len(fight.dealer.hands[who])):
            act.zone = act.ends_in = who.zone
        else:
            _pay_to_move(fight, act)
    if fx.DEMAND in act.effects:
        act.targets = street.cornered(who, act.zone)
    else:
        act.targets = [t for t in act.targets if not street.why_not_target(who, act.zone, act.effects, t)]
    if street.why_not_deed(who, act.zone, act.deed) or (act.deed.is_attack and not act.targets):
        fight.say("loses the action", who)
        return False
    return True


def _choose_zone(fight: Fight, name: str, view: View, act: Act, reach: int) -> str:
    ground, start = fight.street.map, act.zone
    stuck, steps = fight.street.why_not_move(act, len(view.hand)), ground.steps[start]

    def why_not(zone: str) -> str | None:
        if zone == start:
            return None
        return stuck or (None if zone in steps and steps[zone] <= reach else "too far")

    zone = fight.ask(name, view, steps, ground.zone, why_not, start)
    if zone != start:
        _pay_to_move(fight, act)
    return zone


def _pay_to_move(fight: Fight, act: Act) -> None:
    who, cost = act.who, fight.terms.hobbled_cost
    if act.has_paid_to_move or not cost or not fight.street.is_hobbled(who):
        return
    view = fight.view(who, act)
    ways = [Cards(cards) for cards in dict.fromkeys(combinations(view.hand, cost))]
    unnamed = ways[-1] if ways[-1][0] is UNSEEN else None
    cards = fight.ask_for_cards(
        "discards", view, ways, lambda cards: None if len(cards) == cost else "wrong discard", unnamed
    )
    act.has_paid_to_move = True
    fight.say("limps", who, cards=cards)


def _uses(fight: Fight, who: Fighter, cards: Cards, interrupting: bool) -> list[Deed]:
    actions = fight.terms.actions
    made = [deed for one in who.techniques.made_by(cards, fight.dealer.river) for deed in one.deeds]
    if interrupting:
        # An interrupt that turns out to have no legal use can still be thrown away.
        return [*(deed for deed in made if fx.INTERRUPT in deed.effects), *actions.miscellaneous]
    return [*actions.of(cards), *made]


def _choose_deed(fight: Fight, view: View, act: Act) -> Deed:
    who, actions, offered = act.who, fight.terms.actions, act.offered

    def why_not(deed: Deed) -> str | None:
        if deed not in offered:
            return "cards do not make it" if deed.hand else "wrong suit"
        return fight.street.why_not_deed(who, act.zone, deed)

    def read(written: Entry) -> Deed:
        every = [*offered, *actions.all, *(deed for one in who.techniques.all for deed in one.deeds)]
        named = _deeds_named(written, every)
        return next((deed for deed in named if not why_not(deed)), named[0])

    default = None if fight.scene.players else _plain_meaning(offered, actions.miscellaneous, act.cards)
    return fight.ask("does", view, offered, read, why_not, default)


def _deeds_named(written: Entry, deeds: Sequence[Deed]) -> list[Deed]:
    """By its way, by its action or technique, or by both: `Trick Shot: bank shot`."""
    names = dict.fromkeys(name for deed in deeds for name in (deed.way, deed.action, str(deed)))
    name = folded(read_word(read_text(written), names, "action"))
    return [deed for deed in deeds if name in map(folded, (deed.way, deed.action, str(deed)))]


def _plain_meaning(offered: Sequence[Deed], miscellaneous: Sequence[Deed], cards: Cards) -> Deed | None:
    """Unless an example says, one card means its suit's action, and several mean their best hand."""
    made = {deed.hand for deed in offered}
    hand = next((hand for hand in reversed(SHAPES) if hand in made), "") if len(cards) > 1 else ""
    meant = [deed for deed in offered if deed.hand == hand and deed not in miscellaneous]
    return meant[0] if len(meant) == 1 else None


def _show_technique(fight: Fight, act: Act, deed: Deed) -> None:
    who, scene = act.who, fight.scene
    fight.tallies["played", deed.action] += 1
    if scene.narrated:
        cards = who.techniques.completed(deed.hand, act.cards, fight.dealer.river)
        scene.note("technique", deed.action, who.name)
        scene.note("poker_hand", deed.hand, who.name)
        fight.say("makes a hand", who, cards=cards, hand=deed.hand)
        fight.say("uses a technique", who, technique=deed.action)


def _choose_targets(fight: Fight, view: View, act: Act) -> None:
    """One at a time, until the player says `nobody`."""
    who, street = act.who, fight.street
    by_name = {other.name: other for other in fight.fighters}
    names = [*by_name, NOBODY]
    cost = fight.terms.shot_cost if fx.SHOOT in act.effects else 0

    def why_not(name: str) -> str | None:
        if name not in by_name:
            return None if act.targets else "needs a target"
        if by_name[name] in act.targets:
            return "once each"
        if cost * (len(act.targets) + 1) > who.ammo:
            return "too little ammo"
        return street.why_not_target(who, act.zone, act.effects, by_name[name])

    read = partial(read_word, choices=names, what="character")
    enemies = street.enemies(who)
    default: str | None = enemies[0].name if len(enemies) == 1 else None
    while (name := fight.ask("at", view, names, read, why_not, default)) in by_name:
        act.targets.append(by_name[name])
        if fx.EVERY_TARGET not in act.effects:
            return
        default = NOBODY
