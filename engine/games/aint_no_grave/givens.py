"""Reads an example's or a scenario's givens into a fight: who is there, and in what state."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ... import (
    NOBODY,
    Entry,
    Fields,
    RuleError,
    Scene,
    deal_named,
    folded,
    parse_card,
    read_fields,
    read_flag,
    read_formula,
    read_list,
    read_number,
    read_text,
    read_word,
)
from .fight import Fight
from .fighters import Fighter, TakenCover
from .settings import FightSettings
from .situation import Marshal, Objective

Find = Callable[[str], Entry | None]
NOT_SIDES = ("map", "marshal", "river")
SCRIPTS = (
    *("hand", "plays", "lets go", "moves", "discards", "does", "at", "calls", "then moves", "interrupts"),
    *("counters", "covers", "aims at", "toss", "chooses", "grazes", "agrees", "wastes"),
)


def fight_of(scene: Scene, settings: FightSettings) -> Fight:
    """The fight so far, with whoever and whatever this beat adds."""
    given = scene.given
    if "fight" not in scene.state:
        zone_map = given.get("map")
        scene.state["fight"] = Fight(
            scene, settings, settings.usual_map if zone_map is None else settings.map(zone_map)
        )
    fight: Fight = scene.state["fight"]
    known = {who.name: who for who in fight.fighters}
    finders: dict[Fighter, Find] = {}
    for name in given.sides(besides=NOT_SIDES):
        if name not in known and _sits_out(scene, name):
            continue
        who = known.get(name) or _join(fight, name)
        finders[who] = partial(given.stated if name in known else given.get, side=name)
        if scene.chance is None:
            given.expect(SCRIPTS, name)
    if not fight.fighters:
        raise RuleError("nobody is in this fight", given.written, "name each character under `given`")
    for who, find in finders.items():
        _read_place(fight, who, find)
        _read_state(fight, who, find)
    for who, find in finders.items():
        if (held := find("holds")) is not None:
            _grab(who, fight.named(held), held)
        fight.note(who, "zone", "grit", "ammo", "wounds", "grazes", "status", "scatter", "team")
        fight.note_holds(who)
    fight.situation.marshal = _marshal(fight, given.get("marshal"))
    fight.situation.recount()
    return fight


def _sits_out(scene: Scene, name: str) -> bool:
    """Whether a character `joins at` more players than the Marshal has."""
    given = scene.given
    joins_at, marshal = given.get("joins at", name), given.get("marshal")
    players = None if marshal is None else read_fields(marshal).find("players")
    if joins_at is None or players is None or read_number(joins_at) <= read_number(players):
        return False
    for key in read_fields(given.written.need(name)):
        given.get(key, name)  # so that none is reported as unused
    return True


def _join(fight: Fight, name: str) -> Fighter:
    settings, find = fight.settings, partial(fight.scene.given.get, side=name)
    if folded(name) == NOBODY:
        raise RuleError(f'"{name}" cannot be a name here', name)
    is_minor = (minor := find("minor")) is not None and read_flag(minor)
    minors = sum(who.is_minor for who in fight.fighters) + is_minor
    dealt = minors + (len(fight.fighters) + 1 - minors) * settings.hand_size
    if dealt + settings.river_size > len(settings.book.deck.cards):
        raise RuleError(f"the deck has too few cards to deal {name} in", name)
    team, techniques, scatter, arm = map(find, ("team", "techniques", "scatter", "gun arm"))
    own_gun = find("capacity") if settings.guns_differ else None
    capacity = settings.ammo_capacity if own_gun is None else read_amount(own_gun, "capacity")
    most_grit = 0 if is_minor else settings.most_grit
    who = Fighter(
        name=name,
        team=name if team is None else read_text(team),
        zone=fight.situation.map.zones[0],
        grit=most_grit,
        most_grit=most_grit,
        is_minor=is_minor,
        ammo=capacity,
        capacity=capacity,
        techniques=settings.usual_techniques if techniques is None else settings.techniques(techniques),
        scatter=settings.usual_scatter if scatter is None else settings.scatter(scatter),
        gun_arm=settings.usual_gun_arm if arm is None else read_word(arm, settings.arms, "arm"),
    )
    fight.fighters.append(who)
    fight.piles.hands[who] = []
    fight.set_cover(who, None)
    return who


def _read_place(fight: Fight, who: Fighter, find: Find) -> None:
    silhouettes = fight.settings.silhouettes
    if (zone := find("zone")) is not None:
        who.zone = fight.situation.map.zone(zone)
    if (pose := find("pose")) is not None:
        who.pose = read_word(pose, silhouettes.poses, "pose")
    if (overlay := find("behind")) is not None:
        who.behind = read_word(overlay, silhouettes.overlays, "overlay")
    if (card := find("cover")) is not None:
        parse_card(read_text(card))
        fight.set_cover(who, TakenCover(deal_named(fight.piles.deck, read_text(card))))


def _read_state(fight: Fight, who: Fighter, find: Find) -> None:
    settings = fight.settings
    if (grit := find("grit")) is not None:
        who.grit = read_amount(grit, "grit", who.most_grit)
    if (ammo := find("ammo")) is not None:
        who.ammo = read_amount(ammo, "ammo", who.capacity)
    if (disarmed := find("disarmed")) is not None:
        who.is_disarmed = read_flag(disarmed)
    if (grazed := find("grazed")) is not None:
        who.grazes = _parts(settings, read_list(grazed))
    if (wounded := find("wounded")) is not None:
        fight.situation.set_wounds(who, _parts(settings, read_list(wounded)))
        if vital := next((part for part in who.wounds if part in settings.vitals), None):
            raise RuleError(f"a wound in the {vital} would have killed {who}", wounded)


def _parts(settings: FightSettings, written: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(map(settings.part, written))


def _grab(who: Fighter, held: Fighter, at: Entry) -> None:
    if held.team == who.team or held.zone != who.zone:
        raise RuleError(f"{who} can only hold an enemy in the same zone", at)
    who.grab(held)


def read_amount(written: Entry, name: str, most: int | None = None) -> int:
    amount = read_number(written)
    if amount < 0 or (most is not None and amount > most):
        span = "0 or more" if most is None else f"from 0 to {most}"
        raise RuleError(f"{name} must be {span}", written)
    return amount


def _marshal(fight: Fight, written: Entry | None) -> Marshal:
    if written is None:
        return Marshal()
    decided, zone_map = read_fields(written), fight.situation.map
    keys = ("allows", "lands in", "adds cover", "cornered")
    decided.allow_only((*keys, "players", "objective"))
    if (objective := decided.find("objective")) is not None:
        fight.situation.objective = _objective(fight, read_fields(objective))
    allows, lands_in, adds_cover, cornered = map(decided.find, keys)
    return Marshal(
        allows=allows is None or read_flag(allows),
        lands_in=None if lands_in is None else zone_map.zone(lands_in),
        adds_cover=None if adds_cover is None else zone_map.zone(adds_cover),
        cornered=None if cornered is None else [fight.named(name) for name in read_list(cornered)],
    )


def _objective(fight: Fight, written: Fields) -> Objective:
    written.allow_only(("team", "zone", "cards", "rounds"))

    def count(name: str) -> int:
        if (number := read_formula(written.need(name), fight.settings.book, {})) < 1:
            raise RuleError(f"an objective's {name} must be 1 or more", written.need(name))
        return number

    objective = Objective(
        team=read_word(written.need("team"), dict.fromkeys(who.team for who in fight.fighters), "team"),
        zone=fight.situation.map.zone(written.need("zone")),
        cards_left=count("cards"),
        rounds=None if written.find("rounds") is None else count("rounds"),
    )
    fight.scene.note("work_left", objective.cards_left)
    if objective.rounds is not None:
        fight.scene.note("last_round", objective.rounds)
    return objective
