"""Works out a tuck box from the cards that it must hold."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine.source.entries import Entry, Fields, read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common import nets
from ..common.lengths import CARD_SIZES, MM, millimetres
from ..common.problems import Problems
from ..load.layouts import Layouts
from ..load.rows.columns import is_picture, read_quantity
from ..model.pieces import PieceSet, TuckBox
from .designs import FLAT_BACKGROUND, PICTURE_BACK, Design, Face, designs_of
from .prose import fill

if TYPE_CHECKING:
    from ..load.game import Game

CLEARANCE = 1.5 * MM
"""How much larger a box is than its cards in each direction, for the folds and for a loose fit."""
_THINNEST = 6 * MM  # a narrower side is too hard to fold


def box_designs(game: Game) -> list[Design]:
    """A design for each of the game's `tuck boxes`. Raises `GameError` with every problem."""
    cards = designs_of(game, "cards").designs if game.content.tuck_boxes else ()
    problems, designs = Problems(), []
    for box in game.content.tuck_boxes:
        with problems.gather(box):
            designs.append(_design(game, box, _cards_in(game, box, cards)))
    problems.stop_on_errors()
    return designs


def _cards_in(game: Game, box: TuckBox, cards: Sequence[Design]) -> Sequence[Design]:
    titles = [pieces.title for pieces in game.content.cards if pieces.title]
    wanted = {read_word(name, titles, "set of cards") for name in box.cards}
    return [design for design in cards if design.of.title in wanted] if wanted else cards


def _design(game: Game, box: TuckBox, cards: Sequence[Design]) -> Design:
    count = sum(design.copies for design in cards)
    if box.count is not None:
        count = read_quantity(Text.at(fill(box.count, game.book), box.count.place), "this box")
    if not count:
        raise RuleError("this box has no cards to hold", box, "say how many it is for, as in `count: 54`")
    sizes = [sorted(design.front.size) for design in cards if design.front.size] or [[*CARD_SIZES["poker"]]]
    width, height = sorted(box.size) if box.size else map(max, zip(*sizes, strict=True))
    depth = max(_THINNEST, count * box.card_thickness + CLEARANCE)
    net = nets.tuck_box_net(width + CLEARANCE, height + CLEARANCE, depth)
    title = box.title or game.content.title
    held = game.word("pieces one card") if count == 1 else game.word("pieces card count", count=count)
    written = {"subtitle": box.subtitle, "text": box.text, "art": box.art, "icon": box.icon}
    cells: dict[str, Entry] = {key: cell for key, cell in written.items() if cell is not None}
    cells |= {"title": title, "colour": box.colour or Text(), "contents": Text(held)}
    chosen = {nets.FRONT: box.front, nets.BACK: box.back, nets.SIDE: box.side, nets.END: box.end}
    layouts, panels = Layouts(game.content.layouts), {}
    for role, area, _ in net.panels:
        layout, own = chosen[role] or Text(f"box {role}"), cells
        if is_picture(layout):
            layout, own = Text(PICTURE_BACK), {"art": layout}
        layouts.find(layout)
        panels[role] = Face(layout, own, area.size, f"the {role} of the box", box.place)
    name = f"the box for {held} of {millimetres(width, height)}"
    flat = Face(FLAT_BACKGROUND, cells, net.size, name, box.place, net.shape, net, panels)
    pieces = PieceSet.read(Fields([(Text("title"), title), (Text("tile"), Text(str(box.tile)))], box.place))
    return Design(str(title), flat, None, 1, pieces)
