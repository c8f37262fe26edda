"""One level's Snapshot in the portable form, and back. The level's own content is named, and not written out."""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import astuple, fields
from typing import Any
from weakref import WeakKeyDictionary

from stepladder.components.terrain import Terrain
from stepladder.content.model.level import FileRef, GridLayer, ObjectRef
from stepladder.core.digest import digest
from stepladder.core.errors import ContentError
from stepladder.core.snapshot import Snapshot, SnapshotData
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.portable import DamagedState, Vocabulary, from_portable, to_portable
from stepladder.core.state.unsupported import Roots, walk_with_paths
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.saved_games.classes import how_to_declare, saveable_classes, used_by_systems
from stepladder.runtime.world_builder import build_world

_written: WeakKeyDictionary[Snapshot, dict[str, Any]] = WeakKeyDictionary()
"""A room that was left keeps its Snapshot, so it is encoded once, however often the game is saved."""


def level_hash(game: Game, key: str) -> str:
    """A hash of what one level's file says. It doesn't depend on the project's other rooms, or on prefabs."""
    level = game.level(key)
    cells = [(layer.name, zlib.crc32(layer.cells)) for layer in level.layers if isinstance(layer, GridLayer)]
    objects = [
        (item.id, item.name, item.class_name, astuple(item.shape), item.cell, _plain(item.properties))
        for item in level.objects()
    ]
    terrain = game.content.unchecked_template(key).terrain.grid.state_digest()
    return digest((terrain, level.world_position, _plain(level.properties), cells, objects))


def write_world(game: Game, key: str, snapshot: Snapshot) -> dict[str, Any]:
    if snapshot not in _written:
        data = snapshot.to_data()
        root = {field.name: getattr(data, field.name) for field in fields(data)}
        root["entities"] = {entity: list(components.values()) for entity, components in data.entities.items()}
        root["resources"] = list(data.resources.values())
        root["events"] = [sent for queue in data.events.values() for sent in queue]
        with build_world(game, key, 0, {}) as fresh:
            content = _content_of(fresh)
        classes = saveable_classes(game, data.events.keys() & used_by_systems(game) if data.events else ())
        by_value = set(classes.values())
        content = {name: each for name, each in content.items() if type(each) not in by_value}
        for name, static in _statics(_places(data)):
            # Some resources are made anew for each world, and are the same content all the same.
            if name.startswith("resource ") and type(content.get(name)) is type(static):
                content[name] = static
        _written[snapshot] = to_portable(root, Vocabulary(classes, content, how_to_declare), lambda: _places(data))
    return _written[snapshot]


def read_world(game: Game, key: str, state: Any, file: str, *, changed: bool = False) -> Snapshot:
    """With `changed`, the level is no longer the one that was saved, so the result is good only for its heroes."""
    with build_world(game, key, 0, {}) as fresh:
        content: Mapping[str, object] = _AnyContent() if changed else _content_of(fresh)
        added_since = {type(resource): resource for resource in fresh.resources()}
    named = {
        each.get("class") for each in state["objects"] if isinstance(each, dict) and isinstance(each.get("class"), str)
    }
    declared = saveable_classes(game)
    events_used = [kind for kind in used_by_systems(game) if class_name(kind) in named - declared.keys()]
    root = from_portable(state, Vocabulary(saveable_classes(game, events_used), content), file)
    try:
        events: dict[type, list[tuple[int, Any]]] = {}
        for index, event in root["events"]:
            events.setdefault(type(event), []).append((int(index), event))
        resources = {type(resource): resource for resource in root["resources"]}
        root["resources"] = resources | {kind: each for kind, each in added_since.items() if kind not in resources}
        root["entities"] = {int(n): {type(each): each for each in held} for n, held in root["entities"].items()}
        for kind in set(events_used) & {*resources, *(kind for held in root["entities"].values() for kind in held)}:
            raise ContentError(file, "", f'the game declares no class "{class_name(kind)}"; {how_to_declare(kind)}')
        data = SnapshotData(**root | {"events": events})
        counters, times = (data.number, data.next_entity), (data.dt, data.elapsed, data.start, data.drift)
        pressed = (*data.actions.values(), *data.previous_actions.values())
        if not all(type(n) is int for n in counters) or not all(isinstance(n, int | float) for n in (*times, *pressed)):
            raise ValueError("its clock is not made of numbers")
        return Snapshot.from_data(data)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise DamagedState(file, "", f"the state in it is damaged: {error!r:.200}") from None


class _AnyContent(dict[str, object]):
    def __contains__(self, name: object) -> bool:
        return True

    def __missing__(self, name: str) -> object:
        return Static()


def _content_of(fresh: World) -> dict[str, object]:
    """What a newly built world holds that never changes, by where it is."""
    rows = fresh.resource(Terrain).grid.rows
    return {**dict(_statics(fresh.live_state.roots())), **{f"terrain row {n}": row for n, row in enumerate(rows)}}


def _statics(roots: Roots) -> Iterator[tuple[str, Static]]:
    counts: Counter[str] = Counter()
    resources_first = sorted(roots, key=lambda root: not root[0].startswith("resource "))
    for path, value in walk_with_paths(resources_first):
        if isinstance(value, Static):
            counts[path] += 1
            yield path if counts[path] == 1 else f"{path} ({counts[path]})", value


def _places(data: SnapshotData) -> Iterator[tuple[str, Any]]:
    for entity, components in data.entities.items():
        yield from ((f"entity {entity}: {type(each).__name__}", each) for each in components.values())
    yield from ((f"resource {kind.__name__}", resource) for kind, resource in data.resources.items())
    yield from ((f"event {kind.__name__}", queue) for kind, queue in data.events.items())


def _plain(value: Any) -> Any:
    """A property's value, without the paths of this machine."""
    if isinstance(value, dict):
        return [(name, _plain(each)) for name, each in value.items()]
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.text if isinstance(value, FileRef) else astuple(value) if isinstance(value, ObjectRef) else value
