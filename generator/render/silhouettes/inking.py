"""A pose or an overlay in the theme's colours, at its printed size and in the engine's coordinates."""

from collections.abc import Callable, Iterator, Mapping

import shapely
from msgspec.structs import replace

from ....engine.source.errors import RuleError, did_you_mean
from ....engine.toss import Target
from ...common.drawing import CURRENT_COLOUR, Drawing, PaintedPath
from ...load.silhouettes import nearest_label, role_of
from ...model.silhouettes import SilhouetteSet
from .shapes import area, darkness, is_grey, mix

Colours = Mapping[str, str]
Tone = Callable[[float], str]
"""From how dark the artist made something, 0 to 1, to the colour that it is printed in."""

OUTLINE = 0.8  # mm: the line round each part, drawn on the edge that the engine uses
_MUTING = 0.3  # how much of the colour `line` is mixed in, since a pale tint of a pure colour looks pastel
_HUES = ("red", "blue", "muted")


def part_colours(silhouettes: SilhouetteSet, colours: Colours) -> dict[str, str]:
    hues = {}
    for index, part in enumerate(silhouettes.parts):
        name = silhouettes.colours.get(part, _HUES[index % len(_HUES)])
        if name not in colours:
            raise RuleError(f'the theme has no colour called "{name}"', name, did_you_mean(name, colours))
        hues[str(part)] = mix(colours[name], colours["line"], _MUTING)
    return hues


def inked_pose(
    drawing: Drawing, target: Target, hues: Colours, colours: Colours, *, solid: bool
) -> Iterator[PaintedPath]:
    ink, paper = colours["ink"], colours["paper"]
    shapes = at_size(drawing, target.height)
    palest = _palest_fills(shapes, target.parts)
    for shape in shapes:
        part = nearest_label(shape, target.parts)
        if part is None:
            faint = _wash(paper, mix(paper, colours["muted"], 0.5), mix(paper, ink, 0.5))
            yield _toned(shape, faint, faint(1))
            continue
        if role_of(shape, target.parts) == part:
            # Whatever colour a part was drawn in, only the shading within it is kept.
            shade = mix("#ffffff", "#000000", _darkness(shape.fill) - palest[part])
            shape = replace(shape, fill=shade, fill_opacity=1, stroke=shape.stroke and "#000000", unread=None)
        if solid:
            yield _toned(shape, lambda dark: mix(ink, paper, 0.25 * dark**3), mix(ink, paper, 0.3))
        else:
            tone = _wash(mix(mix(paper, colours["tint"], 0.7), hues[part], 0.05), hues[part], ink)
            yield _toned(shape, tone, tone(0.95))
    parts = list(target.regions.parts.values())
    for shown in parts:
        yield area(shown, None, paper if solid else ink, OUTLINE)
    if solid:
        yield area(shapely.union_all(shapely.buffer(parts, 0.02)), None, ink, OUTLINE * 1.1)


def inked_overlay(drawing: Drawing, height: float, colours: Colours) -> Iterator[PaintedPath]:
    timber = mix(mix(colours["muted"], colours["line"], 0.5), colours["accent"], 0.15)
    tone = _wash(mix(colours["paper"], colours["tint"], 0.7), timber, colours["ink"])
    return (_toned(shape, tone, colours["ink"]) for shape in at_size(drawing, height))


def at_size(drawing: Drawing, height: float) -> list[PaintedPath]:
    scale = height / drawing.height
    return [shape.upturned(scale, -drawing.width * scale / 2, height) for shape in drawing.shapes]


def _wash(palest: str, hue: str, darkest: str) -> Tone:
    """Pale for most of the range, to spare ink, and dark only for what was drawn nearly black."""

    def tone(dark: float) -> str:
        return mix(mix(palest, hue, min(1, 1.4 * dark)), darkest, max(0, dark - 0.45) / 0.55)

    return tone


def _toned(shape: PaintedPath, tone: Tone, line: str) -> PaintedPath:
    """Greys take the theme's colours. Any other colour is the artist's choice, and stays."""

    def is_open_to_theme(paint: str | None) -> bool:
        return paint is not None and (paint == CURRENT_COLOUR or is_grey(paint))

    fill = tone(_darkness(shape.fill)) if is_open_to_theme(shape.fill) else shape.fill
    stroke = mix(tone(0), line, _darkness(shape.stroke)) if is_open_to_theme(shape.stroke) else shape.stroke
    return replace(shape, fill=fill, stroke=stroke)


def _palest_fills(shapes: list[PaintedPath], parts: tuple[str, ...]) -> dict[str, float]:
    palest = dict.fromkeys(parts, 1.0)
    for shape in shapes:
        if (part := role_of(shape, parts)) in palest:
            palest[part] = min(palest[part], _darkness(shape.fill))
    return palest


def _darkness(paint: str | None) -> float:
    return 1.0 if paint == CURRENT_COLOUR else darkness(paint) if paint else 0.0
