"""Points a camera rig at what a world's cameras follow."""

from dataclasses import replace
from math import inf

from stepladder.components.camera import Camera
from stepladder.components.control import Controls
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.rules import Player
from stepladder.components.terrain import Terrain
from stepladder.content.building.tilemap import TileMap
from stepladder.core.world import World
from stepladder.runtime.viewpoint import is_top_down, isometric_view
from stepladder.scenes.camera.rig import Bounds, CameraRig, FollowTarget

_FOLLOW_PLAYERS = Camera()


def follow_world(rig: CameraRig, world: World, player: int = 0) -> None:
    """Advance the rig to the world's latest tick, as the view of one `player` or, with 0, of everyone."""
    camera, followed = _active_camera(world, player)
    if isometric := isometric_view(world):
        followed = [_projected(isometric, position) for position in followed]
        camera = replace(camera, bounds=isometric.box_in_picture(camera.bounds)) if camera.bounds else camera
    spread = None
    if len(followed) > 1 and camera.min_zoom < camera.zoom:
        xs, ys = [position.x for position in followed], [position.y for position in followed]
        spread = (max(xs) - min(xs), max(ys) - min(ys))
        camera = replace(camera, zoom=_zoom_to_fit(camera, spread, rig.size, _level_bounds(world, 0.0)))
    if followed:
        target = _midpoint(followed, (camera.offset_x, camera.offset_y))
    else:
        x, y = rig.target or (rig.size[0] / 2, rig.size[1] / 2)
        camera, target = rig.camera or camera, FollowTarget(x, y, x, y)
    bounds = _level_bounds(world, rig.tallest_view(camera))
    rig.follow(camera, target, bounds, world.tick.number, world.tick.elapsed, spread)


def split_players(world: World) -> list[int]:
    """The players who have views of their own. There are none while a camera for everyone has a higher priority."""
    cameras = world.query(Camera)
    if not any(camera.split_screen for _, (camera,) in cameras):
        return []
    owned = [(_owner(world, entity, camera), camera) for entity, (camera,) in cameras]
    split = [(owner, camera.priority) for owner, camera in owned if owner and camera.split_screen]
    highest = max((priority for _, priority in split), default=0)
    if any(not owner and camera.priority > highest for owner, camera in owned):
        return []
    return sorted({owner for owner, _ in split})


def _projected(isometric: Projection, position: Position) -> Position:
    """A position in the picture, at this tick and at the one before."""
    projected = Position(*isometric.to_picture(position.previous_x, position.previous_y))
    projected.x, projected.y = isometric.to_picture(position.x, position.y)
    return projected


def _owner(world: World, entity: int, camera: Camera) -> int:
    controls = world.find(entity, Controls)
    return camera.for_player or (controls.player if controls else 0)


def _active_camera(world: World, player: int) -> tuple[Camera, list[Position]]:
    """Return the highest-priority camera and the positions that it follows. With no Camera, follow the players.

    In a player's view, other players' cameras don't count, and the player's own win a tie with those for everyone.
    """
    cameras = world.query(Position, Camera)
    rows = [(entity, position, camera) for entity, (position, camera) in cameras]
    if player:
        owned = [(_owner(world, row[0], row[2]), row) for row in rows]
        own, shared = ([row for owner, row in owned if owner == wanted] for wanted in (player, 0))
        lowest = max((camera.priority + 1 for _, _, camera in own), default=-inf)
        rows = own + [row for row in shared if row[2].priority >= lowest]
    if not rows:
        heroes = [(entity, position) for entity, (position, _) in world.query(Position, Player)]
        own_heroes = [at for entity, at in heroes if player and _owner(world, entity, _FOLLOW_PLAYERS) == player]
        return _FOLLOW_PLAYERS, own_heroes or [position for _, position in heroes]
    chosen = max((camera for _, _, camera in rows), key=lambda camera: camera.priority)
    return chosen, [position for _, position, camera in rows if camera.priority == chosen.priority]


def _zoom_to_fit(camera: Camera, spread: tuple[float, float], size: tuple[int, int], level: Bounds | None) -> float:
    """The closest zoom that shows a group with its margin. A margin beyond the camera's bounds needn't be shown."""
    bounds = (camera.bounds or level) if camera.bounded else None
    zoom = camera.zoom
    for axis in (0, 1):
        needed = min(spread[axis] + 2 * camera.fit_margin, bounds[axis + 2] - bounds[axis] if bounds else inf)
        zoom = min(zoom, size[axis] / needed) if spread[axis] > 0 and needed > 0 else zoom
    return max(zoom, camera.min_zoom)


def _midpoint(positions: list[Position], offset: tuple[float, float]) -> FollowTarget:
    points = [(each.x, each.y, each.previous_x, each.previous_y) for each in positions]
    middles = ((min(values) + max(values)) / 2 for values in zip(*points, strict=True))
    return FollowTarget(*(middle + shift for middle, shift in zip(middles, (*offset, *offset), strict=True)))


def _level_bounds(world: World, view_height: float) -> Bounds | None:
    tile_map = world.find_resource(TileMap)
    if tile_map and tile_map.level.projection:
        left, bottom, right, top = tile_map.level.picture_bounds()
        return left, bottom, right, top + tile_map.level.tile_height  # room for what stands in the farthest cell
    area = tile_map.level if tile_map else world.find_resource(Terrain)
    if not (area and area.width and area.height):
        return None
    # Align a short side-on text level with the bottom of the screen. Centred, it would float in the sky.
    open_sky = (tile_map is None or tile_map.level.format == "text") and not is_top_down(world)
    return 0.0, 0.0, area.width, max(area.height, view_height) if open_sky else area.height
