"""Without the lantern, the hero is quick and nearly blind."""

from lanternfall.components.hero import Gaze
from lanternfall.features.hero_queries import touched_triggers
from lanternfall.story.components import Bearer, Lantern, LanternPickup, Shining, Spirit, Swing
from lanternfall.story.events import LanternFound
from stepladder import (
    Ambient,
    Camera,
    Climber,
    Light,
    Platformer,
    Position,
    Sprite,
    System,
    Talker,
    Tick,
    Velocity,
    World,
)
from stepladder.dialogue import Dialogue
from stepladder.math import clamp

_MAX_LEAN = (72.0, 44.0)  # pixels; the hero stays well inside the view
_MAX_RISE = 24.0  # pixels; the view is already raised, and must still show what is under her
_BLAZE_LEAN = 120.0
_GAZE_HEIGHT, _DESCENT_HEIGHT = 22.0, -52.0


class EmptyHandsSystem(System):
    """Gives the hero the Stride, the light and the view that go with holding the lantern, or with not holding it."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for hero, (bearer, moves, light, sprite) in world.query(Bearer, Platformer, Light, Sprite):
            for entity, _ in world.query(LanternPickup):
                if entity in touched_triggers(tick):
                    bearer.owned, at = True, world.get(hero, Position)
                    tick.emit(LanternFound(at.x, at.y))
                    world.despawn(entity)
            holding = bearer.owned and not world.query(Lantern)
            if holding and not bearer.holding:
                world.add(hero, Shining())
            elif bearer.holding and not holding:
                world.remove(hero, Shining)
            bearer.holding = holding
            stride = bearer.laden if holding else bearer.free
            moves.run_speed, moves.jump_height = stride.run_speed, stride.jump_height
            moves.time_to_apex = stride.time_to_apex
            light.radius, light.shadows = stride.light_radius, holding
            sprite.overlays = (f"sprites/lantern{bearer.flames[bearer.flame].look}",) if holding else ()
            _adjust_eyes(tick, bearer)
            _lean_camera(world, hero, bearer)


def _adjust_eyes(tick: Tick, bearer: Bearer) -> None:
    change = tick.dt / bearer.dusk * (1 if bearer.owned and not bearer.holding else -1)
    bearer.darkness = share = max(0.0, min(bearer.darkness + change, 1.0))
    ends = zip(bearer.laden.ambient, bearer.free.ambient, strict=True)
    color = tuple(round(bright + (dark - bright) * share) for bright, dark in ends)
    ambient = tick.world.find_resource(Ambient)
    if ambient is None or ambient.color != color:
        tick.world.set_resource(Ambient(color))


def _lean_camera(world: World, hero: int, bearer: Bearer) -> None:
    """Lean towards the lantern, the middle of its swing or a Spirit's blaze. Look down a rope that she goes down."""
    at, gaze = world.get(hero, Position), world.get(hero, Gaze)
    x = y = 0.0
    for _, (lantern, place) in world.query(Lantern, Position):
        dx, dy = place.x - at.x, place.y - at.y
        if swing := world.find(lantern.hook, Swing):
            dx, dy = world.get(lantern.hook, Position).x - swing.swung - at.x, 0.0
        x = clamp(dx * bearer.lean, -_MAX_LEAN[0], _MAX_LEAN[0])
        y = clamp(dy * bearer.lean, -_MAX_LEAN[1], _MAX_RISE)
    for _, (_, view, blaze) in world.query(Spirit, Camera, Position, without=(Talker,)):
        view.priority = 1 if world.resource(Dialogue).active else -1
        x, y = clamp((blaze.x - at.x) / 2, -_BLAZE_LEAN, 0.0), _MAX_RISE * (blaze.x < at.x)
    climb = world.get(hero, Velocity).y
    descending = world.get(hero, Climber).climbing and (climb < 0 or (climb == 0 and gaze.height == _DESCENT_HEIGHT))
    world.get(hero, Camera).offset_x, gaze.height = x, _DESCENT_HEIGHT if descending else _GAZE_HEIGHT + y
