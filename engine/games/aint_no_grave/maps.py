"""A map: its zones, which of them are adjacent, which see each other, and which have cover."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from msgspec import Struct

from ... import Entry, Fields, RuleError, Silhouettes, read_fields, read_flag, read_list, read_word

_COLUMNS = ("next to", "sees", "cover", "scenery", "pose", "text", "icon")


class Map(Struct, frozen=True, eq=False):
    zones: tuple[str, ...]
    steps: Mapping[str, Mapping[str, int]]
    """From each zone, how many moves away each reachable zone is, nearest first."""
    sight: Mapping[str, Collection[str]]
    cover: frozenset[str]
    scenery: Mapping[str, str]
    """The overlay that anyone in a zone stands behind."""
    poses: Mapping[str, str]
    """The pose of anyone in a zone who has none of their own."""

    def zone(self, written: Entry) -> str:
        return read_word(written, self.zones, "zone")

    def distance(self, start: str, end: str) -> float:
        return self.steps[start].get(end, float("inf"))


def read_map(written: Fields, silhouettes: Silhouettes) -> Map:
    """`next to` and `sees` go both ways, so each need be written only once."""
    rows = {str(zone): read_fields(row) for zone, row in written.items()}
    if not rows:
        raise RuleError("a map needs at least one zone", written)
    for row in rows.values():
        row.allow_only(_COLUMNS)
    neighbours = _links(rows, "next to")
    return Map(
        zones=tuple(rows),
        steps={zone: _steps_from(zone, neighbours) for zone in rows},
        sight={zone: {zone, *seen} for zone, seen in _links(rows, "sees").items()},
        cover=frozenset(zone for zone, row in rows.items() if (has := row.find("cover")) and read_flag(has)),
        scenery=_words(rows, "scenery", silhouettes.overlays, "overlay"),
        poses=_words(rows, "pose", silhouettes.poses, "pose"),
    )


def _words(rows: Mapping[str, Fields], column: str, choices: Collection[str], what: str) -> dict[str, str]:
    return {zone: read_word(word, choices, what) for zone, row in rows.items() if (word := row.find(column))}


def _links(rows: Mapping[str, Fields], column: str) -> dict[str, list[str]]:
    links: dict[str, list[str]] = {zone: [] for zone in rows}
    for zone, row in rows.items():
        for written in read_list(listed) if (listed := row.find(column)) else ():
            other = read_word(written, rows, "zone")
            links[zone].append(other)
            links[other].append(zone)
    return links


def _steps_from(start: str, neighbours: Mapping[str, list[str]]) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for zone in queue:
        for other in neighbours[zone]:
            if other not in steps:
                steps[other] = steps[zone] + 1
                queue.append(other)
    return steps
