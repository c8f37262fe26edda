"""Tweens."""

from typing import Any, Final

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position
from stepladder.components.timing import Tween, TweenFinished
from stepladder.core.build_parity import as_float, float_fields
from stepladder.core.colors import color_numbers
from stepladder.core.easing import EASINGS
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.attachment import descendants_of
from stepladder.systems.concurrent import end_one

_MODES: Final = ("once", "loop", "pingpong")


@only_with(Tween)
class TweenSystem(System):
    """Plays each Tween. It runs just after integration, so a tweened platform carries and pushes like any other."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        for entity, (tween,) in tick.world.query(Tween):
            for other in tween.others:
                _run(tick, entity, other)
            _run(tick, entity, tween)


def _run(tick: Tick, entity: int, tween: Tween) -> None:
    world = tick.world
    if not (tween.seconds > 0 and tween.mode in _MODES):
        validate(entity, tween)
    laps = max(tween.elapsed - tween.delay, 0.0) / tween.seconds // 1
    tween.elapsed += tick.dt
    target = tween.target or entity
    if not world.exists(target):
        end_one(world, entity, tween)
    elif tween.elapsed > tween.delay + 1e-9:
        if _play(world, target, tween):
            end_one(world, entity, tween)
            tick.emit(TweenFinished(entity))
        elif tween.mode == "loop" and (tween.elapsed - tween.delay) / tween.seconds // 1 != laps:
            _jump_back(world, target, tween)


def _jump_back(world: World, target: int, tween: Tween) -> None:
    """A loop starts again with a jump, so nothing that it moves is swept or drawn along the way back."""
    for path, end in tween.to.items():
        start: Any = (tween.start or {})[path]
        if path == "Position.x":
            world.get(target, Position).previous_x = float(start)
        elif path == "Position.y":
            world.get(target, Position).previous_y = float(start)
        elif path.startswith("Attached.") or path in ("Sprite.angle", "Shape.angle"):
            if path.endswith(".angle") and (end - start) % 360 == 0:
                continue
            for entity in (target, *descendants_of(world, target)):
                attached = world.find(entity, Attached)
                if attached is not None:
                    attached.last_placement = None


def _play(world: World, target: int, tween: Tween) -> bool:
    """Set the fields for the present moment. Returns whether the tween is over."""
    fields = {path: _field_at(world, target, path, _is_color(end)) for path, end in tween.to.items()}
    if tween.start is None or tween.started_on != tween.target:
        tween.start, tween.started_on = {}, tween.target
    for path, (component, name) in fields.items():
        if path not in tween.start:
            found = _value_of(component, name)
            tween.start[path] = tuple(found) if _is_color(found) else found
    progress = (tween.elapsed - tween.delay) / tween.seconds
    over = tween.mode == "once" and progress >= 1 - 1e-9
    if tween.mode != "once":
        progress = progress % 1 if tween.mode == "loop" else 1 - abs(progress % 2 - 1)
    eased = 1.0 if over else EASINGS[tween.easing](progress)
    for path, (component, name) in fields.items():
        start: Any = tween.start[path]
        end: Any = tween.to[path]
        if _is_color(end):
            setattr(component, name, _blend(start, end, eased))
        else:
            value = end if over else start + (end - start) * eased
            setattr(component, name, round(value) if _is_int_field(component, name) else _kept(component, name, value))
    return over


def _value_of(component: object, name: str) -> Any:
    """A Sprite keeps its tint as it was given, which may be text."""
    value = _kept(component, name, getattr(component, name, None))
    return color_numbers(value) if name == "tint" else value


def _kept(component: object, name: str, value: Any) -> Any:
    """A value as the compiled build would keep it in this field."""
    return as_float(value) if name in float_fields.get(type(component), ()) else value


def _is_color(value: Any) -> bool:
    return isinstance(value, (tuple, list)) and len(value) in (3, 4) and all(type(v) in (int, float) for v in value)


def _blend(start: Any, end: Any, share: Any) -> tuple[int, ...]:
    """A colour without an alpha is opaque. An easing that overshoots stops at 0 and 255."""
    pairs = list(zip([*start, 255], [*end, 255]))[: max(len(start), len(end))]
    return tuple([min(max(round(first + (last - first) * share), 0), 255) for first, last in pairs])


def _can_tween(value: Any, color: bool) -> bool:
    return _is_color(value) if color else type(value) in (int, float)


def _is_int_field(component: object, name: str) -> bool:
    field = getattr(component, "__dataclass_fields__", {}).get(name)
    return field is not None and field.type in (int, "int", "LooseInt")


def _field_at(world: World, entity: int, path: str, color: bool) -> tuple[object, str]:
    kind, _, name = path.partition(".")
    components: tuple[object, ...] = world.components(entity)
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
    raise StepladderError(f'entity {entity}: a Tween found no {"colour" if color else "number"} field "{path}"{hint}')
