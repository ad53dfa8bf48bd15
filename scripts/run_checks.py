"""Runs the project's checks on any system: all of them, or those that are named.

    python scripts/run_checks.py [lint] [layers] [types] [unit]

`make test` and `pixi run test` both call this.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# mypy and import-linter cannot follow package-dir in pyproject.toml, so they read a copy of the source
# that is laid out as the installed package is.
COPY = ROOT / ".cache" / "package"
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = {
    "lint": [["-m", "ruff", "check", "."], ["-m", "ruff", "format", "--check", "."]],
    "layers": [["-c", LINT_IMPORTS, "--no-cache"]],
    "types": [["-m", "mypy", "--strict", "--platform", "linux", "-p", "rulepress"]],
    "unit": [["-m", "pytest", "-n", "auto"]],
}
SEARCH_PATHS = {"layers": "PYTHONPATH", "types": "MYPYPATH"}


def copy_source() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    for part in ("engine", "generator"):
        shutil.copytree(ROOT / part, COPY / "rulepress" / part, ignore=shutil.ignore_patterns("__pycache__"))


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"There is no check called {unknown[0]}. Choose from: {', '.join(CHECKS)}")
    copy_source()
    for name in names or CHECKS:
        environment = os.environ | {"PYTHONUTF8": "1"}
        if name in SEARCH_PATHS:
            environment[SEARCH_PATHS[name]] = str(COPY)
        for arguments in CHECKS[name]:
            if subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment).returncode:
                sys.exit(f"The check called {name} failed.")


if __name__ == "__main__":
    main(sys.argv[1:])
