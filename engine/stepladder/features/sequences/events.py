"""The events and entities that steps name."""

import dataclasses
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from stepladder.components.collision import Body
from stepladder.components.motion import Position
from stepladder.content.building.tilemap import TileMap
from stepladder.content.codec.annotations import Option, field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.validation import unknown_field
from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.core.loaded_classes import every_class
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.plugin import App, app_of

_FILLED_IN = ("entity", "x", "y")
_classes: WeakKeyDictionary[App, dict[str, type]] = WeakKeyDictionary()


def event_class(world: World, event: type | str) -> type:
    """A name means a class that the game declares, or else one that its systems use, or else one of the engine's."""
    if isinstance(event, type):
        return event
    app = app_of(world)
    if app not in _classes:
        _classes[app] = _event_classes(app)
    if event not in _classes[app]:
        fix = did_you_mean(event, _classes[app]) or f"; if it is the game's own, add it to Game(saved=[{event}])"
        raise StepladderError(f'unknown event "{event}"{fix}')
    return _classes[app][event]


def _event_classes(app: App) -> dict[str, type]:
    from stepladder.runtime.saved_games.own_classes import reached_from

    declared = [*app.saved, *app.events.values()]
    stock = [kind for kind in every_class() if is_stock(kind) and ".components" in kind.__module__]
    used = [each for each in reached_from(app.systems, whole_modules=False) if isinstance(each, type)]
    kinds = sorted([*stock, *used, *declared], key=lambda kind: not is_stock(kind))
    return {
        kind.__name__: kind for kind in kinds if dataclasses.is_dataclass(kind) and kind not in app.components.roles
    }


def entity_named(world: World, name: int | str, own: int) -> int:
    """The name "self" is the entity that a step acts on, and "hero" is the one nearest to that, or 0."""
    if not isinstance(name, str):
        return name
    if name == "self":
        return own
    if name == "hero":
        return nearest_hero(world, own)
    tiles = world.find_resource(TileMap)
    if tiles is None:
        raise StepladderError(f'there is no level in which to find the object "{name}"; write "self" or "hero"')
    try:
        return tiles.entity(name)
    except StepladderError as error:
        raise StepladderError(f'{error}; a step takes "self", "hero" or an editor\'s object, and no prefab') from None


def nearest_hero(world: World, entity: int) -> int:
    x, y = place_of(world, entity)

    def squared_distance(hero: int) -> float:
        at = world.get(hero, Position)
        return (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y)

    return min(heroes_of(world), key=squared_distance, default=0)


def place_of(world: World, entity: int) -> tuple[float, float]:
    """A Body has just moved, and may be in the floor until the collisions, so it counts as where it began the tick."""
    at = world.find(entity, Position)
    if at is None:
        return 0.0, 0.0
    return (at.previous_x, at.previous_y) if world.has(entity, Body) else (float(at.x), float(at.y))


def check_event_fields(kind: type, fields: Mapping[str, Any], *, whole: bool) -> None:
    """Raise ValueError unless an event has such fields and, if it must be `whole`, they are all that it needs."""
    hints, ints = field_types(kind), _int_fields(kind)
    for name, value in fields.items():
        if name not in hints:
            raise ValueError(f"{kind.__name__}: {unknown_field(kind, name, hints)}")
        if not (name in ints and isinstance(value, str)):
            try:
                from_data(hints[name], value, place=f"{kind.__name__}.{name}")
            except ContentError as error:
                raise ValueError(str(error)) from None
    for name in _required_fields(kind) if whole else ():
        if name not in fields and name not in _FILLED_IN:
            raise ValueError(f'{kind.__name__} needs its field "{name}"')


def field_values(world: World, kind: type, fields: Mapping[str, Any], own: int) -> dict[str, Any]:
    """New values for an event's or a component's fields. Text in an int field names an entity."""
    hints, ints = field_types(kind), _int_fields(kind)
    return {
        name: entity_named(world, value, own)
        if name in ints and isinstance(value, str)
        else from_data(hints.get(name, Any), value, place=f"{kind.__name__}.{name}")
        for name, value in fields.items()
    }


def make_event(world: World, kind: type, fields: Mapping[str, Any], own: int) -> object:
    known = dict(zip(_FILLED_IN, (own, *place_of(world, own)), strict=True))
    filled = {name: known[name] for name in _required_fields(kind) if name in known}
    return kind(**filled | field_values(world, kind, fields, own))


@lru_cache(maxsize=256)
def _int_fields(kind: type) -> frozenset[str]:
    kinds = {name: {option.kind for option in options} for name, options in Option(kind).fields.items()}
    return frozenset(name for name, allowed in kinds.items() if int in allowed and str not in allowed)


@lru_cache(maxsize=256)
def _required_fields(kind: type) -> list[str]:
    return Option(kind).required
