"""Scene: reads a world's rigid bodies, solids and characters into actors, and wakes the islands that must wake."""

from math import isinf, isnan
from typing import Any, Final, final

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid, Surface
from stepladder.components.motion import Position, Velocity
from stepladder.core.columns import columns, has_any
from stepladder.core.errors import StepladderError
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.features.rigid.actor import RADIANS, Actor
from stepladder.features.rigid.attachments import adopt_angle, attachments_of, carry, picture_angle
from stepladder.features.rigid.characters import load_character
from stepladder.features.rigid.components import Note, RigidBody, RigidMemory
from stepladder.features.rigid.fixture import Fixture
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, KINEMATIC, STATIC

_PLAIN_SURFACE: Final = Surface()


@final
class Scene:
    """`bodies` are the dynamic actors, in id order, and `movers` the solids and kinematic bodies that are moving."""

    def __init__(self) -> None:
        self.actors: dict[int, Actor] = {}
        self.fixtures: list[Fixture] = []
        self.bodies: list[Actor] = []
        self.characters: list[Actor] = []
        self.obstacles: list[Actor] = []
        self.movers: list[Actor] = []
        self.any_awake = False
        self._islands: dict[int, list[Actor]] = {}
        self._seconds = 0.0
        self._tick = 0
        self._count = 0
        self._reshaped = False

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A copy of the resource starts without this cache."""
        return type(None), ()

    def read(self, world: World, memory: RigidMemory, character_density: float, substeps: int) -> None:
        self._seconds = world.tick.dt
        self._tick += 1
        self._count, self._islands, self.any_awake = 0, {}, False
        self.bodies, self.characters, self.obstacles, self.movers = [], [], [], []
        self._read_rigid_bodies(world)
        if has_any(world, Solid):
            self._read_solids(world)
        if has_any(world, Body):
            self._read_characters(world, character_density, substeps)
        if self._count != len(self.actors):
            self.actors = {entity: actor for entity, actor in self.actors.items() if actor.seen == self._tick}
            self._reshaped = True
        if self._reshaped:
            self.fixtures = [fixture for actor in self.actors.values() for fixture in actor.fixtures]
            self._reshaped = False
        for members in list(self._islands.values()):
            for actor in members:
                if actor.rigid.island_size != len(members):  # one has gone, or has been changed
                    self.wake(actor)
                    break
        self._wake_around_obstacles(memory)

    def wake(self, actor: Actor) -> None:
        """Wake a body's whole island."""
        if actor.rigid.asleep and actor.body.kind == DYNAMIC:
            for member in self._islands.pop(actor.rigid.island):
                self._load(member)

    def _actor(self, entity: Any, kind: int, position: Position, collider: Collider) -> Actor:
        actor = self.actors.get(entity)
        if actor is None or actor.body.kind != kind:
            actor = self.actors[entity] = Actor(entity, kind, position, collider)
        actor.position, actor.collider, actor.seen, actor.body.joined = position, collider, self._tick, None
        self._count += 1
        return actor

    def _read_rigid_bodies(self, world: World) -> None:
        children, carried = attachments_of(world)
        if has_any(world, Solid) or has_any(world, Body):
            _check_alone(world)
        entities, rigids, positions, velocities, colliders = columns(world, RigidBody, Position, Velocity, Collider)
        for entity, rigid, position, velocity, collider in zip(entities, rigids, positions, velocities, colliders):
            if carried and entity in carried:
                carry(world, entity, rigid, collider)
                continue
            is_kinematic = rigid.kinematic is not False and bool(rigid.kinematic)
            actor = self._actor(entity, KINEMATIC if is_kinematic else DYNAMIC, position, collider)
            actor.rigid, actor.velocity = rigid, velocity
            actor.children = children.get(entity) if children else None
            adopt_angle(world, entity, rigid, collider)
            if actor.refresh(rigid.density, False):
                self._reshaped = True
            if is_kinematic:
                rigid.asleep, rigid.contacts, actor.body.bounce = False, b"", rigid.bounce
                self._add_obstacle(actor, rigid.angle, rigid.angular_velocity)
                continue
            self.bodies.append(actor)
            _keep_displacement(position, velocity, self._seconds)
            if rigid.asleep and _is_undisturbed(actor, rigid, position, velocity):
                self._keep_asleep(actor, rigid)
            else:
                self._load(actor)

    def _keep_asleep(self, actor: Actor, rigid: RigidBody) -> None:
        if not (actor.is_still and actor.x == rigid.last_x and actor.y == rigid.last_y and actor.angle == rigid.angle):
            body = actor.body
            body.vx = body.vy = body.spin = body.ax = body.ay = 0.0
            body.awake, actor.is_still = False, True
            actor.place(rigid.last_x, rigid.last_y, rigid.angle, 0.0)
        members = self._islands.get(rigid.island)
        if members is None:
            self._islands[rigid.island] = [actor]
        else:
            members.append(actor)

    def _load(self, actor: Actor) -> None:
        body, rigid, position = actor.body, actor.rigid, actor.position
        body.vx, body.vy, body.spin = actor.velocity.x, actor.velocity.y, rigid.angular_velocity * RADIANS
        body.ax, body.ay = rigid.force_x * body.inverse_mass, rigid.force_y * body.inverse_mass + rigid.gravity
        body.spin_gain = -rigid.torque * body.inverse_inertia
        body.damping, body.spin_damping, body.bounce = rigid.damping, rigid.angular_damping, rigid.bounce
        total = body.vx + body.vy + body.spin + rigid.angle + position.previous_x + position.previous_y
        if isnan(total) or isinf(total) or not (body.damping >= 0.0 and body.spin_damping >= 0.0 <= body.bounce <= 1.0):
            for component in (rigid, actor.velocity, position):
                validate(actor.entity, component)
        if body.inverse_inertia == 0.0:
            body.spin = 0.0
        body.restless = rigid.force_x != 0.0 or rigid.force_y != 0.0 or rigid.torque != 0.0 or not rigid.can_sleep
        body.awake, body.parent, actor.is_still, rigid.asleep, self.any_awake = True, None, False, False, True
        actor.place(position.previous_x, position.previous_y, rigid.angle, self._seconds)
        actor.begin_contacts()

    def _read_solids(self, world: World) -> None:
        has_surfaces = has_any(world, Surface)
        for entity, (position, collider, solid) in world.query(Position, Collider, Solid, without=(Body,)):
            actor = self._actor(entity, STATIC, position, collider)
            if actor.refresh(1.0, bool(solid.one_way)):
                self._reshaped = True
            surface = (world.find(entity, Surface) if has_surfaces else None) or _PLAIN_SURFACE
            actor.set_surface(surface)
            angle = collider.angle
            if angle is None and collider.shape != "box":
                angle = picture_angle(world, entity)
            self._add_obstacle(actor, 0.0 if angle is None else float(angle), 0.0)

    def _add_obstacle(self, actor: Actor, angle: float, angular_velocity: float) -> None:
        """It has made its move for this tick already, and the step goes over that move again."""
        body, position, seconds = actor.body, actor.position, self._seconds
        x, y = position.previous_x, position.previous_y
        is_still = position.x == x and position.y == y and angular_velocity == 0.0
        if not (is_still and actor.is_still and actor.x == x and actor.y == y and actor.angle == angle):
            body.vx, body.vy = (position.x - x) / seconds, (position.y - y) / seconds
            body.spin, actor.is_still = angular_velocity * RADIANS, is_still
            actor.place(x, y, angle, seconds)
            actor.note_footprint()
        self.obstacles.append(actor)
        if not is_still:
            self.movers.append(actor)

    def _read_characters(self, world: World, density: float, substeps: int) -> None:
        for entity, (position, velocity, collider, own) in world.query(Position, Velocity, Collider, Body):
            attached = world.find(entity, Attached)
            if attached is None or attached.parent == 0:
                actor = self._actor(entity, CHARACTER, position, collider)
                actor.velocity = velocity
                if actor.refresh(density, False):
                    self._reshaped = True
                load_character(world, actor, own, substeps)
                self.characters.append(actor)

    def _wake_around_obstacles(self, memory: RigidMemory) -> None:
        """Wake what lies against a solid that has come, gone, moved or changed."""
        notes = memory.solids
        for actor in self.obstacles:
            old = notes.get(actor.entity)
            if old is not actor.footprint and old != actor.footprint:
                notes[actor.entity] = actor.footprint
                self._wake_within(actor.footprint)
                if old is not None:
                    self._wake_within(old)
        if len(notes) != len(self.obstacles):
            present = {actor.entity for actor in self.obstacles}
            for entity in [entity for entity in notes if entity not in present]:
                self._wake_within(notes.pop(entity))

    def _wake_within(self, note: Note) -> None:
        left, bottom, right, top = float(note[0]), float(note[1]), float(note[2]), float(note[3])
        for actor in self.bodies if self._islands else []:
            for fixture in actor.fixtures:
                if actor.rigid.asleep and fixture.reaches(left, bottom, right, top):
                    self.wake(actor)


def _check_alone(world: World) -> None:
    for kind in (Body, Solid):
        for entity, _ in world.query(RigidBody, kind):
            cause = f"it has both RigidBody and {kind.__name__}, which would each move it or stop others their own way"
            raise StepladderError(f"entity {entity}: {cause}; leave {kind.__name__} out")


def _keep_displacement(position: Position, velocity: Velocity, seconds: float) -> None:
    """The step starts from the previous place, so that takes whatever a tween has added to the integration's move."""
    if position.x != position.previous_x or position.y != position.previous_y:
        position.previous_x += position.x - (position.previous_x + velocity.x * seconds)
        position.previous_y += position.y - (position.previous_y + velocity.y * seconds)


def _is_undisturbed(actor: Actor, rigid: RigidBody, position: Position, velocity: Velocity) -> bool:
    if rigid.note is not actor.note:
        if rigid.note != actor.note:
            return False
        actor.note = rigid.note
    return (
        (position.previous_x == rigid.last_x and position.previous_y == rigid.last_y)
        and (rigid.angle == rigid.last_angle and rigid.angular_velocity == 0.0)
        and (velocity.x == 0.0 and velocity.y == 0.0)
        and (rigid.force_x == 0.0 and rigid.force_y == 0.0 and rigid.torque == 0.0)
        and (rigid.can_sleep is True or bool(rigid.can_sleep))
    )
