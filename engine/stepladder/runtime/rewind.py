"""Rewind as a game mechanic: the Rewind event, and keeping chosen state across a rewind."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import final

from stepladder.core.errors import StepladderError
from stepladder.core.requirements import check_is_class
from stepladder.core.state.rebuild import frozen_copy
from stepladder.core.world import World

ACTION = "rewind"


@final
@dataclass(frozen=True, slots=True)
class Rewind:
    """Emit this to go back `seconds` of game time, or as far as is stored.

    From a system, that happens as the tick ends. Emitted between ticks, it takes the place of the next one.

    The game's `rewind` setting says how many seconds are stored. Resources and components whose classes are in `keep`
    are not rewound: for example, a count of the rewinds left.

    `tick.number` and `tick.elapsed` go back with the world, while `Playthrough.ticks` counts on.
    """

    seconds: float
    keep: tuple[type, ...] = ()

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= inf:
            raise StepladderError(f"Rewind was given {self.seconds} seconds; it takes a time above 0")
        if isinstance(self.keep, type):
            raise StepladderError(f"keep takes a tuple of classes; write keep=({self.keep.__name__},)")
        for kind in self.keep:
            check_is_class(kind)


def preserve(world: World, kinds: tuple[type[object], ...]) -> Callable[[World], None]:
    """Save the resources and components of these classes. Returns a function that puts them in a rewound world."""
    resources: list[object] = [found for kind in kinds if (found := world.find_resource(kind)) is not None]
    components = [row for kind in kinds for row in world.query(kind)]
    copy = frozen_copy((resources, components))

    def reapply(rewound: World) -> None:
        kept_resources, kept_components = copy()
        for resource in kept_resources:
            rewound.set_resource(resource)
        for entity, (component,) in kept_components:
            if rewound.exists(entity):
                rewound.add(entity, component)

    return reapply
