"""The story's components, in pixels and seconds. The prefabs in assets/story give them their numbers."""

from dataclasses import dataclass, field
from typing import Literal

from stepladder import (
    Animation,
    Body,
    Collider,
    Color,
    Emitter,
    Light,
    Line,
    Platformer,
    Position,
    Solid,
    Sprite,
    Trigger,
    Velocity,
    Waypoints,
    requires,
)
from stepladder.rigid import RigidBody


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
    """The lantern once `gems` are found: its light's `color` and `glow`, its `trail`, and its sprites' suffix."""

    gems: int = 0
    color: Color = (255, 255, 255)
    trail: str = ""
    look: str = ""
    glow: float = 0.2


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


@requires(Hook, RigidBody)
@dataclass(slots=True)
class Swing:
    """A Hook that catches within `reach`, and goes off at the lantern's own speed, up to `speed`.

    Calling the lantern tugs it by `tug`. Empty, it has `damping`, so that it soon hangs ready for another throw. Once
    it has `swung` further than `lets_go`, if that is set, the lantern leaves it at the speeds `leap`.
    """

    speed: float = 170.0
    reach: float = 26.0
    tug: float = 110.0
    damping: float = 2.2
    lets_go: float = 0.0
    leap: tuple[float, float] = (100.0, 130.0)
    loaded: bool = field(default=False, init=False)
    swung: float = field(default=0.0, init=False)


@requires(Waypoints, Line)
@dataclass(slots=True)
class Carrier:
    """Keeps with the hero along its Waypoints while the lantern is on its Hook or, if it is Powered, while that is on.

    It aims at `lead` ahead of her and above her last footing, further by `look_ahead` seconds of her run, and higher by
    `rise` while she stands on it. With a `gearing`, it goes only that share as far from the middle of its path. It
    closes `easing` times the gap a second, up to `speed`. Sparks fly from `wheel` above its centre, if it has one, and
    its Line joins it to her.

    Empty, it goes back to its start, but one on a `cable` comes to her. A throw sends that one on to the next point of
    its path, where it waits until she is within `reach`.
    """

    speed: float = 320.0
    acceleration: float = 1500.0
    easing: float = 7.0
    lead: tuple[float, float] = (24.0, 8.0)
    look_ahead: float = 0.3
    rise: float = 0.0
    gearing: float = 1.0
    wheel: float = 0.0
    cable: bool = False
    reach: float = 80.0
    along: float | None = field(default=None, init=False)
    pace: float = field(default=0.0, init=False)
    footing: float = field(default=0.0, init=False)
    sent: tuple[float, float] | None = field(default=None, init=False)


@requires(Body, Animation)
@dataclass(slots=True)
class Moth:
    """Flies at `speed` to a Shining light that is in plain view within `sight`, and circles it `orbit` away."""

    sight: float = 120.0
    speed: float = 58.0
    orbit: float = 11.0
    drawn: bool = field(default=False, init=False)
    home: tuple[float, float] | None = field(default=None, init=False)


@requires(Velocity, Animation)
@dataclass(slots=True)
class Gait:
    """A shellback's walk. Its clip has its own pace at `speed`, and a foot falls every `stride`."""

    speed: float = 40.0
    stride: float = 18.0


@requires(Solid, Gait)
@dataclass(slots=True)
class Shellback:
    """Runs from Shining light: at `speed` from its rim, and at `dash_speed` from near by. Then `drag` slows it.

    It ducks under a light that is above it, and bolts with the lantern on its shell. A rider who holds that steers it.
    After `patience` alone in the dark it goes back to where it began. With a patience of 0 it stays.
    """

    speed: float = 40.0
    dash_speed: float = 150.0
    acceleration: float = 600.0
    drag: float = 60.0
    patience: float = 3.0
    ridden: bool = field(default=False, init=False)
    calm: float = field(default=0.0, init=False)
    home: float | None = field(default=None, init=False)


@requires(Waypoints)
@dataclass(slots=True)
class Spirit:
    """The beacon's flame. Once it has had its say it follows its Waypoints, and at their end plays its Sequencer."""
