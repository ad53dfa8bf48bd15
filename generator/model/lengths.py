"""Field types for a length and for the size of a piece."""

from __future__ import annotations

from typing import Annotated

from ..common.lengths import Size, read_length, read_size
from .readers import ReadBy

Length = Annotated[float, ReadBy(read_length, {"type": ["string", "number"]})]
PieceSize = Annotated[Size, ReadBy(read_size, {"type": "string"})]
