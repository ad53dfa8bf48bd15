"""screen.pdf: the reference on landscape panels, in the largest type that fits them."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from ...common.paper import MM
from ...common.problems import notice
from ...model.screen import Screen
from ...text.screen import for_panels, screen_sections
from ..shared.kit import Kit, Rendered
from .blocks import Flow
from .context import DocumentContext
from .default_reference import add_digest
from .files import finish
from .measures import Measures
from .pages import page_css, page_html
from .typesetter import LaidOut, Typesetter

_SIZES = (12, 11.4, 10.9, 10.4, 10, 9.6, 9.2, 8.8, 8.4, 8)
_USUAL_SIZE = 8.8
"""Unless the game says how many panels it has, there are as many as this size needs."""
_MOST_USUAL_PANELS = 4


class _Attempt(NamedTuple):
    document: LaidOut
    typesetter: Typesetter
    context: DocumentContext


def screen_pdf(kit: Kit) -> Rendered:
    screen = kit.game.content.screen or Screen()

    @cache
    def attempt(size: float) -> _Attempt:
        return _lay_out(kit, size)

    def panels(size: float) -> int:
        return len(attempt(size).document.pages)

    wanted = int(screen.panels or panels(_USUAL_SIZE))
    if not screen.panels and wanted > _MOST_USUAL_PANELS:
        message = f"the screen takes {wanted} panels"
        hint = "choose what it shows, as in `screen: {sections: [Combat, Travel]}`"
        attempt(_USUAL_SIZE).context.notices.append(notice(message, screen, hint))
        return finish(*attempt(_USUAL_SIZE))
    sizes = _SIZES if screen.panels else _SIZES[: _SIZES.index(_USUAL_SIZE) + 1]
    first = bisect_left(sizes, True, key=lambda size: panels(size) <= wanted)
    size = sizes[first] if first < len(sizes) else _USUAL_SIZE
    if panels(size) > wanted:
        message = f"the screen takes {panels(size)} panels of {kit.settings.page.name}, not {wanted}"
        attempt(size).context.notices.append(notice(message, screen, "shorten it, or allow more `panels`"))
    return finish(*attempt(size))


def _lay_out(kit: Kit, size: float) -> _Attempt:
    """Whether a table fits a column depends on the type's size, so each size is set from the start."""
    paper = kit.settings.page.turned()
    context = DocumentContext(kit, Measures(paper, max(10 * MM, paper.margin + 3 * MM), 6 * MM, size))
    typesetter, flow = Typesetter("screen.pdf", context.assets), Flow(context)
    flow.add_sections(screen_sections(kit.game))
    if not flow.passages:
        add_digest(flow)
    if not flow.passages:
        flow.add_sections(for_panels(kit.game.content.sections))
    html = page_html("screen", flow.passages, context)
    return _Attempt(typesetter.lay_out(html, page_css("screen", context)), typesetter, context)
