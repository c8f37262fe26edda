"""Fixtures: the convex shapes of a body, and the one-sided segments of terrain."""

from math import pi, sqrt
from typing import Final, final

from stepladder.features.rigid.contact import Contact
from stepladder.features.rigid.solver_body import SolverBody

MARGIN: Final = 0.25
"""Pixels. Shapes that come this near each other have a contact."""

SMOOTH: Final = 2.0
"""The `corner` of a segment's end where the ground goes straight on, or bends inward."""


@final
class Edge:
    """One side of a polygon, from `x`, `y` anticlockwise to `end_x`, `end_y`, with its outward normal."""

    def __init__(self, x: float, y: float, end_x: float, end_y: float) -> None:
        self.length = sqrt((end_x - x) * (end_x - x) + (end_y - y) * (end_y - y))
        self.x = self.local_x = x
        self.y = self.local_y = y
        self.end_x = end_x
        self.end_y = end_y
        self.normal_x = self.local_normal_x = (end_y - y) / self.length
        self.normal_y = self.local_normal_y = (x - end_x) / self.length

    def height_of(self, x: float, y: float) -> float:
        return (x - self.x) * self.normal_x + (y - self.y) * self.normal_y

    def distance_along(self, x: float, y: float) -> float:
        return (y - self.y) * self.normal_x - (x - self.x) * self.normal_y


@final
class Fixture:
    """A circle, which has a `radius`; a polygon; or a segment, whose second edge is its back and meets nothing.

    It is made from its corners around the body's Position. `x`, `y` is its centroid, and its box holds its whole step.
    """

    def __init__(self, body: SolverBody, part: int, layer: str, corners: list[tuple[float, float]], radius: float):
        self.body = body
        self.part = part
        self.layer = layer
        self.radius = radius
        self.edges: list[Edge] = [] if radius > 0.0 else _edges_of(corners)
        self.is_segment = len(corners) == 2
        self.one_way = False
        # For each end of a segment, the cosine of the angle by which the outline turns away there.
        self.start_corner = 0.7
        self.end_corner = 0.7
        self.friction = 1.0
        self.conveyor = 0.0
        self.spring = 0.0
        self.x = self.local_x = corners[0][0]
        self.y = self.local_y = corners[0][1]
        self.area = pi * radius * radius
        self.moment = self.area * radius * radius * 0.5  # the second moment of area, about the centroid
        self.inner_radius = radius
        self.left = 0.0
        self.bottom = 0.0
        self.right = 0.0
        self.top = 0.0
        self.contacts: list[Contact] = []  # in order of the other entity and its part
        self.old_contacts: list[Contact] = []
        if len(corners) > 2:
            self._weigh()

    def _weigh(self) -> None:
        """As a fan of triangles from the first corner."""
        x = y = 0.0
        for edge in self.edges:
            x1, y1, x2, y2 = edge.x - self.x, edge.y - self.y, edge.end_x - self.x, edge.end_y - self.y
            area = (x1 * y2 - y1 * x2) * 0.5
            self.area += area
            x += area * (x1 + x2)
            y += area * (y1 + y2)
            self.moment += area * (x1 * x1 + x1 * x2 + x2 * x2 + y1 * y1 + y1 * y2 + y2 * y2) / 6.0
        x, y = x / (3.0 * self.area), y / (3.0 * self.area)
        self.moment -= self.area * (x * x + y * y)
        self.x = self.local_x = self.x + x
        self.y = self.local_y = self.y + y
        self.inner_radius = min([-edge.height_of(self.x, self.y) for edge in self.edges])

    def reach_from(self, x: float, y: float) -> float:
        """How far its outline moves when the body turns by a radian about a point of its own."""
        squared = (self.local_x - x) * (self.local_x - x) + (self.local_y - y) * (self.local_y - y)
        for edge in self.edges:
            squared = max(squared, (edge.local_x - x) * (edge.local_x - x) + (edge.local_y - y) * (edge.local_y - y))
        return sqrt(squared)

    def place(self, x: float, y: float, seconds: float) -> None:
        """Put it where its body is, with the Position at `x`, `y`, and sweep its box over a step."""
        body = self.body
        cosine, sine = body.cosine, body.sine
        self.x = left = right = x + self.local_x * cosine - self.local_y * sine
        self.y = bottom = top = y + self.local_x * sine + self.local_y * cosine
        if self.edges:
            last = self.edges[len(self.edges) - 1]
            for edge in self.edges:
                edge.x = last.end_x = corner_x = x + edge.local_x * cosine - edge.local_y * sine
                edge.y = last.end_y = corner_y = y + edge.local_x * sine + edge.local_y * cosine
                edge.normal_x = edge.local_normal_x * cosine - edge.local_normal_y * sine
                edge.normal_y = edge.local_normal_x * sine + edge.local_normal_y * cosine
                left, right = min(left, corner_x), max(right, corner_x)
                bottom, top = min(bottom, corner_y), max(top, corner_y)
                last = edge
        more, dx, dy = self.radius + body.slack + MARGIN * 0.5, body.vx * seconds, body.vy * seconds
        self.left, self.right = left - more + min(dx, 0.0), right + more + max(dx, 0.0)
        self.bottom, self.top = bottom - more + min(dy, 0.0), top + more + max(dy, 0.0)

    def reaches(self, left: float, bottom: float, right: float, top: float) -> bool:
        return self.left <= right and self.right >= left and self.bottom <= top and self.top >= bottom

    def may_meet(self, other: "Fixture") -> bool:
        return self.body.meets(other.body, other.layer) and other.body.meets(self.body, self.layer)

    def contains(self, x: float, y: float) -> bool:
        if self.radius > 0.0:
            return (x - self.x) * (x - self.x) + (y - self.y) * (y - self.y) <= self.radius * self.radius
        return max([edge.height_of(x, y) for edge in self.edges]) <= 1e-6

    def find_contact(self, other: int, part: int) -> Contact | None:
        """The last step's contact with a part of another entity."""
        for contact in self.old_contacts:
            if contact.other == other and contact.part == part:
                return contact
        return None

    def add_contact(self, contact: Contact) -> None:
        contacts = self.contacts
        index = len(contacts)
        contacts.append(contact)
        while index > 0:
            before = contacts[index - 1]
            if before.other < contact.other or (before.other == contact.other and before.part <= contact.part):
                break
            contacts[index] = before
            index -= 1
        contacts[index] = contact


def _edges_of(corners: list[tuple[float, float]]) -> list[Edge]:
    return [Edge(x, y, end_x, end_y) for (x, y), (end_x, end_y) in zip(corners, corners[1:] + corners[:1])]
