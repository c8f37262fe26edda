"""Joins a room's world to the terrain and the entities of the rooms around it, as they were last seen."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from math import inf

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body
from stepladder.components.motion import Gravity
from stepladder.components.terrain import Grid, Terrain
from stepladder.core.errors import ContentError
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.plugin import app_of
from stepladder.runtime.rooms.borrowing import (
    EntityRecord,
    Home,
    borrow,
    loans_in,
    own_records,
    set_contacts,
    ties_of,
)
from stepladder.runtime.rooms.layout import MARGIN_TILES, Area, area_of, rooms_within
from stepladder.runtime.rooms.lifts import catch_up, time_in
from stepladder.runtime.rooms.origin import Origin, has_own_numbers

RoomContents = tuple[Grid, Mapping[Home, EntityRecord]]


def contents_of(world: World, room: str) -> RoomContents:
    return world.resource(Terrain).grid, own_records(world, room)


def join_surroundings(
    world: World,
    room: str,
    content: ContentCache,
    look_into: Callable[[str], RoomContents],
    displaced: Mapping[Home, EntityRecord],
    origins: Mapping[str, Origin],
) -> None:
    """Give `world` the terrain around it, and borrow each entity that could meet something that moves in it."""
    level = content.levels.read(room)
    margin = MARGIN_TILES * level.tile_height
    grids: dict[str, Grid] = {}
    outside = {home: record for home, record in displaced.items() if _are_in_one_world(content, room, home[0])}
    own = [(record, record.reach()) for record in own_records(world, room).values()]
    borrowed: dict[Home, tuple[EntityRecord, Area]] = {}
    corner_of = cache(partial(_corner, content, room))
    linked = app_of(world).components.with_role("linked")
    while True:  # what is borrowed may reach further, so this repeats until nothing is added
        areas = _active_areas(area_of(level), margin, [*own, *borrowed.values()], (Body, *linked))
        rooms = rooms_within(content.levels, room, areas)
        for other in rooms:
            if other != room and other not in grids:
                grids[other] = content.unchecked_template(other).terrain.grid
                with contextlib.suppress(ContentError):  # a room with errors reports them when it is entered
                    grids[other], found = look_into(other)
                    outside = {**found, **outside}
        count = len(borrowed)
        linked_rooms = {home[0] for home, (record, _) in borrowed.items() if any(map(record.find, linked))}
        tied = {(home[0], entity) for home, (record, _) in borrowed.items() for entity in ties_of(record.components)}
        for home, record in outside.items():
            if record.components and home not in borrowed:
                reach = record.reach().moved(*corner_of(home[0]))
                goes_along = home in tied or (home[0] in linked_rooms and any(map(record.find, linked)))
                if goes_along or any(map(reach.overlaps, areas)) or _parent_of(home, record) in borrowed:
                    borrowed[home] = record, reach
        if len(borrowed) == count:
            break
    terrain = world.resource(Terrain)
    terrain.grid = terrain.grid.joined([(at.left, at.bottom, grids[key]) for key, at in rooms.items() if key != room])
    records = _caught_up({home: outside[home] for home in sorted(borrowed)}, time_in(world))
    for home, record in records.items():
        corner = corner_of(home[0])
        unique = has_own_numbers(origins, home[0])
        with_parent = unique and _parent_of(home, record) in borrowed
        borrow(world, home, record, content.levels.read(home[0]), *corner, unique=unique, with_parent=with_parent)
    for entity, loan in loans_in(world).items():
        set_contacts(world, room, entity, outside[loan.home].contacts)


def _parent_of(home: Home, record: EntityRecord) -> Home | None:
    attached = record.find(Attached)
    return (home[0], attached.parent) if attached else None


def _caught_up(records: dict[Home, EntityRecord], now: float) -> dict[Home, EntityRecord]:
    """The records, with each lift and what stands on it where they would be by now."""
    records = {
        home: replace(each, components=copy_state(each.components)) if each.moves else each
        for home, each in records.items()
    }
    for room in dict.fromkeys(room for room, _ in records):
        moving = [each for home, each in records.items() if home[0] == room and each.moves]
        lifts = [({type(part): part for part in each.components}, now - each.time) for each in moving]
        catch_up(lifts, (components for components, _ in lifts))
    return records


def _are_in_one_world(content: ContentCache, room: str, other: str) -> bool:
    here, there = content.levels.read(room), content.levels.read(other)
    return (here.files[0], here.world, here.world_depth) == (there.files[0], there.world, there.world_depth)


def _corner(content: ContentCache, room: str, other: str) -> tuple[float, float]:
    """Where another room's bottom left is, in `room`'s pixels."""
    here, there = content.levels.read(room).world_position, content.levels.read(other).world_position
    return there[0] - here[0], there[1] - here[1]


def _active_areas(
    room: Area, margin: float, entities: list[tuple[EntityRecord, Area]], loose: tuple[type, ...]
) -> list[Area]:
    """Everywhere that a hero in `room`, or one of the entities that are simulated with it, could touch."""
    crates = [(record, reach) for record, reach in entities if any(map(record.find, loose))]
    longest_row = sum(max(reach.right - reach.left, reach.top - reach.bottom) for _, reach in crates)
    near = room.grown(margin + min(longest_row, 4 * margin))
    areas = [near, *(reach.grown(margin / MARGIN_TILES) for record, reach in entities if record.moves)]
    if any(record.find(Gravity) for record, _ in crates):
        areas += [near._replace(bottom=-inf), *(reach._replace(bottom=-inf) for _, reach in crates)]
    return areas
