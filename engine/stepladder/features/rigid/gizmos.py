"""What the debugger draws of rigid bodies, besides their Colliders: their angles, their sleep and their joints."""

from collections.abc import Iterator

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.sprite import Color
from stepladder.core.world import World
from stepladder.features.rigid.components import RigidBody
from stepladder.features.rigid.forces import ends_of
from stepladder.features.rigid.joints import JOINTS
from stepladder.math import cos_sin_degrees

AWAKE: Color = (90, 255, 130)
ASLEEP: Color = (110, 130, 255)
JOINT: Color = (255, 160, 60)
_CROSS = 2.0  # pixels


def gizmo_lines(world: World) -> Iterator[tuple[float, float, float, float, Color]]:
    for _, (rigid, at, collider) in world.query(RigidBody, Position, Collider):
        (cosine, sine), reach = cos_sin_degrees(rigid.angle), collider.width / 2
        yield at.x, at.y, at.x + cosine * reach, at.y - sine * reach, ASLEEP if rigid.asleep else AWAKE
    for kind in JOINTS:
        for entity, (joint,) in world.query(kind):
            if ends := ends_of(world, entity, joint):
                yield *ends[0], *ends[1], JOINT
                for (x, y), holder in zip(ends, (joint.other, joint.body), strict=True):
                    yield x - _CROSS, y - _CROSS, x + _CROSS, y + _CROSS, JOINT
                    yield x - _CROSS, y + _CROSS, x + _CROSS, y - _CROSS, JOINT
                    if centre := world.find(holder, Position):
                        yield x, y, centre.x, centre.y, (*JOINT, 110)
