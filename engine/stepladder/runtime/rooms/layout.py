"""Where the rooms of an LDtk or Tiled world lie, and the invisible walls round the whole of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from stepladder.components.collision import Collider, Solid
from stepladder.components.motion import Position
from stepladder.content.model.level import Level
from stepladder.runtime.level_bounds import LAYER, TILES_ABOVE, TILES_BELOW
from stepladder.runtime.level_list import LevelList

MARGIN_TILES = 4
"""How far beyond a room's edges things are simulated with it."""

_UNJOINED = ("above", "below", "overlap")


class Area(NamedTuple):
    """A rectangle, in the pixels of the room that is being played."""

    left: float
    bottom: float
    right: float
    top: float

    def grown(self, margin: float) -> "Area":
        return Area(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def moved(self, x: float, y: float) -> "Area":
        return Area(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def overlaps(self, other: "Area") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.bottom < other.top and other.bottom < self.top
        )

    def distance_to(self, x: float, y: float) -> float:
        """The distance along the axes; 0 inside."""
        return max(self.left - x, x - self.right, 0.0) + max(self.bottom - y, y - self.top, 0.0)

    def without(self, hole: "Area") -> list["Area"]:
        """The rectangles that are left when `hole` is cut out."""
        if not self.overlaps(hole):
            return [self]
        bottom, top = max(self.bottom, hole.bottom), min(self.top, hole.top)
        pieces = (
            self._replace(top=bottom),
            self._replace(bottom=top),
            Area(self.left, bottom, hole.left, top),
            Area(hole.right, bottom, self.right, top),
        )
        return [piece for piece in pieces if piece.left < piece.right and piece.bottom < piece.top]


def area_of(level: Level) -> Area:
    return Area(0.0, 0.0, float(level.width), float(level.height))


def has_neighbours(level: Level) -> bool:
    return any(each.side not in _UNJOINED for each in level.neighbours)


def rooms_within(levels: LevelList, key: str, areas: Sequence[Area]) -> dict[str, Area]:
    """Return the rooms that overlap any of `areas` and are joined to the room `key` there. That room comes first."""
    found = {levels.identity(key): area_of(levels.read(key))}
    queue = list(found)
    for room in queue:
        for other, area in _neighbours(levels, room, found[room]):
            if other not in found and any(map(area.overlaps, areas)):
                found[other] = area
                queue.append(other)
    return found


def outer_walls(levels: LevelList, rooms: dict[str, Area], thickness: float, *, topdown: bool) -> list[Area]:
    """The walls on those edges of `rooms` beyond which there is no room: where one large level has its own."""
    known = rooms | {other: at for room, area in rooms.items() for other, at in _neighbours(levels, room, area)}
    return [wall for area in rooms.values() for wall in _walls_of(area, list(known.values()), thickness, topdown)]


def wall_over(area: Area) -> tuple[Position, Collider, Solid]:
    centre = Position((area.left + area.right) / 2, (area.bottom + area.top) / 2)
    return centre, Collider(area.right - area.left, area.top - area.bottom, LAYER), Solid()


def _neighbours(levels: LevelList, room: str, area: Area) -> Iterator[tuple[str, Area]]:
    for each in levels.read(room).neighbours:
        if each.side not in _UNJOINED:
            at = Area(each.x, each.y, each.x + each.width, each.y + each.height)
            yield levels.sibling(room, each.name), at.moved(area.left, area.bottom)


def _walls_of(room: Area, rooms: Sequence[Area], thickness: float, topdown: bool) -> list[Area]:
    def is_outside(x: float, y: float) -> bool:
        return all(each.distance_to(x, y) > 0 for each in rooms)

    walls = []
    for edge, outward in ((room.left, -1), (room.right, 1)):
        left, right = sorted((edge, edge + outward * thickness))
        bottom, top = room.bottom, room.top
        # A side wall goes on into the sky and the pit, but only from an outer corner of the world.
        if not topdown and is_outside(edge + outward / 2, top - 0.5) and is_outside(edge - outward / 2, top + 0.5):
            top += TILES_ABOVE * thickness
        if (
            not topdown
            and is_outside(edge + outward / 2, bottom + 0.5)
            and is_outside(edge - outward / 2, bottom - 0.5)
        ):
            bottom -= TILES_BELOW * thickness
        walls.append(Area(left, bottom, right, top))
    if topdown:
        walls.append(room._replace(bottom=room.top, top=room.top + thickness))
        walls.append(room._replace(bottom=room.bottom - thickness, top=room.bottom))
    return _without_all(walls, rooms)


def _without_all(walls: list[Area], holes: Iterable[Area]) -> list[Area]:
    for hole in holes:
        walls = [piece for wall in walls for piece in wall.without(hole)]
    return walls
