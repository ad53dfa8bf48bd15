"""What a part shows, made ready to measure: its shaped text, or its picture."""

from __future__ import annotations

from ....engine.source.normalise import folded, plain
from ....engine.source.places import Text
from ...common.drawing import Drawing
from ..shared.bitmap import Bitmap
from ..shared.icons import SUIT_ICONS
from .art import PictureCache
from .markup import spans_of
from .paragraphs import Paragraphs
from .resolved_boxes import ResolvedBox
from .shaping import TextShaper


class BoxContents:
    def __init__(self, case: TextShaper, art: PictureCache) -> None:
        self._case, self._art = case, art

    def text(self, part: ResolvedBox) -> Paragraphs:
        if "text" not in part.memo:
            words = self._case.text = words_of(part)
            spans = spans_of(words.strip(), part.icons)
            part.memo["text"] = Paragraphs(spans, part.style, self._case, part.icons)
        paragraphs: Paragraphs = part.memo["text"]
        return paragraphs

    def picture(self, part: ResolvedBox) -> Drawing | Bitmap:
        name: Text = part.settings[part.kind]
        if part.kind == "picture":
            return self._art.picture(name)
        if part.kind == "clock":
            return self._art.clock(name)
        if part.kind != "icon":
            return self._art.pieces(part.kind, name)
        return self._art.own_icon(name) if "." in name else part.icons[icon_name(name)]

    def proportions(self, part: ResolvedBox) -> float:
        picture = self.picture(part)
        return picture.width / picture.height


def words_of(part: ResolvedBox) -> Text:
    words: Text = part.settings.get("value" if part.kind == "field" else "text") or Text()
    return words


def icon_name(written: Text) -> Text:
    """`skull`, `:skull:` and `♠` all name icons."""
    return Text.at(SUIT_ICONS.get(plain(written).strip()) or folded(written).strip(":"), written.place)
