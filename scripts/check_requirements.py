"""Checks that the requirements in pyproject.toml and constraints.txt are true. Both checks need an index.

    python scripts/check_requirements.py lowest    the lowest stated versions run every command
    python scripts/check_requirements.py wheels    the pinned versions have wheels for Windows and both Macs

Each installs Rulepress as a user would: `lowest` from this repository's git URL, outside the checkout.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIRED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
# pip also takes a wheel that was built for an older macOS than the one named.
PLATFORMS = {
    "Windows": "win_amd64",
    "macOS 15 on Intel": "macosx_15_0_x86_64",
    "macOS 14 on Apple Silicon": "macosx_14_0_arm64",
}
PYTHON = "3.12"


def lowest(folder: Path) -> None:
    pins = [re.sub(r">=([^,]+).*", r"==\1", line) for line in REQUIRED]
    if unbounded := [pin for pin in pins if "==" not in pin]:
        sys.exit(f"pyproject.toml states no lowest version of {', '.join(unbounded)}")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    python = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, *PIP, *pins, f"git+{ROOT.as_uri()}"], check=True)
    every_command = [python, ROOT / "scripts" / "every_command.py", python, "-m", "rulepress"]
    subprocess.run(every_command, cwd=folder, check=True)
    print("The lowest stated versions build the starter, and run every command.")


def wheels(folder: Path) -> None:
    only_resolve = ["--dry-run", "--ignore-installed", "--only-binary", ":all:", "--target", folder]
    pinned = ["--constraint", ROOT / "constraints.txt", *REQUIRED]
    for system, tag in PLATFORMS.items():
        target = ["--platform", tag, "--python-version", PYTHON]
        if subprocess.run([sys.executable, *PIP, *only_resolve, *target, *pinned]).returncode:
            sys.exit(f"A pinned package has no wheel for {system}.")
        print(f"Every pinned package has a wheel for {system}.")


if __name__ == "__main__":
    checks = {"lowest": lowest, "wheels": wheels}
    if len(sys.argv) != 2 or sys.argv[1] not in checks:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        checks[sys.argv[1]](Path(scratch))
