"""Installs this checkout into the Python that runs the script, unless it is already up to date there.

python scripts/install.py        Rulepress
python scripts/install.py dev    Rulepress and the developers' tools
"""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main(extra: str = "") -> None:
    inputs = bytes(ROOT) + b"".join(
        (ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")
    )
    digest, record = hashlib.sha256(inputs).hexdigest(), Path(sys.prefix, f".installed-rulepress-{extra}")
    if record.is_file() and record.read_text("ascii") == digest:
        return
    print("Installing Rulepress. This takes about a minute, and is done only once.", file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    package = ["--constraint", "constraints.txt", "--editable", f".[{extra}]" if extra else "."]
    if subprocess.run([*pip, *package], cwd=ROOT).returncode:
        sys.exit("Rulepress could not be installed. The messages above say why.")
    record.write_text(digest, "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
