"""What it costs to get going: a first import, a new Sandbox, and saving and loading a world that play has filled."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns
from benchmarks.stock_systems import field
from stepladder.testing import Sandbox

PROGRAMS = {
    "Import, and make a World": "import stepladder as sl; sl.World()",
    "Import, and step a Sandbox": "from stepladder.testing import Sandbox; Sandbox('@.\\n##').step()",
}


def seconds_to_run(code: str, cache: str) -> float:
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-c", f"{code}; import time; print(time.process_time())"]
    return float(subprocess.check_output(command, env=environment))


def imports(folder: str) -> None:
    for name, code in PROGRAMS.items():
        rounds = [(seconds_to_run(code, folder), seconds_to_run("import esper, dataclasses", folder)) for _ in range(4)]
        ours, bare = (list(column) for column in zip(*rounds[1:], strict=True))
        report(name, f"{ratio(ours, bare):.1f}× a process that imports esper ({median(ours) * 1e3:.0f} ms)")


def new_sandbox(columns: int, rows: int) -> None:
    level = field(columns, rows)
    seconds = median(take_turns({"new": lambda: Sandbox(level)}, 5)["new"])
    report(f"A new Sandbox of {columns}×{rows}", f"{seconds * 1e3:.1f} ms")


def save_and_load(count: int, file: Path) -> None:
    game = sl.Game("Coins", levels=[field(100, 60)], mode="topdown")
    run = sl.Playthrough(game)
    for number in range(count):
        sl.spawn_prefab(run.world, "Pickup", 60 + 30 * (number % 48), 40 + 20 * (number // 48))
    rivals = {"tick": run.step, "save": lambda: run.save(file), "load": lambda: sl.Playthrough.load(game, file)}
    times = take_turns(rivals, 3)
    measured = "; ".join(f"{median(times[name]) * 1e3:.0f} ms" for name in ("save", "load"))
    report(f"Saving, and loading, {count:,} spawned pickups", measured)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        imports(folder)
        new_sandbox(20, 12)
        new_sandbox(200, 120)
        for count in (100, 2_000):
            save_and_load(count, Path(folder, f"{count}.json"))


if __name__ == "__main__":
    main()
