"""Death by crushing and by falling."""

from stepladder.components.collision import Body, Collider
from stepladder.components.contact_events import Crushed
from stepladder.components.motion import Position
from stepladder.components.rules import Kill, Player
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.systems.physics.nearby_tiles import grid_of
from stepladder.systems.rules.protection import is_protected


@only_with(Player)
class PerilSystem(System):
    """Kills a Player that is crushed, or that has fallen two tiles below the level."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for crushed in world.events(Crushed):
            if world.has(crushed.entity, Player) and not is_protected(world, crushed.entity):
                world.emit(Kill(crushed.entity, crushed.by))
        for entity, (player, position, collider, body) in world.query(Player, Position, Collider, Body):
            if body.outside and not player.dead and position.y + collider.height / 2 < -2 * grid_of(world).tile_height:
                world.emit(Kill(entity))
