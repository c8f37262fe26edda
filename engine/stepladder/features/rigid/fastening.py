"""Fastens joint components to their bodies, follows changes to them, and snaps them."""

from dataclasses import fields
from math import sqrt
from operator import attrgetter
from typing import Any, Final, final

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position
from stepladder.core.columns import has_any
from stepladder.core.errors import StepladderError
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.features.rigid.actor import RADIANS
from stepladder.features.rigid.components import JointBroken, Note, RigidBody, RigidMemory
from stepladder.features.rigid.joint_links import LinkBuilder
from stepladder.features.rigid.joints import JOINTS, DistanceJoint, Joint, MouseJoint
from stepladder.features.rigid.link import Link
from stepladder.features.rigid.scene import Scene
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, STATIC, SolverBody
from stepladder.math.trigonometry import cos, sin

_SETTINGS_OF: Final[dict[type, Any]] = {
    kind: attrgetter(*[each.name for each in fields(kind) if each.init]) for kind in JOINTS
}


@final
class Fastening:
    """One joint for one tick. `a` is the body of `other`, or stands for what the joint hangs from."""

    def __init__(self, entity: int, joint: Joint, position: Position, a: SolverBody, b: SolverBody) -> None:
        self.entity = entity
        self.joint = joint
        self.position = position
        self.a = a
        self.b = b
        self.link: Link | None = None


def release_jointed_children(world: World) -> None:
    """A prefab's child that has a joint of its own is jointed to its parent, in place of being carried by it."""
    if has_any(world, Attached):
        for kind in JOINTS:
            for _, (joint, attached, _) in world.query(kind, Attached, RigidBody) if has_any(world, kind) else []:
                if attached.parent != 0 and not joint.fastened and joint.body == 0 and joint.other == 0:
                    joint.other, attached.parent = attached.parent, 0


def read_joints(world: World, scene: Scene, memory: RigidMemory) -> list[Fastening]:
    """The world's joints. One that is new, changed or gone wakes its bodies, and one that has lost a body goes."""
    found: list[Fastening] = []
    notes, keys = memory.joints, set[int]()
    for number, kind in enumerate(JOINTS):
        for entity, (joint, position) in world.query(kind, Position) if has_any(world, kind) else []:
            fastening = _read(world, scene, entity, joint, position)
            if fastening is None:
                _remove(world, entity, joint)
                continue
            found.append(fastening)
            key = entity * 8 + number
            keys.add(key)
            note: Note = _SETTINGS_OF[kind](joint) + _place_of(fastening.a) + _place_of(fastening.b)
            old = notes.get(key)
            if note != old:
                validate(entity, joint)
                notes[key] = note
                _wake(scene, note)
                _wake(scene, old or ())
                fastening.a.restless = fastening.b.restless = True
    if len(notes) != len(found):
        for key in [key for key in notes if key not in keys]:
            _wake(scene, notes.pop(key))
    return found


def _place_of(body: SolverBody) -> Note:
    return () if body.kind == DYNAMIC else (body.x, body.y, body.angle, body.vx, body.vy)


def _wake(scene: Scene, note: Note) -> None:
    for entity in note[:2]:
        actor = scene.actors.get(entity)
        if actor is not None:
            scene.wake(actor)


def _read(world: World, scene: Scene, entity: int, joint: Joint, position: Position) -> Fastening | None:
    is_new = joint.fastened != (joint.body, joint.other)
    if is_new and joint.body == 0 and not _pick_bodies(world, scene, entity, joint, position):
        return None
    if not world.has(joint.body, Position) or (joint.other != 0 and not world.has(joint.other, Position)):
        return None
    hook = joint.other or (0 if entity == joint.body else entity)
    fastening = Fastening(entity, joint, position, _body_of(world, scene, hook), _body_of(world, scene, joint.body))
    if is_new:
        _fasten(world, fastening)
    actor = scene.actors.get(joint.body)
    if actor is not None and joint.other != 0 and not joint.collide:
        actor.body.joined = [joint.other] if actor.body.joined is None else [*actor.body.joined, joint.other]
    return fastening


def _pick_bodies(world: World, scene: Scene, entity: int, joint: Joint, position: Position) -> bool:
    if world.has(entity, RigidBody) and entity != joint.other:
        joint.body = entity
        return True
    x, y = position.x + joint.offset_x, position.y + joint.offset_y
    under = [
        actor.entity
        for actor in scene.bodies
        if actor.entity != joint.other and any([fixture.contains(x, y) for fixture in actor.fixtures])  # noqa: C419
    ]
    if not under and not isinstance(joint, MouseJoint):
        cause = f"its {type(joint).__name__} names no body, and no RigidBody lies under it, at {x:g}, {y:g}"
        raise StepladderError(f"entity {entity}: {cause}; move it onto one, or set `body`")
    joint.body = under[-1] if under else 0
    if len(under) > 1 and joint.other == 0 and not isinstance(joint, MouseJoint):
        joint.other = under[-2]
    return len(under) > 0


def _body_of(world: World, scene: Scene, entity: int) -> SolverBody:
    """What is no rigid body holds a joint as a hook does, and goes its own way."""
    actor = scene.actors.get(entity)
    if actor is not None and actor.body.kind != CHARACTER:
        return actor.body
    body = SolverBody(entity, STATIC)
    body.is_hook = True
    if entity != 0:
        at, rigid = world.get(entity, Position), world.find(entity, RigidBody)
        body.x, body.y = at.previous_x, at.previous_y
        body.vx, body.vy = (at.x - body.x) / world.tick.dt, (at.y - body.y) / world.tick.dt
        if rigid is not None:
            body.angle = rigid.angle * RADIANS + 0.0
            body.cosine, body.sine = cos(body.angle), sin(body.angle)
    return body


def _fasten(world: World, fastening: Fastening) -> None:
    joint, position, a, b = fastening.joint, fastening.position, fastening.a, fastening.b
    validate(fastening.entity, joint)
    if not (world.has(joint.body, RigidBody) or world.has(joint.other, RigidBody)):
        cause = f"the body of its {type(joint).__name__}, entity {joint.body}, has no RigidBody"
        raise StepladderError(f"entity {fastening.entity}: {cause}; give it one")
    x, y = position.previous_x + joint.offset_x, position.previous_y + joint.offset_y
    to_x, to_y = x, y
    if isinstance(joint, DistanceJoint):
        at = world.get(joint.body, Position)
        to_x, to_y = at.previous_x + joint.body_offset_x, at.previous_y + joint.body_offset_y
    length = sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
    frame = (*_local_point(a, x, y), *_local_point(b, to_x, to_y), a.angle, b.angle, length)
    joint.fastened, joint.frame, joint.forces = (joint.body, joint.other), tuple([each + 0.0 for each in frame]), ()
    joint.on_level = a.entity == 0
    attached = world.find(fastening.entity, Attached)
    if attached is not None and attached.parent == joint.body and joint.other == 0:
        attached.parent = 0  # a body can't hang from its own child


def _local_point(body: SolverBody, x: float, y: float) -> tuple[float, float]:
    """From the body's Position, before turning."""
    x, y = x - body.x, y - body.y
    return x * body.cosine + y * body.sine + body.local_x, y * body.cosine - x * body.sine + body.local_y


def make_links(fastenings: list[Fastening], builder: LinkBuilder) -> list[Link]:
    links: list[Link] = []
    for fastening in fastenings:
        if fastening.a.awake or fastening.b.awake:
            fastening.link = link = builder.build(fastening.joint, fastening.a, fastening.b)
            links.append(link)
            if getattr(fastening.joint, "motor_speed", None):
                fastening.a.restless = fastening.b.restless = True
    return links


def finish_joint(world: World, fastening: Fastening, substeps: int) -> None:
    """Keep its forces, move its entity along, and snap it if it must."""
    link, joint, entity, seconds = fastening.link, fastening.joint, fastening.entity, world.tick.dt
    if link is None:
        return
    joint.forces = link.forces(substeps / seconds)
    joint.force = sqrt(link.total_x * link.total_x + link.total_y * link.total_y) / seconds
    a, b = link.a, link.b
    x, y = b.x + b.dx + link.bx, b.y + b.dy + link.by
    if isinstance(joint, DistanceJoint):
        x, y = a.x + a.dx + link.ax, a.y + a.dy + link.ay
    if joint.other != 0 and entity != joint.body and entity != joint.other:
        fastening.position.x, fastening.position.y = x - joint.offset_x + 0.0, y - joint.offset_y + 0.0
    if (joint.break_force is not None and joint.force > joint.break_force) or (
        joint.break_torque is not None and abs(link.total_twist) / seconds > joint.break_torque
    ):
        world.emit(JointBroken(entity, joint.body, joint.other, x + 0.0, y + 0.0))
        _remove(world, entity, joint)


def _remove(world: World, entity: int, joint: Joint) -> None:
    """An entity that is only there for its joint goes with it."""
    if entity == joint.other or world.has(entity, RigidBody) or entity == joint.body:
        world.remove(entity, type(joint))
    else:
        world.despawn(entity)
