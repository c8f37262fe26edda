"""The Game class: a game's assets, settings, systems and components, and loading a level into a new world."""

import copy
import inspect
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import esper

from stepladder.components.rules import Score
from stepladder.components.terrain import Terrain
from stepladder.content.assets import Assets
from stepladder.content.codec.decode import from_data
from stepladder.content.files.paths import built_folders, locate
from stepladder.content.model.level import Level
from stepladder.content.prefabs.loader import STOCK, PrefabSource, check_component_classes
from stepladder.content.prefabs.prefab import Prefabs, merged
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.requirements import check_is_class
from stepladder.core.schedule import check_is_system
from stepladder.core.state.rebuild import copy_state
from stepladder.core.translation import in_source_language
from stepladder.core.world import World
from stepladder.features.dialogue.game_script import GameDialogue, checked_functions
from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.goal import Goal, as_goal
from stepladder.runtime.replay.sent_events import event_classes
from stepladder.runtime.settings import GameSettings, checked_settings, read_settings
from stepladder.systems.defaults import default_systems

_KEYWORDS_SOURCE = "Game(...)"


class Game:
    """A game's definition. It holds no gameplay state, and reads its files on first use.

    `assets` is the folder of levels, art, `prefabs.toml` and `game.toml`; a relative path is looked for beside the file
    that creates the Game. `systems` run after the engine's systems of the same phase. `components` are the game's own
    dataclasses that prefabs and levels may name. `prefabs` defines more prefabs in code, each as a list of components.
    `setup` is called with each new world. `carry` lists the classes of the resources, and of the hero's components,
    that persist from level to level, as Score does. `events` lists the dataclasses that `Playthrough.send` takes.
    `goal` guides the solver: a Goal, or a function of the world that says whether it is met. The other keywords are
    those of GameSettings, and override `game.toml`.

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
        self.systems: tuple[esper.Processor, ...] = _as_tuple("systems", systems)
        self.components: tuple[type, ...] = _as_tuple("components", components)
        carried = _as_tuple("carry", carry)
        self.saved: tuple[type, ...] = _as_tuple("saved", saved)
        self.save_version, self.migrate = save_version, migrate
        for kind in (*carried, *self.saved):
            check_is_class(kind)
        self.carry: tuple[type, ...] = tuple(dict.fromkeys((Score, *carried)))
        self.events: tuple[type, ...] = _as_tuple("events", events)
        self.event_classes = event_classes(self.events)
        self.setup = setup
        self.goal = as_goal(goal)
        for system in self.systems:
            check_is_system(system)
        _check_setup(setup)
        check_component_classes(self.components)
        if assets is None and shared_assets is not None:
            raise StepladderError("shared_assets adds to a game's own folder; give that too, as assets=...")
        caller = sys._getframe(1).f_globals.get("__file__")
        self.folder = None if assets is None else _find_assets_folder(assets, caller)
        self.shared_folders = () if shared_assets is None else (_find_assets_folder(shared_assets, caller),)
        self.module: str = sys._getframe(1).f_globals.get("__name__", "")
        self._prefabs = dict(prefabs or {})
        self._dialogue_functions = checked_functions(dialogue_functions or {})
        self._keyword_settings = checked_settings(settings, _KEYWORDS_SOURCE)

    @cached_property
    def assets(self) -> Assets:
        """The game's files, with the engine's stock art as a fallback."""
        if self.folder is None:
            return Assets(STOCK / "assets")
        for folder in (self.folder, *self.shared_folders):
            if not folder.is_dir():
                fix = 'give it from your own file\'s folder, as in assets=Path(__file__).parent / "assets"'
                raise ContentError(folder, "", f"there is no such assets folder; {fix}")
        return Assets(self.folder, *self.shared_folders, STOCK / "assets")

    @cached_property
    def settings(self) -> GameSettings:
        """The settings from `game.toml`, overridden by the keywords given to `Game`."""
        settings: GameSettings = from_data(GameSettings, self.explicit_settings, file=_KEYWORDS_SOURCE)
        return self._dialogue.with_interact(settings) if self._dialogue else settings

    @property
    def levels(self) -> tuple[str, ...]:
        """The game's levels, in order, as `load` takes them."""
        return self.content.levels.keys

    def level(self, level: str | os.PathLike[str] | None = None) -> Level:
        """A level as its file describes it. `level` is as for `load`.

        Of the result, these are public: `name`, `width`, `height`, `tile_width` and `tile_height` in pixels,
        `properties`, and `objects()`, each with its `id`, `name`, `class_name` and `properties`.
        """
        return self.content.levels.read(self.level_key(level))

    def load(self, level: str | os.PathLike[str] | None = None, *, seed: int = 0) -> World:
        """A new world at the start of a level.

        `level` is the name of one of the game's levels, a path, "project.ldtk#Level", or a text level itself.
        None is the first level or, in a game that has none, an empty arena the size of the resolution.
        """
        return self.build_world(self.level_key(level), seed, {})

    def with_settings(self, **changes: Any) -> "Game":
        """A copy of the game with some settings changed."""
        game = self._copy_without_caches("settings", "explicit_settings", "content")
        game._keyword_settings = merged(self._keyword_settings, checked_settings(changes, _KEYWORDS_SOURCE))
        return game

    def reloaded(self) -> "Game":
        """A copy of the game that reads all its files again."""
        return self._copy_without_caches(
            "settings", "explicit_settings", "content", "assets", "_file_settings", "_dialogue"
        )

    def files(self) -> tuple[Path, ...]:
        """Every file that the game has read so far."""
        return self.assets.files_read

    @cached_property
    def _file_settings(self) -> dict[str, Any]:
        file = self.assets.find("game.toml")
        return read_settings(file) if file else {}

    @cached_property
    def explicit_settings(self) -> dict[str, Any]:
        """The settings that the game sets explicitly, in `game.toml` or by keyword."""
        return merged(self._file_settings, self._keyword_settings)

    @cached_property
    def content(self) -> ContentCache:
        file = self.assets.find("game.toml") if {"legend", "terrain", "hero"} & self._file_settings.keys() else None
        in_toml = "legend" in self._file_settings or (
            bool(self._file_settings) and "legend" not in self._keyword_settings
        )
        source = str(file or _KEYWORDS_SOURCE)
        return ContentCache(self.assets, self.settings, source, self._prefabs, self.components, legend_in_toml=in_toml)

    @cached_property
    def _dialogue(self) -> GameDialogue:
        return GameDialogue(self.assets, self._dialogue_functions)

    def _copy_without_caches(self, *cached: str) -> "Game":
        """Return a shallow copy with the named cached properties cleared."""
        game = copy.copy(self)
        for name in cached:
            vars(game).pop(name, None)
        return game

    def level_key(self, level: str | os.PathLike[str] | None) -> str:
        """Return the canonical level key (see `level_list.py`) for what a user passed as a level."""
        if level is None:
            return self.levels[0] if self.levels else ""
        if not isinstance(level, str | os.PathLike):
            raise StepladderError(f"a level is given by its name, its path or its text, not by {level!r}")
        return self.content.levels.canonical(os.fspath(level))

    @in_source_language()
    def build_world(self, key: str, seed: int, carried: Mapping[type, object]) -> World:
        """Build a level's world. `carried` holds the resources brought from the previous level."""
        template = self.content.level_template(key)
        dialogue = self._dialogue.systems()
        world = World(*default_systems(), *dialogue, *self.systems, seed=seed, rate=self.settings.rate)
        world.clock.variable = self.settings.variable_timestep
        world.tick.actions.known = frozenset(self.settings.actions)
        template.fill(world)
        for wall in self.content.boundary_walls(key):
            world.spawn(*wall)
        world.resource(Terrain).grid = self.content.joined_grid(key)
        heroes = [each.component_data for each in world.resource(Prefabs).by_name.values() if each.is_hero]
        resource_classes = tuple(kind for kind in self.carry if not any(kind in hero for hero in heroes))
        carried_copies = copy_state(list(carried.values()))
        for resource in (*_default_instances(resource_classes), *carried_copies):
            world.set_resource(resource)
        for system in dialogue:
            system._add_resources(world)
        if self.setup:
            self.setup(world)
        for resource in carried_copies:  # set again, in case `setup` replaced one of them
            world.set_resource(resource)
        self._dialogue.check_world(world)
        return world


def _as_tuple(keyword: str, items: Any) -> tuple[Any, ...]:
    if isinstance(items, type) or not isinstance(items, Iterable):
        shown = items.__name__ if isinstance(items, type) else f"{type(items).__name__}()"
        raise StepladderError(f"{keyword} takes a list; write {keyword}=[{shown}]")
    return tuple(items)


def _check_setup(setup: object) -> None:
    if setup is not None and not callable(setup):
        raise StepladderError(f"setup is {setup!r}; give the function itself, with no brackets, as in setup=fill")
    if inspect.isfunction(setup):
        try:
            inspect.signature(setup, follow_wrapped=False).bind(None)
        except TypeError:
            name = setup.__name__ if setup.__name__.isidentifier() else "setup"
            raise StepladderError(f"setup must take one argument, the world:\ndef {name}(world): ...") from None


def _find_assets_folder(name: str | os.PathLike[str], caller: str | None) -> Path:
    """Find the assets folder: beside the caller's file, in a standalone build, or in the working folder."""
    candidates = [locate(name, Path(caller).parent)] if caller else []
    candidates += [locate(name, folder) for folder in built_folders()]
    candidates.append(locate(name))
    return next((candidate for candidate in candidates if candidate.is_dir()), candidates[0]).absolute()


def _default_instances(kinds: Iterable[type]) -> Iterable[object]:
    """Yield a default instance of each class that can be constructed without arguments."""
    for kind in kinds:
        try:
            yield kind()
        except TypeError:
            continue
