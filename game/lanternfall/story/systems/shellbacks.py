"""Shellbacks: big, harmless snails that run from the light, and can be ridden."""

from lanternfall.story.components import Bearer, Gait, Lantern, Shellback, Stone
from lanternfall.story.systems.shining import shining_lights, shining_on
from stepladder import (
    Animation,
    Body,
    Burst,
    Collider,
    Platformer,
    PlaySound,
    Position,
    Respawned,
    Sprite,
    System,
    Tick,
    Velocity,
    World,
    is_blocked,
)
from stepladder.math import clamp, lerp, move_toward

_WALLS = ("terrain", "barrier", "grate", "sunstone", "shadestone")
_FALL_SPEED, _TILE = 180.0, 16
_COMPANY = 64.0  # pixels; it doesn't set off for home while she is this near
_NEAR, _FAR = 32.0, 92.0  # pixels from a light at which it runs fastest, and slowest


class ShellbackSystem(System):
    """Runs each Shellback from the light, or the way that its rider faces, as far as its floor goes."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (snail, at, size, velocity) in world.query(Shellback, Position, Collider, Velocity):
            if snail.home is None:
                snail.home = at.x
            if tick.events(Respawned) and snail.patience:
                at.teleport(snail.home, at.y)
                velocity.x = 0.0
            wanted, change = _urge(tick, entity, snail, at, size, snail.home)
            velocity.x = move_toward(velocity.x, wanted, change * tick.dt)
            if velocity.x and not _can_go(world, at, size, velocity.x * tick.dt):
                velocity.x = 0.0
            foot, velocity.y = round(at.y - size.height / 2, 3), 0.0
            if world.query(Stone) and not is_blocked(world, at.x, foot, size.width - 1, 0.5, mask=_WALLS):
                snail.home, velocity.y = at.x, -min(_FALL_SPEED, (foot % _TILE or _TILE) / tick.dt)
        for entity, (gait, at, velocity, sprite, animation) in world.query(Gait, Position, Velocity, Sprite, Animation):
            wild, pace = world.find(entity, Shellback), abs(velocity.x)
            animation.clip = "walk" if pace else "hide" if wild and not wild.calm else "idle"
            animation.speed, sprite.flip_x = max(1.0, pace / gait.speed), velocity.x < 0 if pace else sprite.flip_x
            if (at.x + velocity.x * tick.dt) // gait.stride != at.x // gait.stride and pace > gait.speed / 2:
                tick.emit(PlaySound("scuttle", pitch=0.7 + 0.2 * animation.speed, x=at.x, y=at.y))
                tick.emit(Burst("land", at.x, at.y - 8))


def _urge(tick: Tick, entity: int, snail: Shellback, at: Position, size: Collider, home: float) -> tuple[float, float]:
    """The velocity that it wants, and how much its own may change in a second."""
    world, pace = tick.world, tick.world.get(entity, Velocity).x
    ((_, (bearer, hero, body, moves)),) = world.query(Bearer, Position, Body, Platformer)
    hopping = snail.ridden and not body.on_floor and hero.y > at.y and abs(hero.x - at.x) < size.width
    snail.ridden = hopping or body.floor_entity == entity
    light = shining_on(world, shining_lights(world), at, size.width, size.height + 2)
    snail.calm = 0.0 if light or snail.ridden else snail.calm + tick.dt * (abs(hero.x - at.x) > _COMPANY)
    if hopping:  # she keeps its speed in the air, so it keeps it too
        return pace, 0.0
    if snail.ridden and bearer.holding:
        return moves.facing * snail.dash_speed, snail.acceleration
    if any(each.floor_entity == entity for _, (_, each) in world.query(Lantern, Body)):
        return -snail.dash_speed if world.get(entity, Sprite).flip_x else snail.dash_speed, snail.acceleration
    if light and light.y - at.y > abs(light.x - at.x):
        return 0.0, 2 * snail.acceleration
    if light:
        nearness = clamp((_FAR - abs(light.x - at.x)) / (_FAR - _NEAR), 0.0, 1.0)
        wanted = lerp(snail.speed, snail.dash_speed, nearness) * (1 if at.x > light.x else -1)
        return wanted, snail.drag if pace / wanted > 1 else snail.acceleration
    if 0 < snail.patience < snail.calm:
        return clamp(4 * round(home - at.x), -2 * snail.speed, 2 * snail.speed), snail.acceleration
    return 0.0, snail.drag


def _can_go(world: World, at: Position, size: Collider, step: float) -> bool:
    ahead = at.x + step + (size.width / 2 if step > 0 else -size.width / 2)
    floor = is_blocked(world, ahead, at.y - size.height / 2 - 2, mask=_WALLS)
    return floor and not is_blocked(world, ahead, at.y, mask=_WALLS)
