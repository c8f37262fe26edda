"""The steps of a Sequencer. Each acts on the Sequencer's entity, unless it is inside `on`."""

from stepladder.features.sequences.builders import (
    add,
    assign,
    despawn,
    emit,
    on,
    one_of,
    parallel,
    play,
    race,
    remove,
    repeat,
    spawn,
    tween,
    wait,
    wait_for,
)
from stepladder.features.sequences.components import Step

__all__ = [
    "Step",
    "add",
    "assign",
    "despawn",
    "emit",
    "on",
    "one_of",
    "parallel",
    "play",
    "race",
    "remove",
    "repeat",
    "spawn",
    "tween",
    "wait",
    "wait_for",
]
