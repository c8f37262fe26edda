"""The Game class: a game's definition, from its plugins, its keywords and its game.toml."""

import copy
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import esper

from stepladder.components.rules import Score
from stepladder.content.assets import Assets
from stepladder.content.codec.decode import from_data
from stepladder.content.files.paths import built_folders, locate
from stepladder.content.model.level import Level
from stepladder.content.prefabs.optional_plugins import check_plugin
from stepladder.content.prefabs.prefab import merged
from stepladder.content.prefabs.prefab_set import PrefabSource
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.generated_levels import LevelFunction, name_functions
from stepladder.runtime.goal import Goal, as_goal
from stepladder.runtime.plugin import App, Plugin, stock_app
from stepladder.runtime.settings import GameSettings, checked_settings, read_settings, with_actions
from stepladder.runtime.world_builder import build_world

T = TypeVar("T")

_KEYWORDS_SOURCE = "Game(...)"


class Game:
    """A game's definition. It holds no gameplay state, and reads its files on first use.

    `assets` is the folder of levels, art, `prefabs.toml` and `game.toml`; a relative path is looked for beside the file
    that creates the Game. `systems` run after the engine's systems of the same phase. `components` are the game's own
    dataclasses that prefabs and levels may name. `prefabs` defines more prefabs in code, each as a list of components.
    `setup` is called with each new world. `carry` lists the classes of the resources, and of the hero's components,
    that persist from level to level, as Score does. `events` lists the dataclasses that `Playthrough.send` takes.
    `goal` guides the solver: a Goal, or a function of the world that says whether it is met. The other keywords are
    those of GameSettings and the plugins' settings, and override `game.toml`.

    `plugins` are built after the stock ones. Each can do all that these keywords do, and more.

    `shared_assets` is another game's assets folder. Files that `assets` lacks come from it, and so do more prefabs.

    `dialogue_functions` are the functions that the game's .yarn files may call, by name.

    For saved games, `saved` lists any further classes that a world may hold. After renaming a class or a field, raise
    `save_version` and give `migrate(saved_object, version)`, which changes an object from that version in place.
    """

    def __init__(
        self,
        title: str,
        *,
        assets: str | os.PathLike[str] | None = None,
        shared_assets: str | os.PathLike[str] | None = None,
        plugins: Iterable[Plugin] = (),
        systems: Iterable[esper.Processor] = (),
        components: Iterable[type] = (),
        prefabs: Mapping[str, PrefabSource] | None = None,
        carry: Iterable[type] = (),
        events: Iterable[type] = (),
        setup: Callable[[World], object] | None = None,
        goal: Goal | Callable[[World], bool] | None = None,
        dialogue_functions: Mapping[str, Callable[..., Any]] | None = None,
        saved: Iterable[type] = (),
        save_version: int = 1,
        migrate: Callable[[dict[str, Any], int], object] | None = None,
        **settings: Any,
    ) -> None:
        self.title = title
        self.plugins: tuple[Plugin, ...] = _as_tuple("plugins", plugins)
        self.systems: tuple[esper.Processor, ...] = _as_tuple("systems", systems)
        self.components: tuple[type, ...] = _as_tuple("components", components)
        self.carry: tuple[type, ...] = (Score, *(kind for kind in _as_tuple("carry", carry) if kind is not Score))
        self.events: tuple[type, ...] = _as_tuple("events", events)
        self.saved: tuple[type, ...] = _as_tuple("saved", saved)
        self.save_version, self.migrate = save_version, migrate
        self.setup = setup
        self.goal = as_goal(goal)
        self.chosen_systems: tuple[esper.Processor, ...] | None = None  # see `with_systems`
        self.source = object()  # its copies share this
        self._prefabs = dict(prefabs or {})
        self._add_keywords(App())  # so that a mistake in one is reported on the line that makes the Game

        if assets is None and shared_assets is not None:
            raise StepladderError("shared_assets adds to a game's own folder; give that too, as assets=...")
        caller = sys._getframe(1).f_globals
        self.module: str = caller.get("__name__", "")
        folders = [
            _find_assets_folder(each, caller.get("__file__")) for each in (assets, shared_assets) if each is not None
        ]
        self.folder, self.shared_folders = next(iter(folders), None), tuple(folders[1:])

        self._dialogue_functions = dialogue_functions or {}
        if not isinstance(self._dialogue_functions, Mapping) or not all(
            map(callable, self._dialogue_functions.values())
        ):
            raise StepladderError('dialogue_functions takes names and functions, as in {"gems": count_gems}')
        settings, self.level_functions = name_functions(settings)
        self.keyword_settings = self._checked(settings)

    @cached_property
    def app(self) -> App:
        """All that the stock plugins, the game's plugins and its keywords have added."""
        folders = (self.folder, *self.shared_folders) if self.folder else ()
        app = stock_app(*folders, dialogue_functions=self._dialogue_functions)
        app.add_plugins(*self.plugins)
        self._add_keywords(app)
        for kind in app.components.roles:
            check_plugin(app.components, kind)
        _ = app.systems  # an impossible order is an error now
        if self.chosen_systems is not None:
            app.systems = self.chosen_systems
        return app

    @cached_property
    def assets(self) -> Assets:
        """The game's files, with the engine's stock art and the plugins' files as a fallback."""
        for folder in self.app.folders:
            if not folder.is_dir():
                fix = 'give it from your own file\'s folder, as in assets=Path(__file__).parent / "assets"'
                raise ContentError(folder, "", f"there is no such assets folder; {fix}")
        return self.app.assets

    @cached_property
    def settings(self) -> GameSettings:
        """The settings from `game.toml`, overridden by the keywords given to `Game`."""
        stated = {name: value for name, value in self.explicit_settings.items() if name not in self.app.settings}
        return with_actions(from_data(GameSettings, stated, file=_KEYWORDS_SOURCE), self.app.actions)

    def plugin_settings(self, kind: type[T]) -> T:
        """A plugin's settings, from `game.toml` and the keywords, by the class that it gave `App.add_settings`."""
        for name, added in self.app.settings.items():
            if added is kind:
                stated = copy.deepcopy(self.explicit_settings.get(name, {}))
                return from_data(kind, stated, file=_KEYWORDS_SOURCE, place=name)
        raise StepladderError(f"no plugin of this game has the settings {kind!r}; add it with Game(plugins=[...])")

    @property
    def levels(self) -> tuple[str, ...]:
        """The game's levels, in order, as `load` takes them."""
        return self.content.levels.keys

    def level(self, level: str | os.PathLike[str] | LevelFunction | None = None, *, seed: int = 0) -> Level:
        """A level as its file describes it. `level` and `seed` are as for `load`.

        Of the result, these are public: `name`, `width`, `height`, `tile_width` and `tile_height` in pixels,
        `properties`, and `objects()`, each with its `id`, `name`, `class_name` and `properties`. A generated level
        has its `number` too.
        """
        return self.content.levels.read(self.content.levels.made(self.level_key(level), seed))

    def load(self, level: str | os.PathLike[str] | LevelFunction | None = None, *, seed: int = 0) -> World:
        """A new world at the start of a level.

        `level` is the name of one of the game's levels, a path, "project.ldtk#Level", or a text level itself.
        A function makes its level with `seed`, as number 1 or, given as "cave#3", as number 3.
        None is the first level or, in a game that has none, an empty arena the size of the resolution.

        The world has the resources Terrain, TileMap, Score, Clips and Assets. A joined room has the terrain of the
        rooms around it, but only a Playthrough adds their entities.
        """
        return build_world(self, self.content.levels.made(self.level_key(level), seed), seed, {})

    def with_settings(self, **changes: Any) -> "Game":
        """A copy of the game with some settings changed."""
        game = self._copy_without("settings", "explicit_settings", "content")
        changes, functions = name_functions(changes)
        game.level_functions = self.level_functions | functions
        game.keyword_settings = merged(self.keyword_settings, self._checked(changes))
        return game

    def reloaded(self) -> "Game":
        """A copy of the game that reads all its files again."""
        return self._copy_without("settings", "explicit_settings", "content", "assets", "_file_settings", "app")

    def files(self) -> tuple[Path, ...]:
        """Every file that the game has read so far."""
        return self.assets.files_read

    def with_fresh_systems(self) -> "Game":
        """A copy whose systems share no state with this one's. :meta private:"""
        game = self._copy_without("app")
        game.systems, game.plugins = copy.deepcopy((self.systems, self.plugins))
        if self.chosen_systems is not None:
            game.chosen_systems = tuple(each if is_stock(each) else copy.deepcopy(each) for each in self.chosen_systems)
        return game

    def with_systems(self, systems: Iterable[esper.Processor]) -> "Game":
        """A copy that runs exactly these systems, as a test may, and shares what has been loaded. :meta private:"""
        game = self._copy_with_own_app()
        game.chosen_systems = game.app.systems = tuple(systems)
        return game

    def with_saved(self, kinds: Iterable[type]) -> "Game":
        """A copy whose saved games may hold these classes too. :meta private:"""
        game = self._copy_with_own_app()
        game.saved = (*self.saved, *kinds)
        game.app.saved = [*self.app.saved, *game.saved]
        return game

    def level_key(self, level: str | os.PathLike[str] | LevelFunction | None) -> str:
        """The canonical key (see `level_list.py`) of what a user passed as a level. :meta private:"""
        if level is None:
            return self.levels[0] if self.levels else ""
        if callable(level):
            for name in (name for name, function in self.level_functions.items() if function == level):
                return name
            raise StepladderError(f"{level!r} is not one of the game's levels; list it, as in Game(levels=[cave])")
        if not isinstance(level, str | os.PathLike):
            raise StepladderError(f"a level is given by its name, its path or its text, not by {level!r}")
        return self.content.levels.canonical(os.fspath(level))

    @cached_property
    def explicit_settings(self) -> dict[str, Any]:
        """The settings that the game states, in `game.toml` or by keyword. :meta private:"""
        return merged(self._file_settings, self.keyword_settings)

    @cached_property
    def content(self) -> ContentCache:
        """The levels and prefabs, as they have been loaded. :meta private:"""
        file = self.assets.find("game.toml") if {"legend", "terrain", "hero"} & self._file_settings.keys() else None
        in_toml = "legend" in self._file_settings or (
            bool(self._file_settings) and "legend" not in self.keyword_settings
        )
        source = str(file or _KEYWORDS_SOURCE)
        return ContentCache(
            self.app, self.settings, source, self._prefabs, self.level_functions, legend_in_toml=in_toml
        )

    @cached_property
    def _file_settings(self) -> dict[str, Any]:
        file = self.assets.find("game.toml")
        return read_settings(file, self.app.settings) if file else {}

    def _add_keywords(self, app: App) -> None:
        app.add_classes_in(self._prefabs.values())
        app.add_component(*self.components)
        app.add_event(*self.events)
        app.add_saved(*self.saved, *self.carry)
        for system in self.systems:
            app.add_system(system)
        if self.setup is not None:
            app.add_setup(self.setup)

    def _checked(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        return checked_settings(settings, _KEYWORDS_SOURCE, self.app.settings if self.plugins else {})

    def _copy_with_own_app(self) -> "Game":
        _ = self.content  # so that the two share it
        game = copy.copy(self)
        game.app = copy.copy(self.app)
        return game

    def _copy_without(self, *cached: str) -> "Game":
        """Return a shallow copy with the named cached properties cleared."""
        game = copy.copy(self)
        for name in cached:
            vars(game).pop(name, None)
        return game


def _as_tuple(keyword: str, items: Any) -> tuple[Any, ...]:
    if isinstance(items, type) or not isinstance(items, Iterable):
        shown = items.__name__ if isinstance(items, type) else f"{type(items).__name__}()"
        raise StepladderError(f"{keyword} takes a list; write {keyword}=[{shown}]")
    return tuple(items)


def _find_assets_folder(name: str | os.PathLike[str], caller: str | None) -> Path:
    """Find the assets folder: beside the caller's file, in a standalone build, or in the working folder."""
    candidates = [locate(name, Path(caller).parent)] if caller else []
    candidates += [locate(name, folder) for folder in built_folders()]
    candidates.append(locate(name))
    return next((candidate for candidate in candidates if candidate.is_dir()), candidates[0]).absolute()
