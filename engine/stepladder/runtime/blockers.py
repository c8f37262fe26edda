"""The Colliders that stop shots and paths by the role "blocking", with no Solid."""

from collections.abc import Sequence
from typing import NamedTuple

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid, Trigger
from stepladder.components.motion import Position
from stepladder.core.columns import has_any
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of


class Blocker(NamedTuple):
    """The Collider of `part`, which is `entity` or is Attached to it. It meets the layers in `mask`, or all."""

    entity: int
    part: int
    position: Position
    collider: Collider
    mask: Sequence[str] | None


def blockers_of(world: World) -> list[Blocker]:
    """One that is being carried is left out, and so is a child that has a Trigger or stands on its own."""
    found: list[Blocker] = []
    kinds = app_of(world).components.with_role("blocking")
    for kind in kinds:
        for entity, (component, position, collider) in world.query(kind, Position, Collider):
            found.append(Blocker(entity, entity, position, collider, getattr(component, "mask", None)))
    if not found or not has_any(world, Attached):
        return found
    masks = {each.entity: each.mask for each in found}
    children = world.query(Attached, Position, Collider, without=(Trigger, Body, Solid, *kinds))
    for part, (attached, position, collider) in children:
        if attached.parent in masks:
            found.append(Blocker(attached.parent, part, position, collider, masks[attached.parent]))
    carried = {entity for entity, (attached,) in world.query(Attached) if attached.parent != 0}
    return [each for each in found if each.entity not in carried]
