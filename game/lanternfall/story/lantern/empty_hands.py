"""Without the lantern, the hero is quick and nearly blind."""

from lanternfall.components.hero import Gaze
from lanternfall.features.hero_queries import touched_triggers
from lanternfall.story.components import Bearer, Lantern, LanternPickup, Shining
from lanternfall.story.events import LanternFound
from stepladder import Ambient, Camera, Light, Platformer, Position, Sprite, System, Tick, World

_OVERLAY = "sprites/lantern"
_MAX_LEAN = (72.0, 44.0)  # pixels; the hero stays well inside the view
_MAX_RISE = 24.0  # pixels; the view is already raised, and must still show what is under her
_GAZE_HEIGHT = 22.0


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
            sprite.overlays = (_OVERLAY,) if holding else ()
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
    at = world.get(hero, Position)
    x = y = 0.0
    for _, (_, lantern) in world.query(Lantern, Position):
        x = max(-_MAX_LEAN[0], min((lantern.x - at.x) * bearer.lean, _MAX_LEAN[0]))
        y = max(-_MAX_LEAN[1], min((lantern.y - at.y) * bearer.lean, _MAX_RISE))
    world.get(hero, Camera).offset_x = x
    world.get(hero, Gaze).height = _GAZE_HEIGHT + y
