"""A scenario as a scene ready to run: who is there, and a map of its zones."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations, product
from math import ceil
from typing import Any

from ....engine.formulas.literals import read_value
from ....engine.runtime.given import Given
from ....engine.runtime.trace import Note, written
from ....engine.source.entries import (
    Entry,
    Fields,
    entry_of,
    flattened,
    read_fields,
    read_flag,
    read_text,
    read_word,
)
from ....engine.source.normalise import folded
from ....engine.source.places import Text
from ...common import limits
from ...load.setups import scenarios_of, trial_of
from ...model.blocks import Figure
from ...text.narrate import as_markdown
from ...text.tabulate import label_of
from .context import BlockHtml, DocumentContext
from .prose import DEEPEST_HEADING
from .tables import cell, set_table

_ACROSS = 3
_Spot = tuple[int, int]


def scene_block(name: Text, context: DocumentContext) -> BlockHtml:
    title, trial = trial_of(context.game, name)
    scenario = scenarios_of(context.game)[title]
    game, batch = trial.batch(context.game, seed=0)
    given = Given(trial.given, game.book.characters)
    sides = trial.sides
    # What a rule works out at the start, such as Wounds, is the first value that it notes.
    notes = [event for event in batch.play(game.book, 1).events if isinstance(event, Note)]
    opening = {(note.side, folded(note.name)): note.value for note in reversed(notes)}

    def stat(side: str, key: str) -> str:
        stated = given.get(key, side)
        return written(opening.get((side, folded(key)), "–" if stated is None else read_value(stated)))

    rows = [
        [cell(as_markdown([words]), context) for words in (side, *(stat(side, k) for k in scenario.show))]
        for side in [read_word(name, sides, "side") for name in scenario.listed] or sides
    ]
    headings = ["", *map(label_of, scenario.show)]
    table = (
        set_table(headings, rows, Figure.read(entry_of({"wide": "no"})), "rows", context).html if rows else ""
    )
    zones = None if scenario.map is None else given.need(scenario.map)
    starts = {side: stat(side, context.game.word("map start given")) for side in sides}
    teams = {side: opening.get((side, "team"), side) for side in sides}
    first_team = {side for side in sides if teams[side] == teams[sides[0]]}
    heading, anchor = context.prose.titled(str(context.line(title)), title)
    return BlockHtml(
        context.fill(
            "scene.html",
            title=heading,
            anchor=anchor,
            level=min(context.level + 1, DEEPEST_HEADING),
            text=context.paragraphs(scenario.text or ""),
            table=table,
            map=None if zones is None else _map(zones, starts, first_team, context),
        )
    )


def _map(
    written_zones: Entry, starts: Mapping[str, str], first_team: set[str], context: DocumentContext
) -> dict[str, Any] | None:
    """Draws places, written in place or as a table, with the sides that start in each.

    The first team has a colour of its own.
    The game's words name the three columns to draw: two kinds of link, and a yes or no that marks a box.
    """
    link, second_link, mark = (context.game.word(f"map {key} column") for key in ("line", "solid", "heavy"))
    is_named = isinstance(written_zones, Text)
    rows = (
        context.game.book.table(read_text(written_zones)).written if is_named else read_fields(written_zones)
    )
    zones = {str(zone): read_fields(row) for zone, row in rows.items()}
    if not 0 < len(zones) <= limits.DRAWN_ZONES:
        return None
    ways, solid = _pairs(zones, link), _pairs(zones, second_link)
    spots, em = _arrange(list(zones), ways), 0.88 * context.measures.size
    who = {zone: [side for side, start in starts.items() if folded(start) == folded(zone)] for zone in zones}
    width, box_height = context.measures.column, em * (2.2 + 1.15 * max(1, *map(len, who.values())))
    step_x, step_y = width / _ACROSS, box_height + 1.7 * em
    box_width = 0.8 * step_x
    centres = {
        zone: (
            box_width / 2 + 1 + x * (width - box_width - 2) / (_ACROSS - 1),
            box_height / 2 + 1 + y * step_y,
        )
        for zone, (x, y) in spots.items()
    }
    boxes = [
        {
            "name": label_of(zone),
            "at": centres[zone],
            "top": centres[zone][1] - box_height / 2,
            "who": [(side, side in first_team) for side in who[zone]],
            "is_heavy": read_flag(row.find(mark) or Text("no")),
        }
        for zone, row in zones.items()
    ]
    alt = ", ".join(f"{label_of(zone)} {' '.join(who[zone])}".strip() for zone in zones)
    context.lettering.cover(alt, rows)
    svg = context.fill(
        "map.svg",
        boxes=boxes,
        ways=[{"ends": (centres[a], centres[b]), "is_dotted": (a, b) not in solid} for a, b in ways],
        width=width,
        height=max(y for _, y in centres.values()) + box_height / 2 + 1,
        box=(box_width, box_height),
        em=em,
        colours=context.colours,
        fonts=context.lettering.families(),
    )
    far = ", ".join(f"{a}–{b}" for a, b in solid if (a, b) not in ways)
    key = [context.word("map key"), *([context.word("map sight", pairs=far)] if far else [])]
    return {"src": context.assets.add(svg), "alt": alt, "key": key}


def _pairs(zones: Mapping[str, Fields], column: str) -> list[tuple[str, str]]:
    listed = {
        zone: {folded(str(other)) for other in flattened(row.find(column) or Text())}
        for zone, row in zones.items()
    }
    return [(a, b) for a, b in combinations(zones, 2) if folded(b) in listed[a] or folded(a) in listed[b]]


def _arrange(zones: list[str], ways: list[tuple[str, str]]) -> dict[str, _Spot]:
    """Zones on a grid, swapped about for as long as that brings neighbours closer."""
    rows = range(ceil(len(zones) / _ACROSS))
    grid = [(x if y % 2 == 0 else _ACROSS - 1 - x, y) for y, x in product(rows, range(_ACROSS))]

    def length(order: list[str]) -> int:
        spots = dict(zip(order, grid, strict=True))
        return sum((spots[a][0] - spots[b][0]) ** 2 + (spots[a][1] - spots[b][1]) ** 2 for a, b in ways)

    def settled(order: list[str]) -> list[str]:
        while True:
            swaps = [
                [*order[:i], order[j], *order[i + 1 : j], order[i], *order[j + 1 :]]
                for i, j in combinations(range(len(order)), 2)
            ]
            best = min(swaps, key=length)
            if length(best) >= length(order):
                return order
            order = best

    padded = zones + [""] * (len(grid) - len(zones))
    best = min((settled(padded[n:] + padded[:n]) for n in range(len(padded))), key=length)
    return {zone: spot for zone, spot in zip(best, grid, strict=True) if zone}
