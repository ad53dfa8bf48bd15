"""Starting one of a game's PDFs of fixed pieces."""

from __future__ import annotations

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...common.settings import Settings
from ...load.game import Game
from ...load.theme import load_theme
from ..shared.fonts import Fonts
from .document import Document


def open_document(game: Game, settings: Settings, part: str) -> Document:
    """`part` is what the file holds, such as `Cards`."""
    file = Fonts(load_theme().fonts).file("label")
    if file.path.stem not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(file.path.stem, str(file.path)))
    return Document(
        f"{game.title}: {part}" if part else game.title,
        font=file.path.stem,
        language=game.content.language,
        watermark=game.word("draft") if settings.draft else "",
    )
