"""Reads the flags that tell two visits to a place apart: keys, doors, crates, abilities, the checkpoint and so on.

Unlike the solver's FlagReader, this learns nothing as it goes, so that every worker process reads the same flags.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from stepladder.analysis.facts import (
    MAX_KEY_PICKUPS,
    Fact,
    FactName,
    FactReader,
    Name,
    changes,
    guided_facts,
    is_locked,
    pickup_kinds,
    stated_facts,
)
from stepladder.analysis.lifts import is_fixture
from stepladder.components.collision import Body, Pushable, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.rules import Checkpoint
from stepladder.components.terrain import Terrain
from stepladder.core.digest import digest
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import default_systems
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.search_guide import SearchGuide

_MAX_REQUIRED_PICKUPS = 6  # up to this many are told apart where the goal may depend on all of them
_MAX_COUNT = 3
_IDLE_SAMPLES, _IDLE_SECONDS = 6, 0.45

Flag = tuple[FactName, Hashable]
Flags = frozenset[Flag]

INTERRUPTED = (FactName(None, "interrupted"), True)
"""A state's flag from when a guide is cut short, until its other flags and its cast are those of some ordinary run."""

_EXTRAS = {"collectible", "harmful", "projectile", "health"}  # the roles of what comes and goes all the time


class LastingState:
    """Reads one level's flags: the facts that differ from those at the level's start.

    An entity's number depends on the way that the run came, so a flag names it by its number in the level alone.
    """

    def __init__(self, game: Game, level: str, seed: int, guides: Sequence[SearchGuide]) -> None:
        self._level, self._goal, self._guides, self._registry = level, game.goal, guides, game.app.components
        self._grid_movers = self._registry.with_role("grid_mover")
        self._described: dict[tuple[type, ...], tuple[str, bool]] = {}
        with game.load(level, seed=seed) as world:
            self._reader = FactReader(world, level, guess=game.goal.state is None)
            # Creatures change all the time, and the solver deals with them.
            self._watched = {e for e in world.entities() if world.has(e, Solid) or not world.has(e, Velocity)}
            self._pickups = _pickups_that_matter(game, world)
            self._all_pickups = set(pickup_kinds(world))
            self._placed = frozenset(world.entities())
            self._initial = self._facts(world, Origin())
            self._self_changing = self._changed_while_idle(world)

    def read(self, world: World, origin: Origin) -> Flags:
        return frozenset(flag for flag in self._changes(world, origin) if flag[0] not in self._self_changing)

    def cast(self, world: World, origin: Origin) -> str:
        """A digest of the classes of the components on each entity that the level placed, and on the other entities."""
        hero = hero_of(world)
        rows = set()
        for entity, components in world.store.entities.items():
            names, is_extra = self._describe(tuple(components))
            if entity == hero or not is_extra:
                rows.add((number if (number := origin.number_alone(entity)) in self._placed else 0, names))
        return digest(sorted(rows))

    def _describe(self, kinds: tuple[type, ...]) -> tuple[str, bool]:
        if kinds not in self._described:
            names = " ".join(sorted(kind.__name__ for kind in kinds))
            self._described[kinds] = names, bool(_EXTRAS & self._registry.roles_of(kinds))
        return self._described[kinds]

    def pickups_gone(self, world: World, origin: Origin) -> set[int]:
        """The level's pickups that are no longer there. A game's own system may take one without a touch."""
        return self._all_pickups - set(map(origin.number_alone, pickup_kinds(world)))

    def _changes(self, world: World, origin: Origin) -> Iterator[tuple[FactName, Hashable]]:
        return ((FactName(*name), value) for name, value in changes(self._initial, self._facts(world, origin)))

    def _changed_while_idle(self, world: World) -> set[FactName]:
        """The flags that keep changing with no input. One that changes once, such as a door that shuts, stays."""
        counts: Counter[FactName] = Counter()
        before: set[tuple[FactName, Hashable]] = set()
        for _ in range(_IDLE_SAMPLES):
            try:
                world.step(max(round(_IDLE_SECONDS * world.clock.rate), 1))
            except Exception:  # the exploration waits here too, and reports the crash
                break
            now = set(self._changes(world, Origin()))
            counts.update({name for name, _ in now ^ before})
            before = now
        return {name for name, count in counts.items() if count > 1 and name.kind != "crate"}

    def _facts(self, world: World, origin: Origin) -> dict[Name, Hashable]:
        hero = hero_of(world)
        targets = [e for kind in self._registry.with_role("health") for e, _ in world.query(kind, Solid) if e != hero]
        targets += self._in_the_way(world, hero)
        self._reader.entities = [e for e in world.entities() if origin.number_alone(e) in self._watched]
        facts: dict[Name, Hashable] = {
            (level, kind, origin.number_alone(subject) if isinstance(subject, int) else subject, field): value
            for (level, kind, subject, field), value in self._reader.read(world, targets).items()
        }
        facts.update(guided_facts(world, self._guides, _MAX_COUNT))
        facts.update(stated_facts(world, self._goal))
        facts.update(self._layout(world, origin))
        return facts

    def _in_the_way(self, world: World, hero: int) -> list[int]:
        """What moves by cells and stands next to the hero. It blocks the way as a Solid does, until it is beaten."""
        movers = [entity for kind in self._grid_movers for entity, _ in world.query(kind, Position)]
        if hero not in movers:
            return []
        terrain = world.resource(Terrain)
        cells = {each: terrain.cell_at((at := world.get(each, Position)).x, at.y) for each in movers}
        column, row = cells[hero]
        return [each for each, (x, y) in cells.items() if abs(x - column) + abs(y - row) == 1]

    def _layout(self, world: World, origin: Origin) -> Iterator[Fact]:
        """The crates, doors, pickups and checkpoint."""
        level, terrain = self._level, world.resource(Terrain)
        for entity, (at, _) in world.query(Position, Solid):
            if not is_fixture(world, entity):
                continue
            if world.has(entity, Pushable):
                yield (level, "crate", origin.number_alone(entity), ""), terrain.cell_at(at.x, at.y)
            elif not world.has(entity, Body):
                yield (level, "solid", terrain.cell_at(at.x, at.y), ""), True
        for entity, kind in pickup_kinds(world).items():
            if (number := origin.number_alone(entity)) in self._pickups:
                yield (level, "pickup", number, ""), True
            elif kind and number not in self._placed:
                yield (level, "dropped pickup", kind, ""), True
        for entity, (checkpoint,) in world.query(Checkpoint):
            if checkpoint.active:
                yield (level, "checkpoint", None, ""), origin.number_alone(entity)


def _pickups_that_matter(game: Game, world: World) -> set[int]:
    """The pickups that may be keys. Telling every coin apart would double the states for each one."""
    pickups = pickup_kinds(world)
    has_own_rules = not {*map(type, world.systems)} <= {*map(type, default_systems())}
    if game.goal.state or not (has_own_rules or game.goal.reached):
        return set()
    may_need_all = game.goal.reached or all(is_locked(each) for _, each in game.app.components.query(world, "exit"))
    if may_need_all and len(pickups) <= _MAX_REQUIRED_PICKUPS:
        return set(pickups)
    counts = Counter(pickups.values())
    return {entity for entity, kind in pickups.items() if counts[kind] <= MAX_KEY_PICKUPS}
