"""Lists a test's latest events, for the report of its failure."""

from collections import Counter

from stepladder.testing.waiting import EventLog

_MOST_LINES = 12
_MOST_OF_A_CLASS = 4  # so that one that is sent on every tick leaves room for the others
_MAX_WIDTH = 160


def latest_events(log: EventLog) -> str:
    """Oldest first, each after its tick."""
    counts, lines = Counter[type](), list[str]()
    for tick, event in reversed(log):
        counts[type(event)] += 1
        if len(lines) < _MOST_LINES and counts[type(event)] <= _MOST_OF_A_CLASS:
            text = repr(event).rpartition("<locals>.")[2] if repr(event).count("<locals>") == 1 else repr(event)
            lines.append(f"  tick {tick}: {text if len(text) <= _MAX_WIDTH else text[: _MAX_WIDTH - 3] + '...'}")
    if not lines:
        return "There have been no events."
    return "\n".join((f"The latest events ({len(lines)} of {len(log)}):", *reversed(lines)))
