"""Type-checks the examples, and a project from each template, as a maker would: unannotated functions included."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COLORS = """
import stepladder as sl

sl.Shape(color="gold"), sl.Text(color="#fa0", outline="black"), sl.Sprite(tint="orange"), sl.Light(color="red")
sl.Ambient("navy"), sl.Particles(colors=("white", (9, 9, 9))), sl.Tween({"Sprite.tint": "red"}, 1)
sl.Theme(accent="teal"), sl.ui.Bar(1, color="red"), sl.ui.Label("", color="red"), sl.Game("", background="navy")
sl.Shape(color=3)  # type: ignore[arg-type]
brighter = sl.Shape().color[0] + 1


def draw(canvas: sl.Canvas) -> None:
    canvas.rect(0, 0, 1, 1, "gold")
"""


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        (colors := Path(folder, "colors.py")).write_text(COLORS)
        sources = [colors, *(each for each in (ROOT / "examples").iterdir() if _is_source(each))]
        for template in ("platformer", "topdown", "survivors"):
            new = [sys.executable, "-m", "stepladder", "new", f"my_{template}", "--template", template]
            subprocess.run(new, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            sources.append(Path(folder, f"my_{template}", f"my_{template}"))
        options = ["--config-file=", "--check-untyped-defs", "--warn-unused-ignores", "--follow-imports=silent"]
        mypy = [sys.executable, "-m", "mypy", *options, "--cache-dir", str(ROOT / ".mypy_cache" / "games")]
        return subprocess.call([*mypy, *map(str, sources)], env=os.environ | {"MYPYPATH": str(ROOT / "engine")})


def _is_source(path: Path) -> bool:
    return path.suffix == ".py" or any(path.glob("*.py"))


if __name__ == "__main__":
    sys.exit(main())
