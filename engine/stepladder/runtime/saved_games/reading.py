"""Makes a level's Snapshot from the level as it is placed today, and from how the saved one differed: a 3-way merge."""

import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from stepladder.components.attachment import Attached
from stepladder.content.building.spawning import SpawnLog
from stepladder.content.building.tilemap import TileMap
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.requirements import check_complete
from stepladder.core.snapshot import Snapshot, SnapshotData
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.entity_table import Entities
from stepladder.core.state.layout import PRIMITIVES
from stepladder.core.state.portable import DamagedState, Given, Reader, Vocabulary
from stepladder.runtime.game import Game
from stepladder.runtime.saved_games.classes import saveable_classes
from stepladder.runtime.saved_games.field_types import Shape, fit_fields
from stepladder.runtime.saved_games.migration import migrate_objects, versions_to_migrate
from stepladder.runtime.saved_games.placed import NewWorld, are_same, fields_of
from stepladder.runtime.saved_games.random_state import after_drawing
from stepladder.runtime.saved_games.version_1 import with_content_by_path
from stepladder.runtime.saved_games.writing import CLOCK, system_names


@dataclass(frozen=True, slots=True)
class Source:
    """The file that is being loaded. `shapes` are its classes', if it has them, and `renamed` its levels' new keys."""

    game: Game
    file: str
    game_version: int
    shapes: Mapping[str, Shape] | None
    renamed: Mapping[str, str]

    def migrate(self, objects: list[dict[str, Any]]) -> None:
        for each in objects if self.renamed else ():
            if each["class"] == "tuple":  # an entity's home names its room
                each["items"] = [self.renamed.get(item, item) if type(item) is str else item for item in each["items"]]
        migrate_objects(self.game, objects, self.game_version, self.file)

    def read(self, objects: list[dict[str, Any]], vocabulary: Vocabulary, mend: Callable[[Reader], None]) -> Reader:
        """Make a table's objects, let `mend` change them, and check their types."""
        _drop_lost_components(objects, vocabulary)
        reader = Reader(vocabulary, objects, self.file, lenient=True)
        mend(reader)
        suspect = self.shapes is None or bool(versions_to_migrate(self.game, self.game_version))
        for written, value in reader.objects():
            if written["class"] in vocabulary.classes:
                fit_fields(value, (self.shapes or {}).get(written["class"]), self.file, suspect=suspect)
        return reader

    @contextmanager
    def reporting_damage(self) -> Iterator[None]:
        """A file that has passed its checks is sound, so what can't be made of it is refused, and not set aside."""
        try:
            yield
        except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
            kind = DamagedState if self.shapes is None else ContentError
            raise kind(self.file, "", f"the state in it can't be used: {error!r:.200}") from None
        except DamagedState as error:
            if self.shapes is None and not versions_to_migrate(self.game, self.game_version):
                raise
            raise ContentError(self.file, "", error.cause.replace("is damaged", "can't be used")) from None
        except ContentError:
            raise
        except StepladderError as error:
            raise ContentError(self.file, "", str(error)) from None


class StoredWorld(Snapshot):
    """A Snapshot that is read from its file on first use. A room that is never entered again costs nothing."""

    def __init__(self, read: Callable[[], Snapshot]) -> None:
        self._read = read

    def __getattr__(self, name: str) -> Any:
        if "_read" not in vars(self) or name.startswith("__"):
            raise AttributeError(name)
        self._load()
        return getattr(self, name)

    def __getstate__(self) -> dict[str, Any]:
        self._load()
        return vars(self)

    def _load(self) -> None:
        if "_read" in vars(self):
            vars(self).update(vars(self._read()))
            del self._read


def read_world(
    source: Source, written: dict[str, Any], new: NewWorld, added: Collection[int] | None = None, next_entity: int = 0
) -> Snapshot:
    """If the level now places other entities, `added` are the new ones. Nothing is spawned below `next_entity`."""
    game, objects = source.game, written["objects"]
    level = new.snapshot.to_data()
    base = level.entities
    log = SpawnLog({int(entity): name for entity, name in written.get("prefabs", {}).items()})
    prefabs = {entity: new.prefab(name) for entity, name in log.prefabs.items()}
    holders = [
        (written["resources"], new.settings),
        *((held, base.get(int(entity), {})) for entity, held in written["placed"].items()),
        *((held, prefabs.get(int(entity)) or {}) for entity, held in written["spawned"].items()),
    ]
    if versions_to_migrate(game, source.game_version):
        for index, original in _originals(holders, objects, saveable_classes(game)).items():
            if is_stock(type(original)):  # its entry has only what play has changed
                plain = {name: each for name, each in fields_of(original).items() if type(each) in PRIMITIVES}
                objects[index]["fields"] = plain | objects[index].get("fields", {})
    source.migrate(objects)
    vocabulary = new.vocabulary(saveable_classes(game))
    if source.shapes is None:
        vocabulary = with_content_by_path(vocabulary, new)
        written["gone"] = list(base)
    references = [each for each in written["resources"] if _is_still_there(each, vocabulary, source.file)]
    as_placed = _originals(holders, objects, vocabulary.classes)
    for index, original in as_placed.items():
        fields, changed = objects[index].setdefault("fields", {}), objects[index]["changed"]
        for name, value in fields_of(original).items():
            if name not in fields or (name not in changed and type(fields[name]) is not dict):
                fields[name] = Given(value)

    def mend(reader: Reader) -> None:
        for index, original in as_placed.items():
            _follow(reader.read({"ref": index}), objects[index], original)

    reader = source.read(objects, vocabulary, mend)

    def read_all(held: list[Any]) -> dict[type, Any]:
        return {type(each): each for each in (reader.read(value) for value in held if reader.keeps(value))}

    entities = _placed_entities(written, base, new, reader, added or ())
    for entity, held in written["spawned"].items():
        prefab = prefabs.get(int(entity))
        entities[int(entity)] = read_all(held) if prefab is None else _merged(prefab, held, objects, reader)
    resources = read_all(references)
    resources[SpawnLog] = log
    removed = written["removed_resources"]
    resources |= {k: each for k, each in new.resources.items() if k not in resources and class_name(k) not in removed}
    if added is not None:
        resources[TileMap].follow(level.resources[TileMap])

    events: dict[type, list[tuple[int, Any]]] = {}
    systems = {name: at for at, name in enumerate(system_names(game))}
    for sender, at, event in (each for each in written["events"] if reader.keeps(each[2])):
        events.setdefault(type(event := reader.read(event)), []).append((systems.get(sender, int(at)), event))
    clock = {name: written["clock"][name] for name in CLOCK}
    inputs = {name: reader.read(written[name]) for name in ("actions", "previous_actions")}
    random = written["random"]
    inputs["random"] = after_drawing(*random) if isinstance(random, list) else reader.read(random)
    data = SnapshotData(**clock, **inputs, entities=dict(sorted(entities.items())), resources=resources, events=events)
    numbers = (*clock.values(), *data.actions.values(), *data.previous_actions.values())
    if {type(data.number), type(data.next_entity)} != {int} or not all(isinstance(n, int | float) for n in numbers):
        raise ValueError("its clock is not made of numbers")
    data.next_entity = max(data.next_entity, next_entity, *(entity + 1 for entity in entities if entity in base))
    return Snapshot.from_data(data)


def _drop_lost_components(objects: list[dict[str, Any]], vocabulary: Vocabulary) -> None:
    """An entity outside its room has its components in a tuple, which one of a removed class would take along."""
    fields = {"stepladder.Loan": "withheld", "stepladder.EntityRecord": "components"}
    for held in (each["fields"][fields[each["class"]]] for each in objects if each["class"] in fields):
        items = objects[held["ref"]]["items"] if "ref" in held else []
        items[:] = [each for each in items if "ref" not in each or objects[each["ref"]]["class"] in vocabulary.classes]


def _is_still_there(resource: dict[str, Any], vocabulary: Vocabulary, file: str) -> bool:
    name = resource.get("content", "")
    if name.startswith("resource ") and vocabulary.find_content(name) is None:
        warnings.warn(f"{file}: the game no longer has the {name}", stacklevel=2)
        return False
    return True


def _originals(
    holders: Sequence[tuple[list[Any], Mapping[type, Any]]], objects: list[dict[str, Any]], classes: Mapping[str, type]
) -> dict[int, Any]:
    """By index, the object that is placed today for each entry that was placed, if there still is one."""
    found = {}
    for held, originals in holders:
        for index in (each["ref"] for each in held if "ref" in each and "changed" in objects[each["ref"]]):
            if (original := originals.get(classes.get(objects[index]["class"], object))) is not None:
                found[index] = original
    return found


def _follow(component: Any, entry: dict[str, Any], original: Any) -> None:
    """Give a component today's objects where play had left its own alone. An equal one stays, as it may be shared."""
    for name, value in fields_of(original).items():
        is_object = type(entry["fields"].get(name)) is dict
        if is_object and name not in entry["changed"] and not are_same(getattr(component, name), value, {}, {}):
            object.__setattr__(component, name, value)


def _placed_entities(
    written: dict[str, Any], base: Entities, new: NewWorld, reader: Reader, added: Collection[int]
) -> Entities:
    """One that the level no longer places is gone. One that it has gained is there, unless its parent is gone."""
    gone, entities = set(written["gone"]), {}
    for entity, originals in base.items():
        stored = written["placed"].get(str(entity), ())
        if entity in gone or str(entity) in written["spawned"]:
            continue
        from_setup = {type(each): each for each in new.heroes.get(entity, ())}
        removed = written["removed"].get(str(entity), ())
        held = {kind: each for kind, each in (from_setup | originals).items() if class_name(kind) not in removed}
        entities[entity] = _merged(held, stored, written["objects"], reader)
        if removed:  # what its prefab has gained may need one of those
            check_complete(f"entity {entity}", list(entities[entity]))
    for entity in (each for each in base if each in entities and each in added):
        if (attached := entities[entity].get(Attached)) and attached.parent and attached.parent not in entities:
            del entities[entity]
    return entities


def _merged(
    today: dict[type, Any], stored: list[Any], objects: list[dict[str, Any]], reader: Reader
) -> dict[type, Any]:
    """An entity's components. One that its prefab has lost is gone, unless it is the game's and play has used it."""
    held = dict(today)
    for value in filter(reader.keeps, stored):
        kind = type(component := reader.read(value))
        changed = objects[value["ref"]].get("changed") if "ref" in value else None
        if kind in today and changed == [] and isinstance(component, tuple):  # it has no fields to set
            continue
        if kind in today or changed is None or (changed and not is_stock(kind)):
            held[kind] = component
    return held
