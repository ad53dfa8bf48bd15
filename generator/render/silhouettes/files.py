"""silhouettes.pdf and overlays.pdf."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ....engine.source.entries import read_word
from ....engine.source.places import as_text
from ...common.problems import notice
from ...load.silhouettes import geometry_of
from ...model.silhouettes import STYLES, SilhouetteSet
from ..pdf.opening import open_document
from ..shared.kit import Kit, Rendered
from .look import Look
from .overlays import overlay_sheets
from .poses import pose_sheet
from .practice import practice_sheet
from .sheet import Sheet, print_sheet


def silhouettes_pdf(kit: Kit) -> Rendered:
    def sheets(silhouettes: SilhouetteSet, size: str, look: Look) -> Iterator[Sheet]:
        usual = "outline" if kit.settings.save_ink else silhouettes.style
        style = read_word(as_text(kit.settings.silhouette_style or usual), STYLES, "style")
        for pose in silhouettes.poses:
            target = geometry_of(silhouettes).target(pose, size=size)
            yield pose_sheet(silhouettes, target, look, solid=style == "solid")
        if silhouettes.practice_rings:
            yield practice_sheet(silhouettes, look)

    return _print(kit, "silhouettes", sheets)


def overlays_pdf(kit: Kit) -> Rendered:
    return _print(kit, "overlays", partial(overlay_sheets, tiled=kit.settings.tile))


def _print(kit: Kit, title: str, sheets: Callable[[SilhouetteSet, str, Look], Iterable[Sheet]]) -> Rendered:
    game, settings, silhouettes = kit.game, kit.settings, kit.game.content.silhouettes
    assert silhouettes is not None
    size = geometry_of(silhouettes).target(size=settings.silhouette_size).size
    document = open_document(game, settings, game.word(title))
    look = Look(game, document)
    home = settings.page
    papers = {
        print_sheet(document, sheet, look, home, tiled=settings.tile).name
        for sheet in sheets(silhouettes, size, look)
    }
    larger = [
        notice(f"{title}.pdf has pages for {paper} paper", hint=f"--tile spreads them over {home.name}")
        for paper in sorted(papers - {home.name})
    ]
    return Rendered(document.finish(), (*look.notices, *larger))
