"""Input actions: their state on one tick, and the buffer between the devices and the ticks."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from math import sqrt

from stepladder.core.errors import StepladderError, did_you_mean

HELD = 0.5
"""How far a stick must be pushed to count as a held button."""

RELEASED = 0.35
"""How far a stick that is held must come back to count as let go."""

STOCK_ACTIONS = frozenset({"left", "right", "up", "down", "jump", "dash"})
"""The actions that the engine's own systems read. They are known even where a game binds nothing to them."""

STILL_HELD = ":held"
"""A tick's input has "fire:held" beside "fire" while a stick or trigger is below HELD but not yet released.

The hysteresis is thus recorded with the input, and the value stays exact, as aiming needs.
"""

RESTART_SEED = "restart:seed"
"""Beside "restart" in a tick's input, the seed that the run has from then on. So a replay records it."""

POINTER_DOWN = "pointer_down"
"""In a tick's input while the left mouse button or a finger is down, whatever action that is also bound to."""

POINTER_CANCEL = "pointer_cancel"
"""In a tick's input when a press ended unseen, as under a menu, and so is no click or drop."""

POINTER_BUTTONS = (POINTER_DOWN, POINTER_CANCEL)

_POINTER = ("pointer_x", "pointer_y")
_UNBOUND = frozenset((*_POINTER, *POINTER_BUTTONS))

InputFrame = Mapping[str, float] | Iterable[str]


def action_key(action: str, player: int) -> str:
    """An action's name in a tick's input: `jump` for player 1, `p2.jump` for player 2."""
    return action if player == 1 else f"p{player}.{action}"


def is_held(frame: Mapping[str, float], key: str) -> bool:
    """Whether an action is down in one tick's input."""
    value = frame.get(key, 0.0)
    return value >= HELD or (value > 0.0 and key + STILL_HELD in frame)


class Actions:
    """The actions as one tick sees them. Local players are numbered from 1."""

    __slots__ = ("before", "known", "now")

    def __init__(self) -> None:
        self.now: dict[str, float] = {}
        self.before: dict[str, float] = {}
        self.known: Collection[str] | None = None

    def value(self, action: str, player: int = 1) -> float:
        """How far the action is pushed, from 0 to 1. A key gives 0 or 1."""
        if self.known is not None and action not in self.known:
            self._check(action)
        return self.now.get(action if player == 1 else action_key(action, player), 0.0)

    def held(self, action: str, player: int = 1) -> bool:
        """Whether the action is down on this tick.

        A stick or a trigger is held once it reaches 0.5, and until it falls below 0.35, so that a shaky finger doesn't
        press twice. In that gap, the tick's input has an extra entry, such as "fire:held". Input from a script or a
        test is simply held at 0.5 and above.
        """
        value = self.value(action, player)
        return value >= HELD or (value > 0.0 and is_held(self.now, action_key(action, player)))

    def pressed(self, action: str, player: int = 1) -> bool:
        """Whether the action went down on this tick. Exactly one tick sees each press."""
        return self.held(action, player) and not is_held(self.before, action_key(action, player))

    def released(self, action: str, player: int = 1) -> bool:
        """Whether the action came up on this tick."""
        return not self.held(action, player) and is_held(self.before, action_key(action, player))

    def axis(self, negative: str, positive: str, player: int = 1) -> float:
        """Two opposite actions as one number from -1 to 1, as in `axis("left", "right")`."""
        return self.value(positive, player) - self.value(negative, player)

    def vector(
        self, left: str = "left", right: str = "right", down: str = "down", up: str = "up", player: int = 1
    ) -> tuple[float, float]:
        """Four actions as a direction (x, y) no longer than 1, so that two keys are no faster than one."""
        x, y = self.axis(left, right, player), self.axis(down, up, player)
        length = max(sqrt(x * x + y * y), 1.0)
        return x / length, y / length

    @property
    def pointer(self) -> tuple[float, float]:
        """The mouse, in world pixels. In an online match it is player 1's.

        It is (0, 0) until the mouse has moved.
        """
        return self.pointer_of(1)

    def pointer_of(self, player: int) -> tuple[float, float]:
        """One player's own mouse, in world pixels. Only in an online match do players after the first have one."""
        return self.now.get(action_key("pointer_x", player), 0.0), self.now.get(action_key("pointer_y", player), 0.0)

    def pointing_players(self) -> list[int]:
        """The players who have a pointer on this tick, in order."""
        keys = (key.rpartition(".") for key in self.now)
        return sorted({int(player[1:] or 1) for player, _, name in keys if name in _UNBOUND})

    def advance(self, frame: InputFrame) -> None:
        """Take the next tick's input. :meta private:"""
        if isinstance(frame, str):
            frame = (frame,)
        values = frame if type(frame) is dict or isinstance(frame, Mapping) else dict.fromkeys(frame, 1.0)
        if values == self.now:
            self.before = self.now
            return
        now = {name: float(values[name]) for name in sorted(values) if values[name]}
        if self.known is not None:
            for name in now:
                if name not in self.known and name not in _UNBOUND and name != RESTART_SEED:
                    key = name.removesuffix(STILL_HELD)
                    player, _, action = key.partition(".")
                    action = action if player[:1] == "p" and player[1:].isdigit() else key
                    if action not in _UNBOUND and action not in self.known:
                        self._check(action)
        self.before, self.now = self.now, now

    def _check(self, action: str) -> None:
        known = STOCK_ACTIONS.union(self.known or ())
        if action not in known and action not in POINTER_BUTTONS:
            fix = did_you_mean(str(action), known) or f'; declare it with Game(bindings={{"{action}": ["x"]}})'
            if action == "mouse:left":
                fix = f'; that is a button, and its action is "{POINTER_DOWN}"'
            raise StepladderError(f'unknown action "{action}"{fix} (known: {", ".join(sorted(known))})')


class InputLatch:
    """Collects presses and releases as they happen, and hands them to the ticks so that none is lost or doubled."""

    def __init__(self) -> None:
        self._levels: dict[str, float] = {}
        self._edges: dict[str, deque[float]] = {}

    def press(self, action: str) -> None:
        """Hold an action down until `release`."""
        self.set(action, 1.0)

    def release(self, action: str) -> None:
        """Release an action. If no tick has seen its press yet, the next one still sees it."""
        self.set(action, 0.0)

    def set(self, action: str, value: float) -> None:
        """Set how far an action is pushed, from 0 to 1, or a pointer coordinate in world pixels."""
        self.set_analog(action, value, held=value >= HELD)

    def set_analog(self, action: str, value: float, *, held: bool) -> None:
        """As `set`, for a device that decides for itself when the action is held. :meta private:"""
        if action not in _POINTER and held != is_held(self._levels, action):
            edges = self._edges.setdefault(action, deque())
            edges.append(max(value, HELD) if held else value)
            if len(edges) > 4:  # mashing while no tick runs must not play back for long afterwards
                edges.pop()
                edges.pop()
        self._levels[action] = value
        if held and value < HELD:
            self._levels[action + STILL_HELD] = 1.0
        else:
            self._levels.pop(action + STILL_HELD, None)

    def clear(self) -> None:
        """Let everything go and forget unseen presses, as when the window loses focus."""
        self._levels = {name: self._levels[name] for name in _POINTER if name in self._levels}
        self._edges.clear()

    def sample(self) -> dict[str, float]:
        """The input for the next tick: each action's oldest unseen press or release, or else its current value."""
        frame = self._levels.copy()
        for action, edges in self._edges.items():
            if edges:
                edge = edges.popleft()
                if edges:
                    frame[action] = edge
                    frame.pop(action + STILL_HELD, None)
        return {action: value for action, value in frame.items() if value}
