"""Turns the moves of a platformer's route into its Intent."""

from typing import Final

from stepladder.components.collision import Body, Collider
from stepladder.components.control import Climber
from stepladder.components.intent import Intent
from stepladder.components.motion import Velocity
from stepladder.components.platformer import Platformer
from stepladder.features.seek.components import Seek
from stepladder.features.seek.jump_trial import GRAB_REACH, JumpTrial, steer, steer_in_air, tuning_of
from stepladder.features.seek.obstacles import Obstacles
from stepladder.features.seek.platform_graph import PlatformGraph

_TAKEOFF_SLACK: Final = 0.5  # pixels
_TAKEOFF_SPEED: Final = 0.2  # of the running speed


def graph_for(obstacles: Obstacles, hero: Platformer, collider: Collider, climbs: bool, dt: float) -> PlatformGraph:
    key = (tuning_of(hero), collider.width, collider.height, climbs, dt)
    graph: PlatformGraph | None = obstacles.recall(key)
    if graph is None:
        graph = PlatformGraph(obstacles, JumpTrial(obstacles, hero, collider.width, collider.height, dt), climbs)
        obstacles.remember(key, graph)
    return graph


def plan_move(graph: PlatformGraph, seek: Seek, x: float, feet: float, climbing: bool) -> bool:
    """Set the seeker's next move, and return whether there is a route."""
    start, goal = graph.spot_at(x, feet, climbing), graph.spot_under(seek.goal_x, seek.goal_y)
    move = None if start is None or goal is None else graph.next_move(start, goal)
    if move is None:
        return False
    seek.move, seek.grabs = move.kind, not move.end.has_floor
    seek.from_x, seek.from_y, seek.next_x, seek.next_y = move.start.x, move.start.feet, move.end.x, move.end.feet
    return True


def steer_through_air(seek: Seek, hero: Platformer, intent: Intent, x: float, feet: float, dt: float) -> None:
    gap = seek.next_x - x
    intent.move_x = steer_in_air(hero, seek.move, gap, seek.next_y - feet, dt)
    intent.move_y = 1.0 if seek.grabs and abs(gap) < GRAB_REACH and feet > seek.next_y - 1.0 else 0.0
    intent.jump = hero.jump_was_held and (seek.move == "jump" or seek.move == "rise")


def steer_on_ladder(
    seek: Seek, climber: Climber, hero: Platformer, intent: Intent, x: float, feet: float, dt: float
) -> None:
    """Any move but a climb first goes to the height that it starts from."""
    intent.move_x, intent.move_y, intent.jump = 0.0, 0.0, False
    if seek.move == "climb":
        intent.move_y = 1.0 if seek.next_y > seek.from_y else -1.0
    elif feet < seek.from_y - 0.01:
        intent.move_y = 1.0
    elif feet > seek.from_y + climber.speed * dt:
        intent.move_y = -1.0
    elif seek.move == "walk" or seek.move == "fall" or seek.move == "direct":
        if not (seek.grabs and seek.move == "direct"):
            intent.move_x = max(-1.0, min((seek.next_x - x) / (climber.speed * dt), 1.0))
    elif not hero.jump_was_held:
        intent.move_y, intent.jump = -1.0 if seek.move == "let_go" or seek.move == "drop" else 0.0, True


def steer_on_floor(
    seek: Seek, hero: Platformer, body: Body, velocity: Velocity, intent: Intent, x: float, dt: float
) -> None:
    """A jump or a drop starts from rest at its spot, as it did in its trial."""
    move, braking_time = seek.move, hero.braking_time / max(body.floor_friction, 0.01)
    intent.move_y, intent.jump = 0.0, False
    if move == "fall":
        intent.move_x = steer_in_air(hero, move, seek.next_x - x, 0.0, dt)
    elif move == "walk" or move == "direct":
        intent.move_x = steer(hero, seek.next_x - x, braking_time, dt)
    else:
        gap = seek.from_x - x
        intent.move_x = steer(hero, gap, braking_time, dt)
        if body.floor_conveyor != 0.0 and hero.run_speed > 0.0:
            intent.move_x -= body.floor_conveyor / hero.run_speed
        at_rest = abs(velocity.x + body.floor_conveyor) <= _TAKEOFF_SPEED * hero.run_speed
        if move == "climb":
            intent.move_y = 0.0 if abs(gap) > GRAB_REACH else 1.0 if seek.next_y > seek.from_y else -1.0
        elif hero.jump_was_held and hero.buffer_left > 0.0:  # pressed at the top of a ladder, and not yet used
            intent.jump = True
        elif abs(gap) <= _TAKEOFF_SLACK and at_rest and not hero.jump_was_held:
            intent.move_x = 0.0
            intent.move_y, intent.jump = -1.0 if move == "drop" else 0.0, True
