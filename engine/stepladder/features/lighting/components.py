"""Lights, the ambient light, and what casts shadows besides the level's walls."""

from dataclasses import dataclass
from typing import final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import WHITE, check_color
from stepladder.components.sprite import Color
from stepladder.core.colors import color_fields
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative


@final
@requires(Position)
@color_fields("color")
@dataclass(slots=True)
class Light:
    """A round light at the entity's Position. It shows where the Ambient colour is darker than white.

    With `shadows`, slopes block it too, but not one-way platforms, ladders or spikes. One that is inside a wall or an
    occluder shines out of it. In a `smooth` game it fades evenly, whatever `Ambient.bands` is.
    """

    radius: float = 64.0
    """Pixels at which it has faded to nothing."""
    color: Color = (255, 224, 170)
    intensity: float = 1.0
    """1 brings the middle to full brightness; more widens the bright part."""
    flicker: float = 0.0
    """The share of the radius that wavers: 0.05 is a lantern, 0.15 a torch."""
    glow: float = 0.0
    """How much of the colour is also added as a haze, which shows on black too. Typically 0 to 0.3."""
    offset_x: float = 0.0
    offset_y: float = 0.0
    """Pixels from the Position, mirrored with the entity's Sprite."""
    shadows: bool = False
    """Whether solid terrain and each LightOccluder block it, in the picture and for `is_lit` alike."""
    wall_depth: float = 12.0
    """With `shadows`, the pixels over which it fades into the face of a wall. It never comes out at the far side."""

    def __validate__(self) -> None:
        not_negative("radius", self.radius)
        not_negative("wall_depth", self.wall_depth)
        check_color("color", self.color)


@final
@color_fields("color")
@dataclass(slots=True)
class Ambient:
    """A resource: the light where no Light reaches. Without it, the level's `ambient` property is used."""

    color: Color = WHITE
    bands: int = 6
    """Steps in which lights fade out, dithered at their edges to suit pixel art. 0 fades evenly."""

    def __post_init__(self) -> None:
        check_color("color", self.color)


@final
@requires(Position, Collider)
@dataclass(slots=True)
class LightOccluder:
    """While `enabled`, this entity's Collider blocks each Light that has `shadows`, other than its own."""

    enabled: bool = True
