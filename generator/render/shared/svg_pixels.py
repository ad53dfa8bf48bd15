"""Has the resvg library draw an SVG that our own reader does not wholly understand."""

from __future__ import annotations

import json
import math
import re
import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded
from ...common import limits
from ...common.drawing import SvgDocument
from ...common.problems import Problem, Severity, notice
from .fonts import FontFile, fonts_in_game, installed_fonts, packaged_fonts

_GENERIC_FAMILIES = {
    "serif": ("Times New Roman", "Liberation Serif", "Spectral"),
    "sans-serif": ("Arial", "Liberation Sans", "Alegreya Sans"),
    "monospace": ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Alegreya Sans"),
    "cursive": ("Comic Sans MS", "Times New Roman", "Liberation Serif", "Spectral"),
    "fantasy": ("Impact", "Times New Roman", "Liberation Serif", "Spectral"),
}
"""For each of CSS's generic families, the fonts that browsers use, and last one that comes with Rulepress."""
_WARNING = re.compile(
    r"^(?:Warning|Error) \(in [^)]*\): (?!Fallback from|No match for)(.*?)\.?$", re.MULTILINE
)
_WARNINGS_SHOWN = 3
_WAITING = 10  # times the limit on processor time
_KILLED = -9  # the exit status of a program that has reached that limit
_EXPORT_IT = "export the drawing as a PNG, and use that"
_BYTES_KEPT = 128 * limits.MIB
_kept: dict[bytes, tuple[bytes, str]] = {}
"""What the library gave for each recent job, by the job's digest. The one used last comes last."""


def svg_pixels(svg: SvgDocument, size: tuple[int, int], colour: str) -> tuple[Image.Image, list[Problem]]:
    """The drawing stretched to `size` in pixels, and what is amiss in it. `colour` is its `currentColor`."""
    problems = list(svg.warnings)
    with TemporaryDirectory(prefix="rulepress-") as name:
        folder = Path(name)
        job: dict[str, Any] = {"svg_string": svg.as_svg(size, colour), "dpi": 96, "log_information": True}
        job |= _font_options(svg, folder, problems) if svg.families else {"skip_system_fonts": True}
        png, said = _drawn(job, folder, svg)
    for words in list(dict.fromkeys(_WARNING.findall(said)))[:_WARNINGS_SHOWN]:
        hint = f"if the print looks wrong, {_EXPORT_IT}"
        problems.append(
            Problem(f"part of this drawing is not understood: {words}", svg.place, hint, Severity.WARNING)
        )
    return Image.open(BytesIO(png)).convert("RGBA"), problems


def _drawn(job: dict[str, Any], folder: Path, svg: SvgDocument) -> tuple[bytes, str]:
    """The latest results are kept, so that a preview does not draw a deck's art again after each edit."""
    fonts_changed = [Path(path).stat().st_mtime_ns for path in job.get("font_files", ())]
    key = sha256(json.dumps([job, fonts_changed]).encode()).digest()
    _kept[key] = result = _kept.pop(key, None) or _run_library(job, folder, svg)
    while sum(len(png) for png, _ in _kept.values()) > _BYTES_KEPT:
        del _kept[next(iter(_kept))]
    return result


def _run_library(job: dict[str, Any], folder: Path, svg: SvgDocument) -> tuple[bytes, str]:
    """The picture as a PNG, and what resvg printed."""
    package = find_spec("resvg_py")
    assert package and package.origin, "resvg-py is a dependency"
    library = Path(package.origin).parents[1]
    (folder / "job.json").write_text(json.dumps(job | {"resources_dir": str(folder)}), "ascii")
    program, seconds = Path(__file__).with_name("resvg_process.py"), limits.SVG_SECONDS
    arguments = map(str, [program, library, folder, limits.SVG_BYTES, math.ceil(seconds)])
    too_slow = RuleError(f"drawing this passes the limit of {seconds} seconds", svg.place, _EXPORT_IT)
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-S", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            # On Linux the program limits its own processor time, which a busy computer does not use up.
            timeout=seconds * (_WAITING if sys.platform == "linux" else 1),
        )
    except subprocess.TimeoutExpired:
        raise too_slow from None
    said = (done.stdout + done.stderr).decode(errors="replace").strip()
    if done.returncode == _KILLED:
        raise too_slow
    if done.returncode:
        reason = said.splitlines()[-1] if said else "it needs too much memory"
        raise RuleError(f"this drawing cannot be drawn ({reason})", svg.place, _EXPORT_IT)
    return (folder / "picture.png").read_bytes(), said


def _font_options(svg: SvgDocument, folder: Path, problems: list[Problem]) -> dict[str, Any]:
    """Text may use the drawing's own fonts, the game's, Rulepress's and installed ones."""
    own = [*_unpacked_fonts(svg, folder), *fonts_in_game(svg.place.source.root), *packaged_fonts()]
    known = {folded(file.family) for file in (*own, *installed_fonts())}
    for families in svg.families:
        names = [name.strip("\"' ") for name in families.split(",")]
        if folded(names[0]) not in known and names[0].lower() not in _GENERIC_FAMILIES:
            hint = "copy its .ttf or .otf file into the game's folder, or turn the text into paths"
            problems.append(notice(f'there is no font "{names[0]}", so another stands in', svg.place, hint))
    options: dict[str, Any] = {
        f"{generic.replace('-', '_')}_family": next(name for name in names if folded(name) in known)
        for generic, names in _GENERIC_FAMILIES.items()
    }
    paths = list(dict.fromkeys(str(file.path) for file in own))
    return options | {"font_family": options["serif_family"], "font_files": paths}


def _unpacked_fonts(svg: SvgDocument, folder: Path) -> Iterator[FontFile]:
    """resvg does not read `@font-face`, so each such font is saved as a file, under its name in the CSS."""
    from fontTools.ttLib import TTFont

    for number, (family, data) in enumerate(svg.fonts):
        path = folder / f"{number}.ttf"
        try:
            font = TTFont(BytesIO(data))
            font.flavor = None
            for name_id in (1, 16):
                font["name"].removeNames(nameID=name_id)
                font["name"].setName(family, name_id, 3, 1, 0x409)
            font.save(path)
        except Exception:  # fontTools raises whatever its parsers meet; the family is then reported missing
            continue
        yield FontFile(path, family)
