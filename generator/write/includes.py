"""Adds a file to the end of a game's `include`, and changes no other byte of its game.yaml."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...engine.source.entries import Items, read_fields, read_list, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Source, Text
from ..check.corrections import Correction, Splice
from ..load.files import read_source
from ..load.folders import GAME_FILE
from ..load.tree import read_yaml
from .corrections import corrected_files, save_all


def add_to_includes(folder: Path, name: str) -> bool:
    """Says whether the game now includes the file. An edit is saved only if it reads back as intended."""
    with suppress(RuleError):
        source = read_source(folder / GAME_FILE, folder)
        if name in (before := _included(source)):
            return True
        splices = tuple(_splices(source, name))
        for file in corrected_files([Correction(source, splices)]):
            if _included(replace(source, text=file.after.replace("\r\n", "\n"))) == [*before, name]:
                save_all([file])
                return True
    return False


def _included(source: Source) -> list[str]:
    listed = read_fields(read_yaml(source)).find("include")
    return [read_text(name) for name in read_list(listed or Text())]


def _splices(source: Source, name: str) -> Iterator[Splice]:
    text, listed = source.text, read_fields(read_yaml(source)).find("include")
    if listed is None:
        yield Splice(len(text), len(text), "\n" * (not text.endswith("\n")) + f"\ninclude: [{name}]\n")
    elif listed and isinstance(last := read_list(listed)[-1], Text) and (place := last.place):
        start, end = place.start, place.start + place.length
        if not isinstance(listed, Items):
            yield Splice(start, end, f"[{text[start:end]}, {name}]")
        elif (dash := text[text.rfind("\n", 0, start) + 1 : start]).strip() == "-":
            line_end = (text + "\n").index("\n", end)
            yield Splice(line_end, line_end, f"\n{dash}{name}")
        else:
            yield Splice(end, end, f", {name}")
    elif isinstance(listed, Items) and listed.place:
        yield Splice(listed.place.start + 1, listed.place.start + 1, name)
