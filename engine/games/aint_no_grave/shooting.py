"""Resolves a shot: the ammo, the counter, the toss, and the graze or wound."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from . import effects as fx
from .counters import counter
from .declaring import GUN
from .fight import Fight
from .fighters import DEAD, KNOCKED_OUT, Fighter
from .roughhouse import disarm
from .settings import HOBBLES, KILLS, STOPS_TOSSING
from .situation import Declaration
from .tosses import Landing, toss_at


def shoot(
    fight: Fight, act: Declaration, target: Fighter, wounds_before: Mapping[Fighter, Sequence[str]]
) -> None:
    """`wounds_before` are everyone's when the shot was declared, which in a tie may be fewer than now."""
    who, settings = act.who, fight.settings
    off_hand = who.gun_arm in wounds_before[who]
    who.ammo -= 0 if who.is_minor else settings.shot_cost
    fight.note(who, "ammo")
    fight.say("shoots", who, target=target)
    if not target.is_fighting:
        return
    if fx.SURE_HIT in act.effects:
        _sure_hit(fight, act, target)
        return
    if fx.STRIP_COVER in act.effects and target.cover:
        fight.set_cover(target, None)
        fight.say("loses cover", target)
    can_dive = settings.dives_anywhere or target.zone in fight.situation.cover
    if card := counter(
        fight, act, target, settings.actions.shot_counter, None if can_dive else "no cover here"
    ):
        fight.take_cover(target, card)
    scatter = who.scatter * settings.off_hand if off_hand else who.scatter
    if off_hand:
        fight.scene.note("scatter", scatter, who.name)
        fight.say("off hand", who)
    landing = toss_at(fight, act, target, scatter)
    if not _is_stopped(fight, who, target, landing):
        _hit(fight, act, target, landing.parts, wounds_before[target])


def remove_hit_cover(fight: Fight, who: Fighter) -> None:
    """A card that was hit stays down until every shot of a tie has been tossed."""
    if who.cover and who.cover.is_hit:
        fight.set_cover(who, None)
        fight.say("loses cover", who)


def _sure_hit(fight: Fight, act: Declaration, target: Fighter) -> None:
    if act.called == GUN:
        disarm(fight, target)
    elif act.called in target.wounds:
        fight.say("nothing more", target)
    else:
        _wound(fight, target, act.called)


def _is_stopped(fight: Fight, who: Fighter, target: Fighter, landing: Landing) -> bool:
    if landing.on_cover and target.cover:
        target.cover.is_hit = True
        fight.say("on cover", target, card=target.cover.card)
    elif landing.on_scenery and fight.settings.scenery_breaks:
        overlay = target.behind or fight.situation.scenery.pop(target.zone)
        target.behind = None
        fight.say("scenery destroyed", target, scenery=overlay)
    elif landing.on_scenery and fight.settings.scenery_stops:
        fight.say("scenery stops", target, scenery=target.behind or fight.situation.scenery[target.zone])
    elif not landing.parts:
        fight.say("misses", who)
    else:
        return False
    return True


def _hit(
    fight: Fight, act: Declaration, target: Fighter, touched: Sequence[str], wounded: Sequence[str]
) -> None:
    settings = fight.settings
    fight.scene.note("touched", tuple(touched), target.name)
    fight.say("touches", target, parts=tuple(touched))
    if act.called and settings.any_hit_is_called:
        touched = [act.called]
    unwounded = [part for part in touched if part not in wounded]
    if not unwounded:
        fight.say("nothing more", target)
        return

    def why_not(part: str) -> str | None:
        return None if part in unwounded else "already wounded" if part in touched else "not touched"

    part = unwounded[0]
    if len(unwounded) > 1 or not fight.scene.skip_choice("chooses", target.name, part):
        part = fight.ask("chooses", fight.view(target, act), touched, settings.part, why_not)
    if len(touched) > 1:
        fight.say("takes it in", target, part=part)
    if part in target.wounds:
        fight.say("nothing more", target)
        return
    if fx.NO_GRAZE in act.effects or act.called in touched or target.is_minor:
        barred = "cannot be grazed"
    else:
        barred = "no grit to graze" if target.grit < settings.graze_cost else ""
    if fight.ask_whether("grazes", fight.view(target, act, part=part), barred):
        _graze(fight, target, part)
    else:
        _wound(fight, target, part)


def _graze(fight: Fight, who: Fighter, part: str) -> None:
    settings = fight.settings
    fight.change_grit(who, -settings.graze_cost)
    who.grazes += (part,)
    fight.note(who, "grazes")
    fight.say("grazes", who, part=part, cost=settings.graze_cost)
    counted = [graze for graze in who.grazes if settings.grazes_add_up or graze == part]
    if len(counted) >= settings.grazes_per_wound:
        who.grazes = tuple(graze for graze in who.grazes if graze not in counted)
        fight.note(who, "grazes")
        fight.say("grazes add up", who, count=len(counted))
        _wound(fight, who, part)


def _wound(fight: Fight, who: Fighter, part: str) -> None:
    settings = fight.settings
    fight.situation.set_wounds(who, (*who.wounds, part))
    fight.note(who, "wounds")
    fight.say("wounded", who, part=part)
    if settings.wounds[part] == KILLS:
        fight.put_out(who, DEAD)
    elif who.is_minor:
        fight.put_out(who, KNOCKED_OUT)
    elif settings.wounds[part] == HOBBLES:
        fight.say("no legs" if who.has_no_legs else "hobbled", who)
    elif settings.wounds[part] == STOPS_TOSSING and who.has_no_arms:
        fight.say("no arms", who)
