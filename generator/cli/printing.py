"""The options for putting things on paper, which `build` and `cards` share."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from ...engine.source.entries import read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Source, Text
from ..common import limits
from ..common.lengths import read_length
from ..common.settings import VENDOR_BLEEDS, Settings
from ..model.pieces import BACKS, read_spacing


def _text(metavar: str, words: str) -> Any:
    return typer.Option(metavar=metavar, help=words)


Paper = Annotated[str, _text("letter|a4|...", "The paper: a name, or a size such as 200x280mm.")]
Margin = Annotated[str | None, _text("LENGTH", "What the printer cannot reach; 0.25in unless given.")]
Backs = Annotated[str | None, _text("HOW", "long-edge (unless given), short-edge, by-hand, fold or none.")]
BackOffset = Annotated[str | None, _text("RIGHT,UP", "Move the backs, as in 1mm,-0.5mm. See: calibrate.")]


def settings_of(
    paper: Paper = "letter",
    margin: Margin = None,
    bleed: Annotated[str | None, _text("LENGTH", "Art beyond each card's edge, such as 3mm.")] = None,
    gap: Annotated[str | None, _text("LENGTH", "Space between cards.")] = None,
    guides: Annotated[bool | None, typer.Option("--guides/--no-guides", help="Print cut guides.")] = None,
    crosses: Annotated[
        bool | None, typer.Option("--crosses/--no-crosses", help="Mark every corner, for a guillotine.")
    ] = None,
    backs: Backs = None,
    back_offset: BackOffset = None,
    save_ink: Annotated[bool | None, typer.Option("--save-ink/--full-ink", help="Leave out fills.")] = None,
    proof: Annotated[bool, typer.Option("--proof", help="Draw the bleed, trim and safe lines.")] = False,
    tile: Annotated[bool, typer.Option("--tile", help="Tile pieces larger than the paper.")] = False,
    only: Annotated[list[str] | None, _text("CARDS", "Print these apart: titles, or numbers as 3-7.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Print apart the cards that changed.")] = False,
    png: Annotated[
        str | None, _text("DPI|VENDOR", f"A PNG of each piece: 300, {', '.join(VENDOR_BLEEDS)}.")
    ] = None,
    tts: Annotated[bool, typer.Option("--tts", help="Export the pieces for Tabletop Simulator.")] = False,
    tts_url: Annotated[str | None, _text("URL", "Where you will host the pictures that --tts makes.")] = None,
    tts_addresses: Annotated[
        str | None, _text("FILE", "Or a table of where each is hosted: its file, and its address.")
    ] = None,
) -> Settings:
    def length(flag: str, written: str | None) -> float | None:
        return None if written is None else read_spacing(flag_text(flag, written))

    how = backs and read_word(flag_text("--backs", backs), [way.replace(" ", "-") for way in BACKS], "way")
    settings = Settings(
        paper=paper,
        margin=length("--margin", margin),
        bleed=length("--bleed", bleed),
        gap=length("--gap", gap),
        guides=guides,
        crosses=crosses,
        backs=how.replace("-", " ") if how else None,
        back_offset=_offset(flag_text("--back-offset", back_offset or "0,0")),
        save_ink=save_ink,
        proof=proof,
        tile=tile,
        only=tuple(only or ()),
        changed=changed,
        png=None if png is None else _resolution(flag_text("--png", png)),
        tts=tts or bool(tts_url or tts_addresses),
        tts_url=tts_url or "",
        tts_addresses=tts_addresses or "",
    )
    _ = settings.page  # an unknown paper is refused before any work is done
    return settings


def taking_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command every option of `settings_of`, in place of its `settings` parameter."""
    shared = inspect.signature(settings_of, eval_str=True).parameters
    own = inspect.signature(command, eval_str=True).parameters

    @wraps(command)
    def with_options(**given: Any) -> None:
        settings = settings_of(**{name: given.pop(name) for name in shared})
        command(settings=settings, **given)

    parameters = [*(parameter for name, parameter in own.items() if name != "settings"), *shared.values()]
    with_options.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options


def flag_text(flag: str, written: str) -> Text:
    """What followed a flag, with a place for messages to point at."""
    return Text.of(Source(flag, written))


def _offset(written: Text) -> tuple[float, float]:
    if written.count(",") != 1:
        raise RuleError("expected two lengths", written, "how far right, then how far up: 1mm,-0.5mm")
    comma = written.index(",")
    right, up = written.cut(0, comma), written.cut(comma + 1)
    return read_length(right, up[-2:] if up[-2:].isalpha() else ""), read_length(up)


def _resolution(written: Text) -> str:
    if not written.isdecimal():
        return read_word(written, VENDOR_BLEEDS, "resolution or vendor")
    if len(written) > 9 or not 1 <= int(written) <= limits.EXPORT_DPI:
        raise RuleError(f"a resolution runs from 1 to the limit of {limits.EXPORT_DPI:,} dpi", written)
    return str(written)
