"""Reads the flags that tell two visits to a place apart: keys, doors, crates, abilities, the checkpoint and so on.

Unlike the solver's FlagReader, this learns nothing as it goes, so that every worker process reads the same flags.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from stepladder.analysis.solver.state_key import BUILTIN_FLAGS, MAX_KEY_PICKUPS, discrete_fields, hashable, stated_flags
from stepladder.components.collision import Body, Pushable, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.rules import Checkpoint, Exit, Pickup
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.features.combat.components import Health
from stepladder.features.dialogue.components import DialogueMemory
from stepladder.features.dialogue.plugin import counts_that_matter
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of

_MAX_REQUIRED_PICKUPS = 6  # up to this many are told apart where the goal may depend on all of them
_MAX_DIALOGUE_VISITS = 3
_IDLE_SAMPLES, _IDLE_SECONDS = 6, 0.45


class FlagName(NamedTuple):
    """`level` is None for what travels with the hero. `subject` is an entity, a cell or a class's name."""

    level: str | None
    kind: str
    subject: Hashable = None
    field: str = ""


Flags = frozenset[tuple[FlagName, Hashable]]


class LastingState:
    """Reads one level's flags: the facts that differ from those at the level's start."""

    def __init__(self, game: Game, level: str, seed: int) -> None:
        self._level, self._goal = level, game.goal
        self._counted = counts_that_matter(game)
        self._fields: dict[type, tuple[str, ...] | None] = dict(BUILTIN_FLAGS)
        with game.load(level, seed=seed) as world:
            self._pickups = _pickups_that_matter(game, world)
            # Creatures change all the time, and the solver deals with them.
            self._fixtures = [e for e in world.entities() if world.has(e, Solid) or not world.has(e, Velocity)]
            self._all_pickups = [entity for entity, _ in world.query(Pickup)]
            self._placed = frozenset(world.entities())
            self._initial = dict(self._facts(world))
            self._self_changing = self._changed_while_idle(world)

    def read(self, world: World) -> Flags:
        return frozenset(flag for flag in self._changes(world) if flag[0] not in self._self_changing)

    def pickups_gone(self, world: World) -> list[int]:
        """The level's pickups that are no longer there. A game's own system may take one without a touch."""
        return [entity for entity in self._all_pickups if not world.has(entity, Pickup)]

    def _changes(self, world: World) -> Iterator[tuple[FlagName, Hashable]]:
        now, initial = dict(self._facts(world)), self._initial
        yield from ((FlagName(*name), value) for name, value in now.items() - initial.items())
        yield from ((FlagName(*name), "gone") for name in initial.keys() - now.keys())

    def _changed_while_idle(self, world: World) -> set[FlagName]:
        """The flags that keep changing with no input. One that changes once, such as a door that shuts, stays."""
        changes: Counter[FlagName] = Counter()
        before: set[tuple[FlagName, Hashable]] = set()
        for _ in range(_IDLE_SAMPLES):
            try:
                world.step(max(round(_IDLE_SECONDS * world.clock.rate), 1))
            except Exception:  # the exploration waits here too, and reports the crash
                break
            now = set(self._changes(world))
            changes.update({name for name, _ in now ^ before})
            before = now
        return {name for name, count in changes.items() if count > 1 and name.kind != "crate"}

    def _facts(self, world: World) -> Iterator[tuple[tuple[str | None, str, Hashable, str], Hashable]]:
        level, hero, terrain = self._level, hero_of(world), world.resource(Terrain)
        yield (level, "terrain", None, ""), terrain.grid.state_digest()
        for entity, (at, _) in world.query(Position, Solid, without=(Waypoints,)):
            if world.has(entity, Pushable):
                yield (level, "crate", entity, ""), terrain.cell_at(at.x, at.y)
            elif not world.has(entity, Body):
                yield (level, "solid", terrain.cell_at(at.x, at.y), ""), True
        for entity, (pickup,) in world.query(Pickup):
            if entity in self._pickups:
                yield (level, "pickup", entity, ""), True
            elif pickup.kind and entity not in self._placed:
                yield (level, "dropped pickup", pickup.kind, ""), True
        for entity, (checkpoint,) in world.query(Checkpoint):
            if checkpoint.active:
                yield (level, "checkpoint", None, ""), entity
        for entity, (health,) in world.query(Health):
            if entity != hero and health.maximum > 1 and world.has(entity, Solid):
                yield (level, "field", entity, "Health.lost"), health.lost
        if memory := world.find_resource(DialogueMemory):
            yield from (((None, "dialogue", name, ""), value) for name, value in memory.variables.items())
            for name in self._counted:
                seen = min(memory.visits.get(name, 0), _MAX_DIALOGUE_VISITS), name in memory.views
                yield (None, "dialogue", name, "seen"), seen
        if self._goal.state:
            yield from (((None, "stated", str(name), ""), v) for name, v in stated_flags(self._goal.state(world)))
        entities = world.store.entities
        for owner, subject, items in (
            (None, "resource", world.resources()),
            (None, "hero", entities[hero].values() if hero else ()),
            *((level, each, entities[each].values()) for each in self._fixtures if each != hero and each in entities),
        ):
            for item in items:
                if (names := self._fields_of(item)) is not None:
                    title = type(item).__name__
                    yield (owner, "field", subject, title), True
                    for name in names:
                        yield (owner, "field", subject, f"{title}.{name}"), hashable(getattr(item, name))

    def _fields_of(self, item: object) -> tuple[str, ...] | None:
        """The fields to read, or None if even the item's presence is no flag."""
        kind = type(item)
        if kind not in self._fields:
            guessed = self._goal.state is None and not kind.__module__.startswith("stepladder.")
            self._fields[kind] = tuple(discrete_fields(item)) if guessed else None
        return self._fields[kind]


def _pickups_that_matter(game: Game, world: World) -> set[int]:
    """The pickups that may be keys. Telling every coin apart would double the states for each one."""
    pickups = {entity: pickup.kind for entity, (pickup,) in world.query(Pickup)}
    if game.goal.state or not (game.systems or game.plugins or game.goal.reached or game.app.messages):
        return set()
    may_need_all = game.goal.reached or all(each.locked for _, (each,) in world.query(Exit))
    if may_need_all and len(pickups) <= _MAX_REQUIRED_PICKUPS:
        return set(pickups)
    counts = Counter(pickups.values())
    return {entity for entity, kind in pickups.items() if counts[kind] <= MAX_KEY_PICKUPS}
