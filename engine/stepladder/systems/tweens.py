"""Tweens."""

from typing import Any, Final, TypeAlias

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position
from stepladder.components.timing import Tween, TweenFinished
from stepladder.core.build_parity import as_float, float_fields
from stepladder.core.colors import color_numbers
from stepladder.core.columns import sparse_columns
from stepladder.core.easing import EASINGS
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.attachment import descendants_of
from stepladder.systems.concurrent import end_one

_EASINGS: Final[dict[str, Any]] = EASINGS
_Binding: TypeAlias = tuple[Any, type, str, bool, bool]
"""The end value that it was made for, the class and field that a path names, and whether that is a colour or an int."""
_ROUNDER: Final = 6755399441055744.0  # 1.5 * 2**52: adding it and taking it away rounds as `round` does, but quickly


@only_with(Tween)
class TweenSystem(System):
    """Plays each Tween. It runs just after integration, so a tweened platform carries and pushes like any other."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        world = tick.world
        living: dict[Any, dict[type, Any]] = world.store.entities
        dt: float = tick.dt
        entities: list[Any]
        entities, tweens = sparse_columns(world, Tween)
        for entity, tween in zip(entities, tweens):
            if tween is None:
                continue
            if tween.others:
                for other in tween.others:
                    _run(world, living, entity, other, dt)
            _run(world, living, entity, tween, dt)


def _run(world: World, living: dict[Any, dict[type, Any]], entity: Any, tween: Tween, dt: float) -> None:
    mode = tween.mode
    if not (tween.seconds > 0.0 and (mode == "once" or mode == "pingpong" or mode == "loop")):
        validate(entity, tween)
    before = tween.elapsed
    tween.elapsed = before + dt
    target = tween.target or entity
    held = living.get(target)
    if held is None:
        end_one(world, entity, tween)
    elif tween.elapsed > tween.delay + 1e-9:
        if apply_tween(tween, target, held):
            end_one(world, entity, tween)
            world.emit(TweenFinished(entity))
        elif mode == "loop" and _laps(tween, tween.elapsed) != _laps(tween, before):
            _jump_back(world, target, tween)


def _laps(tween: Tween, elapsed: float) -> float:
    return max(elapsed - tween.delay, 0.0) / tween.seconds // 1.0


def _jump_back(world: World, target: int, tween: Tween) -> None:
    """A loop starts again with a jump, so nothing that it moves is swept or drawn along the way back."""
    for path, end in tween.to.items():
        start: Any = (tween.start or {})[path]
        if path == "Position.x":
            world.get(target, Position).previous_x = float(start)
        elif path == "Position.y":
            world.get(target, Position).previous_y = float(start)
        elif path.startswith("Attached.") or path.endswith(".angle"):
            if path.endswith(".angle") and (end - start) % 360 == 0:
                continue
            for entity in (target, *descendants_of(world, target)):
                attached = world.find(entity, Attached)
                if attached is not None:
                    attached.last_placement = None


def apply_tween(tween: Tween, target: Any, held: dict[type, Any]) -> bool:
    """Set the fields of the target, whose components are `held`, as `tween.elapsed` says. Returns whether it's over."""
    if tween.start is None or tween.started_on != tween.target:
        tween.start, tween.started_on, tween.bindings = {}, tween.target, None
    if tween.bindings is None:
        tween.bindings = {}
    bindings: dict[str, _Binding] = tween.bindings
    starts: dict[str, Any] = tween.start
    ends: dict[str, Any] = tween.to
    progress = (tween.elapsed - tween.delay) / tween.seconds
    over = False
    if tween.mode == "once":
        over = progress >= 1.0 - 1e-9
    elif tween.mode == "loop":
        progress %= 1.0
    else:
        progress = 1.0 - abs(progress % 2.0 - 1.0)
    eased: float = 1.0 if over else _EASINGS[tween.easing](progress)
    for path, end in ends.items():
        if path not in bindings:
            bindings[path] = _bind(target, held, path, end)
        bound_end, kind, name, is_color, is_int = bindings[path]
        if bound_end is not end or kind not in held:
            bindings[path] = bound_end, kind, name, is_color, is_int = _bind(target, held, path, end)
        component = held[kind]
        start: Any = starts.get(path)
        if start is None:
            found = _value_of(component, name)
            starts[path] = tuple(found) if is_color else found
            start = starts[path]
        if is_color:
            setattr(component, name, _blend(start, end, eased))
        elif over:
            setattr(component, name, round(end) if is_int else _kept(component, name, end))
        else:
            first: float = start
            value = first + (float(end) - first) * eased
            setattr(component, name, round(value) if is_int else value)
    return over


def _bind(entity: int, held: dict[type, Any], path: str, end: Any) -> _Binding:
    is_color = _is_color(end)
    component, name = _field_at(entity, held, path, is_color)
    return end, type(component), name, is_color, _is_int_field(component, name)


def _value_of(component: object, name: str) -> Any:
    """A Sprite keeps its tint as it was given, which may be text."""
    value = _kept(component, name, getattr(component, name, None))
    return color_numbers(value) if name == "tint" else value


def _kept(component: object, name: str, value: Any) -> Any:
    """A value as the compiled build would keep it in this field."""
    return as_float(value) if name in float_fields.get(type(component), ()) else value


def _is_color(value: Any) -> bool:
    return isinstance(value, (tuple, list)) and len(value) in (3, 4) and all(type(v) in (int, float) for v in value)


def _blend(start: Any, end: Any, share: float) -> Any:
    """A colour without an alpha is opaque."""
    red, green, blue = _mix(start[0], end[0], share), _mix(start[1], end[1], share), _mix(start[2], end[2], share)
    if len(start) == 3 and len(end) == 3:
        return red, green, blue
    return red, green, blue, _mix(start[3] if len(start) > 3 else 255, end[3] if len(end) > 3 else 255, share)


def _mix(first: float, last: float, share: float) -> int:
    """An easing that overshoots stops at 0 and 255."""
    value = first + (last - first) * share
    return 0 if value < 0.0 else 255 if value > 255.0 else int(value + _ROUNDER - _ROUNDER)


def _can_tween(value: Any, color: bool) -> bool:
    return _is_color(value) if color else type(value) in (int, float)


def _is_int_field(component: object, name: str) -> bool:
    field = getattr(component, "__dataclass_fields__", {}).get(name)
    return field is not None and field.type in (int, "int", "LooseInt")


def _field_at(entity: int, held: dict[type, Any], path: str, color: bool) -> tuple[object, str]:
    kind, _, name = path.partition(".")
    components: list[object] = list(held.values())
    for component in components:
        if type(component).__name__ == kind and _can_tween(_value_of(component, name), color):
            return component, name
    paths = [
        f"{type(component).__name__}.{name}"
        for component in components
        for name in dir(component)
        if _can_tween(getattr(component, name, None), color)
    ]
    hint = did_you_mean(path, paths) or f'; write it like "{"Sprite.tint" if color else "Position.x"}"'
    names = [type(component).__name__ for component in components]
    if name and kind[:1].isupper() and kind not in names and not did_you_mean(kind, names):
        hint = f"; it has no {kind}, but has {', '.join(names)}"
    raise StepladderError(f'entity {entity}: a Tween found no {"colour" if color else "number"} field "{path}"{hint}')
