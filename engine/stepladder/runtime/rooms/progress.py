"""A run's state outside its world."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stepladder.core.snapshot import Snapshot
from stepladder.runtime.replay.sent_events import EventData
from stepladder.runtime.rooms.borrowing import EntityRecord, Home
from stepladder.runtime.rooms.origin import Origin


@dataclass(frozen=True, slots=True)
class Progress:
    """It is immutable, so snapshots can share it, and is made of plain data and Snapshots alone."""

    level: str
    carried_at_start: Mapping[type, object] = field(default_factory=dict)  # resources, as the level began
    entry_snapshot: Snapshot | None = None  # the world on entering, if building the level again wouldn't give it
    saved_levels: Mapping[str, Snapshot] = field(default_factory=dict)  # as they were left, by LevelList.identity
    completed_levels: tuple[str, ...] = ()  # before this one, each as often as could tell its entries in the list apart
    completed: bool = False
    next_level: str | None = None
    arrive_at: str = ""  # the object in the next level at which the heroes start
    displaced: Mapping[Home, EntityRecord] = field(default_factory=dict)  # changed in, or reaching into, other rooms
    origins: Mapping[str, Origin] = field(default_factory=dict)
    """Of this level and of those that are remembered or borrowed from, by identity.

    One that a version 1 saved game remembers has none: it counts from 1, so its numbers are not its alone.
    """
    exits: int = 0  # how many levels were completed before this one


@dataclass(frozen=True, slots=True)
class RunState:
    """All that a saved game keeps of a Playthrough. `play_time` is in seconds."""

    seed: int
    first_level: str
    ticks: int
    play_time: float
    progress: Progress
    world: Snapshot
    unsent: tuple[EventData, ...]
    game_over: bool = False  # it follows from the world, and is here for a list of slots
