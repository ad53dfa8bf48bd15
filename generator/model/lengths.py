"""Field types for a length and for the size of a piece."""

from __future__ import annotations

from typing import Annotated

from ..common.lengths import Size, read_length, read_size
from .schema import reading

Length = Annotated[float, reading(read_length, {"type": ["string", "number"]})]
PieceSize = Annotated[Size, reading(read_size, {"type": "string"})]
