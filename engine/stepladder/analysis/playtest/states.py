"""The plain records that pass between the explorer and its workers."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stepladder.analysis.facts import Vitality
from stepladder.analysis.playtest.cell_mask import CellMask
from stepladder.analysis.playtest.lasting_state import Flags
from stepladder.analysis.playtest.maneuvers import Maneuver
from stepladder.analysis.playtest.watched_run import Crash, Step

Ending = Literal["", "won", "game over", "crashed", "in a wall", "outside"]
Path = tuple[tuple[int, tuple[Step, ...]], ...]
"""The way to a state from the start: for each state on the way, its number and the steps that lead to it."""


class Place(NamedTuple):
    """The hero's cell. `stance` is "" on firm ground; otherwise it tells of the air, a lift, a respawn or a guide."""

    level: str
    column: int
    row: int
    stance: Hashable = ""


class State(NamedTuple):
    """What the explorer knows of a state. It counts as any other with its place and flags, and no less vitality."""

    place: Place
    flags: Flags
    x: float
    y: float
    surroundings: Hashable = None  # the abilities and the terrain, which decide where a jump lands
    solids: CellMask = 0  # the cells that doors, crates and the like fill
    has_lives: bool = False
    vitality: Vitality = Vitality()
    cast: str = ""  # a digest of who is there, which shows what an interruption has left behind
    seed: int = 0  # with which its level, loaded alone, is what this run found


@dataclass(slots=True)
class Outcome:
    """Where some steps led. With an `ending`, nothing follows `state`."""

    steps: tuple[Step, ...]
    state: State
    maneuver: Maneuver | None = None
    ending: Ending = ""
    died: bool = False
    exit_to: str | None = None  # the `to` of the exit that was taken
    triggers: frozenset[int] = field(default_factory=frozenset)  # those entered, apart from pickups
    crash: Crash | None = None
    interrupts: bool = False  # whether it began by cutting a guide short
    swept: CellMask = 0  # the cells that the hero touched on the way, as seen from where it began
