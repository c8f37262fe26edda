"""The log of a Playthrough's inputs, sent events and checksums, from which a replay is made.

It is three immutable linked lists, newest first. A snapshot stores the whole log by keeping their heads, and
restoring it leaves exactly the inputs that led to that tick.
"""

import sys
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from stepladder.runtime.replay.sent_events import EventData

Link: TypeAlias = "tuple[Link, Any] | None"


class InputChange(NamedTuple):
    """From `tick` on these actions are held, and each tick lasts `dt` seconds; None is 1/rate."""

    tick: int
    actions: dict[str, float]
    dt: float | None = None


class InputLog(NamedTuple):
    """An immutable log. Inputs are stored only on the ticks where they change."""

    newest_change: Link = None
    newest_checksum: Link = None
    newest_events: Link = None

    def with_input(self, tick: int, actions: dict[str, float], dt: float | None) -> "InputLog":
        last = self.newest_change[1] if self.newest_change else _NO_INPUT
        if last.actions == actions and last.dt == dt:
            return self
        return self._replace(newest_change=(self.newest_change, InputChange(tick, actions, dt)))

    def with_checksum(self, tick: int, checksum: str, codes: Mapping[str, str]) -> "InputLog":
        """`codes` are those of `field_codes.py`. Most are as they were a second ago, so they are shared."""
        last = self.newest_checksum[1][2] if self.newest_checksum else {}
        shared = {sys.intern(name): last[name] if last.get(name) == text else text for name, text in codes.items()}
        return self._replace(newest_checksum=(self.newest_checksum, (tick, checksum, shared)))

    def with_events(self, tick: int, events: tuple[EventData, ...]) -> "InputLog":
        return self._replace(newest_events=(self.newest_events, (tick, events)))

    def events(self) -> dict[int, tuple[EventData, ...]]:
        """Return the events that were sent, by tick."""
        return dict(_to_list(self.newest_events))

    def changes(self) -> list[InputChange]:
        """Return the changes, oldest first. If a tick raised and was retried, only the retry's input is kept."""
        return list({change.tick: change for change in _to_list(self.newest_change)}.values())

    def seconds(self, after: int, last: int, rate: float) -> float:
        """How long the ticks that follow `after` took, up to `last`."""
        total, link = 0.0, self.newest_change
        while link is not None:
            link, change = link
            if change.tick <= last:
                total, last = total + (last + 1 - change.tick) * (change.dt or 1 / rate), change.tick - 1
        return total + (last - after) / rate

    def checksums(self) -> dict[int, str]:
        return {tick: checksum for tick, checksum, _ in _to_list(self.newest_checksum)}

    def field_codes(self) -> dict[int, Mapping[str, str]]:
        return {tick: codes for tick, _, codes in _to_list(self.newest_checksum) if codes}


_NO_INPUT = InputChange(0, {})


def _to_list(link: Link) -> list[Any]:
    items = []
    while link is not None:
        link, item = link
        items.append(item)
    return items[::-1]
