"""Maneuvers: the macro-actions that take the hero from one standing place to the next.

Each is a generator of a tick's actions that watches the hero as it goes, so that it works at any speed or jump height.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from stepladder.analysis.lifts import has_moved, is_lift, path_of
from stepladder.analysis.playtest.watched_run import DEATH, Step, WatchedRun
from stepladder.analysis.solver.guidance import guide_with_input
from stepladder.analysis.solver.moves import chord_of, custom_actions_of, direction_keys, movement_state_of
from stepladder.analysis.solver.simplify import Frame
from stepladder.components.collision import Body, Collider, Pushable, Solid
from stepladder.components.control import Climber, Ladder
from stepladder.components.intent import TopDown
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.runtime.spatial_queries import hits_solid, overlapping

# In seconds.
MAX_AIR_TIME = 2.5
_MAX_WALK = 1.5
_STUCK_TIME = 0.07
_ACTION_TIME = 0.3  # for an action to take effect
_MAX_WAIT_FOR_LIFT = 12.0
_MAX_REST_OF_LIFT = 3.0  # after which one that does not say when it moves is taken to have stopped
_MAX_WAIT_FOR_GUIDE = 60.0

_LIFT_REACH = 3.0  # tiles
_LIFT_RANGE = 20.0  # tiles that a lift is taken to travel, if it does not say where it goes
_SIDES = (1, -1)
_FOUR_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))

INTERRUPTIONS = {"menu": "a menu's event", "die": "a death", "restart": "a restart"}
"""The kinds of maneuver that are tried while a guide has the input, to cut it short, in a report's words."""


class Maneuver(NamedTuple):
    """`amount` is a jump's length in tiles, a wait's in seconds, a lift's entity or a menu event's index."""

    kind: str
    dx: int = 0
    dy: int = 0
    amount: float = 0.0
    action: str = ""


def maneuvers_for(run: WatchedRun, wait: float) -> list[Maneuver]:
    """The maneuvers that are worth trying where the hero is. Waiting is one of them if `wait` is above 0."""
    world, hero = run.world, run.hero
    if guide := guide_with_input(run.guides, world):
        answers = [Maneuver("answer", action=action) for action in guide.actions(world)] or [Maneuver("listen")]
        return [*answers, Maneuver("die"), Maneuver("restart")]
    falls = world.has(hero, Gravity)
    found = _platform_maneuvers(run) if falls else [Maneuver("step", dx, dy) for dx, dy in _FOUR_WAYS]
    if actions := custom_actions_of(run.game, run.game.goal):
        around = overlapping(world, run.x, run.y, 3 * run.tile_width, 3 * run.tile_height)
        beside_something = any(each != hero and world.get(each, Collider).layer != "edge" for each in around)
        ways = [(0, 0), *(_FOUR_WAYS[: 2 if falls else 4] if beside_something else ())]
        for action in actions:
            facings = ways if len(chord_of(action)) == 1 else ways[:1]  # a chord names its own direction
            found += [Maneuver("act", dx, dy, beside_something, action) for dx, dy in facings]
    offered = (action for guide in run.guides for action in guide.actions(world) if action not in actions)
    found += [Maneuver("act", amount=True, action=action) for action in offered]
    return found + [Maneuver("wait", amount=wait)] * (wait > 0)


def _platform_maneuvers(run: WatchedRun) -> list[Maneuver]:
    world, hero = run.world, run.hero
    body, moves, collider = world.find(hero, Body), world.find(hero, Platformer), world.find(hero, Collider)
    extras = [""]
    if moves:
        extras += ["air"] * bool(moves.air_jumps or moves.dashes) + ["wall", "zigzag"] * (moves.wall_jump_height > 0)
    found = [Maneuver("walk", dx) for dx in _SIDES] + [Maneuver("jump", action=extra) for extra in extras[:2]]
    if world.has(hero, Climber) and _is_ladder_near(run, 4, 3):
        extras.append("grab")
        found += [Maneuver("climb", 0, dy) for dy in _SIDES if _is_ladder_near(run, 0, 1)]
    under_feet = run.y - (collider.height / 2 if collider else 0) - run.tile_height / 4
    for dx in _SIDES:
        found += [Maneuver("jump", dx, 0, 2), *(Maneuver("jump", dx, 0, inf, extra) for extra in extras)]
        if not hits_solid(world, run.x + dx * run.tile_width, under_feet, one_ways=True):
            found += [Maneuver("leap", dx, 0, inf, extra) for extra in extras]
            found += [Maneuver("jump", dx, 0, 3), Maneuver("run off", dx), Maneuver("hop", dx, 0, inf)]
        elif hits_solid(world, run.x + dx * run.tile_width, run.y):
            found.append(Maneuver("jump", dx, 0, 1))
    if body and body.floor_one_way:
        found.append(Maneuver("drop"))
    for lift, (at, size, _) in world.query(Position, Collider, Solid):
        if lift != hero and not (body and body.floor_entity == lift) and is_lift(world, lift):
            path = path_of(world, lift) or ([] if world.has(lift, Waypoints) else _guessed_stops(run, at))
            if any(_is_within_reach(run, x, y, size) for x, y in ((at.x, at.y), *path)):
                found.append(Maneuver("board", amount=lift))
    return found


def _guessed_stops(run: WatchedRun, at: Position) -> list[tuple[float, float]]:
    """Where a lift comes nearest to the hero, along the line that it is moving on or, at rest, along either axis."""
    x, y = run.x - at.x, run.y - at.y
    if abs(x) > _LIFT_RANGE * run.tile_width or abs(y) > _LIFT_RANGE * run.tile_height:
        return []
    ways = [(at.x - at.previous_x, at.y - at.previous_y)] if has_moved(at) else [(1.0, 0.0), (0.0, 1.0)]
    steps = [(dx, dy, (x * dx + y * dy) / (dx * dx + dy * dy or 1.0)) for dx, dy in ways]
    return [(at.x + dx * count, at.y + dy * count) for dx, dy, count in steps]


def _is_ladder_near(run: WatchedRun, columns: int, rows: int) -> bool:
    world = run.world
    terrain = world.resource(Terrain)
    column, row = terrain.cell_at(run.x, run.y)
    cells = ((column + dx, row + dy) for dx in range(-columns, columns + 1) for dy in range(-rows, rows + 1))
    if any(part.role in ("ladder", "rope") for cell in cells for part in terrain.get(*cell).parts):
        return True
    size = (2 * columns + 1) * run.tile_width, (2 * rows + 1) * run.tile_height
    return any(world.has(each, Ladder) for each in overlapping(world, run.x, run.y, *size))


def _is_within_reach(run: WatchedRun, x: float, y: float, size: Collider) -> bool:
    sideways = abs(x - run.x) - size.width / 2 < _LIFT_REACH * run.tile_width
    return sideways and -2 * _LIFT_REACH < (y + size.height / 2 - run.y) / run.tile_height < _LIFT_REACH - 1


def perform(run: WatchedRun, maneuver: Maneuver) -> Iterator[Step]:
    """Yield the maneuver's steps. The caller plays each one before it asks for the next."""
    kind, dx, dy, amount, action = maneuver
    centre_x = (run.x // run.tile_width + 0.5) * run.tile_width
    centre_y = (run.y // run.tile_height + 0.5) * run.tile_height
    keys = direction_keys(run.world, dx, dy)
    if run.world.tick.actions.now.get(chord_of(action)[-1] if kind in ("act", "answer") else "jump"):
        yield keys if kind != "answer" else ()  # let go, so that the next press is a new one
    match kind:
        case "step":
            yield from _step(run, dx, dy, centre_x + dx * run.tile_width, centre_y + dy * run.tile_height)
        case "walk":
            yield from _walk(run, dx, centre_x + dx * run.tile_width)
        case "climb":
            if abs(centre_x - run.x) > run.tile_width / 4:
                yield from _go(run, 1 if centre_x > run.x else -1, 0, centre_x, run.y)
            yield from _go(run, 0, dy, centre_x, centre_y + dy * run.tile_height)
            yield from _fall(run, centre_x)
        case "jump" | "hop":
            yield from _jump(run, centre_x + dx * amount * run.tile_width, action, short=kind == "hop")
        case "leap" | "run off":
            yield from _go(run, dx, 0, centre_x + 2 * dx * run.tile_width, run.y)
            yield from _jump(run, dx * inf, action) if kind == "leap" else _fall(run, dx * inf)
        case "drop":
            yield from [("down", "jump")] * run.ticks_in(_STUCK_TIME)
            yield from _fall(run, centre_x)
        case "board":
            yield from _board(run, int(amount))
        case "act":
            yield from [keys] * bool(keys) + [chord_of(action)] * 2
            yield from [()] * (run.ticks_in(_ACTION_TIME) if amount else 2)
            yield from _fall(run, run.x)
        case "answer":
            yield from [chord_of(action), ()]
        case "listen":
            yield from _listen(run)
        case "menu" | "die":
            yield int(amount) if kind == "menu" else DEATH
            yield from [(), ()]
        case "restart":
            yield from [(), ("restart",)]
        case _:
            yield from _wait(run, amount)


def _go(run: WatchedRun, dx: int, dy: int, x: float, y: float, braking: float = 0.0) -> Iterator[Frame]:
    """Hold a direction until the hero is level with a point, leaves the ground or is stuck.

    `braking` is how many ticks' worth of distance it slides. A crate is pushed on to the next line of the grid.
    """
    keys, still, pushed = direction_keys(run.world, dx, dy), 0, False
    for _ in range(run.ticks_in(_MAX_WALK)):
        yield keys
        speed = run.moved_x * dx + run.moved_y * dy
        still = still + 1 if abs(speed) < 1e-6 else 0
        if still >= run.ticks_in(_STUCK_TIME) or not run.grounded:
            return
        crates = [(at, size) for _, (at, size, crate) in run.world.query(Position, Collider, Pushable) if crate.pushed]
        if crates:
            at, size = min(crates, key=lambda crate: abs(crate[0].x - run.x) + abs(crate[0].y - run.y))
            back = (
                (at.x - dx * size.width / 2) / run.tile_width if dx else (at.y - dy * size.height / 2) / run.tile_height
            )
            if pushed and abs(back - round(back)) < 1e-3:
                yield direction_keys(run.world, -dx, -dy)
                return
            pushed = True
        elif (x - run.x) * dx + (y - run.y) * dy <= speed * (braking + 0.5):
            return


def _step(run: WatchedRun, dx: int, dy: int, x: float, y: float) -> Iterator[Frame]:
    """Line up with the next cell, so that the hero fits a corridor as wide as a tile. Then go to its centre."""
    if "grid_mover" in run.game.app.components.traits(run.world, run.hero, run.hero):
        yield from [direction_keys(run.world, dx, dy), ()]
    else:
        walker = run.world.find(run.hero, TopDown)
        braking = max(walker.braking_time * run.clock.rate / 2 - 0.5, 0) if walker else 0.0
        yield from _stop(run)
        offset = y - run.y if dx else x - run.x
        if abs(offset) > run.tile_width / 10:
            side = 1 if offset > 0 else -1
            yield from _go(run, side * abs(dy), side * abs(dx), x, y, braking)
            yield from _stop(run)
        yield from _go(run, dx, dy, x, y, braking)
    yield from _stop(run)


def _stop(run: WatchedRun) -> Iterator[Frame]:
    for _ in range(run.ticks_in(_MAX_WALK)):
        velocity = run.world.find(run.hero, Velocity)
        if not (run.moved_x or run.moved_y or (velocity and (velocity.x or velocity.y))):
            return
        yield ()


def _walk(run: WatchedRun, dx: int, x: float) -> Iterator[Frame]:
    yield from _go(run, dx, 0, x, run.y)
    yield from _fall(run, x)


def _steer(run: WatchedRun, x: float) -> Frame:
    """The key that brings the hero over `x`, allowing for its speed."""
    gap = x - run.x - run.moved_x * run.ticks_in(0.06)
    return () if abs(gap) < run.tile_width / 10 else ("right",) if gap > 0 else ("left",)


def _fall(run: WatchedRun, x: float) -> Iterator[Frame]:
    for _ in range(run.ticks_in(MAX_AIR_TIME)):
        if run.grounded:
            return
        yield _steer(run, x)


def _jump(run: WatchedRun, x: float, extra: str = "", *, short: bool = False) -> Iterator[Frame]:
    """Jump towards `x`. `extra` adds "air" jumps and dashes, "wall" or "zigzag" wall jumps, or a "grab" at a ladder."""
    world, hero, has_left, since_press = run.world, run.hero, False, 0
    for tick in range(run.ticks_in(MAX_AIR_TIME * (2 if extra else 1))):
        since_press += 1
        held = () if short and tick >= run.ticks_in(0.1) else ("jump",)
        yield (*_steer(run, x), *held, *(("up",) if extra == "grab" and has_left else ()))
        grounded = run.grounded
        if grounded and (has_left or tick >= run.ticks_in(_STUCK_TIME)):
            return
        has_left = has_left or not grounded
        if extra in ("", "grab") or since_press < run.ticks_in(0.15):
            continue
        moves, movement = world.get(hero, Platformer), movement_state_of(world, hero)
        off_wall = extra != "air" and movement.by_wall and (extra == "zigzag" or run.moved_y <= 0)
        if off_wall or (run.moved_y < 0 and moves.air_jumps_used < moves.air_jumps):
            yield _steer(run, x)
            x, since_press = -x if off_wall and extra == "zigzag" else x, 0
        elif extra == "air" and run.moved_y < 0 and moves.dashes_used < moves.dashes:
            yield (*_steer(run, x), "dash")


def _board(run: WatchedRun, lift: int) -> Iterator[Frame]:
    """Wait until a lift is within reach and about to be at its nearest, and jump on to it."""
    world, last_gap, rested = run.world, inf, 0
    for _ in range(run.ticks_in(_MAX_WAIT_FOR_LIFT)):
        if not world.has(lift, Solid):
            return
        at, size = world.get(lift, Position), world.get(lift, Collider)
        gap = abs(at.x - run.x) + abs(at.y - run.y)
        if _is_within_reach(run, at.x, at.y, size) and (gap >= last_gap or gap < _LIFT_REACH * run.tile_width):
            break
        path, rested = world.find(lift, Waypoints), 0 if has_moved(at) else rested + 1
        if not path.moving if path else rested > run.ticks_in(_MAX_REST_OF_LIFT):
            return
        last_gap = gap
        yield ()
    else:
        return
    for tick in range(run.ticks_in(MAX_AIR_TIME)):
        if tick > 1 and run.grounded:
            return
        yield (*_steer(run, at.x), "jump")


def _wait(run: WatchedRun, seconds: float) -> Iterator[Frame]:
    """Stand still for a time, or until the hero is standing in another cell."""
    start = run.x // run.tile_width, run.y // run.tile_height
    for _ in range(run.ticks_in(seconds)):
        yield ()
        if (run.x // run.tile_width, run.y // run.tile_height) != start and run.grounded:
            return


def _listen(run: WatchedRun) -> Iterator[Frame]:
    for _ in range(run.ticks_in(_MAX_WAIT_FOR_GUIDE)):
        yield ()
        guide = guide_with_input(run.guides, run.world)
        if guide is None or guide.actions(run.world):
            return
