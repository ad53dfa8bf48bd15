"""The whole games that tests play: the samples in tests/games, the starter, and those of the cookbook."""

import shutil

from manual_pages import FENCE
from support import ROOT

SAMPLES = ("pig", "skirmish", "twenty-one", "tricks")
_COOKBOOK_FILES = {
    name: body
    for _, _, name, body in FENCE.findall((ROOT / "docs" / "game-cookbook.md").read_text("utf-8"))
    if name
}
COOKBOOK = tuple(dict.fromkeys(name.partition("/")[0] for name in _COOKBOOK_FILES))


def whole_game(name, parent):
    """Writes the game of that name into a folder under `parent`, and returns the folder."""
    if name not in COOKBOOK:
        source = ROOT / "templates/starter/game" if name == "starter" else ROOT / "tests/games" / name
        return shutil.copytree(source, parent / name, dirs_exist_ok=True)
    (parent / name).mkdir(parents=True, exist_ok=True)
    for file, body in _COOKBOOK_FILES.items():
        if file.startswith(f"{name}/"):
            (parent / file).write_text(body, "utf-8")
    return parent / name
