"""Reads the SVG files of poses and scenery into the outlines that the engine tosses chips at."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

from ...engine.source.errors import RuleError
from ...engine.source.places import Source
from ...engine.toss import Layer, Overlay, Silhouette, Silhouettes
from ..common import limits
from ..common.drawing import Drawing, PaintedPath
from ..common.lengths import MM
from ..common.problems import Problems
from ..model.silhouettes import DETAIL, SCENERY, SilhouetteFile, SilhouetteSet, label_key
from . import files

_CLOSING_GAP = 0.05  # mm: ends this near each other were meant to meet
_SPILL = 1 / 250  # of the page's height: how far a shape may stick out of the page
_PAGE_SHARE = 1 / 5000  # how far an outline may stray from its curve: under a printer's dot


class SvgFile(Struct, frozen=True, dict=True):
    """A drawing, and the file that it came from."""

    source: Source

    @cached_property
    def drawing(self) -> Drawing:
        from .svg import read_svg

        return read_svg(self.source)


def art_of(picture: SilhouetteFile) -> SvgFile:
    """Reads the SVG file of a pose or an overlay."""
    source = files.read_named(picture.drawing)
    return _art(source.path, source.text, source.root)


@lru_cache(maxsize=64)
def _art(path: str, text: str, root: str) -> SvgFile:
    """The same file gives the same `SvgFile`, so that it is parsed and measured only once."""
    return SvgFile(Source(path, text, root))


def geometry_of(written: SilhouetteSet) -> Silhouettes:
    """The outlines that the engine tosses chips at. Raises `GameError` for every faulty drawing."""
    parts, card, problems = tuple(map(str, written.parts)), written.cover_card, Problems()
    poses, overlays = {}, {}
    for name, pose in written.poses.items():
        with problems.gather():
            poses[str(name)] = _silhouette(name, art_of(pose), parts)
    for name, overlay in written.overlays.items():
        with problems.gather():
            overlays[str(name)] = _overlay(name, art_of(overlay))
    problems.stop_on_errors()
    return Silhouettes(
        parts=parts,
        sizes={str(name): height for name, height in written.sizes.items()},
        chip=written.chip,
        card=(round(card.width / MM, 6), round(card.height / MM, 6)),
        poses=poses,
        overlays=overlays,
        rings=written.practice_rings,
    )


def role_of(shape: PaintedPath, parts: Sequence[str] = ()) -> str | None:
    """The part that a shape belongs to, or `DETAIL` or `SCENERY`. The nearest label decides."""
    return nearest_label(shape, (*parts, DETAIL, SCENERY))


def nearest_label(shape: PaintedPath, labels: Sequence[str]) -> str | None:
    """Whichever of `labels` the shape, or else the innermost of its groups, goes by."""
    roles = {label_key(label): label for label in labels}
    for name in map(label_key, shape.names):
        # Inkscape numbers the ids of copies, as in `left-arm-3`.
        if role := roles.get(name) or roles.get(re.sub(r"( \d+)+$", "", name)):
            return role
    return None


def is_cover(shape: PaintedPath) -> bool:
    """Whether a shape in an overlay hides the figure: all but details and bare lines do."""
    return role_of(shape) != DETAIL and (shape.fill is not None or _is_closed(shape))


@lru_cache(maxsize=64)
def _silhouette(name: str, art: SvgFile, parts: tuple[str, ...]) -> Silhouette:
    roles = [(shape, role_of(shape, parts)) for shape in art.drawing.shapes]
    drawn = {role for _, role in roles}
    if missing := ", ".join(f'"{part}"' for part in parts if part not in drawn):
        hint = "give each part's shape, group or layer that name, as its Inkscape label or its id"
        raise RuleError(f'the pose "{name}" has nothing called {missing}', art.source.at(), hint)
    for shape, role in roles:
        if role in parts or role == SCENERY:
            _refuse_unknown_outline(shape, art)
        if role in parts and not _is_closed(shape):
            hint = f'join its ends or, if it is decoration, label it "{DETAIL}"'
            message = f'the outline of "{role}" in the pose "{name}" is not closed'
            raise RuleError(message, art.source.at(shape.line), hint)
    solid = [
        (shape, None if role == SCENERY else role)
        for shape, role in roles
        if role in parts or (role == SCENERY and is_cover(shape))
    ]
    return Silhouette(str(name), art.drawing.height, tuple(_layers(solid, art)))


@lru_cache(maxsize=64)
def _overlay(name: str, art: SvgFile) -> Overlay:
    for shape in art.drawing.shapes:
        if role_of(shape) != DETAIL:
            _refuse_unknown_outline(shape, art)
    solid = [(shape, None) for shape in art.drawing.shapes if is_cover(shape)]
    if not solid:
        raise RuleError(f'the overlay "{name}" has no filled or closed shape to hide behind', art.source.at())
    return Overlay(str(name), art.drawing.height, tuple(_layers(solid, art)))


def _refuse_unknown_outline(shape: PaintedPath, art: SvgFile) -> None:
    """A chip is judged against outlines, so each must be exactly what is printed."""
    if shape.unread and shape.unread.changes_outline:
        message = f"a shape that chips are tossed at must be a plain outline, without {shape.unread.what}"
        hint = f'in Inkscape, use Path > Object to Path; or, if it is decoration, label it "{DETAIL}"'
        raise RuleError(message, art.source.at(shape.unread.line), hint)


def _layers(shapes: Sequence[tuple[PaintedPath, str | None]], art: SvgFile) -> Iterator[Layer]:
    """The shapes as the engine has them: from the middle of the page's foot, with y upward."""
    width, height, points = art.drawing.width, art.drawing.height, 0
    for count, (shape, part) in enumerate(shapes, 1):
        rings = [subpath.points(height * _PAGE_SHARE) for subpath in shape.subpaths]
        points += sum(map(len, rings))
        if count > limits.SILHOUETTE_SHAPES or points > limits.SILHOUETTE_POINTS:
            most = f"{limits.SILHOUETTE_SHAPES} shapes or {limits.SILHOUETTE_POINTS:,} points"
            hint = f'label decoration "{DETAIL}", or use Path > Simplify in Inkscape'
            raise RuleError(f"the outlines have more than {most}", art.source.at(shape.line), hint)
        spill = max(max(-x, x - width, -y, y - height) for ring in rings for x, y in ring)
        if spill > height * _SPILL:
            what = f'"{part}"' if part else "the scenery"
            hint = "move it onto the page, or enlarge the page in Inkscape's Document Properties"
            raise RuleError(f"{what} runs off the drawing's page", art.source.at(shape.line), hint)
        turned = tuple(tuple((x - width / 2, height - y) for x, y in ring) for ring in rings)
        yield Layer(turned, part, even_odd=shape.fill_rule == "evenodd")


def _is_closed(shape: PaintedPath) -> bool:
    return all(path.closed or math.dist(path.start, path.end) <= _CLOSING_GAP for path in shape.subpaths)
