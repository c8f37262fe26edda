"""Hazard tiles, such as spikes."""

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rules import Kill, Player
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.systems.physics.boxes import INFINITY
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.shapes import is_upright_box, span_of, time_to_block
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
            width, height = (
                (collider.width, collider.height)
                if is_upright_box(collider)
                else (span_of(collider), span_of(collider))
            )
            wide, high = width * 0.5 + abs(dx), height * 0.5 + abs(dy)
            for block in tiles_near(grid_of(world), x - wide, y - high, x + wide, y + high).hazards:
                if not player.dead and time_to_block(world, entity, collider, block, x, y, dx, dy, 0.0) != INFINITY:
                    if not is_protected(world, entity):
                        world.emit(Kill(entity))
                    break
