"""The observation of the tiles and entities round the hero. Lengths are in cells, and y is up."""

from heapq import nsmallest
from math import floor
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Climber, Ladder
from stepladder.components.motion import Position, Velocity
from stepladder.components.rules import Checkpoint, Exit, Hazard, Pickup, Player
from stepladder.components.terrain import Grid, Terrain, TileKind
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of

TILE_FEATURES = ("solid", "one_way", "ladder", "hazard", "slope_up", "slope_down")
HERO_FEATURES = ("x", "y", "x_in_cell", "y_in_cell", "speed_x", "speed_y", "on_floor", "wall", "climbing", "health")
_BOX_FEATURES = ("present", "left", "bottom", "right", "top", "speed_x", "speed_y")
_FLAG_OF_ROLE = {"collectible": Pickup, "exit": Exit, "checkpoint": Checkpoint, "harmful": Hazard}
_FULL_SPEED = 32  # cells a second, which is shown as 1

Array = NDArray[np.float32]


class Surroundings:
    """Observes a `view` of so many columns and rows, and at most so many `entities` in it. Each value is in -1..1."""

    def __init__(self, view: tuple[int, int], entities: int, game: Game) -> None:
        self._registry = registry = game.app.components
        self._columns, self._rows = view
        self._entities = entities
        harmful = filter(is_stock, registry.with_role("harmful"))
        stock = (Player, Pickup, Exit, Checkpoint, *harmful, Solid, Ladder, Body)
        self._kinds = tuple(dict.fromkeys((*stock, *game.components, *game.app.own_components)))
        self._column_of = {kind: len(_BOX_FEATURES) + index for index, kind in enumerate(self._kinds)}
        self._stand_ins = {  # the game's own classes that raise a stock one's flag too
            kind for role in _FLAG_OF_ROLE for kind in registry.with_role(role) if not is_stock(kind)
        }
        self._health = registry.with_role("health")
        self._tables: dict[int, tuple[tuple[TileKind, ...], Array]] = {}
        self.features = {
            "entities": (*_BOX_FEATURES, *(kind.__name__ for kind in self._kinds)),
            "hero": HERO_FEATURES,
            "tiles": TILE_FEATURES,
        }
        self._shapes = {
            "entities": (entities, len(self.features["entities"])),
            "hero": (len(HERO_FEATURES),),
            "tiles": (self._rows, self._columns, len(TILE_FEATURES)),
        }
        self.space = spaces.Dict({name: spaces.Box(-1, 1, shape, np.float32) for name, shape in self._shapes.items()})

    def observe(self, world: World) -> dict[str, Array]:
        """With no hero, the view is of the level's middle."""
        seen = {name: np.zeros(shape, np.float32) for name, shape in self._shapes.items()}
        terrain, hero = world.resource(Terrain), hero_of(world)
        at = world.get(hero, Position) if hero else Position(terrain.width / 2, terrain.height / 2)
        column, row = terrain.cell_at(at.x, at.y)
        left, bottom = column - self._columns // 2, row - self._rows // 2
        for x, y, grid in (*terrain.grid.around, (0.0, 0.0, terrain.grid)):
            if (grid.tile_width, grid.tile_height) == (terrain.tile_width, terrain.tile_height):
                offset = round(x / grid.tile_width), round(y / grid.tile_height)
                self._copy_tiles(grid, left - offset[0], bottom - offset[1], seen["tiles"][::-1])
        self._list_entities(world, hero, at, terrain, seen["entities"])
        if hero:
            health = next((world.get(hero, kind) for kind in self._health if world.has(hero, kind)), None)
            seen["hero"][:] = _hero_features(world, hero, at, terrain, health)
        for name in ("entities", "hero"):
            seen[name].clip(-1, 1, out=seen[name])
        return seen

    def _copy_tiles(self, grid: Grid, left: int, bottom: int, bottom_up: Array) -> None:
        first, last = max(left, 0), min(left + self._columns, grid.columns)
        low, high = max(bottom, 0), min(bottom + self._rows, len(grid.rows))
        if first < last and low < high:
            cells = np.array([row[first:last] for row in grid.rows[low:high]])
            bottom_up[low - bottom : high - bottom, first - left : last - left] = self._table_of(grid.kinds)[cells]

    def _table_of(self, kinds: tuple[TileKind, ...]) -> Array:
        if id(kinds) not in self._tables:
            if len(self._tables) > 64:  # each episode may add a kind, and so a new tuple
                self._tables.clear()
            self._tables[id(kinds)] = kinds, np.array([_tile_features(kind) for kind in kinds], np.float32)
        return self._tables[id(kinds)][1]

    def _list_entities(self, world: World, hero: int, at: Position, terrain: Terrain, rows: Array) -> None:
        reach_x, reach_y = self._columns * terrain.tile_width / 2, self._rows * terrain.tile_height / 2
        hero_x, hero_y, in_view = at.x, at.y, []
        for entity, (position, collider) in world.query(Position, Collider):
            x, half_width = position.x - hero_x, collider.width / 2
            if (gap_x := abs(x) - half_width) < reach_x:
                y, half_height = position.y - hero_y, collider.height / 2
                if (gap_y := abs(y) - half_height) < reach_y and entity != hero:
                    distance = max(gap_x, 0.0) ** 2 + max(gap_y, 0.0) ** 2
                    in_view.append((distance, entity, x - half_width, y - half_height, x + half_width, y + half_height))
        for row, (_, entity, left, bottom, right, top) in zip(rows, nsmallest(self._entities, in_view), strict=False):
            box = left / reach_x, bottom / reach_y, right / reach_x, top / reach_y
            row[: len(_BOX_FEATURES)] = 1.0, *box, *_speed(world, entity, terrain)
            for component in world.components(entity):
                if column := self._column_of.get(type(component)):
                    row[column] = 1.0
                if type(component) in self._stand_ins:
                    traits = self._registry.traits(world, entity, hero)
                    row[[self._column_of[kind] for role, kind in _FLAG_OF_ROLE.items() if role in traits]] = 1.0


def _tile_features(kind: TileKind) -> list[bool]:
    roles = {"ladder" if part.role == "rope" else part.role for part in kind.parts}
    rises = [part.top_right - part.top for part in kind.parts if part.top_right is not None]
    return [*(role in roles for role in TILE_FEATURES[:4]), max(rises, default=0) > 0, min(rises, default=0) < 0]


def _speed(world: World, entity: int, terrain: Terrain) -> tuple[float, float]:
    velocity = world.find(entity, Velocity)
    if velocity is None:
        return 0.0, 0.0
    return velocity.x / terrain.tile_width / _FULL_SPEED, velocity.y / terrain.tile_height / _FULL_SPEED


def _hero_features(world: World, hero: int, at: Position, terrain: Terrain, health: Any) -> tuple[float, ...]:
    body, climber, player = world.find(hero, Body), world.find(hero, Climber), world.find(hero, Player)
    column, row = at.x / terrain.tile_width, at.y / terrain.tile_height
    return (
        column / max(terrain.columns, 1),
        row / max(terrain.rows, 1),
        column - floor(column),
        row - floor(row),
        *_speed(world, hero, terrain),
        bool(body and body.on_floor),
        body.wall if body else 0,
        bool(climber and climber.climbing),
        0.0 if player and player.dead else health.current / health.maximum if health and health.maximum else 1.0,
    )
