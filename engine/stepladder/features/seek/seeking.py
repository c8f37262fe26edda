"""Seekers: each picks its target, plans its next move when it needs one, and steers by its Intent."""

from math import sqrt
from typing import Any, final

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Climber
from stepladder.components.intent import Intent, TopDown
from stepladder.components.motion import Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Player
from stepladder.core.columns import has_any, holders_of
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.features.seek.components import Seek
from stepladder.features.seek.obstacles import Obstacles, obstacles_of
from stepladder.features.seek.platform_steering import (
    graph_for,
    plan_move,
    steer_on_floor,
    steer_on_ladder,
    steer_through_air,
)
from stepladder.features.seek.top_down_paths import plan_waypoint
from stepladder.systems.physics.boxes import INFINITY, SKIN
from stepladder.systems.physics.nearby_tiles import grid_of


@only_with(Seek)
class SeekSystem(System):
    """Fills the Intent of each entity with Seek, so that it follows a path to its target."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        world = tick.world
        if not has_any(world, Seek):
            return
        seekers = _Seekers(tick)
        columns: Any = world.store.columns((Seek, Intent, Position, Body, Collider), "sparse")
        entities: list[int] = columns[0]
        seeks: list[Seek | None] = columns[1]
        intents: list[Intent] = columns[2]
        positions: list[Position] = columns[3]
        bodies: list[Body] = columns[4]
        colliders: list[Collider] = columns[5]
        jumpers = holders_of(world, Seek) & holders_of(world, Platformer)
        for entity, seek, intent, position, body, collider in zip(
            entities, seeks, intents, positions, bodies, colliders
        ):
            if seek is None or (jumpers and entity in jumpers):
                continue
            if seekers.is_on_its_way(entity, seek, intent, position, body, collider):
                seekers.walk(entity, seek, intent, position, body, collider)
        if not jumpers:
            return
        rows = world.query(Seek, Intent, Position, Platformer, Body, Collider, Velocity)
        climbers = {entity: climber for entity, (climber, _) in world.query(Climber, Seek)}
        for entity, (seek, intent, position, hero, body, collider, velocity) in rows:
            in_mid_move = seek.airborne and not body.on_floor and seek.state == "moving" and bool(seek.enabled)
            if in_mid_move or seekers.is_on_its_way(entity, seek, intent, position, body, collider):
                climber = climbers.get(entity)
                seekers.run_and_jump(entity, seek, intent, position, hero, body, collider, velocity, climber)


@final
class _Seekers:
    """What the seekers share during one tick."""

    def __init__(self, tick: Tick) -> None:
        self._tick, self._world = tick, tick.world
        self._dt: float = tick.dt
        self._tile_width: float = grid_of(tick.world).tile_width
        self._obstacles: dict[object, Obstacles] = {}
        rows = tick.world.query(Player, Position)
        self._players: dict[int, Position] = {entity: at for entity, (player, at) in rows if not player.dead}
        self._interval, self._is_due = -1.0, False
        self._chased = 0
        self._chased_position: Position | None = None
        self._chased_collider: Collider | None = None
        self._chased_is_solid = False
        self._x = self._y = 0.0  # where the current seeker's target is now

    def is_on_its_way(
        self, entity: int, seek: Seek, intent: Intent, position: Position, body: Body, collider: Collider
    ) -> bool:
        """Find the target, and come to rest if there is nowhere to go. An empty `move` asks for a new plan."""
        if not seek.enabled:
            return _rest(seek, intent, "idle") if seek.state != "idle" else False
        if seek.repath_time != self._interval:  # those with one interval look on the same tick, and share a search
            validate(entity, seek)
            self._interval, self._is_due = seek.repath_time, self._tick.on_interval(seek.repath_time)
        chased = seek.chased
        if not self._find_target(entity, seek, position):
            return _rest(seek, intent, "idle")
        dx, dy = self._x - position.x, self._y - position.y
        distance = sqrt(dx * dx + dy * dy)
        if distance <= seek.stop_distance or (
            seek.chased != 0 and self._can_get_no_nearer(seek, body, collider, dx, dy)
        ):
            return _rest(seek, intent, "arrived")
        if 0.0 < seek.radius < distance:
            return _rest(seek, intent, "idle")
        is_new = chased != seek.chased or (chased == 0 and (seek.goal_x != self._x or seek.goal_y != self._y))
        if self._is_due or is_new or seek.state == "idle" or seek.state == "arrived":
            seek.goal_x, seek.goal_y, seek.state, seek.move = self._x, self._y, "moving", ""
        return seek.state == "moving"

    def _can_get_no_nearer(self, seek: Seek, body: Body, own: Collider, dx: float, dy: float) -> bool:
        """The centres can't meet if the target is solid, or if both are at a floor or a wall and differ in size."""
        other, stop = self._chased_collider, seek.stop_distance
        if other is None or abs(dx) > own.width + other.width + stop:
            return False
        if self._chased_is_solid and (body.mask is None or other.layer in body.mask):
            wide, high = (own.width + other.width) * 0.5, (own.height + other.height) * 0.5
            return abs(dx) <= wide + stop and abs(dy) <= high + stop
        wide, high = abs(own.width - other.width) * 0.5, abs(own.height - other.height) * 0.5
        resting = seek.state == "arrived"
        slack_x = wide if wide > stop and (body.wall != 0 or resting) else 0.0
        slack_y = high if high > stop and (body.on_floor or body.on_ceiling or resting) else 0.0
        return slack_x + slack_y > 0.0 and abs(dx) <= slack_x + stop and abs(dy) <= slack_y + stop

    def _find_target(self, entity: int, seek: Seek, position: Position) -> bool:
        chased = seek.chased
        if seek.target:
            chased = seek.target
        elif seek.to is not None:
            validate(entity, seek)
            seek.chased, self._x, self._y = 0, float(seek.to[0]), float(seek.to[1])
            return True
        elif self._is_due or chased not in self._players:
            chased, least = 0, INFINITY
            for player, at in self._players.items():
                dx, dy = at.x - position.x, at.y - position.y
                if dx * dx + dy * dy < least and player != entity:
                    chased, least = player, dx * dx + dy * dy
        if chased != seek.chased:
            seek.chased = chased
        if chased != self._chased:
            self._chased, self._chased_position = chased, self._world.find(chased, Position)
            self._chased_collider = self._world.find(chased, Collider)
            self._chased_is_solid = self._world.has(chased, Solid)
        if self._chased_position is None:
            return False
        self._x, self._y = self._chased_position.x, self._chased_position.y
        return True

    def _try_next_player(self, entity: int, seek: Seek, position: Position, first: int) -> bool:
        """There is no path to the chased player, so chase the next nearest. False when it is back at the `first`."""
        if seek.target or seek.to is not None or len(self._players) < 2 or first not in self._players:
            return False
        in_range: list[tuple[float, int]] = []
        for player, at in self._players.items():
            dx, dy = at.x - position.x, at.y - position.y
            if player == first or not (player == entity or 0.0 < seek.radius < sqrt(dx * dx + dy * dy)):
                in_range.append((dx * dx + dy * dy, player))
        players = [player for _, player in sorted(in_range)]
        seek.chased = players[(players.index(seek.chased) + 1) % len(players)]
        at = self._players[seek.chased]
        self._x, self._y = seek.goal_x, seek.goal_y = at.x, at.y
        return seek.chased != first

    def walk(self, entity: int, seek: Seek, intent: Intent, position: Position, body: Body, collider: Collider) -> None:
        x, y = position.x, position.y
        dx, dy = seek.next_x - x, seek.next_y - y
        if seek.move == "" or (seek.move == "walk" and sqrt(dx * dx + dy * dy) < 0.5 * seek.braking_distance):
            if seek.move == "":
                self._measure_braking(entity, seek)
            first, obstacles = seek.chased, self._obstacles_for(body, collider)
            while not plan_waypoint(obstacles, seek, x, y, collider.width, collider.height):
                if not self._try_next_player(entity, seek, position, first):
                    _rest(seek, intent, "no_path")
                    return
            dx, dy = seek.next_x - x, seek.next_y - y
        if seek.move == "direct":
            dx, dy = self._x - x, self._y - y
        # Caught on a corner, it lines up exactly with the opening, which may be no wider than itself.
        if body.wall * dx > SKIN and 0.1 * SKIN < abs(dy) < 2.0:
            seek.move, seek.next_x, seek.next_y, dx = "line_up", x, y + dy, 0.0
        elif ((body.on_ceiling and dy > SKIN) or (body.on_floor and dy < -SKIN)) and 0.1 * SKIN < abs(dx) < 2.0:
            seek.move, seek.next_x, seek.next_y, dy = "line_up", x + dx, y, 0.0
        length = sqrt(dx * dx + dy * dy)
        if length < 0.1 * SKIN and seek.move == "line_up":
            seek.move, dx, dy = "", 0.0, 0.0
        if length < seek.braking_distance:
            length = max(sqrt(length * seek.braking_distance), seek.tick_distance)
        intent.move_x, intent.move_y = dx / length, dy / length

    def _measure_braking(self, entity: int, seek: Seek) -> None:
        walker = self._world.find(entity, TopDown)
        speed = 60.0 if walker is None else max(float(walker.speed), 1.0)
        seconds = 0.0 if walker is None else float(walker.acceleration_time)
        seek.tick_distance, seek.braking_distance = speed * self._dt, speed * (0.7 * seconds + self._dt)

    def run_and_jump(
        self,
        entity: int,
        seek: Seek,
        intent: Intent,
        position: Position,
        hero: Platformer,
        body: Body,
        collider: Collider,
        velocity: Velocity,
        climber: Climber | None,
    ) -> None:
        x, feet, dt = position.x, position.y - collider.height * 0.5, self._dt
        climbing = climber is not None and bool(climber.climbing)
        if not (body.on_floor or climbing):
            if seek.move == "" or seek.move == "direct":
                seek.next_x, seek.grabs = x, False
            seek.airborne = True
            steer_through_air(seek, hero, intent, x, feet, dt)
            return
        half_tile = 0.5 * self._tile_width
        if seek.move == "" or seek.airborne or climbing or abs(x - seek.from_x) > half_tile:
            seek.airborne = False
            graph = graph_for(self._obstacles_for(body, collider), hero, collider, climber is not None, dt)
            first = seek.chased
            while not plan_move(graph, seek, x, feet, climbing):
                if not self._try_next_player(entity, seek, position, first):
                    _rest(seek, intent, "no_path")
                    return
        if seek.move == "direct":
            seek.next_x = max(seek.from_x - half_tile * 0.95, min(seek.goal_x, seek.from_x + half_tile * 0.95))
        if climber is not None and climbing:
            steer_on_ladder(seek, climber, hero, intent, x, feet, dt)
        else:
            steer_on_floor(seek, hero, body, velocity, intent, x, dt)

    def _obstacles_for(self, body: Body, collider: Collider) -> Obstacles:
        key = collider.layer if body.mask is None else (collider.layer, *body.mask)
        obstacles = self._obstacles.get(key)
        if obstacles is None:
            obstacles = self._obstacles[key] = obstacles_of(self._world, body.mask, collider.layer, 0)
        return obstacles


def _rest(seek: Seek, intent: Intent, state: str) -> bool:
    if seek.state != state or seek.airborne:
        seek.state, seek.airborne = state, False
    intent.move_x, intent.move_y, intent.jump = 0.0, 0.0, False
    return False
