"""The first files of a new game."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, StrictUndefined

from ...engine.source.entries import Entry
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..check.drafting import as_yaml
from ..load.files import BUNDLED, TEMPLATES, inside, read_bytes, shown
from ..load.folders import GAME_FILE
from ..load.game import Game
from ..load.json_schema import SCHEMA_FILE, schema_bytes

_STARTER = TEMPLATES / "starter"
_WORKFLOW = ".github/workflows/rulepress.yml"
_IGNORE = ".gitignore"
_NOT_OF_A_GAME = ("build", "__pycache__", SCHEMA_FILE)


def start_game(folder: Path, base: Game | None = None) -> list[str]:
    """Writes the starter, or house rules for `base`, and returns the files' names. It overwrites nothing."""
    files = _house_rules(base, folder) if base else _files_in(_STARTER / "game")
    files |= {SCHEMA_FILE: schema_bytes(), _WORKFLOW: _filled("workflow.yaml.j2", url=installed_from())}
    if not os.path.lexists(folder / _IGNORE):
        files[_IGNORE] = b"/build/\n"
    _write_new(folder, files)
    return list(files)


def installed_from() -> str | None:
    """The remote git repository and commit that this Rulepress came from, without any password."""
    with suppress(PackageNotFoundError, ValueError, KeyError, TypeError):
        origin = json.loads(distribution("rulepress").read_text("direct_url.json") or "{}")
        url, vcs = urlsplit(origin["url"]), origin["vcs_info"]
        is_remote = url.scheme in ("https", "ssh") and url.hostname not in (
            None,
            "localhost",
            "127.0.0.1",
            "::1",
        )
        host = "git@" * (url.scheme == "ssh") + url.netloc.rpartition("@")[2]
        within = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
        address = f"git+{url.scheme}://{host}{url.path}@{vcs['commit_id']}{within}"
        if is_remote and vcs["vcs"] == "git" and re.fullmatch(r"[\w+:/@.~%#=-]+", address):
            return address
    return None


def _house_rules(base: Game, folder: Path) -> dict[str, bytes]:
    """A game reads nothing outside its folder, so one that is not bundled is copied in."""
    extends, files = base.name, dict[str, bytes]()
    if inside(base.folder, folder):
        extends = base.folder.resolve().relative_to(folder.resolve()).as_posix()
    elif base.folder.resolve().parent != BUNDLED.resolve():
        files = {f"{base.name}/{name}": data for name, data in _files_in(base.folder).items()}
    options = [
        (as_yaml(name), as_yaml(str(used)), [str(c) for c in option.choices if c != used])
        for name, option in base.content.options.items()
        for used in [base.book.value(name)]
    ]
    game = _filled(
        "house-rules.yaml.j2",
        extends=as_yaml(extends),
        title=as_yaml(f"{base.title}: House Rules"),
        values=[(as_yaml(name), _as_written(value)) for name, value in base.content.values.items()],
        options=options,
    )
    return {GAME_FILE: game} | files


def _as_written(value: Entry) -> str:
    """Quotes would turn a formula into words."""
    return " ".join(value.split()) if isinstance(value, Text) and not value.style else as_yaml(value)


def _files_in(folder: Path) -> dict[str, bytes]:
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_of_a_game, folders))
        for name in sorted(filter(_is_of_a_game, names), key=lambda name: (name != GAME_FILE, name)):
            if (path := Path(parent, name)).is_file() and inside(path, folder):
                files[path.relative_to(folder).as_posix()] = read_bytes(path)
    return files


def _is_of_a_game(name: str) -> bool:
    return not name.startswith(".") and name not in _NOT_OF_A_GAME


def _filled(template: str, **names: object) -> bytes:
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return jinja.from_string((_STARTER / template).read_text("utf-8")).render(names).encode()


def _write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    if taken := next((name for name in files if os.path.lexists(folder / name)), None):
        raise RuleError(f"{shown(folder / taken)} is already there", hint="name a new or empty folder")
    written: list[Path] = []
    try:
        for name, data in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError as error:
        for path in written:
            path.unlink(missing_ok=True)
        raise RuleError(f"cannot write to {shown(folder)}: {error.strerror}") from None
