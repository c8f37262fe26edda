"""Move generation: the key combinations to try from a state, most promising first.

Each candidate is paired with a rank, and lower ranks are tried first.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from stepladder.analysis.solver.heuristic import Estimate
from stepladder.components.collision import Body
from stepladder.components.control import Climber
from stepladder.components.motion import Gravity, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.projection import Projection
from stepladder.core.input import STOCK_ACTIONS
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.goal import Goal

_HORIZONTAL = {-1: ("left",), 0: (), 1: ("right",)}
_VERTICAL = {-1: ("down",), 0: (), 1: ("up",)}


class Move(NamedTuple):
    """Actions to hold down. `press` is one of them that must be newly pressed, and `wait` means standing still."""

    held: tuple[str, ...]
    press: str = ""
    wait: bool = False


WAIT = Move((), wait=True)


class MovementState(NamedTuple):
    """The hero's movement state. `grounded` includes being on a ladder, and having no gravity."""

    grounded: bool
    can_jump: bool
    by_wall: bool = False
    jumps_used: int = 0


_STANDING = MovementState(True, True)


def is_standing(world: World, hero: int) -> bool:
    """Whether the hero is on a floor or a ladder, or has no gravity."""
    body = world.find(hero, Body)
    if (body and body.on_floor) or not world.has(hero, Gravity):
        return True
    climber = world.find(hero, Climber)
    return bool(climber and climber.climbing)


def movement_state_of(world: World, hero: int) -> MovementState:
    if is_standing(world, hero):
        return _STANDING
    body, platformer = world.find(hero, Body), world.find(hero, Platformer)
    if platformer is None:
        return MovementState(False, True)
    by_wall = platformer.wall_jump_height > 0 and (platformer.wall_left > 0 or bool(body and body.wall))
    has_air_jump = platformer.coyote_left > 0 or platformer.air_jumps_used < platformer.air_jumps
    return MovementState(
        False, by_wall or has_air_jump, by_wall, platformer.air_jumps_used + 8 * platformer.dashes_used
    )


def custom_actions_of(game: Game, goal: Goal) -> list[str]:
    """The game's own actions that a search should try."""
    stock = {*STOCK_ACTIONS, "restart", "rewind", "pause", *["undo"] * (game.settings.undo > 0)}
    return [name for name in game.settings.actions if name not in stock] if goal.actions is None else list(goal.actions)


def chord_of(action: str) -> tuple[str, ...]:
    """The actions that one of a Goal's holds together, as "up+throw" does. The last is the one that is pressed."""
    return tuple(action.split("+"))


def direction_keys(world: World, dx: int, dy: int) -> tuple[str, ...]:
    """The actions that move the hero in a direction of the world. `dx` and `dy` are -1, 0 or 1."""
    right, up = _on_screen(world, dx, dy)
    return _HORIZONTAL[right] + _VERTICAL[up]


def _on_screen(world: World, dx: int, dy: int) -> tuple[int, int]:
    """The keys go by the screen, which in an isometric level is not the world."""
    projection = world.find_resource(Projection)
    right, up = projection.on_screen(dx, dy) if projection else (dx, dy)
    return (right > 0) - (right < 0), (up > 0) - (up < 0)


def moves_for(
    world: World,
    hero: int,
    movement: MovementState,
    estimate: Estimate,
    last: Move,
    *,
    movers_nearby: bool,
    custom_actions: Sequence[str],
) -> list[Move]:
    """Return the moves to try, best first.

    `movers_nearby` says that a platform or a hazard is moving near the hero, which makes waiting worth trying.
    `custom_actions` are the game's own.
    """
    right, up = _on_screen(world, estimate.dx, estimate.dy)
    estimate = estimate._replace(dx=right, dy=up)
    if not world.has(hero, Gravity):
        ranked = _top_down_moves(estimate)
    elif movement.grounded:
        ranked = _ground_moves(world, hero, estimate, last)
    else:
        ranked = _air_moves(world, hero, movement, estimate, last)
    if movement.grounded:
        ranked.append((2.5 if movers_nearby else 9.0, WAIT))
    platformer = world.find(hero, Platformer)
    dash = (
        ["dash"] if platformer and platformer.dashes_used < platformer.dashes and "dash" not in custom_actions else []
    )
    for action in (*dash, *custom_actions):
        rank = 0.5 if action == "dash" and estimate.drop_distance == inf else 4.0  # over a pit, try a dash early
        if len(chord := chord_of(action)) > 1:
            ranked.append((7.0, Move(chord, chord[-1])))
        else:
            ranked += [(rank, Move((*_HORIZONTAL[estimate.dx], action), action)), (7.0, Move(chord, action))]
    ranked.sort(key=lambda row: row[0] - 0.4 * (row[1] == last))
    return list(dict.fromkeys(move for _, move in ranked))


def _top_down_moves(estimate: Estimate) -> list[tuple[float, Move]]:
    directions = [(dx, dy) for dx in (1, -1, 0) for dy in (1, -1, 0) if dx or dy]
    return [
        (2.0 * (abs(x - estimate.dx) + abs(y - estimate.dy)), Move(_HORIZONTAL[x] + _VERTICAL[y]))
        for x, y in directions
    ]


def _ground_moves(world: World, hero: int, estimate: Estimate, last: Move) -> list[tuple[float, Move]]:
    ranked = []
    for dx in (1, -1):
        off_course = 2.0 * abs(dx - estimate.dx)
        ranked.append((off_course + 0.5 * estimate.needs_jump, Move(_HORIZONTAL[dx])))
        ranked.append((off_course + 1.0 * (not estimate.needs_jump), Move((*_HORIZONTAL[dx], "jump"), "jump")))
    ranked.append((1.5 if estimate.dy > 0 else 6.0, Move(("jump",), "jump")))
    if estimate.ladder_ahead:
        ranked.append((-0.1 if estimate.needs_jump else 0.4, Move((*_HORIZONTAL[estimate.dx], "jump", "up"), "jump")))
    if estimate.ladder_near:
        for dy in (1, -1):
            ranked.append((-0.5 if dy == estimate.dy else 4.5, Move(_VERTICAL[dy])))
    body = world.find(hero, Body)
    if body and body.floor_one_way:
        ranked.append((0.0 if estimate.dy < 0 else 8.0, Move(("down", "jump"), "jump")))
    return ranked


def _air_moves(
    world: World, hero: int, movement: MovementState, estimate: Estimate, last: Move
) -> list[tuple[float, Move]]:
    held_dx = ("right" in last.held) - ("left" in last.held)
    jump = ("jump",) if "jump" in last.held else ()
    velocity = world.find(hero, Velocity)
    rising = velocity is not None and velocity.y > 0
    ranked = []
    for dx in (1, 0, -1):
        off_course = 1.0 * abs(dx - estimate.dx)
        ranked.append(
            (
                1.0 + off_course if dx or estimate.drop_distance > estimate.distance + 6 else 0.6,
                Move(_HORIZONTAL[dx] + jump),
            )
        )
        if movement.by_wall:
            ranked.append((0.5 * (dx != -held_dx), Move((*_HORIZONTAL[dx], "jump"), "jump")))
        elif movement.can_jump and (dx or not held_dx):
            ranked.append((off_course + 3.0 * rising, Move((*_HORIZONTAL[dx], "jump"), "jump")))
    if jump and rising:
        ranked.append((2.5, Move(_HORIZONTAL[held_dx])))
    if estimate.ladder_near:
        ranked.append((0.5, Move((*_HORIZONTAL[held_dx], "up"))))
    return ranked
