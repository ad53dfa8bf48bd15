"""Field types for a length and for the size of a piece."""

from __future__ import annotations

from typing import Annotated

from pydantic import WithJsonSchema

from ..common.lengths import Size, read_length, read_size
from .schema import reading

Length = Annotated[float, reading(read_length), WithJsonSchema({"type": ["string", "number"]})]
PieceSize = Annotated[Size, reading(read_size), WithJsonSchema({"type": "string"})]
