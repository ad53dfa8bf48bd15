"""`rulepress doctor`."""

from __future__ import annotations

import platform
import re
import sys
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, requires, version
from typing import NamedTuple

import typer

from ..common.pango import how_to_install_pango, import_weasyprint


class Diagnosis(NamedTuple):
    found: str
    remedy: str = ""
    """Empty when all is well."""


def doctor() -> None:
    """Check that this computer has all that Rulepress needs, and say how to get what is missing."""
    print(f"Rulepress {version('rulepress')}, Python {platform.python_version()}, {platform.system()}")
    diagnoses = list(_diagnoses())
    for found, remedy in diagnoses:
        print(f"missing  {found}\n         To mend this, {remedy}" if remedy else f"ok       {found}")
    if any(remedy for _, remedy in diagnoses):
        raise typer.Exit(2)
    print("Nothing is missing.")


def _diagnoses() -> Iterator[Diagnosis]:
    # A requirement with a marker belongs to an extra, such as the developers' tools.
    needed = [line for line in requires("rulepress") or () if ";" not in line]
    missing = [line for line in needed if not _is_installed(re.split(r"[^\w.-]", line)[0])]
    if missing:
        names = " ".join(f'"{line}"' for line in missing)
        yield Diagnosis(
            f"Python packages: {', '.join(missing)}", f"run: {sys.executable} -m pip install {names}"
        )
    else:
        yield Diagnosis("the Python packages")
    if _is_installed("weasyprint"):
        yield _pango()


def _is_installed(package: str) -> bool:
    try:
        return bool(version(package))
    except PackageNotFoundError:
        return False


def _pango() -> Diagnosis:
    found = "Pango, which lays out the rules, the reference and reports"
    try:
        import_weasyprint()
    except OSError:
        return Diagnosis(found, how_to_install_pango())
    return Diagnosis(found)
