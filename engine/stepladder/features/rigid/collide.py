"""Finds the step's contacts: among bodies, with solids and characters, and with the terrain."""

from math import sqrt
from typing import Final, final

from stepladder.components.collision import TERRAIN
from stepladder.features.rigid.actor import Actor
from stepladder.features.rigid.broad_phase import find_pairs
from stepladder.features.rigid.characters import FLOOR
from stepladder.features.rigid.contact import Contact
from stepladder.features.rigid.fixture import Fixture
from stepladder.features.rigid.manifold import Manifold
from stepladder.features.rigid.narrow_phase import find_manifold
from stepladder.features.rigid.scene import Scene
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, STATIC
from stepladder.features.rigid.terrain_outline import TerrainOutline

_ONE_WAY_DEPTH: Final = 1.0  # pixels; what is further into a one-way platform is passing through it
_FOOTING: Final = 1.5  # the friction of a character's feet, which holds on any floor


@final
class ContactFinder:
    """A contact belongs to a dynamic body if it has one, and of two to the later."""

    def __init__(self, scene: Scene, terrain: TerrainOutline, seconds: float, substeps: int) -> None:
        self._scene = scene
        self._terrain = terrain
        self._seconds = seconds
        self._substep = seconds / substeps
        self._manifold = Manifold()
        self._segments: list[Fixture] = []
        self._pairs: list[Fixture] = []
        self.met: set[int] = set()
        """The characters that have a contact with a rigid body."""

    def wake_what_is_hit(self) -> None:
        """Find the pairs, again and again while one of them wakes an island."""
        scene, has_woken = self._scene, True
        while has_woken:
            pairs = self._pairs = find_pairs(scene.fixtures)
            hit: list[int] = []
            for index in range(0, len(pairs), 2):
                a, b = pairs[index], pairs[index + 1]
                if a.body.awake != b.body.awake:
                    a, b = (a, b) if a.body.awake else (b, a)
                    if b.body.kind == DYNAMIC and a.may_meet(b) and find_manifold(self._manifold, a, b, self._seconds):
                        hit.append(b.body.entity)
            for entity in hit:
                scene.wake(scene.actors[entity])
            has_woken = len(hit) > 0

    def collide(self) -> None:
        pairs = self._pairs
        against_solids: list[tuple[Fixture, Fixture]] = []
        for index in range(0, len(pairs), 2):
            a, b = pairs[index], pairs[index + 1]
            if a.body.kind < b.body.kind or (a.body.kind == b.body.kind and a.body.entity > b.body.entity):
                a, b = b, a
            if b.body.kind == DYNAMIC:
                is_asleep = not b.body.awake or (a.body.kind == DYNAMIC and not a.body.awake)
                if not is_asleep and a.may_meet(b) and self._touch(a, b) and a.body.kind == CHARACTER:
                    self.met.add(a.body.entity)
            elif a.body.kind == STATIC:
                against_solids.append((a, b))
            elif a.body.kind != CHARACTER and a.may_meet(b) and self._touch(a, b):
                self.met.add(b.body.entity)
        for a, b in against_solids:
            if b.body.entity in self.met and a.may_meet(b):
                self._touch(a, b)

    def collide_with_terrain(self, actor: Actor) -> None:
        if actor.body.mask is None or TERRAIN in actor.body.mask:
            for fixture in actor.fixtures:
                self._terrain.gather(self._segments, fixture.left, fixture.bottom, fixture.right, fixture.top)
                for segment in self._segments:
                    self._touch(segment, fixture)

    def _touch(self, first: Fixture, second: Fixture) -> bool:
        manifold, a, b = self._manifold, first.body, second.body
        if not find_manifold(manifold, first, second, self._seconds):
            return False
        if b.kind == CHARACTER and a.kind == STATIC and b.ay != 0.0 and manifold.normal_y >= FLOOR:
            return False  # its own move has taken it off that floor
        contact = second.find_contact(a.entity, first.part)
        if contact is None:
            if first.one_way and (b.dropping or manifold.separation1 < -_ONE_WAY_DEPTH):
                return False
            contact = Contact(a.entity, first.part)
        contact.prepare(a, b, manifold, self._substep)
        second.add_contact(contact)
        contact.bounce, contact.slide, contact.launch = max(a.bounce, b.bounce), 0.0, 0.0
        if a.kind == CHARACTER or b.kind == CHARACTER:
            walker, up = (a, -manifold.normal_y) if a.kind == CHARACTER else (b, manifold.normal_y)
            contact.friction = b.friction if a.is_crate else 0.0
            if walker.falls and up >= FLOOR and (a.kind != STATIC or walker.is_crate):
                contact.friction, contact.slide = _FOOTING, walker.walk / up + first.conveyor
        elif a.kind == STATIC:
            contact.friction = b.friction * first.friction
            if manifold.normal_y >= FLOOR:
                contact.slide, contact.launch = first.conveyor, first.spring
        else:
            contact.friction = sqrt(a.friction * b.friction)
        return True
