"""What a level places: each entity's lasting name, and the new world that a saved one is compared with."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cached_property
from typing import Any

from stepladder.components.motion import Position
from stepladder.components.terrain import Grid, Terrain
from stepladder.content.building.spawning import SpawnLog
from stepladder.content.prefabs.prefab import Prefab, Prefabs
from stepladder.core.errors import StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.state.builtin_types import Items
from stepladder.core.state.entity_table import Entities
from stepladder.core.state.layout import PRIMITIVES, UNSET, layout_of
from stepladder.core.state.portable import Vocabulary, attributes_of, layout_by_value
from stepladder.core.state_types import Static
from stepladder.runtime.game import Game
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.travellers import mark_outfits
from stepladder.runtime.saved_games.classes import how_to_declare, saveable_classes, static_constants
from stepladder.runtime.saved_games.statics import Statics
from stepladder.runtime.world_builder import place_level, set_up_world

_INLINE = ".children["  # in the name of a prefab that is written out in its parent
_TERRAIN_OF = "terrain of "


def placed_names(game: Game, key: str) -> list[str]:
    """In the order of a new world's count: by editor's id or by cell, children by their parent, walls by place."""
    template = game.content.unchecked_template(key)
    prefabs = template.prefabs
    uses: Counter[str] = Counter()

    def unique(name: str) -> str:
        uses[name] += 1
        return name if uses[name] == 1 else f"{name} ({uses[name]})"

    def family(parent: str, prefab: Prefab) -> Iterator[str]:
        for child in map(prefabs.get, prefab.children):
            name = unique(f"{parent}/{child_name(child)}")
            yield name
            yield from family(name, child)

    spawns = [
        (unique("hero" if prefab.is_hero else item.place if item.id == "" else f"object {item.id}"), prefab)
        for prefab, item in template.spawns()
    ]
    markers = [unique(_at("marker", each[0].instance)) for each in template.entities[len(spawns) :]]
    children = [name for parent, prefab in spawns for name in family(parent, prefab)]
    walls = [unique(_at("wall", wall[0])) for wall in game.content.boundary_walls(key)]
    return [*(name for name, _ in spawns), *markers, *children, *walls]


def renumbered(origin: Origin, old: Sequence[str], new: Sequence[str], unused: Iterator[int]) -> Origin:
    """An origin by which each of the `new` names has the number that it had among the `old`, or an `unused` one."""
    moved = dict(origin.moved)
    numbers = {name: moved.get(counted, counted) for counted, name in enumerate(old, origin.first)}
    pairs = ((counted, numbers.get(name) or next(unused)) for counted, name in enumerate(new, origin.first))
    setup_first = origin.setup_first or origin.first + len(old)
    return origin._replace(moved=tuple(pair for pair in pairs if pair[0] != pair[1]), setup_first=setup_first)


class NewWorld:
    """A level as a run builds it. `snapshot` is what its files alone give, and so is the same in every process.

    `resources` and `heroes` are as the setups leave them. `settings` are the resources that hold a plugin's settings.
    `with_setups` is for a save that stays in this process: `snapshot` and `settings` then have the setups' work too.
    """

    def __init__(self, game: Game, key: str, seed: int, origin: Origin, *, with_setups: bool = False) -> None:
        self.stream = origin.stream(seed, game.level(key).name)
        with place_level(game, key, seed, origin) as world:
            mark_outfits(world)
            self.snapshot = world.snapshot()
            self.grid = world.resource(Terrain).grid
            placed = set(world.entities())
            set_up_world(game, world, {})
            self.from_setups = {
                entity: {type(each).__name__ for each in world.components(entity)}
                for entity in (set(world.entities()) - placed if with_setups else ())
            }
            grid = world.resource(Terrain).grid
            self.changed_terrain = grid.state_digest() if with_setups and grid is not self.grid else ""
            self.snapshot = world.snapshot() if with_setups else self.snapshot
            self.resources = {type(each): each for each in world.resources() if type(each) is not SpawnLog}
            self.heroes = {hero: world.components(hero) for hero in heroes_of(world)}
            self.statics = Statics(world, set(saveable_classes(game).values()), static_constants(game))
        self.settings = {kind: self.resources[kind] for kind in game.app.settings.values() if kind in self.resources}
        if with_setups:
            self.settings |= {kind: each for kind, each in self.resources.items() if _is_plain_data(kind)}
        rows = {f"terrain row {number}": row for number, row in enumerate(self.grid.rows)}
        self._content = {**rows, "terrain rows": self.grid.rows, "terrain kinds": self.grid.kinds}
        near = map(game.content.unchecked_template, game.content.rooms_near(key))
        self._grids_near = {_TERRAIN_OF + each.level.name: each.terrain.grid for each in near}

    @cached_property
    def recorded(self) -> tuple[Entities, dict[int, Items]]:
        """The entities of `snapshot`, and by id what each object in them held before the setups ran."""
        data, entries = self.snapshot.recorded()
        return data.entities, {id(entry.original): entry.contents for entry in entries}

    def prefab(self, name: str) -> dict[type, Any] | None:
        """The components that a prefab is spawned with, but for its Position. None if its name doesn't say which."""
        with suppress(StepladderError):
            if _INLINE not in name:
                templates = self.resources[Prefabs].templates(name, (Position,))
                return {type(each.instance): each.instance for each in templates}
        return None

    def vocabulary(self, classes: Mapping[str, type]) -> Vocabulary:
        return Vocabulary(classes, self._content, how_to_declare, self._name_of, self._find)

    def _name_of(self, static: Static) -> str | None:
        if not isinstance(static, Grid):
            return self.statics.name_of(static)
        grids = () if static.around else self._grids_near.items()
        return next((name for name, grid in grids if (grid.rows, grid.kinds) == (static.rows, static.kinds)), None)

    def _find(self, name: str) -> object:
        """Terrain that is gone is never used: the level starts afresh, or is joined to its neighbours again."""
        if name.startswith(_TERRAIN_OF):
            return self._grids_near.get(name) or Grid([], (), 1, 1)
        return () if name.startswith("terrain row ") else self.statics.find(name)


def _is_plain_data(kind: type) -> bool:
    is_data = kind.__module__.startswith("stepladder.components.") if is_stock(kind) else True
    return is_data and kind is not Terrain and is_dataclass(kind) and not issubclass(kind, Static)


def are_same(ours: Any, theirs: Any, our_contents: Mapping[int, Items], their_contents: Mapping[int, Items]) -> bool:
    """Whether two values are equal, class for class. The mappings say what objects held, if not what they hold now."""
    queue, seen = [(ours, theirs)], set()
    for a, b in queue:
        kind = type(a)
        if kind is not type(b):
            return False
        if kind in PRIMITIVES:
            if a is not b and (a != b or (kind is float and not a and str(a) != str(b))):  # 0.0 and -0.0
                return False
        elif (a is not b or id(a) in our_contents) and (id(a), id(b)) not in seen:
            seen.add((id(a), id(b)))
            layout = layout_by_value(kind) or layout_of(a)
            first, second = our_contents.get(id(a)), their_contents.get(id(b))
            first, second = (
                layout.contents(a) if first is None else first,
                layout.contents(b) if second is None else second,
            )
            if len(first) != len(second) or (isinstance(a, Static) and not layout.fields):
                return False
            queue += zip(first, second, strict=True)
    return True


def changed_fields(
    ours: Any, placed: Any, our_contents: Mapping[int, Items], their_contents: Mapping[int, Items]
) -> list[str]:
    """The fields in which a component differs from the one that was placed."""
    layout = layout_by_value(type(ours)) or layout_of(ours)
    if layout.builtin:
        return [] if are_same(ours, placed, our_contents, their_contents) else ["items"]
    now, then = (
        our_contents.get(id(ours)) or layout.contents(ours),
        their_contents.get(id(placed)) or layout.contents(placed),
    )
    if layout.has_dict:
        first, second = attributes_of(layout, now, our_contents), attributes_of(layout, then, their_contents)
        fields: Iterable[Any] = [(name, value, second.get(name, UNSET)) for name, value in first.items()]
    else:
        fields = zip(layout.slots, now, then, strict=True)
    return [
        name
        for name, a, b in fields
        if (a is not b or id(a) in our_contents) and not are_same(a, b, our_contents, their_contents)
    ]


def fields_of(component: Any) -> dict[str, Any]:
    layout = layout_by_value(type(component)) or layout_of(component)
    return {} if layout.builtin else layout.attributes(layout.contents(component))


def describe_values(prefabs: Prefabs, name: str) -> dict[str, str]:
    """Each field of a prefab's components, as text. There are none if it leaves some for each object to set."""
    with suppress(StepladderError):
        made = [each.instance for each in prefabs.templates(name, (Position,))]
        return {f"{type(each).__name__}.{field}": repr(v) for each in made for field, v in fields_of(each).items()}
    return {}


def child_name(child: Prefab) -> str:
    return sort_of(child) if _INLINE in child.name else child.name


def sort_of(prefab: Prefab) -> str:
    """A child that is written out in its parent has no name, so it goes by its components and its picture."""
    images = [data["image"] for data in prefab.component_data.values() if isinstance(data.get("image"), str)]
    return " ".join([*sorted(kind.__name__ for kind in prefab.component_data), *images])


def _at(what: str, position: Any) -> str:
    return f"{what} at {position.x:g}, {position.y:g}"
