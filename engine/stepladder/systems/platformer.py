"""The platformer controller. `_Controller.update` lists its rules in order."""

from math import sqrt
from typing import Final, final

from stepladder.components.collision import Body
from stepladder.components.contact_events import Sprung
from stepladder.components.control import Climber, Knockback
from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity, Velocity
from stepladder.components.platformer import Dashed, Jumped, Landed, Platformer, Takeoff
from stepladder.core.input import HELD
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.ladder import release_ladder
from stepladder.systems.physics.bodies import ContactFinder, leave_floor
from stepladder.systems.physics.jump_arc import JumpArc
from stepladder.systems.rules.protection import knockbacks

_EPSILON: Final = 1e-9
_DROP_TIME: Final = 0.1


@only_with(Platformer)
class PlatformerSystem(System):
    """Turns each Platformer's Intent into its Velocity and Gravity."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        world = tick.world
        rows = world.query(Platformer, Intent, Body, Velocity, Gravity)
        if not rows:
            return
        for sprung in world.events(Sprung):
            hero = world.find(sprung.entity, Platformer)
            if hero is not None:
                interrupt(hero)
                hero.air_jumps_used = hero.dashes_used = 0
        for knockback in knockbacks(world):
            _knock_back(world, knockback)
        contacts = ContactFinder(world)
        for entity, (hero, intent, body, velocity, gravity) in rows:
            if not hero.placed:
                hero.placed = True
                contacts.find(entity)
            _Controller(world, entity, hero, intent, body, velocity, gravity).update()


def interrupt(hero: Platformer) -> None:
    """End any jump or dash, because something else has set the character's speed."""
    hero.jumping = hero.wall_sliding = False
    hero.table_step = -1
    hero.dashing = hero.dash_x = hero.dash_y = hero.coyote_left = hero.wall_left = hero.steer_lock = 0.0


def _knock_back(world: World, knockback: Knockback) -> None:
    hero = world.find(knockback.entity, Platformer)
    if hero is not None:
        interrupt(hero)
        release_ladder(world, knockback.entity, knockback.seconds)
        hero.stunned, hero.drift = float(knockback.seconds), 0.0
        velocity = world.get(knockback.entity, Velocity)
        velocity.x, velocity.y = float(knockback.x), float(knockback.y)


def _decay(seconds: float, dt: float) -> float:
    return seconds - dt if seconds - dt > _EPSILON else 0.0


@final
class _Controller:
    """Updates one character for one tick."""

    def __init__(
        self,
        world: World,
        entity: int,
        hero: Platformer,
        intent: Intent,
        body: Body,
        velocity: Velocity,
        gravity: Gravity,
    ) -> None:
        if not (
            hero.jump_height >= 0.0 and hero.time_to_apex > 0.0 and hero.apex_gravity > 0.0 and hero.run_speed >= 0.0
        ):
            validate(entity, hero)
        self.world, self.entity, self.hero, self.intent = world, entity, hero, intent
        self.body, self.velocity, self.gravity = body, velocity, gravity
        self.dt: float = world.tick.dt
        self.arc = JumpArc(hero)
        self.in_control: bool = hero.stunned == 0.0
        self.move_x = max(-1.0, min(float(intent.move_x), 1.0)) if self.in_control else 0.0

    def update(self) -> None:
        hero = self.hero
        if self.intent.jump and not hero.jump_was_held:
            hero.buffer_left = max(hero.jump_buffer, _EPSILON)
        climber = self.world.find(self.entity, Climber)
        if climber is not None and climber.climbing:
            self._on_ladder(climber)
        else:
            self._read_contacts()
            if not self._dash():
                self._run()
                self._jump()
                self._fall()
        self._update_timers()

    def _on_ladder(self, climber: Climber) -> None:
        hero = self.hero
        interrupt(hero)
        hero.air_jumps_used = hero.dashes_used = 0
        hero.drift = hero.air_time = hero.drop_left = self.body.corner_slack = 0.0
        if hero.buffer_left > 0.0:
            release_ladder(self.world, self.entity, climber.regrab_time)
            hero.buffer_left = 0.0
            self.velocity.x = self.move_x * hero.run_speed
            if self.intent.move_y > -HELD:
                self._launch(hero.jump_height, "ground")
            self._fall()

    def _read_contacts(self) -> None:
        hero, body, velocity = self.hero, self.body, self.velocity
        if body.wall != 0 and body.wall * hero.drift > 0.0:
            hero.drift = 0.0
        if body.on_floor:
            if hero.air_time > self.dt * 1.5:
                self.world.emit(Landed(self.entity, hero.fall_speed))
            if hero.drift != 0.0 or hero.air_time != 0.0 or hero.wall_left != 0.0:
                velocity.x -= hero.drift
                hero.drift = hero.air_time = hero.wall_left = 0.0
            hero.coyote_left = hero.coyote_time + self.dt
            hero.lift_x, hero.lift_y = body.floor_speed_x + body.floor_conveyor, max(body.floor_speed_y, 0.0)
            if hero.jumping or hero.table_step != -1 or hero.air_jumps_used != 0:
                hero.jumping, hero.table_step, hero.air_jumps_used = False, -1, 0
            if hero.dashes_used != 0 and hero.dashing == 0.0:
                hero.dashes_used = 0
        elif body.wall != 0 and hero.wall_jump_height > 0.0:
            hero.wall_side, hero.wall_left = body.wall, hero.coyote_time + self.dt
        if self.move_x != 0.0 and hero.steer_lock == 0.0 and hero.dashing == 0.0:
            hero.facing = 1 if self.move_x > 0.0 else -1

    def _dash(self) -> bool:
        hero, velocity = self.hero, self.velocity
        pressed = self.intent.dash and not hero.dash_was_held and self.in_control
        if pressed and hero.dashes_used < hero.dashes and hero.dash_wait == 0.0:
            x, y = self.move_x, float(max(self.intent.move_y, 0.0) if self.body.on_floor else self.intent.move_y)
            length = sqrt(x * x + y * y)
            interrupt(hero)
            hero.dash_x, hero.dash_y = (x / length, y / length) if length > 0.0 else (float(hero.facing), 0.0)
            hero.dashing, hero.dash_wait = hero.dash_time, hero.dash_time + hero.dash_cooldown
            hero.dashes_used += 1
            hero.drift = 0.0
            self.world.emit(Dashed(self.entity))
        if hero.dashing == 0.0:
            if hero.dash_x != 0.0 or hero.dash_y != 0.0:  # it has just ended, at a running pace
                velocity.x = max(-hero.run_speed, min(velocity.x, hero.run_speed))
                velocity.y = min(velocity.y, hero.run_speed)
                hero.dash_x = hero.dash_y = 0.0
            return False
        speed: float = hero.dash_distance / hero.dash_time * min(hero.dashing / self.dt, 1.0)
        velocity.x, velocity.y = hero.dash_x * speed, hero.dash_y * speed
        self.gravity.acceleration = 0.0
        return True

    def _run(self) -> None:
        hero, body = self.hero, self.body
        if hero.steer_lock > 0.0 or not self.in_control:
            return
        speed: float = self.velocity.x - hero.drift
        goal: float = self.move_x * hero.run_speed
        speeding_up: float = hero.acceleration_time if body.on_floor else hero.air_acceleration_time
        slowing: float = hero.braking_time if body.on_floor else hero.air_braking_time
        time = min(speeding_up, slowing) if goal * speed < 0.0 else speeding_up if abs(goal) > abs(speed) else slowing
        top_speed: float = hero.run_speed or abs(speed)
        change = top_speed * body.floor_friction * self.dt / time if time > 0.0 else abs(goal - speed)
        self.velocity.x = hero.drift + (min(speed + change, goal) if speed < goal else max(speed - change, goal))

    def _jump(self) -> None:
        hero, body, velocity = self.hero, self.body, self.velocity
        if hero.buffer_left == 0.0 or not self.in_control:
            return
        if body.floor_one_way and self.intent.move_y <= -HELD:
            body.dropping = True
            hero.drop_left, hero.buffer_left, hero.coyote_left = _DROP_TIME + self.dt, 0.0, 0.0
        elif hero.coyote_left > 0.0 and (hero.jump_height > 0.0 or hero.jump_table):
            self._launch(hero.jump_height, "ground")
            hero.drift = hero.lift_x
            velocity.x += hero.lift_x
            velocity.y += hero.lift_y
        elif hero.wall_left > 0.0:
            self._launch(hero.wall_jump_height, "wall")
            hero.facing, hero.steer_lock, hero.drift = -hero.wall_side, hero.wall_jump_time, 0.0
            velocity.x = hero.facing * hero.wall_jump_speed
        elif hero.air_jumps_used < hero.air_jumps and hero.air_time > 0.0:
            hero.air_jumps_used += 1
            self._launch(hero.air_jump_height, "air")

    def _launch(self, height: float, off: Takeoff) -> None:
        hero = self.hero
        interrupt(hero)
        leave_floor(self.body)
        hero.jumping, hero.jump_cut, hero.buffer_left = True, False, 0.0
        hero.table_step = 0 if hero.jump_table else -1
        self.velocity.y = self.arc.launch_speed(height)
        self.world.emit(Jumped(self.entity, off))

    def _fall(self) -> None:
        hero, body, velocity, gravity = self.hero, self.body, self.velocity, self.gravity
        if hero.jumping and (not self.intent.jump or (body.on_ceiling and velocity.y <= 0.0)):
            hero.jump_cut = True
        if hero.table_step >= 0 and self._follow_table():
            gravity.acceleration = 0.0
        else:
            rising: float = hero.release_gravity if hero.jumping and hero.jump_cut else 1.0
            hanging = bool(hero.jumping and not hero.jump_cut)
            gravity.acceleration = self.arc.average_gravity(velocity.y, self.dt, rising, hero.fall_gravity, hanging)
        body.corner_slack = hero.corner_correction if velocity.y > 0.0 else 0.0
        pressing = body.wall * self.move_x > 0.0 and not body.on_floor
        if pressing or hero.wall_sliding:
            hero.wall_sliding = pressing and hero.wall_slide_speed > 0.0 and velocity.y <= 0.0
        gravity.terminal = hero.wall_slide_speed if hero.wall_sliding else hero.max_fall_speed
        if hero.wall_sliding:
            velocity.y = max(velocity.y, -hero.wall_slide_speed)

    def _follow_table(self) -> bool:
        """Move by the table's next offset. A release or a ceiling skips what is left of the rise."""
        hero = self.hero
        table = hero.jump_table
        step: int = hero.table_step
        if self.world.tick.is_instant:
            return True
        if hero.jump_cut and step > 0:
            while step < len(table) and table[step] > 0.0:
                step += 1
        if step >= len(table):
            hero.table_step = -1
            self.velocity.y = min(self.velocity.y, 0.0)
            return False
        self.velocity.y = table[step] / self.dt
        hero.table_step = step + 1
        return True

    def _update_timers(self) -> None:
        hero, dt = self.hero, self.dt
        if hero.jump_was_held != bool(self.intent.jump) or hero.dash_was_held != bool(self.intent.dash):
            hero.jump_was_held, hero.dash_was_held = bool(self.intent.jump), bool(self.intent.dash)
        if not self.body.on_floor:
            hero.air_time += dt
            hero.fall_speed = max(-self.velocity.y, 0.0)
        if hero.drop_left > 0.0:
            hero.drop_left = _decay(hero.drop_left, dt)
            self.body.dropping = hero.drop_left > 0.0
        if hero.buffer_left != 0.0:
            hero.buffer_left = _decay(hero.buffer_left, dt)
        if hero.coyote_left != 0.0:
            hero.coyote_left = _decay(hero.coyote_left, dt)
        if hero.wall_left != 0.0:
            hero.wall_left = _decay(hero.wall_left, dt)
        if hero.steer_lock != 0.0:
            hero.steer_lock = _decay(hero.steer_lock, dt)
        if hero.stunned != 0.0:
            hero.stunned = _decay(hero.stunned, dt)
        if hero.dashing != 0.0:
            hero.dashing = _decay(hero.dashing, dt)
        if hero.dash_wait != 0.0:
            hero.dash_wait = _decay(hero.dash_wait, dt)
