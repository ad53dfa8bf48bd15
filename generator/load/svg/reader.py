"""Walks an SVG's elements, and gathers what is visible into a Drawing."""

import math
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from ...common.drawing import Drawing, Shape
from ...common.limits import SVG_DEPTH, SVG_ELEMENTS, SVG_SEGMENTS
from . import measures
from .elements import LABEL, XLINK_HREF, SvgError, blame, line_of, parse
from .measures import MM_PER_PIXEL, Size, length
from .outlines import SHAPES, outline
from .styles import EFFECTS, INHERITED, Style, Styles, opacity

_GROUPS = frozenset({"g", "a", "switch"})
_NEVER_DRAWN = frozenset(
    {"defs", "title", "desc", "metadata", "style", "script", "symbol", "view"}
    | {"clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient"}
)
_REMEDIES = {
    "text": "in Inkscape, select the text and use Path > Object to Path",
    "flowRoot": "in Inkscape, select the text and use Path > Object to Path",
    "image": "delete the picture or hide its layer; Path > Trace Bitmap turns it into shapes",
}


@dataclass(frozen=True, slots=True)
class _Context:
    """What an element takes from the groups around it."""

    transform: Transform
    viewport: Size
    style: Style
    opacity: float = 1.0
    names: tuple[str, ...] = ()
    depth: int = 0


def read_drawing(text: str) -> Drawing:
    root = parse(text)
    with blame(root):
        page = measures.page_size(root)
        fit, viewport = measures.viewport(root, page)
        reader = _Reader(root)
        context = _Context(Identity.scale(MM_PER_PIXEL).transform(fit), viewport, INHERITED)
        reader.visit(root, context)
    return Drawing(page[0] * MM_PER_PIXEL, page[1] * MM_PER_PIXEL, tuple(reader.shapes))


class _Reader:
    def __init__(self, root: Element) -> None:
        self.shapes: list[Shape] = []
        self._root = root
        self._by_id = {e.attrib["id"]: e for e in reversed(list(root.iter())) if "id" in e.attrib}
        self._styles = Styles(root, self._by_id)
        self._visits = self._segments = 0

    def visit(self, element: Element, outer: _Context, used_by: Element | None = None) -> None:
        self._count_visit(outer)
        is_editors_own = element.tag.startswith("{")
        is_used_symbol = element.tag == "symbol" and used_by is not None
        if is_editors_own or (element.tag in _NEVER_DRAWN and not is_used_symbol):
            return
        with blame(element):
            style = self._styles.of(element)
            if style.get("display") == "none":
                return
            context = _inside(element, style, outer)
            if element.tag in SHAPES:
                self._add_shape(element, context)
            elif element.tag == "use":
                self.visit(self._linked(element), _moved_to(element, context), element)
            else:
                self._visit_group(element, context, used_by)

    def _visit_group(self, group: Element, context: _Context, used_by: Element | None) -> None:
        if group.tag in ("svg", "symbol") and group is not self._root:
            context = _framed(group, context, used_by)
        elif group.tag not in _GROUPS and group is not self._root:
            raise SvgError(f"<{group.tag}> cannot be drawn", _REMEDIES.get(group.tag))
        children = list(group)
        if group.tag == "switch":
            children = [child for child in group if "requiredExtensions" not in child.attrib][:1]
        for child in children:
            self.visit(child, context)

    def _count_visit(self, outer: _Context) -> None:
        """Clones of clones multiply, so what is drawn has limits apart from the file's."""
        self._visits += 1
        if outer.depth > SVG_DEPTH:
            message = f"a clone contains itself, or clones are nested over {SVG_DEPTH} deep"
            raise SvgError(message)
        if self._visits > SVG_ELEMENTS:
            raise SvgError(f"with its clones, the drawing has over {SVG_ELEMENTS:,} elements")

    def _linked(self, use: Element) -> Element:
        link = use.get("href") or use.get(XLINK_HREF, "")
        if not link.startswith("#"):
            raise SvgError("<use> may name only a shape in the same file, as #id")
        if link[1:] not in self._by_id:
            raise SvgError(f'<use> names "{link[:40]}", and nothing has that id')
        return self._by_id[link[1:]]

    def _add_shape(self, element: Element, context: _Context) -> None:
        style = context.style
        subpaths = outline(element, context.transform, context.viewport)
        self._segments += sum(len(subpath.segments) for subpath in subpaths)
        if self._segments > SVG_SEGMENTS:
            message = f"the drawing has more than {SVG_SEGMENTS:,} lines and curves"
            raise SvgError(message, "in Inkscape, use Path > Simplify")
        if not subpaths or style["visibility"] in ("hidden", "collapse"):
            return
        xx, xy, yx, yy, _, _ = context.transform
        scale, diagonal = math.sqrt(abs(xx * yy - xy * yx)), math.hypot(*context.viewport) / 2**0.5
        fill, fill_opacity = self._styles.paint(style, "fill")
        stroke, stroke_opacity = self._styles.paint(style, "stroke")
        width = length(style["stroke-width"], diagonal) * scale
        shape = Shape(
            subpaths,
            fill=fill if element.tag != "line" else None,
            fill_rule="evenodd" if style["fill-rule"] == "evenodd" else "nonzero",
            fill_opacity=fill_opacity * context.opacity,
            stroke=stroke if width > 0 else None,
            stroke_width=width,
            stroke_opacity=stroke_opacity * context.opacity,
            line_cap=_one_of(style["stroke-linecap"], "butt", "round", "square"),
            line_join=_one_of(style["stroke-linejoin"], "miter", "round", "bevel"),
            dashes=tuple(dash * scale for dash in _dashes(style["stroke-dasharray"], diagonal)),
            names=context.names,
            line=line_of(element),
        )
        self.shapes.append(shape)


def _inside(element: Element, own: Style, outer: _Context) -> _Context:
    for effect, (what, remedy) in EFFECTS.items():
        if own.get(effect, "none") != "none":
            raise SvgError(f"{what} cannot be drawn", remedy)
    names = tuple(name for name in (element.get(LABEL), element.get("id")) if name)
    return _Context(
        outer.transform.transform(measures.transform(own.get("transform", ""))),
        outer.viewport,
        {name: own.get(name, value) for name, value in outer.style.items()},
        outer.opacity * opacity(own.get("opacity", "1")),
        names + outer.names,
        outer.depth + 1,
    )


def _moved_to(element: Element, context: _Context) -> _Context:
    x, y = (length(element.get(k, "0"), w) for k, w in zip("xy", context.viewport, strict=True))
    return replace(context, transform=context.transform.translate(x, y))


def _framed(frame: Element, context: _Context, used_by: Element | None) -> _Context:
    """The inside of a symbol or an inner <svg>, whose size a <use> may set."""
    stated = {"width": "100%", "height": "100%", **frame.attrib}
    if used_by is not None:
        stated |= used_by.attrib
    across, down = context.viewport
    size = length(stated["width"], across), length(stated["height"], down)
    fit, viewport = measures.viewport(frame, size)
    transform = _moved_to(frame, context).transform.transform(fit)
    return replace(context, transform=transform, viewport=viewport)


def _dashes(text: str, whole: float) -> list[float]:
    dashes = [length(word, whole) for word in text.replace(",", " ").split() if word != "none"]
    return dashes if any(dashes) and min(dashes) >= 0 else []


def _one_of(word: str, *allowed: str) -> str:
    return word if word in allowed else allowed[0]
