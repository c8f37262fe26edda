"""The one question that stone and creatures ask of the light."""

from lanternfall.story.components import Shining
from stepladder import Light, Position, World, is_lit

_THRESHOLD = 0.25  # of `light_level`; with the lantern's numbers, that is just under five tiles away

Lights = list[tuple[int, Position, float]]  # each one's entity, position and radius


def shining_lights(world: World) -> Lights:
    """The lights that count. Find them once, to ask about many boxes."""
    return [(entity, at, light.radius) for entity, (_, at, light) in world.query(Shining, Position, Light)]


def shining_on(world: World, lights: Lights, at: Position, width: float, height: float) -> Position | None:
    """The position of one of the lights that reaches any part of this box, or None."""
    for entity, source, radius in lights:
        near = -radius < source.x - at.x < radius and -radius < source.y - at.y < radius
        if near and is_lit(world, at.x, at.y, width, height, light=entity, threshold=_THRESHOLD):
            return source
    return None
