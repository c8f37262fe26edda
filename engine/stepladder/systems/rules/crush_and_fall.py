"""Death by crushing and by falling."""

from stepladder.components.collision import Body, Collider
from stepladder.components.contact_events import Crushed
from stepladder.components.motion import Gravity, Position
from stepladder.components.rules import Kill, Player
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.systems.physics.joined_tiles import kind_at
from stepladder.systems.physics.nearby_tiles import grid_of
from stepladder.systems.rules.protection import is_protected


@only_with(Player)
class PerilSystem(System):
    """Kills a Player that is crushed, or that has fallen two tiles below the level with a Body or Gravity."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for crushed in world.events(Crushed):
            if world.has(crushed.entity, Player) and not is_protected(world, crushed.entity):
                world.emit(Kill(crushed.entity, crushed.by))
        for entity, (player, position, collider) in world.query(Player, Position, Collider):
            top = position.y + collider.height / 2
            if top < 0 and not player.dead and top < -2 * grid_of(world).tile_height:
                body, grid = world.find(entity, Body), grid_of(world)
                if body is not None:
                    fell = bool(body.outside)
                else:
                    fell = grid.columns > 0 and world.has(entity, Gravity) and not kind_at(grid, position.x, position.y)
                if fell:
                    world.emit(Kill(entity))
