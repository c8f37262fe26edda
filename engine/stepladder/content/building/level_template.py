"""Prepares a level's terrain and entities once, so that any number of worlds can be filled from them."""

import copy
import json
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from itertools import compress, count
from typing import Any

from stepladder.components.clips import Clips
from stepladder.components.collision import Body, Collider
from stepladder.components.motion import Position
from stepladder.components.rooms import EditorId
from stepladder.components.terrain import Terrain, TileKind
from stepladder.content.assets import Assets
from stepladder.content.building.cell_objects import cell_as_object
from stepladder.content.building.classifier import Classifier, Verdict
from stepladder.content.building.collision_grid import CollisionGrid
from stepladder.content.building.diagnostics import Diagnostics
from stepladder.content.building.explanation import explain_level
from stepladder.content.building.naming_conventions import normalize_name, words_of
from stepladder.content.building.object_placement import ObjectPlacer
from stepladder.content.building.property_overrides import PropertyOverrides
from stepladder.content.building.spawn_point import SafetyCheck, find_open_cell, find_spawn_point, obstacles_among
from stepladder.content.building.spawning import complete
from stepladder.content.building.tile_collision import TileCollision
from stepladder.content.building.tile_images import TileImages
from stepladder.content.building.tilemap import BuildInfo, TileMap
from stepladder.content.model.level import (
    TILE_MASK,
    GridLayer,
    Layer,
    Level,
    LevelObject,
    ObjectLayer,
    ObjectRef,
    TextLayer,
    ValueLayer,
)
from stepladder.content.model.shapes import EditorShape
from stepladder.content.prefabs.prefab import ComponentTemplate, Prefab
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.core.world import World
from stepladder.systems.physics.resizing import note_sizes

GUESSED_HERO = "the hero"  # the place, in messages, of a hero that the level itself doesn't have

_MAX_ENTITIES = 100_000


class LevelTemplate:
    """A level, ready to instantiate once `prepare` has run to its end. Errors go to `diagnostics`."""

    terrain: Terrain

    def __init__(self, level: Level, classifier: Classifier, assets: Assets, diagnostics: Diagnostics) -> None:
        self.level = level
        self.diagnostics = diagnostics
        self.prefabs = classifier.prefabs
        self.entities: list[tuple[ComponentTemplate, ...]] = []  # in the order of their ids
        self.has_footing = True  # False if a hero had to be added and there was no room for it
        self._level_place = (
            f'level "{level.name}"' if level.format == "ldtk" else ""
        )  # for messages about it as a whole
        self._classifier = classifier
        self._assets = assets
        self._spawns: list[tuple[Prefab, LevelObject, Layer]] = []
        self._ids: dict[int | str, int] = {}
        self._named: dict[str, int] = {}
        self._referring: list[int] = []  # the indexes of the entities that refer to others
        self._cleared: dict[tuple[int, int, int], int | None] = {}
        self._tiles = TileCollision(level, classifier, TileImages(assets))
        self._collision = CollisionGrid(level, classifier, self._tiles)
        self._spawned: set[int | str] = set()
        self._verdicts: list[tuple[Layer, LevelObject, Verdict]] = []
        values = (value for item in level.objects() for value in item.properties.values())
        referred = {value.id for value in values if isinstance(value, ObjectRef)}
        self._paths = {item.id for item in level.objects() if item.shape.points} & referred
        self._last_numbered: tuple[list[int], list[tuple[ComponentTemplate, ...]]] = ([], [])

    def prepare(self, hero: Prefab | None) -> Iterator[None]:
        """Work out the terrain and the entities, in short steps. `hero` is added if the level has no player."""
        yield from self._scan_layers()
        self.terrain = yield from self._build_terrain()
        self._warn_of_unused_hints()
        has_hero = any(prefab.is_hero for prefab, _, _ in self._spawns)
        yield from self._place_entities(hero if self.level.layers and not has_hero else None)

    def fill(self, world: World) -> None:
        """Add the level's resources and entities to an empty world, under the ids that it is set to give."""
        first, renumbered = world.store.next_id, world.store.renumbered
        ids = [renumbered.get(entity, entity) for entity in range(first, first + len(self.entities))]
        names = {name: ids[place - 1] for name, place in self._named.items() if ids[place - 1] != place}
        terrain = world.set_resource(copy.copy(self.terrain))
        legend = {key: kind for key, kind in self._classifier.legend.items() if isinstance(kind, TileKind)}
        layout = BuildInfo(self._collision, legend, self._named, self._classifier.topdown)
        world.set_resource(TileMap(self.level, dict(self._cleared), frozenset(self._spawned), terrain, layout, names))
        world.set_resource(self._classifier.prefabs)
        if self.level.projection:
            world.set_resource(self.level.projection)
        sheet = world.set_resource(self._assets).sheet
        world.set_resource(
            Clips(lambda name: sheet(name).clips if name else {}, lambda name: sheet(name).slices if name else {})
        )
        for index, templates in enumerate(self._numbered(ids) if first > 1 or renumbered else self.entities):
            item = self._spawns[index][1] if index < len(self._spawns) else None
            known_as = [EditorId(item.id, item.name)] if item and item.id != "" else []
            world.spawn(*[template.instantiate() for template in templates], *known_as)
        for entity, (prefab, item, _) in zip(ids, self._spawns, strict=False):  # children come last
            complete(
                world, entity, prefab, sized=bool(item.shape.width and item.id != ""), by_feet=prefab.anchored_at_feet
            )
        note_sizes(world)

    def spawns(self) -> list[tuple[Prefab, LevelObject]]:
        """The prefab and the object of each of `entities`, but for the markers that come last."""
        return [(prefab, item) for prefab, item, _ in self._spawns]

    def hero_indexes(self) -> list[int]:
        """Which of `entities` are heroes."""
        return [index for index, (prefab, _, _) in enumerate(self._spawns) if prefab.is_hero]

    def explain(self) -> list[dict[str, Any]]:
        """What each layer's cells and each kind of object were taken for, and why."""
        return explain_level(self.level, self._collision, self._verdicts)

    def placed(self) -> Iterator[tuple[str, Prefab, tuple[ComponentTemplate, ...]]]:
        """Each entity's place in the file, its prefab and its component templates."""
        for (prefab, item, _), templates in zip(self._spawns, self.entities, strict=False):
            yield item.place, prefab, templates

    def _scan_layers(self) -> Iterator[None]:
        """Queue everything that becomes an entity, and add terrain objects to the collision grid."""
        guessed_heroes = []
        for index, layer in enumerate(self.level.layers):
            if isinstance(layer, GridLayer):
                yield from self._scan_cells(index, layer)
            for item in layer.objects if isinstance(layer, ObjectLayer) else ():
                yield
                verdict = self._classify_object(item, layer)
                self._verdicts.append((layer, item, verdict))
                classification = verdict.found
                if (
                    isinstance(classification, TileKind)
                    and classification.name in ("ladder", "rope")
                    and item.shape.width
                ):
                    classification = self._classifier.prefabs.get(classification.name.title())
                if isinstance(classification, TileKind):
                    with self.diagnostics.collecting():
                        self._collision.add(self._tiles.of_object(item, classification, layer))
                elif (
                    classification
                    and classification.is_hero
                    and normalize_name(item.class_name) != normalize_name(classification.name)
                ):
                    guessed_heroes.append((classification, item, layer))
                elif classification:
                    self._queue_spawn(classification, item, layer)
        if guessed_heroes and not any(prefab.is_hero for prefab, _, _ in self._spawns):
            self._queue_spawn(*min(guessed_heroes, key=lambda each: "player" not in normalize_name(each[1].name)))
        passed_over = {id(item) for _, item, _ in guessed_heroes} - {id(item) for _, item, _ in self._spawns}
        self._verdicts = [
            (layer, item, Verdict(None, "another object is the hero") if id(item) in passed_over else verdict)
            for layer, item, verdict in self._verdicts
        ]

    def _classify_object(self, item: LevelObject, layer: Layer) -> Verdict:
        classifier, label = self._classifier, item.class_name or item.name
        if item.text:
            return Verdict(None, "it is text")
        if words_of(label) == ("route",) and label not in classifier.prefabs.by_name:
            return Verdict(None, "it is a hint for the solver")
        if words_of(label) == ("intended",) and label not in classifier.prefabs.by_name:
            return Verdict(None, "it is a note for the playtester")
        tile = self.level.tiles[item.cell & TILE_MASK] if item.cell and self.level.format == "tiled" else None
        verdict = classifier.of_object(item, tile, layer)
        if verdict.found:
            return verdict
        if item.class_name:
            hint = did_you_mean(item.class_name, classifier.prefabs.by_name)
            fix = f"; add a prefab for it, even an empty [{item.class_name}]" * self.diagnostics.strict
            self.diagnostics.error_or_warning(item.place, f'unknown class "{item.class_name}"{hint or fix}')
        verdict = classifier.guess_object(item, layer)
        if tile and not isinstance(verdict.found, Prefab) and (of_tile := classifier.of_tile(tile, layer)).found:
            return of_tile
        by_layer_alone = isinstance(verdict.found, Prefab) and verdict.found is classifier.of_layer(layer).found
        if by_layer_alone and item.id in self._paths:
            return Verdict(None, "it is another object's path")
        return Verdict(None, "its class is unknown") if item.class_name and not verdict.found else verdict

    def _warn_of_unused_hints(self) -> None:
        """Warn of the layer names and the numbers that suggest terrain, but don't give it."""
        if overruled := self._tiles.overruled:
            names = ", ".join(f'"{layer.name}"' for layer in overruled)
            rules = " and ".join(dict.fromkeys(f'"{layer.name}" = "{kind}"' for layer, kind in overruled.items()))
            cause = f"it says what is solid, so the tiles on {names} are only drawn"
            fix = f'to make them solid, put {rules} under [terrain.layers] in game.toml, or "air" to confirm this'
            self.diagnostics.warn(self._tiles.collision_layers[0].place, f"{cause}; {fix}")
        owners = [(layer.place, layer.properties) for layer in self.level.layers]
        owners += [(item.place, item.properties) for _, item, verdict in self._verdicts if not verdict.found]
        tiles = (tile for tile in self.level.tiles.values() if tile.properties)
        owners += [(f'tileset "{tile.tileset}", tile {tile.id}', tile.properties) for tile in tiles]
        for place, properties in owners:
            for name in self._classifier.numbers_like_flags(properties):
                self.diagnostics.warn(place, f'the property "{name}" is a number, so it is no flag; make it a bool')

    def _scan_cells(self, index: int, layer: GridLayer) -> Iterator[None]:
        values = set(layer.cells) - {0}
        for value in sorted(values) if isinstance(layer, TextLayer) else ():
            if chr(value) not in self._classifier.legend:
                row, column = divmod(layer.cells.index(value), layer.columns)
                shown = f'"{chr(value)}"' if chr(value).isprintable() else f"U+{value:04X}"
                known = " ".join(key for key in self._classifier.legend if key != " ")
                key = json.dumps(chr(value), ensure_ascii=not chr(value).isprintable())
                if self._classifier.legend_in_toml:
                    fix = f'in game.toml, right under the heading [legend], as in {key} = "Enemy"'
                else:
                    fix = f'in the Game, as in legend={{{key}: "Enemy"}}'
                cause = f"unknown character {shown}; the legend has {known}, and you can add to it {fix}"
                self.diagnostics.errors.add(ContentError(self.level.file, layer.place_of(column, row), cause))
        ruled = sorted(values) if self._classifier.layer_rule(layer) else ()
        for verdict in (self._collision.verdict(index, value) for value in ruled):
            if verdict.against_rule and verdict.found:
                cause = f"a tile is taken for {verdict.found.name} by {verdict.reason}, and not by the layer's rule"
                self.diagnostics.warn(layer.place, f"{cause}; give that name a rule of its own under [terrain]")
        prefabs = {}
        for value in values:
            if isinstance(classification := self._collision.classify(index, value), Prefab):
                prefabs[value] = classification
            yield
        for position in compress(count(), map(prefabs.__contains__, layer.cells)) if prefabs else ():
            row, column = divmod(position, layer.columns)
            value = layer.cells[position]
            self._cleared[index, column, row] = None
            self._queue_spawn(prefabs[value], cell_as_object(self.level, layer, column, row, value), layer)

    def _queue_spawn(self, prefab: Prefab, item: LevelObject, layer: Layer) -> None:
        """Queue an entity. Its position in the queue, from 1, is its id in a world that counts from 1."""
        if len(self._spawns) >= _MAX_ENTITIES:
            cause = f"it places more than {_MAX_ENTITIES:,} entities, which is the limit"
            raise ContentError(self.level.file, layer.place, cause)
        self._spawns.append((prefab, item, layer))
        if item.id != "":
            self._ids[item.id] = len(self._spawns)
            self._spawned.add(item.id)
        if item.name:
            self._named.setdefault(item.name, len(self._spawns))

    def _build_terrain(self) -> Generator[None, None, Terrain]:
        """Bake the terrain. If a platformer level has nothing solid, warn and, unless strict, guess a solid layer."""
        terrain = yield from self._collision.build()
        if self._classifier.topdown or self.level.format == "text" or _has_floor(terrain):
            return terrain
        if self.level.neighbours and self._could_mark_solids():  # a room of open air, such as the sky
            return terrain
        guess = None if self.diagnostics.strict else next(self._ground_candidates(), None)
        advice = 'name a layer "Platforms", or give tiles the property `collides`'
        taken = f"so {guess.place} is taken to be; to choose, " if guess else "so there is nothing to stand on; "
        self.diagnostics.warn(self._level_place, f"nothing is marked as solid, {taken}{advice}")
        self._collision.set_fallback_solid_layer(guess)
        return (yield from self._collision.build()) if guess else terrain

    def _could_mark_solids(self) -> bool:
        """Whether a layer or an IntGrid value stands for something solid, even if no cell uses it."""
        verdicts = []
        for index, layer in self._collision.layers.items():
            verdicts.append(self._classifier.of_layer(layer))
            verdicts += (
                [self._collision.verdict(index, n) for n in layer.names] if isinstance(layer, ValueLayer) else []
            )
        return any(verdict.found is self._classifier.kinds["solid"] for verdict in verdicts)

    def _ground_candidates(self) -> Iterator[GridLayer]:
        """Unclassified layers that are neither empty nor nearly full: the fullest first, and decoration last."""
        coverage = {
            layer: 1 - layer.cells.count(0) / max(len(layer.cells), 1)
            for index, layer in self._collision.layers.items()
            if self._collision.auto_tile_source(index) is None and not self._classifier.of_layer(layer).found
        }
        ranked = sorted(coverage, key=lambda layer: (self._classifier.is_decoration(layer), -coverage[layer]))
        return (layer for layer in ranked if 0 < coverage[layer] < 0.8)

    def _guess_start(self, hero: tuple[ComponentTemplate, ...]) -> EditorShape:
        """Where a hero starts in a level that doesn't say: clear of the other entities, if there is room."""
        level, topdown = self.level, self._classifier.topdown
        collider = next((each.instance for each in hero if isinstance(each.instance, Collider)), Collider(1, 1))
        size = level.tile_height * 0.9
        start = nearest = find_spawn_point(self.terrain, size, lambda _x, _y: True, topdown=topdown)
        obstacles = obstacles_among(self.entities, self._classifier.prefabs.registry)
        for wary in (True, False) if nearest else ():
            safety = SafetyCheck(self.terrain, obstacles, collider, topdown=topdown, wary=wary)
            if nearest and safety.is_safe(*nearest):
                break
            if safe := find_spawn_point(self.terrain, size, safety.is_safe, topdown=topdown):
                start = safe
                break
        self.has_footing = start is not None
        x, y = start or (level.width / 2, level.height / 2)
        if level.isometric and start:  # there a hero is placed by its middle
            y += collider.height / 2
        elif level.staggered:
            x, y = find_open_cell(level.staggered, partial(self._collision.staggered_kind, changes={}))
        mark = 'draw "@"' if level.format == "text" else 'add an object called "Player"'
        for _, item, _ in self._verdicts:
            if normalize_name(item.name) == "player" and item.class_name:
                why = f'{item.place} is called "{item.name}", but its class "{item.class_name}" decides what it is'
                mark = f'{why}; clear that class, or make it "Player"'
        if not level.neighbours:
            self.diagnostics.warn(
                self._level_place, f"there is no spawn point, so the hero starts at {x:g}, {y:g}; {mark}"
            )
        return EditorShape("point", x, y)

    def _place_entities(self, hero: Prefab | None) -> Iterator[None]:
        """Build the component templates of every queued entity, and of `hero`, resolving references between objects."""
        unplaced = LevelObject(id="", shape=EditorShape("point", 0, 0), place=GUESSED_HERO)
        if hero:
            self._queue_spawn(hero, unplaced, Layer(name=""))
        markers: list[tuple[ComponentTemplate, ...]] = []
        objects = {item.id: item for item in self.level.objects()}

        def entity_of(reference: ObjectRef, place: str) -> int:
            self._referring.append(len(self.entities))
            target = objects.get(reference.id)
            if target is None and reference.level not in ("", self.level.name):
                self.diagnostics.warn(place, f'it refers into the level "{reference.level}", and so is 0 here')
                return 0
            if target is None:
                raise ContentError(self.level.file, place, f"there is no object {reference.id} to refer to")
            if target.id not in self._ids:  # it has no entity, so spawn a marker with only a Position
                markers.append((ComponentTemplate(Position(target.shape.x, target.shape.y)),))
                self._ids[target.id] = len(self._spawns) + len(markers)
            return self._ids[target.id]

        place = self._placer(entity_of, self.diagnostics)
        for spawn in self._spawns:
            self.entities.append(place(*spawn))
            yield
        if hero:
            start = self._guess_start(self.entities[-1])
            self.entities[-1] = place(hero, replace(unplaced, shape=start), Layer(name=""))
        self.entities += markers
        if self.level.staggered and any(Body in prefab.component_data for prefab, _, _ in self._spawns):
            cause = f"bodies don't collide with the tiles of a {self.level.staggered.orientation} map"
            self.diagnostics.warn(self._level_place, f"{cause}; move from cell to cell, as TileMap.cell_path does")

    def _numbered(self, ids: list[int]) -> list[tuple[ComponentTemplate, ...]]:
        """`entities` as they are under these ids: those that refer to others are placed again."""
        if ids == self._last_numbered[0]:
            return self._last_numbered[1]
        entities = list(self.entities)
        if self._referring:
            place = self._placer(
                lambda reference, _: ids[self._ids[reference.id] - 1] if reference.id in self._ids else 0,
                Diagnostics(self.level.file, strict=self.diagnostics.strict),
            )
            for index in dict.fromkeys(self._referring):
                entities[index] = place(*self._spawns[index])
        self._last_numbered = ids, entities
        return entities

    def _placer(
        self, entity_of: Callable[[ObjectRef, str], int], diagnostics: Diagnostics
    ) -> Callable[[Prefab, LevelObject, Layer], tuple[ComponentTemplate, ...]]:
        overrides = PropertyOverrides(self._classifier.prefabs.registry, entity_of, self._assets.roots[0], diagnostics)
        placer = ObjectPlacer(self.level, self._tiles, overrides, diagnostics)

        def place(prefab: Prefab, item: LevelObject, layer: Layer) -> tuple[ComponentTemplate, ...]:
            for attempt in (item,) if diagnostics.strict else (item, replace(item, properties={})):
                with diagnostics.collecting():
                    return placer.place(prefab, attempt, layer)
            return (ComponentTemplate(Position(item.shape.x, item.shape.y)),)

        return place


def _has_floor(terrain: Terrain) -> bool:
    return any(part.role in ("solid", "one_way") for kind in terrain.grid.kinds for part in kind.parts)
