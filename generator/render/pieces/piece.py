"""Draws one piece: each box's fill and border, its content, and the boxes inside it."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field

from msgspec.structs import replace

from ....engine.source.errors import RuleError
from ...common.colours import is_light
from ...common.lengths import MM, millimetres
from ...common.outlines import CIRCLE, PieceShape
from ...common.paper import Rect
from ...model.boxes import FILL
from ...model.shapes import LINE, RECTANGLE, SAME
from ..pdf import fields
from ..shared.artwork import Artwork
from ..shared.typeface import EM
from .bleed import edge_strips
from .box_layout import CHECK_BOX, CHECK_GAP, THICKNESS, WRITING_LINE, BoxLayout, sides
from .contents import BoxContents, icon_name, words_of
from .markup import plain_text, spans_of
from .names import is_true
from .overflow import overflow_error
from .paragraphs import ALIGNMENTS, BALANCED_LINES
from .paths import outline, straight
from .resolved_boxes import ResolvedBox
from .rows import PieceRow
from .shaped_areas import ShapedArea, shaped_area
from .styles import WHITE, Palette
from .surface import Surface

_RULE_THICKNESS = 0.5
_FIELD_INSET = 0.7 * MM
_ABOVE_THE_RULE = 1.3 * MM
_SLACK = 0.1

Forms = dict[tuple[ResolvedBox, Rect, Rect, float, ShapedArea | None], str]
"""Boxes that are the same on every piece. From its second use, each is stored as a named PDF form."""


@dataclass(slots=True)
class PieceDrawer:
    surface: Surface
    forms: Forms
    palette: Palette
    contents: BoxContents
    box_layout: BoxLayout
    row: PieceRow
    trim: Rect
    bleed: float
    field_prefix: str
    _is_turned: bool = field(default=False, init=False)
    _around: ShapedArea | None = field(default=None, init=False)
    """The innermost box with a shape that is being drawn, for boxes whose shape is `same`."""

    def draw_whole(self, part: ResolvedBox, rect: Rect, shape: PieceShape | None) -> None:
        """Draws the outermost box of a piece, in the shape that the piece is cut out as."""
        if not shape or shape == part.settings.get("shape"):
            self.draw(part, rect)
            return
        # The cut line shows the shape, so it needs no border unless the layout gives it one.
        settings = {"border": "none", **part.settings, "shape": shape}
        self.draw(dataclasses.replace(part, settings=settings, is_fixed=False), rect)

    def draw(self, part: ResolvedBox, rect: Rect) -> None:
        if self.palette.save_ink and part.settings.get("decoration"):
            return
        if not part.is_fixed or self._is_turned:
            self._draw_turned(part, rect)
            return
        key = part, rect, self.trim, self.bleed, self._around
        if key not in self.forms:
            self.forms[key] = ""
            self._draw_turned(part, rect)
            return
        if not self.forms[key]:
            with self.surface.form(self.trim.grown(self.bleed)) as name:
                self._draw_turned(part, rect)
            self.forms[key] = name
        self.surface.place(self.forms[key])

    def _draw_turned(self, part: ResolvedBox, rect: Rect) -> None:
        if not (angle := part.settings.get("rotate", 0) % 360):
            self._draw(part, rect)
            return
        canvas, was_turned = self.surface.canvas, self._is_turned
        x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rotate(-angle)
        canvas.translate(-x, -y)
        self._is_turned = True
        self._draw(
            part,
            rect.centred(rect.height, rect.width) if angle % 180 == 90 and not _is_sized_line(part) else rect,
        )
        self._is_turned = was_turned
        canvas.restoreState()

    def _draw(self, part: ResolvedBox, rect: Rect) -> None:
        given = part.settings
        around = self._around
        is_framed = ("fill" in given or "border" in given or "shape" in given) and part.kind != "check"
        inner_rect = rect
        if is_framed:
            if "shape" in given and given["shape"] != SAME:
                self._around = shaped_area(given["shape"], rect)
                rect, inner_rect = self._around.rect, self._around.rect_for_text
            elif "shape" in given and around and around.shape == CIRCLE:
                rect = inner_rect = shaped_area(CIRCLE, rect).rect
            self._frame(part, rect, "fill")
        area = whole = _padded(part, inner_rect)
        if inner_rect is not rect and inner_rect != rect:
            whole = _padded(part, rect)
        for caption in part.captions:
            height = self.box_layout.height(caption, area.width).least
            self.draw(
                caption,
                self.box_layout.placed(caption, Rect(area.x, area.top - height, area.width, height), area),
            )
            area, whole = area.inset(height, 0, 0, 0), whole.inset(height, 0, 0, 0)
        if part.kind:
            self._content(part, whole if part.kind == "picture" else area)
        for inner in part.boxes:
            self.draw(inner, self.box_layout.placed(inner, whole, whole))
        if part.arranged:
            for inner, cell in self.box_layout.cells(part, area):
                self.draw(inner, self.box_layout.placed(inner, cell, area))
        if is_framed:
            self._frame(part, rect, "border")
            self._around = around

    def _content(self, part: ResolvedBox, area: Rect) -> None:
        if part.kind in ("text", "field", "check") and not self._is_turned:
            edges = area.x, area.y, self.trim.width - area.x - area.width, self.trim.height - area.top
            if min(edges) < -_SLACK:
                raise RuleError(f"this box runs {millimetres(-min(edges))} off the edge", part.box)
        if part.kind == "text":
            self._text(part, area, part.settings.get("valign", "top" if part.captions else "middle"))
        elif part.kind == "field":
            self._field(part, area)
        elif part.kind == "check":
            self._check(part, area)
        else:
            self._picture(part, area)

    def _frame(self, part: ResolvedBox, rect: Rect, layer: str) -> None:
        """The fill goes under a box's contents, and the border over them."""
        given, palette = part.settings, self.palette
        fill, border = palette.find(given.get("fill")), palette.find(given.get("border"))
        if palette.save_ink and fill and fill != WHITE:
            border = border or (None if is_light(fill) or given.get("bleed") or rect == self.trim else fill)
            fill = None
        thickness, dashes = given.get("thickness", THICKNESS), given.get("dashes", 0)
        if layer == "fill":
            if fill and given.get("shape") != "line":
                self.surface.shape(self._outline(part, self._bled(part, rect)), fill, None)
        elif given.get("shape") == "line":
            ends = rect.centred(rect.width, 0) if rect.width >= rect.height else rect.centred(0, rect.height)
            path = straight(ends.x, ends.y, ends.right, ends.top)
            self.surface.shape(path, None, border or fill or palette.theme["line"], thickness, dashes)
        elif border or ("fill" not in given and "border" not in given and part.kind != "picture"):
            path = self._outline(part, rect.grown(-thickness / 2))
            self.surface.shape(path, None, border or palette.theme["line"], thickness, dashes)

    def _outline(self, part: ResolvedBox, rect: Rect) -> str:
        """The path of the box's shape, where `rect` is the box itself or a little more or less."""
        if "shape" in part.settings and self._around and self._around.shape not in (RECTANGLE, LINE):
            return self._around.path_near(rect)
        radius = min(part.settings.get("corners", 0), rect.width / 2, rect.height / 2)
        return outline(rect, radius, radius)

    def _bled(self, part: ResolvedBox, rect: Rect) -> Rect:
        """The rectangle, extended into the bleed on each side that touches the edge of the piece."""
        if not (self.bleed and part.settings.get("bleed", rect == self.trim)):
            return rect
        gaps = self.trim.height - rect.top, self.trim.width - rect.x - rect.width, rect.y, rect.x
        return rect.inset(*(-self.bleed if gap < _SLACK else 0 for gap in gaps))

    def _text(self, part: ResolvedBox, area: Rect, valign: str) -> None:
        text, lines = self.contents.text(part), part.settings.get("lines")
        most_lines = lines if lines != FILL and part.kind == "text" else None
        setting = text.fit(area.width, area.height, most_lines)
        if setting is None:
            raise overflow_error(part, self.row, area)
        if "largest" in part.settings and setting.size == part.style.font_size:
            setting = text.enlarged(setting, area.width, area.height, part.settings["largest"], most_lines)
        align = part.style.align
        if align == "centre" or (align == "auto" and len(setting.lines) <= BALANCED_LINES):
            align = "centre"
            setting = text.balanced(setting)
        area = area.inset((area.height - setting.height) * ALIGNMENTS[valign], 0, 0, 0)
        colour = self.palette.for_text(part.style.colour)
        self.surface.text(setting, area, text.capital_height, align, colour)

    def _picture(self, part: ResolvedBox, box: Rect) -> None:
        picture, given = self.contents.picture(part), part.settings
        if min(box.width, box.height) <= 0:
            raise RuleError("there is no room left for this picture", part.box)
        beside, above = self.contents.own_bleed(part, box if box == self.trim else None)
        area, is_cropped = box.inset(-above, -beside, -above, -beside), given.get("crop", False)
        scale = (max if is_cropped else min)(area.width / picture.width, area.height / picture.height)
        width, height = picture.width * scale, picture.height * scale
        across = ALIGNMENTS[
            part.style.align if part.kind in ("cards", "dice") else given.get("align", "centre")
        ]
        down = ALIGNMENTS[given.get("valign", "middle")]
        rect = Rect(
            area.x + (area.width - width) * across,
            area.y + (area.height - height) * (1 - down),
            width,
            height,
        )
        colour, bled = self.palette.for_text(part.style.colour), self._bled(part, box)
        if part.kind == "icon" and "colour" not in given:
            self.surface.icon(icon_name(given["icon"]), picture, rect, colour)
        elif is_cropped or area != box or bled != box or "shape" in given or "corners" in given:
            self.surface.write(f"q {self._outline(part, bled)} W n")
            if part.kind == "picture" and isinstance(picture, Artwork):
                for side, strip in edge_strips(rect, box, bled):
                    self.surface.extended_edge(picture, rect, side, strip, colour)
            self.surface.picture(picture, rect, colour)
            self.surface.write("Q")
        else:
            self.surface.picture(picture, rect, colour)

    def _field(self, part: ResolvedBox, area: Rect) -> None:
        given, lines = part.settings, part.settings.get("lines", 1)
        count = max(1, int(area.height / WRITING_LINE + _SLACK)) if lines == FILL else lines
        pitch, is_boxed = area.height / count, any(key in given for key in ("border", "fill", "shape"))
        rules = [area.y + n * pitch for n in range(is_boxed, count)]
        path = " ".join(straight(area.x, y, area.right, y) for y in rules)
        self.surface.shape(path, None, self.palette.theme["line"], _RULE_THICKNESS * bool(rules))
        value = plain_text(spans_of(words_of(part).strip(), part.icons))
        colour, several = self.palette.for_text(part.style.colour), 0 if lines == 1 else count
        with fields.text_field(
            self.surface,
            area,
            *self._names(part),
            value,
            colour,
            font=self.contents.font(part),
            font_size=part.style.font_size,
            align=part.style.align,
            rules=several,
        ):
            inner = area.inset(0, _FIELD_INSET, 0, _FIELD_INSET)
            if not value or (rules and self._on_rules(part, inner, count, colour)):
                return
            if count > 1:
                self.surface.shape(str(area.inset(0, 0, _RULE_THICKNESS, 0)), WHITE, None)
            self._text(part, inner, given.get("valign", "top" if several else "middle"))

    def _on_rules(self, part: ResolvedBox, area: Rect, count: int, colour: str) -> bool:
        """Writes a field's value on its lines, if it has enough of them."""
        text, pitch = self.contents.text(part), area.height / count
        setting = text.fit(area.width, area.height, count, pitch)
        if setting is None or setting.size > pitch:
            return False
        setting = replace(setting, lines=[line for line in setting.lines if line.end > line.start])
        lowered = max(0, (pitch - text.capital_height * setting.size / EM) / 2 - _ABOVE_THE_RULE)
        self.surface.text(
            setting, area.inset(lowered, 0, 0, 0), text.capital_height, part.style.align, colour
        )
        return True

    def _check(self, part: ResolvedBox, area: Rect) -> None:
        given, palette = part.settings, self.palette
        has_words, is_round = bool(given.get("text")), given.get("shape") in ("circle", "ellipse")
        side = min(
            area.width, area.height, area.height if "size" in given or "height" in given else CHECK_BOX
        )
        before = 0 if has_words else ALIGNMENTS[part.style.align]
        box = Rect(area.x + (area.width - side) * before, area.y + (area.height - side) / 2, side, side)
        radius, colour = (
            side / 2 if is_round else given.get("corners", side / 8),
            palette.for_text(part.style.colour),
        )
        fill = None if palette.save_ink else palette.find(given.get("fill"))
        border, thickness = palette.find(given.get("border", "muted")), given.get("thickness", THICKNESS)
        self.surface.shape(outline(box, radius, radius), fill, border, thickness, given.get("dashes", 0))
        with fields.check_box(self.surface, box, *self._names(part), is_true(given.get("value"))):
            mark = box.grown(-side / 6)
            if is_round:
                self.surface.shape(outline(mark, mark.width / 2, mark.width / 2), colour, None)
            else:
                self.surface.picture(part.icons["tick"], mark, colour)
        if has_words:
            self._text(part, area.inset(0, 0, 0, side + CHECK_GAP), "middle")

    def _names(self, part: ResolvedBox) -> tuple[str, str]:
        """A field's name, and what a screen reader calls it."""
        given = part.settings
        label = given.get("label") or given.get("heading") or given.get("text")
        name = given.get(part.kind) or part.box.name or label or part.kind
        return " ".join(map(str, (self.field_prefix, name, *part.numbers))), str(label or name)


def _padded(part: ResolvedBox, rect: Rect) -> Rect:
    return (
        rect.inset(*sides(part, "padding", rect.width, rect.height)) if "padding" in part.settings else rect
    )


def _is_sized_line(part: ResolvedBox) -> bool:
    """Such a line is turned whole. At a quarter turn, any other box stays put and turns its contents."""
    return part.settings.get("shape") == LINE and not part.settings.keys().isdisjoint(
        ("size", "width", "height")
    )
