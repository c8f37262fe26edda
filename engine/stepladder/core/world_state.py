"""A world's present state as a checksum, or as plain values."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from stepladder.core.events import Events
from stepladder.core.state.checksum import EVERYTHING, Coverage, Encoder
from stepladder.core.state.plain_values import PlainValues, by_class_name
from stepladder.core.state.unsupported import reporting_unsupported
from stepladder.core.state_types import Static
from stepladder.core.store import Store
from stepladder.core.tick import Tick


class WorldState(NamedTuple):
    """The parts of a World that hold its state."""

    store: Store
    resources: dict[type, Any]
    events: Events
    tick: Tick

    def checksum(self, coverage: Coverage = EVERYTHING) -> str:
        encoder = Encoder(coverage)
        with reporting_unsupported(self.roots):
            parts = [encoder.token(tuple(self._time().values())), self.store.ids_digest()]
            for kind, ids_digest, components in self.store.by_class():
                if coverage.includes(kind):
                    parts.append(ids_digest + encoder.components(components))
            parts += [b"resource" + encoder.components([each]) for each in hashed_values(self.resources, coverage)]
            parts += [b"events" + encoder.components(each) for each in hashed_values(self._event_lists(), coverage)]
        return encoder.finish([*parts[:2], *sorted(parts[2:])])

    def plain(self) -> dict[str, Any]:
        plain = PlainValues().of

        def by_name(items: dict[type, Any]) -> dict[str, Any]:
            return by_class_name({kind: plain(items[kind]) for kind in sorted(items, key=lambda kind: kind.__name__)})

        with reporting_unsupported(self.roots):
            return {
                "tick": {name: plain(value) for name, value in self._time().items()},
                "entities": {entity: by_name(self.store.entities[entity]) for entity in sorted(self.store.entities)},
                "resources": by_name(self.resources),
                "events": by_name(self._event_lists()),
            }

    def roots(self) -> Iterator[tuple[str, Any]]:
        """Every component, resource and event, with the words that name it in a message."""
        for entity in sorted(self.store.entities):
            for component in self.store.entities[entity].values():
                yield f"entity {entity}: {type(component).__name__}", component
        yield from ((f"resource {kind.__name__}", resource) for kind, resource in self.resources.items())
        yield from ((f"event {kind.__name__}", events) for kind, events in self._event_lists().items())

    def _time(self) -> dict[str, Any]:
        """The rest of a Tick, such as its `dt` and the actions before, is set anew before any system sees it."""
        tick = self.tick
        return {
            "number": tick.number,
            "elapsed": tick.elapsed,
            "actions": tick.actions.now,
            "random": tick.random,
            "next_entity": self.store.next_id,
        }

    def _event_lists(self) -> dict[type, list[Any]]:
        return {kind: [event for _, event in queue] for kind, queue in self.events.current.items()}


def hashed_values(by_class: dict[type, Any], coverage: Coverage = EVERYTHING) -> list[Any]:
    """The values that a checksum holds, in order of their classes' names."""
    found = [by_class[kind] for kind in sorted(by_class, key=lambda kind: kind.__qualname__) if coverage.includes(kind)]
    return [each for each in found if not isinstance(each, Static) or each.state_digest()]
