"""What to tell a designer whose text does not fit its box."""

from __future__ import annotations

from ....engine.source.errors import RuleError
from ....engine.source.places import place_of
from ...common.lengths import millimetres
from ...common.paper import Rect
from ...load.layouts import is_built_in
from .contents import words_of
from .names import name_for
from .resolved_boxes import ResolvedBox
from .rows import PieceRow


def overflow_error(part: ResolvedBox, row: PieceRow, area: Rect) -> RuleError:
    words, style = words_of(part), part.style
    columns = " and ".join(sorted(part.sources & set(map(name_for, row.cells))))
    name = columns or part.settings.get("field") or part.box.name
    what, of_row = f'"{name}"' if name else "this text", f" of {row.name}" if row.name else ""
    message = f"{what}{of_row} does not fit, even at {min(style.font_size, style.smallest):g} pt"
    room = f"{millimetres(max(0, area.width))} by {millimetres(max(0, area.height))}"
    if not is_built_in(part.box):
        remedy = f"enlarge the box at {part.box.place}, which has {room}"
    elif "after_the_text" in row.cells:
        remedy = f'leave out some of {row.cells["after_the_text"]}, as in --column "left out=NAME"'
    else:
        remedy = f"choose a larger size: this one leaves it {room}"
    hint = f"shorten its {len(words):,} characters, or {remedy}"
    return RuleError(message, place_of(words) or row.place or part.box, hint)
