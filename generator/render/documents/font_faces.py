"""Chooses every font of a document, since WeasyPrint would silently fall back on any installed one."""

from __future__ import annotations

from markupsafe import Markup

from ....engine.source.places import narrowed
from ...load.files import read_bytes
from ...model.theme import Theme
from ..shared.emoji import without_emoji
from ..shared.fonts import BOLD, REGULAR, FontFile, Fonts, is_invisible
from ..shared.icons import SUIT_ICONS
from .assets import Assets
from .suits import suit_font

ROLES = ("body", "label", "display")


class FontFaces:
    def __init__(self, theme: Theme, assets: Assets) -> None:
        self.fonts, self._assets = Fonts(theme.fonts), assets
        self._seen = set(SUIT_ICONS)
        self._spares: dict[FontFile, str] = {}
        self._bold_spares: dict[FontFile, FontFile] = {}

    def cover(self, words: str, at: object = None) -> None:
        """Finds a font for each character that a role's own lacks. Raises if there is none."""
        if self._seen.issuperset(words):
            return
        for character in sorted(set(without_emoji(words)) - self._seen):
            place = narrowed(at, character)
            for role in () if is_invisible(character) else ROLES:
                file = self.fonts.file_for(character, role, at=place)
                if file != self.fonts.file(role):
                    self._spares.setdefault(file, f"spare-{len(self._spares)}")
                    bold = self.fonts.file_for(character, role, bold=True, at=place)
                    if bold.family == file.family and bold.weight > file.weight:
                        self._bold_spares[file] = bold
            self._seen.add(character)

    def families(self) -> dict[str, Markup]:
        """For each role, a value for `font-family`."""
        return {role: Markup(", ".join([role, "suits", *self._spares.values()])) for role in ROLES}

    def css(self) -> str:
        suits = self._assets.add(suit_font())
        rules = [
            _face("suits", suits, weight, italic) for weight in (REGULAR, BOLD) for italic in (False, True)
        ]
        rules += [_face(name, self._address(file), REGULAR, False) for file, name in self._spares.items()]
        rules += [
            _face(self._spares[file], self._address(bold), BOLD, False)
            for file, bold in self._bold_spares.items()
        ]
        for role in ROLES:
            for bold, italic in ((False, False), (True, False), (False, True), (True, True)):
                file = self.fonts.file(role, bold, italic)
                # A style that the family lacks is left for Pango to imitate.
                if file.italic == italic and (not bold or file.weight > REGULAR or role == "display"):
                    rules.append(_face(role, self._address(file), BOLD if bold else REGULAR, italic))
        return "\n".join(rules)

    def _address(self, file: FontFile) -> str:
        return self._assets.add(read_bytes(file.path))


def _face(family: str, address: str, weight: int, italic: bool) -> str:
    style = "italic" if italic else "normal"
    descriptors = f"font-family: {family}; src: url({address}); font-weight: {weight}; font-style: {style}"
    return f"@font-face {{ {descriptors} }}"
