"""Keeps attached entities at their offsets from their parents."""

from functools import lru_cache
from math import radians
from typing import Any, Literal

from stepladder.components.animation import Pose
from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import KnockedBack
from stepladder.components.lines import Line
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rendering import Emitter, Shape, Text
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.core.columns import sparse_columns
from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.math import cos, sin


@only_with(Attached)
class AttachmentSystem(System):
    """Moves each Attached entity with its parent, and despawns it with its parent.

    The default systems have three: in "integration", so that an attached Solid carries and pushes; in "collision",
    before triggers and damage; and last of all in "cleanup", for whatever else has moved the parent.
    """

    phase = "cleanup"

    def __init__(self, phase: Literal["integration", "collision", "cleanup"] = "cleanup") -> None:
        self.phase = phase
        self.priority = -1000 if phase == "cleanup" else 0

    def process(self, tick: Tick) -> None:
        world = tick.world
        if self.phase != "integration" or world.query(Attached, Solid):
            _follow_parents(world, self.phase == "cleanup")


def _follow_parents(world: World, ends_tick: bool) -> None:
    """Place every attached entity, parents first, and despawn those whose parents have gone."""
    entities, attachments, positions = sparse_columns(world, Attached, Position)
    placed = _place(world, entities, attachments, positions, ends_tick, in_id_order=True)
    if placed < len(entities):
        done = set(entities[:placed])
        rest: list[int] = []
        for entity in entities[placed:]:
            ancestry = _unplaced_ancestry(world, entity, done)
            done.update(ancestry)
            rest.extend(reversed(ancestry))
        _place_in_order(world, rest, ends_tick)


def follow_parent(world: World, entity: int) -> None:
    _place_in_order(world, [entity], False)


def keep_place(world: World, entity: int) -> None:
    """Set an attached entity's offset so that it stays where it is now."""
    living: dict[Any, dict[type, Any]] = world.store.entities
    attached, at = world.get(entity, Attached), world.get(entity, Position)
    anchor, on_parent = world.get(attached.parent, Position), living[attached.parent]
    x, y = at.x - anchor.x, at.y - anchor.y
    if attached.turn:
        sine, cosine = _sine_and_cosine(angle_of(living, on_parent))
        x, y = x * cosine - y * sine, y * cosine + x * sine
    attached.offset_x, attached.offset_y = (-x if attached.mirror and _faces_left(on_parent) else x) + 0.0, y + 0.0


def _place_in_order(world: World, entities: list[int], ends_tick: bool) -> None:
    attachments: list[Attached | None] = [world.get(entity, Attached) for entity in entities]
    positions = [world.get(entity, Position) for entity in entities]
    _place(world, entities, attachments, positions, ends_tick, in_id_order=False)


def _place(
    world: World,
    entities: list[Any],
    attachments: list[Attached | None],
    positions: list[Position],
    ends_tick: bool,
    in_id_order: bool,
) -> int:
    """Returns how many it placed: `in_id_order`, it stops at the first whose parent has yet to be placed."""
    living: dict[Any, dict[type, Any]] = world.store.entities
    for entity, attached, position in zip(entities, attachments, positions):
        if attached is None:
            continue
        parent = attached.parent
        on_parent = living.get(parent)
        if on_parent is None:
            _lose_parent(world, entity, attached)
            continue
        if in_id_order and parent >= entity and Attached in on_parent:
            return entities.index(entity)
        anchor: Position = on_parent.get(Position) or world.get(parent, Position)
        own = living[entity]
        mirrored = _faces_left(on_parent) if attached.mirror else False
        x = -attached.offset_x if mirrored else attached.offset_x
        y = attached.offset_y
        if (x + y + attached.angle) * 0.0 != 0.0:  # NaN or infinite
            validate(entity, attached)
        sprite: Sprite | None = own.get(Sprite)
        if attached.turn:
            degrees = angle_of(living, on_parent)
            sine: float
            cosine: float
            sine, cosine = _sine_and_cosine(degrees)
            x, y = x * cosine + y * sine, y * cosine - x * sine  # clockwise
            degrees += -attached.angle if mirrored else attached.angle
            if sprite is not None:
                sprite.angle = degrees
            if Shape in own:
                own[Shape].angle = degrees
        if sprite is not None and (attached.mirror or attached.mirrored):
            sprite.flip_x = mirrored
        attached.mirrored = mirrored
        # It sweeps along with its parent and as its offset changes, but jumps to a new parent or to the other side.
        last = attached.last_placement
        from_x, from_y, continues = x, y, False
        if last is not None:
            last_parent, was_mirrored, last_x, last_y = last
            if last_parent == parent and was_mirrored == mirrored:
                from_x, from_y, continues = last_x, last_y, True
        position.previous_x = anchor.previous_x + from_x
        position.previous_y = anchor.previous_y + from_y
        position.x = anchor.x + x
        position.y = anchor.y + y
        if ends_tick:
            if not (continues and from_x == x and from_y == y):
                attached.last_placement = (parent, mirrored, float(x), float(y))
            if Velocity in own:
                _hold_still(world, entity, own, caught=last is None)
    return len(entities)


def _lose_parent(world: World, entity: int, attached: Attached) -> None:
    if attached.parent != 0 and not world.has(entity, Player):  # a rider outlives its mount
        world.despawn(entity)
    else:
        attached.parent, attached.last_placement, attached.mirrored = 0, None, False


def _hold_still(world: World, entity: int, own: dict[type, Any], caught: bool) -> None:
    """A body stops when it is caught, and what is carried doesn't fall."""
    velocity: Velocity = own[Velocity]
    if caught and Body in own:
        world.remove(entity, KnockedBack)
        velocity.x = velocity.y = 0.0
    elif Gravity in own:
        velocity.y = max(velocity.y, 0.0)


def descendants_of(world: World, entity: int) -> list[int]:
    """What is attached to an entity, and to those, and so on. A parent comes before its children."""
    children: dict[int, list[int]] = {}
    for child, (attached,) in world.query(Attached):
        if child != entity:
            children.setdefault(attached.parent, []).append(child)
    family = [entity]
    for parent in family:  # it grows as it is read
        family.extend(children.get(parent, []))
    return family[1:]


def _unplaced_ancestry(world: World, entity: int, done: set[int]) -> list[int]:
    """An entity, its parent and so on, up to one that is placed already or is not attached."""
    chain: dict[int, None] = {}
    attached = world.find(entity, Attached)
    while attached is not None and entity not in done:
        if entity in chain:
            cycle = " -> ".join([str(each) for each in [*list(chain)[list(chain).index(entity) :], entity]])
            raise StepladderError(f"entities are Attached in a cycle: {cycle}; give one of them the parent 0")
        chain[entity] = None
        entity = attached.parent
        attached = world.find(entity, Attached)
    return list(chain)


def _faces_left(held: dict[type, Any]) -> bool:
    if Platformer in held:
        hero: Platformer = held[Platformer]
        return bool(hero.facing < 0)
    if Attached in held:
        attached: Attached = held[Attached]
        if attached.mirror and attached.parent != 0:
            return attached.mirrored
    if Sprite not in held:  # and so no Pose
        return False
    if Pose in held:
        pose: Pose = held[Pose]
        return pose.facing == "left"
    sprite: Sprite = held[Sprite]
    return bool(sprite.flip_x)


def angle_of(living: dict[Any, dict[type, Any]], held: dict[type, Any] | None) -> float:
    """The angle of an entity's Sprite, Shape or turned Collider. Without one, it is its own plus what it inherits."""
    extra = 0.0
    while held is not None:
        sprite: Sprite | None = held.get(Sprite)
        if sprite is not None:
            return extra + sprite.angle
        if Shape in held:
            return extra + float(held[Shape].angle)
        collider: Collider | None = held.get(Collider)
        if collider is not None and collider.angle is not None:
            return extra + float(collider.angle)
        other = held.get(Line) or held.get(Text) or held.get(Emitter)
        if other is not None:
            extra += float(other.angle)
        attached: Attached | None = held.get(Attached)
        if attached is None or not attached.turn:
            break
        extra += -attached.angle if attached.mirrored else attached.angle
        held = living.get(attached.parent)
    return extra


@lru_cache(maxsize=4096)  # a parent's children share its angle, and are each placed twice a tick
def _sine_and_cosine(degrees: float) -> tuple[float, float]:
    """Right angles are exact."""
    sine, cosine = sin(radians(degrees)), cos(radians(degrees))
    return (float(round(sine)), float(round(cosine))) if degrees % 90.0 == 0.0 else (sine, cosine)
