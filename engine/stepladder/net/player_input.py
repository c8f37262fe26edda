"""One player's input for one tick, in the form that travels, and merging the players' inputs into a tick's."""

import json
from collections.abc import Mapping, Sequence
from math import floor, isfinite
from typing import NamedTuple

from stepladder.components.players import PlayerJoined, PlayerLeft
from stepladder.core.errors import StepladderError
from stepladder.core.input import POINTER_BUTTONS, STILL_HELD, Actions, InputFrame, action_key
from stepladder.net.wire import Malformed, require
from stepladder.runtime.game import Game
from stepladder.runtime.replay.sent_events import EventData, RecordedInput, event_from_data, event_to_data
from stepladder.scenes.input.bindings import split_action

FULL = 4096  # the steps in an action's value
POINTER_STEPS = 4  # in a pixel
MAX_POINTER = 2**30
MAX_VALUES = 24  # actions held at once
MAX_EVENTS = 4  # on one tick
MAX_EVENT_BYTES = 256  # on one tick

_SHARED_ACTIONS = ("restart", "rewind")  # the engine reads these for the whole game, so any player may press them
_ENGINE_EVENTS: dict[str, type] = {kind.__name__: kind for kind in (PlayerJoined, PlayerLeft)}


class PlayerInput(NamedTuple):
    """`values` pairs an index into `InputCodec.keys` with 1 to FULL. `events` are JSON."""

    values: tuple[tuple[int, int], ...] = ()
    pointer: tuple[int, int] = (0, 0)
    events: tuple[bytes, ...] = ()
    left: bool = False  # on the tick after a player's last. Every peer works it out, so it is never sent.


class InputCodec:
    """Converts between a game's named actions and events, and PlayerInput."""

    def __init__(self, game: Game) -> None:
        self._actions = frozenset(game.settings.actions)
        self.keys = [action + suffix for suffix in ("", STILL_HELD) for action in sorted(self._actions)]
        self.keys += POINTER_BUTTONS
        self._indices = {key: index for index, key in enumerate(self.keys)}
        self._classes = {name: kind for name, kind in game.app.events.items() if name not in _ENGINE_EVENTS}

    def pack(self, frame: InputFrame, events: tuple[bytes, ...]) -> PlayerInput:
        """Keep player 1's controls alone. Values are rounded here, so this machine simulates what the others do."""
        actions = Actions()
        actions.known = self._actions
        actions.advance(frame)
        steps = (
            (self._indices[key], floor(min(value, 1.0) * FULL))
            for key, value in actions.now.items()
            if key in self._indices and split_action(key)[0] == 1 and value > 0
        )
        values = tuple(sorted(pair for pair in steps if pair[1]))[:MAX_VALUES]
        x, y = (round(part * POINTER_STEPS) if isfinite(part) else 0 for part in actions.pointer)
        return PlayerInput(values, (_clamp(x), _clamp(y)), events)

    def can_send(self, event_name: str) -> bool:
        return event_name in self._classes

    def pack_event(self, event: object) -> bytes:
        if type(event).__name__ in _ENGINE_EVENTS:
            raise StepladderError(f"{type(event).__name__} can't be sent in an online match; the engine sends it")
        return self.pack_event_data(event_to_data(event, self._classes))

    def pack_event_data(self, data: EventData) -> bytes:
        packed = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode(errors="backslashreplace")
        if len(packed) > MAX_EVENT_BYTES:
            raise StepladderError(
                f"this {data.name} is {len(packed)} bytes as JSON, and an online match can send {MAX_EVENT_BYTES}; "
                "send a name or a number in place of the data, or split it into several events"
            )
        return packed

    def check(self, given: PlayerInput) -> None:
        """Raise Malformed unless another machine's input is one that this game could have made."""
        require(all(index < len(self.keys) for index, _ in given.values))
        for packed in given.events:
            try:
                event_from_data(_unpack_event(packed), self._classes)
            except Exception as error:  # an event's own checks may raise anything at all
                raise Malformed from error

    def merge(self, inputs: Sequence[PlayerInput], joining: Sequence[int]) -> RecordedInput:
        """The whole input of a tick, as local players would have given it. `inputs` are in the players' order."""
        actions: dict[str, float] = {}
        events = [EventData("PlayerJoined", {"player": n}) for n in joining]
        for player, given in enumerate(inputs, 1):
            for index, steps in given.values:
                key = self.keys[index]
                key = key if key.removesuffix(STILL_HELD) in _SHARED_ACTIONS else action_key(key, player)
                actions[key] = max(steps / FULL, actions.get(key, 0.0))
            for key, steps in zip(("pointer_x", "pointer_y"), given.pointer, strict=True):
                actions[action_key(key, player)] = steps / POINTER_STEPS
            events += map(_unpack_event, given.events)
            if given.left:
                events.append(EventData("PlayerLeft", {"player": player}))
        return RecordedInput(actions, tuple(events))


def _clamp(steps: int) -> int:
    return min(max(steps, -MAX_POINTER), MAX_POINTER)


def _unpack_event(packed: bytes) -> EventData:
    name, fields = json.loads(packed.decode(), parse_constant=_refuse)
    require(isinstance(name, str) and isinstance(fields, Mapping))
    return EventData(name, fields)


def _refuse(constant: str) -> None:
    raise Malformed(constant)
