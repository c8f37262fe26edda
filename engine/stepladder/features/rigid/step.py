"""One tick of the rigid bodies, in order: read, wake, collide, solve, write back, report and fall asleep."""

from math import ceil
from typing import Final, final

from stepladder.components.contact_events import Impact, LeftLevel, Sprung
from stepladder.core.world import World
from stepladder.features.rigid.actor import RADIANS, Actor
from stepladder.features.rigid.attachments import show_angle
from stepladder.features.rigid.buckling import extra_rounds
from stepladder.features.rigid.characters import finish_character
from stepladder.features.rigid.collide import ContactFinder
from stepladder.features.rigid.components import ContactEnded, ContactStarted, RigidMemory, RigidSettings
from stepladder.features.rigid.contact import IMPACT_SPEED, Contact
from stepladder.features.rigid.fastening import Fastening, finish_joint, make_links, read_joints
from stepladder.features.rigid.islands import fall_asleep
from stepladder.features.rigid.joint_links import LinkBuilder
from stepladder.features.rigid.scene import Scene
from stepladder.features.rigid.solver import MAX_TURN, contact_omega, joint_softness, solve
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, KINEMATIC, STATIC
from stepladder.features.rigid.terrain_outline import outline_of_terrain
from stepladder.features.rigid.tunnelling import WallGuard, leave_terrain
from stepladder.systems.physics.nearby_tiles import grid_of
from stepladder.systems.physics.space import CollisionSpace

_MAX_SUBSTEPS: Final = 1024
_EASING_TIME: Final = 0.25  # seconds
_USUAL_SETTINGS: Final = RigidSettings()


@final
class Step:
    def __init__(self, world: World) -> None:
        self._world = world
        self._seconds: float = world.tick.dt
        self._memory: RigidMemory = world.find_resource(RigidMemory) or world.set_resource(RigidMemory())
        self._settings: RigidSettings = world.find_resource(RigidSettings) or _USUAL_SETTINGS
        self._usual_substeps = max(ceil(int(self._settings.substeps) * 60.0 * self._seconds - 1e-6), 1)
        self._substeps = min(self._usual_substeps * (1 + self._memory.extra_rounds), _MAX_SUBSTEPS)
        self._terrain = outline_of_terrain(grid_of(world))
        if self._memory.scene is None:
            self._memory.scene = Scene()
        self._scene: Scene = self._memory.scene

    def run(self) -> None:
        world, scene, memory = self._world, self._scene, self._memory
        scene.read(world, memory, self._settings.character_density, self._substeps)
        digest: str = grid_of(world).state_digest()
        if digest != memory.terrain:
            for actor in scene.bodies:
                scene.wake(actor)
        fastenings = read_joints(world, scene, memory)
        if scene.any_awake:
            for actor in scene.bodies:
                rigid = actor.rigid
                if digest != memory.terrain or not rigid.placed or actor.x != rigid.last_x or actor.y != rigid.last_y:
                    leave_terrain(world, actor)
        memory.terrain = digest
        if scene.any_awake or scene.characters:
            self._simulate(fastenings)
        for actor in scene.obstacles:
            if actor.body.kind == KINEMATIC:
                self._set_angle(actor, actor.angle + actor.rigid.angular_velocity * self._seconds)

    def _simulate(self, fastenings: list[Fastening]) -> None:
        world, scene, seconds, substeps = self._world, self._scene, self._seconds, self._substeps
        finder = ContactFinder(scene, self._terrain, seconds, substeps)
        finder.wake_what_is_hit()
        finder.collide()
        awake = [actor for actor in scene.bodies if actor.body.awake]
        characters = [actor for actor in scene.characters if actor.entity in finder.met]
        if not awake and not characters:
            return
        actors = awake + characters
        for actor in actors:
            finder.collide_with_terrain(actor)
        contacts = _contacts_of(actors)
        links = make_links(fastenings, LinkBuilder(seconds / substeps, joint_softness(seconds / substeps)))
        movers = [actor.body for actor in scene.movers]
        movers += [body for link in links for body in (link.a, link.b) if body.is_hook]
        solve([actor.body for actor in actors], movers, contacts, links, seconds, substeps)
        self._plan_substeps(awake, contacts)
        guard = WallGuard(scene, self._terrain)
        for actor in awake:
            guard.check(actor)
            self._write_back(actor)
            self._report(actor)
        if characters:
            self._finish_characters(characters, contacts)
        for fastening in fastenings:
            finish_joint(world, fastening, substeps)
        fall_asleep(awake, contacts, links, seconds)

    def _plan_substeps(self, awake: list[Actor], contacts: list[Contact]) -> None:
        """They go down slowly, since each change jolts a stack."""
        needed = extra_rounds(awake, contacts, contact_omega(self._seconds / self._usual_substeps))
        memory = self._memory
        if needed > memory.extra_rounds:
            memory.extra_rounds = needed
        elif needed < memory.extra_rounds and self._world.tick.on_interval(_EASING_TIME):
            memory.extra_rounds -= 1

    def _write_back(self, actor: Actor) -> None:
        """Adding 0.0 turns -0.0 into 0.0, which a saved game or a checksum takes for the same."""
        body, rigid, position = actor.body, actor.rigid, actor.position
        if actor.reach > 0.0:
            body.spin = min(max(body.spin, -MAX_TURN / self._seconds), MAX_TURN / self._seconds)
        actor.velocity.x, actor.velocity.y, rigid.angular_velocity = (
            body.vx + 0.0,
            body.vy + 0.0,
            body.spin / RADIANS + 0.0,
        )
        cosine, sine = body.cosine, body.sine
        self._set_angle(actor, actor.angle + body.turn / RADIANS + 0.0)
        actor.turn_to(rigid.angle)
        cosine, sine = cosine - body.cosine, sine - body.sine
        position.x = rigid.last_x = actor.x + body.dx + (body.local_x * cosine - body.local_y * sine) + 0.0
        position.y = rigid.last_y = actor.y + body.dy + (body.local_x * sine + body.local_y * cosine) + 0.0
        x, y, size = body.x + body.dx, body.y + body.dy, actor.size
        side = self._terrain.side_left_by(x - size, y - size, x + size, y + size)
        if side != rigid.outside:
            rigid.outside = side
            if side:
                self._world.emit(LeftLevel(actor.entity, side))

    def _set_angle(self, actor: Actor, angle: float) -> None:
        rigid = actor.rigid
        rigid.angle = rigid.last_angle = angle
        rigid.placed, rigid.force_x, rigid.force_y, rigid.torque = True, 0.0, 0.0, 0.0
        show_angle(self._world, actor.entity, actor.collider, angle)
        if actor.children is not None:
            for entity, collider, attached in actor.children:
                show_angle(self._world, entity, collider, angle + attached.angle)

    def _report(self, actor: Actor) -> None:
        world, entity, before = self._world, actor.entity, actor.touching
        actor.store_contacts()
        for other in before:
            if other not in actor.touching and (other == 0 or world.exists(other)):
                world.emit(ContactEnded(entity, other))
        for other in actor.touching:
            if other not in before:
                world.emit(ContactStarted(entity, other))
        hits: list[Contact] | None = None
        for fixture in actor.fixtures:
            for contact in fixture.contacts:
                if contact.speed > IMPACT_SPEED or (contact.launch > 0.0 and contact.total > 0.0):
                    hits = [contact] if hits is None else [*hits, contact]
        if hits is not None:
            self._report_hits(actor, hits)

    def _report_hits(self, actor: Actor, hits: list[Contact]) -> None:
        """One Impact for each other entity, where the hardest of its contacts is, with the impulse of them all."""
        while hits:
            hardest, impulse = hits[0], 0.0
            for contact in hits:
                if contact.other == hardest.other:
                    impulse += contact.total
                    hardest = contact if contact.total > hardest.total else hardest
            other, x, y = hardest.other, hardest.normal_x + 0.0, hardest.normal_y + 0.0
            if hardest.speed > IMPACT_SPEED:
                self._world.emit(Impact(actor.entity, other, hardest.x, hardest.y, x, y, hardest.speed, impulse))
            if hardest.launch > 0.0:
                self._world.emit(Sprung(actor.entity, other))
            hits = [contact for contact in hits if contact.other != other]

    def _finish_characters(self, characters: list[Actor], contacts: list[Contact]) -> None:
        own: dict[int, list[Contact]] = {actor.entity: [] for actor in characters}
        for contact in contacts:
            if contact.a.kind == CHARACTER:
                own[contact.a.entity].append(contact)
            elif contact.b.kind == CHARACTER and contact.a.kind != STATIC:
                own[contact.b.entity].append(contact)
        space = CollisionSpace(self._world)
        space.catch_up_crates(self._world)
        for actor in characters:
            finish_character(self._world, space, actor, own[actor.entity])


def _contacts_of(actors: list[Actor]) -> list[Contact]:
    """Those with what can't give way come last, and so have the last word."""
    first: list[Contact] = []
    last: list[Contact] = []
    for actor in actors:
        for fixture in actor.fixtures:
            for contact in fixture.contacts:
                (first if contact.a.kind == DYNAMIC else last).append(contact)
    return first + last
