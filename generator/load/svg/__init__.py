"""Reads an SVG file as a Drawing. Whatever it cannot draw is an error with its line."""

from functools import lru_cache

from ....engine.source.errors import RuleError
from ....engine.source.places import Source
from ...common.drawing import Drawing
from .elements import SvgError
from .reader import read_drawing

_read = lru_cache(maxsize=64)(read_drawing)


def read_svg(source: Source) -> Drawing:
    """`source` comes from `files.read_named` or `files.read_source`. Raises `RuleError`."""
    try:
        return _read(source.text)
    except SvgError as error:
        raise RuleError(error.message, source.at(error.line or 1), error.hint or "") from None
