"""The story's own events. Its game.toml gives each a sound, and the hero's Feel an effect, by name."""

from lanternfall.events import Happening


class LanternFound(Happening):
    """The hero picked the lantern up for the first time."""


class LanternThrown(Happening):
    """The lantern left her hand, forwards or upwards."""


class LanternDropped(Happening):
    """She set it down, or let it fall."""


class LanternBounced(Happening):
    """It struck a floor, a wall or a ceiling."""


class LanternHooked(Happening):
    """A hook or a plate caught it."""


class LanternCalled(Happening):
    """It began to fly back to her."""


class LanternCaught(Happening):
    """It is in her hand again."""


class FlameChanged(Happening):
    """Enough gems were found for a new flame."""


class CarrierSent(Happening):
    """A throw sent a cable hook on its way."""


class CarrierStopped(Happening):
    """That hook struck its pulley."""


class StoneFormed(Happening):
    """A stone became solid."""


class StoneFaded(Happening):
    """A stone stopped being solid."""


class MothWoke(Happening):
    """A moth saw the light."""


class SpiritFled(Happening):
    """The spirit set off."""


class SpiritVanished(Happening):
    """The spirit went out of sight, or joined the hero."""
