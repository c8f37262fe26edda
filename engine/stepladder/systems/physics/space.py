"""Everything that can stop a body on this tick: the terrain and the solid entities."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias, final

from stepladder.components.collision import TERRAIN, Body, Collider, Solid, Surface
from stepladder.components.control import Ladder
from stepladder.components.motion import Position
from stepladder.components.terrain import Grid
from stepladder.core.columns import has_any
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, Block
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.spatial_hash import SpatialHash
from stepladder.systems.physics.sweep import SLOPE_SLACK

MIN_HALF_SIZE: Final = 0.001
"""Pixels. The half-size of a body with no size, which would otherwise slip through the seam between two tiles."""

MARGIN: Final = SLOPE_SLACK + 0.01
"""Pixels beyond a body's movement within which it may still touch something."""


def block_for(entity: int, x: float, y: float, collider: Collider) -> Block:
    if not (0.0 <= collider.width < INFINITY and 0.0 <= collider.height < INFINITY):
        validate(entity, collider)
    half_width, half_height = collider.width * 0.5, collider.height * 0.5
    block = Block(x - half_width, y - half_height, x + half_width, y + half_height, entity)
    block.layer = collider.layer
    return block


# The entity, the centre, the size, the layer, whether it is one-way, and its Surface's three numbers.
_Shape: TypeAlias = tuple[Any, ...]
_DEFAULT_SURFACE: Final = Surface()
_NO_BLOCKS: Final[SpatialHash[Block]] = SpatialHash([])


def _shape_of(entity: int, x: float, y: float, collider: Collider, one_way: bool, top: Surface) -> _Shape:
    return (
        entity,
        x,
        y,
        collider.width,
        collider.height,
        collider.layer,
        one_way,
        top.friction,
        top.conveyor,
        top.spring,
    )


def _block_of(shape: _Shape) -> Block:
    entity, x, y, width, height, layer, one_way, friction, conveyor, spring = shape
    block = block_for(entity, x, y, Collider(width, height, layer=layer))
    block.one_way, block.friction, block.conveyor, block.spring = one_way, friction, conveyor, spring
    return block


@lru_cache(maxsize=16)
def _index_of(shapes: tuple[_Shape, ...]) -> SpatialHash[Block]:
    """Most solids never move, so their index is made again only when one of them has changed."""
    return SpatialHash([_block_of(shape) for shape in shapes])


@final
class CollisionSpace:
    """Solids are where this tick's movement has put them, except crates, which have yet to be swept."""

    def __init__(self, world: World) -> None:
        self.grid: Grid = grid_of(world)
        self.platforms: list[Block] = []
        self.crates: dict[int, Block] = {}
        self._static_shapes: list[_Shape] = []
        if has_any(world, Solid) or has_any(world, Ladder):
            self._add_solids(world)
        moving = [*self.platforms, *self.crates.values()]
        self.moving: SpatialHash[Block] = SpatialHash(moving) if moving else _NO_BLOCKS
        self.has_solids = len(self._static_shapes) + len(self.moving.boxes) > 0
        self._static: SpatialHash[Block] = _index_of(tuple(self._static_shapes)) if self._static_shapes else _NO_BLOCKS

    def _add_solids(self, world: World) -> None:
        surfaces = {entity: surface for entity, (surface,) in world.query(Surface)}
        for entity, (position, collider, solid) in world.query(Position, Collider, Solid, without=(Body,)):
            self._add(entity, position, collider, bool(solid.one_way), surfaces.get(entity, _DEFAULT_SURFACE))
        for entity, (position, collider, ladder) in world.query(Position, Collider, Ladder, without=(Solid,)):
            if not ladder.rope:
                self._add(entity, position, collider, True, _DEFAULT_SURFACE)
        for entity, (position, collider, solid, _) in world.query(Position, Collider, Solid, Body):
            surface = surfaces.get(entity, _DEFAULT_SURFACE)
            shape = _shape_of(entity, position.previous_x, position.previous_y, collider, bool(solid.one_way), surface)
            self.crates[entity] = _block_of(shape)

    def _add(self, entity: int, position: Position, collider: Collider, one_way: bool, surface: Surface) -> None:
        shape = _shape_of(entity, position.x, position.y, collider, one_way, surface)
        if position.x == position.previous_x and position.y == position.previous_y:
            self._static_shapes.append(shape)
        else:
            block = _block_of(shape)
            block.dx, block.dy = position.x - position.previous_x, position.y - position.previous_y
            self.platforms.append(block)

    def catch_up_crates(self, world: World) -> None:
        """For a system that runs after collision: put the crates where they have been swept to."""
        for entity, crate in self.crates.items():
            at = world.get(entity, Position)
            crate.shift(at.x - at.previous_x, at.y - at.previous_y)
            self.moving.insert(crate)

    def with_solids(
        self, tiles: list[Block], entity: int, mask: Sequence[str] | None, x: float, y: float, wide: float, high: float
    ) -> list[Block]:
        """The blocks that can stop one body: `tiles` and the solids within `wide` and `high` of it, by its mask."""
        if mask is not None and TERRAIN not in mask:
            tiles = []
        solids = self._static.query(x - wide, y - high, x + wide, y + high)
        if self.moving.boxes:
            solids += self.moving.query(x - wide, y - high, x + wide, y + high)
        if not solids:
            return tiles
        if len(solids) > 1 and self.grid.around:  # the first wins a tie, and ids differ from room to room
            solids.sort(key=self._reading_order)
        return tiles + [block for block in solids if block.entity != entity and (mask is None or block.layer in mask)]

    def _reading_order(self, block: Block) -> tuple[bool, float, float]:
        return block.entity in self.crates, -round(block.top, 3), round(block.left, 3)

    def blocks_around(
        self, entity: int, mask: Sequence[str] | None, x: float, y: float, wide: float, high: float
    ) -> list[Block]:
        tiles = tiles_near(self.grid, x - wide, y - high, x + wide, y + high).blocks
        return self.with_solids(tiles, entity, mask, x, y, wide, high)
