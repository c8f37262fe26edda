"""What an entity has to do with the level that it was placed in."""

from dataclasses import dataclass, field
from typing import final

from stepladder.core.state_types import SINCE_FORMAT_3


@final
@dataclass(frozen=True, slots=True)
class EditorId:
    """Which object an entity was made from: its `id` in Tiled or its iid in LDtk, and its `name` if it has one.

    The engine adds it. An entity made from a tile, from a character of a text level or by code has none.
    """

    id: int | str = field(metadata=SINCE_FORMAT_3)
    name: str = field(default="", metadata=SINCE_FORMAT_3)


@final
@dataclass(frozen=True, slots=True)
class Outfit:
    """Marks what was attached to a hero as a level was built. `piece` tells it from the rest, in every level."""

    __checksum__ = False

    piece: str


@final
@dataclass(slots=True)
class ResetOnReturn:
    """Resets this entity when the hero leaves a remembered level and returns, as for enemies that come back.

    When the hero returns, it is as the level's file has it. One that was spawned during play is gone.
    """


@final
@dataclass(slots=True)
class ResetOnRespawn:
    """Resets this entity whenever a hero respawns, as for enemies that come back and ledges that have fallen.

    It is then as the level began, even if it had been despawned. One that was spawned during play is gone.
    """


@final
@dataclass(frozen=True, slots=True)
class RoomTime:
    """Resource: how many seconds the joined rooms are `ahead` of this one's `tick.elapsed`.

    `elsewhere` holds the time of each world of rooms when it was last left, by its file's name.
    """

    ahead: float = 0.0
    elsewhere: dict[str, float] = field(default_factory=dict)
