"""Writes the manual's table of phases from the schedule of a real game. Run it after adding or moving a system."""

import re
import tempfile
from itertools import groupby
from pathlib import Path

from stepladder import Game, System
from stepladder.rigid import RigidBodies

DOCS = Path(__file__).resolve().parents[1] / "docs"
HEADING = "| Phase | The engine's systems, in order |\n|---|---|\n"
TABLE = re.compile(rf"{re.escape(HEADING)}(?:\|.*\n)*")


def schedule(game: Game) -> list[tuple[str, str]]:
    return [(getattr(system, "phase", System.phase), type(system).__name__) for system in game.load().systems]


def table() -> str:
    """A game with every feature and a system of its own in each phase. What a plain game lacks is in brackets."""
    plain = schedule(Game("Plain", levels=["@"]))
    own = [type("Yours", (System,), {"phase": phase, "process": lambda *_: None})() for phase in dict(plain)]
    with tempfile.TemporaryDirectory() as assets:
        Path(assets, "dialogue").mkdir()
        Path(assets, "dialogue", "start.yarn").write_text("title: Start\n---\nHello.\n===\n", encoding="utf-8")
        whole = schedule(Game("Whole", levels=["@"], assets=assets, plugins=[RigidBodies()], systems=own))

    def written(phase: str, name: str) -> str:
        return "yours" if name == "Yours" else f"`{name}`" if (phase, name) in plain else f"(`{name}`)"

    return HEADING + "".join(
        f"| `{phase}`{' (the default)' * (phase == System.phase)} | {', '.join(written(*each) for each in systems)} |\n"
        for phase, systems in groupby(whole, key=lambda each: each[0])
    )


def page() -> Path:
    """The one page that has the table."""
    (found,) = (each for each in DOCS.rglob("*.md") if HEADING in each.read_text(encoding="utf-8"))
    return found


if __name__ == "__main__":
    page().write_text(TABLE.sub(table(), page().read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
