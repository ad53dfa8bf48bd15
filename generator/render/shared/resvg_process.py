"""Draws one SVG with resvg. It runs as a program of its own, which can be stopped if it passes a limit.

Its arguments are the folder that resvg is installed in, a folder with `job.json`, and the limits on memory
and on processor time. It writes `picture.png` beside the job, and prints resvg's warnings.
"""

import json
import sys
from pathlib import Path

if __name__ == "__main__":
    library, folder, most_bytes, seconds = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    sys.path.append(library)
    import resvg_py

    (folder / "picture.png").write_bytes(
        resvg_py.svg_to_bytes(**json.loads((folder / "job.json").read_bytes()))
    )
