"""The lantern out of the hand: it spins, bounces, picks up gems and flies back."""

from math import sqrt

from lanternfall.story.components import Bearer, Lantern
from lanternfall.story.events import LanternBounced, LanternCaught
from lanternfall.story.lantern.throwing import call_back
from stepladder import Body, Chase, Collected, Pickup, Position, Sprite, System, Tick, Velocity, overlapping

_CATCH_REACH = 11.0
_LEAST_FLIGHT = 0.4  # seconds before a falling lantern can be caught
_LEAST_IMPACT = 50.0  # pixels a second at which a bounce is heard
_SPIN = 3.8  # degrees a pixel; a level throw turns once and a half
_GEM_REACH = 16.0
_Z_BEHIND_HERO, _Z_ABOVE_LIGHTING = 9, 1002


class LanternFlightSystem(System):
    """Moves the Lantern, and puts it back in the hero's hand when they meet."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (lantern, at, velocity, sprite) in world.query(Lantern, Position, Velocity, Sprite):
            ((hero, (_, hand)),) = world.query(Bearer, Position)
            lantern.age += tick.dt
            dx, dy = hand.x - at.x, hand.y - at.y
            distance = sqrt(dx * dx + dy * dy)
            sprite.z = _Z_BEHIND_HERO if distance < _CATCH_REACH else _Z_ABOVE_LIGHTING  # or it would hide her
            falling = lantern.state == "loose" and lantern.age > _LEAST_FLIGHT and velocity.y < -200
            if distance < _CATCH_REACH and (falling or lantern.state == "returning"):
                world.despawn(entity)
                tick.emit(LanternCaught(hand.x, hand.y))
            elif lantern.state == "returning":
                world.add(entity, Chase(lantern.return_speed + lantern.return_acceleration * lantern.age, hero))
                sprite.angle = 30 * dx / distance
            elif lantern.state == "loose":
                _tumble(tick, entity, lantern, at, velocity, sprite)
            else:
                sprite.angle = 0.0
            _collect_gems(tick, hero, at)


def _tumble(tick: Tick, entity: int, lantern: Lantern, at: Position, velocity: Velocity, sprite: Sprite) -> None:
    body, (last_x, last_y) = tick.world.get(entity, Body), lantern.last_velocity
    landed = body.on_floor and last_y < -_LEAST_IMPACT
    if landed or (body.wall and abs(last_x) > _LEAST_IMPACT) or (body.on_ceiling and last_y > _LEAST_IMPACT):
        tick.emit(LanternBounced(at.x, at.y))
    if landed:
        velocity.x *= lantern.skid
    if body.on_floor:
        slowing = lantern.friction * tick.dt
        velocity.x -= max(-slowing, min(velocity.x, slowing))
        sprite.angle = 0.0
    else:
        sprite.angle = (sprite.angle + _SPIN * velocity.x * tick.dt) % 360
    lantern.last_velocity = (velocity.x, velocity.y)
    if body.outside:
        call_back(tick.world, entity)


def _collect_gems(tick: Tick, hero: int, at: Position) -> None:
    world = tick.world
    if (at.x, at.y) == (at.previous_x, at.previous_y):
        return
    for gem in overlapping(world, at.x, at.y, _GEM_REACH, _GEM_REACH, mask=("gem",)):
        pickup, place = world.get(gem, Pickup), world.get(gem, Position)
        tick.emit(Collected(hero, gem, pickup.kind, pickup.value, place.x, place.y))
        world.despawn(gem)
