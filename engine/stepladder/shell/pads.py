"""Gamepad input through pyglet: hot-plugging, dead zones, and mapping controls to input names."""

import contextlib
import itertools
import math
from typing import TYPE_CHECKING, Any

from stepladder.core.translation import tr
from stepladder.scenes.stage import Stage

if TYPE_CHECKING:
    from pyglet.math import Vec2

DEAD_ZONE = 0.25  # of a stick's or trigger's travel: a worn stick rests up to here
FULL_TILT = 0.95  # few sticks reach 1 in every direction
AXIS_SNAP = 0.3  # the left stick snaps to an axis within about 17 degrees, so running doesn't press down
STEPS = 32  # values are quantised, or a replay would record all of a stick's jitter

_INPUT_NAMES = {
    **{"leftshoulder": "lb", "rightshoulder": "rb", "lefttrigger": "lt", "righttrigger": "rt"},
    **{"leftstick": "lstick", "rightstick": "rstick"},
}
_BUTTONS = {"a", "b", "x", "y", "start", "back", "guide", *_INPUT_NAMES}


def apply_dead_zone(amount: float) -> float:
    """Rescale an axis value: 0 inside the dead zone, then rising linearly to 1."""
    return min(max((amount - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0.0), 1.0)


def stick_position(x: float, y: float, *, snap: bool = True) -> tuple[float, float]:
    """Apply a radial dead zone to a stick. With `snap`, also snap it to an axis that it is close to."""
    length = math.hypot(x, y)
    if snap:
        x, y = (0.0 if abs(part) < AXIS_SNAP * length else part for part in (x, y))
    scale = apply_dead_zone(length) / (math.hypot(x, y) or 1.0)
    return x * scale, y * scale


def find_controller_manager() -> Any:
    """Return pyglet's ControllerManager, or None where pads can't be listed, as without /dev/input."""
    try:
        import pyglet.input

        return pyglet.input.ControllerManager()
    except Exception:  # Each platform fails in its own way, and all of them mean "no pads".
        return None


class Pads:
    """Forwards gamepad events to a stage. A newly connected pad takes the lowest free number."""

    def __init__(self, stage: Stage, manager: Any) -> None:
        self._stage = stage
        self._manager = manager
        self._numbers: dict[Any, int] = {}
        if manager is not None:
            manager.push_handlers(self)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def close(self) -> None:
        if self._manager is not None:
            self._manager.remove_handlers(self)
        for controller in list(self._numbers):
            self._close_controller(controller)

    def on_connect(self, controller: Any) -> None:
        if controller in self._numbers:
            return
        try:
            controller.open()
        except Exception:  # No permission, or unplugged again already.
            self._stage.notify(tr("Could not open the pad {name}.", name=controller.name))
            return
        self._numbers[controller] = next(n for n in itertools.count() if n not in self._numbers.values())
        controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._numbers:
            self._stage.unplug(self._close_controller(controller))

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._set(controller, _INPUT_NAMES.get(button, button), 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._set(controller, _INPUT_NAMES.get(button, button), 0.0)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._set(controller, _INPUT_NAMES[trigger], apply_dead_zone(value))

    def on_stick_motion(self, controller: Any, stick: str, vector: "Vec2") -> None:
        x, y = stick_position(vector.x, vector.y, snap=stick == "leftstick")  # the right stick aims
        self._set_directions(controller, _INPUT_NAMES[stick], x, y)

    def on_dpad_motion(self, controller: Any, vector: "Vec2") -> None:
        self._set_directions(controller, "dpad", vector.x, vector.y)

    def _set_directions(self, controller: Any, control: str, x: float, y: float) -> None:
        for direction, value in (("left", -x), ("right", x), ("down", -y), ("up", y)):
            self._set(controller, f"{control}_{direction}", value)

    def _set(self, controller: Any, control: str, value: float) -> None:
        rounded = round(min(max(value, 0.0), 1.0) * STEPS) / STEPS
        self._stage.press(f"pad:{control}", value=rounded, pad=self._numbers[controller])

    def _close_controller(self, controller: Any) -> int:
        controller.remove_handlers(self)
        with contextlib.suppress(Exception):  # the device may be gone
            controller.close()
        return self._numbers.pop(controller)
