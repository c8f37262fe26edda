"""The record of rooms found, which the map shows."""

from lanternfall.story.components import Journey
from stepladder import Pickup, Player, System, Tick, TileMap, World
from stepladder.math import clamp

_DOORWAY = 40.0  # pixels


def room_of(world: World) -> str:
    """The name of a world's room."""
    return world.resource(TileMap).level.name


class JourneySystem(System):
    """Adds each room to the Journey as it is first entered, and again when its last gem is taken.

    It also moves her respawn place out of the doorway, where she would be half out of view and a step from leaving.
    """

    def process(self, tick: Tick) -> None:
        journey, room = tick.world.resource(Journey), room_of(tick.world)
        if room not in journey.rooms:
            journey.rooms.append(room)
        if room not in journey.cleared and not tick.world.query(Pickup):
            journey.cleared.append(room)
        width = tick.world.resource(TileMap).level.width
        for _, (player,) in tick.world.query(Player):
            if player.respawn_at and 0 <= player.respawn_at[0] <= width:
                player.respawn_at = clamp(player.respawn_at[0], _DOORWAY, width - _DOORWAY), player.respawn_at[1]
