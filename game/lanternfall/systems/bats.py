"""The bat that dives at whoever walks under it."""

from math import sqrt

from lanternfall.components.enemies import Bat, Beaten, Foe
from lanternfall.events import BatWoke
from lanternfall.systems.hero import living_hero
from stepladder import Animation, Position, Respawned, Sprite, System, Tick, Velocity, World, raycast


class BatSystem(System):
    """Takes each Bat through sleep, warning, dive and the flight home."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        prey = world.find(living_hero(world), Position)
        respawned = bool(tick.events(Respawned))
        rows = world.query(Bat, Foe, Position, Velocity, Sprite, Animation, without=(Beaten,))
        for _, (bat, foe, position, velocity, sprite, animation) in rows:
            bat.wait = max(bat.wait - tick.dt, 0.0)
            if respawned:
                bat.state, bat.wait = "idle", bat.rest
            elif bat.state == "idle":
                if not bat.wait and prey and _sees(world, bat, position, prey):
                    bat.state, bat.wait, bat.aim = "wake", bat.warning, (prey.x, prey.y)
                    tick.emit(BatWoke(position.x, position.y))
            elif bat.state == "wake":
                if not bat.wait:
                    bat.state = "swoop"
            elif bat.state == "swoop":
                if _fly(position, velocity, bat.aim, bat.dive_speed, tick.dt):
                    bat.state = "fly"
            elif _fly(position, velocity, foe.home or bat.aim, bat.return_speed, tick.dt):
                bat.state, bat.wait = "idle", bat.rest
            animation.clip = bat.state
            sprite.flip_x = velocity.x < 0


def _sees(world: World, bat: Bat, roost: Position, prey: Position) -> bool:
    near = abs(prey.x - roost.x) <= bat.sight and 0 <= roost.y - prey.y <= bat.depth
    return near and raycast(world, prey.x, prey.y, roost.x, roost.y, mask=("terrain",)) is None


def _fly(position: Position, velocity: Velocity, goal: tuple[float, float], speed: float, dt: float) -> bool:
    """Head for a point. Returns whether it is there already."""
    across, up = goal[0] - position.x, goal[1] - position.y
    distance = sqrt(across * across + up * up)
    arrived = distance < 0.01
    pace = 0.0 if arrived else min(speed / distance, 1 / dt)
    velocity.x, velocity.y = across * pace, up * pace
    return arrived
