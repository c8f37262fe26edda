"""Loads a game's prefabs, terrain rules and level templates on first use, and caches them."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from stepladder.components.terrain import Grid, TileKind
from stepladder.content.building.classifier import Classifier
from stepladder.content.building.diagnostics import Diagnostics
from stepladder.content.building.isometric import standing
from stepladder.content.building.level_template import LevelTemplate
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.paths import locate
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.loader import PrefabLibrary
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.content.prefabs.prefab_set import PrefabSource
from stepladder.core.errors import ContentError
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.generated_levels import LevelFunction
from stepladder.runtime.level_bounds import boundary_walls
from stepladder.runtime.level_cache import LevelCache
from stepladder.runtime.level_list import LevelList
from stepladder.runtime.level_settings import own_settings
from stepladder.runtime.plugin import App
from stepladder.runtime.rooms.layout import (
    MARGIN_TILES,
    Area,
    area_of,
    has_neighbours,
    outer_walls,
    rooms_within,
    wall_over,
)
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.settings import GameSettings, LevelSettings

_GAME_WIDE = LevelSettings()


class ContentCache:
    """The loaded content of one Game. Levels are looked up by key (see `level_list.py`)."""

    def __init__(
        self,
        app: App,
        settings: GameSettings,
        settings_file: str,
        prefabs: Mapping[str, PrefabSource],
        functions: Mapping[str, LevelFunction],
        *,
        legend_in_toml: bool,
    ) -> None:
        self.levels = LevelList(app.assets, settings, functions)
        self.errors = ErrorList()  # errors in the prefabs and terrain rules, which all levels share
        self.data_files: dict[tuple[str, ...], list[tuple[str, Path]]] = {}  # that a replay of these levels hashes
        self.placed_ahead: dict[tuple[str, int, Origin], World] = {}  # by level, seed and origin; each is used once
        self._app = app
        self._assets = app.assets
        self._settings = settings
        self._settings_file = settings_file
        self._legend_in_toml = legend_in_toml
        self._prefabs_in_code = prefabs
        self._classifiers: dict[tuple[int, LevelSettings, bool], Classifier] = {}
        self._own_settings = LevelCache[LevelSettings]()
        self._near = LevelCache[dict[str, Area]]()
        self._walls = LevelCache[list[Area]]()
        self._joined = LevelCache[Grid]()
        self._templates = LevelCache[LevelTemplate]()

    def level_template(self, key: str) -> LevelTemplate:
        """Return a level's template, or raise one error that lists everything wrong with it."""
        template = self.unchecked_template(key)
        self.errors.raise_if_any()
        template.diagnostics.errors.raise_if_any()
        return template

    def unchecked_template(self, key: str) -> LevelTemplate:
        """Return a level's template even if it has errors, which are in its `diagnostics`."""
        if key not in self._templates or key not in self._own_settings:
            deque(self._prepare_template(key), maxlen=0)
        return self._templates[key]

    def load_in_steps(self, key: str) -> Iterator[None]:
        """Load what building a level's world needs, pausing after each short piece of work."""
        yield from self._prepare_template(key)
        for neighbour in self.levels.read(key).neighbours:
            self.levels.read(self.levels.sibling(key, neighbour.name))
            yield
        for room in self.rooms_near(key):
            yield from self._prepare_template(room)
        self.joined_grid(key)
        yield
        deque(self.boundary_walls(key), maxlen=0)

    def _prepare_template(self, key: str) -> Iterator[None]:
        if key in self._templates and key in self._own_settings:
            return
        level = self.levels.read(key)
        yield
        diagnostics = Diagnostics(level.file, strict=self._settings.strict)
        prefabs = self.classifier(level.tile_height).prefabs
        own = own_settings(self.levels, key, self._settings, prefabs, diagnostics)
        own = replace(own, mode="topdown") if level.projection else own
        classifier = self.classifier(level.tile_height, own, isometric=level.isometric is not None)
        for kind in (kind for kind in level.tile_art if kind not in classifier.kinds):
            cause = unknown_name("kind", kind, classifier.kinds)
            if isinstance(meant := classifier.legend.get(kind), TileKind):
                cause = f'art is for a kind of terrain, not a character; write "{meant.name}" in place of "{kind}"'
            diagnostics.errors.add(ContentError(level.file, "tile_art", cause))
        template = LevelTemplate(level, classifier, self._assets, diagnostics)
        yield from template.prepare(classifier.prefabs.by_name.get(own.hero or self._settings.hero))
        if key not in self._templates or key not in self._own_settings:  # it may have been needed in the meantime
            self._own_settings[key], self._templates[key] = own, template

    def mode_and_hero(self, key: str) -> tuple[str, str]:
        """Return a level's mode and the name of its hero's prefab: its own, or else the game's."""
        self.unchecked_template(key)
        own = self._own_settings[key]
        return own.mode or self._settings.mode, own.hero or self._settings.hero

    def classifier(self, tile_size: int, own: LevelSettings = _GAME_WIDE, *, isometric: bool = False) -> Classifier:
        """Return the Classifier for a tile size and a level's own settings. The built-in prefabs depend on both."""
        if (tile_size, own, isometric) not in self._classifiers:
            settings, file = replace(self._settings, mode=own.mode or self._settings.mode), self._settings_file
            prefabs = self.prefab_library.sized(settings.mode, tile_size)
            prefabs = standing(prefabs) if isometric else prefabs
            if own.hero:  # it also takes the place of the usual hero, wherever the level puts that
                stand_ins = [replace(prefabs.get(own.hero), name=name) for name in ("Player", settings.hero) if name]
                prefabs = Prefabs([*prefabs.by_name.values(), *stand_ins], prefabs.registry, tile_size)
            if settings.hero and settings.hero not in prefabs.by_name:
                self.errors.add(ContentError(file, "hero", unknown_name("prefab", settings.hero, prefabs.by_name)))
            legend = {"@": settings.hero} if settings.hero in prefabs.by_name else {}
            self._classifiers[tile_size, own, isometric] = Classifier(
                settings.terrain,
                {**legend, **settings.legend},
                prefabs,
                topdown=settings.mode == "topdown",
                file=file,
                errors=self.errors,
                legend_in_toml=self._legend_in_toml,
            )
        return self._classifiers[tile_size, own, isometric]

    def rooms_near(self, key: str) -> dict[str, Area]:
        """Return where a level lies, and then the rooms that a hero in it could touch, by their keys."""
        if key not in self._near:
            level = self.levels.read(key)
            self._near[key] = rooms_within(self.levels, key, [area_of(level).grown(MARGIN_TILES * level.tile_height)])
        return self._near[key]

    def joined_grid(self, key: str) -> Grid:
        """Return a level's terrain with that of the rooms near it, all as their files have it."""
        if key not in self._joined:
            _, *others = self.rooms_near(key).items()
            around = [(at.left, at.bottom, self.unchecked_template(room).terrain.grid) for room, at in others]
            grid = self.unchecked_template(key).terrain.grid
            self._joined[key] = grid.joined(around) if around else grid
        return self._joined[key]

    def boundary_walls(self, key: str) -> Iterator[Sequence[object]]:
        """Yield the components of each invisible wall around a level, if the `fenced` setting is on."""
        if not self._settings.fenced:
            return
        template, topdown = self.unchecked_template(key), self.mode_and_hero(key)[0] == "topdown"
        if has_neighbours(template.level):
            if key not in self._walls:
                rooms, thickness = self.rooms_near(key), template.level.tile_height
                self._walls[key] = outer_walls(self.levels, rooms, thickness, topdown=topdown)
            yield from map(wall_over, self._walls[key])
        else:
            closed = topdown or not key
            yield from boundary_walls(template.level, top=closed, bottom=closed or not template.has_footing)

    @cached_property
    def prefab_library(self) -> PrefabLibrary:
        app = self._app
        for added in app.prefabs:
            if isinstance(added.source, Path) and not is_stock(added.plugin):
                self._assets.path(added.source)  # so that it is watched, hashed and built with the game's files
        return PrefabLibrary(app.prefabs, self._prefab_files(), self._prefabs_in_code, app.components, self.errors)

    def _prefab_files(self) -> Iterator[Path]:
        for root in reversed(self._app.folders):
            inside = [file for file in locate("prefabs", root).rglob("*") if file.suffix.lower() == ".toml"]
            for name in (f"{root}/prefabs.toml", *sorted(file.as_posix() for file in inside if file.name[0] != ".")):
                if file := self._assets.find(name):
                    yield file
