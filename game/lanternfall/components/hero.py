"""The hero's finds, her feedback and her look, which features and screens share. Units are pixels and seconds."""

from dataclasses import dataclass, field

from stepladder import Camera, Static, requires


@dataclass(slots=True)
class Tally:
    """Resource: the collectibles found in this level. `keys` counts unspent keys. Dying resets none of it."""

    gems: int = 0
    gems_in_level: int = 0
    secrets: int = 0
    secrets_in_level: int = 0
    keys: int = 0


@dataclass(frozen=True, slots=True)
class Effect(Static):
    """Feedback for one event: particle `bursts` from particles.toml, a screen `shake` and a hit-`stop`.

    `stretch` makes the hero taller and thinner by that fraction, or squashes her if it is negative.
    """

    bursts: tuple[str, ...] = ()
    shake: float = 0.0
    shake_time: float = 0.25
    stop: float = 0.0
    stretch: float = 0.0


@dataclass(slots=True)
class Feel:
    """Effects by cue. A landing faster than `hard_landing` is "LandedHard". A stretch eases by `recovery` a second."""

    effects: dict[str, Effect] = field(default_factory=dict)
    hard_landing: float = 300.0
    recovery: float = 1.6


@requires(Camera)
@dataclass(slots=True)
class Gaze:
    """Camera look: aims `height` above the hero, or `reach` up or down once that key is held for `patience`."""

    height: float = 8.0
    reach: float = 64.0
    patience: float = 0.35
    speed: float = 200.0
    held: float = field(default=0.0, init=False)
