"""What differs in building an isometric level, where pictures stand upright on a slanted grid of squares.

Collision shapes drawn on a tile outline its base. They may be drawn on the tileset's isometric grid, or flat on the
picture. A tile object's footprint is a diamond at the bottom of its picture, and as wide, unless its tile has collision
shapes. A rotated rectangle becomes a polygon, since Tiled turns it on the screen.

On the lowest tile layer only solid tiles are sorted with the sprites, so that a floor of thick blocks stays underfoot.
"""

from dataclasses import replace

from stepladder.components.collision import Collider
from stepladder.components.projection import Projection
from stepladder.components.sprite import Sprite
from stepladder.content.building.shape_slicing import Outline
from stepladder.content.model.shapes import EditorShape
from stepladder.content.prefabs.prefab import Prefab, Prefabs

_STOCK_FOOTPRINT = 0.5  # of a cell: the side of the stock hero's Collider


def standing(prefabs: Prefabs) -> Prefabs:
    """The prefabs for an isometric level, where a Collider is a footprint and feet stand on the middle of it."""
    resolved = (_standing(prefab, prefabs.tile_size) for prefab in prefabs.by_name.values())
    return Prefabs(resolved, prefabs.registry, prefabs.tile_size)


def _standing(prefab: Prefab, tile_size: float) -> Prefab:
    data = dict(prefab.component_data)
    sprite = data.get(Sprite, {})
    stands = prefab.anchored_at_feet or prefab.stock_sprite
    if stands and sprite.get("image") and not {"anchor_y", "offset_y"} & sprite.keys():
        data[Sprite] = sprite | {"anchor_y": 0.0}
    if prefab.stock_sprite and sprite.get("z") == -1:  # side-on it is behind the hero; here it is sorted with it
        data[Sprite] = data[Sprite] | {"z": 0.0}
    if prefab.stock and prefab.is_hero:
        data[Collider] = data[Collider] | dict.fromkeys(("width", "height"), tile_size * _STOCK_FOOTPRINT)
    return replace(prefab, component_data=data, anchor="center")


def on_ground(outline: Outline, projection: Projection) -> Outline:
    """An outline in the picture, as it lies in the world."""
    return [projection.to_world(x, y) for x, y in outline]


def one_cell(projection: Projection) -> Projection:
    """The projection of a single cell, whose picture starts at the bottom left of its box."""
    return replace(projection, columns=1, rows=1)


def cell_footprint(projection: Projection, left: float, bottom: float) -> EditorShape:
    size = projection.tile_height
    return EditorShape("rectangle", left + size / 2, bottom + size / 2, size, size)
