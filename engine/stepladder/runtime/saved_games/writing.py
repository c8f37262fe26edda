"""Writes how one level's Snapshot differs from the level as it is placed. document.py describes the format."""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from operator import is_
from typing import Any

from stepladder.content.building.spawning import SpawnLog
from stepladder.core.registry import is_stock
from stepladder.core.schedule import in_running_order
from stepladder.core.snapshot import Snapshot, SnapshotData
from stepladder.core.state.builtin_types import Items, class_name
from stepladder.core.state.portable import Writer, naming_the_place
from stepladder.runtime.game import Game
from stepladder.runtime.saved_games.classes import saveable_classes
from stepladder.runtime.saved_games.field_types import Shape, shape_of
from stepladder.runtime.saved_games.packing import pack
from stepladder.runtime.saved_games.placed import NewWorld, changed_fields
from stepladder.runtime.saved_games.random_state import words_drawn

CLOCK = ("number", "dt", "elapsed", "start", "drift", "next_entity")


@dataclass(frozen=True, slots=True)
class Part:
    """One of a document's `states`, with the shapes of the classes in it, and whether it names a game's own Static."""

    packed: str
    classes: Mapping[str, Shape]
    has_statics: bool = False


def finish_part(writer: Writer, data: dict[str, Any], classes: Mapping[str, type]) -> Part:
    data["objects"] = writer.finish()
    names = (writer.class_names[kind] for kind in writer.classes_used)
    shapes = {name: shape_of(classes[name]) for name in names if name in classes}
    return Part(pack(data), shapes, any(name.startswith("[") for name in writer.content_used))


def write_world(game: Game, snapshot: Snapshot, new: NewWorld) -> Generator[int, None, Part]:
    """In steps, each of which yields roughly how many objects it has handled."""
    data, entries = snapshot.recorded()
    contents = {id(entry.original): entry.contents for entry in entries}
    classes = saveable_classes(game)
    writer = Writer(new.vocabulary(classes), contents)
    systems, drawn = system_names(game), words_drawn(data.random, new.stream)
    with naming_the_place(lambda: _places(data)):
        written: dict[str, Any] = {
            "clock": {name: getattr(data, name) for name in CLOCK},
            **{name: writer.write(getattr(data, name)) for name in ("actions", "previous_actions")},
            "random": writer.write(data.random) if drawn is None else [new.stream, drawn],
            "resources": [
                _write(writer, each, new.settings.get(kind), contents, {})
                for kind, each in data.resources.items()
                if kind is not SpawnLog
            ],
            "removed_resources": [class_name(kind) for kind in new.resources if kind not in data.resources],
            "events": [
                [systems[at] if 0 <= at < len(systems) else "", at, writer.write(event)]
                for queue in data.events.values()
                for at, event in queue
            ],
        }
        yield len(writer.objects) + len(entries) // 4
        written |= yield from _write_entities(writer, data, contents, new)
        part = finish_part(writer, written, classes)
    yield len(writer.objects) // 3
    return part


def system_names(game: Game) -> list[str]:
    """In running order. An event holds its sender's place among them, which a patch may change."""
    systems = in_running_order(sorted(game.app.systems, key=lambda system: -system.priority))
    names = [class_name(type(system)) for system in systems]
    return [f"{name} {names[:at].count(name)}".removesuffix(" 0") for at, name in enumerate(names)]


def _write_entities(
    writer: Writer, data: SnapshotData, contents: dict[int, Items], new: NewWorld
) -> Generator[int, None, dict[str, Any]]:
    """The game's own components are written even if they are as placed, so that `migrate` sees them all."""
    base, base_contents = new.recorded
    placed: dict[int, list[Any]] = {}
    spawned: dict[int, list[Any]] = {}
    removed: dict[int, list[str]] = {}
    prefabs: dict[int, str] = {}
    log = data.resources.get(SpawnLog) or SpawnLog({})
    left_out: list[tuple[int, object]] = []
    stock, done = set(filter(is_stock, {kind for held in base.values() for kind in held})), len(writer.objects)
    for entity, held in data.entities.items():
        yield 1 + len(writer.objects) - done
        done = len(writer.objects)
        if (originals := base.get(entity)) is None:
            prefab = new.prefab(log.prefabs[entity]) if entity in log.prefabs else None
            if prefab is not None and prefab.keys() <= held.keys():  # else a rewind has given its number to another
                prefabs[entity], originals = log.prefabs[entity], prefab
            spawned[entity] = [
                _write(writer, each, (originals or {}).get(kind), contents, {}) for kind, each in held.items()
            ]
            continue
        expected = [*originals, *map(type, new.heroes.get(entity, ()))]
        if missing := [class_name(kind) for kind in expected if kind not in held]:
            removed[entity] = missing
        for kind, component in held.items():
            original = originals.get(kind)
            if kind in stock and _is_plainly_as_placed(component, original, contents, base_contents):
                left_out.append((entity, component))
            else:
                placed.setdefault(entity, []).append(_write(writer, component, original, contents, base_contents))
    holders = Counter(id(component) for _, component in left_out)
    for entity, component in left_out:  # one that something else holds too must still be one object after loading
        if id(component) in writer.indices or holders[id(component)] > 1:
            original = base[entity][type(component)]
            placed.setdefault(entity, []).append(_write(writer, component, original, contents, base_contents))
    gone = [entity for entity in base if entity not in data.entities]
    entries = (writer.objects[each["ref"]] for held in placed.values() for each in held if "ref" in each)
    for entry in (each for each in entries if "changed" in each and each["class"].startswith("stepladder.")):
        fields, changed = entry.get("fields", {}), entry["changed"]
        entry["fields"] = {name: each for name, each in fields.items() if name in changed or type(each) is dict}
    return {"placed": placed, "removed": removed, "gone": gone, "spawned": spawned, "prefabs": prefabs}


def _is_plainly_as_placed(
    component: object, original: object, contents: dict[int, Items], base_contents: dict[int, Items]
) -> bool:
    """Whether it is as placed, and holds nothing that can change, which another object might share."""
    ours, theirs = contents.get(id(component)), base_contents.get(id(original))
    if ours is None or theirs is None or isinstance(component, tuple) or not contents.keys().isdisjoint(map(id, ours)):
        return False
    return all(map(is_, ours, theirs)) or (
        ours == theirs and not changed_fields(component, original, contents, base_contents)
    )


def _write(
    writer: Writer, value: object, original: object, contents: dict[int, Items], base_contents: dict[int, Items]
) -> Any:
    """With an `original`, the value's entry says which of its fields are no longer the original's."""
    written = writer.write(value)
    if original is not None and "ref" in written:
        entry = writer.objects[written["ref"]]
        changed = changed_fields(value, original, contents, base_contents)
        entry["changed"] = list(dict.fromkeys([*entry.get("changed", ()), *changed]))
    return written


def _places(data: SnapshotData) -> Iterator[tuple[str, Any]]:
    for entity, components in data.entities.items():
        yield from ((f"entity {entity}: {type(each).__name__}", each) for each in components.values())
    yield from ((f"resource {kind.__name__}", resource) for kind, resource in data.resources.items())
    yield from ((f"event {kind.__name__}", queue) for kind, queue in data.events.items())
