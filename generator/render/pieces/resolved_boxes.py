"""Resolves a layout for one row: expands repeats, applies conditions and fills in every setting."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....engine.source.entries import describe
from ....engine.source.errors import RuleError
from ....engine.source.places import Text, place_of
from ...common import limits
from ...load.layouts import Layouts
from ...model.boxes import KEYS, TEXT_KEYS, Box
from ..shared.icons import IconSet
from .box_plans import FIELDS, BoxPlan, Plans
from .names import BLANK, is_true, name_for, printed
from .styles import Style
from .templates import EVERY_ROW, BoxScope, CellTemplates, CompiledTemplate, limit_length

CAPTIONS = ("heading", "label")
"""Each is drawn at the top of its box, by the layout of the same name."""


@dataclass(eq=False, slots=True)
class ResolvedBox:
    box: Box
    settings: Mapping[str, Any]
    style: Style
    icons: IconSet
    kind: str = ""
    """Which of `CONTENTS` it shows, if any."""
    sources: frozenset[str] = frozenset()
    """The names that its content comes from, for messages."""
    arrangement: str = ""
    arranged: Sequence[ResolvedBox] = ()
    boxes: Sequence[ResolvedBox] = ()
    captions: Sequence[ResolvedBox] = ()
    numbers: tuple[int, ...] = ()
    is_fixed: bool = False
    """Whether it is the same for every row."""
    memo: dict[object, Any] = field(default_factory=dict)
    """Caches its shaped text, and its height at each width."""


class BoxResolver:
    def __init__(self, layouts: Layouts, icons: IconSet) -> None:
        self._layouts, self._templates = layouts, CellTemplates()
        self._plans = Plans(self._templates)
        self._fixed: dict[tuple[Box, Style, int, bool], tuple[list[ResolvedBox], int]] = {}
        """Parts that no row changes, and how many boxes they hold."""
        self._styles: dict[tuple[Box, Style], Style] = {}
        self._icons: dict[tuple[Box, int], IconSet] = {}
        self._game_icons = icons
        self._count = self._characters = self._depth = 0

    def resolve(self, layout: Box, scope: BoxScope) -> list[ResolvedBox]:
        self._count = self._characters = self._depth = 0
        self._templates.start_piece()
        return self._parts(layout, scope.with_names({EVERY_ROW: scope.row}), Style(), self._game_icons)

    def _parts(
        self, box: Box, scope: BoxScope, style: Style, icons: IconSet, in_row: bool = False
    ) -> list[ResolvedBox]:
        plan = self._plans[box]
        if not plan.uses.isdisjoint(scope.bound):
            return self._copies(box, plan, scope, style, icons, in_row)
        key = box, style, id(icons), in_row
        if key not in self._fixed:
            before, parts = self._count, self._copies(box, plan, scope, style, icons, in_row)
            for part in parts:
                part.is_fixed = True
            self._fixed[key] = parts, self._count - before
            return parts
        parts, boxes = self._fixed[key]
        self._spend(boxes, box)
        return parts

    def _copies(
        self, box: Box, plan: BoxPlan, scope: BoxScope, style: Style, icons: IconSet, in_row: bool
    ) -> list[ResolvedBox]:
        scopes = _repeated(plan.repeat.run(scope), box, scope) if plan.repeat else [scope]
        self._spend(len(scopes), box)
        if box.icons:
            icons = self._icons.setdefault((box, id(icons)), icons.with_icons(box.icons))
        parts = []
        for each in scopes:
            if plan.names or plan.defaults:
                each = _named(plan, each)
            if plan.condition and not is_true(plan.condition.run(each)):
                continue
            part = self._part(box, plan, each, style, icons)
            # In a row, a blank keeps its place so that the boxes beside it stay in line with those above.
            if part.kind or in_row or plan.kind not in plan.templates:
                parts.append(part)
        return parts

    def _part(self, box: Box, plan: BoxPlan, scope: BoxScope, outer: Style, icons: IconSet) -> ResolvedBox:
        settings, kind = plan.constants, plan.kind
        for key, (template, compiled) in plan.templates.items():
            if (value := _setting(key, template, compiled, scope)) is not None:
                settings = settings | {key: value}
        if kind in FIELDS and "value" not in plan.constants and "value" not in plan.templates:
            settings = settings | {"value": _filled_in(kind, settings.get(kind, ""), box, scope)}
        if kind not in FIELDS and not settings.get(kind):
            kind = ""
        part = ResolvedBox(
            box, settings, self._style(box, plan, settings, outer), icons, kind, numbers=scope.numbers
        )
        if kind and (source := plan.templates.get("value" if kind == "field" else kind)):
            part.sources = source[1].names
        self._characters += len(settings.get("text", "")) + len(settings.get("value", ""))
        if self._characters > limits.LAYOUT_CHARACTERS:
            raise RuleError(f"this piece passes the limit of {limits.LAYOUT_CHARACTERS:,} characters", box)
        if box.arranged or box.boxes or "label" in settings or "heading" in settings:
            self._fill(part, scope)
        return part

    def _fill(self, part: ResolvedBox, scope: BoxScope) -> None:
        box, style, icons = part.box, part.style, part.icons
        self._depth += 1
        if self._depth > limits.LAYOUT_DEPTH:
            raise RuleError(f"boxes are nested deeper than the limit of {limits.LAYOUT_DEPTH}", box)
        in_row = box.arrangement != "column"
        part.arrangement = box.arrangement
        part.arranged = [p for inner in box.arranged for p in self._parts(inner, scope, style, icons, in_row)]
        part.boxes = [p for inner in box.boxes for p in self._parts(inner, scope, style, icons)]
        part.captions = [
            caption
            for key in CAPTIONS
            if (words := part.settings.get(key))
            for caption in self._parts(self._layouts.find(key), scope.with_names({key: words}), style, icons)
        ]
        if part.arrangement == "grid":
            part.arrangement, part.arranged = "column", _rows_of_grid(part)
        self._depth -= 1

    def _style(self, box: Box, plan: BoxPlan, settings: Mapping[str, Any], outer: Style) -> Style:
        if style := self._styles.get((box, outer)):
            return style
        style = outer._replace(
            **{key.replace(" ", "_"): settings[key] for key in TEXT_KEYS if key in settings}
        )
        if plan.templates.keys().isdisjoint(TEXT_KEYS):
            self._styles[box, outer] = style
        return style

    def _spend(self, boxes: int, at: Box) -> None:
        self._count += boxes
        if self._count > limits.LAYOUT_BOXES:
            raise RuleError(
                f"with its repeats, this layout passes the limit of {limits.LAYOUT_BOXES:,} boxes", at
            )


def _named(plan: BoxPlan, scope: BoxScope) -> BoxScope:
    """Each name under `with` may use those before it."""
    if lacking := {name: each.run(scope) for name, each in plan.defaults.items() if name not in scope.bound}:
        scope = scope.with_names(lacking)
    for name, each in plan.names.items():
        scope = scope.with_names({name: each.run(scope)})
    return scope


def _repeated(over: Any, box: Box, scope: BoxScope) -> list[BoxScope]:
    if isinstance(over, int):
        over = range(1, over + 1)
    elif isinstance(over, str):
        over = [over] if over.strip() else []
    if not hasattr(over, "__len__"):
        raise RuleError(
            f"a box repeats over a whole number or a list, not {describe(printed(over))}", box.repeat
        )
    if len(over) > limits.LAYOUT_REPEATS:
        raise RuleError(f"{len(over):,} repeats pass the limit of {limits.LAYOUT_REPEATS:,}", box.repeat)
    pairs = over.items() if isinstance(over, Mapping) else ((item, item) for item in over)
    called = name_for(box.item or "item")
    return [
        scope.with_names({"number": number, "key": key, called: item}, number)
        for number, (key, item) in enumerate(pairs, 1)
    ]


def _setting(key: str, template: Text, compiled: CompiledTemplate, scope: BoxScope) -> Any:
    value = compiled.run(scope)
    words = printed(value)
    if not words.strip():
        return None
    limit_length(len(words), words)
    return KEYS[key](words if isinstance(words, Text) and words.place else Text.at(words, template.place))


def _filled_in(kind: str, name: str, box: Box, scope: BoxScope) -> Text:
    """A field takes the cell of its name. Repeated, it takes an item of a list, or counts off a number."""
    value = scope.row.get(name, BLANK) if name else BLANK
    if scope.numbers and isinstance(value, tuple):
        value = value[scope.numbers[-1] - 1] if scope.numbers[-1] <= len(value) else BLANK
    elif box.repeat is not None and kind == "check" and isinstance(value, int):
        value = scope.numbers[-1] <= value
    return Text.at(printed(value), place_of(value) or box.place)


def _rows_of_grid(grid: ResolvedBox) -> list[ResolvedBox]:
    columns, cells = grid.settings.get("columns", 2), list(grid.arranged)
    gap = {key: grid.settings[key] for key in ("gap",) if key in grid.settings}
    cells += [ResolvedBox(grid.box, {}, grid.style, grid.icons) for _ in range(-len(cells) % columns)]
    return [
        ResolvedBox(
            grid.box, gap, grid.style, grid.icons, arrangement="row", arranged=cells[start : start + columns]
        )
        for start in range(0, len(cells), columns)
    ]
