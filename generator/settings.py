"""What a build is asked for, beyond the game itself."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    paper: str = "letter"
    draft: bool = False
    """Print even with wrong examples, under a watermark."""
