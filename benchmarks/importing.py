"""The time that `import stepladder` takes, in a new process, beside `import arcade`."""

import subprocess
import sys

from benchmarks.harness import median, ratio, report


def seconds_to_import(package: str) -> float:
    code = f"import time; start = time.process_time(); import {package}; print(time.process_time() - start)"
    command = [sys.executable, "-c", f"import sys; sys.dont_write_bytecode = False; {code}"]
    return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def main() -> None:
    rounds = [(seconds_to_import("stepladder"), seconds_to_import("arcade")) for _ in range(8)][1:]
    ours, arcade = (list(column) for column in zip(*rounds, strict=True))
    report("`import stepladder`", f"{ratio(ours, arcade):.2f}× Arcade ({median(ours) * 1000:.0f} ms)", "under 0.3×")


if __name__ == "__main__":
    main()
