"""The event of Waypoints. It is not compiled with them, since a compiled dataclass can't have `__checksum__`."""

from dataclasses import dataclass
from typing import final

from stepladder.components.field_types import Entity


@final
@dataclass(slots=True)
class WaypointsFinished:
    """`entity` has arrived at the last point of its "once" Waypoints."""

    __checksum__ = False  # it follows from the path

    entity: Entity
