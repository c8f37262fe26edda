"""Camera settings and shake. The camera's actual position is not part of the simulation."""

from dataclasses import dataclass
from typing import final

from stepladder.components.motion import Position
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative, positive


@final
@dataclass(slots=True)
class Camera:
    """Makes the view follow this entity's Position. Without any, it follows the players with these defaults.

    The highest `priority` wins; the view zooms out to show all the entities that share it.

    When the entity teleports, or another is followed, the view glides there, or jumps if that is more than a screen
    away. It looks ahead by at most a quarter of the screen. A low text level stands on the bottom of the screen.

    On a split screen, a camera of a higher priority takes over the view of its `for_player`, or without one, the whole
    screen. The mouse's place in the world comes from the view that it is over.
    """

    dead_zone: tuple[float, float] = (16.0, 32.0)
    """Width and height in pixels of the box in which the entity moves without moving the view."""
    look_ahead: tuple[float, float] = (0.25, 0.0)
    """Seconds of the entity's motion by which the view leads it, sideways and vertically."""
    smoothing: float = 0.12
    """Seconds in which the view covers about two thirds of the way to its goal. 0 is rigid."""
    offset_x: float = 0.0
    offset_y: float = 0.0
    """Pixels from the entity to the point that is followed."""
    zoom: float = 1.0
    """2 shows everything twice as large."""
    bounded: bool = True
    """Whether the view stays inside `bounds`. A smaller area than the view is centred."""
    bounds: tuple[float, float, float, float] | None = None
    """Left, bottom, right and top in pixels. None is the level."""
    priority: int = 0
    min_zoom: float = 0.25
    """How far it may zoom out to keep several entities in view. At `zoom` or above, it only keeps to their middle."""
    fit_margin: float = 32.0
    """Pixels of room that it keeps round them as it does so."""
    split_screen: bool = False
    """Whether its player gets a view of their own. Up to four can."""
    for_player: int = 0
    """The player in whose own view it counts. 0 is the player of the entity's Controls, or without any, everyone."""

    def __validate__(self) -> None:
        positive("min_zoom", self.min_zoom)
        not_negative("fit_margin", self.fit_margin)
        not_negative("for_player", self.for_player)
        positive("zoom", self.zoom)
        not_negative("smoothing", self.smoothing)
        for name, count in (("dead_zone", 2), ("look_ahead", 2), ("bounds", 4)):
            numbers = getattr(self, name)
            if (numbers or name != "bounds") and len(numbers) < count:
                raise ValueError(f"{name} is {numbers!r}; it must be {count} numbers")
        not_negative("dead_zone", min(self.dead_zone))


requires(Position)(Camera)


@final
@dataclass(frozen=True, slots=True)
class Shake:
    """An event: shake the view. It goes on through a hit-stop, and dies away.

    It moves every view of a split screen. A bounded view only shakes away from the level's edge, except in a level of
    exactly one screen, which shakes as a whole.
    """

    strength: float = 3.0
    """The most pixels by which the view is thrown."""
    seconds: float = 0.25
