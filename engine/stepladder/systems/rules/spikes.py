"""Hazard tiles, such as spikes."""

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rules import Kill, Player
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.systems.physics.boxes import INFINITY, SKIN, time_of_entry
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.rules.protection import is_protected


@only_with(Player)
class SpikeSystem(System):
    """Kills a Player that touched a hazard tile at any moment of the tick."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        position: Position
        collider: Collider
        for entity, (player, position, collider) in world.query(Player, Position, Collider):
            x, y = position.previous_x, position.previous_y
            dx, dy = position.x - x, position.y - y
            wide, high = collider.width * 0.5 + abs(dx), collider.height * 0.5 + abs(dy)
            for block in tiles_near(grid_of(world), x - wide, y - high, x + wide, y + high).hazards:
                reach_x = (block.right - block.left + collider.width) * 0.5 - SKIN
                reach_y = (block.top - block.bottom + collider.height) * 0.5 - SKIN
                from_x, from_y = x - (block.left + block.right) * 0.5, y - (block.bottom + block.top) * 0.5
                if not player.dead and time_of_entry(from_x, from_y, dx, dy, reach_x, reach_y) != INFINITY:
                    if not is_protected(world, entity):
                        world.emit(Kill(entity))
                    break
