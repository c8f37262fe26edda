"""Draws a world as text with a character for each kind of entity, and writes a legend that says which is which."""

import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stepladder.analysis.ascii_view import ROLE_SYMBOLS, draw_cells, own_symbols, terrain_or_stand_in
from stepladder.components.collision import Collider, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.rules import Player
from stepladder.components.terrain import Terrain
from stepladder.content.building.spawning import SpawnLog
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of

Point = tuple[float, float]

_TAKEN = ".#-H|/\\^@* "  # by the terrain and the hero
_SPARE = string.ascii_letters + string.digits + "$%&+:;<>?~"
_MOST_LISTED = 4  # entities of a kind
_MOST_COMPONENTS = 4  # in the name of a kind that has no prefab


class _Kind(NamedTuple):
    symbol: str
    entities: list[int]


def picture_of(
    world: World, path: Sequence[Point] = (), prefabs: Mapping[int, str] = {}, legend: Mapping[str, object] = {}
) -> str:
    """`prefabs` has the prefab of each entity that the level placed. `legend` is the game's, for its characters."""
    return _draw(world, path, _kinds(world, path, prefabs, legend), legend)


def picture_with_legend(
    world: World, path: Sequence[Point] = (), prefabs: Mapping[int, str] = {}, legend: Mapping[str, object] = {}
) -> str:
    """As `picture_of`, and then each kind, with its first entities and where they are."""
    kinds, lines = _kinds(world, path, prefabs, legend), []
    for name, (symbol, entities) in kinds.items():
        more = f", and {len(entities) - _MOST_LISTED} more" * (len(entities) > _MOST_LISTED)
        listed = ", ".join(_located(world, entity) for entity in entities[:_MOST_LISTED])
        lines.append(f"  {symbol}  {name}: {'entities' if entities[1:] else 'entity'} {listed}{more}")
    lines = lines or ["There are no entities."]
    lines += [f"  {symbol}  {name}: terrain" for name, symbol in sorted(own_symbols(world, legend).items())]
    return "\n\n".join(filter(None, (_draw(world, path, kinds, legend), "\n".join(lines))))


def _draw(world: World, path: Sequence[Point], kinds: Mapping[str, _Kind], legend: Mapping[str, object]) -> str:
    terrain, origin = terrain_or_stand_in(world)
    if terrain is None:
        return ""
    symbols: dict[tuple[int, int], str] = {}
    rows = [(each, kind.symbol) for kind in kinds.values() for each in kind.entities if world.has(each, Position)]
    # Where two share a cell, a thing is drawn over a platform, and over what has no Collider.
    for entity, symbol in sorted(rows, key=lambda row: (not world.has(row[0], Solid), world.has(row[0], Collider))):
        at, collider = world.get(entity, Position), world.find(entity, Collider)
        reach = max(collider.width / 2 - 1, 0) if collider and world.has(entity, Solid) else 0
        if abs(at.x) + abs(at.y) < float("inf") and not (symbol == "@" and path):
            (first, row), (last, _) = (terrain.cell_at(at.x - origin[0] + x, at.y - origin[1]) for x in (-reach, reach))
            symbols |= {(column, row): symbol for column in range(max(first, 0), min(last + 1, terrain.columns))}
    moved = [(x - origin[0], y - origin[1]) for x, y in path]
    return draw_cells(terrain, symbols, moved, (), own_symbols(world, legend))


def _kinds(
    world: World, path: Sequence[Point], placed: Mapping[int, str], legend: Mapping[str, object]
) -> dict[str, _Kind]:
    registry, hero, log = app_of(world).components, hero_of(world), world.find_resource(SpawnLog)
    prefabs, names = world.find_resource(Prefabs), {**placed, **(log.prefabs if log else {})}
    groups: dict[str, list[int]] = {}
    for entity in sorted(world.entities(), key=lambda entity: entity != hero):
        classes = [type(component) for component in world.components(entity)]
        prefab = prefabs.by_name.get(names.get(entity, "")) if prefabs else None
        if prefab is None and set(classes) == {Position, Collider, Solid} and _is_outside(world, entity):
            continue  # one of the invisible walls round a level
        own = [kind.__name__ for kind in classes if not is_stock(kind)]
        if prefab is not None:
            known = {kind.__name__ for kind in prefab.component_data}
            name = " + ".join((prefab.name, *(each for each in own if each not in known)))
        else:
            plain = sorted(classes, key=lambda kind: kind in (Position, Velocity, Collider))
            name = " + ".join((own or [kind.__name__ for kind in plain])[:_MOST_COMPONENTS]) or "no components"
        groups.setdefault(f"{name}, the hero" if entity == hero else name, []).append(entity)

    taken = _TAKEN + "".join(own_symbols(world, legend).values())
    drawn_as = {name: character for character, name in reversed(list(legend.items())) if isinstance(name, str)}
    symbols = {name: drawn_as[name] for name in groups if drawn_as.get(name, " ") not in taken}
    for name, entities in groups.items():
        traits = registry.traits(world, entities[0], hero)
        wanted = [*(symbol for trait, symbol in ROLE_SYMBOLS.items() if trait in traits), name[0], name[0].swapcase()]
        wanted = wanted[-2:] if Player in traits or (wanted[0] == "b" and "Body" not in name) else wanted
        free = (each for each in (*wanted, *_SPARE) if each not in taken and each not in symbols.values())
        is_placed = any(world.has(entity, Position) for entity in entities)
        symbols.setdefault(name, "@" if entities[0] == hero else next(free, "?") if is_placed else " ")
    return {name: _Kind(symbols[name], entities) for name, entities in groups.items()}


def _is_outside(world: World, entity: int) -> bool:
    terrain, at = world.find_resource(Terrain), world.get(entity, Position)
    return terrain is not None and not (0 <= at.x <= terrain.width and 0 <= at.y <= terrain.height)


def _located(world: World, entity: int) -> str:
    at = world.find(entity, Position)
    return f"{entity} at ({round(at.x, 2):g}, {round(at.y, 2):g})" if at else str(entity)
