"""What the hero has and finds, and how she feels to play. Pixels and seconds throughout."""

from dataclasses import dataclass, field

from stepladder import Camera, Sprite, Static, Trigger, requires


@dataclass(slots=True)
class Tally:
    """Resource: what has been found in this level. `keys` are those in hand. Dying loses none of it."""

    gems: int = 0
    gems_in_level: int = 0
    secrets: int = 0
    secrets_in_level: int = 0
    keys: int = 0


@requires(Trigger)
@dataclass(slots=True)
class Gear:
    """Teaches a move at a touch. Each number that is above 0 goes to the Platformer's field of that name."""

    air_jumps: int = 0
    wall_slide_speed: float = 0.0
    wall_jump_height: float = 0.0


@dataclass(frozen=True, slots=True)
class Effect(Static):
    """The answer to one event: `bursts` from particles.toml, a `shake` of the view and a hit-`stop`.

    `stretch` makes the hero taller and thinner by that share, or squat if it is negative.
    """

    bursts: tuple[str, ...] = ()
    shake: float = 0.0
    shake_time: float = 0.25
    stop: float = 0.0
    stretch: float = 0.0


@dataclass(slots=True)
class Feel:
    """The Effect for each event, by its name. A landing faster than `hard_landing` is "LandedHard"."""

    effects: dict[str, Effect] = field(default_factory=dict)
    hard_landing: float = 300.0


@requires(Sprite)
@dataclass(slots=True)
class Squash:
    """Draws a Sprite stretched by `amount`, which goes back to 0 by `recovery` a second."""

    recovery: float = 1.6
    amount: float = 0.0


@requires(Camera)
@dataclass(slots=True)
class Gaze:
    """Aims the camera `height` above the hero, and `reach` further once up or down is held for `patience`."""

    height: float = 8.0
    reach: float = 64.0
    patience: float = 0.35
    speed: float = 200.0
    held: float = field(default=0.0, init=False)
