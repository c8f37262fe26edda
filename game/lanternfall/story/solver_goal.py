"""The solver's and the playtester's goal: its ending or, when started in a later room, the next one."""

from collections.abc import Iterator

from lanternfall.features.machines.circuits import Powered, Switch
from lanternfall.game import return_to_lamp
from lanternfall.story.components import Carrier, Journey, Lantern, Swing
from lanternfall.story.systems.journey import room_of
from lanternfall.story.walkthrough import centre_of, entry_of, walkthrough_of
from stepladder import Assets, Goal, LevelCompleted, Position, Velocity, World

_FIRST_ROOM = "01_adit"
_SETTLED = 1.0  # pixels a second
_LANTERN_CELL = 48  # pixels; lanterns that lie nearer to each other than this light much the same stones


def _went_on(world: World) -> bool:
    """The rooms' names are numbered in the story's order, and the way home comes after them all."""
    rooms, here = world.resource(Journey).rooms, room_of(world)
    is_further = rooms and rooms[0] != _FIRST_ROOM and (rooms[0] < here or entry_of(world) != here)
    return bool(world.events(LevelCompleted) or is_further)


def lantern_state(world: World) -> dict[str, object]:
    """The state that makes the solver treat a place it has already visited as new."""
    away = [_whereabouts(world, *parts) for _, parts in world.query(Lantern, Position, Velocity)]
    lagging = [abs(carrier.pace) > _SETTLED for _, (carrier, _) in world.query(Carrier, Powered)]  # worth a wait
    return {"lantern": away, "shutters": lagging, "switches": [switch.on for _, (switch,) in world.query(Switch)]}


def _whereabouts(world: World, lantern: Lantern, at: Position, velocity: Velocity) -> tuple[object, ...]:
    """A lantern in the air is known by its heading alone, or each tick of its flight would be a new state."""
    if lantern.state == "returning":
        return (lantern.state,)
    if lantern.state == "loose" and (velocity.x or velocity.y):
        return velocity.x > 0, velocity.x < 0, velocity.y > 0
    if carrier := world.find(lantern.hook, Carrier):  # it is wherever she is, unless it was sent away
        return lantern.hook, carrier.sent
    if swing := world.find(lantern.hook, Swing):  # by the quarter of its swing
        return lantern.hook, swing.swung > 0, at.x > at.previous_x
    return lantern.hook, at.x // _LANTERN_CELL, at.y // _LANTERN_CELL


def _route(world: World) -> Iterator[tuple[float, float]]:
    for step in walkthrough_of(world.resource(Assets)).steps(entry_of(world)):
        if step.verb in ("go", "leave"):
            yield from (centre_of(world, cell) for cell in step.cells)


ROOM_GOAL = Goal(
    reached=_went_on,
    state=lantern_state,
    waypoints=_route,
    actions=("left+lantern", "right+lantern", "up+lantern", "down+lantern"),
    menu_events=return_to_lamp,
)
