"""Carries out declared actions, one at a time or several in a tie."""

from __future__ import annotations

from ... import Card
from . import effects as fx
from .declaring import is_still_legal
from .fight import Fight
from .fighters import DEAD, SWORN, Fighter
from .roughhouse import strike
from .shooting import remove_hit_cover, shoot
from .situation import Declaration


def resolve(fight: Fight, acts: list[Declaration]) -> None:
    if fight.settings.defence_first and 0 < len(attacks := [act for act in acts if act.targets]) < len(acts):
        _all_at_once(fight, [act for act in acts if not act.targets])
        acts = [act for act in attacks if is_still_legal(fight, act)]
    _all_at_once(fight, acts)


def _all_at_once(fight: Fight, acts: list[Declaration]) -> None:
    """In a tie every attack comes before any move or rest, so each meets its target as they were."""
    is_tie = len(acts) > 1
    if len(acts) == 1:
        _move(fight, acts[0].who, acts[0].zone)
    if attacks := [act for act in acts if act.targets]:
        _attack(fight, attacks, is_tie)
    for act in acts:
        if act.who.is_fighting:
            _finish(fight, act)
    for who in fight.fighters:
        if is_tie:
            remove_hit_cover(fight, who)
        if who.holds:
            _end_broken_grapple(fight, who)


def _attack(fight: Fight, attacks: list[Declaration], is_tie: bool) -> None:
    grit_before = {target: target.grit for act in attacks for target in act.targets}
    wounds_before = {who: who.wounds for act in attacks for who in (act.who, *act.targets)}
    if is_tie:
        # Shots come before blows, and one that strips cover comes after those that the cover can still stop.
        attacks.sort(key=lambda act: (fx.SHOOT not in act.effects, fx.STRIP_COVER in act.effects))
    for act in attacks:
        if act.zone != act.who.zone:
            fight.say("makes for", act.who, zone=act.zone)
        for target in act.targets:
            if fx.SHOOT in act.effects:
                shoot(fight, act, target, wounds_before)
            elif fx.DEMAND in act.effects:
                _demand(fight, act, target)
            else:
                strike(fight, act, target, _best_card(fight, act), grit_before[target])
            if not is_tie:
                remove_hit_cover(fight, target)


def _finish(fight: Fight, act: Declaration) -> None:
    who = act.who
    _move(fight, who, act.zone)
    if not act.effects:
        fight.say("waits", who)
    for effect, amount in act.effects.items():
        if effect in fx.ON_ONESELF:
            _apply_to_self(fight, act, effect, amount)
    if fx.FEAT in act.effects:
        _feat(fight, who)
    is_still_held = fx.BREAK_FREE in act.effects and who.held_by
    if act.ends_in != act.zone and not is_still_held:
        _move(fight, who, act.ends_in)


def _apply_to_self(fight: Fight, act: Declaration, effect: str, amount: int) -> None:
    who = act.who
    match effect:
        case fx.RELOAD:
            who.ammo = who.capacity
            fight.note(who, "ammo")
            fight.say("reloads", who, ammo=who.ammo)
        case fx.REGAIN_GRIT:
            sentence = "regains grit" if who.grit < who.most_grit else "full of grit"
            fight.say(sentence, who, amount=fight.change_grit(who, amount))
        case fx.PATCH_UP:
            who.grazes = ()
            fight.note(who, "grazes")
            fight.say("patches up", who)
        case fx.TAKE_COVER:
            fight.take_cover(who, card := _best_card(fight, act))
            fight.say("takes cover", who, card=card)
        case fx.DRAW:
            count = fight.piles.deal(who, amount)
            fight.note_hand(who)
            fight.say("draws", who, count=count)
        case fx.FETCH_GUN:
            who.is_disarmed = False
            fight.say("fetches the gun", who)


def _best_card(fight: Fight, act: Declaration) -> Card:
    return max(act.cards, key=fight.value)


def _move(fight: Fight, who: Fighter, zone: str) -> None:
    if zone == who.zone:
        return
    fight.scene.note("moved", fight.situation.map.steps[who.zone].get(zone, 0), who.name)
    who.zone, who.behind = zone, None
    fight.note(who, "zone")
    fight.say("moves", who, zone=zone)
    if who.cover:
        fight.set_cover(who, None)
        fight.say("leaves cover", who)


def _feat(fight: Fight, who: Fighter) -> None:
    marshal, job = fight.situation.marshal, fight.situation.objective
    if job and job.cards_left and fight.situation.is_at_work(who):
        job.cards_left -= 1
        fight.situation.recount()
        fight.scene.note("work_left", job.cards_left)
        fight.say("works", who)
        return
    fight.say("feat", who)
    if marshal.lands_in:
        _move(fight, who, marshal.lands_in)
    if marshal.adds_cover:
        fight.situation.cover |= {marshal.adds_cover}
        fight.say("new cover", zone=marshal.adds_cover)


def _demand(fight: Fight, act: Declaration, target: Fighter) -> None:
    if not target.is_fighting:
        return
    fight.say("demands", act.who, target=target)
    agrees = fight.ask_whether("agrees", fight.view(target, act))
    fight.say("agrees" if agrees else "defies", target)
    if fight.ask_whether("wastes", fight.view(act.who, act, target=target)):
        fight.put_out(target, DEAD)
    elif agrees:
        fight.put_out(target, SWORN)


def _end_broken_grapple(fight: Fight, who: Fighter) -> None:
    if (held := who.holds) and not (who.is_fighting and held.is_fighting and who.zone == held.zone):
        who.let_go()
        fight.note_holds(who)
        if who.is_fighting and held.is_fighting:
            fight.say("slips away", held, target=who)
