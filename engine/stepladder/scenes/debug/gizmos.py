"""Debug gizmos: draws collision shapes, contacts, velocities and the player's trail over the world."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot

from stepladder.components.collision import Body, Collider, Solid, Trigger
from stepladder.components.contact_events import Touching
from stepladder.components.motion import Position, Velocity
from stepladder.components.projection import Projection
from stepladder.components.sprite import Color
from stepladder.components.terrain import Part, Terrain
from stepladder.core.world import World
from stepladder.math import rotate, tau
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of
from stepladder.runtime.spatial_queries import overlapping
from stepladder.scenes.canvas import Canvas
from stepladder.systems.physics.convex import Convex
from stepladder.systems.physics.shapes import is_upright_box, outline_of, span_of

Box = tuple[float, float, float, float]  # left, bottom, width, height

COLORS: dict[str, Color] = {
    "body": (90, 255, 130),
    "solid": (80, 230, 255),
    "trigger": (255, 220, 80),
    "hazard": (255, 90, 90),
    "contact": (255, 110, 255),
    "velocity": (255, 255, 255),
    "trail": (255, 160, 60),
}
PATH_COLORS: dict[str, Color] = {"old path": (225, 235, 255), "new path": (255, 160, 60)}
_ROLES = {"solid": "solid", "one_way": "solid", "ladder": "trigger", "rope": "trigger", "hazard": "hazard"}
_KINDS = (("harmful", "hazard"), (Body, "body"), (Solid, "solid"), (Trigger, "trigger"))
_DIM_COLOR = (0, 0, 20, 60)  # dims the game, so that the lines show on any art
_DEFAULT_COLOR = (190, 190, 190)
_FULL_TILE = Part()
_ARROW_SECONDS = 0.15
_CIRCLE_SIDES = 32
_MAX_TRAIL_STEP = 3  # tiles in one tick; a longer move, such as a respawn, leaves a gap in the trail
_PICK_RADIUS = 6.0  # pixels around an entity that has no Collider


def entity_at(world: World, x: float, y: float) -> int:
    """Pick the smallest entity at a point in the world. Return 0 if there is none."""
    hits, under = [], overlapping(world, x, y, 2.0, 2.0)
    for entity, (position,) in world.query(Position):
        collider = world.find(entity, Collider)
        if collider and entity in under:
            hits.append((False, collider.width * collider.height, entity))
        elif not collider and max(abs(position.x - x), abs(position.y - y)) <= _PICK_RADIUS:
            hits.append((True, 0.0, entity))
    return min(hits)[2] if hits else 0


class Gizmos:
    """Draws the gizmos for the world rectangle `view` into the rectangle `viewport` of `overlay`."""

    def __init__(self, overlay: Canvas, world: World, view: Box, viewport: Box, line_width: int) -> None:
        self._overlay, self._world, self._view, self._viewport, self._line_width = (
            overlay,
            world,
            view,
            viewport,
            line_width,
        )
        self._projection = projection = world.find_resource(Projection)
        self._picture = view
        if projection:  # `view` runs between the screen's corners, and is no box on an isometric map
            left, bottom = projection.to_picture(view[0], view[1])
            right, top = projection.to_picture(view[0] + view[2], view[1] + view[3])
            self._picture = (left, bottom, right - left, top - bottom)
            left, bottom, right, top = projection.box_in_world((left, bottom, right, top))
            self._view = (left, bottom, right - left, top - bottom)
        self._zoom = viewport[2] / self._picture[2]
        self._alpha = world.clock.alpha
        self._registry, self._hero = app_of(world).components, hero_of(world)

    def path(self, points: Sequence[tuple[float, float]], color: Color) -> None:
        """One of the hero's paths through a loop."""
        longest = _MAX_TRAIL_STEP * self._world.resource(Terrain).tile_height
        for start, end in pairwise(points):
            if start != end and hypot(end[0] - start[0], end[1] - start[1]) < longest:
                self._line(*start, *end, color)

    def draw(self, trail: Sequence[tuple[float, float]], selected: int) -> None:
        world = self._world
        terrain = world.resource(Terrain)
        self._overlay.rect(*self._viewport, _DIM_COLOR)
        self._terrain(terrain)
        for number, (start, end) in enumerate(pairwise(trail), 1):
            if start != end and hypot(end[0] - start[0], end[1] - start[1]) < _MAX_TRAIL_STEP * terrain.tile_height:
                self._line(*start, *end, (*COLORS["trail"][:3], 70 + 185 * number // len(trail)))
        touching = {entity for pair in (world.find_resource(Touching) or Touching()).pairs for entity in pair}
        for entity, (position,) in world.query(Position):
            x = position.previous_x + (position.x - position.previous_x) * self._alpha
            y = position.previous_y + (position.y - position.previous_y) * self._alpha
            collider = world.find(entity, Collider)
            half_width, half_height = (collider.width / 2, collider.height / 2) if collider else (1.0, 1.0)
            left, bottom, width, height = self._view
            reach = max(half_width, half_height, span_of(collider) / 2 if collider else 0.0)
            if left - reach <= x <= left + width + reach and bottom - reach <= y <= bottom + height + reach:
                if collider or entity == selected:
                    self._collider(
                        entity, (x - half_width, y - half_height, x + half_width, y + half_height), entity in touching
                    )
                if entity == selected:
                    self._outline(
                        x - half_width - 2,
                        y - half_height - 2,
                        x + half_width + 2,
                        y + half_height + 2,
                        COLORS["velocity"],
                    )
                if (velocity := world.find(entity, Velocity)) and (velocity.x or velocity.y):
                    self._arrow(x, y, velocity.x * _ARROW_SECONDS, velocity.y * _ARROW_SECONDS)
        for lines in app_of(world).gizmos:
            for line in lines(world):
                self._line(*line)

    def _terrain(self, terrain: Terrain) -> None:
        left, bottom, width, height = self._view
        first, last = terrain.cell_at(left, bottom), terrain.cell_at(left + width, bottom + height)
        for row in range(max(first[1], 0), min(last[1] + 1, terrain.rows)):
            for column in range(max(first[0], 0), min(last[0] + 1, terrain.columns)):
                for part in terrain.get(column, row).parts:
                    self._part(terrain, column, row, part)

    def _part(self, terrain: Terrain, column: int, row: int, part: Part) -> None:
        tile_width, tile_height = terrain.tile_width, terrain.tile_height
        left, right, bottom = (
            (column + part.left) * tile_width,
            (column + part.right) * tile_width,
            (row + part.bottom) * tile_height,
        )
        top_left, top_right = (
            (row + part.top) * tile_height,
            (row + (part.top if part.top_right is None else part.top_right)) * tile_height,
        )
        sides = {(0, 1): (left, top_left, right, top_right)}
        if part.role != "one_way":
            sides |= {(0, -1): (left, bottom, right, bottom), (-1, 0): (left, bottom, left, top_left)}
            sides[1, 0] = (right, bottom, right, top_right)
        for (dx, dy), ends in sides.items():
            if not (part == _FULL_TILE and _FULL_TILE in terrain.get(column + dx, row + dy).parts):
                self._line(*ends, COLORS[_ROLES[part.role]])

    def _collider(self, entity: int, edges: Box, touching: bool) -> None:
        left, bottom, right, top = edges
        traits = self._registry.traits(self._world, entity, self._hero)
        color = next((COLORS[name] for trait, name in _KINDS if trait in traits), _DEFAULT_COLOR)
        collider = self._world.find(entity, Collider)
        if collider and not is_upright_box(collider):
            x, y = (left + right) / 2, (bottom + top) / 2
            for part in outline_of(self._world, entity, collider):
                self._shape(part, x, y, COLORS["contact"] if touching else color, 3 if touching else 1)
            if not (self._world.has(entity, Body) or self._world.has(entity, Solid)):  # which have their boxes too
                return
        elif touching and self._projection and self._projection.is_isometric:
            self._outline(left, bottom, right, top, COLORS["contact"], 3)
        elif touching:
            (x, y), (to_x, to_y) = self._to_overlay(left, bottom), self._to_overlay(right, top)
            self._overlay.rect(x, y, to_x - x, to_y - y, (*COLORS["contact"][:3], 70))
        self._outline(left, bottom, right, top, color)
        if body := self._world.find(entity, Body):
            wall = right if body.wall > 0 else left
            contacts = (
                (body.on_floor, (left, bottom, right, bottom)),
                (body.on_ceiling, (left, top, right, top)),
                (body.wall, (wall, bottom, wall, top)),
            )
            for ends in (ends for touches, ends in contacts if touches):
                self._line(*ends, COLORS["contact"], 3)

    def _shape(self, part: Convex, x: float, y: float, color: Color, weight: int) -> None:
        points = [(corner.x, corner.y) for corner in part.corners]
        if part.radius:
            points = [rotate(part.radius, 0.0, tau * step / _CIRCLE_SIDES) for step in range(_CIRCLE_SIDES)]
        for (from_x, from_y), (to_x, to_y) in pairwise([*points, points[0]]):
            self._line(x + from_x, y + from_y, x + to_x, y + to_y, color, weight)

    def _arrow(self, x: float, y: float, dx: float, dy: float) -> None:
        head = min(2.5 / hypot(dx, dy), 0.4)
        self._line(x, y, x + dx, y + dy, COLORS["velocity"])
        for side in (-0.6, 0.6):
            back_x, back_y = (dx + dy * side) * head, (dy - dx * side) * head
            self._line(x + dx, y + dy, x + dx - back_x, y + dy - back_y, COLORS["velocity"])

    def _outline(self, left: float, bottom: float, right: float, top: float, color: Color, weight: int = 1) -> None:
        for start, end in pairwise([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]):
            self._line(*start, *end, color, weight)

    def _line(self, x: float, y: float, to_x: float, to_y: float, color: Color, weight: int = 1) -> None:
        if (x, y) != (to_x, to_y):
            self._overlay.line(
                *self._to_overlay(x, y), *self._to_overlay(to_x, to_y), color, width=weight * self._line_width
            )

    def _to_overlay(self, x: float, y: float) -> tuple[float, float]:
        if self._projection:
            x, y = self._projection.to_picture(x, y)
        (left, bottom, _, _), zoom = self._picture, self._zoom
        return self._viewport[0] + (x - left) * zoom, self._viewport[1] + (y - bottom) * zoom
