"""Walks the visible elements of an SVG, and turns them into shapes.

It works from a list of what it understands (`vocabulary`). A shape that is touched by anything else is marked
as `unread`, and must be drawn by the library.
"""

import math
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from msgspec import Struct
from msgspec.structs import replace

from ...common.drawing import Drawing, PaintedPath, Subpath, Unread
from ...common.limits import SVG_DEPTH, SVG_ELEMENTS, SVG_SEGMENTS
from . import measures
from .cascade import Style
from .clips import Bounds, clip_bounds, is_cut, viewport_bounds
from .elements import LABEL, NotUnderstood, SvgError, blame, line_of
from .measures import MM_PER_PIXEL, Size, length
from .outlines import SHAPES, outline
from .paints import opacity, paint_of
from .svg_file import ParsedSvg
from .vocabulary import INHERITED, NOT_PRINTED, unknown_settings

_GROUPS = frozenset({"g", "a", "switch", "svg", "symbol"})
_NEVER_DRAWN = frozenset(
    {"defs", "title", "desc", "metadata", "style", "script", "symbol", "view", "font", "font-face"}
    | {"clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient"}
    | {"animate", "animateTransform", "animateMotion", "set"}
)
_UNEVEN = 0.01  # by how much a transform may stretch one way more than another, for a stroke to stay even
_STAND_IN = "#808080"  # for a paint that cannot be read


class _Context(Struct, frozen=True):
    """What an element takes from the groups around it."""

    transform: Transform
    viewport: Size
    style: Style
    opacity: float = 1.0
    names: tuple[str, ...] = ()
    depth: int = 0
    clips: tuple[Bounds, ...] = ()
    clone: Element | None = None
    """The outermost `<use>` that the element is drawn through."""
    unread: Unread | None = None

    def with_unread(self, what: str, element: Element, *, changes_outline: bool = False) -> "_Context":
        if self.unread and (self.unread.changes_outline or not changes_outline):
            return self
        return replace(self, unread=Unread(what, line_of(element), changes_outline))


class ShapeReader:
    """Reads one file as it is made. Raises `SvgError` if the file passes a limit."""

    def __init__(self, svg: ParsedSvg) -> None:
        self._svg, self._shapes = svg, list[PaintedPath]()
        self._positions = {element: position for position, element in enumerate(svg.elements)}
        self._visits = self._segments = 0
        self.not_printed = dict(svg.css.not_printed)
        """What a browser would show and we cannot, each with the line where it first stands."""
        width, height = (side * MM_PER_PIXEL for side in svg.page)
        self._page = 0.0, 0.0, width, height
        with blame(svg.root):
            self._visit(svg.root, _Context(Identity.scale(MM_PER_PIXEL), svg.page, dict(INHERITED)))
        self.drawing = Drawing(width, height, tuple(self._shapes))

    def _visit(self, element: Element, outer: _Context, used_by: Element | None = None) -> None:
        self._count_visit(outer)
        is_used_symbol = element.tag == "symbol" and used_by is not None
        if element.tag.startswith("{") or (element.tag in _NEVER_DRAWN and not is_used_symbol):
            return
        own = self._svg.settings(element)
        if own.get("display") == "none":
            return
        attached = (child.tag for child in element if child.tag in _NEVER_DRAWN)
        for name in (element.tag, *attached, *self._svg.css.styles[element]):
            if name in NOT_PRINTED and own.get(name) != "none":
                self.not_printed.setdefault(NOT_PRINTED[name], line_of(element))
        first = len(self._shapes)
        with blame(element):
            context = self._inside(element, own, outer, used_by)
            try:
                self._draw(element, own, context)
            except NotUnderstood as error:
                self._add(
                    PaintedPath(()),
                    element,
                    context.with_unread(error.message, element, changes_outline=True),
                )
        if own.get("filter", "none") != "none" and len(self._shapes) == first:
            self._add(PaintedPath(()), element, context)  # a filter can paint where there is no shape
        if context.opacity < outer.opacity and _count_paints(self._shapes[first:]) > 1:
            # Such a group is translucent as a whole: its paints must not show through one another.
            unread = Unread("a group's opacity", line_of(element))
            self._shapes[first:] = [replace(s, unread=s.unread or unread) for s in self._shapes[first:]]

    def _draw(self, element: Element, own: Style, context: _Context) -> None:
        if element.tag in SHAPES:
            self._add_shape(element, own, context)
        elif element.tag == "use":
            clone = element if context.clone is None else context.clone
            self._visit(self._cloned(element), replace(_moved_to(element, context), clone=clone), element)
        elif element.tag == "switch":
            if (child := next(filter(_is_offered, element), None)) is not None:
                self._visit(child, context)
        elif element.tag in _GROUPS:
            for child in element:
                self._visit(child, context)
        else:
            raise NotUnderstood(f"<{element.tag}>")

    def _inside(self, element: Element, own: Style, outer: _Context, used_by: Element | None) -> _Context:
        names = tuple(name for name in (element.get(LABEL), element.get("id")) if name)
        style = outer.style | {name: value for name, value in own.items() if name in INHERITED}
        if style["color"] == INHERITED["color"]:
            style["color"] = outer.style["color"]
        context = replace(outer, style=style, names=names + outer.names, depth=outer.depth + 1)
        for name in unknown_settings(own):
            context = context.with_unread(f'"{name}"', element, changes_outline=name == "mask")
        try:
            if "transform" in own or "opacity" in own:
                transform = outer.transform.transform(measures.transform_of(own, outer.viewport))
                alpha = outer.opacity * opacity(own.get("opacity", "1"))
                context = replace(context, transform=transform, opacity=alpha)
            if element.tag in ("svg", "symbol"):
                context = self._framed(element, own, context, used_by)
            if own.get("clip-path", "none") != "none":
                placed = _moved_to(element, context) if element.tag == "use" else context
                clip = clip_bounds(own["clip-path"], self._svg, placed.transform, context.viewport)
                context = replace(context, clips=(*context.clips, clip))
        except NotUnderstood as error:
            if own.get("transform-box", "view-box") != "view-box":
                self.not_printed.setdefault("the CSS property transform-box", line_of(element))
            return context.with_unread(error.message, element, changes_outline=True)
        return context

    def _framed(self, frame: Element, own: Style, context: _Context, used_by: Element | None) -> _Context:
        """The inside of an <svg> or a symbol, whose size a <use> may set."""
        size = context.viewport
        if frame is not self._svg.root:
            stated = {"width": "100%", "height": "100%", **own, **({} if used_by is None else used_by.attrib)}
            size = length(stated["width"], size[0]), length(stated["height"], size[1])
            context = _moved_to(frame, context)
            if own.get("overflow") not in ("visible", "auto"):
                context = replace(context, clips=(*context.clips, viewport_bounds(size, context.transform)))
        fit, viewport = measures.viewport(frame, size)
        return replace(context, transform=context.transform.transform(fit), viewport=viewport)

    def _count_visit(self, outer: _Context) -> None:
        """Clones of clones multiply, so what is drawn has limits apart from the file's."""
        self._visits += 1
        if outer.depth > SVG_DEPTH:
            raise SvgError(f"a clone contains itself, or clones are nested over {SVG_DEPTH} deep")
        if self._visits > SVG_ELEMENTS:
            raise SvgError(f"with its clones, the drawing has over {SVG_ELEMENTS:,} elements")

    def _cloned(self, use: Element) -> Element:
        link = use.get("href", "").strip()
        if link and not link.startswith("#"):
            raise SvgError("<use> may name only a shape in the same file, as #id")
        if (original := self._svg.linked(link)) is None:
            self.not_printed.setdefault(
                f'a clone of "{link[:40]}", which is no id in the file,', line_of(use)
            )
            raise NotUnderstood(f'<use> names "{link[:40]}", and nothing has that id')
        return original

    def _add_shape(self, element: Element, own: Style, context: _Context) -> None:
        subpaths = outline(element, context.transform, context.viewport)
        self._segments += sum(len(subpath.segments) for subpath in subpaths)
        if self._segments > SVG_SEGMENTS:
            message = f"the drawing has more than {SVG_SEGMENTS:,} lines and curves"
            raise SvgError(message, "in Inkscape, use Path > Simplify")
        if not subpaths or context.style["visibility"] in ("hidden", "collapse"):
            return
        try:
            shape = self._painted(subpaths, context)
        except NotUnderstood as error:
            shape = PaintedPath(subpaths, fill=None if context.style["fill"] == "none" else _STAND_IN)
            context = context.with_unread(error.message, element)
        is_even_odd = context.style["fill-rule"] == "evenodd"
        shape = replace(shape, fill_rule="evenodd" if is_even_odd else "nonzero")
        if element.tag == "line":
            shape = replace(shape, fill=None)
        if shape.stroke and own.get("vector-effect", "none") != "none":
            self.not_printed.setdefault("the vector-effect of a stroke", line_of(element))
        if shape.dashes and "pathLength" in own:
            self.not_printed.setdefault("the pathLength of a dashed line", line_of(element))
        if shape.stroke and (oddity := _odd_stroke(shape, context.transform)):
            context = context.with_unread(oddity, element)
        if any(is_cut(shape, clip, self._page) for clip in context.clips):
            context = context.with_unread("a clip", element, changes_outline=True)
        self._add(shape, element, context)

    def _painted(self, subpaths: tuple[Subpath, ...], context: _Context) -> PaintedPath:
        style, (xx, xy, yx, yy, _, _) = context.style, context.transform
        scale, diagonal = math.sqrt(abs(xx * yy - xy * yx)), math.hypot(*context.viewport) / 2**0.5
        fill, fill_opacity = paint_of(style, "fill", self._svg)
        stroke, stroke_opacity = paint_of(style, "stroke", self._svg)
        shape = PaintedPath(subpaths, fill=fill, fill_opacity=fill_opacity * context.opacity)
        if not stroke or not (width := length(style["stroke-width"], diagonal) * scale):
            return shape
        if width < 0:
            raise NotUnderstood("a stroke's width is below zero")
        order = [word for word in style["paint-order"].split() if word in ("fill", "stroke")]
        return replace(
            shape,
            stroke=stroke,
            stroke_width=width,
            stroke_opacity=stroke_opacity * context.opacity,
            line_cap=_one_of(style["stroke-linecap"], "butt", "round", "square"),
            line_join=_one_of(style["stroke-linejoin"], "miter", "round", "bevel"),
            mitre_limit=max(1.0, measures.number(style["stroke-miterlimit"])),
            dashes=tuple(dash * scale for dash in _dashes(style["stroke-dasharray"], diagonal)),
            dash_offset=length(style["stroke-dashoffset"], diagonal) * scale,
            stroke_first=order[:1] == ["stroke"],
        )

    def _add(self, shape: PaintedPath, element: Element, context: _Context) -> None:
        position = self._positions[element if context.clone is None else context.clone]
        self._shapes.append(
            replace(
                shape, names=context.names, line=line_of(element), element=position, unread=context.unread
            )
        )


def _moved_to(element: Element, context: _Context) -> _Context:
    x, y = (length(element.get(k, "0"), w) for k, w in zip("xy", context.viewport, strict=True))
    return replace(context, transform=context.transform.translate(x, y))


def _is_offered(child: Element) -> bool:
    """Whether a <switch> may choose this child. HTML is passed over for the plain SVG after it."""
    languages = [tag.strip()[:2] for tag in child.get("systemLanguage", "en").split(",")]
    is_drawn = child.tag not in _NEVER_DRAWN and child.tag != "foreignObject" and child.tag[0] != "{"
    return is_drawn and "requiredExtensions" not in child.attrib and "en" in languages


def _count_paints(shapes: list[PaintedPath]) -> int:
    return sum(bool(shape.fill) + bool(shape.stroke) for shape in shapes)


def _odd_stroke(shape: PaintedPath, transform: Transform) -> str:
    """What keeps the shape's stroke from being a line of one width along its path, if anything does."""
    xx, xy, yx, yy, _, _ = transform
    across, down = math.hypot(xx, xy), math.hypot(yx, yy)
    if abs(across - down) > _UNEVEN * across or abs(xx * yx + xy * yy) > _UNEVEN * across * down:
        return "a stroke that is stretched one way"
    is_dot = any(all(p == path.start for s in path.segments for p in s) for path in shape.subpaths)
    return "a stroke of no length" if (is_dot or 0 in shape.dashes) and shape.line_cap != "butt" else ""


def _dashes(text: str, whole: float) -> list[float]:
    dashes = [length(word, whole) for word in text.replace(",", " ").split() if word != "none"]
    return dashes if any(dashes) and min(dashes) >= 0 else []


def _one_of(word: str, *allowed: str) -> str:
    if word not in allowed:
        raise NotUnderstood(f'the line style "{word[:40]}"')
    return word
