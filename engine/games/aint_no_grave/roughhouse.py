"""Resolves a punch, grapple, knock-out or disarm."""

from __future__ import annotations

from ... import Card
from . import effects as fx
from .counters import counter
from .fight import Fight
from .fighters import KNOCKED_OUT, Fighter
from .situation import Declaration


def strike(fight: Fight, act: Declaration, target: Fighter, card: Card, grit_before: int) -> None:
    """`grit_before` is the target's when the blow was declared, which in a tie may be more than is left."""
    who, effects = act.who, act.effects
    if not target.is_fighting:
        return
    fight.say("goes for", who, target=target)
    if answer := counter(fight, act, target, fight.settings.actions.blow_counter):
        if fight.value(answer) < fight.value(card):
            fight.say("tussle", who, target=target)
        else:
            _knock_grit(fight, who, fight.settings.backfire)
        return
    if fx.BREAK_FREE in effects and target.holds is who:
        target.let_go()
        fight.note_holds(target)
        fight.say("breaks free", who, target=target)
    if fx.DISARM in effects:
        disarm(fight, target)
    if fx.KNOCK_OUT in effects or (fx.PUNCH in effects and not grit_before):
        fight.put_out(target, KNOCKED_OUT)
    elif fx.PUNCH in effects:
        _knock_grit(fight, target, effects[fx.PUNCH])
    if fx.GRAPPLE in effects and target.is_fighting:
        who.grab(target)
        fight.note_holds(who)
        fight.say("grapples", who, target=target)


def _knock_grit(fight: Fight, who: Fighter, amount: int) -> None:
    sentence = "loses grit" if who.grit else "no grit to lose"
    fight.say(sentence, who, amount=fight.change_grit(who, -amount))


def disarm(fight: Fight, who: Fighter) -> None:
    who.is_disarmed = True
    fight.say("disarmed", who)
