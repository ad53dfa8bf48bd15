"""The `silhouettes` key: poses and scenery drawn in SVG, and the things tossed and laid on them."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from ...engine.source.entries import Entry, Fields
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common import limits
from ..common.lengths import CARD_SIZES, MM, read_length
from .lengths import PieceSize
from .readers import Frozen, ReadBy
from .schema import Many, Model, Named, Whole, Words, one_of

DETAIL = "detail"
"""The label of decoration: it is printed, and a chip ignores it."""
SCENERY = "scenery"
"""The label of what, in a pose, is no part of the body but hides whatever is under it."""
STYLES = ("outline", "solid")


def _read_millimetres(entry: Entry) -> float:
    millimetres = round(read_length(entry, "mm") / MM, 6)
    if not 1 <= millimetres <= limits.SILHOUETTE_MILLIMETRES:
        raise RuleError(f"expected from 1 to {limits.SILHOUETTE_MILLIMETRES} millimetres", entry)
    return millimetres


Millimetres = Annotated[float, ReadBy(_read_millimetres, {"type": ["string", "number"]})]


class SilhouetteFile(Model):
    """A pose or an overlay. Its file's name alone will do."""

    drawing: Words
    title: Words | None = None
    text: Words | None = None

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("drawing", entry)], entry.place) if isinstance(entry, Text) else entry


class SilhouetteSet(Model):
    parts: Many[Words]
    poses: Named[SilhouetteFile]
    overlays: Named[SilhouetteFile] = Frozen()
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
            if label_key(part) in taken:
                hint = f'each part needs a name of its own, and not "{DETAIL}" or "{SCENERY}"'
                raise RuleError(f'the name "{part}" is taken', part, hint)
            taken.add(label_key(part))
        for part in self.colours:
            if part not in self.parts:
                raise RuleError(f'there is no part called "{part}"', part, did_you_mean(part, self.parts))
        if any(inner >= outer for inner, outer in pairwise(self.practice_rings)):
            raise RuleError("each ring must be wider than the one before", self.place_of("practice rings"))


@lru_cache(maxsize=4096)
def label_key(name: str) -> str:
    return folded(name.replace("-", " "))
