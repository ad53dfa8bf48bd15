"""How an element is painted: from its attributes, the file's style sheets and its `style`."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from ...common.colours import parse_css_colour
from ...common.drawing import CURRENT_COLOUR
from ...common.limits import SVG_STYLE_RULES
from .elements import XLINK_HREF, SvgError, blame
from .measures import length

Style = Mapping[str, str]

INHERITED: Style = {
    "color": CURRENT_COLOUR,
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
EFFECTS = {
    "clip-path": ("a clip", "in Inkscape, release the clip and use Path > Intersection"),
    "mask": ("a mask", "in Inkscape, release the mask and use Path > Intersection"),
    "filter": ("a filter or blur", "in Inkscape, use Filters > Remove Filters"),
    **dict.fromkeys(
        ("marker", "marker-start", "marker-mid", "marker-end"),
        ("a marker", "in Inkscape, use Path > Stroke to Path"),
    ),
}
_PROPERTIES = {*INHERITED, *EFFECTS, "display", "opacity", "transform", "stop-color"}
_SIMPLE_SELECTOR = re.compile(r"\*|[.#]?[\w-]+")


class Styles:
    """The styles of one file. Its style sheets may select by tag, by class or by id."""

    def __init__(self, root: Element, by_id: Mapping[str, Element]) -> None:
        self._by_id = by_id
        self._rules: dict[str, list[tuple[int, Style]]] = {}
        self._rule_count = 0
        self._own: dict[Element, Style] = {}
        for sheet in root.iter("style"):
            with blame(sheet):
                self._read_sheet(sheet.text or "")

    def of(self, element: Element) -> Style:
        """What the element says for itself, without what it inherits."""
        if element not in self._own:
            style = {k: v.strip() for k, v in element.attrib.items() if k in _PROPERTIES}
            classes = {"." + name for name in element.get("class", "").split()}
            for selectors in (["*"], [element.tag], classes, ["#" + element.get("id", "")]):
                for _, rule in sorted(r for s in selectors for r in self._rules.get(s, ())):
                    style.update(rule)
            style.update(_declarations(element.get("style", "")))
            self._own[element] = {k: v for k, v in style.items() if v not in ("inherit", "")}
        return self._own[element]

    def paint(self, style: Style, name: str) -> tuple[str | None, float]:
        """The colour and opacity of the `fill` or the `stroke`."""
        text = style[name]
        if text.lower().startswith("url("):
            text = self._swatch(text)
        colour, alpha = _colour(style["color"] if text.lower() == "currentcolor" else text)
        alpha *= opacity(style[f"{name}-opacity"])
        return colour if alpha else None, alpha

    def _swatch(self, url: str) -> str:
        """The colour of a gradient that has only one, which is how Inkscape keeps a swatch."""
        link = url[4:].partition(")")[0].strip("'\" ")
        for _ in range(2):  # a shape names a gradient, which may name the one with the stops
            if (gradient := self._by_id.get(link.removeprefix("#"))) is None:
                break
            colours = {self.of(s).get("stop-color", "black") for s in gradient.findall("stop")}
            if len(colours) == 1:
                return colours.pop()
            link = gradient.get(XLINK_HREF) or gradient.get("href", "")
        raise SvgError("a gradient or pattern cannot be drawn", "give the shape a flat colour")

    def _read_sheet(self, css: str) -> None:
        import tinycss2

        for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
            if rule.type == "at-rule" and rule.lower_at_keyword == "font-face":
                continue
            if rule.type != "qualified-rule":
                raise SvgError("a style sheet here may hold only plain rules, and no @import")
            style = _declarations(tinycss2.serialize(rule.content))
            for selector in map(str.strip, tinycss2.serialize(rule.prelude).split(",")):
                self._add_rule(selector, style)

    def _add_rule(self, selector: str, style: Style) -> None:
        if not _SIMPLE_SELECTOR.fullmatch(selector):
            message = f'the selector "{selector[:40]}" cannot be read'
            raise SvgError(message, "select by one tag, .class or #id")
        self._rule_count += 1
        if self._rule_count > SVG_STYLE_RULES:
            raise SvgError(f"the drawing has more than {SVG_STYLE_RULES:,} style rules")
        self._rules.setdefault(selector, []).append((self._rule_count, style))


def opacity(text: str) -> float:
    return min(1.0, max(0.0, length(text, 1)))


def _declarations(css: str) -> Style:
    pairs = (declaration.partition(":") for declaration in css.split(";"))
    style = {k.strip().lower(): v.replace("!important", "").strip() for k, _, v in pairs}
    return {k: v for k, v in style.items() if k in _PROPERTIES}


def _colour(text: str) -> tuple[str | None, float]:
    if text.lower() == "none":
        return None, 1.0
    if text.lower() == "currentcolor":
        return CURRENT_COLOUR, 1.0
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        return text.lower(), 1.0
    if (found := parse_css_colour(text[:80])) is None:
        raise SvgError(f'"{text[:40]}" is not a colour')
    return found
