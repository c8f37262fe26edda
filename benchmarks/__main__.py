"""Runs the benchmarks on the checkout as it is, and then on a compiled copy of it."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAMES = [
    "bodies",
    "bullets",
    "survivors",
    "packed_crowds",
    "queries",
    "world_calls",
    "stock_systems",
    "rigid_bodies",
    "growth",
    "paths",
    "small_worlds",
    "time_travel",
    "drawing",
    "pictures",
    "rooms",
    "lanternfall",
    "solver",
    "netplay",
    "gym",
    "loading",
    "saved_games",
    "generated_levels",
    "shapes_and_mouse",
    "memory",
    "starting",
    "first_frame",
    "live_code",
]
ON_REQUEST = ["web", "install", "playtest", "story_playtest"]  # they need a browser, or take minutes


def run(names: list[str], environment: dict[str, str]) -> bool:
    version = [sys.executable, "-m", "stepladder", "--version"]
    build = subprocess.run(version, env=environment, capture_output=True, text=True, check=True).stdout.strip()
    print(f"\n{build}\n\n| Work | Measured | Target |\n|---|---|---|", flush=True)
    commands = [[sys.executable, "-m", f"benchmarks.{name}"] for name in names]
    return not any([subprocess.call(command, cwd=ROOT, env=environment) for command in commands])  # noqa: C419


def main() -> int:
    parser = argparse.ArgumentParser(prog="python make.py bench", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)} (the default), or {', '.join(ON_REQUEST)}"
    )
    parser.add_argument("--build", choices=["interpreted", "compiled"], help="measure only one build")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in NAMES + ON_REQUEST]:
        parser.error(f"unknown benchmark {unknown[0]}; they are {', '.join(NAMES + ON_REQUEST)}")
    names, passed = options.names or NAMES, True
    if options.build != "compiled":
        passed = run(names, dict(os.environ))
    if options.build != "interpreted":
        with tempfile.TemporaryDirectory() as folder:
            print("\nCompiling ...", file=sys.stderr, flush=True)
            install = ["pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target", folder]
            subprocess.run([sys.executable, "-m", *install, ROOT], check=True)
            passed = run(names, {**os.environ, "PYTHONPATH": folder}) and passed
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
