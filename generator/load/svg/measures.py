"""SVG's numbers, lengths and transforms, and the page that they are measured on."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from ...common.limits import SVG_COORDINATE
from .elements import NotUnderstood, SvgError

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
MM_PER_PIXEL = 25.4 / 96

_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_PIXELS_PER_FONT_UNIT = {"em": 16, "rem": 16, "ex": 8, "ch": 8}
_BROWSER_PAGE = 300, 150
_ORIGINS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
_LENGTH = re.compile(rf"({NUMBER})\s*([a-z%]*)")
_STEP = re.compile(r"[\s,]*([A-Za-z]+)\s*\(([^()]*)\)")
_ALIGN = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}

Size = tuple[float, float]


@lru_cache(maxsize=1024)
def number(text: str) -> float:
    if not re.fullmatch(NUMBER, text):
        raise NotUnderstood(f'"{text[:40]}" is not a number')
    if abs(value := float(text)) > SVG_COORDINATE:
        raise SvgError(f"{text[:40]} is too large a number for a drawing")
    return value


def numbers(text: str) -> list[float]:
    return [number(word) for word in re.findall(rf"{NUMBER}|[^\s,]+", text)]


@lru_cache(maxsize=1024)
def length(text: str, whole: float) -> float:
    """A length in user units. A percentage is a share of `whole`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if match and match[2] == "%":
        return number(match[1]) * whole / 100
    if not match or match[2] not in _PIXELS_PER:
        raise NotUnderstood(f'"{text[:40]}" is not a length', "use mm, cm, in, pt, px or a bare number")
    return number(match[1]) * _PIXELS_PER[match[2]]


def transform(text: str) -> Transform:
    result, position, text = Identity, 0, text.strip()
    while position < len(text) and text != "none":
        if not (match := _STEP.match(text, position)):
            raise NotUnderstood(f'the transform "{text[:60]}" cannot be read')
        result = result.transform(_step(match[1], numbers(match[2])))
        position = match.end()
    return result


def view_box(element: Element) -> list[float] | None:
    if "viewBox" not in element.attrib:
        return None
    box = numbers(element.attrib["viewBox"])
    if len(box) != 4 or min(box[2:]) < 1 / SVG_COORDINATE:
        raise NotUnderstood("a viewBox is four numbers, and its width and height are above zero")
    return box


def page_size(root: Element) -> Size:
    """The page in pixels: from its width and height, or else from its viewBox, or else as in a browser."""
    try:
        box = view_box(root)
    except NotUnderstood:
        box = None
    width, height = (_page_side(root.get(name, "")) for name in ("width", "height"))
    if box:
        width = width or (height * box[2] / box[3] if height else box[2])
        height = height or width * box[3] / box[2]
    width, height = width or _BROWSER_PAGE[0], height or _BROWSER_PAGE[1]
    if min(width, height) < 1 / SVG_COORDINATE:
        raise SvgError("the drawing has no size", "give <svg> a width and height, or a viewBox")
    return width, height


def has_size(root: Element) -> bool:
    """If not, a browser gives the drawing its whole window."""
    return "viewBox" in root.attrib or all(_page_side(root.get(name, "")) for name in ("width", "height"))


def _page_side(text: str) -> float | None:
    """None where the side is left to whatever shows the drawing, as with `100%` and `auto`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    unit = match and (_PIXELS_PER | _PIXELS_PER_FONT_UNIT).get(match[2])
    return number(match[1]) * unit if match and unit else None


def transform_of(settings: Mapping[str, str], viewport: Size) -> Transform:
    """An element's transform, about its `transform-origin`."""
    matrix = transform(settings.get("transform", ""))
    if matrix == Identity:
        return matrix
    if settings.get("transform-box", "view-box") != "view-box":
        raise NotUnderstood("a transform-box")
    words = [*settings.get("transform-origin", "0 0").split(), "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    x, y = (length(_ORIGINS.get(word, word), side) for word, side in zip(words, viewport, strict=True))
    return Identity.translate(x, y).transform(matrix).translate(-x, -y)


def viewport(element: Element, size: Size) -> tuple[Transform, Size]:
    """What fits the element's viewBox into `size`, and that size in the units inside."""
    if not (box := view_box(element)):
        return Identity, size
    x, y, width, height = box
    across, down = size[0] / width, size[1] / height
    fit = element.get("preserveAspectRatio", "")
    if "none" not in fit:
        across = down = max(across, down) if "slice" in fit else min(across, down)
    match = re.search(r"x(Min|Mid|Max)Y(Min|Mid|Max)", fit)
    left, top = (_ALIGN[match[1]], _ALIGN[match[2]]) if match else (0.5, 0.5)
    corner = Identity.translate((size[0] - width * across) * left, (size[1] - height * down) * top)
    return corner.scale(across, down).translate(-x, -y), (width, height)


def _step(name: str, values: list[float]) -> Transform:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*values)
        case "translate", [_] | [_, _]:
            return Identity.translate(*values)
        case "scale", [_] | [_, _]:
            return Identity.scale(*values)
        case "rotate", [angle]:
            return Identity.rotate(math.radians(angle))
        case "rotate", [angle, x, y]:
            return Identity.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
        case "skewX", [angle]:
            return Identity.skew(math.radians(angle), 0)
        case "skewY", [angle]:
            return Identity.skew(0, math.radians(angle))
    raise NotUnderstood(f"there is no transform {name[:40]}() of {len(values)} numbers")
