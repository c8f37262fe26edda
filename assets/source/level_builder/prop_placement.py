"""Scatters an area's props where they fit and hide nothing, and adds their lights and ambient particles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from itertools import count, pairwise, product, takewhile

from art.noise import hash_noise
from art.stone_patterns import TILE
from level_builder.objects import MapObject
from level_builder.scenery_config import Prop, Scenery
from level_builder.sketch import AIR, Cell, Sketch
from level_builder.tile_layers import Layer
from stepladder.core.errors import ContentError

_MAX_LENGTH = {"column": 14, "support": 7, "hanger": 12}
_LAVA_GLOW = {"radius": 64, "color": "#ff9048", "intensity": 0.8, "flicker": 0.04, "glow": 0.12}
_DRIFT_CELLS = (16, 12)
"""The patch that one emitter fills: the `area` of the drifting effects in particles.toml."""

Footprint = dict[Cell, Cell]
"""Which column and row of a prop goes in each cell."""


class PropPlacer:
    """`layers` and `effects` hold the result."""

    def __init__(
        self, sketch: Sketch, scenery: Scenery, tiles: Container[str], walls: set[Cell], objects: list[MapObject]
    ) -> None:
        self.layers: dict[str, Layer] = {"columns": {}, "props": {}, "fringe": {}}
        self.effects: list[MapObject] = []
        self._sketch, self._tiles, self._walls = sketch, tiles, walls
        self._open = [cell for cell in sketch.cells() if sketch.terrain(*cell) != "#"]
        self._placed: dict[str, list[Cell]] = defaultdict(list)
        self._ornaments: list[tuple[str, Footprint]] = []
        self._occupied = {
            cell for map_object in objects if map_object.width * map_object.height < 2000 for cell in _cells(map_object)
        }
        self._place_sketched(scenery)
        self._draw_lift_tracks(objects)
        for name in scenery.areas[sketch.area].props:
            self._scatter(name, scenery.props[name])
        self._light_lava()
        self._add_ambient_particles(scenery.areas[sketch.area].drift)

    def uncover(self, cells: Container[Cell]) -> None:
        """Take away the scattered props that stand on any of these cells. Those that glow or hold something up stay."""
        for layer, footprint in self._ornaments:
            if any(cell in cells for cell in footprint):
                for cell in footprint:
                    self.layers[layer].pop(cell, None)

    def _place_sketched(self, scenery: Scenery) -> None:
        for x, y in self._sketch.cells():
            entry = self._sketch.legend.get(self._sketch.mark(x, y))
            if self._sketch.mark(x, y) == "@" and self._sketch.terrain(x, y + 1) == "#":
                name = scenery.areas[self._sketch.area].entrance
                self._stamp(name, scenery.props[name], self._footprint(scenery.props[name], x - 1, y), (x, y))
            elif entry and entry.prop:
                prop = scenery.props[entry.prop]
                if not (footprint := self._footprint(prop, x, y)):
                    cause = f'"{entry.prop}" finds no rock to reach within {_MAX_LENGTH[prop.place]} cells'
                    raise ContentError(self._sketch.file, f"map row {y + 1}, column {x + 1}", cause)
                self._stamp(entry.prop, prop, footprint, (x, y))

    def _draw_lift_tracks(self, objects: list[MapObject]) -> None:
        """Dot the level and upright stretches of each path, so that a player sees where a lift will go."""
        lifts = (each for each in objects if not each.kind.endswith(("CableHook", "Shellback", "Spirit")))
        for path in (lift.properties["path"] for lift in lifts if "path" in lift.properties):
            corners = [(int(path.left + x), int(path.top + y)) for x, y in path.points]
            for start, end in pairwise(corners + corners[: path.closed]):
                (left, top), (right, bottom) = sorted((start, end))
                variant = int(left % TILE == 0) if left == right else 2
                cells = product(range(left // TILE, right // TILE + 1), range(top // TILE, bottom // TILE + 1))
                for cell in cells if left == right or top == bottom else ():
                    self.layers["props"][cell] = ("props", f"track {variant} 0 0")

    def _scatter(self, name: str, prop: Prop) -> None:
        seed = self._sketch.seed
        spots = (cell for cell in self._open if self._has_support(prop, *cell))
        for roll, x, y in sorted((hash_noise(seed, name, x, y), x, y) for x, y in spots):
            if roll >= prop.chance:
                break
            crowded = self._near(name, x, y, prop.apart) or (prop.glow and self._near("glow", x, y, 6))
            if not crowded and (footprint := self._footprint(prop, x, y)) and self._is_clear(prop, footprint):
                self._placed[name].append((x, y))
                if not prop.glow and prop.layer != "fringe" and prop.place not in ("support", "hanger"):
                    self._ornaments.append((prop.layer, footprint))
                if not prop.glow or hash_noise(seed, "lit", x, y) < self._sketch.glows:
                    self._stamp(name, prop, footprint, (x, y))

    def _footprint(self, prop: Prop, x: int, y: int) -> Footprint:
        """The cell is a floor prop's bottom left, a column's top centre, and the top left of the rest."""
        columns, rows = prop.size
        if prop.place == "hanger":
            rise = self._distance_to_obstacle(x, y, -1, _MAX_LENGTH["hanger"], AIR)
            held = rise > 1 and self._sketch.terrain(x, y - rise) in "#-"
            return {(x, y - up): (0, 0 if up == rise - 1 else 1 if up else 2) for up in range(rise * held)}
        if prop.place in _MAX_LENGTH:
            floor = self._distance_to_obstacle(
                x, y, 1, _MAX_LENGTH[prop.place], AIR + ("-" if prop.place == "column" else "^")
            )
            if floor < 2 or self._sketch.terrain(x, y + floor) not in "#-":
                return {}
            parts = enumerate([0, *[1] * (floor - 2), 2])
            return {
                (x + column - columns // 2, y + down): (column, row)
                for (down, row), column in product(parts, range(columns))
                if row == 0 or column == columns // 2
            }
        top = y - rows + 1 if prop.place == "floor" else y
        return {(x + column, top + row): (column, row) for column, row in product(range(columns), range(rows))}

    def _distance_to_obstacle(self, x: int, y: int, step: int, longest: int, through: str) -> int:
        """How many cells up or down the first thing is that isn't among `through`; 0 if none is near."""
        return next((far for far in range(1, longest + 1) if self._sketch.terrain(x, y + far * step) not in through), 0)

    def _has_support(self, prop: Prop, x: int, y: int) -> bool:
        at, (columns, rows) = self._sketch.terrain, prop.size
        match prop.place:
            case "floor":
                return all(at(x + column, y + 1) == "#" for column in range(columns))
            case "ceiling":
                roomy = rows == 1 or all(at(x, y + rows + down) in AIR for down in range(2))
                return roomy and all(at(x + column, y - 1) == "#" for column in range(columns))
            case "column":
                return at(x, y) in AIR and all(at(x + side - columns // 2, y - 1) == "#" for side in range(columns))
            case "corner":
                return at(x - 1, y) == at(x, y - 1) == "#"
            case "support" | "hanger":
                free = [at(x + side, y) in AIR for side in (-1, 1)]
                if at(x, y) == "H" and prop.place == "hanger":
                    return (
                        all(free)
                        and at(x, y + self._distance_to_obstacle(x, y, 1, self._sketch.height, "H")) not in "#-"
                    )
                return at(x, y) == "-" and any(free)
        around = list(product(range(x - 1, x + columns + 1), range(y - 1, y + rows + 1)))
        return all(at(*cell) in AIR for cell in around) and self._walls.issuperset(
            product(range(x, x + columns + 1), range(y, y + rows + 1))
        )

    def _is_clear(self, prop: Prop, footprint: Footprint) -> bool:
        allowed = AIR + "-^H" if prop.layer == "columns" else AIR
        taken = ["fringe"] if prop.layer == "fringe" else ["columns", "props"]
        return all(
            self._sketch.terrain(*cell) in allowed
            and (prop.layer == "fringe" or prop.place in ("support", "hanger") or cell not in self._occupied)
            and not any(cell in self.layers[layer] for layer in taken)
            for cell in footprint
        )

    def _near(self, name: str, x: int, y: int, apart: int) -> bool:
        return any(abs(x - px) < apart and abs(y - py) < apart * 0.6 for px, py in self._placed[name])

    def _stamp(self, name: str, prop: Prop, footprint: Footprint, cell: Cell) -> None:
        parts = list(product(range(prop.size[0]), range(prop.size[1])))
        variants = list(takewhile(lambda n: any(f"{name} {n} {c} {r}" in self._tiles for c, r in parts), count()))
        if not variants:
            raise ContentError("scenery.toml", f"props.{name}", "no sheet in tiles/ has this name")
        variant = int(hash_noise(self._sketch.seed, "variant", *cell) * len(variants))
        for at, (column, row) in footprint.items():
            if (tile := f"{name} {variant} {column} {row}") in self._tiles:
                self.layers[prop.layer][at] = ("props", tile)
        if prop.glow:
            (left, top), light = min(footprint), dict(prop.glow)
            right, down = light.pop("at")
            self.effects.append(MapObject("Glow", left * TILE + right, top * TILE + down, properties=light))
            self._placed["glow"].append(cell)

    def _light_lava(self) -> None:
        at = self._sketch.terrain
        for x, y in self._sketch.cells():
            surface = at(x, y) == at(x - 1, y) == "~" and at(x, y - 1) not in "~#"
            if surface and not self._near("lava", x, y, 4):
                self._placed["lava"].append((x, y))
                self.effects.append(MapObject("Glow", x * TILE, y * TILE, properties=dict(_LAVA_GLOW)))
                self.effects.append(MapObject("Drift", x * TILE, y * TILE + 4, properties={"effect": "lava_spit"}))

    def _add_ambient_particles(self, effect: str) -> None:
        across, down = _DRIFT_CELLS
        for left, top in product(range(0, self._sketch.width, across), range(0, self._sketch.height, down)):
            patch = product(range(left, left + across), range(top, top + down))
            if sum(self._sketch.terrain(*cell) in AIR for cell in patch) > across * down / 5:
                x, y = min(left + across // 2, self._sketch.width), min(top + down // 2, self._sketch.height)
                self.effects.append(MapObject("Drift", x * TILE, y * TILE, properties={"effect": effect}))


def _cells(map_object: MapObject) -> list[Cell]:
    """The cells that an object's picture may cover, which is often taller and wider than its box."""
    columns = range(int(map_object.left - 4) // TILE, int(map_object.left + map_object.width + 3) // TILE + 1)
    rows = range(int(map_object.top - 8) // TILE, int(map_object.top + map_object.height - 1) // TILE + 1)
    return list(product(columns, rows))
