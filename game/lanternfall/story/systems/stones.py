"""Sunstone, which is solid only in the light, and shadestone, which is solid only in the dark."""

from lanternfall.story.components import Stone
from lanternfall.story.events import StoneFaded, StoneFormed
from lanternfall.story.systems.shining import shining_lights, shining_on
from stepladder import Collider, Position, Solid, Sprite, System, Tick, overlapping

_PROBE = (8.0, 18.0)  # pixels. It stands proud of the top, so that light along a floor counts.
_TICKS_BETWEEN_LOOKS = 3  # each stone asks in its turn, since shadows are dear
_SOLID, _FADING, _GHOST = range(3)  # frames of a stone's sheet


class StoneSystem(System):
    """Makes each Stone solid or not, as the light says. None ever forms around the hero."""

    def process(self, tick: Tick) -> None:
        world, number = tick.world, tick.number
        lights, (width, height) = shining_lights(world), _PROBE
        for entity, (stone, at, size, sprite) in world.query(Stone, Position, Collider, Sprite):
            if (number + entity) % _TICKS_BETWEEN_LOOKS and stone.real is not None:
                continue
            new, wanted = (
                stone.real is None,
                (shining_on(world, lights, at, width, height) is not None) == stone.in_light,
            )
            if wanted is stone.real and not stone.fading:
                continue
            if wanted and not stone.real:
                stone.real = not overlapping(world, at.x, at.y, size.width - 1, size.height - 1, mask=("player",))
                if stone.real:
                    world.add(entity, Solid())
                    if not new:
                        tick.emit(StoneFormed(at.x, at.y))
            stone.fading = stone.fading + _TICKS_BETWEEN_LOOKS * tick.dt if stone.real and not wanted else 0.0
            if stone.fading > stone.linger:
                world.remove(entity, Solid)
                tick.emit(StoneFaded(at.x, at.y))
            stone.real = world.has(entity, Solid)
            sprite.frame = _GHOST if not stone.real else _FADING if stone.fading else _SOLID
