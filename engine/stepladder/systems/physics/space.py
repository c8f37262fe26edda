"""Everything that can stop a body on this tick: the terrain and the solid entities."""

from collections.abc import Sequence
from typing import Final, final

from stepladder.components.collision import TERRAIN, Body, Collider, Solid, Surface
from stepladder.components.control import Ladder
from stepladder.components.motion import Position
from stepladder.components.terrain import Grid
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import NEVER, Block
from stepladder.systems.physics.index import Index
from stepladder.systems.physics.surroundings import grid_of, surroundings_of
from stepladder.systems.physics.sweep import SLOPE_SLACK

POINT: Final = 0.001
"""Pixels. The half-size of a body with no size, which would otherwise slip through the seam between two tiles."""

MARGIN: Final = SLOPE_SLACK + 0.01
"""Pixels beyond a body's movement within which it may still touch something."""


def block_for(entity: int, x: float, y: float, collider: Collider) -> Block:
    if not (0.0 <= collider.width < NEVER and 0.0 <= collider.height < NEVER):
        validate(entity, collider)
    half_width, half_height = collider.width * 0.5, collider.height * 0.5
    block = Block(x - half_width, y - half_height, x + half_width, y + half_height, entity)
    block.layer = collider.layer
    return block


@final
class Space:
    """Solids are where this tick's movement has put them, except crates, which have yet to be swept."""

    def __init__(self, world: World) -> None:
        self.grid: Grid = grid_of(world)
        self.platforms: list[Block] = []
        self.crates: dict[int, Block] = {}
        blocks: list[Block] = []
        for entity, (position, collider, solid) in world.query(Position, Collider, Solid):
            if world.has(entity, Body):
                block = self.crates[entity] = block_for(entity, position.previous_x, position.previous_y, collider)
            else:
                block = self._kinematic(entity, position, collider)
            block.one_way = solid.one_way
            surface = world.find(entity, Surface)
            if surface is not None:
                block.friction, block.conveyor, block.spring = surface.friction, surface.conveyor, surface.spring
            blocks.append(block)
        for entity, (position, collider, ladder) in world.query(Position, Collider, Ladder):
            if not ladder.rope and not world.has(entity, Solid):
                blocks.append(self._kinematic(entity, position, collider))
                blocks[-1].one_way = True
        self.solids: Index[Block] = Index(blocks)

    def _kinematic(self, entity: int, position: Position, collider: Collider) -> Block:
        block = block_for(entity, position.x, position.y, collider)
        block.dx, block.dy = position.x - position.previous_x, position.y - position.previous_y
        if block.dx != 0.0 or block.dy != 0.0:
            self.platforms.append(block)
        return block

    def with_solids(
        self, tiles: list[Block], entity: int, mask: Sequence[str] | None, x: float, y: float, wide: float, high: float
    ) -> list[Block]:
        """Those of the tiles, and of the solids within `wide` and `high` of a point, that stop one body."""
        if mask is not None and TERRAIN not in mask:
            tiles = []
        solids = self.solids.near(x - wide, y - high, x + wide, y + high)
        if not solids:
            return tiles
        return tiles + [block for block in solids if block.entity != entity and (mask is None or block.layer in mask)]

    def blocks_around(
        self, entity: int, mask: Sequence[str] | None, x: float, y: float, wide: float, high: float
    ) -> list[Block]:
        tiles = surroundings_of(self.grid, x - wide, y - high, x + wide, y + high).blocks
        return self.with_solids(tiles, entity, mask, x, y, wide, high)
