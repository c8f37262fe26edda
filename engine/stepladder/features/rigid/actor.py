"""Actor: the solver's copy of an entity. It is a cache, which is checked against the components on every tick."""

from copy import deepcopy
from math import pi
from typing import Any, Final, final

from stepladder.components.attachment import Attached
from stepladder.components.collision import Collider, Surface
from stepladder.components.motion import Position, Velocity
from stepladder.core.errors import StepladderError
from stepladder.core.store import validate
from stepladder.features.rigid.components import Note, RigidBody
from stepladder.features.rigid.contact import unpack
from stepladder.features.rigid.fixture import Fixture
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, SolverBody
from stepladder.math.trigonometry import cos, sin
from stepladder.systems.physics.shapes import outline

RADIANS: Final = -pi / 180.0
"""Takes degrees clockwise to radians anticlockwise."""

_UNIT_AREA: Final = 256.0  # square pixels that weigh 1
_NO_RIGID_BODY: Final = RigidBody()
_NO_VELOCITY: Final = Velocity()


@final
class Piece:
    """A Collider, and its place on its body, as they were when fixtures were made of them."""

    def __init__(self, entity: int, collider: Collider, attached: Attached | None) -> None:
        validate(entity, collider)
        self.width = collider.width
        self.height = collider.height
        self.layer = collider.layer
        self.shape: str = collider.shape
        self.given_points: Any = collider.points
        self.points: Any = tuple([tuple(point) for point in collider.points])
        self.x: float = 0.0 if attached is None else attached.offset_x
        self.y: float = 0.0 if attached is None else attached.offset_y
        self.angle: float = 0.0 if attached is None else attached.angle
        if type(self.given_points) is not tuple:  # it may be changed in place
            self.given_points = deepcopy(self.given_points)

    def matches(self, collider: Collider, attached: Attached | None) -> bool:
        return (
            collider.width == self.width
            and collider.height == self.height
            and collider.layer == self.layer
            and collider.shape == self.shape
            and (collider.points is self.given_points or collider.points == self.given_points)
            and (attached is None or (attached.offset_x, attached.offset_y, attached.angle) == self._place())
        )

    def _place(self) -> tuple[float, float, float]:
        return self.x, self.y, self.angle


@final
class Actor:
    """`children` are the Colliders that are Attached to it on this tick."""

    def __init__(self, entity: int, kind: int, position: Position, collider: Collider) -> None:
        self.entity = entity
        self.body = SolverBody(entity, kind)
        self.position = position
        self.collider = collider
        self.velocity = _NO_VELOCITY
        self.rigid = _NO_RIGID_BODY
        self.children: list[tuple[int, Collider, Attached]] | None = None
        self.fixtures: list[Fixture] = []
        self.one_way = False
        self.reach = 0.0  # of its outline, from the centre of mass: see Fixture.reach_from
        self.size = 0.0  # the same, with the radius of circles
        self.note: Note = ()  # what tells whether its shape or mass has changed
        self.footprint: Note = ()  # an obstacle's box, and then all else that matters to what lies against it
        self.seen = 0  # the last tick of the scene that had it
        self.is_still = False  # whether its body and fixtures are at rest at `x`, `y` and `angle`
        self.x = 0.0
        self.y = 0.0
        self.angle = 0.0
        self.touching: list[int] = []
        self._packed: bytes | None = None  # the RigidBody's contacts, which the fixtures have unpacked
        self._pieces: list[Piece] = []
        self._mass = 0.0
        self._density = 0.0
        self._turns = False
        self._mask: Any = None

    def refresh(self, density: float, one_way: bool) -> bool:
        """Make its fixtures and mass again if what they follow from has changed, and return whether it had."""
        rigid, pieces, children = self.rigid, self._pieces, self.children
        mass = 0.0 if rigid.mass is None else float(rigid.mass)
        turns = rigid.fixed_rotation is False or not rigid.fixed_rotation
        is_same = (
            len(pieces) == (1 if children is None else 1 + len(children))
            and pieces[0].matches(self.collider, None)
            and (mass == self._mass and density == self._density and turns == self._turns and one_way == self.one_way)
            and rigid.friction == self.body.friction
            and (rigid.mask is self._mask or (rigid.mask is not None and tuple(rigid.mask) == self._mask))
        )
        if is_same and children is not None:
            for index, (_, collider, attached) in enumerate(children):
                is_same = is_same and pieces[index + 1].matches(collider, attached)
        if is_same:
            return False
        validate(self.entity, rigid)
        self._pieces = []  # in case of an error
        pieces = [Piece(self.entity, self.collider, None), *[Piece(e, c, a) for e, c, a in children or []]]
        self._mass, self._density, self._turns, self.one_way = mass, density, turns, one_way
        self.body.mask = self._mask = None if rigid.mask is None else tuple(rigid.mask)
        self.body.friction = rigid.friction
        self._make_fixtures(pieces)
        self._weigh()
        self._pieces, self._packed, self.is_still = pieces, None, False
        return True

    def _make_fixtures(self, pieces: list[Piece]) -> None:
        body = self.body
        self.fixtures = []
        for piece in pieces:
            is_rigid = self.rigid is not _NO_RIGID_BODY
            if is_rigid and not piece.points and min(piece.width, piece.height) == 0.0:
                continue
            shape = "box" if body.kind == CHARACTER or self.one_way else piece.shape
            width, height = max(piece.width, 0.01), max(piece.height, 0.01)
            for convex in outline(shape, width, height, piece.points, piece.angle, False, False):
                corners = [(corner.x + piece.x, corner.y + piece.y) for corner in convex.corners]
                if self.one_way:
                    corners = [(width * 0.5, height * 0.5), (-width * 0.5, height * 0.5)]
                self.fixtures.append(Fixture(body, len(self.fixtures), piece.layer, corners, convex.radius))
                self.fixtures[-1].one_way = self.one_way
        if not self.fixtures:
            cause = "a RigidBody needs a shape, and its Collider has no area"
            raise StepladderError(f"entity {self.entity}: {cause}; give it a size, as in Collider(16, 16)")

    def _weigh(self) -> None:
        body, area, x, y, moment = self.body, 0.0, 0.0, 0.0, 0.0
        for fixture in self.fixtures:
            area += fixture.area
            x += fixture.area * fixture.local_x
            y += fixture.area * fixture.local_y
        if body.kind == DYNAMIC:  # the others turn about their Position
            body.local_x, body.local_y = x / area, y / area
        self.reach = self.size = 0.0
        for fixture in self.fixtures:
            x, y = fixture.local_x - body.local_x, fixture.local_y - body.local_y
            moment += fixture.moment + fixture.area * (x * x + y * y)
            reach = fixture.reach_from(body.local_x, body.local_y)
            self.reach, self.size = max(self.reach, reach), max(self.size, reach + fixture.radius)
        if body.kind <= CHARACTER:
            body.inverse_mass = 1.0 / (self._mass if self._mass > 0.0 else self._density * area / _UNIT_AREA)
            body.inverse_inertia = body.inverse_mass * area / moment if self._turns and body.kind == DYNAMIC else 0.0
        layers = " ".join([fixture.layer for fixture in self.fixtures])
        mask = None if self._mask is None else " ".join(self._mask)
        self.note = (body.inverse_mass, moment, self.size, body.local_x, body.local_y, body.friction, layers, mask)

    def place(self, x: float, y: float, angle: float, seconds: float) -> None:
        """Start a step of `seconds` with its Position at `x`, `y`. Its speeds and forces are set already."""
        body = self.body
        self.x, self.y, self.angle = x, y, angle
        if body.angle != angle * RADIANS:
            self.turn_to(angle)
        body.x = x + body.local_x * body.cosine - body.local_y * body.sine
        body.y = y + body.local_x * body.sine + body.local_y * body.cosine
        body.dx = body.dy = body.turn = 0.0
        drift = (abs(body.ax) + abs(body.ay)) * seconds * 0.5
        body.slack = (min(abs(body.spin) * seconds, 1.0) * self.reach) + drift * seconds
        for fixture in self.fixtures:
            fixture.place(x, y, seconds)

    def set_surface(self, surface: Surface) -> None:
        for part in self.fixtures:
            if (part.friction, part.conveyor, part.spring) != (surface.friction, surface.conveyor, surface.spring):
                part.friction, part.conveyor, part.spring = surface.friction, surface.conveyor, surface.spring
                self.is_still = False

    def box(self) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of all that it covers in this step."""
        first = self.fixtures[0]
        left, bottom, right, top = first.left, first.bottom, first.right, first.top
        for fixture in self.fixtures:
            left, bottom = min(left, fixture.left), min(bottom, fixture.bottom)
            right, top = max(right, fixture.right), max(top, fixture.top)
        return left, bottom, right, top

    def note_footprint(self) -> None:
        first = self.fixtures[0]
        self.footprint = (*self.box(), self.angle, first.friction, first.conveyor, first.spring, *self.note)

    def turn_to(self, angle: float) -> None:
        body = self.body
        body.angle = angle * RADIANS + 0.0
        body.cosine, body.sine = cos(body.angle), sin(body.angle)

    def begin_contacts(self) -> None:
        """The contacts that it has become the old ones."""
        if self.rigid.contacts is not self._packed:
            self.touching = []
            for fixture in self.fixtures:
                fixture.contacts = []
            for part, contact in unpack(self.rigid.contacts):
                if part < len(self.fixtures):
                    self.fixtures[part].contacts.append(contact)
                if contact.touching and contact.other not in self.touching:
                    self.touching.append(contact.other)
        self._packed = None
        for fixture in self.fixtures:
            fixture.old_contacts, fixture.contacts = fixture.contacts, []

    def store_contacts(self) -> None:
        records: list[bytes] = []
        self.touching = []
        for fixture in self.fixtures:
            for contact in fixture.contacts:
                records.append(contact.pack(fixture.part))
                if contact.touching and contact.other not in self.touching:
                    self.touching.append(contact.other)
        self._packed = self.rigid.contacts = b"".join(records)
