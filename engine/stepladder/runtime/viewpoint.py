"""How a world is seen: from the side, from above or isometrically, and so what is in front."""

from stepladder.components.intent import TopDown
from stepladder.components.projection import Projection
from stepladder.components.rendering import YSort
from stepladder.content.building.tilemap import TileMap
from stepladder.core.world import World


def is_top_down(world: World) -> bool:
    """The game's `mode` decides. A world that no Game built goes by its controller."""
    tile_map = world.find_resource(TileMap)
    return tile_map.build_info().topdown if tile_map and tile_map.is_built else bool(world.query(TopDown))


def y_sorted_depths(world: World) -> frozenset[float]:
    """Each z at which whatever is lower on the screen is in front."""
    y_sort = world.find_resource(YSort)
    return frozenset(y_sort.z if y_sort else (0.0,) if world.query(TopDown) or is_top_down(world) else ())


def isometric_view(world: World) -> Projection | None:
    """The world's projection, if it draws points elsewhere than they are."""
    projection = world.find_resource(Projection)
    return projection if projection and projection.is_isometric else None
