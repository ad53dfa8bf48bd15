import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulepress import engine

ENGINE = Path(engine.__file__).parent
GAME_FILES = sorted(ENGINE.glob("games/*/*.py"))


def private_imports(source):
    """What a bundled game's module imports from Rulepress, other than its own game and the public names."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("rulepress"))
        elif isinstance(node, ast.ImportFrom) and (
            node.level > 1 or str(node.module).startswith("rulepress")
        ):
            is_interface = (node.level, node.module) in ((3, None), (0, "rulepress.engine"))
            yield from (
                alias.name for alias in node.names if not is_interface or alias.name not in engine.__all__
            )


def test_the_bundled_games_import_only_the_public_interface():
    assert len(GAME_FILES) > 20
    assert [
        (path.name, name) for path in GAME_FILES for name in private_imports(path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    "line",
    [
        "from ...runtime.scene import Scene",
        "from ... import runtime",
        "import rulepress.engine.odds",
        "from ..duel import plugin",
    ],
)
def test_a_private_import_is_found(line):
    assert list(private_imports(f"def f():\n    {line}"))


def test_every_public_name_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text("utf-8")
    assert [name for name in engine.__all__ if not re.search(rf"`{name}[`(]", manual)] == []


def test_importing_the_interface_loads_no_heavy_library():
    code = "import sys, rulepress.engine; print({'numpy', 'shapely'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
