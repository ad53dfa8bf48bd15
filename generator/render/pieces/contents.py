"""What a box shows, made ready to measure: its shaped text, or its picture."""

from __future__ import annotations

from ....engine.source.normalise import folded, plain
from ....engine.source.places import Text
from ...common.drawing import Drawing
from ...common.lengths import millimetres
from ...common.paper import Rect
from ...common.problems import Problem, notice
from ..shared.artwork import Artwork
from ..shared.emoji import emoji_picture
from ..shared.fonts import FontFile
from ..shared.icons import SUIT_ICONS, IconSet
from .art import PictureCache
from .bleed import guess_own_bleed
from .markup import doubtful_italics, icon_marks, spans_of
from .paragraphs import Paragraphs
from .resolved_boxes import ResolvedBox
from .shaping import TextShaper


class BoxContents:
    def __init__(self, shaper: TextShaper, art: PictureCache) -> None:
        self._shaper, self._art = shaper, art
        self._icons_met: set[tuple[str, int]] = set()

    def text(self, part: ResolvedBox) -> Paragraphs:
        if "text" not in part.memo:
            words = self._shaper.text = words_of(part)
            spans = spans_of(words.strip(), part.icons)
            self._note_doubts(words, part.icons)
            part.memo["text"] = Paragraphs(spans, part.style, self._shaper, part.icons)
        paragraphs: Paragraphs = part.memo["text"]
        return paragraphs

    def font(self, part: ResolvedBox) -> FontFile:
        return self._shaper.fonts.file(part.style.font, part.style.bold, part.style.italic)

    def picture(self, part: ResolvedBox) -> Drawing | Artwork:
        name: Text = part.settings[part.kind]
        if part.kind == "picture":
            return self._art.files[name]
        if part.kind == "clock":
            return self._art.clock(name)
        if part.kind != "icon":
            return self._art.pieces(part.kind, name)
        if emoji := emoji_picture(name.strip()):
            return emoji
        icon = self._art.files[name].as_icon if "." in name else part.icons[icon_name(name)]
        return icon.as_coloured_icon if "colour" in part.settings else icon

    def own_bleed(self, part: ResolvedBox, trim: Rect | None) -> tuple[float, float]:
        """How far the picture was drawn to reach past its box, at each side and at the top and bottom.

        `trim` is given if the box covers the whole piece. Only then is a bleed guessed.
        """
        if (stated := part.settings.get("own bleed")) is not None:
            return stated, stated
        if part.kind != "picture" or trim is None:
            return 0, 0
        name = part.settings["picture"]
        if any(guess := guess_own_bleed(self._art.files[name], trim)):
            bleed = millimetres(min(guess))
            message = f'"{name}" has the size of a piece with {bleed} of bleed, which lies outside the cut'
            hint = "to say so yourself, or to overrule it, give the box or the row `own bleed: 3mm` or `no`"
            self._give_notice("own bleed", notice(message, name, hint))
        return guess

    def _give_notice(self, about: str, problem: Problem) -> None:
        """Only the first notice about each thing is kept."""
        self._art.notices.setdefault(about, problem)

    def _note_doubts(self, words: Text, icons: IconSet) -> None:
        for name in icon_marks(words) if words.count(":") > 1 else ():
            if (name, id(icons)) not in self._icons_met:
                self._icons_met.add((name, id(icons)))
                if problem := icons.near_miss(name, self._shaper.place_of(f":{name}:")):
                    self._give_notice(f":{name}:", problem)
        if "*" in words and "italics" not in self._art.notices and (italics := doubtful_italics(words)):
            message = f'the asterisks in "{italics}" are taken for italics, and are not printed'
            hint = "to print an asterisk, write \\*; to mean italics beyond doubt, write <i>words</i>"
            self._give_notice("italics", notice(message, self._shaper.place_of(italics), hint))

    def proportions(self, part: ResolvedBox) -> float:
        picture = self.picture(part)
        return picture.width / picture.height


def words_of(part: ResolvedBox) -> Text:
    words: Text = part.settings.get("value" if part.kind == "field" else "text") or Text()
    return words


def icon_name(written: Text) -> Text:
    """`skull`, `:skull:` and `♠` all name icons."""
    return Text.at(SUIT_ICONS.get(plain(written).strip()) or folded(written).strip(":"), written.place)
