"""What goes with a rigid body: its pictures, the Colliders that are Attached to it, and whoever carries it."""

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid, Trigger
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.core.columns import has_any
from stepladder.core.world import World
from stepladder.features.rigid.components import RigidBody


def attachments_of(world: World) -> tuple[dict[int, list[tuple[int, Collider, Attached]]], set[int]]:
    """The further Colliders of each rigid body that has any, and the rigid bodies that are being carried."""
    children: dict[int, list[tuple[int, Collider, Attached]]] = {}
    if not has_any(world, Attached):
        return children, set()
    for entity, (attached, collider) in world.query(Attached, Collider, without=(Trigger, RigidBody, Body, Solid)):
        if world.has(attached.parent, RigidBody):
            if not attached.turn:  # it has just become a part of the body
                attached.turn, attached.mirror = True, False
                attached.angle = attached.angle or collider.angle or 0.0
            children.setdefault(attached.parent, []).append((entity, collider, attached))
    return children, {entity for entity, (attached, _) in world.query(Attached, RigidBody) if attached.parent != 0}


def adopt_angle(world: World, entity: int, rigid: RigidBody, collider: Collider) -> None:
    """A body takes an angle that is given to its Collider. A new one that has none starts at that of its picture."""
    if collider.angle is not None:
        if float(collider.angle) != rigid.last_angle and rigid.angle == rigid.last_angle:
            rigid.angle = float(collider.angle)
        return
    sprite = world.find(entity, Sprite)
    if sprite is not None and collider.points and (sprite.flip_x or sprite.flip_y):
        across, up = -1.0 if sprite.flip_x else 1.0, -1.0 if sprite.flip_y else 1.0
        collider.points = tuple([(point[0] * across + 0.0, point[1] * up + 0.0) for point in collider.points])
    if not rigid.placed and rigid.angle == 0.0:
        rigid.angle = picture_angle(world, entity)
    collider.angle = rigid.angle


def carry(world: World, entity: int, rigid: RigidBody, collider: Collider) -> None:
    """What is Attached is out of the simulation, and goes on from where and how it is let go."""
    if world.get(entity, Attached).turn:
        collider.angle = rigid.angle = picture_angle(world, entity)
    rigid.asleep, rigid.contacts, rigid.force_x, rigid.force_y, rigid.torque = False, b"", 0.0, 0.0, 0.0


def picture_angle(world: World, entity: int) -> float:
    sprite, shape = world.find(entity, Sprite), world.find(entity, Shape)
    return sprite.angle if sprite is not None else float(shape.angle) if shape is not None else 0.0


def show_angle(world: World, entity: int, collider: Collider, angle: float) -> None:
    """Turn an entity's Collider and its pictures."""
    held = world.store.entities[entity]
    sprite: Sprite | None = held.get(Sprite)
    shape = held.get(Shape)
    collider.angle = angle
    if sprite is not None:
        sprite.angle = angle
    if shape is not None:
        shape.angle = angle
