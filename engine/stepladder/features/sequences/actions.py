"""What the steps do to a world. playback.py says when."""

from math import radians
from typing import Any

from stepladder.components.animation import Animation, Pose
from stepladder.components.clips import Clip, Clips
from stepladder.components.motion import Position, Velocity
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Tween
from stepladder.content.building.spawning import spawn_prefab
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.state.rebuild import copy_state
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.features.sequences.components import Step, shifted
from stepladder.features.sequences.events import (
    check_event_fields,
    event_class,
    field_values,
    make_event,
    nearest_hero,
    place_of,
)
from stepladder.math import normalize, rotate
from stepladder.runtime.plugin import app_of
from stepladder.systems.animation import clip_of
from stepladder.systems.pose import best_clip
from stepladder.systems.tweens import apply_tween

Shift = tuple[float, float]


def start_tween(world: World, entity: int, step: Step, shift: Shift, earlier: Tween | None) -> Tween:
    """`earlier` is the one that was playing when the step was edited. The new one goes on from its time and start."""
    tween = Tween(dict(step.subject), step.options["seconds"], step.options["easing"])
    tween.start = earlier and earlier.start
    if step.options["relative"]:
        apply_tween(tween, entity, world.store.entities[entity])  # at its very start, so this only reads
        start: Any = tween.start
        tween.to = {path: start[path] + change for path, change in step.subject.items()}
    else:
        tween.to = shifted(tween.to, shift)
    tween.elapsed = earlier.elapsed if earlier else 0.0
    return tween


def assign(world: World, entity: int, step: Step, shift: Shift) -> None:
    components = {type(each).__name__: each for each in world.components(entity)}
    for path, given in step.subject.items():
        kind, _, name = path.partition(".")
        if kind not in components:
            raise StepladderError(
                f'assign: entity {entity} has no "{path}": {unknown_name("component", kind, components)}'
            )
        component = components[kind]
        if not hasattr(component, name):
            fields = [each for each in dir(component) if not each.startswith("_")]
            raise StepladderError(f"assign: {kind}: {unknown_name('field', name, fields)}")
        value = field_values(world, type(component), {name: given}, entity)[name]
        setattr(component, name, shifted({path: value}, shift)[path])
        if type(component) is Position:
            component.teleport(component.x, component.y)
        validate(entity, component)


def add(world: World, entity: int, step: Step, _shift: Shift) -> None:
    world.add(entity, make_event(world, component_class(world, step), step.options, entity))


def remove(world: World, entity: int, step: Step, _shift: Shift) -> None:
    world.remove(entity, component_class(world, step))


def component_class(world: World, step: Step) -> type:
    """The class that a step adds or removes. The fields of one that is given by name are checked here."""
    if isinstance(step.subject, type):
        return step.subject
    known = app_of(world).components.by_name
    try:
        if step.subject not in known:
            raise ValueError(unknown_name("component", step.subject, known))
        check_event_fields(known[step.subject], step.options, whole=step.kind == "add")
    except ValueError as error:
        raise StepladderError(f"{step.kind}: {error}") from None
    return known[step.subject]


def start_clip(world: World, entity: int, name: str) -> None:
    animation, pose = world.get(entity, Animation), world.find(entity, Pose)
    if pose is None:
        animation.clip = name
    else:
        pose.override, pose.shown = name, ""
    animation.restart()


def clip_seconds(world: World, entity: int, name: str) -> float:
    """How long one cycle takes at the Animation's speed. A Pose chooses among the clips for each direction."""
    animation, pose, sheet = world.get(entity, Animation), world.find(entity, Pose), world.get(entity, Sprite).image
    if pose is not None:
        name = best_clip((name,), pose.facing, tuple(world.resource(Clips).of(sheet))) or name
    clip: Clip | None = clip_of(world, entity, name, sheet)
    seconds = 0.0
    for _, shown, _ in clip.timeline if clip else ():  # `sum` rounds differently from one Python to the next
        seconds += shown
    return seconds / abs(animation.speed) if animation.speed else float("inf")


def end_clip(world: World, entity: int, name: str) -> None:
    pose = world.find(entity, Pose)
    if pose is not None and pose.override == name:
        pose.override = ""


def spawn(world: World, entity: int, step: Step, _shift: Shift) -> None:
    options = step.options
    x, y = place_of(world, entity)
    x, y = x + options["x"], y + options["y"]
    ahead = 1.0, 0.0
    if options["aim"] and (hero := nearest_hero(world, entity)):
        to_x, to_y = place_of(world, hero)
        ahead = normalize(to_x - x, to_y - y) if (to_x, to_y) != (x, y) else ahead
    for degrees in _fan(options["direction"], options["spread"], options["count"]):
        if speed := options["speed"]:
            flight = Velocity(*_turned(ahead[0] * speed, ahead[1] * speed, degrees))
            spawned = spawn_prefab(world, step.subject, x, y, flight)
        else:
            spawned = spawn_prefab(world, step.subject, x, y)
        for kind in app_of(world).components.with_role("projectile"):
            projectile: Any = world.find(spawned, kind)
            if getattr(projectile, "owner", None) == 0:
                projectile.owner = entity


def _fan(direction: float, spread: float, count: int) -> list[float]:
    """A ring has one in the direction itself, and none twice. Any other fan has one at each edge."""
    if abs(spread) >= 360 or count == 1:
        return [direction + spread * number / count for number in range(count)]
    return [direction + spread * (number / (count - 1) - 0.5) for number in range(count)]


def _turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """Turn anticlockwise. Right angles are exact."""
    quarters, rest = divmod(degrees, 90.0)
    for _ in range(int(quarters) % 4):
        x, y = -y, x
    return rotate(x, y, radians(rest)) if rest else (x, y)


def despawn(world: World, entity: int, _step: Step, _shift: Shift) -> None:
    world.despawn(entity)


def emit(world: World, entity: int, step: Step, _shift: Shift) -> None:
    if isinstance(step.subject, type | str):
        world.emit(make_event(world, checked_class(world, step), step.options, entity))
    else:
        world.emit(copy_state(step.subject))


def checked_class(world: World, step: Step) -> type:
    """The class of a step's event. The fields of one that is given by name can't be checked until there is a game."""
    try:
        kind = event_class(world, step.subject)
        if kind is not step.subject:
            check_event_fields(kind, step.options, whole=step.kind == "emit")
    except (ValueError, StepladderError) as error:
        raise StepladderError(f"{step.kind}: {error}") from None
    return kind
