"""The files of a kit: which a game has, and what makes each."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from msgspec import Struct

from ..common.settings import Settings
from ..load.folders import is_loose_book
from ..load.game import Game
from ..render.shared.kit import Kit, Rendered


class Output(Struct, frozen=True):
    """One file of a kit, or one export. A build finds out for itself what the renderer depends on."""

    name: str
    maker: str
    """`module:function` under `render`, from a `Kit` to a `Rendered`. It is imported only when needed."""
    wanted: Callable[[Game, Settings], object]
    is_slow: bool = False
    """A build starts it first."""
    is_quick: bool = False
    """The preview makes it without waiting for the check, so it must show no example."""
    joins: bool = False
    """It is made from the other outputs, after them."""

    def render(self, kit: Kit) -> Rendered:
        module, function = self.maker.split(":")
        rendered: Rendered = getattr(import_module(f"..render.{module}", __package__), function)(kit)
        return rendered


def _has_reference(game: Game, _: Settings) -> object:
    """A game that writes none gets one made from its numbers."""
    content = game.content
    return content.reference or (content.sections and (content.values or game.book.tables or content.rules))


def _has_table(game: Game, _: Settings) -> object:
    return game.content.mats or game.content.tokens or game.content.standees


def _has_screen(game: Game, settings: Settings) -> object:
    content = game.content
    return (settings.screen or content.screen) and (content.reference or content.sections or game.book.tables)


def _has_pages(game: Game, settings: Settings) -> bool:
    """A book that comes with nothing else needs no kit."""
    names = {output.name for output in OUTPUTS if not output.joins and output.wanted(game, settings)}
    is_text_alone = game.content.book or is_loose_book(game.path)
    return bool(names - {"rules.pdf", "interior.pdf", "booklet.pdf"} if is_text_alone else names)


def _is_for_a_printer(game: Game, settings: Settings) -> object:
    book = game.content.book
    return game.content.sections and (settings.print_on_demand or (book and book.print_on_demand))


OUTPUTS: tuple[Output, ...] = (
    Output("rules.pdf", "documents.files:rules_pdf", lambda g, _: g.content.sections or g.differences),
    Output("reference.pdf", "documents.files:reference_pdf", _has_reference, is_slow=True),
    Output("screen.pdf", "documents.screen:screen_pdf", _has_screen, is_slow=True),
    Output("character-sheet.pdf", "pieces.files:sheets", lambda game, _: game.content.sheets, is_quick=True),
    Output("cards.pdf", "pieces.files:cards", lambda game, _: game.content.cards, is_quick=True),
    Output("silhouettes.pdf", "silhouettes.files:silhouettes_pdf", lambda game, _: game.content.silhouettes),
    Output(
        "overlays.pdf",
        "silhouettes.files:overlays_pdf",
        lambda game, _: game.content.silhouettes and game.content.silhouettes.overlays,
    ),
    Output("table.pdf", "pieces.files:table", _has_table, is_quick=True),
    Output("tuck-box.pdf", "pieces.files:tuck_boxes", lambda game, _: game.content.tuck_boxes, is_quick=True),
    Output("kit.pdf", "whole_kit:whole_kit", _has_pages, joins=True),
    Output("interior.pdf", "documents.book.files:for_print_on_demand", _is_for_a_printer),
    Output("booklet.pdf", "booklet:booklet", lambda g, s: s.booklet and g.content.sections),
    Output(
        "cards-chosen", "pieces.chosen:chosen_cards", lambda g, s: g.content.cards and (s.only or s.changed)
    ),
    Output("cards-png", "exports.images:card_images", lambda g, s: g.content.cards and s.png),
    Output("cards-tts", "exports.tabletop:card_objects", lambda g, s: g.content.cards and s.tts),
    Output("table-png", "exports.images:table_images", lambda g, s: s.png and _has_table(g, s)),
    Output("table-tts", "exports.tabletop_pieces:table_objects", lambda g, s: s.tts and _has_table(g, s)),
)
