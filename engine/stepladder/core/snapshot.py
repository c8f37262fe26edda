"""A world's whole state at one moment."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from stepladder.core.state.checksum import checksum_of
from stepladder.core.state.entity_table import TableKeeper
from stepladder.core.state.rebuild import Entry, entries_of, rebuild
from stepladder.core.state.records import Recorder
from stepladder.core.state.unsupported import explain
from stepladder.core.state_types import UnsupportedValue
from stepladder.core.world_state import WorldState, hashed_values


@dataclass(slots=True)
class SnapshotData:
    """A Snapshot as ordinary objects that belong to no world. Its class and field names are in save files."""

    number: int
    dt: float
    elapsed: float
    start: float
    drift: float
    actions: dict[str, float]
    previous_actions: dict[str, float]
    random: Random
    next_entity: int
    entities: dict[int, dict[type, Any]]
    resources: dict[type, Any]
    events: dict[type, list[tuple[int, Any]]]


class Snapshot:
    """A copy of a world's whole state, from `World.snapshot`. It can be restored many times.

    `tick` is the number of the last tick that had run.
    """

    _spare: SnapshotData | None = None

    def __init__(self, state: WorldState) -> None:
        store, resources, events, tick = state
        self.tick = tick.number
        self._origin = store.name
        self._time = tick.time_state()
        self._actions = (tick.actions.now, tick.actions.before)
        self._random = tick.random_state()
        self._next_entity = store.next_id
        self._resources = resources.copy()
        self._events = {kind: queue.copy() for kind, queue in events.current.items()}
        try:
            self._capture(store.tables, store.recorder)
        except UnsupportedValue as error:
            raise explain(error, state.roots()) from None

    def _capture(self, tables: TableKeeper, recorder: Recorder) -> None:
        self._table = tables.table()
        recorder.begin()
        self._records = recorder.record_groups(self._table.groups)
        others = [*self._resources.values(), *[event for queue in self._events.values() for _, event in queue]]
        self._nodes = recorder.record_values(others)

    def restore_into(self, state: WorldState) -> None:
        """Put a world back as it was. :meta private:"""
        store, resources, events, tick = state
        if store.name == self._origin:
            store.recorder.restore(self._table.groups, self._records, self._nodes)
            store.restore_table(self._table)
            new_resources, new_events = self._resources, self._events
        else:  # two worlds must not share objects
            data, self._spare = self._spare or self.to_data(), None
            store.replace_entities(data.entities)
            new_resources, new_events = data.resources, data.events
        store.set_next_id(self._next_entity)
        resources.clear()
        resources.update(new_resources)
        events.current = {kind: queue.copy() for kind, queue in new_events.items()}
        tick.set_time_state(self._time)
        tick.actions.now, tick.actions.before = self._actions
        tick.set_random_state(self._random)

    def copy_ahead(self) -> None:
        """Make now the copies that the next restore into another world needs. :meta private:"""
        self._spare = self._spare or self.to_data()

    @cached_property
    def checksum(self) -> str:
        """A hash of the state that `World.checksum` hashes, though not the same hash. :meta private:"""
        data = self.to_data()
        time = (data.number, data.elapsed, data.actions, data.random, data.next_entity)
        entities = [(entity, hashed_values(data.entities[entity])) for entity in sorted(data.entities)]
        events = {kind: [event for _, event in queue] for kind, queue in data.events.items()}
        return checksum_of((time, entities, hashed_values(data.resources), hashed_values(events)))

    def to_data(self) -> SnapshotData:
        """New copies of everything that was captured. :meta private:"""
        data, entries = self.recorded()
        copy_of = rebuild(entries)
        data.entities = {
            entity: {kind: copy_of(component) for kind, component in components.items()}
            for entity, components in data.entities.items()
        }
        data.resources = {kind: copy_of(resource) for kind, resource in data.resources.items()}
        data.events = {kind: [(at, copy_of(event)) for at, event in queue] for kind, queue in data.events.items()}
        return data

    def recorded(self) -> tuple[SnapshotData, list[Entry]]:
        """The objects that were captured, which may have changed since, and what each held then. :meta private:"""
        entries = entries_of(self._nodes)
        for group, record in zip(self._table.groups, self._records, strict=True):
            entries += entries_of(record.nodes)
            if group.stride:
                layout, flat = group.layout, record.flat()
                if layout.packer:
                    unpacked = [layout.new([]) for _ in group.items]
                    record.write(layout, unpacked)
                    flat = layout.read_all(unpacked)
                width = layout.width
                entries += [
                    Entry(item, layout, flat[n * width : (n + 1) * width]) for n, item in enumerate(group.items)
                ]
        random = Random(0)
        random.setstate(self._random)
        entities = self._table.entities()
        data = SnapshotData(
            *self._time, *self._actions, random, self._next_entity, entities, self._resources, self._events
        )
        return data, entries

    @classmethod
    def from_data(cls, data: SnapshotData) -> Self:
        """A snapshot that can be restored in any world. :meta private:"""
        self = cls.__new__(cls)
        self.tick, self._origin = data.number, ""
        self._time = (data.number, data.dt, data.elapsed, data.start, data.drift)
        self._actions = (data.actions, data.previous_actions)
        self._random, self._next_entity = data.random.getstate(), data.next_entity
        self._resources, self._events = data.resources, data.events
        self._capture(TableKeeper(data.entities), Recorder())
        return self
