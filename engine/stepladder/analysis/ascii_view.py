"""Renders a world as ASCII art, with the characters of a text level, for test and solver reports."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.motion import Position
from stepladder.components.rules import Player
from stepladder.components.terrain import AIR, Terrain, TileKind
from stepladder.core.world import World
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of

_TERRAIN_SYMBOLS = {"hazard": "^", "ladder": "H", "rope": "|", "solid": "#", "one_way": "-"}
ROLE_SYMBOLS = {"collectible": "o", "exit": "E", "checkpoint": "C", "harmful": "!", Solid: "=", Body: "b"}
_CELL = 16  # pixels, where there is no terrain
_MAX_SIZE = (160, 60)  # columns and rows; a larger level is cropped around the hero


def render_ascii(
    world: World,
    path: Sequence[tuple[float, float]],
    area: Iterable[tuple[int, int]] = (),
    legend: Mapping[str, object] = {},
) -> str:
    """Draw the terrain and entities. `*` marks `path` and the cells of `area`, and `@` marks the path's end."""
    terrain, registry, hero = world.resource(Terrain), app_of(world).components, hero_of(world)
    symbols: dict[tuple[int, int], str] = {}
    for entity, (position, collider) in world.query(Position, Collider, without=(Player,)):
        traits = registry.traits(world, entity, hero)
        symbol = next((symbol for trait, symbol in ROLE_SYMBOLS.items() if trait in traits), None)
        half_width = max(collider.width / 2 - 1, 0) if symbol == "=" else 0
        (first, row), (last, _) = (terrain.cell_at(position.x + x, position.y) for x in (-half_width, half_width))
        for column in range(max(first, 0), min(last + 1, terrain.columns)) if symbol else ():
            symbols[column, row] = symbol or ""
    return draw_cells(terrain, symbols, path, area, own_symbols(world, legend))


def own_symbols(world: World, legend: Mapping[str, object]) -> dict[str, str]:
    """The legend's character for each kind of terrain that would otherwise look like air, by the kind's name."""
    terrain = world.find_resource(Terrain)
    plain = {kind.name for kind in terrain.grid.kinds if _terrain_symbol(kind) == "."} if terrain else set()
    named = ((name, character) for character, name in reversed(list(legend.items())) if isinstance(name, str))
    return {name: character for name, character in named if name in plain and name != AIR.name}


def terrain_or_stand_in(world: World) -> tuple[Terrain | None, tuple[float, float]]:
    """The terrain, and where its corner is. A world with none gets empty cells round whatever has a Position."""
    if (terrain := world.find_resource(Terrain)) and terrain.columns:
        return terrain, (0.0, 0.0)
    cells = [(at.x // _CELL, at.y // _CELL) for _, (at,) in world.query(Position) if isfinite(at.x + at.y)]
    if not cells:
        return None, (0.0, 0.0)
    (left, right), (bottom, top) = ((min(each) - 1, max(each) + 2) for each in zip(*cells, strict=True))
    columns, rows = (int(min(size, most)) for size, most in zip((right - left, top - bottom), _MAX_SIZE, strict=True))
    return Terrain([[0] * columns] * rows, [AIR], _CELL, _CELL), (left * _CELL, bottom * _CELL)


def draw_cells(
    terrain: Terrain,
    symbols: dict[tuple[int, int], str],
    path: Sequence[tuple[float, float]],
    area: Iterable[tuple[int, int]],
    own: Mapping[str, str],
) -> str:
    """As `render_ascii`, with these characters for the entities, by their cells, and for the game's `own` terrain."""
    cells = [terrain.cell_at(x, y) for x, y in path if isfinite(x + y)]
    symbols |= {cell: "*" for cell in (*area, *cells) if cell not in symbols} | dict.fromkeys(cells[-1:], "@")
    centre = cells[-1] if cells else (0, 0)
    columns, rows = map(_crop_range, centre, (terrain.columns, terrain.rows), _MAX_SIZE)
    lines = [
        "".join(symbols.get((column, row)) or _cell_symbol(terrain.get(column, row), own) for column in columns)
        for row in reversed(rows)
    ]
    if cells and not (centre[0] in columns and centre[1] in rows):
        lines.append(f"The hero is outside the level, at {path[-1][0]:g}, {path[-1][1]:g}.")
    return "\n".join(lines)


def _crop_range(centre: int, size: int, limit: int) -> range:
    """Return a range of at most `limit` cells, centred on `centre` and clamped to `range(size)`."""
    first = max(min(centre - limit // 2, size - limit), 0)
    return range(first, min(first + limit, size))


def _cell_symbol(kind: TileKind, own: Mapping[str, str]) -> str:
    return own.get(kind.name) or _terrain_symbol(kind)


def _terrain_symbol(kind: TileKind) -> str:
    for part in kind.parts:
        if part.role == "solid" and part.top_right is not None:
            return "/" if part.top_right > part.top else "\\"
    return next(
        (symbol for role, symbol in _TERRAIN_SYMBOLS.items() if any(part.role == role for part in kind.parts)), "."
    )
