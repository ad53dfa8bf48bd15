"""Asks a player, at their place in the order, where they move, what they do and to whom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from ... import NOBODY, SHAPES, UNSEEN, Cards, Entry, folded, read_text, read_word
from . import effects as fx
from .fight import Fight
from .fighters import Fighter
from .situation import Declaration, FighterView
from .techniques import Technique, Use

GUN = "gun"
"""What a sure hit may call instead of a body part."""


def declare(
    fight: Fight, who: Fighter, cards: Cards, made: Sequence[Technique], *, interrupting: bool = False
) -> Declaration:
    """`made` are the techniques that the cards could be used for."""
    act = Declaration(who, cards, who.zone, _possible_uses(fight, cards, made, interrupting))
    view, free = fight.view(who, act), fight.settings.free_move
    if who.holds:
        offer_to_let_go(fight, view)
    act.zone = _choose_zone(fight, "moves", view, act, free)
    act.use = use = _choose_use(fight, view, act)
    act.effects = use.effects
    if use.hand:
        _show_technique(fight, act, use)
    if fx.DEMAND in use.effects:
        act.targets = fight.situation.cornered(who, act.zone)
    elif use.is_attack:
        _choose_targets(fight, view, act)
    if fx.SHOOT in use.effects and (fx.CALLED_SHOT in use.effects or fx.SURE_HIT in use.effects):
        parts = (*fight.settings.parts, GUN) if fx.SURE_HIT in use.effects else fight.settings.parts
        act.called = fight.ask("calls", view, parts, partial(read_word, choices=parts, what="body part"))
        fight.say("calls", who, part=act.called)
    left = free + use.effects.get(fx.EXTRA_ZONES, 0) - fight.situation.map.steps[who.zone][act.zone]
    act.ends_in = _choose_zone(fight, "then moves", view, act, left)
    return act


def offer_to_let_go(fight: Fight, view: FighterView) -> None:
    who = view.me
    if (held := who.holds) and fight.ask_whether("lets go", view):
        who.let_go()
        fight.note_holds(who)
        fight.say("lets go", who, target=held)


def is_still_legal(fight: Fight, act: Declaration) -> bool:
    """After an interrupt, removes illegal moves and targets, and says whether the action can go ahead."""
    who, situation = act.who, fight.situation
    if not who.is_fighting or act.use is None:
        fight.say("loses the action", who)
        return False
    if (act.zone, act.ends_in) != (who.zone, who.zone):
        if situation.why_not_move(act, len(fight.piles.hands[who])):
            act.zone = act.ends_in = who.zone
        else:
            _pay_to_move(fight, act)
    if fx.DEMAND in act.effects:
        act.targets = situation.cornered(who, act.zone)
    else:
        act.targets = [t for t in act.targets if not situation.why_not_target(who, act.zone, act.effects, t)]
    if situation.why_not_use(who, act.zone, act.use) or (act.use.is_attack and not act.targets):
        fight.say("loses the action", who)
        return False
    return True


def _choose_zone(fight: Fight, name: str, view: FighterView, act: Declaration, reach: int) -> str:
    zone_map, start = fight.situation.map, act.zone
    stuck = fight.situation.why_not_move(act, len(view.hand))
    if (stuck or not reach) and fight.scene.skip_choice(name, act.who.name, start):
        return start
    steps = zone_map.steps[start]

    def why_not(zone: str) -> str | None:
        if zone == start:
            return None
        return stuck or (None if zone in steps and steps[zone] <= reach else "too far")

    zone = fight.ask(name, view, steps, zone_map.zone, why_not, start)
    if zone != start:
        _pay_to_move(fight, act)
    return zone


def _pay_to_move(fight: Fight, act: Declaration) -> None:
    who, cost = act.who, fight.settings.hobbled_cost
    if act.has_paid_to_move or not cost or not who.is_hobbled:
        return
    view = fight.view(who, act)
    ways = [Cards(cards) for cards in dict.fromkeys(combinations(view.hand, cost))]
    unnamed = ways[-1] if ways[-1][0] is UNSEEN else None
    cards = fight.ask_for_cards(
        "discards", view, ways, lambda cards: None if len(cards) == cost else "wrong discard", unnamed
    )
    act.has_paid_to_move = True
    fight.say("limps", who, cards=cards)


def _possible_uses(
    fight: Fight, cards: Cards, techniques: Sequence[Technique], interrupting: bool
) -> Sequence[Use]:
    actions = fight.settings.actions
    if not techniques:
        return actions.of(cards)
    made = [use for one in techniques for use in one.uses]
    if interrupting:
        # An interrupt that turns out to have no legal use can still be thrown away.
        return [*(use for use in made if fx.INTERRUPT in use.effects), *actions.miscellaneous]
    return [*actions.of(cards), *made]


def _choose_use(fight: Fight, view: FighterView, act: Declaration) -> Use:
    who, actions, offered = act.who, fight.settings.actions, act.offered

    def why_not(use: Use) -> str | None:
        if use not in offered:
            return "cards do not make it" if use.hand else "wrong suit"
        return fight.situation.why_not_use(who, act.zone, use)

    def read(written: Entry) -> Use:
        every = [*offered, *actions.all, *(use for one in who.techniques.all for use in one.uses)]
        named = _uses_named(written, every)
        return next((use for use in named if not why_not(use)), named[0])

    default = None if fight.scene.players else _default_use(offered, actions.miscellaneous, act.cards)
    return fight.ask("does", view, offered, read, why_not, default)


def _uses_named(written: Entry, uses: Sequence[Use]) -> list[Use]:
    """By its way, by its action or technique, or by both: `Trick Shot: bank shot`."""
    names = dict.fromkeys(name for use in uses for name in (use.way, use.action, str(use)))
    name = folded(read_word(read_text(written), names, "action"))
    return [use for use in uses if name in map(folded, (use.way, use.action, str(use)))]


def _default_use(offered: Sequence[Use], miscellaneous: Sequence[Use], cards: Cards) -> Use | None:
    """Unless an example says, one card means its suit's action, and several mean their best hand."""
    made = {use.hand for use in offered}
    hand = next((hand for hand in reversed(SHAPES) if hand in made), "") if len(cards) > 1 else ""
    meant = [use for use in offered if use.hand == hand and use not in miscellaneous]
    return meant[0] if len(meant) == 1 else None


def _show_technique(fight: Fight, act: Declaration, use: Use) -> None:
    who, scene = act.who, fight.scene
    fight.tallies["played", use.action] += 1
    if scene.narrated:
        cards = who.techniques.completed(use.hand, act.cards, fight.piles.river)
        scene.note("technique", use.action, who.name)
        scene.note("poker_hand", use.hand, who.name)
        fight.say("makes a hand", who, cards=cards, hand=use.hand)
        fight.say("uses a technique", who, technique=use.action)


def _choose_targets(fight: Fight, view: FighterView, act: Declaration) -> None:
    """Asks for one target; for `every target`, keeps asking until the player answers `nobody`."""
    who, situation = act.who, fight.situation
    if fight.scene.players and fx.EVERY_TARGET not in act.effects:
        possible = situation.targets(who, act.zone, act.effects)
        if len(possible) == 1 and fight.scene.skip_choice("at", who.name, possible[0].name):
            act.targets = possible
            return
    by_name = {other.name: other for other in fight.fighters}
    names = [*by_name, NOBODY]
    cost = fight.settings.shot_cost if fx.SHOOT in act.effects else 0

    def why_not(name: str) -> str | None:
        if name not in by_name:
            return None if act.targets else "needs a target"
        if by_name[name] in act.targets:
            return "once each"
        if cost * (len(act.targets) + 1) > who.ammo:
            return "too little ammo"
        return situation.why_not_target(who, act.zone, act.effects, by_name[name])

    read = partial(read_word, choices=names, what="character")
    enemies = [] if fight.scene.players else situation.enemies(who)
    default: str | None = enemies[0].name if len(enemies) == 1 else None
    while (name := fight.ask("at", view, names, read, why_not, default)) in by_name:
        act.targets.append(by_name[name])
        if fx.EVERY_TARGET not in act.effects:
            return
        default = NOBODY
