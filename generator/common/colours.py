"""Colours as people write them, and as `#rrggbb`."""

from __future__ import annotations

import re

from ...engine.source.normalise import folded

_LIGHT = 0.8


def parse_colour(written: str) -> str | None:
    """`navy`, `Dark Red`, `#9a2f1c`, `9a2f1c` or `rgb(154, 47, 28)` as `#rrggbb`. None for anything else."""
    words = folded(written)
    if digits := re.fullmatch(r"#([0-9a-f]{3})|#?([0-9a-f]{6})", words):
        return "#" + (digits[2] or "".join(digit * 2 for digit in digits[1]))
    found = parse_css_colour(words if "(" in words else words.replace(" ", ""))
    return found[0] if found and found[1] == 1 else None


def parse_css_colour(written: str) -> tuple[str, float] | None:
    """A colour in CSS's syntax as `#rrggbb` and its opacity. None for `currentColor` and for no colour."""
    from tinycss2.color4 import parse_color

    colour = parse_color(written)
    if colour is None or isinstance(colour, str):
        return None
    if colour.space in ("srgb", "hsl", "hwb"):
        levels = colour.to("srgb").coordinates
    else:
        from coloraide import Color

        try:
            levels = Color(written.strip()).convert("srgb").coords()
        except (ValueError, OverflowError):
            return None
    return "#" + bytes(round(min(1, max(0, level or 0)) * 255) for level in levels).hex(), colour.alpha


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def tinted(colour: str, strength: float) -> str:
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels(colour)).hex()


def brightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = channels(colour)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def is_light(colour: str) -> bool:
    return brightness(colour) > _LIGHT
