"""Tools that Rulepress is measured against, but does not depend on. They live under .cache/."""

import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent.parent / ".cache" / "peers"


def python_with(package: str, version: str) -> str:
    """A Python that has the package. It is installed when first needed."""
    python = str(HOME / "bin" / "python")
    if not HOME.exists():
        subprocess.run([sys.executable, "-m", "venv", HOME], check=True)
    if not list(HOME.glob(f"lib/*/site-packages/{package}-{version}.dist-info")):
        subprocess.run([python, "-m", "pip", "install", "--quiet", f"{package}=={version}"], check=True)
    return python
