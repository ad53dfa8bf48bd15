"""The `silhouettes` key: poses and scenery drawn in SVG, and the things tossed and laid on them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated

from pydantic import WithJsonSchema

from ...engine.source import entries
from ...engine.source.entries import Entry, Fields
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Source, Text
from ...engine.toss import Layer, Overlay, Silhouette, Silhouettes
from ..common import limits
from ..common.drawing import Drawing, Shape
from ..common.lengths import CARD_SIZES, MM, PieceSize, read_length
from ..model.schema import Frozen, Many, Model, Named, Whole, Words, one_of, reading
from . import files

DETAIL = "detail"
"""The label of decoration: it is printed, and a chip ignores it."""
SCENERY = "scenery"
"""The label of what, in a pose, is no part of the body but hides whatever is under it."""
STYLES = ("outline", "solid")

_CLOSING_GAP = 0.05  # mm: ends this near each other were meant to meet
_SPILL = 1 / 250  # of the page's height: how far a shape may stick out of the page
_PAGE_SHARE = 1 / 5000  # how far an outline may stray from its curve: under a printer's dot


@dataclass(frozen=True)
class Art:
    """A drawing, and the file that it came from."""

    source: Source

    @cached_property
    def drawing(self) -> Drawing:
        from .svg import read_svg

        return read_svg(self.source)


def _read_art(entry: Entry) -> Art:
    return Art(files.read_named(entries.read_text(entry)))


def _read_millimetres(entry: Entry) -> float:
    millimetres = round(read_length(entry, "mm") / MM, 6)
    if not 1 <= millimetres <= limits.SILHOUETTE_MILLIMETRES:
        raise RuleError(f"expected from 1 to {limits.SILHOUETTE_MILLIMETRES} millimetres", entry)
    return millimetres


Millimetres = Annotated[float, reading(_read_millimetres), WithJsonSchema({"type": ["string", "number"]})]


class Picture(Model):
    """A pose or an overlay. Its file's name alone will do."""

    drawing: Annotated[Art, reading(_read_art), WithJsonSchema({"type": "string"})]
    title: Words | None = None
    text: Words | None = None

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("drawing", entry)], entry.place) if isinstance(entry, Text) else entry


class SilhouetteSet(Model):
    parts: Many[Words]
    poses: Named[Picture]
    overlays: Named[Picture] = Frozen()
    sizes: Named[Millimetres] = Frozen({Text("small"): 240.0, Text("large"): 360.0})
    chip: Millimetres = 39.0
    cover_card: PieceSize = CARD_SIZES["poker"]
    practice_rings: Many[Millimetres] = ()
    practice_tosses: Whole = 20
    colours: Named[Words] = Frozen()
    style: Annotated[str, one_of(*STYLES)] = STYLES[0]

    def review(self) -> None:
        for key, given in (("parts", self.parts), ("poses", self.poses), ("sizes", self.sizes)):
            if not given:
                raise RuleError(f'"{key}" needs at least one entry', self.place_of(key))
        if self.practice_tosses < 1:
            raise RuleError("practice takes at least one toss", self.place_of("practice tosses"))
        if min(self.cover_card) < 10 * MM:
            raise RuleError("a cover card is at least 10 mm each way", self.place_of("cover card"))
        taken = {DETAIL, SCENERY}
        for part in self.parts:
            if _spelling(part) in taken:
                hint = f'each part needs a name of its own, and not "{DETAIL}" or "{SCENERY}"'
                raise RuleError(f'the name "{part}" is taken', part, hint)
            taken.add(_spelling(part))
        for part in self.colours:
            if part not in self.parts:
                raise RuleError(f'there is no part called "{part}"', part, did_you_mean(part, self.parts))
        if any(inner >= outer for inner, outer in pairwise(self.practice_rings)):
            raise RuleError("each ring must be wider than the one before", self.place_of("practice rings"))
        _ = self.geometry  # a fault in a drawing is found now, not at the first toss

    @cached_property
    def geometry(self) -> Silhouettes:
        """What the engine needs."""
        parts, card = tuple(map(str, self.parts)), self.cover_card
        return Silhouettes(
            parts=parts,
            sizes={str(name): height for name, height in self.sizes.items()},
            chip=self.chip,
            card=(round(card.width / MM, 6), round(card.height / MM, 6)),
            poses={str(name): _silhouette(name, pose.drawing, parts) for name, pose in self.poses.items()},
            overlays={str(name): _overlay(name, overlay.drawing) for name, overlay in self.overlays.items()},
            rings=self.practice_rings,
        )


def role_of(shape: Shape, parts: Sequence[str] = ()) -> str | None:
    """The part that a shape belongs to, or `DETAIL` or `SCENERY`. The nearest label decides."""
    return nearest_label(shape, (*parts, DETAIL, SCENERY))


def nearest_label(shape: Shape, labels: Sequence[str]) -> str | None:
    """Whichever of `labels` the shape, or else the innermost of its groups, goes by."""
    roles = {_spelling(label): label for label in labels}
    for name in map(_spelling, shape.names):
        # Inkscape numbers the ids of copies, as in `left-arm-3`.
        if role := roles.get(name) or roles.get(re.sub(r"( \d+)+$", "", name)):
            return role
    return None


def is_cover(shape: Shape) -> bool:
    """Whether a shape in an overlay hides the figure: all but details and bare lines do."""
    return role_of(shape) != DETAIL and (shape.fill is not None or _is_closed(shape))


@lru_cache(maxsize=4096)
def _spelling(name: str) -> str:
    return folded(name.replace("-", " "))


def _silhouette(name: str, art: Art, parts: tuple[str, ...]) -> Silhouette:
    roles = [(shape, role_of(shape, parts)) for shape in art.drawing.shapes]
    drawn = {role for _, role in roles}
    if missing := ", ".join(f'"{part}"' for part in parts if part not in drawn):
        hint = "give each part's shape, group or layer that name, as its Inkscape label or its id"
        raise RuleError(f'the pose "{name}" has nothing called {missing}', art.source.at(), hint)
    for shape, role in roles:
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


def _overlay(name: str, art: Art) -> Overlay:
    solid = [(shape, None) for shape in art.drawing.shapes if is_cover(shape)]
    if not solid:
        raise RuleError(f'the overlay "{name}" has no filled or closed shape to hide behind', art.source.at())
    return Overlay(str(name), art.drawing.height, tuple(_layers(solid, art)))


def _layers(shapes: Sequence[tuple[Shape, str | None]], art: Art) -> Iterator[Layer]:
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


def _is_closed(shape: Shape) -> bool:
    return all(path.closed or math.dist(path.start, path.end) <= _CLOSING_GAP for path in shape.subpaths)
