"""How long `pip install` takes from source, in a new virtual environment. Run it with `--build interpreted`."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from benchmarks.harness import report

ROOT = Path(__file__).parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        began, before = time.perf_counter(), os.times()
        install = [python, "-m", "pip", "install", "-qq", "--disable-pip-version-check", ROOT]
        subprocess.run(install, env={**os.environ, "STEPLADDER_COMPILE": "1", "PYTHONPATH": ""}, check=True)
        seconds, after = time.perf_counter() - began, os.times()
    work = after.children_user + after.children_system - before.children_user - before.children_system
    report("Installing from source, compiled, with all requirements", f"{seconds:.0f} s; {work:.0f} s of CPU", "90 s")


if __name__ == "__main__":
    main()
