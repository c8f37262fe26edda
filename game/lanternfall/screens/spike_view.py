"""Lowers the view near crumbling ledges, so that the spikes under them are on the screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from lanternfall.components.hero import Gaze
from lanternfall.features.machines.crumbling_ledges import Crumble
from stepladder import Camera, Position, Terrain, World

_NEAR, _FAR = 48, 96  # pixels from a ledge within which the view is fully lowered, and beyond which it is not
_MAX_DEPTH = 8  # cells; spikes further down can't share the screen with the hero
_MARGIN = 22  # pixels: the camera's dead zone, and a little floor under the spikes
_HEADROOM = 36  # pixels that are always shown above the hero


@contextmanager
def showing_spikes(world: World, view_height: float) -> Iterator[None]:
    """Draw the world inside this. The Camera is part of the checksums, so it is put back afterwards."""
    cameras = [(camera, camera.offset_y, gaze, at) for _, (camera, gaze, at) in world.query(Camera, Gaze, Position)]
    try:
        for camera, offset, gaze, at in cameras:
            if gaze.held <= gaze.patience:  # a player who looks up or down gets just that
                camera.offset_y = _lowered(world, at, offset, view_height / 2)
        yield
    finally:
        for camera, offset, _, _ in cameras:
            camera.offset_y = offset


def _lowered(world: World, hero: Position, offset: float, half_view: float) -> float:
    lowest = offset
    for _, (_, ledge) in world.query(Crumble, Position):
        distance = max(abs(ledge.x - hero.x), abs(ledge.y - hero.y))
        if distance < _FAR and (floor := _spikes_under(world.resource(Terrain), ledge)) is not None:
            wanted = max(floor - _MARGIN + half_view - hero.y, _HEADROOM - half_view)
            lowest = min(lowest, offset + (wanted - offset) * min((_FAR - distance) / (_FAR - _NEAR), 1.0))
    return lowest


def _spikes_under(terrain: Terrain, ledge: Position) -> float | None:
    """The height of the foot of the spikes that a fall from the ledge ends on, if it does."""
    column, top = terrain.cell_at(ledge.x, ledge.y)
    for row in range(top, top - _MAX_DEPTH, -1):
        roles = {part.role for part in terrain.get(column, row).parts}
        if "hazard" in roles:
            return row * terrain.tile_height
        if roles & {"solid", "one_way"}:
            break
    return None
