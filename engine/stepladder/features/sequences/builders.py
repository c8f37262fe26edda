"""The functions that make steps. Each checks what it is given. `stepladder.steps` is their public name."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from stepladder.components.sprite import Color
from stepladder.components.timing import Tween
from stepladder.content.files.validation import InvalidValue, check_scalar
from stepladder.core.errors import StepladderError
from stepladder.core.state.rebuild import copy_state
from stepladder.core.validators import finite, not_negative
from stepladder.features.sequences.components import Sequencer, Series, Step
from stepladder.features.sequences.events import check_event_fields

Branch: TypeAlias = Step | Sequence["Branch"]
"""A step, or a list of them that play one after another."""


def wait(seconds: float) -> Step:
    """Do nothing for a while."""
    with _checking("wait"):
        seconds = _scalar("seconds", float, seconds)
        not_negative("seconds", seconds)
    return Step("wait", seconds)


def wait_for(event: type | str, /, **fields: object) -> Step:
    """Wait for an event of a class whose fields have these values, as in `wait_for(Died, player="hero")`."""
    with _checking("wait_for"):
        _check_event(event, fields, whole=False)
    return Step("wait_for", event, copy_state(fields))


def tween(
    to: Mapping[str, float | Color], seconds: float, easing: str = "in_out_quad", *, relative: bool = False
) -> Step:
    """Change numbers and colours smoothly, as a Tween does. If `relative`, the numbers are added to those it finds."""
    with _checking("tween"):
        model = Tween(_paths(to), _scalar("seconds", float, seconds), _scalar("easing", str, easing))
        for path, value in model.to.items():
            if not isinstance(value, Sequence):
                _scalar(f'to["{path}"]', float, value)
            elif relative:
                raise ValueError(f'to["{path}"] is a colour, which can\'t be relative; give it a tween of its own')
        model.__validate__()
        options = {"seconds": model.seconds, "easing": easing, "relative": _scalar("relative", bool, relative)}
    return Step("tween", model.to, options)


def assign(values: Mapping[str, object]) -> Step:
    """Set fields at once, as in `assign({"Exit.locked": False})`. A Position jumps to its new place."""
    with _checking("assign"):
        return Step("assign", _paths(values))


def add(component: type | str, /, **fields: object) -> Step:
    """Give the entity a new component, as in `add(Solid, one_way=True)`. It replaces one of that class."""
    with _checking("add"):
        _check_component(component)
        if isinstance(component, type):
            check_event_fields(component, fields, whole=True)
    return Step("add", component, copy_state(fields))


def remove(component: type | str) -> Step:
    """Take the component of a class from the entity, if it has one."""
    with _checking("remove"):
        _check_component(component)
    return Step("remove", component)


def play(clip: str, *, until_end: bool = True) -> Step:
    """Play a clip of the entity's Animation from its start. With `until_end`, it lasts for one cycle of the clip."""
    with _checking("play"):
        return Step("play", _scalar("clip", str, clip), {"until_end": _scalar("until_end", bool, until_end)})


def spawn(
    prefab: str,
    x: float = 0.0,
    y: float = 0.0,
    *,
    speed: float = 0.0,
    direction: float = 0.0,
    aim: bool = False,
    count: int = 1,
    spread: float = 0.0,
) -> Step:
    """Spawn a prefab at `x`, `y` pixels from the entity, or from the level's corner if the entity has no Position.

    With a `speed`, it flies in a `direction`, in degrees: 0 is right or, with `aim`, at the nearest hero, and 90 is a
    quarter turn anticlockwise. `count` of them fan out over `spread` degrees; 360 is a ring. The entity owns a
    projectile.
    """
    with _checking("spawn"):
        numbers = {"x": x, "y": y, "speed": speed, "direction": direction, "spread": spread}
        options = {name: _scalar(name, float, value) for name, value in numbers.items()}
        for name, value in options.items():
            finite(name, value)
        options |= {"aim": _scalar("aim", bool, aim), "count": _count("count", count)}
        if not speed and (aim or direction or spread):
            raise ValueError("it has a direction to fly in, but its speed is 0; give it one, as in speed=120")
        return Step("spawn", _scalar("prefab", str, prefab), options)


def despawn() -> Step:
    """Despawn the entity, which ends the steps that act on it."""
    return Step("despawn")


def emit(event: object, /, **fields: object) -> Step:
    """Send a copy of an event, as in `emit(Shake(4))`, or make one from its class and fields when the time comes.

    Made then, it gets the entity and its Position for an `entity`, `x` or `y` that it needs and is not given.
    """
    with _checking("emit"):
        if isinstance(event, type | str) or not dataclasses.is_dataclass(event):
            _check_event(event, fields, whole=True)
        elif fields:
            raise ValueError(f"fields go with a class, as in emit({type(event).__name__}, {next(iter(fields))}=...)")
    return Step("emit", copy_state(event), copy_state(fields))


def parallel(*branches: Branch) -> Step:
    """Play steps, or lists of them, side by side, until all have ended."""
    return _fork("parallel", branches)


def race(*branches: Branch) -> Step:
    """Play steps, or lists of them, side by side, until one has ended. The others stop where they are."""
    return _fork("race", branches)


def one_of(*branches: Branch) -> Step:
    """Play one of these steps, or lists of them, chosen by the world's random numbers."""
    return _fork("one_of", branches)


def repeat(*steps: Branch, times: int | None = None) -> Step:
    """Play steps again and again: so many `times`, or for ever."""
    with _checking("repeat"):
        if count := next((each for each in steps if isinstance(each, int)), None):
            raise ValueError(f"how often is a keyword, after the steps; write repeat(..., times={count})")
        if not (series := _series(steps)):
            raise ValueError("it has no steps to repeat")
        return Step("repeat", None, {"times": None if times is None else _count("times", times)}, (series,))


def on(entity: int | str, *steps: Branch) -> Step:
    """Play steps on another entity: its number, "hero", or the name of an object in the level's editor.

    They end early if it is gone.
    """
    with _checking("on"):
        if type(entity) not in (int, str):
            raise ValueError(f'the entity is {entity!r}; it must be a number, "hero" or the name of an object')
        return Step("on", entity, {}, (_series(steps),))


def not_a_step(value: Any) -> str:
    if callable(value) and getattr(value, "__module__", "") == __name__:
        return f"{value.__name__} is not called; write {value.__name__}(...)"
    if type(value) is Tween:
        return "a Tween is a component; its step is tween(...), from stepladder.steps"
    fix = "emit(...) sends an event" if dataclasses.is_dataclass(value) else "steps come from stepladder.steps"
    return f"{value!r:.60} is not a step; {fix}"


@contextmanager
def _checking(step: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise StepladderError(f"{step}: {error}") from None


def _scalar(name: str, kind: type, value: Any) -> Any:
    is_number = kind is float and hasattr(value, "__float__") and not isinstance(value, bool)
    try:
        return check_scalar(kind, float(value) if is_number else value)
    except InvalidValue as error:
        raise ValueError(f"{name}: {error.cause}") from None


def _count(name: str, value: Any) -> int:
    count: int = _scalar(name, int, value)
    not_negative(name, count)
    return count


def _paths(values: object) -> dict[str, Any]:
    """Values by "Component.field". In TOML, a key with a dot and no quotes makes a table in a table."""
    if not isinstance(values, Mapping) or not values:
        raise ValueError(f'expected fields and their values, as in {{"Position.x": 40}}, found {values!r:.60}')
    found: dict[str, Any] = {}
    for key, value in values.items():
        nested = "." not in str(key) and isinstance(value, Mapping)
        found |= {f"{key}.{name}": each for name, each in value.items()} if nested else {key: value}
    for path in found:
        if not isinstance(path, str) or [part.isidentifier() for part in path.split(".")] != [True, True]:
            raise ValueError(f'"{path}" is not a component and its field, such as "Position.x"')
    return copy_state(found)


def _check_component(component: object) -> None:
    if not (isinstance(component, str) or (isinstance(component, type) and dataclasses.is_dataclass(component))):
        raise ValueError(f"it takes a component's class, such as Solid, and found {component!r:.60}")
    if component in (Sequencer, Sequencer.__name__):
        raise ValueError("a step can't change a Sequencer; let a system do that")


def _check_event(event: object, fields: Mapping[str, object], *, whole: bool) -> None:
    if isinstance(event, type) and dataclasses.is_dataclass(event):
        check_event_fields(event, fields, whole=whole)
    elif dataclasses.is_dataclass(event):
        raise ValueError(f"it takes the event's class and then its fields; write {type(event).__name__}, name=value")
    elif not isinstance(event, str):
        raise ValueError(f"{event!r:.60} is not an event; an event is a dataclass, such as Shake")


def _series(branch: object) -> Series:
    if isinstance(branch, Step):
        return (branch,)
    if not isinstance(branch, list | tuple):
        raise ValueError(not_a_step(branch))
    return tuple(step for each in branch for step in _series(each))


def _fork(kind: str, branches: tuple[Branch, ...]) -> Step:
    with _checking(kind):
        if not branches and kind != "parallel":
            raise ValueError("it needs at least one step")
        return Step(kind, None, {}, tuple(map(_series, branches)))
