"""The story's components, in pixels and seconds. The prefabs in assets/story give them their numbers."""

from dataclasses import dataclass, field
from typing import Literal

from lanternfall.features.machines.circuits import Powered
from stepladder import (
    Animation,
    Body,
    Collider,
    Color,
    Emitter,
    Light,
    Platformer,
    Position,
    Solid,
    Sprite,
    Trigger,
    Velocity,
    Waypoints,
    requires,
)


@dataclass(slots=True)
class Journey:
    """Resource: the names of the rooms that the hero has been in, in the order that she found them.

    `cleared` has those with no gems left.
    """

    rooms: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Stride:
    """How the hero moves and sees, with the lantern or without. `ambient` is the light where no Light reaches."""

    run_speed: float = 104.0
    jump_height: float = 41.0
    time_to_apex: float = 0.34
    light_radius: float = 100.0
    ambient: Color = (255, 255, 255)


@dataclass(frozen=True, slots=True)
class Flame:
    """The lantern's look once `gems` are found: its light's `color`, and the particle effect of its `trail`."""

    gems: int = 0
    color: Color = (255, 255, 255)
    trail: str = ""


@requires(Platformer, Light, Sprite, Emitter)
@dataclass(slots=True)
class Bearer:
    """The hero's side of the lantern. She is `holding` it whenever it is `owned` and no Lantern is in the room.

    `throw` and `toss` are the speeds sideways and up with which it leaves her, forwards and upwards. `darkness` goes
    from 0 to 1 in `dusk` seconds once it has. The camera leans towards it by the share `lean` of the distance.
    """

    owned: bool = True
    throw: tuple[float, float] = (190.0, 210.0)
    toss: tuple[float, float] = (70.0, 370.0)
    laden: Stride = Stride()
    free: Stride = Stride()
    flames: tuple[Flame, ...] = (Flame(),)
    dusk: float = 0.5
    lean: float = 0.3
    holding: bool = field(default=False, init=False)
    flame: int = field(default=0, init=False)
    darkness: float = field(default=0.0, init=False)


@requires(Velocity, Collider, Light, Sprite, Emitter)
@dataclass(slots=True)
class Lantern:
    """The lantern, out of the hero's hand. It is "loose", "hooked" on the entity `hook`, or "returning" to her.

    A floor slows it by `friction` a second, and each bounce leaves it the share `skid` of its sideways speed. It
    returns at `return_speed`, gaining `return_acceleration`.
    """

    friction: float = 700.0
    skid: float = 0.45
    return_speed: float = 140.0
    return_acceleration: float = 1100.0
    state: Literal["loose", "hooked", "returning"] = field(default="loose", init=False)
    hook: int = field(default=0, init=False)
    age: float = field(default=0.0, init=False)
    last_velocity: tuple[float, float] = field(default=(0.0, 0.0), init=False)


@requires(Trigger)
@dataclass(slots=True)
class LanternPickup:
    """The lantern as it is first found."""


@requires(Light)
@dataclass(slots=True)
class Shining:
    """Marks a Light that stone and creatures answer to. All other lights are scenery."""


@requires(Collider, Sprite)
@dataclass(slots=True)
class Stone:
    """Solid only in Shining light or, if not `in_light`, only out of it. It lasts for `linger` after that ends."""

    in_light: bool = True
    linger: float = 0.2
    real: bool | None = field(default=None, init=False)
    fading: float = field(default=0.0, init=False)


@requires(Position)
@dataclass(slots=True)
class Hook:
    """Catches a loose lantern within `reach`, and holds it at `hold` from its centre.

    A Switch on the same entity is on while it does or, with `latch`, from then on.
    """

    reach: float = 20.0
    hold: tuple[float, float] = (0.0, 0.0)
    latch: bool = False


@requires(Powered, Waypoints)
@dataclass(slots=True)
class Carrier:
    """Follows its Waypoints at `speed` while it is Powered, after `delay`. Otherwise it goes back at `return_speed`."""

    speed: float = 36.0
    return_speed: float = 300.0
    delay: float = 0.5
    running: float = field(default=0.0, init=False)


@requires(Body, Animation)
@dataclass(slots=True)
class Moth:
    """Flies at `speed` to a Shining light that is in plain view within `sight`, and circles it `orbit` away."""

    sight: float = 120.0
    speed: float = 58.0
    orbit: float = 11.0
    drawn: bool = field(default=False, init=False)
    home: tuple[float, float] | None = field(default=None, init=False)


@requires(Solid, Velocity, Animation)
@dataclass(slots=True)
class Shellback:
    """Walks away from Shining light at `speed`, and on for `fright` once it is out of it. Its shell is a platform.

    After `patience` in the dark it goes back to where it began. With a patience of 0 it stays.
    """

    speed: float = 34.0
    fright: float = 1.5
    patience: float = 4.0
    facing: int = -1
    fleeing: float = field(default=0.0, init=False)
    calm: float = field(default=0.0, init=False)
    home: float | None = field(default=None, init=False)


@requires(Waypoints, Light)
@dataclass(slots=True)
class Spirit:
    """The beacon's flame. It leaves along its Waypoints when the hero is within `shy`, or when it has had its say.

    At their end it vanishes or, with a `blaze`, stays while its Light grows to that radius.
    """

    shy: float = 0.0
    blaze: float = 0.0
