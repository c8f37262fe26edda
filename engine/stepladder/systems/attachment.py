"""Keeps attached entities at their offsets from their parents."""

from math import radians
from typing import Literal

from stepladder.components.animation import Pose
from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Solid
from stepladder.components.control import KnockedBack
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rendering import Shape
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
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
    done: set[int] = set()
    for entity, _ in world.query(Attached):
        if entity not in done:
            for child in reversed(_unplaced_ancestry(world, entity, done)):
                done.add(child)
                follow_parent(world, child, ends_tick)


def follow_parent(world: World, entity: int, ends_tick: bool = False) -> None:
    attached = world.get(entity, Attached)
    parent: int = attached.parent
    if parent != 0 and not world.exists(parent) and world.has(entity, Player):  # a rider outlives its mount
        attached.parent = parent = 0
    if parent == 0:
        attached.last_placement, attached.mirrored = None, False
        return
    if not world.exists(parent):
        world.despawn(entity)
        return
    anchor, position = world.get(parent, Position), world.get(entity, Position)
    mirrored = bool(attached.mirror) and _faces_left(world, parent)
    x = float(-attached.offset_x if mirrored else attached.offset_x)
    y = float(attached.offset_y)
    if (x + y + attached.angle) * 0.0 != 0.0:  # NaN or infinite
        validate(entity, attached)
    if attached.turn:
        degrees = _angle_of(world, parent)
        x, y = _turned(x, y, degrees)
        for picture in _pictures_of(world, entity):
            picture.angle = degrees + float(-attached.angle if mirrored else attached.angle)
    sprite = world.find(entity, Sprite)
    if sprite is not None and (attached.mirror or attached.mirrored):
        sprite.flip_x = mirrored
    attached.mirrored = mirrored
    # It sweeps along with its parent and as its offset changes, but jumps to a new parent or to the other side.
    last = attached.last_placement
    from_x, from_y = (last[2], last[3]) if last is not None and last[0] == parent and last[1] == mirrored else (x, y)
    position.previous_x, position.previous_y = anchor.previous_x + from_x, anchor.previous_y + from_y
    position.x, position.y = anchor.x + x, anchor.y + y
    if ends_tick:
        attached.last_placement = (parent, mirrored, x, y)
        if last is None and world.has(entity, Body):  # it has just been caught
            world.remove(entity, KnockedBack)
            velocity = world.get(entity, Velocity)
            velocity.x = velocity.y = 0.0
        elif world.has(entity, Gravity):  # what is carried doesn't fall
            velocity = world.get(entity, Velocity)
            velocity.y = max(velocity.y, 0.0)


def descendants_of(world: World, entity: int) -> list[int]:
    """What is attached to an entity, and to those, and so on. A parent comes before its children."""
    family = [entity]
    for parent in family:  # it grows as it is read
        family.extend([child for child, (to,) in world.query(Attached) if to.parent == parent and child != entity])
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


def _faces_left(world: World, entity: int) -> bool:
    hero = world.find(entity, Platformer)
    if hero is not None:
        return bool(hero.facing < 0)
    attached = world.find(entity, Attached)
    if attached is not None and attached.mirror and attached.parent != 0:
        return bool(attached.mirrored)
    pose = world.find(entity, Pose)
    if pose is not None:
        return pose.facing == "left"
    sprite = world.find(entity, Sprite)
    return sprite is not None and bool(sprite.flip_x)


def _pictures_of(world: World, entity: int) -> list[Sprite | Shape]:
    sprite, shape = world.find(entity, Sprite), world.find(entity, Shape)
    pictures: list[Sprite | Shape] = [] if sprite is None else [sprite]
    return pictures if shape is None else [*pictures, shape]


def _angle_of(world: World, entity: int) -> float:
    """The angle of an entity's picture. One with no picture passes on the angle that it would have."""
    extra = 0.0
    while True:
        for picture in _pictures_of(world, entity):
            return extra + float(picture.angle)
        attached = world.find(entity, Attached)
        if attached is None or not attached.turn:
            return extra
        extra += -attached.angle if attached.mirrored else attached.angle
        entity = attached.parent


def _turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """Turn clockwise. Right angles are exact."""
    sine: float = sin(radians(degrees))
    cosine: float = cos(radians(degrees))
    if degrees % 90.0 == 0.0:
        sine, cosine = float(round(sine)), float(round(cosine))
    return x * cosine + y * sine, y * cosine - x * sine
