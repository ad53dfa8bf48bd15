"""The flat colour that a shape is filled or stroked with."""

import re
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...common.colours import parse_css_colour
from ...common.drawing import CURRENT_COLOUR
from .elements import NotUnderstood
from .measures import length, number
from .svg_file import ParsedSvg

Paint = tuple[str | None, float]
"""A colour, or None for no paint, and its opacity."""


def paint_of(style: Mapping[str, str], name: str, svg: ParsedSvg) -> Paint:
    """`name` is `fill` or `stroke`. Raises `NotUnderstood` for a paint that is not one flat colour."""
    text = style[name]
    if text.startswith("url("):
        colour, alpha = _swatch(svg.linked(text), svg)
    else:
        colour, alpha = _colour(style["color"] if text == CURRENT_COLOUR else text)
    alpha *= opacity(style[f"{name}-opacity"])
    return colour if alpha else None, alpha


@lru_cache(maxsize=256)
def opacity(text: str) -> float:
    return min(1.0, max(0.0, length(text, 1) if text.endswith("%") else number(text)))


def _swatch(gradient: Element | None, svg: ParsedSvg) -> Paint:
    """The paint of a gradient whose stops are all alike, which is how Inkscape keeps a swatch."""
    if gradient is not None and gradient.find("stop") is None:
        gradient = svg.linked(gradient.get("href", ""))
    is_gradient = gradient is not None and gradient.tag in ("linearGradient", "radialGradient")
    stops = map(svg.settings, gradient.findall("stop") if gradient is not None and is_gradient else ())
    paints = {(stop.get("stop-color", "#000000"), stop.get("stop-opacity", "1")) for stop in stops}
    if len(paints) != 1 or (stop := paints.pop())[0] == CURRENT_COLOUR:
        raise NotUnderstood("a gradient or pattern")
    colour, alpha = _colour(stop[0])
    return colour, alpha * opacity(stop[1])


@lru_cache(maxsize=256)
def _colour(text: str) -> Paint:
    if text == "none":
        return None, 1.0
    if text == CURRENT_COLOUR:
        return CURRENT_COLOUR, 1.0
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        return text.lower(), 1.0
    if (found := parse_css_colour(text[:80])) is None:
        raise NotUnderstood(f'"{text[:40]}" is not a colour')
    return found
