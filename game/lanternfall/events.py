"""What happens in the game, besides the engine's own events. Sounds and effects are chosen by these names."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Happening:
    """Base class of the game's events. `x` and `y` are where it happened, in world pixels."""

    x: float
    y: float


class GearFound(Happening):
    """The hero took the boots or the gloves."""


class SecretFound(Happening):
    """A false wall gave way."""


class LightTaken(Happening):
    """The lost light began to follow the hero."""


class DoorOpened(Happening):
    """A key was spent on a door."""


class DoorRattled(Happening):
    """The hero came to a door without a key."""


class SwitchedOn(Happening):
    """A lever was thrown, or a plate was pressed."""


class SwitchedOff(Happening):
    """A timed lever ran out, or a plate came up."""


class SwitchTicked(Happening):
    """A timed lever is counting down."""


class GateMoved(Happening):
    """A gate began to open or to shut."""


class LedgeCracked(Happening):
    """A crumbling ledge began to shake."""


class LedgeFell(Happening):
    """A crumbling ledge gave way."""


class CrateReturned(Happening):
    """A crate went back to where it began. It comes twice: for where it was, and for where it is."""


class BatWoke(Happening):
    """A bat is about to swoop."""


class Hopped(Happening):
    """A hopper left the ground."""


class Spat(Happening):
    """A spitter fired."""


class FloodRumbled(Happening):
    """The lava is rising. It comes every few seconds."""
