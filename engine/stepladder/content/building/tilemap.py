"""The TileMap resource: a world's level, with reading and changing of its tiles at run time."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import final

from stepladder.components.projection import Cell
from stepladder.components.terrain import AIR, Terrain, TileKind
from stepladder.content.building.cell_search import cheapest_first
from stepladder.content.building.classifier import has_role
from stepladder.content.building.collision_grid import CollisionGrid
from stepladder.content.building.retiling import Place, fitted_tile, refitted
from stepladder.content.files.validation import unknown_name
from stepladder.content.model.level import TILE_MASK, Level, TextLayer, TileLayer
from stepladder.core.errors import StepladderError
from stepladder.core.state_types import Static

_EDGES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


@dataclass(frozen=True, slots=True)
class BuildInfo(Static):
    """What a TileMap keeps from building its level: the collision grid, the legend, entities by name and the mode."""

    collision: CollisionGrid
    legend: Mapping[str, TileKind]
    named: Mapping[str, int]
    topdown: bool


@final
@dataclass(slots=True)
class TileMap:
    """Resource: the `level` as its file has it, and the tiles that have been changed since.

    Cells are a layer's own, with column 0, row 0 at its bottom left. `cell_at` finds one from pixels.

    `changes` has the changed cells, and `spawned` the objects that became entities.
    """

    level: Level
    changes: dict[tuple[int, int, int], int | None] = field(default_factory=dict)
    """For (layer index, column, row), the value that is there now; None is nothing."""
    spawned: frozenset[int | str] = frozenset()
    """The ids of the objects that became entities, which draw themselves."""
    _terrain: Terrain | None = field(default=None, repr=False)
    _layout: BuildInfo | None = field(default=None, repr=False)
    _numbers: dict[str, int] = field(default_factory=dict, repr=False)  # where they are not those of `_layout`

    def entity(self, name: str) -> int:
        """The entity that was made from the object with this name. It may since have been despawned."""
        named = self.build_info().named
        if name not in named:
            raise StepladderError(f"{self.level.file}: {unknown_name('object', name, named)}")
        return self._numbers.get(name, named[name])

    def follow(self, patched: "TileMap") -> None:
        """Take from a new TileMap which cells and objects are entities, and their numbers. :meta private:"""
        self.changes, self.spawned = patched.changes | self.changes, patched.spawned
        named = patched.build_info().named
        self._numbers = {name: patched.entity(name) for name in named if patched.entity(name) != named[name]}

    def get(self, column: int, row: int, *, layer: str | None = None) -> int:
        """The tile in a cell, as `set` takes it, or 0 for none.

        Without `layer`, it is the frontmost tile there that is terrain.
        """
        indices = self._terrain_layers(column, row) if layer is None else [self._layer_named(layer)]
        if indices and self.level.terrain_sets and isinstance(self.level.layers[indices[-1]], TileLayer):
            return fitted_tile(self.level, self.changes, (indices[-1], column, row))
        return self._value(indices[-1], column, row) if indices else 0

    def set(self, column: int, row: int, tile: int | str | None, *, layer: str | None = None) -> None:
        """Change a cell, for drawing and for collision.

        `tile` is a terrain kind's name or a legend character, for the level's commonest tile of that kind; or a
        number from `get` (Tiled's global id, or an IntGrid value); or None or "air" for nothing.
        Without `layer`, it replaces whatever terrain tiles are there, and decoration stays. If a tile is in one of
        Tiled's terrain sets, it and its neighbours are fitted to one another.
        """
        chosen = None if layer is None else self._layer_named(layer)
        new = self._cells_for(tile, chosen) if tile and tile not in ("air", ".", " ") else {}
        old = self._terrain_layers(column, row) if chosen is None else [chosen]
        collision = self.build_info().collision
        old += [
            index + 1
            for index in old
            if index + 1 in collision.layers and collision.auto_tile_source(index + 1) == index
        ]
        for index, value in (dict.fromkeys(old, 0) | new).items():
            grid = collision.layers[index]
            if not (0 <= column < grid.columns and 0 <= row < grid.rows):
                size = f"{grid.columns} by {grid.rows}"
                raise StepladderError(f"cell {column}, {row} is outside {grid.place}, which is {size}")
            touched = collision.rasterize(index, column, row, self._value(index, column, row))
            touched |= collision.rasterize(index, column, row, value)
            before = self._colliding([(index, column, row)])
            self.changes[index, column, row] = value or None
            if value == grid.at(column, row):
                del self.changes[index, column, row]
            for place, shown in (*before.items(), *self._colliding([(index, column, row)]).items()):
                touched |= collision.rasterize(*place, shown or 0)
            changes = ChainMap(self._colliding(before), self.changes)
            for cell in touched:
                if self._terrain and 0 <= cell[0] < collision.columns and 0 <= cell[1] < collision.rows:
                    self._terrain.set(*cell, collision.kind_at(cell, changes))

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The column and row of the square, diamond or hexagon at a point in the world. None outside the map."""
        staggered, grid = self.level.staggered, self.build_info().collision
        cell = staggered.cell_at(x, y) if staggered else (int(x // grid.width), int(y // grid.height))
        return cell if self._contains(cell) else None

    def cell_center(self, column: int, row: int) -> tuple[float, float]:
        """A cell's middle, in world pixels."""
        staggered, grid = self.level.staggered, self.build_info().collision
        return staggered.center(column, row) if staggered else ((column + 0.5) * grid.width, (row + 0.5) * grid.height)

    def cell_kind(self, column: int, row: int) -> TileKind:
        """A cell's terrain kind, on a map of any orientation. Outside the map is air."""
        if self._terrain and not self.level.staggered:
            return self._terrain.get(column, row)
        return self.build_info().collision.staggered_kind(column, row, self.changes)

    def neighbours(self, column: int, row: int, *, diagonal: bool = False) -> list[tuple[int, int]]:
        """The map's cells that share an edge with this one: up to six hexagons, or else four.

        `diagonal` adds the squares or diamonds that share only a corner.
        """
        if self.level.staggered:
            around = self.level.staggered.neighbours(column, row, diagonal=diagonal)
        else:
            around = [(column + right, row + up) for right, up in _EDGES + _CORNERS * diagonal]
        return list(filter(self._contains, around))

    def cell_path(
        self, start: tuple[int, int], goal: tuple[int, int], *, cost: Callable[[int, int], float | None] | None = None
    ) -> list[tuple[int, int]] | None:
        """The cheapest steps between neighbours from `start`, which is left out, to `goal`. None if there is no way.

        `cost(column, row)` is the price of entering a cell, or None if it is closed. By default a cell with anything
        solid in it is closed, and any other costs 1.
        """
        start, goal, previous = (start[0], start[1]), (goal[0], goal[1]), {}
        for cell, _, before in cheapest_first(start, self.neighbours, cost or self._step_cost):
            previous[cell] = before
            if cell == goal:
                path = [goal]
                while path[-1] != start:
                    path.append(previous[path[-1]])
                return path[-2::-1]
        return None

    def cells_within(
        self, start: tuple[int, int], budget: float, *, cost: Callable[[int, int], float | None] | None = None
    ) -> dict[tuple[int, int], float]:
        """The cells that can be reached for at most `budget`, each with its total. `cost` is as for `cell_path`."""
        found = cheapest_first((start[0], start[1]), self.neighbours, cost or self._step_cost)
        return {cell: total for cell, total, _ in takewhile(lambda each: each[1] <= budget, found)}

    def _step_cost(self, column: int, row: int) -> float | None:
        return None if has_role(self.cell_kind(column, row), "solid") else 1.0

    def _contains(self, cell: Cell) -> bool:
        grid = self.level.staggered or self.build_info().collision
        return 0 <= cell[0] < grid.columns and 0 <= cell[1] < grid.rows

    @property
    def is_built(self) -> bool:
        """Whether it was built with a world, and so has a `build_info`. :meta private:"""
        return self._layout is not None

    def build_info(self) -> BuildInfo:
        """What it keeps from building its level. :meta private:"""
        if self._layout is None:
            raise StepladderError("this TileMap belongs to no world; use world.resource(TileMap)")
        return self._layout

    def _colliding(self, places: Iterable[Place]) -> dict[Place, int | None]:
        """The tiles that collide in and around some cells. A fitted tile brings its shape, but never another kind."""
        classify = self.build_info().collision.classify
        return {
            place: shown if classify(place[0], shown) == classify(place[0], own := self._value(*place)) else own
            for place, shown in refitted(self.level, self.changes, places).items()
        }

    def _value(self, index: int, column: int, row: int) -> int:
        return self.changes.get((index, column, row), self.build_info().collision.layers[index].at(column, row)) or 0

    def _terrain_layers(self, column: int, row: int) -> list[int]:
        collision = self.build_info().collision
        return [i for i in collision.layers if collision.classify(i, self._value(i, column, row)) is not AIR]

    def _layer_named(self, name: str) -> int:
        layers = self.build_info().collision.layers
        for index, layer in layers.items():
            if name.casefold() in (layer.name.casefold(), "/".join((*layer.groups, layer.name)).casefold()):
                return index
        raise StepladderError(unknown_name("tile layer", name, (layer.name for layer in layers.values())))

    def _cells_for(self, tile: int | str, chosen: int | None) -> dict[int, int]:
        """The value to write in each layer to show `tile`: an IntGrid's auto-tile layer gets one too."""
        info = self.build_info()
        collision = info.collision
        indices = [i for i in collision.layers if collision.auto_tile_source(i) is None] if chosen is None else [chosen]
        kinds: dict[str, None] = {}
        best: tuple[int, int, int] | None = None
        for index in indices:
            grid = collision.layers[index]
            if isinstance(grid, TextLayer):
                return {index: _character(tile, info.legend)}
            if isinstance(tile, int) and isinstance(grid, TileLayer) and tile & TILE_MASK not in self.level.tiles:
                continue
            for value, count in collision.value_counts(index).items() if isinstance(tile, str) else [(tile, 0)]:
                classification = collision.classify(index, value)
                if isinstance(tile, int):  # prefer a layer where it is terrain, then the one that uses it most
                    count = (classification is not AIR) * (1 << 32) + collision.value_counts(index).get(value, 0)
                elif isinstance(classification, TileKind):
                    kinds[classification.name] = None
                wanted = info.legend[tile].name if tile in info.legend else tile  # type: ignore[index]
                if isinstance(tile, int) or (isinstance(classification, TileKind) and classification.name == wanted):
                    best = max(best or (count, index, value), (count, index, value))
        if best is None:
            what = f"no tile {tile}" if isinstance(tile, int) else f"no tile of the kind {tile!r} to copy"
            raise StepladderError(f"{self.level.file} has {what}" + f"; it has {', '.join(kinds)}" * bool(kinds))
        _, index, value = best
        cells = collision.layers[index].cells
        if index + 1 in collision.layers and collision.auto_tile_source(index + 1) == index and value in cells:
            return {index: value, index + 1: collision.layers[index + 1].cells[cells.index(value)]}
        return {index: value}


def _character(tile: int | str, legend: Mapping[str, TileKind]) -> int:
    for character, kind in legend.items():
        if tile in (character, ord(character), kind.name):
            return ord(character)
    names = dict.fromkeys(kind.name for kind in legend.values())
    raise StepladderError(unknown_name("terrain kind in the legend", str(tile), names))
