"""Pango, the system library with which WeasyPrint sets text: finding it, and saying how to install it."""

from __future__ import annotations

import io
import logging
import os
import platform
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

_HOMEBREW_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib")
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_LINUX_COMMANDS = {
    "debian": _DEBIAN,
    "ubuntu": _DEBIAN,
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
"""By the name that a system gives in /etc/os-release for itself, or for the system that it is based on."""


def import_weasyprint() -> Any:
    """Raises `OSError` if Pango cannot be loaded."""
    _add_library_folders()
    with redirect_stdout(io.StringIO()):  # WeasyPrint prints a banner when Pango is missing.
        import weasyprint
    logging.getLogger("weasyprint").addFilter(_is_about_the_document)
    return weasyprint


def how_to_install_pango() -> str:
    """The instruction for this system alone."""
    if platform.system() == "Darwin":
        return "install Homebrew from https://brew.sh, then run: brew install pango"
    if platform.system() == "Windows":
        return (
            "install MSYS2 from https://www.msys2.org, then run in its window: "
            "pacman -S mingw-w64-ucrt-x86_64-pango"
        )
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in (release["ID"], *release.get("ID_LIKE", "").split()):
            if name in _LINUX_COMMANDS:
                return f"run: {_LINUX_COMMANDS[name]}"
    return "install the package called pango with this system's package manager"


def _add_library_folders() -> None:
    """Python does not look by itself where Homebrew and pixi put their libraries."""
    if platform.system() == "Darwin":
        known = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":")
        folders = dict.fromkeys([*known, f"{sys.base_prefix}/lib", *_HOMEBREW_FOLDERS, "/usr/lib"])
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(filter(None, folders))
    elif platform.system() == "Windows":
        folder = Path(sys.base_prefix, "Library", "bin")
        if any(folder.glob("*pango*.dll")):
            os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(folder))


def _is_about_the_document(record: logging.LogRecord) -> bool:
    """Without the optional HarfBuzz-Subset, WeasyPrint warns for each font, but its PDF is as good."""
    return (record.module, record.funcName) != ("fonts", "subset")
