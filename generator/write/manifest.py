"""What the last build wrote, and from what. It is only a cache: any doubt means a rebuild."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from ..load.files import TEMPLATES, inside

MANIFEST = ".rulepress.json"


def digest(*parts: object) -> str:
    hasher = sha256()
    for part in parts:
        hasher.update(part if isinstance(part, bytes) else repr(part).encode(errors="replace"))
    return hasher.hexdigest()


def digest_of_file(path: Path) -> str:
    """Empty for a missing file, so that creating it later is a change.

    A folder's is of the names in it, so that a new chapter, icon or font is a change too.
    """
    with suppress(OSError, ValueError):
        if path.is_dir():
            return digest(sorted(p.name for p in path.iterdir() if p.name != "build" and p.name[0] != "."))
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return ""


def digests_of(paths: Iterable[Path]) -> dict[str, str]:
    return {str(path): digest_of_file(path) for path in sorted(paths)}


@cache
def program_version() -> str:
    """Changes whenever Rulepress itself does."""
    sources = sorted(p for part in ("engine", "generator") for p in (TEMPLATES.parent / part).rglob("*.py"))
    return digest([(path.name, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in sources])


class OutputRecord(Struct, frozen=True):
    """How one output was last made."""

    key: str
    """A digest of all that went into it other than files."""
    inputs: Mapping[str, str] = {}
    """The digest of each file that was read or looked for, by path."""
    files: Mapping[str, str] = {}
    """The digest of each file that was written, by path in the kit's folder."""
    notices: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """The game's top-level keys that were read."""
    simulations: Mapping[str, str] = {}
    """The simulated results that it prints. They are used again even when the output is out of date."""

    def is_current(self, key: str, folder: Path) -> bool:
        """Whether it would be made the same again, and its files in `folder` are as they were written."""
        expected = {**self.inputs, **{str(folder / name): known for name, known in self.files.items()}}
        return key == self.key and all(
            digest_of_file(Path(path)) == known for path, known in expected.items()
        )


def read_manifest(folder: Path) -> dict[str, OutputRecord]:
    """Each output's record, by name. A manifest that is missing or damaged counts as empty."""
    try:
        return {
            name: OutputRecord(
                record["key"],
                _texts(record["inputs"]),
                _texts(record["files"]),
                tuple(map(str, record["notices"])),
                tuple(map(str, record.get("keys", ()))),
                _texts(record.get("simulations", {})),
            )
            for name, record in json.loads((folder / MANIFEST).read_bytes()).items()
        }
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return {}


def _texts(mapping: dict[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in mapping.items()}


def manifest_bytes(manifest: Mapping[str, OutputRecord]) -> bytes:
    return json.dumps(
        {name: asdict(record) for name, record in manifest.items()}, indent=1, sort_keys=True
    ).encode()


def remove_outdated(
    folder: Path, before: Mapping[str, OutputRecord], now: Mapping[str, OutputRecord]
) -> None:
    """Removes what an earlier build wrote and this one did not, unless someone has changed it since."""
    kept = {name for record in now.values() for name in record.files}
    for record in before.values():
        for name, known in record.files.items():
            path = folder / name
            if name not in kept and known and digest_of_file(path) == known and inside(path, folder):
                with suppress(OSError):
                    path.unlink()
                    if path.parent != folder:
                        path.parent.rmdir()
