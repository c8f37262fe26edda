"""Turns the arguments of `Sandbox.hold` into a tick's input."""

from collections.abc import Iterable, Mapping
from math import isfinite
from numbers import Real

from stepladder.core.errors import StepladderError
from stepladder.core.input import RESTART_SEED


def held_input(actions: Iterable[object], pointer: tuple[float, float] | None) -> dict[str, float]:
    frame: dict[str, float] = {}
    for action in actions:
        if isinstance(action, str):
            frame[action] = 1.0
        elif isinstance(action, Mapping):
            frame.update(_checked_values(action))
        elif isinstance(action, list | tuple | set):
            raise StepladderError(f"hold takes each action as an argument of its own; write hold(*{action!r})")
        else:
            keyword = "until" if callable(action) else "ticks"
            shown = getattr(action, "__name__", repr(action))
            raise StepladderError(f'hold takes actions, then a keyword: hold("right", {keyword}={shown})')
    if pointer is not None:
        if not (isinstance(pointer, tuple | list) and len(pointer) == 2):
            raise StepladderError(f"pointer is {pointer!r}; give x and y in the world's pixels, as in (40, 24)")
        frame = {**_checked_values({"pointer_x": pointer[0], "pointer_y": pointer[1]}), **frame}
    return frame


def _checked_values(values: Mapping[str, float]) -> Mapping[str, float]:
    for name, value in values.items():
        is_pointer = str(name).endswith(("pointer_x", "pointer_y"))
        if not (
            isinstance(value, Real) and isfinite(value) and (is_pointer or name == RESTART_SEED or 0 <= value <= 1)
        ):
            wanted = "a number of pixels" if is_pointer else "how far it is pushed, from 0 to 1"
            raise StepladderError(f'"{name}" is {value!r}; give {wanted}')
    return values
