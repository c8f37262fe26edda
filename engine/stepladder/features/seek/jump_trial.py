"""Tries a platformer's jump, fall or drop in advance, with its own numbers and the steering that a seeker will use."""

from math import sqrt
from typing import Final, final

from stepladder.components.platformer import Platformer
from stepladder.features.seek.obstacles import Obstacles
from stepladder.systems.physics.jump_arc import JumpArc
from stepladder.systems.physics.sweep import Sweep

GRAB_REACH: Final = 3.0
"""Pixels from a ladder's middle within which a seeker takes hold."""

_START_ERROR: Final = 1.5  # pixels
_MAX_SECONDS: Final = 6.0
_DROP_TIME: Final = 0.1


def steer(hero: Platformer, gap: float, braking_time: float, dt: float) -> float:
    """The `move_x` that crosses `gap` pixels, and brakes in time to stop at the end."""
    if hero.run_speed <= 0.0:
        return 0.0
    speed = min(0.5 * abs(gap) / dt, sqrt(1.2 * abs(gap) * hero.run_speed / max(braking_time, dt)))
    return min(speed / hero.run_speed, 1.0) * (1.0 if gap >= 0.0 else -1.0)


def steer_in_air(hero: Platformer, move: str, gap: float, below: float, dt: float) -> float:
    """A "rise" is a jump that goes straight up until it is no longer `below` its end, so as to clear an overhang."""
    return 0.0 if move == "rise" and below > 0.0 else steer(hero, gap, hero.air_braking_time, dt)


def tuning_of(hero: Platformer) -> tuple[object, ...]:
    """The numbers that a trial depends on."""
    return (
        *(hero.run_speed, hero.acceleration_time, hero.air_acceleration_time, hero.air_braking_time, hero.jump_height),
        *(hero.time_to_apex, hero.apex_gravity, hero.apex_band, hero.fall_gravity, hero.max_fall_speed),
        *(hero.corner_correction, tuple(hero.jump_table)),
    )


@final
class JumpTrial:
    def __init__(self, obstacles: Obstacles, hero: Platformer, width: float, height: float, dt: float) -> None:
        self._obstacles, self._dt = obstacles, dt
        self._hero = Platformer(  # a copy, since the game may change the original
            run_speed=hero.run_speed,
            acceleration_time=hero.acceleration_time,
            air_acceleration_time=hero.air_acceleration_time,
            air_braking_time=hero.air_braking_time,
            jump_height=hero.jump_height,
            corner_correction=hero.corner_correction,
            fall_gravity=hero.fall_gravity,
            max_fall_speed=hero.max_fall_speed,
        )
        self._arc = JumpArc(hero)
        self._table = [float(offset) for offset in hero.jump_table]
        self.half_width, self.half_height = max(width * 0.5, 0.001), max(height * 0.5, 0.001)
        self.jump_height = 0.0 if self._table else hero.jump_height
        for offset in self._table:
            self.jump_height += max(offset, 0.0)
        self.jump_length = hero.run_speed * 2.0 * max(hero.time_to_apex, 0.5 * len(self._table) * dt)

    def can_walk(self, x: float, feet: float, to_x: float, to_feet: float) -> bool:
        sweep = self._start(x, feet)
        steps = int(abs(to_x - x) / 4.0) + 1
        for _ in range(steps):
            self._travel(sweep, (to_x - x) / steps, -0.5)
        return abs(sweep.x - to_x) < 0.01 and abs(sweep.y - self.half_height - to_feet) < 0.01

    def succeeds(self, move: str, x: float, feet: float, to_x: float, to_feet: float, grabs: bool) -> bool:
        """Whether a move from rest ends on the floor at its goal or, if it `grabs`, at the ladder there.

        It must do so from a little to either side as well, since a seeker never starts from exactly its spot.
        """
        y = feet + self.half_height
        for start in (x, x - _START_ERROR, x + _START_ERROR):
            fits = self._obstacles.is_clear(start, y, start, y, self.half_width, self.half_height)
            if fits and not self._lands(move, start, feet, to_x, to_feet, grabs):
                return False
        return True

    def _lands(self, move: str, x: float, feet: float, to_x: float, to_feet: float, grabs: bool) -> bool:
        hero, dt, sweep = self._hero, self._dt, self._start(x, feet)
        jumps = move == "jump" or move == "rise"
        hanging, table = jumps, self._table if jumps else []
        speed_x, speed_y = 0.0, self._arc.launch_speed(hero.jump_height) if jumps else 0.0
        slack: float = 0.5 * self._obstacles.grid.tile_width
        has_left = False
        for tick in range(int(_MAX_SECONDS / dt)):
            goal = steer_in_air(hero, move, to_x - sweep.x, to_feet - feet, dt) * hero.run_speed
            if tick == 0 and jumps:
                goal = 0.0  # so that a jump off a ladder is the same as one off a floor
            speeding_up = hero.air_acceleration_time if has_left else hero.acceleration_time
            time = speeding_up if abs(goal) > abs(speed_x) else hero.air_braking_time
            change = hero.run_speed * dt / time if time > 0.0 else abs(goal - speed_x)
            speed_x = min(speed_x + change, goal) if speed_x < goal else max(speed_x - change, goal)
            before = speed_y
            if tick < len(table):
                before = speed_y = table[tick] / dt
            else:
                speed_y -= self._arc.average_gravity(speed_y, dt, 1.0, hero.fall_gravity, hanging) * dt
                speed_y = max(speed_y, -hero.max_fall_speed)
            sweep.corner_slack = hero.corner_correction if before > 0.0 else 0.0
            sweep.dropping = move == "drop" and tick * dt < _DROP_TIME + dt
            self._travel(sweep, speed_x * dt, (before + speed_y) * 0.5 * dt)
            feet = sweep.y - self.half_height
            if grabs and abs(to_x - sweep.x) < GRAB_REACH - 1.0 and 0.0 <= feet - to_feet < slack:
                return True
            if sweep.floor is None:
                has_left = True
            elif has_left or sweep.wall is not None or abs(to_x - sweep.x) < 0.1:
                rise = abs(sweep.floor.slope) * slack + 0.01
                return has_left and abs(to_x - sweep.x) < slack and abs(to_feet - feet) < rise
            else:
                speed_y = 0.0
            if sweep.wall is not None:
                speed_x = 0.0
            if sweep.ceiling is not None:
                speed_y, hanging, table = 0.0, False, []
            if speed_y < 0.0 and feet < to_feet - slack:
                return False
        return False

    def _start(self, x: float, feet: float) -> Sweep:
        sweep = Sweep()
        sweep.x, sweep.y, sweep.half_width, sweep.half_height = (
            x,
            feet + self.half_height,
            self.half_width,
            self.half_height,
        )
        sweep.sloped = sweep.grounded = True
        return sweep

    def _travel(self, sweep: Sweep, dx: float, dy: float) -> None:
        reach = abs(dx) + abs(dy) + 2.0
        wide, high = self.half_width + reach, self.half_height + reach
        sweep.blocks = self._obstacles.blocks_near(sweep.x - wide, sweep.y - high, sweep.x + wide, sweep.y + high)
        sweep.travel(dx, dy)
