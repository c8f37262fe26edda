"""The top-down controller."""

from math import sqrt

from stepladder.components.collision import Body
from stepladder.components.control import own_movers
from stepladder.components.intent import Intent, TopDown
from stepladder.components.motion import Velocity
from stepladder.core.columns import holders_of, sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.corner_sliding import way_round
from stepladder.systems.rules.protection import knockbacks


@only_with(TopDown)
class TopDownSystem(System):
    """Turns each TopDown's Intent into its Velocity. A diagonal is no faster, and a stick scales the speed."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        world = tick.world
        others = {entity for kind in own_movers() for entity in holders_of(world, kind)}
        for knockback in knockbacks(world):
            walker = world.find(knockback.entity, TopDown)
            if walker is not None and knockback.entity not in others:
                walker.stunned, walker.sliding_axis = float(knockback.seconds), ""
                velocity = world.get(knockback.entity, Velocity)
                velocity.x, velocity.y = float(knockback.x), float(knockback.y)
        dt: float = tick.dt
        entities, walkers, intents, velocities = sparse_columns(world, TopDown, Intent, Velocity)
        for entity, walker, intent, velocity in zip(entities, walkers, intents, velocities):
            if walker is None or (others and entity in others):
                continue
            if not walker.speed >= 0.0:
                validate(entity, walker)
            if walker.sliding_axis:  # a slide has no momentum
                setattr(velocity, walker.sliding_axis, 0.0)
                walker.sliding_axis = ""
            if walker.stunned > 0.0:
                walker.stunned = walker.stunned - dt if walker.stunned - dt > 1e-9 else 0.0
            else:
                move_x, move_y = intent.move_x, intent.move_y
                _walk(walker, move_x, move_y, velocity, dt)
                if walker.corner_correction > 0.0:
                    _slide_round_corner(world, entity, walker, move_x, move_y, velocity)


def _slide_round_corner(
    world: World, entity: int, walker: TopDown, move_x: float, move_y: float, velocity: Velocity
) -> None:
    """Only when heading nearly straight at a wall. At more of an angle, it slides along the wall anyway."""
    body = world.find(entity, Body)
    across = abs(move_x) > abs(move_y)
    ahead, aside = (move_x, move_y) if across else (move_y, move_x)
    if body is None or abs(aside) >= 0.4 * abs(ahead):
        return
    sign = 1 if ahead > 0.0 else -1
    shift = way_round(world, entity, body, sign if across else 0, 0 if across else sign, walker.corner_correction)
    if shift:
        fastest = walker.speed * min(abs(ahead), 1.0)
        walker.sliding_axis = "y" if across else "x"
        setattr(velocity, walker.sliding_axis, min(max(shift / world.tick.dt, -fastest), fastest))


def _walk(walker: TopDown, move_x: float, move_y: float, velocity: Velocity, dt: float) -> None:
    strength = sqrt(move_x * move_x + move_y * move_y)
    speed = walker.speed
    scale = speed / max(strength, 1.0)
    gap_x, gap_y = move_x * scale - velocity.x, move_y * scale - velocity.y
    gap = sqrt(gap_x * gap_x + gap_y * gap_y)
    time = walker.acceleration_time if strength > 0.0 else walker.braking_time
    change = speed * dt / time if time > 0.0 and speed > 0.0 else gap
    if change >= gap:
        velocity.x, velocity.y = move_x * scale, move_y * scale
    else:
        velocity.x += gap_x * change / gap
        velocity.y += gap_y * change / gap
