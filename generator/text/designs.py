"""A set of pieces, worked out: every design with its front, its back and its number of copies."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from ...engine.source.entries import Entry, Fields, describe, read_text, read_word
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Place, Text
from ..common import limits
from ..common.lengths import CARD_SIZES, Size
from ..common.nets import BACK, FRONT, Net, standee_net
from ..common.outlines import PieceShape, PolygonShape, fitted_size
from ..common.problems import Problem, Problems, Severity, notice
from ..load.files import find
from ..load.layouts import Layouts, inside
from ..load.pictures import read_image
from ..load.rows.columns import HOW_TO_TRANSPOSE, QUANTITIES, TITLES, is_picture, pick, read_quantity
from ..load.rows.roles import PARTS, SINGLE_PARTS, find_roles, sideways_name
from ..load.set_rows import SetRows, rows_of
from ..model.boxes import Box, Template
from ..model.pieces import PieceSet, StandeeSet
from ..model.shapes import RECTANGLE
from ..model.stat_blocks import StatBlocksBlock

if TYPE_CHECKING:
    from ..load.game import Game

PLAIN_LAYOUTS = {"cards": "card", "sheets": "sheet", "mats": "page", "tokens": "token", "standees": "standee"}
"""The keys that hold sets of pieces, and the built-in layout of each."""
TABLE_KINDS = ("mats", "tokens", "standees")
"""The keys whose pieces go in table.pdf."""
FLAT_BACKGROUND = "flaps"
PLAIN_BACK, PICTURE_BACK, TEXT_BACK, NONE = "back", "picture", "card", "none"
_SHAPED_CARD = "shaped card"
_PLAIN_SIZES = {"cards": CARD_SIZES["poker"], "tokens": CARD_SIZES["chip"]}
TEXT_ALIGN = "text_align"
"""The name by which the built-in card learns how to align its text."""
_LONGEST_CENTRED = 120  # characters, or about five lines
_LIST_ITEM = re.compile(r"(?:^|%n|<br>)[-*•] ", re.MULTILINE)
_STANDEE_BASE = 0.4  # of its height, which makes it steady without leaning far


class Face(Struct, frozen=True, eq=False):
    """One side of a piece. Designs whose backs are alike share one face."""

    layout: str
    cells: Mapping[str, Entry]
    size: Size | None
    """None if it fills a page."""
    name: str
    """As a message names it."""
    place: Place | None
    shape: PieceShape | None = None
    """What it is cut out as. None is a rectangle."""
    net: Net | None = None
    """The folds and panels, if this is something to fold. Its own layout then lies under the panels."""
    panels: Mapping[str, Face] = {}
    """The face for each role in the net."""


class Design(Struct, frozen=True, eq=False):
    title: str
    front: Face
    back: Face | None
    copies: int
    of: PieceSet
    flat: Face | None = None
    """For a standee, the one strip that holds its front and its back."""


class Designs(Struct, frozen=True):
    designs: tuple[Design, ...]
    """Those with no copies are left out."""
    told: tuple[tuple[str, str], ...]
    """What was chosen for sets that name no layout."""
    notices: Problems


def faces_of(designs: Iterable[Design]) -> list[Face]:
    """Every front, back and panel, each once."""
    sides = [face for one in designs for face in (one.front, one.back, one.flat) if face]
    return list(dict.fromkeys([*sides, *(panel for face in sides for panel in face.panels.values())]))


def designs_of(game: Game, *kinds: str) -> Designs:
    """Everything under some of the keys in `PLAIN_LAYOUTS`. Raises `GameError` with every problem."""
    designer, designs = _Designer(game), list[Design]()
    for kind in kinds:
        for pieces in getattr(game.content, kind):
            with designer.problems.gather(pieces):
                designs += designer.designs(kind, pieces)
                if (count := sum(design.copies for design in designs)) > limits.PIECES:
                    raise RuleError(f"{count:,} pieces are over the limit of {limits.PIECES:,}", pieces)
    designer.problems.stop_on_errors()
    return Designs(tuple(designs), tuple(designer.told), designer.problems)


def stat_block_faces(game: Game, block: StatBlocksBlock) -> list[Face]:
    """One card's front for each row. Raises `GameError` with every problem."""
    designer = _Designer(game)
    pieces = PieceSet(stat_blocks=block, quantity=Text(NONE))
    faces = [design.front for design in designer.designs("cards", pieces)]
    designer.problems.stop_on_errors()
    return faces


class _Designer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.layouts = Layouts(game.content.layouts)
        self.layout_names = {*map(folded, game.content.layouts), PLAIN_BACK}
        self.problems = Problems()
        self.told: list[tuple[str, str]] = []
        self.backs: dict[str, Face] = {}

    def designs(self, kind: str, pieces: PieceSet) -> Iterator[Design]:
        if pieces.stat_blocks:
            pieces, found = self._of_stat_blocks(kind, pieces, pieces.stat_blocks)
        else:
            needs_names = kind != "cards" or bool(pieces.layout or pieces.layout_by)
            found = rows_of(self.game, pieces, self.problems, needs_names=needs_names)
            if pieces.file and (cell := sideways_name(found.rows, found.labels)):
                message = f'"{cell}" looks like the name of a column, but each row is read as one piece'
                self.problems.append(notice(message, cell, HOW_TO_TRANSPOSE))
        quantity = self._quantity_column(pieces, found)
        layout_by = found.column(pieces.layout_by) if pieces.layout_by else None
        times = self._quantity(pieces.copies, "this set")
        is_plain = not (pieces.layout or layout_by)
        is_shaped_card = kind == "cards" and pieces.shape not in (None, RECTANGLE)
        usual = pieces.layout or Text(_SHAPED_CARD if is_shaped_card else PLAIN_LAYOUTS[kind])
        self.layouts.find(usual)  # a fault in it is reported once, not for every row
        shown = self._cells(kind, pieces, found, quantity, is_plain)
        aligned = {TEXT_ALIGN: _alignment(shown)} if any(cells.get("text") for cells in shown) else {}
        for row, cells in zip(found.rows, shown, strict=True):
            with self.problems.gather(row):
                title = " ".join(words.split()) if isinstance(words := cells.get("title"), str) else ""
                name = _name(row, title) if row else describe(pieces.title or "this piece")
                copies = times * self._quantity(row.get(quantity) if quantity else None, name)
                layout = read_text((layout_by and row.get(layout_by)) or usual)
                size, shape = self._size_and_shape(kind, pieces, layout)
                if TEXT_ALIGN in _layout_words(self.layouts.find(layout)) and not cells.get(TEXT_ALIGN):
                    cells = cells | aligned
                front = Face(layout, cells, size, name, row.place, shape)
                if not copies:
                    continue
                back = self._back(kind, pieces, row, front, is_plain)
                flat = _standee(pieces, front, back) if isinstance(pieces, StandeeSet) else None
                yield Design(title, front, back, copies, pieces, flat)

    def _of_stat_blocks(
        self, kind: str, pieces: PieceSet, block: StatBlocksBlock
    ) -> tuple[PieceSet, SetRows]:
        """The set with its layout and size settled, and its rows."""
        from .stat_blocks import stat_blocks_of
        from .stat_cards import STAT_CARD, card_rows

        found = stat_blocks_of(block, self.game, self.problems)
        layout = pieces.layout or found.layout or Text(STAT_CARD)
        pieces = pieces.replace(layout=layout, size=pieces.size or found.size)
        is_built_in = folded(layout) == STAT_CARD and STAT_CARD not in self.layout_names
        size = self._size_and_shape(kind, pieces, layout)[0] if is_built_in and not pieces.layout_by else None
        return pieces, card_rows(found, size)

    def _size_and_shape(
        self, kind: str, pieces: PieceSet, layout: str
    ) -> tuple[Size | None, PieceShape | None]:
        """A regular polygon is the largest that fits the size given, and its own size is then less."""
        size = self.layouts.size(layout)
        size = pieces.size or size or _PLAIN_SIZES.get(kind)
        if kind == "standees":
            return size or Layouts({}).size(PLAIN_LAYOUTS[kind]), None
        shape = pieces.shape or self.layouts.shape(layout)
        return fitted_size(shape, size) if size and isinstance(shape, PolygonShape) else size, shape

    def _cells(
        self, kind: str, pieces: PieceSet, found: SetRows, quantity: str | None, is_plain: bool
    ) -> list[dict[str, Entry]]:
        if is_plain and kind == "cards":
            taken = [
                quantity,
                *filter(_is_for_back, found.labels if pieces.back or "back" in found.labels else ()),
            ]
            own = {key: label for key, label in found.labels.items() if key not in taken}
            stated = _stated_parts(pieces, found)
            own |= {key: found.labels[key] for keys in stated.values() for key in keys}
            roles = find_roles(found.rows, own, stated)
            if not self.game.is_loose_deck:
                self.problems += _missing_pictures(found.rows, roles.left_out)
            counted = found.labels[quantity] if quantity else "no such column, so one of each"
            self.told += [("sheet", found.sheet)] if found.sheet else []
            self.told += [*roles.told(), ("quantity", counted)]
            self.told += [("back", found.labels["back"])] if "back" in found.labels else []
            return [roles.apply(row) for row in found.rows]
        if kind == "tokens" and not self.game.format_at(pieces).requires_art:
            self.problems += _missing_pictures(found.rows, ["art"])
        title = pick(found.labels, TITLES)
        return [{"title": row.get(title or "") or found.title, **row} for row in found.rows]

    def _quantity_column(self, pieces: PieceSet, found: SetRows) -> str | None:
        if pieces.quantity:
            return None if folded(pieces.quantity) == NONE else found.column(pieces.quantity)
        return None if pieces.characters else pick(found.labels, QUANTITIES)

    def _quantity(self, cell: Entry | None, name: str) -> int:
        if isinstance(cell, Text) and "{{" in cell:
            from .prose import fill

            cell = Text.at(fill(cell, self.game.book), cell.place)
        return read_quantity(cell, name)

    def _back(self, kind: str, pieces: PieceSet, row: Fields, front: Face, is_plain: bool) -> Face | None:
        """A card's back bears the game's title, not its own, unless the row has a `back title`."""
        back = read_text(row.get("back") or pieces.back or Text(NONE))
        if folded(back) == NONE:
            return None
        hidden = {"title": Text(self.game.title), "subtitle": pieces.title or Text()}
        cells = {**row, **hidden} if kind == "cards" else dict(front.cells)
        if is_picture(back):
            layout, cells = PICTURE_BACK, {"art": back}
        elif is_plain and row.get("back") and folded(back) not in self.layout_names:
            layout, cells = (
                TEXT_BACK,
                {**row, **dict.fromkeys(_layout_words(self.layouts.find(TEXT_BACK)), Text())},
            )
            cells |= {"text": back, TEXT_ALIGN: Text("auto")}
        else:
            layout = back
        cells |= {key.removeprefix("back_"): v for key, v in row.items() if key[:5] == "back_" and v != ""}
        used = words_used(self.layouts.find(layout), cells)
        cells = {key: cell for key, cell in cells.items() if key in used}
        key = repr((str(layout), front.size, front.shape, cells))
        shape = front.shape.mirrored() if isinstance(front.shape, PolygonShape) else front.shape
        face = Face(layout, cells, front.size, f"the back of {front.name}", row.place, shape)
        return self.backs.setdefault(key, face)


def _standee(pieces: StandeeSet, front: Face, back: Face | None) -> Face:
    """With no back of its own, a standee shows its front on both sides."""
    assert front.size is not None
    net = standee_net(front.size, front.size.height * _STANDEE_BASE if pieces.base is None else pieces.base)
    panels = {FRONT: front, BACK: back or front}
    return Face(FLAT_BACKGROUND, front.cells, net.size, front.name, front.place, None, net, panels)


def _missing_pictures(rows: Sequence[Fields], columns: Iterable[str]) -> Iterator[Problem]:
    """One warning for each of these columns that names a picture which cannot be printed."""
    for key in columns:
        names = [cell for row in rows if isinstance(cell := row.get(key), Text) and is_picture(cell)]
        try:
            for name in dict.fromkeys(names):
                read_image(find(name), name)
        except RuleError as error:
            yield Problem.of(error, Severity.WARNING)


def _stated_parts(pieces: PieceSet, found: SetRows) -> dict[str, list[str]]:
    """A set's `columns`. A part that is given `none` stays empty."""
    stated = {}
    for written, names in pieces.columns.items():
        part = read_word(written, PARTS, "part of the card")
        stated[part] = [found.column(name) for name in names if folded(name) != NONE]
        if part in SINGLE_PARTS and len(names) > 1:
            raise RuleError(f"the {part} takes one column", names[1], 'put others under "after the text"')
    return stated


def _alignment(rows: Sequence[Mapping[str, Entry]]) -> Text:
    """One alignment for the text of a whole set: centred if all of it is short, and has no lists."""
    texts = [text for cells in rows if isinstance(text := cells.get("text"), str)]
    is_long = any(len(text) > _LONGEST_CENTRED or _LIST_ITEM.search(text) for text in texts)
    return Text("left" if is_long else "centre")


def _is_for_back(key: str) -> bool:
    return key == "back" or key.startswith("back_")


def _name(row: Fields, title: str) -> str:
    """A spreadsheet numbers its rows; in YAML and JSON, the line is in the message already."""
    if row.place is None or row.place.file.lower().endswith((".yaml", ".yml", ".json")):
        return f"the row {describe(title)}" if title else "this row"
    return f"row {row.place.line}" + (f" ({describe(title)})" if title else "")


def words_used(layout: Box, cells: Mapping[str, Entry]) -> set[str]:
    """Every name that a face could look up, and some that it does not."""
    words = set(_layout_words(layout))
    formulas = [cell for cell in cells.values() if "{{" in str(cell)]
    return words.union(*(words_in(repr(cell)) for cell in formulas), cells if "row" in words else ())


@lru_cache(maxsize=256)
def _layout_words(layout: Box) -> frozenset[str]:
    written: list[object] = []
    for box in inside(layout):
        written += [value.text for value in box.settings.values() if isinstance(value, Template)]
        written += [box.condition, box.repeat, box.names, box.defaults]
        if "field" in box.settings or "check" in box.settings:
            written.append("row")  # a field takes the cell of its own name
    return frozenset(words_in(" ".join(map(str, written))))


def words_in(text: str) -> Sequence[str]:
    return re.findall(r"\w+", text.casefold())
