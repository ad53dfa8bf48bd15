"""The attributes and CSS properties that our reader knows. Anything not listed here goes to the library."""

import re
from collections.abc import Mapping

from ...common.drawing import CURRENT_COLOUR

INHERITED: Mapping[str, str] = {
    "color": CURRENT_COLOUR,
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
"""The properties that pass from a group to its shapes, with their values at the top of the drawing."""

_APPLIED = frozenset(INHERITED) | {
    *("display", "opacity", "transform", "transform-origin", "transform-box", "clip-path", "overflow"),
    *("x", "y", "width", "height", "viewBox", "preserveAspectRatio", "href", "vector-effect"),
    *("d", "points", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2", "pathLength"),
}
_NO_EFFECT_ON_SHAPES = re.compile(
    r"[{ ].*|(data|aria|font|text|stop|flood|solid|shape|color|white-space|inline|transition)(-.*)?"
    r"|id|class|name|role|title|version|baseProfile|focusable|tabindex|lang|target|cursor|pointer-events"
    r"|(letter|word)-spacing|line-height|writing-mode|direction|unicode-bidi|.*-baseline|baseline-shift"
    r"|block-progression|clip-rule|image-rendering|lighting-color|enable-background|isolation|zoomAndPan"
    r"|vertical-align|margin|user-select|content(Script|Style)Type"
)
_NO_EFFECT_WHEN = {
    **dict.fromkeys(("mask", "filter", "marker", "marker-start", "marker-mid", "marker-end"), "none"),
    "mix-blend-mode": "normal",
}

NOT_PRINTED = {
    "foreignObject": "HTML in a <foreignObject>",
    "script": "a script",
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), "an animation"),
    **dict.fromkeys(("animation", "animation-name"), "an animation"),
    **{
        name: f"the CSS property {name}"
        for name in ("rotate", "scale", "translate", "mask-image", "offset-path", "perspective")
    },
}
"""Elements and properties that a browser honours, and that neither our reader nor the library does."""


def unknown_settings(settings: Mapping[str, str]) -> list[str]:
    """The attributes and properties that may change a shape in a way our reader cannot draw."""
    return [
        name
        for name, value in settings.items()
        if name not in _APPLIED
        and value != _NO_EFFECT_WHEN.get(name)
        and not _NO_EFFECT_ON_SHAPES.fullmatch(name)
    ]
