"""Events that are sent into a run from outside, as the plain data that replays and other machines are given.

An event arrives equal, with the game's own classes as they were. A built-in value may arrive as the class that its
annotation names: 3 in a float field as 3.0, or a set in a frozenset field.
"""

import contextlib
import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple, final

from stepladder.content.codec.annotations import BUILT_IN, saved_fields
from stepladder.content.codec.compare import difference, paired_parts
from stepladder.content.codec.decode import from_data
from stepladder.content.codec.encode import to_data
from stepladder.content.codec.policy import SENT
from stepladder.core.errors import ContentError, StepladderError, did_you_mean


class EventData(NamedTuple):
    """An event as JSON can hold it: its class's name, and its fields. Treat it as read-only."""

    name: str
    fields: dict[str, Any]


@final
class RecordedInput(dict[str, float]):
    """One tick's actions from a replay, with the `events` that were sent on that tick, and its `dt` if that varied."""

    def __init__(
        self, actions: Mapping[str, float], events: tuple[EventData, ...] = (), dt: float | None = None
    ) -> None:
        super().__init__(actions)
        self.events = events
        self.dt = dt


def event_to_data(event: object, classes: Mapping[str, type]) -> EventData:
    """Convert an event to plain data. It is an error unless `event_from_data` would give an equal event back.

    It has no tags if it comes back equal without them, which keeps it small and readable.
    """
    if isinstance(event, type):
        raise StepladderError(f"send takes an event, not its class; write {event.__name__}(...)")
    name = type(event).__name__
    if not dataclasses.is_dataclass(event):
        raise StepladderError(f"send takes an instance of a dataclass that is in Game(events=[...]), not {event!r:.60}")
    if classes.get(name) is not type(event):
        raise StepladderError(f"{name} can't be sent, since a replay couldn't make it; add Game(events=[{name}])")
    plain = None
    with contextlib.suppress(ContentError):
        data = EventData(name, to_data(event))
        back = event_from_data(data, classes)
        if saved_fields(event) == saved_fields(back):
            if not _loses_a_class(event, back):
                return data
            plain = data
    try:
        data = EventData(name, to_data(event, policy=SENT))
    except ContentError:
        if plain is None:
            raise
        return plain  # its annotation doesn't name the class that is lost, as with a Cell in a tuple[int, int]
    if found := difference(event, event_from_data(data, classes), name):
        raise StepladderError(
            f"{found} in a replay; make it an argument of the class, annotated with the exact type of its value"
        )
    return data


def _loses_a_class(sent: object, back: object) -> bool:
    """Whether a class of the game's own is missing from an equal value, as a named tuple can be."""
    if type(sent) is not type(back) and type(sent) not in BUILT_IN.values():
        return True
    return any(_loses_a_class(ours, theirs) for _, ours, theirs in paired_parts(sent, back))


def event_from_data(data: EventData, classes: Mapping[str, type], *, file: str = "", place: str = "") -> object:
    """Make a new event from plain data. Only one of `classes` is ever made. `file` and `place` are for errors."""
    if data.name not in classes:
        fix = did_you_mean(data.name, classes) or "; if it is the game's own, add its class to Game(events=[...])"
        raise ContentError(file, place, f'unknown event "{data.name[:60]}"{fix}')
    place = f"{place}: {data.name}" if place else data.name
    try:
        return from_data(classes[data.name], data.fields, file=file, place=place, policy=SENT)
    except ContentError:
        with contextlib.suppress(ContentError):  # in an event with no tags, "$type" may be a key of the game's own
            return from_data(classes[data.name], data.fields, policy=SENT._replace(tags=False))
        raise
