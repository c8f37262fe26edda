"""Plugin, a feature in one piece, and App, to which it adds its parts."""

import dataclasses
import inspect
import os
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, final

import esper

from stepladder.content.files.stock import STOCK
from stepladder.content.prefabs.optional_plugins import check_plugin
from stepladder.content.prefabs.prefab_set import PrefabSet, PrefabSource
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.registry import ROLES, ComponentRegistry, HurtTest, is_stock
from stepladder.core.requirements import check_is_class
from stepladder.core.schedule import check_is_system
from stepladder.core.world import World
from stepladder.runtime.plugin_arguments import check_is_dataclass, check_setup, listed_names, system_classes
from stepladder.runtime.search_guide import SearchGuide
from stepladder.runtime.system_order import Slot, in_order

if TYPE_CHECKING:
    from stepladder.content.assets import Assets
    from stepladder.runtime.game import Game
    from stepladder.runtime.translation.message import Message
    from stepladder.scenes.canvas import WorldCanvas
    from stepladder.scenes.overlay import Overlay

Systems: TypeAlias = type[esper.Processor] | Iterable[type[esper.Processor]]
WorldHook: TypeAlias = Callable[[World], object]
GizmoLine: TypeAlias = tuple[float, float, float, float, Sequence[int]]
ContentMigration: TypeAlias = Callable[[str | None, Sequence[object]], object]
ComponentCheck: TypeAlias = "Callable[[Game, Mapping[type, Mapping[str, Any]]], object]"

_Plugin = TypeVar("_Plugin", bound="Plugin")
_apps: weakref.WeakKeyDictionary[World, "App"] = weakref.WeakKeyDictionary()


class Plugin:
    """A feature: subclass it and write `build`. Give it to a game as in `Game("Mill", plugins=[Saws()])`."""

    def build(self, app: "App") -> None:
        """Add the feature's parts to `app`. It is called again whenever the game reads its files again."""
        raise NotImplementedError


@final
class App:
    """What a game is made of. The stock plugins add their parts to it, then the game's plugins, then its keywords.

    `folders` are the game's own assets folders.
    """

    def __init__(self, *folders: Path) -> None:
        self.folders = folders
        self.plugins: list[Plugin] = []
        self.components = ComponentRegistry()
        self.own_components: list[type] = []  # those given to `add_component` that are not the engine's
        self.component_checks: dict[type, list[ComponentCheck]] = {}
        self.prefabs: list[PrefabSet] = []
        self.events: dict[str, type] = {}
        self.saved: list[type] = []
        self.carried: list[type] = []
        self.default_resources: list[type] = []  # those of `carried` that a world starts with
        self.settings: dict[str, type] = {}
        self.actions: dict[str, tuple[str, ...]] = {}
        self.setups: list[WorldHook] = []
        self.late_setups: list[WorldHook] = []
        self.return_hooks: list[WorldHook] = []
        self.undo_hooks: list[WorldHook] = []
        self.reload_hooks: list[Callable[[World, World], object]] = []
        self.content_migrations: dict[str, tuple[Callable[[], str], ContentMigration]] = {}
        self.level_migrations: list[Callable[[World, World], object]] = []
        self.watched: list[Callable[[], Iterable[Path]]] = []
        self.drawings: list[tuple[float, Callable[[World, WorldCanvas], object]]] = []
        self.hiders: list[Callable[[World], Collection[int]]] = []
        self.gizmos: list[Callable[[World], Iterable[GizmoLine]]] = []
        self.overlays: dict[str, Callable[[], Overlay]] = {}
        self.checks: list[Callable[[Game], Iterable[object] | None]] = []
        self.messages: list[Callable[[Game], Iterable[Message]]] = []
        self.search_guides: list[Callable[[], SearchGuide]] = []
        self._slots: list[Slot] = []
        self._building: list[Plugin] = []
        self._added_by: dict[type, str] = {}

    @cached_property
    def assets(self) -> "Assets":
        """The game's files, then the stock art, then the plugins' files."""
        from stepladder.content.assets import Assets

        return Assets(*self.folders, STOCK / "assets")

    def add_plugins(self, *plugins: Plugin) -> None:
        """Build other plugins, as parts of this one. Adding a plugin twice is an error: see `find_plugin`."""
        for plugin in plugins:
            _check_is_plugin(plugin)
            adder = type(self._building[-1]).__name__ if self._building else "Game(plugins=...)"
            if first := self._added_by.get(type(plugin)):
                sides = f"by {first} and by {adder}"
                raise StepladderError(f"the plugin {type(plugin).__name__} is added twice, {sides}; leave one out")
            self._added_by[type(plugin)] = adder
            self.plugins.append(plugin)
            self._building.append(plugin)
            try:
                plugin.build(self)
            finally:
                self._building.pop()
            for added in self.prefabs:
                if added.plugin is plugin:
                    added.components.update(self.components.by_name)

    def find_plugin(self, kind: type[_Plugin]) -> _Plugin | None:
        """The plugin of a class, if it has been added."""
        return next((plugin for plugin in self.plugins if isinstance(plugin, kind)), None)

    def add_component(
        self,
        *kinds: type,
        roles: Iterable[str] = (),
        lengths: Iterable[str] = (),
        texts: Iterable[str] = (),
        check: "ComponentCheck | None" = None,
        hurts: "HurtTest | None" = None,
    ) -> None:
        """Let prefabs, levels and saved games name these dataclasses. `roles` tell the tools what they are.

        `lengths` are the fields, in pixels, that `add_prefabs` scales, and `texts` are those to translate. The command
        `check` calls `check(game, components)` with the fields, by class, of each prefab and entity that has one.
        For a "harmful" one that doesn't always hurt, `hurts(world, entity, hero)` says whether it does now.

        docs/plugins.md explains the roles "harmful", "health", "collectible", "checkpoint", "exit" and "blocking". The
        others are:

        - "grid_mover": it takes a hero one whole cell for each press, as GridMover does.
        - "projectile": it is placed by its centre, and its Collider fits its picture.
        - "fitted": its Collider fits its picture, unless the prefab or the editor gives a size.
        - "tumbling": it turns about its Position, so its Sprite is centred there, and doesn't stand on its Collider.
        - "visual": it is only seen or heard, so a level's property goes to another component first.
        - "linked": it may rest on or be tied to others with this role, so the next room simulates all of them or none.
          The entities that its method `__ties__` returns, if it has one, go with them.
        - "portable": it holds no place or entity of its own room, so the next room may simulate it. All stock
          components are portable.
        - "local": it must stay behind in its room.

        A component's method `__respawn__` is called when its hero comes back, and `__shift__(x, y)` when it goes into
        another room.

        A room borrows the Solids, Ladders and unmoving Hazards within four tiles of its edges, and wherever its crates
        and lifts can get to. A game's own component with neither "portable" nor "local" stays behind if it has a
        collection or a float (a crate keeps those with floats) or, if its object refers to another in the editor, any
        number. While its `__local__` is true, it is not lent.

        When a distant room is next needed, its lifts make up the time that they missed. A component that steers one
        joins in with two methods: `__reach__(x, y)` lists points round its path from there, and `__catch_up__(world,
        entity, seconds)` moves the entity, which is alone in that world.
        """
        roles, lengths, texts = (
            listed_names("roles", roles),
            listed_names("lengths", lengths),
            listed_names("texts", texts),
        )
        for role in roles:
            if role not in ROLES and (hint := did_you_mean(role, ROLES)):
                raise StepladderError(f'unknown role "{role}"{hint}')
        if hurts and "harmful" not in roles:
            raise StepladderError('hurts is asked only of a harmful component; add roles={"harmful"}')
        for kind in kinds:
            check_is_dataclass(kind, "component")
            self.components.add(kind, roles)
            if not is_stock(kind) and kind not in self.own_components:
                self.own_components.append(kind)
            if hurts:
                self.components.hurt_tests[kind] = hurts
            for table, names in ((self.components.lengths, lengths), (self.components.texts, texts)):
                for name in names:
                    if name not in (fields := [field.name for field in dataclasses.fields(kind)]):
                        raise StepladderError(f'{kind.__name__} has no field "{name}"{did_you_mean(name, fields)}')
                    table[kind] = (*table.get(kind, ()), name)
            if check:
                self.component_checks.setdefault(kind, []).append(check)

    def add_system(self, system: esper.Processor, *, before: Systems = (), after: Systems = ()) -> None:
        """Add a system at the end of its phase or, whatever its phase, just `after` or `before` those of a class."""
        check_is_system(system)
        self._slots.append(Slot(system, system, system_classes("before", before), system_classes("after", after)))

    def remove_system(self, kind: type[esper.Processor]) -> None:
        """Leave out the systems of a class. Those that run before or after them keep their places."""
        for slot in self._slots_of(kind):
            slot.system = None

    def replace_system(self, kind: type[esper.Processor], system: esper.Processor) -> None:
        """Run `system` in place of the one of a class. If several phases have one, its own `phase` says which."""
        check_is_system(system)
        slots = self._slots_of(kind)
        phases = [getattr(slot.system, "phase", None) for slot in slots]
        if len(slots) > 1 and getattr(system, "phase", None) not in phases:
            fix = f"set the phase of {type(system).__name__} to one of {', '.join(map(str, phases))}"
            raise StepladderError(f"the game has {len(slots)} of {kind.__name__}; to say which is replaced, {fix}")
        slots[phases.index(getattr(system, "phase", None)) if len(slots) > 1 else 0].system = system

    def add_prefabs(
        self,
        prefabs: Mapping[str, PrefabSource] | str | os.PathLike[str],
        *,
        tile_size: float | None = None,
        base: bool = False,
        mode: str | None = None,
    ) -> None:
        """Add prefabs, as `Game(prefabs=...)` takes them or from a TOML file beside the plugin's own.

        With `tile_size`, their lengths are for tiles of that size, and scale with a level's. With `mode`, they are for
        levels in that mode alone. A game's own prefab of the same name replaces one, unless it is a `base`: then the
        game's is laid over it, and a map may mean it by an object's or a layer's name too.
        """
        if isinstance(prefabs, Mapping):
            self.add_classes_in(prefabs.values())
        source = dict(prefabs) if isinstance(prefabs, Mapping) else self._beside_plugin(prefabs)
        self.prefabs.append(PrefabSet(source, self._building[-1], {}, tile_size, base, mode))

    def add_assets(self, folder: str | os.PathLike[str]) -> None:
        """Add a folder of art, sounds, particles and data, beside the plugin's own file. The game's files win."""
        path = self._beside_plugin(folder)
        if not path.is_dir():
            raise StepladderError(f"{type(self._building[-1]).__name__}: {path}: there is no such assets folder")
        self.assets.roots += (path,)

    def add_settings(self, name: str, kind: type) -> None:
        """Add a dataclass of settings, which a game sets under `[name]` in game.toml or with the keyword `name`.

        Every world has a copy as a resource, and `game.plugin_settings(kind)` gives them too.

        Online players must agree on them, unless a field that no system reads has `metadata={"display_only": True}`.
        """
        from stepladder.runtime.settings import GameSettings

        check_is_dataclass(kind, "setting")
        if other := GameSettings if name in GameSettings.__dataclass_fields__ else self.settings.get(name):
            raise StepladderError(f'{kind.__name__} and {other.__name__} both have the setting "{name}"; rename one')
        self.settings[name] = kind
        self.add_saved(kind)

    def add_action(self, name: str, *inputs: str) -> None:
        """Add an action. Unless the game binds it, it gets those of these inputs that the game leaves free."""
        self.actions[name] = inputs

    def add_event(self, *kinds: type) -> None:
        """Let `Playthrough.send` take these dataclasses. An event that only systems emit needs no adding."""
        for kind in kinds:
            check_is_dataclass(kind, "event")
            if (other := self.events.get(kind.__name__, kind)) is not kind and not is_stock(other):
                raise StepladderError(f"events has two classes called {kind.__name__}; rename one")
            self.events[kind.__name__] = kind

    def add_saved(self, *kinds: type) -> None:
        """Let a saved game hold these classes too, such as those of resources."""
        for kind in kinds:
            check_is_class(kind)
        self.saved += kinds

    def carry(self, *kinds: type, create: bool = True) -> None:
        """Keep these resources, and these components of the heroes, from level to level, as `Game(carry=...)` does.

        The first level starts with each resource that can be made with no arguments, unless `create` is False.
        """
        self.add_saved(*kinds)
        self.carried += kinds
        self.default_resources += kinds if create else ()

    def add_content_migration(self, name: str, describe: Callable[[], str], migrate: ContentMigration) -> None:
        """Keep saved games right when content that the state points into, such as a script, is patched.

        A saved game holds the text that `describe()` gives, under `name`. If that has changed by the time it is
        loaded, `migrate(text, values)` is given the saved text, or None, and every object in the saved components and
        resources, to change in place. Each world's resources are among them as a dict by class, too. It raises
        StepladderError to refuse the save. What it gives to `warnings.warn` is shown to the player.
        """
        self.content_migrations[name] = (describe, migrate)

    def add_level_migration(self, migrate: Callable[[World, World], object]) -> None:
        """Keep what a player has done in a level that has been edited since their game was saved.

        Such a level is built anew, and `migrate(old, new)` is given the saved world and that one, to change. Raising
        the game's `save_version` has every level migrated. Entities have other numbers in `new`, but for the heroes.
        """
        self.level_migrations.append(migrate)

    def add_setup(self, setup: WorldHook, *, late: bool = False) -> None:
        """Call a function with each new world: before the game's own `setup` or, if `late`, after it."""
        check_setup(setup)
        (self.late_setups if late else self.setups).append(setup)

    def on_return(self, hook: WorldHook) -> None:
        """Call a function with the world of a remembered level when it is taken up again."""
        self.return_hooks.append(hook)

    def on_undo(self, hook: WorldHook) -> None:
        """Call a function with the world after a move is undone."""
        self.undo_hooks.append(hook)

    def on_reload(self, hook: Callable[[World, World], object]) -> None:
        """Call a function with the old world and the new one after a hot reload."""
        self.reload_hooks.append(hook)

    def watch(self, files: Callable[[], Iterable[Path]]) -> None:
        """Hot reload when a function lists a new file. Those that were read through `assets` are watched already."""
        self.watched.append(files)

    def add_drawing(self, draw: "Callable[[World, WorldCanvas], object]", *, z: float = 0.0) -> None:
        """Call `draw(world, canvas)` for each view of each frame. It draws among the sprites, at `z`."""
        self.drawings.append((z, draw))

    def hide_entities(self, find: Callable[[World], Collection[int]]) -> None:
        """Neither draw nor pick the entities that `find(world)` returns. It must go by the world alone."""
        self.hiders.append(find)

    def add_gizmos(self, lines: Callable[[World], Iterable[GizmoLine]]) -> None:
        """Have the debugger draw the lines that a function yields, each as `(x1, y1, x2, y2, color)`."""
        self.gizmos.append(lines)

    def add_overlay(self, name: str, make: "Callable[[], Overlay]") -> None:
        """Show an Overlay over every PlayScene, unless the scene has its own as the attribute `name`."""
        self.overlays[name] = make

    def add_check(self, check: "Callable[[Game], Iterable[object] | None]") -> None:
        """Have the command `check` call a function with the game. It yields warnings, and raises StepladderError."""
        self.checks.append(check)

    def add_messages(self, messages: "Callable[[Game], Iterable[Message]]") -> None:
        """Have the command `extract` call a function with the game, for more texts to translate."""
        self.messages.append(messages)

    def add_search_guide(self, make: Callable[[], SearchGuide]) -> None:
        """Have the solver and the playtester ask a SearchGuide. `make` is its class, or a function that makes one."""
        if not callable(make):
            name = type(make).__name__
            raise StepladderError(f"add_search_guide takes a class, not an instance; write {name}, with no brackets")
        self.search_guides.append(make)

    def add_classes_in(self, prefabs: Iterable[object]) -> None:
        """Add the components of the prefabs that are lists, unless they are known. :meta private:"""
        for kind in _classes_in(prefabs):
            if kind not in self.components.roles and dataclasses.is_dataclass(kind):
                self.components.add(kind)

    @cached_property
    def systems(self) -> tuple[esper.Processor, ...]:
        """Every system, in running order. :meta private:"""
        return tuple(in_order(self._slots))

    @property
    def added_systems(self) -> list[esper.Processor]:
        """Every system that was added, even if it was then left out or replaced. :meta private:"""
        return [slot.added for slot in self._slots]

    def new_world(self, seed: int, rate: float) -> World:
        """An empty world with these systems, which `app_of` knows. :meta private:"""
        world = World(*self.systems, seed=seed, rate=rate)
        world.store.check_class = partial(check_plugin, self.components)
        _apps[world] = self
        return world

    def _slots_of(self, kind: type[esper.Processor]) -> list[Slot]:
        check_is_class(kind)
        slots = [slot for slot in self._slots if type(slot.system) is kind]
        if not slots:
            raise StepladderError(f"there is no {kind.__name__} to leave out or replace; add its plugin first")
        return slots

    def _beside_plugin(self, path: str | os.PathLike[str]) -> Path:
        module = inspect.getmodule(type(self._building[-1]))
        return (Path(getattr(module, "__file__", None) or ".").parent / path).absolute()


def stock_app(*folders: Path, dialogue_functions: Mapping[str, Callable[..., Any]] | None = None) -> App:
    """A new App with the stock plugins. This is the one place where the engine reaches up to its features."""
    from stepladder.features.stock import StockPlugins

    app = App(*folders)
    app.add_plugins(StockPlugins(dialogue_functions or {}))
    return app


def app_of(world: World) -> App:
    """The App of the game that made a world. One made by `World()` is drawn and examined by the stock plugins."""
    return _apps.get(world) or _shared_stock_app()


_shared_stock_app = cache(stock_app)


def default_systems() -> list[esper.Processor]:
    """A new instance of each of the engine's systems, as in `World(*default_systems())`. A Game has them already."""
    return list(stock_app().systems)


def _check_is_plugin(plugin: object) -> None:
    if isinstance(plugin, type):
        raise StepladderError(f"{plugin.__name__} is a class, and an instance is needed; write {plugin.__name__}()")
    if not isinstance(plugin, Plugin) or type(plugin).build is Plugin.build:
        name = getattr(plugin, "__name__", type(plugin).__name__)
        shape = f"class {name if name.isidentifier() else 'MyPlugin'}(Plugin):\n    def build(self, app): ..."
        raise StepladderError(f"{name} is not a plugin; a plugin looks like this:\n{shape}")


def _classes_in(sources: Iterable[object]) -> Iterator[type]:
    """The classes of the instances in prefabs that are given as lists, children among them."""
    for source in sources:
        if isinstance(source, Sequence) and not isinstance(source, str):
            yield from map(type, source)
        elif isinstance(source, Mapping) and isinstance(children := source.get("children"), list | tuple):
            yield from _classes_in(children)
